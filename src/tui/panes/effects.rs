//! What is running out, the soonest first.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::model::Effect;
use crate::text::{Narrator, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, Detail, Lasting, Mark, Running};

/// What an effect does is left out where it would have less room than this.
const SHORTEST_GIST: usize = 10;

pub struct Effects<'a> {
    pub narrator: Narrator<'a>,
    pub running: Vec<Running>,
}

/// One row, in words.
struct EffectRow {
    bearer: Span<'static>,
    sign: Span<'static>,
    name: String,
    /// In full, and in short.
    times: [String; 2],
    gist: String,
    left: Option<u32>,
}

pub fn sign_of(effect: &Effect) -> Span<'static> {
    match Mark::of_effect(effect) {
        Mark::Harmful => Span::styled("▼", theme::BAD),
        Mark::Helpful => Span::styled("▲", theme::GOOD),
        Mark::Plain | Mark::Unavailable => Span::styled("◆", theme::RULING),
    }
}

impl Effects<'_> {
    /// Borders included. The rows are laid out for it, since one may need two lines.
    pub fn height(&self, room: Rect) -> u16 {
        let (lines, _) = self.lines(widgets::pane("").inner(room));
        (lines.len() as u16 + 2).min(room.height)
    }

    /// The lines that fit, and how many rows do not.
    fn lines(&self, inner: Rect) -> (Vec<Line<'static>>, usize) {
        let height = usize::from(inner.height);
        let width = usize::from(inner.width);
        let (rows, total) = view::merged(&self.running, height);
        if total == 0 {
            return (
                vec![Line::styled(say!(self.narrator.lang, "pane-no-effects"), theme::FAINT)],
                0,
            );
        }
        let entries: Vec<_> = rows.iter().map(|row| self.entry(row)).collect();
        let widest =
            |part: &dyn Fn(&EffectRow) -> usize| entries.iter().map(part).max().unwrap_or(0);
        let bearers = widest(&|entry| entry.bearer.width()).min(width / 4 + 1);
        let names = widest(&|entry| text::width(&entry.name));
        let room = width.saturating_sub(bearers + 2);
        let is_short = names + 2 + widest(&|entry| text::width(&entry.times[0])) > room;
        let times = widest(&|entry| text::width(&entry.times[usize::from(is_short)]));

        let mut lines = Vec::new();
        let mut shown = 0;
        for entry in entries {
            let own = entry.lines(bearers, names, times, is_short, room);
            if shown > 0 && lines.len() + own.len() > height {
                break;
            }
            lines.extend(own);
            shown += 1;
        }
        (lines, total - shown)
    }

    fn entry(&self, running: &Running) -> EffectRow {
        let narrator = self.narrator;
        let Narrator { lang, fight } = narrator;
        let &Running { who, ref what, left, ref others } = running;
        let bearer = match others.len() {
            0 => narrator.fighter(who),
            others => say!(lang, "pane-bearers", count = others + 1),
        };
        let short = match left {
            None => String::new(),
            Some(0) => say!(lang, "pane-this-turn"),
            Some(_) => lang.duration(left),
        };
        let idle = Span::styled("○", theme::FAINT);
        let (sign, name, full, gist) = match what {
            Lasting::Effect(active) => (
                sign_of(&fight.encounter().effects[active.effect]),
                narrator.active_effect(active),
                narrator.effect_time(who, active),
                if others.is_empty() {
                    narrator.describe_effect(who, active, Detail::Brief)
                } else {
                    view::crowd(narrator, &[&[who], &others[..]].concat())
                },
            ),
            Lasting::Cooldown(ability) => {
                (idle, narrator.usable(*ability), lang.ready_in(left.unwrap_or(0)), String::new())
            }
            Lasting::Summon => {
                (idle, say!(lang, "card-summoned"), lang.time_left(left), String::new())
            }
        };
        let bearer = Span::styled(bearer, theme::side(fight, who));
        EffectRow { bearer, sign, name, times: [full, short], gist, left }
    }
}

impl EffectRow {
    /// `room` is what follows the bearer and the sign. A name and its time wrap, and are never cut.
    fn lines(
        self,
        bearers: usize,
        names: usize,
        times: usize,
        is_short: bool,
        room: usize,
    ) -> Vec<Line<'static>> {
        let time = &self.times[usize::from(is_short)];
        let urgency = match self.left {
            _ if self.sign.style == theme::FAINT => theme::FAINT,
            Some(0) => theme::WARNING.bold(),
            Some(_) => theme::PLAIN,
            None => theme::FAINT,
        };
        let bearer = text::pad(&text::cut_name(&self.bearer.content, bearers), bearers + 1);
        let mut line = Line::from(vec![Span::styled(bearer, self.bearer.style), self.sign]);
        if let Some(rest) = room.checked_sub(names + 2 + times) {
            line.push_span(text::pad(&self.name, names + 2));
            line.push_span(Span::styled(text::pad(time, times), urgency));
            if rest >= SHORTEST_GIST {
                line.push_span(Span::styled(
                    text::cut(&format!("  {}", self.gist), rest),
                    theme::FAINT,
                ));
            }
            return vec![line];
        }
        let margin = || Line::from(" ".repeat(bearers + 2));
        let mut lines = Vec::new();
        for (place, part) in text::wrap(&self.name, room, 0).into_iter().enumerate() {
            if place > 0 {
                lines.push(std::mem::replace(&mut line, margin()));
            }
            line.push_span(part);
        }
        let whole = bearers + 2 + room;
        if !time.is_empty() && line.width() + 1 + text::width(time) > whole {
            lines.push(std::mem::replace(&mut line, margin()));
        }
        let time = text::pad_left(time, whole.saturating_sub(line.width()));
        line.push_span(Span::styled(time, urgency));
        lines.push(line);
        lines
    }
}

impl Widget for Effects<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lang = self.narrator.lang;
        let mut block = widgets::pane(&say!(lang, "card-effects"));
        let (lines, unseen) = self.lines(block.inner(area));
        if unseen > 0 {
            let key = keymap::key_name(Action::AllEffects);
            let more = say!(lang, "pane-more-by-key", count = unseen, key = key);
            block = block.title_bottom(widgets::footnote(more));
        }
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}
