//! The row of lists at the top of the home screen.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::wording;
use crate::text::Lang;
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::workshop::Kind;

const ORDER: [Kind; 7] =
    [Kind::Fight, Kind::Hero, Kind::Creature, Kind::Ability, Kind::Item, Kind::Effect, Kind::Rules];

/// Where each tab was last drawn.
#[derive(Default)]
pub struct Tabs(Vec<(Rect, Kind)>);

impl Tabs {
    /// The next list or the one before, going round.
    pub fn beside(kind: Kind, is_next: bool) -> Kind {
        let here = ORDER.iter().position(|own| *own == kind).unwrap_or(0);
        ORDER[(here + if is_next { 1 } else { ORDER.len() - 1 }) % ORDER.len()]
    }

    pub fn at(&self, position: Position) -> Option<Kind> {
        self.0.iter().find(|(area, _)| area.contains(position)).map(|(_, kind)| *kind)
    }

    pub fn draw(&mut self, shown: Kind, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        self.0.clear();
        let mut line = Line::from(" ");
        for kind in ORDER {
            let name = format!(" {} ", wording::many(kind, lang));
            let tab = Rect::new(area.x + line.width() as u16, area.y, text::width(&name) as u16, 1);
            self.0.push((tab.intersection(area), kind));
            line.push_span(Span::styled(
                name,
                if kind == shown { theme::SPOTLIGHT } else { theme::PLAIN },
            ));
        }
        line.push_span(Span::styled(
            format!("  {} →", keymap::key_name(Action::Switch)),
            theme::KEY,
        ));
        frame.render_widget(line, area);
    }
}
