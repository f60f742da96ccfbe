//! Random encounters that use every field, and random commands for them, legal or not.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Setup, encounter};
use crate::command::{DefenceMode, DiceMode};
use crate::dice::Roller;
use crate::engine::{Fight, FighterId, Prompt, Purpose};
use crate::text::fighter_name;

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

/// Each `<name>` stands for one of that rule's alternatives, which `|` separates.
const GRAMMAR: &[(&str, &str)] = &[
    (
        "file",
        r#"sides: [(name: "A", players: true, members: [<member>, <late>]),
            (name: "B", members: [<member>, <late>]), <third>],
        creatures: [(name: "Ant", <creature>), (name: "Bat", <creature>),
            (name: "Cat", <creature>)],
        abilities: [(name: "Arc", <ability>), (name: "Bane", <ability>), (name: "Cry", <ability>)],
        items: [(name: "Ale", kind: Potion, does: [<outcome>, <outcome>]), (name: "Bolas", <use>),
            (name: "Mana", kind: Resource)],
        effects: [(name: "Ache", <effect>), (name: "Boon", <effect>), (name: "Chill", <effect>)],
        reminders: {2: "Rain"}, rules: (<table> <ties> <clocks> <counters> <announce>)"#,
    ),
    ("third", r#"||(name: "C", members: [<member>])"#),
    ("member", r#"(creature: "<beast>", <count> <start>)"#),
    ("late", r#"|<member>|(creature: "<beast>", enters: 2, <count> <start>)"#),
    ("count", "||count: 2,|count: 3,|count: 2, together: false,"),
    ("start", r#"||||hp: 3|hidden: true|effects: {"<state>": 2}|name: "Kit"|unaware: true"#),
    ("beast", "Ant|Bat|Cat"),
    ("state", "Ache|Boon|Chill"),
    ("thing", "Ale|Bolas|Mana"),
    ("power", "Arc|Bane|Cry"),
    (
        "creature",
        r#"hp: <hp>, shield: <bool>, abilities: ["Arc", "Bane", "Cry"], <weapons> <extra>
        items: {"Ale": 2, "Bolas": 1, "Mana": 3}, <traits>"#,
    ),
    ("hp", "6|14|30"),
    ("bool", "true|false"),
    (
        "weapons",
        r#"|weapons: [<axe>],|weapons: [<axe>, (name: "Bow", damage: 2, two_handed: <bool>)],"#,
    ),
    ("axe", r#"(name: "Axe", damage: <dice>, attack: 1, deals: "fire", on_hit: [<harm>])"#),
    ("extra", r#"||effects: {"<state>": None},|helpers: [(creature: "<beast>", kind: <bond>)],"#),
    ("bond", "Pet|Mercenary|Summon"),
    (
        "traits",
        r#"|bonus: (initiative: 1, attack: 3, ability: 2, damage: -1)|forbids: [<forbid>]|
        bonus: (block: 4, dodge: 4, armor: 2)|resists: {"fire": <percent>}|immune: ["<state>"]"#,
    ),
    ("forbid", "Action|Ability|Potion|Block|Dodge|Counter"),
    ("percent", "50|100|-100"),
    ("dice", r#"3|"1d6"|"2d4-3"|"?""#),
    (
        "harm",
        r#"Damage(<dice>)|Drain(<dice>, "fire")|Apply("<state>", 2)|Apply("<state>")|
        Cure("<state>")"#,
    ),
    ("outcome", r#"<harm>|<harm>|Heal(<dice>)|Restore("<thing>", 1)"#),
    (
        "use",
        r#"target: Self, does: [Summon("<beast>", 2)]|target: <aim>, does: [<outcome>, <outcome>]|
        target: Enemy, up_to: 2, unavoidable: <bool>, check: <bool>, does: [<harm>]"#,
    ),
    ("aim", "Self|Ally|Enemy|AllAllies|AllEnemies"),
    (
        "ability",
        "kind: Magic, <limit> <use>|kind: Racial, out_of_turn: <bool>, <limit> <use>|
        kind: Domain, out_of_turn: true, <limit> target: Self, does: [Ward, <outcome>]",
    ),
    ("limit", r#"|uses: 1,|cooldown: 1,|costs: {"Mana": 2},"#),
    ("effect", "<traits>|absorb: 4, <traits>|each_turn: [<tick>], <traits>"),
    ("tick", r#"Damage(<dice>, "fire")|Heal(<dice>)|Restore("Mana", 1)"#),
    (
        "table",
        r#"|table: [(from: 13, name: "Good", power: 100), (from: 7, name: "Fair", power: 50),
        (name: "Poor", power: 0)],"#,
    ),
    ("ties", "|ties: Replace,"),
    ("clocks", "||durations: Bearer,|exhaustion: (each_turn: [Damage(1)]),"),
    (
        "counters",
        "|defend_counters: true, counter_abilities: <bool>,|exhausted_by: CounterAttempt,",
    ),
    ("announce", "|||announce: Totals"),
    // Commands. `<who>` is any fighter.
    ("initiative", "5|6|7|=6|21|roll|initiative <who> 6"),
    ("check", "+|+|*|-|12|8|=25|0|roll"),
    ("amount", "2|3|4|=5|+|roll"),
    (
        "turn",
        "attack <who> <weapon>|attack <who>|use <power> <some>|use <power> <some>|pass|auto|auto|
        use <thing> <some>|drink <thing>|interact|actor <who>|improvise <kind> <some>|skip|delay",
    ),
    ("second", "pass|attack <who> <weapon>|auto"),
    ("react", "block|dodge|dodge|pass|use <power> <some>|improvise <kind>|auto"),
    ("counter", "pass|counter|counter <weapon>"),
    ("decision", "yes|no|auto"),
    ("any", "<check>|<turn>|<react>|<counter>"),
    ("weapon", "|Axe|Bow"),
    ("some", "|<who>|<who>|<who> <who>"),
    ("kind", "magic|domain|racial|item"),
    (
        "ruling",
        "damage <wound> <who>|heal <wound> <who>|heal <wound> <who>|effect <state> 1 <who>|
        effect Label <who>|cure <state> <who>|join <beast>|join Stranger x2 A 5|leave <who>|
        give <thing> -1 <who>|side B <who>|rename <who> Kit|hide <who>|show <who>|note rain|
        move <who> 2|initiative|as <who> use <power> <some>|as <who> attack <who>|<rare>",
    ),
    ("wound", "2|1d6|99"),
    ("rare", "end|end A|dice auto|dice ask|dice players|defence auto|defence ask"),
    ("history", "undo|undo|redo|amend"),
];

struct Writer<'a> {
    roller: RefCell<Roller>,
    fight: Option<&'a Fight>,
}

impl Writer<'_> {
    fn below(&self, bound: usize) -> usize {
        self.roller.borrow_mut().die(bound.try_into().unwrap()) as usize - 1
    }

    fn expand(&self, rule: &str) -> String {
        if let ("who", Some(fight)) = (rule, self.fight) {
            let who = FighterId::from(self.below(fight.fighters().len()));
            return fighter_name(fight, who).replace(' ', "");
        }
        let (_, choices) = GRAMMAR.iter().find(|(name, _)| *name == rule).expect(rule);
        let choices: Vec<_> = choices.split('|').collect();
        let pieces = choices[self.below(choices.len())].trim().split(['<', '>']).enumerate();
        pieces
            .map(|(at, piece)| if at % 2 == 0 { piece.into() } else { self.expand(piece) })
            .collect()
    }
}

pub fn setup(seed: u64) -> Setup {
    let writer = Writer { roller: Roller::new(seed).into(), fight: None };
    let dice = [DiceMode::Ask, DiceMode::Players, DiceMode::Auto][writer.below(3)];
    let defence = [DefenceMode::Ask, DefenceMode::Auto][writer.below(2)];
    encounter(&writer.expand("file")).modes(dice, defence)
}

/// Most often something that suits the prompt, and otherwise a ruling, a step back or nonsense.
pub fn command(seed: u64, fight: &Fight) -> String {
    let writer = Writer { roller: Roller::new(seed).into(), fight: Some(fight) };
    let rule = match (writer.below(20), fight.prompt()) {
        (0, _) | (1..10, Prompt::Over(_)) => "history",
        (1..4, _) | (_, Prompt::Over(_)) => "ruling",
        (4, _) => "any",
        (_, Prompt::Roll(_, Purpose::Initiative | Purpose::Tie)) => "initiative",
        (_, Prompt::Roll(_, Purpose::Damage | Purpose::Healing)) => "amount",
        (_, Prompt::Roll(..)) => "check",
        (_, Prompt::Turn(_)) => "turn",
        (_, Prompt::Second(_)) => "second",
        (_, Prompt::React(_)) => "react",
        (_, Prompt::Counter(_)) => "counter",
        (_, Prompt::Ask(_)) => "decision",
    };
    let force = if writer.below(10) == 0 { "force " } else { "" };
    force.to_owned() + &writer.expand(rule)
}
