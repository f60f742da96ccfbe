//! Finding a `"?"`, which only the table can answer, before any fight is played.

use std::collections::HashSet;

use crate::dice::Dice;
use crate::engine::{Fight, FighterId, Status};
use crate::model::{CreatureId, EffectId, Encounter, Outcome, UsableId};

/// The fight cannot be played, because this fighter's damage or healing is `"?"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unplayable {
    /// The first such fighter.
    pub who: FighterId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Definition {
    Creature(CreatureId),
    Usable(UsableId),
    Effect(EffectId),
}

/// Follows all that each fighter has, bears, places and summons. Definitions may form cycles.
pub(super) fn check(fight: &Fight) -> Result<(), Unplayable> {
    let mut seen = HashSet::new();
    for (who, fighter) in fight.fighters().entries().filter(|(_, f)| f.status != Status::Left) {
        let mut pending =
            vec![Definition::Creature(fighter.creature), Definition::Effect(EffectId::EXHAUSTION)];
        pending.extend(fighter.effects.iter().map(|active| Definition::Effect(active.effect)));
        pending.extend(held(&fighter.items));
        while let Some(definition) = pending.pop() {
            if seen.insert(definition) && definition.asks(fight.encounter(), &mut pending) {
                return Err(Unplayable { who });
            }
        }
    }
    Ok(())
}

fn held(items: &[(UsableId, u32)]) -> impl Iterator<Item = Definition> {
    items.iter().filter(|(_, count)| *count > 0).map(|(item, _)| Definition::Usable(*item))
}

impl Definition {
    /// Whether it has a `"?"` of its own. What it leads to is added to `pending`.
    fn asks(self, encounter: &Encounter, pending: &mut Vec<Self>) -> bool {
        let outcomes: Vec<&Outcome> = match self {
            Self::Creature(id) => {
                let creature = &encounter.creatures[id];
                pending.extend(creature.abilities.iter().copied().map(Self::Usable));
                creature.weapons.iter().flat_map(|weapon| &weapon.does).collect()
            }
            Self::Usable(id) => encounter.usables[id].does.iter().collect(),
            Self::Effect(id) => encounter.effects[id].each_turn.iter().collect(),
        };
        for outcome in &outcomes {
            match **outcome {
                Outcome::Apply(effect, _) => pending.push(Self::Effect(effect)),
                Outcome::Restore(item, _) => pending.push(Self::Usable(item)),
                Outcome::Summon(id, _) => {
                    let summon = &encounter.creatures[id];
                    pending.push(Self::Creature(id));
                    pending.extend(summon.effects.iter().map(|placed| Self::Effect(placed.effect)));
                    pending.extend(held(&summon.items));
                }
                _ => {}
            }
        }
        outcomes.iter().any(|outcome| outcome.formula() == Some(&Dice::Ask.into()))
    }
}
