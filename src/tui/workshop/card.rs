//! The pane beside a list or a form, in which a thing reads as plain sentences.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::tui::home::chrome;
use crate::tui::theme;
use crate::tui::widgets::{self, ScrollMark, text};

/// Below this there is no room for a card.
const NARROWEST_WITH_CARD: u16 = 60;
/// A file's errors may run to thousands of lines.
const MOST_CHARS: usize = 8_000;

pub struct CardBox<'a> {
    pub title: String,
    pub lines: &'a [String],
    pub footnote: String,
    /// Shown if there are no lines.
    pub instead: String,
}

/// The main pane, which takes this share of the width, and the card's.
pub fn beside(area: Rect, percent: u16) -> [Rect; 2] {
    let percent = if area.width < NARROWEST_WITH_CARD { 100 } else { percent };
    Layout::horizontal([Constraint::Percentage(percent), Constraint::Fill(1)]).areas(area)
}

impl CardBox<'_> {
    pub fn draw(self, top: &mut usize, area: Rect, frame: &mut Frame<'_>) {
        let block = chrome::pane(&self.title, false, area)
            .title_bottom(chrome::footnote(&self.footnote, area));
        let inner = block.inner(area);
        let (paragraphs, style) = match self.lines {
            [] => (self.instead.lines().map(String::from).collect(), theme::FAINT),
            lines => (lines.to_vec(), theme::PLAIN),
        };
        let wrap = |it: &String| paragraph(it, style, inner.width);
        let paragraphs: Vec<_> = paragraphs.iter().map(wrap).filter(|it| !it.is_empty()).collect();
        let is_roomy = paragraphs.iter().map(|it| it.len() + 1).sum::<usize>()
            <= usize::from(inner.height) + 1;
        let mut lines =
            if is_roomy { paragraphs.join(&Line::default()) } else { paragraphs.concat() };
        let length = lines.len();
        let shown = widgets::scrolled(top, length, inner.height.into());
        frame.render_widget(
            Paragraph::new(Vec::from_iter(lines.drain(shown.clone()))).block(block),
            area,
        );
        frame.render_widget(ScrollMark { shown, length }, widgets::rail(area));
    }
}

/// With the name that it begins with in bold, as in `Axe: deals 1d10`.
fn paragraph(words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let words: String = words.chars().take(MOST_CHARS).collect();
    let name = words
        .split_once(": ")
        .map(|(name, _)| name)
        .filter(|name| !name.contains(['.', ',', '\n']));
    let indent = if name.is_some() || words.contains('\n') { 2 } else { 0 };
    let mut lines = text::wrapped(&words, style, width, indent);
    if let Some((first, name)) = lines.first_mut().zip(name)
        && let Some(rest) = first.to_string().strip_prefix(name)
    {
        *first = Line::from(vec![
            Span::styled(name.to_owned(), style.bold()),
            Span::styled(rest.to_owned(), style),
        ]);
    }
    lines
}
