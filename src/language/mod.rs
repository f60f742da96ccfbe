//! The one description of what a file can say: every record, field and word, with its type.
//!
//! Reading, hints, cards, the workshop's forms and the manual's tables all walk it. Each entry has
//! one message in each `language.ftl`: its label or sentence, its help, and the words that find it.

mod macros;
mod names;
mod records;
mod terms;
#[cfg(test)]
pub mod tests;
mod value;
mod words;

use std::fmt;

use enum_map::Enum;

pub use self::names::*;
pub use records::*;
pub use terms::*;
pub use value::{Argument, Term, Value};
pub use words::*;

use crate::model::Moment;

/// What may stand at a place in a file.
#[derive(Clone, Copy)]
pub enum Type {
    Flag,
    Number {
        least: i32,
    },
    Percent,
    /// A number, dice, or a formula in quotes.
    Formula,
    /// A formula that counts turns.
    Turns,
    /// Such as `"hp < 5"`.
    Comparison,
    /// A name that is being given.
    Name,
    Text,
    Path,
    /// The numbers of a row of a table: `"4-5"`.
    Span,
    /// The name of a definition.
    Reference(Category),
    Label(Label),
    Word(&'static Vocabulary),
    List(&'static Type),
    Map(&'static Type, &'static Type),
    Record(&'static Record),
    /// The way a value is written tells which of these it is.
    Either(&'static [Type]),
}

/// What a name can be the name of. Each category has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Category {
    Creature,
    Ability,
    Item,
    Effect,
    Side,
}

/// A name that has no definition, and exists once it is mentioned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    DamageKind,
    Stat,
    Tag,
}

/// A field of a record, or an argument of a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub word: &'static str,
    pub ty: Type,
    pub need: Need,
    family: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Required,
    Optional,
    /// Left out, it has this value, which is spelt as in a file.
    Default(&'static str),
}

/// Fields in round brackets.
pub struct Record {
    /// What may stand before its bracket.
    pub word: &'static str,
    /// Several records may share a part, as creatures and effects share their traits.
    pub parts: &'static [&'static [Field]],
}

/// The words that may stand at one kind of place.
pub struct Vocabulary {
    pub name: &'static str,
    pub pieces: &'static [Piece],
}

/// A word of the language, such as `Damage` or `Magic`.
#[derive(Debug, PartialEq)]
pub struct Piece {
    pub word: &'static str,
    /// In the order in which they are written.
    pub arguments: &'static [Field],
    family: &'static str,
}

/// What surrounds a list of outcomes or a condition, as far as that decides what may stand in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setting<'a> {
    /// The words in the nearest `on`.
    pub moments: &'a [&'a str],
    pub out_of_turn: bool,
}

/// An entry of the description, which has a message in the catalogues.
pub trait Described {
    fn message(&self) -> String;

    /// The holes in that message.
    fn arguments(&self) -> &'static [Field] {
        &[]
    }
}

impl Type {
    /// The alternatives of an `Either`, or else the type itself.
    pub fn choices(&self) -> &[Self] {
        match self {
            Self::Either(choices) => choices,
            single => std::slice::from_ref(single),
        }
    }

    /// Every word that may stand at a place of this type.
    pub fn pieces(&self) -> impl Iterator<Item = &'static Piece> + '_ {
        self.choices().iter().flat_map(|choice| match choice {
            Self::Word(vocabulary) => vocabulary.pieces,
            _ => &[],
        })
    }
}

impl Record {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.parts.iter().copied().flatten()
    }

    pub fn field(&self, word: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.word == word)
    }
}

impl Vocabulary {
    /// Letter case makes no difference.
    pub fn piece(&self, word: &str) -> Option<&'static Piece> {
        self.pieces.iter().find(|piece| piece.word.eq_ignore_ascii_case(word))
    }
}

impl Piece {
    /// Whether the word can mean anything there.
    pub fn fits(&self, setting: Setting<'_>) -> bool {
        let moments = Moment::ALL.into_iter().filter(|it| setting.moments.contains(&it.word()));
        self.suits(moments, setting.out_of_turn)
    }

    /// The same, for moments that have been read.
    pub fn suits(&self, mut moments: impl Iterator<Item = Moment>, out_of_turn: bool) -> bool {
        match self.word {
            "Ward" => out_of_turn,
            "Redirect" | "Intercept" => {
                out_of_turn || moments.any(|moment| moment == Moment::Attacked)
            }
            "Change" => moments.any(Moment::takes_change),
            "Cancel" => moments.any(Moment::takes_cancel),
            "Reroll" => moments.any(|moment| matches!(moment, Moment::Rolling | Moment::Start)),
            "SetDie" | "For" | "Failed" => moments.any(|moment| moment == Moment::Rolling),
            "Gets" => moments.any(|moment| matches!(moment, Moment::Gaining | Moment::Gained)),
            _ => true,
        }
    }
}

impl Described for Field {
    fn message(&self) -> String {
        format!("{}-{}", self.family, self.word)
    }
}

impl Described for Record {
    fn message(&self) -> String {
        format!("record-{}", self.word)
    }
}

impl Described for Piece {
    fn arguments(&self) -> &'static [Field] {
        self.arguments
    }

    fn message(&self) -> String {
        format!("{}-{}", self.family, self.word)
    }
}

// Types, records and vocabularies refer to one another in circles, so nothing can be derived.

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Number { least }, Self::Number { least: other }) => least == other,
            (Self::Reference(category), Self::Reference(other)) => category == other,
            (Self::Label(label), Self::Label(other)) => label == other,
            (Self::Word(vocabulary), Self::Word(other)) => vocabulary == other,
            (Self::Record(record), Self::Record(other)) => record == other,
            (Self::List(item), Self::List(other)) => item == other,
            (Self::Map(key, value), Self::Map(its_key, its)) => key == its_key && value == its,
            (Self::Either(choices), Self::Either(others)) => {
                std::ptr::eq(choices, others) || choices == others
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.pieces().map(|piece| piece.word).collect();
        write!(f, "{:?}{words:?}", std::mem::discriminant(self))
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl PartialEq for Vocabulary {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word)
    }
}

impl fmt::Debug for Vocabulary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
