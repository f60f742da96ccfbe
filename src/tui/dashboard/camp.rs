//! The camp: the end of a fight, with the party in place of the figures.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::Dashboard;
use crate::command::Command;
use crate::engine::FighterId;
use crate::party::{Camp, Party, is_hero};
use crate::text::{Lang, capitalized, say};
use crate::tui::Flow;
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::keymap::Action;
use crate::tui::layers::Response;
use crate::tui::panes::party::PartyTable;
use crate::tui::widgets;
use crate::view::HeroSummary;

/// In rows, borders included.
const SHORTEST_LOG: u16 = 4;

/// What the camp is for. Any other ruling works there too.
pub fn doings(lang: Lang) -> Vec<(Action, String)> {
    let doings = [
        (Action::Rest, say!(lang, "camp-rest")),
        (Action::Heal, say!(lang, "camp-heal")),
        (Action::Give, say!(lang, "camp-give")),
        (Action::Check, say!(lang, "camp-check")),
        (Action::Effect, say!(lang, "camp-effect")),
        (Action::Set, say!(lang, "camp-set")),
    ];
    doings.map(|(action, does)| (action, capitalized(&does))).into()
}

impl Dashboard {
    pub fn make_camp(&mut self, party: Party) -> Flow {
        let camp = Camp { party };
        if !camp.would_change(self.session.fight(), self.session.carried()) {
            return Flow::Unchanged;
        }
        self.respond(Response::run(Command::Camp(camp.into())))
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
        let is_here = |who: &FighterId| is_hero(fight, *who) && fight.fighter(*who).is_present();
        let campers: Vec<_> = fight.fighters().ids().filter(is_here).collect();
        let heroes: Vec<_> =
            campers.iter().map(|who| HeroSummary::of_fighter(lang, fight, *who)).collect();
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
