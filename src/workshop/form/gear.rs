//! Lines of a sheet that no label begins: a race, a shield, weapons and resources.

use super::entries::joined;
use super::formulas::{has_dice, is_amount, tokens};
use super::numbers::numeral;
use super::offers::{Names, Reading, Topic};
use super::{Form, Offer};
use crate::language::{CREATURE, ITEM, Type, WEAPON};
use crate::text::say;
use crate::workshop::value::{Place, Step, Value};
use crate::workshop::words::{Fit, Words, is_listed, listed};

impl Form {
    /// `dwarf` is a race, and no thing in the bag.
    pub(super) fn calling(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let lists = [("race", "form-usual-races"), ("class", "form-usual-classes")];
        let field_of = |word| {
            let (field, _) =
                lists.into_iter().find(|(_, list)| is_listed(list, word, self.lang))?;
            CREATURE.field(field).filter(|_| self.nearest(field).is_some())
        };
        // As in `elf-mage`.
        let (first, rest) = match text.split_once(['-', ' ']) {
            Some((first, rest)) => (first, field_of(rest).map(|_| Some(rest.to_owned()))?),
            None => (text, None),
        };
        let label = self.lang.label(field_of(first)?);
        Some(Offer { rest, ..self.best(&format!("{label} {first}"), Fit::New, names)? })
    }

    /// In `islander, healer, domain of Salt` the place of the first word tells that it is a race.
    pub(super) fn unusual_race(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (race, rest) = text.split_once(", ").filter(|_| self.value.field("race").is_none())?;
        let (_, record) = self.nearest("race")?;
        let domain = self.lang.label(record.field("domain")?);
        let mut next = rest.split([',', '.']).take(2).map(str::trim);
        let is_first = next
            .any(|it| it.starts_with(&domain) || is_listed("form-usual-classes", it, self.lang));
        let is_unknown = || {
            !race.contains(' ') && self.clause(race, names).is_none_or(|it| it.fit > Fit::Inflected)
        };
        let label = self.lang.label(record.field("race")?);
        (is_first && is_unknown())
            .then(|| self.before_a_mark(&format!("{label} {text}"), None, names))?
    }

    /// An unknown word straight after the race, as in `dwarf, cooper`, is a class.
    pub(super) fn unusual_class(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        self.value.field("race")?;
        let is_next = ["class", "weapons", "items"].iter().all(|it| self.value.field(it).is_none());
        let is_a_word = text.starts_with(char::is_lowercase) && text.split(' ').count() <= 2;
        let label = self.lang.label(CREATURE.field("class")?);
        (is_next && is_a_word && !names.begins_with_thing(text))
            .then(|| self.best(&format!("{label} {text}"), Fit::New, names))?
    }

    /// A potion's bare dice say how much it does of what it does, which is usually to heal. To say
    /// again what it does changes that too, and does not double it.
    pub(super) fn potion_amount(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let is_potion = self.value.field("kind").is_some_and(|it| it.as_str() == "Potion");
        (is_potion && self.stop().place.is_empty()).then_some(())?;
        let Some(place) = first_amount(&self.value) else {
            let heals = format!("{} {text}", names.verb_of("Heal")?);
            return self.best(&heals, Fit::Inflected, names).filter(|_| has_dice(text));
        };
        let amount = if has_dice(text) {
            names.values(Type::Formula, text).pop()?.value
        } else {
            // Here `5 mana` is no price either.
            let gain = self.gain(&format!("+{}", text.trim_start_matches('+')), names);
            let again = gain.or_else(|| self.best(text, Fit::Inflected, names))?.value;
            let is_the_same =
                again.list("does").first()?.as_str() == self.value.list("does").first()?.as_str();
            again.get(&place).filter(|_| is_the_same)?.clone()
        };
        let mut value = self.value.clone();
        *value.entry(&place) = amount;
        let reading = Reading { value, fit: Fit::Literal, topic: Topic::Nothing };
        Some(Offer::new(&[], self.ty(), false, reading))
    }

    /// `shield Buckler`. With a capital and a space, `Shield of faith` is an ability.
    pub(super) fn named_shield(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let label = self.lang.label(CREATURE.field("shield")?);
        let hyphened = text.split_once('-').filter(|(first, _)| first.to_lowercase() == label);
        let (_, name) = hyphened.or(text.split_once(' ').filter(|(first, _)| *first == label))?;
        let unread = Some(say!(self.lang, "form-shield-has-no-name", text = name));
        Some(Offer { unread, ..self.best(&label, Fit::Label, names)? })
    }

    /// `applies poison for 3 turns`, just after a weapon, is said of that weapon's hit.
    pub(super) fn on_last_weapon(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        text.strip_prefix(&names.verb_of("Apply")?)?;
        let on_hit = self.lang.label(WEAPON.field("on_hit")?);
        let offer = self.best(&format!("{on_hit} {text}"), Fit::New, names)?;
        offer.value.field("on_hit").is_some().then_some(offer)
    }

    /// In `pet: Grey 14 hp, bite 1d6` all from the first number on is for the pet's own form.
    pub(super) fn described_helper(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        Words::of(CREATURE.field("helpers")?, self.lang)
            .has(words.first()?, self.lang)
            .then_some(())?;
        let (name, details) = words.split_at(words.iter().position(|it| is_amount(it))?);
        let label = self.lang.label(CREATURE.field("helpers")?);
        let name = format!("{label} {}", name.get(1..)?.join(" "));
        let offer = self.best(name.trim_end_matches([',', ' ']), Fit::New, names)?;
        let details = details.join(" ");
        let (own, others) = self.until_the_next_entry(&details, names);
        matches!(offer.topic, Topic::New(..)).then(|| Offer {
            details: joined([own]),
            rest: joined([others]),
            ..offer
        })
    }

    /// `+5 mana` is no price.
    pub(super) fn gain(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let verb = names.verb_of("Restore")?;
        self.best(&format!("{verb} {}", text.strip_prefix('+')?), Fit::Inflected, names)
            .filter(|_| self.best(text, Fit::Inflected, names).is_some_and(is_price))
    }

    /// `2 daggers 1d4` are two weapons.
    pub(super) fn pair_of_weapons(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (count, pair) = text.split_once(' ')?;
        (count == "2" || numeral(count, self.lang) == Some(2)).then_some(())?;
        let (weapon, rest) = pair.split_once(' ')?;
        let usual = say!(self.lang, "form-usual-weapons");
        let name = listed(&usual).find(|name| Words::new([*name]).has(weapon, self.lang));
        let has_damage = tokens(rest).into_iter().any(has_dice) && !names.begins_with_thing(weapon);
        let name = name.or(has_damage.then_some(weapon))?;
        let one = format!("{name} {rest}");
        let offer = self.best(&one, Fit::Literal, names)?;
        (!offer.value.list("weapons").is_empty()).then_some(Offer { rest: Some(one), ..offer })
    }
}

/// Where an item says how much it does.
pub(super) fn first_amount(item: &Value) -> Option<Place> {
    item.find(Type::Record(&ITEM), |place, _, ty| {
        ty == Type::Formula && place.first() == Some(&Step::Field("does"))
    })
}

fn is_price(offer: Offer) -> bool {
    offer.value.field("costs").is_some()
}
