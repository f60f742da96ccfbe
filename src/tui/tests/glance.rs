//! What one look at the dashboard tells: the question, the phase, the order, the effects, the log.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::style::Modifier;

use super::*;
use crate::tui::theme;

fn crowd(wolves: u32) -> Harness {
    Harness::of(
        &TABLE.replace("ATTACK", "20").replace("count: 3", &format!("count: {wolves}")),
        Lang::En,
    )
}

/// The rows of the initiative pane, as far as its right border.
pub fn initiative(screen: &str) -> Vec<&str> {
    let rows = screen.lines().skip(2).take_while(|row| !row.starts_with('╰'));
    rows.filter_map(|row| row.split(['│', '┆']).nth(1)).collect()
}

fn question_box(screen: &str) -> &str {
    screen.split_once('┏').unwrap().1
}

#[track_caller]
pub fn assert_in_order(screen: &str, texts: &[&str]) {
    let places: Vec<_> = texts.iter().map(|text| screen.find(text)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{texts:?} in\n{screen}");
}

#[test]
fn the_question_names_the_number_to_beat_and_changes_when_the_block_fails() {
    let mut table = Harness::new();
    table.press("s s s s ⏎");
    table.shows("┃  Bran, roll d20 to block: 11 or more");
    assert!(table.style_of("Bran, roll").add_modifier.contains(Modifier::REVERSED));
    table.press("1 4");
    table.shows("> 14  BLOCKED");
    table.press("Esc -");
    table.shows("The block has failed.");
    table.shows("Bran, roll d20 to dodge: 11 or more");
}

#[test]
fn preparation_is_lit_only_while_a_potion_or_an_effect_is_at_stake() {
    let mut table = Harness::of(
        &TABLE.replace("ATTACK", "0").replace("Damage(2)", r#"Damage("1d4")"#),
        Lang::En,
    );
    table.shows("Bran's turn   PREPARATION › Action");
    table.command("effect Poison 2 mira; skip");
    table.shows("Lisa's turn   Preparation ✓ › ACTION");
    table.press("s");
    assert_eq!(table.prompt(), "roll Mira damage");
    table.shows("Mira's turn   PREPARATION");
}

#[test]
fn the_actors_whole_row_stands_out() {
    let mut table = Harness::new();
    let buffer = draw(&mut table.app, 80, 24);
    let is_reversed = |x, y| buffer[(x, y)].modifier.contains(Modifier::REVERSED);
    assert!((1..39).all(|x| is_reversed(x, 2) && !is_reversed(x, 3)));
}

#[test]
fn a_helper_who_has_acted_is_ticked_while_the_next_one_acts() {
    let mut table = Harness::of(
        r#"(name: "Pets", sides: [
                (name: "Heroes", players: true, members: [(creature: "Ann", initiative: 9)]),
                (name: "Foes", members: [(creature: "Rat", initiative: 1)])],
            creatures: [(name: "Rat", hp: 5), (name: "Ann", hp: 9, helpers: [
                (creature: "Rat", name: "Pip"), (creature: "Rat", name: "Tip"),
                (creature: "Rat", name: "Zip")])])"#,
        Lang::En,
    );
    table.command("skip; skip");
    let screen = table.screen();
    let is_ticked =
        |name| initiative(&screen).iter().any(|it| it.contains(name) && it.contains('✓'));
    assert_eq!(["Ann", "Pip", "Tip", "Zip"].map(is_ticked), [true, true, false, false], "{screen}");
}

#[test]
fn fallen_enemies_fold_into_one_row_and_a_fallen_hero_is_loud() {
    let mut table = crowd(6);
    table.command("damage 20 wolf1 wolf2 wolf4 wolf5; damage 20 mira");
    let screen = table.screen();
    let rows = initiative(&screen).join("\n");
    assert_in_order(
        &rows,
        &["Mira   DOWN", "2 of 6", "Wolf 3", "Wolf 6", "fight: Wolf 1, 2, 4, 5"],
    );
    assert_eq!(rows.matches("Wolf 1").count(), 1);
    assert_eq!(table.style_of("DOWN   ").fg, theme::ALARM.fg);
}

#[test]
fn an_exchange_is_one_row_that_is_red_while_it_is_news_and_its_working_is_in_the_whole_log() {
    let mut table = Harness::new();
    table.press("a 1 15 ⏎ 3 ⏎");
    assert_eq!(table.style_of("HIT -5").fg, theme::BAD.fg);
    table.press("a 2 - ␣");
    let screen = table.screen_of(120, 36);
    let row = screen.lines().find(|row| row.contains("Bran → Wolf 1")).unwrap();
    assert_in_order(row.split_once("Bran → ").unwrap().1, &["Sword", "HIT -5", "15/20"]);
    assert_ne!(table.style_of("HIT -5").fg, theme::BAD.fg);
    assert!(!screen.contains("3+2"));
    table.press("l");
    table.shows("3+2");
}

#[test]
fn what_the_last_key_did_stands_under_its_own_heading() {
    let mut table = Harness::new();
    table.press("a 1 15 ⏎ 3 ⏎ a 2 - ␣");
    assert_in_order(
        &table.screen(),
        &["Bran → Wolf 1", "▌Just now", "▌Lisa → Wolf 2 (Dagger): miss"],
    );
}

#[test]
fn the_news_begins_with_a_deed_and_leaves_out_what_is_only_being_asked() {
    let mut table = Harness::new();
    table.command("effect Late 1 bran; skip; skip; skip; skip; skip; skip; skip; attack wolf1; -");
    assert_in_order(&table.screen(), &["Just now", "▌Bran → Wolf 1", "▌Bran loses"]);
    table.command("attack wolf2; -; pass; use daze wolf1");
    assert_in_order(&table.screen(), &["Just now", "▌Lisa → Wolf 2"]);
    assert!(!table.screen().contains("▌Mira"));
    table.command("-; skip; attack bran; dodge; +; counter; -");
    assert_in_order(&table.screen(), &["Just now", "▌Wolf 1 → Bran", "▌Bran → Wolf 1"]);
}

#[test]
fn a_second_attack_and_a_lost_action_say_what_they_are() {
    let mut table = Harness::new();
    table.command("skip; attack wolf1; -; attack wolf1");
    table.shows("Second attack: Lisa");
    table.command("effect Stun 2 mira; -; pass; pass");
    table.shows("Mira loses the action (Stun).");
}

#[test]
fn an_answer_is_told_as_one_and_a_groups_last_turn_is_this_turn() {
    let mut table = Harness::new();
    table.command("effect Late 1 wolf1; skip; skip; skip; skip; attack mira; use aegis; -");
    table.shows("(Aegis against the hit)");
    table.shows("after the Wolf group's turn");
    table.command("skip");
    table.shows("at the end of this turn");
}

#[test]
fn a_player_is_reminded_aloud_of_an_answer_out_of_turn() {
    let mut table = Harness::new();
    table.command("skip; skip; skip; skip; attack mira");
    assert_in_order(question_box(&table.screen()), &["Mira, roll d20 to dodge", "Or use Aegis"]);
}

#[test]
fn a_creatures_choice_is_told_apart_from_what_is_said_aloud() {
    let mut table = Harness::new();
    let aloud = table.style_of("Bran, a potion first");
    assert!(!table.screen().contains("Your call."));
    table.press("s s s s");
    assert_ne!(table.style_of("Your call. What does Wolf").fg, aloud.fg);
}

#[test]
fn a_question_about_one_of_several_targets_names_those_who_come_after() {
    let encounter = TABLE.replace("ATTACK", "0").replace(r#"Apply("Stun", 1)"#, r#"Damage("1d4")"#);
    let mut table = Harness::of(&encounter, Lang::En);
    table.command("skip; skip; use daze wolf1 wolf2; +");
    assert_in_order(question_box(&table.screen()), &["Wolf 1", "Still to be reached: Wolf 2."]);
}

#[test]
fn a_hit_that_can_still_be_stopped_says_so_and_then_no_longer() {
    let mut table = Harness::new();
    table.press("s s s s ⏎ -");
    assert_in_order(&table.screen(), &["Just now", "the block fails,", "defence to come"]);
    table.press("+");
    assert!(!table.screen().contains("defence to come"));
}

#[test]
fn healing_at_full_health_says_so() {
    let mut table = Harness::new();
    table.command("heal 5 lisa");
    table.shows("at full HP (18/18)");
}

#[test]
fn a_reminder_stays_with_the_question_through_arrivals_until_someone_acts() {
    let encounter = TABLE
        .replace("ATTACK", "0")
        .replace("sides: [", r#"reminders: {1: "The ice cracks."}, sides: ["#);
    let mut table = Harness::of(&encounter, Lang::En);
    table.command("join wolf; join wolf; join wolf; join wolf; join ogre; damage 1 bran");
    assert!(question_box(&table.screen()).contains("» The ice cracks."));
    table.press("a 1 -");
    assert!(!question_box(&table.screen()).contains("The ice cracks."));
}

#[test]
fn a_reminder_is_shown_after_reload_has_changed_the_reminders() {
    let with = |reminders: &str| {
        let reminders = format!("reminders: {{{reminders}}}, sides: [");
        TABLE.replace("ATTACK", "0").replace("sides: [", &reminders)
    };
    let mut table = Harness::of(&with(r#"1: "The ice cracks.""#), Lang::En);
    let changed = with(r#"2: "The ice breaks.", 3: "All swim.""#);
    std::fs::write(table.folder.path().join("test.ron"), changed).unwrap();
    table.command("reload");
    table.shows("» The ice cracks.");
    table.press("s s s s s s s");
    table.shows("» The ice breaks.");
}

#[test]
fn the_end_says_why_the_winner_has_won() {
    let encounter =
        TABLE.replace("ATTACK", "0").replace(r#""Pack", "#, r#""Pack", wins: [Survive(1)], "#);
    let mut table = Harness::of(&encounter, Lang::En);
    table.press("s s s s s s s");
    assert_in_order(question_box(&table.screen()), &["Pack", "The goal of Pack is reached"]);
    table.command("undo; end heroes");
    table.shows("The GM has ended it.");
    table.command("undo; damage 20 pack");
    table.shows("No other side has anyone left standing.");
}

#[test]
fn a_very_long_reminder_takes_a_few_lines_and_leaves_the_options() {
    let reminders = format!(r#"reminders: {{1: "{}"}}, sides: ["#, "word ".repeat(80_000));
    let mut table =
        Harness::of(&TABLE.replace("ATTACK", "0").replace("sides: [", &reminders), Lang::En);
    assert_eq!(
        question_box(&table.screen()).lines().filter(|row| row.contains("word word")).count(),
        3
    );
    table.shows("p Potion");
}

#[test]
fn the_card_begins_with_what_changes_and_has_a_row_for_each_ability() {
    let mut table = Harness::new();
    table.command("give salve 2 mira; skip; skip; use daze wolf1; -");
    table.press("/ ↑");
    assert_in_order(
        &table.screen(),
        &["╭ Mira  14/14", "Salve ×2", "│ Daze   ready after", "│ Aegis"],
    );
    table.press("/");
    table.shows("Abilities ─");
    table.press("/");
    table.shows("╭ Log");
}

#[test]
fn the_end_is_said_once_and_offers_the_wave_that_has_not_come() {
    let mut table = Harness::new();
    table.command("damage 20 wolf1 wolf2 wolf3");
    let screen = table.screen_of(100, 40);
    assert_eq!(screen.matches("Victory").count(), 1, "{screen}");
    assert_in_order(&screen, &["Dealt", "Victory: Heroes", "Bring in Ogre, due in round 9"]);
    table.press("j ⏎");
    assert_eq!(table.prompt(), "turn Bran");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_actor_the_asked_and_the_next_are_in_view_in_any_fight(
        wolves in 1..40_u32,
        steps in prop::collection::vec((0..9_u8, 0..40_u32), 25),
    ) {
        let mut table = crowd(wolves);
        for (step, number) in steps {
            let wolf = format!("wolf{}", number % wolves + 1);
            table.try_command(&match step {
                0 => format!("damage 20 {wolf}"),
                1 => format!("as {wolf} attack mira"),
                2 => format!("actor {wolf}"),
                3 => "delay".to_owned(),
                4 => "join wolf x3".to_owned(),
                5 => format!("effect Poison 2 {wolf} bran"),
                6 => "skip".to_owned(),
                _ => "auto".to_owned(),
            });
            let session = table.session();
            let fight = session.fight();
            let Some(asked) = fight.prompt().who() else { break };
            let next = crate::view::upcoming(fight).first().map(|turn| turn.who);
            let screen = table.screen();
            for who in [fight.actor(), Some(asked), next].into_iter().flatten() {
                let name = format!(" {} ", session.narrator(Lang::En).fighter(who));
                let has_row = |row: &&str| row.contains(&name) && row.contains(']');
                prop_assert!(initiative(&screen).iter().any(has_row), "{} in\n{}", name, screen);
            }
        }
    }
}

#[test]
fn where_a_card_is_always_on_show_its_key_opens_it_in_full_and_then_closes_it() {
    for (width, height) in [(120, 36), (200, 50)] {
        let mut table = Harness::new();
        let before = table.screen_of(width, height);
        table.press("/");
        let opened = table.screen_of(width, height);
        assert!(opened.contains("Weapons ─") && opened != before, "{opened}");
        table.press("/");
        assert_eq!(table.screen_of(width, height), before);
    }
}

#[test]
fn the_heroes_stay_in_view_while_a_crowd_acts() {
    let mut table = crowd(30);
    table.press("s s s s");
    table.command("actor wolf20");
    let screen = table.screen();
    for name in ["Bran", "Lisa", "Mira", "Guest", "Wolf 20"] {
        assert!(initiative(&screen).concat().contains(name), "{name} in\n{screen}");
    }
}

#[test]
fn the_hints_on_what_to_type_fit_80_columns() {
    // Without the borders, the prompt and the gap after it.
    const ROOM: usize = 72;
    for lang in Lang::ALL {
        for id in [
            "ask-type-dice",
            "ask-type-total",
            "layer-any-order",
            "offer-chance-help",
            "layer-amount-help",
            "layer-effect-help",
            "layer-free-roll-help",
            "layer-give-help",
            "layer-join-help",
        ] {
            let hint = lang.message(id, None);
            assert!(hint.chars().count() <= ROOM, "{hint}");
        }
    }
}
