//! Where each pane of the dashboard goes.

use ratatui::layout::Rect;

use super::inspect::Subject;
use super::{Dashboard, answer, question};
use crate::engine::FighterId;
use crate::tui::panes::log::Log;
use crate::tui::panes::panel::{Notice, Room};
use crate::tui::panes::roster::Roster;
use crate::tui::panes::{card, effects, figures, header};
use crate::view::{self, Audience, Card};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// From this width there is always a card on show.
const WIDE: u16 = 116;
/// From this height every option of a turn has a row of its own.
const TALL: u16 = 34;

impl Dashboard {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let area = frame.area();
        // When room is short the question keeps its share, since it is what play needs most.
        let [rest, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let height = match area.height {
            _ if self.is_at_rest() => 4,
            TALL.. => 10,
            _ => 7,
        };
        let [rest, question] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(rest);
        let [top, body] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(rest);
        self.room.set(Room::of(question));

        let (cx, layer) = (self.context(), self.layers.last());
        if layer.is_some_and(|layer| layer.cover(cx, area, frame)) {
            return;
        }
        let mut panel = layer.map_or_else(
            || question::panel(&self.draft, self.has_home, cx),
            |layer| layer.panel(cx),
        );
        if let Some(autopilot) =
            self.autopilot.filter(|_| layer.is_none() && panel.remark.is_none())
        {
            panel.remark = Some(Notice::Info(autopilot.say(&self.session, self.lang)));
        }
        let pointed = match layer {
            Some(layer) => layer.pointed(),
            None => cx.selected.or_else(|| answer::form(cx).get(self.draft.row).copied()),
        };
        header::draw(&self.session, cx.narrator, top, frame);
        self.draw_body(pointed, body, frame);
        panel.draw(self.notice.as_ref(), question, frame);
        panel.hints.draw(self.place(), self.lang, hints, frame);
    }

    fn draw_body(&self, pointed: Option<FighterId>, area: Rect, frame: &mut Frame<'_>) {
        let (session, narrator, audience) =
            (&self.session, self.session.narrator(self.lang), Audience::Gm);
        let (fight, inspection) = (narrator.fight, &self.inspection);
        let log = Log { session, narrator, audience, about: None, back: inspection.log_back };
        if self.is_at_rest() {
            let rest = figures::draw(session, narrator, &inspection.scroll, area, frame);
            return log.draw(
                Rect { height: if rest.height > 2 { rest.height } else { 0 }, ..rest },
                frame,
            );
        }

        let is_wide = area.width >= WIDE;
        let column = if is_wide {
            (area.width / 10 * 3).clamp(38, 48)
        } else {
            (area.width / 20 * 9).min(42)
        };
        let card_width = if is_wide { (area.width / 10 * 3).min(60) } else { 0 };
        let [left, rest] =
            Layout::horizontal([Constraint::Length(column), Constraint::Fill(1)]).areas(area);
        let [middle, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(card_width)]).areas(rest);
        let (moment, secrets) = (audience.moment(fight), &view::secrets(session));
        Roster { narrator, audience, moment, secrets, pointed }.draw(left, frame);

        let asked = pointed.or(fight.prompt().who()).map_or(Subject::Encounter, Subject::Fighter);
        let card = inspection.subject.or(is_wide.then_some(asked)).map(|subject| match subject {
            Subject::Encounter => Card::of_encounter(narrator),
            Subject::Effects => Card::of_effects(narrator),
            Subject::Fighter(who) => Card::of_fighter(narrator, who, view::Detail::Full),
        });
        if let Some(card) = &card {
            card::draw(card, &inspection.scroll, if is_wide { right } else { middle }, frame);
        }
        if is_wide || card.is_none() {
            log.draw(effects::draw(narrator, audience, middle, frame), frame);
        }
    }
}
