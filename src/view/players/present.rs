//! Where the fight seems to stand.
//!
//! A pause would give away a hidden fighter's turn or answer, so the players are shown what would
//! be going on without it.

use super::is_hero;
use crate::engine::{Fight, FighterId, Prompt, Purpose, Source};
use crate::view::upcoming;

pub struct Present {
    pub round: u32,
    pub scene: Scene,
    /// Those in sight who have a turn to come, soonest first, without the actor.
    pub queue: Vec<FighterId>,
}

pub enum Scene {
    /// The order is being settled, and these heroes owe a roll.
    Initiative {
        owing: Vec<FighterId>,
        is_tie: bool,
    },
    /// `asked` is the hero for whose answer the fight waits, or the creature that openly answers
    /// in a hero's turn.
    Turn {
        actor: Option<FighterId>,
        asked: Option<FighterId>,
    },
    Over,
}

impl Present {
    pub fn of(fight: &Fight) -> Self {
        // Hit points are rolled before round 1 begins.
        let round = fight.round().max(1);
        if fight.is_over() {
            return Self { round, scene: Scene::Over, queue: Vec::new() };
        }
        if let Some(scene) = initiative(fight) {
            return Self { round, scene, queue: Vec::new() };
        }
        let sees = |who: &FighterId| !fight.fighter(*who).is_unseen();
        let is_heros_turn = fight.actor().is_some_and(|who| sees(&who) && is_hero(fight, who));
        let asked = answerer(fight).filter(|who| {
            sees(who) && (is_hero(fight, *who) || (is_heros_turn && asks_in_the_open(fight)))
        });
        // Nobody waits for a hazard that has nothing to attack with.
        let is_waited_for = |who: FighterId| fight.weapons(who).next().is_some();
        let mut turns =
            upcoming(fight).into_iter().filter(|turn| sees(&turn.who) && is_waited_for(turn.who));
        let (round, actor) = match fight.actor().filter(sees) {
            None if asked.is_none() => {
                turns.next().map_or((round, None), |turn| (turn.round, Some(turn.who)))
            }
            actor => (round, actor),
        };
        let queue = turns.map(|turn| turn.who).filter(|who| Some(*who) != actor).collect();
        Self { round, scene: Scene::Turn { actor, asked }, queue }
    }

    pub fn actor(&self) -> Option<FighterId> {
        match self.scene {
            Scene::Turn { actor, .. } => actor,
            Scene::Initiative { .. } | Scene::Over => None,
        }
    }

    /// Whether the table is waiting for this fighter.
    pub fn awaits(&self, who: FighterId) -> bool {
        match &self.scene {
            Scene::Initiative { owing, .. } => owing.contains(&who),
            // Not `asked.or(actor)`: Rust 1.95 optimises that into a read at an offset taken from
            // `asked`, makes it whatever the scene is, and so may crash while initiative is rolled.
            Scene::Turn { asked: Some(asked), .. } => *asked == who,
            Scene::Turn { actor, asked: None } => *actor == Some(who),
            Scene::Over => false,
        }
    }
}

/// The fighter whose player has to answer. `None` for what the GM or the program answers for it.
fn answerer(fight: &Fight) -> Option<FighterId> {
    match fight.prompt() {
        Prompt::Ask(who) if fight.open_offer().is_some() => Some(who),
        Prompt::Ask(_) | Prompt::Roll(_, Purpose::HitPoints) | Prompt::Over(_) => None,
        Prompt::Roll(who, _)
        | Prompt::Turn(who)
        | Prompt::Second(who)
        | Prompt::React(who)
        | Prompt::Counter(who) => Some(who),
    }
}

/// Whether the open question is about something that the table sees. A trigger is not: to wait for
/// its roll would give it away.
fn asks_in_the_open(fight: &Fight) -> bool {
    match fight.prompt() {
        Prompt::Turn(_) | Prompt::Second(_) | Prompt::React(_) | Prompt::Counter(_) => true,
        Prompt::Roll(_, Purpose::Attack | Purpose::Counter | Purpose::Block | Purpose::Dodge) => {
            true
        }
        Prompt::Roll(..) => fight.origin().is_some_and(|(_, source)| is_in_the_open(fight, source)),
        Prompt::Ask(_) | Prompt::Over(_) => false,
    }
}

/// Whether it is an attack or a use that someone has chosen.
pub fn is_in_the_open(fight: &Fight, source: Source) -> bool {
    match source {
        Source::Weapon(_) | Source::Counter(_) => true,
        Source::Cast(usable_ref) => !fight.usable(usable_ref).is_trigger(),
        Source::Effect(_) | Source::EffectEnd(_) | Source::EffectBreak(_) => false,
    }
}

/// `None` if no initiative is being rolled, or if only a newcomer out of sight rolls it.
fn initiative(fight: &Fight) -> Option<Scene> {
    let Prompt::Roll(roller, purpose @ (Purpose::Initiative | Purpose::Tie)) = fight.prompt()
    else {
        return None;
    };
    let sees = |who: &FighterId| !fight.fighter(*who).is_unseen();
    let is_tie = purpose == Purpose::Tie;
    let mut owing = if is_tie { fight.tied() } else { fight.owing_initiative().collect() };
    owing.retain(sees);
    let is_newcomer = fight.round() > 1 && fight.fighter(roller).enters >= fight.round();
    if owing.is_empty() && (is_newcomer || fight.actor().is_some()) {
        return None;
    }
    // A tie with nobody in sight to be tied with would point to someone hidden.
    let is_tie = is_tie && owing.len() > 1;
    let is_told = is_tie || purpose == Purpose::Initiative;
    let has_rolled_off = |who| fight.slots()[fight.fighter(who).slot].tie_roll.is_some();
    owing.retain(|who| is_told && is_hero(fight, *who) && !(is_tie && has_rolled_off(*who)));
    Some(Scene::Initiative { owing, is_tie })
}
