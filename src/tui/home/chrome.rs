//! What the pages have in common: their first and last lines, and their panes.

use std::time::SystemTime;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::PageNotice;
use crate::text::{Lang, say};
use crate::tui::keymap::KeyContext;
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, text};

const MAX_NOTICE_LINES: usize = 3;

/// Draws the notice and the hints at the bottom, and gives the room above them.
pub fn footer(
    notice: Option<&PageNotice>,
    hints: &Hints,
    context: KeyContext,
    lang: Lang,
    frame: &mut Frame<'_>,
) -> Rect {
    let width = frame.area().width.saturating_sub(2);
    let mut lines = match notice {
        Some(PageNotice::Done(what)) => text::wrapped(&format!("✓ {what}"), theme::GOOD, width, 2),
        Some(PageNotice::Problem(why)) => text::wrapped(&format!("✗ {why}"), theme::BAD, width, 2),
        None => Vec::new(),
    };
    lines.truncate(MAX_NOTICE_LINES);
    let heights = [Constraint::Fill(1), length(lines.len()), Constraint::Length(1)];
    let [body, notice, hint_line] = Layout::vertical(heights).areas(frame.area());
    frame.render_widget(Paragraph::new(lines).style(theme::STRONG), widgets::inset(notice));
    hints.draw(context, lang, hint_line, frame);
    body
}

/// Draws the page's name, and what it is about, on the first line. Gives the room below.
pub fn header(page: &str, subject: &str, area: Rect, frame: &mut Frame<'_>) -> Rect {
    let [top, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let room = usize::from(top.width).saturating_sub(text::width(page) + 6);
    let line = Line::from(vec![
        Span::styled(format!(" {page} "), theme::SPOTLIGHT),
        Span::styled(format!("  {}", text::cut(subject, room)), theme::STRONG),
    ]);
    frame.render_widget(line, widgets::inset(top));
    body
}

/// A pane whose title is cut to fit, and which is lit while it has the keys.
pub fn pane(title: &str, has_keys: bool, area: Rect) -> Block<'static> {
    let block = widgets::pane(&text::cut(title, usize::from(area.width).saturating_sub(4)));
    if has_keys { block.border_style(theme::ACCENT) } else { block }
}

/// For the right end of a pane's lower border.
pub fn footnote(note: &str, area: Rect) -> Line<'static> {
    let note = text::cut(note, usize::from(area.width).saturating_sub(6));
    Line::from(if note.is_empty() { note } else { format!(" {note} ") }).right_aligned()
}

pub fn length(lines: usize) -> Constraint {
    Constraint::Length(u16::try_from(lines).unwrap_or(u16::MAX))
}

/// How long ago, in a few words.
pub fn age(time: SystemTime, lang: Lang) -> String {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    match SystemTime::now().duration_since(time).unwrap_or_default().as_secs() / 60 {
        0 => say!(lang, "home-just-now"),
        minutes @ 1..HOUR => say!(lang, "home-minutes-ago", count = minutes),
        minutes @ HOUR..DAY => say!(lang, "home-hours-ago", count = minutes / HOUR),
        minutes => say!(lang, "home-days-ago", count = minutes / DAY),
    }
}
