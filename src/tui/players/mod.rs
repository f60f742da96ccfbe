//! What the players look at: their screen, read across a room, and the link to their page.

mod lettering;
mod link;
mod phones;
mod rows;
mod screen;
mod sides;
mod watch;

pub use phones::Phones;
pub use screen::PlayersScreen;
pub use watch::Watch;
