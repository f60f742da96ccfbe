//! What lies around the fights: the GM's folder of files, and fights put together from it.

mod draft;
mod folder;
mod heroes;
mod scan;
#[cfg(test)]
mod tests;
mod write;

pub use draft::{Draft, Invented, Pick, Recipe};
pub use folder::{DefinitionId, Folder};
