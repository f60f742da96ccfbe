//! Random encounters that use every field, and random commands for them, legal or not.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grammar::GRAMMAR;
use super::{Setup, encounter};
use crate::command::{DefenceMode, DiceMode};
use crate::dice::Roller;
use crate::engine::{Fight, FighterId, Prompt, Purpose};
use crate::text::fighter_name;

/// How many of the [`fights`] it takes to hold every piece of the language.
pub const FIGHTS: u32 = 100;

/// Lists any deeper within each other may be past the limit of a file.
const MOST_NESTED: usize = 3;

/// The same cases on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A seed for the encounter and one for each command, so that shrinking drops commands.
pub fn seeds(most_commands: usize) -> impl Strategy<Value = (u64, Vec<u64>)> {
    let seed = || any::<u64>().no_shrink();
    (seed(), prop::collection::vec(seed(), 0..most_commands))
}

/// What the rules' properties play. Another number of commands would draw other encounters too.
pub fn fights() -> impl Strategy<Value = (u64, Vec<u64>)> {
    seeds(200)
}

struct Writer<'a> {
    roller: RefCell<Roller>,
    fight: Option<&'a Fight>,
}

impl Writer<'_> {
    fn below(&self, bound: usize) -> usize {
        self.roller.borrow_mut().die(bound.try_into().unwrap()) as usize - 1
    }

    fn expand(&self, rule: &str, nesting: usize) -> String {
        let nesting = nesting + usize::from(rule == "nested");
        let rule = if rule == "nested" && nesting > MOST_NESTED { "harm" } else { rule };
        if let ("who", Some(fight)) = (rule, self.fight) {
            let who = FighterId::from(self.below(fight.fighters().len()));
            return fighter_name(fight, who).replace(' ', "");
        }
        let (_, choices) = GRAMMAR.iter().find(|(name, _)| *name == rule).expect(rule);
        let choices: Vec<_> = choices.split('|').collect();
        let pieces = choices[self.below(choices.len())].trim().split(['<', '>']).enumerate();
        pieces
            .map(|(at, piece)| if at % 2 == 0 { piece.into() } else { self.expand(piece, nesting) })
            .collect()
    }
}

pub fn setup(seed: u64) -> Setup {
    let writer = Writer { roller: Roller::new(seed).into(), fight: None };
    let dice = [DiceMode::Ask, DiceMode::Players, DiceMode::Auto][writer.below(3)];
    let defence = [DefenceMode::Ask, DefenceMode::Auto][writer.below(2)];
    encounter(&writer.expand("file", 0)).modes(dice, defence)
}

/// Most often something that suits the prompt, and otherwise a ruling, a step back or nonsense.
pub fn command(seed: u64, fight: &Fight) -> String {
    let writer = Writer { roller: Roller::new(seed).into(), fight: Some(fight) };
    let rule = match (writer.below(20), fight.prompt()) {
        (0, _) | (1..10, Prompt::Over(_)) => "history",
        (1..4, _) | (_, Prompt::Over(_)) => "ruling",
        (4, _) => "any",
        (_, Prompt::Roll(_, Purpose::Initiative | Purpose::Tie)) => "initiative",
        (_, Prompt::Roll(_, purpose)) if !purpose.is_check() => "amount",
        (_, Prompt::Roll(..)) => "check",
        (_, Prompt::Turn(_)) => "turn",
        (_, Prompt::Second(_)) => "second",
        (_, Prompt::React(_)) => "react",
        (_, Prompt::Counter(_)) => "counter",
        (_, Prompt::Ask(_)) => "decision",
    };
    let force = if writer.below(10) == 0 { "force " } else { "" };
    force.to_owned() + &writer.expand(rule, 0)
}
