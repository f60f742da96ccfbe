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
        let is_claimed =
            || self.history.done().iter().any(|it| it.summary == Some(CommandSummary::Loot));
        let loot = &fight.encounter().loot;
        let is_due = is_won && !loot.is_empty() && fight.players_side().is_some() && !is_claimed();
        if is_due { loot.clone() } else { Vec::new() }
    }
}
