//! Who is in the fight so far, as a list with a cursor.

use crate::campaign::{FightDraft, Pick};
use crate::names::key;
use crate::tui::keymap::Action;
use crate::tui::widgets::ListCursor;

/// The most fighters of one creature that this screen adds. A file can have more.
const MAX_COUNT: u32 = 999;

pub struct LineUp {
    pub draft: FightDraft,
    pub rows: Vec<LineUpRow>,
    pub cursor: ListCursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineUpRow {
    HeroesHeading,
    Hero(usize),
    AddHero,
    FoesHeading,
    Foe(usize),
}

impl LineUpRow {
    pub fn is_selectable(&self) -> bool {
        !matches!(self, Self::HeroesHeading | Self::FoesHeading)
    }
}

impl LineUp {
    pub fn new(draft: FightDraft) -> Self {
        let mut line_up = Self { draft, rows: Vec::new(), cursor: ListCursor::default() };
        line_up.list(LineUpRow::Hero(0));
        line_up
    }

    pub fn selected(&self) -> LineUpRow {
        self.rows[self.cursor.place]
    }

    pub fn has_foes(&self) -> bool {
        !self.draft.foes.is_empty()
    }

    pub fn count_of(&self, foe: &Pick) -> u32 {
        let mut foes = self.draft.foes.iter();
        foes.find(|own| own.recipe == foe.recipe && own.name == foe.name).map_or(0, |own| own.count)
    }

    /// Tells whether the action is one that moves.
    pub fn step(&mut self, action: Action) -> bool {
        self.cursor.step_among(action, &self.rows, LineUpRow::is_selectable)
    }

    pub fn add_hero(&mut self, hero: Pick) {
        self.draft.heroes.push(hero);
        self.list(LineUpRow::Hero(self.draft.heroes.len() - 1));
    }

    /// After a hero has been added to the files.
    pub fn read_again(&mut self) {
        self.draft.read_again();
        self.list(LineUpRow::Hero(self.draft.heroes.len().saturating_sub(1)));
    }

    /// A fight has one creature of each name, so one from another bestiary takes its namesake's place.
    pub fn change_foe(&mut self, foe: Pick, by: i32) {
        let foes = &mut self.draft.foes;
        let place = match foes.iter().position(|own| key(&own.name) == key(&foe.name)) {
            Some(place) => place,
            None if by < 0 => return,
            None => {
                foes.push(Pick { count: 0, ..foe.clone() });
                foes.len() - 1
            }
        };
        let count = foes[place].count.saturating_add_signed(by).min(MAX_COUNT);
        foes[place] = Pick { count, ..foe };
        foes.retain(|foe| foe.count > 0);
        let last = foes.len().saturating_sub(1);
        self.list(LineUpRow::Foe(place.min(last)));
    }

    pub fn change_selected(&mut self, by: i32) {
        match self.selected() {
            LineUpRow::Hero(place) => self.draft.heroes[place].count = (by > 0).into(),
            LineUpRow::Foe(place) => self.change_foe(self.draft.foes[place].clone(), by),
            LineUpRow::HeroesHeading | LineUpRow::AddHero | LineUpRow::FoesHeading => {}
        }
    }

    /// Leaves a hero out or brings one back, or takes a foe away.
    pub fn toggle_selected(&mut self) {
        let is_out =
            matches!(self.selected(), LineUpRow::Hero(at) if self.draft.heroes[at].count == 0);
        self.change_selected(if is_out { 1 } else { i32::MIN });
    }

    /// Lists the rows afresh, with the cursor on `wanted` if it is there.
    fn list(&mut self, wanted: LineUpRow) {
        self.rows = vec![LineUpRow::HeroesHeading];
        self.rows.extend((0..self.draft.heroes.len()).map(LineUpRow::Hero));
        self.rows.extend([LineUpRow::AddHero, LineUpRow::FoesHeading]);
        self.rows.extend((0..self.draft.foes.len()).map(LineUpRow::Foe));
        self.cursor.place = self.rows.iter().position(|row| *row == wanted).unwrap_or(1);
    }
}
