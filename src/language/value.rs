//! The arguments of a word, in one type, so that reading and cards need no code for each word.

use super::Piece;
use crate::model::{
    Agent, Bonus, Choice, Condition, CreatureId, DamageKindId, EffectId, Effects, Forbid, Formula,
    Group, Outcome, RollRow, StatId, TagId, UsableId, Usables, Who,
};

/// A type of the model whose variants are the words of a vocabulary.
pub trait Term: Sized {
    /// `None` if the arguments are not of the types that the variant holds.
    fn from_parts(piece: &Piece, arguments: Vec<Option<Value>>) -> Option<Self>;

    /// `None` for a variant that has no word of its own, such as a comparison.
    fn parts(&self) -> Option<(&'static Piece, Vec<Option<Value>>)>;
}

/// What a variant may hold. A hole that is left empty is `None`.
pub trait Argument: Sized {
    fn from_value(value: Option<Value>) -> Option<Self>;
    fn to_value(&self) -> Option<Value>;
}

macro_rules! values {
    ($($variant:ident($ty:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Value {
            Outcomes(Vec<Outcome>),
            $($variant($ty),)*
        }

        $(impl Argument for $ty {
            fn from_value(value: Option<Value>) -> Option<Self> {
                if let Some(Value::$variant(inner)) = value { Some(inner) } else { None }
            }

            fn to_value(&self) -> Option<Value> {
                Some(Value::$variant(Clone::clone(self)))
            }
        })*
    };
}

values! {
    Number(u32),
    Formula(Formula),
    Text(String),
    Creature(CreatureId),
    Usable(UsableId),
    Effect(EffectId),
    DamageKind(DamageKindId),
    Stat(StatId),
    Tag(TagId),
    Who(Who),
    Check(Bonus),
    Ban(Forbid),
    Agent(Agent),
    Effects(Effects),
    Usables(Usables),
    Group(Group),
    Condition(Condition),
    Conditions(Vec<Condition>),
    Rows(Vec<RollRow>),
    Choices(Vec<Choice>),
}

/// An empty list is the same as none.
impl Argument for Vec<Outcome> {
    fn from_value(value: Option<Value>) -> Option<Self> {
        match value {
            Some(Value::Outcomes(outcomes)) => Some(outcomes),
            Some(_) => None,
            None => Some(Vec::new()),
        }
    }

    fn to_value(&self) -> Option<Value> {
        (!self.is_empty()).then(|| Value::Outcomes(self.clone()))
    }
}

impl<T: Argument> Argument for Option<T> {
    fn from_value(value: Option<Value>) -> Option<Self> {
        value.map_or(Some(None), |value| T::from_value(Some(value)).map(Some))
    }

    fn to_value(&self) -> Option<Value> {
        self.as_ref()?.to_value()
    }
}

impl<T: Argument> Argument for Box<T> {
    fn from_value(value: Option<Value>) -> Option<Self> {
        T::from_value(value).map(Box::new)
    }

    fn to_value(&self) -> Option<Value> {
        T::to_value(self)
    }
}
