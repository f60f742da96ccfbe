//! The link to the players' page, as a code to scan and as text to type.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::text::{Lang, say};
use crate::tui::theme;
use crate::tui::widgets::inset;

/// The words beside the code need about this many columns.
const WORDS_WIDTH: u16 = 32;

pub struct LinkPane<'a> {
    pub link: &'a str,
    pub lang: Lang,
}

impl Widget for LinkPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = inset(area);
        // The link has a row of its own, so that it is not broken and can be clicked or copied.
        let link_rows = (self.link.len() as u16).div_ceil(area.width.max(1));
        let room = area.height.saturating_sub(link_rows);
        let code = [2, 1]
            .into_iter()
            .filter_map(|scale| code(self.link, scale))
            .find(|code| code.width() <= area.width.into() && code.height() <= room.into());
        let width = code.as_ref().map_or(0, |code| code.width() as u16);
        let height = code.as_ref().map_or(8, |code| code.height() as u16);
        let [above, link] =
            Layout::vertical([Constraint::Max(height), Constraint::Length(link_rows)])
                .flex(Flex::Center)
                .spacing(u16::from(room > height))
                .areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Length(width), Constraint::Max(WORDS_WIDTH)])
                .flex(Flex::Center)
                .spacing(3)
                .areas(above);
        let mut words = vec![
            Line::styled(say!(self.lang, "page-link-title"), theme::HEADING),
            Line::default(),
            Line::raw(say!(self.lang, "page-link-help")),
        ];
        match code {
            Some(code) => code.render(left, buffer),
            None => words.push(Line::styled(say!(self.lang, "page-link-no-room"), theme::FAINT)),
        }
        let wrap = Wrap { trim: true };
        Paragraph::new(words)
            .wrap(wrap)
            .render(right.centered_vertically(Constraint::Max(9)), buffer);
        Paragraph::new(self.link).style(theme::STRONG).centered().wrap(wrap).render(link, buffer);
    }
}

/// The light squares are the ones drawn, so that a dark terminal without colours shows it rightly.
fn code(link: &str, scale: u32) -> Option<Text<'static>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let mut renderer = code.render::<Dense1x2>();
    renderer
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .module_dimensions(scale, scale);
    Some(Text::styled(renderer.build(), theme::CODE))
}
