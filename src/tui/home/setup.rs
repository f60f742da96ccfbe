//! Before a fight: who has stayed home, who is hurt, who is unaware, and which fight came before.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

use crate::engine::Fight;
use crate::launch::{Launch, Origin, shown};
use crate::model::Encounter;
use crate::names::plain_line;
use crate::save::Shelf;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::tui::fit;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, Place};
use crate::tui::layers::moved;
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::{Item, Notice, Panel, Room};

/// How many of the latest fights can be carried from.
const CARRY_CHOICES: usize = 10;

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
    /// Earlier fights with their descriptions, the latest first.
    earlier: Vec<(PathBuf, String)>,
    carried: Option<(usize, Fight)>,
    /// Everyone, before the GM's own changes.
    line_up: Fight,
}

#[derive(Clone, Copy, Default)]
struct Row {
    is_left_out: bool,
    hp: Option<u32>,
}

impl Setup {
    pub fn new(origin: Origin, encounter: Encounter, launch: &Launch, shelf: &Shelf) -> Self {
        let lang = launch.lang;
        let played = shelf.fights().into_iter().filter(|fight| fight.is_begun).take(CARRY_CHOICES);
        let played = played.map(|fight| {
            (
                fight.path.clone(),
                format!("{} ({})", plain_line(&fight.title.name), super::age(&fight, lang)),
            )
        });
        let earlier =
            launch.carry.iter().map(|path| (path.clone(), shown(path))).chain(played).collect();
        let (rows, line_up) =
            (vec![Row::default(); encounter.members.len()], Fight::muster(encounter.clone()));
        let mut setup = Self {
            origin,
            lang,
            encounter,
            rows,
            cursor: 0,
            is_typing: false,
            earlier,
            carried: None,
            line_up,
        };
        if launch.carry.is_some() {
            setup.carry_from_next();
        }
        setup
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
                row.hp = Some(typed.min(self.encounter.creatures[member.creature].hp));
            }
            (Action::Erase, _) => row.hp = row.hp.map(|hp| hp / 10).filter(|hp| *hp > 0),
            (Action::Carry, _) => self.carry_from_next(),
            _ => {
                return moved(self.cursor, self.rows.len(), action)
                    .map(|cursor| self.cursor = cursor)
                    .is_some();
            }
        }
        true
    }

    /// On to the next earlier fight that any of the party was in; after the last, to none.
    fn carry_from_next(&mut self) {
        let from = self.carried.take().map_or(0, |(place, _)| place + 1);
        let fresh = Fight::muster(self.encounter.clone());
        self.line_up = fresh.clone();
        self.carried = self.earlier.iter().enumerate().skip(from).find_map(|(place, (path, _))| {
            let earlier = Session::read(path).ok()?.session.fight().clone();
            self.line_up = fresh.clone();
            (self.line_up.carry_from(&earlier) > 0).then_some((place, earlier))
        });
    }

    /// The fight as the GM has set it up, or why it cannot begin.
    pub fn fight(&self) -> Result<Fight, String> {
        let mut encounter = self.encounter.clone();
        let rows: Vec<_> = self.rows.iter().filter(|row| !row.is_left_out).collect();
        let mut staying = self.rows.iter().map(|row| !row.is_left_out);
        encounter.members.retain(|_| staying.next() == Some(true));
        let mut fight = Fight::muster(encounter);
        if let Some((_, earlier)) = &self.carried {
            fight.carry_from(earlier);
        }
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
        let mut sides =
            fight.fighters().iter().filter(|fighter| fighter.stands()).map(|fighter| fighter.side);
        match sides.next().is_some_and(|first| sides.any(|side| side != first)) {
            true => Ok(fight),
            false => Err(say!(self.lang, "home-needs-two-sides")),
        }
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
        let carry = match &self.carried {
            Some((place, _)) => say!(lang, "home-carried", fight = &self.earlier[*place].1),
            None if self.earlier.is_empty() => say!(lang, "home-fresh"),
            None => say!(lang, "home-fresh-or-carry", fight = &self.earlier[0].1),
        };
        let title = say!(lang, "home-setup", name = &self.encounter.name);
        let room = Room { rows: Room::of(list).rows.saturating_sub(2).max(1), ..Room::of(list) };
        let panel = Panel { title, text: vec![" ".to_owned(), carry], ..Panel::default() };
        let panel = panel.list(self.rows.len(), self.cursor, room, 1, |place| self.item(place));
        panel.draw(problem.map(|problem| Notice::Error(problem.to_owned())).as_ref(), list, frame);
        let usable = Hints::accept(say!(lang, "hint-start"))
            .only_if(!self.earlier.is_empty(), &[Action::Carry]);
        usable.draw(Place::Setup, lang, hints, frame.buffer_mut());
    }
}
