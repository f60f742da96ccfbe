//! A check that the GM asks of a fighter, and the stat that is added to it.

use super::{Context, Layer, PickPurpose, Press, Response, Search};
use crate::engine::{FighterId, Ruling};
use crate::model::StatId;
use crate::text::say;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;

pub const CHECK: PickPurpose = PickPurpose::Ruling {
    request: "layer-check",
    takes_several: false,
    then: |who, cx| {
        if cx.narrator.fight.encounter().stats.is_empty() {
            Response::run(Ruling::Check { who: who[0], stat: None })
        } else {
            Response::open(PickStat { who: who[0], search: Search::default() })
        }
    },
};

struct PickStat {
    who: FighterId,
    search: Search,
}

/// The stats that fit what is typed. A check with none comes first.
fn found(search: &Search, cx: Context<'_>) -> Vec<Option<StatId>> {
    let stats = [None].into_iter().chain(cx.narrator.fight.encounter().stats.ids().map(Some));
    matching(search.field.text(), stats.map(|stat| (label(stat, cx), stat)))
}

fn label(stat: Option<StatId>, cx: Context<'_>) -> String {
    match stat {
        Some(stat) => cx.narrator.fight.encounter().stats[stat].clone(),
        None => say!(cx.narrator.lang, "layer-no-stat"),
    }
}

impl Layer for PickStat {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press != Press::Bound(Action::Accept) {
            return self.search.press(press, cx, |search| found(search, cx).len());
        }
        let chosen = found(&self.search, cx).get(self.search.cursor).copied();
        chosen
            .map_or(Response::Ignored, |stat| Response::run(Ruling::Check { who: self.who, stat }))
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let fight = cx.narrator.fight;
        let stats = found(&self.search, cx);
        let enter = stats.get(self.search.cursor).map(|stat| label(*stat, cx));
        let hints = Hints::accept(enter.unwrap_or_default()).without(&[Action::Switch]);
        let who = cx.narrator.fighter(self.who);
        let shape = ListShape::Rows(fight.encounter().stats.len() + 1);
        Panel::asking(say!(cx.narrator.lang, "layer-which-stat", who = who), hints)
            .field(&self.search.field)
            .list(shape, stats.len(), self.search.cursor, move |place| {
                let bonus = stats[place].map_or(0, |stat| fight.stat(self.who, stat));
                let figures = cx.narrator.lang.d20(bonus);
                Item { label: label(stats[place], cx), figures, ..Item::default() }
            })
    }

    fn pointed(&self) -> Option<FighterId> {
        Some(self.who)
    }
}
