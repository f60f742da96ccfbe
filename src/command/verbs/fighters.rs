//! The rulings that change fighters.

use super::Verb;
use crate::command::numbers::parse_amount;
use crate::command::parser::Parser;
use crate::command::{Command, ParseError, give, join, lookup, new_name, set};
use crate::engine::{Departure, Ruling};

pub const VERBS: &[Verb] = &[
    Verb {
        words: ["damage", "урон"],
        usage: "usage-damage",
        description: "does-cmd-damage",
        parse: damage,
    },
    Verb {
        words: ["heal", "лечить"],
        usage: "usage-heal",
        description: "does-cmd-heal",
        parse: heal,
    },
    Verb {
        words: ["effect", "эффект"],
        usage: "usage-effect",
        description: "does-cmd-effect",
        parse: effect,
    },
    Verb {
        words: ["cure", "снять"],
        usage: "usage-cure",
        description: "does-cmd-cure",
        parse: cure,
    },
    Verb {
        words: ["join", "ввести"],
        usage: "usage-join",
        description: "does-cmd-join",
        parse: join::parse,
    },
    Verb {
        words: ["leave", "вывести"],
        usage: "usage-leave",
        description: "does-cmd-leave",
        parse: |parser| Ok(Ruling::Leave(parser.some_targets()?, Departure::Ruling).into()),
    },
    Verb {
        words: ["flee", "бежать"],
        usage: "usage-flee",
        description: "does-cmd-flee",
        parse: |parser| depart(parser, Departure::Fled),
    },
    Verb {
        words: ["surrender", "сдаться"],
        usage: "usage-surrender",
        description: "does-cmd-surrender",
        parse: |parser| depart(parser, Departure::Surrendered),
    },
    Verb {
        words: ["give", "дать"],
        usage: "usage-give",
        description: "does-cmd-give",
        parse: give::parse,
    },
    Verb {
        words: ["side", "сторона"],
        usage: "usage-side",
        description: "does-cmd-side",
        parse: side,
    },
    Verb {
        words: ["rename", "имя"],
        usage: "usage-rename",
        description: "does-cmd-rename",
        parse: rename,
    },
    Verb {
        words: ["hide", "скрыть"],
        usage: "usage-hide",
        description: "does-cmd-hide",
        parse: |parser| Ok(Ruling::Hide { hidden: true, targets: parser.some_targets()? }.into()),
    },
    Verb {
        words: ["show", "показать"],
        usage: "usage-show",
        description: "does-cmd-show",
        parse: |parser| Ok(Ruling::Hide { hidden: false, targets: parser.some_targets()? }.into()),
    },
    Verb {
        words: ["set", "задать"],
        usage: "usage-set",
        description: "does-cmd-set",
        parse: set::parse,
    },
    Verb {
        words: ["rest", "отдых"],
        usage: "usage-rest",
        description: "does-cmd-rest",
        parse: |parser| Ok(Ruling::Rest(parser.targets()?).into()),
    },
];

fn damage(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let dice = parse_amount(&parser.figure()?)?;
    let (kind, targets) = parser.kind_and_targets()?;
    Ok(Command::Damage { dice, kind, targets })
}

fn heal(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let dice = parse_amount(&parser.figure()?)?;
    Ok(Command::Heal { dice, targets: parser.some_targets()? })
}

fn effect(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let effect = parser.known_or_new(&lookup::effects(parser.fight))?;
    let actions = parser.number_before_a_name(1)?.map(i32::unsigned_abs);
    Ok(Ruling::Effect { effect, actions, targets: parser.some_targets()? }.into())
}

fn cure(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let effect = parser.name(&lookup::effects(parser.fight))?;
    Ok(Ruling::Cure { effect, targets: parser.some_targets()? }.into())
}

/// With nobody named, it is whoever is being asked.
fn depart(parser: &mut Parser<'_>, why: Departure) -> Result<Command, ParseError> {
    let mut targets = parser.targets()?;
    if targets.is_empty() {
        targets.push(parser.fight.prompt().who().ok_or(parser.usage_error())?);
    }
    Ok(Ruling::Leave(targets, why).into())
}

fn side(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let side = parser.name(&lookup::sides(parser.fight))?;
    Ok(Ruling::Side { side, targets: parser.some_targets()? }.into())
}

fn rename(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let target = parser.fighter_before_more()?;
    Ok(Ruling::Rename { target, name: new_name(parser.rest())? }.into())
}
