//! All that is running out: effects, delayed spells, summons' time and cooldowns, on the one scale
//! of turns; and the passives and auras that hold just now.

use super::{Detail, Schedule, Turn, crowd, group_name};
use crate::engine::{ActiveEffect, Fight, Fighter, FighterId, Giver, TurnStage};
use crate::model::{Traits, UsableId};
use crate::text::{Narrator, say};

#[derive(Clone, Copy, Debug)]
pub struct Running {
    pub who: FighterId,
    pub what: Lasting,
    /// The fighter in whose turns it runs down.
    pub clock: FighterId,
    /// In that fighter's turns. `None` for no end.
    pub left: Option<u32>,
    /// The turn with which it ends, or for a cooldown the first in which the ability can be used.
    pub ends: Option<Turn>,
    /// It will be over by the time that `who` acts again.
    pub ends_before_action: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Lasting {
    Effect(ActiveEffect),
    Cooldown(UsableId),
    Summon,
    /// This one of the fighter's `After`s.
    Delayed(usize),
    Windup(UsableId),
    /// A passive whose `while` holds.
    Passive(Giver),
    /// Another's aura, or its own, that reaches the fighter.
    Aura(FighterId, Giver),
}

impl Running {
    pub fn is_cooldown(&self) -> bool {
        matches!(self.what, Lasting::Cooldown(_))
    }

    /// Whether the two differ in nothing that is shown but their bearers, and so can share a row.
    fn is_like(&self, other: &Self) -> bool {
        let when = |running: &Self| running.ends.map(|turn| (turn.round, turn.is_under_way()));
        let is_same_thing = match (self.what, other.what) {
            (Lasting::Effect(own), Lasting::Effect(theirs)) => {
                (own.effect, own.absorb, own.stacks)
                    == (theirs.effect, theirs.absorb, theirs.stacks)
            }
            (Lasting::Cooldown(own), Lasting::Cooldown(theirs)) => own == theirs,
            (Lasting::Summon, Lasting::Summon) => true,
            (Lasting::Passive(own), Lasting::Passive(theirs)) => own == theirs,
            (Lasting::Aura(a, own), Lasting::Aura(b, theirs)) => (a, own) == (b, theirs),
            _ => false,
        };
        is_same_thing && when(self) == when(other)
    }

    /// Of all that ends at once, what can share a row is brought together.
    fn sort_key(&self) -> impl Ord + use<> {
        let index = |giver| match giver {
            Giver::Effect(effect) => usize::from(effect),
            Giver::Usable(ability) | Giver::Windup(ability) => usize::from(ability),
            Giver::Creature | Giver::Weapon(_) => usize::MAX,
        };
        // Within one turn a delayed spell comes first, then the action, and then the turn's end.
        let thing = match self.what {
            Lasting::Delayed(place) => (0, place, 0, 0),
            Lasting::Windup(_) => (1, 0, 0, 0),
            Lasting::Effect(active) => (2, active.effect.into(), active.stacks, active.absorb),
            Lasting::Summon => (3, 0, 0, 0),
            Lasting::Passive(giver) => (4, index(giver), 0, 0),
            Lasting::Aura(owner, giver) => (5, index(giver), owner.0.into(), 0),
            Lasting::Cooldown(ability) => (6, ability.into(), 0, 0),
        };
        (self.is_cooldown(), self.ends.is_none(), self.ends, thing, self.ends_before_action)
    }
}

/// In the order in which they will end. Endless effects come after the others, and cooldowns last.
pub fn running(fight: &Fight) -> Vec<Running> {
    let schedule = Schedule::of(fight);
    let mut all = Vec::new();
    for (who, fighter) in fight.fighters().entries().filter(|(_, fighter)| fighter.is_present()) {
        let has_action = has_action(fighter);
        let counted = |what, clock, left: Option<u32>| {
            let ends = left.and_then(|left| schedule.last_turn(clock, left));
            let action = schedule.next_action(who).filter(|_| fighter.is_in_fight() && !has_action);
            let ends_before_action = ends.zip(action).is_some_and(|(ends, action)| ends < action);
            Running { who, what, clock, left, ends, ends_before_action }
        };
        // A fallen creature has no row in the column, and what it bears is of no interest.
        let matters = fighter.is_in_fight() || fight.is_player(who);
        all.extend(fighter.effects.iter().filter(|_| matters).map(|active| {
            let clock = active.foreign_clock(who).unwrap_or(who);
            counted(Lasting::Effect(*active), clock, fight.remaining(active))
        }));
        let due = |what, left, ends| Running {
            who,
            what,
            clock: who,
            left,
            ends,
            ends_before_action: false,
        };
        all.extend(fighter.delayed.iter().enumerate().map(|(place, delayed)| {
            let turn = schedule.coming_turn(who, delayed.turns);
            due(Lasting::Delayed(place), Some(delayed.turns), turn)
        }));
        if !fighter.is_in_fight() {
            continue;
        }
        all.extend(fighter.windup.iter().map(|windup| {
            let turn = schedule.coming_turn(who, windup.actions.saturating_sub(has_action.into()));
            due(Lasting::Windup(windup.ability), Some(windup.actions), turn)
        }));
        all.extend(in_force(fight, who).into_iter().map(|what| due(what, None, None)));
        all.extend(fighter.time_left().map(|left| counted(Lasting::Summon, who, Some(left))));
        all.extend(fighter.spent.iter().filter_map(|spent| {
            let left = fighter.cooldown(spent.ability)?;
            let cooldown = counted(Lasting::Cooldown(spent.ability), who, Some(left));
            let waits_for_turn = !fight.encounter().usables[spent.ability].out_of_turn;
            let ends = cooldown.ends.map(|last| last.later(waits_for_turn.into()));
            Some(Running { ends, ends_before_action: false, ..cooldown })
        }));
    }
    all.sort_by_key(Running::sort_key);
    all
}

/// Whether its turn is under way, and it has yet to act.
fn has_action(fighter: &Fighter) -> bool {
    matches!(fighter.stage, TurnStage::Preparing | TurnStage::Acting)
}

/// Neighbours that differ only in their bearers share a row. The first row has only what ends next.
pub fn sharing_rows(all: &[Running]) -> impl Iterator<Item = &[Running]> {
    let next = all.first().map(|first| first.ends);
    all.chunk_by(move |a, b| {
        let (is_next, is_next_too) = (Some(a.ends) == next, Some(b.ends) == next);
        // Of what ends next the very turn is named, which tells more than a mark would.
        let is_marked_alike = is_next || a.ends_before_action == b.ends_before_action;
        a.is_like(b) && is_next == is_next_too && is_marked_alike
    })
}

/// What holds for the fighter only sometimes, and holds now. An effect has a row as it is.
fn in_force(fight: &Fight, who: FighterId) -> Vec<Lasting> {
    let mut found = Vec::new();
    if !fight.features().situational_traits {
        return found;
    }
    let mut seen = Vec::new();
    for given in fight.traits(who) {
        fight.for_each_holding(given.owner, |holding| {
            let is_given =
                std::ptr::eq(holding.traits, given.traits) && *given.traits != Traits::default();
            let lasting = match (holding.aura, holding.condition, holding.giver) {
                (Some(_), _, giver) => Lasting::Aura(given.owner, giver),
                (None, None, _) | (None, _, Giver::Effect(_)) => return,
                (None, Some(_), giver) => Lasting::Passive(giver),
            };
            if is_given && !seen.contains(&(given.owner, given.giver)) {
                seen.push((given.owner, given.giver));
                found.push(lasting);
            }
        });
    }
    found
}

impl Running {
    /// For a spell that has yet to go off: who has cast it, and at whom.
    pub fn aim(&self, narrator: Narrator<'_>) -> Option<String> {
        let fighter = narrator.fight.fighter(self.who);
        let targets = match self.what {
            Lasting::Delayed(place) => fighter.delayed[place].targets(),
            Lasting::Windup(_) => &fighter.windup.as_ref()?.targets[..],
            _ => return None,
        };
        let caster = narrator.fighter(self.who);
        Some(match targets {
            [] => say!(narrator.lang, "pane-cast-by", who = caster),
            targets => format!("{caster} → {}", crowd(narrator, targets)),
        })
    }

    /// Just when it ends or goes off, in parts between which a line may break: the round unless it
    /// is this one, the turn, and why it is someone else's.
    pub fn moment(&self, narrator: Narrator<'_>) -> Vec<String> {
        let Narrator { lang, fight } = narrator;
        let Some(ends) = self.ends else { return Vec::new() };
        let clock = fight.fighter(self.clock);
        let mut members = fight.slots()[clock.slot].members();
        // Whether the end waits for anyone but the one who is named, or is acting.
        let is_waited_for = |who| match ends.is_under_way() {
            true => fight.actor() != Some(who) && has_action(fight.fighter(who)),
            false => who != self.clock && fight.fighter(who).is_in_fight(),
        };
        let is_in_group = clock.bond.is_none() && members.any(is_waited_for);
        let of_clock = |id| say!(lang, id, who = narrator.fighter(self.clock));
        let turn = match self.what {
            Lasting::Delayed(_) | Lasting::Windup(_) => of_clock("pane-in-turn-of"),
            _ if is_in_group => {
                say!(lang, "pane-after-group", name = group_name(fight, clock.slot))
            }
            _ if ends.is_under_way() => say!(lang, "pane-after-this-turn"),
            _ if clock.is_in_fight() => of_clock("pane-at-end-of"),
            _ => of_clock("pane-at-place-of"),
        };
        let round = self.round(narrator).filter(|_| ends.round != fight.round());
        let why =
            (self.clock != self.who && !ends.is_under_way()).then(|| of_clock("pane-placed-by"));
        round.map(|round| round + ",").into_iter().chain([turn]).chain(why).collect()
    }

    /// The round in which it ends, in words; or that it ends with the turn under way.
    pub fn round(&self, Narrator { lang, fight }: Narrator<'_>) -> Option<String> {
        Some(match self.ends? {
            turn if turn.is_under_way() => say!(lang, "pane-this-turn"),
            turn if turn.round == fight.round() => say!(lang, "pane-this-round"),
            turn => say!(lang, "pane-in-round", round = turn.round),
        })
    }

    /// Its name, and what it does in a few words. `is_shared` is set if others have it too.
    pub fn describe(&self, is_shared: bool, narrator: Narrator<'_>) -> (String, String) {
        let Narrator { lang, fight } = narrator;
        let fighter = fight.fighter(self.who);
        let given = |owner, giver| match giver {
            Giver::Effect(effect) => (narrator.effect(effect), narrator.effect_gist(effect)),
            Giver::Usable(id) | Giver::Windup(id) => {
                (narrator.usable(id), narrator.describe_usable(owner, id, Detail::Brief))
            }
            Giver::Creature | Giver::Weapon(_) => {
                (fight.name_of(owner, giver).into(), narrator.describe_nature(owner, Detail::Brief))
            }
        };
        match self.what {
            Lasting::Effect(ref active) => {
                let gist = match is_shared {
                    false => narrator.describe_effect(self.who, active, Detail::Brief),
                    true if active.stacks > 1 || active.absorb > 0 => String::new(),
                    true => narrator.effect_gist(active.effect),
                };
                (narrator.active_effect(active), gist)
            }
            Lasting::Cooldown(ability) => (narrator.usable(ability), String::new()),
            Lasting::Summon => (say!(lang, "pane-summon"), String::new()),
            Lasting::Delayed(place) => {
                let blow = fighter.delayed[place].blow();
                let what = narrator.source(blow.from, blow.source);
                (say!(lang, "pane-strikes", what = what), String::new())
            }
            Lasting::Windup(ability) => {
                (say!(lang, "pane-strikes", what = narrator.usable(ability)), String::new())
            }
            Lasting::Passive(giver) => given(self.who, giver),
            Lasting::Aura(owner, giver) => {
                let (name, gist) = given(owner, giver);
                (format!("{name} ({})", narrator.fighter(owner)), gist)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::{EndReason, Event, Prompt};
    use crate::testing::random::{self, cases, seeds};
    use crate::text::Lang;

    proptest! {
        #![proptest_config(cases(100))]

        /// After any story, everyone only lets their turns go by, until the order changes.
        #[test]
        fn effects_end_in_the_order_and_the_round_that_were_listed((seed, commands) in seeds(60)) {
            let mut session = random::setup(seed).start();
            for seed in commands {
                let _ = session.run_line(&random::command(seed, session.fight()), Lang::En);
            }
            let mut round = session.fight().round();
            let mut listed = HashMap::new();
            let all = running(session.fight());
            for (place, running) in all.iter().enumerate() {
                if let (Lasting::Effect(active), Some(ends)) = (running.what, running.ends) {
                    // All that ends with one turn ends at once.
                    let first = all[..=place].iter().position(|other| other.ends == Some(ends));
                    listed.insert((running.who, active.effect), (first, ends.round));
                }
            }
            let known = session.log().count();
            for _ in 0..80 {
                let line = match session.fight().prompt() {
                    Prompt::Turn(_) => "skip",
                    Prompt::Roll(..) => "auto",
                    Prompt::Ask(_) => "yes",
                    _ => "pass",
                };
                let _ = session.run_line(line, Lang::En);
            }
            let mut last = None;
            for (entry, _) in session.log().skip(known) {
                match entry.event {
                    Event::RoundBegan(next) => round = next,
                    Event::InitiativeRolled { .. } | Event::TieRolled { .. } | Event::Entered(_) => break,
                    Event::EffectEnded { who, effect, why: EndReason::Expired } => {
                        let Some((place, due)) = listed.remove(&(who, effect)) else { continue };
                        prop_assert_eq!(due, round);
                        prop_assert!(last <= place, "{:#?}", all);
                        last = place;
                    }
                    Event::EffectEnded { who, effect, .. }
                    | Event::EffectPlaced { who, effect, .. } => drop(listed.remove(&(who, effect))),
                    _ => {}
                }
            }
        }
    }
}
