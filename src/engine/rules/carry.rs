//! The party walks from one fight into the next, with its wounds and its bags.

use crate::engine::{Fight, FighterId, Status};
use crate::model::{Import, OnClash, StartingEffect};

impl Fight {
    /// Starts the players' fighters of a mustered fight as their namesakes ended `earlier`, and
    /// returns how many were found there.
    pub fn carry_from(&mut self, earlier: &Self) -> usize {
        let namesake = |who: FighterId| {
            let name = self.name_key(self.fighter(who).name);
            earlier.fighters().entries().find(|(old, fighter)| {
                let took_part = earlier.is_player(*old) && fighter.status != Status::Absent;
                took_part && !fighter.is_summon() && earlier.name_key(fighter.name) == name
            })
        };
        let players = self.state.fighters.ids().filter(|who| self.is_player(*who));
        let pairs: Vec<_> = players.filter_map(|who| Some((who, namesake(who)?.1))).collect();
        for &(who, old) in &pairs {
            let mut import = Import::new(earlier.encounter(), self.encounter_mut(), OnClash::Keep);
            let items: Vec<_> =
                old.items.iter().map(|&(item, n)| (import.usable(item), n)).collect();
            let endless = old.effects.iter().filter(|active| active.timer.is_none());
            let endless: Vec<_> = endless.map(|b| (import.effect(b.effect), b.absorb)).collect();
            let innate = earlier.encounter.creatures[old.creature].effects.iter();
            let innate: Vec<_> = innate.map(|placed| import.effect(placed.effect)).collect();

            // Items and effects that the new file adds are kept; what was used up or cured is not.
            self.drop_effects(who, |active| {
                active.timer.is_none() && innate.contains(&active.effect)
            });
            for (item, count) in items {
                self.state.fighters[who].set_count(item, count);
            }
            for (effect, absorb) in endless {
                self.start_under(who, &[StartingEffect { effect, actions: None }]);
                let effects = self.state.fighters[who].effects.iter_mut();
                for barrier in effects.filter(|active| active.effect == effect && absorb > 0) {
                    barrier.absorb = barrier.absorb.min(absorb);
                }
            }
            self.start_with(who, old.hp);
        }
        pairs.len()
    }
}
