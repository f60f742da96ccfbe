//! Telling which fighter of the next fight is which hero.

use crate::engine::{Fight, FighterId, Hero, HeroId, Party};
use crate::names::key;

/// What a fighter is known by.
struct Identity {
    who: FighterId,
    name: String,
    creature: String,
    is_helper: bool,
}

/// The reasons to take a fighter for a hero, the surest first.
const SIGNS: [fn(&Identity, &Hero) -> bool; 3] = [
    |fighter, hero| key(hero.name()) == key(&fighter.name),
    |fighter, hero| hero.answers_to(&fighter.name),
    // The file has given a name to a hero who went by its creature's, or a namesake has given it a
    // number. Two heroes who each have a name of their own are not one for sharing a creature.
    |fighter, hero| {
        let stem = |name: &str| key(name.trim_end_matches(|c: char| c.is_ascii_digit()));
        hero.owner.is_some() == fighter.is_helper
            && hero.names.iter().any(|name| stem(name) == stem(&fighter.creature))
    },
];

impl Fight {
    /// Those whom a party can be carried into: the players' fighters, summons apart.
    pub(super) fn players(&self) -> impl Iterator<Item = FighterId> {
        let fighters = self.fighters().entries();
        fighters.filter(|(who, it)| self.is_player(*who) && !it.is_summon()).map(|(who, _)| who)
    }

    pub fn has_players(&self) -> bool {
        self.players().next().is_some()
    }

    /// Each of the players' fighters that the party knows, with the hero that it is.
    pub fn pair_with(&self, party: &Party) -> Vec<(FighterId, HeroId)> {
        self.pair(self.players(), party.heroes.entries().collect())
    }

    /// The players' fighters that the party does not know.
    pub fn newcomers(&self, party: &Party) -> Vec<FighterId> {
        let pairs = self.pair_with(party);
        self.players().filter(|who| pairs.iter().all(|(paired, _)| paired != who)).collect()
    }

    /// Helpers do not count: two parties may each have a Dog.
    pub fn knows_anyone_of(&self, party: &Party) -> bool {
        self.pair_with(party).iter().any(|(who, _)| self.fighter(*who).bond.is_none())
    }

    /// A sign that fits two fighters tells nothing.
    pub(super) fn pair(
        &self,
        fighters: impl Iterator<Item = FighterId>,
        mut heroes: Vec<(HeroId, &Hero)>,
    ) -> Vec<(FighterId, HeroId)> {
        let identity = |who| Identity {
            who,
            name: self.full_name(who),
            creature: self.creature(who).name.clone(),
            is_helper: self.fighter(who).bond.is_some(),
        };
        let mut fighters: Vec<_> = fighters.map(identity).collect();
        let mut pairs = Vec::new();
        for sign in SIGNS {
            heroes.retain(|(id, hero)| {
                let mut fitting = fighters.iter().enumerate().filter(|(_, it)| sign(it, hero));
                let (Some((place, _)), None) = (fitting.next(), fitting.next()) else {
                    return true;
                };
                pairs.push((fighters.swap_remove(place).who, *id));
                false
            });
        }
        pairs.sort();
        pairs
    }
}
