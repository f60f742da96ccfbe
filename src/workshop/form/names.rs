//! The names that a typed text could be: definitions, labels, and what a formula can read.

use std::sync::LazyLock;

use super::formulas::{self, has_amount, has_dice, is_amount, tokens};
use super::numbers::{in_figures, numeral};
use super::offers::{Names, Reading, Topic};
use crate::language::{Category, GROUPS, ITEM_KINDS, Label, MOMENT, NAMES, OUTCOMES, Type};
use crate::names::plain_line;
use crate::notation;
use crate::text::{Lang, capitalized, say};
use crate::workshop::library::Library;
use crate::workshop::thing::Kind;
use crate::workshop::value::Value;
use crate::workshop::words::{
    Fit, Query, Words, has_a_verb, is_akin, is_an_object, is_listed, is_opener, listed,
};

/// Of the names that fit what is typed, only so many are offered.
const MOST_NAMES: usize = 40;
/// In words: of a new name that begins with a capital, and of one that does not.
const LONGEST_NAME: usize = 6;
const LONGEST_LABEL: usize = 2;

impl Names<'_> {
    /// The names that a formula can read.
    pub(super) fn variables(&self) -> impl Iterator<Item = (String, Topic)> {
        let built_in =
            NAMES.pieces.iter().map(|piece| (self.lang.label(piece), Topic::Piece(piece)));
        let own = [Category::Item, Category::Effect]
            .into_iter()
            .flat_map(|it| self.files.names(it, self.file));
        let own = self.files.labels(Label::Stat).chain(own);
        built_in.chain(own.map(|name| (name.to_owned(), Topic::Nothing)))
    }

    /// A formula with the name at its end completed.
    pub fn completions(&self, ty: Type, text: &str) -> Vec<Reading> {
        let (before, begun) = formulas::last_name(text, self.lang);
        let takes_names = |it: &Type| matches!(it, Type::Formula | Type::Turns | Type::Comparison);
        if begun.is_empty() || is_amount(&begun) || !ty.choices().iter().any(takes_names) {
            return Vec::new();
        }
        let query = Query::new(&begun, self.lang);
        let complete = |(name, topic): (String, Topic)| {
            let fit = match topic {
                Topic::Piece(piece) => Words::of(piece, self.lang).fit(&query, self.lang),
                _ => Words::new([name.as_str()]).fit(&query, self.lang),
            };
            let value = Value::Text(format!("{before}{}", notation::written_name(&name)));
            Some(Reading { value, fit: fit?.max(Fit::Inside), topic })
        };
        self.variables().filter_map(complete).take(MOST_NAMES).collect()
    }

    pub(super) fn references(&self, category: Category, text: &str) -> Vec<Reading> {
        let (lang, Some(kind)) = (self.lang, Kind::of(category)) else { return Vec::new() };
        let query = Query::new(text, lang);
        let akin =
            |name: &str| (kind == Kind::Effect && is_akin(text, name)).then_some(Fit::Inflected);
        let own = self.files.definitions(category, self.file).filter_map(|it| {
            let fit = it.words.fit(&query, lang).or_else(|| akin(&it.name))?;
            Some((fit, it.name.as_str(), Topic::Nothing))
        });
        let own_keys: Vec<_> =
            self.files.definitions(category, self.file).map(|it| &it.key).collect();
        let ready = Library::of(lang).entries(Some(kind)).filter_map(|entry| {
            // A word from the middle of a name that the GM has never seen is likely a new name.
            let fit = entry
                .words
                .fit(&query, lang)
                .map(|it| if it == Fit::Inside { Fit::Loose } else { it });
            let fit = fit.map(|it| if entry.is_namesake_of(text) { Fit::Loose } else { it });
            // Of the library's, only a recipe is usual enough to be meant so loosely.
            let fit = fit.or_else(|| {
                akin(entry.value.name()).filter(|_| !entry.synonyms.joined().is_empty())
            });
            let fit = fit.or_else(|| entry.synonyms.fit(&query, lang).map(|_| Fit::Loose))?;
            (!own_keys.contains(&&entry.key)).then_some((
                fit,
                entry.value.name(),
                Topic::Library(entry),
            ))
        });
        let mut found: Vec<_> = own.collect();
        // `wolf` means the GM's own `Snow wolf` sooner than the library's `Wolf`.
        let mut own_words = found.iter().flat_map(|(_, name, _)| name.split(' '));
        let is_hers =
            kind == Kind::Creature && own_words.any(|it| Words::new([it]).has(text, lang));
        let at_best = if is_hers { Fit::Inside } else { Fit::Label };
        found.extend(ready.map(|(fit, name, topic)| (fit.max(at_best), name, topic)));
        found.sort_by_key(|(fit, _, topic)| (*fit, matches!(topic, Topic::Library(_))));
        found.truncate(if text.is_empty() { usize::MAX } else { MOST_NAMES });

        let usual = (kind == Kind::Item).then(|| self.usual_thing(text)).flatten();
        let usual = usual.filter(|name| self.value(category, name).is_none()).map(|name| Reading {
            value: Value::text(&name),
            fit: Fit::Inflected,
            topic: Topic::New(kind, name),
        });
        let unquoted = text.strip_prefix('«').and_then(|it| it.strip_suffix('»'));
        let text = unquoted.unwrap_or(text);
        let name = capitalized(&plain_line(text));
        let is_taken = self.files.find(category, &name, self.file).is_some();
        let is_name = self.may_be_new(
            text,
            if text.starts_with(char::is_uppercase) { LONGEST_NAME } else { LONGEST_LABEL },
        );
        // An ability may be called by what it does, and its own form then asks what that is.
        let is_name = is_name && (kind == Kind::Ability || !has_a_verb(text));
        let new = (is_name && !is_taken).then(|| {
            // In `Rat 3` the number is more likely a count.
            let fit = if has_amount(text) { Fit::Loose } else { Fit::New };
            let value = Value::text(&name);
            // In «накладывает Дрёму» the name has an ending that its own lacks.
            let is_inflected = kind == Kind::Effect && is_an_object(text);
            let topic = if is_inflected { Topic::Counted(name) } else { Topic::New(kind, name) };
            Reading { value, fit, topic }
        });
        let found = found.into_iter().map(|(fit, name, topic)| Reading {
            value: Value::text(name),
            fit,
            topic,
        });
        found.chain(usual).chain(new).collect()
    }

    /// The name of something that is in many a bag, whatever its ending in the text.
    pub fn usual_thing(&self, text: &str) -> Option<String> {
        static KNOWN: LazyLock<[Vec<(String, Words)>; 2]> = LazyLock::new(|| {
            Lang::ALL.map(|lang| {
                let known = |name: &str| (name.to_owned(), Words::new([name]));
                listed(&say!(lang, "form-usual-things")).map(known).collect()
            })
        });
        let query = Query::new(text, self.lang);
        let is_it =
            |words: &Words| words.fit(&query, self.lang).is_some_and(|it| it <= Fit::Inflected);
        KNOWN[self.lang as usize]
            .iter()
            .find(|(_, words)| is_it(words))
            .map(|(name, _)| name.clone())
    }

    /// What an item is, or for a new one what its name suggests: `Potion of might` is a potion.
    pub fn item_kind(&self, name: &str) -> Value {
        let own = self.value(Category::Item, name).and_then(|it| it.field("kind"));
        own.cloned().unwrap_or_else(|| Value::word(self.kind_named(name).unwrap_or("Item")))
    }

    /// Such as `Potion of might`.
    pub(super) fn begins_with_thing(&self, text: &str) -> bool {
        self.kind_named(text).is_some_and(|kind| kind != "Resource")
    }

    fn kind_named(&self, name: &str) -> Option<&'static str> {
        let first = name.split(' ').next()?;
        let mut kinds = ITEM_KINDS.pieces.iter();
        Some(kinds.find(|it| Words::of(*it, self.lang).has(first, self.lang))?.word)
    }

    /// The word with which an outcome's sentence begins.
    pub(super) fn verb_of(&self, outcome: &str) -> Option<String> {
        self.lang.label(OUTCOMES.piece(outcome)?).split(' ').next().map(String::from)
    }

    /// `three goblins`, `more` and `at the start` say whom, how much and when. They are no new kind
    /// of damage.
    fn is_a_circumstance(&self, text: &str) -> bool {
        let lang = self.lang;
        let is_known = |word: &str| {
            ["form-words-for-more", "form-words-for-less"]
                .iter()
                .any(|id| is_listed(id, word, lang))
                || GROUPS.pieces.iter().any(|piece| Words::of(piece, lang).has(word, lang))
                || MOMENT.pieces().any(|piece| Words::of(piece, lang).label_has(word))
        };
        in_figures(text, self.lang).is_some_and(|it| has_amount(&it))
            || text.split(' ').any(is_known)
    }

    /// A sentence that has not been understood must not pass for a new name.
    fn may_be_new(&self, text: &str, most_words: usize) -> bool {
        let words = tokens(text);
        let is_sentence = match words[..] {
            [first, _, ..] => {
                (text.starts_with(char::is_lowercase)
                    && (is_opener(first, self.lang) || numeral(first, self.lang).is_some()))
                    || is_listed("form-sentence-openings", first, self.lang)
                    || words.iter().any(|it| is_listed("form-words-for-if", it, self.lang))
            }
            _ => false,
        };
        !self.values(Type::Name, text).is_empty()
            && words.len() <= most_words
            && !is_sentence
            && !words.into_iter().any(has_dice)
    }

    pub(super) fn labels(&self, label: Label, text: &str) -> Vec<Reading> {
        let lang = self.lang;
        let query = Query::new(text, lang);
        let usual = match label {
            Label::DamageKind => say!(lang, "form-usual-kinds"),
            Label::Stat => say!(lang, "form-usual-stats"),
            Label::Tag => say!(lang, "form-usual-tags"),
        };
        let ready = Library::of(lang).labels.iter().filter(|(own, _)| *own == label);
        let known = self
            .files
            .labels(label)
            .chain(listed(&usual))
            .chain(ready.map(|(_, name)| name.as_str()));
        let mut readings: Vec<Reading> = Vec::new();
        let mut add = |name: &str, fit| {
            if !readings.iter().any(|it| it.value.is_name(name)) {
                readings.push(Reading { value: Value::text(name), fit, topic: Topic::Nothing });
            }
        };
        for name in known {
            Words::new([name]).fit(&query, lang).into_iter().for_each(|fit| add(name, fit));
        }
        // With a capital it is more likely an effect, as in `immune to Sleep`.
        let is_misplaced = label == Label::DamageKind
            && (text.starts_with(char::is_uppercase) || self.is_a_circumstance(text));
        if self.may_be_new(text, LONGEST_LABEL)
            && !has_amount(text)
            && !has_a_verb(text)
            && !text.contains('(')
            && !is_misplaced
            && !readings.iter().any(|it| it.value.is_name(text))
        {
            readings.push(Reading {
                value: Value::text(plain_line(text)),
                fit: Fit::New,
                topic: Topic::Message("form-new-word"),
            });
        }
        readings.sort_by_key(|it| it.fit);
        readings
    }
}
