//! The one walk over the ids that a definition holds.

use super::{
    Condition, Correction, Creature, CreatureId, DamageKindId, Effect, EffectId, Expr, Formula,
    NameId, Outcome, Quantity, StatId, TagId, Traits, Usable, UsableId, Variable, Weapon,
};

/// An id inside a definition. It is lent for changing, so that the walk can also renumber.
pub enum Reference<'a> {
    Creature(&'a mut CreatureId),
    Usable(&'a mut UsableId),
    Effect(&'a mut EffectId),
    DamageKind(&'a mut DamageKindId),
    Stat(&'a mut StatId),
    Tag(&'a mut TagId),
    Name(&'a mut NameId),
}

/// What a definition does with the one that it refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Has, grants, places or summons it, so that it can come into play.
    Brings,
    /// Only tests for it, counts it or removes it.
    Mentions,
}

pub type Visitor<'a> = dyn FnMut(Reference<'_>, Link) + 'a;

pub trait References {
    fn walk(&mut self, visit: &mut Visitor<'_>);
}

impl<T: References> References for [T] {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.iter_mut().for_each(|part| part.walk(visit));
    }
}

impl<T: References> References for Option<T> {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.as_mut_slice().walk(visit);
    }
}

impl References for Creature {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.weapons.walk(visit);
        self.traits.walk(visit);
        let items = self.items.iter_mut().map(|(item, _)| item);
        for usable in self.abilities.iter_mut().chain(items) {
            visit(Reference::Usable(usable), Link::Brings);
        }
        for starting in &mut self.effects {
            visit(Reference::Effect(&mut starting.effect), Link::Brings);
        }
        // Helpers arrive as fighters of their own, and a summon brings none.
        for helper in &mut self.helpers {
            visit(Reference::Creature(&mut helper.creature), Link::Mentions);
            if let Some(name) = &mut helper.name {
                visit(Reference::Name(name), Link::Mentions);
            }
        }
        if let Some(variant) = &mut self.variant {
            visit(Reference::Creature(&mut variant.of), Link::Mentions);
            variant.corrections.walk(visit);
        }
    }
}

impl References for Correction {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Stat(stat, _) => visit(Reference::Stat(stat), Link::Mentions),
            Self::Damage(formula) => formula.walk(visit),
            Self::Shield(_) | Self::Bonus(..) => {}
        }
    }
}

impl References for Weapon {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.does.walk(visit);
    }
}

impl References for Usable {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.does.walk(visit);
        self.only_if.walk(visit);
        for (item, _) in &mut self.costs {
            visit(Reference::Usable(item), Link::Mentions);
        }
        if let Some(owner) = &mut self.owner {
            visit(Reference::Creature(owner), Link::Mentions);
        }
    }
}

impl References for Effect {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.each_turn.walk(visit);
        self.on_end.walk(visit);
        self.weapons.walk(visit);
        self.traits.walk(visit);
        for ability in &mut self.abilities {
            visit(Reference::Usable(ability), Link::Brings);
        }
    }
}

impl References for Traits {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        let resists = self.resists.iter_mut().map(|(kind, _)| Reference::DamageKind(kind));
        let immune = self.immune.iter_mut().map(Reference::Effect);
        let stats = self.stats.iter_mut().map(|(stat, _)| Reference::Stat(stat));
        let tags = self.tags.iter_mut().map(Reference::Tag);
        resists.chain(immune).chain(stats).chain(tags).for_each(|id| visit(id, Link::Mentions));
    }
}

impl References for Outcome {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Damage(amount, kind) | Self::Drain(amount, kind) => {
                amount.walk(visit);
                if let Some(kind) = kind {
                    visit(Reference::DamageKind(kind), Link::Mentions);
                }
            }
            Self::Heal(amount) => amount.walk(visit),
            Self::Apply(effect, actions) => {
                visit(Reference::Effect(effect), Link::Brings);
                actions.walk(visit);
            }
            Self::Cure(effect) => visit(Reference::Effect(effect), Link::Mentions),
            Self::Summon(creature, actions) => {
                visit(Reference::Creature(creature), Link::Brings);
                actions.walk(visit);
            }
            Self::Restore(item, count) | Self::Give(item, count) => {
                visit(Reference::Usable(item), Link::Brings);
                count.walk(visit);
            }
            Self::Take(item, count) => {
                visit(Reference::Usable(item), Link::Mentions);
                count.walk(visit);
            }
            Self::If { condition, then, otherwise } => {
                condition.walk(visit);
                then.walk(visit);
                otherwise.walk(visit);
            }
            Self::OnSelf(outcomes) => outcomes.walk(visit),
            Self::Cleanse
            | Self::Dispel
            | Self::Say(_)
            | Self::Strike
            | Self::Ward
            | Self::Redirect => {}
        }
    }
}

impl References for Condition {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Has(_, effect) => visit(Reference::Effect(effect), Link::Mentions),
            Self::Is(_, tag) => visit(Reference::Tag(tag), Link::Mentions),
            Self::Deals(kind) => visit(Reference::DamageKind(kind), Link::Mentions),
            Self::Passes(_, Some(stat)) | Self::Fails(_, Some(stat)) => {
                visit(Reference::Stat(stat), Link::Mentions);
            }
            Self::Compare(left, _, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            Self::Not(inner) => inner.walk(visit),
            Self::Any(parts) | Self::All(parts) => parts.walk(visit),
            Self::Passes(_, None)
            | Self::Fails(_, None)
            | Self::Below(..)
            | Self::By(_)
            | Self::Chance(_)
            | Self::Ask(_) => {}
        }
    }
}

impl References for Formula {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Dice(_) => {}
            Self::Expr(expr) => expr.walk(visit),
        }
    }
}

impl References for Expr {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Variable(Variable::Of(_, quantity)) => match quantity {
                Quantity::Stat(stat) => visit(Reference::Stat(stat), Link::Mentions),
                Quantity::Items(item) => visit(Reference::Usable(item), Link::Mentions),
                Quantity::Stacks(effect) => visit(Reference::Effect(effect), Link::Mentions),
                Quantity::Hp | Quantity::MaxHp => {}
            },
            Self::Pool { count: inner, .. } | Self::Negate(inner) => inner.walk(visit),
            Self::Binary(left, _, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            Self::Number(_)
            | Self::Percent(_)
            | Self::Variable(
                Variable::Round | Variable::Stacks | Variable::Amount | Variable::Last,
            ) => {}
        }
    }
}
