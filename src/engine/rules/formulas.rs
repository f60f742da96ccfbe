//! What the names in a formula stand for at this moment.

use std::cell::Cell;

use crate::dice::Dice;
use crate::engine::{Amount, Answer, Blow, Fight, FighterId, Landing, Occasion, Source};
use crate::model::{Formula, Quantity, Subject, Variable};

static NO_OCCASION: Occasion =
    Occasion { on: None, other: None, by: None, amount: 0, kinds: Vec::new() };

/// All that a formula or a condition can speak of.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub user: FighterId,
    pub target: Option<FighterId>,
    /// In an effect's list.
    pub placer: Option<FighterId>,
    /// In an effect's list.
    pub stacks: u32,
    pub last: u32,
    pub occasion: &'a Occasion,
}

impl Scope<'_> {
    /// A user alone, with nothing going on.
    pub fn of(user: FighterId) -> Self {
        Self { user, target: None, placer: None, stacks: 0, last: 0, occasion: &NO_OCCASION }
    }

    pub fn subject(&self, subject: Subject) -> Option<FighterId> {
        match subject {
            Subject::User => Some(self.user),
            Subject::Target => self.target,
            Subject::Other => self.occasion.other,
            Subject::Placer => self.placer,
        }
    }
}

impl Fight {
    /// The scope of a blow's first outcome, whether or not the blow is under way.
    pub fn scope_of(&self, blow: Blow) -> Scope<'_> {
        let mut scope = Scope { target: Some(blow.target), ..Scope::of(blow.from) };
        let effect = match blow.source {
            Source::Effect(effect) | Source::EffectEnd(effect) => Some(effect),
            Source::Weapon(weapon) | Source::Counter(weapon) => weapon.granted_by,
            Source::Cast(usable_ref) => {
                let cast = self.state.casts.last();
                let cast =
                    cast.filter(|cast| cast.user == blow.from && cast.usable_ref == usable_ref);
                scope.occasion = cast.map_or(scope.occasion, |cast| &cast.occasion);
                None
            }
        };
        if let Some(active) =
            effect.and_then(|effect| self.fighter(blow.from).active_effect(effect))
        {
            scope.placer = active.placed_by;
            scope.stacks = active.stacks;
        }
        scope
    }

    /// The scope of a blow's next outcome, whose target is `target`.
    pub(super) fn scope_in(&self, landing: &Landing, target: FighterId) -> Scope<'_> {
        let scope =
            Scope { target: Some(target), last: landing.last, ..self.scope_of(landing.blow) };
        match landing.blow.source.effect() {
            Some(_) => Scope { placer: landing.placer, stacks: landing.stacks, ..scope },
            None => scope,
        }
    }

    /// Gives each name its value, for working out a [`Formula`].
    pub fn reader(&self, scope: &Scope<'_>) -> impl Fn(Variable) -> i64 {
        move |variable| match variable {
            Variable::Of(subject, quantity) => {
                scope.subject(subject).map_or(0, |who| self.quantity(who, quantity))
            }
            Variable::Round => self.round().into(),
            Variable::Stacks => scope.stacks.into(),
            Variable::Amount => scope.occasion.amount.into(),
            Variable::Last => scope.last.into(),
        }
    }

    fn quantity(&self, who: FighterId, quantity: Quantity) -> i64 {
        let fighter = self.fighter(who);
        match quantity {
            Quantity::Hp => fighter.hp.into(),
            Quantity::MaxHp => fighter.max_hp.into(),
            Quantity::Stat(stat) => self.stat(who, stat).into(),
            Quantity::Items(item) => fighter.count_of(item).into(),
            Quantity::Stacks(effect) => {
                fighter.active_effect(effect).map_or(0, |active| active.stacks.into())
            }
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
            let is_own = match variable {
                Variable::Of(subject, _) => scope.subject(subject) == Some(scope.user),
                Variable::Round | Variable::Stacks => true,
                Variable::Amount | Variable::Last => false,
            };
            reads_others.set(reads_others.get() || !is_own);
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
        Some(Amount { shown, flat, power, reads_others: reads_others.get(), is_scaled })
    }
}
