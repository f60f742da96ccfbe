//! How dangerous a fight is for the players, in a word.

use super::Estimate;
use crate::engine::Fight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Easy,
    Moderate,
    Hard,
    Even,
    Deadly,
}

impl Estimate {
    /// By the players' share of the fights that ended. `None` unless players face someone else,
    /// and most fights end.
    pub fn danger(&self, fight: &Fight) -> Option<Danger> {
        let sides = &fight.encounter().sides;
        let theirs = || sides.ids().filter(|side| sides[*side].players);
        let ended = self.fights - self.unfinished;
        if !(1..sides.len()).contains(&theirs().count()) || ended <= self.unfinished {
            return None;
        }
        let won: u64 = theirs().map(|side| self.wins[side]).sum();
        Some(match won as f64 / ended as f64 {
            0.95.. => Danger::Easy,
            0.8.. => Danger::Moderate,
            0.6.. => Danger::Hard,
            0.4.. => Danger::Even,
            _ => Danger::Deadly,
        })
    }
}
