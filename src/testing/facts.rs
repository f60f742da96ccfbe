//! The facts that a script can state. Names are written without their spaces.
//!
//! | fact | meaning |
//! |---|---|
//! | `round N`, `phase NAME`, `winner SIDE` | the winner may be `none` |
//! | `prompt KIND [WHO [FOR]]`, `options WORD...`, `dice DICE`, `keep best` | the open question |
//! | `order A B+C D` | B and C share a slot |
//! | `fighters NAME...` | everyone, in order of creation |
//! | `hp WHO N`, `max_hp WHO N`, `status WHO NAME`, `side WHO NAME`, `hidden WHO BOOL` | |
//! | `effects WHO [NAME=N...]` | all that it bears, in order; `NAME=-` has no end |
//! | `items WHO NAME=N`, `stats WHO NAME=N`, `stacks WHO EFFECT N`, `tags WHO [NAME...]` | |
//! | `says TEXT`, `silent` | what the last accepted command told |
//! | `said N TEXT` | it told that exactly N times |

use crate::view::{FighterState, State};

/// What is so, and what the fact claims, in the same form.
pub fn look_up(fact: &str, state: &State, news: &[String]) -> (String, String) {
    let (subject, claim) = fact.split_once(' ').unwrap_or((fact, ""));
    let prompt = &state.prompt;
    let found = match subject {
        "round" => state.round.to_string(),
        "phase" => state.phase.to_owned(),
        "winner" => state.winner.as_deref().unwrap_or("none").to_owned(),
        "prompt" => {
            let parts = [Some(prompt.kind), prompt.who.as_deref(), prompt.purpose];
            listed(parts.into_iter().flatten().take(claim.split(' ').count()))
        }
        "options" => listed(&prompt.options),
        "dice" => listed(&prompt.dice),
        "keep" => prompt.keep.unwrap_or("none").to_owned(),
        "said" => {
            let (_, text) = claim.split_once(' ').unwrap();
            format!("{} {text}", news.iter().filter(|line| line.contains(text)).count())
        }
        "order" => listed(state.order.iter().map(|slot| slot.join("+"))),
        "fighters" => listed(state.fighters.iter().map(|fighter| &fighter.name)),
        "says" if news.iter().any(|line| line.contains(claim)) => claim.to_owned(),
        "says" | "silent" => news.join(" "),
        _ => {
            let (who, claim) = claim.split_once(' ').unwrap_or((claim, ""));
            let fighter = state.fighters.iter().find(|fighter| listed([&fighter.name]) == who);
            return (about(fighter.expect(who), subject, claim), claim.to_owned());
        }
    };
    (found, claim.to_owned())
}

fn about(fighter: &FighterState, subject: &str, claim: &str) -> String {
    match subject {
        "hp" => fighter.hp.to_string(),
        "max_hp" => fighter.max_hp.to_string(),
        "status" => fighter.status.to_owned(),
        "side" => fighter.side.clone(),
        "hidden" => fighter.hidden.to_string(),
        "effects" => listed(fighter.effects.iter().map(|effect| match effect.remaining {
            Some(actions) => format!("{}={actions}", effect.name),
            None => format!("{}=-", effect.name),
        })),
        "items" => {
            let (item, _) = claim.split_once('=').unwrap();
            format!("{item}={}", fighter.items.get(item).unwrap_or(&0))
        }
        "stats" => {
            let (stat, _) = claim.split_once('=').unwrap();
            format!("{stat}={}", fighter.stats.get(stat).unwrap_or(&0))
        }
        "stacks" => {
            let (name, _) = claim.split_once(' ').unwrap();
            let effects = fighter.effects.iter().filter(|effect| effect.name == name);
            format!("{name} {}", effects.map(|effect| effect.stacks.unwrap_or(1)).sum::<u32>())
        }
        "tags" => listed(&fighter.tags),
        _ => panic!("`{subject}` is no fact"),
    }
}

fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().map(|name| name.as_ref().replace(' ', "")).collect::<Vec<_>>().join(" ")
}
