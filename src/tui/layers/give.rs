//! Which item is given or taken away, and how many.

use super::{Context, OverFight, PickPurpose, Response};
use crate::command::{ParseError, new_name, parse_count};
use crate::engine::{Named, Ruling, Targets};
use crate::model::UsableId;
use crate::names::key;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::matching;
use crate::view;

pub const GIVE: PickPurpose = PickPurpose::Ruling {
    request: "layer-give",
    takes_several: true,
    then: |targets, cx| Response::open(PickItem::new(targets, cx)),
};

struct PickItem {
    targets: Targets,
    items: Items,
    picker: Picker<Named<UsableId>>,
}

/// Every item with its name, those in the first target's bag first.
struct Items(Vec<(String, UsableId)>);

impl Items {
    fn is_known(&self, name: &str) -> bool {
        let wanted = key(name);
        self.0.iter().any(|(known, _)| key(known) == wanted)
    }

    /// The typed name, and the count that stands after or before it.
    fn name_and_count<'t>(&self, typed: &'t str) -> (&'t str, Result<i32, ParseError>) {
        let text = typed.trim().trim_end_matches('-').trim_end();
        let after = text.rsplit_once(' ').unwrap_or(("", text));
        let before = text.split_once(' ').map(|(count, name)| (name, count));
        let mut readings = [after].into_iter().chain(before).filter(|_| !self.is_known(text));
        let counted = readings.find_map(|(name, count)| Some((name, parse_count(count)?)));
        counted.unwrap_or((text, Ok(1)))
    }

    fn find(&self, typed: &str) -> Vec<Named<UsableId>> {
        let (name, count) = self.name_and_count(typed);
        let can_be_new = count.is_ok_and(|count| count >= 0) && !self.is_known(name);
        let new = new_name(name).ok().filter(|_| can_be_new).map(Named::New);
        matching(name, self.0.iter().cloned()).into_iter().map(Named::Known).chain(new).collect()
    }
}

impl PickItem {
    fn new(targets: Targets, cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let items = fight.encounter().named_usables().filter(|(_, item)| !item.kind.is_ability());
        let mut items = Items(items.map(|(id, item)| (item.name.clone(), id)).collect());
        items.0.sort_by_key(|(_, item)| fight.fighter(targets[0]).count_of(*item) == 0);
        Self { targets, picker: Picker::new(items.find("")), items }
    }

    fn count(&self) -> Result<i32, ParseError> {
        self.items.name_and_count(self.picker.query()).1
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

impl Component<OverFight> for PickItem {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let typed = self.picker.press_with_number(press, |typed| self.items.find(typed));
        match (typed, self.picker.chosen().cloned(), self.count()) {
            (Typed::Accepted, _, Err(error)) => Response::error(error.say(cx.narrator.lang)),
            (Typed::Accepted, Some(item), Ok(count)) => {
                Response::run(Ruling::Give { item, count, targets: self.targets.clone() })
            }
            _ => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let enter = self.picker.chosen().zip(self.count().ok()).map(|(item, count)| {
            let id = if count < 0 { "hint-take-away" } else { "hint-give" };
            say!(lang, id, item = self.item(item, cx).label, count = count.unsigned_abs())
        });
        let request =
            say!(lang, "layer-which-gift", names = view::crowd(cx.narrator, &self.targets));
        let shape = ListShape::Rows(self.items.0.len() + 1);
        self.picker
            .panel(request, shape, move |item| self.item(item, cx))
            .hint(Action::Accept, enter.unwrap_or_default())
            .remark(Notice::Help(say!(lang, "layer-give-help")))
            .pointing(self.targets[0])
    }
}
