//! Choosing for a fighter, as a sensible table would. `docs/simulator.md` tells it in words.
//!
//! Every option is given a worth in hit points, and the best is taken. What is legal, and what a
//! blow would do, is always asked of the engine.

mod answers;
mod effects;
mod targets;
#[cfg(test)]
mod tests;
mod turn;
mod usables;
mod weapons;
mod worth;

use std::mem::ManuallyDrop;

use crate::engine::{EventSink, Fight, FighterId, Input, Prompt};

/// Patience holds for this many rounds, and runs out over as many more.
const PATIENT_ROUNDS: f32 = 15.0;

/// An input that the fight accepts; `None` if it waits for a roll or is over.
pub fn choose(fight: &Fight) -> Option<Input> {
    let tactician = |me| Tactician::new(fight, me);
    match fight.prompt() {
        Prompt::Turn(who) => Some(tactician(who).take_turn()),
        Prompt::Second(who) => Some(tactician(who).second_attack()),
        Prompt::React(who) => Some(tactician(who).answer_hit()),
        Prompt::Counter(who) => Some(tactician(who).answer_dodged_hit()),
        Prompt::Ask(_) => Some(Input::Decide(true)),
        Prompt::Roll(..) | Prompt::Over(_) => None,
    }
}

/// Makes the choice that [`choose`] would, and tells whether there was one to make.
#[inline(always)]
pub fn play(fight: &mut Fight, sink: &mut impl EventSink) -> bool {
    // The commonest choice is found without weighing, and `apply` is compiled for it alone.
    if let Prompt::Turn(me) = fight.prompt()
        && let Some(target) = Tactician::new(fight, me).obvious_target()
    {
        // It owns nothing, and a call to drop it would only cost time.
        let attack = ManuallyDrop::new(Input::Attack { target, weapon: None });
        return fight.apply(&attack, sink).is_ok();
    }
    weigh_and_play(fight, sink)
}

#[inline(never)]
fn weigh_and_play(fight: &mut Fight, sink: &mut impl EventSink) -> bool {
    choose(fight).as_ref().is_some_and(|input| fight.apply(input, sink).is_ok())
}

/// A fight as one fighter sees it.
#[derive(Clone, Copy)]
struct Tactician<'a> {
    fight: &'a Fight,
    me: FighterId,
    /// What all but damage counts for. It falls from 1 to 0 in a long fight, so that healers and
    /// summoners cannot draw one out for ever.
    patience: f32,
}

/// Something that could be done, with its worth in hit points.
#[derive(Clone, Copy)]
struct Rated<T> {
    choice: T,
    worth: f32,
}

/// The first of those that are worth the most.
fn best<T>(options: impl IntoIterator<Item = Rated<T>>) -> Option<Rated<T>> {
    options.into_iter().reduce(|best, next| if next.worth > best.worth { next } else { best })
}

impl<'a> Tactician<'a> {
    #[inline]
    fn new(fight: &'a Fight, me: FighterId) -> Self {
        let patience = (2.0 - fight.round() as f32 / PATIENT_ROUNDS).clamp(0.0, 1.0);
        Self { fight, me, patience }
    }

    /// For judging what is not chosen in place of an attack, and so draws nothing out.
    fn patiently(self) -> Self {
        Self { patience: 1.0, ..self }
    }

    #[inline]
    fn may(self, input: &Input) -> bool {
        self.fight.check(input).is_ok()
    }
}
