//! A menu of abilities, items or potions.

use super::{Context, OverFight, PickPurpose, Response, TargetPicker, User, moved};
use crate::command::Stunt;
use crate::engine::{FighterId, Input, Intent, Refusal, Targets, UsableRef};
use crate::model::{Kind, UsableId};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice};

/// Whatever else a menu holds, this key improvises.
const IMPROVISE: char = '0';
/// For the places in a menu. `a` attacks, `q` quits and `u` backs out.
const KEYS: &str = "123456789bcdefghijklmnoprstvwxyz";

pub struct Menu {
    who: FighterId,
    choice: Choice,
    entries: Vec<UsableRef>,
    cursor: usize,
}

impl Menu {
    /// The menu, or the one kind of potion that there is to drink.
    pub fn open(who: FighterId, choice: Choice, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let mut entries: Vec<_> =
            choice.usables(fight, who).into_iter().map(UsableRef::Known).collect();
        match choice {
            Choice::Use(Kind::Technique) if entries.is_empty() => {
                let key = keymap::key_name(Action::Choose(Choice::Stunt));
                let advice = say!(cx.narrator.lang, "layer-no-techniques", key = key);
                return Response::Tell(Notice::Info(advice));
            }
            Choice::Use(Kind::Technique) => {}
            Choice::Use(kind) => entries.push(UsableRef::Improvised(kind, Intent::Narrate)),
            Choice::OutOfTurn => {
                let kinds = [Kind::Magic, Kind::Domain, Kind::Racial];
                entries.extend(kinds.map(|kind| UsableRef::Improvised(kind, Intent::Ward)));
            }
            // With none in the bag, the GM may still allow any that the files know.
            _ if entries.is_empty() => {
                let usables = fight.encounter().named_usables();
                let potions = usables.filter(|(_, usable)| usable.kind == Kind::Potion);
                entries.extend(potions.map(|(id, _)| UsableRef::Known(id)));
            }
            _ => {}
        }
        let is_ready = |entry: &UsableRef| choice.refusal(fight, *entry).is_none();
        let cursor = entries.iter().position(is_ready).unwrap_or(0);
        let menu = Self { who, choice, entries, cursor };
        match (choice, menu.entries.len()) {
            (_, 0) => {
                let key = keymap::key_name(Action::Heal);
                Response::error(say!(cx.narrator.lang, "layer-no-potions", key = key))
            }
            (Choice::Potion, 1) => menu.take(0, cx),
            _ => Response::open(menu),
        }
    }

    fn key(&self, place: usize) -> Option<char> {
        let is_improvised = |entry: &UsableRef| matches!(entry, UsableRef::Improvised(..));
        match self.entries[place] {
            UsableRef::Known(_) => key_at(place),
            UsableRef::Improvised(..) => {
                (self.entries.iter().position(is_improvised) == Some(place)).then_some(IMPROVISE)
            }
        }
    }

    fn take(&self, place: usize, cx: Context<'_>) -> Response {
        let entry = self.entries[place];
        let response = match entry {
            UsableRef::Known(potion) if self.choice == Choice::Potion => {
                Response::run(Input::Drink(potion))
            }
            UsableRef::Known(usable) => aim_and_use(User::asked(self.who), usable, cx),
            UsableRef::Improvised(kind, Intent::Ward) => {
                Response::run(Input::Improvise { kind, targets: Targets::new() })
            }
            UsableRef::Improvised(kind, _) => {
                TargetPicker::open(PickPurpose::Improvise(self.who, kind), cx)
            }
        };
        response.unless(self.choice.refusal(cx.narrator.fight, entry), cx)
    }

    fn chosen_stunt(&self, cx: Context<'_>) -> Option<UsableId> {
        let UsableRef::Known(ability) = self.entries[self.cursor] else { return None };
        Stunt::is_unwritten(cx.narrator.fight, self.who, ability).then_some(ability)
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let fight = cx.narrator.fight;
        let entry = self.entries[place];
        let key = self.key(place).map(String::from).unwrap_or_default();
        Item { key, ..describe(self.who, entry, self.choice.refusal(fight, entry), cx) }
    }
}

pub fn key_at(place: usize) -> Option<char> {
    KEYS.chars().nth(place)
}

/// Uses it at once, unless its targets have to be chosen.
pub fn aim_and_use(user: User, usable: UsableId, cx: Context<'_>) -> Response {
    if cx.narrator.fight.encounter().usables[usable].has_chosen_target() {
        TargetPicker::open(PickPurpose::Use(user, usable), cx)
    } else {
        Response::run(user.using(usable, Targets::new()))
    }
}

/// A menu's row for an ability or item: what it does and costs, or why it cannot be used.
pub fn describe(
    who: FighterId,
    entry: UsableRef,
    refusal: Option<Refusal>,
    cx: Context<'_>,
) -> Item {
    let narrator = cx.narrator;
    let lang = narrator.lang;
    let (label, detail) = match entry {
        UsableRef::Known(id) => {
            (view::counted(narrator, who, id), view::usable_detail(narrator, who, id))
        }
        UsableRef::Improvised(kind, Intent::Ward) => {
            (say!(lang, "layer-other-of-kind", kind = lang.kind(kind)), say!(lang, "does-ward"))
        }
        UsableRef::Improvised(..) => {
            (say!(lang, "layer-something-else"), say!(lang, "layer-not-in-files"))
        }
    };
    match refusal {
        Some(why) => {
            Item { label, detail: narrator.refusal(why), is_greyed: true, ..Item::default() }
        }
        None => {
            let figures = view::usable_odds(narrator, who, entry, None);
            Item { label, figures, detail, ..Item::default() }
        }
    }
}

impl Component<OverFight> for Menu {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => self.take(self.cursor, cx),
            Press::Bound(Action::Keep) => {
                self.chosen_stunt(cx).map_or(Response::Ignored, |it| Response::Keep(self.who, it))
            }
            Press::Free(key) => {
                let has_key =
                    |place: &usize| self.key(*place).map(Key::Char) == Some(key.by_position());
                let place = (0..self.entries.len()).find(has_key);
                place.map_or(Response::Ignored, |place| self.take(place, cx))
            }
            _ => moved(&mut self.cursor, self.entries.len(), press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let id = match self.choice {
            Choice::Use(Kind::Magic) => "layer-which-magic",
            Choice::Use(Kind::Domain) => "layer-which-domain",
            Choice::Use(Kind::Racial) => "layer-which-racial",
            Choice::Use(Kind::Technique) => "layer-which-technique",
            Choice::Use(_) => "layer-which-item",
            Choice::Potion => "layer-which-potion",
            _ => "layer-which-answer",
        };
        let request = say!(cx.narrator.lang, id, who = cx.narrator.fighter(self.who));
        let flavour = &cx.narrator.fight.usable(self.entries[self.cursor]).text;
        let length = self.entries.len();
        let keep = self.chosen_stunt(cx).map(|_| say!(cx.narrator.lang, "hint-keep-stunt"));
        Panel::asking(
            request,
            Hints::accept(self.item(self.cursor, cx).label).without(&[Action::Quit]),
        )
        .hint(Action::Keep, keep.unwrap_or_default())
        .remark(Notice::Help(flavour.replace('\n', " ")))
        .list(ListShape::Rows(length), length, self.cursor, move |place| self.item(place, cx))
    }
}
