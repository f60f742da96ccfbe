//! A check that the GM asks of a fighter, and the stat that is added to it.

use super::{Context, OverFight, PickPurpose, Response};
use crate::engine::{FighterId, Ruling};
use crate::model::StatId;
use crate::text::{Narrator, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::KeyContext;
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::Choices;

pub const CHECK: PickPurpose = PickPurpose::Ruling {
    request: "layer-check",
    takes_several: false,
    then: |who, cx| {
        if cx.narrator.fight.encounter().stats.is_empty() {
            Response::run(Ruling::Check { who: who[0], stat: None })
        } else {
            Response::open(PickStat::new(who[0], cx))
        }
    },
};

struct PickStat {
    who: FighterId,
    /// A check with none comes first.
    stats: Choices<Option<StatId>>,
    picker: Picker<Option<StatId>>,
}

impl PickStat {
    fn new(who: FighterId, cx: Context<'_>) -> Self {
        let stats = [None].into_iter().chain(cx.narrator.fight.encounter().stats.ids().map(Some));
        let stats: Choices<_> = stats.map(|stat| (label(stat, cx), stat)).collect();
        Self { who, picker: Picker::new(stats.find("")), stats }
    }
}

fn label(stat: Option<StatId>, cx: Context<'_>) -> String {
    match stat {
        Some(stat) => cx.narrator.fight.encounter().stats[stat].clone(),
        None => say!(cx.narrator.lang, "layer-no-stat"),
    }
}

impl Component<OverFight> for PickStat {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match (self.picker.press(press, |typed| self.stats.find(typed)), self.picker.chosen()) {
            (Typed::Accepted, Some(&stat)) => Response::run(Ruling::Check { who: self.who, stat }),
            (typed, _) => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let Narrator { lang, fight } = cx.narrator;
        let request = say!(lang, "layer-which-stat", who = cx.narrator.fighter(self.who));
        let item = move |stat: &Option<StatId>| {
            let figures = lang.d20(stat.map_or(0, |stat| fight.stat(self.who, stat)));
            Item { label: label(*stat, cx), figures, ..Item::default() }
        };
        self.picker.panel(request, ListShape::Rows(self.stats.all().len()), item).pointing(self.who)
    }
}
