//! Where events go.

use crate::engine::{Event, Fight};

/// `fight` is as it stands at the moment of the event.
pub trait EventSink {
    fn record(&mut self, event: Event, fight: &Fight);

    /// For what the GM did by a ruling.
    fn record_ruling(&mut self, event: Event, fight: &Fight) {
        self.record(event, fight);
    }

    /// Whether people will read the events. If not, those that only give reasons are not worked out.
    fn is_read(&self) -> bool {
        false
    }
}

impl EventSink for Vec<Event> {
    fn record(&mut self, event: Event, _: &Fight) {
        self.push(event);
    }
}

/// Marks every event that passes through it as a ruling's.
pub struct AsRuling<'a, S>(pub &'a mut S);

impl<S: EventSink> EventSink for AsRuling<'_, S> {
    fn record(&mut self, event: Event, fight: &Fight) {
        self.0.record_ruling(event, fight);
    }

    fn is_read(&self) -> bool {
        self.0.is_read()
    }
}
