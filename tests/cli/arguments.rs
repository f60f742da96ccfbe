//! What all subcommands share: options, help, completions, the language and a closed pipe.

use crate::Desk;

fn has_cyrillic(text: &str) -> bool {
    text.contains(|c| ('а'..='я').contains(&c))
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "", 0);
    let calls = "run duel.ron|run duel.ron --json|check duel.ron|log a.fight|completions bash|\
                 simulate duel.ron --fights 9|new folder|--help";
    for arguments in calls.split('|') {
        let (_, writer) = std::io::pipe().unwrap();
        let output = desk.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Desk::new().secha(&format!("completions {shell}"), "", 0).out;
        assert!(script.contains("simulate") && script.contains("carry"), "{shell}");
    }
}

#[test]
fn zsh_takes_the_first_word_for_the_subcommand_or_a_file() {
    let script = Desk::new().secha("completions zsh", "", 0).out;
    assert!(script.contains("{_secha_commands; _files}") && script.contains("case $line[1] in"));
    assert!(!script.contains("$line[2]") && !script.contains("'::file "));
}

#[test]
fn a_wrong_call_is_explained_in_both_languages_with_status_2() {
    let desk = Desk::new();
    for (arguments, culprit) in [
        ("run", "FILE"),
        ("run duel.ron --sed 1", "--seed"),
        ("run duel.ron --seed many", "many"),
        ("run duel.ron --dice loaded", "players"),
        ("run duel.ron --save", "--save"),
        ("run duel.ron extra", "extra"),
        ("simulate duel.ron --fights 0", "--fights"),
        ("completions dos", "bash"),
        ("other.ron check duel.ron", "other.ron"),
        ("--save here.fight simulate duel.ron", "--save"),
    ] {
        for (lang, file) in [("en", "FILE"), ("ru", "ФАЙЛ")] {
            let culprit = culprit.replace("FILE", file);
            let call = desk.secha(&format!("--lang {lang} {arguments}"), "", 2);
            assert!(call.out.is_empty() && call.errors.contains(&culprit), "{call:?}");
            assert_eq!(has_cyrillic(&call.errors), lang == "ru", "{call:?}");
        }
    }
}

#[test]
fn help_and_version_go_to_standard_output() {
    let desk = Desk::new();
    assert!(desk.secha("run --help", "", 0).out.contains("--carry"));
    assert!(has_cyrillic(&desk.secha("--help --lang ru", "", 0).out));
    assert_eq!(
        desk.secha("--version", "", 0).out.trim(),
        concat!("secha ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn without_a_terminal_the_dashboard_points_to_run() {
    assert!(Desk::new().secha("duel.ron", "", 1).errors.contains("secha run"));
}

#[test]
fn a_misspelt_subcommand_is_blamed_and_not_its_file() {
    let call = Desk::new().secha("simulte duel.ron --lang en", "", 2);
    assert!(call.errors.contains(r#"did you mean "simulate""#), "{call:?}");
}

#[test]
fn an_option_may_stand_before_the_subcommand_and_the_later_one_counts() {
    let desk = Desk::new();
    let play = |arguments| desk.secha(arguments, "damage 9d1000 ann\n", 0).out;
    assert_eq!(play("--seed 7 run duel.ron"), play("run duel.ron --seed 7"));
    assert_eq!(play("--seed 8 run duel.ron --seed 7"), play("run duel.ron --seed 7"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_is_the_first_preferred_one_that_we_have() {
    for (variables, is_russian) in [
        ("LANGUAGE=uk:ru LANG=uk_UA.UTF-8", true),
        ("LANGUAGE=uk:en:ru LANG=ru_RU.UTF-8", false),
        ("LC_ALL=C LANG=ru_RU.UTF-8", false),
        ("LANG=ru_RU.UTF-8", true),
        ("LANG=rue_UA", false),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_secha"));
        command.env_clear().envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        let help = String::from_utf8(command.arg("--help").output().unwrap().stdout).unwrap();
        assert_eq!(has_cyrillic(&help), is_russian, "{variables}");
    }
}

#[test]
fn the_russian_help_has_russian_placeholders() {
    let desk = Desk::new();
    let root = desk.secha("--help --lang ru", "", 0).out;
    assert!(root.contains("secha [ПАРАМЕТРЫ] [ФАЙЛ] [КОМАНДА]"), "{root}");
    for subcommand in ["", "run", "check", "new", "simulate", "watch", "log", "completions"] {
        let help = desk.secha(&format!("{subcommand} --help --lang ru"), "", 0).out;
        let words = help.split(|c: char| !c.is_ascii_uppercase());
        let mut capitals = words.filter(|word| word.len() > 1);
        assert!(capitals.all(|word| ["JSON", "UTF"].contains(&word)), "{help}");
    }
}
