//! All that a typed text could mean at a place, found by walking the language's description.

use std::path::Path;

use super::formulas::{self, has_amount, is_amount, is_numeric};
use super::numbers::in_figures;
use super::phrase::{Part, Phrase, after_label, parts};
use super::rows::is_flat;
use super::{LINE_BREAK, habits, table};
use crate::language::{
    CREATURE, Category, Field, Need, OUTCOME_LIST, Piece, ROW, Record, Type, WEAPON,
};
use crate::model::MAX_NAME_CHARS;
use crate::names::{key, plain_line};
use crate::notation::{self, is_minus};
use crate::text::{Lang, capitalized, say};
use crate::workshop::files::Files;
use crate::workshop::library::{Entry, Library};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Place, Value};
use crate::workshop::words::{
    Fit, Query, Words, has_a_verb, is_listed, is_opener, is_unit, listed,
};

/// What a form can name: the definitions that its file sees, and the library's.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub files: &'a Files,
    pub file: &'a Path,
    pub lang: Lang,
}

/// One meaning of a text.
#[derive(Clone)]
pub struct Reading {
    pub value: Value,
    pub fit: Fit,
    pub topic: Topic,
}

/// What to say beside it.
#[derive(Clone, Default)]
pub enum Topic {
    #[default]
    Nothing,
    Field(&'static Field),
    Piece(&'static Piece),
    Message(&'static str),
    Library(&'static Entry),
    /// It names something that has yet to be made.
    New(Kind, String),
    /// Likewise, but after a count or a verb, as in `2 spiders`. The GM is asked what one of them is called.
    Counted(String),
}

impl Reading {
    /// Marks a new name as typed after a count, and so with an ending that its own may lack.
    pub fn count(&mut self) {
        if let Topic::New(Kind::Creature | Kind::Item, name) = &self.topic
            && self.fit >= Fit::New
        {
            self.topic = Topic::Counted(name.clone());
        }
    }
}

impl<'a> Names<'a> {
    pub fn value(&self, category: Category, name: &str) -> Option<&'a Value> {
        let own = self.files.find(category, name, self.file).and_then(|it| self.files.get(&it));
        own.or_else(|| Some(&Library::of(self.lang).find(category, name)?.value))
    }

    /// The ways in which a text is a value of this type. No text at all lists what may stand there.
    pub fn values(&self, ty: Type, text: &str) -> Vec<Reading> {
        let mut readings = Vec::new();
        for &choice in ty.choices() {
            match choice {
                Type::List(_) if ty != choice => readings.extend(self.several(choice, text)),
                // Its name alone is the same as the choice before it.
                Type::Record(record)
                    if ty != choice && (is_definition(record) || !has_amount(text)) =>
                {
                    let is_sentence = text.contains(": ")
                        || has_amount(text)
                        || (text.starts_with(char::is_lowercase) && text.split(' ').count() > 2);
                    let own = self.record(record, text).into_iter().take(usize::from(!is_sentence));
                    let is_definition = is_definition(record);
                    let topic = Topic::Message("form-own-only");
                    readings.extend(own.filter(|_| is_definition || text.is_empty()).map(|it| {
                        Reading {
                            fit: Fit::Loose,
                            topic: if is_definition {
                                topic.clone()
                            } else {
                                Topic::Message("form-with-details")
                            },
                            ..it
                        }
                    }));
                }
                _ => readings.extend(self.values_of(choice, text)),
            }
        }
        readings
    }

    fn values_of(&self, ty: Type, text: &str) -> Vec<Reading> {
        let lang = self.lang;
        let as_typed = |value| Reading { value, fit: Fit::New, topic: Topic::Nothing };
        match ty {
            Type::Either(_) => self.values(ty, text),
            Type::Word(vocabulary) => {
                let phrase = Phrase::new(text, lang);
                vocabulary.pieces.iter().flat_map(|piece| self.term(piece, &phrase)).collect()
            }
            Type::Reference(category) => self.references(category, text),
            Type::Label(label) => self.labels(label, text),
            Type::Record(record) => self.record(record, text),
            Type::List(entry) => {
                let listed = |it: Reading| Reading { value: Value::List(vec![it.value]), ..it };
                self.values(*entry, text).into_iter().map(listed).collect()
            }
            Type::Map(_, values) => {
                let pair = Value::Map(vec![(Value::Hole, Value::blank(*values))]);
                if text.is_empty() {
                    vec![as_typed(pair)]
                } else {
                    self.fill(&pair, ty, text, true)
                }
            }
            Type::Flag => {
                let query = Query::new(text, lang);
                let flag = |(id, flag): (&str, bool)| {
                    let fit = Words::new([say!(lang, id).as_str()]).fit(&query, lang)?;
                    Some(Reading { fit, ..as_typed(Value::bare(flag)) })
                };
                [("usage-yes", true), ("usage-no", false)].into_iter().filter_map(flag).collect()
            }
            _ if text.is_empty() => Vec::new(),
            Type::Name if text.chars().count() > MAX_NAME_CHARS || key(text).is_empty() => {
                Vec::new()
            }
            Type::Name => {
                let mut names = vec![capitalized(&plain_line(text)), plain_line(text)];
                names.dedup();
                names.into_iter().map(Value::Text).map(as_typed).collect()
            }
            Type::Text => {
                let lines = text.split(LINE_BREAK.trim_end()).map(plain_line);
                vec![as_typed(Value::text(Vec::from_iter(lines).join("\n").trim()))]
            }
            Type::Path => vec![as_typed(Value::text(plain_line(text)))],
            Type::Number { .. }
            | Type::Percent
            | Type::Span
            | Type::Formula
            | Type::Turns
            | Type::Comparison => {
                let read = |value: Value| {
                    let is_known = |(_, name): (_, &str)| {
                        let query = Query::new(name, lang);
                        // `poison and fear` is two names, and no form of the first.
                        !name.split(' ').any(|word| is_listed("form-and", word, lang))
                            && self.variables().any(|(own, topic)| match topic {
                                Topic::Piece(piece)
                                    if Words::of(piece, lang).fit(&query, lang)
                                        == Some(Fit::Literal) =>
                                {
                                    true
                                }
                                // As in `health of the target`.
                                _ => {
                                    key(name).starts_with(&key(&own))
                                        && name.split(' ').count() <= own.split(' ').count() + 1
                                }
                            })
                    };
                    let is_clear = notation::names_in(value.as_str()).into_iter().all(is_known);
                    Reading {
                        fit: if is_clear { Fit::Literal } else { Fit::Loose },
                        ..as_typed(value)
                    }
                };
                formulas::read(text, ty, lang).into_iter().map(read).collect()
            }
        }
    }

    /// A list in place of a single value.
    fn several(&self, ty: Type, text: &str) -> Option<Reading> {
        let words = say!(self.lang, "form-several-words");
        let fit = Words::new(listed(&words)).fit(&Query::new(text, self.lang), self.lang)?;
        let fit = if text.is_empty() { Fit::Loose } else { fit };
        Some(Reading { value: Value::blank(ty), fit, topic: Topic::Message("form-several") })
    }

    fn record(&self, record: &'static Record, text: &str) -> Vec<Reading> {
        let mut template = habits::template(record);
        if template == Value::record([]) {
            return self.fields(record, text, true);
        } else if *record == ROW && !text.is_empty() {
            let row = table::read_row(text, self.lang);
            return Vec::from_iter(row.map(|value| Reading {
                value,
                fit: Fit::Label,
                topic: Topic::Nothing,
            }));
        }
        let others = self.take_labelled_numbers(record, &mut template, text);
        let mut readings = match text {
            "" => vec![Reading { value: template, fit: Fit::Beginning, topic: Topic::Nothing }],
            _ => {
                self.fill(&template, Type::Record(record), others.as_deref().unwrap_or(text), true)
            }
        };
        if *record == WEAPON {
            // Any words beside a number would pass for a weapon, and a sentence must not.
            let follows_number = text.split(' ').next().is_some_and(is_amount);
            readings.retain(|it| {
                let (first, more) =
                    it.value.name().split_once(' ').unwrap_or((it.value.name(), ""));
                // `+2` is a bonus.
                let damage = it.value.field("damage").map_or("", Value::as_str);
                let is_bonus = damage.starts_with('-')
                    || (text.split(' ').any(|it| it.strip_prefix('+') == Some(damage))
                        && !text.split(' ').any(|it| it == damage));
                let is_count =
                    text.starts_with(char::is_lowercase) && in_figures(first, self.lang).is_some();
                !is_bonus
                    && !is_count
                    && !has_a_verb(text)
                    && !is_opener(first, self.lang)
                    && (more.is_empty() || !follows_number)
            });
            // `Bow 7` is a weapon, where `Mana 7` is a thing in the bag.
            let is_weapon = |word: &str| is_listed("form-usual-weapons", word, self.lang);
            if others.is_some() || text.split_whitespace().any(is_weapon) {
                let whole =
                    readings.iter_mut().filter(|it| others.is_some() || !it.value.has_holes());
                whole.for_each(|it| it.fit = it.fit.min(Fit::Literal));
            }
            let query = Query::new(text, self.lang);
            readings.extend(Library::of(self.lang).entries(None).filter_map(|entry| {
                let fit = entry.words.fit(&query, self.lang).filter(|fit| *fit < Fit::Inside)?;
                Some(Reading { value: entry.value.clone(), fit, topic: Topic::Library(entry) })
            }));
        }
        for reading in &mut readings {
            if let Value::Record(fields) = &mut reading.value {
                fields.retain(|(_, value)| *value != Value::Absent);
            }
        }
        readings
    }

    /// The ways in which a text adds to a record, each as a record of the one field.
    pub fn fields(
        &self,
        record: &'static Record,
        text: &str,
        takes_unlabelled: bool,
    ) -> Vec<Reading> {
        let evident = habits::evident_fields(record);
        let phrase = Phrase::new(text, self.lang);
        let mut fields: Vec<_> = record.fields().collect();
        // One field's label may be another's synonym.
        fields.sort_by_cached_key(|field| {
            let is_named = phrase.begins_with_label(Words::of(*field, self.lang));
            (!is_named, evident.iter().position(|word| *word == field.word).unwrap_or(usize::MAX))
        });
        let mut all = Vec::new();
        for field in fields {
            let is_evident = takes_unlabelled && evident.contains(&field.word);
            let is_flattened = matches!(field.ty, Type::Record(inner) if is_flat(inner));
            let mut readings =
                after_label(Words::of(field, self.lang), &phrase, self.lang, |rest| match rest {
                    "" if is_flattened
                        || (text.is_empty() && is_evident && field.ty == OUTCOME_LIST) =>
                    {
                        self.values(field.ty, "")
                    }
                    "" => vec![Reading {
                        value: begun(field),
                        fit: Fit::Label,
                        topic: Topic::Nothing,
                    }],
                    _ => self.values(field.ty, rest),
                });
            // The words that find a field may be its value too, as `bleeding` and `undead` are.
            let takes_names = match field.ty {
                // `Stun` on a sheet does not mean that the hero can never act.
                Type::List(Type::Word(_)) if *record == CREATURE => false,
                Type::List(entry) => !matches!(entry, Type::Record(_)),
                ty => matches!(ty, Type::Word(_) | Type::Map(..)),
            };
            let is_found = || {
                !readings.is_empty()
                    || Words::of(field, self.lang)
                        .has(text.split(' ').next().unwrap_or_default(), self.lang)
            };
            if takes_names && !is_evident && !text.is_empty() && is_found() {
                let named =
                    self.values(field.ty, text).into_iter().filter(|it| it.fit <= Fit::Inflected);
                readings.splice(..0, named);
            }
            if (is_evident || is_flattened) && !text.is_empty() {
                let is_meant = |it: &Reading| match field.ty {
                    Type::Formula => is_amount(text) && it.fit != Fit::Loose,
                    Type::Map(Type::Label(_), _) => it.fit < Fit::Beginning || text.contains(' '),
                    _ => true,
                };
                // A capital letter begins a name more often than a label.
                let at = if text.starts_with(char::is_uppercase) { 0 } else { readings.len() };
                readings.splice(at..at, self.values(field.ty, text).into_iter().filter(is_meant));
            }
            all.extend(readings.into_iter().map(|it| Reading {
                value: Value::record([(field.word, it.value)]),
                topic: if let Topic::Nothing = it.topic { Topic::Field(field) } else { it.topic },
                ..it
            }));
        }
        all
    }

    fn fill(&self, template: &Value, ty: Type, text: &str, is_unlabelled: bool) -> Vec<Reading> {
        let mut holes = Vec::new();
        template.walk(ty, &mut |place, value, own| {
            if matches!(value, Value::Hole | Value::Absent) {
                holes.push((place.to_vec(), own));
            }
        });
        self.fill_holes(template, holes, text, is_unlabelled)
    }

    /// Each number and each run of words goes into the first hole that takes it.
    pub(super) fn fill_holes(
        &self,
        template: &Value,
        mut holes: Vec<(Place, Type)>,
        text: &str,
        is_unlabelled: bool,
    ) -> Vec<Reading> {
        holes.retain(|(_, ty)| !matches!(ty, Type::List(_) | Type::Map(..)));
        let takes_numbers = |ty: &Type| ty.choices().iter().copied().any(is_numeric);
        let numbers = holes.iter().filter(|(_, ty)| takes_numbers(ty)).count();
        let takes_words = holes.len() > numbers;
        let first = holes.first().map(|(place, _)| place.clone());
        let mut readings =
            vec![Reading { value: template.clone(), fit: Fit::Label, topic: Topic::Nothing }];
        let mut has_rolls = false;
        let counts_items = holes.iter().any(|(_, ty)| *ty == Type::Reference(Category::Item));
        let mut follows_count = false;
        for Part { text: part, is_number, is_rolled } in parts(text, numbers, self.lang) {
            has_rolls |= is_rolled;
            // `2 damage` is no count of things, and a lone `2 times` no damage.
            let unit = part.rsplit_once(' ').filter(|(_, it)| is_number && is_unit(it, self.lang));
            let is_count = unit.map(|(_, it)| is_listed("form-units", it, self.lang));
            if is_count == Some(!counts_items)
                && (counts_items || (is_unlabelled && matches!(template, Value::Term(..))))
            {
                return Vec::new();
            }
            // Nor is `50%` or `19-20`.
            if counts_items && is_number && !is_rolled && part.contains(|c| c == '%' || is_minus(c))
            {
                return Vec::new();
            }
            let taken = holes.iter().enumerate().find_map(|(at, (_, ty))| {
                let suits = if is_number {
                    takes_numbers(ty)
                } else {
                    !takes_numbers(ty) || !(takes_words || is_unlabelled)
                };
                let suits = suits && !(is_unlabelled && is_rolled && *ty != Type::Formula);
                let values = if suits { self.values(*ty, &part) } else { Vec::new() };
                (!values.is_empty()).then_some((at, values))
            });
            let Some((at, mut values)) = taken else { return Vec::new() };
            let (place, _) = holes.remove(at);
            values.iter_mut().filter(|_| follows_count).for_each(Reading::count);
            follows_count = part.parse::<u32>().is_ok_and(|count| count > 1);
            values.sort_by_key(|it| it.fit);
            values.truncate(if readings.len() > 1 { 1 } else { usize::MAX });
            let with = |so_far: &Reading, it: &Reading| {
                let mut value = so_far.value.clone();
                *value.entry(&place) = it.value.clone();
                let topic = if let Topic::Nothing = it.topic { &so_far.topic } else { &it.topic };
                Reading { value, fit: so_far.fit.max(it.fit), topic: topic.clone() }
            };
            readings = readings
                .iter()
                .flat_map(|so_far| values.iter().map(|it| with(so_far, it)))
                .collect();
        }
        if is_unlabelled && holes.first().map(|(place, _)| place) == first.as_ref() {
            return Vec::new();
        }
        // Dice beside a new word leave little doubt: `Axe 1d10`, `3d6 acid`.
        for reading in readings.iter_mut().filter(|it| has_rolls && it.fit == Fit::New) {
            reading.fit = if let Value::Record(_) = template { Fit::Literal } else { Fit::Inside };
        }
        readings
    }
}

/// A field as it is when only its label has been typed.
fn begun(field: &Field) -> Value {
    match (field.ty, field.need) {
        (Type::Flag, Need::Default(usual)) => Value::bare(usual != "true"),
        (Type::Map(_, values), _) => Value::Map(vec![(Value::Hole, Value::blank(*values))]),
        (ty, _) => Value::blank(ty),
    }
}

fn is_definition(record: &Record) -> bool {
    record.field("name").is_some_and(|it| it.need == Need::Required)
}
