//! What the tests of the rules share: a cast, scripts, and random fights.
//!
//! A script's steps are separated by `;` or by lines. A step is one of:
//!
//! - a command, which must be accepted;
//! - `! command -> Reason`, which must be refused for that reason and change nothing;
//! - `? fact`, which must hold. [`facts`] lists them.

mod coverage;
mod facts;
mod grammar;
pub mod random;

use std::path::{Path, PathBuf};

use crate::command::{DefenceMode, DiceMode};
use crate::content::load_embedded;
use crate::engine::Fight;
use crate::session::{AutoAnswer, Session};
use crate::text::Lang;
use crate::view::State;

const CAST: &str = include_str!("cast.ron");
/// The fields of a file with an Adept, who has one of every piece of the ability language.
pub const EVERY_PIECE: &str = include_str!("every_piece.ron");

/// An encounter among the cast, and how it is to be played.
pub struct Setup {
    fields: String,
    dice: DiceMode,
    defence: DefenceMode,
}

/// Sides A (the players), B and so on, from a roster such as `Knight, Mage vs (creature: "Wolf")`.
pub fn battle(roster: &str) -> Setup {
    encounter(&sides(roster, false))
}

/// Like [`battle`], with all but side A unaware, so that the order is the roster's.
pub fn ambush(roster: &str) -> Setup {
    encounter(&sides(roster, true))
}

/// From the fields of a file. Every roll and every defence is asked for.
pub fn encounter(fields: &str) -> Setup {
    Setup { fields: fields.to_owned(), dice: DiceMode::Ask, defence: DefenceMode::Ask }
}

fn sides(roster: &str, is_ambush: bool) -> String {
    let member = |part: &str| match part.trim() {
        name if name.chars().all(char::is_alphabetic) => format!("{name:?}"),
        piece_of_a_struct => piece_of_a_struct.to_owned(),
    };
    let side = |(members, name): (&str, char)| {
        let members = members.split(',').map(member).collect::<Vec<_>>().join(", ");
        let players = name == 'A';
        let unaware = !players && is_ambush;
        format!(
            r#"(name: "{name}", players: {players}, unaware: {unaware}, members: [{members}]),"#
        )
    };
    format!("sides: [{}]", roster.split(" vs ").zip('A'..).map(side).collect::<String>())
}

impl Setup {
    /// Adds fields to the file.
    pub fn with(self, fields: &str) -> Self {
        Self { fields: format!("{}, {fields}", self.fields), ..self }
    }

    pub fn modes(self, dice: DiceMode, defence: DefenceMode) -> Self {
        Self { dice, defence, ..self }
    }

    fn text(&self) -> String {
        format!(r#"(include: ["cast.ron"], {})"#, self.fields)
    }

    /// Writes its files into a folder, and gives the encounter's path.
    pub fn write_to(&self, folder: &Path) -> PathBuf {
        std::fs::write(folder.join("cast.ron"), CAST).unwrap();
        std::fs::write(folder.join("fight.ron"), self.text()).unwrap();
        folder.join("fight.ron")
    }

    #[track_caller]
    pub fn muster(&self) -> Fight {
        let text = self.text();
        let files = [("fight.ron", text.as_str()), ("cast.ron", CAST)];
        match load_embedded("fight.ron", &files) {
            Ok(loaded) => Fight::new(loaded.encounter),
            Err(report) => panic!("{}", crate::text::diagnostics(Lang::En, &report, false)),
        }
    }

    #[track_caller]
    pub fn start(&self) -> Session {
        Session::start(self.muster(), AutoAnswer::new(Some(1), self.dice, self.defence))
    }

    #[track_caller]
    pub fn play(&self, script: &str) -> Session {
        let mut session = self.start();
        play(&mut session, script);
        session
    }
}

#[track_caller]
pub fn play(session: &mut Session, script: &str) {
    let mut news = session.news(Lang::En);
    let steps = script.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty());
    for (step, number) in steps.zip(1..) {
        let place =
            format!("step {number}, `{step}`, at `{}`", session.narrator(Lang::En).question());
        if let Some(fact) = step.strip_prefix("? ") {
            let (found, wanted) = facts::look_up(fact, &state(session), &news);
            assert_eq!(found, wanted, "{place}");
        } else if let Some(refused) = step.strip_prefix("! ") {
            let (line, reason) = refused.split_once(" -> ").expect("a refusal names its reason");
            let before = (session.fight().clone(), session.auto_answer().clone());
            let Err(why) = session.run_line(line, Lang::En) else { panic!("{place}: accepted") };
            assert!(format!("{why:?}").contains(reason), "{place}: {why:?}");
            assert_eq!((session.fight(), session.auto_answer()), (&before.0, &before.1), "{place}");
            assert_translated(|lang| why.say(session.narrator(lang)));
        } else {
            match session.run_line(step, Lang::En) {
                Ok(said) => news = said,
                Err(why) => panic!("{place}: {why:?}"),
            }
            assert_worded(session);
        }
    }
}

pub fn state(session: &Session) -> State {
    State::of(session.narrator(Lang::En))
}

/// The open question, and all that the last command brought about, exist in both languages.
pub fn assert_worded(session: &Session) {
    assert_translated(|lang| session.narrator(lang).question());
    for (entry, _) in session.log().rev().take_while(|(_, is_fresh)| *is_fresh) {
        assert_translated(|lang| entry.say(session.narrator(lang)).unwrap());
    }
}

/// Saying it in each language finds a missing message or variable, by a debug assertion in the
/// catalogue. What that cannot find is a variable that is there and empty.
pub fn assert_translated(say: impl Fn(Lang) -> String) {
    for sentence in Lang::ALL.map(say) {
        let has_gap =
            sentence.ends_with(" .") || sentence.contains("«».") || sentence.contains(" ()");
        assert!(!sentence.is_empty() && !has_gap && !sentence.starts_with(' '), "{sentence:?}");
    }
}
