//! Playing one fight to its end, with the tactics in every chair.

use super::estimate::Fate;
use super::{Estimate, MAX_ROUNDS, Progress, Unplayable};
use crate::dice::Roller;
use crate::engine::{Ending, Event, Fight, FighterId, Input, Prompt, Sink, Status};
use crate::model::Kind;
use crate::tactics;

/// One thread's copy of the fight, set up anew for each game so that nothing is allocated.
pub(super) struct Table<'a> {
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

impl<'a> Table<'a> {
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
        let ending = loop {
            let (who, input) = match fight.prompt() {
                Prompt::Over(ending) => break Some(ending),
                Prompt::Roll(who, _) => (who, fight.throw(&mut dice).map(Input::Roll)),
                _ if fight.round() - rounds_before > MAX_ROUNDS => break None,
                _ if progress.is_cancelled() => return Ok(()),
                Prompt::Turn(who)
                | Prompt::Second(who)
                | Prompt::React(who)
                | Prompt::Counter(who) => (who, tactics::choose(fight)),
            };
            // Something improvised, and still under way at the start, may yet ask for a "?".
            let accepted = fight.apply(&input.ok_or(Unplayable { who })?, notes);
            debug_assert_eq!(accepted, Ok(()), "at {:?}", fight.prompt());
            if accepted.is_err() {
                break None;
            }
        };
        let rounds = (fight.round() - rounds_before).min(MAX_ROUNDS);
        self.count(ending, rounds, estimate);
        Ok(())
    }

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

    fn count(&self, ending: Option<Ending>, rounds: u32, estimate: &mut Estimate) {
        estimate.fights += 1;
        estimate.attacks += self.notes.attacks;
        estimate.rounds[rounds as usize] += 1;
        match ending {
            Some(Ending::Won(side)) => estimate.wins[side] += 1,
            Some(Ending::Draw) => estimate.draws += 1,
            None => estimate.unfinished += 1,
        }
        let fates = self.notes.fates.iter().zip(self.fight.fighters().iter());
        for (total, (fate, fighter)) in estimate.fighters.iter_mut().zip(fates) {
            total.add(Fate { hp_left: fighter.hp.into(), ..*fate });
        }
    }
}

impl Notes {
    fn note(&mut self, who: FighterId, change: impl FnOnce(&mut Fate)) {
        if let Some(fate) = self.fates.get_mut(usize::from(who)) {
            change(fate);
        }
    }
}

impl Sink for Notes {
    #[inline(always)]
    fn record(&mut self, event: Event, fight: &Fight) {
        match event {
            Event::Attacked { .. } => self.attacks += 1,
            Event::Fell(who) => self.note(who, |fate| fate.falls = 1),
            Event::Used { who, means, .. } if fight.usable(means).kind == Kind::Potion => {
                self.note(who, |fate| fate.potions += 1);
            }
            _ => {}
        }
    }
}
