//! A thing being edited: its rows, a cursor on one of their holes, and what typing there does.
//!
//! All of it comes from walking the language's description, so a new word needs no code here.

mod formulas;
mod habits;
mod offers;
mod rows;
mod table;

pub use habits::{is_harmful, new_value};
pub use offers::{Names, Topic};
pub use rows::{Cell, Row, Stop, StopKind, summary};

use self::offers::Reading;
use super::thing::{Kind, Thing};
use super::value::{Place, Step, Value, below};
use super::words::Fit;
use crate::language::{Need, OUTCOME_LIST, ROW, Setting, Type};
use crate::text::{Lang, say};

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
}

/// Something that Enter could do.
#[derive(Clone)]
pub struct Offer {
    place: Place,
    ty: Type,
    /// It adds to what is there, and does not replace it.
    adds: bool,
    pub value: Value,
    pub topic: Topic,
}

impl Offer {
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
        self.fresh = None;
        self.cursor = self.find(place, is_add).or(self.first_within(place)).unwrap_or(self.cursor);
    }

    /// To a neighbouring stop, and round from one end to the other.
    pub fn step(&mut self, by: isize) {
        self.fresh = None;
        self.cursor = (self.cursor as isize + by).rem_euclid(self.stops.len() as isize) as usize;
    }

    /// To the first stop of a row, counting those that have any. A far one is the first or the last.
    pub fn step_rows(&mut self, by: isize) {
        let firsts: Vec<_> = (0..self.stops.len()).filter(|at| self.stops[*at].1 == 0).collect();
        let here = firsts.partition_point(|first| *first <= self.cursor) as isize - 1;
        let last = firsts.len() as isize - 1;
        let there = if by.abs() == 1 {
            (here + by).rem_euclid(last + 1)
        } else {
            here.saturating_add(by).clamp(0, last)
        };
        self.fresh = None;
        self.cursor = firsts[there as usize];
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
                _ => value.as_str().replace('\n', " "),
            },
            _ => String::new(),
        }
    }

    /// What a text could mean at the cursor, the likeliest first.
    pub fn offers(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let text = text.trim();
        let stop = self.stop();
        let offer = |place: &[Step], ty, adds, it: Reading| {
            (it.fit, Offer { place: place.to_vec(), ty, adds, value: it.value, topic: it.topic })
        };
        let mut offers = Vec::new();
        if stop.kind == StopKind::Add {
            for (place, ty, takes_unlabelled) in self.scopes() {
                let readings = match ty {
                    Type::Record(record) => names.fields(record, text, takes_unlabelled),
                    _ => names.values(ty, text),
                };
                offers.extend(readings.into_iter().map(|it| offer(&place, ty, true, it)));
            }
            // A thing has its name already, and only the campaign has heroes.
            offers.retain(|(_, it)| {
                !it.place.is_empty()
                    || ["name", "heroes"].iter().all(|word| it.value.field(word).is_none())
            });
        } else {
            let plain = |value, id| Reading { value, fit: Fit::Label, topic: Topic::Message(id) };
            let skip =
                (stop.kind == StopKind::Spare).then(|| plain(Value::Absent, "form-leave-out"));
            let takes_number = stop.ty.choices().iter().copied().any(formulas::is_numeric);
            let usual = stop.field.filter(|_| takes_number).map_or(&[][..], habits::usual_numbers);
            let usual = usual.iter().map(|(number, id)| plain(Value::bare(number), id));
            let unasked = skip.into_iter().chain(usual).filter(|_| text.is_empty());
            let readings =
                unasked.chain(names.values(stop.ty, text)).chain(names.completions(stop.ty, text));
            offers.extend(readings.map(|it| offer(&stop.place, stop.ty, false, it)));
        }
        if text.is_empty() {
            let (moments, out_of_turn) = self.setting();
            let setting = Setting { moments: &moments, out_of_turn };
            offers
                .retain(|(_, it)| !matches!(it.topic, Topic::Piece(piece) if !piece.fits(setting)));
        } else {
            let has_number = formulas::tokens(text).into_iter().any(formulas::is_amount);
            offers.sort_by_key(|(fit, it)| (*fit, has_number && it.value.has_holes()));
        }
        let mut unique: Vec<Offer> = Vec::new();
        for (_, offer) in offers {
            let is_repeated = |own: &Offer| own.place == offer.place && own.value == offer.value;
            if text.is_empty() || !unique.iter().any(is_repeated) {
                unique.push(offer);
            }
        }
        unique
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
    fn setting(&self) -> (Vec<&str>, bool) {
        let here = &self.stop().place;
        let mut around =
            (0..=here.len()).rev().filter_map(|length| self.value.get(&here[..length]));
        let moments = match around.clone().find_map(|it| it.field("on")) {
            Some(Value::List(several)) => several.iter().map(Value::as_str).collect(),
            one => Vec::from_iter(one.map(Value::as_str)),
        };
        (moments, around.any(|it| it.field("out_of_turn").is_some()))
    }

    /// The value as it would be with an offer, and where the new part is.
    pub fn with(&self, offer: &Offer, names: &Names<'_>) -> (Value, Place) {
        let mut value = self.value.clone();
        let target = value.entry(&offer.place);
        let mut place = offer.place.clone();
        match (offer.adds, &*target, &offer.value) {
            (true, ..) => place.extend(merge(target, offer.value.clone(), offer.ty, self.lang)),
            // One more of the same kind is wanted, and the one that is there stays.
            (false, Value::Term(..) | Value::Text(_), Value::List(none)) if none.is_empty() => {
                *target = Value::List(vec![std::mem::take(target), Value::Hole]);
            }
            (false, Value::Term(old, _), Value::Term(new, _))
                if old == new && offer.value.has_holes() => {}
            (false, _, new) => *target = new.clone(),
        }
        habits::complete(&mut value, self.ty(), &place, names);
        (value, place)
    }

    pub fn take(&mut self, offer: &Offer, names: &Names<'_>) -> Next {
        let origin = self.stop().clone();
        let (value, place) = self.with(offer, names);
        self.set_value(value);
        if !offer.adds {
            let first = self.first_within(&place).unwrap_or(self.cursor);
            if self.fresh.is_none() && offer.value.has_holes() {
                self.fresh = Some(place);
            }
            let is_single = !matches!(offer.value, Value::Term(_, ref holes) if !holes.is_empty())
                && !matches!(offer.value, Value::List(_) | Value::Record(_));
            return self.advance(first + usize::from(is_single), true, None);
        }
        if matches!(self.value.get(&place), Some(Value::Record(_))) {
            self.latest = Some(place.clone());
        }
        let first = self.first_within(&place).unwrap_or(self.cursor);
        // A label alone, of a field that is there already, leads to that field.
        if offer.value.has_holes() && !self.value.has_holes() {
            self.cursor = first;
            return Next::Fill;
        }
        let is_whole = !offer.value.has_holes() && !is_blank(&offer.value);
        let start = if is_blank(&offer.value) { self.find(&place, true) } else { None };
        self.fresh = Some(place);
        if let Some(add) = start {
            self.cursor = add;
            return Next::Fill;
        }
        self.advance(first, !is_whole, is_whole.then_some(&origin))
    }

    /// Leaves the hole at the cursor as it is. One that may stay empty is passed over.
    pub fn skip(&mut self) {
        if self.stop().kind == StopKind::Spare && self.fresh.is_some() {
            self.advance(self.cursor + 1, false, None);
        }
        self.fresh = None;
    }

    /// Fills in what follows from a thing that has been made meanwhile.
    pub fn reconsider(&mut self, names: &Names<'_>) {
        let mut value = self.value.clone();
        habits::complete(&mut value, self.ty(), &self.stop().place, names);
        self.set_value(value);
    }

    /// Goes on to what the fresh part still lacks. With nothing lacking, it goes back to `origin`, or
    /// else to the next `+`.
    fn advance(&mut self, from: usize, asks_for_spare: bool, origin: Option<&Stop>) -> Next {
        let last = self.stops.len() - 1;
        let Some(fresh) = self.fresh.clone() else {
            self.cursor = from.min(last);
            return if self.stop().kind == StopKind::Empty { Next::Fill } else { Next::Rest };
        };
        // The value of a pair is not inside its key.
        let pair = match fresh.split_last() {
            Some((Step::Key(at), above)) => Some(below(above, Step::Index(*at))),
            _ => None,
        };
        let is_fresh = |stop: &Stop| {
            stop.place.starts_with(&fresh)
                || pair.as_ref().is_some_and(|it| stop.place.starts_with(it))
        };
        let lacking = (from..=last).find(|at| {
            let stop = self.stop_at(*at);
            let is_shown = self.rows[self.stops[*at].0].shown_within.is_none();
            is_fresh(stop)
                && match stop.kind {
                    StopKind::Empty => true,
                    StopKind::Spare => {
                        stop.ty == Type::Turns || (asks_for_spare && !fresh.is_empty())
                    }
                    StopKind::Add => {
                        is_shown
                            && !stop.place.is_empty()
                            && self.value.get(&stop.place).is_some_and(is_blank)
                    }
                    StopKind::Filled | StopKind::Verb => false,
                }
        });
        if let Some(at) = lacking {
            self.cursor = at;
            return Next::Fill;
        }
        let is_around = |at: &usize| {
            let stop = self.stop_at(*at);
            stop.kind == StopKind::Add
                && fresh.starts_with(&stop.place)
                && (fresh != stop.place || fresh.is_empty())
        };
        let origin = origin.and_then(|origin| self.find(&origin.place, true));
        self.cursor = origin.or_else(|| (from.min(last)..=last).find(is_around)).unwrap_or(last);
        self.fresh = None;
        Next::Rest
    }

    /// Takes out what is at the cursor, with whatever cannot do without it. Tells whether it could.
    pub fn remove(&mut self) -> bool {
        let stop = self.stop();
        let mut place = stop.place.clone();
        let is_empty_list = self.value.get(&place).is_some_and(is_blank);
        if stop.kind == StopKind::Spare || (stop.kind == StopKind::Add && !is_empty_list) {
            return false;
        }
        let mut required = Vec::new();
        self.value.walk(self.ty(), &mut |at, value, ty| {
            let Some(step) = place.get(at.len()).filter(|_| place.starts_with(at)) else { return };
            let field = match (*step, ty, value.piece(ty)) {
                (Step::Field(word), Type::Record(record), _) => record.field(word),
                (Step::Index(index), _, Some(piece)) => piece.arguments.get(index),
                _ => None,
            };
            required.push(field.is_some_and(|field| field.need == Need::Required));
        });
        let is_named_fight = self.thing.kind == Kind::Fight && place == [Step::Field("name")];
        while required.pop() == Some(true) {
            place.pop();
        }
        if place.is_empty() || is_named_fight {
            return false;
        }
        let mut value = self.value.clone();
        value.remove(&place);
        // An emptied list goes too, unless a word needs it.
        while place.pop().is_some()
            && !place.is_empty()
            && required.pop() == Some(false)
            && value.get(&place).is_some_and(is_blank)
        {
            value.remove(&place);
        }
        self.fresh = None;
        self.set_value(value);
        true
    }

    /// Exchanges the entry at the cursor with a neighbour. Tells whether it could.
    pub fn shift(&mut self, by: isize) -> bool {
        let here = self.stop().place.clone();
        let is_in_list =
            |length: &usize| matches!(self.value.get(&here[..*length]), Some(Value::List(_)));
        let Some(length) = (0..here.len()).rfind(is_in_list) else { return false };
        let mut value = self.value.clone();
        let (Value::List(items), Step::Index(at)) = (value.entry(&here[..length]), here[length])
        else {
            return false;
        };
        let Some(to) = at.checked_add_signed(by).filter(|to| *to < items.len()) else {
            return false;
        };
        items.swap(at, to);
        self.set_value(value);
        self.go_to(&below(&here[..length], Step::Index(to)), false);
        true
    }

    /// An offer in words, as its row would read.
    pub fn say(&self, offer: &Offer) -> String {
        let lang = self.lang;
        match (&offer.value, offer.ty) {
            (Value::Absent, _) if let Topic::Message(_) = offer.topic => self.stop().text.clone(),
            (Value::List(none), _) if none.is_empty() => say!(lang, "form-several-label"),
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
                let owner = self
                    .value
                    .get(&offer.place)
                    .filter(|_| self.latest.as_ref() == Some(&offer.place));
                let owner = owner.and_then(|it| it.field("name").or(it.field("creature")));
                let owner = owner.filter(|_| offer.adds).map(|name| format!("{}: ", name.as_str()));
                owner.unwrap_or_default() + &rows::line(value, ty, lang)
            }
        }
    }
}

/// Whether it is a list or a record with nothing in it, or only leads to one.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::List(items) => items.is_empty(),
        Value::Map(pairs) => pairs.is_empty(),
        Value::Record(fields) => fields.iter().all(|(_, value)| is_blank(value)),
        _ => false,
    }
}

/// Adds a part to a value of the same type, and tells where it has gone.
fn merge(target: &mut Value, part: Value, ty: Type, lang: Lang) -> Place {
    let chosen = part.choice(ty);
    match (&mut *target, part, chosen) {
        (Value::Text(_), part @ Value::Record(_), Type::Record(record)) => {
            let first = record.fields().next().map_or("", |field| field.word);
            *target = Value::record([(first, std::mem::take(target))]);
            merge(target, part, ty, lang)
        }
        (Value::Record(fields), Value::Record(mut part), Type::Record(record)) => {
            let described =
                part.pop().and_then(|(word, value)| Some((record.field(&word)?, word, value)));
            let Some((field, word, value)) = described else { return Place::new() };
            // In a file, as in the form, the long lists come last.
            let is_long = |word: &str| record.field(word).is_some_and(|it| rows::is_block(it.ty));
            let free = fields.iter().position(|(own, _)| is_long(own)).filter(|_| !is_long(&word));
            let at = fields.iter().position(|(own, _)| *own == word).unwrap_or_else(|| {
                let at = free.unwrap_or(fields.len());
                fields.insert(at, (word, Value::blank(value.choice(field.ty))));
                at
            });
            [vec![Step::Field(field.word)], merge(&mut fields[at].1, value, field.ty, lang)]
                .concat()
        }
        (Value::List(items), Value::List(mut part), _) => {
            let Some(item) = part.pop() else { return Place::new() };
            if matches!(chosen, Type::List(Type::Record(record)) if **record == ROW) {
                return vec![Step::Index(table::insert(items, item, lang))];
            }
            items.push(item);
            vec![Step::Index(items.len() - 1)]
        }
        (Value::Map(pairs), Value::Map(part), _) => {
            let mut at = 0;
            for (key, value) in part {
                let is_same = |(own, _): &(Value, Value)| {
                    key != Value::Hole && (*own == key || own.is_name(key.as_str()))
                };
                at = pairs.iter().position(is_same).unwrap_or(pairs.len());
                match pairs.get_mut(at) {
                    Some((_, own)) if value != Value::Hole && !is_blank(&value) => *own = value,
                    Some(_) => {}
                    None => pairs.push((key, value)),
                }
            }
            vec![Step::Key(at)]
        }
        (old, Value::Hole, _) if *old != Value::Absent => Place::new(),
        (Value::Absent, part @ (Value::List(_) | Value::Map(_) | Value::Record(_)), _) => {
            *target = Value::blank(chosen);
            merge(target, part, ty, lang)
        }
        (_, part, _) => {
            *target = part;
            Place::new()
        }
    }
}
