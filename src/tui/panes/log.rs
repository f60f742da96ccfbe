//! The short log: a row for each exchange. Only the rows in view are put into words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::deeds::{Columns, deed_lines};
use crate::engine::Prompt;
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, LogLine, LogRow};

/// A longer sentence is cut here, and is whole in the whole log.
const MOST_LINES: usize = 3;

pub struct Log<'a> {
    narrator: Narrator<'a>,
    /// How many of the latest rows are scrolled out of view.
    back: usize,
    /// The latest first, and no more than a screen can hold.
    rows: Vec<LogRow>,
    /// How many of them tell what has just happened.
    news: usize,
}

impl<'a> Log<'a> {
    /// For a pane that is at most `height` high.
    pub fn new(session: &'a Session, narrator: Narrator<'a>, back: usize, height: u16) -> Self {
        // The question's box says how the fight has ended.
        let ending = match narrator.fight.prompt() {
            Prompt::Over(ending) => Some(LogLine::Notice(narrator.ending(ending))),
            _ => None,
        };
        let rows = view::short_log(session, narrator);
        let rows = rows.filter(|row| Some(&row.line) != ending.as_ref());
        let mut rows: Vec<_> = rows.skip(back).take(height.into()).collect();
        let news = if back == 0 { view::mark_news(&mut rows) } else { 0 };
        Self { narrator, back, rows, news }
    }

    /// The height, with the borders, at which a pane as wide as `room` holds the latest deeds.
    pub fn least_height(&self, room: Rect) -> u16 {
        let deeds = view::latest_deeds(&self.rows[..self.news]).map(|place| &self.rows[place]);
        let lines: usize =
            deeds.map(|row| row_lines(row, None, text_width(room), usize::MAX).len()).sum();
        u16::try_from(lines + 2).unwrap_or(u16::MAX)
    }
}

/// Less the borders and the margin.
fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(3)
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Narrator { lang, fight } = self.narrator;
        let inner = area.inner(Margin::new(1, 1));
        let height = usize::from(inner.height);
        let width = text_width(area);

        let (news, older) = self.rows.split_at(self.news);
        let mut news: Vec<_> =
            news.iter().map(|row| (row.is_aside, row_lines(row, None, width, height))).collect();
        // The rest of the screen shows the round and the effects, so their rows give way to deeds.
        while news.iter().map(|(_, lines)| lines.len()).sum::<usize>() > height
            && let Some(aside) = news.iter().rposition(|(is_aside, _)| *is_aside)
            && news.len() > 1
        {
            news.remove(aside);
        }
        let mut lines = Vec::new();
        let has_all = put_above(&mut lines, news.into_iter().map(|(_, own)| own), true, height);

        // What has just happened has a heading of its own, or the pane's if it needs all the room.
        let just_now = say!(lang, "pane-just-now");
        let title = if !lines.is_empty() && (!has_all || lines.len() + 1 >= height) {
            just_now
        } else {
            if !lines.is_empty() {
                lines.insert(0, with_margin(Line::styled(just_now, theme::HEADING), true));
            }
            let older = &older[..older.len().min(height)];
            let columns = Columns::of(older, width.into());
            let older = older.iter().map(|row| row_lines(row, columns, width, height));
            let story = (self.rows.len() < height)
                .then(|| text::paragraph(&fight.encounter().text, theme::PROSE, width, height));
            put_above(&mut lines, older.chain(story), false, height);
            say!(lang, "pane-log")
        };
        let mut block = widgets::pane(&title);
        if self.back > 0 {
            let key = keymap::key_name(Action::PageDown);
            let newer = say!(lang, "pane-more-by-key", count = self.back, key = key);
            block = block.title_bottom(widgets::footnote(newer));
        }
        block.render(area, buffer);
        text::draw(&lines, inner, buffer);
    }
}

/// Adds rows, the latest first, for as long as they fit whole: the tail of a row says nothing
/// without its beginning. Returns whether all did.
fn put_above(
    lines: &mut Vec<Line<'static>>,
    rows: impl Iterator<Item = Vec<Line<'static>>>,
    is_fresh: bool,
    height: usize,
) -> bool {
    for row in rows {
        if lines.len() + row.len() > height && !lines.is_empty() {
            return false;
        }
        lines.splice(..0, row.into_iter().map(|line| with_margin(line, is_fresh)));
    }
    true
}

fn row_lines(
    row: &LogRow,
    columns: Option<Columns>,
    width: u16,
    height: usize,
) -> Vec<Line<'static>> {
    let paragraph = |sentence, style| text::paragraph(sentence, style, width, MOST_LINES);
    match &row.line {
        LogLine::Round(title) => vec![round_rule(title, width)],
        LogLine::Sentence(sentence) if !row.is_ruling => paragraph(sentence, theme::PLAIN),
        LogLine::Sentence(sentence) | LogLine::Notice(sentence) => {
            paragraph(sentence, theme::RULING)
        }
        LogLine::Deed(deed) => {
            let mut lines = deed_lines(deed, row, columns, width.into());
            // Who did it must not be pushed out of the pane by what came of it.
            if lines.len() > height {
                lines.truncate(height.saturating_sub(1));
                lines.push(Line::styled("  …", theme::FAINT));
            }
            lines
        }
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

/// What the last key brought about has a bar beside it, and nothing in it is faint. Nothing older
/// is red or in a band, which would draw the eye away.
pub fn with_margin(mut line: Line<'static>, is_fresh: bool) -> Line<'static> {
    let margin = if is_fresh { Span::styled("▌", theme::ACCENT.not_dim()) } else { " ".into() };
    for span in &mut line.spans {
        span.style = match span.style {
            style if is_fresh => style.not_dim(),
            style if style.fg == theme::BAD.fg => theme::PLAIN,
            style => style,
        };
    }
    line.spans.insert(0, margin);
    line
}
