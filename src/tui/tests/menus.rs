//! Arrows, menus, defaults, the help and the search, and what guards against a slip.

use super::*;

fn with_healer() -> Harness {
    let encounter = TABLE.replace("ATTACK", "20").replace(r#"["Daze", "Aegis"]"#, r#"["Daze", "Aegis", "Mend"]"#).replace(
        r#"(name: "Aegis", kind"#,
        r#"(name: "Mend", kind: Magic, target: Ally, out_of_turn: true, does: [Heal(3)]), (name: "Aegis", kind"#,
    );
    Harness::of(&encounter, Lang::En)
}

#[test]
fn the_arrows_move_among_the_options_and_enter_takes_the_highlighted_one() {
    let mut table = Harness::new();
    table.press("s s s s ⏎ ↓ ↓");
    table.shows("▶ Space Take the hit");
    table.shows("Enter take the hit");
    table.press("⏎");
    assert_eq!((table.prompt().as_str(), table.fighter("Bran").hp), ("turn Wolf 2", 16));
}

#[test]
fn a_typed_die_goes_to_the_highlighted_defence() {
    let mut table = Harness::new();
    table.press("s s s s ⏎ ↓");
    table.shows("Bran, roll d20 to dodge");
    table.press("15 ⏎");
    assert_eq!(table.prompt(), "counter Bran");
}

#[test]
fn what_a_fighter_lacks_is_not_listed_and_waiting_is() {
    let mut table = Harness::new();
    assert!(!table.screen().contains("Magic"));
    table.press("↓ ↓ ↓ → →");
    table.shows("▶ Wait");
    table.press("⏎");
    assert_eq!(table.prompt(), "turn Lisa");
    table.shows(" …   [b] Bran");
}

#[test]
fn a_number_is_the_place_in_its_own_list() {
    let mut table = with_healer();
    table.press("s s m");
    table.shows("2 Mend");
    table.press("Esc ! m");
    table.shows("3 Mend");
    table.press("Esc Esc s s a m o");
    table.shows("2 Mend");
}

#[test]
fn help_goes_to_the_victim_or_else_the_fallen_or_else_the_worst_hurt() {
    let mut table = with_healer();
    table.press("s s m 2");
    table.shows("Enter Bran");
    table.press("Esc Esc");
    table.command("damage 99 lisa");
    for keys in ["m 2", "h"] {
        table.press(keys);
        table.shows("Enter Lisa");
        table.press("Esc Esc");
    }
    table.press("s s a g ! m 3");
    table.shows("Enter Guest");
}

#[test]
fn the_help_lies_over_the_fight_with_this_questions_keys_and_then_the_signs() {
    let mut table = Harness::new();
    table.press("s s s s ⏎ ?");
    let screen = table.screen_of(130, 40);
    let places = ["block with a shield", "Signs", "deal damage"].map(|text| screen.find(text));
    assert!(places[0].is_some() && places.is_sorted(), "{screen}");
    assert!(screen.contains("Initiative") && !screen.contains("use magic"), "{screen}");
}

#[test]
fn the_help_finds_a_key_by_what_a_gm_would_call_it() {
    for (lang, query, key) in [
        (Lang::En, "poison", "f"),
        (Lang::En, "kill", "x"),
        (Lang::En, "next ␣ turn", "s"),
        (Lang::Ru, "яд", "f"),
        (Lang::Ru, "убить", "x"),
        (Lang::Ru, "следующий ␣ ход", "s"),
    ] {
        let mut table = Harness::of(&TABLE.replace("ATTACK", "0"), lang);
        table.press(&format!("? {query}"));
        let screen = table.screen();
        let first = screen.lines().find(|row| row.contains("│ ▶ ")).unwrap();
        assert!(first.contains(&format!("  {key}  ")), "{query}\n{screen}");
    }
}

#[test]
fn a_search_takes_the_height_that_there_is_and_covers_no_pane() {
    let beasts: String = (1..=60).map(|n| format!(r#"(name: "Beast no {n}", hp: 5), "#)).collect();
    let encounter =
        TABLE.replace("ATTACK", "0").replace("creatures: [", &format!("creatures: [{beasts}"));
    let mut table = Harness::of(&encounter, Lang::En);
    table.press("j beast");
    for (height, least) in [(24, 10), (50, 30)] {
        let screen = table.screen_of(80, height);
        assert!(screen.matches("Beast no").count() >= least, "{screen}");
        assert!(
            ["NOW", "╭ Effects", "An ambush"].iter().all(|pane| screen.contains(pane))
                && ["╭ Log", "╭ Just now"].iter().any(|title| screen.contains(title)),
            "{screen}"
        );
    }
}

#[test]
fn throwing_away_more_than_five_undone_commands_asks_and_enter_is_not_the_yes() {
    let mut table = Harness::new();
    table.press("s s s s s s u u u u u u s");
    table.shows("Throw away 6 undone steps?");
    table.press("⏎");
    assert_eq!(table.session().undone_count(), 6);
    table.press("s Del");
    assert_eq!((table.prompt().as_str(), table.session().undone_count()), ("turn Lisa", 0));
    table.press("s s s s u u u u u s");
    assert_eq!(table.prompt(), "turn Lisa");
}

#[test]
fn text_typed_at_a_question_does_nothing_and_can_be_kept_as_a_note() {
    for text in ["the ␣ wolf", "stop ␣ now", "привет ␣ всем"] {
        let mut table = Harness::new();
        let state = table.state();
        table.press(text);
        assert_eq!(table.state(), state, "{text}");
    }
    let mut table = Harness::new();
    table.press("stop ␣ now");
    table.shows("That looks like text");
    table.press("⏎");
    table.shows("Note: stop now");
}

#[test]
fn alt_with_an_arrow_or_backspace_goes_by_words_in_a_note_and_does_nothing_elsewhere() {
    let mut table = Harness::new();
    assert_eq!(table.app.press(Key::WordLeft), Flow::Unchanged);
    table.press("n one ␣ two ␣ three");
    table.app.press(Key::WordLeft);
    table.app.press(Key::WordBackspace);
    table.press("⏎");
    table.shows("Note: one three");
}
