//! Lines of a sheet that no label begins: a race, a shield, weapons and resources.

use super::entries::joined;
use super::formulas::{has_dice, is_amount, tokens};
use super::offers::{Names, Topic};
use super::{Form, Offer};
use crate::language::{CREATURE, WEAPON};
use crate::text::say;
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
        let (weapon, rest) = text.strip_prefix("2 ")?.split_once(' ')?;
        let usual = say!(self.lang, "form-usual-weapons");
        let name = listed(&usual).find(|name| Words::new([*name]).has(weapon, self.lang));
        let has_damage = tokens(rest).into_iter().any(has_dice) && !names.begins_with_thing(weapon);
        let name = name.or(has_damage.then_some(weapon))?;
        let one = format!("{name} {rest}");
        let offer = self.best(&one, Fit::Literal, names)?;
        (!offer.value.list("weapons").is_empty()).then_some(Offer { rest: Some(one), ..offer })
    }
}

fn is_price(offer: Offer) -> bool {
    offer.value.field("costs").is_some()
}
