//! The ability language of `docs/reference/abilities.md`, mostly through abilities that a group
//! might invent.

mod conditions;
mod edges;
mod fields;
mod formulas;
mod goals;
mod outcomes;
mod triggers;
