//! Looking about without touching the fight: cards, and scrolling.

use crate::engine::FighterId;
use crate::session::Session;
use crate::text::Lang;
use crate::tui::keymap::Action;
use crate::tui::layers::Response;
use crate::tui::widgets;
use crate::view::{self, Detail};

const CARD_PAGE: isize = 8;
const LOG_PAGE: isize = 4;

#[derive(Default)]
pub struct Inspection {
    pub subject: Option<CardSubject>,
    /// Lines scrolled off the top of the card, or of the figures at the end of a fight.
    pub scroll: usize,
    /// Rows scrolled off the bottom of the log.
    pub log_back: usize,
    /// The card that the last frame showed unasked. Its key has to show more than that.
    pub standing_card: Option<Detail>,
}

/// Whose card is open.
#[derive(Clone, Copy, PartialEq)]
pub enum CardSubject {
    Encounter,
    Effects,
    Fighter(FighterId, Detail),
}

impl Inspection {
    pub fn fighter(&self) -> Option<FighterId> {
        let Some(CardSubject::Fighter(who, _)) = self.subject else { return None };
        Some(who)
    }

    pub fn is_idle(&self) -> bool {
        self.subject.is_none() && self.log_back == 0
    }

    pub fn press(&mut self, action: Action, session: &Session, lang: Lang) -> Response {
        let fight = session.fight();
        let scrolls_log = self.subject.is_none() && !fight.is_over();
        let standing_card = self.standing_card;
        match (action, self.subject) {
            (Action::Close, _) => self.open(None),
            (Action::Story, _) => self.toggle(CardSubject::Encounter),
            (Action::AllEffects, _) => self.toggle(CardSubject::Effects),
            (Action::Card, Some(CardSubject::Fighter(who, detail))) => {
                let has_more = detail == Detail::Brief && standing_card != Some(Detail::Full);
                self.open(has_more.then_some(CardSubject::Fighter(who, Detail::Full)))
            }
            (Action::Previous | Action::Next, Some(CardSubject::Fighter(who, detail))) => {
                let listed = view::listed_fighters(fight);
                let place = listed.iter().position(|other| *other == who).unwrap_or(0);
                let place = widgets::moved(place, listed.len(), 0, action);
                let who = place.and_then(|place| listed.get(place));
                self.open(who.map(|who| CardSubject::Fighter(*who, detail)))
            }
            (Action::Card | Action::Previous | Action::Next, _) => {
                let who = fight.prompt().who().or(view::listed_fighters(fight).first().copied());
                let wants_more = action == Action::Card && standing_card.is_some();
                let detail = if wants_more { Detail::Full } else { Detail::Brief };
                self.open(who.map(|who| CardSubject::Fighter(who, detail)))
            }
            (Action::PageUp, _) if scrolls_log => self.scroll_log(-LOG_PAGE, session, lang),
            (Action::PageDown, _) if scrolls_log => self.scroll_log(LOG_PAGE, session, lang),
            (Action::PageUp, _) => self.scroll_card(-CARD_PAGE),
            (Action::PageDown, _) => self.scroll_card(CARD_PAGE),
            _ => Response::Ignored,
        }
    }

    pub fn toggle_fighter(&mut self, who: FighterId) -> Response {
        self.open((self.fighter() != Some(who)).then_some(CardSubject::Fighter(who, Detail::Brief)))
    }

    /// Towards the latest rows if `rows` is above 0. The first row stays in view.
    pub fn scroll_log(&mut self, rows: isize, session: &Session, lang: Lang) -> Response {
        let wanted = self.log_back.saturating_add_signed(-rows);
        self.log_back =
            view::short_log(session, session.narrator(lang)).skip(1).take(wanted).count();
        Response::Changed
    }

    pub fn scroll_card(&mut self, lines: isize) -> Response {
        self.scroll = self.scroll.saturating_add_signed(lines);
        Response::Changed
    }

    fn toggle(&mut self, subject: CardSubject) -> Response {
        self.open((self.subject != Some(subject)).then_some(subject))
    }

    fn open(&mut self, subject: Option<CardSubject>) -> Response {
        *self = Self { subject, standing_card: self.standing_card, ..Self::default() };
        Response::Changed
    }
}
