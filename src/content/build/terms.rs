//! Any word with its arguments, read as the description of the language says.

use super::Builder;
use super::scope::{BuildScope, Target};
use crate::content::problem::{Problem, Shape};
use crate::content::syntax;
use crate::content::tree::{Node, NodeKind};
use crate::language::{
    ABILITIES, AGENTS, BAN, CHECK, CONDITION, CONDITION_LIST, Category, EFFECTS, FIGHTER, GROUP,
    ITEMS, Label, MEANS, Piece, Term, Type, USABLE_SETS, Value,
};
use crate::model::{Effects, Usables};

/// A word that is known here, with what was written in each of its holes.
pub struct Call<'n> {
    pub piece: &'static Piece,
    pub arguments: Vec<Option<&'n Node>>,
}

impl Builder<'_> {
    pub(super) fn call<'n>(&mut self, node: &'n Node, ty: Type) -> Option<Call<'n>> {
        let piece = self.read(node.word(), |written, place| syntax::word(written, place, ty))?;
        let arguments = piece.bind(node.arguments(), self.text_of(node));
        // A string in the first place of `Passes` is a stat whose owner was left out.
        let lacks_who = |arguments: &Vec<Option<&Node>>| match (piece.arguments, &arguments[..]) {
            ([hole, ..], [Some(first), None, ..]) => {
                hole.ty == FIGHTER && syntax::is_string(self.written(first.place))
            }
            _ => false,
        };
        match arguments.filter(|arguments| !lacks_who(arguments)) {
            Some(arguments) => Some(Call { piece, arguments }),
            None => self.fail(Problem::Arguments(piece), node.place),
        }
    }

    /// All are read before any is missed, so that each reports its own error. `read` may take an
    /// argument over from [`Self::value`].
    pub(super) fn arguments(
        &mut self,
        call: &Call<'_>,
        mut read: impl FnMut(&mut Self, Type, &Node) -> Option<Value>,
    ) -> Option<Vec<Option<Value>>> {
        let holes = call.piece.arguments.iter().zip(&call.arguments);
        let values = holes.map(|(hole, node)| match node {
            Some(node) => read(self, hole.ty, node).map(Some),
            None => Some(None),
        });
        values.collect::<Vec<_>>().into_iter().collect()
    }

    /// A word whose arguments need nothing but their types to be read.
    pub(super) fn term<T: Term>(&mut self, node: &Node, ty: Type, scope: BuildScope) -> Option<T> {
        let call = self.call(node, ty)?;
        let values = self.arguments(&call, |this, ty, node| this.value(ty, node, scope))?;
        T::from_parts(call.piece, values)
    }

    /// A formula is read as one without dice. Outcomes read their own, and their lists.
    pub(super) fn value(&mut self, ty: Type, node: &Node, scope: BuildScope) -> Option<Value> {
        let place = node.place;
        Some(match ty {
            Type::Number { .. } => Value::Number(self.count(place)?),
            Type::Percent => Value::Number(self.read(place, syntax::percent)?),
            Type::Formula | Type::Turns => Value::Formula(self.unrolled_formula(place, scope)?),
            Type::Name => Value::Text(self.name(place)?),
            Type::Text => Value::Text(self.sentence(place)?),
            Type::Reference(Category::Creature) => {
                Value::Creature(self.resolve(Category::Creature, place)?)
            }
            Type::Reference(Category::Effect) => {
                Value::Effect(self.resolve(Category::Effect, place)?)
            }
            Type::Reference(category) => Value::Usable(self.resolve(category, place)?),
            Type::Label(Label::DamageKind) => Value::DamageKind(self.asked_kind(place)?),
            Type::Label(Label::Stat) => Value::Stat(self.asked_stat(place)?),
            Type::Label(Label::Tag) => Value::Tag(self.asked_tag(place)?),
            _ if ty == FIGHTER => Value::Who(self.who(node, scope)?),
            _ if ty == GROUP => Value::Group(self.group(node, scope)?),
            _ if ty == CONDITION => Value::Condition(self.nested_condition(node, scope)?),
            _ if ty == CONDITION_LIST => Value::Conditions(self.conditions(node, scope)?),
            _ if ty == CHECK => Value::Check(self.keyword(place, ty)?),
            _ if ty == BAN => Value::Ban(self.keyword(place, ty)?),
            _ if ty == MEANS && self.is_quoted(node) => Value::Tag(self.asked_means(place)?),
            _ if ty == MEANS => Value::Agent(self.keyword(place, Type::Word(&AGENTS))?),
            _ if ty == EFFECTS => Value::Effects(self.which_effects(node, scope)?),
            _ if ty == ITEMS || ty == ABILITIES => {
                Value::Usables(self.which_usables(ty, node, scope)?)
            }
            _ => return self.fail(Problem::Expected(Shape::Single), place),
        })
    }

    fn which_effects(&mut self, node: &Node, scope: BuildScope) -> Option<Effects> {
        if self.is_a_name(node, EFFECTS, Category::Effect) {
            self.resolve(Category::Effect, node.place).map(Effects::Named)
        } else {
            self.term(node, EFFECTS, scope.aimed_at(Target::Anyone))
        }
    }

    fn which_usables(&mut self, ty: Type, node: &Node, scope: BuildScope) -> Option<Usables> {
        let category = if ty == ITEMS { Category::Item } else { Category::Ability };
        if self.is_a_name(node, ty, category) {
            let own = self.own_ability(node.place).filter(|_| category == Category::Ability);
            // An item has uses and a cooldown too.
            let key = syntax::string(self.written(node.place), node.place)
                .map(|it| crate::names::key(&it));
            let is = |category: Category| {
                key.as_ref().is_ok_and(|key| self.namespaces[category].id(key).is_some())
            };
            let category =
                if is(Category::Item) && !is(category) { Category::Item } else { category };
            own.or_else(|| self.resolve(category, node.place)).map(Usables::Named)
        } else if self.choice(ty, node) == Type::Word(&USABLE_SETS) {
            self.term(node, ty, scope)
        } else {
            self.keyword(node.place, ty).map(Usables::OfKind)
        }
    }

    /// Whether it is in quotes, or is a defined name that only lacks them.
    fn is_a_name(&self, node: &Node, ty: Type, category: Category) -> bool {
        let written = self.written(node.place);
        let is_word = ty.pieces().any(|piece| piece.word.eq_ignore_ascii_case(written));
        let is_defined = self.namespaces[category].id(&crate::names::key(written)).is_some();
        self.is_quoted(node) || (is_defined && !is_word)
    }

    pub(super) fn is_quoted(&self, node: &Node) -> bool {
        matches!(node.kind, NodeKind::Single) && syntax::is_string(self.written(node.place))
    }

    pub(super) fn choice(&self, ty: Type, node: &Node) -> Type {
        ty.choice_for(node, self.text_of(node))
    }

    pub(super) fn list<'n>(&mut self, node: &'n Node) -> Option<&'n [Node]> {
        match &node.kind {
            NodeKind::List(entries) => Some(entries),
            _ => self.fail(Problem::Expected(Shape::List), node.place),
        }
    }
}
