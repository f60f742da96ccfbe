//! Playing one fight to its end, with the tactics in every chair.

use super::estimate::Fate;
use super::{Estimate, MAX_ROUNDS, Progress, Unplayable, heroes};
use crate::dice::Roller;
use crate::engine::{
    Ending, Event, EventSink, Fight, FighterId, Prompt, Purpose, Status, UsableRef,
};
use crate::model::{Kind, UsableId};
use crate::tactics::Tactics;

/// For each fighter at the start, on average. Far more than any real round takes.
const MOST_CHOICES_A_ROUND: usize = 20;
/// A fight may grow by this many fighters, and by as many as it started with.
const MOST_NEWCOMERS: usize = 200;

/// One thread's copy of the fight, which is set up anew for each game in the same memory.
pub(super) struct Runner<'a> {
    start: &'a Fight,
    heroes: Vec<FighterId>,
    fight: Fight,
    tactics: Tactics,
    notes: Notes,
}

/// What is counted while one fight is played.
#[derive(Default)]
struct Notes {
    attacks: u64,
    /// Of those who were there at the start.
    fates: Vec<Fate>,
    used: Vec<UsableId>,
    /// The engine has cut short something that went on without end.
    has_overrun: bool,
}

impl<'a> Runner<'a> {
    pub fn new(start: &'a Fight) -> Self {
        Self {
            start,
            heroes: heroes(start).collect(),
            fight: start.clone(),
            tactics: Tactics::new(start),
            notes: Notes::default(),
        }
    }

    /// Adds one fight to `estimate`, unless the run is cancelled first.
    pub fn play(
        &mut self,
        mut dice: Roller,
        progress: &Progress,
        estimate: &mut Estimate,
    ) -> Result<(), Unplayable> {
        self.set_up();
        let Self { start, fight, tactics, notes, .. } = self;
        let rounds_before = start.round().saturating_sub(1);
        let last_round = rounds_before.saturating_add(MAX_ROUNDS);
        let most_fighters = 2 * start.fighters().len() + MOST_NEWCOMERS;
        let mut choices_left = start.fighters().len() * MOST_CHOICES_A_ROUND * MAX_ROUNDS as usize;
        let ending = loop {
            if progress.is_cancelled() {
                return Ok(());
            }
            match fight.prompt() {
                _ if fight.round() > last_round => break None,
                Prompt::Over(_) if notes.has_overrun => break None,
                Prompt::Over(ending) => break Some(ending),
                Prompt::Roll(who, purpose) if purpose != Purpose::Choice => {
                    // Something improvised, and under way at the start, may ask for a "?".
                    if !fight.throw_and_apply(&mut dice, notes) {
                        return Err(Unplayable { fighters: vec![(who, Vec::new())] });
                    }
                }
                _ if choices_left == 0 || fight.fighters().len() > most_fighters => break None,
                _ => {
                    choices_left -= 1;
                    let Some(choice) = tactics.choose(fight) else { break None };
                    fight.apply_unchecked(&choice, notes);
                }
            }
        };
        let rounds = if ending.is_some() { fight.round() - rounds_before } else { MAX_ROUNDS };
        self.count(ending, rounds, estimate);
        Ok(())
    }

    fn set_up(&mut self) {
        self.fight.reset_to(self.start);
        self.notes.attacks = 0;
        self.notes.has_overrun = false;
        self.notes.used.clear();
        self.notes.fates.clear();
        self.notes.fates.extend(self.start.fighters().iter().map(|fighter| Fate {
            falls: (fighter.status == Status::Down).into(),
            ..Fate::default()
        }));
        if self.start.round() == 0 {
            self.fight.begin(&mut self.notes);
        }
    }

    fn count(&self, ending: Option<Ending>, rounds: u32, estimate: &mut Estimate) {
        let Notes { attacks, fates, used, .. } = &self.notes;
        match ending {
            Some(Ending::Won(side)) => estimate.wins[side] += 1,
            Some(Ending::Draw) => estimate.draws += 1,
            None => estimate.unfinished += 1,
        }
        estimate.fights += 1;
        estimate.attacks += attacks;
        estimate.rounds[rounds as usize] += 1;
        let has_fallen = |who: &FighterId| fates[usize::from(*who)].falls > 0;
        estimate.hero_fell += u64::from(self.heroes.iter().any(has_fallen));
        for usable in used {
            estimate.uses[*usable] += 1;
        }
        let fates = fates.iter().zip(self.fight.fighters().iter());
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

    fn note_use(&mut self, who: FighterId, usable: UsableId, fight: &Fight) {
        self.used.push(usable);
        if fight.encounter().usables[usable].kind == Kind::Potion {
            self.note(who, |fate| fate.potions += 1);
        }
    }
}

impl EventSink for Notes {
    #[inline]
    fn record(&mut self, event: Event, fight: &Fight) {
        match event {
            Event::Attacked { .. } => self.attacks += 1,
            Event::Fell(who) => self.note(who, |fate| fate.falls = 1),
            Event::Used { who, usable_ref: UsableRef::Known(usable), .. } => {
                self.note_use(who, usable, fight);
            }
            Event::Triggered { ability, .. } => self.used.push(ability),
            Event::Overrun(_) => self.has_overrun = true,
            _ => {}
        }
    }
}
