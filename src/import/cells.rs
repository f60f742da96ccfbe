//! Reading one cell. A cell that could mean two things is refused.

use unicode_normalization::UnicodeNormalization;

use super::columns::{self, Role, letters};
use super::creature::Weapon;
use super::remark::Cause;
use crate::dice::{Dice, MAX_NUMBER, is_minus};
use crate::names::plain_line;
use crate::notation;

/// No longer cell is searched for dice.
const MAX_WORDS: usize = 24;
/// What stands between two weapons in one cell.
const BETWEEN_WEAPONS: [&str; 6] = ["\n", ";", ",", "/", " or ", " или "];

/// `words` is a list with commas.
pub fn is_among(text: &str, words: &str) -> bool {
    let text = letters(text);
    words.split(',').any(|word| letters(word) == text)
}

pub fn is_nothing(text: &str) -> bool {
    let is_word = || !text.contains(|c: char| c == '#' || c.is_numeric());
    text.chars().all(|c| is_minus(c) || c.is_whitespace())
        || (text.len() < 16 && is_word() && is_among(text, "n/a, none, null, nan, no, н/д, нет"))
}

pub fn flag(text: &str) -> Result<bool, Cause> {
    match (whole(text), text) {
        (Some(number @ (0 | 1)), _) => Ok(number == 1),
        (_, "+" | "✓" | "✔" | "✅") => Ok(true),
        _ if is_among(text, "yes, y, true, x, shield, да, есть, истина, х, щит") => {
            Ok(true)
        }
        _ if is_among(text, "n, false, ложь") => Ok(false),
        _ => Err(Cause::NotYesOrNo),
    }
}

/// `+2`, or `d20+2` as some sheets have it.
pub fn bonus(text: &str) -> Result<i32, Cause> {
    let on_d20 = || text.parse::<Dice>().ok().filter(|dice| dice.faces() == (1..=20));
    whole(text).or_else(|| on_d20().map(|dice| dice.flat())).ok_or(Cause::NotANumber)
}

pub fn count(text: &str) -> Result<u32, Cause> {
    whole(text).and_then(|number| number.try_into().ok()).ok_or(Cause::NotANumber)
}

/// Also as a spreadsheet may show it: `12,0`, `1 200`, `1.2E+01`.
fn whole(text: &str) -> Option<i32> {
    let plain = |c| {
        if is_minus(c) {
            '-'
        } else if c == ',' {
            '.'
        } else {
            c
        }
    };
    let text: String = text.nfkc().map(plain).collect();
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|it| it.is_ascii_digit());
    // `1,200` is a thousand times more in one country than in another, and `1e6` is a mistyped `1d6`.
    let is_doubtful = text.rsplit_once('.').is_some_and(|(_, last)| is_group(last))
        || !text.split(' ').skip(1).all(is_group)
        || (text.contains(['e', 'E']) && !text.to_uppercase().contains("E+"));
    let number: f64 = text.replace(' ', "").parse().ok().filter(|_| !is_doubtful)?;
    (number.fract() == 0.0 && number.abs() <= MAX_NUMBER.into()).then_some(number as i32)
}

/// A number or dice.
#[derive(Clone, Debug)]
pub struct Amount {
    pub dice: Dice,
    /// Dice that could not show the number printed beside them, which has been taken instead.
    pub is_corrected: bool,
}

fn amount(text: &str) -> Option<Amount> {
    if let Some(number) = whole(text) {
        return (number >= 0).then(|| Amount { dice: Dice::number(number), is_corrected: false });
    }
    // Without dice, `15-10` and `10+2` are more likely a note than a sum.
    let dice = text.parse::<Dice>().ok().filter(|dice| !dice.is_number())?;
    let printed = notation::printed_average(text).map(u32::cast_signed);
    Some(match printed.filter(|printed| !dice.faces().contains(&(printed - dice.flat()))) {
        Some(printed) => Amount { dice: Dice::number(printed), is_corrected: true },
        None => Amount { dice, is_corrected: false },
    })
}

/// The longest amount in a text, with the words before and after it, which have no digits or signs.
fn among_words(text: &str) -> Option<(String, Amount, String)> {
    let words: Vec<_> = text.split_whitespace().collect();
    let count = Some(words.len()).filter(|count| *count <= MAX_WORDS)?;
    let is_word = |word: &&&str| {
        word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_numeric() || c == '+')
    };
    let start = words.iter().take_while(is_word).count();
    let end = count - words[start..].iter().rev().take_while(is_word).count();
    let phrase = |words: &[&str]| words.join(" ").trim_matches([':', ',', '.', ';']).to_owned();
    let middle = phrase(&words[start..end]);
    // In `Bite - 1d6` the dash is no minus.
    let is_dash = start > 0 && words.get(start).is_some_and(|word| is_nothing(word));
    let amount =
        amount(if is_dash { middle.trim_start_matches(is_minus).trim() } else { &middle })?;
    Some((phrase(&words[..start]), amount, phrase(&words[end..])))
}

pub fn hit_points(text: &str) -> Result<Amount, Cause> {
    let is_unit = |word: &str| word.is_empty() || columns::role_of(word) == Some(Role::Hp);
    match among_words(text) {
        Some((before, amount, after)) if is_unit(&before) && is_unit(&after) => {
            let most = amount.dice.faces().end() + amount.dice.flat();
            if most >= 1 { Ok(amount) } else { Err(Cause::NotHitPoints) }
        }
        _ => Err(Cause::NotHitPoints),
    }
}

/// `2d6`, `Bite 1d6+1 piercing`, or several such. A weapon may be left without a name.
pub fn weapons(text: &str) -> Result<Vec<Weapon>, Cause> {
    let mut parts = vec![text];
    for separator in BETWEEN_WEAPONS {
        parts = parts.into_iter().flat_map(|part| part.split(separator)).collect();
    }
    // `1,5` and `2d6/2` are not two weapons.
    let with_dice = |part| weapon(part).filter(|weapon| !weapon.damage.dice.is_number());
    let several = parts.into_iter().filter(|part| !part.trim().is_empty()).map(with_dice);
    let several = several.collect::<Option<Vec<_>>>().filter(|weapons| !weapons.is_empty());
    several.or_else(|| Some(vec![weapon(text)?])).ok_or(Cause::NotDamage)
}

fn weapon(text: &str) -> Option<Weapon> {
    let (name, damage, after) = among_words(text)?;
    let words = after.split_whitespace().filter(|word| !is_among(word, "damage, урон, урона"));
    let deals = match words.collect::<Vec<_>>()[..] {
        [] => String::new(),
        [kind] => plain_line(kind.trim_matches(['(', ')'])),
        _ => return None,
    };
    Some(Weapon { name: plain_line(&name), damage, deals, attack: 0 })
}
