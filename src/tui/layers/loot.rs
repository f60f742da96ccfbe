//! Handing out an encounter's loot: each part to one hero, split, or left.

use super::{Context, OverFight, Response, moved};
use crate::command::Command;
use crate::engine::{FighterId, Targets};
use crate::model::UsableId;
use crate::party::is_hero;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::widgets::Hints;

pub struct Loot {
    /// What is yet to be given, the part being asked about first.
    parts: Vec<(UsableId, u32)>,
    given: Vec<(UsableId, Targets)>,
    heroes: Vec<FighterId>,
    marked: Vec<FighterId>,
    cursor: usize,
}

/// A row of the list.
#[derive(Clone, Copy)]
enum Taker {
    /// Those who are marked, or else everyone.
    Split,
    Hero(FighterId),
    Nobody,
}

impl Loot {
    /// `None` if there is nothing to hand out.
    pub fn offer(cx: Context<'_>) -> Option<Self> {
        let fight = cx.narrator.fight;
        let takes = |who: &FighterId| {
            let fighter = fight.fighter(*who);
            is_hero(fight, *who) && fighter.is_present() && fighter.bond.is_none()
        };
        let heroes = fight.fighters().ids().filter(takes).collect();
        let parts = cx.session.unclaimed_loot();
        (!parts.is_empty()).then(|| Self {
            parts,
            given: Vec::new(),
            heroes,
            marked: Vec::new(),
            cursor: 0,
        })
    }

    fn takers(&self) -> Vec<Taker> {
        let can_be_split =
            self.parts.first().is_some_and(|(_, count)| *count > 1) && self.heroes.len() > 1;
        let heroes = self.heroes.iter().copied().map(Taker::Hero);
        can_be_split
            .then_some(Taker::Split)
            .into_iter()
            .chain(heroes)
            .chain([Taker::Nobody])
            .collect()
    }

    /// All the parts are one step to undo.
    fn give(&mut self) -> Response {
        let takers = match self.takers()[self.cursor] {
            Taker::Nobody => &[][..],
            _ if !self.marked.is_empty() => &self.marked,
            Taker::Split => &self.heroes,
            Taker::Hero(ref who) => &[*who],
        };
        let item = self.parts[0].0;
        let mut given = self.given.clone();
        given.push((item, takers.into()));
        if self.parts.len() == 1 {
            return Response::run(Command::Loot(given));
        }
        self.parts.remove(0);
        (self.given, self.marked, self.cursor) = (given, Vec::new(), 0);
        Response::Changed
    }

    fn item(&self, taker: Taker, cx: Context<'_>) -> Item {
        let lang = cx.narrator.lang;
        match taker {
            Taker::Split if self.marked.is_empty() => {
                Item { label: say!(lang, "loot-split"), ..Item::default() }
            }
            Taker::Split => Item { label: say!(lang, "loot-split-marked"), ..Item::default() },
            Taker::Nobody => Item { label: say!(lang, "loot-nobody"), ..Item::default() },
            Taker::Hero(who) => {
                let held = cx.narrator.fight.fighter(who).count_of(self.parts[0].0);
                Item {
                    label: cx.narrator.fighter(who),
                    detail: if held > 0 {
                        say!(lang, "loot-has", count = held)
                    } else {
                        String::new()
                    },
                    is_marked: self.marked.contains(&who),
                    ..Item::default()
                }
            }
        }
    }
}

impl Component<OverFight> for Loot {
    fn key_context(&self) -> KeyContext {
        KeyContext::Picker
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let takers = self.takers();
        match (press, takers[self.cursor]) {
            (Press::Bound(Action::Accept), _) => self.give(),
            (Press::Bound(Action::Mark), Taker::Hero(who)) => {
                match self.marked.iter().position(|own| *own == who) {
                    Some(place) => drop(self.marked.remove(place)),
                    None => self.marked.push(who),
                }
                Response::Changed
            }
            _ => moved(&mut self.cursor, takers.len(), press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let (item, count) = self.parts[0];
        let request = say!(lang, "loot-question", item = cx.narrator.usable(item), count = count);
        let hints = Hints::accept(say!(lang, "loot-hint-give"))
            .with(Action::Close, say!(lang, "loot-hint-later"))
            .without(&[Action::Switch, Action::Search, Action::Nobody, Action::Quit]);
        let takers = self.takers();
        let length = takers.len();
        Panel::asking(request, hints).list(
            ListShape::Rows(length),
            length,
            self.cursor,
            move |at| self.item(takers[at], cx),
        )
    }
}
