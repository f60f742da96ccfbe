//! `set`: the figures of a fighter that the GM can correct, and reading a value for each.

use super::candidates::Candidates;
use super::keywords::{Twins, is_keyword};
use super::numbers::{MOST, number_in, parse_amount};
use super::parser::{Completion, Parser};
use super::{Command, NameKind, ParseError, new_name};
use crate::engine::{Fight, Named, Ruling, Setting};
use crate::model::{Bonus, Formula, StatId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetField {
    Hp,
    MaxHp,
    /// The damage of the fighter's first weapon.
    Weapon,
    Shield,
    Bonus(Bonus),
    Stat(StatId),
}

const BUILT_IN: [(Twins, SetField); 11] = [
    (["hp", "здоровье"], SetField::Hp),
    (["max_hp", "макс_здоровье"], SetField::MaxHp),
    (["weapon", "оружие"], SetField::Weapon),
    (["shield", "щит"], SetField::Shield),
    (["armor", "броня"], SetField::Bonus(Bonus::Armor)),
    (["attack", "атака"], SetField::Bonus(Bonus::Attack)),
    (["ability", "способности"], SetField::Bonus(Bonus::Ability)),
    (["block", "блок"], SetField::Bonus(Bonus::Block)),
    (["dodge", "уклонение"], SetField::Bonus(Bonus::Dodge)),
    (["damage", "урон"], SetField::Bonus(Bonus::Damage)),
    (["initiative", "инициатива"], SetField::Bonus(Bonus::Initiative)),
];

/// Accepted, though not offered.
const SYNONYMS: [(&str, SetField); 7] = [
    ("хп", SetField::Hp),
    ("max hp", SetField::MaxHp),
    ("макс здоровье", SetField::MaxHp),
    ("максимум", SetField::MaxHp),
    ("armour", SetField::Bonus(Bonus::Armor)),
    ("abilities", SetField::Bonus(Bonus::Ability)),
    ("способность", SetField::Bonus(Bonus::Ability)),
];

/// The first two are offered.
const TRUTHS: [(Twins, bool); 6] = [
    (["yes", "да"], true),
    (["no", "нет"], false),
    (["true", "есть"], true),
    (["false", "0"], false),
    (["on", "1"], true),
    (["off", "без"], false),
];

impl SetField {
    /// Those that every fighter has, and then the stats of the files.
    pub fn all(fight: &Fight) -> impl Iterator<Item = Self> {
        let stats = fight.encounter().stats.ids().map(Self::Stat);
        BUILT_IN.into_iter().map(|(_, field)| field).chain(stats)
    }

    pub fn read_value(self, text: &str) -> Result<Setting, ParseError> {
        let text = text.trim();
        Ok(match self {
            Self::Hp => Setting::Hp(hit_points(text, 0)?),
            Self::MaxHp => Setting::MaxHp(hit_points(text, 1)?),
            Self::Weapon if text == "?" => Setting::Damage(Formula::ASK),
            Self::Weapon => Setting::Damage(parse_amount(text)?),
            Self::Shield => {
                let truth = TRUTHS.iter().find(|(twins, _)| is_keyword(text, *twins));
                Setting::Shield(truth.ok_or_else(|| ParseError::NotYesOrNo(text.to_owned()))?.1)
            }
            Self::Bonus(bonus) => Setting::Bonus(bonus, number_in(text, -MOST, MOST)?),
            Self::Stat(stat) => Setting::Stat(Named::Known(stat), number_in(text, -MOST, MOST)?),
        })
    }
}

/// `+5` is refused: whoever types it means five more, and would get five.
fn hit_points(text: &str, low: i32) -> Result<u32, ParseError> {
    if text.starts_with('+') {
        return Err(ParseError::Number { word: text.to_owned(), low, high: MOST });
    }
    number_in(text, low, MOST).map(i32::unsigned_abs)
}

pub fn parse(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let targets = parser.one_target()?;
    let stats = &parser.fight.encounter().stats;
    parser.offer(|| BUILT_IN.map(|(twins, _)| Completion::Keyword(twins)));
    parser.offer(|| stats.iter().cloned().map(Completion::Name));
    let first = parser.peek()?;
    let setting = match parser.name(&fields(parser.fight)) {
        Ok(field) => {
            if field == SetField::Shield {
                parser.offer(|| TRUTHS[..2].iter().map(|(twins, _)| Completion::Keyword(*twins)));
            }
            parser.peek()?;
            field.read_value(parser.rest())?
        }
        // Only quotes make a stat that the files lack, or a misspelt field would pass for one.
        Err(ParseError::Unknown { .. }) if !first.is_bare() => {
            let name = new_name(parser.word()?.text)?;
            Setting::Stat(Named::New(name), number_in(parser.word()?.text, -MOST, MOST)?)
        }
        Err(error) => return Err(error),
    };
    Ok(Ruling::Set { targets, setting }.into())
}

fn fields(fight: &Fight) -> Candidates<SetField> {
    let built_in = BUILT_IN.into_iter().flat_map(|(twins, field)| twins.map(|word| (word, field)));
    let stats = fight.encounter().stats.entries();
    let stats = stats.map(|(id, name)| (name.as_str(), SetField::Stat(id)));
    let named = built_in.chain(stats).chain(SYNONYMS);
    Candidates::new(NameKind::Field, named.map(|(name, field)| (name.to_owned(), field)))
}
