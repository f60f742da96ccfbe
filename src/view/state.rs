//! The state of a fight as other programs see it, through the library and as JSON.
//!
//! Every name here is a promise: fields may be added, and none is renamed or removed.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::{
    Ending, FighterId, Input, Keep, Modifier, Phase, Prompt, Purpose, Roll, Status,
};
use crate::text::Narrator;

/// A fight at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// From 1.
    pub round: u32,
    /// `initiative`, `preparation`, `action`, `reaction` or `over`.
    pub phase: &'static str,
    /// What the fight is waiting for.
    pub prompt: Question,
    /// The slots that have entered, each with its members' names. Helpers are not listed.
    pub order: Vec<Vec<String>>,
    /// Everyone, absent waves included.
    pub fighters: Vec<FighterState>,
    /// The side that has won, if one has.
    pub winner: Option<String>,
}

/// Who has to decide or roll what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// `roll`, `turn`, `second`, `react`, `counter`, `ask` or `over`.
    pub kind: &'static str,
    /// Who must answer; nobody once the fight is over.
    pub who: Option<String>,
    /// The question as a sentence; at `ask`, in the file's own words.
    pub text: String,
    /// At a roll: `1d20`, `1d8+2` or `?`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// At a roll: what the fighter adds to the dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
    /// At a roll: `initiative`, `tie`, `attack`, `ability`, `block`, `dodge`, `counter`, `damage`,
    /// `healing`, `chance`, `check` or `amount`.
    #[serde(rename = "for", skip_serializing_if = "Option::is_none")]
    pub purpose: Option<&'static str>,
    /// At a roll of two d20: `best` or `worst`, whichever is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<&'static str>,
    /// At `react`: which of `block`, `dodge`, `use`, `guard` and `pass` are legal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<&'static str>,
}

/// One fighter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FighterState {
    /// With its number, if it has namesakes.
    pub name: String,
    /// The name of its side.
    pub side: String,
    /// `absent`, `waiting`, `standing`, `down` or `left`.
    pub status: &'static str,
    /// Hit points now.
    pub hp: u32,
    /// Hit points at most.
    pub max_hp: u32,
    /// In the order in which they were placed.
    pub effects: Vec<EffectState>,
    /// How many of each item it has, resources included.
    pub items: BTreeMap<String, u32>,
    /// Whether it is kept off the players' view.
    pub hidden: bool,
    /// Whose helper it is.
    pub owner: Option<String>,
    /// The percent taken off each kind of damage, with its effects counted in.
    pub resists: BTreeMap<String, i32>,
    /// The effects that cannot be applied to it.
    pub immune: Vec<String>,
    /// Each stat that its creature or one of its effects lists, summed.
    pub stats: BTreeMap<String, i32>,
    /// Its creature's and its effects'.
    pub tags: Vec<String>,
}

/// An effect on a fighter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EffectState {
    /// As it was defined.
    pub name: String,
    /// Actions left; `None` if it has no end.
    pub remaining: Option<u32>,
    /// The points left, if it is a barrier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absorb: Option<u32>,
    /// How many the fighter bears, if it is an effect that stacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stacks: Option<u32>,
}

impl State {
    pub(crate) fn of(narrator: Narrator<'_>) -> Self {
        let fight = narrator.fight;
        let members =
            |slot| fight.slots()[slot].members().map(|who| narrator.fighter(who)).collect();
        Self {
            round: fight.round(),
            phase: match fight.phase() {
                Phase::Initiative => "initiative",
                Phase::Preparation => "preparation",
                Phase::Action => "action",
                Phase::Reaction => "reaction",
                Phase::Over => "over",
            },
            prompt: question(narrator),
            order: fight.order().iter().copied().map(members).collect(),
            fighters: fight.fighters().ids().map(|who| fighter(narrator, who)).collect(),
            winner: match fight.prompt() {
                Prompt::Over(Ending::Won(side)) => Some(narrator.side(side)),
                _ => None,
            },
        }
    }
}

fn question(narrator: Narrator<'_>) -> Question {
    let fight = narrator.fight;
    let (kind, purpose) = match fight.prompt() {
        Prompt::Roll(_, purpose) => ("roll", Some(purpose_word(purpose))),
        Prompt::Turn(_) => ("turn", None),
        Prompt::Second(_) => ("second", None),
        Prompt::React(_) => ("react", None),
        Prompt::Counter(_) => ("counter", None),
        Prompt::Ask(_) => ("ask", None),
        Prompt::Over(_) => ("over", None),
    };
    let roll = fight.roll();
    let (dice, bonus) = roll
        .as_ref()
        .map(|roll| match roll {
            Roll::D20(modifier) => ("1d20".to_owned(), modifier.bonus),
            Roll::Pick(among) => (format!("1d{}", among.faces()), 0),
            Roll::Chance { .. } => ("1d100".to_owned(), 0),
            Roll::Amount { dice, bonus, .. } => (dice.to_string(), *bonus),
        })
        .unzip();
    let keep = match roll {
        Some(Roll::D20(Modifier { keep: Some(Keep::Best), .. })) => Some("best"),
        Some(Roll::D20(Modifier { keep: Some(Keep::Worst), .. })) => Some("worst"),
        _ => None,
    };
    let mut options = Vec::new();
    if let Prompt::React(who) = fight.prompt() {
        options.extend(fight.check(&Input::Block).is_ok().then_some("block"));
        options.extend(fight.check(&Input::Dodge).is_ok().then_some("dodge"));
        options.extend(fight.ready_out_of_turn(who).next().map(|_| "use"));
        options.extend(fight.guards().next().map(|_| "guard"));
        options.push("pass");
    }
    let who = fight.prompt().who().map(|who| narrator.fighter(who));
    let text = fight.open_question().map_or_else(|| narrator.question(), str::to_owned);
    Question { kind, who, text, dice, bonus, purpose, keep, options }
}

fn purpose_word(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Initiative => "initiative",
        Purpose::Tie => "tie",
        Purpose::Pick => "pick",
        Purpose::Choice => "choice",
        Purpose::Attack => "attack",
        Purpose::Ability => "ability",
        Purpose::Block => "block",
        Purpose::Dodge => "dodge",
        Purpose::Counter => "counter",
        Purpose::Damage => "damage",
        Purpose::Healing => "healing",
        Purpose::Chance => "chance",
        Purpose::Check => "check",
        Purpose::Amount | Purpose::HitPoints => "amount",
    }
}

fn fighter(narrator: Narrator<'_>, who: FighterId) -> FighterState {
    let fight = narrator.fight;
    let fighter = fight.fighter(who);
    let effects = fighter.effects.iter().map(|active| EffectState {
        name: narrator.effect(active.effect),
        remaining: fight.remaining(active),
        absorb: (active.absorb > 0).then_some(active.absorb),
        stacks: fight.encounter().effects[active.effect].stacks.map(|_| active.stacks),
    });
    let resisted = fight.traits(who).into_iter().flat_map(|given| &given.traits.resists);
    let encounter = fight.encounter();
    let kinds = &encounter.damage_kinds;
    let immune = fight.traits(who).into_iter().flat_map(|given| &given.traits.immune);
    FighterState {
        name: narrator.fighter(who),
        side: narrator.side(fighter.side),
        status: match fighter.status {
            Status::Absent => "absent",
            Status::Waiting => "waiting",
            Status::Standing => "standing",
            Status::Down => "down",
            Status::Left => "left",
        },
        hp: fighter.hp,
        max_hp: fighter.max_hp,
        effects: effects.collect(),
        items: fighter.items.iter().map(|(item, count)| (narrator.usable(*item), *count)).collect(),
        hidden: fighter.hidden,
        owner: fighter.owner().map(|owner| narrator.fighter(owner)),
        resists: resisted
            .map(|(kind, _)| (kinds[*kind].clone(), fight.resists(who, *kind)))
            .collect(),
        immune: immune.map(|effect| narrator.effect(*effect)).collect(),
        stats: fight
            .stats(who)
            .into_iter()
            .map(|(stat, value)| (encounter.stats[stat].clone(), value))
            .collect(),
        tags: fight.tags(who).into_iter().map(|tag| encounter.tags[tag].clone()).collect(),
    }
}
