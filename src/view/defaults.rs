//! What Enter does: the answer that a GM would most often give.

use super::Choice;
use crate::command::Command;
use crate::engine::{Event, Fight, FighterId, Input, Phase, Prompt, WeaponId};
use crate::model::Forbid;
use crate::session::Session;

/// The default answer to the open prompt.
pub struct Suggestion {
    /// The option that it takes; `None` at a roll, which the program then throws.
    pub choice: Option<Choice>,
    pub commands: Vec<Command>,
}

/// `weapon` is the one that the GM has switched to, if any.
pub fn suggestion(session: &Session, weapon: Option<WeaponId>) -> Option<Suggestion> {
    let fight = session.fight();
    let taking =
        |choice, input: Input| Suggestion { choice: Some(choice), commands: vec![input.into()] };
    let attack = |who| {
        let weapon = Some(weapon.unwrap_or_else(|| usual_weapon(session, who)));
        Some(taking(Choice::Attack, Input::Attack { target: usual_target(session, who)?, weapon }))
    };
    let decline = || taking(Choice::Decline, Input::Pass);
    Some(match fight.prompt() {
        Prompt::Over(_) => return None,
        Prompt::Roll(..) => Suggestion { choice: None, commands: vec![Command::Roll] },
        Prompt::Turn(who) if fight.is_forbidden(who, Forbid::Action) => {
            let passes = if fight.phase() == Phase::Preparation { 2 } else { 1 };
            Suggestion { choice: Some(Choice::Decline), commands: vec![Input::Pass.into(); passes] }
        }
        // With the enemy yet to enter there is nobody to attack, and still an action to take.
        Prompt::Turn(who) => {
            attack(who).unwrap_or_else(|| taking(Choice::Interact, Input::Interact(String::new())))
        }
        Prompt::Second(who) => attack(who).unwrap_or_else(decline),
        Prompt::React(_) => match fight.next_defence() {
            Some(Input::Block) => taking(Choice::Block, Input::Block),
            Some(dodge) => taking(Choice::Dodge, dodge),
            None => decline(),
        },
        Prompt::Counter(who) if fight.is_player(who) => {
            taking(Choice::Counter, Input::Counter(weapon))
        }
        Prompt::Counter(_) => decline(),
    })
}

/// The targets and weapons of the attacks that these fighters have made, the latest first.
pub fn past_attacks(
    session: &Session,
    by: impl Fn(FighterId) -> bool,
) -> impl Iterator<Item = (FighterId, WeaponId)> {
    session.log().rev().filter_map(move |(entry, _)| match entry.event {
        Event::Attacked { who, target, weapon, counter: false, .. } if by(who) => {
            Some((target, weapon))
        }
        _ => None,
    })
}

pub fn is_enemy(fight: &Fight, who: FighterId, other: FighterId) -> bool {
    fight.fighter(other).stands() && fight.fighter(other).side != fight.fighter(who).side
}

/// The last target that still stands, or else the first enemy, one in plain sight if possible.
pub fn usual_target(session: &Session, who: FighterId) -> Option<FighterId> {
    let fight = session.fight();
    let enemies = || fight.fighters().ids().filter(|other| is_enemy(fight, who, *other));
    past_attacks(session, |attacker| attacker == who)
        .map(|(target, _)| target)
        .find(|target| is_enemy(fight, who, *target))
        .or_else(|| enemies().find(|enemy| !fight.fighter(*enemy).hidden))
        .or_else(|| enemies().next())
}

/// At a turn, the weapon last attacked with, or the first of its pair.
pub fn usual_weapon(session: &Session, who: FighterId) -> WeaponId {
    let fight = session.fight();
    if fight.prompt() != Prompt::Turn(who) || fight.creature(who).weapons.len() == 1 {
        return fight.default_weapon(who);
    }
    let last = past_attacks(session, |attacker| attacker == who).next();
    last.map_or(WeaponId::FIRST, |(_, last)| leading_weapon(fight, who, last))
}

/// The weapon to open with so as to attack as before, given the last one used.
pub fn leading_weapon(fight: &Fight, who: FighterId, last: WeaponId) -> WeaponId {
    fight.partner_of(who, last).map_or(last, |pair| pair.min(last))
}

/// The weapon after this one, round and round.
pub fn next_weapon(fight: &Fight, who: FighterId, weapon: WeaponId) -> WeaponId {
    fight.weapons(who).find(|next| *next > weapon).unwrap_or(WeaponId::FIRST)
}
