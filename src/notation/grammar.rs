//! The grammar. Spaces may stand between any two pieces.
//!
//! ```text
//! amount     = "?" | number "-" number | number "(" sum ")" | sum "(" number ")" | sum
//! comparison = sum ("<" | "<=" | "=" | ">=" | ">") sum
//! sum        = product (("+" | "-") product)*
//! product    = power (("*" | "/") power)*
//! power      = ["-"] factor ["^" power]
//! factor     = die | number ["%" | die] | ("(" sum ")" | function) [die] | name
//! function   = ("min" | "max") "(" sum ("," sum)+ ")"
//! name       = [owner "."] words ["(" words ")"]
//! die        = "d" (number | "%")
//! ```

use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, cond, delimited, eof, opt, peek, preceded, terminated};
use winnow::error::ParserError;
use winnow::stream::{LocatingSlice, Location, Stateful};
use winnow::token::{one_of, take_till, take_while};
use winnow::{Parser, Result};

use super::BuiltIn;
use super::words::{begins_name, continues_name, is_die, is_die_letter, is_minus};
use super::{
    Amount, Comparison, DiceError, Expr, ExprKind, Function, MAX_BRACKETS, MAX_DICE, MAX_NUMBER,
    MAX_PARTS, MAX_SIDES, Name, NotationError, Operator, Owner, Relation, Sign, mistakes,
};
use crate::names;

/// Past this many terms, neighbouring numbers in a sum are added up as they are read. So a plain
/// sum of any length stays within [`MAX_PARTS`], even with a number between each two of its dice.
const SEPARATE_TERMS: usize = MAX_PARTS - 2 * MAX_DICE as usize - 2;

/// What has been spent of the limits.
#[derive(Debug, Default)]
struct Size {
    open_brackets: usize,
    parts: usize,
}

type Text<'a> = Stateful<LocatingSlice<&'a str>, Size>;

#[derive(Debug)]
enum GrammarError {
    /// Something else is written here, so another alternative may be tried.
    NoMatch(usize),
    Wrong(NotationError),
}

impl<'a> ParserError<Text<'a>> for GrammarError {
    type Inner = Self;

    fn from_input(input: &Text<'a>) -> Self {
        Self::NoMatch(input.current_token_start())
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::NoMatch(_))
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

type GrammarResult<T> = Result<T, GrammarError>;

fn wrong<T>(cause: DiceError, span: Range<usize>) -> GrammarResult<T> {
    Err(GrammarError::Wrong(NotationError::new(cause, span)))
}

pub fn amount(text: &str) -> Result<Amount<'_>, NotationError> {
    let ask = (token('?'), end).value(Amount::Ask);
    let formula = formula.map(|(formula, _)| Amount::Formula(formula));
    read(text, alt((ask, range, formula)))
}

/// The 7 of `7 (2d6)` or `2d6 (7)`, which [`amount`] leaves out.
pub fn printed_average(text: &str) -> Option<u32> {
    read(text, formula).ok()?.1
}

pub fn comparison<'a>(text: &'a str) -> Result<Comparison<'a>, NotationError> {
    read(text, |input: &mut Text<'a>| {
        let left = sum(input)?;
        let Some(relation) = opt(relation).parse_next(input)? else {
            finish(input, &left, None)?;
            return wrong(DiceError::NoRelation, left.span);
        };
        let right = sum(input)?;
        finish(input, &right, Some(DiceError::SeveralComparisons))?;
        Ok(Comparison { left, relation, right })
    })
}

fn read<'a, T>(
    text: &'a str,
    mut parser: impl Parser<Text<'a>, T, GrammarError>,
) -> Result<T, NotationError> {
    if text.trim().is_empty() {
        return Err(NotationError::new(DiceError::Empty, 0..text.len()));
    }
    let mut input = Text { input: LocatingSlice::new(text), state: Size::default() };
    parser.parse_next(&mut input).map_err(|failure| match failure {
        GrammarError::Wrong(error) => error,
        GrammarError::NoMatch(offset) => mistakes::in_place_of_value(text, offset),
    })
}

/// Fails unless the text ends after `formula`. `if_relation` is the cause should a `<` follow.
fn finish(
    input: &mut Text<'_>,
    formula: &Expr<'_>,
    if_relation: Option<DiceError>,
) -> GrammarResult<()> {
    match opt(end).parse_next(input)? {
        Some(()) => Ok(()),
        None => {
            let offset = input.current_token_start();
            Err(GrammarError::Wrong(mistakes::after_value(formula, input, offset, if_relation)))
        }
    }
}

fn spaces(input: &mut Text<'_>) -> GrammarResult<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn token<'a, T>(
    parser: impl Parser<Text<'a>, T, GrammarError>,
) -> impl Parser<Text<'a>, T, GrammarError> {
    preceded(spaces, parser)
}

fn end(input: &mut Text<'_>) -> GrammarResult<()> {
    token(eof).void().parse_next(input)
}

fn number(input: &mut Text<'_>) -> GrammarResult<u32> {
    let (digits, span) = token(digit1.with_span()).parse_next(input)?;
    match digits.parse() {
        Ok(number) if number <= MAX_NUMBER => Ok(number),
        _ => wrong(DiceError::TooLarge, span),
    }
}

/// Two numbers with the larger first are a subtraction.
fn range<'a>(input: &mut Text<'a>) -> GrammarResult<Amount<'a>> {
    let bounds = (number, token(one_of(is_minus)), number, end);
    let range = |(low, _, high, ())| (low < high).then_some(Amount::Range { low, high });
    bounds.verify_map(range).parse_next(input)
}

/// With the average that a bestiary prints beside its dice: `7 (2d6)` or `2d6 (7)`.
fn formula<'a>(input: &mut Text<'a>) -> GrammarResult<(Expr<'a>, Option<u32>)> {
    let average_first =
        (number, bracketed, end).verify(|(_, dice, ())| dice.first_dice().is_some());
    if let Some((average, dice, ())) = opt(average_first).parse_next(input)? {
        return Ok((dice, Some(average)));
    }
    let formula = sum(input)?;
    let average_last = delimited(token('('), number, (token(')'), end));
    let average = cond(formula.first_dice().is_some(), opt(average_last)).parse_next(input)?;
    finish(input, &formula, Some(DiceError::ComparisonInAmount))?;
    Ok((formula, average.flatten()))
}

fn relation(input: &mut Text<'_>) -> GrammarResult<Relation> {
    let sign = take_while(1.., ['<', '>', '=', '!', '≤', '≥', '≠']);
    let (sign, span) = token(sign.with_span()).parse_next(input)?;
    match sign {
        "<" => Ok(Relation::Less),
        "<=" | "≤" => Ok(Relation::AtMost),
        "=" | "==" => Ok(Relation::Equal),
        ">=" | "≥" => Ok(Relation::AtLeast),
        ">" => Ok(Relation::Greater),
        "=<" | "=>" => wrong(DiceError::ReversedRelation, span),
        "!=" | "<>" | "≠" => wrong(DiceError::NotEqual, span),
        _ => wrong(DiceError::NoRelation, span),
    }
}

fn sign(input: &mut Text<'_>) -> GrammarResult<Sign> {
    let minus = || token(one_of(is_minus)).value(Sign::Minus);
    let plus = preceded(token('+'), opt(minus())).map(|minus| minus.unwrap_or(Sign::Plus));
    alt((plus, minus())).parse_next(input)
}

fn operator(input: &mut Text<'_>) -> GrammarResult<Operator> {
    let times = one_of(['*', '×', '·']).value(Operator::Times);
    let divided_by = one_of(['/', '÷']).value(Operator::DividedBy);
    token(alt((times, divided_by))).parse_next(input)
}

fn sum<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    spaces(input)?;
    let start = input.current_token_start();
    let first_sign = opt(sign).parse_next(input)?.unwrap_or(Sign::Plus);
    let mut terms = vec![(first_sign, product(input)?)];
    while let Some(sign) = opt(sign).parse_next(input)? {
        terms.push((sign, product(input)?));
        if terms.len() > SEPARATE_TERMS && add_up_last_two(&mut terms) {
            input.state.parts -= 1;
        }
    }
    Ok(match terms.as_slice() {
        [(Sign::Plus, _)] => terms.remove(0).1,
        _ => Expr { kind: ExprKind::Sum(terms), span: start..input.current_token_start() },
    })
}

/// Replaces the last two terms by their sum, if all three are numbers within the limit.
fn add_up_last_two(terms: &mut Vec<(Sign, Expr<'_>)>) -> bool {
    let value = |(sign, term): &(Sign, Expr<'_>)| match (sign, &term.kind) {
        (Sign::Plus, ExprKind::Number(number)) => Some(*number as i32),
        (Sign::Minus, ExprKind::Number(number)) => Some(-(*number as i32)),
        _ => None,
    };
    let [.., earlier, last] = terms.as_mut_slice() else { return false };
    let total = value(earlier).zip(value(last)).map(|(earlier, last)| earlier + last);
    let Some(total) = total.filter(|total| total.unsigned_abs() <= MAX_NUMBER) else {
        return false;
    };
    let sign = if total < 0 { Sign::Minus } else { Sign::Plus };
    let span = earlier.1.span.start..last.1.span.end;
    *earlier = (sign, Expr { kind: ExprKind::Number(total.unsigned_abs()), span });
    terms.pop();
    true
}

fn product<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    let first = power(input)?;
    let start = first.span.start;
    let mut factors = vec![(Operator::Times, first)];
    while let Some(operator) = opt(operator).parse_next(input)? {
        factors.push((operator, signed_factor(input)?));
    }
    Ok(match factors.len() {
        1 => factors.remove(0).1,
        _ => Expr { kind: ExprKind::Product(factors), span: start..input.current_token_start() },
    })
}

fn signed_factor<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    let minus = opt(token(one_of(is_minus).span())).parse_next(input)?;
    let factor = power(input)?;
    let Some(minus) = minus else { return Ok(factor) };
    let span = minus.start..factor.span.end;
    Ok(Expr { kind: ExprKind::Sum(vec![(Sign::Minus, factor)]), span })
}

fn power<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    let base = factor(input)?;
    let Some(sign) = opt(token('^'.span())).parse_next(input)? else { return Ok(base) };
    let exponent = deeper(input, sign, signed_factor)?;
    let span = base.span.start..exponent.span.end;
    Ok(Expr { kind: ExprKind::Function(Function::Power, vec![base, exponent]), span })
}

fn function<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    let start = input.current_token_start();
    let known = |(word, opener)| Some((Function::from_word(word)?, opener));
    let (function, opener) = (word, token('('.span())).verify_map(known).parse_next(input)?;
    let mut values = vec![deeper(input, opener.clone(), value_in_function)?];
    while opt(token(one_of([',', ';']))).parse_next(input)?.is_some() {
        values.push(deeper(input, opener.clone(), value_in_function)?);
    }
    close(input, &values[values.len() - 1], opener)?;
    let span = start..input.current_token_start();
    if values.len() < 2 {
        return wrong(DiceError::OneValue, span);
    }
    Ok(Expr { kind: ExprKind::Function(function, values), span })
}

/// Past `min(` nothing else can be meant, so a missing value is not a reason to try another rule.
fn value_in_function<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    sum(input).or_else(|failure| match failure {
        GrammarError::NoMatch(offset) => wrong(DiceError::Unfinished, offset..offset),
        GrammarError::Wrong(_) => Err(failure),
    })
}

fn factor<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    spaces(input)?;
    let start = input.current_token_start();
    let kind = if let Some(sides) = opt(die).parse_next(input)? {
        let count = Expr { kind: ExprKind::Number(1), span: start..start };
        ExprKind::Dice { count: Box::new(count), sides }
    } else if let Some((number, span)) = opt(number.with_span()).parse_next(input)? {
        match opt(token('%')).parse_next(input)? {
            Some(_) => ExprKind::Percent(number),
            None => maybe_dice(input, Expr { kind: ExprKind::Number(number), span })?,
        }
    } else if input.starts_with('(') {
        let inner = bracketed(input)?;
        maybe_dice(input, inner)?
    } else if let Some(function) = opt(function).parse_next(input)? {
        maybe_dice(input, function)?
    } else {
        ExprKind::Name(name(input)?)
    };
    let span = start..input.current_token_start();
    input.state.parts += 1;
    if input.state.parts > MAX_PARTS {
        return wrong(DiceError::TooLong, span);
    }
    Ok(Expr { kind, span })
}

/// `count` itself, or that many dice if a die follows.
fn maybe_dice<'a>(input: &mut Text<'a>, count: Expr<'a>) -> GrammarResult<ExprKind<'a>> {
    let Some(sides) = opt(die).parse_next(input)? else { return Ok(count.kind) };
    match count.kind {
        ExprKind::Number(0) => wrong(DiceError::NoDice, count.span),
        ExprKind::Number(number) if number > MAX_DICE => wrong(DiceError::TooManyDice, count.span),
        _ if count.first_dice().is_some() => wrong(DiceError::DiceInCount, count.span),
        _ => Ok(ExprKind::Dice { count: Box::new(count), sides }),
    }
}

/// The number of sides.
fn die(input: &mut Text<'_>) -> GrammarResult<u32> {
    token(one_of(is_die_letter)).parse_next(input)?;
    let sides =
        alt((digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX)), '%'.value(100)));
    match token(sides.with_span()).parse_next(input)? {
        (0, span) => wrong(DiceError::NoSides, span),
        (sides, span) if sides > MAX_SIDES => wrong(DiceError::TooManySides, span),
        (sides, _) => Ok(sides),
    }
}

fn bracketed<'a>(input: &mut Text<'a>) -> GrammarResult<Expr<'a>> {
    let opener = token('('.span()).parse_next(input)?;
    let inner = deeper(input, opener.clone(), sum)?;
    close(input, &inner, opener)?;
    Ok(inner)
}

/// Reads what follows `opener`, which counts as one more open bracket.
fn deeper<'a>(
    input: &mut Text<'a>,
    opener: Range<usize>,
    read: fn(&mut Text<'a>) -> GrammarResult<Expr<'a>>,
) -> GrammarResult<Expr<'a>> {
    if input.state.open_brackets == MAX_BRACKETS {
        return wrong(DiceError::TooDeep, opener);
    }
    input.state.open_brackets += 1;
    let inner = read(input)?;
    input.state.open_brackets -= 1;
    Ok(inner)
}

fn close(input: &mut Text<'_>, last: &Expr<'_>, opener: Range<usize>) -> GrammarResult<()> {
    if opt(token(')')).parse_next(input)?.is_none() {
        finish(input, last, Some(DiceError::UnclosedBracket('(')))?;
        return wrong(DiceError::UnclosedBracket('('), opener);
    }
    Ok(())
}

fn name<'a>(input: &mut Text<'a>) -> GrammarResult<Name<'a>> {
    let owner = match opt(terminated(word.with_span(), token('.'))).parse_next(input)? {
        None => Owner::User,
        Some((prefix, span)) => match Owner::from_prefix(prefix) {
            Some(owner) => owner,
            None => return wrong(DiceError::UnknownOwner, span),
        },
    };
    let Some(opener) = opt(token('['.span())).parse_next(input)? else {
        let text = token(words).parse_next(input)?;
        let argument = argument(input, text)?;
        // A card in Russian says whose it is last: «потеряно (огонь) цели».
        let last = token(words.verify_map(Owner::from_possessive));
        let owner =
            cond(argument.is_some(), opt(last)).parse_next(input)?.flatten().unwrap_or(owner);
        return Ok(Name { owner, text, is_bracketed: false, argument });
    };
    match opt(terminated(take_till(1.., ']'), ']')).parse_next(input)? {
        Some(text) => Ok(Name { owner, text, is_bracketed: true, argument: None }),
        None => wrong(DiceError::UnclosedBracket('['), opener),
    }
}

/// The name in brackets that may follow `name`, as in `allies(Wolf)`.
fn argument<'a>(input: &mut Text<'a>, name: &str) -> GrammarResult<Option<&'a str>> {
    let takes_it = |_: &_| {
        let name = Owner::split_possessive(name).map_or(name, |(_, rest)| rest);
        BuiltIn::find(&names::key(name)).is_some_and(BuiltIn::takes_a_name)
    };
    let Some(opener) = opt(token('('.span()).verify(takes_it)).parse_next(input)? else {
        return Ok(None);
    };
    let bracketed = token(delimited('[', take_till(1.., ']'), ']'));
    let inside = terminated(alt((bracketed, take_till(1.., ')'))), token(')'));
    match opt(inside).parse_next(input)? {
        Some(text) => Ok(Some(text.trim_matches(|c| " '\"«»“”".contains(c)))),
        None => wrong(DiceError::UnclosedBracket('('), opener),
    }
}

fn word<'a>(input: &mut Text<'a>) -> GrammarResult<&'a str> {
    preceded(peek(one_of(begins_name)), take_while(1.., continues_name)).parse_next(input)
}

/// A name may have several words. One that reads as a die is not among them.
fn words<'a>(input: &mut Text<'a>) -> GrammarResult<&'a str> {
    let all = |input: &mut Text<'a>| {
        word(input)?;
        while opt(token(word.verify(|word: &str| !is_die(word)))).parse_next(input)?.is_some() {}
        Ok(())
    };
    all.take().parse_next(input)
}
