//! How much damage or healing a ruling gives.

use super::{Context, OverFight, PickPurpose, Response, in_either_layout};
use crate::command::{Command, NameKind, ParseError, parse_amount};
use crate::engine::{Amount, FighterId, Ruling, Targets};
use crate::model::{DamageKindId, Formula};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::prompt::Prompt;
use crate::tui::search::matching;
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
    prompt: Prompt,
}

impl AskAmount {
    fn new(heals: bool, targets: Targets) -> Self {
        Self { heals, targets, prompt: Prompt::default() }
    }

    fn has_kinds(&self, cx: Context<'_>) -> bool {
        !self.heals && !cx.narrator.fight.encounter().damage_kinds.is_empty()
    }

    /// The typed amount, and the words after it, which name a kind of damage.
    fn parts(&self) -> (&str, &str) {
        let text = self.prompt.text().trim();
        let is_word =
            |word: &str| word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
        let mut cuts = text.match_indices(' ').map(|(at, _)| text.split_at(at + 1));
        cuts.find(|(_, rest)| !self.heals && is_word(rest)).unwrap_or((text, ""))
    }

    fn kind(&self, cx: Context<'_>) -> Result<Option<DamageKindId>, ParseError> {
        let (_, typed) = self.parts();
        if typed.is_empty() {
            return Ok(None);
        }
        let kinds = cx.narrator.fight.encounter().damage_kinds.entries();
        let found = matching(typed, kinds.map(|(id, name)| (name.clone(), id)));
        let unknown =
            || ParseError::Unknown { what: NameKind::DamageKind, word: typed.into(), near: None };
        found.first().copied().map(Some).ok_or_else(unknown)
    }

    fn read(&self, cx: Context<'_>) -> Result<(Formula, Option<DamageKindId>), ParseError> {
        Ok((in_either_layout(self.parts().0.trim(), parse_amount)?, self.kind(cx)?))
    }

    /// Writes the next kind after the amount; after the last, none.
    fn next_kind(&mut self, cx: Context<'_>) {
        let next = self.kind(cx).ok().flatten().map_or(0, |kind| usize::from(kind) + 1);
        let name = cx.narrator.fight.encounter().damage_kinds.get(next);
        let amount = self.parts().0.trim();
        self.prompt = Prompt::with(name.map_or(amount.into(), |name| format!("{amount} {name}")));
    }

    /// What a plain number would do to each of the first few targets.
    fn previews(&self, cx: Context<'_>) -> Option<Vec<String>> {
        let (dice, kind) = self.read(cx).ok().filter(|(dice, _)| !dice.is_rolled())?;
        let amount = Amount::exactly(dice.value(0, &|_| 0));
        let preview = |who: &FighterId| {
            let targets = Targets::from_slice(&[*who]);
            let ruling = if self.heals {
                Ruling::Heal { amount, targets }
            } else {
                Ruling::Damage { amount, kind, targets }
            };
            view::preview(cx.narrator, &[ruling.into()]).ok().map(|preview| preview.text)
        };
        self.targets.iter().take(MOST_PREVIEWS).map(preview).collect()
    }

    fn remark(&self, cx: Context<'_>) -> Option<Notice> {
        let lang = cx.narrator.lang;
        match self.kind(cx) {
            Ok(Some(kind)) => {
                let name = &cx.narrator.fight.encounter().damage_kinds[kind];
                Some(Notice::Info(say!(lang, "layer-of-kind", kind = name)))
            }
            Err(error) => Some(Notice::Error(error.say(lang))),
            Ok(None) if self.prompt.text().is_empty() => {
                Some(Notice::Help(say!(lang, "layer-amount-help")))
            }
            Ok(None) => None,
        }
    }
}

impl Component<OverFight> for AskAmount {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let is_empty = self.prompt.is_blank();
        match press {
            Press::Bound(Action::Accept | Action::Switch) if is_empty => Response::Ignored,
            Press::Bound(Action::Accept) => {
                let targets = self.targets.clone();
                match self.read(cx) {
                    Ok((dice, _)) if self.heals => Response::run(Command::Heal { dice, targets }),
                    Ok((dice, kind)) => Response::run(Command::Damage { dice, kind, targets }),
                    Err(error) => Response::error(error.say(cx.narrator.lang)),
                }
            }
            Press::Bound(Action::Switch) if self.has_kinds(cx) => {
                self.next_kind(cx);
                Response::Changed
            }
            _ => Response::typed(self.prompt.press(press), cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let id = if self.heals { "layer-how-much-healing" } else { "layer-how-much-damage" };
        let request = say!(lang, id, names = view::crowd(cx.narrator, &self.targets));
        let panel = self
            .prompt
            .panel(request, say!(lang, "hint-done"))
            .remark(self.remark(cx))
            .text(self.previews(cx).unwrap_or_default())
            .pointing(self.targets[0]);
        if self.has_kinds(cx) && !self.prompt.is_blank() {
            return panel.hint(Action::Switch, say!(lang, "hint-kind"));
        }
        panel
    }
}
