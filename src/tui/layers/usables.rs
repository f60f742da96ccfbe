//! A menu of abilities, items or potions.

use super::{Context, Layer, PickPurpose, Picker, Press, Response, moved};
use crate::engine::{FighterId, Input, Intent, Refusal, Targets, UsableRef};
use crate::model::{self, Kind};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice};

/// Whatever else a menu holds, this key improvises.
const IMPROVISE: char = '0';

pub struct Menu {
    who: FighterId,
    choice: Choice,
    title: String,
    entries: Vec<UsableRef>,
    cursor: usize,
}

impl Menu {
    /// The menu, or the one kind of potion that there is to drink.
    pub fn open(who: FighterId, choice: Choice, title: String, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let mut entries: Vec<_> =
            choice.usables(fight, who).into_iter().map(UsableRef::Known).collect();
        match choice {
            Choice::Use(kind) => entries.push(UsableRef::Improvised(kind, Intent::Narrate)),
            Choice::OutOfTurn => {
                entries.extend(
                    [Kind::Magic, Kind::Domain, Kind::Racial]
                        .map(|kind| UsableRef::Improvised(kind, Intent::Ward)),
                );
            }
            // With none in the bag, the GM may still allow any that the files know.
            _ if entries.is_empty() => {
                let potions =
                    fight.encounter().usables.entries().filter(|(_, u)| u.kind == Kind::Potion);
                entries.extend(potions.map(|(id, _)| UsableRef::Known(id)));
            }
            _ => {}
        }
        let cursor = entries
            .iter()
            .position(|usable_ref| choice.refusal(fight, *usable_ref).is_none())
            .unwrap_or(0);
        let menu = Self { who, choice, title, entries, cursor };
        match (choice, menu.entries.len()) {
            (_, 0) => Response::error(say!(
                cx.narrator.lang,
                "layer-no-potions",
                key = keymap::key_name(Action::Heal)
            )),
            (Choice::Potion, 1) => menu.take(0, cx),
            _ => Response::open(menu),
        }
    }

    fn key(&self, place: usize) -> Option<char> {
        let first_improvised = self
            .entries
            .iter()
            .position(|usable_ref| matches!(usable_ref, UsableRef::Improvised(..)));
        match self.entries[place] {
            UsableRef::Known(_) => char::from_digit(place as u32 + 1, 10),
            UsableRef::Improvised(..) => (first_improvised == Some(place)).then_some(IMPROVISE),
        }
    }

    fn take(&self, place: usize, cx: Context<'_>) -> Response {
        let (fight, usable_ref, targets) = (cx.narrator.fight, self.entries[place], Targets::new());
        let aimed = |errand| Response::open(Picker::new(errand, cx));
        let response = match (usable_ref, fight.usable(usable_ref).aim) {
            (UsableRef::Known(potion), _) if self.choice == Choice::Potion => {
                Response::run(Input::Drink(potion))
            }
            (UsableRef::Known(usable), Some(aim)) if aim.is_chosen() => {
                aimed(PickPurpose::Use(usable))
            }
            (UsableRef::Known(usable), _) => Response::run(Input::Use { usable, targets }),
            (UsableRef::Improvised(kind, Intent::Ward), _) => {
                Response::run(Input::Improvise { kind, targets })
            }
            (UsableRef::Improvised(kind, _), _) => aimed(PickPurpose::Improvise(kind)),
        };
        response.unless(self.choice.refusal(fight, usable_ref), cx)
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let (usable_ref, key) =
            (self.entries[place], self.key(place).map(String::from).unwrap_or_default());
        Item {
            key,
            ..describe(self.who, usable_ref, self.choice.refusal(cx.narrator.fight, usable_ref), cx)
        }
    }
}

/// A menu's row for an ability or item: what it does and costs, or why it cannot be used.
pub fn describe(
    who: FighterId,
    usable_ref: UsableRef,
    refusal: Option<Refusal>,
    cx: Context<'_>,
) -> Item {
    let (narrator, lang) = (cx.narrator, cx.narrator.lang);
    let (label, detail) = match usable_ref {
        UsableRef::Known(id) => {
            (view::counted(narrator, who, id), view::usable_detail(narrator, who, id))
        }
        UsableRef::Improvised(kind, intent) => {
            let bonus = narrator.fight.bonus(who, model::Bonus::Ability);
            let odds = kind.is_ability().then(|| format!("{} · ", view::chance(narrator, bonus)));
            let (label, does) = match intent {
                Intent::Ward => {
                    (say!(lang, "layer-other-of-kind", kind = lang.kind(kind)), "does-ward")
                }
                _ => (say!(lang, "layer-something-else"), "layer-not-in-files"),
            };
            (label, odds.unwrap_or_default() + &say!(lang, does))
        }
    };
    let detail = refusal.map_or(detail, |why| narrator.refusal(why));
    Item { label, detail, is_greyed: refusal.is_some(), ..Item::default() }
}

impl Layer for Menu {
    fn place(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => self.take(self.cursor, cx),
            Press::Bound(_) => moved(&mut self.cursor, self.entries.len(), press),
            Press::Free(key) => {
                let keyed = (0..self.entries.len())
                    .find(|place| self.key(*place).map(Key::Char) == Some(key));
                keyed.map_or(Response::Ignored, |place| self.take(place, cx))
            }
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let text = &cx.narrator.fight.usable(self.entries[self.cursor]).text;
        let panel = Panel {
            title: format!("{}: {}", cx.narrator.fighter(self.who), self.title),
            remark: Some(Notice::Info(text.replace('\n', " "))),
            hints: Hints::accept(self.item(self.cursor, cx).label),
            ..Panel::default()
        };
        panel.menu(self.entries.len(), self.cursor, cx.room, |place| self.item(place, cx))
    }
}
