//! What a GM most likely means. Nothing here decides what can be said, only what comes first.

use super::formulas::{has_dice, is_amount, tokens};
use super::lasting::is_only_time;
use super::offers::{Names, Topic};
use super::{Form, Offer};
use crate::language::{CREATURE, FILE, Field, OUTCOME_LIST, Record, Type};
use crate::notation::is_minus;
use crate::text::{Lang, say};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, Words, find_phrase, is_listed};

/// The fields that a value can be typed for with no label, the likeliest first.
pub fn evident_fields(record: &Record) -> &'static [&'static str] {
    match record.word {
        "Creature" => &["hp", "abilities", "items", "weapons", "bonus", "stats"],
        "Ability" | "Item" | "Trigger" => &["kind", "target", "does", "costs", "on", "bonus"],
        "Effect" | "Exhaustion" => &["each_turn", "bonus"],
        "Weapon" => &["on_hit", "bonus"],
        "Side" => &["members"],
        "Member" => &["count"],
        "Helper" => &["kind"],
        "Rules" => &["table"],
        _ => &["bonus"],
    }
}

/// Likewise for words: `3d6 fire` is a damage, and `poison 3` an effect.
pub const EVIDENT_WORDS: [&str; 2] = ["Damage", "Apply"];

/// A new record: a hole for each field that it nearly always has, and `Absent` for what may be
/// typed on the same line.
pub fn template(record: &Record) -> Value {
    let usual: &[(&str, Value)] = match record.word {
        "Creature" => &[("hp", Value::Hole)],
        "Ability" | "Item" => &[("kind", Value::Hole)],
        "Trigger" => &[("on", Value::Hole), ("does", Value::List(Vec::new()))],
        "Weapon" => &[("deals", Value::Absent)],
        "Member" => &[("count", Value::Absent)],
        "Side" => &[("members", Value::List(Vec::new()))],
        _ => &[],
    };
    let mut value = Value::blank_record(record);
    usual.iter().for_each(|(word, own)| value.set(word, own.clone()));
    value
}

/// A thing as its form first shows it. A blank name is a hole.
pub fn new_value(kind: Kind, name: &str, lang: Lang) -> Value {
    let mut value = template(kind.record());
    if kind != Kind::Rules {
        value.set("name", if name.is_empty() { Value::Hole } else { Value::text(name) });
    }
    if kind == Kind::Fight {
        let side = |id, field| Value::record([("name", Value::text(say!(lang, id))), field]);
        value.push("sides", side("new-side-heroes", ("party", Value::bare(true))));
        value.push("sides", side("new-side-foes", ("members", Value::List(Vec::new()))));
    }
    value
}

/// Values to choose from where a number is wanted and none is typed, each with the id of its meaning.
pub fn usual_numbers(field: &Field) -> &'static [(i32, &'static str)] {
    match field.word {
        "resists" => &[
            (50, "form-half-damage"),
            (100, "form-no-damage"),
            (-50, "form-more-damage"),
            (-100, "form-double-damage"),
        ],
        "power" => &[
            (100, "form-plain-success"),
            (50, "form-half-power"),
            (0, "form-failure"),
            (200, "form-double-power"),
        ],
        "items" | "costs" | "loot" | "count" | "uses" => &[(1, "form-just-one")],
        _ => &[],
    }
}

/// Puts the unlikely readings of a text last, and fills in a count that goes without saying.
pub fn adjust(offer: &mut Offer, text: &str, form: &Form, names: &Names<'_>) {
    let is_among_outcomes = form.stop().ty == OUTCOME_LIST;
    adjust_signs(offer, text, form);
    speak_of_the_owner(offer, form);
    let has = |word| offer.value.field(word).is_some();
    let is_unlikely = match offer.topic {
        Topic::New(..) if offer.ty == Type::Record(&CREATURE) && names.begins_with_weapon(text) => {
            true
        }
        // `2 turns` is no number of actions.
        Topic::Piece(_) if offer.is_outcome() && is_only_time(text, names.lang) => true,
        // `domain of Storms` is no ability whose name only begins so.
        Topic::Library(entry) if has("abilities") && !entry.value.is_name(text) => {
            CREATURE.field("domain").is_some_and(|it| text.starts_with(&names.lang.label(it)))
        }
        Topic::New(Kind::Ability, _) if has("abilities") && names.begins_with_thing(text) => true,
        // On a sheet, `rope` is a thing where `Rope` or `second wind` may be an ability.
        Topic::New(Kind::Ability, _) => {
            has("abilities")
                && offer.fit == Fit::New
                && text.starts_with(char::is_lowercase)
                && (!text.contains(' ')
                    || text.split(' ').any(|it| names.usual_thing(it).is_some()))
        }
        // `heals 3` is no weapon.
        Topic::Field(_) if has("weapons") => {
            (is_among_outcomes && !text.starts_with(char::is_uppercase))
                || names.begins_with_outcome(text)
        }
        // A fight's own lists of definitions are seldom what `potion` or `monsters` means.
        _ => {
            offer.ty == Type::Record(&FILE)
                && offer.fit != Fit::Label
                && Kind::LISTS.iter().any(|(_, list)| has(list))
        }
    };
    // `silence` in an effect says what it forbids, and places no other effect each turn.
    let places_effect = matches!(offer.value.list("each_turn"), [it] if ["Apply", "LoseAction"].contains(&it.as_str()));
    if is_unlikely {
        offer.fit = Fit::Loose;
    } else if places_effect {
        offer.fit = offer.fit.max(Fit::Beginning);
    }
    // `once a fight` needs no figure.
    if text.contains(' ')
        && offer.value.field("uses") == Some(&Value::Hole)
        && offer.fit != Fit::Label
    {
        offer.value.set("uses", Value::bare(1));
    }
    // The weakest is whoever has the fewest hit points.
    let measure = [Step::Field("target"), Step::Index(1)];
    if offer.value.field("target").is_some_and(|it| it.as_str() == "Least")
        && offer.value.get(&measure) == Some(&Value::Hole)
        && find_phrase("form-words-for-weakest", &tokens(text), names.lang).is_some()
    {
        *offer.value.entry(&measure) = Value::text(say!(names.lang, "form-health-of-target"));
    }
    // Immunity to a kind of damage is a resistance that takes all of it.
    let is_immunity = CREATURE.field("immune").is_some_and(|immune| {
        Words::of(immune, names.lang).has(text.split(' ').next().unwrap_or_default(), names.lang)
    });
    let percent = [Step::Field("resists"), Step::Index(0)];
    if is_immunity && offer.value.get(&percent) == Some(&Value::Hole) {
        *offer.value.entry(&percent) = Value::bare(100);
        // With a capital, `immune to Poison` names the effect.
        if text.rsplit(' ').next().is_some_and(|it| it.starts_with(char::is_uppercase)) {
            offer.fit = offer.fit.max(Fit::Beginning);
        }
    }
    // In «невосприимчив к Дрёме» the name has an ending that its own lacks.
    if let Topic::New(Kind::Effect, name) = &offer.topic
        && is_immunity
        && names.lang == Lang::Ru
    {
        offer.topic = Topic::Counted(name.clone());
    }
    for word in ["items", "loot"] {
        let bag = match &mut offer.value {
            Value::Record(fields) => {
                fields.iter_mut().find(|(own, _)| own == word).map(|(_, it)| it)
            }
            own => Some(own).filter(|_| offer.place.last() == Some(&Step::Field(word))),
        };
        if let Some(Value::Map(pairs)) = bag
            && let [(Value::Text(name), count @ Value::Hole)] = &mut pairs[..]
            && names.item_kind(name).as_str() != "Resource"
        {
            *count = Value::bare(1);
        }
    }
}

/// A sign tells a bonus from a blow: `+2 damage` is the one, and `takes 2 damage` the other.
fn adjust_signs(offer: &mut Offer, text: &str, form: &Form) {
    let words = tokens(text);
    let amount = words.iter().find(|it| is_amount(it));
    let is_signed = amount.is_some_and(|it| it.starts_with(|c| c == '+' || is_minus(c)));
    let is_of_harm = words.iter().any(|it| is_listed("form-units-of-harm", it, form.lang));
    let mut is_unlikely = false;
    offer.value.walk(offer.ty, &mut |place, value, _| {
        is_unlikely |= match place {
            [.., Step::Field("bonus"), _] if has_dice(value.as_str()) => true,
            [Step::Field("against" | "on_target"), Step::Field("bonus"), _] => {
                is_of_harm && !is_signed
            }
            // After a damage of its own, it is so much more of that.
            [.., Step::Index(_)] if value.as_str() == "Damage" => {
                is_signed && !form.value.list("does").iter().any(|it| it.as_str() == "Damage")
            }
            _ => false,
        }
    });
    if is_unlikely {
        offer.fit = Fit::Loose;
    }
    // `-2 to damage taken` is 2 of armour.
    let armour = [Step::Field("bonus"), Step::Field("armor")];
    if let Some(number) =
        offer.value.get(&armour).and_then(Value::number).filter(|_| is_signed && is_of_harm)
    {
        *offer.value.entry(&armour) = Value::bare(number.saturating_neg());
    }
}

/// In `while below half health`, and in a trigger's condition, the health is the owner's.
fn speak_of_the_owner(offer: &mut Offer, form: &Form) {
    let word = if offer.value.field("while").is_some() || form.setting().0.is_empty() {
        "while"
    } else {
        "only_if"
    };
    if let Some(Value::Term(condition, arguments)) = offer.value.field(word)
        && ["Below", "Under"].contains(&condition.as_str())
        && matches!(arguments[..], [Value::Hole, Value::Bare(_)])
    {
        *offer.value.entry(&[Step::Field(word), Step::Index(0)]) = Value::word("Self");
    }
}

/// A guess at whom an effect is for, made before it is valid enough for the loader to judge.
pub fn is_harmful(effect: Option<&Value>) -> bool {
    let Some(effect) = effect else { return false };
    let hinders = ["forbids", "disadvantage", "taunts", "charms"]
        .iter()
        .any(|word| effect.field(word).is_some());
    let hurts = effect.list("each_turn").iter().any(|outcome| outcome.as_str() == "Damage");
    let lowers = matches!(effect.field("bonus"), Some(Value::Record(all)) if all.iter().any(|(_, it)| it.as_str().starts_with('-')));
    effect.field("harmful").and_then(Value::flag).unwrap_or(hinders || hurts || lowers)
}
