//! The names that a formula can read without a definition, as words of the language.

use super::{Piece, Vocabulary};
use crate::notation::BuiltIn;

pub static NAMES: Vocabulary = Vocabulary { name: "NAMES", pieces: &PIECES };

static PIECES: [Piece; BuiltIn::ALL.len()] = {
    let mut pieces = [const { Piece { word: "", arguments: &[], family: "formula" } }; _];
    let mut index = 0;
    while index < BuiltIn::ALL.len() {
        pieces[index].word = BuiltIn::ALL[index].word();
        index += 1;
    }
    pieces
};

impl BuiltIn {
    pub fn piece(self) -> &'static Piece {
        &PIECES[self as usize]
    }
}
