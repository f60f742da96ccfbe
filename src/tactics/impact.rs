//! What a blow does: how each fighter differs after a trial, and with what chance.
//!
//! It is read off the fighters, so it knows nothing of the outcomes that brought it about.

use enum_map::{Enum, EnumMap};

use crate::engine::{ActiveEffect, Fight, Fighter, FighterId, Status};
use crate::model::{CreatureId, EffectId, StatId, UsableId};

/// The ways in which a blow can go. Their odds change with every effect, so an impact leaves them
/// out, and holds what follows from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub(super) enum Course {
    /// Its check has failed.
    Failed,
    Blocked,
    Dodged,
    Landed,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Impact {
    /// Those who can block or dodge the blow come first.
    pub fates: Vec<Fate>,
    /// How many options its user had, if it had a choice. This is the impact of one of them.
    pub options: u32,
    /// In an answer: the chance that its victim can still block or dodge afterwards.
    pub leaves_open: EnumMap<Course, f32>,
}

/// All that may become of one fighter.
#[derive(Clone, Debug)]
pub(super) struct Fate {
    /// As the scratch fight numbers it.
    pub who: FighterId,
    /// Whether the blow allows it that defence, unless a trait forbids it.
    pub may_block: bool,
    pub may_dodge: bool,
    pub changes: Vec<Possible>,
    /// The most that its hit points were ever below what they started at, and above.
    pub dip: u32,
    pub rise: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Possible {
    pub course: Course,
    /// Once the blow has taken that course.
    pub chance: f32,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Wounded(u32),
    Healed(u32),
    /// It goes down or leaves. Nothing else about it then counts, even if it gets up again: to
    /// spare someone who rises once would be to spare it for ever.
    Felled,
    Barrier(i32),
    MaxHp(i32),
    /// In this turn of its own, or in its next.
    Actions(i32),
    /// It comes to bear this anew, or for longer, or with more stacks.
    Placed {
        effect: EffectId,
        stacks: u32,
        actions: Option<u32>,
        value: i32,
        by: Option<FighterId>,
    },
    /// It bears only that many stacks of this, for only that many actions.
    Lessened {
        effect: EffectId,
        stacks: u32,
        actions: Option<u32>,
    },
    Items(UsableId, i32),
    /// A number that it keeps.
    Stat(StatId, i32),
    /// Of an ability or a trigger.
    Uses(UsableId, i32),
    /// The turns that an ability or a trigger has to wait.
    Cooldown(UsableId, i32),
    Summons(CreatureId, Option<u32>),
}

/// One play of a trial.
#[derive(Clone, Copy)]
pub(super) struct Play<'a> {
    pub before: &'a Fight,
    pub after: &'a Fight,
    /// Those who went down on the way.
    pub fell: &'a [FighterId],
    pub course: Course,
    pub chance: f32,
}

impl Impact {
    pub fn fate_mut(&mut self, who: FighterId) -> &mut Fate {
        let place = self.fates.iter().position(|fate| fate.who == who).unwrap_or_else(|| {
            self.fates.push(Fate {
                who,
                may_block: false,
                may_dodge: false,
                changes: Vec::new(),
                dip: 0,
                rise: 0,
            });
            self.fates.len() - 1
        });
        &mut self.fates[place]
    }

    pub fn add(&mut self, play: Play<'_>) {
        let Play { before, after, course, chance, .. } = play;
        let mut note = |who, change| self.fate_mut(who).add(Possible { course, chance, change });
        for who in before.fighters().ids() {
            play.compare(who, &mut |change| note(who, change));
        }
        for newcomer in after.fighters().iter().skip(before.fighters().len()) {
            // One who has no owner is a gain to anyone of its side.
            let is_ally = |who: &FighterId| before.fighter(*who).side == newcomer.side;
            let owner = newcomer.owner().or_else(|| before.fighters().ids().find(is_ally));
            if let Some(owner) = owner.filter(|_| newcomer.is_in_fight())
                && usize::from(owner) < before.fighters().len()
            {
                note(owner, Change::Summons(newcomer.creature, newcomer.time_left()));
            }
        }
    }

    /// Whomever they befall, and on whatever course.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        self.fates.iter().flat_map(|fate| &fate.changes).map(|possible| possible.change)
    }
}

impl Fate {
    pub fn may_defend(&self) -> bool {
        self.may_block || self.may_dodge
    }

    pub fn is_hurt(&self) -> bool {
        self.changes.iter().any(|it| matches!(it.change, Change::Wounded(_) | Change::Felled))
    }

    fn add(&mut self, new: Possible) {
        let is_same = |old: &&mut Possible| (old.course, old.change) == (new.course, new.change);
        match self.changes.iter_mut().find(is_same) {
            Some(old) => old.chance += new.chance,
            None => self.changes.push(new),
        }
    }
}

impl Play<'_> {
    fn compare(&self, who: FighterId, note: &mut impl FnMut(Change)) {
        let (old, new) = (self.before.fighter(who), self.after.fighter(who));
        if self.fell.contains(&who) || (old.is_in_fight() && new.status == Status::Left) {
            return note(Change::Felled);
        }
        if new.hp != old.hp {
            let points = new.hp.abs_diff(old.hp);
            note(if new.hp < old.hp { Change::Wounded(points) } else { Change::Healed(points) });
        }
        let mut count = |from: u32, to: u32, change: &dyn Fn(i32) -> Change| {
            if from != to {
                note(change((i64::from(to) - i64::from(from)) as i32));
            }
        };
        count(old.max_hp, new.max_hp, &Change::MaxHp);
        count(old.more_actions, new.more_actions, &Change::Actions);
        count(new.lost_action.is_some().into(), old.lost_action.is_some().into(), &Change::Actions);
        count(old.has_extra_turn.into(), new.has_extra_turn.into(), &Change::Actions);
        count(barrier(old), barrier(new), &Change::Barrier);
        if old.items != new.items {
            for &(item, held) in &new.items {
                count(old.count_of(item), held, &|more| Change::Items(item, more));
            }
        }
        if old.spent != new.spent {
            let added = new.spent.iter().filter(|spent| old.spent(spent.ability).is_none());
            for ability in old.spent.iter().chain(added).map(|spent| spent.ability) {
                let left = |fight: &Fight| fight.uses_left(who, ability).unwrap_or(0);
                let wait = |fighter: &Fighter| fighter.cooldown(ability).unwrap_or(0);
                count(left(self.before), left(self.after), &|more| Change::Uses(ability, more));
                count(wait(old), wait(new), &|more| Change::Cooldown(ability, more));
            }
        }
        for &(stat, value) in &new.kept {
            let was = old.kept.iter().find(|(own, _)| *own == stat).map_or(0, |(_, was)| *was);
            if value != was {
                note(Change::Stat(stat, value.saturating_sub(was)));
            }
        }
        if old.effects != new.effects {
            self.compare_effects(&old.effects, &new.effects, note);
        }
    }

    fn compare_effects(
        &self,
        old: &[ActiveEffect],
        new: &[ActiveEffect],
        note: &mut impl FnMut(Change),
    ) {
        let is_same = |one: &ActiveEffect, other: &ActiveEffect| {
            let is_apart = self.after.encounter().effects[one.effect].apart;
            one.effect == other.effect && (!is_apart || one.placed_by == other.placed_by)
        };
        // Both are read off the later clocks, so that time passing is no change.
        let lasts = |active: &ActiveEffect| self.after.remaining(active).unwrap_or(u32::MAX);
        for is in new {
            let (effect, actions) = (is.effect, self.after.remaining(is));
            let was = old.iter().find(|was| is_same(was, is));
            if was.is_none_or(|was| is.stacks > was.stacks || lasts(is) > lasts(was)) {
                let stacks = is.stacks.saturating_sub(was.map_or(0, |was| was.stacks));
                let by = is.placed_by.filter(|by| usize::from(*by) < self.before.fighters().len());
                note(Change::Placed { effect, stacks, actions, value: is.value, by });
            } else if was.is_some_and(|was| is.stacks < was.stacks || lasts(is) < lasts(was)) {
                let is_shorter = was.is_some_and(|was| lasts(is) < lasts(was));
                let actions = actions.filter(|_| is_shorter);
                note(Change::Lessened { effect, stacks: is.stacks, actions });
            }
        }
        for was in old.iter().filter(|was| !new.iter().any(|is| is_same(was, is))) {
            note(Change::Lessened { effect: was.effect, stacks: 0, actions: None });
        }
    }
}

fn barrier(fighter: &Fighter) -> u32 {
    fighter.effects.iter().map(|active| active.absorb).fold(0, u32::saturating_add)
}
