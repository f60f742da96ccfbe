//! Playing a blow on a scratch fight, through the engine, every way that it can go.

use super::forks::Forks;
use super::impact::{Course, Impact, Play};
use super::table::{Script, Table, Watch};
use crate::engine::{Deed, Fight, FighterId, Input, Purpose, Ruling, StandIn, Targets};
use crate::model::UsableId;

/// A blow that lands is played at most this many times. Its other courses matter less.
pub(super) const MOST_PATHS: usize = 32;

/// A blow to be tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    pub user: FighterId,
    pub deed: Deed,
    /// What its check gives, unless that fails.
    pub power: u32,
    /// None for whomever it picks by itself.
    pub targets: &'a [FighterId],
    /// What its user takes if the blow gives it a choice, from 0.
    pub option: u32,
    /// If the blow is answered so, it is taken to have hit, and the check that decides its
    /// [`Course`] is the reply's.
    pub reply: Option<Reply<'a>>,
}

/// An ability out of turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reply<'a> {
    pub user: FighterId,
    pub usable: UsableId,
    pub targets: &'a [FighterId],
}

impl<'a> Attempt<'a> {
    pub fn new(user: FighterId, deed: Deed, targets: &'a [FighterId]) -> Self {
        Self { user, deed, power: 100, targets, option: 0, reply: None }
    }

    /// The roll that its own check is, if it has one.
    pub fn check(self, fight: &Fight) -> Option<Purpose> {
        match self.deed {
            Deed::Attack(_) => Some(Purpose::Attack),
            Deed::Counter(_) => Some(Purpose::Counter),
            Deed::Use(usable_ref, _) => fight.usable(usable_ref).check.then_some(Purpose::Ability),
            Deed::Upkeep | Deed::End(_) => None,
        }
    }
}

impl Reply<'_> {
    /// The question is the victim's, so a guard is used by a ruling.
    pub fn input(self, victim: FighterId) -> Input {
        let Self { user, usable, .. } = self;
        let targets = Targets::from_slice(self.targets);
        if user == victim {
            Input::Use { usable, targets }
        } else {
            Ruling::Use { user, usable, targets }.into()
        }
    }
}

/// Two scratch fights, whose memory serves one trial after another.
pub(super) struct Stage {
    before: Fight,
    after: Fight,
}

impl Stage {
    pub fn new(like: &Fight) -> Self {
        Self { before: like.clone(), after: like.clone() }
    }

    /// Unless `misses` is set, nothing is taken to come of a blow that does not land.
    pub fn try_in_full(&mut self, fight: &Fight, attempt: Attempt<'_>, misses: bool) -> Impact {
        self.before.stage_copy(fight);
        self.try_attempt(attempt, &[], misses)
    }

    pub fn try_between(
        &mut self,
        like: &Fight,
        stand_ins: &[StandIn],
        attempt: Attempt<'_>,
        misses: bool,
    ) -> Impact {
        self.before.stage_stand_ins(like, stand_ins);
        self.try_attempt(attempt, stand_ins, misses)
    }

    /// Plays out all that is under way, after this answer to the open question. If whoever answers
    /// then has a choice, it takes this option.
    pub fn try_decision(&mut self, fight: &Fight, answer: &Input, option: u32) -> Impact {
        self.before.stage_rest(fight);
        let mut impact = Impact::default();
        let script =
            Script { attempt: None, course: Course::Landed, chooser: fight.prompt().who(), option };
        self.explore(script, &[], &mut impact, |fight, watch| {
            fight.apply_unchecked(answer, watch);
        });
        impact
    }

    /// What the blow costs its user is weighed apart, so it is paid beforehand.
    fn try_attempt(&mut self, attempt: Attempt<'_>, stand_ins: &[StandIn], misses: bool) -> Impact {
        let Attempt { user, deed, targets, option, reply, .. } = attempt;
        self.before.pay_for(user, deed);
        let mut impact = Impact::default();
        for course in [Course::Landed, Course::Blocked, Course::Dodged, Course::Failed] {
            let is_possible = match (course, reply) {
                (Course::Landed, _) => true,
                (Course::Blocked | Course::Dodged, Some(_)) => false,
                (_, None) if !misses => false,
                (Course::Blocked, None) => impact.fates.iter().any(|fate| fate.may_block),
                (Course::Dodged, None) => impact.fates.iter().any(|fate| fate.may_dodge),
                (Course::Failed, Some(reply)) => {
                    self.before.encounter().usables[reply.usable].check
                }
                (Course::Failed, None) => attempt.check(&self.before).is_some(),
            };
            if is_possible {
                let script = Script { attempt: Some(attempt), course, chooser: Some(user), option };
                self.explore(script, stand_ins, &mut impact, |fight, watch| {
                    fight.attempt(user, deed, targets, watch);
                });
            }
        }
        impact.fates.sort_by_key(|fate| !fate.may_defend());
        impact
    }

    fn explore(
        &mut self,
        script: Script<'_>,
        stand_ins: &[StandIn],
        impact: &mut Impact,
        begin: impl Fn(&mut Fight, &mut Watch),
    ) {
        let (Self { before, after }, course) = (self, script.course);
        let mut forks =
            Forks::new(if course == Course::Landed { MOST_PATHS } else { MOST_PATHS / 8 });
        let mut watch = Watch {
            fell: Targets::new(),
            has_overrun: false,
            hp_spans: stand_ins.iter().map(|it| (it.hp, it.hp)).collect(),
        };
        loop {
            after.reset_to(before);
            watch.fell.clear();
            begin(after, &mut watch);
            let mut table = Table::new(before, script, &mut forks);
            table.play_out(after, &mut watch);
            // What goes on without end would be refused, and so does nothing.
            if watch.has_overrun {
                break;
            }
            let Table { asked, is_left_open, options, .. } = table;
            let chance = forks.chance();
            impact.options = impact.options.max(options);
            let was_there = |who: FighterId| usize::from(who) < before.fighters().len();
            for (who, [may_block, may_dodge]) in asked.into_iter().filter(|it| was_there(it.0)) {
                let fate = impact.fate_mut(who);
                (fate.may_block, fate.may_dodge) = (may_block, may_dodge);
            }
            impact.leaves_open[course] += chance * f32::from(is_left_open);
            impact.add(Play { before, after, fell: &watch.fell, course, chance });
            if !forks.restart() {
                break;
            }
        }
        for (place, (&(low, high), StandIn { hp, .. })) in watch
            .hp_spans
            .iter()
            .zip(stand_ins)
            .enumerate()
            .filter(|(_, (span, _))| span.0 < span.1)
        {
            let fate = impact.fate_mut(place.into());
            (fate.dip, fate.rise) = (fate.dip.max(hp - low), fate.rise.max(high - hp));
        }
    }
}
