//! Slips in conditions, outcomes, triggers and goals. `▸` marks the place.

use super::{assert_told, file_with, report_on};

#[track_caller]
fn in_ability(fields: &str, words: &str) {
    assert_told(&file_with(fields, ""), words);
}

#[track_caller]
fn in_does(outcomes: &str, words: &str) {
    in_ability(&format!("target: Enemy, does: [{outcomes}]"), words);
}

#[track_caller]
fn in_if(condition: &str, words: &str) {
    in_does(&format!("If({condition}, [Damage(1)])"), words);
}

#[test]
fn a_condition_that_is_written_wrongly() {
    in_if(r#"▸Has("Poison")"#, r#"`Has` is written as in Has(Target, "…")"#);
    in_if(r#"▸Fails("Wisdom")"#, r#"Fails(Target, "…", 14)"#);
    in_if("▸Any(Chance(5), Chance(6))", "Any([");
    in_if("▸Chance", "Chance(30)");
    in_if(r#"Has(▸Enemy, "Poison")"#, "did you mean `Target` … Self, Target, Other");
    in_if(r#"Has(Target, ▸"Poisson")"#, "unknown effect `Poisson` … did you mean `Poison`");
    in_if("Chance(▸-5)", "at least 0");
    in_if("Below(Self, ▸0.5)", "a whole number");
    in_if(r#"Ask(▸" ")"#, "this text is empty");
    in_if("▸Or([Chance(5)])", "did you mean `Any`");
    in_if("▸All([Chance(5)])", "did you mean `[…, …]`");
    in_if("▸Damage(1)", "`Damage` is an outcome, and a condition is needed");
    in_if(&format!("{}▸Chance(5){}", "Not(".repeat(9), ")".repeat(9)), "the limit is 8");
}

#[test]
fn a_condition_in_the_wrong_place() {
    in_if("Below(▸Other, 50)", "there is no other party here");
    in_does("▸Chance(30)", "`Chance` is a condition … If(Chance(…)");
    for (condition, word) in
        [("Chance(5)", "Chance"), ("Fails(Self)", "Fails"), ("Ask(«A»)", "Ask")]
    {
        let words = format!("cannot roll or ask … move `{word}` into `does`");
        in_ability(&format!("only_if: Not(▸{condition})"), &words);
    }
    in_ability("on: Hurt, only_if: Below(▸Target, 50)", "before there is a target … `Other`");
    in_ability(r#"on: Hurt, only_if: "▸target.hp > 1""#, "before there is a target");
    in_ability(r#"on: Turn, only_if: "▸other.hp > 1""#, "there is no other party here");
    in_ability(r#"on: Blocks, only_if: "▸amount > 1""#, "there is no amount here");
}

#[test]
fn a_condition_whose_answer_is_known() {
    in_if(r#"Is(Target, ▸"humen")"#, "warning: nobody has the tag `humen` … mean `human`");
    in_if(r#"Passes(Target, ▸"Luck")"#, "warning: nobody has the stat `Luck`");
    in_if("▸Chance(0)", "warning: this condition can never hold");
    in_if("▸Any([])", "warning: this condition can never hold");
    in_if("▸Below(Self, 100)", "warning: this condition always holds");
    in_if("▸By(Weapon)", "warning: `By` never holds here … `out_of_turn: true`");
    in_ability("on: Hits, only_if: ▸By(Effect)", "warning: this condition can never hold");
    in_ability("on: Turn, only_if: Below(▸Other, 50)", "warning: … there is no other");
    in_ability(r#"out_of_turn: true, only_if: ▸Deals("venom")"#, "warning: `Deals` never holds");
    in_ability(r#"on: Hurt, only_if: Deals(▸"vemon")"#, "warning: nothing deals … mean `venom`");
}

#[test]
fn an_outcome_that_is_written_wrongly_or_misplaced() {
    in_does("If(Chance(5), ▸Damage(1))", "square brackets");
    in_does("▸If(Chance(5))", "`If` is written as in");
    in_does("OnSelf(▸Heal(1))", "square brackets");
    in_does(r#"▸Give("Mana")"#, r#"Give("…", 2)"#);
    in_does(r#"Take(▸"Poison", 1)"#, "unknown item `Poison` … but in `effects`");
    in_does("▸Strike(2)", "`Strike` is written as in Strike");
    in_does("▸Attack", "did you mean `Strike`");
    in_does("If(Chance(5), [▸Redirect])", "`Redirect` answers a hit");
    in_does("OnSelf([▸Strike])", "cannot stand inside `OnSelf`");
    in_does(&format!("{}▸OnSelf([]){}", "OnSelf([".repeat(8), "])".repeat(8)), "the limit is 8");
    let weapon = r#"weapons: [(name: "A", damage: 1, on_hit: [▸Strike])]"#;
    assert_told(&file_with("", weapon), "only in an ability, an item or a trigger … `on: Hits`");
}

#[test]
fn an_outcome_that_can_do_nothing() {
    in_does(r#"▸Restore("Rage", 1)"#, "warning: nobody starts with any `Rage` … `Give`");
    in_does(r#"▸Apply("Fuse")"#, "warning: … its `on_end` never happens");
    in_does(r#"▸Apply("Fuse"), Expire("Poison")"#, "warning: … its `on_end` never happens");
    let set_off = file_with(r#"target: Enemy, does: [Apply("Fuse"), Expire("Fuse")]"#, "");
    assert_eq!(report_on(&set_off).diagnostics().len(), 0);
    in_does(r#"Apply("Poison", ▸0)"#, "warning: this can never be above 0");
    in_ability("target: Self, does: [▸Strike]", "warning: … nobody attacks itself");
    in_ability(
        r#"on: Falls, target: Self, does: [Say("A"), ▸Cleanse]"#,
        "warning: the target is down",
    );
}

#[test]
fn fields_that_do_not_go_together() {
    in_ability("on: Hurt, out_of_turn: ▸true", "keep either `on` or `out_of_turn`");
    in_ability("guards: ▸true", "`guards` answers a hit");
    in_ability(r#"on: ▸Damaged, target: Enemy, does: [Damage("amount")]"#, "did you mean `Hurt`");
    in_ability("on: ▸TurnStart", "did you mean `Turn`");
    in_ability("▸trigger: Hurt", "unknown field `trigger` … did you mean `on`");
    assert_told(r#"(effects: [(name: "A", ▸armor: 2)])"#, "did you mean `bonus: (armor: …)`");
    assert_told(r#"(items: [(name: "A", ▸guards: true)])"#, "an item cannot have `guards`");
    assert_told(
        r#"(effects: [(name: "A", abilities: [▸(name: "B")])])"#,
        "a single value is needed",
    );
    assert_told(
        r#"(effects: [(name: "A", advantage: [▸Damage])])"#,
        "Attack, Ability, Block, Dodge",
    );
    assert_told(
        r#"(creatures: [(name: "A", hp: 1,
            abilities: [(name: "B", kind: Magic), (name: ▸"b", kind: Racial)])])"#,
        "the ability `b` is defined twice",
    );
}

#[test]
fn a_trigger_that_can_never_fire() {
    in_ability("on: Turn, target: ▸Enemy", "warning: this never fires … Self, AllAllies");
    in_ability("on: Kills, target: ▸Enemy", "warning: this never fires … the one who fell");
    for (trigger, creature, words) in [
        ("Blocks", "", "`shield: true`"),
        ("Dodges", "forbids: [Dodge]", "`Dodge` in `forbids`"),
        ("Hits", "forbids: [Attack]", "`Attack` in `forbids`"),
        ("Hurt", "hazard: true", "a hazard is never hit"),
    ] {
        let file = format!(
            r#"(creatures: [(name: "A", hp: 1,
                abilities: [(name: ▸"B", kind: Magic, on: {trigger})], {creature})])"#
        );
        assert_told(&file, &format!("warning: this never fires for `A` … {words}"));
    }
}

#[test]
fn a_price_that_can_never_be_paid() {
    let marked = |ability| file_with(ability, "").replace(r#"["Hex"]"#, r#"[▸"Hex"]"#);
    assert_told(&marked("hp_cost: 9"), "warning: `Witch` can never pay for `Hex` … `hp_cost`");
    assert_told(&marked(r#"costs: {"Rage": 1}"#), "warning: `Witch` can never pay");
}

#[test]
fn a_faulty_goal_or_side() {
    let told = |wins: &str, members: &str, words| {
        let file = format!(
            r#"(creatures: [(name: "Abbot", hp: 9), (name: "Bell", hazard: true)],
effects: [(name: "Charmed", charms: true)],
sides: [(name: "A", members: ["Abbot"], wins: [{wins}]), ({members})])"#
        );
        assert_told(&file, words);
    };
    let abbot = r#"name: "B", members: ["Abbot"]"#;
    told(r#"Defeat(▸"Abot")"#, abbot, "warning: nobody in this fight … did you mean `Abbot`");
    told(r#"Defeat(▸"Bell")"#, abbot, "warning: nobody in this fight is called `Bell`");
    let own = r#"name: "B", wins: [Defeat(▸"Bell")], members: ["Abbot", "Bell"]"#;
    told("", own, "warning: `Bell` is on this very side");
    told("Survive(▸0)", abbot, "at least 1");
    told("▸Survive", abbot, "Survive(2)");
    told(r#"▸Kill("Abbot")"#, abbot, "did you mean `Defeat`");
    told("", r#"name: ▸"B", members: ["Bell"]"#, "warning: a hazard counts for nobody's victory");
    let charmed = r#"name: "B", members: [(creature: "Abbot", effects: {▸"Charmed": 2})]"#;
    told("", charmed, "warning: … its `charms` does nothing … `on: Start`");
}

#[test]
fn what_is_sound_gets_no_warning() {
    for ability in [
        r#"target: Ally, does: [Summon("Witch")]"#,
        r#"target: Self, costs: {"Rage": 2}, does: [Give("Rage", 1)]"#,
        r#"target: Enemy, does: [If(Chance(5), [Damage(1)]), OnSelf([Heal("last")])]"#,
        r#"target: Enemy, does: [Damage("1d4 - 3"), Damage("1/3 * 3"), Damage("0 - Wisdom")]"#,
        r#"on: Falls, target: Self, does: [Heal(1), Cleanse]"#,
        r#"on: Acts, only_if: [By(Magic), Chance(10%), "hp * 10% = 1"]"#,
        r#"out_of_turn: true, guards: true, target: Ally, does: [If(By(Item), [Ward], [Strike])]"#,
    ] {
        let net = r#"weapons: [(name: "Net", damage: 0, on_hit: [Apply("Poison")])]"#;
        assert_eq!(report_on(&file_with(ability, net)).diagnostics(), [], "{ability}");
    }
}

#[test]
fn what_other_games_would_write() {
    in_does(
        r#"▸Summon("Witch", hp: 5)"#,
        r#"`Summon` is written as in Summon("…"), Summon("…", 2)"#,
    );
    in_does(r#"▸Damage(3, kind: "fire")"#, "`Damage` is written as in");
    in_ability("▸unblockable: true", "did you mean `unavoidable`");
    for word in ["all", "Any", "всё", "все"] {
        let file = file_with("", &format!(r#"resists: {{▸"{word}": 100}}"#));
        assert_told(&file, "warning … does not mean every kind");
    }
}
