//! Scratch fights, on which one deed can be tried out to see what comes of it.
//!
//! A scratch fight has a floor under its steps, so it is over when the deed is, and no round goes on.

use std::sync::Arc;

use super::MAX_STEPS;
use super::roster::Arrival;
use crate::engine::{
    ActiveEffect, Answer, Attack, Cached, Check, Ending, Event, EventSink, Fight, FightState,
    FighterId, Prompt, Roll, Rolled, Slot, Source, Spent, Status, Step, Timer, Timing, UsableRef,
    WeaponId,
};
use crate::model::{
    Bonus, Creature, CreatureId, EffectId, Encounter, Moment, Side, SideId, StatId, UsableId,
    Verdict, Weapon,
};

/// A deed is cut short after this many steps.
const MAX_SCRATCH_STEPS: u32 = 20_000;
/// What a dummy's weapon deals.
const DUMMY_DAMAGE: u32 = 5;
/// With this bonus a dummy dodges two hits in five, as most fighters do.
const DUMMY_DODGE: i32 = -2;

/// Something that a fighter does, or that happens to it by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Attack(WeaponId),
    Counter(WeaponId),
    /// With no wind-up.
    Use(UsableRef, Timing),
    /// One round of its effects' lists and of its triggers, with no action.
    Upkeep,
    /// The `on_end` of an effect that it bears.
    End(EffectId),
}

impl Deed {
    /// That of a hit from this source.
    pub fn of(source: Source) -> Self {
        match source {
            Source::Weapon(weapon) => Self::Attack(weapon),
            Source::Counter(weapon) => Self::Counter(weapon),
            Source::Cast(usable_ref) => Self::Use(usable_ref, Timing::Action),
            Source::Effect(_) | Source::EffectBreak(_) => Self::Upkeep,
            Source::EffectEnd(effect) => Self::End(effect),
        }
    }

    /// `None` unless it is an attack or a use.
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Attack(weapon) => Some(Source::Weapon(weapon)),
            Self::Counter(weapon) => Some(Source::Counter(weapon)),
            Self::Use(usable_ref, _) => Some(Source::Cast(usable_ref)),
            Self::Upkeep | Self::End(_) => None,
        }
    }
}

/// A fighter who has nothing but what is listed here. With no hit points it is down.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StandIn {
    pub creature: CreatureId,
    pub side: SideId,
    pub hp: u32,
    pub max_hp: u32,
    pub effects: Vec<StandInEffect>,
    pub items: Vec<(UsableId, u32)>,
    /// How often each ability has been used, and whether it is cooling down.
    pub spent: Vec<(UsableId, u32, bool)>,
    pub kept: Vec<(StatId, i32)>,
}

/// It has no placer, and is in its last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StandInEffect {
    pub effect: EffectId,
    pub stacks: u32,
    pub absorb: u32,
    pub value: i32,
}

impl StandIn {
    pub fn new(creature: CreatureId, side: SideId, hp: u32, max_hp: u32) -> Self {
        let (effects, items, spent, kept) = Default::default();
        Self { creature, side, hp, max_hp, effects, items, spent, kept }
    }
}

impl Fight {
    /// A fight with the same definitions, two sides and no fighters; and a *dummy*, which is a
    /// creature with nothing but a plain weapon.
    pub fn with_dummy(&self) -> (&Self, CreatureId) {
        let fight = self.lookups.with_dummy.get_or_init(|| {
            let mut dummy = Creature::bare(String::new(), 1);
            dummy.weapons = vec![Weapon::new(String::new(), DUMMY_DAMAGE.into(), None)].into();
            dummy.traits.bonuses[Bonus::Dodge] = DUMMY_DODGE;
            let (name, text, wins) = Default::default();
            let sides = vec![Side { name, text, players: true, wins }; 2].into();
            let mut encounter =
                Encounter { sides, members: Vec::new(), ..self.encounter().clone() };
            encounter.creatures.add(dummy);
            Self::new(encounter)
        });
        (fight, self.encounter.creatures.len().into())
    }

    /// Becomes a scratch copy of `other`, with nothing under way.
    pub fn stage_copy(&mut self, other: &Self) {
        self.reset_to(other);
        self.state.stack.clear();
        self.state.casts.clear();
        self.state.fired.clear();
        self.lay_floor();
    }

    /// Becomes a scratch copy of `other`, which goes on only with what is under way.
    pub fn stage_rest(&mut self, other: &Self) {
        self.reset_to(other);
        self.lay_floor();
    }

    /// Becomes a scratch fight of these alone, with the definitions of `like`.
    pub fn stage_stand_ins(&mut self, like: &Self, stand_ins: &[StandIn]) {
        if !Arc::ptr_eq(&self.encounter, &like.encounter) {
            self.encounter = Arc::clone(&like.encounter);
            self.lookups = like.lookups.clone();
        }
        self.state.reset_to(&FightState::default());
        self.state.flow.round = 1;
        (self.passed, self.decided, self.features) = Default::default();
        stand_ins.iter().for_each(|stand_in| self.add_stand_in(stand_in));
        self.lay_floor();
    }

    fn add_stand_in(&mut self, stand_in: &StandIn) {
        let StandIn { creature, side, hp, max_hp, .. } = *stand_in;
        let status = if hp > 0 { Status::Standing } else { Status::Down };
        let arrival = Arrival::new(side, status, 1);
        let slot = self.state.slots.add(Slot::empty());
        let who = self.add_bare_fighter(creature, None, slot, arrival);
        self.state.slots[slot].members.push(who);

        let fighter = &mut self.state.fighters[who];
        (fighter.hp, fighter.max_hp) = (hp, max_hp);
        fighter.items.clone_from(&stand_in.items);
        fighter.kept.clone_from(&stand_in.kept);
        fighter.spent.extend(stand_in.spent.iter().map(|&(ability, times, is_cooling)| Spent {
            ability,
            times,
            cooldown_ends: is_cooling.then_some(1),
        }));
        fighter.effects.extend(stand_in.effects.iter().map(|it| ActiveEffect {
            effect: it.effect,
            timer: Some(Timer { clock: who, ends: 0 }),
            absorb: it.absorb,
            placed_by: None,
            stacks: it.stacks,
            by_trigger: false,
            age: 1,
            placed_in: 0,
            value: it.value,
        }));
        self.update_sheet(who);
    }

    fn lay_floor(&mut self) {
        self.state.stack.insert(0, Step::Declared(Ending::Draw));
        self.state.fighters.iter_mut().for_each(|fighter| fighter.delayed.clear());
        self.steps = Cached(MAX_STEPS - MAX_SCRATCH_STEPS);
    }

    /// Spends what a deed costs, which [`attempt`](Self::attempt) does not.
    pub fn pay_for(&mut self, who: FighterId, deed: Deed) {
        if let Deed::Use(UsableRef::Known(usable), _) = deed {
            self.spend(who, usable, &mut Vec::<Event>::new());
        }
    }

    /// Begins a deed on a scratch fight, whatever the rules have against it, and runs on to its
    /// first prompt. A use with no `targets` finds its own.
    pub fn attempt(
        &mut self,
        who: FighterId,
        deed: Deed,
        targets: &[FighterId],
        sink: &mut impl EventSink,
    ) {
        self.begin_exchange();
        match deed {
            Deed::Attack(weapon) | Deed::Counter(weapon) => {
                let counter = deed == Deed::Counter(weapon);
                for &target in targets {
                    self.push(Step::Attack(Attack { counter, ..Attack::new(who, target, weapon) }));
                }
            }
            Deed::Use(usable_ref, timing) => {
                self.note_latest_ability(who, usable_ref);
                self.push_cast(self.chosen_use(who, usable_ref, timing, targets));
            }
            Deed::Upkeep => {
                let after = [Moment::RoundEnd, Moment::TurnEnd, Moment::Acts];
                self.state.stack.extend(after.map(|moment| Step::LineUp(who, moment)));
                self.push(Step::Prepare(who));
                self.push(Step::LineUp(who, Moment::RoundStart));
            }
            Deed::End(effect) => {
                if let Some(&active) = self.fighter(who).active_effect(effect) {
                    self.run_last_list(who, Source::EffectEnd(effect), active);
                }
            }
        }
        self.run(sink);
    }

    /// Answers the open d20 check with this power, on a middling face, and runs on. No trigger
    /// hears of the roll.
    pub fn settle_check(&mut self, power: u32, sink: &mut impl EventSink) {
        let (Prompt::Roll(who, purpose), Some(Roll::D20(modifier))) = (self.prompt(), self.roll())
        else {
            return;
        };
        let (verdict, face) =
            if power > 0 { (Verdict::Success, 15) } else { (Verdict::Failure, 5) };
        if matches!(self.state.stack.last(), Some(Step::Pending(_))) {
            // A die that is rolled again goes back to the trigger that asked for it.
            self.roll_check(who, purpose, modifier, Answer::Verdict(verdict), sink);
        } else {
            let check = Check { power, ..self.read_check(Answer::Verdict(verdict), modifier) };
            let total = modifier.bonus.saturating_add(face);
            self.count_check(
                &Rolled { who, purpose, stat: None, modifier, check, face, total },
                sink,
            );
        }
        self.run(sink);
    }

    /// Someone who has an `After` waiting.
    pub fn who_has_put_off(&self) -> Option<FighterId> {
        self.state.fighters.ids().find(|who| !self.fighter(*who).delayed.is_empty())
    }

    /// Runs the first of this fighter's `After`s at once.
    pub fn hasten(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let depth = self.state.stack.len();
        self.state.fighters[who].delayed.iter_mut().take(1).for_each(|first| first.turns = 0);
        if self.run_delayed(who, sink) {
            // The Preparation that would have followed.
            self.state.stack.remove(depth);
        }
        self.run(sink);
    }
}
