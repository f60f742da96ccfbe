//! A console on Windows.
//!
//! crossterm's reader drops what tells an Alt code from the release of an ordinary key, and has no
//! paste there, so the console's own records are read. What they mean is worked out in [`keys`],
//! which is tested on every system.

#[cfg(windows)]
mod input;
mod keys;
#[cfg(windows)]
pub mod output;
#[cfg(test)]
mod tests;
#[cfg(windows)]
mod window;

#[cfg(windows)]
pub use {input::listen, window::OwnWindow};
