//! The two languages: every sentence that a user sees is made here, from `assets/i18n`.

mod catalogue;
mod diagnostics;

pub use catalogue::Lang;
pub(crate) use catalogue::say;
pub use diagnostics::{diagnostics, dice_error, summary};
