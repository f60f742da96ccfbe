//! The line in which a stunt is made up, with a reading of it as it is typed.

use std::rc::Rc;

use super::completion::Completion;
use super::{Context, OverFight, PickPurpose, Response, TargetPicker};
use crate::command::{STUNT, Stunt};
use crate::engine::{FighterId, Targets, UsableRef};
use crate::text::{Detail, Narrator, capitalized, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::prompt::{Prompt, Typed};

pub struct StuntLine {
    who: FighterId,
    prompt: Prompt,
    completion: Completion,
}

/// The user learns the stunt and uses it on these targets.
pub fn perform(who: FighterId, stunt: &Stunt, targets: Targets, cx: Context<'_>) -> Response {
    let command = stunt.command(who, targets, cx.narrator.fight);
    command.map_or_else(|error| Response::error(error.say(cx.narrator.lang)), Response::run)
}

impl StuntLine {
    pub fn new(who: FighterId) -> Self {
        Self { who, prompt: Prompt::default(), completion: Completion::after(STUNT[0]) }
    }

    fn accept(&self, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let read = Stunt::read(self.prompt.text(), fight);
        match read.and_then(|read| read.0.teach(self.who, 1, fight).map(|_| read)) {
            Ok((stunt, targets)) if stunt.needs_target() && targets.is_empty() => {
                TargetPicker::open(PickPurpose::Stunt(self.who, Rc::new(stunt)), cx)
            }
            Ok((stunt, targets)) => perform(self.who, &stunt, targets, cx),
            Err(error) => Response::error(error.say(cx.narrator.lang)),
        }
    }

    /// What the line means, as the fighter's card will have it, and what is doubtful about it.
    fn reading(&self, cx: Context<'_>) -> Result<Vec<String>, String> {
        let Narrator { lang, fight } = cx.narrator;
        let (stunt, targets) =
            Stunt::read(self.prompt.text(), fight).map_err(|error| error.say(lang))?;
        let learnt =
            stunt.teach(self.who, targets.len(), fight).map_err(|error| error.say(lang))?;
        let narrator = Narrator::new(lang, &learnt.fight);
        let does = narrator.describe_usable(self.who, learnt.ability, Detail::Full);
        let mut lines = vec![format!("{} — {does}", stunt.name())];
        let new = stunt.new_names(fight);
        lines.extend(
            (!new.is_empty()).then(|| say!(lang, "layer-stunt-new", names = new.join(", "))),
        );
        let readiness = learnt.fight.check_ready(self.who, UsableRef::Known(learnt.ability));
        lines.extend(readiness.err().map(|why| capitalized(&narrator.refusal(why))));
        Ok(lines)
    }
}

impl Component<OverFight> for StuntLine {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press == Press::Bound(Action::Switch) {
            self.completion.advance(&mut self.prompt, cx);
            return Response::Changed;
        }
        self.completion.stop();
        match self.prompt.press(press) {
            Typed::Accepted if !self.prompt.is_blank() => self.accept(cx),
            typed => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let request = say!(lang, "layer-stunt", who = cx.narrator.fighter(self.who));
        let panel = self.prompt.panel(request, say!(lang, "hint-done"));
        let panel = panel.hint(Action::Switch, say!(lang, "hint-complete")).pointing(self.who);
        if self.prompt.is_blank() {
            let examples = say!(lang, "layer-stunt-examples");
            let help = Notice::Help(say!(lang, "layer-stunt-help"));
            return panel.remark(help).text(examples.lines().map(String::from));
        }
        let panel = panel.text(self.reading(cx).unwrap_or_else(|error| vec![capitalized(&error)]));
        self.completion.show(&self.prompt, panel, cx)
    }
}
