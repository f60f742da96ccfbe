//! What the names in a formula stand for at this moment.

use std::cell::Cell;

use super::traits::During;
use crate::dice::Dice;
use crate::engine::{
    ActiveEffect, Amount, Answer, Blow, Borne, Facts, Fight, FighterId, Firing, Holding, Landing,
    Matter, Occasion, Recipient, Source, Status, UsableRef,
};
use crate::model::{Agent, Bonus, Formula, Moment, Quantity, Sort, UsableId, Variable, Who};

static NO_OCCASION: Occasion = Occasion {
    on: None,
    other: None,
    by: None,
    amount: 0,
    kinds: Vec::new(),
    subject: None,
    blow: None,
    effect: None,
    roll: None,
};

/// All that a formula, a condition or a group can speak of.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub user: FighterId,
    pub target: Option<FighterId>,
    pub other: Option<FighterId>,
    /// The blow's own target, where `target` may be someone else.
    pub aimed: Option<FighterId>,
    /// What `By` speaks of.
    pub by: Option<Agent>,
    /// Whose weapon, ability or item that is, and the ability inside whose `Strike` it is.
    pub with: Option<(FighterId, Source, Option<UsableId>)>,
    pub borne: Borne,
    pub facts: Facts,
    pub last: u32,
    pub excess: u32,
    pub occasion: &'a Occasion,
    pub during: During<'a>,
}

impl<'a> Scope<'a> {
    /// A user alone, with nothing going on.
    pub fn of(user: FighterId) -> Self {
        Self::on(user, &NO_OCCASION)
    }

    /// For a trigger or an answer.
    pub(super) fn on(user: FighterId, occasion: &'a Occasion) -> Self {
        let blow = occasion.blow.as_ref();
        Self {
            user,
            target: None,
            other: occasion.other,
            by: occasion.by,
            with: blow.map(|blow| (blow.from, blow.source, blow.within)),
            borne: Borne::default(),
            facts: blow.map(|blow| blow.facts).unwrap_or_default(),
            last: 0,
            excess: 0,
            aimed: None,
            occasion,
            during: During::Now,
        }
    }
}

impl Fight {
    pub fn fighter_meant(&self, who: Who, scope: &Scope<'_>) -> Option<FighterId> {
        match who {
            Who::User => Some(scope.user),
            Who::Target => scope.target,
            Who::Aimed => scope.aimed.or(scope.target),
            Who::Other => scope.other,
            Who::Placer => scope.borne.placer,
            Who::Subject => scope.occasion.subject.or(Some(scope.user)),
            Who::Owner => self.fighter(scope.user).owner(),
        }
    }

    /// The scope of a blow's first outcome, whether or not the blow is under way.
    pub fn scope_of(&self, blow: Blow) -> Scope<'_> {
        let cast = self.cast_of(blow).filter(|cast| cast.user == blow.from);
        let cast = cast.filter(|cast| blow.source == Source::Cast(cast.usable_ref));
        let effect = blow.source.effect().or(blow.source.weapon().and_then(|it| it.granted_by));
        let active = effect.and_then(|effect| self.fighter(blow.from).active_effect(effect));
        Scope {
            target: Some(blow.target),
            borne: cast.map(|it| it.borne).or(active.map(|it| it.borne())).unwrap_or_default(),
            facts: blow.facts,
            ..Scope::on(blow.from, cast.map_or(&NO_OCCASION, |cast| &cast.occasion))
        }
    }

    /// The scope of a blow's next outcome.
    pub(super) fn scope_in<'a>(&'a self, landing: &'a Landing, recipient: Recipient) -> Scope<'a> {
        let mut scope = self.scope_of(landing.blow);
        scope.target = Some(recipient.target);
        scope.aimed = Some(landing.blow.target);
        scope.other = scope.other.or(landing.breaker);
        scope.last = landing.last;
        scope.excess = landing.excess;
        scope.during = During::Blow(&landing.blow);
        if landing.blow.source.effect().is_some() {
            scope.borne = landing.borne;
        }
        scope.borne.value = landing.value.unwrap_or(scope.borne.value);
        if let Some((nth, targets)) = recipient.among {
            scope.facts = Facts { nth: nth as u16, targets: targets as u16, ..scope.facts };
        }
        scope
    }

    /// The scope of a trigger's `only_if`, and of the group that it is aimed at.
    pub(super) fn scope_of_firing<'a>(&self, firing: &'a Firing) -> Scope<'a> {
        let scope = Scope::on(firing.owner, &firing.occasion);
        let source = Source::Cast(UsableRef::Known(firing.ability));
        let used = self.fighter(firing.owner).past.used(source);
        Scope { borne: firing.borne, facts: Facts { used, ..scope.facts }, ..scope }
    }

    /// The scope of a holding's `while`, aura and formulas, as they bear on `who`. That fighter's
    /// second party in the blow is both the other and the target.
    pub(super) fn scope_of_holding(
        &self,
        owner: FighterId,
        holding: &Holding<'_>,
        who: FighterId,
        blow: Option<&Blow>,
    ) -> Scope<'static> {
        let blow = blow.filter(|blow| blow.from == who || blow.target == who);
        let other = blow.and_then(|blow| blow.other_than(who));
        Scope {
            target: other,
            other,
            by: blow.map(|blow| self.agent(blow.source)),
            with: blow.map(|blow| (blow.from, blow.source, blow.within)),
            borne: holding.borne,
            facts: blow.map(|blow| blow.facts).unwrap_or_default(),
            during: During::Constants,
            ..Scope::of(owner)
        }
    }

    /// Gives each name its value, for working out a [`Formula`].
    pub fn reader(&self, scope: &Scope<'_>) -> impl Fn(Variable) -> i64 {
        move |variable| match variable {
            Variable::Of(who, quantity) => self
                .fighter_meant(who, scope)
                .map_or(0, |who| self.quantity(who, quantity, scope.during)),
            Variable::Round => self.round().into(),
            Variable::Stacks => scope.borne.stacks.into(),
            Variable::Age => scope.borne.age.into(),
            Variable::Amount => scope.occasion.amount.into(),
            Variable::Last => scope.last.into(),
            Variable::Value => scope.borne.value.into(),
            Variable::Excess => scope.excess.into(),
            Variable::Die => scope.facts.die.into(),
            Variable::Nth => scope.facts.nth.max(1).into(),
            Variable::Targets => scope.facts.targets.max(1).into(),
            Variable::Used => scope.facts.used.into(),
            Variable::Streak => scope.facts.streak.into(),
            Variable::Hits => {
                let foe = scope.target.filter(|it| *it != scope.user).or(scope.occasion.other);
                self.fighter(scope.user).past.hits(self.exchange(), foe) as i64
            }
            Variable::FullCost => self.full_cost(scope).unwrap_or(0).into(),
        }
    }

    /// The first of the `costs` of what `By` speaks of.
    fn full_cost(&self, scope: &Scope<'_>) -> Option<u32> {
        let usable_ref = match scope.with? {
            (_, Source::Cast(usable_ref), _) => usable_ref,
            (.., within) => UsableRef::Known(within?),
        };
        self.usable(usable_ref).costs.first().map(|(_, count)| *count)
    }

    fn quantity(&self, who: FighterId, quantity: Quantity, during: During<'_>) -> i64 {
        let fighter = self.fighter(who);
        let count = |sort: Option<Sort>, status, is_ally: Option<bool>| {
            let is_counted = |other: &FighterId| {
                let is_on_its_side = self.allegiance(*other) == self.allegiance(who);
                *other != who
                    && self.fighter(*other).status == status
                    && !self.is_hazard(*other)
                    && is_ally.is_none_or(|wanted| wanted == is_on_its_side)
                    && sort.is_none_or(|sort| self.is_of_sort(*other, sort, during))
            };
            self.state.fighters.ids().filter(is_counted).count() as i64
        };
        let effects = |harmful| {
            let effects = fighter.effects.iter().map(|it| &self.encounter.effects[it.effect]);
            effects.filter(|effect| effect.harmful == harmful).count() as i64
        };
        match quantity {
            Quantity::Hp => fighter.hp.into(),
            Quantity::MaxHp => fighter.max_hp.into(),
            Quantity::Stat(stat) => self.stat_in(who, stat, during).into(),
            Quantity::Items(item) => fighter.count_of(item).into(),
            Quantity::Stacks(effect) => {
                let borne = fighter.effects.iter().filter(|active| active.effect == effect);
                borne.map(|active| i64::from(active.stacks)).sum()
            }
            Quantity::Lost(kind) => fighter.past.lost(kind).into(),
            Quantity::Allies(sort) => count(sort, Status::Standing, Some(true)),
            Quantity::Enemies(sort) => count(sort, Status::Standing, Some(false)),
            Quantity::Fallen(sort) => count(sort, Status::Down, None),
            Quantity::Harmful => effects(true),
            Quantity::Helpful => effects(false),
            Quantity::Armor => self.bonus_in(who, Bonus::Armor, during).into(),
            Quantity::Initiative => self.state.slots[fighter.slot].initiative.unwrap_or(0).into(),
            Quantity::Turns => fighter.clock.into(),
            Quantity::Barrier(effect) => {
                let borne = fighter
                    .effects
                    .iter()
                    .filter(|it| effect.is_none_or(|effect| it.effect == effect));
                borne.map(|it| i64::from(it.absorb)).sum()
            }
            Quantity::RoundLoss => fighter.past.lost_in_round.into(),
            Quantity::FormerHp => fighter.past.former_hp().unwrap_or(fighter.hp).into(),
            Quantity::Bearers(effect) => {
                let is_its_own = |it: &ActiveEffect| {
                    it.placed_by == Some(who) && effect.is_none_or(|effect| it.effect == effect)
                };
                let standing = self.state.fighters.iter().filter(|other| other.stands());
                standing.filter(|other| other.effects.iter().any(is_its_own)).count() as i64
            }
            Quantity::Helpers(sort) => {
                let is_counted = |other: &FighterId| {
                    let helper = self.fighter(*other);
                    helper.owner() == Some(who)
                        && helper.is_in_fight()
                        && sort.is_none_or(|sort| self.is_of_sort(*other, sort, during))
                };
                self.state.fighters.ids().filter(is_counted).count() as i64
            }
        }
    }

    fn is_of_sort(&self, who: FighterId, sort: Sort, during: During<'_>) -> bool {
        match sort {
            Sort::Creature(creature) => {
                let original = self.creature(who).variant.as_ref().map(|variant| variant.of);
                original.unwrap_or(self.fighter(who).creature) == creature
            }
            Sort::Tag(tag) => self.has_tag(who, tag, during),
            Sort::Effect(effect) => self.fighter(who).active_effect(effect).is_some(),
        }
    }

    /// What a formula comes to at this power, with `bonus` added before it. `None` if the formula
    /// has dice left in it, and there is no answer for them. Most are plain dice, so `scope` is
    /// asked for only when a name is read.
    pub fn amount<'a>(
        &self,
        formula: &Formula,
        scope: impl Fn() -> Scope<'a>,
        answer: Option<Answer>,
        bonus: i32,
        power: u32,
    ) -> Option<Amount> {
        let reads_others = Cell::new(false);
        let read = |variable| {
            let scope = scope();
            reads_others.set(reads_others.get() || self.may_be_secret(variable, &scope));
            self.reader(&scope)(variable)
        };
        let shown = match (answer, &*formula.dice(&read)) {
            (Some(Answer::Total(total)), _) | (Some(Answer::Shown(total)), Dice::Ask) => {
                return Some(Amount::exactly(total));
            }
            (_, dice) if dice.is_number() => None,
            (Some(Answer::Shown(shown)), _) => Some(shown),
            (Some(Answer::Verdict(_)) | None, _) => return None,
        };
        let dice = shown.unwrap_or(0);
        let flat = formula.value(dice, &read).saturating_sub(dice).saturating_add(bonus);
        let is_scaled = formula.scales_its_dice();
        let reads_others = reads_others.get();
        Some(Amount { shown, flat, power, reads_others, is_scaled, changed_to: None })
    }

    /// Whether a name reads more than its user's own figures.
    pub(super) fn may_be_secret(&self, variable: Variable, scope: &Scope<'_>) -> bool {
        use Quantity::{Allies, Bearers, Enemies, Fallen, Helpers};
        match variable {
            Variable::Of(_, Allies(_) | Enemies(_) | Fallen(_) | Helpers(_) | Bearers(_)) => true,
            Variable::Of(who, _) => self.fighter_meant(who, scope) != Some(scope.user),
            // The damage that it is about to deal is its own, unless that has read a secret already.
            Variable::Amount if scope.occasion.on == Some(Moment::Dealing) => {
                self.pending().is_none_or(|pending| match pending.matter {
                    Matter::Damage(damage) => {
                        pending.subject != scope.user || damage.harm.amount.reads_others
                    }
                    _ => true,
                })
            }
            Variable::Amount
            | Variable::Last
            | Variable::Nth
            | Variable::Targets
            | Variable::Value
            | Variable::Excess
            | Variable::FullCost => true,
            Variable::Round
            | Variable::Stacks
            | Variable::Age
            | Variable::Die
            | Variable::Used
            | Variable::Hits
            | Variable::Streak => false,
        }
    }
}
