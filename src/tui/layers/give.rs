//! Which item is given or taken away, and how many.

use super::{Context, Layer, PickPurpose, Press, Response, Search};
use crate::command::{ParseError, new_name, parse_count};
use crate::engine::{FighterId, Named, Ruling, Targets};
use crate::model::UsableId;
use crate::names::key;
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;
use crate::view;

pub const GIVE: PickPurpose = PickPurpose::Ruling {
    request: "layer-give",
    takes_several: true,
    then: |targets, cx| Response::open(PickItem::new(targets, cx)),
};

struct PickItem {
    targets: Targets,
    /// Every item with its name, those in the first target's bag first.
    items: Vec<(String, UsableId)>,
    search: Search,
}

impl PickItem {
    fn new(targets: Targets, cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let items = fight.encounter().usables.entries().filter(|(_, item)| !item.kind.is_ability());
        let mut items: Vec<_> = items.map(|(id, item)| (item.name.clone(), id)).collect();
        items.sort_by_key(|(_, item)| fight.fighter(targets[0]).count_of(*item) == 0);
        Self { targets, items, search: Search::default() }
    }

    fn is_known(&self, name: &str) -> bool {
        let wanted = key(name);
        self.items.iter().any(|(known, _)| key(known) == wanted)
    }

    /// The typed name, and the count that stands after or before it.
    fn name_and_count(&self) -> (&str, Result<i32, ParseError>) {
        let text = self.search.field.text().trim().trim_end_matches('-').trim_end();
        let after = text.rsplit_once(' ').unwrap_or(("", text));
        let before = text.split_once(' ').map(|(count, name)| (name, count));
        let mut readings = [after].into_iter().chain(before).filter(|_| !self.is_known(text));
        let counted = readings.find_map(|(name, count)| Some((name, parse_count(count)?)));
        counted.unwrap_or((text, Ok(1)))
    }

    fn found(&self) -> Vec<Named<UsableId>> {
        let (name, count) = self.name_and_count();
        let can_be_new = count.is_ok_and(|count| count >= 0) && !self.is_known(name);
        let new = new_name(name).ok().filter(|_| can_be_new).map(Named::New);
        matching(name, self.items.iter().cloned())
            .into_iter()
            .map(Named::Known)
            .chain(new)
            .collect()
    }

    fn item(&self, item: &Named<UsableId>, cx: Context<'_>) -> Item {
        let lang = cx.narrator.lang;
        match item {
            &Named::Known(item) => {
                let count = cx.narrator.fight.fighter(self.targets[0]).count_of(item);
                let is_told = count > 0 && self.targets.len() == 1;
                let detail = is_told.then(|| say!(lang, "layer-in-bag", count = count));
                Item {
                    label: cx.narrator.usable(item),
                    detail: detail.unwrap_or_default(),
                    ..Item::default()
                }
            }
            Named::New(name) => Item {
                label: name.clone(),
                detail: say!(lang, "layer-new-item"),
                ..Item::default()
            },
        }
    }
}

impl Layer for PickItem {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let found = self.found();
        let chosen = found.get(self.search.cursor).cloned();
        if press == Press::Bound(Action::Accept) {
            return match (chosen, self.name_and_count().1) {
                (_, Err(error)) => Response::error(error.say(cx.narrator.lang)),
                (None, _) => Response::Ignored,
                (Some(item), Ok(count)) => {
                    Response::run(Ruling::Give { item, count, targets: self.targets.clone() })
                }
            };
        }
        let response = self.search.press(press, cx, |_| found.len());
        // Typing the count keeps the cursor on the item that it was moved to.
        if matches!(press, Press::Free(Key::Char('0'..='9' | '-' | ' '))) {
            let place = self.found().iter().position(|item| Some(item) == chosen.as_ref());
            self.search.cursor = place.unwrap_or(0);
        }
        response
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let found = self.found();
        let count = self.name_and_count().1.ok();
        let enter = found.get(self.search.cursor).zip(count).map(|(item, count)| {
            let id = if count < 0 { "hint-take-away" } else { "hint-give" };
            say!(lang, id, item = self.item(item, cx).label, count = count.unsigned_abs())
        });
        let hints = Hints::accept(enter.unwrap_or_default()).without(&[Action::Switch]);
        let request =
            say!(lang, "layer-which-gift", names = view::crowd(cx.narrator, &self.targets));
        let shape = ListShape::Rows(self.items.len() + 1);
        Panel::asking(request, hints)
            .field(&self.search.field)
            .remark(Notice::Help(say!(lang, "layer-give-help")))
            .list(shape, found.len(), self.search.cursor, move |place| self.item(&found[place], cx))
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
