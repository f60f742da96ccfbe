//! Where each part of "New fight" goes, and what it says.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row};

use super::line_up::LineUpRow;
use super::{EnterDoes, FocusedList, NewFight, lacking};
use crate::campaign::{DefinitionId, Pick, Recipe};
use crate::content::StatBlock;
use crate::names::plain_path;
use crate::text::{capitalized, say};
use crate::tui::component::Component;
use crate::tui::home::outlook::Outlook;
use crate::tui::home::{PageNotice, chrome};
use crate::tui::keymap::Action;
use crate::tui::panes::party;
use crate::tui::theme;
use crate::tui::widgets::{Hints, text};

/// From this width of the list there is room to say which file a creature is from.
const NARROWEST_WITH_FILES: u16 = 76;
const MAX_TEXT_CHARS: usize = 1_000;
const HP_WIDTH: u16 = 4;

impl NewFight {
    pub(super) fn draw_page(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let area = chrome::footer(notice, &self.hints(), self.key_context(), lang, frame);
        let subject = if self.line_up.has_foes() { self.draft().title() } else { String::new() };
        let area = chrome::header(&say!(lang, "new-title"), &subject, area, frame);

        let side_width = (area.width / 20 * 9).min(30 + area.width / 5);
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(area);
        let rows =
            Layout::vertical([Constraint::Fill(1), Constraint::Length((area.height / 2).min(8))]);
        let [search, card] = rows.areas(left);
        let [line_up, outlook] = rows.areas(right);
        match &self.form {
            Some(form) => form.draw(self.draft(), left, frame),
            None => {
                self.draw_search(search, frame);
                self.draw_card(card, frame);
            }
        }
        self.draw_line_up(line_up, frame);
        let forecast =
            self.forecast.as_ref().ok_or_else(|| lacking(self.draft()).unwrap_or_default());
        frame.render_widget(Outlook { forecast, lang }, outlook);
    }

    fn hints(&self) -> Hints {
        let lang = self.lang;
        if let Some(form) = &self.form {
            return Hints::accept(form.hint(lang)).without(&[Action::Switch, Action::Next]);
        }
        let does = match self.enter_does() {
            EnterDoes::Add | EnterDoes::AddHero => say!(lang, "new-hint-add"),
            EnterDoes::Invent => say!(lang, "new-hint-invent"),
            EnterDoes::Start => say!(lang, "setup-hint-start"),
        };
        let other = match self.focus {
            FocusedList::Search => say!(lang, "new-hint-line-up"),
            FocusedList::LineUp => say!(lang, "new-hint-search"),
        };
        let hints = match (self.focus, self.line_up.selected()) {
            (FocusedList::LineUp, LineUpRow::Hero(_)) => {
                Hints::accept(does).with(Action::Mark, say!(lang, "setup-hint-leave-out"))
            }
            _ => Hints::accept(does).with(Action::More, say!(lang, "new-hint-count")),
        };
        let hints = hints.with(Action::Switch, other).without(&[Action::Next]);
        let hints = if self.line_up.has_foes() {
            hints.with(Action::WriteFile, say!(lang, "new-hint-to-file"))
        } else {
            hints
        };
        hints.with(Action::Invent, say!(lang, "new-hint-invent"))
    }

    fn draw_search(&mut self, area: Rect, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let bestiary = &self.bestiary;
        let has_keys = self.focus == FocusedList::Search;
        let tally = format!("{}/{}", bestiary.picker.found().len() - 1, bestiary.size());
        let block = chrome::pane(&say!(lang, "new-creatures"), has_keys, area)
            .title_bottom(chrome::footnote(&tally, area));
        let inner = block.inner(area);
        frame.render_widget(block, area);

        let aside = match (bestiary.picker.query().is_empty(), bestiary.is_settled) {
            (true, _) => say!(lang, "new-type-a-name"),
            (false, true) => say!(lang, "new-type-another"),
            (false, false) => String::new(),
        };
        let window = self.bestiary.picker.draw_query(aside, has_keys, inner, frame);
        let (bestiary, list) = (&self.bestiary, window.area);

        let name_width = (list.width / 20 * 9).max(list.width.min(18)).min(30);
        let file_width = if list.width >= NARROWEST_WITH_FILES { list.width / 5 } else { 0 };
        // The cursor's mark, the hit points, the gaps and the scrollbar.
        let damage_width = list.width.saturating_sub(name_width + file_width + 13);
        let columns = [name_width, HP_WIDTH, damage_width, file_width];
        let widths = columns.map(Constraint::Length);
        let row = |place: usize| match bestiary.picker.found()[place] {
            Some(id) => self.creature_row(id, columns.map(usize::from)),
            None => {
                let name = capitalized(bestiary.picker.query().trim());
                let label = if bestiary.is_typing() {
                    say!(lang, "new-invent-named", name = name)
                } else {
                    say!(lang, "new-invent")
                };
                Row::new([text::cut(&label, name_width.into())]).style(theme::ACCENT)
            }
        };
        window.draw(&widths, row, frame);
    }

    fn creature_row(&self, id: DefinitionId, columns: [usize; 4]) -> Row<'static> {
        let [name_width, _, damage_width, file_width] = columns;
        let folder = &self.draft().folder;
        let pick = folder.pick(id);
        let name = match self.line_up.count_of(&pick) {
            0 => Span::raw(text::cut(&pick.name, name_width)),
            count => {
                let label = text::cut_name(&format!("{} ×{count}", pick.name), name_width);
                Span::styled(label, theme::foe(1).bold())
            }
        };
        let stats = self.stat_block(&pick);
        let damage = stats.weapons.iter().map(|(name, damage)| {
            if file_width > 0 { format!("{name} {damage}") } else { damage.clone() }
        });
        Row::new([
            Line::from(name),
            Line::from(stats.hp).right_aligned(),
            Line::styled(
                text::cut(&damage.collect::<Vec<_>>().join(", "), damage_width),
                theme::FAINT,
            ),
            Line::styled(text::cut(&self.file_of(id), file_width), theme::FAINT),
        ])
    }

    fn file_of(&self, id: DefinitionId) -> String {
        self.draft().folder.path_of(id).map_or_else(|| say!(self.lang, "new-built-in"), plain_path)
    }

    /// With its dice in the letters of the language.
    fn stat_block(&self, pick: &Pick) -> StatBlock {
        let mut stats = match &pick.recipe {
            Recipe::Defined(id) => {
                self.draft().folder.definition(*id).stat_block.clone().unwrap_or_default()
            }
            Recipe::Invented(invented) => {
                let weapon = invented.damage.clone().map(|it| (say!(self.lang, "new-weapon"), it));
                StatBlock {
                    hp: invented.hp.to_string(),
                    weapons: Vec::from_iter(weapon),
                    text: String::new(),
                }
            }
        };
        for written in stats.weapons.iter_mut().map(|(_, damage)| damage).chain([&mut stats.hp]) {
            if let Ok(dice) = written.parse() {
                *written = self.lang.dice(&dice);
            }
        }
        stats
    }

    /// The creature under the cursor of whichever list has the keys.
    fn draw_card(&self, area: Rect, frame: &mut Frame<'_>) {
        let draft = self.draft();
        let pick = match (self.focus, self.line_up.selected()) {
            (FocusedList::Search, _) => self.found(),
            (FocusedList::LineUp, LineUpRow::Hero(place)) => Some(draft.heroes[place].clone()),
            (FocusedList::LineUp, LineUpRow::Foe(place)) => Some(draft.foes[place].clone()),
            (
                FocusedList::LineUp,
                LineUpRow::HeroesHeading | LineUpRow::AddHero | LineUpRow::FoesHeading,
            ) => None,
        };
        let width = area.width.saturating_sub(4);
        let faulty = draft
            .folder
            .faulty
            .first()
            .map(|path| say!(self.lang, "new-faulty-file", path = plain_path(path)));
        let mut lines = text::wrapped(&faulty.unwrap_or_default(), theme::BAD, width, 0);
        let Some(pick) = pick else {
            let help = match self.focus {
                FocusedList::Search => say!(self.lang, "new-foe-help"),
                FocusedList::LineUp => say!(self.lang, "new-hero-help"),
            };
            lines.extend(text::wrapped(&help, theme::FAINT, width, 0));
            return frame
                .render_widget(Paragraph::new(lines).block(chrome::pane("", false, area)), area);
        };
        let stats = self.stat_block(&pick);
        let weapons = stats.weapons.iter().map(|(name, damage)| format!("{name} {damage}"));
        let facts: Vec<_> =
            [say!(self.lang, "new-hp", hp = &stats.hp)].into_iter().chain(weapons).collect();
        lines.extend(text::wrapped(&facts.join(" · "), theme::PLAIN, width, 0));
        if let Some(hero) = self.heroes.iter().find(|hero| hero.name == pick.name) {
            let bag = party::belongings(hero, self.lang, width.into(), 3);
            lines.extend(bag.into_iter().filter(|line| line.width() > 0));
        }
        let flavour: String = stats.text.chars().take(MAX_TEXT_CHARS).collect();
        lines.extend(text::wrapped(&flavour, theme::PROSE, width, 0));
        let file = pick.recipe.defined_at().map(|id| self.file_of(id)).unwrap_or_default();
        let block =
            chrome::pane(&pick.name, false, area).title_bottom(chrome::footnote(&file, area));
        frame.render_widget(Paragraph::new(lines).block(block), area);
    }

    fn draw_line_up(&mut self, area: Rect, frame: &mut Frame<'_>) {
        self.line_up_area = area;
        let has_keys = self.focus == FocusedList::LineUp && self.form.is_none();
        let block = chrome::pane(&say!(self.lang, "setup-line-up"), has_keys, area);
        let inner = block.inner(area);
        frame.render_widget(block, area);
        let bar_width = party::bar_width((2 * inner.width).saturating_sub(28));
        let health_width = bar_width + 1 + party::USUAL_FIGURES_WIDTH;
        let name_width = usize::from(inner.width).saturating_sub(health_width + 5);
        let window = self.line_up.cursor.window(self.line_up.rows.len(), inner);
        let widths = [Constraint::Fill(1), chrome::length(health_width)];
        let row = |place| self.line_up_row(self.line_up.rows[place], name_width, bar_width);
        window.with_cursor(has_keys).draw(&widths, row, frame);
    }

    fn line_up_row(&self, row: LineUpRow, name_width: usize, bar_width: usize) -> Row<'static> {
        let lang = self.lang;
        let label =
            |label: String, style: Style| Line::styled(text::cut_name(&label, name_width), style);
        let cells = match row {
            LineUpRow::HeroesHeading => {
                [label(say!(lang, "new-side-heroes"), theme::HEADING), Line::default()]
            }
            LineUpRow::FoesHeading => {
                [label(say!(lang, "new-side-foes"), theme::HEADING), Line::default()]
            }
            LineUpRow::AddHero => {
                [label(format!("+ {}", say!(lang, "new-add-hero")), theme::FAINT), Line::default()]
            }
            LineUpRow::Foe(place) => {
                let foe = &self.draft().foes[place];
                let name = label(format!("  {} ×{}", foe.name, foe.count), theme::foe(1).bold());
                [name, Line::from(self.stat_block(foe).hp).right_aligned()]
            }
            LineUpRow::Hero(place) => match &self.draft().heroes[place] {
                Pick { name, count: 0, .. } => [
                    label(format!("✗ {name}"), theme::FAINT),
                    Line::styled(say!(lang, "setup-left-out"), theme::FAINT).right_aligned(),
                ],
                Pick { name, .. } => {
                    let hero = self.heroes.iter().find(|hero| hero.name == *name);
                    let health = hero.map(|it| {
                        party::health(it.hp, it.max_hp, bar_width, party::USUAL_FIGURES_WIDTH)
                    });
                    [label(format!("✓ {name}"), theme::HERO.bold()), health.unwrap_or_default()]
                }
            },
        };
        Row::new(cells)
    }
}
