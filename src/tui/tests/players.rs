//! The players' view gives nothing away, on the dashboard or in `secha watch`.

use super::*;
use crate::tui::Watch;

const SECRETS: &str = r#"(
    name: "Secret title", text: "Secret plot", reminders: {1: "Secret reminder"},
    sides: [
        (name: "Heroes", players: true, members: ["Bran"]),
        (name: "Pack", unaware: true, members: [
            "Wolf", (creature: "Secret spy", hidden: true), (creature: "Secret ogre", enters: 9),
        ]),
    ],
    creatures: [
        (name: "Bran", hp: 30, weapons: [(name: "Sword", damage: 417)]),
        (name: "Wolf", hp: 7919, forbids: [Dodge], effects: {"Shell": None}, items: {"Secret mana": 3}),
        (name: "Secret spy", hp: 9, helpers: [(creature: "Secret rat")], effects: {"Secret bane": 5}),
        (name: "Secret rat", hp: 2), (name: "Secret ogre", hp: 60),
    ],
    items: [(name: "Secret mana", kind: Resource)],
    effects: [(name: "Shell", absorb: 613), (name: "Secret bane", each_turn: [Damage(1)])],
)"#;

#[test]
fn nothing_hidden_absent_measured_or_noted_is_shown() {
    let mut table = Harness::of(SECRETS, Lang::En);
    let commands = "note Secret note; attack wolf; +; interact Secret lever; skip; skip; damage 2 secretspy; \
                    give secretmana 2 wolf; damage 5000 wolf; heal 101 wolf; rename secretspy Secret agent";
    for command in commands.split(';') {
        table.command(command);
        table.press("w");
        let screen = table.screen_of(120, 60);
        for secret in ["Secret", "7919", "417", "613", "196", "5000", "3115", "101", "ambush"] {
            assert!(!screen.contains(secret), "{secret} after {command}:\n{screen}");
        }
        table.press("w");
    }
    table.press("w");
    for known in ["30/30", "wounded", "Wolf takes damage.", "Bran attacks Wolf"] {
        table.shows(known);
    }
}

#[test]
fn a_hidden_fighter_appears_with_its_first_action_and_its_past_stays_hidden() {
    let mut table = Harness::of(SECRETS, Lang::En);
    table.press("s s e ⏎ w");
    table.shows("Secret spy interacts");
    assert!(!table.screen().contains("takes damage"));
}

#[test]
fn watch_follows_the_latest_fight_through_undo() {
    let mut table = Harness::new();
    let mut watch = Watch::of_latest(shelf(&table.folder), Lang::En);
    for (keys, shown) in [("x 1 7 ⏎", "13/30"), ("u", "20/30"), ("y", "13/30")] {
        table.press(keys);
        assert_eq!(watch.tick(), Flow::Changed);
        assert!(render(&watch, 80, 24).contains(shown));
        assert_eq!(watch.tick(), Flow::Unchanged);
    }
}

#[test]
fn neither_a_number_nor_a_pause_points_to_someone_unseen() {
    let unseen =
        SECRETS.replace(r#"(creature: "Secret ogre", enters"#, r#"(creature: "Wolf", enters"#);
    let mut table = Harness::of(&unseen, Lang::En);
    table.shows("Wolf 1");
    table.press("s s w");
    table.shows("Bran:  [ PREPARATION ]");
    assert!(table.screen().contains("Wolf") && !table.screen().contains("Wolf 1"));
}

/// Two wolves in sight, two hidden after them, and one more in sight, who goes last but for a spy.
const PACK: &str = r#"(
    sides: [
        (name: "Heroes", players: true, members: [(creature: "Bran", hp: 28)]),
        (name: "Pack", unaware: true, members: [
            (creature: "Wolf", count: 2), (creature: "Wolf", count: 2, hidden: true), "Wolf",
        ]),
        (name: "Secret cult", unaware: true, members: [(creature: "Secret spy", hidden: true)]),
    ],
    creatures: [
        (name: "Bran", hp: 30, abilities: ["Leech"]),
        (name: "Wolf", hp: 17, bonus: (armor: 1)), (name: "Secret spy", hp: 9),
    ],
    abilities: [(name: "Leech", kind: Magic, target: Enemy, check: false, unavoidable: true, does: [Drain(99)])],
)"#;

fn players_screen(table: &mut Harness) -> String {
    table.press("w");
    let screen = table.screen_of(100, 30);
    table.press("w");
    screen
}

#[test]
fn the_players_count_only_the_namesakes_they_know_and_the_gm_is_told() {
    let mut table = Harness::of(PACK, Lang::En);
    table.command("damage 1 wolf5");
    table.shows("Wolf 5 =3");
    let screen = players_screen(&mut table);
    assert!(screen.contains("Wolf 3 takes damage") && !screen.contains("Wolf 5"), "{screen}");

    table.command("show wolf3 wolf4");
    assert!(!table.screen().contains('=') && players_screen(&mut table).contains("Wolf 5 takes"));
}

#[test]
fn one_who_hides_after_being_seen_keeps_its_number_and_its_name() {
    let mut table = Harness::of(PACK, Lang::En);
    table.command("damage 1 wolf2; hide wolf1");
    assert!(players_screen(&mut table).contains("Wolf 2 takes"));
    table.command("hide wolf2; rename wolf2 Secret lord");
    let screen = players_screen(&mut table);
    assert!(screen.contains("Wolf 2 takes") && !screen.contains("Secret"), "{screen}");
}

#[test]
fn hiding_before_the_fight_or_twice_and_renaming_the_hidden_leave_no_gap() {
    let mut table = Harness::of(PACK, Lang::En);
    table.command("hide wolf1; damage 1 wolf5; hide wolf3; rename wolf4 Secret alpha");
    assert!(players_screen(&mut table).contains("Wolf 2 takes"));
}

#[test]
fn a_hidden_fighters_initiative_is_part_of_everyones_and_a_hidden_waves_is_not_shown() {
    let with_wave = PACK.replace("count: 2, hidden: true", "hidden: true, enters: 3");
    let mut table = Harness::of(&with_wave, Lang::En);
    table.command("dice ask; initiative; skip; skip; skip; skip; skip; 20; 19; 18");
    assert_eq!(table.prompt(), "roll Secret spy initiative");
    assert!(players_screen(&mut table).contains("[ INITIATIVE ]"));
    table.command("17; skip; skip; skip; skip; skip");
    assert_eq!(table.prompt(), "roll Wolf 3 initiative");
    let screen = players_screen(&mut table);
    assert!(screen.contains("Round 3") && screen.contains("Bran:  [ PREPARATION ]"), "{screen}");
}

#[test]
fn a_hidden_fighters_turn_looks_like_the_turn_after_it() {
    let mut table = Harness::of(PACK, Lang::En);
    let without_bars = |table: &mut Harness| players_screen(table).replace('▌', " ");
    for (keys, next) in [("s s s", "s s"), ("s", "s")] {
        table.press(keys);
        assert!(["turn Wolf 3", "turn Secret spy"].contains(&table.prompt().as_str()));
        let during = without_bars(&mut table);
        table.press(next);
        assert_eq!(during, without_bars(&mut table));
    }
}

#[test]
fn a_hidden_fighters_answer_to_a_hit_is_no_reaction() {
    let mut table = Harness::of(PACK, Lang::En);
    table.command("defence ask; attack secretspy; +");
    assert_eq!(table.prompt(), "react Secret spy");
    assert!(players_screen(&mut table).contains("[ ACTION ]"));
}

#[test]
fn a_drain_a_blow_that_does_nothing_and_a_hidden_winner_tell_no_more_than_was_seen() {
    let mut table = Harness::of(PACK, Lang::En);
    table.command("as bran use leech wolf1; defence ask; attack wolf2; +; pass");
    table.command("1; end \"Secret cult\"");
    let screen = players_screen(&mut table);
    for shown in ["Bran is healed: 2 (28 → 30)", "Wolf 2 takes no damage", "The fight is over."] {
        assert!(screen.contains(shown), "{shown}\n{screen}");
    }
    assert!(!screen.contains("17") && !screen.contains("Secret"), "{screen}");
}

#[test]
fn one_who_left_before_entering_is_not_awaited() {
    let mut table = Harness::new();
    table.command("join ogre; leave ogre");
    assert!(!table.screen().contains("next round"));
}
