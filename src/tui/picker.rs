//! A list that is narrowed down by what is typed.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::component::Press;
use super::event::Mouse;
use super::key::Key;
use super::keymap::Action;
use super::panel::{Item, ListShape, Panel};
use super::prompt::{Prompt, Typed};
use super::theme;
use super::widgets::{FieldLine, Hints, ListCursor, ListWindow, Pointed};

/// Its owner says what a text finds, so a list may hold more than names: a new item, say, or a
/// count. [`Choices`](super::search::Choices) finds by name.
pub struct Picker<T> {
    pub prompt: Prompt,
    found: Vec<T>,
    pub cursor: ListCursor,
}

impl<T> Default for Picker<T> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<T> Picker<T> {
    /// With what is listed before anything is typed.
    pub fn new(found: Vec<T>) -> Self {
        Self { prompt: Prompt::default(), found, cursor: ListCursor::default() }
    }

    pub fn query(&self) -> &str {
        self.prompt.text()
    }

    /// The best first.
    pub fn found(&self) -> &[T] {
        &self.found
    }

    pub fn chosen(&self) -> Option<&T> {
        self.found.get(self.cursor.place)
    }

    /// Lists other things, with the cursor on the first.
    pub fn show(&mut self, found: Vec<T>) {
        self.found = found;
        self.cursor.place = 0;
    }

    /// Puts the cursor on the first that is wanted, if there is one.
    pub fn select(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.cursor.place = self.found.iter().position(is_wanted).unwrap_or(self.cursor.place);
    }

    /// Types, or moves the cursor. `find` is called if the text has changed.
    pub fn press(&mut self, press: Press, find: impl FnOnce(&str) -> Vec<T>) -> Typed {
        match press {
            Press::Row(place) => self.cursor.place = place.min(self.found.len().saturating_sub(1)),
            Press::Bound(action) if self.cursor.step(action, self.found.len()) => {}
            _ => {
                let typed = self.prompt.press(press);
                if typed == Typed::Edited {
                    self.show(find(self.prompt.text()));
                }
                return typed;
            }
        }
        Typed::Moved
    }

    /// Like [`press`](Self::press), where a number may follow the name. Typing the number keeps
    /// the cursor on the thing that it was moved to.
    pub fn press_with_number(&mut self, press: Press, find: impl FnOnce(&str) -> Vec<T>) -> Typed
    where
        T: Clone + PartialEq,
    {
        let is_number = matches!(press, Press::Free(Key::Char('0'..='9' | '-' | ' ')));
        let kept = self.chosen().filter(|_| is_number && self.cursor.place > 0).cloned();
        let typed = self.press(press, find);
        self.select(|own| Some(own) == kept.as_ref());
        typed
    }

    pub fn point(&mut self, mouse: Mouse) -> Pointed {
        self.cursor.point(mouse, &self.found, |_| true)
    }

    /// For a host to draw. Enter's hint is the chosen item's label.
    pub fn panel<'a>(
        &'a self,
        request: String,
        shape: ListShape,
        item: impl Fn(&T) -> Item + 'a,
    ) -> Panel<'a> {
        let enter = self.chosen().map(|chosen| item(chosen).label).unwrap_or_default();
        let hints = Hints::accept(enter).without(&[Action::Switch]);
        let panel = Panel { hints, ..self.prompt.panel(request, String::new()) };
        panel.list(shape, self.found.len(), self.cursor.place, move |at| item(&self.found[at]))
    }

    /// Draws the typed line at the top of `area`, and gives the window of the list beneath it.
    pub fn draw_query(
        &mut self,
        aside: String,
        has_keys: bool,
        area: Rect,
        frame: &mut Frame<'_>,
    ) -> ListWindow {
        let [query, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let aside = Span::styled(aside, theme::FAINT);
        let line = FieldLine { field: self.prompt.field(), aside };
        frame.render_widget(&line, query);
        if has_keys && !query.is_empty() {
            frame.set_cursor_position(line.cursor(query));
        }
        self.cursor.window(self.found.len(), list).with_cursor(has_keys)
    }
}
