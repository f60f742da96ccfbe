//! Choosing whom something is aimed at.

use super::amount::AskAmount;
use super::effect::PickEffect;
use super::{Context, Layer, Press, Response, Search, moved};
use crate::engine::{FighterId, Input, Intent, Means, Refusal, Status, Targets, WeaponId};
use crate::model::{self, Kind, UsableId};
use crate::text::say;
use crate::tui::field::matching;
use crate::tui::key;
use crate::tui::keymap::{Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::view;

const COLUMN_WIDTH: usize = 36;

/// What the targets are for.
#[derive(Clone, Copy)]
pub enum Aim {
    Attack(WeaponId),
    Use(UsableId),
    Improvise(Kind),
    Damage,
    Heal,
    Effect,
}

pub struct Picker {
    aim: Aim,
    /// The likeliest first. A label reaches anyone, listed or not.
    candidates: Vec<FighterId>,
    cursor: usize,
    marked: Targets,
    /// Open while a name is being typed.
    search: Option<Search>,
}

impl Picker {
    pub fn new(aim: Aim, cx: Context<'_>) -> Self {
        let fight = cx.words.fight;
        let asked = fight.prompt().who();
        let is_hostile = match aim {
            Aim::Attack(_) | Aim::Improvise(_) => Some(true),
            Aim::Use(usable) => {
                Some(fight.encounter().usables[usable].aim == Some(model::Aim::Enemy))
            }
            Aim::Damage | Aim::Heal | Aim::Effect => None,
        };
        let mut candidates: Vec<_> =
            fight.fighters().ids().filter(|who| fight.fighter(*who).is_present()).collect();
        let mut likeliest = cx.selected.or(asked);
        if let Some((who, is_hostile)) = asked.zip(is_hostile) {
            let is_ally = |other: &FighterId| fight.fighter(*other).side == fight.fighter(who).side;
            let may_heal = !is_hostile || matches!(aim, Aim::Improvise(_));
            candidates.retain(|other| match fight.fighter(*other).status {
                Status::Standing => may_heal || *other != who,
                status => may_heal && status == Status::Down && is_ally(other),
            });
            candidates.sort_by_key(|other| is_ally(other) == is_hostile);
            let usual = || fight.default_enemy(who).or_else(|| view::usual_target(cx.session, who));
            likeliest = if is_hostile { usual() } else { Some(who) };
        }
        let cursor = candidates.iter().position(|who| Some(*who) == likeliest).unwrap_or(0);
        Self { aim, candidates, cursor, marked: Targets::new(), search: None }
    }

    fn most(&self, cx: Context<'_>) -> u32 {
        match self.aim {
            Aim::Attack(_) => 1,
            Aim::Use(usable) => cx.words.fight.encounter().usables[usable].up_to,
            Aim::Improvise(_) | Aim::Damage | Aim::Heal | Aim::Effect => u32::MAX,
        }
    }

    fn found(&self, search: &Search, cx: Context<'_>) -> Vec<FighterId> {
        matching(
            search.field.text(),
            self.candidates.iter().map(|who| (cx.words.fighter(*who), *who)),
        )
    }

    /// Chooses and moves on or, once some are marked, marks one more.
    fn choose(&mut self, who: FighterId, cx: Context<'_>) -> Response {
        let fighter = cx.words.fight.fighter(who);
        if !fighter.is_present() {
            return Response::error(cx.words.refusal(Refusal::Unreachable(who, fighter.status)));
        }
        self.cursor = self.candidates.iter().position(|other| *other == who).unwrap_or(self.cursor);
        if self.marked.is_empty() {
            self.finish(Targets::from_slice(&[who]), cx)
        } else {
            self.toggle(who)
        }
    }

    fn toggle(&mut self, who: FighterId) -> Response {
        match self.marked.iter().position(|marked| *marked == who) {
            Some(place) => drop(self.marked.remove(place)),
            None => self.marked.push(who),
        }
        Response::Changed
    }

    fn finish(&self, targets: Targets, cx: Context<'_>) -> Response {
        match (self.aim, targets.first()) {
            (Aim::Improvise(kind), _) => Response::run(Input::Improvise { kind, targets }),
            (_, None) => Response::Ignored,
            (Aim::Attack(weapon), Some(&target)) => {
                Response::run(Input::Attack { target, weapon: Some(weapon) })
            }
            (Aim::Use(usable), _) => Response::run(Input::Use { usable, targets }),
            (Aim::Damage, _) => Response::open(AskAmount::new(false, targets)),
            (Aim::Heal, _) => Response::open(AskAmount::new(true, targets)),
            (Aim::Effect, _) => Response::open(PickEffect::new(targets, cx)),
        }
    }

    fn press_in_search(&mut self, mut search: Search, press: Press, cx: Context<'_>) -> Response {
        let found = self.found(&search, cx);
        match (press, found.get(search.cursor)) {
            (Press::Bound(Action::Close), _) => Response::Changed,
            (Press::Bound(Action::Accept), Some(&who)) => self.choose(who, cx),
            _ => {
                let response = search.press(press, found.len());
                self.search = Some(search);
                response
            }
        }
    }

    fn title(&self, cx: Context<'_>) -> String {
        let (words, lang) = (cx.words, cx.words.lang);
        let what = match (self.aim, words.fight.prompt().who()) {
            (Aim::Attack(weapon), Some(who)) => {
                format!("{}: {}", words.fighter(who), view::attack_detail(words, who, weapon, None))
            }
            (Aim::Use(usable), _) => words.usable(usable),
            (Aim::Improvise(kind), _) => words.means(Means::Improvised(kind, Intent::Narrate)),
            (Aim::Heal, _) => say!(lang, "layer-healing"),
            (Aim::Effect, _) => say!(lang, "layer-effect"),
            _ => say!(lang, "layer-damage"),
        };
        say!(lang, "layer-whom", what = what)
    }
}

impl Layer for Picker {
    fn place(&self) -> Place {
        if self.search.is_some() { Place::Typing } else { Place::Picker }
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if let Some(search) = self.search.take() {
            return self.press_in_search(search, press, cx);
        }
        let (fight, last) = (cx.words.fight, self.candidates.len().saturating_sub(1));
        let action = match press {
            Press::Bound(action) => action,
            Press::Free(key) => {
                let who = key.labelled().filter(|who| usize::from(*who) < fight.fighters().len());
                return who.map_or(Response::Ignored, |who| self.choose(who, cx));
            }
        };
        match (action, self.aim, self.pointed()) {
            (Action::Accept, ..) if !self.marked.is_empty() => {
                return self.finish(self.marked.clone(), cx);
            }
            (Action::Accept, _, Some(who)) => return self.choose(who, cx),
            (Action::Nobody, ..) => return self.finish(Targets::new(), cx),
            (Action::Mark, _, Some(who)) if self.most(cx) > 1 => return self.toggle(who),
            (Action::Search, ..) => self.search = Some(Search::default()),
            (Action::Left, ..) => {
                self.cursor = self.cursor.checked_sub(cx.room.rows).unwrap_or(self.cursor)
            }
            (Action::Right, ..) => self.cursor = (self.cursor + cx.room.rows).min(last),
            (Action::Switch, Aim::Attack(weapon), _) => {
                let next = fight.prompt().who().map(|who| view::next_weapon(fight, who, weapon));
                self.aim = Aim::Attack(next.unwrap_or(weapon));
            }
            _ => match moved(self.cursor, self.candidates.len(), action) {
                Some(cursor) => self.cursor = cursor,
                None => return Response::usual(press),
            },
        }
        Response::Changed
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (words, lang, fight) = (cx.words, cx.words.lang, cx.words.fight);
        let found = self.search.as_ref().map(|search| (self.found(search, cx), search.cursor));
        let (listed, cursor) =
            found.as_ref().map_or((&self.candidates, self.cursor), |(found, at)| (found, *at));
        let chosen = if self.marked.is_empty() {
            listed.get(cursor..=cursor).unwrap_or_default()
        } else {
            &self.marked
        };
        let has_weapons =
            fight.prompt().who().is_some_and(|who| fight.creature(who).weapons.len() > 1);
        let remark = match (self.aim, self.most(cx)) {
            _ if self.search.is_some() => None,
            _ if !self.marked.is_empty() => {
                Some(say!(lang, "layer-marked", names = words.fighters(&self.marked)))
            }
            (Aim::Improvise(_), _) => Some(say!(lang, "layer-improvise-help")),
            (Aim::Use(_), most @ 2..) => Some(say!(lang, "layer-mark-help", most = most)),
            _ => None,
        };
        let hints = Hints::accept(words.fighters(chosen))
            .only_if(self.most(cx) > 1, &[Action::Mark])
            .only_if(
                has_weapons && self.search.is_none() && matches!(self.aim, Aim::Attack(_)),
                &[Action::Switch],
            )
            .only_if(matches!(self.aim, Aim::Improvise(_)), &[Action::Nobody]);
        let field = self.search.as_ref().map(|search| search.field.clone());
        let panel = Panel {
            title: self.title(cx),
            field,
            remark: remark.map(Notice::Info),
            hints,
            ..Panel::default()
        };
        panel.list(
            listed.len(),
            cursor,
            cx.room,
            (cx.room.width / COLUMN_WIDTH).clamp(1, 3),
            |place| {
                let (who, fighter) = (listed[place], fight.fighter(listed[place]));
                Item {
                    key: key::label(who)
                        .filter(|_| self.search.is_none())
                        .map(String::from)
                        .unwrap_or_default(),
                    label: words.fighter(who),
                    detail: match fighter.status {
                        Status::Standing => format!("{}/{}", fighter.hp, fighter.max_hp),
                        status => lang.status(status),
                    },
                    is_marked: self.marked.contains(&who),
                    ..Item::default()
                }
            },
        )
    }

    fn pointed(&self) -> Option<FighterId> {
        self.candidates.get(self.cursor).copied().filter(|_| self.search.is_none())
    }
}
