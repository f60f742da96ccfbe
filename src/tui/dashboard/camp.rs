//! The camp: the end of a fight, with the party in place of the figures.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::Dashboard;
use super::file_watch::FileWatch;
use crate::command::Command;
use crate::engine::FighterId;
use crate::party::{Camp, Muster, is_hero};
use crate::text::{capitalized, say};
use crate::tui::Flow;
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::keymap::Action;
use crate::tui::layers::{Context, Loot, Response};
use crate::tui::panes::party::PartyTable;
use crate::tui::sheets::Sheets;
use crate::tui::widgets;
use crate::view::HeroSummary;

/// In rows, borders included.
const SHORTEST_LOG: u16 = 4;

/// What the camp is for. Any other ruling works there too.
pub fn doings(cx: Context<'_>) -> Vec<(Action, String)> {
    let loot = (!cx.session.unclaimed_loot().is_empty()).then_some((Action::Loot, "camp-loot"));
    let doings = [
        (Action::Rest, "camp-rest"),
        (Action::Heal, "camp-heal"),
        (Action::UseInCamp, "camp-use"),
        (Action::Give, "camp-give"),
        (Action::Check, "camp-check"),
        (Action::Effect, "camp-effect"),
        (Action::Edit, "camp-edit"),
        (Action::Fate, "camp-fate"),
        (Action::Note, "camp-note"),
    ];
    let doings = loot.into_iter().chain(doings);
    doings.map(|(action, id)| (action, capitalized(&say!(cx.narrator.lang, id)))).collect()
}

impl Dashboard {
    /// Making it anew brings a camp up to date. The loot is offered as the party first sits down.
    pub fn make_camp(&mut self, camp: Camp) -> Flow {
        self.files = FileWatch::start(&self.session, &self.waker);
        let was_in_camp = self.session.fight().is_in_camp();
        if camp.would_change(self.session.fight(), self.session.carried()) {
            self.respond(Response::run(Command::Camp(camp.into())));
        }
        if !was_in_camp && self.session.fight().is_in_camp() {
            self.respond(self.offer_loot().unwrap_or_default());
        }
        Flow::Changed
    }

    pub(super) fn offer_loot(&self) -> Option<Response> {
        Loot::offer(self.context()).map(Response::open)
    }

    pub(super) fn open_sheets(&self) -> Response {
        let camp = Muster::in_camp(self.session.fight(), self.session.carried());
        Response::open(Sheets::new(&camp, self.session.origin().folder(), self.lang))
    }

    pub(super) fn draw_camp(
        &self,
        pointed: Option<FighterId>,
        body: Rect,
        hotspots: &mut Hotspots,
        frame: &mut Frame<'_>,
    ) {
        let lang = self.lang;
        let fight = self.session.fight();
        let fate = |who| {
            self.session.carried().carried_as(fight, who).map(|it| it.fate).unwrap_or_default()
        };
        // The dead and the retired stay in view, last, so that they can be brought back.
        let is_listed = |&who: &FighterId| {
            let fighter = fight.fighter(who);
            is_hero(fight, who)
                && (fighter.is_present() || (fate(who).is_gone() && fighter.bond.is_none()))
        };
        let mut campers: Vec<_> = fight.fighters().ids().filter(is_listed).collect();
        campers.sort_by_key(|who| fate(*who).is_gone());
        let summary =
            |&who| HeroSummary { fate: fate(who), ..HeroSummary::of_fighter(lang, fight, who) };
        let heroes: Vec<_> = campers.iter().map(summary).collect();
        let table = PartyTable {
            heroes: &heroes,
            lang,
            pointed: campers.iter().position(|who| Some(*who) == pointed),
            on_row: Some(&mut |place, area| hotspots.add(area, Spot::Fighter(campers[place]))),
        };

        let block = widgets::pane(&say!(lang, "camp-party"));
        let has_card = self.inspection.subject.is_some();
        let kept = if has_card { body.height * 2 / 3 } else { SHORTEST_LOG };
        let wanted =
            u16::try_from(table.full_height(block.inner(body).width) + 2).unwrap_or(u16::MAX);
        let height = wanted.min(body.height.saturating_sub(kept));
        let [party, rest] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(body);
        frame.render_widget(table, block.inner(party));
        frame.render_widget(block, party);
        if has_card {
            frame.render_widget(self.card(pointed, true, hotspots), rest)
        } else {
            self.draw_log(rest, hotspots, frame)
        }
    }
}
