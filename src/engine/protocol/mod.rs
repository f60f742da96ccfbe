//! How a driver talks to a fight: a [`Prompt`] is answered by an [`Input`], which is refused with
//! a [`Refusal`] or leads to [`Event`]s.

mod event;
mod figures;
mod input;
mod prompt;
mod refusal;
mod sink;

pub use event::{Cause, Departure, EndReason, Event, Influence};
pub use figures::{Amount, Check, D20, Harm};
pub use input::{Answer, Input, Joiners, Named, Newcomers, Ruling, Setting, Targets};
pub use prompt::{Among, Ending, Keep, Modifier, Phase, Prompt, Purpose, Roll, Threshold};
pub use refusal::Refusal;
pub(super) use refusal::require;
pub(super) use sink::AsRuling;
pub use sink::EventSink;
