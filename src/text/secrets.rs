//! What the names of fighters must not tell the players.

use crate::engine::{Fight, FighterId, Name};

#[derive(Default)]
pub struct Secrets {
    /// Those of whom the players have never heard.
    pub unknown: Vec<FighterId>,
    /// Those who were renamed out of sight, with the name that they had; the earliest first.
    pub former_names: Vec<(FighterId, Name)>,
}

impl Secrets {
    /// The players count only the namesakes whom they know of, since a gap would point to the rest.
    pub fn players_name(&self, fight: &Fight, who: FighterId) -> Name {
        let own = self.name_before(fight, who);
        let namesake =
            |other| Some(self.name_before(fight, other)).filter(|n| n.print == own.print);
        let unknown = self.unknown.iter().copied().filter_map(namesake);
        let number = own.number.and_then(|number| {
            let mut all = fight.fighters().ids().filter_map(namesake);
            all.nth(unknown.clone().count() + 1)?;
            let skipped = unknown.filter(|name| name.number.unwrap_or(1) < number).count();
            Some(number.saturating_sub(skipped as u32))
        });
        Name { number, ..own }
    }

    fn name_before(&self, fight: &Fight, who: FighterId) -> Name {
        let former = self.former_names.iter().find(|(other, _)| *other == who);
        former.map_or(fight.fighter(who).name, |(_, name)| *name)
    }
}
