//! Choosing whom something is aimed at.

use super::amount::AskAmount;
use super::effect::PickEffect;
use super::intervene::Intervention;
use super::{Context, Layer, Press, Response, Search, moved};
use crate::engine::{
    FighterId, Input, Intent, Refusal, Ruling, Status, Targets, UsableRef, WeaponId,
};
use crate::model::{self, Kind, UsableId};
use crate::text::say;
use crate::tui::key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;
use crate::view;

const COLUMN_WIDTH: usize = 26;

/// What the targets are for.
#[derive(Clone, Copy)]
pub enum PickPurpose {
    Attack(WeaponId),
    Use(UsableId),
    Improvise(Kind),
    Damage,
    Heal,
    Effect,
    Leave,
    /// Who is to act outside its turn.
    Intervene,
}

pub struct Picker {
    /// Who attacks or uses something.
    user: Option<FighterId>,
    /// Whether it does so by a ruling, and not in answer to the prompt.
    is_ruling: bool,
    errand: PickPurpose,
    /// The likeliest first. A label reaches anyone, listed or not.
    candidates: Vec<FighterId>,
    cursor: usize,
    marked: Targets,
    /// The cursor is still where the picker put it. A mark made there only began the marking, if a
    /// label follows: the GM who types ahead has not seen who was highlighted.
    is_unaimed: bool,
    /// Open while a name is being typed.
    search: Option<Search>,
}

impl Picker {
    pub fn new(errand: PickPurpose, cx: Context<'_>) -> Self {
        Self::for_user(cx.narrator.fight.prompt().who(), errand, cx)
    }

    pub fn on_behalf_of(user: FighterId, errand: PickPurpose, cx: Context<'_>) -> Self {
        Self { is_ruling: true, ..Self::for_user(Some(user), errand, cx) }
    }

    fn for_user(user: Option<FighterId>, errand: PickPurpose, cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let is_hostile = match errand {
            PickPurpose::Attack(_) | PickPurpose::Improvise(_) => Some(true),
            PickPurpose::Use(usable) => {
                Some(fight.encounter().usables[usable].aim == Some(model::Aim::Enemy))
            }
            _ => None,
        };
        let mut candidates: Vec<_> =
            fight.fighters().ids().filter(|who| fight.fighter(*who).is_present()).collect();
        let mut likeliest = cx.selected.or(user);
        if let Some((who, is_hostile)) = user.zip(is_hostile) {
            let is_ally = |other: &FighterId| fight.fighter(*other).side == fight.fighter(who).side;
            let may_heal = !is_hostile || matches!(errand, PickPurpose::Improvise(_));
            candidates.retain(|other| match fight.fighter(*other).status {
                Status::Standing => may_heal || *other != who,
                status => may_heal && status == Status::Down && is_ally(other),
            });
            candidates.sort_by_key(|other| is_ally(other) == is_hostile);
            let usual = || fight.default_enemy(who).or_else(|| view::usual_target(cx.session, who));
            likeliest = if is_hostile { usual() } else { Some(who) };
        }
        let cursor = candidates.iter().position(|who| Some(*who) == likeliest).unwrap_or(0);
        Self {
            user,
            is_ruling: false,
            errand,
            candidates,
            cursor,
            marked: Targets::new(),
            is_unaimed: likeliest.is_none() || likeliest != cx.selected,
            search: None,
        }
    }

    fn most(&self, cx: Context<'_>) -> u32 {
        match self.errand {
            PickPurpose::Attack(_) | PickPurpose::Intervene => 1,
            PickPurpose::Use(usable) => cx.narrator.fight.encounter().usables[usable].up_to,
            _ => u32::MAX,
        }
    }

    fn found(&self, search: &Search, cx: Context<'_>) -> Vec<FighterId> {
        matching(
            search.field.text(),
            self.candidates.iter().map(|who| (cx.narrator.fighter(*who), *who)),
        )
    }

    /// Chooses and moves on or, once some are marked, marks one more.
    fn choose(&mut self, who: FighterId, cx: Context<'_>) -> Response {
        let fighter = cx.narrator.fight.fighter(who);
        if !fighter.is_present() {
            let reason = cx.narrator.refusal(Refusal::Unreachable(who, fighter.status));
            return Response::GiveUp(Notice::Error(reason));
        }
        self.cursor = self.candidates.iter().position(|other| *other == who).unwrap_or(self.cursor);
        if self.marked.is_empty() {
            return self.finish(Targets::from_slice(&[who]), cx);
        } else if std::mem::take(&mut self.is_unaimed) {
            self.marked.clear();
        }
        self.toggle(who)
    }

    fn move_cursor(&mut self, press: Press, rows: usize) -> Response {
        let (before, length) = (self.cursor, self.candidates.len());
        match press {
            Press::Bound(Action::Left) => self.cursor = before.checked_sub(rows).unwrap_or(before),
            Press::Bound(Action::Right) => {
                self.cursor = (before + rows).min(length.saturating_sub(1))
            }
            _ => match moved(&mut self.cursor, length, press) {
                Response::Changed => {}
                other => return other,
            },
        }
        self.is_unaimed &= self.cursor == before;
        Response::Changed
    }

    fn toggle(&mut self, who: FighterId) -> Response {
        match self.marked.iter().position(|marked| *marked == who) {
            Some(place) => drop(self.marked.remove(place)),
            None => self.marked.push(who),
        }
        Response::Changed
    }

    fn finish(&self, targets: Targets, cx: Context<'_>) -> Response {
        let first = targets.first().copied();
        match (self.errand, first, self.user.filter(|_| self.is_ruling)) {
            (PickPurpose::Improvise(kind), ..) => Response::run(Input::Improvise { kind, targets }),
            (_, None, _) => Response::Ignored,
            (PickPurpose::Attack(weapon), Some(target), None) => {
                Response::run(Input::Attack { target, weapon: Some(weapon) })
            }
            (PickPurpose::Attack(weapon), Some(target), Some(attacker)) => {
                Response::run(Ruling::Attack { attacker, target, weapon: Some(weapon) })
            }
            (PickPurpose::Use(usable), _, None) => Response::run(Input::Use { usable, targets }),
            (PickPurpose::Use(usable), _, Some(user)) => {
                Response::run(Ruling::Use { user, usable, targets })
            }
            (PickPurpose::Damage, ..) => Response::open(AskAmount::new(false, targets)),
            (PickPurpose::Heal, ..) => Response::open(AskAmount::new(true, targets)),
            (PickPurpose::Effect, ..) => Response::open(PickEffect::new(targets, cx)),
            (PickPurpose::Leave, ..) => Response::run(Ruling::Leave(targets)),
            (PickPurpose::Intervene, Some(who), _) => Response::open(Intervention::new(who, cx)),
        }
    }

    fn press_in_search(&mut self, mut search: Search, press: Press, cx: Context<'_>) -> Response {
        if press == Press::Bound(Action::Close) {
            return Response::Changed;
        }
        if press == Press::Bound(Action::Accept)
            && let Some(&who) = self.found(&search, cx).get(search.cursor)
        {
            return self.choose(who, cx);
        }
        let response = search.press(press, |search| self.found(search, cx).len());
        self.search = Some(search);
        response
    }

    fn title(&self, cx: Context<'_>) -> String {
        let (narrator, lang) = (cx.narrator, cx.narrator.lang);
        let what = match (self.errand, self.user) {
            (PickPurpose::Attack(weapon), Some(who)) => {
                format!(
                    "{}: {}",
                    narrator.fighter(who),
                    view::attack_detail(narrator, who, weapon, None)
                )
            }
            (PickPurpose::Use(usable), _) => narrator.usable(usable),
            (PickPurpose::Improvise(kind), _) => {
                narrator.usable_ref(UsableRef::Improvised(kind, Intent::Narrate))
            }
            (PickPurpose::Leave, _) => return say!(lang, "layer-leave"),
            (PickPurpose::Intervene, _) => return say!(lang, "layer-intervene"),
            (PickPurpose::Heal, _) => say!(lang, "layer-healing"),
            (PickPurpose::Effect, _) => say!(lang, "layer-effect"),
            _ => say!(lang, "layer-damage"),
        };
        say!(lang, "layer-whom", what = what)
    }
}

impl Layer for Picker {
    fn place(&self) -> KeyContext {
        if self.search.is_some() { KeyContext::Typing } else { KeyContext::Picker }
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if let Some(search) = self.search.take() {
            return self.press_in_search(search, press, cx);
        }
        let fight = cx.narrator.fight;
        let action = match press {
            Press::Bound(action) => action,
            Press::Free(key) => {
                let who = key.labelled().filter(|who| usize::from(*who) < fight.fighters().len());
                return who.map_or(Response::Ignored, |who| self.choose(who, cx));
            }
        };
        match (action, self.errand, self.pointed()) {
            (Action::Accept, ..) if !self.marked.is_empty() => {
                return self.finish(self.marked.clone(), cx);
            }
            (Action::Accept, _, Some(who)) => return self.choose(who, cx),
            (Action::Nobody, ..) => return self.finish(Targets::new(), cx),
            (Action::Mark, _, Some(who)) if self.most(cx) > 1 => return self.toggle(who),
            (Action::Search, ..) => self.search = Some(Search::default()),
            (Action::Switch, PickPurpose::Attack(weapon), _) => {
                let next = self.user.map(|who| view::next_weapon(fight, who, weapon));
                self.errand = PickPurpose::Attack(next.unwrap_or(weapon));
            }
            _ => return self.move_cursor(press, cx.room.rows),
        }
        Response::Changed
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (narrator, lang, fight) = (cx.narrator, cx.narrator.lang, cx.narrator.fight);
        let found = self.search.as_ref().map(|search| (self.found(search, cx), search.cursor));
        let (listed, cursor) =
            found.as_ref().map_or((&self.candidates, self.cursor), |(found, at)| (found, *at));
        let chosen = if self.marked.is_empty() {
            listed.get(cursor..=cursor).unwrap_or_default()
        } else {
            &self.marked
        };
        let has_weapons = self.user.is_some_and(|who| fight.creature(who).weapons.len() > 1);
        let remark = match (self.errand, self.most(cx)) {
            _ if self.search.is_some() => None,
            _ if !self.marked.is_empty() => {
                let id = if self.is_unaimed { "layer-marked-or-labels" } else { "layer-marked" };
                Some(say!(lang, id, names = narrator.fighters(&self.marked)))
            }
            (PickPurpose::Improvise(_), _) => Some(say!(lang, "layer-improvise-help")),
            (PickPurpose::Use(_), most @ 2..) => Some(say!(lang, "layer-mark-help", most = most)),
            _ => None,
        };
        let hints = Hints::accept(narrator.fighters(chosen))
            .only_if(self.most(cx) > 1, &[Action::Mark])
            .only_if(
                has_weapons
                    && self.search.is_none()
                    && matches!(self.errand, PickPurpose::Attack(_)),
                &[Action::Switch],
            )
            .only_if(matches!(self.errand, PickPurpose::Improvise(_)), &[Action::Nobody]);
        let field = self.search.as_ref().map(|search| search.field.clone());
        let panel = Panel {
            title: self.title(cx),
            field,
            remark: remark.map(Notice::Info),
            hints,
            ..Panel::default()
        };
        let columns = listed.len().div_ceil(cx.room.rows).min(cx.room.width / COLUMN_WIDTH).max(1);
        panel.list(listed.len(), cursor, cx.room, columns, |place| {
            let (who, fighter) = (listed[place], fight.fighter(listed[place]));
            Item {
                key: key::label(who)
                    .filter(|_| self.search.is_none())
                    .map(String::from)
                    .unwrap_or_default(),
                label: narrator.fighter(who),
                detail: match fighter.status {
                    Status::Standing => format!("{}/{}", fighter.hp, fighter.max_hp),
                    status => lang.status(status),
                },
                is_marked: self.marked.contains(&who),
                ..Item::default()
            }
        })
    }

    fn pointed(&self) -> Option<FighterId> {
        self.candidates.get(self.cursor).copied().filter(|_| self.search.is_none())
    }
}
