//! The one table of keys. It drives dispatch, the hint line, `?` and `docs/reference/keys.md`.

mod action;
mod table;
#[cfg(test)]
mod tests;

pub use action::{Action, KeyContext};
pub use table::Binding;

use super::key::Key::{self, Char};
use crate::text::Lang;
use table::{FIGHT, SECTIONS};

pub fn all() -> impl Iterator<Item = &'static Binding> + Clone {
    SECTIONS.iter().flat_map(|(_, bindings)| *bindings)
}

pub fn at(context: KeyContext) -> impl Iterator<Item = &'static Binding> + Clone {
    all().filter(move |binding| {
        binding.contexts.contains(&context) && binding.keys_at(context).next().is_some()
    })
}

pub fn action(key: Key, context: KeyContext) -> Option<Action> {
    let bound =
        |key: Key| at(context).find(|binding| binding.keys_at(context).any(|own| own == key));
    // A letter that two layouts have on different keys takes the one that means something here.
    let other = || match key {
        Char(c) => super::key::positions(c).skip(1).find_map(|position| bound(Char(position))),
        _ => None,
    };
    bound(key.by_position()).or_else(other).map(|binding| binding.action)
}

/// Whether the key is a letter that does something at another of the fight's questions.
pub fn is_for_elsewhere(key: Key) -> bool {
    let is_letter = matches!(key, Char(c) if c.is_alphabetic());
    is_letter
        && FIGHT.iter().any(|context| {
            matches!(action(key, *context), Some(Action::Choose(_) | Action::Skip | Action::Repeat))
        })
}

/// The name of an action's first key in one context.
pub fn key_name_in(action: Action, context: KeyContext) -> String {
    let binding = at(context).find(|binding| binding.action == action);
    binding.map_or_else(|| key_name(action), |binding| binding.keys[0].name())
}

/// The name of the first key for an action, which must not be the space bar.
pub fn key_name(action: Action) -> String {
    let binding = all().find(|binding| binding.action == action);
    binding.and_then(|binding| binding.keys.first()).map(|key| key.name()).unwrap_or_default()
}

/// The same for any action, since the space bar has a name in each language.
pub fn spoken_key_name(lang: Lang, action: Action) -> String {
    let binding = all().find(|binding| binding.action == action);
    binding.and_then(|binding| binding.key_names(lang).into_iter().next()).unwrap_or_default()
}
