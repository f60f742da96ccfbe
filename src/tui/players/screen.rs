//! The players' screen. On a larger terminal the letters and bars grow, and the log does not.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::lettering::Lettering;
use super::sides::Sides;
use crate::tui::theme;
use crate::view::{Passage, PlayerView};

const LOG_ROWS: u16 = 2;
/// From this size the request is in big letters too.
const LARGE: (u16, u16) = (150, 45);
/// Capitals of three rows, with one for their tails.
const BIG_REQUEST_ROWS: u16 = 4;

pub struct PlayersScreen<'a>(pub &'a PlayerView);

impl Widget for PlayersScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new((area.width / 60).max(1), 0));
        let sides = Sides(self.0);
        // The heroes have the first claim on the rows, then the title, then the gaps between parts.
        let spare = area.height.saturating_sub(3 + LOG_ROWS + sides.least_height());
        let is_large = area.width >= LARGE.0 && area.height >= LARGE.1 && spare >= 20;
        let request_rows = if is_large { BIG_REQUEST_ROWS } else { 1 };
        let gap = u16::from(spare >= 8);
        let wanted = if is_large { area.height / 4 - 1 } else { area.height / 4 + 2 };
        let [header, title, call, fighters, log] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(wanted.min(spare - 4 * gap).max(1)),
            Constraint::Length(1 + request_rows),
            Constraint::Fill(1),
            Constraint::Length(LOG_ROWS),
        ])
        .spacing(gap)
        .areas(area);
        self.header(header, buffer);
        self.title(title, buffer);
        self.call(call, buffer);
        sides.render(fighters, buffer);
        self.log(log, buffer);
    }
}

impl PlayersScreen<'_> {
    fn header(&self, area: Rect, buffer: &mut Buffer) {
        let round = self.0.round_line().to_uppercase();
        let round = Line::styled(round, theme::STRONG);
        let [left, right] =
            Layout::horizontal([Constraint::Length(round.width() as u16), Constraint::Fill(1)])
                .spacing(2)
                .areas(area);
        round.render(left, buffer);
        let is_hero_next = self.0.next.first().is_some_and(|next| next.is_hero);
        let style = if is_hero_next { theme::HEADING } else { theme::PLAIN };
        Paragraph::new(Line::styled(self.0.next_line(), style))
            .right_aligned()
            .render(right, buffer);
    }

    fn title(&self, area: Rect, buffer: &mut Buffer) {
        let call = &self.0.call;
        let style = if call.is_for_heroes { theme::ACCENT } else { theme::PLAIN };
        let centred =
            |width, height| area.centered(Constraint::Length(width), Constraint::Length(height));
        match Lettering::fitting(&call.title, area, area.height) {
            Some(letters) => {
                let place = centred(letters.width(), letters.height());
                letters.style(style).render(place, buffer);
            }
            None => Paragraph::new(Line::styled(call.title.to_uppercase(), style.bold()))
                .centered()
                .render(centred(area.width, 1), buffer),
        }
    }

    fn call(&self, area: Rect, buffer: &mut Buffer) {
        let call = &self.0.call;
        let [above, below] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        Paragraph::new(call.situation.as_str())
            .style(theme::STRONG)
            .centered()
            .render(above, buffer);
        if let Some(letters) = Lettering::fitting(&call.request, below, BIG_REQUEST_ROWS - 1) {
            let place = below.centered(
                Constraint::Length(letters.width()),
                Constraint::Length(letters.height()),
            );
            letters.style(theme::ACCENT).render(place, buffer);
        } else if !call.request.is_empty() {
            let request = Span::styled(format!(" {} ", call.request), theme::SPOTLIGHT);
            Paragraph::new(request).centered().render(below, buffer);
        }
    }

    /// The latest passage, under the one before it if each takes one row.
    fn log(&self, area: Rect, buffer: &mut Buffer) {
        let Some((latest, earlier)) = self.0.story.split_last() else { return };
        let latest = passage(latest);
        if latest.width() > area.width.into() {
            return Paragraph::new(latest).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let earlier = earlier.last().map(|earlier| passage(earlier).style(theme::FAINT));
        let earlier = earlier.filter(|line| line.width() <= area.width.into());
        let lines: Vec<_> = earlier.into_iter().chain([latest]).collect();
        let [rows] =
            Layout::vertical([Constraint::Length(lines.len() as u16)]).flex(Flex::End).areas(area);
        Paragraph::new(lines).render(rows, buffer);
    }
}

fn passage(passage: &Passage) -> Line<'static> {
    let spans = passage.sentences.iter().map(|sentence| {
        if sentence.is_loud {
            Span::styled(format!("{} ", sentence.text.to_uppercase()), theme::STRONG)
        } else {
            Span::raw(format!("{} ", sentence.text))
        }
    });
    spans.collect()
}
