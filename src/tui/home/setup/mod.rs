//! Before a fight: how the party starts, who has stayed home, who is hurt and who is unaware.

mod draw;
mod plan;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Destination, PageNotice, Pages, Request};
use crate::campaign::Starts;
use crate::content::Loaded;
use crate::engine::{Fight, FighterId};
use crate::launch::LaunchError;
use crate::model::SideId;
use crate::text::Lang;
use crate::tui::component::{Component, Press};
use crate::tui::event::{Gesture, Mouse, Waker};
use crate::tui::forecast::Forecast;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::widgets::{ListCursor, Pointed};
use plan::SetupPlan;

pub struct SetupPage {
    lang: Lang,
    waker: Waker,
    source: String,
    has_home: bool,
    has_warnings: bool,
    plan: SetupPlan,
    /// Everyone, the party in its chosen state, before the GM's own changes.
    line_up: Fight,
    /// The heroes of whom the chosen fight knows nothing.
    newcomers: Vec<FighterId>,
    rows: Vec<SetupRow>,
    cursor: ListCursor,
    /// Whether a digit goes on with the number in this row, or starts another.
    is_typing: bool,
    forecast: Forecast,
    /// Where the ways to start were last drawn, a line for each.
    starts_area: Rect,
}

#[derive(Clone, Copy)]
enum SetupRow {
    Side(SideId),
    /// With the first of its fighters.
    Member(usize, FighterId),
    Helper(usize, FighterId),
}

impl SetupRow {
    fn is_selectable(&self) -> bool {
        matches!(self, Self::Member(..))
    }
}

impl SetupPage {
    pub fn new(
        loaded: Loaded,
        source: String,
        starts: Starts,
        has_home: bool,
        lang: Lang,
        waker: &Waker,
    ) -> Self {
        let plan = SetupPlan::new(loaded.encounter, starts);
        let line_up = plan.line_up();
        let rows = rows(&line_up);
        let mut cursor = ListCursor::default();
        cursor.step_among(Action::First, &rows, SetupRow::is_selectable);
        Self {
            lang,
            waker: waker.clone(),
            source,
            has_home,
            has_warnings: !loaded.warnings.is_empty(),
            forecast: forecast(&plan, lang, waker),
            newcomers: plan.newcomers(&line_up),
            plan,
            line_up,
            rows,
            cursor,
            is_typing: false,
            starts_area: Rect::default(),
        }
    }

    fn begin(&self) -> Request {
        match self.plan.fight() {
            Ok(fight) => Request::Go(Destination::Begin {
                fight: Box::new(fight),
                source: self.source.clone(),
            }),
            Err(why) => Request::problem(why.say(self.lang, false)),
        }
    }

    /// `None` is a fresh start.
    fn choose_start(&mut self, chosen: Option<usize>) -> Request {
        self.plan.starts.chosen = chosen;
        self.line_up = self.plan.line_up();
        self.newcomers = self.plan.newcomers(&self.line_up);
        self.reassess()
    }

    fn reassess(&mut self) -> Request {
        self.forecast = forecast(&self.plan, self.lang, &self.waker).following(&self.forecast);
        Request::Redraw
    }

    /// A key that changes the member under the cursor.
    fn change_member(&mut self, press: Press, is_typing: bool) -> Request {
        let Some(&SetupRow::Member(member, first)) = self.rows.get(self.cursor.place) else {
            return Request::Nothing;
        };
        let change = &mut self.plan.changes[member];
        match press {
            Press::Bound(Action::Mark) => change.is_left_out ^= true,
            Press::Bound(Action::Unaware) => change.is_unaware ^= true,
            Press::Free(Key::Char(digit @ '0'..='9')) => {
                let so_far = change.hp.filter(|_| is_typing).unwrap_or(0);
                let typed = so_far * 10 + digit.to_digit(10).unwrap_or(0);
                change.hp = Some(typed.min(self.line_up.fighter(first).max_hp));
            }
            Press::Bound(Action::Erase) => {
                change.hp = change.hp.map(|hp| hp / 10).filter(|hp| *hp > 0)
            }
            _ => return Request::Nothing,
        }
        self.reassess()
    }
}

impl Component<Pages> for SetupPage {
    fn key_context(&self) -> KeyContext {
        KeyContext::Setup
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        let goes_on_typing = matches!(press, Press::Free(_) | Press::Bound(Action::Erase));
        let is_typing = std::mem::replace(&mut self.is_typing, goes_on_typing);
        let Press::Bound(action) = press else { return self.change_member(press, is_typing) };
        match action {
            Action::Accept => self.begin(),
            Action::Close => Request::Go(Destination::Home),
            Action::StartFresh => {
                self.choose_start(None);
                self.begin()
            }
            Action::Carry => {
                let next = self.plan.starts.chosen.map_or(0, |place| place + 1);
                self.choose_start((next < self.plan.starts.earlier.len()).then_some(next))
            }
            _ if self.cursor.step_among(action, &self.rows, SetupRow::is_selectable) => {
                Request::Redraw
            }
            _ => self.change_member(press, is_typing),
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        self.is_typing = false;
        let starts = self.starts_area;
        if mouse.gesture == Gesture::Click && starts.contains(mouse.position) {
            let line = usize::from(mouse.position.y - starts.y);
            return Some(
                self.choose_start((line < self.plan.starts.earlier.len()).then_some(line)),
            );
        }
        Some(match self.cursor.point(mouse, &self.rows, SetupRow::is_selectable) {
            Pointed::Elsewhere => Request::Nothing,
            Pointed::Moved => Request::Redraw,
            Pointed::Again => self.change_member(Press::Bound(Action::Mark), false),
        })
    }

    fn tick(&mut self) -> bool {
        self.forecast.poll()
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        self.draw_page(notice, frame);
    }
}

fn forecast(plan: &SetupPlan, lang: Lang, waker: &Waker) -> Forecast {
    let plan = plan.clone();
    Forecast::of(
        move || Ok(plan.fight().map_err(|why: LaunchError| why.say(lang, false))?.fight),
        lang,
        waker,
    )
}

/// Each side's heading and its members. A hero's helpers are listed too, since they have wounds.
fn rows(line_up: &Fight) -> Vec<SetupRow> {
    let mut rows = Vec::new();
    let mut previous = None;
    for (who, fighter) in line_up.fighters().entries() {
        let Some(member) = fighter.member.map(|member| member as usize) else { continue };
        if previous.is_none_or(|(side, _)| side != fighter.side) {
            rows.push(SetupRow::Side(fighter.side));
        }
        if previous.is_none_or(|(_, earlier)| earlier != member) {
            rows.push(SetupRow::Member(member, who));
        } else if fighter.bond.is_some() && line_up.is_player(who) {
            rows.push(SetupRow::Helper(member, who));
        }
        previous = Some((fighter.side, member));
    }
    rows
}
