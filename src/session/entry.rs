//! A line of the log.

use serde::{Deserialize, Serialize};

use crate::engine::{Event, EventSink, Fight, FighterId, Source};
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
    /// Its subject was on a side of the players', and had not come over from another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of_player: bool,
    /// The number of its [exchange](Fight::exchange); 0 in a save that has no such numbers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exchange: u32,
    /// Whose attack, use, trigger or effect it came of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<(FighterId, Source)>,
    /// The fighter of its origin was hidden or absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of_unseen: bool,
}

impl Entry {
    fn new(event: Event, fight: &Fight, ruling: bool) -> Self {
        let named = event.named();
        let is_unseen = |who: &FighterId| fight.fighter(*who).is_unseen();
        let of_player = named.first().is_some_and(|who| fight.came_as_player(*who));
        let origin = event.origin().or_else(|| fight.origin());
        let of_unseen = origin.is_some_and(|(who, _)| is_unseen(&who));
        let secret = named.iter().any(is_unseen);
        Self { event, ruling, secret, of_player, exchange: fight.exchange(), origin, of_unseen }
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

    fn is_read(&self) -> bool {
        true
    }
}
