//! A file for each section of `docs/reference/rules.md`. The scripts' language is in [`crate::testing`].

mod abilities;
mod checks;
mod durations;
mod ending;
mod fighters;
mod hits;
mod improvising;
mod initiative;
mod inventions;
mod language;
mod properties;
mod rulings;
mod turns;
