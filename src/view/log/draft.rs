//! The rows of the short log, before they are put into words.

use crate::engine::{Defence, Event, Fight, FighterId, Source, Targets};
use crate::model::{Moment, Outcome};

/// A row that has yet to be put into words.
pub struct RowDraft<'a> {
    pub body: Body<'a>,
    pub is_fresh: bool,
    pub is_ruling: bool,
}

pub enum Body<'a> {
    Exchange(LoggedImpact<'a>),
    /// An entry that is part of no exchange.
    Alone(&'a Event),
}

/// Who does what, at whom.
#[derive(Clone, PartialEq)]
pub struct LoggedAction {
    pub who: FighterId,
    /// `None` for a ruling, or if the log does not tell.
    pub source: Option<Source>,
    /// Empty when an ability picks its own.
    pub targets: Targets,
    /// Such an action cannot be blocked, dodged or warded off.
    pub is_out_of_turn: bool,
    /// What set it off, if it fired by itself.
    pub trigger: Option<Moment>,
    /// The power of its check in percent, once that has been made.
    pub power: Option<u32>,
    /// The row in which it began, which tells two uses of one ability apart.
    pub first_row: usize,
}

/// What an action has done to one target so far.
pub struct LoggedImpact<'a> {
    pub action: LoggedAction,
    /// `None` until it has reached someone.
    pub target: Option<FighterId>,
    /// What stopped some of it, and how many percent.
    pub stopped: Option<(Stopper, u32)>,
    pub lost: Option<u32>,
    pub gained: Option<u32>,
    /// The target's hit points after it, if it touched them.
    pub hp: Option<u32>,
    /// Effects placed and removed, and the like.
    pub notes: Vec<&'a Event>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stopper {
    Defence(Defence),
    Ward,
    Redirect,
}

impl LoggedAction {
    pub fn may_reach(&self, target: FighterId) -> bool {
        self.targets.is_empty() || self.targets.contains(&target)
    }

    pub fn does(&self, fight: &Fight, is_like: impl Fn(&Outcome) -> bool) -> bool {
        let outcomes = match self.source {
            _ if self.power == Some(0) => return false,
            Some(Source::Weapon(id) | Source::Counter(id)) => &fight.weapon(self.who, id).does,
            Some(Source::Cast(usable_ref)) => &fight.usable(usable_ref).does,
            Some(Source::Effect(_) | Source::EffectEnd(_) | Source::EffectBreak(_)) | None => {
                return false;
            }
        };
        Outcome::all_in(outcomes).any(is_like)
    }
}
