//! The top of the home screen: the program's name, what it is for, and how to begin.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::text::{Lang, say};
use crate::tui::theme;
use crate::tui::widgets::{self, text};

const LATIN: [&str; 3] =
    ["▄▀▀▀ █▀▀▀ ▄▀▀▀ █  █ ▄▀▀▄", " ▀▀▄ █▀▀  █    █▀▀█ █▀▀█", "▀▀▀  ▀▀▀▀  ▀▀▀ ▀  ▀ ▀  ▀"];
const CYRILLIC: [&str; 3] = ["▄▀▀▀ █▀▀▀ █  █ ▄▀▀▄", "█    █▀▀   ▀▀█ █▀▀█", " ▀▀▀ ▀▀▀▀    ▀ ▀  ▀"];
/// A narrower screen has no room for words beside the big letters.
const NARROWEST_WITH_LETTERS: u16 = 76;

pub struct Banner {
    pub lang: Lang,
    /// How to begin, as things stand.
    pub advice: String,
}

impl Banner {
    /// `spare` is how many rows the rest of the screen can do without.
    pub fn height(width: u16, spare: u16) -> u16 {
        match spare {
            _ if width < NARROWEST_WITH_LETTERS => spare.min(2),
            0..3 => 2,
            3..10 => 3,
            10.. => 4,
        }
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = widgets::inset(area);
        let what = say!(self.lang, "home-what-it-is");
        let letters = match self.lang {
            Lang::En => LATIN,
            Lang::Ru => CYRILLIC,
        };
        if usize::from(area.height) < letters.len() {
            let name =
                Span::styled(format!(" {} ", say!(self.lang, "home-name")), theme::SPOTLIGHT);
            let first = Line::from(vec![name, Span::styled(format!("  {what}"), theme::STRONG)]);
            let advice = text::cut(&self.advice, area.width.into());
            return Paragraph::new(vec![first, advice.into()]).render(area, buffer);
        }
        let [_, area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(area);
        let widths = [Constraint::Length(text::width(letters[0]) as u16), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(widths).spacing(3).areas(area);
        Paragraph::new(letters.map(Line::from).to_vec()).style(theme::ACCENT).render(left, buffer);
        let mut words = vec![Line::styled(what, theme::STRONG)];
        words.extend(text::wrapped(&self.advice, theme::PLAIN, right.width, 0));
        Paragraph::new(words).render(right, buffer);
    }
}
