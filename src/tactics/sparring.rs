//! How strong a creature is under some effects, tried out against a dummy.
//!
//! What lasts cannot be played to its end, so it is given a standing worth: the difference that it
//! makes here. A bonus, a passive, an aura, a trigger and a granted weapon need no rule each.

use enum_map::enum_map;

use super::HEALING;
use super::footprint::passive_items;
use super::foresight::{Foreseen, Foresight};
use super::impact::{Change, Course, Fate};
use super::memory::Memory;
use super::odds::ByCourse;
use super::trial::Attempt;
use crate::engine::{Deed, Fight, FighterId, Source, StandIn, StandInEffect, Timing, UsableRef};
use crate::model::{Aim, CreatureId, EffectId, Forbid, SideId, Usable, UsableId};

const SUBJECT: FighterId = FighterId(0);
pub(super) const FRIEND: FighterId = FighterId(1);
pub(super) const FOE: FighterId = FighterId(2);

/// A dummy has this many hit points, unless the subject has more.
const DUMMY_HP: u32 = 60;
/// How many targets there are taken to be for something that reaches several.
const USUAL_CROWD: u32 = 3;
/// What an effect is taken to be worth, when it is not looked into.
const USUAL_FAVOUR: f32 = 1.5;
const USUAL_SUMMON: f32 = 6.0;
/// The share of turns in which an ability can be used, if the dummy does not meet its `only_if`.
const SOMETIMES: f32 = 0.4;

/// What a fighter does and suffers in one round, in hit points.
#[derive(Debug)]
pub(super) struct Strength {
    /// What it does to its enemies, and for its friends.
    pub offence: f32,
    /// The share of attacks on it that land.
    pub exposure: f32,
    /// What those attacks cost it, past its armour and less what they cost the attacker.
    pub toll: f32,
    /// How many of potions, items, counterattacks and healing it has to do without.
    pub losses: f32,
    /// What a friend beside it deals, less what that friend is dealt. An aura changes this.
    pub company: f32,
    pub upkeep: Upkeep,
    /// For each ability that it may choose: how much more that does than an attack.
    pub surpluses: Vec<(UsableId, f32)>,
}

/// What happens to a fighter by itself.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Upkeep {
    pub wounds: f32,
    pub healing: f32,
    /// What all the rest is worth to it.
    pub favours: f32,
}

/// A fighter as it is whatever its hit points, side and stocks.
pub(super) fn build_of(fight: &Fight, who: FighterId) -> StandIn {
    let mut build = bare_build(fight, fight.fighter(who).creature);
    let fighter = fight.fighter(who);
    build.effects.extend(fighter.effects.iter().map(|active| borne(active.effect, active.stacks)));
    build.items.extend(passive_items(fight, who).map(|item| (item, 1)));
    build.kept.clone_from(&fighter.kept);
    // The order counts only as far as the fighter's fingerprint tells it.
    let weapons_from = fight.sheet(who).weapons_from;
    build.effects.sort_by_key(|it| (Some(it.effect) == weapons_from, it.effect, it.stacks));
    build.items.sort();
    build
}

pub(super) fn bare_build(fight: &Fight, creature: CreatureId) -> StandIn {
    let max_hp = fight.encounter().creatures[creature].typical_hp();
    // A little hurt, so that healing shows.
    StandIn::new(creature, SideId(0), max_hp - max_hp / 4, max_hp)
}

pub(super) fn without(build: &StandIn, effect: EffectId) -> StandIn {
    let mut changed = build.clone();
    changed.effects.retain(|other| other.effect != effect);
    changed
}

/// A barrier is weighed apart.
pub(super) fn borne(effect: EffectId, stacks: u32) -> StandInEffect {
    StandInEffect { effect, stacks, absorb: 0, value: 0 }
}

/// The subject, with a dummy beside it and another against it.
pub(super) struct Ring<'a> {
    fight: Fight,
    memory: &'a Memory,
}

impl<'a> Ring<'a> {
    /// With no subject, a third dummy takes its place.
    pub fn new(like: &Fight, memory: &'a Memory, subject: Option<&StandIn>) -> Self {
        Self::staged(like, memory, subject, true)
    }

    pub fn with_fallen_friend(like: &Fight, memory: &'a Memory) -> Self {
        Self::staged(like, memory, None, false)
    }

    fn staged(
        like: &Fight,
        memory: &'a Memory,
        subject: Option<&StandIn>,
        friend_stands: bool,
    ) -> Self {
        let (empty, dummy) = like.with_dummy();
        let max_hp = subject.map_or(0, |subject| subject.max_hp).max(DUMMY_HP);
        let on_side = |side| StandIn::new(dummy, SideId(side), max_hp - max_hp / 4, max_hp);
        let subject = subject.cloned().unwrap_or_else(|| on_side(0));
        let friend = if friend_stands { on_side(0) } else { StandIn { hp: 0, ..on_side(0) } };
        let mut fight = empty.clone();
        fight.stage_stand_ins(empty, &[subject, friend, on_side(1)]);
        Self { fight, memory }
    }

    pub fn strength(&self) -> Strength {
        let fight = &self.fight;
        let attack = self.attack();
        let usable = |id: &UsableId| &fight.encounter().usables[*id];
        let may_choose = |id: &UsableId| {
            let with = Source::Cast(UsableRef::Known(*id));
            !usable(id).is_passive() && fight.check_not_banned(SUBJECT, FOE, with).is_ok()
        };
        let surpluses: Vec<_> = (fight.abilities(SUBJECT).filter(may_choose))
            .map(|id| (id, self.use_worth(id) - attack))
            .collect();
        let surplus = surpluses.iter().map(|(id, surplus)| surplus * availability(usable(id)));
        let action = attack + surplus.fold(0.0, f32::max);
        let actions = if fight.is_forbidden(SUBJECT, Forbid::Action) {
            0.0
        } else {
            1.0 + fight.extra_actions(SUBJECT) as f32
        };
        let upkeep = self.by_itself(Deed::Upkeep);
        let (exposure, toll) = self.defence();
        let lesser = [Forbid::Potion, Forbid::Counter, Forbid::Item, Forbid::Healing];
        Strength {
            offence: actions * action + upkeep.favours,
            exposure,
            toll,
            losses: lesser.iter().filter(|what| fight.is_forbidden(SUBJECT, **what)).count() as f32,
            company: (USUAL_CROWD - 1) as f32
                * (self.plain_attack(FRIEND, FOE) + self.plain_attack(FOE, FRIEND)),
            upkeep,
            surpluses,
        }
    }

    /// For a round's `each_turn` lists and triggers, or for an `on_end`.
    pub fn by_itself(&self, deed: Deed) -> Upkeep {
        let mut upkeep = Upkeep::default();
        for (who, fate) in self.foresee(deed, SUBJECT).fates() {
            for possible in &fate.changes {
                let gain = possible.chance * self.gain(who, possible.change);
                match possible.change {
                    Change::Wounded(_) | Change::Felled if who == SUBJECT => upkeep.wounds -= gain,
                    Change::Healed(points) if who == SUBJECT => {
                        upkeep.healing += possible.chance * points as f32;
                    }
                    _ => upkeep.favours += if who == FOE { -gain } else { gain },
                }
            }
        }
        upkeep
    }

    pub fn foresee(&self, deed: Deed, target: FighterId) -> Foreseen {
        self.foresight().foresee(&Attempt::new(SUBJECT, deed, &[target]))
    }

    fn foresight(&self) -> Foresight<'_> {
        Foresight::new(&self.fight, self.memory, SUBJECT)
    }

    /// What an action with its best weapon, or pair of weapons, is worth.
    fn attack(&self) -> f32 {
        let fight = &self.fight;
        let mut alone = 0.0_f32;
        let mut pair = [0.0_f32; 2];
        for weapon in
            fight.weapons(SUBJECT).filter(|weapon| fight.may_wield(SUBJECT, *weapon, Some(FOE)))
        {
            let worth = self.expected(Attempt::new(SUBJECT, Deed::Attack(weapon), &[FOE]));
            alone = alone.max(worth);
            if !fight.weapon(SUBJECT, weapon).two_handed {
                pair = [pair[0].max(worth), pair[1].max(pair[0].min(worth))];
            }
        }
        alone.max(pair[0] + pair[1])
    }

    /// For each action that it takes, whatever it costs.
    fn use_worth(&self, id: UsableId) -> f32 {
        let usable = &self.fight.encounter().usables[id];
        let (targets, crowd): (&[_], _) = match usable.aim {
            None => return 0.0,
            Some(Aim::User) => (&[SUBJECT], 1),
            Some(Aim::Ally) => (&[FRIEND], usable.up_to),
            Some(Aim::Enemy) => (&[FOE], usable.up_to),
            Some(Aim::AllAllies) => (&[FRIEND], USUAL_CROWD),
            Some(Aim::AllEnemies) => (&[FOE], USUAL_CROWD),
            Some(Aim::Group(_)) => (&[], if usable.is_on_many() { USUAL_CROWD - 1 } else { 1 }),
        };
        let deed = Deed::Use(UsableRef::Known(id), Timing::Action);
        let worth = self.expected(Attempt::new(SUBJECT, deed, targets)).max(0.0);
        let fits =
            self.fight.meets_requirement(SUBJECT, UsableRef::Known(id), targets.first().copied());
        let share = if fits { 1.0 } else { SOMETIMES };
        worth * crowd.min(USUAL_CROWD) as f32 * share / (1.0 + usable.windup as f32)
    }

    fn plain_attack(&self, attacker: FighterId, target: FighterId) -> f32 {
        let deed = Deed::Attack(self.fight.first_weapon(attacker));
        self.expected(Attempt::new(attacker, deed, &[target]))
    }

    /// Its exposure and its toll.
    fn defence(&self) -> (f32, f32) {
        let weapon = self.fight.first_weapon(FOE);
        let deed = Deed::Attack(weapon);
        let (foresight, attempt) = (self.foresight(), Attempt::new(FOE, deed, &[SUBJECT]));
        let (seen, check) = (foresight.foresee(&attempt), foresight.odds(&attempt));
        let lands = match seen.fates().find(|(_, fate)| fate.may_defend()) {
            Some((who, fate)) => foresight.chances(&attempt, check, who, fate)[Course::Landed],
            None => check.success,
        };
        let on_dummy = foresight.odds(&Attempt { targets: &[FRIEND], ..attempt }).success;
        // The blows that cannot be aimed at it fall on its friends.
        let is_open = self.fight.check_foe(FOE, SUBJECT, Source::Weapon(weapon)).is_ok();
        let exposure = lands / on_dummy.max(0.05) * if is_open { 1.0 } else { 0.5 };

        // About how often a round each comes to pass.
        let often = enum_map! {
            Course::Failed | Course::Landed => 0.4,
            Course::Blocked | Course::Dodged => 0.2,
        };
        let worths = seen.fates().map(|(who, fate)| self.worth(who, fate, 1.0));
        let toll =
            worths.flat_map(|worth| worth.into_iter().map(|(course, it)| it * often[course]));
        (exposure, -toll.sum::<f32>())
    }

    /// To the subject's side.
    fn expected(&self, attempt: Attempt<'_>) -> f32 {
        self.foresight().expect(&attempt, |_, who, fate, power| self.worth(who, fate, power)).worth
    }

    fn worth(&self, who: FighterId, fate: &Fate, power: f32) -> ByCourse {
        let mut worth = ByCourse::default();
        for possible in &fate.changes {
            let is_scaled = matches!(possible.change, Change::Wounded(_) | Change::Healed(_));
            let gain = self.gain(who, possible.change) * if is_scaled { power } else { 1.0 };
            worth[possible.course] += possible.chance * if who == FOE { -gain } else { gain };
        }
        worth
    }

    fn gain(&self, who: FighterId, change: Change) -> f32 {
        match change {
            Change::Wounded(points) => -(points as f32),
            Change::Felled => -(self.fight.fighter(who).max_hp as f32),
            Change::Healed(points) => points as f32 * HEALING / 2.0,
            Change::Barrier(points) => points as f32 * HEALING / 2.0,
            Change::Placed { effect, .. } if self.fight.encounter().effects[effect].harmful => {
                -USUAL_FAVOUR
            }
            Change::Placed { .. } => USUAL_FAVOUR,
            Change::Summons(..) => USUAL_SUMMON,
            _ => 0.0,
        }
    }
}

/// The share of turns in which it can be used.
fn availability(ability: &Usable) -> f32 {
    let by_cooldown = 1.0 / (1.0 + ability.cooldown.unwrap_or(0) as f32);
    let by_uses = ability.uses.map_or(1.0, |uses| uses as f32 / 6.0);
    let by_price = if ability.costs.is_empty() && ability.hp_cost == 0 { 1.0 } else { 0.5 };
    by_cooldown.min(by_uses).min(by_price)
}
