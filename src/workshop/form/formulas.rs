//! Numbers, formulas and comparisons as they are typed, on a keyboard that may lack `<` and `[`.

use crate::language::Type;
use crate::notation::{self, DiceError, is_minus};
use crate::text::{Lang, dice_cause, say};
use crate::workshop::remarks::in_plain_words;
use crate::workshop::value::Value;
use crate::workshop::words::{is_listed, is_unit};

/// The longer signs come first, and so do the words that hold others.
const SIGNS: [(&str, &str); 8] = [
    ("<=", "form-at-most"),
    (">=", "form-at-least"),
    ("<", "form-less"),
    (">", "form-greater"),
    ("<", "form-below"),
    (">", "form-above"),
    ("=", "form-equal"),
    ("^", "form-power"),
];

pub fn is_numeric(ty: Type) -> bool {
    matches!(ty, Type::Number { .. } | Type::Percent | Type::Formula | Type::Turns | Type::Span)
}

/// A comparison with words for its signs.
pub fn spoken(comparison: &str, lang: Lang) -> String {
    let say_sign = |text: String, (sign, id): (&str, &str)| {
        text.replace(sign, &format!(" {} ", say!(lang, id)))
    };
    let text = SIGNS.into_iter().fold(comparison.to_owned(), say_sign);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As a file has it: signs for words, and square brackets for quotes round a name.
fn written(typed: &str, lang: Lang) -> String {
    let mut text = typed.trim().to_owned();
    if text.contains(' ') {
        for (sign, id) in SIGNS {
            text = text.replace(&format!(" {} ", say!(lang, id)), &format!(" {sign} "));
        }
    }
    let parts = text.split(['"', '«', '»']).zip([("", ""), ("[", "]")].into_iter().cycle());
    parts.map(|(part, (open, close))| format!("{open}{part}{close}")).collect()
}

/// The value that a text is at a place of this type, or why it is none.
pub fn read(typed: &str, ty: Type, lang: Lang) -> Result<Value, String> {
    let text = match typed.trim().rsplit_once(' ') {
        Some((amount, unit))
            if is_unit(unit, lang)
                && is_amount(amount)
                && amount.ends_with(|c: char| c.is_alphanumeric() || ")%?".contains(c)) =>
        {
            // `3 turns` is no amount of damage, and `3 damage` no duration.
            let foreign = match ty {
                Type::Formula | Type::Percent => Some("form-units-of-time"),
                Type::Turns => Some("form-units-of-harm"),
                _ => None,
            };
            if foreign.is_some_and(|id| is_listed(id, unit, lang)) {
                return Err(say!(lang, "form-wrong-unit", unit = unit));
            }
            amount
        }
        _ => typed.trim(),
    };
    let text = text.trim_start_matches('+').trim_start();
    let number = text.strip_prefix(['x', 'х', '×']).unwrap_or(text).replace(is_minus, "-");
    let percent = number.strip_suffix('%').filter(|_| !matches!(ty, Type::Turns | Type::Span));
    let number = percent.unwrap_or(&number).trim().parse::<i32>();
    match (ty, number) {
        (Type::Number { least }, Ok(number)) if number < least => {
            Err(say!(lang, "form-too-small", least = least))
        }
        // Of `8–12`, a row of the check table keeps only where it begins.
        (Type::Number { .. }, Err(_))
            if let Some((low, high)) = text.split_once(is_minus)
                && !high.trim().contains(' ')
                && low.parse::<u32>().is_ok() =>
        {
            read(low, ty, lang)
        }
        (Type::Span, Ok(number)) => Ok(Value::text(number.to_string())),
        (Type::Span, _) if is_amount(text) => Ok(Value::text(text.replace(is_minus, "-"))),
        (Type::Comparison, _) => {
            let text = written(typed, lang);
            let read = notation::comparison(&text).map(drop);
            read.map(|()| Value::Text(text)).map_err(|error| cause(error.cause, lang))
        }
        (_, Ok(number)) => Ok(Value::bare(number)),
        (Type::Formula | Type::Turns, _) => {
            let text = written(text, lang);
            let read = notation::amount(&text).map(drop);
            read.map(|()| Value::Text(text)).map_err(|error| cause(error.cause, lang))
        }
        _ => Err(say!(lang, "form-needs-number")),
    }
}

fn cause(error: DiceError, lang: Lang) -> String {
    in_plain_words(dice_cause(lang, error).lines().next().unwrap_or_default(), lang)
}

/// Whether a word of a phrase is a number or dice, and so no part of a name.
pub fn is_amount(word: &str) -> bool {
    let rest = word.trim_start_matches(|c| "+(xх×".contains(c) || is_minus(c));
    let rest = rest.strip_prefix(|c| "dDкКдД".contains(c)).unwrap_or(rest);
    rest.starts_with(|c: char| c.is_ascii_digit()) || word == "?"
}

pub fn has_amount(text: &str) -> bool {
    text.split_whitespace().any(is_amount)
}

pub fn has_dice(amount: &str) -> bool {
    matches!(notation::amount(amount), Ok(notation::Amount::Formula(it)) if it.first_dice().is_some())
}

/// The words of a phrase, with a formula that has spaces round its signs as one of them.
pub fn tokens(text: &str) -> Vec<&str> {
    let is_sign = |word: &str| word.chars().all(|c| "+*/".contains(c) || is_minus(c));
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let mut tokens: Vec<&str> = Vec::new();
    let mut follows_sign = false;
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        // In `3 — the bridge falls` the dash is no minus.
        let is_dash = |last: &str| word.chars().all(is_minus) && (word == "—" || !has_dice(last));
        let goes_on = words.peek().is_none_or(|next| is_amount(next));
        let is_joined = follows_sign
            || tokens.last().is_some_and(|last| {
                // As in `damage / 2`.
                let is_factor = ["*", "/"].contains(&word) && goes_on;
                is_factor || (is_sign(word) && is_amount(last) && (goes_on || !is_dash(last)))
            });
        match tokens.last_mut() {
            Some(last) if is_joined => *last = &text[offset(last)..offset(word) + word.len()],
            _ => tokens.push(word),
        }
        follows_sign =
            is_sign(word) && (is_joined || tokens.last().is_some_and(|last| is_amount(last)));
    }
    tokens
}

/// What stands before the name that is being typed at the end of a formula, and that name.
pub fn last_name(typed: &str, lang: Lang) -> (String, String) {
    let text = written(typed, lang);
    let start = text.rfind(|c: char| "+*/(<>=^,.".contains(c) || is_minus(c));
    let start = start.map_or(0, |at| at + text[at..].chars().next().map_or(0, char::len_utf8));
    let name = text[start..].trim_start();
    (text[..text.len() - name.len()].to_owned(), name.to_owned())
}
