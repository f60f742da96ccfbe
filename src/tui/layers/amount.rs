//! How much damage or healing a ruling gives.

use super::{Context, Layer, PickPurpose, Press, Response};
use crate::command::{Command, parse_amount};
use crate::engine::{Amount, FighterId, Ruling, Targets};
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::key::in_other_layout;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::widgets::Hints;
use crate::view;

const MOST_PREVIEWS: usize = 4;

pub const DAMAGE: PickPurpose = PickPurpose::Ruling {
    request: "layer-damage",
    takes_several: true,
    then: |targets, _| Response::open(AskAmount::new(false, targets)),
};

pub const HEAL: PickPurpose = PickPurpose::Ruling {
    request: "layer-healing",
    takes_several: true,
    then: |targets, _| Response::open(AskAmount::new(true, targets)),
};

struct AskAmount {
    heals: bool,
    targets: Targets,
    field: Field,
}

impl AskAmount {
    fn new(heals: bool, targets: Targets) -> Self {
        Self { heals, targets, field: Field::default() }
    }

    /// What a plain number would do to each of the first few targets.
    fn previews(&self, cx: Context<'_>) -> Option<Vec<String>> {
        let dice = parse_amount(self.field.text()).ok().filter(|dice| dice.is_number())?;
        let amount = Amount::exactly(dice.flat());
        let preview = |who: &FighterId| {
            let ruling = Ruling::dealing(self.heals, amount, Targets::from_slice(&[*who]));
            view::preview(cx.narrator, &[ruling.into()]).ok().map(|preview| preview.text)
        };
        self.targets.iter().take(MOST_PREVIEWS).map(preview).collect()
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
            _ => Response::typing(&mut self.field, press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let id = if self.heals { "layer-how-much-healing" } else { "layer-how-much-damage" };
        let request = say!(lang, id, names = view::crowd(cx.narrator, &self.targets));
        let hints = Hints::accept(say!(lang, "hint-done")).without(&[Action::Switch, Action::Next]);
        let help =
            self.field.text().is_empty().then(|| Notice::Help(say!(lang, "layer-amount-help")));
        Panel::asking(request, hints)
            .field(&self.field)
            .remark(help)
            .text(self.previews(cx).unwrap_or_default())
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
