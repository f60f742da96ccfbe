//! Before a fight: who has stayed home, who is hurt, who is unaware, and which fight came before.

use crate::engine::Fight;
use crate::launch::{Launch, LaunchError, Origin};
use crate::model::Encounter;
use crate::names::{plain_line, plain_path};
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::layers::step;
use crate::tui::panes::panel::{Item, Notice, Panel, Room};
use crate::tui::widgets::Hints;
use crate::tui::widgets::text as fit;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// How many of the latest fights can be carried from.
const CARRY_CHOICES: usize = 8;

pub struct Setup {
    pub origin: Origin,
    lang: Lang,
    /// As in the file, but for who is unaware.
    encounter: Encounter,
    /// One for each of its members.
    rows: Vec<Row>,
    cursor: usize,
    /// Whether a digit goes on with the number in this row, or starts a new one.
    is_typing: bool,
    /// Earlier fights that some of the party was in, the likeliest first, with their descriptions.
    earlier: Vec<(Fight, String)>,
    carried: Option<usize>,
    /// Everyone, before the GM's own changes.
    line_up: Fight,
}

#[derive(Clone, Copy, Default)]
struct Row {
    is_left_out: bool,
    hp: Option<u32>,
}

impl Setup {
    pub fn new(
        origin: Origin,
        encounter: Encounter,
        launch: &Launch,
        shelf: &SaveDir,
    ) -> Result<Self, LaunchError> {
        let (lang, line_up) = (launch.lang, launch.muster(encounter.clone())?);
        let mut earlier = Vec::new();
        if let Some(path) = &launch.carry {
            earlier.push((Session::read(path)?.session.fight().clone(), plain_path(path)));
        }
        earlier.extend(shared_fights(&encounter, shelf, lang));
        let (rows, carried) =
            (vec![Row::default(); encounter.members.len()], launch.carry.as_ref().map(|_| 0));
        Ok(Self {
            origin,
            lang,
            encounter,
            rows,
            cursor: 0,
            is_typing: false,
            earlier,
            carried,
            line_up,
        })
    }

    /// Tells whether the key did anything.
    pub fn press(&mut self, action: Action, key: Key) -> bool {
        let is_typing =
            std::mem::replace(&mut self.is_typing, matches!(action, Action::Digit | Action::Erase));
        let (row, member) = (&mut self.rows[self.cursor], &mut self.encounter.members[self.cursor]);
        match (action, key) {
            (Action::Mark, _) => row.is_left_out ^= true,
            (Action::Unaware, _) => member.unaware ^= true,
            (Action::Digit, Key::Char(digit)) => {
                let typed = row.hp.filter(|_| is_typing).unwrap_or(0) * 10
                    + digit.to_digit(10).unwrap_or(0);
                row.hp = Some(typed.min(self.encounter.creatures[member.creature].typical_hp()));
            }
            (Action::Erase, _) => row.hp = row.hp.map(|hp| hp / 10).filter(|hp| *hp > 0),
            (Action::Carry, _) => self.carry_from_next(),
            _ => return step(&mut self.cursor, self.rows.len(), action),
        }
        true
    }

    /// On to the next earlier fight; after the last, to none.
    fn carry_from_next(&mut self) {
        let next = self.carried.map_or(0, |place| place + 1);
        self.carried = (next < self.earlier.len()).then_some(next);
        self.line_up = self.muster(self.encounter.clone());
    }

    fn muster(&self, encounter: Encounter) -> Fight {
        let mut fight = Fight::new(encounter);
        if let Some(place) = self.carried {
            fight.carry_from(&self.earlier[place].0);
        }
        fight
    }

    /// The fight as the GM has set it up, or why it cannot begin.
    pub fn fight(&self) -> Result<Fight, LaunchError> {
        let mut encounter = self.encounter.clone();
        let rows: Vec<_> = self.rows.iter().filter(|row| !row.is_left_out).collect();
        let mut staying = self.rows.iter().map(|row| !row.is_left_out);
        encounter.members.retain(|_| staying.next() == Some(true));
        let mut fight = self.muster(encounter);
        for who in fight.fighters().ids() {
            let fighter = fight.fighter(who);
            if let Some(hp) = fighter
                .member
                .filter(|_| fighter.bond.is_none())
                .and_then(|member| rows[member as usize].hp)
            {
                fight.start_with(who, hp);
            }
        }
        if fight.is_decided() { Err(LaunchError::OneSided) } else { Ok(fight) }
    }

    fn item(&self, place: usize) -> Item {
        let (lang, row, member) = (self.lang, self.rows[place], &self.encounter.members[place]);
        let Some(first) = self.line_up.fighters().iter().find(|f| f.member == Some(place as u32))
        else {
            return Item::default();
        };
        let count = if member.count > 1 { format!(" ×{}", member.count) } else { String::new() };
        let notes = [
            row.is_left_out.then(|| say!(lang, "home-left-out")),
            member.unaware.then(|| say!(lang, "home-unaware")),
            (member.enters > 1).then(|| say!(lang, "pane-from-round", round = member.enters)),
        ];
        let hp = fit::pad_left(&format!("{}/{}", row.hp.unwrap_or(first.hp), first.max_hp), 9);
        let side = fit::pad(&self.encounter.sides[member.side].name, 14);
        Item {
            label: format!("{}{count}", self.line_up.base_name(first.name.base)),
            detail: format!(
                "{hp}  {side} {}",
                notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
            ),
            is_greyed: row.is_left_out,
            is_marked: !row.is_left_out,
            ..Item::default()
        }
    }

    pub fn draw(&self, problem: Option<&str>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let [list, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        let key = keymap::key_name(Action::Carry);
        let carry = match self.carried {
            Some(place) => say!(lang, "home-carried", fight = &self.earlier[place].1, key = key),
            None if self.earlier.is_empty() => say!(lang, "home-fresh"),
            None => say!(lang, "home-fresh-or-carry", fight = &self.earlier[0].1, key = key),
        };
        let title = say!(lang, "home-setup", name = &self.encounter.name);
        let room = Room { rows: Room::of(list).rows.saturating_sub(2).max(1), ..Room::of(list) };
        let panel = Panel { title, text: vec![" ".to_owned(), carry], ..Panel::default() };
        let panel = panel.list(self.rows.len(), self.cursor, room, 1, |place| self.item(place));
        panel.draw(problem.map(|problem| Notice::Error(problem.to_owned())).as_ref(), list, frame);
        let usable = Hints::accept(say!(lang, "hint-start"))
            .only_if(!self.earlier.is_empty(), &[Action::Carry]);
        usable.draw(KeyContext::Setup, lang, hints, frame);
    }
}

/// The latest fights that some of this party was in, those that were finished first.
fn shared_fights(encounter: &Encounter, shelf: &SaveDir, lang: Lang) -> Vec<(Fight, String)> {
    let mut played = shelf.fights();
    played.retain(|listing| listing.is_begun);
    played.truncate(CARRY_CHOICES);
    played.sort_by_key(|listing| !listing.over);
    let line_up = Fight::new(encounter.clone());
    let shared = played.iter().filter_map(|listing| {
        let fight = Session::read(&listing.path).ok()?.session.fight().clone();
        let (name, age) = (plain_line(&listing.title.name), super::age(listing, lang));
        let id = if listing.over { "home-earlier" } else { "home-earlier-unfinished" };
        (line_up.clone().carry_from(&fight) > 0)
            .then(|| (fight, say!(lang, id, name = name, age = age)))
    });
    shared.collect()
}
