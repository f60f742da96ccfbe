//! Where each part of the set-up screen goes, and what it says.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row};

use super::{SetupPage, SetupRow};
use crate::engine::FighterId;
use crate::text::{fighter_name, say};
use crate::tui::component::Component;
use crate::tui::home::outlook::Outlook;
use crate::tui::home::{Mode, PageNotice, chrome};
use crate::tui::keymap::Action;
use crate::tui::panes::party;
use crate::tui::theme;
use crate::tui::widgets::{Hints, text};
use crate::view::{HeroSummary, fate_name};

/// From this width the danger and the story stand beside the line-up.
const WIDE: u16 = 116;
const MAX_NAME_WIDTH: usize = 26;
const MAX_STORY_CHARS: usize = 4_000;

impl SetupPage {
    pub(super) fn draw_page(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let area = chrome::footer(notice, &self.hints(), self.key_context(), lang, frame);
        let name = &self.line_up.encounter().name;
        let area = chrome::header(&say!(lang, "setup-title"), name, area, frame);
        if let Some(picker) = &mut self.picker {
            return picker.draw(lang, area, frame);
        }

        let side_width = if area.width >= WIDE { (area.width / 3).min(60) } else { 0 };
        let [main, side] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(area);
        let starts = self.start_lines(main.width.saturating_sub(4));
        let starts_height = if starts.is_empty() { 0 } else { starts.len() + 2 };
        let spare = usize::from(main.height).saturating_sub(starts_height + self.rows.len() + 2);
        let outlook_height =
            if side.is_empty() && main.height > 16 { spare.clamp(4, 6) } else { 0 };
        let heights =
            [chrome::length(starts_height), Constraint::Fill(1), chrome::length(outlook_height)];
        let [top, list, bottom] = Layout::vertical(heights).areas(main);
        let [beside, story] =
            Layout::vertical([Constraint::Length(9), Constraint::Fill(1)]).areas(side);

        let title = if self.saves.is_some() { "setup-party-starts" } else { "setup-how" };
        let block = chrome::pane(&say!(lang, title), false, top);
        let inner = block.inner(top);
        let choices = self.starts.len() as u16;
        self.starts_area = Rect { height: inner.height.min(choices), ..inner };
        frame.render_widget(Paragraph::new(starts).block(block), top);
        self.draw_line_up(list, frame);
        let outlook = if side.is_empty() { bottom } else { beside };
        frame.render_widget(Outlook { forecast: Ok(&self.forecast), lang }, outlook);
        self.draw_story(story, frame);
    }

    fn hints(&self) -> Hints {
        let lang = self.lang;
        if self.picker.is_some() {
            return Hints::accept(say!(lang, "crossroads-hint-choose")).without(&[Action::Switch]);
        }
        let plays = self.starts[self.chosen].mode == Mode::Play;
        Hints::accept(say!(lang, if plays { "setup-hint-start" } else { "setup-hint-rehearse" }))
            .only_if(plays, &[Action::Rehearse])
            .only_if(
                self.saves.is_some() && self.chosen + 1 < self.starts.len(),
                &[Action::StartFresh],
            )
            .only_if(self.saves.as_ref().is_none_or(|saves| !saves.is_empty()), &[Action::Carry])
            .only_if(self.has_home, &[Action::Close])
    }

    /// A line for each way to start, then what the GM should know of the party.
    fn start_lines(&self, width: u16) -> Vec<Line<'static>> {
        let warnings = self.warnings();
        if self.starts.len() == 1 && warnings.is_empty() {
            return Vec::new();
        }
        let choice = |is_chosen: bool, label: String, aside: String| {
            let label =
                text::cut(&label, usize::from(width).saturating_sub(text::width(&aside) + 4));
            let (mark, style) =
                if is_chosen { ("● ", theme::HEADING) } else { ("○ ", theme::PLAIN) };
            Line::from(vec![
                Span::styled(format!("{mark}{label}"), style),
                Span::styled(format!("  {aside}"), theme::FAINT),
            ])
        };
        let starts = self.starts.iter().enumerate();
        let starts = starts
            .map(|(place, it)| choice(place == self.chosen, it.label.clone(), it.aside.clone()));
        let mut lines: Vec<_> = starts.collect();
        for warning in warnings {
            lines.extend(text::wrapped(&warning, theme::WARNING, width, 0).into_iter().take(2));
        }
        lines
    }

    fn warnings(&self) -> Vec<String> {
        let lang = self.lang;
        let names: Vec<_> =
            self.newcomers.iter().map(|who| fighter_name(&self.line_up, *who)).collect();
        // In a campaign they are guests, and its own newcomers are among the remarks.
        let is_told = !names.is_empty() && self.saves.is_some();
        let newcomers = is_told.then(|| say!(lang, "carry-newcomers", names = names.join(", ")));
        newcomers.into_iter().chain(self.remarks.iter().cloned()).collect()
    }

    fn draw_line_up(&mut self, area: Rect, frame: &mut Frame<'_>) {
        let warning = self.has_warnings.then(|| say!(self.lang, "notice-file-warnings"));
        let warning = chrome::footnote(&warning.unwrap_or_default(), area);
        let block = chrome::pane(&say!(self.lang, "setup-line-up"), true, area)
            .title_bottom(warning.style(theme::WARNING.not_dim()));
        let inner = block.inner(area);
        let window = self.cursor.window(self.rows.len(), inner);
        let names = self.rows.iter().map(|row| self.name(*row, MAX_NAME_WIDTH).width());
        let name_width = names.max().unwrap_or(0);
        let bar_width = party::bar_width(inner.width);
        let health_width = bar_width + 1 + party::USUAL_FIGURES_WIDTH;
        // The cursor's mark, two gaps and the scrollbar.
        let notes_width = usize::from(inner.width).saturating_sub(name_width + health_width + 7);
        let row = |place: usize| {
            let row = self.rows[place];
            let name = self.name(row, name_width);
            let (SetupRow::Member(member, who) | SetupRow::Helper(member, who)) = row else {
                return Row::new([name]);
            };
            let change = self.plan.changes[member];
            let mut hero = HeroSummary::of_fighter(self.lang, &self.line_up, who);
            hero.hp = change.hp.filter(|_| !hero.is_helper).unwrap_or(hero.hp);
            let health = party::health(hero.hp, hero.max_hp, bar_width, party::USUAL_FIGURES_WIDTH);
            if change.is_left_out {
                let why = fate_name(change.fate, self.lang);
                Row::new([
                    name,
                    "".into(),
                    why.unwrap_or_else(|| say!(self.lang, "setup-left-out")).into(),
                ])
                .style(theme::FAINT)
            } else {
                Row::new([name, health, self.notes(member, who, hero, notes_width)])
            }
        };
        let widths =
            &[chrome::length(name_width), chrome::length(health_width), Constraint::Fill(1)];
        window.draw(widths, row, frame);
        frame.render_widget(block, area);
    }

    fn name(&self, row: SetupRow, room: usize) -> Line<'static> {
        let fight = &self.line_up;
        let (mark, name, who) = match row {
            SetupRow::Side(side) => {
                return Span::styled(
                    text::cut(&fight.encounter().sides[side].name, room),
                    theme::HEADING,
                )
                .into();
            }
            SetupRow::Helper(_, who) => ("  └ ", fighter_name(fight, who), who),
            SetupRow::Member(member, who) => {
                let mark = if self.plan.changes[member].is_left_out { "✗ " } else { "✓ " };
                let name = fight.base_name(fight.fighter(who).name.base);
                match fight.encounter().members[member].count {
                    1 => (mark, fighter_name(fight, who), who),
                    count => (mark, format!("{name} ×{count}"), who),
                }
            }
        };
        let name = text::cut_name(&name, room.saturating_sub(text::width(mark)));
        Line::from(vec![
            Span::styled(mark, theme::FAINT),
            Span::styled(name, theme::side(fight, who)),
        ])
    }

    /// How a member enters, and then what it brings.
    fn notes(
        &self,
        member: usize,
        who: FighterId,
        hero: HeroSummary,
        width: usize,
    ) -> Line<'static> {
        let lang = self.lang;
        let written = &self.line_up.encounter().members[member];
        let notes = [
            self.plan.changes[member].is_unaware.then(|| say!(lang, "setup-unaware")),
            (written.enters > 1).then(|| say!(lang, "setup-from-round", round = written.enters)),
            written.hidden.then(|| say!(lang, "setup-hidden")),
        ];
        let notes = notes.into_iter().flatten().filter(|_| !hero.is_helper);
        let newcomer = self.newcomers.contains(&who).then(|| {
            say!(lang, if self.saves.is_some() { "setup-newcomer" } else { "setup-guest" })
        });
        let notes = notes.chain(newcomer).map(|note| Span::styled(note + "  ", theme::RULING));
        let mut line = Line::from_iter(notes);
        let room = width.saturating_sub(line.width());
        line.extend(party::belongings(&hero, lang, room, 1).into_iter().flatten());
        line
    }

    fn draw_story(&self, area: Rect, frame: &mut Frame<'_>) {
        let encounter = self.line_up.encounter();
        let block = chrome::pane(&say!(self.lang, "setup-story"), false, area);
        let width = block.inner(area).width;
        let start = |all: &str| all.chars().take(MAX_STORY_CHARS).collect::<String>();
        let mut lines = text::wrapped(&start(&encounter.text), theme::PROSE, width, 0);
        for reminder in encounter.reminders.iter().take(area.height.into()) {
            let text = start(&reminder.text);
            let text = say!(self.lang, "setup-reminder", round = reminder.round, text = text);
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.extend(text::wrapped(&text, theme::RULING, width, 2));
        }
        frame.render_widget(Paragraph::new(lines).block(block), area);
    }
}
