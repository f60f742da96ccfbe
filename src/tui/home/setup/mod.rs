//! Before a fight: how the party starts, who has stayed home, who is hurt and who is unaware.

mod draw;
mod starts;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Destination, Mode, PageNotice, Pages, Request};
use crate::campaign::{Campaign, FightPlan, Offer, SavedParty};
use crate::content::Loaded;
use crate::engine::{Fight, FighterId};
use crate::launch::LaunchError;
use crate::model::SideId;
use crate::party::{Muster, Pairing, Party};
use crate::save::{Listing, Origin};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::{Gesture, Mouse, Waker};
use crate::tui::forecast::Forecast;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::prompt::Typed;
use crate::tui::widgets::{ListCursor, Pointed};
use starts::{SavePicker, Start};

pub struct SetupPage {
    lang: Lang,
    waker: Waker,
    origin: Origin,
    has_home: bool,
    has_warnings: bool,
    plan: FightPlan,
    starts: Vec<Start>,
    chosen: usize,
    /// What the GM should know of the party.
    remarks: Vec<String>,
    /// Those from which a party can be taken. `None` in a campaign.
    saves: Option<Vec<Listing>>,
    /// Open while one of them is being chosen.
    picker: Option<SavePicker>,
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
    pub fn in_campaign(
        loaded: Loaded,
        origin: Origin,
        campaign: &Campaign,
        mode: Mode,
        lang: Lang,
        waker: &Waker,
    ) -> Self {
        let roster = campaign.roster();
        let plan = FightPlan::for_roster(loaded.encounter, roster);
        let starts = Start::in_campaign(campaign, lang);
        let chosen = starts.iter().position(|start| start.mode == mode).unwrap_or(0);
        let loot =
            campaign.unclaimed_loot().map(|fight| say!(lang, "loot-unclaimed", fight = fight));
        Self {
            has_warnings: !loaded.warnings.is_empty(),
            remarks: roster.remarks(lang).into_iter().chain(loot).collect(),
            ..Self::new(plan, origin, starts, chosen, lang, waker)
        }
    }

    pub fn outside(
        loaded: Loaded,
        origin: Origin,
        offer: Offer,
        mut saves: Vec<Listing>,
        has_home: bool,
        lang: Lang,
        waker: &Waker,
    ) -> Self {
        let (saved, chosen, remark) = match offer {
            Offer::None => (None, 0, None),
            Offer::Chosen(saved) => (Some(saved), 0, None),
            Offer::Replay(saved) => (Some(saved), 1, None),
            Offer::Unreadable(error) => {
                (None, 0, Some(say!(lang, "carry-unreadable", cause = error.say(lang))))
            }
        };
        let starts = Start::outside(saved, lang);
        let plan = FightPlan::new(loaded.encounter, Party::default());
        saves.retain(|fight| fight.is_begun);
        Self {
            has_home,
            has_warnings: !loaded.warnings.is_empty(),
            remarks: remark.into_iter().collect(),
            saves: Some(saves),
            ..Self::new(plan, origin, starts, chosen, lang, waker)
        }
    }

    fn new(
        mut plan: FightPlan,
        origin: Origin,
        starts: Vec<Start>,
        chosen: usize,
        lang: Lang,
        waker: &Waker,
    ) -> Self {
        plan.party = starts[chosen].party.clone();
        let everyone = plan.everyone();
        let rows = rows(&everyone.fight);
        let mut cursor = ListCursor::default();
        cursor.step_among(Action::First, &rows, SetupRow::is_selectable);
        Self {
            lang,
            waker: waker.clone(),
            origin,
            has_home: true,
            has_warnings: false,
            forecast: forecast(&plan, lang, waker),
            newcomers: newcomers(&everyone),
            plan,
            starts,
            chosen,
            remarks: Vec::new(),
            saves: None,
            picker: None,
            line_up: everyone.fight,
            rows,
            cursor,
            is_typing: false,
            starts_area: Rect::default(),
        }
    }

    fn begin(&self, mode: Mode) -> Request {
        match self.plan.muster() {
            Ok(_) => Request::Go(Destination::Begin {
                plan: self.plan.clone().into(),
                origin: self.origin.clone(),
                mode,
            }),
            Err(why) => Request::problem(why.say(self.lang, false)),
        }
    }

    fn choose_start(&mut self, chosen: usize) -> Request {
        self.chosen = chosen;
        self.plan.party = self.starts[chosen].party.clone();
        let everyone = self.plan.everyone();
        self.newcomers = newcomers(&everyone);
        self.line_up = everyone.fight;
        self.reassess()
    }

    fn press_in_picker(&mut self, mut picker: SavePicker, press: Press) -> Request {
        let saved = match picker.press(press) {
            Typed::Cancelled => return Request::Redraw,
            Typed::Accepted => picker.chosen().map(|fight| SavedParty::read(&fight.path)),
            _ => None,
        };
        let problem = match saved {
            Some(Ok(saved))
                if !saved.party.pair_with(&self.line_up, Pairing::Lenient).is_empty() =>
            {
                self.starts = Start::outside(Some(saved), self.lang);
                self.remarks.clear();
                return self.choose_start(0);
            }
            Some(Ok(saved)) => Some(LaunchError::NobodyToCarry(saved.save).say(self.lang, false)),
            Some(Err(error)) => Some(error.say(self.lang)),
            None => None,
        };
        self.picker = Some(picker);
        problem.map_or(Request::Redraw, Request::problem)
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
        if self.picker.is_some() { KeyContext::Typing } else { KeyContext::Setup }
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        if let Some(picker) = self.picker.take() {
            return self.press_in_picker(picker, press);
        }
        let goes_on_typing = matches!(press, Press::Free(_) | Press::Bound(Action::Erase));
        let is_typing = std::mem::replace(&mut self.is_typing, goes_on_typing);
        let Press::Bound(action) = press else { return self.change_member(press, is_typing) };
        match action {
            Action::Accept => self.begin(self.starts[self.chosen].mode),
            Action::Rehearse => match self.starts[self.chosen].mode {
                Mode::Play | Mode::Rehearse => self.begin(Mode::Rehearse),
                Mode::RehearseFresh => self.begin(Mode::RehearseFresh),
            },
            Action::Close => Request::Go(Destination::Home),
            Action::StartFresh => {
                self.choose_start(self.starts.len() - 1);
                self.begin(self.starts[self.chosen].mode)
            }
            Action::Carry => match &self.saves {
                None => self.choose_start((self.chosen + 1) % self.starts.len()),
                Some(saves) => {
                    self.picker = (!saves.is_empty()).then(|| SavePicker::new(saves.clone()));
                    Request::Redraw
                }
            },
            _ if self.cursor.step_among(action, &self.rows, SetupRow::is_selectable) => {
                Request::Redraw
            }
            _ => self.change_member(press, is_typing),
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        if let Some(picker) = &mut self.picker {
            return match picker.point(mouse) {
                Pointed::Elsewhere => None,
                Pointed::Moved => Some(Request::Redraw),
                Pointed::Again => Some(self.press(Press::Bound(Action::Accept), None)),
            };
        }
        self.is_typing = false;
        let starts = self.starts_area;
        if mouse.gesture == Gesture::Click && starts.contains(mouse.position) {
            return Some(self.choose_start(usize::from(mouse.position.y - starts.y)));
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

fn forecast(plan: &FightPlan, lang: Lang, waker: &Waker) -> Forecast {
    let plan = plan.clone();
    Forecast::of(move || Ok(plan.muster().map_err(|why| why.say(lang, false))?.fight), lang, waker)
}

/// With a fresh party, nobody stands out as new.
fn newcomers(muster: &Muster) -> Vec<FighterId> {
    if muster.party.is_empty() { Vec::new() } else { muster.newcomers() }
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
