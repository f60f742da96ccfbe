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
    /// How many rows there would be on an endless screen, without those of cooldowns.
    effects: usize,
    /// How many of the rows end next.
    first_rows: usize,
}

/// One thing that runs out, with all who bear it.
struct Row {
    lines: Vec<Line<'static>>,
    is_cooldown: bool,
    is_hollow: bool,
}

/// A row in words.
struct Cells {
    when: Span<'static>,
    sign: Span<'static>,
    name: String,
    bearers: Span<'static>,
    /// Stands for the bearers if their names do not fit beside the effect's.
    side: Option<String>,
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
    sign(Mark::of_effect(effect))
}

pub fn sign(mark: Mark) -> Span<'static> {
    match mark {
        Mark::Harmful => Span::styled("▼", theme::BAD),
        Mark::Helpful => Span::styled("▲", theme::GOOD),
        Mark::Plain | Mark::Unavailable => Span::styled("◆", theme::RULING),
    }
}

/// Whether it is an effect that will be over before any of its bearers acts again.
fn is_hollow(alike: &[Running]) -> bool {
    alike.iter().all(|it| it.ends_before_action && matches!(it.what, Lasting::Effect(_)))
}

fn hollow(sign: Span<'static>) -> Span<'static> {
    let outline = sign.content.replace('▼', "▽").replace('▲', "△").replace('◆', "◇");
    sign.content(outline)
}

impl<'a> Effects<'a> {
    /// Lays the rows out for a pane as wide as `room`, and at most as high.
    pub fn new(narrator: Narrator<'a>, room: Rect) -> Self {
        let inner = widgets::pane("").inner(room);
        let all = view::running(narrator.fight);
        let alike: Vec<_> = view::sharing_rows(&all).take(inner.height.into()).collect();
        // Whatever ends with the soonest turn is set apart, and only of that is it said just when.
        let is_first =
            |it: &Running| it.ends.is_some() && it.ends == all[0].ends && !it.is_cooldown();
        let first_rows = alike.iter().take_while(|row| is_first(&row[0])).count();
        let cells = alike.iter().zip(0..).map(|(alike, place)| {
            let label = if place == 0 { "pane-first" } else { "pane-first-too" };
            Cells::of(alike, (place < first_rows).then_some(label), narrator)
        });
        let cells: Vec<_> = cells.collect();
        let columns = Columns::of(&cells, inner.width.into());
        let rows = cells.into_iter().zip(alike).map(|(cells, alike)| Row {
            lines: cells.lines(columns),
            is_cooldown: alike[0].is_cooldown(),
            is_hollow: is_hollow(alike),
        });
        let mut rows: Vec<_> = rows.collect();
        if let Some(row) = rows[..first_rows].last_mut() {
            row.lines.extend(moment_lines(&all[0], inner.width.into(), narrator));
        }
        if let Some(first_cooldown) = rows.iter_mut().find(|row| row.is_cooldown) {
            let heading = say!(narrator.lang, "pane-ready-again");
            first_cooldown.lines.insert(0, Line::styled(heading, theme::FAINT));
        }
        let effects = view::sharing_rows(&all).filter(|row| !row[0].is_cooldown()).count();
        Self { narrator, rows, effects, first_rows }
    }

    /// The height, with the borders, at which all that ends next is shown.
    pub fn first_height(&self) -> u16 {
        height_of(self.rows[..self.first_rows].iter())
    }

    /// The height at which every effect is shown.
    pub fn least_height(&self) -> u16 {
        height_of(self.rows.iter().filter(|row| !row.is_cooldown))
    }

    /// The height at which the cooldowns are shown too.
    pub fn full_height(&self) -> u16 {
        height_of(self.rows.iter())
    }

    /// The greatest height up to `most` that its rows fill.
    pub fn height_within(&self, most: u16) -> u16 {
        let heights = (1..=self.rows.len()).map(|count| height_of(self.rows[..count].iter()));
        heights.take_while(|height| *height <= most).last().unwrap_or(most)
    }
}

/// Just when the first to end will do so.
fn moment_lines(first: &Running, width: usize, narrator: Narrator<'_>) -> Vec<Line<'static>> {
    let room = width.saturating_sub(2);
    // It breaks between its parts, and not before the name that matters.
    let mut lines: Vec<String> = Vec::new();
    for part in first.moment(narrator) {
        match lines.last_mut().filter(|last| text::width(last) + 1 + text::width(&part) <= room) {
            Some(last) => *last += &format!(" {part}"),
            None => lines.push(part),
        }
    }
    let margins = std::iter::once("└ ").chain(std::iter::repeat("  "));
    let line = |(words, margin): (&String, &str)| {
        Line::styled(format!("{margin}{}", text::cut(words, room)), theme::WARNING)
    };
    lines.iter().zip(margins).map(line).collect()
}

fn height_of<'a>(rows: impl Iterator<Item = &'a Row>) -> u16 {
    let lines: usize = rows.map(|row| row.lines.len()).sum();
    u16::try_from(lines.max(1) + 2).unwrap_or(u16::MAX)
}

impl Cells {
    /// The first to end have a `label` in place of their round.
    fn of(alike: &[Running], label: Option<&str>, narrator: Narrator<'_>) -> Self {
        let Narrator { lang, fight } = narrator;
        let first = alike[0];
        let (when, style) = match first.round(narrator) {
            _ if let Some(label) = label => (say!(lang, label), theme::band(theme::WARNING)),
            None if matches!(first.what, Lasting::Aura(..)) => {
                (say!(lang, "pane-aura"), theme::FAINT)
            }
            None if matches!(first.what, Lasting::Passive(_)) => {
                (say!(lang, "pane-for-now"), theme::FAINT)
            }
            None => (say!(lang, "pane-no-end"), theme::FAINT),
            Some(round) => (round, theme::PLAIN),
        };
        let (name, gist) = first.describe(alike.len() > 1, narrator);
        let sign = match first.what {
            Lasting::Effect(active) => {
                let sign = sign_of(&fight.encounter().effects[active.effect]);
                if is_hollow(alike) { hollow(sign) } else { sign }
            }
            Lasting::Cooldown(_) | Lasting::Summon => Span::styled("○", theme::FAINT),
            Lasting::Delayed(_) | Lasting::Windup(_) => Span::styled("●", theme::WARNING),
            Lasting::Passive(_) | Lasting::Aura(..) => Span::styled("≈", theme::ACCENT),
        };
        let bearers: Vec<_> = alike.iter().map(|running| running.who).collect();
        let colour = theme::side(fight, first.who);
        let is_one_colour = bearers.iter().all(|who| theme::side(fight, *who) == colour);
        let names = first.aim(narrator).unwrap_or_else(|| view::crowd(narrator, &bearers));
        let side = view::whole_side(fight, &bearers);
        let side = side.map(|side| {
            // The GM's side is named nowhere else on the screen.
            let sides = &fight.encounter().sides;
            let is_only_foe = sides.entries().all(|(id, it)| it.players != (id == side));
            let id = if is_only_foe { "pane-all-foes" } else { "pane-whole-side" };
            say!(lang, id, side = narrator.side(side))
        });
        Self {
            when: Span::styled(when, if first.is_cooldown() { theme::FAINT } else { style }),
            sign,
            name,
            bearers: Span::styled(names, if is_one_colour { colour } else { theme::PLAIN }),
            side,
            gist,
        }
    }

    /// The name and the bearers wrap. What the effect does is said whole, or left out.
    fn lines(mut self, columns: Columns) -> Vec<Line<'static>> {
        let margin = columns.when + 2;
        let room = columns.whole.saturating_sub(margin);
        let mut lines = vec![Line::from(vec![
            self.when.clone(),
            Span::raw(" ".repeat(columns.when + 1 - self.when.width())),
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
            // Beside the end of a long name, the bearers would read as more of it.
            end = if place == 0 { text::width(&part) } else { room };
            add(part, theme::STRONG, (place == 0).then_some(0));
        }
        if let Some(side) = self.side.filter(|_| end + 1 + self.bearers.width() > room) {
            self.bearers.content = side.into();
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
            // Many bearers have the whole width, so that they take few lines.
            let indent = if width <= room { margin } else { GAP };
            let room = columns.whole.saturating_sub(indent) as u16;
            let Span { content, style } = self.bearers;
            for mut line in text::paragraph(&content, style, room, MOST_BEARER_LINES) {
                line.spans.insert(0, " ".repeat(indent).into());
                lines.push(line);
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
        let mut has_hollow = false;
        for row in self.rows {
            let is_first_effect = lines.is_empty() && !row.is_cooldown;
            if !is_first_effect && lines.len() + row.lines.len() > inner.height.into() {
                break;
            }
            lines.extend(row.lines);
            has_hollow |= row.is_hollow;
            unseen -= usize::from(!row.is_cooldown);
        }
        if lines.is_empty() {
            lines.push(Line::styled(say!(lang, "pane-no-effects"), theme::FAINT));
        }
        let mut room = usize::from(area.width.saturating_sub(2));
        if unseen > 0 {
            let key = keymap::key_name(Action::AllEffects);
            let more = say!(lang, "pane-more-by-key", count = unseen, key = key);
            room = room.saturating_sub(text::width(&more) + 2);
            block = block.title_bottom(widgets::footnote(more));
        }
        let legends = ["pane-hollow", "pane-hollow-brief"].map(|id| say!(lang, id));
        if let Some(legend) = legends.iter().find(|it| has_hollow && text::width(it) + 2 <= room) {
            block = block.title_bottom(Line::styled(format!(" {legend} "), theme::FAINT));
        }
        block.render(area, buffer);
        text::draw(&lines, inner, buffer);
    }
}
