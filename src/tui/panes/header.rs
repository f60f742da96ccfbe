//! The top line: the encounter, the round, who is next, the players' page, and the save.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::FighterId;
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::{self, text};

const LONGEST_NAME: usize = 20;

pub struct Header<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    /// The soonest first.
    pub next: &'a [FighterId],
    pub is_page_on: bool,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Narrator { lang, fight } = self.narrator;
        let area = widgets::inset(area);
        let saved = match self.session.save_trouble() {
            Some(trouble) => {
                let warning = say!(lang, "pane-not-saved", cause = trouble.say(lang));
                Span::styled(format!(" {warning} "), theme::ALARM)
            }
            None if self.session.is_rehearsal() => Span::styled(
                format!(" {} ", say!(lang, "rehearsal-mark")),
                theme::band(theme::WARNING),
            ),
            None => Span::styled(say!(lang, "pane-saved"), theme::FAINT),
        };
        let page = self.is_page_on.then(|| say!(lang, "pane-page-on") + "  ");
        let page = page.map(|page| Span::styled(page, theme::GOOD));
        let status = Line::from_iter(page.into_iter().chain([saved]));
        let widths = [Constraint::Fill(1), Constraint::Length(status.width() as u16)];
        let [left, right] = Layout::horizontal(widths).spacing(1).areas(area);

        let name = text::cut(&fight.encounter().name, usize::from(left.width) * 2 / 7);
        let round = if fight.is_in_camp() {
            say!(lang, "camp-title").to_uppercase()
        } else {
            say!(lang, "log-round", round = fight.round()).to_uppercase()
        };
        let mut line = Line::from(vec![
            Span::raw(if name.is_empty() { name } else { name + "   " }),
            Span::styled(round, theme::HEADING),
        ]);
        let mut lead = format!("   {} ", say!(lang, "pane-next"));
        for &who in self.next {
            let name = text::cut_name(&self.narrator.fighter(who), LONGEST_NAME);
            if line.width() + text::width(&lead) + text::width(&name) > left.width.into() {
                break;
            }
            line.push_span(Span::styled(std::mem::replace(&mut lead, ", ".into()), theme::FAINT));
            line.push_span(Span::styled(name, theme::side(fight, who)));
        }
        line.render(left, buffer);
        status.render(right, buffer);
    }
}
