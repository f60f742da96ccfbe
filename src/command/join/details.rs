//! What may follow a joiner's name: a count, a side, hit points, a weapon's dice and a group.

use super::Joiner;
use crate::command::keywords::Twins;
use crate::command::numbers::{MOST, is_integer, number_in, parse_dice, positive};
use crate::command::parser::Parser;
use crate::command::split::{Word, figure_length, joined};
use crate::command::{ParseError, lookup};
use crate::dice::Dice;
use crate::engine::{Fight, FighterId, Joiners, Named, Newcomers};
use crate::model::{Formula, SideId};

/// Comes before a fighter of the group that is joined.
const WITH: Twins = ["with", "группа"];
/// The signs of a count such as `x3`. The Russian layout has `ч` on the key of `x`.
const TIMES: [char; 7] = ['x', 'X', 'х', 'Х', 'ч', '×', '*'];

/// What was typed after the name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JoinDetails {
    pub count: Option<u32>,
    pub side: Option<SideId>,
    pub hp: Option<Formula>,
    /// Of an invented creature's weapon.
    pub damage: Option<Formula>,
    /// Someone whose place in the order they share.
    pub group: Option<FighterId>,
}

impl JoinDetails {
    /// A wave comes as its file describes it, so any detail but the side asks for a creature.
    pub fn suits_a_wave(&self) -> bool {
        *self == Self { side: self.side, ..Self::default() }
    }

    pub fn joiners(&self, joiner: Named<Joiner>, fight: &Fight) -> Result<Joiners, ParseError> {
        let creature = match joiner {
            Named::Known(Joiner::Wave(who)) => return Ok(Joiners::Wave(who)),
            Named::Known(Joiner::Creature(id)) if self.damage.is_some() => {
                let name = fight.encounter().creatures[id].name.clone();
                return Err(ParseError::HasOwnWeapon { name });
            }
            Named::Known(Joiner::Creature(id)) => Named::Known(id),
            Named::New(name) => Named::New(name),
        };
        Ok(Joiners::Creatures(Newcomers {
            creature,
            count: self.count.unwrap_or(1),
            hp: self.hp.clone(),
            damage: self.damage.clone(),
            group: self.group,
        }))
    }

    /// Hit points come before a weapon's dice, but a plain number is hit points wherever it stands.
    /// Tells whether there was a place left for it.
    fn add_amount(&mut self, amount: Formula) -> bool {
        match &self.hp {
            None => self.hp = Some(amount),
            Some(_) if self.damage.is_some() => return false,
            Some(_) if amount.is_rolled() => self.damage = Some(amount),
            Some(earlier) if !earlier.is_rolled() => return false,
            Some(_) => self.damage = self.hp.replace(amount),
        }
        true
    }
}

/// Whether this is a count, a number or dice, and so cannot be part of a new name.
pub fn is_figure(word: &Word<'_>) -> bool {
    word.is_number() || looks_like_dice(word) || count_digits(word).is_some()
}

fn looks_like_dice(word: &Word<'_>) -> bool {
    let after_digits = word.text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '(');
    let sides = after_digits.strip_prefix(['d', 'D', 'к', 'К', 'д', 'Д', 'k']).unwrap_or_default();
    word.is_bare()
        && (sides.starts_with(|c: char| c.is_ascii_digit()) || parse_dice(word.text).is_ok())
}

/// The digits of a count such as `x3` or `3x`.
fn count_digits<'a>(word: &Word<'a>) -> Option<&'a str> {
    let digits = word.text.strip_prefix(TIMES).or_else(|| word.text.strip_suffix(TIMES))?;
    (word.is_bare() && is_integer(digits)).then_some(digits)
}

pub fn read(parser: &mut Parser<'_>) -> Result<JoinDetails, ParseError> {
    let sides = lookup::sides(parser.fight);
    let mut details = JoinDetails::default();
    while !parser.words.is_empty() {
        if details.side.is_none() {
            parser.offer_names(&sides);
        }
        // As the last word, `with` can only be the beginning of a side's name.
        let can_name_group = parser.words.len() > 1 || parser.is_at_cursor();
        if details.group.is_none() && can_name_group && parser.accept(WITH) {
            details.group = Some(parser.name(&lookup::groups(parser.fight))?);
            continue;
        }
        let word = parser.peek()?;
        let ends_in_number = parser.words.len() == 1 && word.is_number();
        let can_be_side = details.side.is_none() && !ends_in_number;
        let mut length = 1;
        let is_placed = if let Some(digits) = count_digits(word) {
            details.count.replace(positive(digits)?).is_none()
        } else if can_be_side && let Ok((side, words)) = sides.find(parser.words) {
            details.side = Some(side);
            length = words;
            true
        } else if word.is_number() && figure_length(parser.words) == 1 {
            details.add_amount(Dice::number(number_in(word.text, 1, MOST)?).into())
        } else {
            length = figure_length(parser.words);
            is_figure(word) && details.add_amount(parse_dice(&joined(&parser.words[..length]))?)
        };
        if !is_placed {
            return Err(ParseError::CannotPlace { word: word.text.into(), usage: parser.usage });
        }
        parser.skip(length);
    }
    Ok(details)
}
