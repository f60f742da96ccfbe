//! The commands on the fight's history and files, and on who rolls.

use super::Verb;
use crate::command::Command;
use crate::command::keywords::{DEFENCE_MODES, DICE_MODES};

pub const VERBS: &[Verb] = &[
    Verb {
        words: ["undo", "отмена"],
        usage: "usage-undo",
        description: "does-cmd-undo",
        parse: |_| Ok(Command::Undo),
    },
    Verb {
        words: ["redo", "вернуть"],
        usage: "usage-redo",
        description: "does-cmd-redo",
        parse: |_| Ok(Command::Redo),
    },
    Verb {
        words: ["amend", "исправить"],
        usage: "usage-amend",
        description: "does-cmd-amend",
        parse: |_| Ok(Command::Amend),
    },
    Verb {
        words: ["reload", "перечитать"],
        usage: "usage-reload",
        description: "does-cmd-reload",
        parse: |_| Ok(Command::Reload),
    },
    Verb {
        words: ["dice", "кости"],
        usage: "usage-dice",
        description: "does-cmd-dice",
        parse: |parser| parser.keyword(&DICE_MODES).map(Command::Dice),
    },
    Verb {
        words: ["defence", "защита"],
        usage: "usage-defence",
        description: "does-cmd-defence",
        parse: |parser| parser.keyword(&DEFENCE_MODES).map(Command::Defence),
    },
];
