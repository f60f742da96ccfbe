//! A line with several facts in it, as people write on paper. They are taken one after another.

use super::formulas::{is_amount, tokens};
use super::merge::is_blank;
use super::offers::{Names, Topic};
use super::{Form, Offer};
use crate::language::{ABILITY, Type};
use crate::text::say;
use crate::workshop::value::Step;
use crate::workshop::words::{Fit, is_small, is_unit};

/// A line with no commas is looked at for a second fact only so far.
const MOST_WORDS_OF_A_FACT: usize = 5;
/// Texts that are a word or two, and no prose.
const SHORT_TEXTS: [&str; 3] = ["race", "class", "domain"];

impl Form {
    /// The first of them, with the rest of the line. `whole` is how well the line fits as one fact.
    pub(super) fn first_fact(
        &self,
        text: &str,
        whole: Option<Fit>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        let is_doubtful = whole.is_none_or(|fit| fit >= Fit::Inside);
        let has_number = tokens(text).into_iter().any(is_amount);
        let split = self
            .before_a_mark(text, is_doubtful, names)
            .or_else(|| has_number.then(|| self.beside_a_target(text, names))?)
            .or_else(|| (is_doubtful && has_number).then(|| self.before_another(text, names))?);
        match split {
            Some((offer, rest)) => Some(Offer { rest: Some(rest), ..offer }),
            None if whole.is_none_or(|fit| fit == Fit::Loose) => self.beginning(text, names),
            None => None,
        }
    }

    fn best(&self, text: &str, worst: Fit, names: &Names<'_>) -> Option<Offer> {
        self.additions(text, names).into_iter().next().filter(|it| it.fit <= worst)
    }

    /// `1d6 and stun 1, cooldown 3`, or `Frost: 2d6 cold`.
    fn before_a_mark(
        &self,
        text: &str,
        is_doubtful: bool,
        names: &Names<'_>,
    ) -> Option<(Offer, String)> {
        if let Some((name, rest)) =
            text.split_once(": ").filter(|(name, _)| name.starts_with(char::is_uppercase))
            && let Some(new) = self
                .additions(name, names)
                .into_iter()
                .find(|it| matches!(it.topic, Topic::New(..)))
            && new.value.field("abilities").is_some()
        {
            return Some((new, rest.to_owned()));
        }
        let and = format!(" {} ", say!(self.lang, "form-and"));
        let marks = [", ", "; "].into_iter().chain(is_doubtful.then_some(and.as_str()));
        let (first, rest) =
            marks.filter_map(|mark| text.split_once(mark)).min_by_key(|(first, _)| first.len())?;
        let has_number = tokens(first).into_iter().any(is_amount);
        if has_number && let Some((offer, target)) = self.beside_a_target(first, names) {
            return Some((offer, format!("{target}, {rest}")));
        }
        let offer = self
            .best(first, Fit::Inside, names)
            .or_else(|| has_number.then(|| self.beginning(first, names))?);
        Some((offer.filter(|it| !is_prose(it))?, rest.to_owned()))
    }

    /// `heals an ally for 1d8`: whom it is aimed at may stand anywhere.
    fn beside_a_target(&self, text: &str, names: &Names<'_>) -> Option<(Offer, String)> {
        let words = tokens(text);
        let targets = ABILITY
            .field("target")
            .filter(|_| self.thing.kind.record().field("target").is_some())?;
        let windows = [2, 1]
            .into_iter()
            .flat_map(|length| (length..=words.len()).map(move |end| end - length..end));
        windows.filter(|window| window.len() < words.len()).find_map(|window| {
            let target = words[window.clone()].join(" ");
            let is_target = names
                .values(targets.ty, &target)
                .iter()
                .any(|it| it.fit <= Fit::Inflected && !it.value.has_holes());
            let others = is_target
                .then(|| [&words[..window.start], &words[window.end..]].concat().join(" "))?;
            // In `targets 3` the number is no damage.
            if others.parse::<u32>().is_ok() {
                return None;
            }
            let offer =
                self.best(&others, Fit::Inflected, names).filter(|it| !it.value.has_holes())?;
            // In a condition or under a label of its own, the word is no target of the ability's.
            let mut has_blanks = false;
            offer.value.walk(offer.ty, &mut |_, it, _| has_blanks |= is_blank(it));
            let is_outcome =
                offer.value.field("does").is_some() || offer.place == [Step::Field("does")];
            let is_plain = is_outcome && !has_blanks;
            is_plain.then(|| (offer, format!("{} {target}", self.lang.label(targets))))
        })
    }

    /// `1d6 poison 3 turns`: the shortest fact after which comes a whole other.
    fn before_another(&self, text: &str, names: &Names<'_>) -> Option<(Offer, String)> {
        let words = tokens(text);
        let mut starts =
            (1..words.len().min(MOST_WORDS_OF_A_FACT)).filter(|at| !is_unit(words[*at], self.lang));
        starts.find_map(|at| {
            let first = self
                .best(&words[..at].join(" "), Fit::Inflected, names)
                .filter(|it| !it.value.has_holes())?;
            let rest = words[at..].join(" ");
            let is_only_a_number = words[at..]
                .iter()
                .all(|it| is_amount(it) || is_unit(it, self.lang) || is_small(it, self.lang));
            self.best(&rest, Fit::Inflected, names)
                .filter(|_| !is_only_a_number)
                .map(|_| (first, rest))
        })
    }

    /// Of a line that is not understood, the words that are. The holes then ask for the rest.
    fn beginning(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let most = words.iter().take_while(|it| !is_amount(it)).count().min(words.len() - 1);
        let mut lengths = (1..=most.min(MOST_WORDS_OF_A_FACT)).rev();
        let offer = lengths
            .find_map(|length| self.best(&words[..length].join(" "), Fit::Inflected, names))?;
        Some(Offer { topic: Topic::Message("form-step-by-step"), ..offer })
    }
}

/// A note or a reminder may well have commas of its own.
fn is_prose(offer: &Offer) -> bool {
    let mut is_prose = false;
    offer.value.walk(offer.ty, &mut |place, _, ty| {
        is_prose |=
            ty == Type::Text && !SHORT_TEXTS.iter().any(|word| place == [Step::Field(word)]);
    });
    is_prose
}
