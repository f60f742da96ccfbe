//! The two languages: every sentence that a user sees is made here, from `assets/i18n`.

mod catalogue;
mod definitions;
mod diagnostics;
mod estimate;
mod events;
mod question;
mod refusals;
mod words;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use diagnostics::{diagnostics, summary};
pub use estimate::{estimate_brief, estimate_json, estimate_report, unplayable};
pub use events::times;
pub use words::{Words, fighter_name};
