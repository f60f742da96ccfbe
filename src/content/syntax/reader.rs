//! Running ron over the mended text, and what serde's visitors need to know meanwhile.

use std::cell::{Cell, RefCell};

use ron::extensions::Extensions;
use serde::de::{self, DeserializeOwned};

use super::shape_error::{RonError, ShapeError};
use crate::content::report::MAX_REPORTED;
use crate::content::source::Span;

// A derived `Deserialize` takes no context, so this is the only way to reach the visitors.
thread_local! {
    /// The index and the address of the text that is being read. ron tells no offsets, but it
    /// lends slices of that text.
    static ORIGIN: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// The errors that the reading has gone past.
    static ERRORS: RefCell<Vec<ShapeError>> = const { RefCell::new(Vec::new()) };
}

pub fn read_file<T: DeserializeOwned>(file: usize, mended: &str) -> (Option<T>, Vec<ShapeError>) {
    ORIGIN.set((file, mended.as_ptr().addr()));
    let value = read(mended);
    let mut errors = ERRORS.take();
    let value = value.map_err(|ron_error| errors.push(ShapeError::Refused(ron_error)));
    (value.ok(), errors)
}

/// Reads a slice of the current file.
pub fn read<T: DeserializeOwned>(slice: &str) -> Result<T, Box<RonError>> {
    let ron_error = |error, unread: &str| {
        Box::new(RonError::new(error, slice, span_of(slice), slice.len() - unread.len()))
    };
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut parser = ron::Deserializer::from_str_with_options(slice, &options)
        .map_err(|error| ron_error(error.code, slice))?;
    let value = T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| ron_error(error, parser.remainder()))
}

/// Notes an error that the reading can go past. It fails once there are more than can be shown.
pub fn report<E: de::Error>(error: ShapeError) -> Result<(), E> {
    ERRORS.with_borrow_mut(|errors| {
        errors.push(error);
        if errors.len() > MAX_REPORTED { Err(E::custom("too many errors")) } else { Ok(()) }
    })
}

/// Where a slice of the current file lies in it.
pub fn span_of(slice: &str) -> Span {
    let (file, origin) = ORIGIN.get();
    let start = slice.as_ptr().addr() - origin;
    Span::new(file, start..start + slice.len())
}
