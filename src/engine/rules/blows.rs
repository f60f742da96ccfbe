//! Going through a blow's list of outcomes, into and out of each `If` and `OnSelf`.

use super::outcomes::Resolved;
use crate::engine::{
    Answer, Blow, EventSink, Fight, FighterId, Judging, Landing, Position, Prompt, Roll, Source,
    Status, Step,
};
use crate::model::{Agent, Bonus, Outcome};

/// What a blow does next.
pub(super) enum Next {
    /// Waits for the table.
    Ask(Prompt, Judging),
    /// Goes into that branch of an `If` or `OnSelf`.
    Enter(u8),
    /// Is done with the innermost list.
    Leave,
    Run(Resolved),
}

/// Whom an outcome is aimed at.
#[derive(Clone, Copy)]
pub(super) struct Recipient {
    pub target: FighterId,
    /// Inside an `OnSelf`, where nothing is stopped and armour is no help.
    pub is_on_self: bool,
}

impl Fight {
    /// All that a blow does, in order.
    pub fn outcomes(&self, blow: Blow) -> &[Outcome] {
        match blow.source {
            Source::Weapon(weapon) | Source::Counter(weapon) => {
                &self.weapon(blow.from, weapon).does
            }
            Source::Cast(usable_ref) => &self.usable(usable_ref).does,
            Source::Effect(effect) => &self.encounter.effects[effect].each_turn,
            Source::EffectEnd(effect) => &self.encounter.effects[effect].on_end,
        }
    }

    /// What `By` calls a blow from this source.
    pub fn agent(&self, source: Source) -> Agent {
        match source {
            Source::Weapon(_) | Source::Counter(_) => Agent::Weapon,
            Source::Cast(usable_ref) => self.usable(usable_ref).kind.into(),
            Source::Effect(_) | Source::EffectEnd(_) => Agent::Effect,
        }
    }

    /// The blow that the open roll or question belongs to. Inside an `OnSelf` its target is its user.
    pub fn landing_blow(&self) -> Option<Blow> {
        let landing = self.landing()?;
        Some(Blow { target: self.next_outcome(landing).1.target, ..landing.blow })
    }

    /// The outcome that the open roll or question belongs to.
    pub fn open_outcome(&self) -> Option<&Outcome> {
        self.next_outcome(self.landing()?).0
    }

    /// What is added to the outcome at this place of a blow's own list: only a weapon's own damage
    /// takes the bonus.
    pub fn amount_bonus(&self, blow: Blow, place: usize) -> i32 {
        let is_weapon = blow.source.weapon().is_some();
        if is_weapon && place == 0 { self.bonus(blow.from, Bonus::Damage) } else { 0 }
    }

    fn landing(&self) -> Option<&Landing> {
        let Step::Land(landing) = self.state.stack.last()? else { return None };
        Some(landing)
    }

    /// The blow at this depth of the stack, which may have put further steps above itself.
    pub(super) fn landing_at(&mut self, depth: usize) -> Option<&mut Landing> {
        let Step::Land(landing) = self.state.stack.get_mut(depth)? else { return None };
        Some(landing)
    }

    fn next_outcome(&self, landing: &Landing) -> (Option<&Outcome>, Recipient) {
        let (outcome, is_on_self) = landing.position.find(self.outcomes(landing.blow));
        let target = if is_on_self { landing.blow.from } else { landing.blow.target };
        (outcome, Recipient { target, is_on_self })
    }

    pub(super) fn resume_landing(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        let depth = self.state.stack.len() - 1;
        self.refresh_effect(depth);
        let landing = self.landing()?;
        let (outcome, recipient) = self.next_outcome(landing);
        let next = match outcome {
            Some(outcome) if self.goes_on(landing, recipient.target) => {
                self.resolve(outcome, landing, recipient)
            }
            _ => Next::Leave,
        };
        let landing = self.landing_at(depth)?;
        landing.answer = None;
        landing.judging = Judging::default();
        match next {
            Next::Ask(prompt, judging) => {
                landing.judging = judging;
                return Some(prompt);
            }
            Next::Enter(branch) => landing.position.enter(branch),
            Next::Leave if landing.position.leave() => {}
            Next::Leave => self.finish_blow(),
            Next::Run(outcome) => {
                self.apply_outcome(outcome, recipient, depth, sink);
                self.landing_at(depth)?.position.advance();
            }
        }
        None
    }

    /// An effect's list reads its placer and stacks as they are, for as long as it lasts.
    fn refresh_effect(&mut self, depth: usize) {
        if let Some(Step::Land(landing)) = self.state.stack.get_mut(depth)
            && let Source::Effect(effect) = landing.blow.source
            && !landing.is_cut_short
        {
            match self.state.fighters[landing.blow.target].active_effect(effect) {
                Some(active) => {
                    landing.placer = active.placed_by;
                    landing.stacks = active.stacks;
                }
                None => landing.is_cut_short = true,
            }
        }
    }

    /// A list stops on someone who has left, and an effect's also on someone who is down.
    fn goes_on(&self, landing: &Landing, target: FighterId) -> bool {
        let target = self.fighter(target);
        match landing.blow.source.effect() {
            Some(_) => target.stands() && !landing.is_cut_short,
            None => target.is_in_fight() || target.status == Status::Down,
        }
    }

    fn finish_blow(&mut self) {
        if let Some(Step::Land(landing)) = self.state.stack.pop() {
            let Blow { source, target, .. } = landing.blow;
            self.line_up_blow(landing.author(), Some(self.agent(source)), target, &landing.wounds);
        }
    }

    /// The bonus and the power that the next outcome's formula takes.
    pub(super) fn scaling(&self, outcome: &Outcome, landing: &Landing) -> (i32, u32) {
        let is_scaled = outcome.deals_damage() || matches!(outcome, Outcome::Heal(_));
        let bonus =
            if landing.position.is_first() { self.amount_bonus(landing.blow, 0) } else { 0 };
        if is_scaled { (bonus, landing.blow.power) } else { (0, 100) }
    }

    pub(super) fn amount_roll(&self) -> Option<Roll<'_>> {
        let landing = self.landing()?;
        let (outcome, recipient) = self.next_outcome(landing);
        let formula = outcome?.formula()?;
        let dice =
            formula.dice(&|name| self.reader(&self.scope_in(landing, recipient.target))(name));
        let (bonus, power) = self.scaling(outcome?, landing);
        Some(Roll::Amount { dice, formula, bonus, power })
    }

    /// `is_shared` is set for damage and healing, which an ability rolls once for all its targets.
    pub(super) fn roll_amount(&mut self, answer: Answer, is_shared: bool) {
        let Some(Step::Land(landing)) = self.state.stack.last_mut() else { return };
        landing.answer = Some(answer);
        if is_shared
            && matches!(landing.blow.source, Source::Cast(_))
            && let Some(cast) = self.state.casts.last_mut().filter(|cast| !cast.targets.is_empty())
        {
            cast.rolled.push((landing.position.clone(), answer));
        }
    }

    /// What was rolled for the next outcome, just now or for an earlier target.
    pub(super) fn answer_for(&self, landing: &Landing) -> Option<Answer> {
        landing.answer.or_else(|| self.rolled_earlier(landing.blow, &landing.position))
    }

    /// What was rolled for an earlier target at this place of a blow's list, and holds for this one.
    pub fn rolled_earlier(&self, blow: Blow, position: &Position) -> Option<Answer> {
        let cast = self.cast_of(blow)?;
        cast.rolled.iter().find(|(at, _)| at == position).map(|(_, answer)| *answer)
    }
}
