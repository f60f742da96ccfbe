//! The heroes and their foes, side by side. Every hero is always there.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::lettering::Lettering;
use crate::text::say;
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::view::{Foe, Hero, PlayerView, ShownEffect, Wounds};

/// So many rows are kept for foes even if the big letters must shrink for it.
const FOES_ALWAYS_SHOWN: usize = 6;
/// From this size, a hero's name and hit points are in big letters.
const BIG_ROW: (u16, u16) = (90, 5);
/// A big letter's width in the size that a big row has room for.
const BIG_LETTER: u16 = 6;
const LONGEST_NAME: usize = 16;

pub struct Lineup<'a>(pub &'a PlayerView);

impl Lineup<'_> {
    pub fn least_height(&self) -> u16 {
        let foes = self.0.foes.len() + usize::from(self.0.fallen_foes > 0);
        self.0.heroes.len().max(foes.min(FOES_ALWAYS_SHOWN)).min(1000) as u16
    }
}

impl Widget for Lineup<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let heroes = &self.0.heroes;
        let columns = heroes.len().div_ceil(area.height.into()).min(area.width.into()) as u16;
        let [left, right] =
            Layout::horizontal([Constraint::Fill(3 * columns), Constraint::Fill(2)])
                .spacing(2)
                .areas(area);
        let per_column = heroes.len().div_ceil(columns.max(1).into()).max(1);
        let row_height = (area.height / per_column as u16).clamp(1, BIG_ROW.1);
        let is_big = row_height == BIG_ROW.1 && left.width >= BIG_ROW.0;
        let row_height = if is_big { row_height } else { row_height.min(3) };
        let places = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(1);
        for (heroes, column) in heroes.chunks(per_column).zip(places.split(left).iter()) {
            let rows = HeroRows::of(heroes);
            for (hero, y) in heroes.iter().zip((column.y..).step_by(row_height.into())) {
                let row = Rect { y, height: row_height, ..*column }.intersection(*column);
                match is_big {
                    true => rows.big(hero, row, buffer),
                    false => rows.plain(hero, row, buffer),
                }
            }
        }
        self.foes(right, buffer);
    }
}

impl Lineup<'_> {
    fn foes(&self, area: Rect, buffer: &mut Buffer) {
        let view = self.0;
        let fallen = (view.fallen_foes > 0)
            .then(|| say!(view.lang, "players-fallen", count = view.fallen_foes));
        let room = usize::from(area.height).saturating_sub(fallen.iter().len());
        let room = if view.foes.len() > room { room.saturating_sub(1) } else { room };
        let acting = view.foes.iter().position(|foe| foe.is_acting).unwrap_or(0);
        let start = (acting + 1).saturating_sub(room);
        let shown: Vec<_> = view.foes.iter().skip(start).take(room).collect();
        let more = view.foes.len() - shown.len();
        let more = (more > 0).then(|| say!(view.lang, "players-more", count = more));
        let names = shown.iter().map(|foe| text::width(&foe.name)).max().unwrap_or(0);
        let names = names.min(usize::from(area.width) / 2);
        let rest = more.into_iter().chain(fallen).map(|text| Line::styled(text, theme::FAINT));
        let lines: Vec<_> = shown.into_iter().map(|foe| self.foe(foe, names)).chain(rest).collect();
        let step = if lines.len() * 2 <= area.height.into() && area.width >= 40 { 2 } else { 1 };
        for (line, row) in lines.into_iter().zip(area.rows().step_by(step)) {
            Paragraph::new(line).render(row, buffer);
        }
    }

    fn foe(&self, foe: &Foe, name_width: usize) -> Line<'static> {
        let lang = self.0.lang;
        let name = text::pad(&text::cut_name(&foe.name, name_width), name_width);
        let style = if foe.is_acting { theme::CURSOR.bold() } else { theme::STRONG };
        let state = match foe.is_arriving {
            true => Span::styled(say!(lang, "players-arriving"), theme::FAINT),
            false => Span::styled(foe.wounds.say(lang), wound_style(foe.wounds)),
        };
        let mut line = Line::from(vec![Span::styled(name, style), Span::raw("  "), state]);
        line.extend(foe.effects.iter().flat_map(|shown| [Span::raw("  "), effect(shown)]));
        line
    }
}

/// The widths that a column of heroes shares.
struct HeroRows {
    name: usize,
    digits: usize,
}

impl HeroRows {
    fn of(heroes: &[Hero]) -> Self {
        let name = heroes.iter().map(|hero| text::width(&label(hero))).max().unwrap_or(0);
        let most = heroes.iter().map(|hero| hero.max_hp).max().unwrap_or(0);
        Self { name: name.min(LONGEST_NAME), digits: most.to_string().len() }
    }

    /// With a second row, the bar takes the whole of the first.
    fn plain(&self, hero: &Hero, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(area.width);
        let name_width = self.name.min(width.saturating_sub(self.digits + 1));
        let name = text::pad(&text::cut_name(&label(hero), name_width), name_width);
        let rest = width.saturating_sub(name_width + self.digits + 3);
        let bar_width =
            if area.height > 1 { rest * 9 / 10 } else { (rest * 2 / 5).max(rest.min(8)) };
        let mut line = Line::from(vec![Span::styled(name, name_style(hero)), Span::raw(" ")]);
        if hero.status.is_empty() {
            line.extend(bar(hero, bar_width));
            let hp = format!(" {:>width$}", hero.hp, width = self.digits);
            line.push_span(Span::styled(hp, theme::STRONG));
        } else {
            line.push_span(status(hero));
        }
        let lines = match area.height {
            0 | 1 => {
                line.push_span(" ");
                line.extend(details(hero));
                vec![line]
            }
            _ => {
                let mut below = Line::raw(" ".repeat(name_width));
                below.extend(details(hero));
                vec![line, below]
            }
        };
        Paragraph::new(lines).render(area, buffer);
    }

    fn big(&self, hero: &Hero, area: Rect, buffer: &mut Buffer) {
        let area = Rect { height: area.height.saturating_sub(1), ..area };
        let name_width = (self.name as u16 * BIG_LETTER).min(area.width / 2);
        let [name, hp, rest] = Layout::horizontal([
            Constraint::Length(name_width),
            Constraint::Length(self.digits as u16 * BIG_LETTER),
            Constraint::Fill(1),
        ])
        .spacing(3)
        .areas(area);
        let health = wound_style(Wounds::of(hero.hp, hero.max_hp));
        let colour = if hero.is_awaited { theme::ACCENT } else { theme::HERO };
        for (text, place, style) in [(&hero.name, name, colour), (&hero.hp.to_string(), hp, health)]
        {
            match Lettering::fitting(text, place) {
                Some(letters) => letters.style(style).render(place, buffer),
                None => {
                    Paragraph::new(Line::styled(text.as_str(), style.bold())).render(place, buffer)
                }
            }
        }
        let mut lines = match hero.status.is_empty() {
            true => vec![Line::from_iter(bar(hero, rest.width.into())); 2],
            false => vec![Line::default(), status(hero).into()],
        };
        lines.push(details(hero).skip(1).collect());
        Paragraph::new(lines).render(rest, buffer);
    }
}

fn label(hero: &Hero) -> String {
    let name = if hero.is_awaited { hero.name.to_uppercase() } else { hero.name.clone() };
    if hero.is_helper { format!("└ {name}") } else { name }
}

fn name_style(hero: &Hero) -> Style {
    if hero.is_awaited { theme::SPOTLIGHT } else { theme::HERO.bold() }
}

fn status(hero: &Hero) -> Span<'static> {
    match hero.is_down {
        true => Span::styled(format!(" {} ", hero.status.to_uppercase()), theme::ALARM),
        false => Span::styled(hero.status.clone(), theme::FAINT),
    }
}

/// Anyone alive shows a sliver, and anyone hurt a gap.
fn bar(hero: &Hero, width: usize) -> [Span<'static>; 2] {
    let share = u64::from(hero.hp) * width as u64 / u64::from(hero.max_hp.max(1));
    let filled = (share as usize).max(1).min(width);
    let style = wound_style(Wounds::of(hero.hp, hero.max_hp));
    [
        Span::styled("█".repeat(filled), style),
        Span::styled("░".repeat(width - filled), theme::FAINT),
    ]
}

/// Effects and then resources, each after a gap.
fn details(hero: &Hero) -> impl Iterator<Item = Span<'static>> {
    let resources =
        hero.resources.iter().map(|own| Span::raw(format!("{} {}", own.name, own.state)));
    let details = hero.effects.iter().map(effect).chain(resources).enumerate();
    details.flat_map(|(place, span)| [Span::raw(if place == 0 { " " } else { "  " }), span])
}

fn effect(effect: &ShownEffect) -> Span<'static> {
    let style = if effect.is_harmful { theme::BAD } else { theme::GOOD };
    let sign = if effect.is_harmful { '▼' } else { '▲' };
    let turns = effect.turns.filter(|turns| *turns > 0).map(|turns| format!(" {turns}"));
    Span::styled(format!("{sign}{}{}", effect.name, turns.unwrap_or_default()), style)
}

fn wound_style(wounds: Wounds) -> Style {
    match wounds {
        Wounds::Unhurt | Wounds::Scratched => theme::GOOD,
        Wounds::Wounded => theme::WARNING,
        Wounds::BadlyHurt => theme::BAD,
    }
}
