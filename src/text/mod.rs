//! The two languages: every sentence that a user sees is made here, from `assets/i18n`.

mod catalogue;
mod definitions;
mod diagnostics;
mod events;
mod narrator;
mod question;
mod refusals;
mod secrets;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use diagnostics::{diagnostics, summary};
pub use events::times;
pub use narrator::{Narrator, fighter_name};
pub use secrets::Secrets;
