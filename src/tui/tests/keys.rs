//! What each key does, and what a stray one does not.

use super::*;

pub fn wolfs_turn() -> Harness {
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
fn an_option_that_the_fighter_lacks_is_folded_away_and_allowed_with_one_more_key() {
    let mut table = wolfs_turn();
    table.press("a l");
    assert!(!table.screen().contains("Block"));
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
    table.press("v 11 ⏎");
    table.command("amend");
    table.press("=17 ⏎ Esc l");
    table.shows("Vesna rolls initiative: 17");
}

#[test]
fn the_keys_for_creatures_do_not_play_a_hero() {
    let mut table = Harness::new();
    let before = table.state();
    table.press("g t");
    assert_eq!(table.state(), before);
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
fn esc_clears_the_number_and_then_calls_off_an_amend_even_in_a_reopened_fight() {
    let mut table = wolfs_turn();
    table.press("⏎ z");
    let folder = table.close();
    let mut table = Harness::on(save_dir(&folder).latest().unwrap(), Launch::default(), folder);
    table.press("7 Esc");
    assert_eq!(table.prompt(), "roll Wolf 1 attack");
    table.press("Esc");
    assert_eq!(table.prompt(), "react Bran");
    table.press("Esc");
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
    table.shows("If the counterattack hits, Bran loses the next action.");
}

#[test]
fn a_roll_off_names_those_who_are_tied() {
    let mut table =
        Harness::of(&TABLE.replace("ATTACK", "0").replace("unaware: true, ", ""), Lang::En);
    table.press("=40 ⏎ =30 ⏎ =40 ⏎ =50 ⏎");
    table.shows("tied: Bran, Mira.");
}
