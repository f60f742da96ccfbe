//! A menu of abilities, items or potions.

use super::{Aim, Context, Layer, Picker, Press, Response, moved};
use crate::engine::{FighterId, Input, Intent, Means, Targets};
use crate::model::{self, Kind};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, Place};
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
            _ => {
                let is_held = |means: &Means| matches!(means, Means::Known(id) if fight.fighter(who).count_of(*id) > 0);
                if entries.iter().any(is_held) {
                    entries.retain(is_held);
                } else if entries.is_empty() {
                    let potions =
                        fight.encounter().usables.entries().filter(|(_, u)| u.kind == Kind::Potion);
                    entries.extend(potions.map(|(id, _)| Means::Known(id)));
                }
            }
        }
        let cursor =
            entries.iter().position(|means| choice.refusal(fight, *means).is_none()).unwrap_or(0);
        let menu = Self { who, choice, title, entries, cursor };
        match (choice, menu.entries.len()) {
            (_, 0) => Response::error(say!(cx.words.lang, "layer-no-potions")),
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
        let aimed = |aim| Response::open(Picker::new(aim, cx));
        let response = match (means, fight.usable(means).aim) {
            (Means::Known(potion), _) if self.choice == Choice::Potion => {
                Response::run(Input::Drink(potion))
            }
            (Means::Known(usable), Some(model::Aim::Ally | model::Aim::Enemy)) => {
                aimed(Aim::Use(usable))
            }
            (Means::Known(usable), _) => Response::run(Input::Use { usable, targets }),
            (Means::Improvised(kind, Intent::Ward), _) => {
                Response::run(Input::Improvise { kind, targets })
            }
            (Means::Improvised(kind, _), _) => aimed(Aim::Improvise(kind)),
        };
        response.unless(self.choice.refusal(fight, means), cx)
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let (words, lang, means) = (cx.words, cx.words.lang, self.entries[place]);
        let (label, detail) = match means {
            Means::Known(id) => {
                (view::counted(words, self.who, id), view::usable_detail(words, self.who, id))
            }
            Means::Improvised(kind, intent) => {
                let bonus = words.fight.bonus(self.who, model::Bonus::Ability);
                let odds = kind.is_ability().then(|| format!("{} · ", view::chance(words, bonus)));
                let does = match intent {
                    Intent::Ward => format!("{} · {}", say!(lang, "does-ward"), lang.kind(kind)),
                    _ => say!(lang, "layer-not-in-files"),
                };
                (say!(lang, "layer-something-else"), odds.unwrap_or_default() + &does)
            }
        };
        let refusal = self.choice.refusal(words.fight, means);
        Item {
            key: self.key(place).map(String::from).unwrap_or_default(),
            label,
            detail: refusal.map_or(detail, |why| words.refusal(why)),
            is_greyed: refusal.is_some(),
            ..Item::default()
        }
    }
}

impl Layer for Menu {
    fn place(&self) -> Place {
        Place::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => self.take(self.cursor, cx),
            Press::Bound(action) => match moved(self.cursor, self.entries.len(), action) {
                Some(cursor) => {
                    self.cursor = cursor;
                    Response::Changed
                }
                None => Response::usual(press),
            },
            Press::Free(key) => {
                let keyed = (0..self.entries.len())
                    .find(|place| self.key(*place).map(Key::Char) == Some(key));
                keyed.map_or(Response::Ignored, |place| self.take(place, cx))
            }
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        // Where the entries outnumber the rows they stand in pairs, and the current one is spelt out.
        let columns = if self.entries.len() > cx.room.rows { 2 } else { 1 };
        let current = self.item(self.cursor, cx);
        let text = &cx.words.fight.usable(self.entries[self.cursor]).text;
        let remark = if columns > 1 { current.detail } else { text.replace('\n', " ") };
        let panel = Panel {
            title: format!("{}: {}", cx.words.fighter(self.who), self.title),
            remark: Some(Notice::Info(remark)),
            hints: Hints::accept(current.label),
            ..Panel::default()
        };
        panel.list(self.entries.len(), self.cursor, cx.room, columns, |place| self.item(place, cx))
    }
}
