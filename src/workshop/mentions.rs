//! Every place where a value names something.

use std::ops::Range;

use super::value::{Place, Step, Value};
use crate::language::{Category, Label, Type};
use crate::names::key;
use crate::notation;

pub struct Mention<'a> {
    pub place: Place,
    pub what: Mentioned,
    pub name: &'a str,
}

#[derive(Clone, PartialEq)]
pub enum Mentioned {
    Definition(Category),
    Label(Label),
    /// These bytes of a formula: a stat, an item, an effect or a creature.
    InFormula(Range<usize>),
    /// Whom a goal is to defeat: a creature, or a member's own name.
    Foe,
    /// What a blow is dealt by: a tag, a weapon, an ability or an item.
    Means,
}

impl Mention<'_> {
    /// Whether it could name a definition of this category.
    pub fn may_be(&self, category: Category) -> bool {
        match self.what {
            Mentioned::Definition(own) => own == category,
            Mentioned::Label(_) => false,
            Mentioned::InFormula(_) => category != Category::Ability,
            Mentioned::Foe => category == Category::Creature,
            Mentioned::Means => matches!(category, Category::Ability | Category::Item),
        }
    }
}

pub fn mentions(root: &Value, ty: Type) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    root.walk(ty, &mut |place, value, ty| {
        let Value::Text(text) = value else { return };
        let mut add = |what, name| found.push(Mention { place: place.to_vec(), what, name });
        let is_argument_of = |word| {
            let above = place.split_last().and_then(|(_, above)| root.get(above));
            matches!(above, Some(Value::Term(own, _)) if own == word)
        };
        match ty {
            Type::Reference(category) => add(Mentioned::Definition(category), text),
            Type::Label(_) if is_argument_of("By") => add(Mentioned::Means, text),
            Type::Label(label) => add(Mentioned::Label(label), text),
            Type::Name if is_argument_of("Defeat") => add(Mentioned::Foe, text),
            Type::Formula | Type::Turns | Type::Comparison => {
                for (range, name) in notation::names_in(text) {
                    add(Mentioned::InFormula(range), name);
                }
            }
            _ => {}
        }
    });
    found
}

/// Where a value names this definition, the last first, so that a change moves none of the rest.
pub fn uses(root: &Value, ty: Type, category: Category, name: &str) -> Vec<(Place, Mentioned)> {
    let wanted = key(name);
    // A creature's own ability of that name is another thing, and has no mention here.
    let all = mentions(root, ty).into_iter().rev();
    let own = all.filter(|mention| mention.may_be(category) && key(mention.name) == wanted);
    own.map(|mention| (mention.place, mention.what)).collect()
}

pub fn rename_in(root: &mut Value, ty: Type, category: Category, old: &str, new: &str) {
    for (place, what) in uses(root, ty, category, old) {
        match (root.entry(&place), what) {
            (Value::Text(formula), Mentioned::InFormula(range)) => {
                formula.replace_range(range, &notation::written_name(new));
            }
            (value, _) => *value = Value::text(new),
        }
    }
}

/// Takes out each entry of a list that names this definition, or else the field that does.
pub fn forget_in(root: &mut Value, ty: Type, category: Category, name: &str) {
    while let Some((mut place, _)) = uses(root, ty, category, name).into_iter().next() {
        while let Some((last, above)) = place.split_last()
            && (matches!(root.get(above), Some(Value::Term(..)))
                || *last == Step::Field("creature"))
        {
            place.pop();
        }
        root.remove(&place);
    }
}
