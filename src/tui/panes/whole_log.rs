//! The log in full, with the working of every roll. Only the lines in view are put into words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::log::{round_rule, with_margin};
use crate::engine::{Event, FighterId};
use crate::session::{Entry, Session};
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::{self, ScrollMark, text};

pub struct WholeLog<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    /// Only this fighter's history, if set.
    pub about: Option<FighterId>,
    /// How many of the latest entries are scrolled out of view.
    pub back: usize,
}

impl WholeLog<'_> {
    /// The entries that it would show, the latest first.
    pub fn entries(&self) -> impl Iterator<Item = (&Entry, bool)> {
        let entries = self.session.log().rev();
        entries.filter(|(entry, _)| self.about.is_none_or(|who| concerns(&entry.event, who)))
    }

    fn lines(&self, entry: &Entry, width: u16) -> Vec<Line<'static>> {
        let Some(sentence) = entry.say(self.narrator) else { return Vec::new() };
        let style = match entry.event {
            Event::RoundBegan(_) => return vec![round_rule(&sentence, width)],
            Event::Fell(_) => theme::BAD.bold(),
            _ if entry.ruling => theme::RULING,
            Event::Reminder(_) => theme::RULING,
            Event::Damaged { .. } => theme::BAD,
            Event::Healed { .. } | Event::Rose(_) => theme::GOOD,
            Event::Defended { check, .. } if check.power > 0 => theme::ACCENT,
            Event::Attacked { check, .. } if check.power == 0 => theme::FAINT,
            Event::EffectPlaced { .. } | Event::EffectEnded { .. } => theme::WARNING,
            _ => theme::PLAIN,
        };
        text::wrapped(&sentence, style, width, 2)
    }
}

impl Widget for WholeLog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lang = self.narrator.lang;
        let title = match self.about {
            Some(who) => say!(lang, "pane-log-of", who = self.narrator.fighter(who)),
            None => say!(lang, "pane-whole-log"),
        };
        let block = widgets::pane(&title).padding(Padding::ZERO);
        let inner = block.inner(area);
        let mut lines = Vec::new();
        let mut shown = 0;
        for (entry, is_fresh) in self.entries().skip(self.back) {
            if lines.len() >= inner.height.into() {
                break;
            }
            let own = self.lines(entry, inner.width.saturating_sub(1));
            lines.extend(own.into_iter().rev().map(|line| with_margin(line, is_fresh)));
            shown += 1;
        }
        lines.truncate(inner.height.into());
        lines.reverse();
        Paragraph::new(lines).block(block).render(area, buffer);

        let length = self.entries().count();
        let end = length.saturating_sub(self.back);
        ScrollMark { shown: end - shown..end, length }.render(widgets::rail(area), buffer);
    }
}

fn concerns(event: &Event, who: FighterId) -> bool {
    match event {
        Event::RoundBegan(_) => true,
        Event::Damaged { cause, .. } | Event::Healed { cause, .. }
            if cause.author() == Some(who) =>
        {
            true
        }
        _ => event.named().contains(&who),
    }
}
