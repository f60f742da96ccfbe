//! The macros that turn the tables of this module into statics and conversions.

/// Words whose messages are named `FAMILY-Word`. The message of an argument is `hole-name`.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident = $family:literal {
        $($word:ident $(($($argument:ident: $ty:ident $(= $need:ident)?),*))?),* $(,)?
    }) => {
        $(#[$doc])*
        pub static $name: super::Vocabulary = super::Vocabulary {
            name: stringify!($name),
            pieces: &[$(super::Piece {
                word: stringify!($word),
                arguments: &[$($(super::Field {
                    word: stringify!($argument),
                    ty: $ty,
                    need: [$(super::Need::$need,)? super::Need::Required][0],
                    family: "hole",
                }),*)?],
                family: $family,
            }),*],
        };
    };
}
pub(super) use vocabulary;

/// A piece with no arguments for each of a type's `ALL`, under its `word`.
macro_rules! pieces_of {
    ($ty:ident, $family:literal) => {{
        let mut pieces = [const { super::Piece { word: "", arguments: &[], family: $family } }; _];
        let mut index = 0;
        while index < $ty::ALL.len() {
            pieces[index].word = $ty::ALL[index].word();
            index += 1;
        }
        pieces
    }};
}
pub(super) use pieces_of;

/// A [`vocabulary`] whose words are the variants of a type of the model, and whose arguments are
/// what those hold, in the same order. After `but` come the variants that have no word.
macro_rules! terms {
    ($(#[$doc:meta])* $name:ident = $family:literal for $model:ident $(but $wordless:pat)?, {
        $($word:ident
            $(($($argument:ident: $ty:ident $(= $need:ident)?),*))?
            $({$($field:ident: $field_ty:ident $(= $field_need:ident)?),*})?
        ),* $(,)?
    }) => {
        super::macros::vocabulary! {
            $(#[$doc])* $name = $family {
                $($word
                    $(($($argument: $ty $(= $need)?),*))?
                    $(($($field: $field_ty $(= $field_need)?),*))?
                ),*
            }
        }

        impl super::Term for $model {
            fn from_parts(piece: &super::Piece, values: Vec<Option<super::Value>>) -> Option<Self> {
                let mut values = values.into_iter();
                Some(match piece.word {
                    $(stringify!($word) => {
                        $($(let $argument = super::Argument::from_value(values.next()?)?;)*)?
                        $($(let $field = super::Argument::from_value(values.next()?)?;)*)?
                        Self::$word $(($($argument),*))? $({$($field),*})?
                    })*
                    _ => return None,
                })
            }

            fn parts(&self) -> Option<(&'static super::Piece, Vec<Option<super::Value>>)> {
                let (word, values) = match self {
                    $(Self::$word $(($($argument),*))? $({$($field),*})? => (
                        stringify!($word),
                        vec![
                            $($(super::Argument::to_value($argument)),*)?
                            $($(super::Argument::to_value($field)),*)?
                        ],
                    ),)*
                    $($wordless => return None,)?
                };
                Some(($name.piece(word)?, values))
            }
        }
    };
}
pub(super) use terms;

/// Fields whose messages are named `field-FAMILY-word`. A field is optional unless it says otherwise.
macro_rules! fields {
    ($family:literal { $($word:ident: $ty:expr $(=> $need:expr)?,)* }) => {
        &[$(super::Field {
            word: stringify!($word),
            ty: $ty,
            need: [$($need,)? super::Need::Optional][0],
            family: concat!("field-", $family),
        }),*]
    };
}
pub(super) use fields;

macro_rules! record {
    ($name:ident: $word:ident = $($part:expr),*) => {
        pub static $name: super::Record =
            super::Record { word: stringify!($word), parts: &[$($part),*] };
    };
}
pub(super) use record;
