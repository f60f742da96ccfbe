//! A line of the log.

use serde::{Deserialize, Serialize};

use crate::engine::{Event, EventSink, Fight, FighterId};
use crate::model::is_default;
use crate::text::Narrator;

/// An event, with what the players could know of it at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub event: Event,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruling: bool,
    /// It names someone who was hidden or absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// Its subject was on a side of the players'.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of_player: bool,
}

impl Entry {
    fn new(event: Event, fight: &Fight, ruling: bool) -> Self {
        let named = event.named();
        let is_unseen = |who: &FighterId| fight.fighter(*who).is_unseen();
        let of_player = named.first().is_some_and(|who| fight.is_player(*who));
        Self { event, ruling, secret: named.iter().any(is_unseen), of_player }
    }

    pub fn hides_or_renames(&self) -> bool {
        matches!(self.event, Event::Hidden { .. } | Event::Renamed { .. })
    }

    /// As the GM reads it.
    pub fn say(&self, narrator: Narrator<'_>) -> Option<String> {
        if self.ruling { narrator.ruling(&self.event) } else { narrator.event(&self.event) }
    }
}

impl EventSink for Vec<Entry> {
    fn record(&mut self, event: Event, fight: &Fight) {
        if !matches!(event, Event::TurnBegan(_)) {
            self.push(Entry::new(event, fight, false));
        }
    }

    fn record_ruling(&mut self, event: Event, fight: &Fight) {
        self.push(Entry::new(event, fight, true));
    }
}
