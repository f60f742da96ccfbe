//! The question that a fight is waiting on, and the phase in which it is asked.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Ending, Fight, FighterId, Source, Timing, TurnStage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)] // A plain tag is quicker to read than one hidden in a field.
pub enum Prompt {
    Roll(FighterId, Purpose),
    Turn(FighterId),
    /// May attack with the other weapon.
    Second(FighterId),
    React(FighterId),
    Counter(FighterId),
    Over(Ending),
}

/// What a roll is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Initiative,
    Tie,
    Attack,
    Ability,
    Block,
    Dodge,
    Counter,
    Damage,
    Healing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Initiative,
    Preparation,
    Action,
    Reaction,
    Over,
}

impl Prompt {
    /// Who must answer.
    #[inline]
    pub fn who(self) -> Option<FighterId> {
        match self {
            Self::Roll(who, _)
            | Self::Turn(who)
            | Self::Second(who)
            | Self::React(who)
            | Self::Counter(who) => Some(who),
            Self::Over(_) => None,
        }
    }
}

impl Purpose {
    /// Whether the roll is read from the check table.
    pub fn is_check(self) -> bool {
        matches!(self, Self::Attack | Self::Ability | Self::Block | Self::Dodge | Self::Counter)
    }
}

impl Fight {
    pub fn phase(&self) -> Phase {
        match self.prompt() {
            Prompt::Over(_) => Phase::Over,
            Prompt::Roll(_, Purpose::Initiative | Purpose::Tie) => Phase::Initiative,
            _ if self.state.stack.iter().any(is_reaction) => Phase::Reaction,
            _ if self.is_preparing() => Phase::Preparation,
            _ => Phase::Action,
        }
    }

    fn is_preparing(&self) -> bool {
        let mut casts = self.state.casts.iter().rev();
        let mut of_step = |step: &Step| match step {
            Step::Countdown(_) => Some(true),
            Step::Attack(_) | Step::Second { .. } => Some(false),
            Step::Land(landing) if matches!(landing.blow.source, Source::Weapon(_)) => Some(false),
            Step::CastCheck | Step::NextTarget => match casts.next()?.timing {
                Timing::Drunk => Some(true),
                Timing::Action => Some(false),
                Timing::OutOfTurn => None,
            },
            _ => None,
        };
        self.state.stack.iter().rev().find_map(&mut of_step).unwrap_or_else(|| {
            self.actor().is_some_and(|who| self.fighter(who).stage == TurnStage::Preparing)
        })
    }
}

fn is_reaction(step: &Step) -> bool {
    match step {
        Step::Hit(_) | Step::Counter { .. } => true,
        Step::Attack(attack) => attack.counter,
        Step::Land(landing) => matches!(landing.blow.source, Source::Counter(_)),
        _ => false,
    }
}
