//! The pane beside a list or a form, in which a thing reads as plain sentences.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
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
        let wrap = |it: &String| {
            text::wrapped(
                &it.chars().take(MOST_CHARS).collect::<String>(),
                style,
                inner.width,
                if it.contains('\n') { 4 } else { 0 },
            )
        };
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
