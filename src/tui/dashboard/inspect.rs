//! Looking about without touching the fight: cards, and scrolling.

use std::cell::Cell;

use crate::engine::FighterId;
use crate::session::Session;
use crate::text::Lang;
use crate::tui::keymap::Action;
use crate::tui::layers::{Response, step};
use crate::tui::panes::log::Log;
use crate::view::{self, Audience};

const CARD_PAGE: usize = 8;
const LOG_PAGE: usize = 4;

#[derive(Default)]
pub struct Inspection {
    pub subject: Option<Subject>,
    /// Lines scrolled off the top of the card, or of the figures at the end of a fight.
    pub scroll: Cell<usize>,
    pub log_back: usize,
}

/// Whose card is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Encounter,
    Effects,
    Fighter(FighterId),
}

impl Inspection {
    pub fn fighter(&self) -> Option<FighterId> {
        let Some(Subject::Fighter(who)) = self.subject else { return None };
        Some(who)
    }

    pub fn is_idle(&self) -> bool {
        self.subject.is_none() && self.log_back == 0
    }

    pub fn press(&mut self, action: Action, session: &Session, lang: Lang) -> Response {
        let fight = session.fight();
        let scrolls_log = self.subject.is_none() && fight.prompt().who().is_some();
        match action {
            Action::Close => *self = Self::default(),
            Action::Story => self.toggle(Subject::Encounter),
            Action::AllEffects => self.toggle(Subject::Effects),
            Action::Previous | Action::Next => {
                let listed = view::listed_fighters(fight);
                let place_of =
                    |who: Option<FighterId>| listed.iter().position(|listed| Some(*listed) == who);
                // The first press opens the card of whoever is being asked.
                let selected = place_of(self.fighter());
                let mut place = selected.or_else(|| place_of(fight.prompt().who())).unwrap_or(0);
                if selected.is_some() {
                    step(&mut place, listed.len(), action);
                }
                self.open(listed.get(place).copied().map(Subject::Fighter));
            }
            Action::PageUp if scrolls_log => {
                let log = Log {
                    session,
                    narrator: session.narrator(lang),
                    audience: Audience::Gm,
                    about: None,
                    back: 0,
                };
                self.log_back = (self.log_back + LOG_PAGE).min(log.furthest_back(1));
            }
            Action::PageDown if scrolls_log => {
                self.log_back = self.log_back.saturating_sub(LOG_PAGE)
            }
            Action::PageUp => self.scroll.set(self.scroll.get().saturating_sub(CARD_PAGE)),
            Action::PageDown => self.scroll.set(self.scroll.get() + CARD_PAGE),
            _ => return Response::Ignored,
        }
        Response::Changed
    }

    fn toggle(&mut self, subject: Subject) {
        self.open((self.subject != Some(subject)).then_some(subject));
    }

    fn open(&mut self, subject: Option<Subject>) {
        *self = Self { subject, ..Self::default() };
    }
}
