//! What outlasts one fight: the GM's folder of files, the party that goes from one fight to
//! the next, and fights put together from the two.

mod company;
mod draft;
mod folder;
mod heroes;
mod kinship;
mod past_fights;
mod scan;
mod start;
#[cfg(test)]
mod tests;
mod write;

pub use company::Company;
pub use draft::{FightDraft, Invented, Pick, Recipe};
pub use folder::{DefinitionId, Folder};
pub use kinship::was_played_in;
pub use past_fights::{PartySnapshot, PastFights};
pub use scan::{encounters, ron_files, title};
pub use start::Starts;
