//! What a command was, for telling the GM what undo has taken back when the log has no line for it.

use serde::{Deserialize, Serialize};

use crate::command::{Command, DefenceMode, DiceMode};
use crate::engine::{Defence, Fight, FighterId, Input};
use crate::tactics;
use crate::text::{Narrator, say};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CommandSummary {
    Attack {
        who: FighterId,
        target: FighterId,
    },
    Defend(FighterId, Defence),
    Counter(FighterId),
    Pass(FighterId),
    Actor(FighterId),
    Amend,
    /// The loot was handed out, or left.
    Loot,
    Dice(DiceMode),
    Defence(DefenceMode),
}

impl CommandSummary {
    /// `None` for a command that always leaves a line in the log, and for a roll.
    pub fn of(command: &Command, fight: &Fight) -> Option<Self> {
        let who = fight.prompt().who();
        Some(match command {
            Command::Dice(mode) => Self::Dice(*mode),
            Command::Defence(mode) => Self::Defence(*mode),
            Command::Loot(_) => Self::Loot,
            Command::Auto => return Self::of(&tactics::choose(fight)?.into(), fight),
            Command::Input(input) | Command::Force(input) => match *input {
                Input::Attack { target, .. } => Self::Attack { who: who?, target },
                Input::Block => Self::Defend(who?, Defence::Block),
                Input::Dodge => Self::Defend(who?, Defence::Dodge),
                Input::Counter(_) => Self::Counter(who?),
                Input::Pass => Self::Pass(who?),
                Input::Actor(who) => Self::Actor(who),
                _ => return None,
            },
            Command::All(_)
            | Command::Roll
            | Command::RollInitiative(_)
            | Command::Damage { .. }
            | Command::Heal { .. }
            | Command::FreeRoll(_)
            | Command::Undo
            | Command::Redo
            | Command::Amend
            | Command::GoBack(_)
            | Command::Camp(_)
            | Command::Reload => return None,
        })
    }

    pub fn say(self, narrator: Narrator<'_>) -> String {
        let lang = narrator.lang;
        match self {
            Self::Attack { who, target } => {
                say!(
                    lang,
                    "command-summary-attack",
                    who = narrator.fighter(who),
                    target = narrator.fighter(target)
                )
            }
            Self::Defend(who, defence) => {
                say!(
                    lang,
                    "command-summary-defence",
                    who = narrator.fighter(who),
                    defence = lang.defence(defence)
                )
            }
            Self::Counter(who) => {
                say!(lang, "command-summary-counter", who = narrator.fighter(who))
            }
            Self::Pass(who) => say!(lang, "command-summary-pass", who = narrator.fighter(who)),
            Self::Actor(who) => say!(lang, "command-summary-actor", who = narrator.fighter(who)),
            Self::Loot => say!(lang, "loot-left"),
            Self::Amend => say!(lang, "command-summary-amend"),
            Self::Dice(DiceMode::Players) => say!(lang, "command-summary-dice-players"),
            Self::Dice(DiceMode::Ask) => say!(lang, "command-summary-dice-ask"),
            Self::Dice(DiceMode::Auto) => say!(lang, "command-summary-dice-auto"),
            Self::Defence(DefenceMode::Auto) => say!(lang, "command-summary-defence-auto"),
            Self::Defence(DefenceMode::Ask) => say!(lang, "command-summary-defence-ask"),
        }
    }
}
