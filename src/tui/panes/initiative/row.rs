//! The rows of the initiative column, laid out to the width that there is.

use ratatui::text::{Line, Span};

use super::{Focus, Initiative, tail};
use crate::engine::{FighterId, SlotId, Status};
use crate::text::{Narrator, say};
use crate::tui::labels::Labels;
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, ColumnRow, HpChange, PlayerNames, Standing};

const MARK: usize = 4;
const INITIATIVE: usize = 3;
const CHANGE: usize = 4;
const SHORTEST_BAR: usize = 5;
const LONGEST_BAR: usize = 40;

pub struct Rows<'a> {
    narrator: Narrator<'a>,
    focus: Focus,
    labels: Labels<'a>,
    player_names: PlayerNames,
    changes: Vec<HpChange>,
    widths: RowWidths,
    /// Whether effects and resources have a line of their own.
    is_roomy: bool,
}

#[derive(Default)]
struct RowWidths {
    whole: usize,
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
        is_roomy: bool,
    ) -> Self {
        let mut rows = Self {
            narrator: pane.narrator,
            focus: pane.focus,
            labels,
            player_names: PlayerNames::of(pane.session),
            changes: view::hp_changes(pane.session),
            widths: RowWidths::default(),
            is_roomy,
        };
        rows.widths = rows.measure(visible, width);
        rows
    }

    fn measure(&self, visible: &[&ColumnRow], whole: usize) -> RowWidths {
        let mut widths = RowWidths { whole, label: 1, name: 6, ..RowWidths::default() };
        for row in visible {
            let &&ColumnRow::Fighter { who, is_helper, .. } = row else { continue };
            let name = self.name(who, is_helper, usize::MAX);
            let digits = self.narrator.fight.fighter(who).max_hp.to_string().len();
            widths.label = widths.label.max(text::width(&self.labels.keys(who, None)));
            widths.name = widths.name.max(name.iter().map(Span::width).sum());
            widths.figures = widths.figures.max(2 * digits + 1);
        }
        let room = whole.saturating_sub(widths.before_name() + widths.figures + CHANGE + 3);
        widths.name = widths.name.min((room * 3 / 5).max(6));
        let rest = room.saturating_sub(widths.name);
        let share = if self.is_roomy { rest } else { rest / 3 };
        widths.bar = share.clamp(SHORTEST_BAR, LONGEST_BAR).min(rest);
        widths
    }

    pub fn lines(&self, row: &ColumnRow) -> Vec<Line<'static>> {
        let Narrator { lang, fight } = self.narrator;
        let aside = |words: String| {
            let words = text::cut(&words, self.widths.whole.saturating_sub(2));
            vec![Line::styled(format!(" {words}"), theme::FAINT)]
        };
        match *row {
            ColumnRow::Fighter { who, is_helper, heads_slot, standing } => {
                let slot = heads_slot.then(|| fight.fighter(who).slot);
                let mut line = Line::from(vec![self.mark(who, standing), self.initiative(slot)]);
                let below = self.fighter(who, is_helper, &mut line);
                [line].into_iter().chain(below).collect()
            }
            ColumnRow::Group { slot, standing, size } => {
                let first = fight.slots()[slot].first();
                let name = text::cut(&view::group_name(fight, slot), self.widths.name + 2);
                let count = say!(lang, "pane-standing", standing = standing, size = size);
                vec![Line::from(vec![
                    Span::raw(" ".repeat(MARK)),
                    self.initiative(Some(slot)),
                    Span::styled(format!(" {name}"), theme::side(fight, first).bold()),
                    Span::styled(format!("  {count}"), theme::FAINT),
                ])]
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
            _ if is(self.focus.asked) => (word("pane-mark-asked"), theme::SPOTLIGHT),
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
        Span::styled(text::pad_left(&number, INITIATIVE), theme::FAINT)
    }

    /// Adds all from the label on to `line`, and gives the fighter's second line if it has one.
    fn fighter(
        &self,
        who: FighterId,
        is_helper: bool,
        line: &mut Line<'static>,
    ) -> Option<Line<'static>> {
        let RowWidths { whole, label, name, .. } = self.widths;
        let pointer = if self.focus.pointed == Some(who) { "▶" } else { " " };
        let keys = text::pad_left(&self.labels.keys(who, None), label);
        line.push_span(Span::styled(format!("{pointer}{keys} "), theme::KEY));
        line.extend(self.name(who, is_helper, name));
        let gap = (self.widths.before_name() + name + 1).saturating_sub(line.width());
        line.push_span(" ".repeat(gap));
        line.extend(self.health(who));
        line.push_span(self.change(who));

        let mut below =
            self.is_roomy.then(|| Line::from(" ".repeat(self.widths.before_name() + name)));
        let tail_line = below.as_mut().unwrap_or(line);
        let room = whole.saturating_sub(tail_line.width());
        tail_line.extend(tail::spans(self.narrator, who, room));
        below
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

    fn health(&self, who: FighterId) -> [Span<'static>; 3] {
        let Narrator { lang, fight } = self.narrator;
        let fighter = fight.fighter(who);
        let width = self.widths.bar;
        if fight.is_hazard(who) {
            let word = text::pad(&say!(lang, "pane-hazard"), width + self.widths.figures + 1);
            return [Span::styled(word, theme::FAINT), "".into(), "".into()];
        }
        let word = |word: String, style| [Span::styled(text::pad(&word, width), style), "".into()];
        let [filled, rest] = match fighter.status {
            Status::Down if fight.is_player(who) => word(say!(lang, "pane-down"), theme::ALARM),
            Status::Down | Status::Left => word(lang.status(fighter.status), theme::FAINT),
            Status::Standing | Status::Waiting | Status::Absent => {
                widgets::bar(fighter.hp, fighter.max_hp, width, theme::health(fighter))
            }
        };
        let figures = format!("{}/{}", fighter.hp, fighter.max_hp);
        [filled, rest, text::pad_left(&figures, self.widths.figures + 1).into()]
    }

    fn change(&self, who: FighterId) -> Span<'static> {
        let Some(change) = self.changes.iter().find(|change| change.who == who) else {
            // On a narrow row the effects and the mana need this room more than their column.
            let is_narrow = self.widths.bar <= SHORTEST_BAR;
            return " ".repeat(if is_narrow { 0 } else { CHANGE }).into();
        };
        let style = if change.by < 0 { theme::BAD } else { theme::GOOD };
        let style = if change.is_fresh { style.bold() } else { style };
        Span::styled(format!(" {:<+width$}", change.by, width = CHANGE - 1), style)
    }
}

impl RowWidths {
    fn before_name(&self) -> usize {
        MARK + INITIATIVE + 1 + self.label + 1
    }
}
