//! An encounter that has an unfinished fight: continue it, or start anew.

use std::path::PathBuf;

use crate::launch::Origin;
use crate::names::plain_line;
use crate::save::{Listing, SaveDir};
use crate::text::{Lang, say};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::layers::step;
use crate::tui::panes::panel::{Item, Notice, Panel, Room};
use crate::tui::widgets::Hints;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

pub struct Resume {
    origin: Origin,
    /// The latest first.
    fights: Vec<Listing>,
    /// The second row starts anew, so that it is one key away however many fights there are.
    cursor: usize,
}

pub enum Decision {
    Continue(PathBuf),
    StartAnew(Origin),
}

impl Resume {
    /// `None` if the encounter has no unfinished fight.
    pub fn offer(origin: &Origin, shelf: &SaveDir, lang: Lang) -> Option<Self> {
        let mut fights = shelf.fights_of(&origin.source(lang));
        fights.retain(Listing::is_unfinished);
        (!fights.is_empty()).then(|| Self { origin: origin.clone(), fights, cursor: 0 })
    }

    fn fight_at(&self, row: usize) -> Option<&Listing> {
        self.fights.get(row.saturating_sub(1)).filter(|_| row != 1)
    }

    pub fn decision(&self) -> Decision {
        let fight = self.fight_at(self.cursor);
        fight.map_or_else(
            || Decision::StartAnew(self.origin.clone()),
            |fight| Decision::Continue(fight.path.clone()),
        )
    }

    /// Tells whether the key did anything.
    pub fn press(&mut self, action: Action) -> bool {
        step(&mut self.cursor, self.fights.len() + 1, action)
    }

    pub fn draw(&self, problem: Option<&str>, lang: Lang, frame: &mut Frame<'_>) {
        let [list, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        let item = |row| {
            let (label, detail) = match self.fight_at(row) {
                Some(fight) => (
                    "home-continue",
                    format!(
                        "{}, {}",
                        say!(lang, "log-round", round = fight.round),
                        super::age(fight, lang)
                    ),
                ),
                None => ("home-anew", say!(lang, "home-anew-help")),
            };
            Item { label: say!(lang, label), detail, ..Item::default() }
        };
        let title =
            say!(lang, "home-has-unfinished", name = plain_line(&self.fights[0].title.name));
        let panel = Panel { title, ..Panel::default() }.list(
            self.fights.len() + 1,
            self.cursor,
            Room::of(list),
            1,
            item,
        );
        panel.draw(problem.map(|problem| Notice::Error(problem.to_owned())).as_ref(), list, frame);
        Hints::accept(item(self.cursor).label.to_lowercase()).draw(
            KeyContext::Home,
            lang,
            hints,
            frame,
        );
    }
}
