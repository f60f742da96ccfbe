//! Who joins the fight: a wave, a creature from the files, or anyone.

use std::collections::HashMap;

use super::{Context, Layer, Press, Response, Search};
use crate::command::new_name;
use crate::engine::{Joiners, Named, Newcomers, Ruling};
use crate::model::{CreatureId, SideId};
use crate::names::key;
use crate::text::say;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, Notice, Panel, Shape};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;

pub struct Join {
    /// Those who already fight for the GM come first, as the likeliest to get company.
    creatures: Vec<CreatureId>,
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
    pub fn new(cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let is_players: HashMap<_, _> =
            fight.fighters().entries().map(|(who, f)| (f.creature, fight.is_player(who))).collect();
        let mut creatures: Vec<_> = fight.encounter().creatures.ids().collect();
        creatures
            .sort_by_key(|id| is_players.get(id).map_or(1, |is_players| u8::from(*is_players) * 2));
        Self { creatures, search: Search::default(), side: None }
    }

    fn entries(creatures: &[CreatureId], typed: &str, cx: Context<'_>) -> Vec<Joiners> {
        let fight = cx.narrator.fight;
        let named = creatures.iter().map(|id| (&fight.encounter().creatures[*id].name, *id));
        let is_known = |name: &str| {
            let wanted = key(name);
            named.clone().any(|(known, _)| key(known) == wanted)
        };
        let (name, count, hp) = match read(typed) {
            (_, _, Some(_)) if is_known(typed) => (typed, None, None),
            parts => parts,
        };
        let some = |creature| {
            Joiners::Creatures(Newcomers {
                hp: hp.map(|hp| crate::dice::Dice::number(hp as i32)),
                ..Newcomers::new(creature, count.unwrap_or(1))
            })
        };
        let waves = fight.absent_waves().into_iter().filter(|_| count.or(hp).is_none());
        let waves = waves.map(|who| {
            (fight.base_name(fight.fighter(who).name.base).to_owned(), Joiners::Wave(who))
        });
        let known = named.clone().map(|(name, id)| (name.clone(), some(Named::Known(id))));
        let stranger =
            new_name(name).ok().filter(|_| !is_known(name)).map(|name| some(Named::New(name)));
        matching(name, waves.chain(known)).into_iter().chain(stranger).collect()
    }

    fn chosen(&self, cx: Context<'_>) -> Option<Joiners> {
        Self::entries(&self.creatures, self.search.field.text(), cx)
            .into_iter()
            .nth(self.search.cursor)
    }

    fn side_of(&self, joiners: Option<&Joiners>, cx: Context<'_>) -> SideId {
        self.side.unwrap_or_else(|| match joiners {
            Some(joiners) => cx.narrator.fight.default_side(joiners),
            None => cx
                .narrator
                .fight
                .default_side(&Joiners::Creatures(Newcomers::new(Named::New(String::new()), 1))),
        })
    }

    fn item(joiners: &Joiners, cx: Context<'_>) -> Item {
        let (lang, fight) = (cx.narrator.lang, cx.narrator.fight);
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
            Joiners::Creatures(Newcomers { creature: Named::Known(id), count, hp, .. }) => {
                let hp = hp.as_ref().map(|hp| hp.flat() as u32);
                let creature = &fight.encounter().creatures[*id];
                (creature.name.as_str(), *count, with_hp(hp.unwrap_or(creature.typical_hp())))
            }
            Joiners::Creatures(Newcomers { creature: Named::New(name), count, hp, .. }) => {
                let hp = hp.as_ref().map(|hp| hp.flat() as u32);
                (name.as_str(), *count, hp.map_or_else(|| say!(lang, "layer-stranger"), with_hp))
            }
        };
        let label = if count > 1 { format!("{name} ×{count}") } else { name.to_owned() };
        Item { label, detail, ..Item::default() }
    }
}

impl Layer for Join {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => {
                let join = |joiners| Response::run(Ruling::Join { joiners, side: self.side });
                self.chosen(cx).map_or(Response::Ignored, join)
            }
            Press::Bound(Action::Switch) => {
                let next = usize::from(self.side_of(self.chosen(cx).as_ref(), cx)) + 1;
                self.side = Some(SideId::from(next % cx.narrator.fight.encounter().sides.len()));
                Response::Changed
            }
            _ => self.search.press(press, cx, |search| {
                Self::entries(&self.creatures, search.field.text(), cx).len()
            }),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let entries = Self::entries(&self.creatures, self.search.field.text(), cx);
        let chosen = entries.get(self.search.cursor);
        let enter = chosen.map(|joiners| Self::item(joiners, cx).label).unwrap_or_default();
        let hints = Hints::accept(enter).with(Action::Switch, say!(lang, "hint-side"));
        let request = say!(lang, "layer-join", side = cx.narrator.side(self.side_of(chosen, cx)));
        let shape = Shape::Rows(self.creatures.len() + 1);
        Panel::asking(request, hints)
            .field(&self.search.field)
            .remark(Notice::Help(say!(lang, "layer-join-help")))
            .list(shape, entries.len(), self.search.cursor, move |at| Self::item(&entries[at], cx))
    }
}
