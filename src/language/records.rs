//! The records of a file, and their fields.

use super::Need::{Default, Required};
use super::Type::{Either, Flag, Formula, List, Map, Name, Number, Path, Text, Word};
use super::macros::{fields, record};
use super::terms::*;
use super::words::*;
use super::{Field, Record, Type};

static ANY_NUMBER: Type = Number { least: i32::MIN };
static FROM_ZERO: Type = Number { least: 0 };
static FROM_ONE: Type = Number { least: 1 };
static STARTING_EFFECTS: Type = Map(&EFFECT_NAME, &Either(&[FROM_ONE, Word(&ENDLESS)]));
static WEAPONS: Type = List(&Type::Record(&WEAPON));
static OWN_ABILITIES: Type = List(&Either(&[ABILITY_NAME, Type::Record(&ABILITY)]));
pub static MOMENT: Type = Word(&MOMENTS);
static MOMENT_OR_SEVERAL: Type = Either(&[MOMENT, List(&MOMENT)]);
pub static TARGET: Type = Either(&[Word(&CHOSEN), FIGHTER, Word(&GROUPS)]);
static ENDINGS: Type = List(&Either(&[MOMENT, Type::Record(&UNTIL)]));
static PARTS: Type = List(&Type::Record(&PART));
static TABLE: Type = List(&Type::Record(&ROW));

static NAMED: &[Field] = fields!("any" { name: Name => Required, });
static DESCRIBED: &[Field] = fields!("any" { text: Text, });

record!(FILE: Encounter = fields!("file" {
    name: Name,
    text: Text,
    include: List(&Path),
    sides: List(&Type::Record(&SIDE)),
    creatures: List(&Type::Record(&CREATURE)),
    abilities: List(&Type::Record(&ABILITY)),
    items: List(&Type::Record(&ITEM)),
    effects: List(&Type::Record(&EFFECT)),
    rules: Type::Record(&RULES),
    reminders: Map(&FROM_ONE, &Text),
    loot: Map(&ITEM_NAME, &FROM_ONE),
    heroes: List(&CREATURE_NAME),
}));

record!(SIDE: Side = NAMED, DESCRIBED, fields!("side" {
    members: List(&Either(&[CREATURE_NAME, Type::Record(&MEMBER)])),
    party: Flag => Default("false"),
    players: Flag => Default("false"),
    unaware: Flag => Default("false"),
    wins: List(&Word(&GOALS)),
}));

record!(MEMBER: Member = fields!("member" {
    creature: CREATURE_NAME => Required,
    name: Name,
    count: FROM_ONE => Default("1"),
    together: Flag => Default("true"),
    hp: FROM_ONE,
    effects: STARTING_EFFECTS,
    enters: FROM_ONE => Default("1"),
    unaware: Flag => Default("false"),
    hidden: Flag => Default("false"),
    initiative: ANY_NUMBER,
}), DESCRIBED);

record!(CREATURE: Creature = NAMED, DESCRIBED, fields!("creature" {
    hp: Formula,
    shield: Flag => Default("false"),
    weapons: WEAPONS,
    abilities: OWN_ABILITIES,
    items: Map(&ITEM_NAME, &FROM_ZERO),
    effects: STARTING_EFFECTS,
    helpers: List(&Type::Record(&HELPER)),
    hazard: Flag => Default("false"),
    race: Text,
    class: Text,
    domain: Text,
    level: FROM_ZERO,
}), TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(WEAPON: Weapon = NAMED, DESCRIBED, fields!("weapon" {
    damage: Formula => Required,
    deals: DAMAGE_KIND,
    attack: ANY_NUMBER => Default("0"),
    two_handed: Flag => Default("false"),
    on_hit: OUTCOME_LIST,
    passive: PARTS,
    abilities: OWN_ABILITIES,
}), HIT_FIELDS, AFTERMATH_FIELDS, TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(HELPER: Helper = fields!("helper" {
    creature: CREATURE_NAME => Required,
    kind: Word(&HELPER_KINDS) => Default("Pet"),
    name: Name,
}), DESCRIBED);

record!(ABILITY: Ability = NAMED, DESCRIBED, fields!("ability" {
    kind: Word(&ABILITY_KINDS),
    out_of_turn: Flag => Default("false"),
    guards: Flag => Default("false"),
}), USE_FIELDS, LIMIT_FIELDS, CHOICE_FIELDS, HIT_FIELDS, AFTERMATH_FIELDS, FIRING_FIELDS,
    TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(ITEM: Item = NAMED, DESCRIBED, fields!("item" {
    kind: Word(&ITEM_KINDS) => Default("Item"),
    reusable: Flag => Default("false"),
}), USE_FIELDS, LIMIT_FIELDS, CHOICE_FIELDS, HIT_FIELDS, AFTERMATH_FIELDS, FIRING_FIELDS,
    TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(TRIGGER: Trigger = FIRING_FIELDS, USE_FIELDS, LIMIT_FIELDS, AFTERMATH_FIELDS, DESCRIBED);

record!(PART: Part = SWITCH_FIELDS, TRAIT_FIELDS);

record!(EFFECT: Effect = NAMED, DESCRIBED, EFFECT_FIELDS, TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(EXHAUSTION: Exhaustion = DESCRIBED, EFFECT_FIELDS, TRAIT_FIELDS, SWITCH_FIELDS, PART_FIELDS);

record!(UNTIL: Until = fields!("until" {
    on: MOMENT_OR_SEVERAL => Required,
    whose: GROUP,
    only_if: CONDITION,
    times: FROM_ONE => Default("1"),
    total: FROM_ONE,
}));

record!(TRAITS: Traits = TRAIT_FIELDS);

record!(BONUS: Bonus = fields!("bonus" {
    attack: Formula,
    damage: Formula,
    armor: Formula,
    ability: Formula,
    block: Formula,
    dodge: Formula,
    initiative: Formula,
    check: Formula,
    all: Formula,
    pierce: Formula,
    discount: Formula,
}));

record!(RULES: Rules = fields!("rules" {
    table: TABLE,
    tables: Map(&Word(&CHECKS), &TABLE),
    ties: Word(&TIES) => Default("RollOff"),
    durations: Word(&DURATIONS) => Default("User"),
    exhaustion: Type::Record(&EXHAUSTION),
    exhausted_by: Word(&EXHAUSTED_BY) => Default("CounterHit"),
    defend_counters: Flag => Default("false"),
    counter_abilities: Flag => Default("false"),
    defenders: Word(&DEFENDERS) => Default("Everyone"),
    healing_raises: Flag => Default("true"),
    announce: Word(&ANNOUNCE) => Default("Dice"),
    reroll: Flag => Default("false"),
    wait_for_waves: Flag => Default("false"),
}), DESCRIBED);

record!(ROW: Row = NAMED, fields!("row" {
    face: FROM_ONE,
    from: ANY_NUMBER,
    power: FROM_ZERO => Required,
}), DESCRIBED);

/// What an ability, an item or a trigger does, and to whom.
pub static USE_FIELDS: &[Field] = fields!("use" {
    target: TARGET,
    does: OUTCOME_LIST,
    check: Either(&[Flag, Formula]),
    only_if: CONDITION,
    first: OUTCOME_LIST,
});

/// What happens to the user.
pub static AFTERMATH_FIELDS: &[Field] = fields!("use" {
    on_fail: OUTCOME_LIST,
    then: OUTCOME_LIST,
});

/// For what is used by choice.
pub static CHOICE_FIELDS: &[Field] = fields!("choice" {
    up_to: FROM_ONE => Default("1"),
    unavoidable: Flag,
    windup: FROM_ZERO => Default("0"),
    until: ENDINGS,
    passive: PARTS,
});

/// For what can be blocked or dodged.
pub static HIT_FIELDS: &[Field] = fields!("hit" {
    on_stopped: OUTCOME_LIST,
});

/// For what fires by itself.
pub static FIRING_FIELDS: &[Field] = fields!("firing" {
    on: MOMENT_OR_SEVERAL,
    whose: GROUP,
    may: Flag => Default("false"),
    answers: Flag => Default("false"),
    when_down: Flag => Default("false"),
});

pub static LIMIT_FIELDS: &[Field] = fields!("limit" {
    uses: FROM_ONE,
    per: Word(&PERIODS) => Default("Fight"),
    cooldown: FROM_ZERO => Default("0"),
    costs: Map(&ITEM_NAME, &FROM_ONE),
    hp_cost: FROM_ZERO => Default("0"),
});

pub static EFFECT_FIELDS: &[Field] = fields!("effect" {
    each_turn: OUTCOME_LIST,
    on_end: OUTCOME_LIST,
    until: ENDINGS,
    harmful: Flag,
    absorb: Formula,
    on_break: OUTCOME_LIST,
    stacks: FROM_ONE,
    abilities: List(&ABILITY_NAME),
    weapons: WEAPONS,
    last_stand: Flag => Default("false"),
    tied: Flag => Default("false"),
    spreads: Flag => Default("false"),
    taunts: Flag => Default("false"),
    charms: Flag => Default("false"),
    counts: Word(&DURATIONS),
    apart: Flag => Default("false"),
});

pub static TRAIT_FIELDS: &[Field] = fields!("trait" {
    bonus: Type::Record(&BONUS),
    advantage: List(&Word(&CHECKS)),
    disadvantage: List(&Word(&CHECKS)),
    forbids: List(&BAN),
    resists: Map(&DAMAGE_KIND, &ANY_NUMBER),
    immune: List(&EFFECT_NAME),
    stats: Map(&STAT, &ANY_NUMBER),
    tags: List(&TAG),
    untargetable: Flag => Default("false"),
    out_of_reach: Flag => Default("false"),
    extra_actions: FROM_ZERO => Default("0"),
    extra_potions: FROM_ZERO => Default("0"),
    defences: List(&Word(&DEFENCES)),
    against: Type::Record(&TRAITS),
    on_target: Type::Record(&TRAITS),
});

/// What anything that has traits may have beside them.
pub static SWITCH_FIELDS: &[Field] = fields!("holder" {
    triggers: List(&Type::Record(&TRIGGER)),
    while: CONDITION,
    aura: GROUP,
});

pub static PART_FIELDS: &[Field] = fields!("holder" {
    parts: PARTS,
});

/// Every record, in the order in which the manual gives them.
pub static RECORDS: [&Record; 17] = [
    &FILE,
    &SIDE,
    &MEMBER,
    &CREATURE,
    &WEAPON,
    &HELPER,
    &ABILITY,
    &ITEM,
    &TRIGGER,
    &EFFECT,
    &EXHAUSTION,
    &UNTIL,
    &PART,
    &TRAITS,
    &BONUS,
    &RULES,
    &ROW,
];
