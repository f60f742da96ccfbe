//! A terminal on Linux or macOS.

mod input;
mod signals;

pub use input::listen;
pub use signals::{listen as listen_for_signals, stop};
