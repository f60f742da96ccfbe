//! A blow: one run of a list of outcomes on one target.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::engine::{Answer, FighterId, UsableRef};
use crate::model::{Bonus, DamageKindId, EffectId, Outcome, UsableId, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    /// The user of its list, who rolls its dice. For an effect that is the bearer.
    pub from: FighterId,
    pub target: FighterId,
    pub source: Source,
    pub power: u32,
    /// The percent of it that was stopped.
    pub stopped: u8,
}

/// Whose list a blow runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    Weapon(WeaponId),
    Counter(WeaponId),
    Cast(UsableRef),
    /// Its `each_turn`.
    Effect(EffectId),
    /// Its `on_end`.
    EffectEnd(EffectId),
}

/// One of a fighter's weapons. It keeps its meaning when the fighter's weapons change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WeaponId {
    /// The effect that lists it, unless the creature does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) granted_by: Option<EffectId>,
    /// Its lasting index in that list.
    pub(in crate::engine) index: u32,
}

/// A blow that can still be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub blow: Blow,
    pub reply: Reply,
    /// The guards that have been tried against it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: Vec<(FighterId, UsableId)>,
}

/// How far the target has got with its answer to a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Open { failed: Option<Defence> },
    Rolling(Defence),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block,
    Dodge,
}

/// A blow whose outcomes are being carried out, with all that it has done so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub blow: Blow,
    /// Of the next outcome.
    pub position: Position,
    /// How far that outcome's condition has been judged, if it is an `If`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub judging: Judging,
    /// What was rolled for that outcome.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answer: Option<Answer>,
    /// What `last` reads in a formula.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: SmallVec<[Wound; 1]>,
    /// Of an effect, as last seen: the effect may end before its list does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub placer: Option<FighterId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stacks: u32,
    /// Its effect has ended, or the bearer has gone down, so the rest of the list is not run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_cut_short: bool,
}

/// Hit points that one outcome has cost someone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub who: FighterId,
    pub lost: u32,
    pub kind: Option<DamageKindId>,
    /// If it brought the fighter down, the `Falls` triggers that the fighter then had.
    pub fell_with: Option<Vec<UsableId>>,
}

/// The place of an outcome in a list, which may be inside an `If` or an `OnSelf`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Each outcome that was entered, outermost first: its index, and which of its branches.
    #[serde(default, skip_serializing_if = "is_default")]
    entered: Vec<(u32, u8)>,
    /// In the innermost list.
    index: u32,
}

/// How far a condition has been judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    /// Which of its [leaves](crate::model::Condition::leaves) is being asked. Those before it
    /// did not decide the matter, and are not judged again.
    pub leaf: usize,
    /// Once the table has answered: whether the roll succeeded, or the GM said yes.
    pub answer: Option<bool>,
}

impl Source {
    pub fn weapon(self) -> Option<WeaponId> {
        match self {
            Self::Weapon(weapon) | Self::Counter(weapon) => Some(weapon),
            Self::Cast(_) | Self::Effect(_) | Self::EffectEnd(_) => None,
        }
    }

    pub fn effect(self) -> Option<EffectId> {
        match self {
            Self::Effect(effect) | Self::EffectEnd(effect) => Some(effect),
            Self::Weapon(_) | Self::Counter(_) | Self::Cast(_) => None,
        }
    }
}

impl Defence {
    pub fn bonus(self) -> Bonus {
        match self {
            Self::Block => Bonus::Block,
            Self::Dodge => Bonus::Dodge,
        }
    }
}

impl Landing {
    pub fn new(blow: Blow) -> Self {
        Self {
            blow,
            position: Position::default(),
            judging: Judging::default(),
            answer: None,
            last: 0,
            wounds: SmallVec::new(),
            placer: None,
            stacks: 0,
            is_cut_short: false,
        }
    }

    /// Who gets the credit for it: an effect's placer, and otherwise the user.
    pub fn author(&self) -> Option<FighterId> {
        if self.blow.source.effect().is_some() { self.placer } else { Some(self.blow.from) }
    }
}

impl Position {
    /// The outcome at this place, unless its list has ended; and whether it is inside an `OnSelf`.
    pub fn find<'a>(&self, mut list: &'a [Outcome]) -> (Option<&'a Outcome>, bool) {
        let mut is_on_self = false;
        for &(index, branch) in &self.entered {
            // After a `reload` the list may have another shape.
            let Some(outer) = list.get(index as usize) else { return (None, is_on_self) };
            is_on_self |= matches!(outer, Outcome::OnSelf(_));
            list = outer.branches()[usize::from(branch > 0)];
        }
        (list.get(self.index as usize), is_on_self)
    }

    pub fn is_first(&self) -> bool {
        self.index == 0 && self.entered.is_empty()
    }

    pub fn advance(&mut self) {
        self.index += 1;
    }

    /// Goes to the start of one of the [branches](Outcome::branches) of the outcome at this place.
    pub fn enter(&mut self, branch: u8) {
        self.entered.push((self.index, branch));
        self.index = 0;
    }

    /// Goes on after the innermost outcome that was entered; `false` if there is none.
    pub fn leave(&mut self) -> bool {
        self.entered.pop().map(|(index, _)| self.index = index + 1).is_some()
    }
}
