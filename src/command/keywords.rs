//! The fixed words that follow a command's own. Both languages are always accepted.

use super::{DefenceMode, DiceMode};
use crate::model::Kind;
use crate::names::key;

/// A word in English and in Russian, spelt as [`key`] leaves it.
pub type Twins = [&'static str; 2];

pub const KINDS: [(Twins, Kind); 4] = [
    (["magic", "магия"], Kind::Magic),
    (["domain", "домен"], Kind::Domain),
    (["racial", "раса"], Kind::Racial),
    (["item", "предмет"], Kind::Item),
];

pub const DICE_MODES: [(Twins, DiceMode); 3] = [
    (["players", "игроки"], DiceMode::Players),
    (["ask", "вручную"], DiceMode::Ask),
    (["auto", "авто"], DiceMode::Auto),
];

pub const DEFENCE_MODES: [(Twins, DefenceMode); 2] =
    [(["auto", "авто"], DefenceMode::Auto), (["ask", "вручную"], DefenceMode::Ask)];

/// Everyone, as a target.
pub const ALL: Twins = ["all", "все"];
/// Other words that people type for it: `урон 5 всем`, `лечить 5 всех`.
pub const ALL_SYNONYMS: [&str; 3] = ["everyone", "всем", "всех"];

pub fn is_keyword(word: &str, twins: Twins) -> bool {
    twins.contains(&key(word).as_str())
}
