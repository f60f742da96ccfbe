//! The figures for another program. Keys are only ever added.

use serde_json::{Map, Value, json};

use super::{definition_names, listed};
use crate::engine::Fight;
use crate::model::SideId;
use crate::simulate::{Danger, Definition, Estimate, Unjudged};
use crate::text::{Lang, Narrator, fighter_name};

/// Chances run from 0 to 1, and a fighter's figures are averages for one fight.
pub fn estimate_json(fight: &Fight, estimate: &Estimate) -> Value {
    let sides = &fight.encounter().sides;
    let by_side = |figure: &dyn Fn(SideId) -> Value| -> Map<_, _> {
        sides.entries().map(|(id, side)| (side.name.clone(), figure(id))).collect()
    };
    let rounds = estimate.rounds.iter().enumerate().filter(|(_, fights)| **fights > 0);
    let rounds = rounds.map(|(rounds, fights)| json!({ "rounds": rounds, "fights": fights }));
    let fighters = listed(fight).map(|who| {
        let fighter = fight.fighter(who);
        let fate = estimate.fighters[who];
        json!({
            "name": fighter_name(fight, who),
            "side": sides[fighter.side].name,
            "down": estimate.per_fight(fate.falls),
            "hp_left": estimate.per_fight(fate.hp_left),
            "max_hp": fighter.max_hp,
            "potions": estimate.per_fight(fate.potions),
        })
    });
    let verdict = estimate.rating(fight).map(|rating| {
        json!({
            "danger": danger_key(rating.danger),
            "players_win": rating.wins,
            "hero_down": rating.any_falls,
            "long": rating.is_long,
        })
    });
    json!({
        "fights": estimate.fights,
        "wins": by_side(&|side| json!(estimate.wins[side])),
        "intervals": by_side(&|side| json!(estimate.interval(side))),
        "draws": estimate.draws,
        "unfinished": estimate.unfinished,
        "mean_rounds": estimate.mean_rounds(),
        "histogram": rounds.collect::<Value>(),
        "fighters": fighters.collect::<Value>(),
        "attacks": estimate.attacks,
        "seconds": estimate.seconds,
        "verdict": verdict,
        "not_judged": unjudged(fight, estimate),
    })
}

fn danger_key(danger: Danger) -> &'static str {
    match danger {
        Danger::Easy => "easy",
        Danger::Moderate => "moderate",
        Danger::Hard => "hard",
        Danger::Even => "even",
        Danger::Deadly => "deadly",
    }
}

fn unjudged(fight: &Fight, estimate: &Estimate) -> Value {
    let Unjudged { questions, narrated, labels, unused, reminders } = Unjudged::of(fight, estimate);
    let names = |list: Vec<Definition>| -> Value {
        definition_names(Narrator::new(Lang::En, fight), &list).into()
    };
    json!({
        "questions": names(questions),
        "narrated": names(narrated),
        "labels": names(labels),
        "unused": names(unused),
        "reminders": reminders,
    })
}
