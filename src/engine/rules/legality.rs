//! What may be answered at each prompt: first what is possible at all, then what the rules allow.

use crate::engine::{
    Defence, Fight, FighterId, Input, Prompt, Refusal, Source, Timing, TurnStage, UsableRef,
    WeaponId, require,
};
use crate::model::{Aim, Forbid, Kind};

impl Fight {
    pub(in crate::engine) fn check_possible(&self, input: &Input) -> Result<(), Refusal> {
        use Prompt::{Ask, Counter, React, Roll, Second, Turn};
        match (self.prompt(), input) {
            (Roll(_, purpose), &Input::Roll(answer)) => self.check_answer(purpose, answer),
            (Turn(who) | Second(who), &Input::Attack { target, weapon }) => {
                self.check_present(target)?;
                self.check_weapon(who, weapon)
            }
            (Turn(_) | Second(_) | React(_) | Counter(_), Input::Pass)
            | (Turn(_), Input::Drink(_) | Input::Interact(_))
            | (React(_), Input::Block | Input::Dodge)
            | (Ask(_), Input::Decide(_)) => Ok(()),
            (Turn(who) | React(who), Input::Use { usable, targets }) => {
                self.check_aim_possible(who, UsableRef::Known(*usable), targets)
            }
            (Turn(_), Input::Improvise { targets, .. }) => self.check_all_present(targets),
            (React(_), Input::Improvise { targets, .. }) => {
                require(targets.is_empty(), Refusal::WrongPrompt)
            }
            (Turn(who), &Input::Actor(next)) => {
                let actor = self.fighter(who);
                let other = self.fighter(next);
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

    /// For an input that is [possible](Self::check_possible).
    pub(in crate::engine) fn check_allowed(&self, input: &Input) -> Result<(), Refusal> {
        match (input, self.prompt().who()) {
            (Input::Ruling(ruling), _) => self.check_ruling_allowed(ruling),
            (Input::Roll(_) | Input::Initiative { .. } | Input::Decide(_), _) | (_, None) => Ok(()),
            (&Input::Counter(weapon), _) => self.check_counter(weapon),
            (&Input::Attack { target, weapon }, Some(who)) => {
                self.check_second_weapon(who, weapon)?;
                self.check_permitted(who, Forbid::Action)?;
                let weapon = weapon.unwrap_or_else(|| self.default_weapon(who, Some(target)));
                self.check_attack(who, target, weapon)
            }
            (Input::Pass, Some(who)) => {
                let must_act = self.prompt() == Prompt::Turn(who)
                    && self.fighter(who).stage == TurnStage::Acting
                    && !self.is_forbidden(who, Forbid::Action);
                require(!must_act, Refusal::MustAct)
            }
            (&Input::Drink(id), Some(who)) => {
                let potion = &self.encounter.usables[id];
                require(potion.kind == Kind::Potion, Refusal::NotAPotion)?;
                require(!potion.is_passive(), Refusal::FiresByItself)?;
                require(self.fighter(who).stage == TurnStage::Preparing, Refusal::PotionTimeOver)?;
                self.check_ready(who, UsableRef::Known(id))?;
                self.check_not_banned(who, who, Source::Cast(UsableRef::Known(id)))?;
                self.check_requirement(who, UsableRef::Known(id), Some(who))
            }
            (Input::Use { usable, targets }, Some(who)) => {
                self.check_use(who, UsableRef::Known(*usable), targets)
            }
            (Input::Improvise { kind, targets }, Some(who)) => {
                self.check_use(who, self.improvised(who, *kind, targets), targets)
            }
            (Input::Interact(_), Some(who)) => self.check_permitted(who, Forbid::Action),
            (&Input::Actor(next), _) => {
                require(self.fighter(next).stage != TurnStage::Idle, Refusal::HasActed(next))
            }
            (Input::Block, _) => self.check_defence(Defence::Block),
            (Input::Dodge, _) => self.check_defence(Defence::Dodge),
        }
    }

    fn check_use(
        &self,
        who: FighterId,
        usable_ref: UsableRef,
        targets: &[FighterId],
    ) -> Result<(), Refusal> {
        self.check_timing(usable_ref)?;
        self.check_aim_allowed(who, usable_ref, self.timing(), targets)
    }

    /// Whether an ability or item can be chosen at this prompt, on some target or other.
    pub fn check_usable(&self, usable_ref: UsableRef) -> Result<(), Refusal> {
        self.check_timing(usable_ref)?;
        let has_target = |who| self.has_target(who, usable_ref, self.timing());
        let usable = self.usable(usable_ref);
        let unmet = match usable.aim {
            _ if usable.requirement().is_some() => Refusal::RequirementUnmet(None, usable_ref),
            Some(Aim::Group(_)) => Refusal::NobodyThere,
            _ => return Ok(()),
        };
        require(self.prompt().who().is_some_and(has_target), unmet)
    }

    fn check_timing(&self, usable_ref: UsableRef) -> Result<(), Refusal> {
        let is_chosen = require(!self.usable(usable_ref).is_passive(), Refusal::FiresByItself);
        match self.prompt() {
            Prompt::Turn(who) => {
                is_chosen?;
                self.check_permitted(who, Forbid::Action)?;
                self.check_ready(who, usable_ref)
            }
            Prompt::React(_) => is_chosen.and_then(|()| self.check_out_of_turn(usable_ref)),
            _ => Err(Refusal::WrongPrompt),
        }
    }

    /// When an ability or item chosen at this prompt would be used.
    pub fn timing(&self) -> Timing {
        if matches!(self.prompt(), Prompt::Turn(_)) { Timing::Action } else { Timing::OutOfTurn }
    }

    pub(super) fn check_weapon(
        &self,
        who: FighterId,
        weapon: Option<WeaponId>,
    ) -> Result<(), Refusal> {
        let weapon = weapon.unwrap_or_else(|| self.first_weapon(who));
        require(self.has_weapon(who, weapon), Refusal::NoSuchWeapon)
    }
}
