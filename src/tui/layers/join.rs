//! Who joins the fight: a wave, a creature from the files, or anyone.

use super::{Context, Layer, Press, Response, Search};
use crate::command::new_name;
use crate::engine::{Joiners, Named, Ruling};
use crate::model::SideId;
use crate::names::key;
use crate::text::say;
use crate::tui::field::matching;
use crate::tui::keymap::{Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::{Item, Notice, Panel};

#[derive(Default)]
pub struct Join {
    search: Search,
    /// Set once the GM has chosen one.
    side: Option<SideId>,
}

/// `Bandit x2 12` as its name, count and hit points. The last two may come in either order.
fn read(mut text: &str) -> (&str, Option<u32>, Option<u32>) {
    let (mut count, mut hp) = (None, None);
    while let (stem, Some(number)) = Search::text_and_number(text) {
        let before_x = stem.strip_suffix(['x', 'X', 'х', 'Х', 'ч', '×', '*']);
        match before_x.filter(|rest| rest.is_empty() || rest.ends_with(' ')) {
            Some(rest) if count.is_none() => (text, count) = (rest, Some(number)),
            None if hp.is_none() => (text, hp) = (stem, Some(number)),
            _ => break,
        }
    }
    (text.trim(), count, hp)
}

impl Join {
    fn entries(&self, cx: Context<'_>) -> Vec<Joiners> {
        let (fight, (name, count, hp)) = (cx.words.fight, read(self.search.field.text()));
        let some = |creature| Joiners::Creatures { creature, count: count.unwrap_or(1), hp };
        let waves = fight.absent_waves().into_iter().filter(|_| count.or(hp).is_none());
        let waves = waves.map(|who| {
            (fight.base_name(fight.fighter(who).name.base).to_owned(), Joiners::Wave(who))
        });
        // Those who are in the fight as the GM's are the likeliest to get company.
        let foes: Vec<_> = fight
            .fighters()
            .entries()
            .filter(|(who, _)| !fight.is_player(*who))
            .map(|(_, f)| f.creature)
            .collect();
        let mut creatures: Vec<_> = fight.encounter().creatures.entries().collect();
        creatures.sort_by_cached_key(|(id, _)| {
            (!foes.contains(id), fight.fighters().iter().any(|f| f.creature == *id))
        });
        let is_known = creatures.iter().any(|(_, creature)| key(&creature.name) == key(name));
        let creatures = creatures
            .into_iter()
            .map(|(id, creature)| (creature.name.clone(), some(Named::Known(id))));
        let stranger = new_name(name).ok().filter(|_| !is_known).map(|name| some(Named::New(name)));
        matching(name, waves.chain(creatures)).into_iter().chain(stranger).collect()
    }

    fn side_of(&self, joiners: Option<&Joiners>, cx: Context<'_>) -> SideId {
        self.side.unwrap_or_else(|| match joiners {
            Some(Joiners::Wave(who)) => cx.words.fight.fighter(*who).side,
            _ => cx.words.fight.default_side(),
        })
    }

    fn item(joiners: &Joiners, cx: Context<'_>) -> Item {
        let (lang, fight) = (cx.words.lang, cx.words.fight);
        let with_hp = |hp: u32| say!(lang, "layer-hit-points", hp = hp);
        let (name, count, detail) = match joiners {
            Joiners::Wave(who) => {
                let first = fight.fighter(*who);
                let count = first
                    .member
                    .map_or(1, |member| fight.encounter().members[member as usize].count);
                (
                    fight.base_name(first.name.base),
                    count,
                    say!(lang, "layer-wave", round = first.enters),
                )
            }
            Joiners::Creatures { creature: Named::Known(id), count, hp } => {
                let creature = &fight.encounter().creatures[*id];
                (creature.name.as_str(), *count, with_hp(hp.unwrap_or(creature.hp)))
            }
            Joiners::Creatures { creature: Named::New(name), count, hp } => {
                (name.as_str(), *count, hp.map_or_else(|| say!(lang, "layer-stranger"), with_hp))
            }
        };
        let label = if count > 1 { format!("{name} ×{count}") } else { name.to_owned() };
        Item { label, detail, ..Item::default() }
    }
}

impl Layer for Join {
    fn place(&self) -> Place {
        Place::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let entries = self.entries(cx);
        match (press, entries.get(self.search.cursor)) {
            (Press::Bound(Action::Accept), Some(joiners)) => {
                Response::run(Ruling::Join { joiners: joiners.clone(), side: self.side })
            }
            (Press::Bound(Action::Switch), chosen) => {
                let next = usize::from(self.side_of(chosen, cx)) + 1;
                self.side = Some(SideId::from(next % cx.words.fight.encounter().sides.len()));
                Response::Changed
            }
            _ => self.search.press(press, entries.len()),
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (lang, entries) = (cx.words.lang, self.entries(cx));
        let chosen = entries.get(self.search.cursor);
        let hints =
            Hints::accept(chosen.map(|joiners| Self::item(joiners, cx).label).unwrap_or_default());
        let panel = Panel {
            title: say!(lang, "layer-join", side = cx.words.side(self.side_of(chosen, cx))),
            field: Some(self.search.field.clone()),
            remark: Some(Notice::Info(say!(lang, "layer-join-help"))),
            hints: hints.with(Action::Switch, say!(lang, "hint-side")),
            ..Panel::default()
        };
        panel.list(entries.len(), self.search.cursor, cx.room, 1, |place| {
            Self::item(&entries[place], cx)
        })
    }
}
