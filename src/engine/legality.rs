//! What may be answered at each prompt: first what is possible at all, then what the rules allow.

use super::refusal::require;
use super::{
    Defence, Fight, FighterId, Input, Prompt, Refusal, Status, Timing, TurnStage, UsableRef,
    WeaponId,
};
use crate::model::{Forbid, Kind};

impl Fight {
    #[inline(always)]
    pub(super) fn check_possible(&self, input: &Input) -> Result<(), Refusal> {
        use Prompt::{Counter, React, Roll, Second, Turn};
        match (self.prompt(), input) {
            (Roll(_, purpose), &Input::Roll(answer)) => self.check_answer(purpose, answer),
            (Turn(who) | Second(who), &Input::Attack { target, weapon }) => {
                self.check_present(target)?;
                self.check_weapon(who, weapon)
            }
            (Turn(_) | Second(_) | React(_) | Counter(_), Input::Pass)
            | (Turn(_), Input::Drink(_) | Input::Interact(_))
            | (React(_), Input::Block | Input::Dodge) => Ok(()),
            (Turn(who) | React(who), Input::Use { usable, targets }) => {
                self.check_aim_possible(who, UsableRef::Known(*usable), targets)
            }
            (Turn(_), Input::Improvise { targets, .. }) => self.check_all_present(targets),
            (React(_), Input::Improvise { targets, .. }) => {
                require(targets.is_empty(), Refusal::WrongPrompt)
            }
            (Turn(who), &Input::Actor(next)) => {
                let (actor, other) = (self.fighter(who), self.fighter(next));
                let grouped = actor.slot == other.slot && actor.bond.or(other.bond).is_none();
                require(grouped || who == next, Refusal::NotInGroup(next))?;
                require(other.stands(), Refusal::Unreachable(next, other.status))
            }
            (Counter(who), &Input::Counter(weapon)) => self.check_weapon(who, weapon),
            (_, &Input::Initiative { who, answer }) => self.check_initiative(who, answer),
            (_, Input::Ruling(ruling)) => self.check_ruling_possible(ruling),
            _ => Err(Refusal::WrongPrompt),
        }
    }

    #[inline(always)]
    pub(super) fn check_allowed(&self, input: &Input) -> Result<(), Refusal> {
        use Prompt::{React, Second, Turn};
        match (self.prompt(), input) {
            (Turn(who), &Input::Attack { target, .. }) => {
                self.check_permitted(who, Forbid::Action)?;
                self.check_foe(who, target)
            }
            (Second(who), &Input::Attack { target, weapon }) => {
                self.check_second_weapon(who, weapon)?;
                self.check_foe(who, target)
            }
            (Turn(who), Input::Pass) => {
                let preparing = self.fighter(who).stage == TurnStage::Preparing;
                require(preparing || self.is_forbidden(who, Forbid::Action), Refusal::MustAct)
            }
            (Turn(who), &Input::Drink(potion)) => {
                require(self.encounter.usables[potion].kind == Kind::Potion, Refusal::NotAPotion)?;
                require(self.fighter(who).stage == TurnStage::Preparing, Refusal::PotionTimeOver)?;
                self.check_ready(who, UsableRef::Known(potion))
            }
            (Turn(who) | React(who), Input::Use { usable, targets }) => {
                self.check_usable(UsableRef::Known(*usable))?;
                self.check_aim_allowed(who, UsableRef::Known(*usable), targets)
            }
            (Turn(who) | React(who), Input::Improvise { kind, targets }) => {
                let usable_ref = self.improvised(who, *kind, targets);
                self.check_usable(usable_ref)?;
                self.check_aim_allowed(who, usable_ref, targets)
            }
            (Turn(who), Input::Interact(_)) => self.check_permitted(who, Forbid::Action),
            (_, &Input::Actor(next)) => {
                require(self.fighter(next).stage != TurnStage::Idle, Refusal::HasActed(next))
            }
            (_, Input::Block) => self.check_defence(Defence::Block),
            (_, Input::Dodge) => self.check_defence(Defence::Dodge),
            (_, Input::Ruling(ruling)) => self.check_ruling_allowed(ruling),
            _ => Ok(()),
        }
    }

    /// The part of [`check`](Self::check) for an ability or item that does not depend on targets.
    pub fn check_usable(&self, usable_ref: UsableRef) -> Result<(), Refusal> {
        match self.prompt() {
            Prompt::Turn(who) => {
                self.check_permitted(who, Forbid::Action)?;
                self.check_ready(who, usable_ref)
            }
            Prompt::React(_) => self.check_out_of_turn(usable_ref),
            _ => Err(Refusal::WrongPrompt),
        }
    }

    /// When an ability or item chosen at this prompt would be used.
    pub(super) fn timing(&self) -> Timing {
        if matches!(self.prompt(), Prompt::Turn(_)) { Timing::Action } else { Timing::OutOfTurn }
    }

    #[inline(always)]
    pub(super) fn check_present(&self, who: FighterId) -> Result<(), Refusal> {
        let fighter = self.fighter(who);
        require(fighter.is_present(), Refusal::Unreachable(who, fighter.status))
    }

    pub(super) fn check_all_present(&self, targets: &[FighterId]) -> Result<(), Refusal> {
        targets.iter().enumerate().try_for_each(|(place, &who)| {
            require(!targets[..place].contains(&who), Refusal::NamedTwice(who))?;
            self.check_present(who)
        })
    }

    /// Anyone standing but oneself may be attacked, whatever their side.
    #[inline(always)]
    pub(super) fn check_foe(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        let status = self.fighter(target).status;
        require(who != target, Refusal::NotOneself)?;
        require(status == Status::Standing, Refusal::NotStanding(target, status))
    }

    #[inline(always)]
    pub(super) fn check_weapon(
        &self,
        who: FighterId,
        weapon: Option<WeaponId>,
    ) -> Result<(), Refusal> {
        let owned = |weapon| usize::from(weapon) < self.creature(who).weapons.len();
        require(weapon.is_none_or(owned), Refusal::NoSuchWeapon)
    }
}
