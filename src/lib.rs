//! Secha runs tabletop fights.

mod content;
mod dice;
mod engine;
mod model;
mod names;
mod simulate;
mod tactics;
mod text;
