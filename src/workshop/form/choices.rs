//! What is offered at the cursor, and in which order.

use super::changes::is_member;
use super::idioms::paraphrase;
use super::lasting::is_only_time;
use super::merge::is_blank;
use super::numbers::{in_figures, numeral};
use super::offers::{Names, Reading, Topic};
use super::whom::Whom;
use super::{Form, Offer, Stop, StopKind, formulas, habits, rows};
use crate::language::{FIGHTER, MEMBER, OUTCOME_LIST, Record, SIDE, Setting, Type};
use crate::text::{Lang, say};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Place, Step, Value};
use crate::workshop::words::{Fit, Words, is_listed, is_opener, listed};

/// In letters.
const MOST_READ_AT_ONCE: usize = 200;

impl Offer {
    pub(super) fn new(
        place: &[Step],
        ty: Type,
        adds: bool,
        Reading { value, fit, topic }: Reading,
    ) -> Self {
        Self {
            place: place.to_vec(),
            ty,
            adds,
            fit,
            value,
            also: Vec::new(),
            topic,
            rest: None,
            details: None,
            unread: None,
        }
    }
}

fn is_lone_amount(text: &str) -> bool {
    matches!(formulas::tokens(text)[..], [only] if formulas::is_amount(only))
}

/// With nothing typed, they stay in the order of the description.
fn ranked(mut offers: Vec<Offer>, text: &str) -> Vec<Offer> {
    let has_value = formulas::has_amount(text) || text.contains(' ');
    if !text.is_empty() {
        offers.sort_by_key(|it| (it.fit, has_value && it.value.has_holes()));
    }
    offers
}

/// `passively, heals 1 each turn` says no more than its end does. `Passive defence` is a name.
fn without_idle_opening(text: &str, kind: Kind, lang: Lang) -> &str {
    let rest = |opening: &str| {
        let (head, rest) = text.split_at_checked(opening.len())?;
        let fact = rest.trim_start_matches([' ', ',', ':']);
        (head.to_lowercase() == opening && fact.len() < rest.len() && !fact.is_empty())
            .then_some(fact)
    };
    let is_name = text.starts_with(char::is_uppercase)
        && !text.contains([',', ':'])
        && !formulas::has_amount(text);
    let (of_anything, of_items) =
        (say!(lang, "form-idle-openings"), say!(lang, "form-idle-openings-of-items"));
    let mut openings = listed(&of_anything).chain(listed(&of_items).filter(|_| kind == Kind::Item));
    openings.find_map(rest).filter(|_| !is_name).unwrap_or(text)
}

impl Form {
    /// What a text could mean at the cursor, the likeliest first.
    pub fn offers(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let text = text.trim();
        self.tried.borrow_mut().clear();
        let mut offers = match self.stop().kind {
            StopKind::Add if text.is_empty() => self.additions(text, names),
            StopKind::Add => self.first_facts(text, names),
            _ => self.replacements(text, names),
        };
        let (moments, out_of_turn) = self.setting();
        let setting = Setting { moments: &moments, out_of_turn };
        let is_out_of_place =
            |it: &Offer| matches!(it.topic, Topic::Piece(piece) if !piece.fits(setting));
        if text.is_empty() {
            offers.retain(|it| !is_out_of_place(it));
            return offers;
        } else if out_of_turn || !moments.is_empty() {
            // Until one of these is said, the word may be what says it, as `reroll` does.
            offers.sort_by_key(|it| is_out_of_place(it) && it.rest.is_none());
        }
        let mut unique: Vec<Offer> = Vec::new();
        for offer in offers {
            let is_new = |it: &Offer| matches!(it.topic, Topic::New(..) | Topic::Counted(_));
            let is_repeated = |own: &Offer| {
                (&own.place, &own.value, is_new(own))
                    == (&offer.place, &offer.value, is_new(&offer))
            };
            if !unique.iter().any(is_repeated) {
                unique.push(offer);
            }
        }
        unique
    }

    /// Of a long line only the beginning is read, so that no key is slow. The rest waits its turn.
    fn first_facts(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let text = without_idle_opening(text, self.thing.kind, self.lang);
        if self.best(text, Fit::Inside, names).is_some_and(|it| it.is_own_words()) {
            return self.literal_facts(text, names);
        }
        let Some((window, _)) = text.char_indices().nth(MOST_READ_AT_ONCE) else {
            return self.facts(text, names);
        };
        let end = [". ", "; ", ", ", " "].iter().find_map(|mark| text[..window].rfind(mark));
        let (first, later) = text.split_at(end.unwrap_or(window));
        let mut offers = self.facts(first, names);
        for offer in &mut offers {
            let rest = offer.rest.take().unwrap_or_default() + later;
            offer.rest = Some(rest.trim_start_matches([' ', '.', ';', ',']).to_owned());
        }
        offers
    }

    /// A set phrase is taken for what it means, before its words are tried as they stand.
    fn facts(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let text = &self.as_a_clause(text, names);
        let literal = self.literal_facts(text, names);
        if !self.is_about_deeds() {
            return literal;
        }
        let plain = paraphrase(text, self.lang);
        let meant = plain.map(|plain| self.literal_facts(&plain, names));
        meant.into_iter().flatten().chain(literal).collect()
    }

    pub(super) fn is_about_deeds(&self) -> bool {
        matches!(self.thing.kind, Kind::Ability | Kind::Item | Kind::Effect)
            || !self.setting().0.is_empty()
    }

    /// Without the capital and the full stop of a sentence, which would pass for parts of a name.
    fn as_a_clause(&self, text: &str, names: &Names<'_>) -> String {
        let text = text.strip_suffix(['.', ';']).filter(|it| it.contains(' ')).unwrap_or(text);
        let mut text = text.to_owned();
        // In `+2 to attack, 3 turns` the comma parts nothing.
        if let Some((fact, rest)) = text.split_once(", ")
            && self.thing.kind != Kind::Effect
            && is_only_time(rest.split([',', '.', ';']).next().unwrap_or_default(), self.lang)
        {
            text = format!("{fact} {rest}");
        }
        let Some((first, rest)) = text.split_once(' ') else { return text };
        let small = first.to_lowercase();
        let word = small.trim_end_matches([',', ':']);
        let is_known = || {
            is_opener(word, self.lang)
                || is_listed("form-words-for-all", word, self.lang)
                || numeral(word, self.lang).is_some()
                || Whom::named(word, self.lang).is_some()
                || names.begins_with_outcome(word)
                || self
                    .thing
                    .kind
                    .record()
                    .fields()
                    .any(|it| Words::of(it, self.lang).begins_with(word))
        };
        // On a sheet or in a fight, a capital does begin a name.
        let is_sentence = is_listed("form-sentence-openings", word, self.lang)
            || (self.is_about_deeds() && is_known() && !names.begins_with_own_effect(&text));
        if is_sentence { format!("{small} {rest}") } else { text }
    }

    /// The line as it is typed; or with its numerals as figures first, if more is understood so.
    fn literal_facts(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let read = |text: &str| {
            let mut offers = self.additions(text, names);
            let first = self.first_fact(text, offers.first(), names);
            offers.splice(..0, first);
            let second =
                |first| self.for_any_damage(first, names).or_else(|| self.as_an_item(text, names));
            if let Some(second) = offers.first().and_then(second) {
                offers.insert(1, second);
            }
            offers
        };
        let typed = read(text);
        let Some(plain) = in_figures(text, self.lang).as_deref().map(read) else { return typed };
        let doubt = |offers: &[Offer]| {
            let fit = offers.first().map_or(Fit::Loose, Offer::certainty);
            (fit.max(Fit::Inside), offers.first().is_none_or(|it| it.value.has_holes()), fit)
        };
        // `Three blows` may well be an ability's name.
        let may_be_name = text.starts_with(char::is_uppercase)
            && !text.ends_with('.')
            && !formulas::tokens(text).into_iter().any(formulas::has_dice)
            && self.thing.kind != Kind::Fight;
        let (own, other) = (doubt(&typed), doubt(&plain));
        // As in `two daggers 1d4`.
        let has_more = |offers: &[Offer]| offers.first().is_some_and(|it| it.rest.is_some());
        let says_more = own.0 == Fit::New || (has_more(&plain) && !has_more(&typed));
        let is_better = other < own || (other == own && says_more && !may_be_name);
        if is_better { [plain, typed].concat() } else { [typed, plain].concat() }
    }

    pub(super) fn additions(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        if let Some(offers) = self.tried.borrow().get(text) {
            return offers.clone();
        }
        let mut offers = Vec::new();
        for (place, ty, takes_unlabelled) in self.scopes() {
            let readings = match ty {
                Type::Record(record) => names.fields(record, text, takes_unlabelled),
                _ => names.values(ty, text),
            };
            offers.extend(readings.into_iter().map(|it| Offer::new(&place, ty, true, it)));
        }
        // A thing has its name already, and only the campaign has heroes.
        let is_barred =
            |it: &Offer| ["name", "heroes"].iter().any(|word| it.value.field(word).is_some());
        offers.retain(|it| !it.place.is_empty() || !is_barred(it));
        // The list at the cursor has been asked already.
        if let Some((Step::Field(word), above)) = self.stop().place.split_last() {
            offers.retain(|it| it.place != above || it.value.list(word).is_empty());
        }
        offers.iter_mut().for_each(|it| habits::adjust(it, text, self, names));
        offers.splice(..0, self.goals_of_the_party(text, names));
        offers.splice(..0, self.surprised_sides(text, names));
        let offers = ranked(offers, text);
        self.tried.borrow_mut().insert(text.to_owned(), offers.clone());
        offers
    }

    /// The innermost record round the cursor that has such a field.
    pub(super) fn nearest(&self, field: &str) -> Option<(Place, &'static Record)> {
        self.scopes().into_iter().find_map(|(place, ty, is_around)| match ty {
            Type::Record(record) if is_around && record.field(field).is_some() => {
                Some((place, record))
            }
            _ => None,
        })
    }

    fn replacements(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let stop = self.stop();
        let plain = |value, id| Reading { value, fit: Fit::Label, topic: Topic::Message(id) };
        let skip = (stop.kind == StopKind::Spare).then(|| plain(Value::Absent, "form-leave-out"));
        let takes_number = stop.ty.choices().iter().copied().any(formulas::is_numeric);
        let usual = stop.field.filter(|_| takes_number).map_or(&[][..], habits::usual_numbers);
        let usual = usual.iter().map(|(number, id)| plain(Value::bare(number), id));
        let unasked = skip.into_iter().chain(usual).filter(|_| text.is_empty());
        let readings =
            unasked.chain(names.values(stop.ty, text)).chain(names.completions(stop.ty, text));
        let mut offers =
            ranked(readings.map(|it| Offer::new(&stop.place, stop.ty, false, it)).collect(), text);

        offers.splice(..0, self.opening_for_the_hole(text, names).filter(|it| it.rest.is_some()));
        if self.wants_new_name && self.fresh.is_some() {
            offers.sort_by_key(|it| !matches!(it.topic, Topic::New(..)));
        }
        // A lone number on a row's verb is meant for the row's own number.
        if let Some(own) = self.number_of_row().filter(|_| is_lone_amount(text)) {
            let readings = names.values(own.ty, text).into_iter();
            offers.splice(..0, readings.map(|it| Offer::new(&own.place, own.ty, false, it)));
        }
        // Among the outcomes of what is used by choice, a condition is about their target.
        let is_aimed = stop.place.contains(&Step::Field("does")) && self.setting().0.is_empty();
        if text.is_empty() && stop.ty == FIGHTER && is_aimed {
            offers.sort_by_key(|it| it.value.as_str() != "Target");
        }
        // What is typed on a filled hole, and is nothing for it, may be meant as something more.
        let is_free_text = matches!(stop.ty, Type::Name | Type::Text | Type::Path);
        if self.fresh.is_none()
            && !is_free_text
            && !text.is_empty()
            && offers.iter().all(|it| it.fit == Fit::Loose)
        {
            let mut more = names.fields(self.thing.kind.record(), text, true);
            more.retain(|it| it.fit < Fit::Inside && it.value.field("name").is_none());
            let more = more.into_iter().map(|it| Offer::new(&[], self.ty(), true, it));
            offers.splice(..0, ranked(more.collect(), text));
        }
        offers
    }

    /// The first number of the word whose verb the cursor is on.
    fn number_of_row(&self) -> Option<&Stop> {
        let verb = Some(self.stop()).filter(|it| it.kind == StopKind::Verb)?;
        self.rows[self.cursor_row()].stops().find(|it| {
            it.place.starts_with(&verb.place)
                && it.ty.choices().iter().copied().any(formulas::is_numeric)
        })
    }

    /// Why a text means nothing at the cursor.
    pub fn objection(&self, text: &str) -> String {
        let numeric = self.stop().ty.choices().iter().find(|it| formulas::is_numeric(**it));
        let why = numeric.and_then(|ty| formulas::read(text, *ty, self.lang).err());
        why.unwrap_or_else(|| say!(self.lang, "form-nothing-fits"))
    }

    /// What the `+` at the cursor adds to: its own list or record, and then the records round it.
    /// Each comes with whether a value may be typed for it without a label.
    fn scopes(&self) -> Vec<(Place, Type, bool)> {
        let here = &self.stop().place;
        let own = rows::short_for(self.stop().ty).map(|(record, _)| Type::Record(record));
        let own = own.unwrap_or_else(|| {
            self.value.get(here).map_or(self.stop().ty, |it| it.choice(self.stop().ty))
        });
        let mut around = Vec::new();
        let mut latest = None;
        let mut members = None;
        self.value.walk(self.ty(), &mut |place, _, ty| match ty {
            _ if place == here => {}
            Type::Record(_) if here.starts_with(place) => around.push((place.to_vec(), ty, true)),
            Type::Record(_) if Some(place) == self.latest.as_deref() => {
                latest = Some((place.to_vec(), ty, false))
            }
            _ if Some(place) == self.latest.as_deref() && is_member(place) => {
                latest = Some((place.to_vec(), Type::Record(&MEMBER), false))
            }
            Type::List(_) if here.is_empty() && place.last() == Some(&Step::Field("members")) => {
                members = Some((place.to_vec(), ty, true));
            }
            _ => {}
        });
        around.reverse();
        [vec![(here.clone(), own, true)], Vec::from_iter(members), around, Vec::from_iter(latest)]
            .concat()
    }

    /// The moments of the nearest `on` above the cursor, and whether it is in an answer to a hit.
    pub(super) fn setting(&self) -> (Vec<&str>, bool) {
        let here = &self.stop().place;
        let mut around =
            (0..=here.len()).rev().filter_map(|length| self.value.get(&here[..length]));
        let moments = match around.clone().find_map(|it| it.field("on")) {
            Some(Value::List(several)) => several.iter().map(Value::as_str).collect(),
            one => Vec::from_iter(one.map(Value::as_str)),
        };
        (moments, around.any(|it| it.field("out_of_turn").is_some()))
    }

    /// An offer in words, as its row would read.
    pub fn say(&self, offer: &Offer) -> String {
        let holder = self.nearest("target").filter(|_| !offer.also.is_empty());
        let also = holder.map(|(_, record)| {
            rows::line(&Value::record(offer.also.clone()), Type::Record(record), self.lang)
        });
        Vec::from_iter([self.say_value(offer)].into_iter().chain(also)).join("; ")
    }

    fn say_value(&self, offer: &Offer) -> String {
        let lang = self.lang;
        match (&offer.value, offer.ty) {
            (Value::Absent, _) if let Topic::Message(_) = offer.topic => self.stop().text.clone(),
            (Value::List(none), _) if none.is_empty() => say!(lang, "form-several-label"),
            // Of a record that is written anew, only what changes.
            (Value::Record(fields), Type::Record(_))
                if !offer.adds
                    && let Some(old @ Value::Record(_)) = self.value.get(&offer.place)
                    && self.stop().kind == StopKind::Add =>
            {
                let changed = fields.iter().filter(|(word, it)| old.field(word) != Some(it));
                let value = Value::Record(changed.cloned().collect());
                self.say_value(&Offer { value, adds: true, ..offer.clone() })
            }
            // The outcomes of the record at hand need no heading.
            (Value::Record(fields), Type::Record(record))
                if let [(word, list)] = &fields[..]
                    && !is_blank(list)
                    && word == "does"
                    && record.field(word).is_some() =>
            {
                rows::line(list, OUTCOME_LIST, lang)
            }
            (value, ty) => {
                let owner = self.value.get(&offer.place).filter(|_| {
                    self.latest.as_ref() == Some(&offer.place) || ty == Type::Record(&SIDE)
                });
                let owner = owner.map(|it| it.field("name").or(it.field("creature")).unwrap_or(it));
                let owner = owner.filter(|name| !name.as_str().is_empty());
                let owner = owner.filter(|_| offer.adds).map(|name| format!("{}: ", name.as_str()));
                owner.unwrap_or_default() + &rows::line(value, ty, lang)
            }
        }
    }
}
