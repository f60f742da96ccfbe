//! Reading one value as it was written: a string, a path, a number or a word.

use std::borrow::Cow;

use ron::Number;

use super::misspelling::misspelt;
use super::{Parsed, quotes};
use crate::content::problem::{Problem, Shape, SyntaxError};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::language::{Piece, Type};
use crate::notation::{MAX_NUMBER, is_minus};

/// What is between a string's quotes, or `None` if this is no string.
pub(super) fn unquoted(written: &str) -> Option<&str> {
    if let Some(hashes) = quotes::raw_hashes(written) {
        return written.get(hashes + 2..written.len().checked_sub(hashes + 1)?);
    }
    let mut chars = written.chars();
    // Single quotes are an error, which has been reported by now.
    (quotes::begins_string(written) || written.starts_with('\'')).then(|| {
        chars.next();
        chars.next_back();
        chars.as_str()
    })
}

pub fn is_string(written: &str) -> bool {
    unquoted(written).is_some()
}

pub fn is_number(written: &str) -> bool {
    integer(written).is_some()
}

fn has_brackets(written: &str) -> bool {
    written.ends_with([')', ']', '}'])
}

pub(super) fn fail<T>(
    problem: impl Into<Problem>,
    place: Span,
    meant: Option<String>,
) -> Parsed<T> {
    Err(Diagnostic::new(problem, place).suggesting(meant).into())
}

pub(super) fn in_quotes(written: &str) -> Option<String> {
    Some(format!("\"{}\"", quotable(written)))
}

fn inside_quotes(written: &str, place: Span) -> Parsed<&str> {
    match unquoted(written) {
        Some(inside) => Ok(inside),
        None if has_brackets(written) => fail(Problem::Expected(Shape::Text), place, None),
        None => fail(SyntaxError::UnquotedText, place, in_quotes(written)),
    }
}

pub fn string(written: &str, place: Span) -> Parsed<Cow<'_, str>> {
    let inside = inside_quotes(written, place)?;
    if !inside.contains('\\') || quotes::raw_hashes(written).is_some() {
        return Ok(inside.into());
    }
    // Between curly quotes a straight one may stand unescaped, which ron would take for the end.
    let mut straight = String::from('"');
    let mut is_escaped = false;
    for c in inside.chars() {
        if c == '"' && !is_escaped {
            straight.push('\\');
        }
        straight.push(c);
        is_escaped = c == '\\' && !is_escaped;
    }
    straight.push('"');
    ron::from_str(&straight).map(Cow::Owned).or_else(|_| fail(SyntaxError::Backslash, place, None))
}

/// The ways to read a path, the first to try first. A backslash separates folders, as on Windows,
/// so `new\trolls.ron` has no tab in it. But `\'` may also be an escape, as in `rat\'s.ron`, so
/// such a path has a second reading: that of a RON string.
pub fn paths(written: &str, place: Span) -> Parsed<Vec<String>> {
    let inside = inside_quotes(written, place)?;
    let has_escape = ["\\'", "\\\"", "\\u{"].iter().any(|escape| inside.contains(escape));
    let unescaped = has_escape.then(|| string(written, place).ok()).flatten();
    let readings = [inside].into_iter().chain(unescaped.as_deref());
    Ok(readings.map(|path| path.trim().replace('\\', "/")).collect())
}

/// `None` if it is no whole number. One that is too large for any use may come out smaller.
pub(super) fn integer(written: &str) -> Option<i64> {
    let (sign, digits) = match written.strip_prefix(is_minus) {
        Some(digits) => (-1, digits.trim_start()),
        None => (1, written.strip_prefix('+').unwrap_or(written)),
    };
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        None
    } else if digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_') {
        let append = |size: i64, digit| size.saturating_mul(10).saturating_add(i64::from(digit));
        Some(sign * digits.chars().filter_map(|c| c.to_digit(10)).fold(0, append))
    } else {
        // Such as `0x10` or `16u8`.
        match ron::from_str(digits).ok()? {
            ron::Value::Number(Number::F32(_) | Number::F64(_)) => None,
            ron::Value::Number(size) => Some(sign * size.into_f64() as i64),
            _ => None,
        }
    }
}

pub fn number(written: &str, place: Span) -> Parsed<i32> {
    match (integer(written), unquoted(written)) {
        (Some(number), _) if number.abs() <= MAX_NUMBER.into() => Ok(number as i32),
        (Some(_), _) => fail(Problem::NumberTooLarge, place, None),
        (None, Some(inside)) if integer(inside.trim()).is_some() => {
            fail(SyntaxError::NeedlessQuotes, place, Some(quotable(inside.trim())))
        }
        (None, _) => fail(Problem::Expected(Shape::Number), place, None),
    }
}

/// A number from 0, which may have a `%` after it.
pub fn percent(written: &str, place: Span) -> Parsed<u32> {
    let without_sign = unquoted(written).unwrap_or(written).strip_suffix('%');
    let percent = number(without_sign.map_or(written, str::trim), place)?;
    u32::try_from(percent).or_else(|_| fail(Problem::BelowMinimum(0), place, None))
}

/// The first and the last number of a row of a `Roll`: `3`, `"3"`, `"4-5"` or `"15+"`.
pub fn numbers(written: &str, place: Span) -> Parsed<(i32, i32)> {
    let text = unquoted(written).unwrap_or(written).trim();
    let one = |text: &str| number(text.trim(), place).ok();
    let range = || {
        let (from, to) = text.split_once(is_minus).or_else(|| text.split_once(".."))?;
        one(from).zip(one(to))
    };
    let and_up = || one(text.strip_suffix('+')?).map(|from| (from, MAX_NUMBER as i32));
    match one(text).map(|only| (only, only)).or_else(and_up).or_else(range) {
        Some((from, to)) if from <= to => Ok((from, to)),
        _ => fail(Problem::Expected(Shape::Rows), place, None),
    }
}

pub fn flag(written: &str, place: Span) -> Parsed<bool> {
    let flag = written.to_ascii_lowercase().parse();
    flag.map_err(|_| unknown_word(written, place, &["true", "false"], Type::Flag).into())
}

/// The word of that type which is written here, in any letter case.
pub fn word(written: &str, place: Span, ty: Type) -> Parsed<&'static Piece> {
    if let Some(piece) = ty.pieces().find(|piece| piece.word.eq_ignore_ascii_case(written)) {
        return Ok(piece);
    }
    let known: Vec<_> = ty.pieces().map(|piece| piece.word).collect();
    Err(unknown_word(written, place, &known, ty).into())
}

fn unknown_word(written: &str, place: Span, known: &[&str], ty: Type) -> Diagnostic {
    let find = |text: &str| known.iter().copied().find(|word| word.eq_ignore_ascii_case(text));
    if let Some(word) = unquoted(written).and_then(|inside| find(inside.trim())) {
        return Diagnostic::new(SyntaxError::NeedlessQuotes, place).suggesting(Some(word));
    } else if let Some((first, rest)) = written.split_once(char::is_whitespace)
        && find(first).and(rest.split_whitespace().next().and_then(find)).is_some()
    {
        return Diagnostic::new(SyntaxError::MissingComma, place.part(0..first.len()).end());
    }
    let unknown = Problem::UnknownWord { found: quotable(written), wanted: ty };
    misspelt(unquoted(written).unwrap_or(written), place, known, unknown)
}
