//! The names that a formula can read without a definition, as words of the language.

use super::{Piece, Vocabulary};
use crate::notation::BuiltIn;

pub static NAMES: Vocabulary = Vocabulary { name: "NAMES", pieces: &PIECES };

static PIECES: [Piece; BuiltIn::ALL.len()] = super::macros::pieces_of!(BuiltIn, "formula");

impl BuiltIn {
    pub fn piece(self) -> &'static Piece {
        &PIECES[self as usize]
    }
}
