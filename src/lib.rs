//! Secha runs tabletop fights.

mod dice;
mod engine;
mod model;
mod names;
mod text;
