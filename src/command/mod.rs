//! The command language: a typed line becomes a [`Command`].

mod candidates;
mod complete;
mod error;
mod give;
mod join;
mod keywords;
mod lookup;
mod numbers;
mod parser;
mod set;
mod split;
mod stunt;
mod targets;
#[cfg(test)]
mod tests;
mod verbs;

use serde::{Deserialize, Serialize};

pub use complete::completions;
pub use error::{NameKind, ParseError};
pub use join::{JoinDetails, Joiner, is_hero_in_fight, read_join};
pub use keywords::{DEFENCE_MODES, DICE_MODES, Twins};
pub use numbers::{parse_amount, parse_answer, parse_count, parse_dice};
pub use set::SetField;
pub use stunt::{STUNT, Stunt};
pub use verbs::Verb;

use crate::engine::{Fight, FighterId, Input, Ruling, Targets};
use crate::model::{DamageKindId, Formula, MAX_NAME_CHARS, UsableId};
use crate::names::{key, plain_line};
use crate::party::Camp;
use parser::Parser;

/// One thing that the GM asks for, by a line or by a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Input(Input),
    Force(Input),
    /// One after another, with none of the program's answers between them.
    All(Vec<Command>),
    /// The program answers the open roll.
    Roll,
    /// The program rolls this fighter's initiative, ahead of its turn to be asked for.
    RollInitiative(FighterId),
    /// A ruling of damage, whose dice the program has yet to roll.
    Damage {
        dice: Formula,
        kind: Option<DamageKindId>,
        targets: Targets,
    },
    /// A ruling of healing, whose dice the program has yet to roll.
    Heal {
        dice: Formula,
        targets: Targets,
    },
    /// The program rolls these, for the GM's log alone.
    FreeRoll(Formula),
    Auto,
    Dice(DiceMode),
    Defence(DefenceMode),
    Undo,
    Redo,
    Amend,
    /// Goes back to this line of the session's log, counted from 0.
    GoBack(usize),
    /// Reads the encounter's files again.
    Reload,
    /// Ends the fight, and seats this party. It has no typed form.
    Camp(Box<Camp>),
    /// Splits each part of the encounter's loot among its takers. It has no typed form.
    Loot(Vec<(UsableId, Targets)>),
}

/// Whose rolls are asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DiceMode {
    /// Those of the sides with `players: true`.
    #[default]
    Players,
    /// Everyone's.
    Ask,
    /// Nobody's.
    Auto,
}

/// Whether fighters whose dice the program rolls also choose their own defence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DefenceMode {
    /// They block and dodge by themselves.
    Auto,
    /// Every hit is a question.
    #[default]
    Ask,
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Ruling> for Command {
    fn from(ruling: Ruling) -> Self {
        Self::Input(ruling.into())
    }
}

impl Command {
    /// The same command, allowed whatever a rule says.
    pub fn forced(self) -> Self {
        match self {
            Self::Input(input) => Self::Force(input),
            Self::All(commands) => Self::All(commands.into_iter().map(Self::forced).collect()),
            other => other,
        }
    }
}

pub fn parse(line: &str, fight: &Fight) -> Result<Command, ParseError> {
    let line = plain_line(line);
    Parser::new(&split::split(&line), fight).whole(Parser::command)
}

/// A name that a ruling invents.
pub fn new_name(text: &str) -> Result<String, ParseError> {
    let name = plain_line(text);
    let fits = !key(&name).is_empty() && name.chars().count() <= MAX_NAME_CHARS;
    if fits { Ok(name) } else { Err(ParseError::NameLength) }
}

/// Whether a line is empty or a comment, and so gets no answer.
pub fn is_ignored(line: &str) -> bool {
    let line = plain_line(line);
    line.is_empty() || line.starts_with('#')
}
