//! The players and their dice, in one play of a [trial](super::trial).

use smallvec::SmallVec;

use super::forks::Forks;
use super::impact::Course;
use super::trial::Attempt;
use super::{GUESSED_AMOUNT, LATER};
use crate::dice::Dice;
use crate::engine::{
    Answer, Deed, Defence, Event, EventSink, Fight, FighterId, Input, Modifier, Prompt, Purpose,
    Roll, Targets, Threshold,
};
use crate::model::Verdict;

/// One play is cut short after this many inputs for each fighter.
const MOST_INPUTS: usize = 100;
/// A pick, a table or a duration is tried with this many of its numbers at most.
pub(super) const MOST_FACES: i32 = 6;

/// Notes what the end of a play no longer shows.
pub(super) struct Watch {
    pub fell: Targets,
    pub has_overrun: bool,
    /// The fewest and the most hit points that each stand-in has had.
    pub hp_spans: SmallVec<[(u32, u32); 4]>,
}

impl EventSink for Watch {
    fn record(&mut self, event: Event, fight: &Fight) {
        match event {
            Event::Fell(who) => self.fell.push(who),
            Event::Overrun(_) => self.has_overrun = true,
            _ => {}
        }
        for ((low, high), fighter) in self.hp_spans.iter_mut().zip(fight.fighters().iter()) {
            (*low, *high) = (fighter.hp.min(*low), fighter.hp.max(*high));
        }
    }
}

/// What is decided about a play before it begins.
#[derive(Clone, Copy)]
pub(super) struct Script<'a> {
    /// `None` if it goes on with what is under way.
    pub attempt: Option<Attempt<'a>>,
    pub course: Course,
    /// This fighter takes that option of any choice. Anyone else's choice is left to chance.
    pub chooser: Option<FighterId>,
    pub option: u32,
}

/// Answers the questions of one play, as the players and their dice would.
pub(super) struct Table<'a, 'f> {
    script: Script<'a>,
    forks: &'f mut Forks,
    /// Which of the [`typical_rolls`] all damage and healing take, once that has come up.
    luck: Option<usize>,
    /// Those who have been asked to answer the attempt's own hit, each with whether it could
    /// block, and dodge.
    pub asked: SmallVec<[(FighterId, [bool; 2]); 4]>,
    /// The next check that the course has decided, with its power.
    settled: Option<(Purpose, u32)>,
    /// Whether a reply has left the victim its own defence.
    pub is_left_open: bool,
    /// The most that the chooser has had to choose from.
    pub options: u32,
}

impl<'a, 'f> Table<'a, 'f> {
    pub fn new(fight: &Fight, script: Script<'a>, forks: &'f mut Forks) -> Self {
        let Script { attempt, course, .. } = script;
        let settled = attempt.and_then(|attempt| {
            let fails = course == Course::Failed && attempt.reply.is_none();
            Some((attempt.check(fight)?, if fails { 0 } else { attempt.power }))
        });
        let asked = SmallVec::new();
        Self { script, forks, luck: None, asked, settled, is_left_open: false, options: 0 }
    }

    pub fn play_out(&mut self, fight: &mut Fight, watch: &mut Watch) {
        for _ in 0..MOST_INPUTS * fight.fighters().len() {
            let input = match fight.prompt() {
                _ if watch.has_overrun => return,
                Prompt::Roll(_, purpose) => match self.roll(fight, purpose) {
                    Thrown::Answer(answer) => Input::Roll(answer),
                    Thrown::Power(power) => {
                        fight.settle_check(power, watch);
                        continue;
                    }
                },
                Prompt::React(who) => self.answer_hit(fight, who),
                Prompt::Counter(_) => Input::Pass,
                Prompt::Ask(_) => Input::Decide(true),
                // What is put off may never come, and is worth that much less.
                Prompt::Over(_) => match fight.who_has_put_off() {
                    Some(who) if self.forks.happens(LATER) => {
                        fight.hasten(who, watch);
                        continue;
                    }
                    _ => return,
                },
                Prompt::Turn(_) | Prompt::Second(_) => return,
            };
            if fight.force(&input, watch).is_err() {
                return;
            }
        }
    }

    fn answer_hit(&mut self, fight: &Fight, who: FighterId) -> Input {
        let is_own = |attempt: &Attempt<'_>| {
            let blow = fight.open_blow().filter(|blow| blow.within.is_none());
            blow.is_some_and(|it| it.from == attempt.user && Deed::of(it.source) == attempt.deed)
        };
        let was_asked = self.asked.iter().any(|(asked, _)| *asked == who);
        let reply = match (self.script.attempt.filter(is_own), was_asked, fight.has_been_guarded())
        {
            (Some(attempt), false, false) => attempt.reply,
            (Some(_), true, true) => {
                self.is_left_open = true;
                return Input::Pass;
            }
            // The script is silent on any further hit, and on one that a guard has drawn to itself.
            _ => return fight.next_defence().unwrap_or(Input::Pass),
        };
        let defences = [Defence::Block, Defence::Dodge].map(|it| fight.check_defence(it).is_ok());
        self.asked.push((who, defences));
        let (input, purpose) = match (reply, self.script.course) {
            (Some(reply), _) => (reply.input(who), Purpose::Ability),
            (None, Course::Blocked) if defences[0] => (Input::Block, Purpose::Block),
            (None, Course::Dodged) if defences[1] => (Input::Dodge, Purpose::Dodge),
            (None, _) => return Input::Pass,
        };
        let is_rolled = reply.is_none_or(|reply| fight.encounter().usables[reply.usable].check);
        self.settled = is_rolled.then(|| (purpose, power(self.script.course != Course::Failed)));
        input
    }

    fn roll(&mut self, fight: &Fight, purpose: Purpose) -> Thrown {
        if let Some((_, power)) = self.settled.take_if(|(settled, _)| *settled == purpose) {
            return Thrown::Power(power);
        }
        Thrown::Answer(match fight.roll() {
            // The second roll of a contest has odds, once the first is a middling one.
            None | Some(Roll::D20(Modifier { threshold: Threshold::Opening, .. })) => {
                Answer::Shown(10 + self.forks.one_of(2) as i32)
            }
            Some(Roll::D20(modifier)) if purpose.is_check() => {
                return Thrown::Power(power(self.forks.happens(fight.odds(modifier).success)));
            }
            Some(Roll::D20(_)) => Answer::Shown(self.face(1, 20)),
            Some(Roll::Chance { percent }) => {
                let holds = self.forks.happens(percent as f32 / 100.0);
                Answer::Verdict(if holds { Verdict::Success } else { Verdict::Failure })
            }
            Some(Roll::Pick(among))
                if purpose == Purpose::Choice && fight.prompt().who() == self.script.chooser =>
            {
                self.options = self.options.max(among.faces());
                Answer::Shown((self.script.option + 1).min(among.faces()) as i32)
            }
            Some(Roll::Pick(among)) => Answer::Shown(self.face(1, among.faces() as i32)),
            Some(Roll::Amount { dice, .. }) if *dice == Dice::Ask => Answer::Total(GUESSED_AMOUNT),
            Some(Roll::Amount { dice, .. }) => {
                let (low, high) = dice.faces().into_inner();
                Answer::Shown(match purpose {
                    Purpose::Damage | Purpose::Healing => {
                        let luck = *self.luck.get_or_insert_with(|| self.forks.one_of(2));
                        typical_rolls(low, high)[luck]
                    }
                    Purpose::HitPoints => low.midpoint(high),
                    _ => self.face(low, high),
                })
            }
        })
    }

    /// Each of these numbers in turn, or a few that are evenly spread.
    fn face(&mut self, low: i32, high: i32) -> i32 {
        let faces = high - low + 1;
        let ways = faces.min(MOST_FACES);
        let share = (self.forks.one_of(ways as usize) as f64 + 0.5) / f64::from(ways);
        low + (share * f64::from(faces)) as i32
    }
}

enum Thrown {
    Answer(Answer),
    /// Of a d20 check.
    Power(u32),
}

/// A poor roll and a good one, whose average is that of the dice.
pub(super) fn typical_rolls(low: i32, high: i32) -> [i32; 2] {
    let quarter = (high - low) / 4;
    [low + quarter, high - quarter]
}

fn power(succeeds: bool) -> u32 {
    if succeeds { 100 } else { 0 }
}
