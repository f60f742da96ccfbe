//! A menu of abilities, items or potions.

use super::{Context, Errand, Layer, Picker, Press, Response, moved};
use crate::engine::{FighterId, Input, Intent, Means, Refusal, Targets};
use crate::model::{self, Kind};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::view::{self, Choice};

/// Whatever else a menu holds, this key improvises.
const IMPROVISE: char = '0';

pub struct Menu {
    who: FighterId,
    choice: Choice,
    title: String,
    entries: Vec<Means>,
    cursor: usize,
}

impl Menu {
    /// The menu, or the one kind of potion that there is to drink.
    pub fn open(who: FighterId, choice: Choice, title: String, cx: Context<'_>) -> Response {
        let fight = cx.words.fight;
        let mut entries: Vec<_> =
            choice.usables(fight, who).into_iter().map(Means::Known).collect();
        match choice {
            Choice::Use(kind) => entries.push(Means::Improvised(kind, Intent::Narrate)),
            Choice::OutOfTurn => {
                entries.extend(
                    [Kind::Magic, Kind::Domain, Kind::Racial]
                        .map(|kind| Means::Improvised(kind, Intent::Ward)),
                );
            }
            // With none in the bag, the GM may still allow any that the files know.
            _ if entries.is_empty() => {
                let potions =
                    fight.encounter().usables.entries().filter(|(_, u)| u.kind == Kind::Potion);
                entries.extend(potions.map(|(id, _)| Means::Known(id)));
            }
            _ => {}
        }
        let cursor =
            entries.iter().position(|means| choice.refusal(fight, *means).is_none()).unwrap_or(0);
        let menu = Self { who, choice, title, entries, cursor };
        match (choice, menu.entries.len()) {
            (_, 0) => Response::error(say!(
                cx.words.lang,
                "layer-no-potions",
                key = keymap::key_name(Action::Heal)
            )),
            (Choice::Potion, 1) => menu.take(0, cx),
            _ => Response::open(menu),
        }
    }

    fn key(&self, place: usize) -> Option<char> {
        let first_improvised =
            self.entries.iter().position(|means| matches!(means, Means::Improvised(..)));
        match self.entries[place] {
            Means::Known(_) => char::from_digit(place as u32 + 1, 10),
            Means::Improvised(..) => (first_improvised == Some(place)).then_some(IMPROVISE),
        }
    }

    fn take(&self, place: usize, cx: Context<'_>) -> Response {
        let (fight, means, targets) = (cx.words.fight, self.entries[place], Targets::new());
        let aimed = |errand| Response::open(Picker::new(errand, cx));
        let response = match (means, fight.usable(means).aim) {
            (Means::Known(potion), _) if self.choice == Choice::Potion => {
                Response::run(Input::Drink(potion))
            }
            (Means::Known(usable), Some(aim)) if aim.is_chosen() => aimed(Errand::Use(usable)),
            (Means::Known(usable), _) => Response::run(Input::Use { usable, targets }),
            (Means::Improvised(kind, Intent::Ward), _) => {
                Response::run(Input::Improvise { kind, targets })
            }
            (Means::Improvised(kind, _), _) => aimed(Errand::Improvise(kind)),
        };
        response.unless(self.choice.refusal(fight, means), cx)
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let (means, key) =
            (self.entries[place], self.key(place).map(String::from).unwrap_or_default());
        Item { key, ..describe(self.who, means, self.choice.refusal(cx.words.fight, means), cx) }
    }
}

/// A menu's row for an ability or item: what it does and costs, or why it cannot be used.
pub fn describe(who: FighterId, means: Means, refusal: Option<Refusal>, cx: Context<'_>) -> Item {
    let (words, lang) = (cx.words, cx.words.lang);
    let (label, detail) = match means {
        Means::Known(id) => (view::counted(words, who, id), view::usable_detail(words, who, id)),
        Means::Improvised(kind, intent) => {
            let bonus = words.fight.bonus(who, model::Bonus::Ability);
            let odds = kind.is_ability().then(|| format!("{} · ", view::chance(words, bonus)));
            let (label, does) = match intent {
                Intent::Ward => {
                    (say!(lang, "layer-other-of-kind", kind = lang.kind(kind)), "does-ward")
                }
                _ => (say!(lang, "layer-something-else"), "layer-not-in-files"),
            };
            (label, odds.unwrap_or_default() + &say!(lang, does))
        }
    };
    let detail = refusal.map_or(detail, |why| words.refusal(why));
    Item { label, detail, is_greyed: refusal.is_some(), ..Item::default() }
}

impl Layer for Menu {
    fn place(&self) -> Place {
        Place::Menu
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
        let text = &cx.words.fight.usable(self.entries[self.cursor]).text;
        let panel = Panel {
            title: format!("{}: {}", cx.words.fighter(self.who), self.title),
            remark: Some(Notice::Info(text.replace('\n', " "))),
            hints: Hints::accept(self.item(self.cursor, cx).label),
            ..Panel::default()
        };
        panel.menu(self.entries.len(), self.cursor, cx.room, |place| self.item(place, cx))
    }
}
