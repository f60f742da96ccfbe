//! Going through a blow's list of outcomes, into and out of the lists inside it.

use super::casting::definition;
use super::groups::{Picks, Unpicked};
use super::moments::BlowOver;
use super::questions::{Need, Question};
use super::traits::During;
use crate::engine::{
    Aftermath, Among, Amount, Answer, Blow, Cast, Cause, Delayed, Event, EventSink, Fight,
    FighterId, Landing, List, Position, Prompt, Purpose, Recipient, Repeat, Roll, Source, Status,
    Step, Targets, Wound,
};
use crate::model::{
    Agent, Bonus, CreatureId, EffectId, Effects, Encounter, Formula, Moment, Outcome, UsableId,
    Variable,
};

/// What the table has said, or the rules have worked out, for the next outcome.
#[derive(Default)]
pub(super) struct Operands {
    /// Of its formula, if it has one.
    pub amount: Option<Amount>,
    /// Of its group.
    pub members: Targets,
    /// Which of the target's items a `Steal` takes.
    pub item: Option<UsableId>,
    /// Which of the target's effects the user has chosen.
    pub effect: Option<EffectId>,
    /// Of an `If` or a `Choose`.
    branch: usize,
}

/// One list of a source, for a user of this creature. It borrows nothing but the definitions.
#[inline(always)]
pub(super) fn list_of(
    encounter: &Encounter,
    user: CreatureId,
    source: Source,
    list: List,
) -> &[Outcome] {
    let (does, in_use) = match source {
        Source::Weapon(weapon) | Source::Counter(weapon) => {
            let weapon = weapon.of(encounter, user);
            (&weapon.does, &weapon.in_use)
        }
        Source::Cast(usable_ref) => {
            let usable = definition(encounter, usable_ref);
            (&usable.does, &usable.in_use)
        }
        // An effect's blow has no other lists.
        Source::Effect(effect) => return &encounter.effects[effect].each_turn,
        Source::EffectEnd(effect) => return &encounter.effects[effect].on_end,
        Source::EffectBreak(effect) => return &encounter.effects[effect].on_break,
    };
    match list {
        List::Does => does,
        List::OnStopped => &in_use.on_stopped,
        List::First => &in_use.first,
        List::OnFail => &in_use.on_fail,
        List::Then => &in_use.then,
    }
}

/// Whether each target has its own number of dice, as in `(4 - nth)d6`, and so its own roll.
fn has_dice_by_place(formula: &Formula) -> bool {
    let dice = |nth| formula.dice(&move |name| if name == Variable::Nth { nth } else { 1 });
    formula.reads(&|name| name == Variable::Nth) && dice(1).pools() != dice(2).pools()
}

impl Fight {
    pub(super) fn list(&self, blow: &Blow, list: List) -> &[Outcome] {
        list_of(&self.encounter, self.fighter(blow.from).creature, blow.source, list)
    }

    /// A blow that is yet to be struck, with what formulas can already read of it.
    pub fn intended(&self, from: FighterId, target: FighterId, source: Source) -> Blow {
        let mut blow = Blow::new(from, target, source);
        let past = &self.fighter(from).past;
        blow.facts.used = past.used(source);
        blow.facts.streak = past.streak_on(target);
        blow
    }

    /// The effect whose list or trigger this is.
    pub fn effect_behind(&self, source: Source) -> Option<EffectId> {
        match source {
            Source::Cast(usable_ref) => self.usable(usable_ref).effect(),
            _ => source.effect(),
        }
    }

    /// What `By` calls a blow from this source.
    pub fn agent(&self, source: Source) -> Agent {
        match source {
            Source::Weapon(_) | Source::Counter(_) => Agent::Weapon,
            Source::Cast(usable_ref) if self.effect_behind(source).is_none() => {
                self.usable(usable_ref).kind.into()
            }
            _ => Agent::Effect,
        }
    }

    /// An effect's placer gets the credit for it, and otherwise the user.
    pub(super) fn cause_of(&self, landing: &Landing) -> Cause {
        match self.effect_behind(landing.blow.source) {
            Some(effect) => Cause::Effect { effect, placed_by: landing.borne.placer },
            None => Cause::Fighter(landing.blow.from),
        }
    }

    /// The use that a blow under way is part of, if it is an ability's or an item's.
    pub(super) fn cast_of(&self, blow: Blow) -> Option<&Cast> {
        self.state.casts.last().filter(|_| matches!(blow.source, Source::Cast(_)))
    }

    fn landing(&self) -> Option<&Landing> {
        let Step::Land(landing) = self.asking_step()? else { return None };
        Some(landing)
    }

    /// The blow that the open roll or question belongs to, with the next outcome's target as its own.
    pub fn landing_blow(&self) -> Option<Blow> {
        let landing = self.landing()?;
        Some(Blow { target: self.next_outcome(landing).1.target, ..landing.blow })
    }

    /// The outcome that the open roll or question belongs to.
    pub fn open_outcome(&self) -> Option<&Outcome> {
        self.next_outcome(self.landing()?).0
    }

    #[inline(always)]
    pub(super) fn next_outcome(&self, landing: &Landing) -> (Option<&Outcome>, Recipient) {
        landing.next(self.list(&landing.blow, landing.position.list))
    }

    /// Has one of a blow's other lists run next, if there is anything in it.
    #[inline(always)]
    pub(super) fn run_list(&mut self, blow: &Blow, list: List) {
        if !self.list(blow, list).is_empty() {
            self.begin_list(blow, list);
        }
    }

    fn begin_list(&mut self, blow: &Blow, list: List) {
        let power = if list == List::OnStopped { blow.power } else { 100 };
        let landing = self.landing_of(Blow { power, stopped: 0, ..*blow });
        self.push(Step::Land(Box::new(Landing { position: Position::start_of(list), ..landing })));
    }

    pub(super) fn landing_of(&self, blow: Blow) -> Landing {
        Landing {
            borne: self.cast_of(blow).map(|it| it.borne).unwrap_or_default(),
            ..Landing::new(blow)
        }
    }

    pub(super) fn resume_landing(
        &mut self,
        mut landing: Box<Landing>,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        if landing.owes_drain {
            landing.owes_drain = false;
            let (cause, blow, lost) = (self.cause_of(&landing), landing.blow, landing.last);
            self.push(Step::Land(landing));
            self.drain(cause, blow, lost, sink);
            return None;
        }
        self.refresh_effect(&mut landing);
        let (outcome, recipient) = self.next_outcome(&landing);
        let Some(outcome) = outcome.filter(|_| self.goes_on(&landing, recipient.target)) else {
            if landing.leave() {
                self.push(Step::Land(landing));
            } else {
                self.finish_blow(landing);
            }
            return None;
        };
        if !self.reaches(outcome, recipient.target)
            || self.is_moot(&landing, outcome, recipient.target)
        {
            landing.last = if outcome.sets_last() { 0 } else { landing.last };
            landing.advance();
            self.push(Step::Land(landing));
            return None;
        }
        match self.operands(outcome, &landing, recipient) {
            Ok(operands) => {
                self.carry_out(landing, recipient, &operands, sink);
                None
            }
            Err(need) => {
                let prompt = need.prompt();
                landing.judging = need.judging;
                self.push(Step::Land(landing));
                Some(prompt)
            }
        }
    }

    /// An effect's `each_turn` reads its placer and stacks as they are, for as long as it lasts.
    fn refresh_effect(&self, landing: &mut Landing) {
        if let Source::Effect(effect) = landing.blow.source
            && !landing.is_cut_short
            && !landing.is_delayed
        {
            match self.place_of(landing.blow.from, effect, landing.borne.placer) {
                Some(place) => {
                    landing.borne = self.fighter(landing.blow.from).effects[place].borne()
                }
                None => landing.is_cut_short = true,
            }
        }
    }

    /// A list stops on someone who has left, and an `each_turn` also when its bearer is down.
    fn goes_on(&self, landing: &Landing, target: FighterId) -> bool {
        let target = self.fighter(target);
        let needs_bearer = matches!(landing.blow.source, Source::Effect(_)) && !landing.is_delayed;
        (target.is_in_fight() || target.status == Status::Down)
            && (!needs_bearer
                || (self.fighter(landing.blow.from).stands() && !landing.is_cut_short))
    }

    /// Once its bearer is down, an effect's list does no more to it, but a blast still reaches
    /// others.
    fn is_moot(&self, landing: &Landing, outcome: &Outcome, target: FighterId) -> bool {
        let Blow { from: bearer, source, .. } = landing.blow;
        let goes_further = |it: &Outcome| matches!(it, Outcome::To(..) | Outcome::Say(_));
        source.effect().is_some()
            && !landing.is_delayed
            && target == bearer
            && !self.fighter(bearer).stands()
            && !Outcome::all_in(std::slice::from_ref(outcome)).any(goes_further)
    }

    fn finish_blow(&mut self, mut landing: Box<Landing>) {
        let Blow { from, target, source, .. } = landing.blow;
        if landing.is_hit && !landing.is_delayed && source.weapon().is_some() {
            let exchange = self.exchange();
            self.state.fighters[from].past.note_hit(exchange, target);
        }
        let Aftermath { wounds, line } = &landing.aftermath;
        let has_last_words =
            |wound: &Wound| wound.fell_with.as_ref().is_some_and(|it| !it.is_empty());
        if !self.features.triggers && line.is_empty() && !wounds.iter().any(has_last_words) {
            return;
        }
        let waiting = std::mem::take(&mut landing.aftermath.line);
        let moment = self.cast_of(landing.blow).and_then(|cast| cast.occasion.on);
        let over = BlowOver {
            author: self.cause_of(&landing).author(),
            blow: Some(landing.blow),
            target: landing.blow.target,
            wounds: &landing.aftermath.wounds,
            is_hit: landing.is_hit,
            is_use: matches!(landing.blow.source, Source::Cast(it) if !self.usable(it).is_trigger())
                && landing.position.list == List::Does
                && !landing.is_delayed,
            is_before: moment.is_some_and(Moment::is_before) && !landing.is_delayed,
        };
        self.line_up_blow(&over, waiting);
    }

    /// What the blow is waiting for.
    pub(super) fn need_of(&self, landing: &Landing) -> Option<Need<'_>> {
        let (outcome, recipient) = self.next_outcome(landing);
        self.operands(outcome?, landing, recipient).err()
    }

    /// Works out all that an outcome needs, which changes nothing and may take the table.
    #[inline(always)]
    fn operands<'a>(
        &self,
        outcome: &'a Outcome,
        landing: &Landing,
        recipient: Recipient,
    ) -> Result<Operands, Need<'a>> {
        let user = landing.blow.from;
        let scope = || self.scope_in(landing, recipient);
        let mut picks = Picks::Rolled(&landing.picks);
        let pick = |unpicked| Need::of(user, Question::Pick(unpicked));
        let mut operands = Operands::default();
        match outcome {
            Outcome::If { condition, .. } => {
                operands.branch = usize::from(!self.judge(condition, &scope(), landing.judging)?)
            }
            Outcome::To(group, _) | Outcome::Attacks(group) | Outcome::Move(_, group) => {
                operands.members = self.members(group, &scope(), &mut picks).map_err(pick)?;
            }
            Outcome::Steal(wanted, _) => {
                let items = self.items_among(recipient.target, *wanted);
                operands.item = picks.one_of(items, Purpose::Pick, Among::Items).map_err(pick)?;
            }
            Outcome::Choose(choices) if choices.len() > 1 => {
                let Some(Answer::Shown(number)) =
                    landing.answer.or_else(|| self.rolled_earlier(outcome, landing))
                else {
                    let labels = choices.iter().map(|choice| choice.label.clone()).collect();
                    return Err(pick(Unpicked(Purpose::Choice, Among::Labels(labels))));
                };
                operands.branch = number.max(1) as usize - 1;
            }
            // The log tells of the immunity, and no duration is rolled for it.
            Outcome::Apply(effect, _)
                if self.is_immune_in(recipient.target, *effect, During::Blow(&landing.blow)) =>
            {
                return Ok(operands);
            }
            _ => {}
        }
        if let Some(wanted @ (Effects::OneHarmful | Effects::OneHelpful)) = outcome.effects() {
            let effects = self.effects_among(recipient.target, wanted);
            operands.effect =
                picks.one_of(effects, Purpose::Choice, Among::Effects).map_err(pick)?;
        }
        if let Some(formula) = outcome.formula() {
            let answer = landing.answer.or_else(|| self.rolled_earlier(outcome, landing));
            let (bonus, power) = self.scaling(outcome, formula, landing);
            let purpose = match outcome {
                Outcome::Damage(..) | Outcome::Drain(..) => Purpose::Damage,
                Outcome::Heal(_) => Purpose::Healing,
                _ => Purpose::Amount,
            };
            let amount = self.amount(formula, scope, answer, bonus, power);
            operands.amount =
                Some(amount.ok_or_else(|| Need::of(user, Question::Amount(purpose)))?);
        }
        Ok(operands)
    }

    /// The bonus and the power that the next outcome's formula takes.
    #[inline(always)]
    pub(super) fn scaling(
        &self,
        outcome: &Outcome,
        formula: &Formula,
        landing: &Landing,
    ) -> (i32, u32) {
        let blow = &landing.blow;
        let takes_power = outcome.takes_power() && !landing.has_had_power(formula);
        let bonus = if landing.is_at_weapons_damage() {
            self.bonus_in(blow.from, Bonus::Damage, During::Blow(blow))
        } else {
            0
        };
        (bonus, if takes_power { blow.power } else { 100 })
    }

    /// Whether the formula whose dice are being asked for reads more than its user's own figures.
    pub fn open_amount_may_be_secret(&self) -> bool {
        let of_outcome = || {
            let landing = self.landing()?;
            let (outcome, recipient) = self.next_outcome(landing);
            let scope = self.scope_in(landing, recipient);
            Some(outcome?.formula()?.reads(&|name| self.may_be_secret(name, &scope)))
        };
        of_outcome().unwrap_or(true)
    }

    pub(super) fn amount_roll(&self, landing: &Landing) -> Option<Roll<'_>> {
        let (outcome, recipient) = self.next_outcome(landing);
        let formula = outcome?.formula()?;
        let dice = formula.dice(&|name| self.reader(&self.scope_in(landing, recipient))(name));
        let (bonus, power) = self.scaling(outcome?, formula, landing);
        Some(Roll::Amount { dice, formula, bonus, power })
    }

    /// What was rolled for an earlier target and holds for this one: at this very place, or for
    /// the same dice where the other of `does` and `on_stopped` has them.
    pub(super) fn rolled_earlier(&self, outcome: &Outcome, landing: &Landing) -> Option<Answer> {
        let rolled = self.cast_of(landing.blow).map_or(&landing.rolled, |cast| &cast.rolled);
        let own = rolled.iter().find(|(at, _)| *at == landing.position);
        let is_twin = |(at, answer): &&(Position, Answer)| {
            let lists = [at.list, landing.position.list];
            let twin = at.find(self.list(&landing.blow, at.list)).0;
            let pools = |outcome: &Outcome| Some(outcome.formula()?.dice(&|_| 1).pools().to_vec());
            lists.contains(&List::Does)
                && lists.contains(&List::OnStopped)
                && matches!(answer, Answer::Shown(_))
                && outcome.takes_power()
                && twin.and_then(pools) == pools(outcome)
        };
        own.or_else(|| rolled.iter().find(is_twin)).map(|(_, answer)| *answer)
    }

    /// Takes the blow into the next outcome's list, or has the outcome done and the blow go on.
    fn carry_out(
        &mut self,
        mut landing: Box<Landing>,
        recipient: Recipient,
        operands: &Operands,
        sink: &mut impl EventSink,
    ) {
        let Blow { from: who, source, .. } = landing.blow;
        let list =
            list_of(&self.encounter, self.fighter(who).creature, source, landing.position.list);
        let Some(outcome) = landing.position.find(list).0 else { return };
        let is_shared = (outcome.takes_power()
            || matches!(outcome, Outcome::Roll(..) | Outcome::Choose(_) | Outcome::Remember(_)))
            && landing.answer.is_some()
            && !outcome.formula().is_some_and(has_dice_by_place);
        if let Some(answer) = landing.answer.filter(|_| is_shared) {
            let cast = self.state.casts.last_mut().filter(|_| matches!(source, Source::Cast(_)));
            let has_more =
                !landing.loops.is_empty() || cast.as_ref().is_some_and(|it| !it.targets.is_empty());
            let position = has_more.then(|| landing.position.clone());
            cast.map_or(&mut landing.rolled, |it| &mut it.rolled)
                .extend(position.map(|it| (it, answer)));
        }
        let count = operands.amount.map_or(0, Amount::value);
        match outcome {
            Outcome::If { .. } | Outcome::Choose(_) => landing.enter(operands.branch),
            Outcome::Remember(formula) => {
                landing.value_had_power = landing.has_had_power(formula);
                landing.value = operands.amount.map(Amount::signed);
                if let (List::First, Some(cast)) =
                    (landing.position.list, self.state.casts.last_mut())
                {
                    cast.borne.value = landing.value.unwrap_or(0);
                }
                landing.advance();
            }
            Outcome::Hit(_) if recipient.target == who => landing.enter(0),
            Outcome::Hit(_) => {
                let blow = Blow { target: recipient.target, stopped: 0, ..landing.blow };
                let within = landing.delayed(blow.target);
                landing.advance();
                self.push(Step::Land(landing));
                return self.hit_with(blow, true, Some(Box::new(within)));
            }
            Outcome::OnSelf(_) => landing.enter(0),
            Outcome::To(..) => landing.enter_loop(Repeat::Targets(operands.members.clone())),
            Outcome::Times(..) => landing.enter_loop(Repeat::Times(count)),
            Outcome::Roll(_, rows) => {
                let number = operands.amount.map_or(0, Amount::signed);
                let row = rows.iter().position(|row| (row.from..=row.to).contains(&number));
                let is_news = landing.answer.is_some()
                    || operands.amount.is_some_and(|it| it.shown.is_none());
                match row {
                    Some(row) => landing.enter(row),
                    None => landing.advance(),
                }
                self.push(Step::Land(landing));
                if is_news {
                    sink.record(Event::TableRolled { who, number }, self);
                }
                return;
            }
            Outcome::After(..) if count == 0 => landing.enter(0),
            Outcome::After(_, later) => {
                let raises = recipient.target == who
                    && Outcome::all_in(later).any(|it| matches!(it, Outcome::Raise(_)));
                let delayed = landing.delayed(recipient.target);
                landing.advance();
                self.push(Step::Land(landing));
                return self.schedule(delayed, recipient.target, count, raises, sink);
            }
            _ => return self.apply_outcome(landing, recipient, operands, sink),
        }
        self.push(Step::Land(landing));
    }

    fn schedule(
        &mut self,
        landing: Landing,
        target: FighterId,
        turns: u32,
        raises: bool,
        sink: &mut impl EventSink,
    ) {
        let Blow { from: who, source, .. } = landing.blow;
        let cast = self.cast_of(landing.blow).map(|cast| Cast {
            targets: Targets::new(),
            rolled: Vec::new(),
            is_closing: true,
            ..cast.clone()
        });
        let new = Delayed { turns, raises, exchange: self.exchange(), landing, cast };
        let delayed = &mut self.state.fighters[who].delayed;
        if !delayed.iter_mut().any(|earlier| earlier.merge(&new)) {
            delayed.push(new);
        }
        if raises {
            self.update_decision();
        }
        sink.record(Event::Scheduled { who, target, source, turns }, self);
    }

    /// Has the first of the fighter's `After`s that is due run next, and tells whether one was.
    pub(super) fn run_delayed(&mut self, who: FighterId, sink: &mut impl EventSink) -> bool {
        let delayed = &self.state.fighters[who].delayed;
        let Some(place) = delayed.iter().position(|it| it.turns == 0) else { return false };
        let Delayed { landing, cast, raises, .. } = self.state.fighters[who].delayed.remove(place);
        if raises {
            self.update_decision();
        }
        self.push(Step::Prepare(who));
        sink.record(Event::CameDue { who, source: landing.blow.source }, self);
        if let Some(cast) = cast {
            self.state.casts.push(cast);
            self.push(Step::NextTarget);
        }
        self.push(Step::Land(Box::new(landing)));
        true
    }
}
