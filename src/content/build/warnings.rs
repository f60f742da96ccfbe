//! Warnings that can be given only when all the definitions are known.

use std::collections::{HashMap, HashSet};

use super::Builder;
use super::bounds::Bounds;
use crate::content::problem::Warning;
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::model::{
    CreatureId, DamageKindId, EffectId, Effects, Encounter, Forbid, Moment, NameId, Outcome,
    SideId, UsableId,
};
use crate::names;

/// What the definitions do with one another, with the places to point at.
#[derive(Default)]
pub struct Usage {
    pub owned: Vec<Ownership>,
    /// The items of every `Give`.
    pub given: HashSet<UsableId>,
    /// There is a `Steal`, by which any item may change hands.
    pub has_theft: bool,
    pub restored: Vec<(UsableId, Span)>,
    pub summoned: HashSet<CreatureId>,
    /// Each `Apply` without a duration.
    pub endless: Vec<(EffectId, Span)>,
    /// What each `Expire` ends.
    pub expired: Vec<Effects>,
    /// Each effect that a creature or a member starts with.
    pub without_placer: Vec<(EffectId, Span)>,
    /// The name in each `Defeat`, with the side whose goal it is.
    pub to_defeat: Vec<(SideId, String, Span)>,
    /// Where each kind of damage is first dealt.
    pub dealt: HashMap<DamageKindId, Span>,
    /// The names in quotes after `By`.
    pub means: HashSet<Span>,
}

impl Usage {
    pub fn note(&mut self, outcome: &Outcome, place: Span) {
        match *outcome {
            Outcome::Apply(effect, None) => self.endless.push((effect, place)),
            Outcome::Summon(creature, _)
            | Outcome::Spawn(creature, ..)
            | Outcome::Join(creature, _) => _ = self.summoned.insert(creature),
            Outcome::Restore(item, _) => self.restored.push((item, place)),
            Outcome::Give(item, _) => _ = self.given.insert(item),
            Outcome::Expire(effects) => self.expired.push(effects),
            Outcome::Steal(..) => self.has_theft = true,
            _ => {}
        }
    }
}

/// An entry of a creature's `abilities`.
pub struct Ownership {
    pub creature: CreatureId,
    pub ability: UsableId,
    pub place: Span,
}

impl Builder<'_> {
    /// `encounter` has been built without errors.
    pub(super) fn warn_of_what_never_happens(&mut self, encounter: &Encounter) {
        let usage = std::mem::take(&mut self.usage);
        for of_one_creature in usage.owned.chunk_by(|one, other| one.creature == other.creature) {
            let items = &encounter.creatures[of_one_creature[0].creature].items;
            let items: HashMap<_, _> = items.iter().copied().collect();
            for owned in of_one_creature {
                let warning = unpayable(encounter, owned, &items, &usage)
                    .or_else(|| unreachable_trigger(encounter, owned));
                warning.into_iter().for_each(|warning| self.report(warning, owned.place));
            }
        }

        // A file that is only for including need not have the creature that carries the item.
        let carried = encounter.creatures.iter().flat_map(|creature| &creature.items);
        let carried: HashSet<_> = carried.filter(|(_, n)| *n > 0).map(|(item, _)| *item).collect();
        for &(item, place) in usage.restored.iter().filter(|_| !encounter.sides.is_empty()) {
            if !carried.contains(&item) {
                self.report(Warning::NothingToRestore(encounter.usables[item].name.clone()), place);
            }
        }
        for &(id, place) in &usage.endless {
            let effect = &encounter.effects[id];
            if !effect.on_end.is_empty() && !usage.expired.iter().any(|it| it.includes(id, effect))
            {
                self.report(Warning::NeverEnds, place);
            }
        }
        for &(effect, place) in &usage.without_placer {
            let effect = &encounter.effects[effect];
            if effect.taunts || effect.charms {
                let field = if effect.taunts { "taunts" } else { "charms" };
                self.report(Warning::NeedsPlacer(field), place);
            }
        }
        self.warn_of_unreachable_goals(encounter, &usage);
    }

    fn warn_of_unreachable_goals(&mut self, encounter: &Encounter, usage: &Usage) {
        let fighters = fighters_names(encounter, &usage.summoned);
        let mut sides_by_key: HashMap<_, HashSet<_>> = HashMap::new();
        for &(side, name) in &fighters {
            sides_by_key.entry(names::key(name)).or_default().insert(side);
        }
        for (side, name, place) in &usage.to_defeat {
            // Namesakes are numbered, as in `Wolf 2`.
            let key = names::key(name);
            let unnumbered = key.trim_end_matches(|c: char| c.is_ascii_digit());
            match sides_by_key.get(&key).or_else(|| sides_by_key.get(unnumbered)) {
                None => {
                    let meant = self.suggester.nearest(name, fighters.iter().map(|(_, it)| *it));
                    let warning = Diagnostic::new(Warning::NobodyToDefeat(name.clone()), *place);
                    self.findings.add(warning.suggesting(meant));
                }
                Some(sides) if sides.iter().all(|it| *it == Some(*side)) => {
                    self.report(Warning::DefeatsItsOwn(name.clone()), *place);
                }
                Some(_) => {}
            }
        }
    }
}

/// The names and the creatures' names of all who can come into the fight without a ruling,
/// each with its side. A summon may come to any.
fn fighters_names<'a>(
    encounter: &'a Encounter,
    summoned: &HashSet<CreatureId>,
) -> Vec<(Option<SideId>, &'a str)> {
    let mut fighters: Vec<(Option<SideId>, CreatureId, Option<NameId>)> = Vec::new();
    for member in &encounter.members {
        let helpers = &encounter.creatures[member.creature].helpers;
        fighters.push((Some(member.side), member.creature, member.name));
        fighters
            .extend(helpers.iter().map(|helper| (Some(member.side), helper.creature, helper.name)));
    }
    let summons = encounter.creatures.ids().filter(|creature| summoned.contains(creature));
    fighters.extend(summons.map(|creature| (None, creature, None)));
    let names = fighters.into_iter().flat_map(|(side, creature, name)| {
        let names =
            [Some(&encounter.creatures[creature].name), name.map(|it| &encounter.names[it])];
        names.map(|name| Some((side, name?.as_str())))
    });
    names.flatten().collect()
}

fn unpayable(
    encounter: &Encounter,
    owned: &Ownership,
    items: &HashMap<UsableId, u32>,
    usage: &Usage,
) -> Option<Warning> {
    let creature = &encounter.creatures[owned.creature];
    let ability = &encounter.usables[owned.ability];
    if ability.hp_cost > 0 && f64::from(ability.hp_cost) >= Bounds::of_formula(&creature.hp).high {
        let ability = ability.name.clone();
        return Some(Warning::UnpayableHpCost { creature: creature.name.clone(), ability });
    }
    // Only `Give` and `Steal` take a fighter past the number that it starts with.
    let at_start = |item| items.get(&item).copied().unwrap_or(0);
    let is_beyond = |&&(item, cost): &&(UsableId, u32)| {
        at_start(item) < cost && !usage.given.contains(&item) && !usage.has_theft
    };
    ability.costs.iter().find(is_beyond).map(|&(item, cost)| Warning::UnpayableCost {
        creature: creature.name.clone(),
        ability: ability.name.clone(),
        item: encounter.usables[item].name.clone(),
        cost,
        owned: at_start(item),
    })
}

fn unreachable_trigger(encounter: &Encounter, owned: &Ownership) -> Option<Warning> {
    let creature = &encounter.creatures[owned.creature];
    let forbids = |what| creature.traits.forbids.contains(&what);
    let name = creature.name.clone();
    let ability = &encounter.usables[owned.ability];
    let (&[moment], None) = (&ability.on[..], &ability.whose) else { return None };
    match moment {
        Moment::Hurt | Moment::Falls | Moment::Blocks | Moment::Dodges if creature.hazard => {
            Some(Warning::HazardIsNeverHit(name))
        }
        Moment::Blocks if !creature.shield || forbids(Forbid::Block) => {
            Some(Warning::NeverBlocks(name))
        }
        Moment::Dodges if forbids(Forbid::Dodge) => Some(Warning::NeverDodges(name)),
        Moment::Hits if forbids(Forbid::Attack) => Some(Warning::NeverAttacks(name)),
        _ => None,
    }
}
