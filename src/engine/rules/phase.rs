//! The phase in which the open question is asked.

use crate::engine::{Fight, Occasion, Phase, Prompt, Purpose, Source, Step, Timing, TurnStage};
use crate::model::Moment;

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

    /// The latest step that belongs to one of the two phases decides.
    fn is_preparing(&self) -> bool {
        let is_start = |occasion: &Occasion| {
            matches!(occasion.on, Some(Moment::Start | Moment::RoundStart)).then_some(true)
        };
        let mut casts = self.state.casts.iter().rev();
        let of_step = |step: &Step| match step {
            Step::Countdown(_) => Some(true),
            Step::Land(landing) if landing.is_delayed && !landing.is_hit => Some(true),
            Step::Attack(_) | Step::Second { .. } => Some(false),
            Step::Land(landing) if matches!(landing.blow.source, Source::Weapon(_)) => Some(false),
            Step::Fire(firing) => is_start(&firing.occasion),
            Step::Aim(_) | Step::CastCheck | Step::NextTarget => {
                let cast = casts.next()?;
                match cast.timing {
                    Timing::Drunk => Some(true),
                    Timing::Action => Some(false),
                    Timing::OutOfTurn | Timing::Triggered => is_start(&cast.occasion),
                }
            }
            _ => None,
        };
        self.state.stack.iter().rev().find_map(of_step).unwrap_or_else(|| {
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
