//! What the players look at: their screen, read across a room, and the link to their page.

mod lettering;
mod lineup;
mod screen;

pub use screen::PlayersScreen;
