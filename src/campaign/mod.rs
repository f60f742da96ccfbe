//! What lies around the fights: the GM's folder of files, the party that goes from one fight to
//! the next, and fights put together from the two.

mod chronicle;
mod company;
mod draft;
mod folder;
mod heroes;
mod scan;
mod start;
#[cfg(test)]
mod tests;
mod write;

pub use chronicle::{Chronicle, Recollection};
pub use company::Company;
pub use draft::{Draft, Invented, Pick, Recipe};
pub use folder::{DefinitionId, Folder};
pub use scan::{encounters, title};
pub use start::Starts;
