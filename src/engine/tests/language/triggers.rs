//! Abilities that fire by themselves.

use crate::testing::encounter;

#[test]
fn thorns_hurt_by_and_amount_it_is_not_answered_chosen_or_forbidden() {
    encounter(
        r#"creatures: [(name: "Briar", hp: 40, forbids: [Dodge, Ability], bonus: (armor: 2),
            abilities: ["Spines"])],
        abilities: [(name: "Spines", kind: Racial, on: Hurt, only_if: By(Weapon), target: Enemy,
            does: [Damage("1d4 + amount / 2")])],
        sides: [(name: "A", members: ["Knight", "Mage", "Hawk"]),
            (name: "B", unaware: true, members: ["Briar"])],"#,
    )
    .play(
        r#"attack briar; +; 6; ? hp Briar 34; ? prompt roll Briar damage; 2; ? hp Knight 25
         use bomb briar; ? hp Briar 30; ? prompt turn Hawk; attack briar; +; ? prompt turn Briar; damage 3 briar; ? prompt turn Briar
         ! use spines knight -> FiresByItself; as briar use spines knight; 4; ? hp Knight 21; force use spines knight; 1; ? hp Knight 20"#,
    );
}

#[test]
fn two_sets_of_thorns_do_not_loop_and_each_weapon_starts_a_new_chain() {
    encounter(
        r#"creatures: [(name: "Urchin", hp: 30, forbids: [Dodge], abilities: ["Spines"],
            weapons: [(name: "Left", damage: 5),
            (name: "Right", damage: 5)])],
        abilities: [(name: "Spines", kind: Racial, on: Hurt, target: Enemy, does: [Damage(1)])],
        sides: [(name: "A", members: ["Urchin"]),
            (name: "B", unaware: true, members: ["Urchin"])],"#,
    )
    .play(
        r#"attack urchin2; +; ? hp Urchin1 29; ? hp Urchin2 24; ? prompt second Urchin1; attack urchin2; +; ? hp Urchin1 28; ? hp Urchin2 18"#,
    );
}

#[test]
fn frenzy_a_second_form_with_new_weapons_and_one_more_action() {
    encounter(
        r#"creatures: [(name: "Abbot", hp: 20, forbids: [Dodge], weapons: [(name: "Staff",
            damage: 1)], abilities: ["Frenzy"], items: {"Salve": 1})],
        abilities: [(name: "Frenzy", kind: Racial, on: Hurt, only_if: Below(Self, 50), uses: 1,
            target: Self, does: [Say("The mask cracks."), Apply("Second form", 2)])],
        effects: [(name: "Second form", extra_actions: 1, weapons: [(name: "Tentacle",
            damage: 7)])],
        sides: [(name: "A", members: ["Ogre"]),
            (name: "B", unaware: true, members: ["Abbot"])],"#,
    )
    .play(
        r#"damage 9 abbot; ? effects Abbot; damage 1 abbot; ? said 1 The mask cracks.; damage 1 abbot; ? said 0 The mask cracks.; interact
         ! attack ogre staff -> Unknown; attack ogre; +; ? prompt turn Abbot; ! drink salve -> PotionTimeOver; attack ogre; +; ? hp Ogre 46; ? effects Abbot Secondform=1
         interact; interact; ? prompt turn Abbot; pass; ? effects Abbot; interact; attack ogre; +; ? hp Ogre 45; ? prompt turn Ogre"#,
    );
}

#[test]
fn aura_of_courage_start_fires_once_for_a_wave_too_and_a_tied_effect_falls_with_its_placer() {
    encounter(
        r#"creatures: [(name: "Paladin", hp: 20, abilities: ["Aura"])],
        abilities: [(name: "Aura", kind: Domain, on: Start, target: AllAllies, does: [Heal(2),
            Apply("Courage")])],
        effects: [(name: "Courage", tied: true, bonus: (armor: 1))],
        sides: [(name: "A", members: [(creature: "Knight", hp: 10), "Hawk", (creature: "Paladin",
            enters: 2)]),
            (name: "B", members: ["Ogre"])],"#,
    )
    .play(
        r#"15; 12; 10; damage 6 hawk; interact; ? hp Knight 10; interact; ? prompt roll Paladin initiative; 3
         ? hp Knight 12; ? effects Knight Courage=-; ? status Hawk down; interact; interact; interact; ? round 3; ? hp Knight 12
         damage 20 paladin; ? effects Knight"#,
    );
}

#[test]
fn regeneration_turn_comes_after_effects_and_before_the_countdown_and_fire_stops_it() {
    encounter(
        r#"creatures: [(name: "Troll", hp: 30, forbids: [Dodge], abilities: ["Regrow", "Sear"]),
            (name: "Imp", hp: 9, weapons: [(name: "Torch", damage: 4, deals: "fire")])],
        abilities: [(name: "Regrow", kind: Racial, on: Turn, only_if: Not(Has(Self, "Seared")),
            target: Self, does: [Heal(5)]),
            (name: "Sear", kind: Racial, on: Hurt, only_if: Deals("fire"), target: Self,
             does: [Apply("Seared", 1)])],
        effects: [(name: "Seared")],
        sides: [(name: "A", members: [(creature: "Troll", effects: {"Poison": 1})]),
            (name: "B", unaware: true, members: ["Imp"])],"#,
    )
    .play(
        r#"? hp Troll 30; interact; attack troll; +; ? hp Troll 26; ? effects Troll Seared=0; interact; interact; ? hp Troll 30"#,
    );
}

#[test]
fn war_drum_a_turn_trigger_with_a_cooldown_and_a_price() {
    encounter(
        r#"creatures: [(name: "Drummer", hp: 20, items: {"Breath": 2}, abilities: ["Drum"])],
        abilities: [(name: "Drum", kind: Racial, on: Turn, cooldown: 1, costs: {"Breath": 1},
            check: true, target: AllEnemies, does: [Damage(3)])],
        items: [(name: "Breath", kind: Resource)],
        sides: [(name: "A", members: ["Drummer"]),
            (name: "B", unaware: true, members: ["Knight"])],"#,
    )
    .play(
        r#"? prompt roll Drummer ability; 20; ? hp Knight 24; interact; interact; ? prompt turn Drummer; interact; interact
         ? round 3; -; ? items Drummer Breath=0; interact; interact; interact; interact; ? round 5; ? prompt turn Drummer; ? hp Knight 24"#,
    );
}

#[test]
fn vanish_untargetable_until_it_acts_which_its_own_casting_does_not_count_for() {
    encounter(
        r#"creatures: [(name: "Thief", hp: 20, forbids: [Dodge], abilities: ["Vanish"],
            weapons: [(name: "Left", damage: 1),
            (name: "Right", damage: 1)])],
        abilities: [(name: "Vanish", kind: Racial, target: Self, check: false,
            does: [Apply("Unseen")]),
            (name: "Revealed", kind: Racial, on: Acts, target: Self, does: [Cure("Unseen")])],
        effects: [(name: "Unseen", untargetable: true, abilities: ["Revealed"])],
        sides: [(name: "A", members: ["Thief"]),
            (name: "B", unaware: true, members: ["Mage"])],"#,
    )
    .play(
        r#"use vanish; ? effects Thief Unseen=-; ! attack thief -> Untargetable; ! use blight thief -> Untargetable; ! use mend thief -> Untargetable; use fireball; +; 3; ? hp Thief 17
         interact; interact; attack mage; +; dodge; +; counter; -; ? prompt second Thief; ? effects Thief Unseen=-; attack mage; -; ? effects Thief"#,
    );
}

#[test]
fn burning_rage_turnend_comes_before_effects_run_out_and_its_own_run_on_the_bearers_clock() {
    encounter(
        r#"creatures: [(name: "Berserk", hp: 20, effects: {"Ablaze": 1})],
        abilities: [(name: "Heat", kind: Magic, on: TurnEnd, target: AllEnemies,
            does: [Apply("Poison", 2)])],
        effects: [(name: "Ablaze", abilities: ["Heat"])],
        sides: [(name: "A", members: ["Berserk"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"? effects Ogre; interact; ? effects Berserk; ? effects Ogre Poison=1; interact; ? effects Ogre Poison=1; interact; ? effects Ogre Poison=0"#,
    );
}

#[test]
fn venom_hits_fires_for_no_damage_and_for_a_counterattack() {
    encounter(
        r#"creatures: [(name: "Asp", hp: 20, weapons: [(name: "Fang", damage: 3)],
            abilities: ["Venom"])],
        abilities: [(name: "Venom", kind: Racial, on: Hits, only_if: "other.hp > hp",
            target: Enemy, does: [Apply("Marked", "amount + 4")])],
        effects: [(name: "Marked")],
        sides: [(name: "A", members: ["Asp"]),
            (name: "B", unaware: true, members: [(creature: "Ogre",
             effects: {"Stoneskin": None})])],"#,
    )
    .play(
        r#"attack ogre; +; ? hp Ogre 60; ? effects Ogre Stoneskin=- Marked=3; cure stoneskin ogre
         attack asp; +; dodge; +; counter; +; ? hp Ogre 57; ? effects Ogre Marked=7"#,
    );
}

#[test]
fn a_death_in_order_hits_falls_kills_allyfalls() {
    encounter(
        r#"creatures: [(name: "Reaper", hp: 30, weapons: [(name: "Scythe", damage: 9)],
            abilities: ["Harvest", "Notch"]),
            (name: "Cultist", hp: 4, forbids: [Dodge], abilities: ["Mourn", "Curse", "Flinch"])],
        abilities: [(name: "Notch", kind: Racial, on: Hits, target: Self, does: [Heal("1d4")]),
            (name: "Flinch", kind: Racial, on: Hurt, target: Self, does: [Heal("1d4")]),
            (name: "Curse", kind: Domain, on: Falls, check: true, target: Enemy,
             does: [Damage("amount")]),
            (name: "Harvest", kind: Racial, on: Kills, only_if: Chance(50), target: Self,
             does: [Heal("amount + other.max_hp")]),
            (name: "Mourn", kind: Domain, on: AllyFalls, only_if: Ask("Did it see?"),
             target: Self, does: [Apply("Might")])],
        sides: [(name: "A", members: [(creature: "Reaper", hp: 10)]),
            (name: "B", unaware: true, members: [(creature: "Cultist", count: 3)])],"#,
    )
    .play(
        r#"attack cultist2; +; ? prompt roll Reaper healing; 1; ? prompt roll Cultist2 ability; +; ? hp Reaper 7; ? prompt roll Reaper chance; 50; ? hp Reaper 15
         ? prompt ask Cultist1; no; ? prompt ask Cultist3; yes; ? effects Cultist1; ? effects Cultist3 Might=-; ? prompt turn Cultist1"#,
    );
}

#[test]
fn phoenix_feather_falls_keeps_what_an_ended_effect_gave_and_the_end_waits() {
    encounter(
        r#"abilities: [(name: "Rebirth", kind: Magic, on: Falls, uses: 1, target: Self,
            does: [Heal("1d6")])],
        effects: [(name: "Feather", abilities: ["Rebirth"])],
        sides: [(name: "A", members: ["Ogre"]),
            (name: "B", unaware: true, members: [(creature: "Wolf", effects: {"Feather": 5})])],"#,
    )
    .play(
        r#"attack wolf; +; pass; ? prompt roll Wolf healing; ? winner none; 4; ? hp Wolf 4; ? effects Wolf; ? prompt turn Wolf
         effect Feather 5 wolf; damage 4 wolf; ? winner A"#,
    );
}

#[test]
fn guardian_angel_a_trigger_aimed_at_a_fallen_ally_and_conditions_on_the_other() {
    encounter(
        r#"creatures: [(name: "Angel", hp: 20, abilities: ["Lift", "Scorn"]),
            (name: "Pilgrim", hp: 4, forbids: [Dodge], tags: ["faithful"])],
        abilities: [(name: "Lift", kind: Domain, on: AllyFalls, only_if: Is(Other, "faithful"),
            target: Ally, does: [Heal(3)]),
            (name: "Scorn", kind: Domain, on: Hurt, only_if: Not(Fails(Other)), target: Self,
             does: [Apply("Might")])],
        sides: [(name: "A", members: ["Ogre"]),
            (name: "B", unaware: true, members: ["Angel", "Pilgrim", "Hawk"])],"#,
    )
    .play(
        r#"damage 6 hawk; ? status Hawk down; attack pilgrim; +; ? hp Pilgrim 3; damage 1 angel; ? effects Angel Might=-; ? prompt turn Angel"#,
    );
}

#[test]
fn backlash_a_trigger_is_passed_over_when_its_owner_or_its_enemy_has_fallen() {
    encounter(
        r#"creatures: [(name: "Eel", hp: 20, forbids: [Dodge], abilities: ["Shock"])],
        abilities: [(name: "Shock", kind: Racial, on: Hurt, only_if: Chance(50), target: Enemy,
            does: [Damage(20)])],
        sides: [(name: "A", members: ["Mage", "Ogre"]),
            (name: "B", unaware: true, members: [(creature: "Eel", count: 3)])],"#,
    )
    .play(
        r#"use fireball; +; 5; ? prompt roll Eel1 chance; ? hp Eel2 20; damage 20 eel1; ? prompt roll Eel2 chance; ? hp Eel3 20; 1
         ? status Mage down; ? hp Eel3 15; ? prompt turn Ogre"#,
    );
}

#[test]
fn shield_spikes_and_riposte_blocks_and_dodges_come_before_the_counterattack() {
    encounter(
        r#"creatures: [(name: "Duelist", hp: 20, shield: true, weapons: [(name: "Foil", damage: 3)],
            abilities: ["Spikes", "Riposte"])],
        abilities: [(name: "Spikes", kind: Racial, on: Blocks, target: Enemy, does: [Damage(1)]),
            (name: "Riposte", kind: Racial, on: Dodges, target: Enemy, does: [Strike])],
        sides: [(name: "A", members: ["Rogue"]),
            (name: "B", unaware: true, members: ["Duelist"])],"#,
    )
    .play(
        r#"attack duelist; +; block; +; ? hp Rogue 19; attack duelist; +; block; -; dodge; +
         ? prompt roll Duelist attack; +; ? prompt react Rogue; pass; ? hp Rogue 16; ? prompt counter Duelist"#,
    );
}
