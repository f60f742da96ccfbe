//! What is running out, in the order in which it will end.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::model::Effect;
use crate::text::{Narrator, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, Lasting, Mark, Running};

/// The bearers of one effect are cut short after this many lines.
const MOST_BEARER_LINES: usize = 3;
const GAP: usize = 2;

pub struct Effects<'a> {
    narrator: Narrator<'a>,
    /// No more than a screen can hold.
    rows: Vec<Row>,
    /// How many effects there are, those without a row too.
    effects: usize,
}

/// One thing that runs out, with all who bear it.
struct Row {
    lines: Vec<Line<'static>>,
    /// How many effects it stands for, which for a cooldown is none.
    effects: usize,
    is_marked: bool,
}

/// A row in words.
struct Cells {
    when: Span<'static>,
    is_marked: bool,
    sign: Span<'static>,
    name: String,
    bearers: Span<'static>,
    gist: String,
}

#[derive(Clone, Copy)]
struct Columns {
    whole: usize,
    when: usize,
    name: usize,
    bearers: usize,
}

pub fn sign_of(effect: &Effect) -> Span<'static> {
    match Mark::of_effect(effect) {
        Mark::Harmful => Span::styled("▼", theme::BAD),
        Mark::Helpful => Span::styled("▲", theme::GOOD),
        Mark::Plain | Mark::Unavailable => Span::styled("◆", theme::RULING),
    }
}

impl<'a> Effects<'a> {
    /// Lays the rows out for a pane as wide as `room`, and at most as high.
    pub fn new(narrator: Narrator<'a>, room: Rect) -> Self {
        let inner = widgets::pane("").inner(room);
        let all = view::running(narrator.fight);
        let alike: Vec<_> = all.chunk_by(Running::is_like).take(inner.height.into()).collect();
        let cells: Vec<_> = alike.iter().map(|alike| Cells::of(alike, narrator)).collect();
        let columns = Columns::of(&cells, inner.width.into());
        let rows = cells.into_iter().zip(alike).map(|(cells, alike)| Row {
            is_marked: cells.is_marked,
            lines: cells.lines(columns),
            effects: if alike[0].is_cooldown() { 0 } else { alike.len() },
        });
        let mut rows: Vec<_> = rows.collect();
        if let Some(first_cooldown) = rows.iter_mut().find(|row| row.effects == 0) {
            let heading = say!(narrator.lang, "pane-ready-again");
            first_cooldown.lines.insert(0, Line::styled(heading, theme::FAINT));
        }
        let effects = all.iter().filter(|running| !running.is_cooldown()).count();
        Self { narrator, rows, effects }
    }

    /// The height, with the borders, at which every effect is shown.
    pub fn least_height(&self) -> u16 {
        height_of(self.rows.iter().filter(|row| row.effects > 0))
    }

    /// The height at which the cooldowns are shown too.
    pub fn full_height(&self) -> u16 {
        height_of(self.rows.iter())
    }
}

fn height_of<'a>(rows: impl Iterator<Item = &'a Row>) -> u16 {
    let lines: usize = rows.map(|row| row.lines.len()).sum();
    u16::try_from(lines.max(1) + 2).unwrap_or(u16::MAX)
}

impl Cells {
    fn of(alike: &[Running], narrator: Narrator<'_>) -> Self {
        let Narrator { lang, fight } = narrator;
        let first = alike[0];
        let (when, style) = match first.ends {
            None if matches!(first.what, Lasting::Aura(..)) => {
                (say!(lang, "pane-aura"), theme::FAINT)
            }
            None if matches!(first.what, Lasting::Passive(_)) => {
                (say!(lang, "pane-for-now"), theme::FAINT)
            }
            None => (say!(lang, "pane-no-end"), theme::FAINT),
            Some(turn) if turn.is_under_way() => {
                (say!(lang, "pane-this-turn"), theme::WARNING.bold())
            }
            Some(turn) if turn.round == fight.round() => {
                (say!(lang, "pane-this-round"), theme::WARNING)
            }
            Some(turn) => (say!(lang, "pane-in-round", round = turn.round), theme::PLAIN),
        };
        let (name, gist) = first.describe(alike.len() > 1, narrator);
        let sign = match first.what {
            Lasting::Effect(active) => sign_of(&fight.encounter().effects[active.effect]),
            Lasting::Cooldown(_) | Lasting::Summon => Span::styled("○", theme::FAINT),
            Lasting::Delayed(_) | Lasting::Windup(_) => Span::styled("●", theme::WARNING),
            Lasting::Passive(_) | Lasting::Aura(..) => Span::styled("≈", theme::ACCENT),
        };
        let mut bearers: Vec<_> = alike.iter().map(|running| running.who).collect();
        bearers.sort_unstable();
        let side = theme::side(fight, first.who);
        let is_one_side = bearers.iter().all(|who| theme::side(fight, *who) == side);
        let bearers_style = if is_one_side { side } else { theme::PLAIN };
        Self {
            when: Span::styled(when, if first.is_cooldown() { theme::FAINT } else { style }),
            is_marked: first.ends_before_action,
            sign,
            name,
            bearers: Span::styled(view::crowd(narrator, &bearers), bearers_style),
            gist,
        }
    }

    /// The name and the bearers wrap. What the effect does is said whole, or left out.
    fn lines(self, columns: Columns) -> Vec<Line<'static>> {
        let margin = columns.when + 3;
        let room = columns.whole.saturating_sub(margin);
        let mut lines = vec![Line::from(vec![
            Span::styled(text::pad(&self.when.content, columns.when), self.when.style),
            Span::styled(if self.is_marked { "! " } else { "  " }, theme::WARNING.bold()),
            self.sign,
        ])];
        let mut add = |words: String, style: Style, column: Option<usize>| match column {
            Some(column) => {
                let last = lines.len() - 1;
                let gap = (margin + column).saturating_sub(lines[last].width());
                lines[last].extend([Span::raw(" ".repeat(gap)), Span::styled(words, style)]);
            }
            None => lines.push(vec![" ".repeat(margin).into(), Span::styled(words, style)].into()),
        };
        let mut end = 0;
        for (place, part) in text::wrap(&self.name, room, 0).into_iter().enumerate() {
            end = text::width(&part);
            add(part, theme::STRONG, (place == 0).then_some(0));
        }
        let width = self.bearers.width();
        let starts = [end.max(columns.name) + GAP, end + 1];
        if let Some(start) = starts.into_iter().find(|start| start + width <= room) {
            add(self.bearers.content.into_owned(), self.bearers.style, Some(start));
            let end = start + width;
            let starts = [end.max(columns.name + GAP + columns.bearers) + GAP, end + GAP];
            let fits = |start: &usize| start + text::width(&self.gist) <= room;
            if let Some(start) = starts.into_iter().find(fits) {
                add(self.gist, theme::FAINT, Some(start));
            }
        } else {
            let room = room as u16;
            let parts =
                text::paragraph(&self.bearers.content, theme::PLAIN, room, MOST_BEARER_LINES);
            for part in parts {
                add(part.to_string(), self.bearers.style, None);
            }
        }
        lines
    }
}

impl Columns {
    /// A cell that is much wider than the others does not push their neighbours aside.
    fn of(rows: &[Cells], whole: usize) -> Self {
        let widest = |cell: fn(&Cells) -> usize, most: usize| {
            rows.iter().map(cell).filter(|width| *width <= most).max().unwrap_or(0)
        };
        Self {
            whole,
            when: widest(|row| row.when.width(), usize::MAX),
            name: widest(|row| text::width(&row.name), whole / 3),
            bearers: widest(|row| row.bearers.width(), whole / 4),
        }
    }
}

impl Widget for Effects<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lang = self.narrator.lang;
        let mut block = widgets::pane(&say!(lang, "pane-effects"));
        let inner = block.inner(area);
        let mut lines = Vec::new();
        let mut unseen = self.effects;
        let mut has_marks = false;
        for row in self.rows {
            let is_first_effect = lines.is_empty() && row.effects > 0;
            if !is_first_effect && lines.len() + row.lines.len() > inner.height.into() {
                break;
            }
            lines.extend(row.lines);
            unseen -= row.effects;
            has_marks |= row.is_marked;
        }
        if lines.is_empty() {
            lines.push(Line::styled(say!(lang, "pane-no-effects"), theme::FAINT));
        }
        if unseen > 0 {
            let key = keymap::key_name(Action::AllEffects);
            let more = say!(lang, "pane-more-by-key", count = unseen, key = key);
            block = block.title_bottom(widgets::footnote(more));
        } else if has_marks {
            let legend = widgets::footnote(say!(lang, "pane-before-action"));
            block = block.title_bottom(legend.patch_style(theme::FAINT));
        }
        block.render(area, buffer);
        text::draw(&lines, inner, buffer);
    }
}
