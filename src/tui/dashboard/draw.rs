//! Where each pane of the dashboard goes.

use ratatui::layout::Rect;

use super::inspect::Subject;
use super::{Dashboard, answer, question};
use crate::engine::FighterId;
use crate::tui::canvas::Canvas;
use crate::tui::panes::log::Log;
use crate::tui::panes::panel::{Notice, Room};
use crate::tui::panes::roster::Roster;
use crate::tui::panes::{card, effects, figures, header};
use crate::tui::split;
use crate::view::{self, Audience, Card};

/// From this width there is always a card on show.
const WIDE: u16 = 116;
/// From this height every option of a turn has a row of its own.
const TALL: u16 = 34;

impl Dashboard {
    pub fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.area();
        // When room is short the question keeps its share, since it is what play needs most.
        let [rest, hints] = split::bottom(area, 1);
        let height = match area.height {
            _ if self.is_at_rest() => 4,
            TALL.. => 10,
            _ => 7,
        };
        let [rest, question] = split::bottom(rest, height);
        let [top, body] = split::top(rest, 2);
        self.room.set(Room::of(question));

        let (cx, layer) = (self.context(), self.layers.last());
        if layer.is_some_and(|layer| layer.cover(cx, area, canvas)) {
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
        header::draw(&self.session, cx.narrator, top, canvas);
        self.draw_body(pointed, body, canvas);
        panel.draw(self.notice.as_ref(), question, canvas);
        panel.hints.draw(self.place(), self.lang, hints, canvas);
    }

    fn draw_body(&self, pointed: Option<FighterId>, area: Rect, canvas: &mut Canvas) {
        let (session, narrator, audience) =
            (&self.session, self.session.narrator(self.lang), Audience::Gm);
        let (fight, inspection) = (narrator.fight, &self.inspection);
        let log = Log { session, narrator, audience, about: None, back: inspection.log_back };
        if self.is_at_rest() {
            let rest = figures::draw(session, narrator, &inspection.scroll, area, canvas);
            return log.draw(
                Rect { height: if rest.height > 2 { rest.height } else { 0 }, ..rest },
                canvas,
            );
        }

        let is_wide = area.width >= WIDE;
        let column = if is_wide {
            (area.width / 10 * 3).clamp(38, 48)
        } else {
            (area.width / 20 * 9).min(42)
        };
        let card_width = if is_wide { (area.width / 10 * 3).min(60) } else { 0 };
        let [left, rest] = split::left(area, column);
        let [middle, right] = split::right(rest, card_width);
        let (moment, secrets) = (audience.moment(fight), &view::secrets(session));
        Roster { narrator, audience, moment, secrets, pointed }.draw(left, canvas);

        let asked = pointed.or(fight.prompt().who()).map_or(Subject::Encounter, Subject::Fighter);
        let card = inspection.subject.or(is_wide.then_some(asked)).map(|subject| match subject {
            Subject::Encounter => Card::of_encounter(narrator),
            Subject::Effects => Card::of_effects(narrator),
            Subject::Fighter(who) => Card::of_fighter(narrator, who),
        });
        if let Some(card) = &card {
            card::draw(card, &inspection.scroll, if is_wide { right } else { middle }, canvas);
        }
        if is_wide || card.is_none() {
            log.draw(effects::draw(narrator, audience, middle, canvas), canvas);
        }
    }
}
