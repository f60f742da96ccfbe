//! A creature as a row gives it, and as a file says it.

use super::cells::Amount;
use crate::dice::Dice;
use crate::names::plain_line;
use crate::text::{Lang, say};
use crate::workshop::Value;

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
type Field = (&'static str, Option<Value>);

impl Creature {
    pub fn to_value(&self, lang: Lang) -> Value {
        let bonus = record([
            ("initiative", number(self.initiative)),
            ("attack", number(self.attack)),
            ("armor", number(self.armor)),
        ]);
        let weapons: Vec<_> = self.weapons.iter().map(|weapon| weapon.to_value(lang)).collect();
        record([
            ("name", text(&self.name)),
            ("hp", dice(&self.hp, lang)),
            ("shield", self.shield.then(|| Value::bare(true))),
            ("race", text(&self.race)),
            ("class", text(&self.class)),
            ("domain", text(&self.domain)),
            ("level", number(self.level.cast_signed())),
            ("text", text(&self.notes)),
            ("bonus", (bonus != record([])).then_some(bonus)),
            ("weapons", (!weapons.is_empty()).then_some(Value::List(weapons))),
        ])
    }

    pub fn weapons_in_brief(&self, lang: Lang) -> String {
        let brief = |weapon: &Weapon| {
            let damage = lang.dice(&weapon.damage.dice);
            joined([weapon.name.clone(), damage, weapon.deals.clone()], " ")
        };
        joined(self.weapons.iter().map(brief), ", ")
    }

    /// All but the name, the hit points and the weapons.
    pub fn rest_in_brief(&self, lang: Lang) -> String {
        let signed = |bonus: i32| format!("{bonus:+}");
        let figures = [
            (self.attack != 0).then(|| say!(lang, "import-attack", bonus = signed(self.attack))),
            (self.initiative != 0)
                .then(|| say!(lang, "import-initiative", bonus = signed(self.initiative))),
            (self.armor != 0).then(|| say!(lang, "import-armor", armor = self.armor)),
            self.shield.then(|| say!(lang, "import-shield")),
            (self.level != 0).then(|| say!(lang, "import-level", level = self.level)),
        ];
        let words = [&self.race, &self.class, &self.domain, &self.notes].map(|it| plain_line(it));
        joined(figures.into_iter().flatten().chain(words), ", ")
    }
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

impl Weapon {
    fn to_value(&self, lang: Lang) -> Value {
        record([
            ("name", text(&self.name).or_else(|| text(&say!(lang, "import-weapon")))),
            ("damage", dice(&self.damage.dice, lang)),
            ("deals", text(&self.deals)),
            ("attack", number(self.attack)),
        ])
    }
}

fn record(fields: impl IntoIterator<Item = Field>) -> Value {
    Value::record(fields.into_iter().filter_map(|(word, value)| Some((word, value?))))
}

fn text(text: &str) -> Option<Value> {
    (!text.is_empty()).then(|| Value::text(text))
}

fn number(number: i32) -> Option<Value> {
    (number != 0).then(|| Value::bare(number))
}

fn dice(dice: &Dice, lang: Lang) -> Option<Value> {
    Some(if dice.is_number() { Value::bare(dice) } else { Value::text(lang.dice(dice)) })
}
