//! An encounter that has an unfinished fight: continue it, or start anew.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::Span;
use ratatui::widgets::Row;

use super::chrome;
use super::preview::{PartySource, Preview, Previewer};
use super::{Destination, Mode, PageNotice, Pages, Request};
use crate::launch::{Launch, LaunchTarget};
use crate::names::{plain_file_name, plain_line};
use crate::save::{Listing, Origin, SaveDir};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::{Mouse, Waker};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::theme;
use crate::tui::widgets::{Hints, ListCursor, Pointed};

pub struct Resume {
    lang: Lang,
    previewer: Previewer,
    origin: Origin,
    title: String,
    /// The latest first. `None` starts anew: it is second, so one key away however many there are.
    choices: Vec<Option<Listing>>,
    cursor: ListCursor,
    preview: Option<Preview>,
    has_home: bool,
}

impl Resume {
    /// `None` if the encounter has no unfinished fight.
    pub fn offer(
        origin: &Origin,
        launch: &Launch,
        saves: &SaveDir,
        has_home: bool,
        waker: &Waker,
    ) -> Option<Self> {
        let mut fights = saves.fights_of(origin);
        fights.retain(Listing::is_unfinished);
        let title = plain_line(&fights.first()?.title.name);
        let mut choices: Vec<_> = fights.into_iter().map(Some).collect();
        choices.insert(1, None);
        let source = PartySource::Saves(saves.fights().into());
        let mut resume = Self {
            lang: launch.lang,
            previewer: Previewer { launch: launch.clone(), source, waker: waker.clone() },
            origin: origin.clone(),
            title,
            choices,
            cursor: ListCursor::default(),
            preview: None,
            has_home,
        };
        resume.read_selected();
        Some(resume)
    }

    fn selected(&self) -> Option<LaunchTarget> {
        self.choices[self.cursor.place].as_ref().map(|fight| LaunchTarget::Save(fight.path.clone()))
    }

    fn read_selected(&mut self) -> Request {
        let target = self.selected().unwrap_or(LaunchTarget::Encounter(self.origin.clone()));
        self.preview = Some(self.previewer.start(target, &self.title));
        Request::Redraw
    }

    fn accept(&self) -> Request {
        let anew = Destination::Prepare(self.origin.clone(), Mode::Play);
        Request::Go(self.selected().map_or(anew, Destination::Open))
    }

    fn label(&self, place: usize) -> String {
        match self.choices[place] {
            Some(_) => say!(self.lang, "home-continue"),
            None => say!(self.lang, "home-anew"),
        }
    }

    fn row(&self, place: usize) -> Row<'static> {
        let lang = self.lang;
        let detail = match &self.choices[place] {
            Some(fight) => {
                let age = chrome::age(fight.modified, lang);
                let when = say!(lang, "home-round-and-age", round = fight.round, age = age);
                let file = plain_file_name(&fight.path);
                format!("{when} · {file}")
            }
            None => say!(lang, "home-anew-help"),
        };
        Row::new([Span::styled(self.label(place), theme::STRONG), Span::raw(detail)])
    }
}

impl Component<Pages> for Resume {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        match press {
            Press::Bound(Action::Accept) => self.accept(),
            Press::Bound(Action::Close) => Request::Go(Destination::Home),
            Press::Bound(action) if self.cursor.step(action, self.choices.len()) => {
                self.read_selected()
            }
            _ => Request::Nothing,
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        Some(match self.cursor.point(mouse, &self.choices, |_| true) {
            Pointed::Elsewhere => Request::Nothing,
            Pointed::Moved => self.read_selected(),
            Pointed::Again => self.accept(),
        })
    }

    fn tick(&mut self) -> bool {
        self.preview.as_mut().is_some_and(Preview::poll)
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let hints = Hints::accept(self.label(self.cursor.place).to_lowercase())
            .only_if(self.has_home, &[Action::Close]);
        let area = chrome::footer(notice, &hints, self.key_context(), lang, frame);
        let area = chrome::header(&say!(lang, "home-name"), &self.title, area, frame);
        let height = (self.choices.len() + 2).min(usize::from(area.height / 2).max(4));
        let [list, preview] =
            Layout::vertical([chrome::length(height), Constraint::Fill(1)]).areas(area);
        let block = chrome::pane(&say!(lang, "home-has-unfinished"), true, list);
        let window = self.cursor.window(self.choices.len(), block.inner(list));
        window.draw(&[Constraint::Length(13), Constraint::Fill(1)], |place| self.row(place), frame);
        frame.render_widget(block, list);
        if let Some(shown) = &mut self.preview {
            frame.render_widget(shown, preview);
        }
    }
}
