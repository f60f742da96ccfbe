//! Where a formula, a condition or an outcome stands, which decides what it may speak of.

use crate::language::Piece;
use crate::model::{Aim, Group, Moment, Who};

/// What a list of outcomes, a condition or a formula belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    /// An ability or item that is chosen on one's turn.
    Action,
    /// An ability with `out_of_turn`.
    Answer,
    Trigger(Moments),
    /// An ability whose `on` or `out_of_turn` is faulty. Anything goes, to spare false errors.
    Unknown,
    Weapon,
    /// An effect's own lists, and its `absorb`.
    Effect,
    /// A `while`, an `aura` or a bonus, which is read whenever the traits are.
    Trait,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moments(u64);

impl Moments {
    pub fn of(moments: &[Moment]) -> Self {
        Self(moments.iter().fold(0, |set, moment| set | 1 << *moment as u32))
    }

    pub fn iter(self) -> impl Iterator<Item = Moment> {
        Moment::ALL.into_iter().filter(move |moment| self.0 & 1 << *moment as u32 != 0)
    }
}

/// Whom `Target` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    User,
    Enemy,
    Anyone,
    /// A trigger's `only_if` and `whose` are judged before it has any target.
    NotYet,
    /// A trait knows the target of its owner's attack as the other party.
    Other,
}

impl Target {
    pub fn of(aim: Option<&Aim>) -> Self {
        match aim {
            Some(Aim::User) => Self::User,
            Some(Aim::Enemy | Aim::AllEnemies) => Self::Enemy,
            Some(Aim::Group(group)) => Self::in_group(group),
            Some(Aim::Ally | Aim::AllAllies) | None => Self::Anyone,
        }
    }

    pub fn in_group(group: &Group) -> Self {
        match group {
            Group::One(Who::User) => Self::User,
            Group::AllEnemies => Self::Enemy,
            _ => Self::Anyone,
        }
    }
}

/// The effect inside which something is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InEffect {
    pub stacks: bool,
}

/// Why nothing may be rolled or asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instant {
    /// The `only_if` of what is chosen is judged at the choice.
    Requirement,
    /// A `while`, an `aura`, a `whose` or the inside of a group.
    Reading,
}

#[derive(Clone, Copy)]
pub struct BuildScope {
    pub context: Context,
    pub effect: Option<InEffect>,
    pub target: Target,
    pub instant: Option<Instant>,
    pub in_if: bool,
    pub in_on_self: bool,
    /// In an `After`, when nothing is pending any more.
    pub is_later: bool,
    /// How many words of its own sort it stands in.
    pub depth: usize,
    /// An outcome that sets `last` is written before it.
    pub has_last: bool,
    /// A `Remember` is written before it.
    pub has_value: bool,
    /// It is in an `OnSelf`, and outside that the target is someone else.
    pub hides_target: bool,
    /// In an `on_break`, the other party is whoever broke the barrier.
    pub has_breaker: bool,
}

impl BuildScope {
    pub fn new(context: Context, target: Target, effect: Option<InEffect>) -> Self {
        Self {
            context,
            effect,
            target,
            instant: None,
            in_if: false,
            in_on_self: false,
            is_later: false,
            depth: 0,
            has_last: false,
            has_value: false,
            hides_target: false,
            has_breaker: false,
        }
    }

    pub fn of_traits(effect: Option<InEffect>) -> Self {
        Self::new(Context::Trait, Target::Other, effect).read_at_once()
    }

    pub fn read_at_once(self) -> Self {
        Self { instant: Some(Instant::Reading), ..self }
    }

    pub fn aimed_at(self, target: Target) -> Self {
        Self { target, hides_target: false, ..self }
    }

    /// Whether it is in a trigger of which some moment passes `test`.
    pub fn hears(self, test: impl Fn(Moment) -> bool) -> bool {
        match self.context {
            Context::Trigger(moments) => moments.iter().any(test),
            context => context == Context::Unknown,
        }
    }

    pub fn suits(self, piece: &Piece) -> bool {
        let moments = Moment::ALL.into_iter().filter(|it| self.hears(|heard| heard == *it));
        let answers = matches!(self.context, Context::Answer | Context::Unknown);
        piece.suits(moments.filter(|_| !self.is_later), answers && !self.is_later)
    }
}
