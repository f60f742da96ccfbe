//! How dangerous a fight is for the players, in a word.

use super::Estimate;
use crate::engine::{Fight, FighterId, Status};

/// A fight that lasts more rounds than this on average is long for a table.
pub const LONG_ROUNDS: u32 = 8;
/// A fight is not easy if some hero goes down in this share of the fights.
const OFTEN_FALLS: f64 = 0.25;
/// A fight is hard if this share of the heroes goes down on average.
const MANY_FALL: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Easy,
    Moderate,
    Hard,
    Even,
    Deadly,
}

/// The verdict on a fight, with the figures that it rests on. Shares run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub danger: Danger,
    /// What made it more dangerous than the wins alone would.
    pub raised_by: Option<Cost>,
    /// The players' share of the fights that ended.
    pub wins: f64,
    /// The share of fights in which some hero went down.
    pub any_falls: f64,
    pub is_long: bool,
}

/// What a victory may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    ManyFall,
    SomeoneFalls,
    Length,
}

/// The players' own fighters who have yet to fall. Helpers are not heroes.
pub fn heroes(start: &Fight) -> impl Iterator<Item = FighterId> {
    start.fighters().ids().filter(|&who| {
        let fighter = start.fighter(who);
        start.is_player(who)
            && fighter.owner().is_none()
            && !start.is_hazard(who)
            && !matches!(fighter.status, Status::Down | Status::Left)
    })
}

impl Estimate {
    pub fn danger(&self, start: &Fight) -> Option<Danger> {
        self.rating(start).map(|rating| rating.danger)
    }

    /// `None` unless players face someone else, and most fights end.
    pub fn rating(&self, start: &Fight) -> Option<Rating> {
        let sides = &start.encounter().sides;
        let theirs = || sides.ids().filter(|side| sides[*side].players);
        let ended = self.fights - self.unfinished;
        if !(1..sides.len()).contains(&theirs().count()) || ended <= self.unfinished {
            return None;
        }
        let wins = theirs().map(|side| self.wins[side]).sum::<u64>() as f64 / ended as f64;
        let by_wins = match wins {
            0.95.. => Danger::Easy,
            0.8.. => Danger::Moderate,
            0.6.. => Danger::Hard,
            0.4.. => Danger::Even,
            _ => Danger::Deadly,
        };

        let any_falls = self.per_fight(self.hero_fell);
        let falls = self.per_fight(heroes(start).map(|who| self.fighters[who].falls).sum());
        let fallen_share = falls / heroes(start).count().max(1) as f64;
        let is_long = self.mean_rounds() > LONG_ROUNDS.into();
        let floors = [
            (fallen_share >= MANY_FALL, Danger::Hard, Cost::ManyFall),
            (any_falls >= OFTEN_FALLS, Danger::Moderate, Cost::SomeoneFalls),
            (is_long, Danger::Moderate, Cost::Length),
        ];
        let floor = floors.into_iter().find(|(applies, least, _)| *applies && *least > by_wins);
        Some(Rating {
            danger: floor.map_or(by_wins, |(_, least, _)| least),
            raised_by: floor.map(|(.., cost)| cost),
            wins,
            any_falls,
            is_long,
        })
    }
}
