//! A line of text that is typed and then accepted.

use super::component::Press;
use super::field::Field;
use super::key::Key;
use super::keymap::Action;
use super::panel::Panel;
use super::widgets::Hints;

#[derive(Clone, Default)]
pub struct Prompt {
    field: Field,
    /// The text is only suggested, so the first letter replaces it.
    is_suggestion: bool,
}

/// What a key came to in a [`Prompt`] or a [`Picker`](super::picker::Picker).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Ignored,
    /// A cursor has moved.
    Moved,
    Edited,
    /// The line has no room for another letter.
    Full,
    Accepted,
    Cancelled,
}

impl Prompt {
    pub fn with(text: String) -> Self {
        Self { field: Field::with(text), is_suggestion: false }
    }

    pub fn suggesting(text: String) -> Self {
        Self { field: Field::with(text), is_suggestion: true }
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn press(&mut self, press: Press) -> Typed {
        match press {
            Press::Bound(Action::Accept) => Typed::Accepted,
            Press::Bound(Action::Close) => Typed::Cancelled,
            Press::Bound(_) | Press::Row(_) => Typed::Ignored,
            Press::Free(key) => {
                let is_letter = matches!(key, Key::Char(_));
                if std::mem::take(&mut self.is_suggestion) && is_letter {
                    self.field = Field::default();
                }
                if is_letter && self.field.is_full() {
                    Typed::Full
                } else if self.field.edit(key) {
                    Typed::Edited
                } else {
                    Typed::Moved
                }
            }
        }
    }

    /// `enter` is what Enter would do.
    pub fn panel<'a>(&self, request: String, enter: String) -> Panel<'a> {
        let hints = Hints::accept(enter).without(&[Action::Switch, Action::Next]);
        Panel { field: Some(self.field.clone()), ..Panel::asking(request, hints) }
    }
}
