//! What the GM, the players and other programs may see of a session.

mod markdown;
mod state;
mod tally;

pub use markdown::markdown;
pub use state::{EffectState, FighterState, Question, State};
pub use tally::{Tally, tallies};
