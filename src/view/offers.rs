//! The options at a prompt, each with its odds and price, or with the engine's reason against it.

use super::{usual_target, usual_weapon};
use crate::engine::{
    Amount, Blow, Defence, Fight, FighterId, Input, Intent, Prompt, Refusal, UsableRef, WeaponId,
};
use crate::model::{Bonus, EffectId, ExhaustedBy, Kind, Outcome, UsableId};
use crate::session::Session;
use crate::text::{Narrator, say};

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
    pub fn refusal(self, fight: &Fight, usable_ref: UsableRef) -> Option<Refusal> {
        match (self, usable_ref) {
            (Self::Potion, UsableRef::Known(potion)) => fight.check(&Input::Drink(potion)).err(),
            _ => fight.check_usable(usable_ref).err(),
        }
    }
}

/// `weapon` is the one that the GM has switched to, if any.
pub fn offers(session: &Session, narrator: Narrator<'_>, weapon: Option<WeaponId>) -> Vec<Offer> {
    let (lang, fight) = (narrator.lang, narrator.fight);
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
        offer(Choice::Attack, label, attack_detail(narrator, who, weapon, target), refusal)
    };
    let decline = |label, detail| offer(Choice::Decline, label, detail, None);
    let menu = |choice, label| menu_offer(narrator, who, choice, say!(lang, label));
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
            let odds = |defence: Defence| chance(narrator, fight.bonus(who, defence.bonus()));
            let mut dodge = odds(Defence::Dodge);
            if fight.dodge_earns_counter(blow) {
                dodge = say!(
                    lang,
                    "offer-then-counter",
                    odds = dodge,
                    effect = narrator.effect(EffectId::EXHAUSTION)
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
                decline("offer-take-hit", blow_detail(narrator, blow)),
            ]
        }
        Prompt::Counter(_) => {
            let detail = attack_detail(narrator, who, weapon, fight.counter_target());
            let exhaustion = narrator.effect(EffectId::EXHAUSTION);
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
pub fn counter_price(narrator: Narrator<'_>) -> String {
    let id = match narrator.fight.encounter().rules.exhausted_by {
        ExhaustedBy::CounterHit => "offer-exhausted-by-hit",
        ExhaustedBy::CounterAttempt => "offer-exhausted-by-attempt",
    };
    let effect = EffectId::EXHAUSTION;
    say!(
        narrator.lang,
        id,
        effect = narrator.effect(effect),
        gist = narrator.effect_gist(effect, 0)
    )
}

/// A menu is unavailable when not even something improvised could be taken from it.
fn menu_offer(narrator: Narrator<'_>, who: FighterId, choice: Choice, label: String) -> Offer {
    let fight = narrator.fight;
    let own = choice.usables(fight, who);
    let refusal_of = |id: &UsableId| choice.refusal(fight, UsableRef::Known(*id));
    let ready: Vec<_> = own.iter().filter(|id| refusal_of(id).is_none()).collect();
    let refusal = match choice {
        _ if !ready.is_empty() => None,
        Choice::Use(kind) => choice.refusal(fight, UsableRef::Improvised(kind, Intent::Narrate)),
        Choice::OutOfTurn => {
            choice.refusal(fight, UsableRef::Improvised(Kind::Magic, Intent::Ward))
        }
        _ => Some(own.first().and_then(refusal_of).unwrap_or(Refusal::NoneLeft)),
    };
    let detail = match own.first().and_then(refusal_of) {
        Some(why) if ready.is_empty() => narrator.refusal(why),
        _ if ready.is_empty() => say!(narrator.lang, "offer-only-improvised"),
        _ => ready.iter().map(|id| counted(narrator, who, **id)).collect::<Vec<_>>().join(", "),
    };
    Offer { choice, label, detail, refusal }
}

/// An item's name with its count, or an ability's name.
pub fn counted(narrator: Narrator<'_>, who: FighterId, id: UsableId) -> String {
    match narrator.fight.encounter().usables[id].kind.is_ability() {
        true => narrator.usable(id),
        false => format!("{} ×{}", narrator.usable(id), narrator.fight.fighter(who).count_of(id)),
    }
}

/// The exact odds of a check, with those of a full success where the table has partial ones.
pub fn chance(narrator: Narrator<'_>, bonus: i32) -> String {
    let table = &narrator.fight.encounter().rules.table;
    let at_least = |least: u32| table.powers(bonus).filter(|power| *power >= least).count() * 5;
    match (at_least(1), at_least(100)) {
        (any, full) if any == full => format!("{any}%"),
        (any, full) => say!(narrator.lang, "offer-odds-in-full", any = any, full = full),
    }
}

pub fn attack_detail(
    narrator: Narrator<'_>,
    who: FighterId,
    weapon: WeaponId,
    target: Option<FighterId>,
) -> String {
    let fight = narrator.fight;
    let aimed = target.map(|target| format!(" → {}", narrator.fighter(target))).unwrap_or_default();
    let (odds, does) = (
        chance(narrator, fight.attack_bonus(who, weapon)),
        narrator.outcomes(&fight.weapon(who, weapon).does),
    );
    let extra = match fight.bonus(who, Bonus::Damage) {
        0 => String::new(),
        bonus => format!(", {} {bonus:+}", narrator.lang.bonus(Bonus::Damage)),
    };
    format!("{}{aimed}  {odds}  {does}{extra}", narrator.weapon(who, weapon))
}

/// An ability's or item's odds, outcomes, reach and price.
pub fn usable_detail(narrator: Narrator<'_>, who: FighterId, id: UsableId) -> String {
    let (lang, fight) = (narrator.lang, narrator.fight);
    let usable = &fight.encounter().usables[id];
    let costs = usable.costs.iter().map(|&(item, count)| {
        let (item, has) = (narrator.usable(item), fight.fighter(who).count_of(item));
        say!(lang, "offer-cost", item = item, count = count, has = has)
    });
    // The odds and the price come first, since a narrow menu shows only the beginning.
    let odds = usable.check.then(|| chance(narrator, fight.bonus(who, Bonus::Ability)));
    let summons = usable.does.iter().any(|outcome| matches!(outcome, Outcome::Summon(..)));
    let aim = usable.aim.filter(|_| usable.kind != Kind::Potion && !summons);
    let rest = [
        fight.uses_left(who, id).map(|left| say!(lang, "offer-uses", left = left)),
        Some(narrator.outcomes(&usable.does)).filter(|does| !does.is_empty()),
        usable.cooldown.map(|turns| say!(lang, "offer-cooldown", turns = turns)),
        aim.map(|aim| lang.aim(aim, usable.up_to)),
    ];
    let parts = odds.into_iter().chain(costs).chain(rest.into_iter().flatten());
    parts.collect::<Vec<_>>().join(" · ")
}

/// What a blow does, and the least and the most damage that it can come to.
fn blow_detail(narrator: Narrator<'_>, blow: Blow) -> String {
    let outcomes = narrator.fight.outcomes(blow);
    let mut range = Some((0_u64, 0_u64));
    for (place, outcome) in outcomes.iter().enumerate() {
        let (Outcome::Damage(dice, kind) | Outcome::Drain(dice, kind)) = outcome else { continue };
        let dice = dice.plain();
        let bonus = narrator.fight.amount_bonus(blow, place);
        let dealt = |shown| {
            u64::from(
                narrator
                    .fight
                    .harm(blow, Amount::of(dice, shown, bonus, blow.power), *kind)
                    .dealt(),
            )
        };
        let (least, most) = dice.faces().into_inner();
        range = range
            .filter(|_| dice.mean().is_some())
            .map(|(low, high)| (low + dealt(least), high + dealt(most)));
    }
    let does = narrator.outcomes(outcomes);
    match range {
        Some((low, high)) if low == high && does == low.to_string() => {
            say!(narrator.lang, "offer-exactly", damage = low)
        }
        Some((low, high)) if high > 0 => {
            say!(narrator.lang, "offer-range", does = does, low = low, high = high)
        }
        _ => does,
    }
}
