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
        r#"sides: [(name: "A", players: true, <goal> members: [<member>, <late>]),
            (name: "B", <goal> members: [<hazard> <member>, <late>]), <third>],
        creatures: [(name: "Ant", <creature>), (name: "Bat", <creature>), (name: "Cat", <creature>),
            (name: "Trap", hazard: true, abilities: ["Itch"], stats: {"Wit": 1}, <weapons>)],
        abilities: [(name: "Arc", <ability>), (name: "Bane", <ability>), (name: "Cry", <ability>),
            (name: "Itch", <trigger>), (name: "Jolt", <trigger>), (name: "Kick", <trigger>)],
        items: [(name: "Ale", kind: Potion, does: [<outcome>, <outcome>]), (name: "Bolas", <use>),
            (name: "Mana", kind: Resource)],
        effects: [(name: "Ache", <effect>), (name: "Boon", <effect>), (name: "Chill", <effect>)],
        reminders: {2: "Rain"}, rules: (<table> <ties> <clocks> <counters> <rounds> <announce>)"#,
    ),
    ("third", r#"||(name: "C", members: [<member>])"#),
    ("goal", r#"||||||wins: [Survive(3)],|wins: [Defeat("Trap"), Survive(5)],"#),
    ("hazard", r#"||"Trap",|(creature: "Trap", initiative: 6),"#),
    ("member", r#"(creature: "<beast>", <count> <start>)"#),
    ("late", r#"|<member>|(creature: "<beast>", enters: 2, <count> <start>)"#),
    ("count", "||count: 2,|count: 3,|count: 2, together: false,"),
    (
        "start",
        r#"||||hp: 3|hidden: true|effects: {"<state>": 2}|name: "Kit"|unaware: true|initiative: 7"#,
    ),
    ("beast", "Ant|Bat|Cat"),
    ("state", "Ache|Boon|Chill"),
    ("thing", "Ale|Bolas|Mana"),
    ("power", "Arc|Bane|Cry|Arc|Bane|Cry|Itch"),
    (
        "creature",
        r#"hp: <hp>, shield: <bool>, abilities: ["Arc", "Bane", "Cry", <passives>], <weapons>
        <extra> items: {"Ale": 2, "Bolas": 1, "Mana": 3}, <traits>"#,
    ),
    ("passives", r#"|"Itch"|"Jolt", "Kick"|"Itch", (name: "Knack", <trigger>)"#),
    ("hp", r#"6|14|30|"2d6+4""#),
    ("bool", "true|false"),
    (
        "weapons",
        r#"|weapons: [<axe>],|weapons: [<axe>, (name: "Bow", damage: 2, two_handed: <bool>)],"#,
    ),
    ("axe", r#"(name: "Axe", damage: <dice>, attack: 1, deals: "fire", on_hit: [<outcome>])"#),
    ("extra", r#"||effects: {"<state>": None},|helpers: [(creature: "<beast>", kind: <bond>)],"#),
    ("bond", "Pet|Mercenary|Summon"),
    (
        "traits",
        r#"|bonus: (initiative: 1, attack: 3, ability: 2, damage: -1)|forbids: [<forbid>]|
        bonus: (block: 4, dodge: 4, armor: 2)|resists: {"fire": <percent>}|immune: ["<state>"]|
        stats: {"Wit": 2}, tags: ["odd"]|advantage: [Attack, Block], disadvantage: [Block, Dodge]|
        extra_actions: 1|untargetable: true"#,
    ),
    ("forbid", "Action|Ability|Potion|Block|Dodge|Counter|Attack|Magic|Domain|Racial|Item|Healing"),
    ("percent", "50|100|-100"),
    (
        "dice",
        r#"3|"1d6"|"2d4-3"|"?"|"2-7"|"(Wit)d4 + Mana"|"(1d6 + last) / 2"|"target.hp * 30% + round""#,
    ),
    ("turns", r#"2|2|"1d3 - 1"|"Wit + 1""#),
    (
        "harm",
        r#"Damage(<dice>)|Drain(<dice>, "fire")|Apply("<state>", <turns>)|Apply("<state>")|
        Cure("<state>")"#,
    ),
    ("outcome", r#"<harm>|<harm>|<harm>|Heal(<dice>)|<nested>|<seldom>"#),
    ("nested", "If(<test>, [<outcome>])|If(<test>, [<harm>], [<outcome>])|OnSelf([<outcome>])"),
    (
        "seldom",
        r#"Restore("<thing>", 1)|Give("<thing>", <turns>)|Take("<thing>", <turns>)|Cleanse|Dispel|
        Say("Hark")|Summon("<beast>", <turns>)"#,
    ),
    ("fact", r#"Has(Target, "<state>")|Is(Target, "odd")|Below(Target, 50)|"target.hp = hp""#),
    ("luck", r#"Chance(50)|Passes(Self, "Wit")|Ask("Near?")"#),
    ("test", "<fact>|<luck>|Fails(Target)|Not(<fact>)|Any([<luck>, <fact>])|[<fact>, <luck>]"),
    (
        "use",
        r#"target: Self, does: [Summon("<beast>", 2)]|target: <aim>, does: [<outcome>, <outcome>]|
        target: Enemy, up_to: 2, unavoidable: <bool>, check: <bool>, does: [<harm>]|
        target: <aim>, only_if: <fact>, does: [<outcome>]|target: Enemy, does: [Strike, <outcome>]"#,
    ),
    ("aim", "Self|Ally|Enemy|AllAllies|AllEnemies"),
    (
        "ability",
        "kind: Magic, <limit> <use>|kind: Racial, out_of_turn: <bool>, <limit> <use>|
        kind: Domain, out_of_turn: true, guards: <bool>, <limit> <shelter>",
    ),
    (
        "shelter",
        "target: Self, does: [Ward, <outcome>]|target: Ally, does: [If(<luck>, [Ward])]|
        target: Self, only_if: By(Weapon), does: [Redirect]|target: Enemy, does: [Redirect]",
    ),
    ("limit", r#"|uses: 1,|cooldown: 1,|costs: {"Mana": 2},|hp_cost: 2,"#),
    ("trigger", "kind: Racial, <limit> check: <bool>, <firing>"),
    (
        "firing",
        r#"on: <moment>, <when> target: <crowd>, does: [<outcome>]|
        on: <meeting>, <when> target: <aim>, does: [<outcome>, <outcome>]|
        on: <wounding>, only_if: Any([Deals("fire"), Below(Other, 50)]), target: Enemy,
            does: [Damage("amount / 2 + other.Wit"), Strike]"#,
    ),
    ("moment", "Start|Turn|Acts|TurnEnd"),
    ("wounding", "Hits|Hurt|Falls"),
    ("meeting", "<wounding>|<wounding>|Kills|AllyFalls|Blocks|Dodges"),
    ("crowd", "Self|AllAllies|AllEnemies"),
    ("when", "||only_if: <luck>,|only_if: Below(Self, 50),"),
    (
        "effect",
        r#"<traits>|absorb: 4, <traits>|each_turn: [<outcome>], <traits>|<knack> <traits>|
        <knack> on_end: [<outcome>]|stacks: 3, each_turn: [Damage("stacks + placer.Wit", "fire")]"#,
    ),
    (
        "knack",
        r#"last_stand: true,|tied: true,|taunts: true,|charms: true,|abilities: ["Jolt", "Cry"],|
        weapons: [(name: "Claw", damage: 2), (name: "Axe", damage: "1d4")],"#,
    ),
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
    ("rounds", "|||reroll: true,|wait_for_waves: true,"),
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
    ("react", "block|dodge|dodge|pass|use <power> <some>|improvise <kind>|auto|auto"),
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
        move <who> 2|initiative|as <who> use <power> <some>|as <who> attack <who>|
        damage <wound> fire <who> <who>|<evening>|<rare>",
    ),
    (
        "evening",
        "check <who> Wit|check <who>|roll 2d6|rest|rest <who>|give Gold 5 A|set <who> <figure>|
        set <who> <figure>|join <beast> with <who>|join Stray 2d4 1d6",
    ),
    ("figure", "hp 0|hp 4|max_hp 3|max_hp 40|attack 3|Wit -1|weapon 2d4"),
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
        (_, Prompt::Roll(_, purpose)) if purpose.is_amount() => "amount",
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
