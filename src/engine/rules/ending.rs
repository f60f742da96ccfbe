//! When a fight is over. Being over clears nothing, so a ruling can reopen it.

use crate::engine::{
    Cached, Ending, Event, EventSink, Fight, Fighter, FighterId, Name, NameBase, Status, Step,
};
use crate::model::{Goal, Moment, SideId};

impl Fight {
    /// Whether a side has won, or none is left, once what is under way has been resolved.
    pub fn is_decided(&self) -> bool {
        self.decided.is_some()
    }

    /// To be called whenever a fighter's status, side, name or coming rise has changed, or a round
    /// has ended.
    pub(in crate::engine) fn update_decision(&mut self) {
        let by_goal = self.reached_goal().map(|(side, _)| Ending::Won(side));
        self.decided = Cached(by_goal.or_else(|| self.last_side_standing()));
    }

    fn last_side_standing(&self) -> Option<Ending> {
        let fighters = self.state.fighters.iter();
        let counted = fighters.filter(|fighter| !fighter.sheet.is_hazard);
        let Some(first) = counted.clone().find(|it| it.is_in_fight()) else {
            return Some(Ending::Draw);
        };
        let mut left = counted.filter(|it| it.is_in_fight() || it.is_about_to_rise());
        left.all(|it| it.side == first.side).then_some(Ending::Won(first.side))
    }

    /// The first side in the file that has reached a goal and has anyone standing.
    fn reached_goal(&self) -> Option<(SideId, &Goal)> {
        self.encounter.sides.entries().find_map(|(id, side)| {
            let goal = side.wins.iter().find(|goal| self.is_reached(goal))?;
            let mut standing = self.state.fighters.iter().filter(|fighter| fighter.stands());
            standing.any(|own| own.side == id && !own.sheet.is_hazard).then_some((id, goal))
        })
    }

    fn is_reached(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Survive(round) => {
                self.round() > *round || (self.round() == *round && self.state.flow.is_round_over)
            }
            Goal::Defeat(name) => {
                let Some(key) = self.goal_key(name) else { return false };
                let mut marked =
                    self.state.fighters.iter().filter(|it| self.is_called(it, key)).peekable();
                marked.peek().is_some()
                    && marked.all(|it| {
                        matches!(it.status, Status::Down | Status::Left) && !it.is_about_to_rise()
                    })
            }
        }
    }

    /// Whether a side's goal `Defeat(name)` means this fighter.
    pub fn is_marked_by(&self, name: &str, who: FighterId) -> bool {
        self.goal_key(name).is_some_and(|key| self.is_called(self.fighter(who), key))
    }

    /// By its own name, with or without its number, or by its creature's.
    fn is_called(&self, fighter: &Fighter, key: &str) -> bool {
        let Name { base, number } = fighter.name;
        let is_number = |rest: &str| number.is_some_and(|number| rest == number.to_string());
        let of_creature = NameBase::Creature(fighter.creature);
        key.strip_prefix(self.base_key(base)).is_some_and(|rest| rest.is_empty() || is_number(rest))
            || (base != of_creature && self.base_key(of_creature) == key)
    }

    /// Whether the GM has ended the fight.
    pub fn is_declared_over(&self) -> bool {
        self.state.stack.iter().any(|step| matches!(step, Step::Declared(_)))
    }

    pub(super) fn declare(&mut self, ending: Ending, sink: &mut impl EventSink) {
        self.push(Step::Declared(ending));
        self.state.flow.announced = Some(ending);
        sink.record(Event::Ended(ending), self);
    }

    /// The ending, once there is one and nothing is still being resolved.
    pub(super) fn check_ending(&mut self, sink: &mut impl EventSink) -> Option<Ending> {
        let is_in_doubt = self.decided.is_some() || self.state.flow.announced.is_some();
        if is_in_doubt { self.settle_ending(sink) } else { None }
    }

    #[cold]
    fn settle_ending(&mut self, sink: &mut impl EventSink) -> Option<Ending> {
        if self.round() == 0 || self.is_declared_over() {
            return None;
        }
        // Newcomers who bring their side to its goal by entering still get their `Start`.
        let stack = &self.state.stack;
        let is_opening = stack.contains(&Step::OpenRound) && !stack.contains(&Step::Enter);
        let is_busy = stack.iter().any(Step::holds_off_the_end)
            || (is_opening && self.reached_goal().is_some());
        while !is_busy && self.call_next_wave(sink) {}
        let Some(ending) = *self.decided else {
            if self.state.flow.announced.take().is_some() {
                sink.record(Event::Reopened, self);
            }
            return None;
        };
        if is_busy || self.line_up_the_end() {
            return None;
        }
        if self.state.flow.announced.replace(ending) != Some(ending) {
            if let Some((side, goal)) = self.reached_goal() {
                sink.record(Event::GoalReached { side, goal: goal.clone() }, self);
            }
            sink.record(Event::Ended(ending), self);
        }
        Some(ending)
    }

    /// Queues the `FightEnd` triggers, the first time that a fight ends. Tells whether it did.
    pub(super) fn line_up_the_end(&mut self) -> bool {
        let is_due = self.features.moments[Moment::FightEnd] && !self.state.flow.has_had_end;
        if is_due {
            self.state.flow.has_had_end = true;
            // Under the line, this keeps what it does apart from whatever was left unfinished.
            self.stand_apart();
            self.line_up_everyone(Moment::FightEnd);
        }
        is_due
    }

    /// Under `wait_for_waves`, the earliest of the others' absent waves join in place of a victory
    /// by the last side standing. Tells whether any did.
    fn call_next_wave(&mut self, sink: &mut impl EventSink) -> bool {
        let Some(Ending::Won(winner)) = *self.decided else { return false };
        if !self.encounter.rules.wait_for_waves || self.reached_goal().is_some() {
            return false;
        }
        let is_awaited = |who: &FighterId| {
            self.fighter(*who).status == Status::Absent && self.fighter(*who).side != winner
        };
        let awaited = self.state.fighters.ids().filter(is_awaited);
        let Some(earliest) = awaited.clone().map(|who| self.fighter(who).enters).min() else {
            return false;
        };
        let wave: Vec<_> = awaited.filter(|who| self.fighter(*who).enters == earliest).collect();
        self.admit(&wave, self.round() + 1, sink);
        true
    }
}
