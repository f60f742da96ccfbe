//! Dice and formulas as people write them: text to a tree that knows where its parts are.
//!
//! Names are left as they were written. The loader finds out what they stand for.

mod built_in;
mod check;
mod error;
mod grammar;
mod mistakes;
#[cfg(test)]
mod tests;
mod words;

use std::cell::RefCell;
use std::ops::Range;

pub use built_in::{BuiltIn, WORDS_FOR_HARM};
pub use error::{DiceError, NotationError};
pub use grammar::printed_average;
pub use words::{is_among, is_minus, written_name};

pub const MAX_DICE: u32 = 100;
pub const MAX_SIDES: u32 = 1_000;
pub const MAX_NUMBER: u32 = 1_000_000;
/// How many brackets may be open at once.
pub const MAX_BRACKETS: usize = 8;
/// How many dice, numbers and names a formula may have.
pub const MAX_PARTS: usize = 250;

/// How much of something there is.
#[derive(Clone, Debug)]
pub enum Amount<'a> {
    /// `?`: the table says.
    Ask,
    /// `2-7`: a die with these faces.
    Range { low: u32, high: u32 },
    /// All its dice are added together before anything else is done to them.
    Formula(Expr<'a>),
}

/// Two formulas without dice, and the sign between them.
#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    pub left: Expr<'a>,
    pub relation: Relation,
    pub right: Expr<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

#[derive(Clone, Debug)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    /// Bytes of the text that was read.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum ExprKind<'a> {
    Number(u32),
    Percent(u32),
    Name(Name<'a>),
    /// The count is a number or has no dice of its own.
    Dice {
        count: Box<Expr<'a>>,
        sides: u32,
    },
    /// Two terms or more, or one with a minus.
    Sum(Vec<(Sign, Expr<'a>)>),
    /// Two factors or more. The first one's operator is [`Operator::Times`].
    Product(Vec<(Operator, Expr<'a>)>),
    /// Of two values or more.
    Function(Function, Vec<Expr<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Min,
    Max,
    Remainder,
    /// Written `a ^ b`.
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Times,
    DividedBy,
}

#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub owner: Owner,
    pub text: &'a str,
    /// Written in square brackets, so it is never a built-in name.
    pub is_bracketed: bool,
    /// The `Wolf` of `allies(Wolf)`.
    pub argument: Option<&'a str>,
}

/// Whom a name reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    User,
    Target,
    Other,
    Placer,
    Subject,
    Master,
    Aimed,
}

pub fn amount(text: &str) -> Result<Amount<'_>, NotationError> {
    let amount = grammar::amount(text)?;
    if let Amount::Formula(formula) = &amount {
        check::formula(formula)?;
    }
    Ok(amount)
}

pub fn comparison(text: &str) -> Result<Comparison<'_>, NotationError> {
    let comparison = grammar::comparison(text)?;
    for side in [&comparison.left, &comparison.right] {
        if let Some(dice) = side.first_dice() {
            return Err(NotationError::new(DiceError::DiceInComparison, dice.span.clone()));
        }
        check::formula(side)?;
    }
    Ok(comparison)
}

/// Each name in a formula or a comparison, with the bytes that spell it, square brackets included.
/// One that may end in a word such as «цели» is listed both with that word and without it.
pub fn names_in(text: &str) -> Vec<(Range<usize>, &str)> {
    let formulas = match (grammar::amount(text), grammar::comparison(text)) {
        (Ok(Amount::Formula(formula)), _) => vec![formula],
        (_, Ok(Comparison { left, right, .. })) => vec![left, right],
        _ => Vec::new(),
    };
    let found = RefCell::new(Vec::new());
    let note = |kind: &ExprKind<'_>| {
        let ExprKind::Name(name) = kind else { return false };
        let bare = Owner::split_possessive(name.text).filter(|_| !name.is_bracketed);
        for part in [Some(name.text), bare.map(|it| it.1), name.argument].into_iter().flatten() {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            let (start, end) = (start, start + part.len());
            let brackets =
                usize::from(text[..start].ends_with('[') && text[end..].starts_with(']'));
            found.borrow_mut().push((start - brackets..end + brackets, &text[start..end]));
        }
        false
    };
    formulas.iter().for_each(|formula| _ = formula.find(&note));
    found.into_inner()
}

impl<'a> Expr<'a> {
    /// The first part of it that fits, from the left: itself, or something inside it.
    pub fn find(&self, fits: &impl Fn(&ExprKind<'a>) -> bool) -> Option<&Self> {
        match &self.kind {
            kind if fits(kind) => Some(self),
            ExprKind::Number(_) | ExprKind::Percent(_) | ExprKind::Name(_) => None,
            ExprKind::Dice { count, .. } => count.find(fits),
            ExprKind::Sum(terms) => terms.iter().find_map(|(_, term)| term.find(fits)),
            ExprKind::Product(factors) => factors.iter().find_map(|(_, factor)| factor.find(fits)),
            ExprKind::Function(_, values) => values.iter().find_map(|value| value.find(fits)),
        }
    }

    pub fn first_dice(&self) -> Option<&Self> {
        self.find(&|kind| matches!(kind, ExprKind::Dice { .. }))
    }

    pub fn first_name(&self) -> Option<&Self> {
        self.find(&|kind| matches!(kind, ExprKind::Name(_)))
    }
}
