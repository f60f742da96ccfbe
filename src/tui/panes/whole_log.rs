//! The log in full, with the working of every roll. Only the lines in view are put into words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, StatefulWidget, Widget};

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
    /// The highlighted entry, counted from the latest.
    pub cursor: usize,
}

impl WholeLog<'_> {
    /// The entries that it would show, the latest first.
    pub fn entries(&self) -> impl Iterator<Item = (&Entry, bool)> {
        self.session.log().rev().filter(|(entry, _)| self.shows(entry))
    }

    /// The highlighted entry's place in the session's log, counted from its beginning.
    pub fn chosen_line(&self) -> Option<usize> {
        let lines = self.session.log().enumerate().filter(|(_, (entry, _))| self.shows(entry));
        let lines: Vec<_> = lines.map(|(line, _)| line).collect();
        lines.into_iter().nth_back(self.cursor)
    }

    fn shows(&self, entry: &Entry) -> bool {
        self.about.is_none_or(|who| concerns(&entry.event, who))
    }

    /// Scrolls no further than it must to have the highlighted entry in view.
    fn follow_cursor(&self, back: usize, width: u16, height: usize) -> usize {
        let mut back = back.clamp(self.cursor.saturating_sub(height), self.cursor);
        let between = self.entries().take(self.cursor + 1).skip(back);
        let heights: Vec<_> = between.map(|(entry, _)| self.lines(entry, width).len()).collect();
        let mut needed: usize = heights.iter().sum();
        for own in heights {
            if needed <= height || back == self.cursor {
                break;
            }
            needed -= own;
            back += 1;
        }
        back
    }

    fn lines(&self, entry: &Entry, width: u16) -> Vec<Line<'static>> {
        let Some(sentence) = entry.say(self.narrator) else { return Vec::new() };
        let style = match entry.event {
            Event::RoundBegan(_) => return vec![round_rule(&sentence, width)],
            Event::Fell(_) => theme::BAD.bold(),
            _ if entry.ruling => theme::RULING,
            Event::Reminder(_) | Event::Said { .. } => theme::RULING,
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

impl StatefulWidget for WholeLog<'_> {
    /// How many of the latest entries are scrolled out of view. Drawing moves it after the cursor.
    type State = usize;

    fn render(self, area: Rect, buffer: &mut Buffer, scrolled: &mut usize) {
        let lang = self.narrator.lang;
        let title = match self.about {
            Some(who) => say!(lang, "pane-log-of", who = self.narrator.fighter(who)),
            None => say!(lang, "pane-whole-log"),
        };
        let block = widgets::pane(&title).padding(Padding::ZERO);
        let inner = block.inner(area);
        let width = inner.width.saturating_sub(1);
        let back = self.follow_cursor(*scrolled, width, inner.height.into());
        *scrolled = back;
        let mut lines = Vec::new();
        let mut shown = 0;
        for (place, (entry, is_fresh)) in self.entries().enumerate().skip(back) {
            if lines.len() >= inner.height.into() {
                break;
            }
            let own = self.lines(entry, width).into_iter().rev();
            lines.extend(own.map(|line| {
                if place == self.cursor {
                    highlighted(&line, width)
                } else {
                    with_margin(line, is_fresh)
                }
            }));
            shown += 1;
        }
        lines.truncate(inner.height.into());
        lines.reverse();
        Paragraph::new(lines).block(block).render(area, buffer);

        let length = self.entries().count();
        let end = length.saturating_sub(back);
        ScrollMark { shown: end - shown..end, length }.render(widgets::rail(area), buffer);
    }
}

fn highlighted(line: &Line<'_>, width: u16) -> Line<'static> {
    let padding = " ".repeat(usize::from(width).saturating_sub(line.width()));
    Line::styled(format!("▶{line}{padding}"), theme::CURSOR)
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
