//! What the program answers for the table: its own dice, and its creatures' defence.

use serde::{Deserialize, Serialize};

use crate::command::{DefenceMode, DiceMode};
use crate::dice::Roller;
use crate::engine::{Fight, FighterId, Input, Prompt, Purpose};
use crate::model::is_default;

/// Part of the history, so that a command given again after undo gets the same rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AutoAnswer {
    pub(super) roller: Roller,
    pub dice: DiceMode,
    pub defence: DefenceMode,
    /// A roll that is being amended, which the program leaves to the GM.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) held: Option<Prompt>,
}

impl AutoAnswer {
    /// With no seed, the system gives one.
    pub fn new(seed: Option<u64>, dice: DiceMode, defence: DefenceMode) -> Self {
        Self { roller: Roller::new(seed.unwrap_or_else(rand::random)), dice, defence, held: None }
    }

    pub fn rolls_for(&self, fight: &Fight, who: FighterId) -> bool {
        match self.dice {
            DiceMode::Players => !fight.is_player(who),
            DiceMode::Ask => false,
            DiceMode::Auto => true,
        }
    }

    /// The answer to the open prompt, if it is not one for the table.
    pub(super) fn answer(&mut self, fight: &Fight) -> Option<Input> {
        match fight.prompt() {
            prompt if self.held == Some(prompt) => None,
            Prompt::Roll(_, Purpose::Choice) => None,
            Prompt::Roll(who, purpose)
                if purpose == Purpose::HitPoints || self.rolls_for(fight, who) =>
            {
                fight.throw(&mut self.roller).map(Input::Roll)
            }
            Prompt::React(who) if self.defends(fight, who) => fight.next_defence(),
            _ => None,
        }
    }

    fn defends(&self, fight: &Fight, who: FighterId) -> bool {
        self.defence == DefenceMode::Auto
            && self.rolls_for(fight, who)
            && fight.ready_out_of_turn(who).next().is_none()
            && fight.guards().next().is_none()
    }
}
