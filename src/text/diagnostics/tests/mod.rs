//! Faulty files, and what their authors are told.

mod abilities;
mod formulas;
mod language;
mod mutations;
mod several;
mod slips;

use unicode_width::UnicodeWidthStr;

use super::{diagnostics, summary};
use crate::content::{Report, load_embedded};
use crate::text::Lang;

/// The errors of a faulty file, or the warnings of a sound one.
fn report_on(text: &str) -> Report {
    let files = [("fight.ron", text), ("party.ron", "()")];
    load_embedded("fight.ron", &files).map_or_else(|report| report, |loaded| loaded.warnings)
}

/// The file gets one diagnostic, at the place that `▸` marks, with these words;
/// ` … ` stands for any others. In Russian it gets one too.
#[track_caller]
fn assert_told(marked: &str, words: &str) {
    let (before, after) = marked.split_once('▸').unwrap();
    let line = before.split('\n').count();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let report = report_on(&format!("{before}{after}"));
    let shown = diagnostics(Lang::En, &report, false);
    let is_right = shown.starts_with(&format!("fight.ron:{line}:{column}: "))
        && words.split(" … ").all(|words| shown.contains(words))
        && report.diagnostics().len() == 1;
    assert!(is_right, "{marked}\nshould be told: {words}\n{shown}");

    let russian = diagnostics(Lang::Ru, &report, false);
    let cause = russian.lines().next().unwrap().splitn(3, ": ").last().unwrap();
    assert!(cause.contains(|c| ('а'..='я').contains(&c)), "{russian}");
}

/// A file with a few of everything, in which `ability` is the fields of one more ability, and
/// `creature` more fields of its owner.
fn file_with(ability: &str, creature: &str) -> String {
    format!(
        r#"(items: [(name: "Mana", kind: Resource), (name: "Half-moon"), (name: "Rage")],
effects: [(name: "Poison", each_turn: [Damage(1, "venom")]), (name: "Fuse", on_end: [Damage(9)])],
abilities: [(name: "Hex", kind: Magic,
{ability})],
creatures: [(name: "Witch", hp: 9, stats: {{"Wisdom": 2, "Сила воли": 1, "Round": 1}}, tags: ["human"],
items: {{"Mana": 3}}, abilities: ["Hex"], {creature})],
sides: [(name: "A", members: ["Witch"]), (name: "B", members: ["Witch"])])"#
    )
}

#[test]
fn an_error_shows_its_place_its_line_and_a_guess() {
    let report = report_on("(creatures: [\n\t(name: \"Волк\", hp: 9, sheild: true),\n])");
    insta::assert_snapshot!(diagnostics(Lang::En, &report, false), @r#"
    fight.ron:2:24: error: unknown field `sheild`
      |
    2 |  (name: "Волк", hp: 9, sheild: true),
      |                        ^^^^^^
      |
      = hint: did you mean `shield`?
    "#);
}

#[test]
fn all_errors_come_in_one_run_and_warnings_after_them() {
    let report = report_on(
        r#"(
    items: [(name: "Бинт", target: Enemy, does: [Heal("1к0")])],
    creatures: [
        (name: "Волк", hp: 9, items: {"Бнит": 1}),
        (name: "волк", hp: 9),
    ],
)"#,
    );
    insta::assert_snapshot!(diagnostics(Lang::Ru, &report, false), @r#"
    fight.ron:2:58: ошибка: у кубика должна быть хотя бы одна грань
      |
    2 |     items: [(name: "Бинт", target: Enemy, does: [Heal("1к0")])],
      |                                                          ^

    fight.ron:4:39: ошибка: неизвестный предмет `Бнит`
      |
    4 |         (name: "Волк", hp: 9, items: {"Бнит": 1}),
      |                                       ^^^^^^
      |
      = подсказка: может быть, `Бинт`?

    fight.ron:5:16: ошибка: существо `Волк` описано дважды
      |
    5 |         (name: "волк", hp: 9),
      |                ^^^^^^
    fight.ron:4:16: пояснение: другое место — здесь
      |
    4 |         (name: "Волк", hp: 9, items: {"Бнит": 1}),
      |                ^^^^^^

    fight.ron:2:50: предупреждение: это лечит врага
      |
    2 |     items: [(name: "Бинт", target: Enemy, does: [Heal("1к0")])],
      |                                                  ^^^^^^^^^^^
      |
      = подсказка: чтобы лечить своих, напишите `target: Ally`, себя — OnSelf([Heal(…)]), а чтобы отнимать жизнь — `Drain`
    "#);
}

#[test]
fn a_long_line_is_cut_round_the_place_to_fit_a_terminal() {
    for filler in ["x", "ж", "火"] {
        let filler = filler.repeat(300);
        let report = report_on(&format!(r#"(text: "{filler}", name: Mill) // {filler}"#));
        let shown = diagnostics(Lang::En, &report, false);
        let [line, carets] = [2, 3].map(|row| shown.lines().nth(row).unwrap());
        assert!(line.width() <= 80 && line.starts_with("1 | …") && line.ends_with('…'), "{shown}");
        assert_eq!(line.split("Mill").next().unwrap().width(), carets.find("^^^^").unwrap());
    }
}

#[test]
fn in_a_terminal_the_place_heads_the_excerpt_and_no_line_wraps() {
    let ability = r#"on: Turn, target: Enemy, does: [Damage("1к8+1к6 огнём"), Heal("Удача")]"#;
    for lang in Lang::ALL {
        let mut screen = vt100::Parser::new(60.try_into().unwrap(), 200.try_into().unwrap(), 0);
        let shown = diagnostics(lang, &report_on(&file_with(ability, "")), true);
        screen.process(shown.replace('\n', "\r\n").as_bytes());
        let shown = screen.screen().contents();
        assert!(shown.contains("╭▸ fight.ron:4:49"), "{shown}");
        assert!(shown.lines().all(|line| line.width() <= 80), "{shown}");
    }
}

#[test]
fn colour_comes_only_when_asked_for_and_never_from_the_file() {
    let report = report_on("(\u{1b}[2J\u{9b}\u{202e}x]: 1) // \u{1b}]0;title\u{7}");
    let plain = diagnostics(Lang::En, &report, false);
    assert!(!plain.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{plain}");
    assert!(diagnostics(Lang::En, &report, true).contains("\u{1b}[0m"));
}

#[test]
fn a_good_file_is_summed_up_in_a_line() {
    let sum_up = |lang, text| {
        summary(lang, &load_embedded("fight.ron", &[("fight.ron", text)]).unwrap().encounter)
    };
    let everything = include_str!("../../../content/tests/everything.ron");
    assert_eq!(
        sum_up(Lang::En, everything),
        "encounter \"Брод\": 2 sides, 7 fighters, 2 creatures, 2 abilities, 2 items, 2 effects, \
         house rules"
    );
    assert_eq!(
        sum_up(Lang::Ru, everything),
        "бой «Брод»: 2 стороны, 7 бойцов, 2 существа, 2 способности, 2 предмета, 2 эффекта, \
         домашние правила"
    );
    assert_eq!(sum_up(Lang::En, r#"(items: [(name: "Rope")])"#), "a file to include: 1 item");
    assert_eq!(sum_up(Lang::En, "()"), "a file to include, which changes nothing yet");
}
