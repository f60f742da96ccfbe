//! An encounter's loot, which is handed out once.

use super::{CommandSummary, Session};
use crate::engine::{Ending, Prompt};
use crate::model::UsableId;

impl Session {
    /// What the party has won and has neither taken nor left. Undo brings the offer back.
    pub fn unclaimed_loot(&self) -> Vec<(UsableId, u32)> {
        let fight = self.fight();
        let is_won = match fight.prompt() {
            Prompt::Over(Ending::Won(side)) => fight.encounter().sides[side].players,
            Prompt::Over(Ending::Draw) => true,
            _ => false,
        };
        if !is_won || fight.players_side().is_none() {
            return Vec::new();
        }
        let is_claimed = |item| {
            self.history.done().iter().any(|done| done.summary == Some(CommandSummary::Loot(item)))
        };
        fight.encounter().loot.iter().copied().filter(|(item, _)| !is_claimed(*item)).collect()
    }
}
