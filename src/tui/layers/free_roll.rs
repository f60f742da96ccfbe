//! Dice that the program rolls for the GM alone.

use super::{Context, Layer, Press, Response, in_either_layout};
use crate::command::{Command, ParseError, parse_dice};
use crate::dice::Dice;
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::widgets::Hints;

/// What Enter rolls with nothing typed.
const USUAL: &str = "d20";

#[derive(Default)]
pub struct FreeRoll {
    field: Field,
}

impl FreeRoll {
    fn dice(&self) -> Result<Dice, ParseError> {
        let typed = self.field.text().trim();
        in_either_layout(if typed.is_empty() { USUAL } else { typed }, parse_dice)
    }
}

impl Layer for FreeRoll {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press != Press::Bound(Action::Accept) {
            return Response::typing(&mut self.field, press, cx);
        }
        match self.dice() {
            Ok(dice) => Response::run(Command::FreeRoll(dice)),
            Err(error) => Response::error(error.say(cx.narrator.lang)),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let enter = self.dice().map(|dice| say!(lang, "hint-roll-dice", dice = lang.dice(&dice)));
        let hints =
            Hints::accept(enter.unwrap_or_default()).without(&[Action::Switch, Action::Next]);
        Panel::asking(say!(lang, "layer-free-roll"), hints)
            .field(&self.field)
            .remark(Notice::Help(say!(lang, "layer-free-roll-help")))
            .text([say!(lang, "layer-note-help")])
    }
}
