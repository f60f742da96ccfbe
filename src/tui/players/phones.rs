//! Turning the players' page on and off, for the dashboard and for `secha watch` alike.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::{Paragraph, Wrap};

use super::link::LinkPane;
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::Lang;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::widgets::Hints;
use crate::tui::{Flow, theme};
use crate::view::PlayerView;
use crate::web::{Address, WebError, WebPage};

pub struct Phones {
    folder: SaveDir,
    lang: Lang,
    /// If none was given, the usual one is looked up each time: the laptop may have changed networks.
    address: Option<Address>,
    /// Nothing listens while this is `None`.
    page: Option<WebPage>,
    cover: Option<Cover>,
}

/// What lies over the whole screen.
enum Cover {
    Link,
    Problem(String),
}

impl Phones {
    pub fn new(folder: SaveDir, lang: Lang) -> Self {
        Self { folder, lang, address: None, page: None, cover: None }
    }

    /// Where to serve, once the page is asked for.
    pub fn set_address(&mut self, address: Address) {
        self.address = Some(address);
    }

    pub fn link(&self) -> Option<&str> {
        self.page.as_ref().map(WebPage::link)
    }

    /// Serves the page on the network that the laptop is on now, and shows its link.
    pub fn serve(&mut self) -> Result<(), WebError> {
        let address = self.address.map_or_else(Address::usual, Ok)?;
        self.page.take_if(|page| !page.is_at(address));
        if self.page.is_none() {
            self.page = Some(WebPage::serve(address, self.folder.path(), self.lang)?);
        }
        self.cover = Some(Cover::Link);
        Ok(())
    }

    /// Like [`serve`](Self::serve), with a failure shown in the link's place.
    pub fn serve_or_tell(&mut self) {
        let served = self.serve();
        self.tell(served);
    }

    /// Sends this fight to the phones, if there is a page.
    pub fn show(&self, session: &Session) {
        if let Some(page) = &self.page {
            page.show(PlayerView::of(session, self.lang));
        }
    }

    /// Whether it has the screen and the keys.
    pub fn covers_screen(&self) -> bool {
        self.cover.is_some()
    }

    pub fn press(&mut self, key: Key) -> Flow {
        match keymap::action(key, KeyContext::Link) {
            Some(Action::Quit) => return Flow::Quit,
            Some(Action::Close | Action::Page) => self.cover = None,
            Some(Action::StopPage) => {
                self.page = None;
                self.cover = None;
            }
            Some(Action::RenewLink) => {
                self.page = None;
                let renewed = WebPage::forget_link(self.folder.path()).and_then(|()| self.serve());
                self.tell(renewed);
            }
            _ => return Flow::Unchanged,
        }
        Flow::Changed
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let [body, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        if let Some(Cover::Problem(problem)) = &self.cover {
            let text = Paragraph::new(problem.as_str()).style(theme::BAD).wrap(Wrap { trim: true });
            frame.render_widget(text, body.centered(Constraint::Max(60), Constraint::Max(6)));
        } else if let Some(link) = self.link() {
            frame.render_widget(LinkPane { link, lang }, body);
        }
        let hints =
            Hints::default().only_if(self.page.is_some(), &[Action::StopPage, Action::RenewLink]);
        hints.draw(KeyContext::Link, lang, bottom, frame);
    }

    fn tell(&mut self, outcome: Result<(), WebError>) {
        if let Err(error) = outcome {
            self.cover = Some(Cover::Problem(error.say(self.lang)));
        }
    }
}
