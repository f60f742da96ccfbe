//! The terms on which something is offered: its odds, what it does, and its price.

use super::Detail;
use crate::engine::{FighterId, Keep, Modifier, Prompt, Purpose, Roll, UsableRef, WeaponId};
use crate::model::{Bonus, EffectId, ExhaustedBy, Forbid, UsableId};
use crate::text::{Narrator, say};

/// When a counterattack exhausts, and what that means under the house rules.
pub fn counter_price(narrator: Narrator<'_>, who: FighterId) -> String {
    let encounter = narrator.fight.encounter();
    let effect = EffectId::EXHAUSTION;
    let who = narrator.fighter(who);
    let price = if encounter.effects[effect].traits.forbids.contains(&Forbid::Action) {
        say!(narrator.lang, "offer-loses-action", who = who)
    } else {
        let gist = narrator.effect_gist(effect);
        let effect = narrator.effect(effect);
        say!(narrator.lang, "offer-is-exhausted", who = who, effect = effect, gist = gist)
    };
    let id = match encounter.rules.exhausted_by {
        ExhaustedBy::CounterHit => "offer-exhausted-by-hit",
        ExhaustedBy::CounterAttempt => "offer-exhausted-by-attempt",
    };
    say!(narrator.lang, id, price = price)
}

/// An item's name with its count, or an ability's name.
pub fn counted(narrator: Narrator<'_>, who: FighterId, id: UsableId) -> String {
    if narrator.fight.encounter().usables[id].kind.is_ability() {
        narrator.usable(id)
    } else {
        format!("{} ×{}", narrator.usable(id), narrator.fight.fighter(who).count_of(id))
    }
}

/// What a full success needs, such as `10+` or `10+ (better of two)`.
pub(super) fn odds(narrator: Narrator<'_>, modifier: Modifier) -> String {
    with_dice(narrator, narrator.full_success(modifier), modifier)
}

/// Such as `10+ 55%`.
pub(super) fn odds_with_chance(narrator: Narrator<'_>, modifier: Modifier) -> String {
    let percent = (narrator.fight.odds(modifier).full * 100.0).round();
    with_dice(narrator, format!("{} {percent}%", narrator.full_success(modifier)), modifier)
}

fn with_dice(narrator: Narrator<'_>, odds: String, modifier: Modifier) -> String {
    match modifier.keep {
        None => odds,
        Some(Keep::Best) => say!(narrator.lang, "offer-odds-best", odds = odds),
        Some(Keep::Worst) => say!(narrator.lang, "offer-odds-worst", odds = odds),
    }
}

/// The open roll in the fewest words, such as `block 10+` or `d20+2`.
pub fn roll_terms(narrator: Narrator<'_>) -> String {
    let Narrator { lang, fight } = narrator;
    let (Prompt::Roll(_, purpose), Some(Roll::D20(modifier))) = (fight.prompt(), fight.roll())
    else {
        return String::new();
    };
    let what = match purpose {
        Purpose::Block => lang.bonus(Bonus::Block),
        Purpose::Dodge => lang.bonus(Bonus::Dodge),
        Purpose::Check => match fight.open_stat() {
            Some(stat) => narrator.stat(stat),
            None => say!(lang, "term-check"),
        },
        _ => return lang.d20(modifier.bonus),
    };
    format!("{what} {}", odds(narrator, modifier))
}

pub fn attack_odds(
    narrator: Narrator<'_>,
    who: FighterId,
    weapon: WeaponId,
    target: Option<FighterId>,
) -> String {
    odds(narrator, narrator.fight.attack_modifier(who, weapon, target))
}

/// For an ability with no check of its own, what its `Strike` needs; and empty if it has none.
pub fn usable_odds(
    narrator: Narrator<'_>,
    who: FighterId,
    entry: UsableRef,
    target: Option<FighterId>,
) -> String {
    let fight = narrator.fight;
    match fight.usable(entry) {
        usable if usable.check => odds(narrator, fight.ability_modifier(who, entry, target)),
        usable if usable.strikes() => odds(narrator, fight.strike_modifier(who, entry, target)),
        _ => String::new(),
    }
}

pub fn attack_detail(
    narrator: Narrator<'_>,
    who: FighterId,
    weapon: WeaponId,
    target: Option<FighterId>,
) -> String {
    let aimed = target.map(|target| format!(" → {}", narrator.fighter(target))).unwrap_or_default();
    format!("{}{aimed} · {}", narrator.weapon(who, weapon), narrator.weapon_gist(who, weapon))
}

/// An ability's or item's price, outcomes and reach.
pub fn usable_detail(narrator: Narrator<'_>, who: FighterId, id: UsableId) -> String {
    let Narrator { lang, fight } = narrator;
    let usable = &fight.encounter().usables[id];
    // The price comes first, since a narrow menu shows only the beginning.
    let costs = fight.costs(who, id).into_iter().map(|(item, count)| {
        let has = fight.fighter(who).count_of(item);
        say!(lang, "offer-cost", item = narrator.usable(item), count = count, has = has)
    });
    let rest = [
        (usable.hp_cost > 0).then(|| say!(lang, "offer-hp-cost", count = usable.hp_cost)),
        fight.uses_left(who, id).map(|left| say!(lang, "offer-uses", left = left)),
        Some(narrator.describe_usable(who, id, Detail::Brief)).filter(|does| !does.is_empty()),
        usable.cooldown.map(|turns| say!(lang, "offer-cooldown", turns = turns)),
    ];
    costs.chain(rest.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}
