//! What a layer, or the fight beneath the layers, asks the dashboard to do about a key.

use super::{Allow, Context, Layer, OverFight};
use crate::command::Command;
use crate::engine::{FighterId, Input, Refusal};
use crate::model::UsableId;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::field;
use crate::tui::keymap::Action;
use crate::tui::panel::Notice;
use crate::tui::prompt::Typed;

/// What the dashboard is to do about a key or a click.
#[derive(Default)]
pub enum Response {
    #[default]
    Ignored,
    Changed,
    Close,
    Open(Box<Layer>),
    /// Carries out commands as one step; if they are accepted, every layer closes.
    Run(Vec<Command>),
    /// Like `Run`, once the GM has agreed to lose the commands that redo could bring back.
    Discard(Vec<Command>),
    /// Like `Run`, for a line of the command language.
    RunLine(String),
    /// Closes every layer first, so that a refusal is not hidden by one that covers the screen.
    CloseAndRun(Command),
    /// Closes every layer, and then does this as if its key had been pressed.
    Do(Action),
    /// Closes every layer, and opens the command line with this typed.
    Type(String),
    /// Closes this layer, and lets the one beneath have the key.
    PassOn,
    Tell(Notice),
    /// Closes every layer with a notice, and ignores the digits and the Enter typed ahead.
    GiveUp(Notice),
    /// Writes this fighter's stunt into the files.
    Keep(FighterId, UsableId),
    /// Carries out the inner response, overriding whatever rule refuses it.
    Force(Box<Response>),
}

impl Response {
    pub fn open(layer: impl Component<OverFight> + 'static) -> Self {
        Self::Open(Box::new(layer))
    }

    pub fn run(command: impl Into<Command>) -> Self {
        Self::Run(vec![command.into()])
    }

    pub fn run_all(inputs: Vec<Input>) -> Self {
        Self::Run(inputs.into_iter().map(Into::into).collect())
    }

    pub fn error(message: String) -> Self {
        Self::Tell(Notice::Error(message))
    }

    /// If a rule refuses it, the GM is first offered to allow it anyway.
    pub fn unless(self, refusal: Option<Refusal>, cx: Context<'_>) -> Self {
        match refusal {
            Some(refusal) if !refusal.can_be_forced() => Self::error(cx.narrator.refusal(refusal)),
            Some(refusal) if !cx.is_forced => Self::open(Allow::new(refusal, self)),
            _ => self,
        }
    }

    /// For whatever a prompt or a picker makes of a key, where the layer has nothing to add.
    pub(super) fn typed(typed: Typed, cx: Context<'_>) -> Self {
        match typed {
            Typed::Ignored | Typed::Accepted => Self::Ignored,
            Typed::Moved | Typed::Edited => Self::Changed,
            Typed::Cancelled => Self::Close,
            Typed::Full => {
                Self::error(say!(cx.narrator.lang, "notice-line-full", most = field::LONGEST))
            }
        }
    }

    /// For a key that a layer has no use of its own for.
    pub(super) fn usual(press: Press) -> Self {
        if press == Press::Bound(Action::Close) { Self::Close } else { Self::Ignored }
    }
}
