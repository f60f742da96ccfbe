//! The players' screen, `secha watch`, and the key that serves the page.

use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::*;
use crate::testing::ambush;
use crate::tui::Watch;
use crate::tui::players::PlayersScreen;
use crate::view::PlayerView;
use crate::web::tests::{Client, loopback};

const BOSS: &str = r#"(
    sides: [(name: "Heroes", players: true, members: ["Bran"]), (name: "Lair", unaware: true, members: ["Dragon"])],
    creatures: [(name: "Bran", hp: 30), (name: "Dragon", hp: 300)],
)"#;

fn players_screen(session: &Session, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    PlayersScreen(&PlayerView::of(session, Lang::En)).render(buffer.area, &mut buffer);
    text_of(&buffer)
}

/// Another copy of the program, with the same state folder.
fn open_boss(table: &Harness) -> App {
    let path = table.folder.path().join("boss.ron");
    std::fs::write(&path, BOSS).unwrap();
    let app = App::on_file(launch(Lang::En), save_dir(&table.folder), path, table.events.waker());
    let mut app = app.unwrap();
    // Its hero has fought before, so it opens on the set-up screen.
    app.press(Key::Enter);
    app
}

fn watched(watch: &mut Watch) -> String {
    watch.tick();
    render(watch, 80, 24)
}

/// Presses the page's key, and gives the link.
fn serve(app: &mut App) -> String {
    app.phones().set_address(loopback());
    app.press(Key::F(4));
    app.after_frame();
    app.phones().link().unwrap().to_owned()
}

#[test]
fn the_dashboards_key_shows_it_and_only_that_key_or_esc_leaves_it() {
    let mut table = Harness::new();
    table.command("note Secret; damage 4 wolf2");
    table.press("w a x ⏎");
    for shown in ["ROUND 1", "Next: LISA, then MIRA", "Time to act", "BRAN", "Wolf 2 is hit."] {
        table.shows(shown);
    }
    assert!(!table.screen().contains("Secret") && !table.screen().contains("Ogre"));
    table.press("w");
    table.shows("Secret");
}

#[test]
fn every_hero_is_on_it_however_many_there_are() {
    for (heroes, width, height) in [(4, 40, 12), (12, 80, 24), (30, 80, 24), (9, 200, 50)] {
        let roster =
            format!(r#"(creature: "Knight", count: {heroes}) vs (creature: "Wolf", count: 40)"#);
        let screen = players_screen(&ambush(&roster).start(), width, height).to_lowercase();
        for number in 1..=heroes {
            assert!(screen.contains(&format!("knight {number} ")), "{number}\n{screen}");
        }
        assert!(screen.contains("1–40") || width < 80, "{screen}");
    }
}

#[test]
fn enemies_that_do_not_fit_are_counted() {
    let pair = |name| format!(r#"(creature: "Wolf", name: "{name}", count: 2)"#);
    let enemies = Vec::from_iter(('A'..='Z').map(pair)).join(", ");
    let screen = players_screen(&ambush(&format!("Knight vs {enemies}")).start(), 80, 24);
    let left_out = 52 - 2 * screen.matches("unhurt").count();
    assert!(screen.contains(&format!("and {left_out} more")), "{screen}");
}

#[test]
fn on_a_larger_terminal_the_letters_and_bars_grow_and_the_log_does_not() {
    let session = ambush("Knight vs Wolf").play("skip; skip; skip; skip; skip; skip");
    let screens = [(80, 24), (120, 36), (200, 50)].map(|(w, h)| players_screen(&session, w, h));
    let ink = screens.each_ref().map(|screen| screen.matches(['█', '▀', '▄']).count());
    assert!(ink[0] * 4 < ink[1] * 3 && ink[1] * 4 < ink[2] * 3, "{ink:?}");
    assert_eq!(screens.map(|screen| screen.matches("does nothing").count()), [2, 2, 2]);
}

#[test]
fn it_and_the_link_fit_any_size() {
    let mut table = Harness::new();
    table.press("w");
    for _ in 0..2 {
        for (width, height) in [(1, 1), (2, 30), (200, 2), (7, 7), (20, 9), (41, 22), (160, 12)] {
            assert_eq!(table.screen_of(width, height).split('\n').count(), usize::from(height));
        }
        serve(&mut table.app);
    }
}

#[test]
fn watch_follows_commands_and_undo() {
    let mut table = Harness::new();
    let mut watch = Watch::of_play(save_dir(&table.folder), Lang::En);
    assert!(watched(&mut watch).contains("Wolf 1"));
    for (command, shown) in [("damage 7 bran", " 13"), ("undo", " 20"), ("redo", " 13")] {
        table.command(command);
        assert_eq!(watch.tick(), Flow::Changed);
        assert!(watched(&mut watch).contains(shown), "{command}");
        assert_eq!(watch.tick(), Flow::Unchanged);
    }
}

#[test]
fn watch_passes_by_a_fight_opened_for_a_look_and_moves_on_to_one_that_is_played() {
    let mut table = Harness::new();
    table.command("skip");
    let mut watch = Watch::of_play(save_dir(&table.folder), Lang::En);
    let mut boss = open_boss(&table);
    boss.press(Key::Char('l'));
    boss.press(Key::Esc);
    assert!(watched(&mut watch).contains("Wolf 1"));
    assert!(watched(&mut Watch::of_play(save_dir(&table.folder), Lang::En)).contains("Wolf 1"));
    boss.press(Key::Char('s'));
    assert!(watched(&mut watch).contains("Dragon"));
    table.command("skip");
    assert!(watched(&mut watch).contains("Wolf 1"));
}

#[test]
fn watch_waits_when_nothing_is_played_or_open() {
    let folder = Harness::new().close();
    let mut watch = Watch::of_play(save_dir(&folder), Lang::En);
    assert!(watched(&mut watch).contains("will appear with its first move"));
}

#[test]
fn nothing_listens_until_the_key_which_shows_the_link_and_its_code() {
    let mut table = Harness::new();
    table.command("skip");
    table.app.after_frame();
    assert_eq!(table.app.phones().link(), None);
    let link = serve(&mut table.app);
    table.shows(&link);
    assert!(table.screen().lines().filter(|row| row.contains("████")).count() >= 18);

    let mut events = Client::of(&link).events();
    events.until("Bran does nothing.");
    table.press("s Esc");
    table.command("damage 3 mira");
    table.app.after_frame();
    assert!(!events.until("Mira takes 3").contains("Lisa does nothing"));

    table.app.press(Key::F(4));
    table.app.press(Key::Ctrl('n'));
    let renewed = table.app.phones().link().unwrap().to_owned();
    assert_ne!(renewed.rsplit('/').nth(1), link.rsplit('/').nth(1));
    table.press("x");
    assert_eq!(table.app.phones().link(), None);
}

#[test]
fn the_help_finds_the_page_and_serves_it() {
    let mut table = Harness::new();
    table.app.phones().set_address(loopback());
    table.press("? QR ⏎");
    table.shows("http://127.0.0.1:");
}

#[test]
fn the_camp_shows_the_heroes_and_no_foes() {
    let mut table = Harness::new();
    table.command("end Heroes");
    table.app.press(Key::Tab);
    table.press("w");
    table.shows("Guest");
    assert!(!table.screen().contains("Wolf"), "{}", table.screen());
}

#[test]
fn the_top_line_tells_that_the_page_is_on() {
    let mut table = Harness::new();
    table.app.phones().set_address(loopback());
    assert!(!table.screen().contains("● phones"), "{}", table.screen());
    table.press("? QR ⏎ Esc");
    table.shows("● phones  saved");
}
