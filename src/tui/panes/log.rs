//! The log. Only the lines on screen are put into words, however long the fight has been.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{Event, FighterId};
use crate::session::{Entry, Session};
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::text as fit;
use crate::view::Audience;
use ratatui::Frame;

pub struct Log<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    pub audience: Audience,
    /// Only this fighter's history, if set.
    pub about: Option<FighterId>,
    /// How many of the latest entries are scrolled out of view.
    pub back: usize,
}

impl Log<'_> {
    /// The entries that it would show, the latest first.
    fn entries(&self) -> impl Iterator<Item = (&Entry, bool)> {
        self.session
            .log()
            .rev()
            .filter(|(entry, _)| self.about.is_none_or(|who| concerns(&entry.event, who)))
    }

    /// The most that `back` can be while this many entries stay in view.
    pub fn furthest_back(&self, kept: usize) -> usize {
        self.entries().count().saturating_sub(kept)
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame<'_>) {
        let lang = self.narrator.lang;
        let title = match self.about {
            Some(who) => say!(lang, "pane-log-of", who = self.narrator.fighter(who)),
            None => say!(lang, "pane-log"),
        };
        let inner = super::frame(&title, area, frame);
        if self.back > 0 {
            super::footnote(&format!("↓{}", self.back), area, frame);
        }
        let (height, width) = (usize::from(inner.height), inner.width.saturating_sub(1));
        let story = std::iter::once_with(|| {
            let is_told = self.audience == Audience::Gm && self.about.is_none();
            let text = if is_told { self.narrator.fight.encounter().text.as_str() } else { "" };
            super::wrapped(text, theme::PROSE, width, 0)
                .map(|line| with_margin(line, false))
                .collect()
        });
        let entries =
            self.entries().skip(self.back).map(|(entry, fresh)| self.lines(entry, fresh, width));
        // The players may be shown the next round before it has begun.
        let round = self.audience.moment(self.narrator.fight).round;
        let foretold = (round > self.narrator.fight.round())
            .then(|| vec![with_margin(rule(&say!(lang, "log-round", round = round), width), true)]);
        let mut lines: Vec<_> = foretold
            .into_iter()
            .chain(entries)
            .chain(story)
            .flat_map(|lines: Vec<_>| lines.into_iter().rev())
            .take(height)
            .collect();
        lines.reverse();
        super::lines(lines, inner, frame);
    }

    fn lines(&self, entry: &Entry, is_fresh: bool, width: u16) -> Vec<Line<'static>> {
        let Some(text) = self.audience.read(entry, self.narrator) else { return Vec::new() };
        let style = match entry.event {
            Event::RoundBegan(_) => return vec![with_margin(rule(&text, width), is_fresh)],
            Event::Fell(_) => theme::BAD,
            Event::Reminder(_) => theme::RULING,
            _ if entry.ruling && self.audience == Audience::Gm => theme::RULING,
            _ => theme::PLAIN,
        };
        let style = if is_fresh { style.bold() } else { style };
        super::wrapped(&text, style, width, 2).map(|line| with_margin(line, is_fresh)).collect()
    }
}

fn rule(title: &str, width: u16) -> Line<'static> {
    let rest = "─".repeat(usize::from(width).saturating_sub(fit::width(title) + 5));
    Line::styled(["── ", title, " ", &rest].concat(), theme::ACCENT)
}

/// What the last key brought about has a bar beside it.
fn with_margin(mut line: Line<'static>, is_fresh: bool) -> Line<'static> {
    line.spans.insert(0, if is_fresh { Span::styled("▌", theme::ACCENT) } else { Span::raw(" ") });
    line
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
