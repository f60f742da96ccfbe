//! The parts of a screen, each of which draws itself into the room that it is given.

pub mod card;
mod deeds;
pub mod effects;
pub mod figures;
pub mod header;
pub mod initiative;
pub mod log;
pub mod party;
pub mod question;
pub mod whole_log;
