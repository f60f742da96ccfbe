//! An encounter with what the GM has changed about it for this one fight.

use std::sync::Arc;

use super::Roster;
use crate::launch::LaunchError;
use crate::model::{Encounter, Member};
use crate::party::{Fate, Muster, Pairing, Party};

#[derive(Clone)]
pub struct FightPlan {
    encounter: Arc<Encounter>,
    /// The state that the heroes start in. An empty party is a fresh start.
    pub party: Arc<Party>,
    pairing: Pairing,
    /// One for each of the encounter's members.
    pub changes: Vec<MemberChange>,
}

#[derive(Clone, Copy)]
pub struct MemberChange {
    pub is_left_out: bool,
    /// What the record says of a hero who was left out to begin with.
    pub fate: Fate,
    pub is_unaware: bool,
    pub hp: Option<u32>,
}

impl FightPlan {
    /// Outside a campaign.
    pub fn new(encounter: Encounter, party: Party) -> Self {
        let unchanged = |member: &Member| MemberChange {
            is_left_out: false,
            fate: Fate::Active,
            is_unaware: member.unaware,
            hp: None,
        };
        let changes = encounter.members.iter().map(unchanged).collect();
        Self {
            encounter: encounter.into(),
            party: party.into(),
            pairing: Pairing::Lenient,
            changes,
        }
    }

    /// With every hero on the players' side, but for the dead, the retired and those who sit out.
    pub fn for_roster(encounter: Encounter, roster: &Roster) -> Self {
        let plan = Self::new(roster.complete(encounter), roster.party.clone());
        let mut plan = Self { pairing: Pairing::ByName, ..plan };
        let Muster { fight, party } = plan.everyone();
        for (who, fighter) in fight.fighters().entries().filter(|(_, it)| it.bond.is_none()) {
            if let Some((member, hero)) = fighter.member.zip(party.carried_as(&fight, who)) {
                let change = &mut plan.changes[member as usize];
                change.fate = hero.fate;
                change.is_left_out = hero.fate != Fate::Active;
            }
        }
        plan
    }

    /// The party in its state, without the changes.
    pub fn everyone(&self) -> Muster {
        self.party.muster(Encounter::clone(&self.encounter), self.pairing)
    }

    /// The party, and whoever is left out, so that they can still come as heroes.
    fn party(&self) -> Party {
        let mut party = Party::clone(&self.party);
        if self.changes.iter().any(|change| change.is_left_out) {
            let all = self.everyone();
            party.add_missing(&all.party.read(&all.fight, |who| {
                let member = all.fight.fighter(who).member;
                member.is_some_and(|member| self.changes[member as usize].is_left_out)
            }));
        }
        party
    }

    /// The fight as the GM has set it up, or why it cannot begin.
    pub fn muster(&self) -> Result<Muster, LaunchError> {
        let muster = self.line_up();
        if muster.fight.is_decided() { Err(LaunchError::OneSided) } else { Ok(muster) }
    }

    /// The fight as the GM has set it up, even if nobody is left to fight.
    pub fn line_up(&self) -> Muster {
        let mut encounter = Encounter::clone(&self.encounter);
        let members = encounter.members.into_iter().zip(&self.changes);
        let (members, changes): (_, Vec<&MemberChange>) = members
            .filter(|(_, change)| !change.is_left_out)
            .map(|(member, change)| (Member { unaware: change.is_unaware, ..member }, change))
            .unzip();
        encounter.members = members;
        let Muster { mut fight, party } = self.party().muster(encounter, self.pairing);
        for who in fight.fighters().ids() {
            let fighter = fight.fighter(who);
            let member = fighter.member.filter(|_| fighter.bond.is_none());
            if let Some(hp) = member.and_then(|member| changes[member as usize].hp) {
                fight.start_with(who, hp);
            }
        }
        Muster { fight, party }
    }

    /// Ticks each of the players' members, or leaves it out, as `takes_part` says of its name.
    pub fn choose_heroes(&mut self, takes_part: impl Fn(&str) -> bool) {
        let encounter = &self.encounter;
        for (member, change) in encounter.members.iter().zip(&mut self.changes) {
            let name = member.name.map(|name| &encounter.names[name]);
            let name = name.unwrap_or(&encounter.creatures[member.creature].name);
            change.is_left_out = encounter.sides[member.side].players && !takes_part(name);
        }
    }
}
