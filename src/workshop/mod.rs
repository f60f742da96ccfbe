//! Changing the GM's files without a text editor, with no screen in it.
//!
//! The files stay the one truth. A change rewrites only the value that differs, is checked by the
//! loader before it is written, is written whole or not at all, and can be undone to the byte.

mod average;
mod change;
mod drafts;
mod edit;
mod file;
mod files;
mod form;
mod library;
mod mentions;
mod print;
mod remarks;
mod review;
mod splice;
#[cfg(test)]
mod tests;
mod thing;
mod trial;
mod value;
mod words;

pub use change::EditError;
pub use drafts::Drafts;
pub use edit::Edit;
pub use files::Files;
pub use form::{
    Cell, Form, LINE_BREAK, Names, Next, Offer, Row, Stop, StopKind, Topic, name_and_description,
    new_value, summary,
};
pub use library::{Entry, Library};
pub use mentions::rename_in;
pub use remarks::{Remark, plain_warnings};
pub use review::Review;
pub use thing::{Kind, Thing};
pub use value::{Place, Step, Value};
