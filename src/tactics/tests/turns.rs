use super::*;
use crate::dice::Dice;
use crate::engine::{Departure, Joiners, Newcomers};

fn knowing(abilities: &str) -> Scene {
    Scene::new(&format!("abilities: [{abilities}]"))
}

#[test]
fn attacks_the_enemy_with_the_fewest_hit_points() {
    assert_eq!(Scene::new("").choice(), "attack Imp Sword");
    assert_eq!(Scene::new("").wound(OGRE, 30).wound(FRIEND, 19).choice(), "attack Ogre Sword");
}

#[test]
fn leaves_for_later_an_enemy_who_is_weaker_but_far_harder_to_hit() {
    assert_eq!(Scene::with("", "bonus: (dodge: 3)", "").choice(), "attack Imp Sword");
    assert_eq!(Scene::with("", "bonus: (dodge: 7)", "").choice(), "attack Ogre Sword");
}

#[test]
fn passes_over_an_enemy_whom_it_cannot_hurt() {
    assert_eq!(Scene::with("", "bonus: (armor: 20)", "").choice(), "attack Ogre Sword");
}

#[test]
fn attacks_with_both_weapons_when_they_beat_a_two_handed_one() {
    let armed = |maul| {
        Scene::new(&format!(
            r#"weapons: [(name: "Maul", damage: {maul}, two_handed: true), (name: "Pin", damage: 1),
                         (name: "Knife", damage: 3), (name: "Axe", damage: 4)]"#
        ))
    };
    assert_eq!(armed(8).choice(), "attack Imp Maul");
    assert_eq!(armed(6).choice(), "attack Imp Axe");
    assert_eq!(armed(6).follow_advice().check(Verdict::Failure).choice(), "attack Imp Knife");
}

#[test]
fn takes_the_weapon_that_the_enemy_is_weak_to() {
    let me = r#"weapons: [(name: "Axe", damage: 5), (name: "Torch", damage: 3, deals: "fire")]"#;
    assert_eq!(Scene::with(me, r#"resists: {"fire": -100}"#, "").choice(), "attack Imp Torch");
}

#[test]
fn uses_an_ability_only_if_it_beats_the_weapon() {
    assert_eq!(knowing(r#""Spark", "Blast""#).choice(), "use Blast Imp");
    assert_eq!(knowing(r#""Spark""#).choice(), "attack Imp Sword");
}

#[test]
fn strikes_as_many_as_an_ability_can_reach() {
    assert_eq!(knowing(r#""Fork""#).choice(), "use Fork Imp Ogre");
}

#[test]
fn wastes_no_fire_on_the_fireproof() {
    let scene = Scene::with(r#"abilities: ["Fire"]"#, r#"resists: {"fire": 100}"#, "");
    assert_eq!(scene.choice(), "use Fire Ogre");
}

#[test]
fn prefers_what_is_free_and_keeps_a_last_use_that_gains_little() {
    let with_mana =
        |abilities| Scene::new(&format!(r#"items: {{"Mana": 2}}, abilities: [{abilities}]"#));
    assert_eq!(with_mana(r#""Dear blast""#).choice(), "use Dear blast Imp");
    assert_eq!(with_mana(r#""Dear blast", "Blast""#).choice(), "use Blast Imp");
    assert_eq!(knowing(r#""Last word""#).choice(), "attack Imp Sword");
}

#[test]
fn hinders_the_healthiest_who_is_not_hindered_or_immune() {
    assert_eq!(knowing(r#""Sleep""#).choice(), "use Sleep Ogre");
    let scene = Scene::with(r#"abilities: ["Sleep"]"#, r#"immune: ["Stun"]"#, "");
    assert_eq!(scene.place("Stun", OGRE).choice(), "attack Imp Sword");
}

#[test]
fn drinks_when_badly_hurt_and_not_before() {
    let hurt_by = |points| Scene::new(r#"items: {"Potion": 1}"#).wound(ME, points);
    assert_eq!(hurt_by(9).choice(), "attack Imp Sword");
    assert_eq!(hurt_by(10).choice(), "drink Potion");
}

#[test]
fn drinks_for_strength_unless_it_is_already_strong() {
    let scene = || Scene::new(r#"items: {"Mead": 1}"#);
    assert_eq!(scene().choice(), "drink Mead");
    assert_eq!(scene().place("Might", ME).place("Might", FRIEND).choice(), "attack Imp Sword");
}

#[test]
fn heals_a_friend_who_is_badly_hurt() {
    assert_eq!(knowing(r#""Mend""#).wound(FRIEND, 5).choice(), "attack Imp Sword");
    assert_eq!(knowing(r#""Mend""#).wound(FRIEND, 15).choice(), "use Mend Friend");
}

#[test]
fn raises_the_fallen_first_with_a_spell_or_a_potion() {
    assert_eq!(knowing(r#""Mend""#).wound(ME, 15).wound(FRIEND, 20).choice(), "use Mend Friend");
    let scene = Scene::new(r#"items: {"Potion": 1}"#).wound(FRIEND, 20);
    assert_eq!(scene.choice(), "use Potion Friend");
}

#[test]
fn keeps_its_potion_rather_than_raise_someone_far_frailer() {
    let scene = Scene::new(r#"items: {"Potion": 1}"#).then(Ruling::Join {
        joiners: Joiners::Creatures(Newcomers {
            creature: Named::New("Hawk".into()),
            count: 1,
            hp: Some(Dice::number(4).into()),
            damage: None,
            group: None,
        }),
        side: Some(0.into()),
    });
    assert_eq!(scene.wound(FighterId(4), 4).choice(), "attack Imp Sword");
}

#[test]
fn cures_whoever_suffers() {
    assert_eq!(knowing(r#""Cleanse""#).choice(), "attack Imp Sword");
    assert_eq!(knowing(r#""Cleanse""#).place("Poison", FRIEND).choice(), "use Cleanse Friend");
}

#[test]
fn strengthens_its_side_and_then_fights() {
    assert_eq!(knowing(r#""Bless""#).choice(), "use Bless");
    assert_eq!(knowing(r#""Bless""#).follow_advice().skip_to_round(2).choice(), "attack Imp Sword");
}

#[test]
fn summons_up_to_four_even_if_the_summons_summon() {
    let mut scene = knowing(r#""Call""#);
    assert_eq!(scene.choice(), "use Call");
    while scene.0.round() < 6 {
        let summons = matches!(choose(&scene.0), Some(Input::Use { .. }));
        scene = if summons { scene.follow_advice() } else { scene.then(Ruling::Skip) };
    }
    assert_eq!(scene.0.fighters().iter().filter(|fighter| fighter.is_summon()).count(), 4);
}

#[test]
fn in_a_very_long_fight_only_damage_counts() {
    let scene = knowing(r#""Mend", "Bless", "Call", "Sleep""#).wound(FRIEND, 15);
    assert_eq!(scene.skip_to_round(30).choice(), "attack Imp Sword");
}

#[test]
fn a_potion_costs_no_action_and_is_drunk_however_long_the_fight() {
    let scene = Scene::new(r#"items: {"Potion": 1}"#).skip_to_round(30);
    assert_eq!(scene.wound(ME, 15).choice(), "drink Potion");
}

#[test]
fn passes_when_the_action_is_lost() {
    assert_eq!(Scene::new("").place("Stun", ME).choice(), "pass");
}

#[test]
fn waits_while_the_only_enemy_has_yet_to_enter() {
    let joiners = Joiners::Creatures(Newcomers {
        creature: Named::New("Ghost".into()),
        count: 1,
        hp: Some(Dice::number(5).into()),
        damage: None,
        group: None,
    });
    let scene = Scene::new("").then(Ruling::Join { joiners, side: Some(1.into()) });
    assert_eq!(
        scene.then(Ruling::Leave(targets(&[OGRE, IMP]), Departure::Ruling)).choice(),
        "interact"
    );
}

#[test]
fn copes_with_damage_that_only_the_table_knows() {
    let scene = Scene::new(r#"weapons: [(name: "Fist", damage: "?")], abilities: ["Spark"]"#);
    assert_eq!(scene.choice(), "attack Imp Fist");
}
