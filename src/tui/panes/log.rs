//! The short log: a row for each exchange. Only the rows in view are put into words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use crate::engine::Prompt;
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, Exchange, LogLine, LogRow, Tone};

/// A longer sentence is cut here, and is whole in the whole log.
const MOST_LINES: usize = 3;
const ARROW: &str = " → ";

pub struct Log<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    /// How many of the latest rows are scrolled out of view.
    pub back: usize,
}

/// The widths of an exchange's columns, each with the gap after it.
struct Columns {
    whole: usize,
    who: usize,
    target: usize,
    /// Where the result begins.
    left: usize,
    result: usize,
    /// Whether there is room for `who`, `target` and `what` to stand in columns.
    is_aligned: bool,
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Narrator { lang, fight } = self.narrator;
        let mut block = widgets::pane(&say!(lang, "pane-log")).padding(Padding::ZERO);
        if self.back > 0 {
            let key = keymap::key_name(Action::PageDown);
            let newer = say!(lang, "pane-more-by-key", count = self.back, key = key);
            block = block.title_bottom(widgets::footnote(newer));
        }
        let inner = block.inner(area);
        let height = usize::from(inner.height);
        let width = inner.width.saturating_sub(1);

        // The question's box says how the fight has ended.
        let ending = match fight.prompt() {
            Prompt::Over(ending) => Some(LogLine::Sentence(self.narrator.ending(ending))),
            _ => None,
        };
        let rows = view::short_log(self.session, self.narrator);
        let rows = rows.filter(|row| Some(&row.line) != ending.as_ref());
        let rows: Vec<_> = rows.skip(self.back).take(height).collect();
        let columns = Columns::of(&rows, width.into());
        let mut lines = Vec::new();
        if rows.len() < height {
            let story = text::paragraph(&fight.encounter().text, theme::PROSE, width, height);
            lines.extend(story.into_iter().map(|line| with_margin(line, false)));
        }
        for row in rows.iter().rev() {
            let own = row_lines(row, &columns, width);
            lines.extend(own.into_iter().map(|line| with_margin(line, row.is_fresh)));
        }
        let latest = lines.split_off(lines.len().saturating_sub(height));
        Paragraph::new(latest).block(block).render(area, buffer);
    }
}

fn row_lines(row: &LogRow, columns: &Columns, width: u16) -> Vec<Line<'static>> {
    match &row.line {
        LogLine::Round(title) => vec![round_rule(title, width)],
        LogLine::Sentence(sentence) => {
            let style = if row.is_ruling { theme::RULING } else { tone_style(row.tone) };
            text::paragraph(sentence, style, width, MOST_LINES)
        }
        LogLine::Exchange(exchange) => columns.lines(exchange, row),
    }
}

fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => theme::PLAIN,
        Tone::Miss => theme::FAINT,
        Tone::Hit => theme::BAD,
        Tone::Critical | Tone::Down => theme::BAD.bold(),
        Tone::Stopped => theme::ACCENT,
        Tone::Healing => theme::GOOD,
        Tone::Effect => theme::WARNING,
        Tone::Notice => theme::RULING,
    }
}

impl Columns {
    fn of(rows: &[LogRow], whole: usize) -> Self {
        let widest = |part: fn(&Exchange) -> &str, gap: usize| {
            let widths = rows.iter().filter_map(|row| match &row.line {
                LogLine::Exchange(exchange) => Some(text::width(part(exchange))),
                LogLine::Round(_) | LogLine::Sentence(_) => None,
            });
            widths.filter(|width| *width > 0).max().map_or(0, |width| width.min(whole / 3) + gap)
        };
        let who = widest(|exchange| &exchange.who, 0);
        let target = widest(|exchange| &exchange.target, text::width(ARROW)) + 2;
        let what = widest(|exchange| &exchange.what, 2);
        // A result with no health after it may run into that column.
        let result = widest(|own| if own.health.is_empty() { "" } else { &own.result }, 1);
        let any_result = widest(|exchange| &exchange.result, 0);
        let health = widest(|exchange| &exchange.health, 0);
        let room = whole.saturating_sub(any_result.max(result + health)).max(whole / 2);
        let left = who + target + what;
        Self { whole, who, target, left: left.min(room), result, is_aligned: left <= room }
    }

    /// What else it did goes on a line of its own, if it does not fit.
    fn lines(&self, exchange: &Exchange, row: &LogRow) -> Vec<Line<'static>> {
        let style = tone_style(row.tone);
        let mut line = Line::from(self.parties(exchange, row));
        line.push_span(" ".repeat(self.left.saturating_sub(line.width())));
        let after = self.whole.saturating_sub(self.left + text::width(&exchange.health));
        let result = if exchange.health.is_empty() {
            text::cut(&exchange.result, after)
        } else {
            let column = self.result.min(after);
            text::pad(&text::cut(&exchange.result, column.saturating_sub(1)), column)
        };
        line.push_span(Span::styled(result, style));
        let health = if row.tone == Tone::Down { theme::ALARM } else { theme::PLAIN };
        line.push_span(Span::styled(exchange.health.clone(), health));
        if exchange.notes.is_empty() {
            return vec![line];
        }
        let gap = if exchange.result.is_empty() && exchange.health.is_empty() { "" } else { "  " };
        if line.width() + gap.len() + text::width(&exchange.notes) <= self.whole {
            line.push_span(Span::styled(format!("{gap}{}", exchange.notes), theme::WARNING));
            return vec![line];
        }
        let notes = text::cut(&format!("  └ {}", exchange.notes), self.whole);
        vec![line, Line::styled(notes, theme::WARNING)]
    }

    /// Who, at whom and with what. Where room is short the last goes, and then names are cut.
    fn parties(&self, exchange: &Exchange, row: &LogRow) -> Vec<Span<'static>> {
        let Exchange { who, target, what, .. } = exchange;
        let names = if row.is_fresh { theme::STRONG } else { theme::PLAIN };
        let what_style = if row.is_ruling { theme::RULING } else { theme::FAINT };
        let arrow = if target.is_empty() { "" } else { ARROW };
        let room = self.left.saturating_sub(1);
        let (who, target) = if self.is_aligned {
            let column = self.target - text::width(arrow);
            (
                text::pad(&text::cut_name(who, self.who), self.who),
                text::pad(&text::cut_name(target, column.saturating_sub(2)), column),
            )
        } else {
            let both = room.saturating_sub(text::width(arrow));
            let other = text::width(if target.is_empty() { what } else { target });
            let column = both.saturating_sub(other + 1).max(both / 2).min(self.who);
            let who = text::pad(&text::cut_name(who, column), column);
            let target = text::cut_name(target, both.saturating_sub(text::width(&who)));
            (who, target + " ")
        };
        let rest =
            room.saturating_sub(text::width(&who) + text::width(arrow) + text::width(&target));
        let is_shown = arrow.is_empty() || self.is_aligned || text::width(what) <= rest;
        vec![
            Span::styled(who, names),
            Span::styled(arrow, theme::FAINT),
            Span::styled(target, names),
            Span::styled(text::cut(what, if is_shown { rest } else { 0 }), what_style),
        ]
    }
}

pub fn round_rule(title: &str, width: u16) -> Line<'static> {
    let rest = "─".repeat(usize::from(width).saturating_sub(text::width(title) + 5));
    Line::from(vec![
        Span::styled("── ", theme::FAINT),
        Span::styled(title.to_owned(), theme::STRONG),
        Span::styled(format!(" {rest}"), theme::FAINT),
    ])
}

/// What the last key brought about has a bar beside it.
pub fn with_margin(mut line: Line<'static>, is_fresh: bool) -> Line<'static> {
    let margin = if is_fresh { Span::styled("▌", theme::ACCENT.not_dim()) } else { " ".into() };
    line.spans.insert(0, margin);
    line
}
