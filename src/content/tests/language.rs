//! Formulas, conditions, triggers and goals reach the model as they were written.

use super::{LANGUAGE, encounter, problems_in};
use crate::dice::Dice;
use crate::model::*;

const WISDOM: StatId = StatId(0);
const MANA: UsableId = UsableId(4);
const BLEEDING: EffectId = EffectId(1);

fn usable(name: &str) -> Usable {
    encounter(LANGUAGE).usables.iter().find(|usable| usable.name == name).unwrap().clone()
}

/// The formula of a `Heal` in a `Hurt` trigger, among these definitions.
fn formula(text: &str, definitions: &str) -> Formula {
    let ability = r#"name: "A", kind: Magic, on: Hurt, target: Self"#;
    let file = format!(r#"(abilities: [({ability}, does: [Heal("{text}")])], {definitions})"#);
    encounter(&file).usables[0.into()].does[0].formula().unwrap().clone()
}

fn variable(text: &str, definitions: &str) -> Variable {
    let Formula::Expr(expr) = formula(text, definitions) else { panic!("{text} is plain") };
    let Expr::Variable(variable) = *expr else { panic!("{expr:?}") };
    variable
}

#[test]
fn the_whole_language_loads_without_a_warning() {
    assert_eq!(problems_in(LANGUAGE), []);
}

#[test]
fn plain_dice_stay_plain_and_the_rest_is_worked_out_as_written() {
    assert_eq!(formula("2-7", ""), Dice::Range { low: 2, high: 7 }.into());
    assert_eq!(formula("7 (2k6)", ""), "2d6".parse::<Dice>().unwrap().into());
    for (text, shown, value) in [
        ("(1d8 + 1d6 + 3) / 4 * 3", 7, 7),
        ("20 - 1d6 - hp / 4", 2, 15),
        ("-hp + 100 / 5 / -2 + 30", 0, 10),
        ("(hp)d4 + hp * 25%", 12, 14),
    ] {
        assert_eq!(formula(text, "").value(shown, &|_| 10), value, "{text}");
    }
}

#[test]
fn a_name_is_a_stat_or_else_an_item_or_else_an_effect() {
    let effect = r#"effects: [(name: "Holy fire")],"#;
    let item = format!(r#"{effect} items: [(name: "holy fire")],"#);
    let stat = format!(r#"{item} rules: (exhaustion: (stats: {{"HolyFire": 1}}))"#);
    let of_user = |quantity| Variable::Of(Who::User, quantity);
    assert_eq!(variable("Holy fire", effect), of_user(Quantity::Stacks(EffectId(1))));
    assert_eq!(variable("Holy fire", &item), of_user(Quantity::Items(UsableId(1))));
    assert_eq!(variable("Holy fire", &stat), of_user(Quantity::Stat(StatId(0))));
}

#[test]
fn each_built_in_name_has_a_russian_twin_that_gives_way_to_a_name_in_the_files() {
    for (english, russian) in [
        ("hp", "здоровье"),
        ("target.max_hp", "Цель.макс здоровье"),
        ("other.hp", "другой.хп"),
        ("max_hp", "полное здоровье"),
        ("round", "раунд"),
        ("amount", "величина"),
        ("last", "последнее"),
    ] {
        assert_eq!(variable(russian, ""), variable(english, ""));
    }
    let items = r#"items: [(name: "Величина"), (name: "Round")]"#;
    let of_user = |item| Variable::Of(Who::User, Quantity::Items(UsableId(item)));
    assert_eq!(variable("величина", items), of_user(1));
    assert_eq!(variable("Round", items), Variable::Round);
    assert_eq!(variable("[Round]", items), of_user(2));
}

#[test]
fn every_condition_is_kept() {
    use Condition::*;
    let hp = |subject| Box::new(Expr::Variable(Variable::Of(subject, Quantity::Hp)));
    let expected = All(vec![
        Has(Who::Other, Effects::Named(BLEEDING)),
        Not(Box::new(Is(Who::User, TagId(0)))),
        Any(vec![By(Agent::Weapon), Deals(DamageKindId(0)), Below(Who::User, 50)]),
        Compare(hp(Who::Other), Comparison::AtLeast, hp(Who::User)),
        Chance(30.into()),
        Passes(Who::User, Some(WISDOM), None),
        Fails(Who::Other, None, None),
        Ask("Is it dark?".into()),
    ]);
    let thorns = usable("Thorns");
    assert_eq!((thorns.on, thorns.only_if), (vec![Moment::Hurt], Some(expected)));
}

#[test]
fn every_outcome_is_kept_in_its_place() {
    use Outcome::*;
    let d4 = || Formula::from("1d4".parse::<Dice>().unwrap());
    let expected = [
        Say("Snap!".into()),
        If {
            condition: Condition::Chance(50.into()),
            then: vec![Strike, OnSelf(vec![Give(MANA, d4()), Cleanse(None)])],
            otherwise: vec![Take(MANA, 1.into()), Dispel(None)],
        },
        Apply(BLEEDING, Some(d4())),
    ];
    assert_eq!(usable("Lunge").does, expected);
    assert_eq!(usable("Cover").does, [Redirect]);
}

#[test]
fn a_trigger_or_a_strike_changes_the_defaults() {
    let defaults = |name| (usable(name).check, usable(name).unavoidable);
    assert_eq!(defaults("Cover"), (true, false));
    assert_eq!(defaults("Thorns"), (false, false));
    assert_eq!(defaults("Lunge"), (false, true));
    assert_eq!(defaults("Aimed shot"), (true, false));
    assert_eq!((usable("Cover").guards, usable("Lunge").hp_cost), (true, 2));
}

#[test]
fn every_field_of_an_effect_and_every_trait_is_kept() {
    let loaded = encounter(LANGUAGE);
    let effect = &loaded.effects[BLEEDING];
    let flags = [effect.last_stand, effect.tied, effect.taunts, effect.charms, effect.harmful];
    assert_eq!((effect.stacks, flags), (Some(5), [true; 5]));
    assert_eq!((&*effect.abilities, &*effect.weapons[0].name), (&[UsableId(0)][..], "Коготь"));
    let variable = |variable| Formula::Expr(Box::new(Expr::Variable(variable)));
    assert_eq!(effect.each_turn[0].formula(), Some(&variable(Variable::Stacks)));
    let placers_wisdom = Variable::Of(Who::Placer, Quantity::Stat(WISDOM));
    assert_eq!(effect.on_end, [Outcome::Heal(variable(placers_wisdom))]);
    let traits = Traits {
        forbids: vec![Forbid::Magic, Forbid::Healing],
        stats: vec![(WISDOM, -1)],
        tags: vec![TagId(0)],
        advantage: vec![Bonus::Attack],
        disadvantage: vec![Bonus::Block, Bonus::Dodge],
        untargetable: true,
        extra_actions: 2,
        ..Traits::default()
    };
    assert_eq!(effect.traits, traits);
    assert_eq!((&**loaded.stats, &**loaded.tags), (&["Wisdom".into()][..], &["undead".into()][..]));
}

#[test]
fn two_creatures_each_have_their_own_ability_of_one_name() {
    let loaded = encounter(LANGUAGE);
    for (id, creature) in loaded.creatures.entries() {
        let own = &loaded.usables[*creature.abilities.last().unwrap()];
        assert_eq!((&*own.name, own.owner), ("Breath", Some(id)));
    }
}

#[test]
fn hazards_rolled_hit_points_goals_and_house_rules_are_kept() {
    let loaded = encounter(LANGUAGE);
    let [drake, bell] = loaded.creatures.as_slice() else { panic!("{:?}", loaded.creatures) };
    assert_eq!(drake.hp, "4d8+4".parse::<Dice>().unwrap().into());
    assert_eq!((bell.hazard, &bell.hp, bell.weapons.len()), (true, &1.into(), 0));
    assert_eq!(loaded.sides[SideId(0)].wins, [Goal::Survive(5), Goal::Defeat("Drake 2".into())]);
    assert!(loaded.members.iter().map(|member| member.initiative).eq([None, None, Some(20)]));
    assert!(loaded.rules.reroll && loaded.rules.wait_for_waves);
}

#[test]
fn the_deepest_definition_that_loads_can_be_read_back_from_a_save() {
    let formula = format!("hp{}", " + hp".repeat(31));
    let condition = format!("{}\"{formula} < 9\"{}", "Any([".repeat(8), "])".repeat(8));
    let does = format!("{}If({condition}, []){}", "If(Chance(5), [".repeat(7), "])".repeat(7));
    let loaded = encounter(&format!(
        r#"(creatures: [(name: "A", hp: 1, weapons: [(name: "B", damage: 1, on_hit: [{does}])],
            abilities: [(name: "C", kind: Magic, target: Self, does: [{does}])])])"#
    ));
    // A save's record has a few levels of its own around the encounter.
    let saved = serde_json::to_string(&[[[[&loaded]]]]).unwrap();
    assert_eq!(
        serde_json::from_str::<[[[[Encounter; 1]; 1]; 1]; 1]>(&saved).unwrap(),
        [[[[loaded]]]]
    );
}

#[test]
fn a_formula_takes_the_words_that_cards_use() {
    let with = |formula: &str| {
        let file = format!(
            r#"(creatures: [(name: "Волк", hp: 9, stats: {{"Сила": 1}})], effects: [(name: "Яд",
                triggers: [(on: Taking, target: Other, does: [Damage(1, "огонь"), Change("{formula}")])])])"#
        );
        super::encounter(&file).usables[UsableId(0)].does[1].clone()
    };
    for (plain, as_said) in [
        ("target.hp", "здоровье цели"),
        ("target.max_hp", "the target's max HP"),
        ("hp", "своё здоровье"),
        ("amount / 2", "урон / 2"),
        ("last", "нанесённый урон"),
        ("other.Сила", "Сила атакующего"),
        ("placer.Яд", "число слоёв (Яд) наложившего"),
        ("min(nth, 2) ^ 2", "мин(номер цели; 2) ^ 2"),
        ("allies(Волк) + lost(огонь)", "союзники («Волк») + потеряно (огонь)"),
    ] {
        assert_eq!(with(as_said), with(plain), "{as_said}");
    }
}

#[test]
fn a_name_in_the_files_wins_over_a_built_in_one_that_is_new() {
    let loaded = super::encounter(
        r#"(creatures: [(name: "A", hp: 9, stats: {"nth": 7, "урон": 1, "Сила цели": 2})],
            items: [(name: "B", target: Self, does: [Heal("nth"), Heal("урон"), Heal("Сила цели")])])"#,
    );
    let stat = |id| Expr::Variable(Variable::Of(Who::User, Quantity::Stat(StatId(id))));
    let expected = [0, 1, 2].map(|id| Outcome::Heal(Formula::Expr(Box::new(stat(id)))));
    assert_eq!(loaded.usables[UsableId(0)].does, expected);
}
