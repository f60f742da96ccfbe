//! A creature as a row gives it, and as a file says it.

use super::cells::Amount;
use crate::dice::Dice;
use crate::text::{Lang, say};

#[derive(Clone, Debug)]
pub struct Creature {
    pub name: String,
    pub hp: Dice,
    pub weapons: Vec<Weapon>,
    pub attack: i32,
    pub initiative: i32,
    pub armor: i32,
    pub shield: bool,
    pub race: String,
    pub class: String,
    pub domain: String,
    pub level: u32,
    pub notes: String,
}

#[derive(Clone, Debug)]
pub struct Weapon {
    /// Empty if the table gives none.
    pub name: String,
    pub damage: Amount,
    pub deals: String,
    pub attack: i32,
}

/// A field of a record, unless it would say nothing.
type Field = (&'static str, Option<String>);

impl Creature {
    /// One record, on one line.
    pub fn to_ron(&self, lang: Lang) -> String {
        let bonus = [
            ("initiative", number(self.initiative)),
            ("attack", number(self.attack)),
            ("armor", number(self.armor)),
        ];
        let weapons: Vec<_> = self.weapons.iter().map(|weapon| weapon.to_ron(lang)).collect();
        record([
            ("name", text(&self.name)),
            ("hp", dice(&self.hp, lang)),
            ("shield", self.shield.then(|| "true".into())),
            ("race", text(&self.race)),
            ("class", text(&self.class)),
            ("domain", text(&self.domain)),
            ("level", number(self.level.cast_signed())),
            ("text", text(&self.notes)),
            ("bonus", Some(record(bonus)).filter(|record| record != "()")),
            ("weapons", (!weapons.is_empty()).then(|| format!("[{}]", weapons.join(", ")))),
        ])
    }
}

impl Weapon {
    fn to_ron(&self, lang: Lang) -> String {
        record([
            ("name", text(&self.name).or_else(|| text(&say!(lang, "import-weapon")))),
            ("damage", dice(&self.damage.dice, lang)),
            ("deals", text(&self.deals)),
            ("attack", number(self.attack)),
        ])
    }
}

fn record(fields: impl IntoIterator<Item = Field>) -> String {
    let fields = fields.into_iter().filter_map(|(word, value)| Some(format!("{word}: {}", value?)));
    format!("({})", fields.collect::<Vec<_>>().join(", "))
}

fn text(text: &str) -> Option<String> {
    ron::to_string(text).ok().filter(|_| !text.is_empty())
}

fn number(number: i32) -> Option<String> {
    (number != 0).then(|| number.to_string())
}

fn dice(dice: &Dice, lang: Lang) -> Option<String> {
    if dice.is_number() { Some(dice.to_string()) } else { text(&lang.dice(dice)) }
}
