//! How much of a fight can make a difference to a blow.
//!
//! Nothing here says what a piece of the language does. It lists the pieces that are known to stay
//! between the fighters of a blow, and takes any other to involve the whole fight. That is always
//! right, and only slower.

use crate::engine::{Fight, FighterId};
use crate::model::{
    Aim, Bonus, Condition, Effect, EffectId, Effects, Encounter, Expr, Forbid, Formula, InUse,
    Link, Moment, Outcome, Part, Quantity, Reference, References, Traits, Usable, UsableId,
    Variable, Weapon, Who,
};

/// What matters besides the creatures, their sides, and those of their effects that
/// [alter blows](alters_blows).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Footprint {
    pub effects: IdFilter,
    /// The items whose number matters, and the triggers and answers whose uses do.
    pub usables: IdFilter,
    /// A d20 is rolled inside the blow, so all that bears on checks and weapons counts too.
    pub checks: bool,
    pub hit_points: bool,
    pub whole_fight: bool,
    /// Something may come of it even if it fails its check, or is blocked or dodged.
    pub misses: bool,
    /// Of a fighter: it can take part in a blow between others.
    pub reaches_others: bool,
    /// It has a condition or a formula, and so may do more to one target than to another.
    pub varies: bool,
}

/// A set of ids that may take in a few more than were put in. Seeing too much does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct IdFilter(u64);

impl IdFilter {
    fn bit(id: impl Into<usize>) -> u64 {
        1 << (id.into() % u64::BITS as usize)
    }

    fn insert(&mut self, id: impl Into<usize>) {
        self.0 |= Self::bit(id);
    }

    pub fn contains(self, id: impl Into<usize>) -> bool {
        self.0 & Self::bit(id) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Footprint {
    pub fn add(&mut self, other: &Self) {
        self.effects.0 |= other.effects.0;
        self.usables.0 |= other.usables.0;
        self.checks |= other.checks;
        self.hit_points |= other.hit_points;
        self.whole_fight |= other.whole_fight;
        self.misses |= other.misses;
    }

    pub fn whole() -> Self {
        Self { whole_fight: true, ..Self::default() }
    }

    /// Whether a moment may come in a blow that does not land.
    pub fn hears_misses(moment: Moment) -> bool {
        use Moment::*;
        let follows_a_hit = matches!(moment, Hits | Struck | Dealing | Taking | Hurt)
            || matches!(moment, Falling | Falls | Kills | AllyFalls)
            || matches!(moment, Mending | Healing | Healed | Gaining | Gained | Affected);
        comes_in_a_blow(moment) && !follows_a_hit
    }

    pub fn of_weapon(encounter: &Encounter, weapon: &Weapon) -> Self {
        Tracer::trace(encounter, |tracer| tracer.weapon(weapon))
    }

    pub fn of_use(encounter: &Encounter, id: UsableId) -> Self {
        let usable = &encounter.usables[id];
        Tracer::trace(encounter, |tracer| {
            tracer.list(&usable.does);
            tracer.in_use(&usable.in_use);
            tracer.escapes_if(matches!(usable.aim, Some(Aim::Group(_))));
            // What comes once for all the targets cannot be summed over them.
            let InUse { first, then, on_fail, .. } = &usable.in_use;
            tracer.escapes_if(
                usable.is_on_many() && [first, then, on_fail].iter().any(|it| !it.is_empty()),
            );
            if usable.out_of_turn {
                tracer.requirements(id);
                tracer.escapes_if(usable.is_on_many());
            }
        })
    }

    /// Of all that a fighter brings to any blow that it takes part in, with or without `checks`.
    pub fn of_fighter(fight: &Fight, who: FighterId, checks: bool) -> Self {
        let (fighter, creature) = (fight.fighter(who), fight.creature(who));
        Tracer::trace(fight.encounter(), |tracer| {
            tracer.footprint.checks = checks;
            tracer.traits(&creature.traits);
            tracer.parts(&creature.parts);
            creature.abilities.iter().for_each(|ability| tracer.held(*ability));
            fighter.effects.iter().for_each(|active| tracer.effect(active.effect));
            for item in passive_items(fight, who) {
                tracer.footprint.usables.insert(item);
                tracer.held(item);
            }
            fight.weapons(who).for_each(|id| tracer.parts(&fight.weapon(who, id).passive));
            if checks {
                fight.weapons(who).for_each(|id| tracer.weapon(fight.weapon(who, id)));
            }
        })
    }
}

/// Whether any definition may [reach others](Footprint::reaches_others).
pub(super) fn has_meddling(encounter: &Encounter) -> bool {
    let of_creatures = encounter.creatures.iter().flat_map(|creature| &creature.parts);
    let of_effects = encounter.effects.iter().flat_map(|effect| &effect.parts);
    let of_usables = encounter.usables.iter().flat_map(|usable| &usable.passive);
    let weapons = encounter.creatures.iter().flat_map(|it| it.weapons.iter());
    let weapons = weapons.chain(encounter.effects.iter().flat_map(|it| it.weapons.iter()));
    let of_weapons = weapons.flat_map(|weapon| &weapon.passive);
    of_creatures
        .chain(of_effects)
        .chain(of_usables)
        .chain(of_weapons)
        .any(|part| part.aura.is_some())
        || encounter.usables.iter().any(hears_others)
}

fn hears_others(trigger: &Usable) -> bool {
    trigger.whose.is_some() || trigger.on.contains(&Moment::AllyFalls)
}

/// Those that work by being held.
pub(super) fn passive_items(fight: &Fight, who: FighterId) -> impl Iterator<Item = UsableId> {
    let held = fight.fighter(who).items.iter().filter(|(_, count)| *count > 0);
    held.map(|(item, _)| *item).filter(|item| fight.encounter().usables[*item].works_from_the_bag())
}

/// Collects a footprint from definitions.
struct Tracer<'a> {
    encounter: &'a Encounter,
    footprint: Footprint,
    /// Effects may place each other without end.
    followed: Vec<EffectId>,
}

impl<'a> Tracer<'a> {
    fn trace(encounter: &'a Encounter, visit: impl Fn(&mut Self)) -> Footprint {
        let mut tracer = Self { encounter, footprint: Footprint::default(), followed: Vec::new() };
        visit(&mut tracer);
        // What was passed over before a d20 came up counts after all.
        if tracer.footprint.checks {
            tracer.followed.clear();
            visit(&mut tracer);
        }
        tracer.footprint
    }

    fn weapon(&mut self, weapon: &Weapon) {
        self.list(&weapon.does);
        self.in_use(&weapon.in_use);
    }

    /// For an effect that is borne, or is placed in the middle of a blow.
    fn effect(&mut self, id: EffectId) {
        if self.followed.contains(&id) {
            return;
        }
        self.followed.push(id);
        let effect = &self.encounter.effects[id];
        self.traits(&effect.traits);
        self.parts(&effect.parts);
        self.list(&effect.on_break);
        effect.weapons.iter().for_each(|weapon| self.parts(&weapon.passive));
        effect.absorb.iter().for_each(|absorb| self.formula(absorb));
        effect.abilities.iter().chain(&effect.until).for_each(|id| self.held(*id));
    }

    /// For an ability, an item or a trigger that a fighter has, and is not using.
    fn held(&mut self, id: UsableId) {
        let usable = &self.encounter.usables[id];
        self.parts(&usable.passive);
        if !usable.on.iter().copied().any(comes_in_a_blow) {
            return;
        }
        let hears_others = hears_others(usable);
        self.footprint.reaches_others |= hears_others;
        let is_aimed_at_a_party =
            matches!(usable.aim, None | Some(Aim::User | Aim::Ally | Aim::Enemy));
        self.escapes_if(hears_others || !is_aimed_at_a_party);
        self.footprint.misses |= usable.on.iter().copied().any(Footprint::hears_misses);
        self.footprint.checks |= usable.check;
        usable.needs.iter().for_each(|needs| self.formula(needs));
        // What an effect's trigger drains goes to its placer.
        let drains = Outcome::all_in(&usable.does).any(|it| matches!(it, Outcome::Drain(..)));
        self.escapes_if(drains && usable.effect().is_some());
        self.requirements(id);
        self.list(&usable.does);
        self.in_use(&usable.in_use);
    }

    fn parts(&mut self, parts: &[Part]) {
        for part in parts {
            let is_idle = part.triggers.is_empty() && is_for_checks_alone(&part.traits);
            if is_idle && !self.footprint.checks {
                continue;
            }
            self.footprint.reaches_others |= part.aura.is_some();
            self.escapes_if(part.aura.is_some());
            part.condition.iter().for_each(|condition| self.condition(condition));
            self.mentions(&mut part.condition.clone());
            self.traits(&part.traits);
            part.triggers.iter().for_each(|id| self.held(*id));
        }
    }

    fn traits(&mut self, traits: &Traits) {
        for (bonus, formula) in &traits.formulas {
            if self.footprint.checks || !is_for_a_check(*bonus) {
                self.formula(formula);
            }
        }
        traits.against.iter().chain(&traits.on_target).for_each(|lent| self.traits(lent));
    }

    fn requirements(&mut self, id: UsableId) {
        let usable = &self.encounter.usables[id];
        self.footprint.usables.insert(id);
        usable.only_if.iter().for_each(|condition| self.condition(condition));
        self.mentions(&mut usable.only_if.clone());
        usable.costs.iter().for_each(|(item, _)| self.footprint.usables.insert(*item));
    }

    fn in_use(&mut self, in_use: &InUse) {
        self.parts(&in_use.parts);
        for list in [&in_use.first, &in_use.on_stopped, &in_use.on_fail, &in_use.then] {
            self.footprint.misses |= !list.is_empty();
            self.list(list);
        }
    }

    fn list(&mut self, list: &[Outcome]) {
        self.mentions(list.to_vec().as_mut_slice());
        for outcome in Outcome::all_in(list) {
            outcome.formula().iter().for_each(|formula| self.formula(formula));
            match outcome {
                Outcome::If { condition, .. } => self.condition(condition),
                Outcome::Apply(effect, _) => self.effect(*effect),
                Outcome::Strike => self.footprint.checks = true,
                Outcome::Damage(..)
                | Outcome::Drain(..)
                | Outcome::Heal(_)
                | Outcome::Raise(_)
                | Outcome::Cure(Effects::Named(_), _)
                | Outcome::Summon(..)
                | Outcome::Restore(..)
                | Outcome::Give(..)
                | Outcome::Take(..)
                | Outcome::Say(_)
                | Outcome::Ward
                | Outcome::Redirect
                | Outcome::Intercept
                | Outcome::OnSelf(_)
                | Outcome::Times(..)
                | Outcome::Roll(..)
                | Outcome::Change(_)
                | Outcome::Cancel => {}
                _ => self.escapes_if(true),
            }
        }
    }

    fn condition(&mut self, condition: &Condition) {
        self.footprint.varies = true;
        for leaf in condition.leaves() {
            match leaf {
                Condition::Has(who, Effects::Named(_)) | Condition::Is(who, _) => self.who(*who),
                Condition::Below(who, _) | Condition::Under(who, _) => {
                    self.who(*who);
                    self.footprint.hit_points = true;
                }
                Condition::Compare(left, _, right) => {
                    [left, right].iter().for_each(|it| self.expr(it))
                }
                Condition::Chance(percent) => self.formula(percent),
                Condition::Passes(who, _, needs) | Condition::Fails(who, _, needs) => {
                    self.who(*who);
                    needs.iter().for_each(|needs| self.formula(needs));
                    self.footprint.checks = true;
                }
                Condition::Beats(..) => self.footprint.checks = true,
                Condition::By(_)
                | Condition::With(_)
                | Condition::Deals(_)
                | Condition::Gets(_)
                | Condition::Ask(_) => {}
                _ => self.escapes_if(true),
            }
        }
    }

    fn formula(&mut self, formula: &Formula) {
        if let Formula::Expr(expr) = formula {
            self.footprint.varies = true;
            self.mentions(&mut formula.clone());
            self.expr(expr);
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Number(_) | Expr::Percent(_) => {}
            Expr::Pool { count: inner, .. } | Expr::Negate(inner) => self.expr(inner),
            Expr::Binary(left, _, right) => [left, right].iter().for_each(|it| self.expr(it)),
            Expr::Variable(Variable::Amount | Variable::Last | Variable::Stacks) => {}
            Expr::Variable(Variable::Of(who, quantity)) => {
                self.who(*who);
                match quantity {
                    Quantity::Stat(_) | Quantity::Items(_) | Quantity::Stacks(_) => {}
                    Quantity::Hp | Quantity::MaxHp => self.footprint.hit_points = true,
                    _ => self.escapes_if(true),
                }
            }
            _ => self.escapes_if(true),
        }
    }

    fn who(&mut self, who: Who) {
        self.escapes_if(!matches!(who, Who::User | Who::Target | Who::Other | Who::Subject));
    }

    /// The walk can also renumber, so it is given a copy.
    fn mentions(&mut self, copy: &mut (impl References + ?Sized)) {
        copy.walk(&mut |reference, link| match (reference, link) {
            (Reference::Effect(id), Link::Mentions) => self.footprint.effects.insert(*id),
            (Reference::Usable(id), _) => {
                self.footprint.usables.insert(*id);
                self.footprint.varies = true;
            }
            _ => {}
        });
    }

    fn escapes_if(&mut self, escapes: bool) {
        self.footprint.whole_fight |= escapes;
    }
}

/// The others come between blows, or at a roll, which a trial takes at its odds.
fn comes_in_a_blow(moment: Moment) -> bool {
    use Moment::{Acts, FightEnd, Rolling, RoundEnd, RoundStart, Start, Turn, TurnEnd};
    !matches!(moment, Start | RoundStart | Turn | Rolling | Acts | TurnEnd | RoundEnd | FightEnd)
}

/// Whether bearing it can change what a blow does, and not only how often one lands.
pub(super) fn alters_blows(effect: &Effect) -> bool {
    let bare = Effect::default();
    let rest = Effect {
        text: bare.text,
        harmful: bare.harmful,
        each_turn: bare.each_turn,
        on_end: bare.on_end,
        traits: bare.traits,
        stacks: bare.stacks,
        tied: bare.tied,
        taunts: bare.taunts,
        counts: bare.counts,
        ..effect.clone()
    };
    !rest.is_label() || !is_for_checks_alone(&effect.traits)
}

/// Whether the traits bear on nothing but what may be tried, and its odds.
fn is_for_checks_alone(traits: &Traits) -> bool {
    let mut rest = traits.clone();
    rest.bonuses.iter_mut().filter(|(bonus, _)| is_for_a_check(*bonus)).for_each(|(_, it)| *it = 0);
    rest.formulas.retain(|(bonus, _)| !is_for_a_check(*bonus));
    rest.forbids.retain(|what| *what == Forbid::Healing);
    rest.advantage.clear();
    rest.disadvantage.clear();
    rest.against.take_if(|lent| is_for_checks_alone(lent));
    Traits { untargetable: false, out_of_reach: false, extra_actions: 0, extra_potions: 0, ..rest }
        == Traits::default()
}

fn is_for_a_check(bonus: Bonus) -> bool {
    bonus == Bonus::Initiative || Bonus::CHECKS.contains(&bonus)
}
