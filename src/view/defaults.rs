//! What Enter does: the answer that a GM would most often give.

use super::Choice;
use crate::engine::{
    Event, Fight, FighterId, Input, Phase, Prompt, Ruling, Source, Status, Targets, Timing,
    UsableRef, WeaponId,
};
use crate::model::{Forbid, Outcome, Usable, UsableId};
use crate::session::Session;
use crate::text::{Narrator, say};

/// The option that is highlighted until the GM moves. `None` where there are no options.
pub fn suggested(session: &Session) -> Option<Choice> {
    let fight = session.fight();
    let attack = || {
        let inputs = default_inputs(session, Choice::Attack, None)?;
        inputs.iter().all(|input| fight.check(input).is_ok()).then_some(Choice::Attack)
    };
    let menu = |who| {
        let is_ready = |id: &UsableId| fight.check_usable(UsableRef::Known(*id)).is_ok();
        let kind = fight.encounter().usables[fight.abilities(who).find(is_ready)?].kind;
        usual_target(session, who).map(|_| Choice::Use(kind))
    };
    Some(match fight.prompt() {
        Prompt::Over(_) | Prompt::Roll(..) => return None,
        Prompt::Ask(_) => Choice::Decide(true),
        Prompt::Turn(who) if fight.is_forbidden(who, Forbid::Action) => Choice::Decline,
        // With nobody to attack, or no right to, there is still an action to take.
        Prompt::Turn(who) => attack().or_else(|| menu(who)).unwrap_or(Choice::Interact),
        Prompt::Second(_) => attack().unwrap_or(Choice::Decline),
        Prompt::React(_) => match fight.next_defence() {
            Some(Input::Block) => Choice::Block,
            Some(_) => Choice::Dodge,
            None => Choice::Decline,
        },
        Prompt::Counter(who) if fight.is_player(who) => Choice::Counter,
        Prompt::Counter(_) => Choice::Decline,
    })
}

/// What an option comes to with no more asked, if it can. `weapon` is the one switched to, if any.
pub fn default_inputs(
    session: &Session,
    choice: Choice,
    weapon: Option<WeaponId>,
) -> Option<Vec<Input>> {
    let fight = session.fight();
    let who = fight.prompt().who()?;
    let is_preparing = fight.prompt() == Prompt::Turn(who) && fight.phase() == Phase::Preparation;
    Some(match choice {
        Choice::Attack => {
            let weapon = Some(weapon.unwrap_or_else(|| usual_weapon(session, who)));
            vec![Input::Attack { target: usual_target(session, who)?, weapon }]
        }
        Choice::Interact => vec![Input::Interact(String::new())],
        Choice::Wait => vec![Ruling::Delay.into()],
        Choice::Block => vec![Input::Block],
        Choice::Dodge => vec![Input::Dodge],
        Choice::Counter => vec![Input::Counter(weapon)],
        Choice::Decide(answer) => vec![Input::Decide(answer)],
        Choice::Guard(place) => {
            let (user, usable) = fight.guards().nth(place)?;
            vec![Ruling::Use { user, usable, targets: Targets::new() }.into()]
        }
        // The potion, and then the action.
        Choice::Decline if is_preparing => vec![Input::Pass; 2],
        Choice::Decline => vec![Input::Pass],
        Choice::Use(_) | Choice::Potion | Choice::OutOfTurn => return None,
        Choice::Stunt | Choice::Flee | Choice::Surrender => return None,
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

/// A charmed fighter is an ally of its charmer.
pub fn is_ally(fight: &Fight, who: FighterId, other: FighterId) -> bool {
    fight.allegiance(other) == fight.allegiance(who)
}

/// An enemy that the rules let it attack, or whoever has taunted it. One who may use no weapon
/// still has targets for its abilities.
pub fn is_target(fight: &Fight, who: FighterId, other: FighterId) -> bool {
    let can_strike = |weapon| {
        let with = Source::Weapon(weapon);
        let has_taunted = || fight.taunters(who, with).any(|(taunter, _)| taunter == other);
        (!is_ally(fight, who, other) || has_taunted())
            && fight.check_enemy(who, other, with, Timing::Action).is_ok()
    };
    let allowed = fight.weapons(who).filter(|weapon| fight.may_wield(who, *weapon, None));
    [fight.ready_weapon(who, None)].into_iter().chain(allowed).any(can_strike)
}

/// A warning, if some of those at whom harm is aimed are on its user's side.
pub fn friendly_fire(
    narrator: Narrator<'_>,
    user: FighterId,
    targets: &[FighterId],
) -> Option<String> {
    let ally = targets.iter().find(|target| is_ally(narrator.fight, user, **target))?;
    let who = narrator.fighter(user);
    Some(say!(narrator.lang, "notice-ally", who = who, target = narrator.fighter(*ally)))
}

/// Whom help is likeliest meant for: the victim of the open hit; for healing, the fallen or else
/// the worst hurt; and otherwise its user.
pub fn usual_ally(fight: &Fight, user: FighterId, usable: UsableId) -> FighterId {
    let victim = fight.open_blow().map(|blow| blow.target).filter(|who| is_ally(fight, user, *who));
    let does = &fight.encounter().usables[usable].does;
    let raises = raises(&fight.encounter().usables[usable]);
    let heals = raises || does.iter().any(|outcome| matches!(outcome, Outcome::Heal(_)));
    let lifts_the_fallen = raises || fight.encounter().rules.healing_raises;
    let hurt = fight.fighters().entries().filter(|(who, fighter)| {
        heals
            && fighter.hp < fighter.max_hp
            && is_ally(fight, user, *who)
            && (fighter.stands() || (fighter.status == Status::Down && lifts_the_fallen))
            && !fight.is_hazard(*who)
    });
    let worst = hurt.min_by_key(|(_, own)| u64::from(own.hp) * 1_000 / u64::from(own.max_hp));
    victim.or(worst.map(|(who, _)| who)).unwrap_or(user)
}

pub fn raises(usable: &Usable) -> bool {
    Outcome::all_in(&usable.does).any(|outcome| matches!(outcome, Outcome::Raise(_)))
}

pub fn fallen_hero(fight: &Fight) -> Option<FighterId> {
    let mut fighters = fight.fighters().ids();
    fighters.find(|who| fight.is_player(*who) && fight.fighter(*who).status == Status::Down)
}

/// The last target that still stands, or else the first enemy: one in plain sight if possible, and
/// no friend who is only charmed.
pub fn usual_target(session: &Session, who: FighterId) -> Option<FighterId> {
    let fight = session.fight();
    let enemies = || fight.fighters().ids().filter(|other| is_target(fight, who, *other));
    past_attacks(session, |attacker| attacker == who)
        .map(|(target, _)| target)
        .find(|target| is_target(fight, who, *target))
        .or_else(|| {
            enemies().min_by_key(|enemy| {
                let enemy = fight.fighter(*enemy);
                (enemy.side == fight.allegiance(who), enemy.hidden)
            })
        })
}

/// At a turn, the weapon last attacked with, or the first of its pair.
pub fn usual_weapon(session: &Session, who: FighterId) -> WeaponId {
    let fight = session.fight();
    if fight.prompt() != Prompt::Turn(who) || fight.weapons(who).count() <= 1 {
        return fight.default_weapon(who, None);
    }
    let last = past_attacks(session, |attacker| attacker == who).next();
    last.map_or(fight.ready_weapon(who, None), |(_, last)| leading_weapon(fight, who, last))
}

/// The weapon to open with so as to attack as before, given the last one used.
pub fn leading_weapon(fight: &Fight, who: FighterId, last: WeaponId) -> WeaponId {
    if !fight.has_weapon(who, last) || !fight.may_wield(who, last, None) {
        return fight.ready_weapon(who, None);
    }
    fight.second_weapon(who, last).map_or(last, |pair| pair.min(last))
}

/// The weapon after this one, or the first after the last.
pub fn next_weapon(fight: &Fight, who: FighterId, weapon: WeaponId) -> WeaponId {
    fight.weapons(who).find(|next| *next > weapon).unwrap_or(fight.first_weapon(who))
}
