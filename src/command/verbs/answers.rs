//! The commands that answer the open question.

use super::Verb;
use crate::command::keywords::{KINDS, Twins};
use crate::command::parser::Parser;
use crate::command::{Command, ParseError, lookup, parse_dice, stunt};
use crate::engine::Input;

pub const ROLL: Twins = ["roll", "бросок"];
pub const DRINK: Twins = ["drink", "выпить"];
pub const ATTACK: Twins = ["attack", "атака"];
pub const USE: Twins = ["use", "применить"];

pub const VERBS: &[Verb] = &[
    Verb { words: ROLL, usage: "usage-roll", description: "does-cmd-roll", parse: roll },
    Verb { words: DRINK, usage: "usage-drink", description: "does-cmd-drink", parse: drink },
    Verb {
        words: ["pass", "пас"],
        usage: "usage-pass",
        description: "does-cmd-pass",
        parse: |_| Ok(Input::Pass.into()),
    },
    Verb { words: ATTACK, usage: "usage-attack", description: "does-cmd-attack", parse: attack },
    Verb { words: USE, usage: "usage-use", description: "does-cmd-use", parse: use_usable },
    Verb {
        words: ["improvise", "придумать"],
        usage: "usage-improvise",
        description: "does-cmd-improvise",
        parse: improvise,
    },
    Verb {
        words: stunt::STUNT,
        usage: "usage-stunt",
        description: "does-cmd-stunt",
        parse: stunt::parse,
    },
    Verb {
        words: ["interact", "среда"],
        usage: "usage-interact",
        description: "does-cmd-interact",
        parse: |parser| Ok(Input::Interact(parser.free_text()).into()),
    },
    Verb {
        words: ["actor", "ходит"],
        usage: "usage-actor",
        description: "does-cmd-actor",
        parse: |parser| Ok(Input::Actor(parser.fighter()?).into()),
    },
    Verb {
        words: ["yes", "да"],
        usage: "usage-yes",
        description: "does-cmd-yes",
        parse: |_| Ok(Input::Decide(true).into()),
    },
    Verb {
        words: ["no", "нет"],
        usage: "usage-no",
        description: "does-cmd-no",
        parse: |_| Ok(Input::Decide(false).into()),
    },
    Verb {
        words: ["block", "блок"],
        usage: "usage-block",
        description: "does-cmd-block",
        parse: |_| Ok(Input::Block.into()),
    },
    Verb {
        words: ["dodge", "уклонение"],
        usage: "usage-dodge",
        description: "does-cmd-dodge",
        parse: |_| Ok(Input::Dodge.into()),
    },
    Verb {
        words: ["counter", "контратака"],
        usage: "usage-counter",
        description: "does-cmd-counter",
        parse: |parser| Ok(Input::Counter(parser.weapon(parser.asked())?).into()),
    },
    Verb {
        words: ["auto", "авто"],
        usage: "usage-auto",
        description: "does-cmd-auto",
        parse: |_| Ok(Command::Auto),
    },
];

fn roll(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let dice = parser.optional(|parser| parse_dice(parser.rest()))?;
    Ok(dice.map_or(Command::Roll, Command::FreeRoll))
}

fn drink(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let potion = parser.name(&lookup::items_for(parser.fight, parser.asked()))?;
    Ok(Input::Drink(potion).into())
}

fn attack(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let target = parser.fighter()?;
    let weapon = parser.weapon(parser.asked())?;
    Ok(Input::Attack { target, weapon }.into())
}

fn use_usable(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let usable = parser.name(&lookup::usables(parser.fight, parser.asked()))?;
    Ok(parser.aimed(|targets| Input::Use { usable, targets })?.into())
}

fn improvise(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let kind = parser.keyword(&KINDS)?;
    Ok(parser.aimed(|targets| Input::Improvise { kind, targets })?.into())
}
