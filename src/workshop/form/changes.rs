//! Taking an offer, removing and moving, and where the cursor goes afterwards.

use super::merge::{is_blank, merge};
use super::offers::{Names, Topic};
use super::{Form, Next, Offer, Stop, StopKind, implied};
use crate::language::{Need, Type};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Place, Step, Value, below};

impl Form {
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
        if let Some((holder, record)) = self.nearest("target").filter(|_| !offer.also.is_empty()) {
            for field in offer.also.iter().cloned() {
                merge(
                    value.entry(&holder),
                    Value::record([field]),
                    Type::Record(record),
                    self.lang,
                );
            }
        }
        // The target was filled in for the one outcome that has now been replaced.
        if !offer.adds
            && place == [Step::Field("does"), Step::Index(0)]
            && matches!((self.value.list("does"), &offer.value),
                ([Value::Term(old, _)], Value::Term(new, _)) if old != new)
        {
            implied::forget_likely_target(&mut value);
        }
        implied::complete(&mut value, self.ty(), &place, names);
        (value, place)
    }

    /// Whether a text is one fact that is there already, such as a target that was implied.
    pub fn says_already(&self, text: &str, names: &Names<'_>) -> bool {
        self.offers(text, names).first().is_some_and(|offer| {
            offer.rest.is_none()
                && offer.unread.is_none()
                && !offer.value.has_holes()
                && self.with(offer, names).0 == self.value
        })
    }

    pub fn take(&mut self, offer: &Offer, names: &Names<'_>) -> Next {
        let offer = &unnamed(offer);
        self.wants_new_name = offer.details.is_some() && matches!(offer.topic, Topic::Message(_));
        let Stop { place: mut origin, kind, .. } = self.stop().clone();
        if kind == StopKind::Add && offer.rest.is_some() {
            self.line.get_or_insert_with(|| origin.clone());
        } else if kind == StopKind::Add {
            origin = self.line.take().unwrap_or(origin);
        }
        if offer.value.field("target").is_some() || offer.also.iter().any(|it| it.0 == "target") {
            self.said_target = self.nearest("target").map(|(place, _)| place);
        }
        let (value, place) = self.with(offer, names);
        self.set_value(value);
        if !offer.adds && kind == StopKind::Add {
            self.fresh = Some(place.clone());
            return self.advance(self.first_within(&place).unwrap_or(0), false, Some(&place));
        } else if !offer.adds {
            let first = self.first_within(&place).unwrap_or(self.cursor);
            if self.fresh.is_none() && offer.value.has_holes() {
                self.fresh = Some(place);
            }
            let is_single = !matches!(offer.value, Value::Term(_, ref holes) if !holes.is_empty())
                && !matches!(offer.value, Value::List(_) | Value::Record(_));
            return self.advance(first + usize::from(is_single), true, None);
        }
        if matches!(self.value.get(&place), Some(Value::Record(_))) || is_member(&place) {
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
        self.advance(first, !is_whole, is_whole.then_some(&origin[..]))
    }

    /// Leaves the hole at the cursor as it is. One that may stay empty is passed over.
    pub fn skip(&mut self) {
        if self.stop().kind == StopKind::Spare && self.fresh.is_some() {
            self.advance(self.cursor + 1, false, None);
        }
        (self.fresh, self.line) = (None, None);
    }

    /// Fills in what follows from a thing that has been made meanwhile.
    pub fn reconsider(&mut self, names: &Names<'_>) {
        let mut value = self.value.clone();
        implied::complete(&mut value, self.ty(), &self.stop().place, names);
        self.set_value(value);
    }

    /// Goes on to what the fresh part still lacks. With nothing lacking, it goes back to `origin`, or
    /// else to the next `+`.
    pub(super) fn advance(
        &mut self,
        from: usize,
        asks_for_spare: bool,
        origin: Option<&[Step]>,
    ) -> Next {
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
        let origin = origin.and_then(|origin| self.find(origin, true));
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
        // The target was most likely filled in for the outcomes that have now gone.
        if self.value.field("does").is_some() && value.field("does").is_none() {
            implied::forget_likely_target(&mut value);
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
}

/// With a hole for a name that was typed after a count.
fn unnamed(offer: &Offer) -> Offer {
    let mut unnamed = offer.clone();
    offer.value.walk(offer.ty, &mut |place, value, ty| {
        if matches!((&offer.topic, ty), (Topic::Counted(name), Type::Reference(_)) if value.is_name(name)) {
            *unnamed.value.entry(place) = Value::Hole;
        }
    });
    unnamed
}

/// A lone name among a side's members stands for a record too.
pub(super) fn is_member(place: &[Step]) -> bool {
    matches!(place, [.., Step::Field("members"), Step::Index(_)])
}
