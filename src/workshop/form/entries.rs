//! A line that names a thing and describes it, as an entry of a sheet does. The description is
//! handed to that thing's own form.

use super::clauses::is_within;
use super::formulas::{has_amount, has_dice, is_amount, tokens};
use super::gear::first_amount;
use super::merge::is_blank;
use super::offers::{Names, Topic};
use super::{Form, Offer, StopKind};
use crate::language::{ABILITY, CREATURE, Category, ITEM_KINDS};
use crate::text::Lang;
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, is_listed};

const OPENING_QUOTES: [char; 3] = ['«', '"', '“'];
const CLOSING_QUOTES: [char; 3] = ['»', '"', '”'];
/// What may stand between a name and its description, or after the description.
const MARKS: [char; 7] = [' ', ':', ',', ';', '.', '—', '–'];

pub fn is_quote(sign: char) -> bool {
    OPENING_QUOTES.contains(&sign) || CLOSING_QUOTES.contains(&sign)
}

/// `Wolf` and `11 hp, bite 1d6`, of a line that has both. Without a number all of it is the name.
pub fn name_and_description(line: &str, lang: Lang) -> (&str, Option<&str>) {
    let words = tokens(line);
    let is_figure = |at: &usize| {
        let has_unit =
            words.get(at + 1).is_some_and(|it| is_listed("form-units-of-harm", it, lang));
        is_amount(words[*at]) && (has_unit || has_dice(words[*at].trim_end_matches(MARKS)))
    };
    let Some(figure) = (1..words.len()).find(is_figure) else { return (line, None) };
    let figure = words[figure].as_ptr().addr() - line.as_ptr().addr();
    let end = line[..figure].find([',', ':', '(']).unwrap_or(figure);
    match quoted(line).unwrap_or(line.split_at(end)) {
        ("", _) => (line, None),
        (name, rest) => (name.trim_end_matches(MARKS), Some(rest.trim_start_matches(MARKS))),
    }
}

/// The name in quotes that a text begins with, and what follows it.
fn quoted(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix(OPENING_QUOTES)?.split_once(CLOSING_QUOTES)
}

/// What is before the brackets of a line's first clause, in them, and after them.
fn bracketed(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(" (").or(text.strip_prefix('(').map(|rest| ("", rest)))?;
    let (inside, after) = rest.split_once(')')?;
    (!before.contains([',', '.', ';'])).then_some((before, inside, after))
}

/// The parts that say anything, as one line.
pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let parts = parts.into_iter().map(|it| it.trim_matches(MARKS)).filter(|it| !it.is_empty());
    Some(Vec::from_iter(parts).join(", ")).filter(|it| !it.is_empty())
}

impl Form {
    /// `Frost: 2d6 cold`, `“Frost” 2d6 cold`, or `Domain “Frost” 2d6 cold`.
    pub(super) fn named_ability(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (kind, named) = text.split_once(' ').unwrap_or_default();
        let kinds = names.values(ABILITY.field("kind")?.ty, kind);
        let has_kind = kinds.iter().any(|it| it.fit <= Fit::Inflected);
        let quoted = quoted(if has_kind { named } else { text });
        let (name, rest) = quoted.or_else(|| {
            text.split_once(": ").filter(|(name, _)| {
                name.starts_with(char::is_uppercase)
                    && !has_amount(name)
                    && !names.begins_with_weapon(name)
                    && self.at_a_moment(name, names).is_none()
            })
        })?;
        let offers = self.additions(name, names);
        let is_heading =
            offers.first().is_some_and(|it| is_blank(&it.value) || it.fit == Fit::Label);
        let new = offers.into_iter().find(|it| matches!(it.topic, Topic::New(Kind::Ability, _)))?;
        let (own, others) = self.until_the_next_entry(rest, names);
        let kind = if has_kind && quoted.is_some() { kind.to_lowercase() } else { String::new() };
        let details = joined([&kind, own])?;
        (quoted.is_some() || !is_heading).then(|| Offer {
            details: Some(details),
            rest: joined([others]),
            fit: Fit::Inflected,
            ..new
        })
    }

    /// A sheet's next entry begins a sentence, and is a name in quotes, a thing, a weapon, a pet or
    /// something that the creature always is.
    pub(super) fn until_the_next_entry<'a>(
        &self,
        text: &'a str,
        names: &Names<'_>,
    ) -> (&'a str, &'a str) {
        let is_a_trait = |offer: Offer| {
            let mut moments = offer.value.list("triggers").iter().filter_map(|it| it.field("on"));
            let is_of_the_sheet = |word| offer.value.field(word).is_some();
            offer.fit <= Fit::Inflected
                && (["immune", "resists", "shield"].into_iter().any(is_of_the_sheet)
                    || moments.any(|it| ["Turn", "Falls"].contains(&it.as_str())))
        };
        let begins_an_entry = |at: &usize| {
            let next = &text[at + 2..];
            let sentence = next.split(['.', ';']).next().unwrap_or(next);
            let is_named = sentence.split(' ').any(|word| word.starts_with(OPENING_QUOTES));
            (is_named && !names.begins_with_outcome(sentence))
                || sentence.split(' ').take(2).any(|word| names.begins_with_thing(word))
                || names.begins_with_weapon(sentence)
                || (bracketed(sentence).is_some() && !names.begins_with_outcome(sentence))
                || self.described_helper(sentence, names).is_some()
                || self.while_so(sentence, names).is_some()
                || self
                    .clause(sentence.split([',', '(']).next().unwrap_or(sentence).trim_end(), names)
                    .is_some_and(is_a_trait)
        };
        let stops = text.match_indices(['.', ';']).map(|(at, _)| at);
        let end = stops.filter(|at| text[at + 1..].starts_with(' ')).find(begins_an_entry);
        text.split_at(end.unwrap_or(text.len()))
    }

    /// `Smoke pot (item, 2 pcs): blinds all enemies`, or `2 meads (potion, heals 2d4)`.
    pub(super) fn named_item(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (name, inside, _) = bracketed(text)?;
        let is_kind = |fact: &str| ITEM_KINDS.pieces.iter().any(|it| self.lang.label(it) == fact);
        let is_a_thing = name.split(' ').take(2).any(|word| names.begins_with_thing(word));
        (is_a_thing || inside.split(", ").any(is_kind)).then(|| self.as_an_item(text, names))?
    }

    /// `Smelling salts (cures sleep)`, which might as well be an ability.
    pub(super) fn as_an_item(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (name, inside, after) = bracketed(text)?;
        let mut facts = Vec::from_iter(inside.split(", "));
        let is_count = |fact: &&str| match tokens(fact)[..] {
            [number, unit] => is_amount(number) && is_listed("form-units", unit, self.lang),
            _ => false,
        };
        let count = facts.iter().position(is_count).map(|at| facts.remove(at));
        let name = quoted(name).map_or(name, |(name, _)| name);
        let named = format!("{name} {}", count.unwrap_or_default());
        let mut offers = self.additions(named.trim_end(), names).into_iter();
        let offer = offers.find(|it| it.value.field("items").is_some() && it.fit <= Fit::New)?;
        let (own, others) = if after.starts_with([':', ' ']) {
            self.until_the_next_entry(after, names)
        } else {
            ("", after)
        };
        // What a known item says already needs no second look.
        let name = offer.value.get(&[Step::Field("items"), Step::Key(0)])?.as_str();
        let known = names.value(Category::Item, name).and_then(|it| it.get(&first_amount(it)?));
        let is_said = |fact: &str| known.is_some_and(|it| is_within(&Value::text(fact), it));
        let details = joined(facts.into_iter().chain([own])).filter(|it| !is_said(it));
        Some(Offer { details, rest: joined([others]), fit: Fit::Inflected, ..offer })
    }

    /// `dwarf (“Stone skin”: +1 armour), warrior`.
    pub(super) fn race_with_a_trait(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (race, inside, after) = bracketed(text)?;
        let (name, does) = quoted(inside)?;
        let label = self.lang.label(CREATURE.field("race")?);
        let race = race.strip_prefix(&label).unwrap_or(race).trim_start();
        let racial =
            self.lang.label(ABILITY.field("kind")?.ty.pieces().find(|it| it.word == "Racial")?);
        let offer = self.named_ability(&format!("«{name}» {}", joined([&racial, does])?), names)?;
        Some(Offer { rest: joined([&format!("{label} {race}"), after]), ..offer })
    }

    /// In `summons a dog (10 hp, bite d6) for 3 turns` the brackets are for the dog's own form.
    /// Any others that nothing can be made of hold one more fact.
    pub(super) fn with_brackets(
        &self,
        text: &str,
        whole: Option<&Offer>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        let (before, inside, after) = bracketed(text)?;
        let first =
            |text: &str| self.before_a_mark(text, None, names).or_else(|| self.clause(text, names));
        let offer = first(&format!("{before}{after}"));
        if let Some(offer) =
            offer.filter(|it| matches!(it.topic, Topic::New(Kind::Creature, _) | Topic::Counted(_)))
        {
            return Some(Offer { details: Some(inside.to_owned()), ..offer });
        }
        whole.is_none_or(|it| it.fit >= Fit::Inside).then_some(())?;
        // Numbers, as in `burning (1d4, 2 turns)`, and `(double damage)` go on with what is before.
        let unbroken = format!("{before} {}{after}", inside.replace(", ", " "));
        let goes_on = is_amount(inside)
            || self.named_shield(&format!("{before} {inside}"), names).is_some()
            || self.scaled(inside, None, names).is_some();
        first(if goes_on { unbroken } else { joined([before, inside, after])? }.trim_start())
    }

    /// A new thing's first hole takes the beginning of a line such as `12 hp, sword 1d6`.
    pub fn opening_for_the_hole(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let stop = self.stop();
        let is_first = matches!(stop.place[..], [Step::Field("hp" | "kind")]);
        let words = tokens(text);
        let length = match words[..] {
            _ if !is_first || stop.kind != StopKind::Empty => return None,
            [_, unit, ..]
                if is_listed("form-units-of-harm", unit.trim_end_matches(MARKS), self.lang) =>
            {
                2
            }
            _ => words.iter().position(|it| it.ends_with(MARKS)).map_or(words.len(), |at| at + 1),
        };
        let readings = names.values(stop.ty, words[..length].join(" ").trim_end_matches(MARKS));
        let reading = readings.into_iter().find(|it| it.fit <= Fit::Inflected)?;
        let rest = joined([words[length..].join(" ").as_str()]);
        Some(Offer { rest, ..Offer::new(&stop.place, stop.ty, false, reading) })
    }
}
