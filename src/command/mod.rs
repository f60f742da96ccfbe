//! The command language: a typed line becomes a [`Command`].

mod complete;
mod lookup;
mod mistake;
mod parse;
mod split;
#[cfg(test)]
mod tests;
mod verb;

use serde::{Deserialize, Serialize};

pub use complete::completions;
pub use mistake::Mistake;
pub use parse::{new_name, parse, parse_amount, parse_answer};
pub use verb::{DEFENCE_MODES, DICE_MODES, Twins, Verb};

use crate::dice::Dice;
use crate::engine::{FighterId, Input, Ruling, Targets};

/// One thing that the GM asks for, by a line or by a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Input(Input),
    Force(Input),
    /// The program answers the open roll.
    Roll,
    /// The program rolls this fighter's initiative, ahead of its turn to be asked for.
    RollInitiative(FighterId),
    /// A ruling of damage or healing, whose dice the program has yet to roll.
    Deal {
        heals: bool,
        dice: Dice,
        targets: Targets,
    },
    Auto,
    Dice(DiceMode),
    Defence(DefenceMode),
    Undo,
    Redo,
    Amend,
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
            other => other,
        }
    }
}

/// Whether a line is empty or a comment, and so gets no answer.
pub fn is_ignored(line: &str) -> bool {
    let line = crate::names::plain_line(line);
    line.is_empty() || line.starts_with('#')
}
