//! The two calls that take over the terminal: the dashboard, and `secha watch`.

use super::{Call, Failure};
use crate::text::say;

pub fn dashboard(call: &Call<'_>) -> Result<(), Failure> {
    Err(Failure::Message(say!(call.lang, "call-no-terminal")))
}

pub fn watch(call: &Call<'_>) -> Result<(), Failure> {
    Err(Failure::Message(say!(call.lang, "call-no-terminal")))
}
