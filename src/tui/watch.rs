//! `secha watch`: the players' view of a fight that another copy of the program is running.

use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::text::Line;

use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::players::PlayersScreen;
use super::{Flow, Screen, panes};
use crate::save::{SaveDir, SaveError};
use crate::session::Follower;
use crate::text::{Lang, say};
use crate::view::PlayerView;
use ratatui::Frame;

/// Looking at a file's size works on every disk, shared folders included, and costs next to nothing.
const LOOK_INTERVAL: Duration = Duration::from_millis(100);
const SHELF_INTERVAL: Duration = Duration::from_secs(1);

pub struct Watch {
    lang: Lang,
    follower: Option<Follower>,
    /// If no save was named: where to look for the latest, and when that was last done.
    shelf: Option<(SaveDir, Instant)>,
}

impl Watch {
    pub fn of(path: &Path, lang: Lang) -> Result<Self, SaveError> {
        Ok(Self { lang, follower: Some(Follower::open(path)?), shelf: None })
    }

    /// Moves on to each new fight by itself, so the screen needs no attention all evening.
    pub fn of_latest(shelf: SaveDir, lang: Lang) -> Self {
        let mut watch = Self { lang, follower: None, shelf: Some((shelf, Instant::now())) };
        watch.find_latest();
        watch
    }

    /// Tells whether it has found another fight.
    fn find_latest(&mut self) -> bool {
        let Some((shelf, looked)) = &mut self.shelf else { return false };
        *looked = Instant::now();
        let latest = shelf
            .latest()
            .filter(|path| self.follower.as_ref().is_none_or(|own| own.path() != path));
        let Some(found) = latest.and_then(|path| Follower::open(&path).ok()) else { return false };
        self.follower = Some(found);
        true
    }
}

impl Screen for Watch {
    fn draw(&self, frame: &mut Frame<'_>) {
        let area = frame.area();
        match &self.follower {
            Some(follower) => frame
                .render_widget(PlayersScreen(&PlayerView::of(follower.session(), self.lang)), area),
            None => panes::lines(
                [Line::from(say!(
                    self.lang,
                    "notice-no-fight-yet",
                    key = keymap::key_name(Action::Quit)
                ))],
                crate::tui::widgets::inset(area),
                frame,
            ),
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        if keymap::action(key, KeyContext::Reading) == Some(Action::Quit) {
            Flow::Quit
        } else {
            Flow::Unchanged
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        Some(LOOK_INTERVAL)
    }

    fn tick(&mut self) -> Flow {
        let is_due =
            self.shelf.as_ref().is_some_and(|(_, looked)| looked.elapsed() >= SHELF_INTERVAL);
        Flow::changed_if(
            (is_due && self.find_latest()) || self.follower.as_mut().is_some_and(Follower::refresh),
        )
    }
}
