//! What each key does, and what a stray one does not.

use super::*;

fn wolfs_turn() -> Harness {
    let mut table = Harness::new();
    table.press("s s s s");
    table
}

#[test]
fn enter_alone_plays_every_example_to_its_end() {
    for (name, lang) in crate::examples::names().zip(Lang::ALL.into_iter().cycle()) {
        let mut table = Harness::example(name, lang);
        let over = (0..2_000).any(|_| table.press("⏎") == Flow::Unchanged);
        assert!(over && table.prompt() == "over", "{name}\n{}", table.screen());
    }
}

#[test]
fn stray_digits_take_the_next_enter_with_them() {
    let mut table = Harness::new();
    let before = table.state();
    table.press("1 5 ⏎ + - * b v c o Esc Esc");
    assert_eq!(table.state(), before);
    table.press("⏎");
    assert_eq!(table.prompt(), "roll Bran attack");
}

#[test]
fn a_key_that_does_nothing_draws_nothing() {
    assert_eq!(Harness::new().press("+ Esc ~"), Flow::Unchanged);
}

#[test]
fn space_declines_the_potion_and_never_the_action() {
    let mut table = Harness::new();
    table.press("␣ ␣ ␣");
    assert_eq!((table.prompt().as_str(), table.state().phase), ("turn Bran", "action"));
}

#[test]
fn escape_closes_one_layer_and_never_quits() {
    let mut table = Harness::new();
    table.press("x 1 Esc");
    table.shows("Who takes damage?");
    assert_ne!(table.press("Esc Esc Esc"), Flow::Quit);
    table.shows("Bran, a potion first");
}

#[test]
fn q_quits_unless_it_is_being_typed() {
    let mut table = Harness::new();
    assert_eq!(table.press("n quux ⏎"), Flow::Changed);
    table.shows("Note: quux");
    assert_eq!(table.press("a й"), Flow::Quit);
    assert_eq!(Harness::new().app.press(Key::Ctrl('c')), Flow::Quit);
}

#[test]
fn a_typed_number_shows_what_it_will_come_to() {
    let mut table = Harness::new();
    table.press("a 1 2 0");
    table.shows("CRITICAL ×2");
    table.press("⏎ 5");
    table.shows("(5+2) ×2");
    table.press("Backspace = 3");
    table.shows("takes 3 damage (20 → 17)");
}

#[test]
fn an_impossible_die_takes_no_option_either() {
    let mut table = wolfs_turn();
    table.press("⏎ 4 4 ⏎");
    assert_eq!(table.prompt(), "react Bran");
    table.shows("these dice show 1 to 20");
}

#[test]
fn one_undo_takes_back_an_option_with_its_roll_and_says_so() {
    let mut table = wolfs_turn();
    table.press("⏎ + u");
    assert_eq!(table.prompt(), "react Bran");
    table.shows("Taken back: Bran blocks");
}

#[test]
fn amend_asks_for_the_programs_roll() {
    let mut table = wolfs_turn();
    table.press("⏎ z");
    assert_eq!(table.prompt(), "roll Wolf 1 attack");
    table.press("-");
    assert_eq!(table.prompt(), "turn Wolf 2");
}

#[test]
fn a_greyed_option_is_allowed_with_one_more_key() {
    let mut table = wolfs_turn();
    table.press("a l");
    table.shows("×b     Block         no shield");
    table.press("b");
    table.shows("Allow it anyway?");
    table.press("⏎");
    assert_eq!(table.prompt(), "roll Lisa block");
}

#[test]
fn typing_ahead_allows_nothing() {
    let mut table = wolfs_turn();
    table.press("a l b 1 5 Esc b 7 ⏎");
    assert_eq!(table.prompt(), "react Lisa");
}

#[test]
fn an_allowed_ability_stays_allowed_through_its_targets_and_no_further() {
    let mut table = Harness::new();
    table.press("s s m 1 1 - s s s s s s m");
    table.shows("×1 Daze            ready after 1 more turn");
    table.press("1 ⏎ Esc 1");
    table.shows("Allow it anyway?");
    table.press("⏎ 2 +");
    assert_eq!(table.effects("Wolf 2"), [("Stun".into(), Some(1))]);
}

#[test]
fn space_marks_several_targets() {
    for keys in ["␣ 1 3", "␣ 3 1", "␣ ↓ ↓ ␣", "↓ ↑ ␣ 3", "␣ 2 1 2 3"] {
        let mut table = Harness::new();
        table.press(&format!("s s m 1 {keys}"));
        table.press("⏎");
        let named = if keys.ends_with('1') { "Wolf 3, Wolf 1" } else { "Wolf 1, Wolf 3" };
        table.shows(&format!("Mira uses Daze on {named}"));
        table.press("+");
        let stunned = ["Wolf 1", "Wolf 2", "Wolf 3"].map(|wolf| table.effects(wolf).len());
        assert_eq!(stunned, [1, 0, 1], "{keys}");
    }
}

#[test]
fn labels_typed_ahead_after_space_take_only_a_fighter_whom_the_gm_highlighted() {
    for (keys, hit_points) in [("x ␣ 1 2", 18), ("x ␣ Del 1 2", 18), ("/ ↓ x ␣ 1 2", 9)] {
        let mut table = Harness::new();
        table.press(&format!("{keys} ⏎ 9 ⏎"));
        let left = ["Bran", "Lisa", "Wolf 1", "Wolf 2"].map(|who| table.fighter(who).hp);
        assert_eq!(left, [20, hit_points, 11, 11], "{keys}");
    }
}

#[test]
fn a_picker_finds_by_name_and_tab_changes_the_weapon() {
    let mut table = Harness::new();
    table.press("s a Tab / wo ␣ 3 ⏎ + l");
    table.shows("Lisa attacks Wolf 3 with Needle");
}

#[test]
fn names_and_hit_points_are_enough_for_every_action_and_reaction() {
    let mut table = Harness::of(
        r#"(sides: [(name: "A", players: true, members: ["Ann"]), (name: "B", players: true, unaware: true, members: ["Bob"])],
            creatures: [(name: "Ann", hp: 50, shield: true), (name: "Bob", hp: 50)])"#,
        Lang::En,
    );
    table.press("a b + ␣ 5 ⏎   m 0 a + + ");
    table.press("d 0 b + o 0 +   r 0 b + 3 ⏎");
    table.press("i 0 - e hides ⏎ ");
    assert_eq!((table.fighter("Ann").hp, table.fighter("Bob").hp), (50, 48));
    table.press("a b + v + c + 7 ⏎");
    assert_eq!((table.fighter("Ann").hp, table.prompt().as_str()), (43, "turn Bob"));
}

#[test]
fn effects_are_removed_and_labels_made_from_one_key() {
    let mut table = Harness::new();
    table.press("f 1 Prone 2 ⏎ f 1 stun ⏎ f 1 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Prone".into(), Some(2))]);
}

#[test]
fn anyone_can_join_on_any_side() {
    let mut table = Harness::new();
    table.press("j Town ␣ guard ␣ x2 ␣ 12 Tab ⏎");
    let guard = table.fighter("Town guard 2");
    assert_eq!((guard.hp, guard.side.as_str(), guard.status), (12, "Heroes", "waiting"));
}

#[test]
fn the_command_line_completes_and_remembers() {
    let mut table = Harness::new();
    table.press(": dam Tab 3 ␣ wo Tab Tab ⏎ : ↑ ⏎");
    assert_eq!(table.fighter("Wolf 2").hp, 14);
    table.press(": damage ␣ 3 ␣ wolf9 ⏎");
    table.shows(r#"is called "wolf9""#);
    table.shows("> damage 3 wolf9");
}

#[test]
fn the_help_runs_what_it_finds() {
    let mut table = Harness::new();
    table.press("? skip ␣ this ⏎");
    assert_eq!(table.prompt(), "turn Lisa");
    table.press("? rename ⏎ wolf1 ␣ Fang ⏎");
    assert_eq!(table.fighter("Fang").hp, 20);
}

#[test]
fn initiative_is_taken_in_the_order_it_is_shouted() {
    let mut table =
        Harness::of(&TABLE.replace("ATTACK", "0").replace("unaware: true, ", ""), Lang::En);
    table.press("↓ ↓ = 30 ⏎ ↑ = 40 ⏎ = 50 ⏎ = 60 ⏎");
    let order: Vec<_> = table.state().order.into_iter().map(|slot| slot[0].clone()).collect();
    assert_eq!(order, ["Lisa", "Bran", "Guest", "Mira", "Wolf 1"]);
}

#[test]
fn tab_lets_another_member_go_first() {
    let mut table = wolfs_turn();
    table.press("Tab Tab");
    assert_eq!(table.prompt(), "turn Wolf 3");
}

#[test]
fn one_key_repeats_an_attack_and_stops_at_each_question_for_a_player() {
    let mut table = wolfs_turn();
    table.press("a l ␣ g");
    assert_eq!((table.prompt().as_str(), table.fighter("Lisa").hp), ("react Lisa", 14));
    table.press("-");
    assert_eq!((table.prompt().as_str(), table.fighter("Lisa").hp), ("react Lisa", 10));
    table.press("-");
    assert_eq!((table.prompt().as_str(), table.fighter("Lisa").hp), ("turn Bran", 6));
}

#[test]
fn escape_and_undo_stop_the_repeating() {
    for keys in ["g Esc ␣", "g u ⏎ ␣"] {
        let mut table = wolfs_turn();
        table.press(keys);
        assert_eq!(table.prompt(), "turn Wolf 2");
    }
}

#[test]
fn one_key_plays_a_creatures_whole_turn_and_no_more() {
    let mut table = Harness::new();
    table.command("side pack lisa; skip");
    table.press("t");
    while table.prompt().starts_with("react") {
        table.press("␣");
    }
    assert_eq!(table.prompt(), "turn Mira");
    table.press("l");
    table.shows("with Dagger");
    table.shows("with Needle");
}

#[test]
fn the_odds_touch_neither_the_fight_nor_its_dice() {
    let play = |keys| {
        let mut table = Harness::example("duel.ron", Lang::En);
        table.press("⏎ ⏎ ⏎");
        table.press(keys);
        if keys == "k" {
            table.wait_for("To win");
        }
        table.press("Esc ⏎ ⏎ ⏎ ⏎ ⏎ ⏎");
        table.screen()
    };
    assert_eq!(play("k"), play(""));
}

#[test]
fn a_fighters_history_leaves_the_others_out() {
    let mut table = Harness::new();
    table.press("a 1 - a 2 - ␣ / ↑ l");
    table.shows("Log: Lisa");
    assert!(table.screen().contains("Lisa attacks") && !table.screen().contains("Bran attacks"));
}

#[test]
fn a_place_that_cannot_be_written_to_gives_a_lasting_warning_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let (encounter, obstacle) = (folder.path().join("test.ron"), folder.path().join("state"));
    std::fs::write(&encounter, TABLE.replace("ATTACK", "0")).unwrap();
    std::fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut table = Harness::on(encounter, launch(Lang::En), folder);
    table.press("s s");
    table.shows("NOT SAVED");
    std::fs::remove_file(obstacle).unwrap();
    table.app.tick();
    table.shows("saved again");
    assert_eq!(table.prompt(), "turn Mira");
}

#[test]
fn a_sum_is_added_up_as_a_total_and_never_run_together() {
    let mut table = Harness::new();
    table.press("a 1 + 1+2 ⏎");
    assert_eq!(table.prompt(), "roll Bran damage");
    table.press("= 5+2 ⏎");
    assert_eq!(table.fighter("Wolf 1").hp, 13);
    table.press("s s a 2 * 6-2");
    table.shows("Count the ×2 in");
    table.press("⏎");
    assert_eq!(table.fighter("Wolf 2").hp, 16);
}

#[test]
fn typing_ahead_past_a_refused_target_attacks_nobody() {
    for ruling in ["damage 20 wolf1", "leave wolf1"] {
        let mut table = Harness::new();
        table.command(ruling);
        table.press("a 1 + 2 ⏎");
        assert_eq!(table.prompt(), "turn Bran", "{ruling}");
    }
}

#[test]
fn an_amended_initiative_goes_to_the_same_player() {
    let mut table = Harness::example("ford.ron", Lang::En);
    table.press("↓ ↓ 11 ⏎ z =17 ⏎ l");
    table.shows("Vesna rolls initiative: 17");
}

#[test]
fn a_potion_keeps_its_key_when_another_runs_out() {
    let potions =
        TABLE.replace("ATTACK", "0").replace(r#"{"Salve": 2}"#, r#"{"Tonic": 1, "Salve": 2}"#);
    let mut table = Harness::of(
        &potions.replace("items: [(", r#"items: [(name: "Tonic", kind: Potion), ("#),
        Lang::En,
    );
    table.command("give tonic -1 bran");
    table.press("p 2 4 ⏎");
    assert_eq!(table.fighter("Bran").hp, 24);
}

#[test]
fn a_friend_wards_a_forgotten_potion_is_drunk_and_a_wolf_flees_by_keys() {
    let mut table = wolfs_turn();
    table.press("⏎ ! m 2 +");
    assert_eq!((table.prompt().as_str(), table.fighter("Bran").hp), ("turn Wolf 2", 20));
    table.press("! b 1 ⏎ 5 ⏎ ! l a 3 + 3 ⏎");
    assert_eq!((table.fighter("Bran").hp, table.fighter("Wolf 3").hp), (25, 17));
    table.press("Del 3");
    assert_eq!((table.prompt().as_str(), table.fighter("Wolf 3").status), ("turn Wolf 2", "left"));
}

#[test]
fn the_keys_for_creatures_do_not_play_a_hero() {
    let mut table = Harness::new();
    let before = table.state();
    table.press("g t");
    assert_eq!(table.state(), before);
}

#[test]
fn the_odds_let_other_keys_through() {
    let mut table = Harness::new();
    table.press("s k u");
    assert_eq!(table.prompt(), "turn Bran");
}

#[test]
fn naming_an_effect_that_is_there_removes_it_unless_a_duration_follows() {
    let mut table = Harness::new();
    table.press("f 1 po ⏎ f 1 po4 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Poison".into(), Some(4))]);
    table.press("f 1 po ⏎");
    assert_eq!(table.effects("Wolf 1"), []);
}

#[test]
fn an_effect_is_found_by_the_kind_of_its_damage() {
    let burning = TABLE.replace("ATTACK", "0").replace("[Damage(2)]", r#"[Damage(2, "venom")]"#);
    let mut table = Harness::of(&burning, Lang::En);
    table.press("f 1 venom3 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Poison".into(), Some(3))]);
}

#[test]
fn amending_says_how_to_leave_the_roll_as_it_was() {
    let mut table = wolfs_turn();
    table.press("⏎ z");
    table.shows("u leave it as it was");
    table.press("u");
    assert_eq!(table.prompt(), "react Bran");
}

#[test]
fn a_lost_action_is_not_asked_for() {
    let mut table = Harness::new();
    table.command("effect Stun 1 bran lisa");
    table.shows("Bran, you cannot act this turn. A potion?");
    table.press("⏎");
    table.shows("Lisa cannot act this turn");
    assert!(!table.screen().contains("Tab"));
}

#[test]
fn a_counterattack_carries_its_own_price() {
    let mut table = wolfs_turn();
    table.press("⏎ - +");
    table.shows("If it hits, Bran loses the next action.");
}

#[test]
fn a_roll_off_names_those_who_are_tied() {
    let mut table =
        Harness::of(&TABLE.replace("ATTACK", "0").replace("unaware: true, ", ""), Lang::En);
    table.press("=40 ⏎ =30 ⏎ =40 ⏎ =50 ⏎");
    table.shows("tied: Bran, Mira.");
}
