//! The two languages: every sentence that a user sees is made here, from `assets/i18n`.

mod catalogue;
mod definitions;
mod diagnostics;
mod events;
mod question;
mod refusals;
mod secrets;
mod words;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use diagnostics::{diagnostics, summary};
pub use events::times;
pub use secrets::Secrets;
pub use words::{Words, fighter_name};
