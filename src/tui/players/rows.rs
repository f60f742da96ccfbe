//! One fighter on the players' screen, in as much detail as its row's height allows.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::lettering::Lettering;
use crate::tui::panes::effects::sign;
use crate::tui::theme;
use crate::tui::widgets::{bar, text};
use crate::view::{Foes, ShownEffect, ShownHero, Wounds};

/// Rows of these heights are in big letters.
pub const BIG_ROWS: RangeInclusive<u16> = 4..=5;
/// A big letter's width, in the sizes that such a row has room for.
const BIG_LETTER: u16 = 6;
const LONGEST_NAME: usize = 16;

/// The widths are those that its whole column shares.
pub struct HeroRow<'a> {
    hero: &'a ShownHero,
    name_width: usize,
    digits: usize,
}

pub struct FoeRow<'a> {
    foe: &'a Foes,
    name_width: usize,
    state_width: usize,
}

impl<'a> HeroRow<'a> {
    pub fn column(heroes: &'a [ShownHero]) -> impl Iterator<Item = Self> {
        let name_width = widest(heroes.iter().map(label)).min(LONGEST_NAME);
        let digits = widest(heroes.iter().map(|hero| hero.max_hp.to_string()));
        heroes.iter().map(move |hero| Self { hero, name_width, digits })
    }

    /// With a second line for the effects, the bar takes the whole of the first.
    fn plain(&self, area: Rect, buffer: &mut Buffer) {
        let hero = self.hero;
        let width = usize::from(area.width);
        let name_width = self.name_width.min(width.saturating_sub(self.digits + 2));
        let style = if hero.is_awaited { theme::SPOTLIGHT } else { theme::HERO.bold() };
        let mut line = Line::from(vec![name(&label(hero), name_width, style), Span::raw(" ")]);
        let rest = width.saturating_sub(name_width + self.digits + 2);
        if hero.status.is_empty() {
            line.extend(match area.height {
                1 => bar(hero.hp, hero.max_hp, rest.min(10), self.health()),
                _ => self.thick_bar(rest),
            });
            let hp = format!(" {:>digits$}", hero.hp, digits = self.digits);
            line.push_span(Span::styled(hp, theme::STRONG));
        } else {
            line.push_span(self.status());
        }
        let lines = match area.height {
            1 => vec![followed_by(line, self.details(), width)],
            _ => {
                let indent = Line::raw(" ".repeat(name_width.saturating_sub(1)));
                vec![line, followed_by(indent, self.details(), width)]
            }
        };
        Paragraph::new(lines).render(area, buffer);
    }

    fn big(&self, area: Rect, buffer: &mut Buffer) {
        let hero = self.hero;
        let [name, hp, rest] = Layout::horizontal([
            Constraint::Length((self.name_width as u16 * BIG_LETTER).min(area.width / 2)),
            Constraint::Length(self.digits as u16 * BIG_LETTER),
            Constraint::Fill(1),
        ])
        .spacing(2)
        .areas(area);
        let indent = if hero.is_helper { BIG_LETTER.min(name.width) } else { 0 };
        let name = Rect { x: name.x + indent, width: name.width - indent, ..name };
        big_text(
            &hero.name,
            if hero.is_awaited { theme::ACCENT } else { theme::PLAIN },
            name,
            buffer,
        );
        big_text(&hero.hp.to_string(), self.health(), hp, buffer);
        let mut lines = if hero.status.is_empty() {
            vec![Line::from_iter(self.thick_bar(rest.width.into())); 2]
        } else {
            vec![Line::default(), self.status().into()]
        };
        lines.push(followed_by(Line::default(), self.details(), rest.width.into()));
        Paragraph::new(lines).render(rest, buffer);
    }

    fn health(&self) -> Style {
        wound_style(Wounds::of(self.hero.hp, self.hero.max_hp))
    }

    fn thick_bar(&self, width: usize) -> [Span<'static>; 2] {
        let [filled, rest] = bar(self.hero.hp, self.hero.max_hp, width, self.health());
        [(filled, "█"), (rest, "░")]
            .map(|(part, sign)| Span::styled(sign.repeat(part.width()), part.style))
    }

    fn status(&self) -> Span<'static> {
        if self.hero.is_down {
            Span::styled(format!(" {} ", self.hero.status.to_uppercase()), theme::ALARM)
        } else {
            Span::styled(self.hero.status.clone(), theme::FAINT)
        }
    }

    /// What is running out, then resources. Effects with no end come last, and give way first.
    fn details(&self) -> impl Iterator<Item = Span<'static>> {
        let hero = self.hero;
        let timed = hero.effects.partition_point(|effect| effect.turns.is_some());
        let (timed, endless) = hero.effects.split_at(timed);
        let resources =
            hero.resources.iter().map(|own| Span::raw(format!("{} {}", own.name, own.state)));
        timed.iter().map(effect).chain(resources).chain(endless.iter().map(effect))
    }
}

impl Widget for HeroRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if BIG_ROWS.contains(&area.height) {
            self.big(area, buffer)
        } else {
            self.plain(area, buffer)
        }
    }
}

impl<'a> FoeRow<'a> {
    pub fn column(foes: &'a [Foes]) -> impl Iterator<Item = Self> {
        let name_width = widest(foes.iter().map(|foe| foe.name.clone()));
        let state_width = widest(foes.iter().map(|foe| foe.state.clone()));
        foes.iter().map(move |foe| Self { foe, name_width, state_width })
    }
}

impl Widget for FoeRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let foe = self.foe;
        let state = Span::styled(foe.state.clone(), foe.wounds.map_or(theme::FAINT, wound_style));
        let effects = foe.effects.iter().map(effect);
        let big_name = (self.name_width as u16).saturating_mul(BIG_LETTER);
        if BIG_ROWS.contains(&area.height) && big_name <= area.width * 3 / 4 {
            let [left, right] =
                Layout::horizontal([Constraint::Length(big_name), Constraint::Fill(1)])
                    .spacing(2)
                    .areas(area);
            big_text(
                &foe.name,
                if foe.is_acting { theme::ACCENT } else { theme::PLAIN },
                left,
                buffer,
            );
            let lines = vec![
                Line::default(),
                state.into(),
                followed_by(Line::default(), effects, right.width.into()),
            ];
            Paragraph::new(lines).render(right, buffer);
        } else {
            let style = if foe.is_acting { theme::CURSOR.bold() } else { theme::STRONG };
            let width = usize::from(area.width);
            let room = width.saturating_sub(self.state_width + 2).max(width / 2);
            let name = name(&foe.name, self.name_width.min(room), style);
            let line = Line::from(vec![name, Span::raw("  "), state]);
            Paragraph::new(followed_by(line, effects, area.width.into())).render(area, buffer);
        }
    }
}

fn widest(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|own| text::width(&own)).max().unwrap_or(0)
}

fn label(hero: &ShownHero) -> String {
    let name = if hero.is_awaited { hero.name.to_uppercase() } else { hero.name.clone() };
    if hero.is_helper { format!("└ {name}") } else { name }
}

fn name(name: &str, width: usize, style: Style) -> Span<'static> {
    Span::styled(text::pad(&text::cut_name(name, width), width), style)
}

/// In plain letters if big ones cannot show it. The last row is left for the letters' tails.
fn big_text(text: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    match Lettering::fitting(text, area, area.height.saturating_sub(1)) {
        Some(letters) => letters.style(style).render(area, buffer),
        None => Paragraph::new(vec![Line::default(), Line::styled(text, style.bold())])
            .render(area, buffer),
    }
}

/// As many whole items as fit, and a sign if there are more.
fn followed_by(
    mut line: Line<'static>,
    items: impl Iterator<Item = Span<'static>>,
    width: usize,
) -> Line<'static> {
    for item in items {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        if line.width() + gap.len() + item.width() > width {
            line.push_span(Span::styled(" …", theme::FAINT));
            break;
        }
        line.extend([Span::raw(gap), item]);
    }
    line
}

fn effect(effect: &ShownEffect) -> Span<'static> {
    let Span { content: sign, style } = sign(effect.mark);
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
