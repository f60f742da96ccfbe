//! Secha runs tabletop fights: initiative, Preparation and Action, blocks, dodges and
//! counterattacks, effects and their durations.
//!
//! Most people want the `secha` program. This library lets another program do what `secha run` and
//! `secha simulate` do.
//!
//! ```
//! use secha::{DiceMode, Encounter, Fight, Lang, Options};
//!
//! let encounter = Encounter::load("assets/en/ford.ron", Lang::En)?;
//! let mut options = Options::default();
//! options.dice = DiceMode::Auto;
//!
//! let mut fight = Fight::start(&encounter, options);
//! while fight.state().phase != "over" {
//!     for line in fight.command("auto")? {
//!         println!("{line}");
//!     }
//! }
//! # Ok::<(), secha::Error>(())
//! ```

mod campaign;
mod cli;
mod command;
mod content;
mod dice;
mod engine;
mod examples;
mod facade;
mod import;
mod language;
mod launch;
mod model;
mod names;
mod notation;
mod party;
mod recipes;
mod save;
mod session;
mod simulate;
mod tactics;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod view;
mod web;
mod workshop;

#[doc(hidden)]
pub use cli::main;
pub use command::{DefenceMode, DiceMode};
pub use facade::{Encounter, Error, Fight, Odds, Options};
pub use text::Lang;
pub use view::{EffectState, FighterState, Question, State};
