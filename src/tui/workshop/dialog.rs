//! A question over a list or a form: a choice, or a name to type.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Paragraph, Row};

use crate::text::{Lang, say};
use crate::tui::component::Press;
use crate::tui::event::Mouse;
use crate::tui::keymap::Action;
use crate::tui::prompt::{Prompt, Typed};
use crate::tui::theme;
use crate::tui::widgets::{self, FieldLine, Hints, ListCursor, Pointed, text};

const WIDTH: u16 = 64;
const MOST_LINES: usize = 8;

/// `T` is what an answer means.
pub struct Dialog<T> {
    question: String,
    options: Vec<(String, T)>,
    cursor: ListCursor,
    /// With this, the only option is what Enter does with the text.
    prompt: Option<Prompt>,
}

pub enum Answer<T> {
    Pending,
    Cancelled,
    Given(T, String),
}

impl<T: Clone> Dialog<T> {
    pub fn choice(question: String, options: Vec<(String, T)>) -> Self {
        Self { question, options, cursor: ListCursor::default(), prompt: None }
    }

    pub fn name(question: String, suggested: String, then: T) -> Self {
        Self {
            prompt: Some(Prompt::suggesting(suggested)),
            ..Self::choice(question, vec![(String::new(), then)])
        }
    }

    pub fn press(&mut self, press: Press) -> Answer<T> {
        let typed = match (&mut self.prompt, press) {
            (Some(prompt), _) => prompt.press(press),
            (None, Press::Bound(action)) if self.cursor.step(action, self.options.len()) => {
                Typed::Moved
            }
            (None, _) => Prompt::default().press(press),
        };
        let text = self.prompt.as_ref().map_or("", Prompt::text).to_owned();
        match typed {
            Typed::Accepted => Answer::Given(self.options[self.cursor.place].1.clone(), text),
            Typed::Cancelled => Answer::Cancelled,
            Typed::Ignored | Typed::Moved | Typed::Edited | Typed::Full => Answer::Pending,
        }
    }

    /// Tells whether the mouse has taken an option.
    pub fn point(&mut self, mouse: Mouse) -> bool {
        self.cursor.point(mouse, &self.options, |_| true) == Pointed::Again
    }

    pub fn hints(&self, lang: Lang) -> Hints {
        Hints::accept(say!(
            lang,
            if self.prompt.is_some() { "hint-done" } else { "form-hint-choose" }
        ))
        .without(&[Action::Switch, Action::Quit])
        .only_if(self.options.len() > 1, &[Action::Next])
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame<'_>) {
        frame.buffer_mut().set_style(area, theme::BACKDROP);
        let lines = text::paragraph(
            &self.question,
            theme::STRONG,
            WIDTH.min(area.width).saturating_sub(4),
            MOST_LINES,
        );
        let height = (lines.len() + self.options.len().min(MOST_LINES) + 3) as u16;
        let popup = area.centered(Constraint::Max(WIDTH), Constraint::Max(height));
        let block = widgets::pane("").border_style(theme::ACCENT);
        let heights = [Constraint::Length(lines.len() as u16), Constraint::Fill(1)];
        let [above, below] = Layout::vertical(heights).spacing(1).areas(block.inner(popup));
        frame.render_widget(Clear, popup);
        frame.render_widget(block, popup);
        frame.render_widget(Paragraph::new(lines), above);
        if let Some(prompt) = &self.prompt {
            let line = FieldLine { field: prompt.field(), aside: Span::default() };
            frame.render_widget(&line, below);
            return frame.set_cursor_position(line.cursor(below));
        }
        let window = self.cursor.window(self.options.len(), below);
        window.draw(
            &[Constraint::Fill(1)],
            |place| Row::new([self.options[place].0.clone()]),
            frame,
        );
    }
}
