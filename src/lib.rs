//! Secha runs tabletop fights.

mod dice;
mod model;
mod names;
mod text;
