//! A thing being edited: its rows, a cursor on one of their holes, and what typing there does.
//!
//! All of it comes from walking the language's description, so a new word needs no code here.

mod changes;
mod choices;
mod clauses;
mod deeds;
mod entries;
mod facts;
mod formulas;
mod gear;
mod habits;
mod idioms;
mod implied;
mod lasting;
mod merge;
mod names;
mod numbers;
mod offers;
mod phrase;
mod rows;
mod scaling;
mod states;
mod table;
mod terms;
mod whom;

use std::cell::RefCell;
use std::collections::HashMap;

pub use entries::{is_quote, name_and_description};
pub use habits::{is_harmful, new_value};
pub use offers::{Names, Topic};
pub use rows::{Cell, Row, Stop, StopKind, summary};

use super::thing::Thing;
use super::value::{Place, Step, Value};
use super::words::Fit;
use crate::language::Type;
use crate::text::{Lang, say};

/// How the end of a line is typed and shown inside a text. Both layouts have it.
pub const LINE_BREAK: &str = " // ";

pub struct Form {
    pub thing: Thing,
    value: Value,
    lang: Lang,
    rows: Vec<Row>,
    /// Each stop in order: its row, and which of that row's stops it is.
    stops: Vec<(usize, usize)>,
    cursor: usize,
    /// What is being added, while its holes are filled one after another.
    fresh: Option<Place>,
    /// The entry that was added last. Its fields can be typed from outside it.
    latest: Option<Place>,
    /// The `+` at which a line with several facts was begun. The cursor goes back after the last.
    line: Option<Place>,
    /// A name is being asked for something that the line has described.
    wants_new_name: bool,
    /// The record whose target the GM has named herself. Any other's may be only a guess.
    said_target: Option<Place>,
    /// It is only there to see what another form's words would make of an effect.
    is_scratch: bool,
    /// What each piece of the line at hand could add. Many readers try the same pieces.
    tried: RefCell<HashMap<String, Vec<Offer>>>,
}

/// Something that Enter could do.
#[derive(Clone)]
pub struct Offer {
    place: Place,
    ty: Type,
    /// It adds to what is there, and does not replace it.
    adds: bool,
    pub value: Value,
    /// Fields that the same words give to the ability or trigger round it, such as its target.
    also: Vec<(&'static str, Value)>,
    pub topic: Topic,
    fit: Fit,
    /// What is left of the typed line, if that had several facts.
    pub rest: Option<String>,
    /// What the line says of the thing that this names, for that thing's own form.
    pub details: Option<String>,
    /// Tells the GM which of her words it leaves out.
    pub unread: Option<String>,
}

impl Offer {
    fn without(self, words: &str, lang: Lang) -> Self {
        Self { unread: Some(say!(lang, "form-unread", text = words)), ..self }
    }

    /// Whether it only puts the words somewhere, for want of anything that they are known to mean.
    pub fn is_guess(&self) -> bool {
        self.adds && self.fit == Fit::Loose && !matches!(self.topic, Topic::Library(_))
    }

    /// How well it fits all that was typed.
    fn certainty(&self) -> Fit {
        if self.unread.is_some() { Fit::Loose } else { self.fit }
    }

    pub fn place(&self) -> &[Step] {
        &self.place
    }

    /// Whether the GM has typed a name or a number into it, and not only chosen it.
    pub fn has_names(&self) -> bool {
        let mut has_names = false;
        self.value.walk(self.ty, &mut |_, value, _| {
            has_names |= matches!(value, Value::Text(_) | Value::Bare(_))
        });
        has_names
    }
}

/// What to do once an offer has been taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    /// The cursor is on something that is yet to be filled.
    Fill,
    Rest,
}

impl Form {
    pub fn new(thing: Thing, value: Value, lang: Lang) -> Self {
        let mut form = Self {
            thing,
            value: Value::Hole,
            lang,
            rows: Vec::new(),
            stops: Vec::new(),
            cursor: 0,
            fresh: None,
            latest: None,
            line: None,
            wants_new_name: false,
            is_scratch: false,
            tried: RefCell::default(),
            said_target: value.field("target").map(|_| Place::new()),
        };
        form.set_value(value);
        form.cursor = form.stops.len() - 1;
        form
    }

    /// For a new thing, or a draft: goes to the first thing that it lacks.
    pub fn begin(&mut self) -> Next {
        self.fresh = Some(Place::new());
        self.advance(0, false, None)
    }

    /// Whether more of a line is yet to come, so that it is too early to find fault.
    pub fn is_mid_line(&self) -> bool {
        self.line.is_some()
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn ty(&self) -> Type {
        Type::Record(self.thing.kind.record())
    }

    /// The cursor stays where it is, or as near as it can.
    pub fn set_value(&mut self, value: Value) {
        let here = (!self.stops.is_empty()).then(|| self.stop().clone());
        self.rows = rows::rows(&value, self.thing.kind.record(), self.lang);
        self.value = value;
        let of_row = |(row, own): (usize, &Row)| (0..own.stops().count()).map(move |at| (row, at));
        self.stops = self.rows.iter().enumerate().flat_map(of_row).collect();
        let same = here.and_then(|here| self.find(&here.place, here.kind == StopKind::Add));
        self.cursor = same.unwrap_or(self.cursor).min(self.stops.len() - 1);
    }

    pub fn stop(&self) -> &Stop {
        self.stop_at(self.cursor)
    }

    pub fn cursor_row(&self) -> usize {
        self.stops[self.cursor].0
    }

    fn stop_at(&self, index: usize) -> &Stop {
        let (row, at) = self.stops[index];
        self.rows[row].stops().nth(at).expect("the stops were counted from these rows")
    }

    fn find(&self, place: &[Step], is_add: bool) -> Option<usize> {
        (0..self.stops.len()).find(|at| {
            let stop = self.stop_at(*at);
            stop.place == place && (stop.kind == StopKind::Add) == is_add
        })
    }

    /// The first stop at a place or inside it.
    fn first_within(&self, place: &[Step]) -> Option<usize> {
        (0..self.stops.len()).find(|at| self.stop_at(*at).place.starts_with(place))
    }

    pub fn go_to(&mut self, place: &[Step], is_add: bool) {
        (self.fresh, self.line) = (None, None);
        self.cursor = self.find(place, is_add).or(self.first_within(place)).unwrap_or(self.cursor);
    }

    /// To a neighbouring stop.
    pub fn step(&mut self, by: isize) {
        (self.fresh, self.line) = (None, None);
        self.cursor = self.cursor.saturating_add_signed(by).min(self.stops.len() - 1);
    }

    /// To the first stop of a row, counting those that have any.
    pub fn step_rows(&mut self, by: isize) {
        // Going up, only an empty list's `+` is worth a stop: the others show beneath their rows.
        let is_passed = |at: usize| {
            let stop = self.stop_at(at);
            by < 0
                && at < self.cursor
                && stop.kind == StopKind::Add
                && !self.value.get(&stop.place).is_none_or(merge::is_blank)
        };
        let firsts: Vec<_> =
            (0..self.stops.len()).filter(|at| self.stops[*at].1 == 0 && !is_passed(*at)).collect();
        let here = firsts.partition_point(|first| *first <= self.cursor).saturating_sub(1);
        let there = firsts.get(here.saturating_add_signed(by)).or(firsts.last());
        (self.fresh, self.line) = (None, None);
        self.cursor = there.copied().unwrap_or(self.cursor);
    }

    /// Only one `+` is shown: that of the innermost list or record round the cursor.
    pub fn is_shown(&self, stop: &Stop) -> bool {
        let here = self.stop();
        match stop.kind {
            StopKind::Add if here.kind == StopKind::Add => stop == here,
            StopKind::Add => {
                let adds = (self.cursor..self.stops.len()).map(|at| self.stop_at(at));
                let mut around =
                    adds.filter(|it| it.kind == StopKind::Add && here.place.starts_with(&it.place));
                here.place.starts_with(&stop.place) && around.next() == Some(stop)
            }
            StopKind::Spare => self.rows[self.cursor_row()].stops().any(|own| own == stop),
            StopKind::Filled | StopKind::Verb | StopKind::Empty => true,
        }
    }

    /// What is at the cursor, as it would be typed.
    pub fn typed(&self) -> String {
        let stop = self.stop();
        match self.value.get(&stop.place).filter(|_| stop.kind == StopKind::Filled) {
            Some(value @ (Value::Text(_) | Value::Bare(_))) => match value.choice(stop.ty) {
                Type::Flag | Type::Reference(_) | Type::Label(_) => String::new(),
                Type::Comparison => stop.text.clone(),
                _ => value.as_str().replace('\n', LINE_BREAK),
            },
            _ => String::new(),
        }
    }
}
