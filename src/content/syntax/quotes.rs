//! Finding where a string ends, whichever quotes an editor has put around it and inside it.

use memchr::memchr_iter;

use super::ScanError;
use super::tokens::{begins_comment, is_blank};
use crate::content::problem::SyntaxError;

/// Quotes that pair with one another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Straight,
    Curly,
    Angle,
    Single,
}

fn family(c: char) -> Option<Family> {
    match c {
        '"' => Some(Family::Straight),
        '“' | '”' | '„' | '‟' => Some(Family::Curly),
        '«' | '»' => Some(Family::Angle),
        '‘' | '’' => Some(Family::Single),
        _ => None,
    }
}

pub fn is_double(c: char) -> bool {
    family(c).is_some_and(|family| family != Family::Single)
}

pub fn begins_string(text: &str) -> bool {
    text.starts_with(|c| family(c).is_some()) || raw_hashes(text).is_some()
}

/// How many `#` a raw string such as `r#"…"#` has.
pub fn raw_hashes(text: &str) -> Option<usize> {
    let hashes = text.strip_prefix('r')?;
    let rest = hashes.trim_start_matches('#');
    rest.starts_with('"').then_some(hashes.len() - rest.len())
}

/// The offset after the string that begins at `start`.
pub fn string_end(text: &str, start: usize) -> Result<usize, ScanError> {
    let rest = &text[start..];
    let length = match raw_hashes(rest) {
        Some(hashes) => raw_length(rest, hashes).ok_or((SyntaxError::UnclosedString, 0)),
        None if rest.starts_with('"') => straight_length(rest),
        None => typographic_length(rest, rest.len()).ok_or((SyntaxError::UnclosedString, 0)),
    };
    length.map(|length| start + length).map_err(|(cause, at)| {
        let quote = rest[at..].chars().next().map_or(0, char::len_utf8);
        ScanError::new(cause, start + at..start + at + quote)
    })
}

/// A text as a RON string. `ron` would escape apostrophes and accents too, which a GM has to read.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

/// The length of a text such as `'Grey'`, if it ends on the line where it begins.
pub fn single_quoted_length(string: &str) -> Option<usize> {
    let line = string.char_indices().skip(1).take_while(|(_, c)| *c != '\n');
    let mut quotes = line.filter(|(_, c)| *c == '\'');
    quotes.find(|(at, _)| ends_value(&string[*at..])).map(|(at, _)| at + 1)
}

fn raw_length(string: &str, hashes: usize) -> Option<usize> {
    let closer = format!("\"{}", "#".repeat(hashes));
    let inside = hashes + 2;
    Some(inside + string[inside..].find(&closer)? + closer.len())
}

/// Sound RON is read as RON. Only where that reading fails is there any guessing.
fn straight_length(string: &str) -> Result<usize, (SyntaxError, usize)> {
    let is_escaped = |at| string[..at].bytes().rev().take_while(|b| *b == b'\\').count() % 2 == 1;
    let closer = memchr_iter(b'"', string.as_bytes()).skip(1).find(|at| !is_escaped(*at));
    if let Some(at) = closer.filter(|at| ends_value(&string[*at..])) {
        return Ok(at + 1);
    } else if let Some(length) = typographic_length(string, closer.unwrap_or(string.len())) {
        return Ok(length);
    }
    let at = closer.ok_or((SyntaxError::UnclosedString, 0))?;
    let inside = &string[1..at];
    let after = &string[at + 1..];
    let is_glued = after.starts_with(|c: char| !is_blank(c) && c != ';' && c != '#');
    let opens_the_next = inside.trim_end().ends_with([':', ',', '(', '[', '{']);
    if opens_the_next && (is_glued || inside.contains('\n')) || is_glued && inside.contains('\n') {
        Err((SyntaxError::UnclosedString, 0))
    } else if is_glued && !begins_item(after) {
        Err((SyntaxError::InnerQuote, at))
    } else {
        Ok(at + 1)
    }
}

/// Looks before `limit` for the quote that ends the string, passing over pairs of quotes in it.
fn typographic_length(string: &str, limit: usize) -> Option<usize> {
    let own = family(string.chars().next()?)?;
    let mut own_depth = 0;
    let mut other_depth = 0;
    for (at, quote) in unescaped(&string[..limit]) {
        let is_own = family(quote) == Some(own);
        if !is_own && !is_double(quote) {
            continue;
        }
        let end = at + quote.len_utf8();
        let is_last = ends_value(&string[at..]);
        let depth = if is_own { &mut own_depth } else { &mut other_depth };
        if !is_last && opens(quote, &string[..at]) {
            *depth += 1;
        } else if *depth > 0 {
            *depth -= 1;
        } else if is_own && (is_last || begins_item(&string[end..])) {
            return Some(end);
        } else if is_last && own_depth == 0 && !goes_on_in_prose(&string[end..]) {
            // An editor swapped only one of the two quotes.
            return Some(end);
        }
    }
    None
}

/// The characters after a string's first, without those that a backslash escapes.
fn unescaped(string: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_escaped = false;
    string.char_indices().skip(1).filter(move |(_, c)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && *c == '\\';
        !was_escaped
    })
}

fn opens(quote: char, before: &str) -> bool {
    match quote {
        '«' | '„' => true,
        '»' | '”' | '’' => false,
        _ => before.ends_with(|c| is_blank(c) || "([{:«„“‘".contains(c)),
    }
}

/// Whether what follows the quote at the start of `text` can follow a finished value.
pub fn ends_value(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next();
    let after = chars.as_str().trim_start_matches(is_blank);
    after.is_empty() || after.starts_with([',', ':', ')', ']', '}']) || begins_comment(after)
}

/// Whether another field or entry begins here, with the comma before it forgotten.
fn begins_item(text: &str) -> bool {
    let item = text.trim_start_matches(is_blank);
    let after_word = item.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_apart = item.len() < text.len();
    after_word.starts_with(':') || (is_apart && (item.starts_with('(') || begins_string(item)))
}

/// Whether a comma is followed by ordinary words, as in `«a 5", rusty nail»`.
fn goes_on_in_prose(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(',') else { return false };
    let rest = rest.trim_start_matches(is_blank);
    let after_word = rest.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
    after_word.len() < rest.len()
        && !after_word.trim_start_matches(is_blank).starts_with([':', '(', ')'])
}
