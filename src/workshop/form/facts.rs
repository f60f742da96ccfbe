//! A line with several facts in it, as people write on paper. They are taken one after another,
//! and whatever is passed over is named.

use super::formulas::{has_amount, is_amount, tokens};
use super::merge::is_blank;
use super::offers::{Names, Topic};
use super::whom::Whom;
use super::{Form, Offer};
use crate::language::{MEMBER, OUTCOME_LIST, Type, WEAPON};
use crate::text::say;
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, Query, Words, is_listed, is_opener, is_small, is_unit};

/// A line with no commas is looked at for a second fact only so far.
const MOST_WORDS_OF_A_FACT: usize = 5;
const LONGEST_ABBREVIATION: usize = 4;
/// Texts that are a word or two, and no prose.
const SHORT_TEXTS: [&str; 3] = ["race", "class", "domain"];

type Reader = fn(&Form, &str, &Names<'_>) -> Option<Offer>;

impl Form {
    /// The first of them, with the rest of the line. `whole` is the line's best reading as one fact.
    pub(super) fn first_fact(
        &self,
        text: &str,
        whole: Option<&Offer>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        // The GM's own words are not looked through for facts.
        if whole.is_some_and(Offer::is_own_words) {
            return None;
        }
        self.named_item(text, names)
            .or_else(|| self.race_with_a_trait(text, names))
            .or_else(|| self.unusual_race(text, names))
            .or_else(|| self.while_so(text, names))
            .or_else(|| self.named_ability(text, names))
            .or_else(|| self.with_brackets(text, whole, names))
            .or_else(|| self.described_helper(text, names))
            .or_else(|| self.lasting_together(text, names))
            .or_else(|| self.before_a_mark(text, whole, names))
            .or_else(|| self.within_a_clause(text, whole, names))
    }

    pub(super) fn best(&self, text: &str, worst: Fit, names: &Names<'_>) -> Option<Offer> {
        self.additions(text, names).into_iter().next().filter(|it| it.fit <= worst)
    }

    /// The first fact of a text that has no marks in it.
    pub(super) fn clause(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let whole = self.best(text, Fit::Loose, names);
        self.within_a_clause(text, whole.as_ref(), names).or(whole)
    }

    fn within_a_clause(
        &self,
        text: &str,
        whole: Option<&Offer>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        let fit = whole.map_or(Fit::Loose, |it| it.fit);
        let has_number = has_amount(text);
        let is_doubtful = fit >= Fit::Inside;
        // As in `on a hit poison 1d4 for 2 turns`, which is said of the last weapon.
        let is_headed = is_opener(text.split(' ').next().unwrap_or_default(), self.lang);
        let names_an_end = self.names_an_end(text);
        let is_unknown = fit >= Fit::New;
        let may_be_aimed = whole.is_some_and(|it| {
            let is_a_target = has_number && it.value.field("target").is_some();
            is_a_target || it.value.has_holes() || it.is_outcome()
        });
        // The ways to read it, each with when it is worth trying. The first that can is taken.
        let readers: &[(bool, Reader)] = &[
            (true, Self::otherwise),
            (!has_number, Self::idle_word),
            (has_number, Self::threshold),
            (self.thing.kind == Kind::Rules, Self::by_the_table),
            (self.thing.kind == Kind::Effect, Self::idle_time),
            (has_number, Self::for_each),
            (has_number, Self::bonus_from_then_on),
            (is_doubtful && !has_number, Self::named_shield),
            (is_doubtful, Self::on_last_weapon),
            (!has_number, Self::calling),
            (is_unknown && !has_number, Self::unusual_class),
            (has_number, Self::potion_amount),
            (is_doubtful && has_number, Self::restated),
            (has_number, Self::barrier),
            (has_number, Self::gain),
            (has_number, Self::pair_of_weapons),
            (is_doubtful && is_headed && self.thing.kind == Kind::Creature, Self::lasting),
            (is_unknown && !names_an_end, Self::at_a_moment),
            (is_doubtful, Self::once_hurt),
            (!is_headed && (is_doubtful || may_be_aimed), Self::while_hurt),
            (is_unknown, Self::reminder),
            (is_doubtful, Self::under_a_condition),
            (is_doubtful || may_be_aimed, Self::with_circumstances),
            (is_unknown, Self::deed),
            (is_doubtful && has_number && !names_an_end, Self::before_another),
            (is_doubtful, Self::lasting_boon),
            (fit == Fit::Loose, Self::beginning),
        ];
        let mut worthwhile = readers.iter().filter(|(is_worthwhile, _)| *is_worthwhile);
        self.scaled(text, whole, names)
            .or_else(|| worthwhile.find_map(|(_, read)| read(self, text, names)))
    }

    /// `1d6 and stun 1, cooldown 3`.
    pub(super) fn before_a_mark(
        &self,
        text: &str,
        whole: Option<&Offer>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        let is_doubtful = whole.is_none_or(|it| it.fit >= Fit::Inside);
        let and = format!(" {} ", say!(self.lang, "form-and"));
        let parts_facts = |mark: &str, first: &str, rest: &str| match mark {
            // The damage in `Axe, damage 8` belongs to what is before it.
            ", " if names.begins_with_weapon(first) && !has_amount(first) => {
                !has_amount(rest.split(", ").next().unwrap_or_default())
            }
            // So does the condition in `double, if it is wet`.
            ", " => !(self.is_condition(rest) && self.is_qualified(first, rest, names)),
            "; " => true,
            // As in `once: 2d6`.
            ": " => {
                is_doubtful
                    && (has_amount(first) || self.is_a_flag(first, names))
                    && !self.is_condition(first)
                    && matches!(self.thing.kind, Kind::Ability | Kind::Item)
            }
            ". " => {
                // A short word before the stop may be one cut short, as in `min. 2`.
                let is_whole = |it: &str| {
                    has_amount(it)
                        || is_unit(it, self.lang)
                        || it.chars().count() > LONGEST_ABBREVIATION
                };
                let last = first.rsplit(' ').next().unwrap_or(first);
                let begins = |c: char| {
                    c.is_uppercase()
                        || c == '«'
                        || is_whole(if c.is_ascii_digit() { first } else { last })
                };
                (self.thing.kind != Kind::Rules
                    || first.ends_with(|c: char| c.is_ascii_digit() || c == ')'))
                    && rest.starts_with(begins)
            }
            // `1d6 + poison` is no formula.
            " + " => {
                let word = rest.split([' ', ',']).next().unwrap_or_default();
                let is_effect = word.starts_with(char::is_lowercase)
                    && !is_amount(word)
                    && !is_listed("form-usual-stats", word, self.lang);
                is_doubtful && (is_effect || self.thing.kind == Kind::Fight)
            }
            // As in `self and an ally`.
            _ if self.names_two_parties(first, rest) => false,
            // `Fire and Sword` is one name.
            _ => is_doubtful && (has_amount(first) || first.contains(' ') || !starts_a_name(first)),
        };
        let splits = [", ", "; ", ": ", ". ", " + ", and.as_str()].into_iter().filter_map(|mark| {
            let mut all = text.match_indices(mark).take(MOST_WORDS_OF_A_FACT);
            all.find_map(|(at, _)| {
                let (first, rest) = (&text[..at], &text[at + mark.len()..]);
                parts_facts(mark, first, rest).then_some((first, rest))
            })
        });
        let (first, rest) = splits.min_by_key(|(first, _)| first.len())?;
        let offer = self.clause(first, names).filter(|it| it.fit <= Fit::New && !is_prose(it))?;
        let then = |own: Option<String>, rest: &str| {
            Some(own.map_or_else(|| rest.to_owned(), |own| format!("{own}, {rest}")))
        };
        let opens_ability = match &offer.topic {
            Topic::New(kind, _) => *kind == Kind::Ability,
            Topic::Library(entry) => entry.kind == Some(Kind::Ability),
            _ => offer.value.list("abilities") == [Value::Hole],
        };
        // What follows an ability's name is said of the ability, unless it is the next name.
        Some(if opens_ability && !starts_a_name(rest) {
            Offer { details: then(offer.details.clone(), rest), ..offer }
        } else {
            let rest = self.under_the_same_heading(&offer, first, rest, names);
            Offer { rest: then(offer.rest.clone(), &rest), ..offer }
        })
    }

    /// Such as `out of turn`, which is whole by itself and heads nothing.
    fn is_a_flag(&self, text: &str, names: &Names<'_>) -> bool {
        self.best(text, Fit::Inflected, names)
            .is_some_and(|it| !it.value.has_holes() && !it.has_blanks())
    }

    fn names_two_parties(&self, before: &str, after: &str) -> bool {
        let last = before.rsplit(' ').next().unwrap_or_default();
        let and = say!(self.lang, "form-and");
        let mut words = Vec::from_iter([last, &and].into_iter().chain(after.split(' ').take(3)));
        Whom::take(&mut words, true, self.lang).is_some() && !words.contains(&and.as_str())
    }

    /// In `loot 20 gold, potion` the potion is loot too, and in `in round 2 a rat and a cat` both
    /// are late. The heading is written out again, so that the GM sees it.
    fn under_the_same_heading(
        &self,
        offer: &Offer,
        first: &str,
        rest: &str,
        names: &Names<'_>,
    ) -> String {
        let and = format!(" {} ", say!(self.lang, "form-and"));
        let next = [", ", "; ", ". ", &and]
            .iter()
            .fold(rest, |it, mark| it.split(mark).next().unwrap_or(it));
        if self.thing.kind == Kind::Rules {
            return rest.to_owned();
        } else if !offer.value.list("weapons").is_empty()
            && (names.begins_with_effect(rest)
                || (!starts_a_name(rest) && self.lasts(&tokens(next))))
            && let Some(on_hit) = WEAPON.field("on_hit")
        {
            return format!("{} {rest}", self.lang.label(on_hit));
        }
        let opening = first.split(' ').next().unwrap_or_default();
        let label = match (&offer.value, offer.ty) {
            (Value::Record(fields), Type::Record(record))
                if let [(word, value @ (Value::List(_) | Value::Map(_)))] = &fields[..]
                    && let Some(field) = record.field(word)
                    && !offer.has_blanks()
                    && Words::of(field, self.lang)
                        .fit(&Query::new(opening, self.lang), self.lang)
                        .is_some()
                    && !names.values(field.ty, first).iter().any(|it| it.value == *value) =>
            {
                Some(self.lang.label(field))
            }
            _ => None,
        };
        // As in `cures poison and fear`.
        let is_verb = offer.is_outcome() && !has_amount(first) && names.begins_with_outcome(first);
        let label = label.or_else(|| is_verb.then(|| opening.to_owned()));
        let round = || names.opening_number(&MEMBER, first).map(|(heading, _)| heading);
        let Some(heading) = label.or_else(|| (self.thing.kind == Kind::Fight).then(round)?) else {
            return rest.to_owned();
        };
        let alone = self.clause(next, names).map_or(Fit::Loose, |it| it.certainty());
        let headed = self.best(&format!("{heading} {next}"), Fit::New, names);
        // A name that is known in both ways, or new in both, stays under the heading.
        let level = |fit: Fit| if fit >= Fit::Inside { Fit::New } else { fit.max(Fit::Inflected) };
        let is_own_label = alone == Fit::Label || (is_verb && has_amount(next));
        match headed.filter(|it| it.place == offer.place && !is_own_label) {
            Some(it) if level(it.fit) <= level(alone) => format!("{heading} {rest}"),
            _ => rest.to_owned(),
        }
    }

    /// In `armour: -1 to damage taken` the heading says nothing that the rest does not.
    fn restated(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (heading, fact) = text.split_once(' ')?;
        let offer = self.best(fact, Fit::Inflected, names).filter(|it| !it.value.has_holes())?;
        let heading = heading.trim_end_matches(':').to_lowercase();
        self.say(&offer)
            .split([' ', ':'])
            .any(|word| word == heading && !is_small(word, self.lang))
            .then_some(offer)
    }

    /// `1d6 poison 3 turns`: the shortest fact after which comes a whole other.
    pub(super) fn before_another(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let mut starts =
            (1..words.len().min(MOST_WORDS_OF_A_FACT)).filter(|at| !is_unit(words[*at], self.lang));
        starts.find_map(|at| {
            let (head, rest) = (words[..at].join(" "), words[at..].join(" "));
            // In `2 daggers 1d4` the first number is no hit points.
            let first = self
                .best(&head, Fit::Inflected, names)
                .filter(|it| it.is_outcome() || !is_amount(&head) || at > 1)?;
            let is_only_a_number = words[at..]
                .iter()
                .all(|it| is_amount(it) || is_unit(it, self.lang) || is_small(it, self.lang));
            // The weapon is not there yet for its own fields to be found.
            if !first.value.list("weapons").is_empty()
                && !first.value.has_holes()
                && names.fields(&WEAPON, &rest, false).iter().any(|it| it.fit <= Fit::Inflected)
            {
                return Some(Offer { rest: Some(rest), ..first });
            }
            let second = self.best(&rest, Fit::New, names).filter(|_| !is_only_a_number)?;
            // In `hidden 2 rats` it is the rats that are, and not whoever was added before.
            if self.latest.as_ref() == Some(&first.place)
                && first.place.starts_with(&second.place)
                && second.adds_an_entry()
            {
                return Some(Offer { rest: Some(head), ..second });
            }
            (second.fit <= Fit::Inflected && !first.value.has_holes())
                .then_some(Offer { rest: Some(rest), ..first })
        })
    }

    /// Of a line that is not understood, the words that are. The holes then ask for the rest.
    fn beginning(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let most = words.iter().take_while(|it| !is_amount(it)).count();
        let most = most.min(words.len().saturating_sub(1));
        (1..=most.min(MOST_WORDS_OF_A_FACT)).rev().find_map(|length| {
            let worst =
                if is_opener(words[length - 1], self.lang) { Fit::Literal } else { Fit::Inflected };
            let offer = self.best(&words[..length].join(" "), worst, names)?;
            Some(offer.without(&words[length..].join(" "), self.lang))
        })
    }
}

impl Offer {
    pub(super) fn is_outcome(&self) -> bool {
        self.value.field("does").is_some() || self.ty == OUTCOME_LIST
    }

    /// Whether it is surely a note or the like, in the GM's own words.
    pub(super) fn is_own_words(&self) -> bool {
        self.fit <= Fit::Inside && is_prose(self)
    }

    /// Whether it has a list that is yet to be filled.
    pub(super) fn has_blanks(&self) -> bool {
        let mut has_blanks = false;
        self.value.walk(self.ty, &mut |_, it, _| has_blanks |= is_blank(it));
        has_blanks
    }

    fn adds_an_entry(&self) -> bool {
        matches!(self.value, Value::List(_)) || !self.value.list("weapons").is_empty()
    }
}

fn starts_a_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_uppercase() || "«\"“".contains(c))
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
