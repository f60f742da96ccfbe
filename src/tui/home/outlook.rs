//! How dangerous a fight looks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::chrome;
use crate::simulate::Danger;
use crate::text::{Lang, say};
use crate::tui::forecast::Forecast;
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::view;

/// Each fills one more pip of the meter.
const LEVELS: [Danger; 5] =
    [Danger::Easy, Danger::Moderate, Danger::Hard, Danger::Even, Danger::Deadly];

/// Such as `●●●○○ hard`.
pub fn meter(danger: Danger, lang: Lang) -> Line<'static> {
    let filled = LEVELS.iter().filter(|level| **level <= danger).count();
    let style = match danger {
        Danger::Easy | Danger::Moderate => theme::GOOD,
        Danger::Hard => theme::WARNING,
        Danger::Even => theme::BAD,
        Danger::Deadly => theme::BAD.bold(),
    };
    Line::from(vec![
        Span::styled("●".repeat(filled), style),
        Span::styled("○".repeat(LEVELS.len() - filled), theme::FAINT),
        Span::styled(format!(" {}", view::danger_name(lang, danger)), style),
    ])
}

/// The width of the longest meter.
pub fn meter_width(lang: Lang) -> usize {
    LEVELS.iter().map(|danger| meter(*danger, lang).width()).max().unwrap_or(0)
}

/// The meter, and then the odds.
pub fn lines(forecast: &Forecast, lang: Lang, width: u16) -> Vec<Line<'static>> {
    let meter = forecast.danger().map(|danger| meter(danger, lang).style(theme::STRONG));
    // The meter stands for the first line, which says the same in words.
    let odds = forecast.lines().iter().skip(meter.is_some().into());
    meter.into_iter().chain(odds.flat_map(|it| text::wrapped(it, theme::PLAIN, width, 2))).collect()
}

/// The meter and the odds in a pane, which are marked as old while a newer estimate is on its way.
pub struct Outlook<'a> {
    /// `Err` says what the fight lacks before it can be estimated.
    pub forecast: Result<&'a Forecast, String>,
    pub lang: Lang,
}

impl Widget for Outlook<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let working = say!(self.lang, "pane-working");
        let is_old = self.forecast.as_ref().is_ok_and(|forecast| forecast.is_old());
        let block = chrome::pane(&say!(self.lang, "home-danger"), false, area)
            .title_bottom(chrome::footnote(if is_old { &working } else { "" }, area));
        let inner = block.inner(area);
        block.render(area, buffer);
        let lines = match self.forecast {
            Ok(forecast) => lines(forecast, self.lang, inner.width),
            Err(lacking) => text::wrapped(&lacking, theme::FAINT, inner.width, 0),
        };
        Paragraph::new(lines).render(inner, buffer);
        // Over the meter's own colours too.
        if is_old {
            buffer.set_style(inner, Style::reset().patch(theme::FAINT));
        }
    }
}
