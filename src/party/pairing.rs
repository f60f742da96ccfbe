//! Telling which fighter of the next fight is which hero.

use super::{Hero, Party};
use crate::engine::{Fight, FighterId, HeroId};
use crate::names::key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pairing {
    /// By a name that the hero has or had, and a helper only under its own owner.
    ByName,
    /// By its creature too, for files that name their heroes anew in each fight.
    Lenient,
}

/// What a fighter is known by.
pub(super) struct Identity {
    pub who: FighterId,
    pub name: String,
    pub creature: String,
    pub owner: Option<String>,
}

/// The reasons to take a fighter for a hero, the surest first.
#[derive(Clone, Copy)]
enum Sign {
    /// Namesakes are numbered, so a helper's number changes with who else takes part.
    OwnersHelper,
    Name,
    FormerName,
    /// The file has given a name to a hero who went by its creature's, or a namesake has given it a
    /// number. Two heroes who each have a name of their own are not one for sharing a creature.
    Creature,
}

/// Those whom a party can be carried into: the players' fighters, summons apart.
pub(super) fn players(fight: &Fight) -> impl Iterator<Item = FighterId> {
    fight.fighters().ids().filter(|who| fight.is_player(*who) && !fight.fighter(*who).is_summon())
}

pub(super) fn full_name(fight: &Fight, who: FighterId) -> String {
    fight.spell(fight.fighter(who).name)
}

impl Identity {
    pub fn of(fight: &Fight, who: FighterId, name_of: impl Fn(FighterId) -> String) -> Self {
        Self {
            who,
            name: name_of(who),
            creature: fight.creature(who).name.clone(),
            owner: fight.fighter(who).owner().map(name_of),
        }
    }
}

impl Party {
    /// Each of the players' fighters that the party knows, with the hero that it is.
    pub fn pair_with(&self, fight: &Fight, pairing: Pairing) -> Vec<(FighterId, HeroId)> {
        self.pair(fight, players(fight).collect(), self.heroes.entries().collect(), pairing)
    }

    pub(super) fn pair(
        &self,
        fight: &Fight,
        fighters: Vec<FighterId>,
        heroes: Vec<(HeroId, &Hero)>,
        pairing: Pairing,
    ) -> Vec<(FighterId, HeroId)> {
        let identity = |who| Identity::of(fight, who, |who| full_name(fight, who));
        self.pair_identities(fighters.into_iter().map(identity).collect(), heroes, pairing)
    }

    /// A sign that fits two fighters tells nothing.
    pub(super) fn pair_identities(
        &self,
        mut fighters: Vec<Identity>,
        mut heroes: Vec<(HeroId, &Hero)>,
        pairing: Pairing,
    ) -> Vec<(FighterId, HeroId)> {
        let mut pairs = Vec::new();
        for sign in [Sign::OwnersHelper, Sign::Name, Sign::FormerName, Sign::Creature] {
            heroes.retain(|(id, hero)| {
                let fits = |place: &usize| self.fits(sign, &fighters[*place], hero, pairing);
                let mut fitting = (0..fighters.len()).filter(fits);
                let (Some(place), None) = (fitting.next(), fitting.next()) else { return true };
                pairs.push((fighters.swap_remove(place).who, *id));
                false
            });
        }
        pairs.sort();
        pairs
    }

    fn fits(&self, sign: Sign, fighter: &Identity, hero: &Hero, pairing: Pairing) -> bool {
        let stem = |name: &str| key(name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let has_same_owner = match (&hero.owner, &fighter.owner) {
            (Some(own), Some(other)) => self.find(own).is_some_and(|it| it.answers_to(other)),
            (own, other) => own == other,
        };
        let is_lenient = pairing == Pairing::Lenient;
        match sign {
            Sign::OwnersHelper => {
                hero.owner.is_some() && has_same_owner && stem(hero.name()) == stem(&fighter.name)
            }
            Sign::Name => (is_lenient || has_same_owner) && hero.is_named(&fighter.name),
            Sign::FormerName => (is_lenient || has_same_owner) && hero.answers_to(&fighter.name),
            Sign::Creature => {
                is_lenient
                    && hero.owner.is_some() == fighter.owner.is_some()
                    && hero.names.iter().any(|name| stem(name) == stem(&fighter.creature))
            }
        }
    }
}

impl super::Muster {
    /// The players' fighters that the party does not know.
    pub fn newcomers(&self) -> Vec<FighterId> {
        players(&self.fight).filter(|who| self.fight.fighter(*who).hero.is_none()).collect()
    }
}
