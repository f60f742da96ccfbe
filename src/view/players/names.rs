//! The names by which the players know the fighters.

use std::collections::{HashMap, HashSet};

use crate::engine::{Event, Fight, FighterId, Name};
use crate::model::IdVec;
use crate::session::{Entry, Session};
use crate::view::name_list;

/// The players count only the namesakes whom they know of, since a gap would point to the rest.
/// Someone who was renamed out of sight keeps the name that they last saw.
pub struct PlayerNames {
    latest: IdVec<FighterId, Name>,
    /// Before any renaming that the players saw. The first of a name has no number here, so that
    /// its namesakes' coming and going changes nothing.
    first: IdVec<FighterId, Name>,
}

/// Those who share a name.
#[derive(Default)]
struct Namesakes {
    known: usize,
    /// The numbers of those whom the players have never seen, in rising order.
    unknown: Vec<u32>,
}

impl PlayerNames {
    pub fn of(session: &Session) -> Self {
        let fight = session.fight();
        let (names, unknown) = last_seen(session);
        let mut namesakes: HashMap<&str, Namesakes> = HashMap::new();
        for (who, name) in names.entries() {
            let group = namesakes.entry(fight.base_name(name.base)).or_default();
            if unknown.contains(&who) {
                group.unknown.push(name.number.unwrap_or(1))
            } else {
                group.known += 1
            }
        }
        namesakes.values_mut().for_each(|group| group.unknown.sort_unstable());
        let number = |name: &Name| {
            let group = namesakes.get(fight.base_name(name.base));
            let unknown = group.map_or(&[][..], |group| &group.unknown);
            name.number.map(|own| own.saturating_sub(unknown.partition_point(|n| *n < own) as u32))
        };
        let latest = names.iter().map(|name| {
            let has_namesakes = namesakes[fight.base_name(name.base)].known > 1;
            Name { number: number(name).filter(|_| has_namesakes), ..*name }
        });
        let latest = Vec::from_iter(latest).into();
        let mut first = names.clone();
        for entry in session.hidings_and_renamings().rev().filter(|entry| !entry.secret) {
            if let Event::Renamed { who, from, .. } = entry.event {
                first[who] = from;
            }
        }
        first.iter_mut().for_each(|name| name.number = number(name).filter(|own| *own > 1));
        Self { latest, first }
    }

    /// The number by which the players know a fighter in sight, if the GM knows it by another.
    pub fn other_number(&self, fight: &Fight, who: FighterId) -> Option<u32> {
        let fighter = fight.fighter(who);
        let theirs = self.latest[who].number;
        theirs.filter(|_| !fighter.is_unseen() && theirs != fighter.name.number)
    }

    /// The name without its number.
    pub(super) fn base<'a>(&self, fight: &'a Fight, who: FighterId) -> &'a str {
        fight.base_name(self.latest[who].base)
    }

    pub(super) fn list(&self, fight: &Fight, fighters: &[FighterId]) -> String {
        name_list(fighters.iter().map(|who| (self.base(fight, *who), self.latest[*who].number)))
    }

    pub(super) fn is_numbered(&self, who: FighterId) -> bool {
        self.latest[who].number.is_some()
    }

    pub(super) fn name(&self, fight: &Fight, who: FighterId) -> String {
        fight.spell(self.latest[who])
    }

    pub(super) fn first_name(&self, fight: &Fight, who: FighterId) -> String {
        fight.spell(self.first[who])
    }
}

/// Everyone's name as the players last saw it, and those whom they have never seen. Someone who
/// hid in the course of the fight is out of sight, but not unknown.
fn last_seen(session: &Session) -> (IdVec<FighterId, Name>, HashSet<FighterId>) {
    let fighters = session.fight().fighters();
    let mut names: IdVec<_, _> = fighters.iter().map(|own| own.name).collect::<Vec<_>>().into();
    let mut unknown: HashSet<_> = fighters.ids().filter(|who| fighters[*who].is_unseen()).collect();
    let part_of_the_set_up = early_hidings_and_renamings(session);
    let mut renamed_unseen = HashMap::new();
    for (place, entry) in session.hidings_and_renamings().enumerate() {
        match entry.event {
            Event::Hidden { who, hidden: true } if !entry.secret => {
                // Any earlier name was shown while it was in sight.
                renamed_unseen.remove(&who);
                if place >= part_of_the_set_up {
                    unknown.remove(&who);
                }
            }
            Event::Renamed { who, from, .. } if entry.secret && fighters[who].hidden => {
                renamed_unseen.entry(who).or_insert(from);
            }
            _ => {}
        }
    }
    for (who, name) in renamed_unseen {
        names[who] = name;
    }
    (names, unknown)
}

/// How many hidings and renamings came before anything had happened in the players' sight.
fn early_hidings_and_renamings(session: &Session) -> usize {
    let is_set_up = |entry: &&Entry| {
        entry.secret
            || entry.hides_or_renames()
            || entry.event.named().is_empty()
            || matches!(entry.event, Event::InitiativeRolled { .. } | Event::TieRolled { .. })
    };
    let set_up = session.log().map(|(entry, _)| entry).take_while(is_set_up);
    set_up.filter(|entry| entry.hides_or_renames()).count()
}
