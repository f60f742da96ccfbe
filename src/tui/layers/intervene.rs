//! What a fighter does outside its turn, by the GM's leave: a ward over a friend, a forgotten
//! potion, one more attack.

use super::usables::{aim_and_use, describe, key_at};
use super::{Context, OverFight, PickPurpose, Response, TargetPicker, User, moved};
use crate::engine::{FighterId, UsableRef};
use crate::model::UsableId;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice};

pub const INTERVENE: PickPurpose = PickPurpose::Ruling {
    request: "layer-intervene",
    takes_several: false,
    then: |who, cx| {
        let usables = view::repertoire(cx.narrator.fight, who[0]);
        Response::open(Intervention { who: who[0], usables, attacks: 1, cursor: 0 })
    },
};

/// In the camp there is nobody to attack, and no hit to answer.
pub const USE_IN_CAMP: PickPurpose = PickPurpose::Ruling {
    request: "camp-who-uses",
    takes_several: false,
    then: |who, cx| {
        let fight = cx.narrator.fight;
        let mut usables = view::repertoire(fight, who[0]);
        usables.retain(|usable| !fight.encounter().usables[*usable].needs_a_hit());
        if usables.is_empty() {
            return Response::error(say!(cx.narrator.lang, "camp-nothing-to-use"));
        }
        Response::open(Intervention { who: who[0], usables, attacks: 0, cursor: 0 })
    },
};

struct Intervention {
    who: FighterId,
    /// These are listed after the attack.
    usables: Vec<UsableId>,
    /// How many rows the attack takes: one, or none.
    attacks: usize,
    cursor: usize,
}

impl Intervention {
    fn usable_at(&self, place: usize) -> Option<UsableId> {
        place.checked_sub(self.attacks).map(|place| self.usables[place])
    }

    fn take(&self, place: usize, cx: Context<'_>) -> Response {
        let user = User::by_ruling(self.who);
        match self.usable_at(place) {
            Some(usable) => {
                let refusal = cx.narrator.fight.check_ready(self.who, UsableRef::Known(usable));
                aim_and_use(user, usable, cx).unless(refusal.err(), cx)
            }
            None => TargetPicker::open(
                PickPurpose::Attack(user, view::usual_weapon(cx.session, self.who)),
                cx,
            ),
        }
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let fight = cx.narrator.fight;
        let Some(usable) = self.usable_at(place) else {
            let weapon = view::usual_weapon(cx.session, self.who);
            return Item {
                key: keymap::key_name(Action::Choose(Choice::Attack)),
                label: say!(cx.narrator.lang, "offer-attack"),
                figures: view::attack_odds(cx.narrator, self.who, weapon, None),
                detail: view::attack_detail(cx.narrator, self.who, weapon, None),
                ..Item::default()
            };
        };
        let key = key_at(place - self.attacks).map(String::from).unwrap_or_default();
        let entry = UsableRef::Known(usable);
        Item { key, ..describe(self.who, entry, fight.check_ready(self.who, entry).err(), cx) }
    }
}

impl Component<OverFight> for Intervention {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => self.take(self.cursor, cx),
            _ if self.attacks > 0 && press.is_key_of(Action::Choose(Choice::Attack)) => {
                self.take(0, cx)
            }
            Press::Free(key) => {
                let has_key =
                    |place: &usize| key_at(*place).map(Key::Char) == Some(key.by_position());
                let place = (0..self.usables.len()).find(has_key);
                place.map_or(Response::Ignored, |place| self.take(place + self.attacks, cx))
            }
            _ => moved(&mut self.cursor, self.usables.len() + self.attacks, press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let who = cx.narrator.fighter(self.who);
        let id = if self.attacks > 0 { "layer-intervene-how" } else { "camp-what-is-used" };
        let request = say!(cx.narrator.lang, id, who = who);
        let length = self.usables.len() + self.attacks;
        Panel::asking(
            request,
            Hints::accept(self.item(self.cursor, cx).label).without(&[Action::Quit]),
        )
        .list(ListShape::Rows(length), length, self.cursor, move |place| self.item(place, cx))
        .pointing(self.who)
    }
}
