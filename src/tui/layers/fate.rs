//! What becomes of a hero, as the GM says it in the camp: sitting out, death, retirement or a return.

use super::{Context, OverFight, Response, moved};
use crate::command::Command;
use crate::engine::{FighterId, Ruling};
use crate::party::{Camp, Fate, is_hero};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::widgets::Hints;
use crate::view;

/// Each with the messages for its row, for what it means, and for the log.
const FATES: [(Fate, [&str; 3]); 4] = [
    (Fate::Active, ["fate-returns", "fate-returns-detail", "fate-returns-note"]),
    (Fate::SittingOut, ["fate-sits-out", "fate-sits-out-detail", "fate-sits-out-note"]),
    (Fate::Dead, ["fate-dies", "fate-dies-detail", "fate-dies-note"]),
    (Fate::Retired, ["fate-retires", "fate-retires-detail", "fate-retires-note"]),
];

pub struct FatePicker {
    heroes: Vec<FighterId>,
    /// `None` while the hero is being chosen.
    who: Option<FighterId>,
    cursor: usize,
}

impl FatePicker {
    pub fn open(cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let leads = |who: &FighterId| is_hero(fight, *who) && fight.fighter(*who).bond.is_none();
        let heroes: Vec<_> = fight.fighters().ids().filter(leads).collect();
        let cursor = heroes.iter().position(|who| Some(*who) == cx.selected).unwrap_or(0);
        if heroes.is_empty() {
            Response::Ignored
        } else {
            Response::open(Self { heroes, who: None, cursor })
        }
    }
}

fn fate_of(who: FighterId, cx: Context<'_>) -> Fate {
    cx.session.carried().carried_as(cx.narrator.fight, who).map(|it| it.fate).unwrap_or_default()
}

fn fates(who: FighterId, cx: Context<'_>) -> Vec<(Fate, [&'static str; 3])> {
    FATES.into_iter().filter(|(fate, _)| *fate != fate_of(who, cx)).collect()
}

/// The note puts it in the log, and in the party's history.
fn commands(who: FighterId, fate: Fate, note: &str, cx: Context<'_>) -> Vec<Command> {
    let fight = cx.narrator.fight;
    let is_theirs = |other| other == who || fight.fighter(other).owner() == Some(who);
    let mut party = cx.session.carried().read(fight, is_theirs);
    let name = party.leaders().next().map(|hero| hero.name().to_owned()).unwrap_or_default();
    party.set_fate(&name, fate);
    let note = say!(cx.narrator.lang, note, who = cx.narrator.fighter(who));
    vec![Command::Camp(Camp { party, sheets: None }.into()), Ruling::Note(note).into()]
}

impl Component<OverFight> for FatePicker {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match (press, self.who) {
            (Press::Bound(Action::Accept), None) => {
                self.who = Some(self.heroes[std::mem::take(&mut self.cursor)]);
                Response::Changed
            }
            (Press::Bound(Action::Accept), Some(who)) => {
                let (fate, [.., note]) = fates(who, cx)[self.cursor];
                Response::Run(commands(who, fate, note, cx))
            }
            (_, None) => moved(&mut self.cursor, self.heroes.len(), press, cx),
            (_, Some(_)) => moved(&mut self.cursor, FATES.len() - 1, press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let row = |label, detail| Item { label, detail, ..Item::default() };
        let (request, rows): (_, Vec<_>) = match self.who {
            None => {
                let state = |who| view::fate_name(fate_of(who, cx), lang).unwrap_or_default();
                let rows = self.heroes.iter().map(|&who| row(cx.narrator.fighter(who), state(who)));
                (say!(lang, "fate-whose"), rows.collect())
            }
            Some(who) => {
                let rows = fates(who, cx)
                    .into_iter()
                    .map(|(_, [id, detail, _])| row(say!(lang, id), say!(lang, detail)));
                (say!(lang, "fate-which", who = cx.narrator.fighter(who)), rows.collect())
            }
        };
        let hints = Hints::accept(say!(lang, "crossroads-hint-choose")).without(&[Action::Quit]);
        let length = rows.len();
        Panel::asking(request, hints)
            .list(ListShape::Rows(length), length, self.cursor, move |at| rows[at].clone())
            .pointing(self.who.or(self.heroes.get(self.cursor).copied()))
    }
}
