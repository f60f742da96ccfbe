//! The one walk over the ids that a definition holds.

use super::{
    Aim, Condition, Correction, Creature, CreatureId, DamageKindId, Effect, EffectId, Effects,
    Expr, Formula, Group, Holder, InUse, NameId, Outcome, Part, Quantity, Sort, StatId, TagId,
    Traits, Usable, UsableId, Usables, Variable, Weapon,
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
        self.parts.walk(visit);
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
            Self::Learnt(ability) => visit(Reference::Usable(ability), Link::Brings),
            Self::Shield(_) | Self::Bonus(..) => {}
        }
    }
}

impl References for Weapon {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.does.walk(visit);
        self.in_use.walk(visit);
        self.passive.walk(visit);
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
        if let Some(Aim::Group(group)) = &mut self.aim {
            group.walk(visit);
        }
        self.whose.walk(visit);
        self.needs.walk(visit);
        self.passive.walk(visit);
        self.in_use.walk(visit);
        bring_all(&mut self.until, visit);
        if let Some(part_of) = &mut self.part_of {
            let holder = match &mut part_of.holder {
                Holder::Creature(creature) => Reference::Creature(creature),
                Holder::Effect(effect) => Reference::Effect(effect),
                Holder::Usable(usable) => Reference::Usable(usable),
            };
            visit(holder, Link::Mentions);
        }
    }
}

fn bring_all(usables: &mut [UsableId], visit: &mut Visitor<'_>) {
    usables.iter_mut().for_each(|usable| visit(Reference::Usable(usable), Link::Brings));
}

impl References for Part {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.condition.walk(visit);
        self.aura.walk(visit);
        self.traits.walk(visit);
        bring_all(&mut self.triggers, visit);
    }
}

impl References for InUse {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.tags.iter_mut().for_each(|tag| visit(Reference::Tag(tag), Link::Mentions));
        self.parts.walk(visit);
        self.first.walk(visit);
        self.on_stopped.walk(visit);
        self.on_fail.walk(visit);
        self.then.walk(visit);
    }
}

impl References for Group {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::One(_) | Self::AllAllies | Self::AllEnemies | Self::Everyone | Self::Linked => {}
            Self::Others(group)
            | Self::Random(group, _)
            | Self::Chosen(group, _)
            | Self::Fallen(group) => group.walk(visit),
            Self::Without(group, less) => {
                group.walk(visit);
                less.walk(visit);
            }
            Self::Those(group, condition) => {
                group.walk(visit);
                condition.walk(visit);
            }
            Self::Least(group, formula, _) | Self::Most(group, formula, _) => {
                group.walk(visit);
                formula.walk(visit);
            }
        }
    }
}

impl References for Effects {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Named(effect) => visit(Reference::Effect(effect), Link::Mentions),
            Self::Tagged(tag) => visit(Reference::Tag(tag), Link::Mentions),
            Self::Harmful | Self::Helpful | Self::All | Self::OneHarmful | Self::OneHelpful => {}
        }
    }
}

impl References for Usables {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Named(usable) => visit(Reference::Usable(usable), Link::Mentions),
            Self::Tagged(tag) => visit(Reference::Tag(tag), Link::Mentions),
            Self::OfKind(_) | Self::All | Self::Latest => {}
        }
    }
}

impl References for StatId {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        visit(Reference::Stat(self), Link::Mentions);
    }
}

impl References for Effect {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        self.each_turn.walk(visit);
        self.on_end.walk(visit);
        self.weapons.walk(visit);
        self.traits.walk(visit);
        self.on_break.walk(visit);
        self.absorb.walk(visit);
        self.parts.walk(visit);
        bring_all(&mut self.abilities, visit);
        bring_all(&mut self.until, visit);
    }
}

impl References for Traits {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        let resists = self.resists.iter_mut().map(|(kind, _)| Reference::DamageKind(kind));
        let immune = self.immune.iter_mut().map(Reference::Effect);
        let stats = self.stats.iter_mut().map(|(stat, _)| Reference::Stat(stat));
        let tags = self.tags.iter_mut().map(Reference::Tag);
        resists.chain(immune).chain(stats).chain(tags).for_each(|id| visit(id, Link::Mentions));
        self.formulas.iter_mut().for_each(|(_, formula)| formula.walk(visit));
        self.against.iter_mut().chain(&mut self.on_target).for_each(|traits| traits.walk(visit));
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
            Self::Heal(amount)
            | Self::Change(amount)
            | Self::Raise(amount)
            | Self::MaxHp(amount)
            | Self::Initiative(amount)
            | Self::Actions(amount)
            | Self::Lose(amount)
            | Self::SetDie(amount)
            | Self::Remember(amount)
            | Self::SetHp(amount) => amount.walk(visit),
            Self::Apply(effect, actions) => {
                visit(Reference::Effect(effect), Link::Brings);
                actions.walk(visit);
            }
            Self::Expire(effects) => effects.walk(visit),
            Self::Cure(effects, count) => {
                effects.walk(visit);
                count.walk(visit);
            }
            Self::Extend(effects, actions) | Self::Shorten(effects, actions) => {
                effects.walk(visit);
                actions.walk(visit);
            }
            Self::Move(effects, group) => {
                effects.walk(visit);
                group.walk(visit);
            }
            Self::Cleanse(count) | Self::Dispel(count) => count.walk(visit),
            Self::Steal(items, count) => {
                items.walk(visit);
                count.walk(visit);
            }
            Self::Ready(abilities) | Self::Refresh(abilities) => abilities.walk(visit),
            Self::Lock(abilities, turns) => {
                abilities.walk(visit);
                turns.walk(visit);
            }
            Self::Set(stat, value) | Self::Add(stat, value) => {
                stat.walk(visit);
                value.walk(visit);
            }
            Self::Attacks(group) => group.walk(visit),
            Self::To(group, outcomes) => {
                group.walk(visit);
                outcomes.walk(visit);
            }
            Self::Times(count, outcomes) | Self::After(count, outcomes) => {
                count.walk(visit);
                outcomes.walk(visit);
            }
            Self::Roll(dice, rows) => {
                dice.walk(visit);
                rows.iter_mut().for_each(|row| row.does.walk(visit));
            }
            Self::Summon(creature, amount) | Self::Join(creature, amount) => {
                visit(Reference::Creature(creature), Link::Brings);
                amount.walk(visit);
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
            Self::Choose(choices) => choices.iter_mut().for_each(|it| it.does.walk(visit)),
            Self::Spawn(creature, hp, actions) => {
                visit(Reference::Creature(creature), Link::Brings);
                hp.walk(visit);
                actions.walk(visit);
            }
            Self::OnSelf(outcomes) | Self::Hit(outcomes) => outcomes.walk(visit),
            Self::Cancel
            | Self::Mimic
            | Self::Reroll
            | Self::Kill
            | Self::LoseAction
            | Self::ExtraTurn
            | Self::NewInitiative
            | Self::Catch
            | Self::Release
            | Self::Leave
            | Self::Say(_)
            | Self::Strike
            | Self::Ward
            | Self::Redirect
            | Self::Intercept => {}
        }
    }
}

impl References for Condition {
    fn walk(&mut self, visit: &mut Visitor<'_>) {
        match self {
            Self::Has(_, effects) | Self::Gets(effects) => effects.walk(visit),
            Self::Spent(abilities) => abilities.walk(visit),
            Self::Is(_, tag) | Self::With(tag) => visit(Reference::Tag(tag), Link::Mentions),
            Self::Deals(kind) => visit(Reference::DamageKind(kind), Link::Mentions),
            Self::Passes(_, stat, needs) | Self::Fails(_, stat, needs) => {
                stat.walk(visit);
                needs.walk(visit);
            }
            Self::Beats(own, theirs) => {
                own.walk(visit);
                theirs.walk(visit);
            }
            Self::Chance(percent) => percent.walk(visit),
            Self::In(_, group) => group.walk(visit),
            Self::Compare(left, _, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            Self::Not(inner) => inner.walk(visit),
            Self::Any(parts) | Self::All(parts) => parts.walk(visit),
            Self::For(_)
            | Self::Failed
            | Self::Critical
            | Self::Below(..)
            | Self::Under(..)
            | Self::HasShield(_)
            | Self::SameKind(_)
            | Self::Barred(..)
            | Self::InTurn(_)
            | Self::By(_)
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
                Quantity::Stacks(effect)
                | Quantity::Bearers(Some(effect))
                | Quantity::Barrier(Some(effect)) => {
                    visit(Reference::Effect(effect), Link::Mentions)
                }
                Quantity::Lost(Some(kind)) => visit(Reference::DamageKind(kind), Link::Mentions),
                Quantity::Allies(sort)
                | Quantity::Enemies(sort)
                | Quantity::Fallen(sort)
                | Quantity::Helpers(sort) => match sort {
                    Some(Sort::Creature(creature)) => {
                        visit(Reference::Creature(creature), Link::Mentions)
                    }
                    Some(Sort::Tag(tag)) => visit(Reference::Tag(tag), Link::Mentions),
                    Some(Sort::Effect(effect)) => visit(Reference::Effect(effect), Link::Mentions),
                    None => {}
                },
                Quantity::Hp
                | Quantity::MaxHp
                | Quantity::Lost(None)
                | Quantity::Bearers(None)
                | Quantity::Harmful
                | Quantity::Helpful
                | Quantity::Armor
                | Quantity::Initiative
                | Quantity::Turns
                | Quantity::Barrier(None)
                | Quantity::RoundLoss
                | Quantity::FormerHp => {}
            },
            Self::Pool { count: inner, .. } | Self::Negate(inner) => inner.walk(visit),
            Self::Binary(left, _, right) => {
                left.walk(visit);
                right.walk(visit);
            }
            Self::Number(_) | Self::Percent(_) | Self::Variable(_) => {}
        }
    }
}
