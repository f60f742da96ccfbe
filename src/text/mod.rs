//! The two languages: every sentence that a user sees is made here, from `assets/i18n`.

mod alterations;
mod catalogue;
mod describe;
mod diagnostics;
mod events;
mod language;
mod narrator;
mod numbers;
mod question;
mod refusals;
mod results;
mod terms;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use describe::{Detail, definition_card};
pub use diagnostics::{diagnostics, dice_cause, plain_cause, problem_counts, summary};
pub use language::{Form, PartKind};
pub use narrator::{Narrator, capitalized, fighter_name};
pub use numbers::times;
pub use question::SpokenQuestion;
