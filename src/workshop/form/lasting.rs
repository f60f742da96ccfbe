//! What lasts: an ability places an effect, and the rest of the words are said of that effect.

use super::clauses::is_within;
use super::deeds::side_of;
use super::formulas::{has_amount, is_amount, tokens};
use super::habits::is_harmful;
use super::numbers::numeral;
use super::offers::{Names, Topic};
use super::whom::{Party, Whom};
use super::{Form, Offer};
use crate::language::{Category, EFFECT, MOMENT, OUTCOME_LIST};
use crate::text::{Lang, say};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, find_phrase, is_listed, is_opener, is_small, take_phrase};

/// In words. More than this is the rest of a long line, and not about one effect.
const LONGEST_DESCRIPTION: usize = 16;
/// Phrases that say when an effect ends, each with that moment.
const ENDINGS: [(&str, &str); 2] =
    [("form-words-for-whole-fight", "FightEnd"), ("form-words-for-next-attack", "Acts")];

impl Form {
    /// `burning 1d4 for 3 turns`, or `+3 damage for the rest of the fight`.
    pub(super) fn lasting(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let mut words = tokens(text);
        match ENDINGS.into_iter().find(|(id, _)| take_phrase(id, &mut words, self.lang)) {
            Some((_, moment)) => self.until(self.effect_for(&words, "", names)?, moment),
            None => {
                let time = take_time(&mut words, self.lang)?;
                self.effect_for(&words, &time, names)
            }
        }
    }

    /// Whether these words say for how long.
    pub(super) fn lasts(&self, words: &[&str]) -> bool {
        self.names_an_end(&words.join(" ")) || take_time(&mut words.to_vec(), self.lang).is_some()
    }

    /// Then a moment in the text is no trigger's.
    pub(super) fn names_an_end(&self, text: &str) -> bool {
        let mut ids = ENDINGS.into_iter().map(|(id, _)| id).chain(["form-words-for-one-turn"]);
        ids.any(|id| find_phrase(id, &tokens(text), self.lang).is_some())
    }

    /// An effect has no duration of its own, and the GM is told where that goes.
    pub(super) fn idle_time(&self, text: &str, _: &Names<'_>) -> Option<Offer> {
        is_only_time(text, self.lang).then_some(())?;
        let value = Value::record([("name", self.value.field("name")?.clone())]);
        Some(self.remark(value, say!(self.lang, "form-effect-has-no-time", text = text)))
    }

    /// With nobody named, a boon is the user's own, unless the ability is for friends.
    pub(super) fn lasting_boon(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let offer = self.lasting(text, names)?;
        let said = offer.details.as_ref().and_then(|it| self.said_of_an_effect(it, names));
        let holder = self.nearest("target").and_then(|(place, _)| self.value.get(&place));
        let is_for_user = said.is_some_and(|it| !is_harmful(Some(&it)))
            && holder.is_some_and(|it| side_of(it) != Some(Party::Friend));
        if is_for_user { self.aimed(offer, Whom::USER, names) } else { Some(offer) }
    }

    /// `absorbs 8` in an ability: an effect that does so.
    pub(super) fn barrier(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        text.strip_prefix(&self.lang.label(EFFECT.field("absorb")?))?;
        self.nearest("does")?;
        self.lasting(text, names)
            .or_else(|| self.until(self.effect_for(&tokens(text), "", names)?, "FightEnd"))
    }

    /// As what a trigger does, `+3 damage` holds from then on, and not all the time.
    pub(super) fn bonus_from_then_on(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let does_nothing_yet = self.value.list("does").is_empty();
        let is_in_trigger =
            !self.setting().0.is_empty() && (self.stop().ty == OUTCOME_LIST || does_nothing_yet);
        let whole = self.best(text, Fit::Inflected, names).filter(|_| is_in_trigger)?;
        whole.value.field("bonus")?;
        self.until(self.effect_for(&tokens(text), "", names)?, "FightEnd")
    }

    /// With no end at all, a new effect would follow a hero into the next fight.
    fn until(&self, mut offer: Offer, moment: &str) -> Option<Offer> {
        if matches!(offer.topic, Topic::New(..) | Topic::Counted(_) | Topic::Message(_)) {
            let until = self.lang.label(EFFECT.field("until")?);
            let end = self.lang.label(MOMENT.pieces().find(|it| it.word == moment)?);
            let said = offer.details.map(|said| said + ", ").unwrap_or_default();
            offer.details = Some(format!("{said}{until} {end}"));
        }
        Some(offer)
    }

    /// An effect is placed for that `time`. The words name it, or describe it, or both.
    pub(super) fn effect_for(&self, body: &[&str], time: &str, names: &Names<'_>) -> Option<Offer> {
        let lang = self.lang;
        let is_idle =
            |it: &&str| is_small(it, lang) || is_listed("form-words-for-giving", it, lang);
        let body = &body[body.iter().position(|it| !is_idle(it))?
            ..=body.iter().rposition(|it| !is_idle(it))?];
        let text = body.join(" ");
        // On a sheet, `on a hit` heads a weapon's outcomes.
        let is_headed = is_opener(body[0], lang) && !self.is_about_deeds();
        let is_described = !is_headed && self.said_of_an_effect(&text, names).is_some();
        let (name, numbers) = body.split_at(body.iter().take_while(|it| !is_amount(it)).count());
        let name = name.join(" ");
        let is_named = name.starts_with(char::is_uppercase)
            || names.references(Category::Effect, &name).iter().any(|it| it.fit <= Fit::Inflected);
        if is_described && (name.is_empty() || !is_named) {
            return self.nameless_effect(text, time, names);
        }
        let offers = self.additions(format!("{name} {time}").trim_end(), names);
        let mut offers = offers.into_iter().filter(|it| it.fit <= Fit::New);
        let (effect, offer) = offers.find_map(|offer| {
            let effect = offer.value.get(&offer.place_of_effect()?)?.as_str().to_owned();
            (!effect.is_empty()).then_some((effect, offer))
        })?;
        let known = names.value(Category::Effect, &effect);
        let is_sentence = is_opener(effect.split(' ').next()?, lang)
            || (!is_named && names.begins_with_outcome(&name));
        if known.is_none() && is_sentence {
            return None;
        } else if numbers.is_empty() {
            return Some(offer);
        }
        let details = if is_described { text } else { numbers.join(" ") };
        let said = self.said_of_an_effect(&details, names)?;
        Some(match (known, &offer.topic) {
            (Some(own), _) if is_within(&said, own) => offer,
            (None, _) => Offer { details: Some(details), ..offer },
            // The library's has other numbers, so the GM gets one of her own. It still burns with fire.
            (Some(ready), Topic::Library(_)) => {
                let kind = [Step::Field("each_turn"), Step::Index(0), Step::Index(1)];
                let is_plain = said.list("each_turn").len() == 1
                    && said.get(&kind).is_none_or(|it| it.as_str().is_empty());
                let kind = ready.get(&kind).filter(|_| is_plain).map_or("", Value::as_str);
                let details = format!("{details} {kind}").trim_end().to_owned();
                Offer { details: Some(details), topic: Topic::New(Kind::Effect, effect), ..offer }
            }
            _ => {
                let unread = say!(lang, "form-effect-differs", text = details, name = effect);
                Offer { unread: Some(unread), ..offer }
            }
        })
    }

    /// It is called after the ability. If that name is taken, one is asked for.
    fn nameless_effect(&self, details: String, time: &str, names: &Names<'_>) -> Option<Offer> {
        let offers =
            self.additions(format!("{} {time}", names.verb_of("Apply")?).trim_end(), names);
        let (place, mut offer) =
            offers.into_iter().find_map(|it| Some((it.place_of_effect()?, it)))?;
        let name = self.value.name();
        let is_free = matches!(self.thing.kind, Kind::Ability | Kind::Item)
            && names.files.find(Category::Effect, name, names.file).is_none();
        offer.topic = Topic::Message("form-name-it");
        if is_free && !name.is_empty() {
            *offer.value.entry(&place) = Value::text(name);
            offer.topic = Topic::New(Kind::Effect, name.to_owned());
        }
        Some(Offer { details: Some(details), fit: Fit::Inflected, ..offer })
    }

    /// In `+2 to attack and +2 damage for 2 turns` the time is for both.
    pub(super) fn lasting_together(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let end = [", ", "; ", ". "].iter().filter_map(|mark| text.find(mark)).min();
        let (clause, rest) = end.map_or((text, None), |at| (&text[..at], Some(&text[at + 2..])));
        let (first, _) = clause.split_once(&format!(" {} ", say!(self.lang, "form-and")))?;
        let mut words = tokens(first);
        Whom::take(&mut words, true, self.lang);
        take_time(&mut words, self.lang);
        let start = words.iter().position(|it| is_amount(it)).filter(|_| has_amount(clause))?;
        self.said_of_an_effect(&words[start..].join(" "), names)?.field("bonus")?;
        let offer =
            self.with_circumstances(clause, names).or_else(|| self.lasting_boon(clause, names))?;
        offer.details.is_some().then(|| Offer { rest: rest.map(String::from), ..offer })
    }

    /// What a text would make of a new effect, if all of it is surely understood in that form.
    pub(super) fn said_of_an_effect(&self, text: &str, names: &Names<'_>) -> Option<Value> {
        // Or each clause of a long line would have all the later ones read again, and so on.
        (!self.is_scratch && text.split(' ').count() <= LONGEST_DESCRIPTION).then_some(())?;
        let thing = names.files.new_thing_for(Kind::Effect, "", names.file);
        let mut form = Self { is_scratch: true, ..Self::new(thing, Value::record([]), self.lang) };
        let mut rest = Some(text.to_owned());
        while let Some(text) = rest {
            let offer = form.offers(&text, names).into_iter().next()?;
            // A word that only begins a label, or names an effect, is no description of one.
            let is_plain = has_amount(&text) && offer.place_of_effect().is_none();
            if offer.certainty() > if is_plain { Fit::Beginning } else { Fit::Inflected }
                || offer.value.has_holes()
                || (offer.has_blanks() && offer.rest.is_none())
            {
                return None;
            }
            form.take(&offer, names);
            rest = offer.rest;
        }
        Some(form.value)
    }
}

impl Offer {
    fn place_of_effect(&self) -> Option<Vec<Step>> {
        let mut found = None;
        self.value.walk(self.ty, &mut |place, value, _| {
            if value.as_str() == "Apply" && matches!(value, Value::Term(..)) {
                found = Some([place, &[Step::Index(0)]].concat());
            }
        });
        found
    }
}

pub(super) fn is_only_time(text: &str, lang: Lang) -> bool {
    let mut words = tokens(text);
    take_time(&mut words, lang).is_some() && words.is_empty()
}

/// `for 3 turns`, wherever it stands, as `3 turns`.
fn take_time(words: &mut Vec<&str>, lang: Lang) -> Option<String> {
    if take_phrase("form-words-for-one-turn", words, lang) {
        return Some(say!(lang, "form-one-turn"));
    }
    let (at, time) = words.windows(2).enumerate().rev().find_map(|(at, pair)| {
        let turns = numeral(pair[0], lang).map(|it| it.to_string());
        let turns = turns.or(is_amount(pair[0]).then(|| pair[0].to_owned()))?;
        let unit = pair[1].trim_end_matches(':');
        is_listed("form-units-of-time", unit, lang).then(|| (at, format!("{turns} {unit}")))
    })?;
    let links = words[..at].iter().rev().take_while(|it| is_small(it, lang)).count();
    words.drain(at - links..at + 2);
    Some(time)
}
