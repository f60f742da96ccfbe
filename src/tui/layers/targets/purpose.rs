//! What targets are being picked for, and what follows from that.

use std::rc::Rc;

use crate::command::Stunt;
use crate::engine::{
    FighterId, Input, Refusal, Ruling, Source, Status, Targets, Timing, UsableRef, WeaponId,
};
use crate::model::{Aim, Kind, UsableId};
use crate::text::say;
use crate::tui::layers::{Context, Response, stunt};
use crate::view::{self, Choice};

#[derive(Clone)]
pub enum PickPurpose {
    Attack(User, WeaponId),
    Use(User, UsableId),
    Improvise(FighterId, Kind),
    Stunt(FighterId, Rc<Stunt>),
    /// A ruling on anyone who is present.
    Ruling {
        /// The id of the message that asks.
        request: &'static str,
        takes_several: bool,
        then: fn(Targets, Context<'_>) -> Response,
    },
}

/// Who attacks or uses something.
#[derive(Clone, Copy)]
pub struct User {
    pub who: FighterId,
    /// Whether it does so by a ruling, and not in answer to the prompt.
    pub is_by_ruling: bool,
}

impl User {
    pub fn asked(who: FighterId) -> Self {
        Self { who, is_by_ruling: false }
    }

    pub fn by_ruling(who: FighterId) -> Self {
        Self { who, is_by_ruling: true }
    }

    pub fn using(self, usable: UsableId, targets: Targets) -> Input {
        if self.is_by_ruling {
            Ruling::Use { user: self.who, usable, targets }.into()
        } else {
            Input::Use { usable, targets }
        }
    }

    fn attacking(self, target: FighterId, weapon: WeaponId) -> Input {
        let weapon = Some(weapon);
        if self.is_by_ruling {
            Ruling::Attack { attacker: self.who, target, weapon }.into()
        } else {
            Input::Attack { target, weapon }
        }
    }
}

impl PickPurpose {
    /// The user, if what is aimed does harm.
    pub(super) fn aggressor(&self, cx: Context<'_>) -> Option<FighterId> {
        match *self {
            Self::Attack(user, _) => Some(user.who),
            Self::Use(user, usable) => {
                let aim = &cx.narrator.fight.encounter().usables[usable].aim;
                (*aim == Some(Aim::Enemy)).then_some(user.who)
            }
            Self::Stunt(who, ref stunt) => (!stunt.is_helpful()).then_some(who),
            Self::Improvise(..) | Self::Ruling { .. } => None,
        }
    }

    /// Whether it may be meant for a fallen enemy too, as a necromancer's spell is.
    fn raises(&self, cx: Context<'_>) -> bool {
        let usables = &cx.narrator.fight.encounter().usables;
        matches!(*self, Self::Use(_, usable) if view::raises(&usables[usable]))
    }

    /// What the roll needs on this target, if that is not what it needs on anyone.
    pub(super) fn special_odds(&self, target: FighterId, cx: Context<'_>) -> Option<String> {
        let odds = |target| match *self {
            Self::Attack(user, weapon) => view::attack_odds(cx.narrator, user.who, weapon, target),
            Self::Use(user, usable) => {
                view::usable_odds(cx.narrator, user.who, UsableRef::Known(usable), target)
            }
            Self::Improvise(..) | Self::Stunt(..) | Self::Ruling { .. } => String::new(),
        };
        let can_differ = cx.narrator.fight.features().situational_traits;
        can_differ.then(|| odds(Some(target))).filter(|own| *own != odds(None))
    }

    /// Tab goes through the fighter's weapons and then, as an action, through its techniques.
    pub(super) fn next_means(&self, cx: Context<'_>) -> Option<Self> {
        let fight = cx.narrator.fight;
        let (user, is_present): (User, &dyn Fn(&Self) -> bool) = match *self {
            Self::Attack(user, weapon) => {
                (user, &move |it| matches!(*it, Self::Attack(_, own) if own == weapon))
            }
            Self::Use(user, usable) => {
                (user, &move |it| matches!(*it, Self::Use(_, own) if own == usable))
            }
            Self::Improvise(..) | Self::Stunt(..) | Self::Ruling { .. } => return None,
        };
        let is_offered = |id: &UsableId| {
            let technique = &fight.encounter().usables[*id];
            (technique.aim == Some(Aim::Enemy) && technique.up_to == 1)
                && !user.is_by_ruling
                && fight.check_usable(UsableRef::Known(*id)).is_ok()
        };
        let techniques = Choice::Use(Kind::Technique).usables(fight, user.who);
        let techniques = techniques.into_iter().filter(is_offered).map(|id| Self::Use(user, id));
        let weapons = fight.weapons(user.who).map(|weapon| Self::Attack(user, weapon));
        let all: Vec<_> = weapons.chain(techniques).collect();
        let place = all.iter().position(is_present).filter(|_| all.len() > 1)?;
        Some(all[(place + 1) % all.len()].clone())
    }

    /// Those worth listing, the likelier side first, and the likeliest of them.
    pub(super) fn candidates(&self, cx: Context<'_>) -> (Vec<FighterId>, Option<FighterId>) {
        let fight = cx.narrator.fight;
        let present = fight.fighters().ids().filter(|who| fight.fighter(*who).is_present());
        let mut listed: Vec<_> = present.collect();
        let user = match *self {
            Self::Attack(User { who, .. }, _)
            | Self::Use(User { who, .. }, _)
            | Self::Improvise(who, _)
            | Self::Stunt(who, _) => who,
            Self::Ruling { .. } => {
                listed.retain(|who| fight.is_player(*who) || !fight.is_in_camp());
                listed.sort_by_key(|who| !fight.is_player(*who) && !fight.fighter(*who).stands());
                return (listed, cx.selected.or(fight.prompt().who()));
            }
        };
        let only_harms = self.aggressor(cx).is_some();
        let is_ally = |other: &FighterId| view::is_ally(fight, user, *other);
        listed.retain(|other| match fight.fighter(*other).status {
            _ if fight.is_hazard(*other) => false,
            Status::Standing => !only_harms || *other != user,
            Status::Down => !only_harms && (is_ally(other) || self.raises(cx)),
            Status::Waiting | Status::Absent | Status::Left => false,
        });
        let helping = match *self {
            Self::Use(_, usable) if !only_harms => Some(view::usual_ally(fight, user, usable)),
            Self::Stunt(..) if !only_harms => Some(view::fallen_hero(fight).unwrap_or(user)),
            _ => None,
        };
        listed.sort_by_key(|other| is_ally(other) != helping.is_some());
        let enemy = || fight.default_enemy(user).or_else(|| view::usual_target(cx.session, user));
        let is_allowed = |who: &FighterId| self.refusal(&[*who], cx).is_none();
        let likeliest = helping.or_else(enemy).filter(is_allowed);
        let likeliest = likeliest.or_else(|| listed.iter().copied().find(is_allowed));
        (listed, likeliest)
    }

    /// What the rules have against these targets, whatever they have against the use itself.
    pub(super) fn refusal(&self, targets: &[FighterId], cx: Context<'_>) -> Option<Refusal> {
        let fight = cx.narrator.fight;
        match *self {
            Self::Attack(User { who, .. }, weapon) => {
                let with = Source::Weapon(weapon);
                fight.check_enemy(who, *targets.first()?, with, Timing::Action).err()
            }
            Self::Use(User { who, is_by_ruling }, usable) => {
                let timing = if is_by_ruling { Timing::OutOfTurn } else { fight.timing() };
                fight.check_aim_allowed(who, UsableRef::Known(usable), timing, targets).err()
            }
            Self::Improvise(..) | Self::Stunt(..) | Self::Ruling { .. } => None,
        }
    }

    pub(super) fn most(&self, cx: Context<'_>) -> u32 {
        match *self {
            Self::Attack(..) | Self::Ruling { takes_several: false, .. } => 1,
            Self::Use(_, usable) => cx.narrator.fight.encounter().usables[usable].up_to,
            Self::Improvise(..) | Self::Stunt(..) | Self::Ruling { takes_several: true, .. } => {
                u32::MAX
            }
        }
    }

    /// Allowing an ability has not allowed these targets, so that is asked by itself.
    pub(super) fn finish(&self, targets: Targets, cx: Context<'_>) -> Response {
        let refusal = self.refusal(&targets, cx).filter(|_| cx.is_forced && !targets.is_empty());
        let response = match (self.clone(), targets.first()) {
            (Self::Improvise(_, kind), _) => Response::run(Input::Improvise { kind, targets }),
            (_, None) => Response::Ignored,
            (Self::Attack(user, weapon), Some(&target)) => {
                Response::run(user.attacking(target, weapon))
            }
            (Self::Use(user, usable), _) => Response::run(user.using(usable, targets)),
            (Self::Stunt(who, stunt), _) => stunt::perform(who, &stunt, targets, cx),
            (Self::Ruling { then, .. }, _) => then(targets, cx),
        };
        response.unless(refusal, Context { is_forced: false, ..cx })
    }

    /// What is being aimed, and the question.
    pub(super) fn question(&self, cx: Context<'_>) -> (String, String) {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        let whom =
            |who, what| say!(lang, "layer-whom-use", who = narrator.fighter(who), what = what);
        match *self {
            Self::Attack(User { who, .. }, weapon) => {
                let odds = view::attack_odds(narrator, who, weapon, None);
                let detail = view::attack_detail(narrator, who, weapon, None);
                let request = say!(lang, "layer-whom-attack", who = narrator.fighter(who));
                (format!("{detail} · {odds}"), request)
            }
            Self::Use(User { who, .. }, usable) => {
                let odds = view::usable_odds(narrator, who, UsableRef::Known(usable), None);
                let parts = [view::usable_detail(narrator, who, usable), odds];
                let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
                (parts.join(" · "), whom(who, narrator.usable(usable)))
            }
            Self::Improvise(who, kind) => {
                let who = narrator.fighter(who);
                let request = say!(lang, "layer-whom-improvise", who = who, kind = lang.kind(kind));
                (say!(lang, "layer-improvise-help"), request)
            }
            Self::Stunt(who, ref stunt) => (String::new(), whom(who, stunt.name().to_owned())),
            Self::Ruling { request, .. } => (String::new(), say!(lang, request)),
        }
    }
}
