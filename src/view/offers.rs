//! The options at a prompt, each with its odds and price, or with the engine's reason against it.

use super::terms::{
    attack_detail, attack_odds, counted, odds, odds_with_chance, usable_detail, usable_odds,
};
use super::{usual_target, usual_weapon};
use crate::engine::{
    Defence, Fight, FighterId, Input, Intent, Phase, Prompt, Refusal, Ruling, TurnStage, UsableRef,
    WeaponId,
};
use crate::model::{Forbid, Kind, UsableId};
use crate::session::Session;
use crate::text::{Narrator, say};

/// An option. Its key works even while the fighter lacks it, and it is not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Attack,
    /// One of the menus of abilities and items.
    Use(Kind),
    Stunt,
    Interact,
    Wait,
    Flee,
    Surrender,
    Potion,
    Block,
    Dodge,
    OutOfTurn,
    /// Someone else answers the hit: this one, from 0, of the guards on offer.
    Guard(usize),
    Counter,
    /// The GM's answer to a question that the files ask.
    Decide(bool),
    Decline,
}

#[derive(Clone)]
pub struct Offer {
    pub choice: Choice,
    pub label: String,
    /// The number to beat, if the option is a check, and its chance where there is another to weigh.
    pub odds: String,
    pub detail: String,
    pub refusal: Option<Refusal>,
}

impl Choice {
    /// Anyone can do it, and it has nothing to show but its name.
    pub fn is_minor(self) -> bool {
        matches!(self, Self::Stunt | Self::Interact | Self::Wait | Self::Flee | Self::Surrender)
    }

    /// Whether the fighter has what it takes, whatever the rules say of using that now.
    fn is_owned(self, fight: &Fight, who: FighterId) -> bool {
        let has = |id: &UsableId| {
            fight.encounter().usables[*id].kind.is_ability() || fight.fighter(who).count_of(*id) > 0
        };
        match self {
            Self::Use(_) | Self::Potion | Self::OutOfTurn => {
                self.usables(fight, who).iter().any(has)
            }
            Self::Block => fight.creature(who).shield || fight.can_defend(who, Defence::Block),
            _ => true,
        }
    }

    pub fn leads_to_roll(self) -> bool {
        matches!(self, Self::Attack | Self::Block | Self::Dodge | Self::Counter)
    }

    /// The abilities or items that this option's menu lists.
    pub fn usables(self, fight: &Fight, who: FighterId) -> Vec<UsableId> {
        let mut listed = repertoire(fight, who);
        listed.retain(|id| {
            let usable = &fight.encounter().usables[*id];
            match self {
                Self::Use(Kind::Item) => matches!(usable.kind, Kind::Item | Kind::Potion),
                Self::Use(kind) => usable.kind == kind,
                Self::Potion => usable.kind == Kind::Potion,
                Self::OutOfTurn => usable.out_of_turn,
                _ => false,
            }
        });
        listed
    }

    /// Why this entry of the option's menu cannot be taken now.
    pub fn refusal(self, fight: &Fight, entry: UsableRef) -> Option<Refusal> {
        match (self, entry) {
            (Self::Potion, UsableRef::Known(potion)) => fight.check(&Input::Drink(potion)).err(),
            _ => fight.check_usable(entry).err(),
        }
    }
}

/// All that a fighter can choose to use: its abilities, and then what is in its bag.
pub fn repertoire(fight: &Fight, who: FighterId) -> Vec<UsableId> {
    let items = fight.fighter(who).items.iter().map(|(item, _)| *item);
    let is_chosen = |id: &UsableId| {
        let usable = &fight.encounter().usables[*id];
        usable.kind != Kind::Resource && !usable.is_passive()
    };
    fight.abilities(who).chain(items).filter(is_chosen).collect()
}

pub fn has_potion_to_drink(fight: &Fight) -> bool {
    let can_drink = |&(item, _): &_| fight.check(&Input::Drink(item)).is_ok();
    fight.prompt().who().is_some_and(|who| fight.fighter(who).items.iter().any(can_drink))
}

pub fn is_extra_action(fight: &Fight) -> bool {
    matches!(fight.prompt(), Prompt::Turn(who) if fight.fighter(who).stage == TurnStage::Acted)
}

/// The phase as the table sees it: with nothing to drink, Preparation is over once its effects are.
pub fn phase_at_stake(fight: &Fight) -> Phase {
    match (fight.phase(), fight.prompt()) {
        (Phase::Preparation, Prompt::Turn(_)) if !has_potion_to_drink(fight) => Phase::Action,
        (phase, _) => phase,
    }
}

/// The options of the open prompt, in the order in which they are listed.
pub fn choices(fight: &Fight) -> Vec<Choice> {
    let mut choices = all_choices(fight);
    choices.retain(|choice| fight.prompt().who().is_some_and(|who| choice.is_owned(fight, who)));
    choices
}

/// With those that the fighter lacks.
fn all_choices(fight: &Fight) -> Vec<Choice> {
    match fight.prompt() {
        Prompt::Ask(_) => vec![Choice::Decide(true), Choice::Decide(false)],
        Prompt::Turn(who) => {
            let is_lost = fight.is_forbidden(who, Forbid::Action);
            let menus = [Kind::Technique, Kind::Magic, Kind::Domain, Kind::Racial, Kind::Item]
                .map(Choice::Use);
            let actions = [Choice::Attack].into_iter().chain(menus);
            // An extra action comes with no potion, and may be declined.
            let last =
                if is_extra_action(fight) && !is_lost { Choice::Decline } else { Choice::Potion };
            let minor =
                [Choice::Stunt, Choice::Interact, Choice::Wait, Choice::Flee, Choice::Surrender];
            let actions = actions.chain([last]).chain(minor);
            is_lost.then_some(Choice::Decline).into_iter().chain(actions).collect()
        }
        Prompt::Second(_) => vec![Choice::Attack, Choice::Decline],
        Prompt::React(_) => {
            let guards = (0..fight.guards().count()).map(Choice::Guard);
            let own = [Choice::Block, Choice::Dodge, Choice::OutOfTurn];
            own.into_iter().chain(guards).chain([Choice::Decline]).collect()
        }
        Prompt::Counter(_) => vec![Choice::Counter, Choice::Decline],
        Prompt::Roll(..) | Prompt::Over(_) => Vec::new(),
    }
}

/// `weapon` is the one that the GM has switched to, if any.
pub fn offers(session: &Session, narrator: Narrator<'_>, weapon: Option<WeaponId>) -> Vec<Offer> {
    let listed = choices(narrator.fight).into_iter();
    listed.filter_map(|choice| offer(session, narrator, choice, weapon)).collect()
}

/// `None` if it is no answer to the open prompt.
pub fn offer(
    session: &Session,
    narrator: Narrator<'_>,
    choice: Choice,
    weapon: Option<WeaponId>,
) -> Option<Offer> {
    let Narrator { lang, fight } = narrator;
    let who = fight.prompt().who().filter(|_| all_choices(fight).contains(&choice))?;
    let weapon = || weapon.unwrap_or_else(|| usual_weapon(session, who));
    let refusal_of = |input| fight.check(&input).err();
    let is_winding_up = choice == Choice::Decline
        && fight.prompt() == Prompt::Turn(who)
        && fight.fighter(who).windup.is_some();
    let label =
        say!(lang, if is_winding_up { "offer-go-on" } else { label(choice, fight.prompt()) });
    let plain = Offer { choice, label, odds: String::new(), detail: String::new(), refusal: None };
    let attack = |target| Offer {
        odds: attack_odds(narrator, who, weapon(), target),
        detail: attack_detail(narrator, who, weapon(), target),
        ..plain.clone()
    };
    let defend = |defence: Defence, input, then: Option<String>| Offer {
        odds: {
            let modifier = fight.modifier(who, defence.bonus());
            let has_choice = [Input::Block, Input::Dodge].map(refusal_of) == [None, None];
            if has_choice { odds_with_chance(narrator, modifier) } else { odds(narrator, modifier) }
        },
        detail: then.unwrap_or_default(),
        refusal: refusal_of(input),
        ..plain.clone()
    };
    Some(match choice {
        Choice::Attack => {
            let target = usual_target(session, who);
            let refusal = match target {
                Some(target) => refusal_of(Input::Attack { target, weapon: Some(weapon()) }),
                None => refusal_of(Input::Interact(String::new())).filter(|r| r.can_be_forced()),
            };
            Offer { refusal, ..attack(target) }
        }
        Choice::Counter => attack(fight.counter_target()),
        Choice::Block => {
            let may_dodge = refusal_of(Input::Dodge).is_none();
            let then = || say!(lang, "offer-then-dodge", who = narrator.fighter(who));
            defend(Defence::Block, Input::Block, may_dodge.then(then))
        }
        Choice::Dodge => {
            let earns = fight.open_blow().is_some_and(|blow| fight.dodge_earns_counter(blow));
            defend(Defence::Dodge, Input::Dodge, earns.then(|| say!(lang, "offer-then-counter")))
        }
        Choice::Use(_) | Choice::Potion | Choice::OutOfTurn => menu_offer(narrator, who, plain),
        Choice::Stunt | Choice::Interact => {
            Offer { refusal: refusal_of(Input::Interact(String::new())), ..plain }
        }
        Choice::Wait => Offer { refusal: refusal_of(Ruling::Delay.into()), ..plain },
        Choice::Guard(place) => guard_offer(narrator, place, plain),
        Choice::Decide(true) => {
            let trigger = fight.open_offer().map(|(trigger, _)| trigger);
            Offer {
                detail: trigger.map(|it| usable_detail(narrator, who, it)).unwrap_or_default(),
                ..plain
            }
        }
        Choice::Decide(false) | Choice::Flee | Choice::Surrender | Choice::Decline => plain,
    })
}

fn label(choice: Choice, prompt: Prompt) -> &'static str {
    match (choice, prompt) {
        (Choice::Attack, Prompt::Second(_)) => "offer-second",
        (Choice::Attack, _) => "offer-attack",
        (Choice::Use(Kind::Technique), _) => "offer-technique",
        (Choice::Stunt, _) => "offer-stunt",
        (Choice::Flee, _) => "offer-flee",
        (Choice::Surrender, _) => "offer-surrender",
        (Choice::Use(Kind::Magic), _) => "offer-magic",
        (Choice::Use(Kind::Domain), _) => "offer-domain",
        (Choice::Use(Kind::Racial), _) => "offer-racial",
        (Choice::Use(Kind::Item | Kind::Potion | Kind::Resource), _) => "offer-item",
        (Choice::Interact, _) => "offer-interact",
        (Choice::Wait, _) => "offer-wait",
        (Choice::Potion, _) => "offer-potion",
        (Choice::Block, _) => "offer-block",
        (Choice::Dodge, _) => "offer-dodge",
        (Choice::OutOfTurn, _) => "offer-out-of-turn",
        (Choice::Guard(_), _) => "offer-guard",
        (Choice::Decide(true), _) => "offer-yes",
        (Choice::Decide(false), _) => "offer-no",
        (Choice::Counter, _) => "offer-counter",
        (Choice::Decline, Prompt::Second(_)) => "offer-no-second",
        (Choice::Decline, Prompt::React(_)) => "offer-take-hit",
        (Choice::Decline, Prompt::Counter(_)) => "offer-no-counter",
        (Choice::Decline, _) => "offer-end-turn",
    }
}

fn guard_offer(narrator: Narrator<'_>, place: usize, plain: Offer) -> Offer {
    let Some((who, ability)) = narrator.fight.guards().nth(place) else { return plain };
    Offer {
        label: format!("{}: {}", narrator.fighter(who), narrator.usable(ability)),
        odds: usable_odds(narrator, who, UsableRef::Known(ability), None),
        detail: usable_detail(narrator, who, ability),
        ..plain
    }
}

/// A menu is unavailable when not even something improvised could be taken from it.
fn menu_offer(narrator: Narrator<'_>, who: FighterId, plain: Offer) -> Offer {
    let fight = narrator.fight;
    let choice = plain.choice;
    let own = choice.usables(fight, who);
    let refusal_of = |id: &UsableId| choice.refusal(fight, UsableRef::Known(*id));
    let ready: Vec<_> = own.iter().filter(|id| refusal_of(id).is_none()).collect();
    let refusal = match choice {
        _ if !ready.is_empty() => None,
        Choice::Use(Kind::Technique) => own.first().and_then(refusal_of),
        Choice::Use(kind) => choice.refusal(fight, UsableRef::Improvised(kind, Intent::Narrate)),
        Choice::OutOfTurn => {
            choice.refusal(fight, UsableRef::Improvised(Kind::Magic, Intent::Ward))
        }
        _ => Some(own.first().and_then(refusal_of).unwrap_or(Refusal::NoneLeft)),
    };
    let detail = match own.first().and_then(refusal_of) {
        Some(why) if ready.is_empty() && refusal.is_none() => {
            format!("{}: {}", narrator.usable(own[0]), narrator.refusal(why))
        }
        _ => ready.iter().map(|id| counted(narrator, who, **id)).collect::<Vec<_>>().join(", "),
    };
    Offer { detail, refusal, ..plain }
}
