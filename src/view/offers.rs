//! The options at a prompt, each with its odds and price, or with the engine's reason against it.

use super::{usual_target, usual_weapon};
use crate::engine::{
    Amount, Blow, Defence, Fight, FighterId, Input, Intent, Means, Prompt, Refusal, WeaponId,
};
use crate::model::{Bonus, EffectId, ExhaustedBy, Kind, Outcome, UsableId};
use crate::session::Session;
use crate::text::{Words, say};

/// An option, which keeps its key and its place whether or not it is available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Attack,
    /// One of the menus of abilities and items.
    Use(Kind),
    Interact,
    Potion,
    Block,
    Dodge,
    OutOfTurn,
    Counter,
    Decline,
}

pub struct Offer {
    pub choice: Choice,
    pub label: String,
    pub detail: String,
    pub refusal: Option<Refusal>,
}

impl Choice {
    /// The abilities or items that this option's menu lists.
    pub fn usables(self, fight: &Fight, who: FighterId) -> Vec<UsableId> {
        let items = fight.fighter(who).items.iter().map(|(item, _)| *item);
        let own = fight.creature(who).abilities.iter().copied().chain(items);
        let is_listed = |id: &UsableId| {
            let usable = &fight.encounter().usables[*id];
            match self {
                Self::Use(Kind::Item) => matches!(usable.kind, Kind::Item | Kind::Potion),
                Self::Use(kind) => usable.kind == kind,
                Self::Potion => usable.kind == Kind::Potion,
                Self::OutOfTurn => usable.out_of_turn,
                _ => false,
            }
        };
        own.filter(is_listed).collect()
    }

    /// Why this entry of the option's menu cannot be taken now.
    pub fn refusal(self, fight: &Fight, means: Means) -> Option<Refusal> {
        match (self, means) {
            (Self::Potion, Means::Known(potion)) => fight.check(&Input::Drink(potion)).err(),
            _ => fight.check_means(means).err(),
        }
    }
}

/// `weapon` is the one that the GM has switched to, if any.
pub fn offers(session: &Session, words: Words<'_>, weapon: Option<WeaponId>) -> Vec<Offer> {
    let (lang, fight) = (words.lang, words.fight);
    let Some(who) = fight.prompt().who() else { return Vec::new() };
    let offer = |choice, label, detail, refusal| Offer {
        choice,
        label: say!(lang, label),
        detail,
        refusal,
    };
    let weapon = weapon.unwrap_or_else(|| usual_weapon(session, who));
    let attack = |label| {
        let target = usual_target(session, who);
        let refusal = match target {
            Some(target) => fight.check(&Input::Attack { target, weapon: Some(weapon) }).err(),
            None => {
                fight.check(&Input::Interact(String::new())).err().filter(|r| r.can_be_forced())
            }
        };
        offer(Choice::Attack, label, attack_detail(words, who, weapon, target), refusal)
    };
    let decline = |label, detail| offer(Choice::Decline, label, detail, None);
    let menu = |choice, label| menu_offer(words, who, choice, say!(lang, label));
    match fight.prompt() {
        Prompt::Turn(_) => vec![
            attack("offer-attack"),
            menu(Choice::Use(Kind::Magic), "offer-magic"),
            menu(Choice::Use(Kind::Domain), "offer-domain"),
            menu(Choice::Use(Kind::Racial), "offer-racial"),
            menu(Choice::Use(Kind::Item), "offer-item"),
            offer(
                Choice::Interact,
                "offer-interact",
                String::new(),
                fight.check(&Input::Interact(String::new())).err(),
            ),
            menu(Choice::Potion, "offer-potion"),
        ],
        Prompt::Second(_) => {
            vec![attack("offer-second"), decline("offer-no-second", String::new())]
        }
        Prompt::React(_) => {
            let Some(blow) = fight.open_blow() else { return Vec::new() };
            let odds = |defence: Defence| chance(words, fight.bonus(who, defence.bonus()));
            let mut dodge = odds(Defence::Dodge);
            if fight.dodge_earns_counter(blow) {
                dodge = say!(
                    lang,
                    "offer-then-counter",
                    odds = dodge,
                    effect = words.effect(EffectId::EXHAUSTION)
                );
            }
            vec![
                offer(
                    Choice::Block,
                    "offer-block",
                    odds(Defence::Block),
                    fight.check(&Input::Block).err(),
                ),
                offer(Choice::Dodge, "offer-dodge", dodge, fight.check(&Input::Dodge).err()),
                menu(Choice::OutOfTurn, "offer-out-of-turn"),
                decline("offer-take-hit", blow_detail(words, blow)),
            ]
        }
        Prompt::Counter(_) => {
            let detail = attack_detail(words, who, weapon, fight.counter_target());
            let exhaustion = words.effect(EffectId::EXHAUSTION);
            let detail = say!(lang, "offer-at-a-price", detail = detail, effect = exhaustion);
            vec![
                offer(Choice::Counter, "offer-counter", detail, None),
                decline("offer-no-counter", String::new()),
            ]
        }
        Prompt::Roll(..) | Prompt::Over(_) => Vec::new(),
    }
}

/// When a counterattack exhausts, and what that means under the house rules.
pub fn counter_price(words: Words<'_>) -> String {
    let id = match words.fight.encounter().rules.exhausted_by {
        ExhaustedBy::CounterHit => "offer-exhausted-by-hit",
        ExhaustedBy::CounterAttempt => "offer-exhausted-by-attempt",
    };
    let effect = EffectId::EXHAUSTION;
    say!(words.lang, id, effect = words.effect(effect), gist = words.effect_gist(effect, 0))
}

/// A menu is unavailable when not even something improvised could be taken from it.
fn menu_offer(words: Words<'_>, who: FighterId, choice: Choice, label: String) -> Offer {
    let fight = words.fight;
    let own = choice.usables(fight, who);
    let refusal_of = |id: &UsableId| choice.refusal(fight, Means::Known(*id));
    let ready: Vec<_> = own.iter().filter(|id| refusal_of(id).is_none()).collect();
    let refusal = match choice {
        _ if !ready.is_empty() => None,
        Choice::Use(kind) => choice.refusal(fight, Means::Improvised(kind, Intent::Narrate)),
        Choice::OutOfTurn => choice.refusal(fight, Means::Improvised(Kind::Magic, Intent::Ward)),
        _ => Some(own.first().and_then(refusal_of).unwrap_or(Refusal::NoneLeft)),
    };
    let detail = match own.first().and_then(refusal_of) {
        Some(why) if ready.is_empty() => words.refusal(why),
        _ if ready.is_empty() => say!(words.lang, "offer-only-improvised"),
        _ => ready.iter().map(|id| counted(words, who, **id)).collect::<Vec<_>>().join(", "),
    };
    Offer { choice, label, detail, refusal }
}

/// An item's name with its count, or an ability's name.
pub fn counted(words: Words<'_>, who: FighterId, id: UsableId) -> String {
    match words.fight.encounter().usables[id].kind.is_ability() {
        true => words.usable(id),
        false => format!("{} ×{}", words.usable(id), words.fight.fighter(who).count_of(id)),
    }
}

/// The exact odds of a check, with those of a full success where the table has partial ones.
pub fn chance(words: Words<'_>, bonus: i32) -> String {
    let table = &words.fight.encounter().rules.table;
    let at_least = |least: u32| table.powers(bonus).filter(|power| *power >= least).count() * 5;
    match (at_least(1), at_least(100)) {
        (any, full) if any == full => format!("{any}%"),
        (any, full) => say!(words.lang, "offer-odds-in-full", any = any, full = full),
    }
}

pub fn attack_detail(
    words: Words<'_>,
    who: FighterId,
    weapon: WeaponId,
    target: Option<FighterId>,
) -> String {
    let fight = words.fight;
    let aimed = target.map(|target| format!(" → {}", words.fighter(target))).unwrap_or_default();
    let (odds, does) = (
        chance(words, fight.attack_bonus(who, weapon)),
        words.outcomes(&fight.weapon(who, weapon).does),
    );
    let extra = match fight.bonus(who, Bonus::Damage) {
        0 => String::new(),
        bonus => format!(", {} {bonus:+}", words.lang.bonus(Bonus::Damage)),
    };
    format!("{}{aimed}  {odds}  {does}{extra}", words.weapon(who, weapon))
}

/// An ability's or item's odds, outcomes, reach and price.
pub fn usable_detail(words: Words<'_>, who: FighterId, id: UsableId) -> String {
    let (lang, fight) = (words.lang, words.fight);
    let usable = &fight.encounter().usables[id];
    let costs = usable.costs.iter().map(|&(item, count)| {
        let (item, has) = (words.usable(item), fight.fighter(who).count_of(item));
        say!(lang, "offer-cost", item = item, count = count, has = has)
    });
    // The odds and the price come first, since a narrow menu shows only the beginning.
    let odds = usable.check.then(|| chance(words, fight.bonus(who, Bonus::Ability)));
    let summons = usable.does.iter().any(|outcome| matches!(outcome, Outcome::Summon(..)));
    let aim = usable.aim.filter(|_| usable.kind != Kind::Potion && !summons);
    let rest = [
        fight.uses_left(who, id).map(|left| say!(lang, "offer-uses", left = left)),
        Some(words.outcomes(&usable.does)).filter(|does| !does.is_empty()),
        usable.cooldown.map(|turns| say!(lang, "offer-cooldown", turns = turns)),
        aim.map(|aim| lang.aim(aim, usable.up_to)),
    ];
    let parts = odds.into_iter().chain(costs).chain(rest.into_iter().flatten());
    parts.collect::<Vec<_>>().join(" · ")
}

/// What a blow does, and the least and the most damage that it can come to.
fn blow_detail(words: Words<'_>, blow: Blow) -> String {
    let outcomes = words.fight.outcomes(blow);
    let mut range = Some((0_u64, 0_u64));
    for (place, outcome) in outcomes.iter().enumerate() {
        let (Outcome::Damage(dice, kind) | Outcome::Drain(dice, kind)) = outcome else { continue };
        let bonus = words.fight.amount_bonus(blow, place);
        let dealt = |shown| {
            u64::from(
                words.fight.harm(blow, Amount::of(dice, shown, bonus, blow.power), *kind).dealt(),
            )
        };
        let (least, most) = dice.faces().into_inner();
        range = range
            .filter(|_| dice.mean().is_some())
            .map(|(low, high)| (low + dealt(least), high + dealt(most)));
    }
    let does = words.outcomes(outcomes);
    match range {
        Some((low, high)) if low == high && does == low.to_string() => {
            say!(words.lang, "offer-exactly", damage = low)
        }
        Some((low, high)) if high > 0 => {
            say!(words.lang, "offer-range", does = does, low = low, high = high)
        }
        _ => does,
    }
}
