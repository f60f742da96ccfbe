//! The words for the entries of the language's description: labels, help, and sentences with holes.

use fluent_bundle::FluentArgs;

use super::{Lang, say};
use crate::language::{Described, Field, Need, Piece};

/// Stands on both sides of a hole's number while a sentence is taken apart. No catalogue has it.
const MARK: char = '\u{1}';

/// Which way of saying a word is wanted. One that the word lacks is said as `Plain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// A few words, for a row of a menu.
    Brief,
    /// A condition, denied.
    Not,
    /// A group as an object: «всех врагов».
    Whom,
    /// A group as a possessor: `the target's`, «цели».
    Of,
}

/// A stretch of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub kind: PartKind,
    /// The optional argument without which it is not said.
    pub needs: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartKind {
    Text(String),
    /// For the word's argument of this index.
    Hole {
        argument: usize,
        form: Form,
    },
}

/// The forms that a hole can ask for, with what follows the argument's name in the message.
const HOLE_FORMS: [(Form, &str); 3] = [(Form::Plain, ""), (Form::Whom, "_whom"), (Form::Of, "_of")];

impl Form {
    fn attribute(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Brief => Some("brief"),
            Self::Not => Some("not"),
            Self::Whom => Some("whom"),
            Self::Of => Some("of"),
        }
    }
}

impl Lang {
    /// What a field or a record is called; or a word's sentence, with `…` for its holes.
    pub(crate) fn label(self, entry: &impl Described) -> String {
        let parts = self.parts(entry, Form::Plain);
        let said = parts.iter().filter(|part| part.needs.is_none()).map(|part| match &part.kind {
            PartKind::Text(text) => text,
            PartKind::Hole { .. } => "…",
        });
        said.collect()
    }

    /// One line on what it means. It is empty where the label says it all.
    pub(crate) fn help(self, entry: &impl Described) -> String {
        self.attribute(&entry.message(), "help", None).unwrap_or_default()
    }

    /// The everyday words that find it, besides its label.
    pub(crate) fn search_words(self, entry: &impl Described) -> Vec<String> {
        let words = self.attribute(&entry.message(), "find", None).unwrap_or_default();
        words.split(", ").filter(|word| !word.is_empty()).map(String::from).collect()
    }

    /// What it means to leave a field or an argument out, where no default value says that.
    pub(crate) fn when_absent(self, field: &Field) -> Option<String> {
        self.attribute(&field.message(), "absent", None).filter(|_| field.need != Need::Required)
    }

    pub(crate) fn sentence(self, piece: &Piece, form: Form) -> Vec<Part> {
        self.parts(piece, form)
    }

    /// A word's sentence, with what `fill` gives for each hole: `None` for an empty one.
    pub(crate) fn filled(
        self,
        piece: &Piece,
        form: Form,
        fill: impl Fn(usize, Form) -> Option<String>,
    ) -> String {
        let said = self.sentence(piece, form).into_iter().filter_map(|part| match part.kind {
            PartKind::Hole { argument, form } => fill(argument, form),
            PartKind::Text(text) => {
                part.needs.is_none_or(|needed| fill(needed, Form::Plain).is_some()).then_some(text)
            }
        });
        said.collect()
    }

    /// A moment with whose it is: `when Briar is hurt`.
    pub(crate) fn moment_of(self, moment: &Piece, who: &str) -> String {
        let args = FluentArgs::from_iter([("who", who)]);
        self.attribute(&moment.message(), "full", Some(&args)).unwrap_or_else(|| self.label(moment))
    }

    /// A number, dice or a formula as a duration: `2 turns`, `1d4 turns`.
    pub(crate) fn turns(self, amount: &str) -> String {
        if let Ok(count) = amount.parse::<i32>() {
            return say!(self, "time-turns", count = count);
        }
        // In Russian the noun agrees with the last number that is read out.
        let last = amount.rsplit(|c: char| !c.is_ascii_digit()).next();
        let count: u32 = last.and_then(|digits| digits.parse().ok()).unwrap_or(0);
        say!(self, "time-rolled-turns", dice = amount, count = count)
    }

    fn parts(self, entry: &impl Described, form: Form) -> Vec<Part> {
        let mut marks = FluentArgs::new();
        for (index, argument) in entry.arguments().iter().enumerate() {
            for (place, (_, suffix)) in HOLE_FORMS.iter().enumerate() {
                let number = index * HOLE_FORMS.len() + place;
                marks.set(format!("{}{suffix}", argument.word), format!("{MARK}{number}{MARK}"));
            }
        }
        let id = &entry.message();
        let text = form.attribute().and_then(|name| self.attribute(id, name, Some(&marks)));
        let text = text.unwrap_or_else(|| self.message(id, Some(&marks)));

        let mut parts = Vec::new();
        for (place, stretch) in text.split(['[', ']']).enumerate() {
            let kinds = stretch.split(MARK).enumerate().filter(|(_, text)| !text.is_empty());
            let kinds = kinds.map(|(place, text)| match text.parse::<usize>() {
                Ok(number) if place % 2 == 1 => PartKind::Hole {
                    argument: number / HOLE_FORMS.len(),
                    form: HOLE_FORMS[number % HOLE_FORMS.len()].0,
                },
                _ => PartKind::Text(text.to_owned()),
            });
            let kinds: Vec<_> = kinds.collect();
            let needs = kinds.iter().find_map(|kind| match kind {
                PartKind::Hole { argument, .. } if place % 2 == 1 => Some(*argument),
                _ => None,
            });
            parts.extend(kinds.into_iter().map(|kind| Part { kind, needs }));
        }
        parts
    }
}
