//! Effects: what a fighter bears for a while, or until it is removed.

use serde::{Deserialize, Serialize};

use super::{
    Durations, EffectId, Forbid, Formula, Outcome, Part, Revisable, TagId, Traits, UsableId,
    Weapon, is_default,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    /// Empty for exhaustion, which each language names for itself.
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    pub harmful: bool,
    pub each_turn: Vec<Outcome>,
    /// Runs when its time is up, and not when it is cured or spent.
    #[serde(skip_serializing_if = "is_default")]
    pub on_end: Vec<Outcome>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// Points of damage that it takes in place of its bearer, if it is a barrier.
    #[serde(skip_serializing_if = "is_default")]
    pub absorb: Option<Formula>,
    /// The most stacks that one fighter can bear; `None` if it does not stack.
    #[serde(skip_serializing_if = "is_default")]
    pub stacks: Option<u32>,
    /// The bearer has these too.
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: Vec<UsableId>,
    /// If there are any, the bearer has these in place of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub weapons: Revisable<Weapon>,
    /// It ends in place of its bearer going down, and leaves it 1 hit point.
    #[serde(skip_serializing_if = "is_default")]
    pub last_stand: bool,
    /// It ends when its placer goes down or leaves.
    #[serde(skip_serializing_if = "is_default")]
    pub tied: bool,
    /// Whoever comes to stand on a bearer's side gets it too.
    #[serde(skip_serializing_if = "is_default")]
    pub spreads: bool,
    /// The bearer has to aim at its placer.
    #[serde(skip_serializing_if = "is_default")]
    pub taunts: bool,
    /// The bearer fights for its placer's side.
    #[serde(skip_serializing_if = "is_default")]
    pub charms: bool,
    /// Its triggers, and any traits that have a `while` or an `aura`.
    #[serde(skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
    /// Triggers that [end](super::PartOf::ends) it.
    #[serde(skip_serializing_if = "is_default")]
    pub until: Vec<UsableId>,
    /// Runs when its barrier is spent.
    #[serde(skip_serializing_if = "is_default")]
    pub on_break: Vec<Outcome>,
    /// Whose turns it counts when an ability places it, in place of the house rule.
    #[serde(skip_serializing_if = "is_default")]
    pub counts: Option<Durations>,
    /// Each placer's is kept apart.
    #[serde(skip_serializing_if = "is_default")]
    pub apart: bool,
}

impl EffectId {
    pub const EXHAUSTION: Self = Self(0);
}

impl Effect {
    /// What files and commands may call exhaustion, whatever the language.
    pub const EXHAUSTION_NAMES: [&str; 2] = ["Exhaustion", "Истощение"];

    /// Exhaustion, where no house rule says otherwise.
    pub fn default_exhaustion() -> Self {
        let traits = Traits { forbids: vec![Forbid::Action, Forbid::Counter], ..Traits::default() };
        Self { harmful: true, traits, ..Self::default() }
    }

    /// Only a name, such as a ruling invents: nothing tells whether it is for good or ill.
    pub fn is_label(&self) -> bool {
        *self == Self { name: self.name.clone(), ..Self::default() }
    }

    /// The default for `harmful`.
    pub fn looks_harmful(&self) -> bool {
        let mut outcomes = Outcome::all_in(&self.each_turn).chain(Outcome::all_in(&self.on_end));
        outcomes.any(|outcome| outcome.deals_damage() || *outcome == Outcome::Kill)
            || self.traits.hinder()
            || self.parts.iter().any(|part| part.aura.is_none() && part.traits.hinder())
            || self.taunts
            || self.charms
    }

    pub fn has_tag(&self, tag: TagId) -> bool {
        self.traits.tags.contains(&tag) || self.parts.iter().any(|it| it.traits.tags.contains(&tag))
    }
}

/// An effect that a fighter starts with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartingEffect {
    pub effect: EffectId,
    /// `None` for no end.
    pub actions: Option<u32>,
}
