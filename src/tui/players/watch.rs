//! `secha watch`: the players' screen for a fight that another copy of the program is running.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::{Phones, PlayersScreen};
use crate::save::{SaveDir, SaveError};
use crate::session::Follower;
use crate::text::{Lang, say};
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::{Flow, Screen, theme};
use crate::view::PlayerView;

/// Looking at a file's size works on every disk, shared folders included, and costs next to nothing.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);
const LOOKS_PER_NETWORK_CHECK: u32 = 100;

pub struct Watch {
    lang: Lang,
    follower: Option<Follower>,
    /// If no save was named: where the fight that is being played is noted.
    follows_play_in: Option<SaveDir>,
    /// The fight that was last noted there, which need not be the one on the screen.
    last_played: Option<PathBuf>,
    pub phones: Phones,
}

impl Watch {
    pub fn of_save(path: &Path, folder: SaveDir, lang: Lang) -> Result<Self, SaveError> {
        Ok(Self {
            lang,
            follower: Some(Follower::open(path)?),
            follows_play_in: None,
            last_played: None,
            phones: Phones::new(folder, lang),
        })
    }

    /// Moves on to each new fight with its first command, so the screen needs no attention all
    /// evening, and a fight that is only opened for a look never reaches it.
    pub fn of_play(folder: SaveDir, lang: Lang) -> Self {
        let last_played = folder.playing();
        let played = last_played.as_deref().and_then(|path| Follower::open(path).ok());
        let is_unfinished = |played: &Follower| !played.session().fight().is_over();
        // With no fight under way, a GM who starts to watch means the one that they have opened.
        let follower = match played {
            Some(played) if is_unfinished(&played) => Some(played),
            played => folder.just_opened().and_then(|path| Follower::open(&path).ok()).or(played),
        };
        let phones = Phones::new(folder.clone(), lang);
        Self { lang, follower, follows_play_in: Some(folder), last_played, phones }
    }

    /// Keeps the page up to date until the program is ended, for when there is no terminal. Each
    /// link that the page has, as the laptop changes networks, is given to `announce`.
    pub fn serve_unseen<E>(mut self, announce: impl Fn(&str) -> Result<(), E>) -> Result<(), E> {
        let mut announced = String::new();
        loop {
            if let Some(link) = self.phones.link().filter(|link| *link != announced) {
                announce(link)?;
                announced = link.to_owned();
                self.after_frame();
            }
            for _ in 0..LOOKS_PER_NETWORK_CHECK {
                if self.tick() == Flow::Changed {
                    self.after_frame();
                }
                std::thread::sleep(LOOK_INTERVAL);
            }
            // With no network there is no page, until the laptop has joined one again.
            if self.phones.serve().is_err() {
                announced.clear();
            }
        }
    }

    /// Tells whether it has moved on to another fight.
    fn follow_play(&mut self) -> bool {
        let Some(playing) = self.follows_play_in.as_ref().and_then(SaveDir::playing) else {
            return false;
        };
        if self.last_played.as_ref() == Some(&playing) {
            return false;
        }
        let Ok(follower) = Follower::open(&playing) else { return false };
        self.follower = Some(follower);
        self.last_played = Some(playing);
        true
    }
}

impl Screen for Watch {
    fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area();
        if self.phones.covers_screen() {
            self.phones.draw(frame);
        } else if let Some(follower) = &self.follower {
            frame
                .render_widget(PlayersScreen(&PlayerView::of(follower.session(), self.lang)), area);
        } else {
            let [page, quit] = [Action::Page, Action::Quit].map(keymap::key_name);
            let lines = vec![
                Line::styled(say!(self.lang, "players-waiting"), theme::STRONG),
                Line::styled(
                    say!(self.lang, "players-keys", page = page, quit = quit),
                    theme::FAINT,
                ),
            ];
            let text = Paragraph::new(lines).centered().wrap(Wrap { trim: true });
            frame.render_widget(text, area.centered_vertically(Constraint::Max(4)));
        }
    }

    fn after_frame(&mut self) {
        if let Some(follower) = &self.follower {
            self.phones.show(follower.session());
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        match keymap::action(key, KeyContext::Reading) {
            _ if self.phones.covers_screen() => self.phones.press(key),
            Some(Action::Quit) => Flow::Quit,
            Some(Action::Page) => {
                self.phones.serve_or_tell();
                Flow::Changed
            }
            _ => Flow::Unchanged,
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        Some(LOOK_INTERVAL)
    }

    fn tick(&mut self) -> Flow {
        Flow::changed_if(
            self.follow_play() || self.follower.as_mut().is_some_and(Follower::refresh),
        )
    }
}
