//! Finding each `"?"`, which only the table can answer, before any fight is played.

use super::reach::{Definition, Reach};
use crate::engine::{Fight, FighterId};
use crate::model::{Formula, Outcome};

/// The fight cannot be played, because of a `"?"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayable {
    /// Every fighter who has one, with the weapons, abilities, items and effects that lead to it.
    /// There are none of those for something improvised.
    pub fighters: Vec<(FighterId, Vec<Definition>)>,
}

pub(super) fn check(fight: &Fight) -> Result<(), Unplayable> {
    let reach = Reach::of(fight);
    let asks = |definition: &Definition| {
        let absorb = match *definition {
            Definition::Effect(id) => fight.encounter().effects[id].absorb.as_ref(),
            _ => None,
        };
        let formulas = reach.outcomes(*definition).filter_map(Outcome::formula);
        formulas.chain(absorb).any(|formula| *formula == Formula::ASK)
    };
    let asking = reach.leading_to(reach.definitions().filter(asks).collect());
    if asking.is_empty() {
        return Ok(());
    }
    let fighters = reach.fighters().filter_map(|who| {
        let mut owned = reach.owned_by(who);
        owned.retain(|definition| asking.contains(definition));
        (!owned.is_empty()).then_some((who, owned))
    });
    Err(Unplayable { fighters: fighters.collect() })
}
