//! One frame of the dashboard.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::inspect::CardSubject;
use super::layout::{self, WantedHeights};
use super::roll_list::RollList;
use super::{Dashboard, answer, question};
use crate::engine::FighterId;
use crate::text::{Narrator, say};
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
use crate::view::{self, Card, ColumnRow, Detail};

const MOST_NEXT: usize = 3;

/// What the panes above the question have to show, which decides how much room each gets.
struct Body<'a> {
    focus: Focus,
    rows: Vec<ColumnRow>,
    effects: Effects<'a>,
    log: Log<'a>,
    wanted: WantedHeights,
}

impl<'a> Body<'a> {
    fn new(narrator: Narrator<'a>, focus: Focus, log: Log<'a>, screen: Rect) -> Self {
        let right = layout::right_column(screen, screen);
        let effects = Effects::new(narrator, right);
        let rows = view::column(narrator.fight, &focus.fighters());
        let wanted = WantedHeights {
            initiative: Initiative::height(&rows),
            first_effects: effects.first_height(),
            effects: effects.least_height(),
            effects_and_cooldowns: effects.full_height(),
            news: log.least_height(right),
        };
        Self { focus, rows, effects, log, wanted }
    }
}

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
        let mut panel = match (layer, &self.rolls) {
            (Some(layer), _) => layer.panel(cx),
            (None, Some(rolls)) => rolls.panel(cx),
            (None, None) => question::panel(&self.draft, self.has_home, cx),
        };
        let autopilot = self.autopilot.filter(|_| layer.is_none());
        let autopilot = autopilot.map(|own| Notice::Info(own.say(&self.session, self.lang)));
        let hints = std::mem::take(&mut panel.hints);
        let notice = self.notice.as_ref().or(autopilot.as_ref());
        let question = QuestionBox::new(cx.narrator, &panel, &self.reminders(), notice, screen);

        let is_rolling_initiative = answer::is_rolling_initiative(fight) && fight.actor().is_none();
        let has_next = !fight.is_over() && !fight.is_in_camp() && !is_rolling_initiative;
        let upcoming = if has_next { view::upcoming(fight) } else { Vec::new() };
        let next: Vec<_> = upcoming.iter().take(MOST_NEXT).map(|turn| turn.who).collect();
        let focus = Focus {
            pointed: layer.map_or(cx.selected, |_| panel.pointed),
            actor: fight.actor().filter(|_| has_next),
            asked: self.rolls.as_ref().and_then(RollList::asked).or(fight.prompt().who()),
            next: next.first().copied(),
        };
        let body = Body::new(cx.narrator, focus, self.log(layout::tallest_log(screen)), screen);
        let usual_height = match layer {
            Some(_) => layout::steady_question_height(screen),
            None => layout::yielding_question_height(screen, body.wanted),
        };
        let bands = layout::bands(screen, question.height().max(usual_height));

        let header =
            Header { session: &self.session, narrator: cx.narrator, next: &next, is_page_on };
        frame.render_widget(header, bands.header);
        if fight.is_in_camp() {
            self.draw_camp(focus.pointed, bands.body, hotspots, frame);
        } else if fight.is_over() && layer.is_none() && self.inspection.is_idle() {
            self.draw_figures(bands.body, hotspots, frame);
        } else {
            self.draw_panes(body, bands.body, hotspots, frame);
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

    fn draw_panes(
        &self,
        body: Body<'_>,
        area: Rect,
        hotspots: &mut Hotspots,
        frame: &mut Frame<'_>,
    ) {
        let session = &self.session;
        let narrator = session.narrator(self.lang);
        let screen = frame.area();
        hotspots.standing_card = layout::standing_card(screen);
        let has_open_card = self.inspection.subject.is_some();
        let filled = |most| body.effects.height_within(most);
        let panes = layout::panes(screen, area, body.wanted, filled, has_open_card);
        let Body { focus, ref rows, effects, log, .. } = body;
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
            frame.render_widget(log, panes.log);
            hotspots.add(panes.log, Spot::Log);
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

    fn log(&self, height: u16) -> Log<'_> {
        Log::new(&self.session, self.session.narrator(self.lang), self.inspection.log_back, height)
    }

    pub(super) fn draw_log(&self, area: Rect, hotspots: &mut Hotspots, frame: &mut Frame<'_>) {
        frame.render_widget(self.log(area.height), area);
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
