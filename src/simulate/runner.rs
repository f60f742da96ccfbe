//! Playing one fight to its end, with the tactics in every chair.

use super::estimate::Fate;
use super::{Estimate, MAX_ROUNDS, Progress, Unplayable};
use crate::dice::Roller;
use crate::engine::{Ending, Event, EventSink, Fight, FighterId, Prompt, Status};
use crate::model::Kind;
use crate::tactics;

/// One thread's copy of the fight, set up anew for each game so that nothing is allocated.
pub(super) struct Runner<'a> {
    start: &'a Fight,
    fight: Fight,
    notes: Notes,
}

/// What is counted while a fight is played.
struct Notes {
    attacks: u64,
    /// Of those who were there at the start.
    fates: Vec<Fate>,
}

impl<'a> Runner<'a> {
    pub fn new(start: &'a Fight) -> Self {
        let notes = Notes { attacks: 0, fates: vec![Fate::default(); start.fighters().len()] };
        Self { start, fight: start.clone(), notes }
    }

    /// Adds one fight to `estimate`, unless the run is cancelled first.
    pub fn play(
        &mut self,
        mut dice: Roller,
        progress: &Progress,
        estimate: &mut Estimate,
    ) -> Result<(), Unplayable> {
        if progress.is_cancelled() {
            return Ok(());
        }
        self.set_up();
        let Self { start, fight, notes } = self;
        let rounds_before = start.round().saturating_sub(1);
        let last_round = rounds_before.saturating_add(MAX_ROUNDS);
        // The prompt's fields are read only after the loop: reading them in it stalls the processor.
        loop {
            let goes_on = match fight.prompt() {
                Prompt::Roll(..) => fight.throw_and_apply(&mut dice, notes),
                _ if fight.round() > last_round => false,
                _ if progress.is_cancelled() => return Ok(()),
                _ => tactics::play(fight, notes),
            };
            if !goes_on {
                break;
            }
        }
        self.count(rounds_before, estimate)
    }

    #[inline(never)]
    fn set_up(&mut self) {
        self.fight.reset_to(self.start);
        self.notes.attacks = 0;
        for (fate, fighter) in self.notes.fates.iter_mut().zip(self.start.fighters().iter()) {
            *fate = Fate { falls: (fighter.status == Status::Down).into(), ..Fate::default() };
        }
        if self.start.round() == 0 {
            self.fight.begin(&mut self.notes);
        }
    }

    #[inline(never)]
    fn count(&self, rounds_before: u32, estimate: &mut Estimate) -> Result<(), Unplayable> {
        let rounds = self.fight.round() - rounds_before;
        match self.fight.prompt() {
            _ if rounds > MAX_ROUNDS => estimate.unfinished += 1,
            // Something improvised, and under way at the start, has asked for a "?".
            Prompt::Roll(who, _) => return Err(Unplayable { who }),
            Prompt::Over(Ending::Won(side)) => estimate.wins[side] += 1,
            Prompt::Over(Ending::Draw) => estimate.draws += 1,
            open => {
                debug_assert!(false, "no choice at {open:?}");
                estimate.unfinished += 1;
            }
        }
        estimate.fights += 1;
        estimate.attacks += self.notes.attacks;
        estimate.rounds[rounds.min(MAX_ROUNDS) as usize] += 1;
        let fates = self.notes.fates.iter().zip(self.fight.fighters().iter());
        for (total, (fate, fighter)) in estimate.fighters.iter_mut().zip(fates) {
            total.add(Fate { hp_left: fighter.hp.into(), ..*fate });
        }
        Ok(())
    }
}

impl Notes {
    fn note(&mut self, who: FighterId, change: impl FnOnce(&mut Fate)) {
        if let Some(fate) = self.fates.get_mut(usize::from(who)) {
            change(fate);
        }
    }
}

impl EventSink for Notes {
    #[inline(always)]
    fn record(&mut self, event: Event, fight: &Fight) {
        match event {
            Event::Attacked { .. } => self.attacks += 1,
            Event::Fell(who) => self.note(who, |fate| fate.falls = 1),
            Event::Used { who, usable_ref, .. }
                if fight.usable(usable_ref).kind == Kind::Potion =>
            {
                self.note(who, |fate| fate.potions += 1);
            }
            // It owns nothing, and a call to drop it would make the compiler build it.
            Event::Damaged { .. } => std::mem::forget(event),
            _ => {}
        }
    }
}
