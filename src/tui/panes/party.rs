//! The heroes, with their wounds and bags.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};

use crate::text::{Lang, say};
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{HeroSummary, Mark, fate_name};

/// Of hit points such as `120/150`, where a list does not measure its own.
pub const USUAL_FIGURES_WIDTH: usize = 7;
const MAX_NAME_WIDTH: usize = 22;
const SEPARATOR: &str = " · ";
const COLUMN_GAP: u16 = 2;

/// As many heroes as fit. Helpers give way first, and room to spare goes to the bags.
pub struct PartyTable<'a> {
    pub heroes: &'a [HeroSummary],
    pub lang: Lang,
    pub pointed: Option<usize>,
    /// Is told where each hero has been drawn.
    pub on_row: Option<&'a mut dyn FnMut(usize, Rect)>,
}

impl<'a> PartyTable<'a> {
    pub fn new(heroes: &'a [HeroSummary], lang: Lang) -> Self {
        Self { heroes, lang, pointed: None, on_row: None }
    }

    /// The height at which nothing is cut.
    pub fn full_height(&self, width: u16) -> usize {
        let [_, _, room] = self.widths(width);
        self.heroes.iter().map(|hero| belongings(hero, self.lang, room, usize::MAX).len()).sum()
    }

    /// The widths of the name, of the hit points with their bar, and of the rest.
    fn widths(&self, width: u16) -> [usize; 3] {
        let names = self.heroes.iter().map(|hero| name(hero, MAX_NAME_WIDTH).width());
        let name = names.max().unwrap_or(0);
        let health = bar_width(width) + 1 + figures_width(self.heroes);
        [
            name,
            health,
            usize::from(width.saturating_sub(2 * COLUMN_GAP)).saturating_sub(name + health),
        ]
    }
}

impl Widget for PartyTable<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let height = usize::from(area.height);
        let has_room = self.heroes.len() <= height;
        let is_shown = |place: &usize| has_room || !self.heroes[*place].is_helper;
        let mut shown: Vec<_> = (0..self.heroes.len()).filter(is_shown).collect();
        let hidden = if shown.len() > height { shown.len() + 1 - height } else { 0 };
        shown.truncate(shown.len().saturating_sub(hidden));

        let widths = self.widths(area.width);
        let mut spare = height.saturating_sub(shown.len() + hidden.min(1));
        let mut lit = None;
        let mut top = area.y;
        let rows = shown.into_iter().map(|place| {
            let hero = &self.heroes[place];
            let belongings = belongings(hero, self.lang, widths[2], 1 + spare);
            spare -= belongings.len() - 1;
            let height = belongings.len() as u16;
            let own = Rect { y: top, height, ..area }.intersection(area);
            top += height;
            self.on_row.iter_mut().for_each(|tell| tell(place, own));
            lit = lit.or((self.pointed == Some(place)).then_some(own));
            let health =
                health(hero.hp, hero.max_hp, bar_width(area.width), figures_width(self.heroes));
            Row::new([name(hero, widths[0]).into(), health.into(), Text::from(belongings)])
                .height(height)
        });
        let more = (hidden > 0).then(|| say!(self.lang, "home-more-heroes", count = hidden));
        let more = more.map(|more| Row::new([String::new(), more]).style(theme::FAINT));
        let widths = widths.map(|width| Constraint::Length(width as u16));
        Table::new(rows.chain(more), widths).column_spacing(COLUMN_GAP).render(area, buffer);
        buffer.set_style(lit.unwrap_or_default(), theme::CURSOR);
    }
}

/// For a narrow pane: each hero's hit points, and beneath them as much of its bag as there is room for.
pub fn column(heroes: &[HeroSummary], lang: Lang, area: Rect) -> Vec<Line<'static>> {
    let width = usize::from(area.width);
    let bag_lines = (usize::from(area.height) / heroes.len().max(1)).saturating_sub(1);
    let names = heroes.iter().map(|hero| name(hero, width / 3).width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for hero in heroes {
        let mut line = name(hero, names);
        let health = format!("{}/{}", hero.hp, hero.max_hp);
        let gap = " ".repeat(names + 1 - line.width().min(names));
        let health = text::pad_left(&health, figures_width(heroes));
        line.push_span(Span::styled(
            format!("{gap}{health}  "),
            theme::health_of(hero.hp, hero.max_hp),
        ));
        let indent = line.width();
        let mut bag =
            belongings(hero, lang, width.saturating_sub(indent), 1 + bag_lines).into_iter();
        line.extend(bag.next().unwrap_or_default());
        lines.push(line);
        lines.extend(
            bag.map(|rest| {
                Line::from_iter([Span::raw(" ".repeat(indent))].into_iter().chain(rest))
            }),
        );
    }
    lines
}

pub fn bar_width(room: u16) -> usize {
    usize::from(room / 8).clamp(4, 20)
}

/// The width of the longest "19/30".
pub fn figures_width<'a>(heroes: impl IntoIterator<Item = &'a HeroSummary>) -> usize {
    heroes.into_iter().map(|hero| 2 * hero.max_hp.to_string().len() + 1).max().unwrap_or(0)
}

pub fn name(hero: &HeroSummary, room: usize) -> Line<'static> {
    if !hero.is_helper {
        return Span::styled(text::cut_name(&hero.name, room), theme::HERO.bold()).into();
    }
    let name = text::cut_name(&hero.name, room.saturating_sub(2));
    Line::from(vec![Span::styled("└ ", theme::FAINT), Span::styled(name, theme::HERO)])
}

/// A bar, and the figures beside it.
pub fn health(hp: u32, max_hp: u32, bar_width: usize, figures_width: usize) -> Line<'static> {
    let colour = theme::health_of(hp, max_hp);
    let figures = if hp < max_hp { colour.bold() } else { theme::PLAIN };
    let mut line = Line::from_iter(widgets::bar(hp, max_hp, bar_width, colour));
    line.push_span(Span::styled(format!(" {:>figures_width$}", format!("{hp}/{max_hp}")), figures));
    line
}

/// Whether the hero is down, then effects and the bag: one line at least, and no more than `most`.
pub fn belongings(hero: &HeroSummary, lang: Lang, width: usize, most: usize) -> Vec<Line<'static>> {
    let down = (hero.hp == 0).then(|| (format!(" {} ", say!(lang, "home-down")), theme::ALARM));
    let state = fate_name(hero.fate, lang).map(|name| (name, theme::RULING.bold()));
    let down = down.filter(|_| !hero.fate.is_gone());
    let effects = hero.effects.iter().map(|(name, mark)| match mark {
        Mark::Harmful => (format!("▼{name}"), theme::BAD),
        Mark::Helpful => (format!("▲{name}"), theme::GOOD),
        Mark::Plain | Mark::Unavailable => (name.clone(), theme::RULING),
    });
    let bag = hero.bag.iter().map(|item| (item.clone(), theme::PLAIN));
    flow(state.into_iter().chain(down).chain(effects).chain(bag), width, most)
}

/// Breaks only between the parts. What the last line has no room for is counted at its end.
fn flow(
    parts: impl Iterator<Item = (String, Style)>,
    width: usize,
    most: usize,
) -> Vec<Line<'static>> {
    const COUNT_WIDTH: usize = 4;
    let parts: Vec<_> = parts.collect();
    let mut lines = Vec::new();
    let mut line = Line::default();
    for (place, (part, style)) in parts.iter().enumerate() {
        let is_last_line = lines.len() + 1 >= most;
        let kept = if is_last_line && place + 1 < parts.len() { COUNT_WIDTH } else { 0 };
        let fits = line.width() + text::width(SEPARATOR) + text::width(part) + kept <= width;
        match line.spans.is_empty() {
            true => {}
            false if fits => line.push_span(Span::styled(SEPARATOR, theme::FAINT)),
            false if is_last_line => {
                line.push_span(Span::styled(format!(" +{}", parts.len() - place), theme::FAINT));
                break;
            }
            false => lines.push(std::mem::take(&mut line)),
        }
        line.push_span(Span::styled(text::cut(part, width.saturating_sub(kept)), *style));
    }
    lines.push(line);
    lines
}
