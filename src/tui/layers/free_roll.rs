//! Dice that the program rolls for the GM alone.

use super::{Context, OverFight, Response, in_either_layout};
use crate::command::{Command, ParseError, parse_dice};
use crate::model::Formula;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::KeyContext;
use crate::tui::panel::{Notice, Panel};
use crate::tui::prompt::{Prompt, Typed};

/// What Enter rolls with nothing typed.
const USUAL: &str = "d20";

#[derive(Default)]
pub struct FreeRoll {
    prompt: Prompt,
}

impl FreeRoll {
    fn dice(&self) -> Result<Formula, ParseError> {
        let typed = self.prompt.text().trim();
        in_either_layout(if typed.is_empty() { USUAL } else { typed }, parse_dice)
    }
}

impl Component<OverFight> for FreeRoll {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match (self.prompt.press(press), self.dice()) {
            (Typed::Accepted, Ok(dice)) => Response::run(Command::FreeRoll(dice)),
            (Typed::Accepted, Err(error)) => Response::error(error.say(cx.narrator.lang)),
            (typed, _) => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let enter =
            self.dice().map(|dice| say!(lang, "hint-roll-dice", dice = lang.formula(&dice)));
        self.prompt
            .panel(say!(lang, "layer-free-roll"), enter.unwrap_or_default())
            .remark(Notice::Help(say!(lang, "layer-free-roll-help")))
            .text([say!(lang, "layer-note-help")])
    }
}
