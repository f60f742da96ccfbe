//! What is worked out from the state and kept only for speed.

use std::ops::Deref;

/// Never saved, and makes no fight differ from another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memo<T>(pub(super) T);

impl<T> PartialEq for Memo<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Deref for Memo<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}
