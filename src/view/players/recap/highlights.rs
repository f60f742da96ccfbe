//! The turning points of a fight and the heroes' figures, from what the players saw of it.

use super::super::Witness;
use super::super::sentences::may_tell_of_others;
use crate::engine::{Cause, Departure, Event, FighterId};
use crate::model::IdVec;
use crate::session::Entry;
use crate::text::say;

pub struct Highlights {
    /// In the order in which they came.
    pub turning_points: Vec<TurningPoint>,
    pub figures: IdVec<FighterId, HeroFigures>,
}

pub struct TurningPoint {
    pub round: u32,
    pub weight: Weight,
    pub text: String,
}

/// How much a turning point matters, the least first; the least are dropped when room is short.
/// A foe's hit points are secret, so a foe counts as great if it has no namesakes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// One of a crowd, or a helper.
    Minor,
    Arrival,
    BestBlow,
    GreatFoe,
    Hero,
    LastBlow,
}

#[derive(Clone, Copy, Default)]
pub struct HeroFigures {
    /// What its dice showed, whatever armour made of it.
    pub dealt: u64,
    pub taken: u64,
    pub healed: u64,
    pub felled: u64,
    /// Hits that it blocked or dodged, wholly or in part.
    pub stopped: u64,
}

/// Reads the log once, from its start.
struct HighlightFinder<'a> {
    witness: Witness<'a>,
    found: Highlights,
    round: u32,
    /// Whom the latest change of each fighter's hit points was seen to come from.
    authors: IdVec<FighterId, Option<FighterId>>,
    /// Its damage, and its place among the turning points.
    best_blow: Option<(u32, usize)>,
    last_fall: Option<usize>,
}

impl Witness<'_> {
    pub(super) fn highlights(self) -> Highlights {
        let figures = vec![HeroFigures::default(); self.fight.fighters().len()].into();
        let found = Highlights { turning_points: Vec::new(), figures };
        let mut finder = HighlightFinder {
            witness: self,
            found,
            round: 1,
            authors: vec![None; self.fight.fighters().len()].into(),
            best_blow: None,
            last_fall: None,
        };
        for entry in &self.seen.entries {
            finder.read(entry);
        }
        finder.finish()
    }
}

impl HighlightFinder<'_> {
    /// Any other event is left untold, which gives nothing away.
    fn read(&mut self, entry: &Entry) {
        match entry.event {
            Event::RoundBegan(round) => self.round = round,
            Event::Damaged { who, cause, .. } => self.wound(entry, who, cause),
            Event::Healed { who, cause, amount, before, after, .. } => {
                self.authors[who] = self.seen_author(cause);
                let is_known = entry.of_player && !may_tell_of_others(who, cause, amount);
                if let Some(author) = self.authors[who].filter(|_| is_known) {
                    self.found.figures[author].healed += u64::from(after.saturating_sub(before));
                }
            }
            Event::Slain { who, cause, .. } => self.authors[who] = self.seen_author(cause),
            Event::HitPointsSet { who, .. } | Event::Rested(who) => self.authors[who] = None,
            Event::Defended { who, check, .. } if check.power > 0 => {
                self.found.figures[who].stopped += 1;
            }
            Event::Fell(who) => {
                if let Some(author) = self.authors[who].filter(|_| !entry.of_player) {
                    self.found.figures[author].felled += 1;
                }
                self.last_fall = Some(self.found.turning_points.len());
                self.tell_with_author(entry, who, ["recap-fell", "recap-felled-by"]);
            }
            Event::Rose(who) => {
                self.tell_with_author(entry, who, ["recap-rose", "recap-raised-by"])
            }
            Event::Entered(who) if self.round > 1 => {
                self.tell(self.weight(entry, who).min(Weight::Arrival), "recap-entered", who);
            }
            Event::Left { who, why: Departure::Ruling } => {
                self.tell(self.weight(entry, who), "recap-left", who);
            }
            Event::ChangedSide { who, .. } => {
                self.tell(self.weight(entry, who), "recap-changed-side", who);
            }
            _ => {}
        }
    }

    fn wound(&mut self, entry: &Entry, who: FighterId, cause: Cause) {
        self.authors[who] = self.seen_author(cause);
        let Some(points) = self.witness.damage_shown(entry) else { return };
        if entry.of_player {
            self.found.figures[who].taken += u64::from(points);
        } else if let Some(author) = self.authors[who] {
            self.found.figures[author].dealt += u64::from(points);
            if points > self.best_blow.map_or(0, |(best, _)| best) {
                self.best_blow = Some((points, self.found.turning_points.len()));
                let name = self.witness.short_name(author);
                let target = self.witness.short_name(who);
                let lang = self.witness.lang;
                let text = say!(lang, "recap-best", who = name, target = target, points = points);
                self.push(Weight::BestBlow, text);
            }
        }
    }

    fn seen_author(&self, cause: Cause) -> Option<FighterId> {
        cause.author().filter(|author| self.witness.sees(*author))
    }

    fn weight(&self, entry: &Entry, who: FighterId) -> Weight {
        match self.witness.fight.fighter(who).bond {
            Some(_) => Weight::Minor,
            None if entry.of_player => Weight::Hero,
            None if self.witness.names.is_numbered(who) => Weight::Minor,
            None => Weight::GreatFoe,
        }
    }

    fn push(&mut self, weight: Weight, text: String) {
        self.found.turning_points.push(TurningPoint { round: self.round, weight, text });
    }

    fn tell(&mut self, weight: Weight, id: &str, who: FighterId) {
        self.push(weight, say!(self.witness.lang, id, who = self.witness.short_name(who)));
    }

    fn tell_with_author(&mut self, entry: &Entry, who: FighterId, [alone, by]: [&str; 2]) {
        let weight = self.weight(entry, who);
        let Some(author) = self.authors[who].filter(|author| *author != who) else {
            return self.tell(weight, alone, who);
        };
        let [who, author] = [who, author].map(|who| self.witness.short_name(who));
        self.push(weight, say!(self.witness.lang, by, who = who, author = author));
    }

    /// Each blow that was the best so far has been noted, and only the last of them is kept.
    fn finish(mut self) -> Highlights {
        let points = &mut self.found.turning_points;
        if let Some(place) = self.last_fall {
            points[place].weight = Weight::LastBlow;
        }
        let best = self.best_blow.map(|(_, place)| place);
        let mut places = 0..;
        points.retain(|point| places.next() == best || point.weight != Weight::BestBlow);
        self.found
    }
}
