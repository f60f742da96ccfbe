//! The rulings on the course of the fight: who acts, when, and how it ends.

use super::Verb;
use super::answers::{ATTACK, DRINK, ROLL, USE};
use crate::command::keywords::Twins;
use crate::command::parser::Parser;
use crate::command::{Command, ParseError, lookup, numbers};
use crate::engine::{Input, Ruling};

const FORCE: Twins = ["force", "разрешить"];

pub const VERBS: &[Verb] = &[
    Verb {
        words: ["note", "заметка"],
        usage: "usage-note",
        description: "does-cmd-note",
        parse: note,
    },
    Verb {
        words: ["skip", "пропуск"],
        usage: "usage-skip",
        description: "does-cmd-skip",
        parse: |_| Ok(Ruling::Skip.into()),
    },
    Verb {
        words: ["delay", "отложить"],
        usage: "usage-delay",
        description: "does-cmd-delay",
        parse: |_| Ok(Ruling::Delay.into()),
    },
    Verb {
        words: ["move", "место"],
        usage: "usage-move",
        description: "does-cmd-move",
        parse: move_in_order,
    },
    Verb {
        words: ["initiative", "инициатива"],
        usage: "usage-initiative",
        description: "does-cmd-initiative",
        parse: initiative,
    },
    Verb { words: FORCE, usage: "usage-force", description: "does-cmd-force", parse: force },
    Verb { words: ["as", "за"], usage: "usage-as", description: "does-cmd-as", parse: act_as },
    Verb {
        words: ["end", "конец"], usage: "usage-end", description: "does-cmd-end", parse: end
    },
    Verb {
        words: ["check", "проверка"],
        usage: "usage-check",
        description: "does-cmd-check",
        parse: check,
    },
];

fn note(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    parser.peek()?;
    Ok(Ruling::Note(parser.free_text()).into())
}

fn move_in_order(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let target = parser.fighter_before_more()?;
    let place = numbers::positive(parser.word()?.text)?;
    Ok(Ruling::Move { target, place }.into())
}

fn initiative(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let Some(who) = parser.optional(Parser::fighter_before_more)? else {
        return Ok(Ruling::Initiative.into());
    };
    if parser.accept(ROLL) {
        return Ok(Command::RollInitiative(who));
    }
    let answer = numbers::answer(parser.word()?.text, parser.fight).ok_or(parser.usage_error())?;
    Ok(Input::Initiative { who, answer: answer? }.into())
}

fn force(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    // Repeats are skipped in a loop: by recursion, a long line of them would overflow the stack.
    while !parser.is_at_cursor() && parser.accept(FORCE) {}
    Ok(parser.command()?.forced())
}

fn act_as(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let who = parser.fighter()?;
    if parser.accept(ATTACK) {
        let target = parser.fighter()?;
        Ok(Ruling::Attack { attacker: who, target, weapon: parser.weapon(who)? }.into())
    } else if parser.accept(USE) || parser.accept(DRINK) {
        let usable = parser.name(&lookup::usables(parser.fight, who))?;
        Ok(parser.aimed(|targets| Ruling::Use { user: who, usable, targets }.into())?.into())
    } else {
        Err(parser.usage_error())
    }
}

fn end(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let winner = parser.optional(|parser| parser.name(&lookup::sides(parser.fight)))?;
    Ok(Ruling::End(winner).into())
}

fn check(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let who = parser.fighter()?;
    let stat = parser.optional(|parser| parser.name(&lookup::stats(parser.fight)))?;
    Ok(Ruling::Check { who, stat }.into())
}
