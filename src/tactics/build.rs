//! How strong a creature would be under some effects, against an enemy of whom nothing is known.
//!
//! What an effect's traits are worth is the difference that it makes here, so a bonus, a stat, an
//! extra action and a granted weapon need no rule each.

use smallvec::SmallVec;

use super::chances::chance;
use super::{GUESSED_AMOUNT, HEALING, HORIZON};
use crate::engine::{Fight, FighterId, Keep, Modifier, Odds};
use crate::model::{
    Aim, Bonus, Condition, Creature, CreatureId, Effect, EffectId, Forbid, Formula, Kind, Moment,
    Outcome, Quantity, Traits, Usable, UsableId, Variable, Weapon, Who,
};

/// The share of hits that is taken to get past an enemy's defence.
const USUALLY_LANDS: f32 = 0.6;
/// How many targets there are taken to be for something that reaches several.
const USUAL_CROWD: u32 = 3;
/// What an effect or a summon is taken to be worth, when it is not looked into.
const USUAL_FAVOUR: f32 = 3.0;
/// What a point of armour saves in a turn.
const ARMOR_POINT: f32 = 0.4;

#[derive(Clone)]
pub(super) struct Build<'a> {
    fight: &'a Fight,
    creature: &'a Creature,
    /// Each with its stacks. The last that has weapons gives them.
    effects: SmallVec<[(EffectId, u32); 8]>,
}

impl<'a> Build<'a> {
    /// The order in which the effects came counts only as far as the sheet's fingerprint tells it.
    pub fn of(fight: &'a Fight, who: FighterId) -> Self {
        let active = fight.fighter(who).effects.iter();
        let mut effects: SmallVec<[_; 8]> = active.map(|it| (it.effect, it.stacks)).collect();
        effects.sort_by_key(|(id, _)| (Some(*id) == fight.sheet(who).weapons_from, *id));
        Self { fight, creature: fight.creature(who), effects }
    }

    pub fn newcomer(fight: &'a Fight, creature: CreatureId) -> Self {
        let creature = &fight.encounter().creatures[creature];
        let effects = creature.effects.iter().map(|starting| (starting.effect, 1)).collect();
        Self { fight, creature, effects }
    }

    pub fn bare(&self) -> Self {
        Self { effects: SmallVec::new(), ..*self }
    }

    pub fn with_stacks(&self, effect: EffectId, stacks: u32) -> Self {
        let mut changed = self.clone();
        changed.effects.retain(|(other, _)| *other != effect);
        changed.effects.extend((stacks > 0).then_some((effect, stacks)));
        changed
    }

    pub fn stacks(&self, effect: EffectId) -> u32 {
        self.effects.iter().find(|(other, _)| *other == effect).map_or(0, |(_, stacks)| *stacks)
    }

    /// What it does to its enemies in a turn.
    pub fn offence(&self) -> f32 {
        let attack = self.attack();
        let mut surplus = 0.0_f32;
        let mut triggered = 0.0;
        for ability in self.abilities().map(|id| &self.fight.encounter().usables[id]) {
            let worth = self.use_worth(ability);
            match ability.on.first().copied() {
                Some(moment) => triggered += worth * availability(ability) * frequency(moment),
                None if self.may_use(ability.kind) => {
                    surplus = surplus.max((worth - attack) * availability(ability));
                }
                None => {}
            }
        }
        let actions = 1.0 + self.sum(|traits, _| traits.extra_actions as f32);
        triggered + if self.forbids(Forbid::Action) { 0.0 } else { actions * (attack + surplus) }
    }

    /// What it is spared in a turn, if its enemies deal it `incoming`.
    pub fn defence(&self, incoming: f32) -> f32 {
        let passes =
            |bonus, is_tried: bool| if is_tried { 1.0 - self.odds(bonus, 0).stops } else { 1.0 };
        let mut exposure = passes(Bonus::Dodge, !self.forbids(Forbid::Dodge))
            * passes(Bonus::Block, self.creature.shield && !self.forbids(Forbid::Block));
        // The blows that cannot be aimed at it fall on its friends.
        if self.traits().any(|(traits, _)| traits.untargetable) {
            exposure /= 2.0;
        }
        let lesser = [Forbid::Potion, Forbid::Counter, Forbid::Item, Forbid::Healing];
        let losses = lesser.into_iter().filter(|what| self.forbids(*what)).count() as f32;
        incoming * (1.0 - exposure - losses * 0.05) + self.bonus(Bonus::Armor) * ARMOR_POINT
    }

    /// What an action with its best weapon, or pair of weapons, is worth.
    pub fn attack(&self) -> f32 {
        let mut alone = 0.0_f32;
        let mut pair = [0.0_f32; 2];
        for weapon in self.weapons() {
            let worth = self.strike(weapon);
            alone = alone.max(worth);
            if !weapon.two_handed {
                pair = [pair[0].max(worth), pair[1].max(pair[0].min(worth))];
            }
        }
        alone.max(pair[0] + pair[1])
    }

    /// What one use is worth, whatever it costs.
    pub fn use_worth(&self, usable: &Usable) -> f32 {
        let odds = if usable.check { self.odds(Bonus::Ability, 0) } else { Odds::CERTAIN };
        let targets = match usable.aim {
            Some(Aim::AllAllies | Aim::AllEnemies) => USUAL_CROWD,
            _ => usable.up_to.min(USUAL_CROWD),
        };
        let is_hostile = usable.is_hostile();
        let is_hit = is_hostile && !usable.unavoidable && !usable.is_trigger();
        let lands = if is_hit { USUALLY_LANDS } else { 1.0 };
        let is_allowed = usable.only_if.as_ref().map_or(1.0, |condition| self.chance(condition));
        let worth = self.list_worth(&usable.does, is_hostile) * targets as f32;
        (worth * mean_power(odds) * lands * is_allowed).max(0.0)
    }

    /// What its triggers add to each hit of a weapon.
    pub fn hit_surplus(&self) -> f32 {
        let abilities = self.abilities().map(|id| &self.fight.encounter().usables[id]);
        let on_hits = abilities.filter(|ability| ability.on.contains(&Moment::Hits));
        on_hits.map(|ability| self.use_worth(ability) * availability(ability)).sum()
    }

    fn strike(&self, weapon: &Weapon) -> f32 {
        let worth = self.list_worth(&weapon.does, true) + self.bonus(Bonus::Damage);
        worth.max(0.0) * mean_power(self.odds(Bonus::Attack, weapon.attack)) * USUALLY_LANDS
    }

    fn list_worth(&self, list: &[Outcome], is_on_enemy: bool) -> f32 {
        let worth_to_me = |gain: f32| if is_on_enemy { -gain } else { gain };
        let worth = |outcome: &Outcome| match outcome {
            Outcome::Damage(formula, _) | Outcome::Drain(formula, _) => {
                worth_to_me(-self.mean(formula))
            }
            Outcome::Heal(formula) => worth_to_me(self.mean(formula) * HEALING / 2.0),
            Outcome::Apply(effect, _) => worth_to_me(
                if self.effect(*effect).harmful { -1.0 } else { 1.0 } * USUAL_FAVOUR / 2.0,
            ),
            Outcome::Summon(..) => worth_to_me(USUAL_FAVOUR * 2.0),
            Outcome::Strike => {
                -worth_to_me(self.weapons().first().map_or(0.0, |it| self.strike(it)))
            }
            Outcome::If { condition, then, otherwise } => {
                let chance = self.chance(condition);
                chance * self.list_worth(then, is_on_enemy)
                    + (1.0 - chance) * self.list_worth(otherwise, is_on_enemy)
            }
            Outcome::OnSelf(list) => self.list_worth(list, false),
            _ => 0.0,
        };
        list.iter().map(worth).sum()
    }

    /// Others are taken to be like itself, and hit points to be full.
    fn mean(&self, formula: &Formula) -> f32 {
        let read = |variable| match variable {
            Variable::Of(_, Quantity::Hp | Quantity::MaxHp) => self.creature.typical_hp().into(),
            Variable::Of(_, Quantity::Stat(stat)) => {
                self.sum(|traits, stacks| traits.stat(stat) as f32 * stacks) as i64
            }
            Variable::Of(Who::User, Quantity::Stacks(effect)) => self.stacks(effect).into(),
            Variable::Of(_, Quantity::Stacks(_)) | Variable::Stacks => 1,
            Variable::Of(_, Quantity::Items(_)) | Variable::Round => HORIZON.into(),
            _ => GUESSED_AMOUNT.into(),
        };
        let mean = match formula {
            Formula::Dice(dice) => dice.mean(),
            Formula::Expr(_) => formula.typical(&read).map(|typical| typical as f32),
        };
        mean.unwrap_or(GUESSED_AMOUNT as f32).max(0.0)
    }

    fn chance(&self, condition: &Condition) -> f32 {
        chance(condition, &|leaf| match *leaf {
            Condition::Has(Who::User, crate::model::Effects::Named(effect)) => {
                f32::from(self.stacks(effect) > 0)
            }
            Condition::Is(Who::User, tag) => {
                f32::from(self.traits().any(|(traits, _)| traits.tags.contains(&tag)))
            }
            _ => 0.5,
        })
    }

    fn effect(&self, effect: EffectId) -> &'a Effect {
        &self.fight.encounter().effects[effect]
    }

    fn traits(&self) -> impl Iterator<Item = (&'a Traits, f32)> {
        let of_effects = self.effects.iter();
        let of_effects = of_effects.map(|&(id, stacks)| (&self.effect(id).traits, stacks as f32));
        [(&self.creature.traits, 1.0)].into_iter().chain(of_effects)
    }

    fn sum(&self, part: impl Fn(&Traits, f32) -> f32) -> f32 {
        self.traits().map(|(traits, stacks)| part(traits, stacks)).sum()
    }

    fn bonus(&self, bonus: Bonus) -> f32 {
        self.sum(|traits, stacks| traits.bonus(bonus) as f32 * stacks)
    }

    fn odds(&self, bonus: Bonus, more: i32) -> Odds {
        let keep = Keep::of(
            self.traits().any(|(traits, _)| traits.advantage.contains(&bonus)),
            self.traits().any(|(traits, _)| traits.disadvantage.contains(&bonus)),
        );
        self.fight.odds(Modifier {
            keep,
            ..Modifier::plain(bonus, (self.bonus(bonus) as i32).saturating_add(more))
        })
    }

    fn forbids(&self, what: Forbid) -> bool {
        self.traits().any(|(traits, _)| traits.forbids.contains(&what))
    }

    fn may_use(&self, kind: Kind) -> bool {
        !kind.forbidden_as().iter().any(|what| self.forbids(*what))
    }

    fn weapons(&self) -> &'a [Weapon] {
        if self.forbids(Forbid::Attack) {
            return &[];
        }
        let mut granted = self.effects.iter().rev().map(|(id, _)| &self.effect(*id).weapons);
        granted.find(|weapons| !weapons.is_empty()).unwrap_or(&self.creature.weapons)
    }

    fn abilities(&self) -> impl Iterator<Item = UsableId> {
        let granted = self.effects.iter().flat_map(|(id, _)| &self.effect(*id).abilities);
        self.creature.abilities.iter().chain(granted).copied()
    }
}

/// Failures included, as a share of an ordinary success.
fn mean_power(odds: Odds) -> f32 {
    odds.success * odds.power as f32 / 100.0
}

/// The share of turns in which it can be used.
fn availability(ability: &Usable) -> f32 {
    let by_cooldown = 1.0 / (1.0 + ability.cooldown.unwrap_or(0) as f32);
    let by_uses = ability.uses.map_or(1.0, |uses| uses as f32 / 6.0);
    let by_price = if ability.costs.is_empty() && ability.hp_cost == 0 { 1.0 } else { 0.5 };
    by_cooldown.min(by_uses).min(by_price)
}

/// About how many times a round this moment comes.
fn frequency(moment: Moment) -> f32 {
    match moment {
        Moment::Start => 0.0,
        Moment::Turn | Moment::Acts | Moment::TurnEnd => 1.0,
        Moment::Hits | Moment::Hurt => 0.4,
        Moment::Blocks | Moment::Dodges => 0.2,
        _ => 0.1,
    }
}
