//! What a fighter does outside its turn, by the GM's leave: a ward over a friend, a forgotten
//! potion, one more attack.

use super::usables::describe;
use super::{Context, Layer, PickPurpose, Picker, Press, Response, moved};
use crate::engine::{FighterId, Ruling, Targets, UsableRef, WeaponId};
use crate::model::{Kind, UsableId};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panes::panel::{Item, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice};

pub struct Intervention {
    who: FighterId,
    /// The attack, and then everything that it could use, out-of-turn abilities first.
    usables: Vec<UsableId>,
    cursor: usize,
}

impl Intervention {
    pub fn new(who: FighterId, cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let abilities = fight.creature(who).abilities.iter().copied();
        let mut usables: Vec<_> =
            Choice::Use(Kind::Item).usables(fight, who).into_iter().chain(abilities).collect();
        usables.sort_by_key(|id| !fight.encounter().usables[*id].out_of_turn);
        Self { who, usables, cursor: 0 }
    }

    fn usable_at(&self, place: usize) -> Option<UsableId> {
        place.checked_sub(1).map(|place| self.usables[place])
    }

    fn take(&self, place: usize, cx: Context<'_>) -> Response {
        let (fight, user) = (cx.narrator.fight, self.who);
        let aimed = |errand| Response::open(Picker::on_behalf_of(user, errand, cx));
        let Some(usable) = self.usable_at(place) else {
            return aimed(PickPurpose::Attack(WeaponId::FIRST));
        };
        let response = match fight.encounter().usables[usable].aim {
            Some(aim) if aim.is_chosen() => aimed(PickPurpose::Use(usable)),
            _ => Response::run(Ruling::Use { user, usable, targets: Targets::new() }),
        };
        response.unless(fight.check_ready(user, UsableRef::Known(usable)).err(), cx)
    }

    fn item(&self, place: usize, cx: Context<'_>) -> Item {
        let Some(usable) = self.usable_at(place).map(UsableRef::Known) else {
            let (key, label) = (
                keymap::key_name(Action::Choose(Choice::Attack)),
                say!(cx.narrator.lang, "offer-attack"),
            );
            let detail = view::attack_detail(cx.narrator, self.who, WeaponId::FIRST, None);
            return Item { key, label, detail, ..Item::default() };
        };
        let key = char::from_digit(place as u32, 10).map(String::from).unwrap_or_default();
        Item {
            key,
            ..describe(self.who, usable, cx.narrator.fight.check_ready(self.who, usable).err(), cx)
        }
    }
}

impl Layer for Intervention {
    fn place(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let length = self.usables.len() + 1;
        match press {
            Press::Bound(Action::Accept) => self.take(self.cursor, cx),
            _ if press.is_key_of(Action::Choose(Choice::Attack)) => self.take(0, cx),
            Press::Free(Key::Char(digit)) => {
                let place = digit
                    .to_digit(10)
                    .map(|place| place as usize)
                    .filter(|place| (1..length).contains(place));
                place.map_or(Response::Ignored, |place| self.take(place, cx))
            }
            _ => moved(&mut self.cursor, length, press),
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let title =
            say!(cx.narrator.lang, "layer-intervene-how", who = cx.narrator.fighter(self.who));
        let panel = Panel {
            title,
            hints: Hints::accept(self.item(self.cursor, cx).label),
            ..Panel::default()
        };
        panel.menu(self.usables.len() + 1, self.cursor, cx.room, |place| self.item(place, cx))
    }

    fn pointed(&self) -> Option<FighterId> {
        Some(self.who)
    }
}
