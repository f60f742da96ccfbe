//! Which campaign a file belongs to.

use std::path::{Path, PathBuf};

use super::MAX_MIB;
use super::decode::decode;
use super::store::{Store, tidy};
use super::syntax::{TokenKind, Tokens};

/// The name of the file at a campaign's root.
pub const MANIFEST: &str = "secha.ron";

/// The nearest `secha.ron` at or above a file or folder that has `heroes` and no `sides`.
pub fn nearest(store: &dyn Store, path: &Path) -> Option<PathBuf> {
    let path = tidy(path);
    // A relative path has folders above those that it names.
    let whole = std::path::absolute(Path::new(".").join(&path))
        .map(|whole| tidy(&whole))
        .unwrap_or_default();
    let named = path.ancestors();
    let named: Vec<_> = if path.starts_with("..") { Vec::new() } else { named.collect() };
    let above = whole.ancestors().skip(named.len());
    let mut candidates = named.into_iter().chain(above).map(|folder| folder.join(MANIFEST));
    candidates.find(|candidate| is_manifest(store, candidate))
}

/// A file that cannot be read to its end counts, so that its errors are shown.
fn is_manifest(store: &dyn Store, path: &Path) -> bool {
    let Ok(identity) = store.identify(path) else { return false };
    let bytes = store.read(&identity, MAX_MIB << 20).unwrap_or_default();
    let text = decode(&bytes).map(|decoded| decoded.text).unwrap_or_default();
    let has_word = |word: &str| {
        let mut tokens = Tokens::new(&text);
        std::iter::from_fn(|| tokens.next().ok().flatten())
            .any(|it| it.kind == TokenKind::Bare && text[it.range()].eq_ignore_ascii_case(word))
    };
    !has_word("sides") && (has_word("heroes") || super::tree(&text).is_err())
}
