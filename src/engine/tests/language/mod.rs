//! The ability language of `docs/reference/abilities.md`, mostly through abilities that a group
//! might invent.

mod aftermath;
mod bans;
mod borrowing;
mod conditions;
mod counting;
mod edges;
mod fields;
mod formulas;
mod goals;
mod groups;
mod handling;
mod lasting;
mod moments;
mod names;
mod outcomes;
mod passives;
mod refusals;
mod rolls;
mod time;
mod triggers;
