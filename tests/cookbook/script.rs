//! Plays a script, in which every die is typed. Steps are parted by `;` or a line break.
//!
//! | Step | Meaning |
//! |---|---|
//! | `COMMAND` | it is carried out |
//! | `! COMMAND => REASON` | it is refused, with those words in the reason |
//! | `? hp WHO 12`, `? status WHO down` | |
//! | `? effects WHO NAME...` | all that it bears, oldest first |
//! | `? has WHO ITEM 3` | |
//! | `? prompt KIND WHO` | the open question |
//! | `? dice 2d6`, `? keep best` | the open roll |
//! | `? said TEXT` | the latest command put that in the log |
//! | `? winner [SIDE]` | |
//!
//! Whatever comes from the recipe is in quotes, so that it can be put into Russian.

use secha::{DiceMode, Encounter, Fight, Options, State};

pub fn play(title: &str, encounter: &Encounter, script: &str) {
    assert!(script.contains("? ") || script.contains("! "), "{title}: the script asserts nothing");
    let mut options = Options::default();
    options.dice = DiceMode::Ask;
    let mut fight = Fight::start(encounter, options);
    let mut log = Vec::new();
    for step in script.trim().split([';', '\n']).map(str::trim) {
        let place = format!("{title}, at `{step}`");
        if let Some(claim) = step.strip_prefix("? ") {
            check(&place, &words(claim), &fight.state(), &log);
        } else if let Some(refusal) = step.strip_prefix("! ") {
            let (command, reason) = refusal.split_once(" => ").unwrap();
            let error = fight.command(command).expect_err(&place).to_string();
            assert!(error.contains(reason.trim_matches('"')), "{place}: {error}");
        } else {
            log = fight.command(step).unwrap_or_else(|error| panic!("{place}: {error}"));
        }
    }
}

/// What is in quotes is one word.
fn words(claim: &str) -> Vec<&str> {
    let parts = claim.split('"').enumerate();
    let words = parts.flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    words.collect()
}

fn check(place: &str, claim: &[&str], state: &State, log: &[String]) {
    let fighter = |name: &str| {
        let found = state.fighters.iter().find(|fighter| fighter.name == name);
        found.unwrap_or_else(|| panic!("{place}: no such fighter"))
    };
    let prompt = &state.prompt;
    match *claim {
        ["hp", who, hp] => assert_eq!(fighter(who).hp.to_string(), hp, "{place}"),
        ["status", who, status] => assert_eq!(fighter(who).status, status, "{place}"),
        ["effects", who, ref names @ ..] => {
            let borne: Vec<_> = fighter(who).effects.iter().map(|effect| &*effect.name).collect();
            assert_eq!(borne, names, "{place}");
        }
        ["has", who, item, count] => {
            assert_eq!(fighter(who).items[item].to_string(), count, "{place}");
        }
        ["prompt", kind, who] => {
            assert_eq!((prompt.kind, prompt.who.as_deref()), (kind, Some(who)), "{place}");
        }
        ["dice", dice] => assert_eq!(prompt.dice.as_deref(), Some(dice), "{place}"),
        ["keep", keep] => assert_eq!(prompt.keep, Some(keep), "{place}"),
        ["said", text] => assert!(log.iter().any(|line| line.contains(text)), "{place}: {log:?}"),
        ["winner"] => assert_eq!(state.winner, None, "{place}"),
        ["winner", side] => assert_eq!(state.winner.as_deref(), Some(side), "{place}"),
        _ => panic!("{place}: no such claim"),
    }
}
