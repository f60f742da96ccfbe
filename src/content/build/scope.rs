//! Where a formula, a condition or an outcome stands, which decides what it may speak of.

use crate::model::{Aim, Trigger};

/// What a list of outcomes belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// An ability or item that is chosen on one's turn.
    Action,
    /// An ability with `out_of_turn`.
    Answer,
    Trigger(Trigger),
    /// An ability whose `on` or `out_of_turn` is faulty. Anything goes, to spare false errors.
    Unknown,
    Weapon,
    Effect {
        stacks: bool,
    },
}

#[derive(Clone, Copy)]
pub struct BuildScope {
    pub holder: Holder,
    /// Whom the list is aimed at, if that is known.
    pub aim: Option<Aim>,
    /// In the field `only_if`, and so in no list of outcomes.
    pub in_only_if: bool,
    pub in_if: bool,
    pub in_on_self: bool,
    /// How many `If` and `OnSelf` it stands in.
    pub depth: usize,
    /// An outcome that sets `last` is written before it.
    pub has_last: bool,
}

impl BuildScope {
    pub fn new(holder: Holder, aim: Option<Aim>) -> Self {
        Self {
            holder,
            aim,
            in_only_if: false,
            in_if: false,
            in_on_self: false,
            depth: 0,
            has_last: false,
        }
    }

    pub fn is_effect(self) -> bool {
        matches!(self.holder, Holder::Effect { .. })
    }

    /// Whether it is in a triggered ability whose trigger passes `test`.
    pub fn trigger_is(self, test: impl Fn(Trigger) -> bool) -> bool {
        match self.holder {
            Holder::Trigger(trigger) => test(trigger),
            Holder::Unknown => true,
            Holder::Action | Holder::Answer | Holder::Weapon | Holder::Effect { .. } => false,
        }
    }

    /// A trigger's `only_if` is judged before it has any target.
    pub fn has_target(self) -> bool {
        !(self.in_only_if && matches!(self.holder, Holder::Trigger(_)))
    }

    /// The `only_if` of what is chosen is judged at the choice, when nothing can be rolled or asked.
    pub fn is_requirement(self) -> bool {
        self.in_only_if && matches!(self.holder, Holder::Action | Holder::Answer)
    }
}
