//! A fight that nobody prepared: creatures by search, against the party as it stands.

mod bestiary;
mod draw;
mod form;
mod line_up;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Destination, Mode, PageNotice, Pages, Request};
use crate::campaign::{self, FightDraft, FightPlan, Pick};
use crate::launch::LaunchError;
use crate::names::plain_path;
use crate::save::{SaveDir, io_cause};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::{Mouse, Task, Waker};
use crate::tui::forecast::Forecast;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::widgets::Pointed;
use crate::view::HeroSummary;
use bestiary::Bestiary;
use form::{Form, FormKind, Submitted};
use line_up::{LineUp, LineUpRow};

pub struct NewFight {
    lang: Lang,
    waker: Waker,
    bestiary: Bestiary,
    line_up: LineUp,
    saves: SaveDir,
    focus: FocusedList,
    form: Option<Form>,
    /// `None` until both sides have someone.
    forecast: Option<Forecast>,
    /// The heroes as they would start, worked out on another thread since it reads their files.
    heroes: Vec<HeroSummary>,
    finding_heroes: Option<Task<Vec<HeroSummary>>>,
    line_up_area: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FocusedList {
    Search,
    LineUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EnterDoes {
    Add,
    Invent,
    AddHero,
    Start,
}

impl NewFight {
    pub fn new(draft: FightDraft, saves: &SaveDir, waker: &Waker) -> Self {
        let lang = draft.lang;
        let mut screen = Self {
            lang,
            waker: waker.clone(),
            bestiary: Bestiary::new(&draft),
            form: draft.heroes.is_empty().then(|| Form::new(FormKind::Hero, "")),
            line_up: LineUp::new(draft),
            saves: saves.clone(),
            focus: FocusedList::Search,
            forecast: None,
            heroes: Vec::new(),
            finding_heroes: None,
            line_up_area: Rect::default(),
        };
        screen.find_heroes();
        screen
    }

    fn draft(&self) -> &FightDraft {
        &self.line_up.draft
    }

    /// The creature that the search is on, unless it is on "Invent".
    fn found(&self) -> Option<Pick> {
        self.bestiary.selected().map(|id| self.draft().folder.pick(id))
    }

    fn enter_does(&self) -> EnterDoes {
        match (self.focus, self.found()) {
            (FocusedList::LineUp, _) if self.line_up.selected() == LineUpRow::AddHero => {
                EnterDoes::AddHero
            }
            (FocusedList::LineUp, _) => EnterDoes::Start,
            (FocusedList::Search, None) => EnterDoes::Invent,
            (FocusedList::Search, Some(_))
                if self.bestiary.is_settled && self.line_up.has_foes() =>
            {
                EnterDoes::Start
            }
            (FocusedList::Search, Some(found)) if self.line_up.count_of(&found) > 0 => {
                EnterDoes::Start
            }
            (FocusedList::Search, Some(_)) => EnterDoes::Add,
        }
    }

    fn accept(&mut self) -> Request {
        match self.enter_does() {
            EnterDoes::Add => self.change_count(1),
            EnterDoes::Invent => self.open_form(FormKind::Foe),
            EnterDoes::AddHero => self.open_form(FormKind::Hero),
            EnterDoes::Start => self.begin(Mode::Play),
        }
    }

    fn begin(&self, mode: Mode) -> Request {
        match plan(self.draft()) {
            Ok(plan) => Request::Go(Destination::Begin {
                plan: plan.into(),
                origin: self.draft().origin(),
                mode,
            }),
            Err(why) => Request::problem(why),
        }
    }

    /// In a campaign the hero is written down at once, and a folder's first hero makes it one.
    fn add_hero(&mut self, hero: Pick) -> Request {
        let draft = self.draft();
        if draft.folder.is_campaign() || draft.heroes.is_empty() {
            if let Err(why) = campaign::add_hero(&draft.folder, &hero, &self.saves, self.lang) {
                return Request::problem(why);
            }
            self.line_up.read_again();
        } else {
            self.line_up.add_hero(hero);
        }
        self.form = Some(Form::new(FormKind::Hero, ""));
        self.bestiary = Bestiary::new(self.draft());
        self.find_heroes();
        self.reassess()
    }

    fn open_form(&mut self, kind: FormKind) -> Request {
        let name = match kind {
            FormKind::Foe if !self.bestiary.is_settled => self.bestiary.picker.query().to_owned(),
            FormKind::Foe | FormKind::Hero => String::new(),
            FormKind::File => match lacking(self.draft()) {
                Some(lacking) => return Request::problem(lacking),
                None => self.draft().title(),
            },
        };
        self.form = Some(Form::new(kind, &name));
        Request::Redraw
    }

    fn change_count(&mut self, by: i32) -> Request {
        match (self.focus, self.found()) {
            (FocusedList::LineUp, _) => self.line_up.change_selected(by),
            (FocusedList::Search, Some(found)) => {
                self.bestiary.is_settled = true;
                self.line_up.change_foe(found, by);
            }
            (FocusedList::Search, None) if by > 0 => return self.open_form(FormKind::Foe),
            (FocusedList::Search, None) => return Request::Nothing,
        }
        self.reassess()
    }

    fn reassess(&mut self) -> Request {
        let draft = self.draft().clone();
        let earlier = self.forecast.take();
        if lacking(&draft).is_none() {
            let forecast =
                Forecast::of(move || Ok(plan(&draft)?.line_up().fight), self.lang, &self.waker);
            self.forecast = Some(earlier.iter().fold(forecast, Forecast::following));
        }
        Request::Redraw
    }

    fn find_heroes(&mut self) {
        let draft = self.draft().clone();
        self.finding_heroes = Some(self.waker.spawn(move || {
            let Ok(fight) = draft.plan().map(|plan| plan.everyone().fight) else {
                return Vec::new();
            };
            let heroes = fight.fighters().ids().filter(|who| fight.is_player(*who));
            heroes.map(|who| HeroSummary::of_fighter(draft.lang, &fight, who)).collect()
        }));
    }

    fn press_in_form(&mut self, mut form: Form, press: Press) -> Request {
        match form.press(press, self.draft()) {
            None => self.form = Some(form),
            Some(Submitted::Nothing) => {}
            Some(Submitted::Title(title)) => return self.write(title),
            Some(Submitted::Foe(foe)) => {
                self.bestiary.clear();
                self.line_up.change_foe(foe, 1);
                self.focus = FocusedList::LineUp;
                return self.reassess();
            }
            Some(Submitted::Hero(hero)) => return self.add_hero(hero),
        }
        Request::Redraw
    }

    fn write(&self, title: String) -> Request {
        let draft = FightDraft { title: Some(title), ..self.draft().clone() };
        let text = match draft.compose() {
            Ok((text, _)) => text,
            Err(report) => {
                return Request::problem(LaunchError::File(report).say(self.lang, false));
            }
        };
        match draft.write(&text) {
            Ok(path) => Request::Go(Destination::WrittenFile(path)),
            Err(error) => {
                let path = plain_path(&draft.free_path());
                let cause = io_cause(self.lang, &error);
                Request::problem(say!(self.lang, "new-not-written", path = path, cause = cause))
            }
        }
    }

    /// A hyphen is part of a name that is being typed, unless there is something to take away.
    fn takes_minus_as_text(&self) -> bool {
        let is_chosen = self.found().is_some_and(|found| self.line_up.count_of(&found) > 0);
        self.focus == FocusedList::Search && self.bestiary.is_typing() && !is_chosen
    }
}

impl Component<Pages> for NewFight {
    fn key_context(&self) -> KeyContext {
        match (&self.form, self.focus) {
            (Some(_), _) => KeyContext::Typing,
            (None, FocusedList::Search) => KeyContext::Bestiary,
            (None, FocusedList::LineUp) => KeyContext::LineUp,
        }
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        if let Some(form) = self.form.take() {
            return self.press_in_form(form, press);
        }
        let action = if let Press::Bound(action) = press { Some(action) } else { None };
        match (action, self.focus) {
            (Some(Action::Accept), _) => self.accept(),
            (Some(Action::Rehearse), _) => self.begin(Mode::Rehearse),
            (Some(Action::More), _) => self.change_count(1),
            (Some(Action::Fewer), _) if !self.takes_minus_as_text() => self.change_count(-1),
            (Some(Action::Mark), _) => {
                self.line_up.toggle_selected();
                self.reassess()
            }
            (Some(Action::Invent), _) => self.open_form(FormKind::Foe),
            (Some(Action::WriteFile), _) => self.open_form(FormKind::File),
            (Some(Action::Switch), FocusedList::Search) => {
                self.focus = FocusedList::LineUp;
                Request::Redraw
            }
            (Some(Action::Switch | Action::Close), FocusedList::LineUp) => {
                self.focus = FocusedList::Search;
                Request::Redraw
            }
            (Some(Action::Close), FocusedList::Search)
                if self.bestiary.picker.query().is_empty() =>
            {
                Request::Go(Destination::Home)
            }
            (Some(Action::Close), FocusedList::Search) => {
                self.bestiary.clear();
                self.bestiary.is_settled = true;
                Request::Redraw
            }
            (Some(action), FocusedList::LineUp) => Request::redraw_if(self.line_up.step(action)),
            (None, FocusedList::LineUp) if !matches!(press, Press::Free(Key::Char(_))) => {
                Request::Nothing
            }
            _ => {
                self.focus = FocusedList::Search;
                let is_hyphen = action == Some(Action::Fewer);
                self.bestiary.press(if is_hyphen { Press::Free(Key::Char('-')) } else { press });
                Request::Redraw
            }
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        if self.form.is_some() {
            return None;
        }
        let is_on_line_up = self.line_up_area.contains(mouse.position);
        let (focus, pointed) = if is_on_line_up {
            let LineUp { cursor, rows, .. } = &mut self.line_up;
            (FocusedList::LineUp, cursor.point(mouse, rows, LineUpRow::is_selectable))
        } else {
            (FocusedList::Search, self.bestiary.point(mouse))
        };
        if pointed == Pointed::Elsewhere {
            return None;
        }
        let had_focus = std::mem::replace(&mut self.focus, focus) == focus;
        Some(match focus {
            _ if pointed == Pointed::Moved || !had_focus => Request::Redraw,
            FocusedList::Search => self.change_count(1),
            FocusedList::LineUp if self.enter_does() == EnterDoes::AddHero => self.accept(),
            FocusedList::LineUp => self.press(Press::Bound(Action::Mark), None),
        })
    }

    fn tick(&mut self) -> bool {
        let heroes = self.finding_heroes.as_ref().and_then(Task::take);
        let has_heroes = heroes.map(|heroes| self.heroes = heroes).is_some();
        self.forecast.as_mut().is_some_and(Forecast::poll) || has_heroes
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        self.draw_page(notice, frame);
    }
}

/// Why a draft is no fight yet.
fn lacking(draft: &FightDraft) -> Option<String> {
    if !draft.has_heroes() {
        return Some(say!(draft.lang, "new-needs-heroes"));
    }
    draft.foes.is_empty().then(|| say!(draft.lang, "new-needs-foes"))
}

fn plan(draft: &FightDraft) -> Result<FightPlan, String> {
    lacking(draft).map_or(Ok(()), Err)?;
    let plan = draft.plan().map_err(|why| LaunchError::File(why).say(draft.lang, false))?;
    plan.muster().map_err(|_| say!(draft.lang, "new-party-is-down"))?;
    Ok(plan)
}
