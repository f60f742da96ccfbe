//! The initiative column.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{FighterId, Prompt, SlotId, Status};
use crate::text::{Narrator, Secrets, say};
use crate::tui::widgets::text as fit;
use crate::tui::{key, theme};
use crate::view::{self, Audience, Moment, Row, Standing};
use ratatui::Frame;

pub struct Roster<'a> {
    pub narrator: Narrator<'a>,
    pub audience: Audience,
    pub moment: Moment,
    pub secrets: &'a Secrets,
    /// Whom the GM is inspecting or picking.
    pub pointed: Option<FighterId>,
}

/// The widths of the parts of a row.
#[derive(Clone, Copy)]
struct Columns {
    name: usize,
    health: usize,
    figures: usize,
}

impl Roster<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Frame<'_>) {
        let (lang, fight) = (self.narrator.lang, self.narrator.fight);
        let inner = super::frame(&say!(lang, "phase-initiative"), area, frame);
        let rows = view::roster(fight, self.audience);
        let focus = self.pointed.or(self.moment.actor).or(self.moment.asked);
        let focus = rows.iter().position(|row| focus.is_some() && row.fighter() == focus);
        let shown = super::window(rows.len(), focus.unwrap_or(0), inner.height.into());
        if shown.len() < rows.len() {
            let beyond = [('↑', shown.start), ('↓', rows.len() - shown.end)].into_iter();
            let beyond =
                beyond.filter(|(_, count)| *count > 0).map(|(way, count)| format!("{way}{count}"));
            super::footnote(&beyond.collect::<Vec<_>>().join(" "), area, frame);
        }
        let rows = &rows[shown];
        let measured = rows
            .iter()
            .filter_map(|row| row.fighter())
            .filter(|who| self.audience.sees_figures(fight, *who));
        let most = measured.map(|who| fight.fighter(who).max_hp).max();
        let figures = 2 * most.unwrap_or(0).to_string().len() + 1;
        let room = usize::from(inner.width).saturating_sub(if self.audience == Audience::Gm {
            9
        } else {
            4
        });
        let health = (figures + 7).max(room * 2 / 5).min(room.saturating_sub(6));
        let columns = Columns { name: room - health, health, figures };
        super::lines(rows.iter().map(|row| self.line(*row, columns)), inner, frame);
    }

    fn line(&self, row: Row, columns: Columns) -> Line<'static> {
        let (lang, fight) = (self.narrator.lang, self.narrator.fight);
        let mark = match row.standing(fight, self.moment.actor) {
            _ if matches!(fight.prompt(), Prompt::Over(_)) => Span::raw(" "),
            Standing::Now => Span::styled("▶", theme::KEY),
            _ if self.moment.round > fight.round() => Span::raw(" "),
            Standing::Done => Span::styled("✓", theme::FAINT),
            Standing::Delayed => Span::styled("…", theme::KEY),
            Standing::Later => Span::raw(" "),
        };
        match row {
            Row::Entering(round) => {
                let id =
                    if round == fight.round() + 1 { "pane-next-round" } else { "pane-from-round" };
                Line::styled(format!(" {}", say!(lang, id, round = round)), theme::FAINT)
            }
            Row::Group { slot, size } => {
                let first =
                    fight.slots()[slot].members().find(|who| self.audience.sees(fight, *who));
                let first = first.unwrap_or(fight.slots()[slot].first);
                let last = fight.slots()[slot].members().next_back().unwrap_or(first);
                let shared = [first, last]
                    .map(|who| fight.fighter(who).name)
                    .into_iter()
                    .find(|name| name.number.is_some());
                let name = fight.base_name(shared.unwrap_or(fight.fighter(first).name).base);
                let name = format!("{} ×{size}", fit::cut(name, columns.name));
                Line::from(vec![
                    mark,
                    self.initiative(Some(slot)),
                    Span::styled(name, theme::side(fight, first)),
                ])
            }
            Row::Fighter { who, depth, heads_slot } => {
                let mut line = Line::from(vec![
                    mark,
                    self.initiative(heads_slot.then(|| fight.fighter(who).slot)),
                ]);
                line.extend(self.name(who, depth, columns.name));
                line.extend(self.health(who, columns));
                line
            }
        }
    }

    /// The players are not shown numbers, whose gaps and ties could give someone away.
    fn initiative(&self, slot: Option<SlotId>) -> Span<'static> {
        let number = slot.and_then(|slot| self.narrator.fight.slots()[slot].initiative);
        match self.audience {
            Audience::Gm => {
                fit::pad_left(&number.map(|n| n.to_string()).unwrap_or_default(), 3) + " "
            }
            Audience::Players => "  ".to_owned(),
        }
        .into()
    }

    fn name(&self, who: FighterId, depth: usize, room: usize) -> Vec<Span<'static>> {
        let (fight, fighter) = (self.narrator.fight, self.narrator.fight.fighter(who));
        let mut style = if fighter.stands() { theme::side(fight, who) } else { theme::FAINT };
        if self.moment.actor == Some(who) {
            style = style.bold();
        }
        if self.pointed == Some(who) {
            style = style.patch(theme::CURSOR);
        }
        let branch = match (fighter.bond, depth) {
            (Some(_), 1) => "└ ",
            (Some(_), 2..) => " └ ",
            _ => "",
        };
        let mut signs = String::new();
        if fighter.hidden {
            signs += " ◌";
        } else if let Some(number) = self.players_number(who) {
            signs += &format!(" ={number}");
        }
        if self.moment.asked == Some(who) {
            signs += " ◀";
        }
        let name = fit::cut_name(
            &self.narrator.fighter(who),
            room.saturating_sub(fit::width(branch) + fit::width(&signs) + 1),
        );
        let rest = room.saturating_sub(fit::width(branch) + fit::width(&name));
        let label = match key::label(who) {
            _ if self.audience == Audience::Players => String::new(),
            Some(label) if fight.is_player(who) => format!("[{label}]"),
            Some(label) => format!("({label})"),
            None => "   ".to_owned(),
        };
        vec![
            Span::styled(label, theme::ACCENT),
            Span::styled(format!(" {branch}"), theme::FAINT),
            Span::styled(name, style),
            Span::styled(fit::pad(&signs, rest), theme::KEY),
        ]
    }

    /// The number by which the players know a fighter, if the GM knows it by another.
    fn players_number(&self, who: FighterId) -> Option<u32> {
        if self.audience == Audience::Players || self.secrets.unknown.is_empty() {
            return None;
        }
        let own = self.narrator.fight.fighter(who);
        let theirs = self.secrets.players_name(self.narrator.fight, who).number;
        theirs.filter(|_| !own.is_unseen() && theirs != own.name.number)
    }

    fn health(&self, who: FighterId, columns: Columns) -> Vec<Span<'static>> {
        let (lang, fighter) = (self.narrator.lang, self.narrator.fight.fighter(who));
        let style = theme::health(fighter);
        let word = |text: String, style| vec![Span::styled(fit::cut(&text, columns.health), style)];
        match fighter.status {
            Status::Down | Status::Left => return word(lang.status(fighter.status), theme::FAINT),
            _ if !self.audience.sees_figures(self.narrator.fight, who) => {
                return word(view::wounds(self.narrator, who), style);
            }
            _ => {}
        }
        let style = if fighter.stands() { style } else { theme::FAINT };
        let length = columns.health.saturating_sub(columns.figures + 1);
        // Anyone alive shows a sliver, and anyone hurt a gap.
        let exact = u64::from(fighter.hp) * length as u64 / u64::from(fighter.max_hp.max(1));
        let filled = (exact as usize).max(1).min(length);
        let figures =
            fit::pad_left(&format!("{}/{}", fighter.hp, fighter.max_hp), columns.figures + 1);
        vec![
            Span::styled("■".repeat(filled), style),
            Span::styled("·".repeat(length - filled), theme::FAINT),
            Span::styled(figures, if fighter.stands() { theme::PLAIN } else { theme::FAINT }),
        ]
    }
}
