//! Refusals, short enough to stand beside a greyed option.

use super::{Narrator, say};
use crate::engine::{Giver, Prompt, Purpose, Refusal};
use crate::model::MAX_FIGHTERS;

impl Narrator<'_> {
    pub fn refusal(self, refusal: Refusal) -> String {
        let lang = self.lang;
        let of = |id, who| say!(lang, id, who = self.fighter(who));
        match refusal {
            Refusal::WrongPrompt if self.fight.is_over() => {
                say!(lang, "refusal-over")
            }
            Refusal::WrongPrompt => say!(lang, "refusal-wrong-prompt", question = self.question()),
            Refusal::CannotShow { high: i32::MAX, .. } => say!(lang, "refusal-negative"),
            Refusal::CannotShow { low, high } => {
                let is_choice = matches!(self.fight.prompt(), Prompt::Roll(_, Purpose::Choice));
                let id = if is_choice { "refusal-no-such-choice" } else { "refusal-cannot-show" };
                say!(lang, id, low = low, high = high)
            }
            Refusal::NotACheck => say!(lang, "refusal-not-a-check"),
            Refusal::OwesNoInitiative(who) => of("refusal-owes-no-initiative", who),
            Refusal::Unreachable(who, status) | Refusal::NotStanding(who, status) => {
                say!(lang, "refusal-status", who = self.fighter(who), status = lang.status(status))
            }
            Refusal::NeedsTarget => say!(lang, "refusal-needs-target"),
            Refusal::NamedTwice(who) => of("refusal-named-twice", who),
            Refusal::NoSuchWeapon => say!(lang, "refusal-no-such-weapon"),
            Refusal::NotInGroup(who) => of("refusal-not-in-group", who),
            Refusal::NoHitToWard => say!(lang, "refusal-no-hit"),
            Refusal::NotInOrder(who) => of("refusal-not-in-order", who),
            Refusal::NoSuchPlace { last } => say!(lang, "refusal-no-such-place", last = last),
            Refusal::NameTaken(who) => of("refusal-name-taken", who),
            Refusal::NeedsHitPoints => say!(lang, "refusal-needs-hit-points"),
            Refusal::TooManyFighters => {
                say!(lang, "refusal-too-many-fighters", most = MAX_FIGHTERS)
            }
            Refusal::Forbidden { by: (owner, giver), is_conditional: true, .. } => {
                say!(lang, "refusal-barred", by = self.giver(owner, giver))
            }
            Refusal::Forbidden { what, by: (_, Giver::Creature), .. } => lang.forbid(what),
            Refusal::Forbidden { by: (_, Giver::Windup(ability)), .. } => {
                say!(lang, "refusal-winding-up", what = self.usable(ability))
            }
            Refusal::Forbidden { what, by: (owner, giver), .. } => {
                format!("{}: {}", self.giver(owner, giver), lang.forbid(what))
            }
            Refusal::Endless(running) => self.endless(running),
            Refusal::NobodyThere => say!(lang, "refusal-nobody-there"),
            Refusal::Indefensible(_) => say!(lang, "refusal-indefensible"),
            Refusal::OnlyPlayersDefend => say!(lang, "refusal-only-players-defend"),
            Refusal::MustAct => say!(lang, "refusal-must-act"),
            Refusal::PotionTimeOver => say!(lang, "refusal-potion-time-over"),
            Refusal::NotAPotion => say!(lang, "refusal-not-a-potion"),
            Refusal::NotOneself => say!(lang, "refusal-not-oneself"),
            Refusal::TooManyTargets { most } => say!(lang, "refusal-too-many-targets", most = most),
            Refusal::PicksItsOwnTargets => say!(lang, "refusal-own-targets"),
            Refusal::NotTheirs => say!(lang, "refusal-not-theirs"),
            Refusal::NoneLeft => say!(lang, "refusal-none-left"),
            Refusal::NothingCaught => say!(lang, "refusal-nothing-caught"),
            Refusal::OnlyCounted => say!(lang, "refusal-only-counted"),
            Refusal::NoUsesLeft => say!(lang, "refusal-no-uses-left"),
            Refusal::CoolingDown { turns } => lang.ready_in(turns),
            Refusal::CannotPay { item, needs, has } => {
                say!(lang, "refusal-cannot-pay", item = self.usable(item), needs = needs, has = has)
            }
            Refusal::SameWeapon => say!(lang, "refusal-same-weapon"),
            Refusal::TwoHanded => say!(lang, "refusal-two-handed"),
            Refusal::HasActed(who) => of("refusal-has-acted", who),
            Refusal::NoShield => say!(lang, "refusal-no-shield"),
            Refusal::AlreadyTried => say!(lang, "refusal-already-tried"),
            Refusal::NotOutOfTurn => say!(lang, "refusal-not-out-of-turn"),
            Refusal::OnlyAsFirstAnswer => say!(lang, "refusal-first-answer"),
            Refusal::AboveMaximum { who, max_hp } => {
                say!(lang, "refusal-above-maximum", who = self.fighter(who), most = max_hp)
            }
            Refusal::CannotPayHp { cost, has } => {
                say!(lang, "refusal-cannot-pay-hp", needs = cost, has = has)
            }
            Refusal::FiresByItself => say!(lang, "refusal-fires-by-itself"),
            Refusal::GuardsOthers => say!(lang, "refusal-guards-others"),
            Refusal::RequirementUnmet(target, usable_ref) => {
                let user = self.fight.prompt().who();
                let requirement = self.requirement(user, self.fight.usable(usable_ref));
                // Where no other target would do either, the fault is not this one's.
                let suits_someone = |user| {
                    let mut all = self.fight.fighters().ids();
                    all.any(|other| self.fight.meets_requirement(user, usable_ref, Some(other)))
                };
                match target
                    .filter(|target| Some(*target) != user && user.is_some_and(suits_someone))
                {
                    Some(who) => {
                        let who = self.fighter(who);
                        say!(lang, "refusal-requirement-of", who = who, requirement = requirement)
                    }
                    None => requirement,
                }
            }
            Refusal::Untargetable(who) => of("refusal-untargetable", who),
            Refusal::Hazard(who) => of("refusal-hazard", who),
            Refusal::Taunted { by, effect } => {
                say!(lang, "refusal-taunted", who = self.fighter(by), effect = self.effect(effect))
            }
        }
    }
}
