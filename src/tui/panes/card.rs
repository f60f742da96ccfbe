//! A fighter's card, or the encounter's.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::theme;
use crate::tui::widgets::{self, ScrollMark, text};
use crate::view::{Card, CardEntry, CardRow, Detail, Mark};

const SEPARATOR: &str = " · ";

pub struct CardPane<'a> {
    pub card: Card,
    pub detail: Detail,
    pub title_style: Style,
    /// Whether the GM has opened it, so that the keys that scroll are its own.
    pub is_open: bool,
    /// The key that shows more, and what it shows.
    pub footnote: Option<String>,
    pub hotspots: &'a mut Hotspots,
}

impl Widget for CardPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = usize::from(area.width).saturating_sub(4);
        let title = text::cut_name(&self.card.title, room);
        let summary = match self.card.summary.as_str() {
            "" => String::new(),
            summary => text::cut(&format!("  {summary}"), room.saturating_sub(text::width(&title))),
        };
        let mut block = widgets::pane("").title(Line::from(vec![
            Span::styled(format!(" {title}"), self.title_style.bold().not_dim()),
            Span::styled(summary + " ", theme::UNTINTED),
        ]));
        if self.is_open {
            block = block.border_style(theme::ACCENT);
        }
        if let Some(footnote) = self.footnote.clone() {
            block = block.title_bottom(widgets::footnote(footnote));
        }
        let inner = block.inner(area);
        let height = usize::from(inner.height);
        let lines = self.lines(inner.width);
        let length = lines.len();
        let shown = widgets::scrolled(&mut self.hotspots.card_top, length, height);
        block.render(area, buffer);
        text::draw(&lines[shown.clone()], inner, buffer);
        ScrollMark { shown, length }.render(widgets::rail(area), buffer);
        self.hotspots.add(area, Spot::Card);
    }
}

impl CardPane<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let names = self.card.rows.iter().filter_map(|row| match row {
            CardRow::Entry(entry) => Some(text::width(&entry.name)),
            CardRow::Heading(_) | CardRow::Facts(_) | CardRow::Flavour(_) => None,
        });
        let names = names.max().unwrap_or(0).min(usize::from(width) * 2 / 5);
        let lines = self.card.rows.iter().flat_map(|row| match row {
            CardRow::Heading(heading) => {
                let heading = text::cut(heading, width.into());
                let rule = "─".repeat(usize::from(width).saturating_sub(text::width(&heading) + 1));
                vec![Line::from(vec![
                    Span::styled(heading, theme::HEADING),
                    Span::styled(format!(" {rule}"), theme::FAINT),
                ])]
            }
            CardRow::Facts(facts) => flowed(facts, width),
            CardRow::Entry(entry) if self.detail == Detail::Brief => {
                vec![text::cut_line(entry_line(entry, names), width.into())]
            }
            CardRow::Entry(entry) => entry_in_full(entry, width),
            CardRow::Flavour(flavour) if self.detail == Detail::Brief => {
                text::wrapped(flavour, theme::PROSE.dim(), width, 0)
            }
            CardRow::Flavour(flavour) => indented(flavour, theme::PROSE.dim(), width),
        });
        lines.collect()
    }
}

fn entry_line(entry: &CardEntry, names: usize) -> Line<'static> {
    let (name, state, does) = match entry.mark {
        Mark::Plain => (theme::STRONG, theme::RESOURCE, theme::PLAIN),
        Mark::Unavailable => (theme::FAINT, theme::WARNING, theme::FAINT),
        Mark::Helpful => (theme::GOOD, theme::STRONG, theme::PLAIN),
        Mark::Harmful => (theme::BAD, theme::STRONG, theme::PLAIN),
    };
    let gap = if entry.state.is_empty() { "" } else { "  " };
    Line::from(vec![
        Span::styled(text::pad(&entry.name, names.max(text::width(&entry.name)) + 2), name),
        Span::styled(format!("{}{gap}", entry.state), state),
        Span::styled(entry.does.clone(), does),
    ])
}

/// On one line if it fits, or else with what does not beneath its name.
fn entry_in_full(entry: &CardEntry, width: u16) -> Vec<Line<'static>> {
    let mut line = entry_line(entry, 0);
    let mut below = Vec::new();
    while line.width() > width.into() && line.spans.len() > 1 {
        let Some(part) = line.spans.pop() else { break };
        below.splice(..0, indented(&part.content, part.style, width));
    }
    [vec![line], below].concat()
}

fn indented(words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let lines = text::wrap(words, usize::from(width).saturating_sub(2), 0);
    lines.iter().map(|line| Line::styled(format!("  {line}"), style)).collect()
}

/// As many to a line as fit, each kept whole where it can be.
fn flowed(facts: &[String], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for fact in facts {
        let needed = text::width(SEPARATOR) + text::width(fact);
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend([Span::styled(SEPARATOR, theme::FAINT), fact.clone().into()]),
            None => lines.extend(text::wrapped(fact, theme::PLAIN, width, 2)),
        }
    }
    lines
}
