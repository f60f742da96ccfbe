//! Running ron over the mended text, with the description of the language as serde's schema.

use std::cell::{Cell, RefCell};
use std::fmt;

use ron::value::RawValue;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::shape_error::{RonError, ShapeError};
use crate::content::report::MAX_REPORTED;
use crate::content::source::Span;
use crate::content::tree::{Entry, Node, NodeKind};
use crate::language::{FILE, Need, RULES, Record, Type};

/// `file` is the index of the source of which `mended` is the copy.
pub fn read_file(file: usize, mended: &str) -> (Option<Node>, Vec<ShapeError>) {
    let reader = Reader { file, mended, offset: Cell::new(0), errors: RefCell::default() };
    let root = reader.read(mended, Expect::Record(&FILE));
    let mut errors = reader.errors.take();
    let root = root.map_err(|ron_error| errors.push(ShapeError::Refused(ron_error)));
    (root.ok(), errors)
}

struct Reader<'a> {
    file: usize,
    mended: &'a str,
    /// The end of the latest thing that was read. ron tells no offsets, but it lends slices.
    offset: Cell<usize>,
    /// The errors that the reading has gone past.
    errors: RefCell<Vec<ShapeError>>,
}

/// How the next value is read.
#[derive(Clone, Copy)]
enum Expect {
    Single,
    Record(&'static Record),
    List(&'static Type),
    Map(&'static Type),
    /// By its brackets, and apart from the rest, so that a fault in it does not end the reading.
    Apart(&'static Type),
    /// An argument, whose right shape depends on the word before it and is judged later.
    Argument,
    Arguments,
    ListOfArguments,
    MapOfArguments,
}

impl Expect {
    fn of(ty: &'static Type) -> Self {
        match *ty {
            Type::Record(record) => Self::Record(record),
            Type::List(item) => Self::List(item),
            Type::Map(_, value) => Self::Map(value),
            Type::Either(_) => Self::Apart(ty),
            Type::Word(words) if words.pieces.iter().any(|it| !it.arguments.is_empty()) => {
                Self::Argument
            }
            _ => Self::Single,
        }
    }
}

impl<'a> Reader<'a> {
    /// Reads a slice of the text from its start.
    fn read(&self, slice: &'a str, expect: Expect) -> Result<Node, Box<RonError>> {
        let place = self.span_of(slice);
        let ron_error = |error, unread: &str| {
            Box::new(RonError::new(error, slice, place, slice.len() - unread.len()))
        };
        self.offset.set(place.range().start);
        let mut parser =
            ron::Deserializer::from_str(slice).map_err(|error| ron_error(error.code, slice))?;
        let node = Seed { reader: self, expect }.deserialize(&mut parser);
        let node = node.and_then(|node| parser.end().map(|()| node));
        self.offset.set(place.range().end);
        node.map_err(|error| ron_error(error, parser.remainder()))
    }

    /// Notes an error that the reading can go past. It fails once there are more than can be shown.
    fn report<E: de::Error>(&self, error: ShapeError) -> Result<(), E> {
        let mut errors = self.errors.borrow_mut();
        errors.push(error);
        if errors.len() > MAX_REPORTED { Err(E::custom("too many errors")) } else { Ok(()) }
    }

    fn span_of(&self, slice: &str) -> Span {
        let start = slice.as_ptr().addr() - self.mended.as_ptr().addr();
        Span::new(self.file, start..start + slice.len())
    }

    /// Moves past a slice that ron has just read.
    fn pass(&self, slice: &str) -> Span {
        let place = self.span_of(slice);
        self.offset.set(place.range().end);
        place
    }

    /// The text from the next word or bracket on.
    fn rest(&self) -> &'a str {
        self.mended[self.offset.get()..].trim_start_matches([' ', ',', ':'])
    }

    /// Moves past the bracket that ron is at, and tells where it is.
    fn pass_bracket(&self) -> usize {
        let at = self.mended.len() - self.rest().len();
        self.offset.set((at + 1).min(self.mended.len()));
        at
    }

    /// Whether the next value is a single one, or a word with arguments, and `ty` is neither.
    fn lacks_brackets(&self, ty: &Type) -> bool {
        matches!(ty, Type::Record(_) | Type::List(_) | Type::Map(..))
            && self.rest().starts_with('_')
    }

    fn single(&self, slice: &str) -> Node {
        let kind = if slice == "None" { NodeKind::Absent } else { NodeKind::Single };
        Node { place: self.pass(slice), kind }
    }

    fn apart<E: de::Error>(&self, slice: &'a str, ty: &'static Type) -> Result<Node, E> {
        let is_only = ty.choices().len() == 1;
        let has_brackets = slice.ends_with([')', ']', '}']);
        let fits = |choice: &&Type| match choice {
            Type::List(_) => slice.starts_with('['),
            Type::Record(_) => has_brackets,
            _ => false,
        };
        let Some(choice) = ty.choices().iter().find(|choice| is_only || fits(choice)) else {
            return Ok(self.argument(slice));
        };
        self.read(slice, Expect::of(choice)).or_else(|ron_error| {
            self.report(ShapeError::Refused(ron_error))?;
            Ok(Node { place: self.pass(slice), kind: NodeKind::Faulty })
        })
    }

    fn argument(&self, slice: &'a str) -> Node {
        let Some(bracket) = slice.find(['(', '[', '{']) else { return self.single(slice) };
        let (word, brackets) = slice.split_at(bracket);
        let inside = |expect| {
            let misshapen = |_| Node { place: self.span_of(brackets), kind: NodeKind::Misshapen };
            self.read(brackets, expect).unwrap_or_else(misshapen)
        };
        let kind = match brackets.as_bytes()[0] {
            b'[' if word.is_empty() => inside(Expect::ListOfArguments).kind,
            b'{' if word.is_empty() => inside(Expect::MapOfArguments).kind,
            _ if word.is_empty() => NodeKind::Misshapen,
            _ => NodeKind::Call {
                word: self.span_of(word.trim_end()),
                arguments: match inside(Expect::Arguments) {
                    Node { kind: NodeKind::List(arguments), .. } => arguments,
                    misshapen => Box::new([misshapen]),
                },
            },
        };
        Node { place: self.pass(slice), kind }
    }
}

#[derive(Clone, Copy)]
struct Seed<'r, 'a> {
    reader: &'r Reader<'a>,
    expect: Expect,
}

impl<'a> DeserializeSeed<'a> for Seed<'_, 'a> {
    type Value = Node;

    fn deserialize<D: Deserializer<'a>>(self, ron: D) -> Result<Node, D::Error> {
        let whole = |ron| <&RawValue>::deserialize(ron).map(|raw| raw.get_ron().trim_ascii());
        match self.expect {
            // In the mended text every single value is an identifier.
            Expect::Single => ron.deserialize_identifier(self),
            Expect::Record(_) => ron.deserialize_struct("Record", &[], self),
            Expect::List(_) | Expect::ListOfArguments => ron.deserialize_seq(self),
            Expect::Map(_) | Expect::MapOfArguments => ron.deserialize_map(self),
            Expect::Arguments => ron.deserialize_tuple(0, self),
            Expect::Apart(ty) => self.reader.apart(whole(ron)?, ty),
            Expect::Argument => Ok(self.reader.argument(whole(ron)?)),
        }
    }
}

impl<'a> Visitor<'a> for Seed<'_, 'a> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_borrowed_str<E>(self, slice: &'a str) -> Result<Node, E> {
        Ok(self.reader.single(slice))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Node, A::Error> {
        let start = self.reader.pass_bracket();
        let items = std::iter::from_fn(|| list.next_element_seed(self.inner()).transpose());
        let items = items.collect::<Result<_, _>>()?;
        Ok(self.closed(start, NodeKind::List(items)))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Node, A::Error> {
        let start = self.reader.pass_bracket();
        let kind = if let Expect::Record(record) = self.expect {
            self.fields(record, start, map)?
        } else {
            let key = self.expecting_next(Expect::Single);
            let pairs = std::iter::from_fn(|| map.next_entry_seed(key, self.inner()).transpose());
            NodeKind::Map(pairs.collect::<Result<_, _>>()?)
        };
        Ok(self.closed(start, kind))
    }
}

impl<'a> Seed<'_, 'a> {
    fn expecting_next(self, expect: Expect) -> Self {
        Self { expect, ..self }
    }

    /// For the entries of a list, or the values of a map.
    fn inner(self) -> Self {
        self.expecting_next(match self.expect {
            Expect::List(ty) | Expect::Map(ty) => Expect::of(ty),
            _ => Expect::Argument,
        })
    }

    fn closed(self, start: usize, kind: NodeKind) -> Node {
        self.reader.pass_bracket();
        Node { place: Span::new(self.reader.file, start..self.reader.offset.get()), kind }
    }

    /// An unknown, repeated or missing field is reported, and does not stop the rest of the file.
    fn fields<A: MapAccess<'a>>(
        self,
        record: &'static Record,
        start: usize,
        mut map: A,
    ) -> Result<NodeKind, A::Error> {
        let reader = self.reader;
        let mut entries: Vec<Entry> = Vec::new();
        let mut is_faulty = false;
        while let Some(name) = map.next_key::<&str>()? {
            let key = reader.pass(name);
            let error = match record.field(name) {
                None => ShapeError::UnknownField { record, key },
                Some(field) if entries.iter().any(|entry| entry.field.word == name) => {
                    ShapeError::RepeatedField { field: field.word, key }
                }
                Some(field) if reader.lacks_brackets(&field.ty) => {
                    let value = reader.pass(map.next_value::<&RawValue>()?.get_ron().trim_ascii());
                    is_faulty = true;
                    reader.report(ShapeError::NoBrackets { ty: field.ty, value })?;
                    continue;
                }
                Some(field) => {
                    let expect = match Expect::of(&field.ty) {
                        _ if reader.rest().starts_with("None") => Expect::Single,
                        // Another file may replace a house rule, and its faults then do no harm.
                        Expect::Record(_) | Expect::List(_) if *record == RULES => {
                            Expect::Apart(&field.ty)
                        }
                        expect => expect,
                    };
                    let value = map.next_value_seed(self.expecting_next(expect))?;
                    entries.push(Entry { key, field, value });
                    continue;
                }
            };
            is_faulty = true;
            reader.pass(map.next_value::<&RawValue>()?.get_ron());
            reader.report(error)?;
        }
        let mut required = record.fields().filter(|field| field.need == Need::Required);
        // Beside an unknown field, a missing one is most likely the same, misspelt.
        let missing = required
            .find(|field| !is_faulty && entries.iter().all(|it| it.field.word != field.word));
        if let Some(field) = missing {
            let opener = Span::new(reader.file, start..start + 1);
            reader.report(ShapeError::MissingField { field: field.word, opener })?;
        }
        let is_sound = !is_faulty && missing.is_none();
        Ok(if is_sound { NodeKind::Record(entries.into()) } else { NodeKind::Faulty })
    }
}
