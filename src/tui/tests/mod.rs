//! The screens, driven by keys and read back.

mod abilities;
mod budgets;
mod campaign;
mod glance;
mod home;
mod keys;
mod labels;
mod layers;
mod menus;
mod mouse;
mod new_fight;
mod party;
mod players;
mod reloading;
mod robustness;
mod rolls;
mod rulings;
mod running_out;
mod screens;
mod secrets;
mod stunts;
mod workshop;

use std::path::PathBuf;
use std::time::Duration;

use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Position;
use ratatui::style::Style;
use tempfile::TempDir;

use super::key::{Key, in_other_layout};
use super::{App, EventLoop, Flow, Screen};
use crate::launch::Launch;
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::Lang;
use crate::view::{FighterState, State};

/// Four heroes, so that the wolf's label is 5. The wolves are caught unaware, and go last.
const TABLE: &str = r#"(
    name: "Test", text: "A quiet glade.",
    rules: (table: [(face: 20, name: "Critical", power: 200), (from: 11, name: "Success", power: 100), (name: "Failure", power: 0)]),
    sides: [
        (name: "Heroes", players: true, members: [(creature: "Bran", hp: 20), "Lisa", "Mira", "Guest"]),
        (name: "Pack", unaware: true, members: [(creature: "Wolf", count: 3), (creature: "Ogre", enters: 9)]),
    ],
    creatures: [
        (name: "Bran", hp: 30, shield: true, weapons: [(name: "Sword", damage: "1d8+2")], items: {"Salve": 2}),
        (name: "Lisa", hp: 18, weapons: [(name: "Dagger", damage: "1d4"), (name: "Needle", damage: 1)]),
        (name: "Mira", hp: 14, weapons: [(name: "Staff", damage: 2)], abilities: ["Daze", "Aegis"]),
        (name: "Guest", hp: 25),
        (name: "Wolf", hp: 20, bonus: (attack: ATTACK, dodge: -20), weapons: [(name: "Bite", damage: 4)]),
        (name: "Ogre", hp: 60, weapons: [(name: "Club", damage: 10)]),
    ],
    abilities: [
        (name: "Daze", kind: Magic, target: Enemy, up_to: 2, cooldown: 2, unavoidable: true, does: [Apply("Stun", 1)]),
        (name: "Aegis", kind: Domain, target: Self, out_of_turn: true, does: [Ward]),
    ],
    items: [(name: "Salve", kind: Potion, does: [Heal("2d4")])],
    effects: [(name: "Poison", each_turn: [Damage(2)]), (name: "Stun", forbids: [Action])],
)"#;

/// The whole program short of a terminal, with a folder of its own.
struct Harness {
    app: App,
    events: EventLoop,
    folder: TempDir,
    /// Types letters as the same keys would in the Russian layout.
    is_russian_layout: bool,
}

fn launch(lang: Lang) -> Launch {
    Launch { lang, seed: Some(1), ..Launch::default() }
}

fn save_dir(folder: &TempDir) -> SaveDir {
    SaveDir::at(folder.path().join("state"))
}

impl Harness {
    /// At Bran's turn, against wolves that always hit, or else always miss.
    fn with_wolves(hitting: bool) -> Self {
        Self::of(&TABLE.replace("ATTACK", if hitting { "20" } else { "-20" }), Lang::En)
    }

    fn new() -> Self {
        Self::with_wolves(true)
    }

    fn of(encounter: &str, lang: Lang) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("test.ron"), encounter).unwrap();
        Self::on(folder.path().join("test.ron"), launch(lang), folder)
    }

    fn example(name: &str, lang: Lang) -> Self {
        let path = format!("{}/assets/{}/{name}", env!("CARGO_MANIFEST_DIR"), lang.code());
        Self::on(path.into(), launch(lang), TempDir::new().unwrap())
    }

    fn on(path: PathBuf, launch: Launch, folder: TempDir) -> Self {
        let events = EventLoop::default();
        let mut app = App::on_file(launch, save_dir(&folder), path, events.waker())
            .unwrap_or_else(|why| panic!("{}", why.say(Lang::En, false)));
        app.tick();
        Self { app, events, folder, is_russian_layout: false }
    }

    fn at_home(lang: Lang, folder: TempDir) -> Self {
        Self::launched_at_home(launch(lang), folder)
    }

    fn launched_at_home(launch: Launch, folder: TempDir) -> Self {
        // Every other test would first have to say no to making a campaign of its folder.
        save_dir(&folder).declined().put_first(&folder.path().canonicalize().unwrap());
        Self::launched_in(".", launch, folder)
    }

    /// At the home screen of a folder within its own.
    fn launched_in(name: &str, launch: Launch, folder: TempDir) -> Self {
        let events = EventLoop::default();
        let app = App::at_home(
            launch,
            save_dir(&folder),
            crate::content::tidy(&folder.path().join(name)),
            events.waker(),
        );
        Self { app, events, folder, is_russian_layout: false }
    }

    /// Ends the program, and leaves its folder.
    fn close(mut self) -> TempDir {
        self.app.finish();
        self.folder
    }

    /// Keys by name, with spaces between them. A longer word is typed letter by letter.
    fn press(&mut self, keys: &str) -> Flow {
        let mut flow = Flow::Unchanged;
        for word in keys.replace('⏎', "Enter").replace('␣', "Space").split_whitespace() {
            let named = [
                Key::Enter,
                Key::Esc,
                Key::Tab,
                Key::Backspace,
                Key::Delete,
                Key::Char(' '),
                Key::Up,
                Key::Down,
                Key::Left,
                Key::Right,
                Key::Home,
                Key::End,
                Key::PageUp,
                Key::PageDown,
            ];
            let mut named = named.into_iter().chain((1..=12).map(Key::F));
            let typed =
                if self.is_russian_layout { in_other_layout(word) } else { word.to_owned() };
            let keys = match named.find(|key| key.name() == word) {
                Some(key) => vec![key],
                None => typed.chars().map(Key::Char).collect(),
            };
            flow = keys.into_iter().map(|key| self.app.press(key)).fold(flow, Flow::max);
        }
        self.app.tick();
        flow
    }

    /// Commands on the `:` line, with semicolons between them.
    fn command(&mut self, lines: &str) {
        for line in lines.split(';') {
            for key in format!(":{}", line.trim()).chars().map(Key::Char).chain([Key::Enter]) {
                self.app.press(key);
            }
            assert!(!self.app.is_typing(), "{line}\n{}", self.screen());
        }
    }

    /// A command that may be refused, and is then dropped.
    fn try_command(&mut self, line: &str) {
        for key in format!(":{line}").chars().map(Key::Char).chain([Key::Enter, Key::Esc, Key::Esc])
        {
            self.app.press(key);
        }
    }

    /// Where this text begins on the screen.
    #[track_caller]
    fn position_of(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let mut rows = screen.lines().zip(0..);
        let found = rows.find_map(|(row, y)| Some((row[..row.find(text)?].chars().count(), y)));
        let Some((x, y)) = found else { panic!("no {text:?} in\n{screen}") };
        Position::new(x as u16, y)
    }

    #[track_caller]
    fn style_of(&mut self, text: &str) -> Style {
        draw(&mut self.app, 80, 24)[self.position_of(text)].style()
    }

    /// Waits until what is being worked out on other threads has put this on the screen.
    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text) {
            let woken = self.events.wait(Some(Duration::from_secs(60)));
            assert!(woken.is_some(), "no {text:?} in\n{}", self.screen());
            self.app.tick();
        }
    }

    fn screen(&mut self) -> String {
        self.screen_of(80, 24)
    }

    fn screen_of(&mut self, width: u16, height: u16) -> String {
        render(&mut self.app, width, height)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
    }

    /// The fight as the save has it, which is thereby checked too.
    fn state(&self) -> State {
        State::of(self.session().narrator(Lang::En))
    }

    fn session(&self) -> Session {
        Session::read(
            self.app.save_path().unwrap_or(&save_dir(&self.folder).latest().unwrap_or_default()),
        )
        .unwrap()
        .session
    }

    fn fighter(&self, name: &str) -> FighterState {
        self.state().fighters.into_iter().find(|fighter| fighter.name == name).unwrap()
    }

    fn effects(&self, name: &str) -> Vec<(String, Option<u32>)> {
        self.fighter(name)
            .effects
            .into_iter()
            .map(|effect| (effect.name, effect.remaining))
            .collect()
    }

    /// Such as `turn Bran` or `roll Bran damage`.
    fn prompt(&self) -> String {
        let prompt = self.state().prompt;
        [Some(prompt.kind), prompt.who.as_deref(), prompt.purpose]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// One frame, with its styles.
fn draw(screen: &mut impl Screen, width: u16, height: u16) -> Buffer {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.draw(frame)).unwrap().buffer.clone()
}

/// One frame, as text.
fn render(screen: &mut impl Screen, width: u16, height: u16) -> String {
    text_of(&draw(screen, width, height))
}

fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into()).map(|row| {
        let mut text = String::new();
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            text += cell.symbol();
            x += usize::from(cell.cell_width().max(1));
        }
        text.trim_end().to_owned()
    });
    rows.collect::<Vec<_>>().join("\n")
}
