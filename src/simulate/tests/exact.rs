//! Agreement with results that are worked out exactly, without the engine.

use super::*;

/// On the default table, with no bonus, nine faces succeed and one more is a critical.
const SUCCESS: f64 = 0.5;
const POWERS: [(usize, f64); 2] = [(1, 0.45), (2, 0.05)];

#[derive(Clone, Copy)]
struct Duellist {
    hp: usize,
    die: usize,
    blocks: bool,
    dodges: bool,
    counters: bool,
}

const PLAIN: Duellist = Duellist { hp: 6, die: 4, blocks: false, dodges: false, counters: false };

impl Duellist {
    fn fields(self) -> String {
        let Self { hp, die, blocks, dodges, counters } = self;
        let forbidden = [(!dodges, "Dodge,"), (!counters, "Counter,")];
        let forbids: String =
            forbidden.iter().filter(|(is, _)| *is).map(|(_, what)| *what).collect();
        format!(
            r#"hp: {hp}, shield: {blocks}, forbids: [{forbids}],
               weapons: [(name: "Club", damage: "1d{die}")]"#
        )
    }

    /// Each damage that one attack can threaten, with its chance. They add up to `SUCCESS`.
    fn hits(self) -> impl Iterator<Item = (usize, f64)> {
        let rolls = move |(times, chance)| (1..=self.die).map(move |face| (face * times, chance));
        POWERS.into_iter().flat_map(rolls).map(move |(hit, p): (_, f64)| (hit, p / self.die as f64))
    }
}

/// A duel between turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    hp: [usize; 2],
    to_move: usize,
    /// The one to move has counterattacked, and loses this action.
    exhausted: bool,
}

/// Where one turn leads. The target blocks, then dodges, then counterattacks, as far as it can.
fn turn(pair: [Duellist; 2], from: Position) -> Vec<(Position, f64)> {
    let me = from.to_move;
    let foe = 1 - me;
    let unchanged = Position { to_move: foe, exhausted: false, ..from };
    let wounded = |who: usize, by: usize| {
        let mut after = unchanged;
        after.hp[who] = after.hp[who].saturating_sub(by);
        after
    };
    let mut next = Vec::new();
    if !from.exhausted {
        let past_shield = if pair[foe].blocks { 1.0 - SUCCESS } else { 1.0 };
        let dodged = if pair[foe].dodges { past_shield * SUCCESS } else { 0.0 };
        next.extend(pair[me].hits().map(|(by, p)| (wounded(foe, by), p * (past_shield - dodged))));
        if pair[foe].counters {
            let counter = |by| Position { exhausted: true, ..wounded(me, by) };
            next.extend(pair[foe].hits().map(|(by, p)| (counter(by), SUCCESS * dodged * p)));
        }
    }
    next.push((unchanged, 1.0 - next.iter().map(|(_, chance)| chance).sum::<f64>()));
    next
}

/// The first one's chance to win, and the mean number of rounds: every position's chance is
/// carried forward, turn by turn, until nothing is left of it.
fn solve(pair: [Duellist; 2]) -> (f64, f64) {
    let start = |to_move| (Position { hp: pair.map(|one| one.hp), to_move, exhausted: false }, 0.5);
    let mut open = std::collections::BTreeMap::from([start(0), start(1)]);
    let mut wins = 0.0;
    let mut rounds = 0.0;
    for turns_before in 0..300 {
        for (position, chance) in std::mem::take(&mut open) {
            for (next, step) in turn(pair, position) {
                if next.hp.contains(&0) {
                    wins += if next.hp[1] == 0 { chance * step } else { 0.0 };
                    rounds += chance * step * f64::from(turns_before / 2 + 1);
                } else {
                    *open.entry(next).or_default() += chance * step;
                }
            }
        }
    }
    assert!(open.values().sum::<f64>() < 1e-6);
    (wins, rounds)
}

/// The 95% margin of the mean length.
fn rounds_margin(estimate: &Estimate) -> f64 {
    let squares = estimate.rounds.iter().zip(0..).map(|(fights, n)| fights * n * n).sum();
    let variance = estimate.per_fight(squares) - estimate.mean_rounds().powi(2);
    1.96 * (variance / estimate.fights as f64).sqrt()
}

#[track_caller]
fn assert_agrees(pair: [Duellist; 2]) {
    let (chance, rounds) = solve(pair);
    let estimate = play(&duel(&pair[0].fields(), &pair[1].fields(), ""), 4000);
    let (low, high) = estimate.interval(A);
    assert!((low..=high).contains(&chance), "{chance} is not in {low}..{high}");
    let mean = estimate.mean_rounds();
    assert!((mean - rounds).abs() <= rounds_margin(&estimate), "{mean} rounds, not {rounds}");
}

#[test]
fn a_duel_to_the_first_hit_agrees_with_its_closed_form() {
    let club = r#"hp: 1, forbids: [Dodge], weapons: [(name: "Club", damage: 1)]"#;
    let estimate = play(&duel(&format!("{club}, bonus: (initiative: 30)"), club, ""), 4000);
    // Whoever goes first wins 1/2 + 1/8 + 1/32 + ... of the time.
    let (low, high) = estimate.interval(A);
    assert!((low..=high).contains(&(2.0 / 3.0)), "{low}..{high}");
}

#[test]
fn a_duel_without_defence_agrees() {
    assert_agrees([Duellist { hp: 8, ..PLAIN }, Duellist { die: 6, ..PLAIN }]);
}

#[test]
fn a_duel_of_shield_against_dodge_agrees() {
    assert_agrees([Duellist { blocks: true, hp: 4, ..PLAIN }, Duellist { dodges: true, ..PLAIN }]);
}

#[test]
fn a_duel_with_a_dodge_after_a_failed_block_agrees() {
    assert_agrees([Duellist { blocks: true, dodges: true, hp: 2, ..PLAIN }, PLAIN]);
}

#[test]
fn a_duel_with_counterattacks_and_exhaustion_agrees() {
    let fencer = Duellist { dodges: true, counters: true, ..PLAIN };
    assert_agrees([fencer, Duellist { blocks: true, hp: 7, ..PLAIN }]);
    assert_agrees([fencer, Duellist { die: 6, hp: 4, ..fencer }]);
}

#[test]
fn the_plain_fight_agrees_with_its_hard_coded_twin() {
    // Those of `benches/limit.rs`, to three standard errors. The benchmark holds them tighter.
    let estimate = play(&muster_file("benches/plain.ron"), 4000);
    assert!((estimate.mean_rounds() - 8.78).abs() <= 1.5 * rounds_margin(&estimate));
    assert!((estimate.per_fight(estimate.attacks) - 41.3).abs() <= 0.6);
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |wins: u64, fights| {
        let empty = Estimate::empty(&muster_file("benches/plain.ron"));
        let (low, high) = Estimate { fights, wins: vec![wins].into(), ..empty }.interval(A);
        format!("{low:.4} {high:.4}")
    };
    assert_eq!(interval(50, 100), "0.4038 0.5962");
    assert_eq!(interval(0, 20), "0.0000 0.1611");
    assert_eq!(interval(20, 20), "0.8389 1.0000");
    assert_eq!(interval(0, 0), "0.0000 1.0000");
}
