//! A blow under way: its place in its list of outcomes, and what it has done so far.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Blow, Borne, Cast, Firing, Listener};
use crate::engine::{Answer, FighterId, Targets};
use crate::model::{DamageKindId, Formula, Outcome, Variable, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub blow: Blow,
    /// Of the next outcome.
    pub position: Position,
    /// Each `To` and `Times` that the position is inside, outermost first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loops: Vec<Loop>,
    /// How far the next outcome's condition has been judged, if it is an `If`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub judging: Judging,
    /// What was rolled for the next outcome's formula.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answer: Option<Answer>,
    /// The faces that were rolled to pick for the next outcome.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picks: Vec<u32>,
    /// Dice that hold for further targets. Those of an ability or item are kept by its [`Cast`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolled: Vec<(Position, Answer)>,
    /// What `last` reads in a formula.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: u32,
    /// What `excess` and `value` read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub excess: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<i32>,
    /// `last` is damage or healing, which the blow's power has multiplied once already.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_had_power: bool,
    /// So is `value`, which was worked out from such a `last`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value_had_power: bool,
    /// The latest outcome was a `Drain`, whose author has yet to be healed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owes_drain: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aftermath: Aftermath,
    /// Of the effect whose list this is, as last seen: the effect may end before its list does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borne: Borne,
    /// In an `on_break`: who broke the barrier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaker: Option<FighterId>,
    /// Its effect has ended, or the bearer has gone down, so the rest of the list is not run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_cut_short: bool,
    /// It came as a hit, which its target could have answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_hit: bool,
    /// It runs the list of an `After` or a `Hit`, and is over with that list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_delayed: bool,
}

/// What a blow leaves for the triggers that fire when it is over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aftermath {
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: SmallVec<[Wound; 1]>,
    /// Triggers that got in line while the blow was under way.
    #[serde(skip_serializing_if = "is_default")]
    pub line: Vec<Firing>,
}

/// Hit points that one outcome has cost someone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub who: FighterId,
    pub lost: u32,
    pub kind: Option<DamageKindId>,
    /// If it brought the fighter down, the `Falls` triggers that the fighter then had.
    pub fell_with: Option<Vec<Listener>>,
}

/// The list of an `After`, waiting for its turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delayed {
    /// How many of its user's Preparations are yet to begin. It runs before the last of them.
    pub turns: u32,
    /// It may raise its user, who therefore still counts for its side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raises: bool,
    /// The exchange in which it was set.
    pub(in crate::engine) exchange: u32,
    pub(in crate::engine) landing: Landing,
    pub(in crate::engine) cast: Option<Cast>,
}

/// One of the lists of outcomes that a weapon, ability or item has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    #[default]
    Does,
    OnStopped,
    OnFail,
    Then,
    First,
}

/// The place of an outcome in a list, which may be inside other outcomes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    #[serde(default, skip_serializing_if = "is_default")]
    pub list: List,
    /// Each outcome that was entered, outermost first: its index, and which of its branches. For a
    /// `Times`, the second number counts the repetitions instead.
    #[serde(default, skip_serializing_if = "is_default")]
    entered: Vec<(u32, u32)>,
    /// In the innermost list.
    index: u32,
}

/// A list that runs more than once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loop {
    /// How many outcomes the position has entered, this loop's included.
    depth: usize,
    /// How often the list has been run through.
    done: u32,
    over: Repeat,
    /// `last`, `excess` and whether they have had the power, as each member of a group finds them.
    #[serde(default, skip_serializing_if = "is_default")]
    last: (u32, u32, bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Repeat {
    Times(u32),
    Targets(Targets),
}

/// How far a condition has been judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    /// Which of its [leaves](crate::model::Condition::leaves) is being asked. Those before it
    /// did not decide the matter, and are not judged again.
    pub leaf: usize,
    /// Once the table has answered: whether the roll succeeded, or the GM said yes.
    pub answer: Option<bool>,
    /// The total of the first of the two rolls of a `Beats`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: Option<i32>,
}

/// Whom an outcome is aimed at.
#[derive(Clone, Copy)]
pub struct Recipient {
    pub target: FighterId,
    /// The percent of the blow that does not reach it.
    pub stopped: u8,
    /// The user's own doing, against which armour is no help.
    pub is_on_self: bool,
    /// Inside a `To`: its place in the group, from 1, and the size of the group.
    pub among: Option<(usize, usize)>,
}

impl Landing {
    /// Whether the next outcome is a weapon's own damage, which alone takes the bonus.
    #[inline]
    pub fn is_at_weapons_damage(&self) -> bool {
        self.blow.source.weapon().is_some() && self.position.is_first()
    }

    pub fn new(blow: Blow) -> Self {
        Self {
            blow,
            position: Position::default(),
            loops: Vec::new(),
            judging: Judging::default(),
            answer: None,
            picks: Vec::new(),
            rolled: Vec::new(),
            last: 0,
            excess: 0,
            value: None,
            last_had_power: false,
            value_had_power: false,
            owes_drain: false,
            aftermath: Aftermath::default(),
            borne: Borne::default(),
            breaker: None,
            is_cut_short: false,
            is_hit: false,
            is_delayed: false,
        }
    }

    /// The next outcome of this list, unless the innermost list has ended; and whom it is for.
    #[inline(always)]
    pub fn next<'a>(&self, list: &'a [Outcome]) -> (Option<&'a Outcome>, Recipient) {
        let Blow { from, target, stopped, .. } = self.blow;
        let (outcome, on_self_depth) = self.position.find(list);
        let group = self.loops.iter().rev().find_map(|inner| match &inner.over {
            Repeat::Targets(targets) if inner.depth > on_self_depth => Some((inner, targets)),
            _ => None,
        });
        let recipient = match group {
            Some((own, _))
                if self.is_hit && self.is_delayed && own.depth == self.loops[0].depth =>
            {
                Recipient { target, stopped, is_on_self: false, among: None }
            }
            Some((inner, targets)) => {
                let place = inner.done as usize;
                let among = Some((place + 1, targets.len()));
                // An `After` that stands straight inside an `OnSelf` is still the user's own doing.
                let is_on_self = self.is_delayed
                    && self.loops.len() == 1
                    && on_self_depth > 0
                    && targets[place] == from;
                Recipient { target: targets[place], stopped: 0, is_on_self, among }
            }
            None if on_self_depth > 0
                || matches!(self.position.list, List::First | List::OnFail | List::Then) =>
            {
                Recipient { target: from, stopped: 0, is_on_self: true, among: None }
            }
            None => Recipient { target, stopped, is_on_self: false, among: None },
        };
        (outcome, recipient)
    }

    /// Goes on to the next outcome.
    pub fn advance(&mut self) {
        self.position.index += 1;
        self.forget_answers();
    }

    /// Goes to the start of one of the [branches](Outcome::branch) of the next outcome.
    pub fn enter(&mut self, branch: usize) {
        self.position.entered.push((self.position.index, branch as u32));
        self.position.index = 0;
        self.forget_answers();
    }

    /// Enters the next outcome, to run its list again and again; or passes it, if there is nothing
    /// to repeat for.
    pub fn enter_loop(&mut self, over: Repeat) {
        if over.count() == 0 {
            return self.advance();
        }
        self.enter(0);
        let last = (self.last, self.excess, self.last_had_power);
        self.loops.push(Loop { depth: self.position.entered.len(), done: 0, over, last });
    }

    /// Repeats the innermost list, or goes on after it; `false` if the blow is over.
    pub fn leave(&mut self) -> bool {
        let Position { entered, index, .. } = &mut self.position;
        let depth = entered.len();
        let Some((outer, branch)) = entered.last_mut() else { return false };
        let mut next = *outer + 1;
        if let Some(inner) = self.loops.last_mut().filter(|inner| inner.depth == depth) {
            inner.done += 1;
            if inner.done < inner.over.count() {
                next = 0;
                // The targets of a `To` share their dice, and each repetition has its own.
                match inner.over {
                    Repeat::Times(_) => *branch += 1,
                    Repeat::Targets(_) => {
                        (self.last, self.excess, self.last_had_power) = inner.last
                    }
                }
            } else if self.loops.pop().is_some() && self.is_delayed && self.loops.is_empty() {
                return false;
            }
        }
        entered.truncate(depth - usize::from(next > 0));
        *index = next;
        self.forget_answers();
        true
    }

    /// Whether a formula only passes on a number that the blow's power has multiplied already.
    #[inline]
    pub fn has_had_power(&self, formula: &Formula) -> bool {
        let has_had_it = |name| match name {
            Variable::Last | Variable::Excess => self.last_had_power,
            Variable::Value => self.value_had_power,
            _ => false,
        };
        (self.last_had_power || self.value_had_power)
            && !formula.is_rolled()
            && formula.reads(&has_had_it)
    }

    /// `within` is what lands in place of the blow's own list.
    pub fn of_hit(blow: Blow, within: Option<Box<Self>>) -> Box<Self> {
        let mut landing = within.unwrap_or_else(|| Box::new(Self::new(blow)));
        (landing.blow, landing.is_hit) = (blow, true);
        landing
    }

    /// A landing that will run the list of the next outcome, an `After` or a `Hit`, on this target.
    pub fn delayed(&self, target: FighterId) -> Self {
        let Self {
            blow, ref position, last, last_had_power, value, value_had_power, borne, ..
        } = *self;
        let position = position.clone();
        let mut delayed = Self {
            position,
            last,
            last_had_power,
            value,
            value_had_power,
            borne,
            is_delayed: true,
            ..Self::new(blow)
        };
        delayed.enter_loop(Repeat::Targets(Targets::from_slice(&[target])));
        delayed
    }

    fn forget_answers(&mut self) {
        self.answer = None;
        self.judging = Judging::default();
        self.picks.clear();
    }
}

impl Delayed {
    pub fn blow(&self) -> Blow {
        self.landing.blow
    }

    pub fn targets(&self) -> &[FighterId] {
        match self.landing.loops.first() {
            Some(Loop { over: Repeat::Targets(targets), .. }) => targets,
            _ => &[],
        }
    }

    /// Takes on the targets of another, if both are one `After` of one use, so that their dice are
    /// rolled once. Tells whether it did.
    pub(in crate::engine) fn merge(&mut self, other: &Self) -> bool {
        let key = |it: &Self| {
            (it.turns, it.raises, it.exchange, it.blow().source, it.landing.last, it.landing.value)
        };
        let is_same = key(self) == key(other)
            && self.landing.position == other.landing.position
            && !other.targets().iter().any(|target| self.targets().contains(target));
        match self.landing.loops.first_mut() {
            Some(Loop { over: Repeat::Targets(targets), .. }) if is_same => {
                targets.extend_from_slice(other.targets());
                true
            }
            _ => false,
        }
    }
}

impl Repeat {
    fn count(&self) -> u32 {
        match self {
            Self::Times(times) => *times,
            Self::Targets(targets) => targets.len() as u32,
        }
    }
}

impl Position {
    pub fn start_of(list: List) -> Self {
        Self { list, ..Self::default() }
    }

    /// The outcome at this place, unless its list has ended; and how deep the innermost `OnSelf`
    /// around it is, or 0.
    #[inline(always)]
    pub fn find<'a>(&self, list: &'a [Outcome]) -> (Option<&'a Outcome>, usize) {
        let (list, on_self_depth) = self.innermost(list);
        (list.get(self.index as usize), on_self_depth)
    }

    /// Like [`find`](Self::find), with the whole list that the place is in.
    #[inline(always)]
    pub fn innermost<'a>(&self, mut list: &'a [Outcome]) -> (&'a [Outcome], usize) {
        let mut on_self_depth = 0;
        for (depth, &(index, branch)) in self.entered.iter().enumerate() {
            // After a `reload` the list may have another shape.
            list = match list.get(index as usize) {
                Some(Outcome::OnSelf(inner)) => {
                    on_self_depth = depth + 1;
                    inner
                }
                Some(Outcome::Times(_, inner)) => inner,
                outer => outer.and_then(|it| it.branch(branch as usize)).unwrap_or_default(),
            };
        }
        (list, on_self_depth)
    }

    /// Whether this is the first outcome of `does`, which for a weapon is its own damage.
    pub fn is_first(&self) -> bool {
        self.index == 0 && self.entered.is_empty() && self.list == List::Does
    }
}
