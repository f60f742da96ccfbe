//! A line of text being typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_truncate::UnicodeTruncateStr;

use super::text;
use crate::tui::field::Field;
use crate::tui::theme;

const PROMPT: &str = "> ";

pub struct FieldLine<'a> {
    pub field: &'a Field,
    /// Follows the text: what to type, or what the typed text comes to.
    pub aside: Span<'a>,
}

impl FieldLine<'_> {
    /// Where the terminal's cursor belongs, for `Frame::set_cursor_position`.
    pub fn cursor(&self, area: Rect) -> Position {
        let column = PROMPT.len() + text::width(self.before_cursor(area));
        Position::new(area.x + (column as u16).min(area.width.saturating_sub(1)), area.y)
    }

    /// As much of the text before the cursor as leaves the cursor in view.
    fn before_cursor(&self, area: Rect) -> &str {
        let room = usize::from(area.width).saturating_sub(PROMPT.len() + 1);
        self.field.split_at_cursor().0.unicode_truncate_start(room).0
    }
}

impl Widget for &FieldLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line = Line::from(vec![
            Span::styled(PROMPT, theme::KEY),
            Span::styled(self.before_cursor(area), theme::STRONG),
            Span::styled(self.field.split_at_cursor().1, theme::STRONG),
            Span::raw("  "),
        ]);
        let room = usize::from(area.width).saturating_sub(line.width());
        line.push_span(Span::styled(text::cut(&self.aside.content, room), self.aside.style));
        line.render(area, buffer);
    }
}
