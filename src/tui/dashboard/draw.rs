//! One frame of the dashboard.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::inspect::CardSubject;
use super::layout::{self, WantedHeights};
use super::{Dashboard, answer, question};
use crate::engine::FighterId;
use crate::text::say;
use crate::tui::component::Extent;
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Layer;
use crate::tui::panel::Notice;
use crate::tui::panes::card::CardPane;
use crate::tui::panes::effects::Effects;
use crate::tui::panes::figures::FiguresPane;
use crate::tui::panes::header::Header;
use crate::tui::panes::initiative::{Focus, Initiative};
use crate::tui::panes::log::Log;
use crate::tui::panes::question::QuestionBox;
use crate::tui::theme;
use crate::view::{self, Card, Detail};

const MOST_NEXT: usize = 3;

impl Dashboard {
    /// `is_page_on` tells whether the players' page is being served.
    pub fn draw(&mut self, is_page_on: bool, frame: &mut Frame<'_>) {
        let mut hotspots = Hotspots::default();
        hotspots.card_top = self.inspection.scroll;
        let extent = self.layers.last().map_or(Extent::Panel, |layer| layer.extent());
        if extent != Extent::Whole {
            let asking = self.layers.iter().rfind(|layer| layer.extent() == Extent::Panel);
            self.draw_fight(asking.map(|layer| &**layer), is_page_on, &mut hotspots, frame);
        }
        if extent != Extent::Panel {
            let area = frame.area();
            let style = if extent == Extent::Popup { theme::BACKDROP } else { theme::PLAIN };
            frame.buffer_mut().set_style(area, style);
            self.with_top_layer(|layer, cx| layer.draw(cx, frame));
        }
        self.inspection.scroll = hotspots.card_top;
        self.inspection.standing_card = hotspots.standing_card;
        self.hotspots = hotspots;
    }

    fn draw_fight(
        &self,
        layer: Option<&Layer>,
        is_page_on: bool,
        hotspots: &mut Hotspots,
        frame: &mut Frame<'_>,
    ) {
        let cx = self.context();
        let fight = self.session.fight();
        let screen = frame.area();
        let mut panel = match layer {
            Some(layer) => layer.panel(cx),
            None => question::panel(&self.draft, self.has_home, cx),
        };
        let autopilot = self.autopilot.filter(|_| layer.is_none());
        let autopilot = autopilot.map(|own| Notice::Info(own.say(&self.session, self.lang)));
        let hints = std::mem::take(&mut panel.hints);
        let question = QuestionBox {
            narrator: cx.narrator,
            panel: &panel,
            reminders: &self.reminders(),
            reminder_lines: usize::from(screen.height / 8).max(1),
            notice: self.notice.as_ref().or(autopilot.as_ref()),
        };
        let height = question.height(screen.width, layout::usual_question_height(screen));
        let bands = layout::bands(screen, height);

        let is_rolling_initiative = answer::is_rolling_initiative(fight) && fight.actor().is_none();
        let has_next = !fight.is_over() && !is_rolling_initiative;
        let upcoming = if has_next { view::upcoming(fight) } else { Vec::new() };
        let next: Vec<_> = upcoming.iter().take(MOST_NEXT).map(|turn| turn.who).collect();
        let header =
            Header { session: &self.session, narrator: cx.narrator, next: &next, is_page_on };
        frame.render_widget(header, bands.header);
        let focus = Focus {
            pointed: layer.map_or(cx.selected, |_| panel.pointed),
            actor: fight.actor().filter(|_| has_next),
            asked: self.draft.asked(cx),
            next: next.first().copied(),
        };
        if fight.is_in_camp() {
            self.draw_camp(focus.pointed, bands.body, hotspots, frame);
        } else if fight.is_over() && layer.is_none() && self.inspection.is_idle() {
            self.draw_figures(bands.body, hotspots, frame);
        } else {
            self.draw_panes(focus, bands.body, hotspots, frame);
        }
        frame.render_stateful_widget(&question, bands.question, hotspots);
        if let Some(cursor) = question.cursor(bands.question) {
            frame.set_cursor_position(cursor);
        }
        hints.draw(self.key_context(), self.lang, bands.hints, frame);
    }

    fn reminders(&self) -> Vec<String> {
        let key = keymap::key_name(Action::Reload);
        let offer =
            self.files.is_offering.then(|| say!(self.lang, "notice-files-changed", key = key));
        let mut reminders = view::reminders(&self.session);
        reminders.retain(|_| !self.session.fight().is_in_camp());
        let standing =
            [&self.lasting_warning, &self.standing_reminder].into_iter().flatten().cloned();
        standing.chain(offer).chain(reminders).collect()
    }

    fn draw_panes(&self, focus: Focus, body: Rect, hotspots: &mut Hotspots, frame: &mut Frame<'_>) {
        let session = &self.session;
        let narrator = session.narrator(self.lang);
        let rows = &view::column(narrator.fight, &focus.fighters());
        let effects = Effects { narrator, running: view::running(narrator.fight) };
        let wanted = WantedHeights {
            initiative: &|room| Initiative::height(rows, room),
            effects: &|room| effects.height(room),
        };
        let screen = frame.area();
        hotspots.standing_card = layout::standing_card(screen);
        let panes = layout::panes(screen, body, &wanted, self.inspection.subject.is_some());
        frame.render_stateful_widget(
            Initiative { session, narrator, rows, focus },
            panes.initiative,
            hotspots,
        );
        if !panes.effects.is_empty() {
            frame.render_widget(effects, panes.effects);
            hotspots.add(panes.effects, Spot::Effects);
        }
        if !panes.card.is_empty() {
            let card = self.card(focus.pointed.or(focus.asked), layout::is_wide(screen), hotspots);
            frame.render_widget(card, panes.card);
        }
        if !panes.log.is_empty() {
            self.draw_log(panes.log, hotspots, frame);
        }
    }

    fn draw_figures(&self, body: Rect, hotspots: &mut Hotspots, frame: &mut Frame<'_>) {
        let figures = FiguresPane {
            narrator: self.session.narrator(self.lang),
            tallies: view::tallies(&self.session),
            hotspots,
        };
        let has_log = figures.height().saturating_add(3) <= body.height;
        let height = if has_log { figures.height() } else { body.height };
        let [table, log] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(body);
        frame.render_widget(figures, table);
        self.draw_log(log, hotspots, frame);
    }

    pub(super) fn draw_log(&self, area: Rect, hotspots: &mut Hotspots, frame: &mut Frame<'_>) {
        let narrator = self.session.narrator(self.lang);
        let back = self.inspection.log_back;
        frame.render_widget(Log { session: &self.session, narrator, back }, area);
        hotspots.add(area, Spot::Log);
    }

    /// The card that the GM has opened, or else that of the fighter who matters now.
    pub(super) fn card<'a>(
        &self,
        concerned: Option<FighterId>,
        is_wide: bool,
        hotspots: &'a mut Hotspots,
    ) -> CardPane<'a> {
        let narrator = self.session.narrator(self.lang);
        let usual = concerned
            .map_or(CardSubject::Encounter, |who| CardSubject::Fighter(who, Detail::Brief));
        let (card, detail, title_style) = match self.inspection.subject.unwrap_or(usual) {
            CardSubject::Encounter => (Card::of_encounter(narrator), Detail::Full, theme::UNTINTED),
            CardSubject::Effects => (Card::of_effects(narrator), Detail::Full, theme::UNTINTED),
            CardSubject::Fighter(who, detail) => {
                let detail = if is_wide { Detail::Full } else { detail };
                (Card::of_fighter(narrator, who, detail), detail, theme::side(narrator.fight, who))
            }
        };
        let is_open = self.inspection.subject.is_some();
        let key = keymap::key_name(Action::Card);
        let has_more = is_open && detail == Detail::Brief;
        CardPane {
            card,
            detail,
            title_style,
            is_open,
            footnote: has_more.then(|| say!(self.lang, "pane-in-full", key = key)),
            hotspots,
        }
    }
}
