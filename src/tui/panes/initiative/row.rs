//! The rows of the initiative column, laid out to the width that there is.

use std::collections::HashMap;

use ratatui::text::{Line, Span};

use super::{Focus, Initiative, tail};
use crate::engine::{FighterId, SlotId, Status};
use crate::text::{Narrator, say};
use crate::tui::labels::Labels;
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, ColumnRow, PlayerNames, Standing};

const MARK: usize = 4;
const INITIATIVE: usize = 3;
const CHANGE: usize = 4;
const SHORTEST_BAR: usize = 5;
const LONGEST_BAR: usize = 20;
/// In a narrower pane the numbers of initiative are shown only until the first turn of a round.
const NARROWEST_NUMBERED: usize = 50;

pub struct Rows<'a> {
    narrator: Narrator<'a>,
    focus: Focus,
    labels: Labels<'a>,
    player_names: PlayerNames,
    changes: HashMap<FighterId, i64>,
    widths: RowWidths,
}

#[derive(Default)]
struct RowWidths {
    whole: usize,
    initiative: usize,
    label: usize,
    name: usize,
    bar: usize,
    figures: usize,
}

impl<'a> Rows<'a> {
    pub fn new(
        pane: &Initiative<'a>,
        labels: Labels<'a>,
        visible: &[&ColumnRow],
        width: usize,
    ) -> Self {
        let mut rows = Self {
            narrator: pane.narrator,
            focus: pane.focus,
            labels,
            player_names: PlayerNames::of(pane.session),
            changes: view::hp_changes(pane.session),
            widths: RowWidths::default(),
        };
        rows.widths = rows.measure(visible, width);
        rows
    }

    fn measure(&self, visible: &[&ColumnRow], whole: usize) -> RowWidths {
        let is_numbered = whole >= NARROWEST_NUMBERED || self.focus.actor.is_none();
        let initiative = if is_numbered { INITIATIVE } else { 0 };
        let mut widths = RowWidths { whole, initiative, name: 6, ..RowWidths::default() };
        // The bar gives way to the name of an effect.
        let mut tail = 0;
        for row in visible {
            let &&ColumnRow::Fighter { who, is_helper, .. } = row else { continue };
            let fighter = self.narrator.fight.fighter(who);
            let name = self.name(who, is_helper, usize::MAX);
            let digits = fighter.max_hp.checked_ilog10().unwrap_or(0) as usize + 1;
            widths.label = widths.label.max(text::width(&self.label(who)));
            widths.name = widths.name.max(name.iter().map(Span::width).sum());
            widths.figures = widths.figures.max(2 * digits + 1);
            tail = tail.max(if fighter.effects.is_empty() { 0 } else { tail::SHORTEST });
        }
        let room = whole.saturating_sub(widths.before_name() + widths.figures + CHANGE + 1);
        widths.name = widths.name.min((room * 2 / 3).max(6));
        let rest = room.saturating_sub(widths.name);
        if rest > SHORTEST_BAR + tail {
            widths.bar = (rest / 4).clamp(SHORTEST_BAR, LONGEST_BAR);
        }
        widths
    }

    pub fn line(&self, row: &ColumnRow) -> Line<'static> {
        let Narrator { lang, fight } = self.narrator;
        let aside = |words: String| {
            let words = text::cut(&words, self.widths.whole.saturating_sub(2));
            Line::from(Span::styled(format!(" {words}"), theme::FAINT))
        };
        match *row {
            ColumnRow::Fighter { who, is_helper, heads_slot, standing } => {
                let slot = heads_slot.then(|| fight.fighter(who).slot);
                let mut line = Line::from(vec![self.mark(who, standing), self.initiative(slot)]);
                self.add_fighter(who, is_helper, &mut line);
                line
            }
            ColumnRow::Group { slot, standing, size } => {
                let name = text::cut(&view::group_name(fight, slot), self.widths.name + 2);
                let title = say!(lang, "pane-group", name = name, standing = standing, size = size);
                let mut line = Line::from(vec![
                    Span::raw(" ".repeat(MARK)),
                    self.initiative(Some(slot)),
                    Span::styled(format!(" ── {title} "), theme::FAINT),
                ]);
                let rule = "─".repeat(self.widths.whole.saturating_sub(line.width() + 1));
                line.push_span(Span::styled(rule, theme::FAINT));
                line
            }
            ColumnRow::Entering { round, ref absent } => {
                let is_next = round == fight.round() + 1;
                let id = if is_next { "pane-enters-next" } else { "pane-enters-later" };
                aside(say!(lang, id, round = round, names = view::crowd(self.narrator, absent)))
            }
            ColumnRow::Fallen(ref fallen) => {
                aside(say!(lang, "pane-fallen", names = view::crowd(self.narrator, fallen)))
            }
        }
    }

    fn mark(&self, who: FighterId, standing: Standing) -> Span<'static> {
        let word = |id| say!(self.narrator.lang, id);
        let is = |fighter: Option<FighterId>| fighter == Some(who);
        let (mark, style) = match standing {
            _ if is(self.focus.actor) => (word("pane-mark-now"), theme::STRONG),
            _ if is(self.focus.asked) => (word("pane-mark-asked"), theme::HEADING),
            _ if self.focus.asked.is_none() => (String::new(), theme::PLAIN),
            _ if is(self.focus.next) => (word("pane-mark-next"), theme::ACCENT),
            Standing::Done => (" ✓".into(), theme::FAINT),
            Standing::Delayed => (" …".into(), theme::ACCENT),
            Standing::Now | Standing::Later => (String::new(), theme::PLAIN),
        };
        Span::styled(text::pad(&mark, MARK), style)
    }

    fn initiative(&self, slot: Option<SlotId>) -> Span<'static> {
        let number = slot.and_then(|slot| self.narrator.fight.slots()[slot].initiative);
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        Span::styled(text::pad_left(&number, self.widths.initiative), theme::FAINT)
    }

    /// In brackets, so that a key is not read as part of the name or of the initiative.
    fn label(&self, who: FighterId) -> String {
        match self.labels.keys(who, None) {
            keys if keys.is_empty() => keys,
            keys => format!("[{keys}]"),
        }
    }

    /// Adds all from the label on.
    fn add_fighter(&self, who: FighterId, is_helper: bool, line: &mut Line<'static>) {
        let RowWidths { whole, label, name, .. } = self.widths;
        let pointer = if self.focus.pointed == Some(who) { "▶" } else { " " };
        let keys = text::pad(&self.label(who), label);
        line.push_span(Span::styled(format!("{pointer}{keys} "), theme::ACCENT));
        line.extend(self.name(who, is_helper, name));
        let gap = (self.widths.before_name() + name + 1).saturating_sub(line.width());
        line.push_span(" ".repeat(gap));
        line.extend(self.health(who));
        // The log tells the change too, so it gives way to the name of an effect.
        let change = self.change(who);
        let has_effects = !self.narrator.fight.fighter(who).effects.is_empty();
        if !has_effects || line.width() + change.width() + tail::SHORTEST <= whole {
            line.push_span(change);
        }
        line.extend(tail::spans(self.narrator, who, whole.saturating_sub(line.width())));
    }

    fn name(&self, who: FighterId, is_helper: bool, room: usize) -> [Span<'static>; 3] {
        let fight = self.narrator.fight;
        let fighter = fight.fighter(who);
        let mut style = theme::side(fight, who);
        if !fighter.stands() && !fight.is_player(who) {
            style = theme::FAINT;
        }
        if self.focus.pointed == Some(who) {
            style = style.bold().underlined();
        }
        let branch = if is_helper { "└ " } else { "" };
        let sign = match self.player_names.other_number(fight, who) {
            _ if fighter.hidden => " ◌".to_owned(),
            Some(number) => format!(" ={number}"),
            None => String::new(),
        };
        let room = room.saturating_sub(text::width(branch) + text::width(&sign));
        [
            Span::styled(branch, theme::FAINT),
            Span::styled(text::cut_name(&self.narrator.fighter(who), room), style),
            Span::styled(sign, theme::RULING),
        ]
    }

    /// With no room for a bar, the figures take its colour.
    fn health(&self, who: FighterId) -> Vec<Span<'static>> {
        let Narrator { lang, fight } = self.narrator;
        let fighter = fight.fighter(who);
        let RowWidths { bar, figures, .. } = self.widths;
        let figures = figures + usize::from(bar > 0);
        let word = |word: String, style| {
            let gap = " ".repeat((bar + figures).saturating_sub(text::width(&word)));
            vec![Span::styled(word, style), gap.into()]
        };
        let hp = text::pad_left(&format!("{}/{}", fighter.hp, fighter.max_hp), figures);
        match fighter.status {
            _ if fight.is_hazard(who) => word(say!(lang, "pane-hazard"), theme::FAINT),
            Status::Down if fight.is_player(who) => word(say!(lang, "pane-down"), theme::ALARM),
            Status::Down | Status::Left => word(lang.status(fighter.status), theme::FAINT),
            _ if bar == 0 => vec![Span::styled(hp, theme::health(fighter))],
            Status::Standing | Status::Waiting | Status::Absent => {
                let bar = widgets::bar(fighter.hp, fighter.max_hp, bar, theme::health(fighter));
                bar.into_iter().chain([hp.into()]).collect()
            }
        }
    }

    fn change(&self, who: FighterId) -> Span<'static> {
        let Some(&change) = self.changes.get(&who).filter(|change| **change != 0) else {
            // On a narrow row the effects and the mana need this room more than their column.
            let is_narrow = self.widths.bar <= SHORTEST_BAR;
            return " ".repeat(if is_narrow { 0 } else { CHANGE }).into();
        };
        let style = if change < 0 { theme::BAD } else { theme::GOOD };
        Span::styled(format!(" {change:<+width$}", width = CHANGE - 1), style.bold())
    }
}

impl RowWidths {
    fn before_name(&self) -> usize {
        MARK + self.initiative + 1 + self.label + 1
    }
}
