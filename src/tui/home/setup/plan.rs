//! An encounter with what the GM has changed about it for this one fight.

use std::sync::Arc;

use crate::campaign::Starts;
use crate::engine::{Fight, FighterId};
use crate::launch::LaunchError;
use crate::model::{Encounter, Member};
use crate::party::{Muster, Party};

#[derive(Clone)]
pub struct SetupPlan {
    encounter: Arc<Encounter>,
    pub starts: Starts,
    /// One for each of the encounter's members.
    pub changes: Vec<MemberChange>,
}

#[derive(Clone, Copy)]
pub struct MemberChange {
    pub is_left_out: bool,
    pub is_unaware: bool,
    pub hp: Option<u32>,
}

impl SetupPlan {
    pub fn new(encounter: Encounter, starts: Starts) -> Self {
        let unchanged = |member: &Member| MemberChange {
            is_left_out: false,
            is_unaware: member.unaware,
            hp: None,
        };
        let changes = encounter.members.iter().map(unchanged).collect();
        Self { encounter: Arc::new(encounter), starts, changes }
    }

    /// Everyone, the party in its chosen state, without the changes.
    pub fn line_up(&self) -> Fight {
        self.everyone().fight
    }

    fn everyone(&self) -> Muster {
        self.starts.party().muster(Encounter::clone(&self.encounter))
    }

    /// Those of the players' fighters whom the chosen fight does not know.
    pub fn newcomers(&self, _: &Fight) -> Vec<FighterId> {
        self.starts.chosen().map(|_| self.everyone().newcomers()).unwrap_or_default()
    }

    /// The chosen party, and whoever is left out, so that they can still come as heroes.
    fn party(&self) -> Party {
        let mut party = self.starts.party();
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
    pub fn fight(&self) -> Result<Muster, LaunchError> {
        let mut encounter = Encounter::clone(&self.encounter);
        let members = encounter.members.into_iter().zip(&self.changes);
        let (members, changes): (_, Vec<&MemberChange>) = members
            .filter(|(_, change)| !change.is_left_out)
            .map(|(member, change)| (Member { unaware: change.is_unaware, ..member }, change))
            .unzip();
        encounter.members = members;
        let Muster { mut fight, party } = self.party().muster(encounter);
        for who in fight.fighters().ids() {
            let fighter = fight.fighter(who);
            let member = fighter.member.filter(|_| fighter.bond.is_none());
            if let Some(hp) = member.and_then(|member| changes[member as usize].hp) {
                fight.start_with(who, hp);
            }
        }
        if fight.is_decided() { Err(LaunchError::OneSided) } else { Ok(Muster { fight, party }) }
    }
}
