//! How much damage or healing a ruling gives.

use super::{Context, Layer, Press, Response};
use crate::command::{Command, parse_amount};
use crate::engine::{Amount, FighterId, Ruling, Targets};
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::key::in_other_layout;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::Panel;
use crate::tui::widgets::Hints;
use crate::view;

pub struct AskAmount {
    heals: bool,
    targets: Targets,
    field: Field,
}

impl AskAmount {
    pub fn new(heals: bool, targets: Targets) -> Self {
        Self { heals, targets, field: Field::default() }
    }

    /// What a plain number would do to each of the first few targets.
    fn previews(&self, cx: Context<'_>) -> Option<Vec<String>> {
        let dice = parse_amount(self.field.text()).ok().filter(|dice| dice.is_number())?;
        let amount = Amount::exactly(dice.flat());
        let preview = |who: &FighterId| {
            let ruling = Ruling::dealing(self.heals, amount, Targets::from_slice(&[*who]));
            view::preview(cx.narrator, &[ruling.into()]).ok()
        };
        self.targets.iter().take(cx.room.rows).map(preview).collect()
    }
}

impl Layer for AskAmount {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let text = self.field.text();
        match press {
            Press::Bound(Action::Accept) if text.trim().is_empty() => Response::Ignored,
            Press::Bound(Action::Accept) => {
                match parse_amount(text)
                    .or_else(|mistake| parse_amount(&in_other_layout(text)).or(Err(mistake)))
                {
                    Ok(dice) => Response::run(Command::Deal {
                        heals: self.heals,
                        dice,
                        targets: self.targets.clone(),
                    }),
                    Err(mistake) => Response::error(mistake.say(cx.narrator.lang)),
                }
            }
            _ => Response::typing(&mut self.field, press),
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let lang = cx.narrator.lang;
        let what = say!(lang, if self.heals { "layer-healing" } else { "layer-damage" });
        Panel {
            title: say!(
                lang,
                "layer-how-much",
                what = what,
                names = cx.narrator.fighters(&self.targets)
            ),
            text: self.previews(cx).unwrap_or_else(|| vec![say!(lang, "layer-amount-help")]),
            field: Some(self.field.clone()),
            hints: Hints::accept(say!(lang, "hint-done")).without(&[Action::Switch, Action::Next]),
            ..Panel::default()
        }
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
