//! The real program, without a terminal.

#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as the tests do")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const DUEL: &str = r#"(
    name: "Duel",
    sides: [(name: "Town", players: true, members: ["Ann"]),
            (name: "Wild", unaware: true, members: ["Boar"])],
    creatures: [(name: "Ann", hp: 10, weapons: [(name: "Spear", damage: "1d6+1")]),
                (name: "Boar", hp: 7, weapons: [(name: "Tusks", damage: 3)])],
)"#;

/// A folder to work in, with `duel.ron` in it.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path("duel.ron"), DUEL).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
        command.current_dir(&self.0).env("XDG_STATE_HOME", self.path("state"));
        if !arguments.contains("--lang") {
            command.arg("--lang=en");
        }
        command.args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    #[track_caller]
    fn secha(&self, arguments: &str, input: impl AsRef<[u8]>, status: i32) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        // The program may rightly end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        let outcome = Outcome { status: output.status.code().unwrap(), out, errors };
        assert_eq!(outcome.status, status, "{arguments}: {outcome:#?}");
        outcome
    }
}

impl Outcome {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn has_cyrillic(text: &str) -> bool {
    text.contains(|c| ('а'..='я').contains(&c))
}

#[test]
fn run_tells_the_fight_and_saves_nothing() {
    let desk = Desk::new();
    let run = desk.secha("run duel.ron", "# a comment\n\nattack boar\n15\npass\n6", 0);
    assert!(
        run.out.contains("Ann attacks Boar with Spear: a hit (15).\n? Ann hits Boar"),
        "{run:?}"
    );
    assert!(run.out.ends_with("Victory: Town.\n"), "{run:?}");
    assert_eq!((run.errors.as_str(), desk.0.path().read_dir().unwrap().count()), ("", 1));
}

#[test]
fn run_goes_on_after_a_refusal_and_ends_with_status_1() {
    let run = Desk::new().secha("run duel.ron", b"block\n\xff\xfe\ninteract\n", 1);
    let refusals: Vec<_> = run.errors.lines().collect();
    assert!(refusals[0].starts_with("Refused: that does not answer the question"), "{run:?}");
    assert_eq!(refusals[1..], ["Refused: the line is not UTF-8 text"]);
    assert!(run.out.contains("Ann interacts"), "{run:?}");
}

#[test]
fn json_has_a_line_for_the_start_and_for_each_command() {
    let input = "attack boar\n\n21\n15\n# no answer\npass\n6\n";
    let states = Desk::new().secha("run duel.ron --json", input, 1).json();
    let phases: Vec<_> = states.iter().map(|state| state["phase"].as_str().unwrap()).collect();
    assert_eq!(phases, ["preparation", "action", "action", "reaction", "action", "over"]);
    assert!(states[1]["error"].is_null());
    assert!(states[2]["error"].as_str().unwrap().contains("1 to 20"));
    assert_eq!(states[0]["order"], json!([["Ann"], ["Boar"]]));
    assert_eq!(states[3]["prompt"]["options"], json!(["dodge", "pass"]));
    assert_eq!(states[3]["log"], json!(["Ann attacks Boar with Spear: a hit (15)."]));
    assert_eq!([&states[4]["prompt"]["dice"], &states[4]["prompt"]["for"]], ["1d6+1", "damage"]);
    assert_eq!([&states[5]["winner"], &states[5]["fighters"][1]["status"]], ["Town", "down"]);
}

#[test]
fn each_answer_comes_at_once_and_is_saved_by_then() {
    let desk = Desk::new();
    let mut child = desk.command("run duel.ron --json --save a.fight").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "damage 2 ann").unwrap();
    assert!(answers.next().unwrap().unwrap().contains(r#""hp":8"#));
    assert!(desk.secha("run a.fight", "", 1).errors.contains("another copy"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.secha("run a.fight --json", "", 0).json()[0]["fighters"][0]["hp"], 8);
}

#[test]
fn a_seed_gives_the_same_fight() {
    let desk = Desk::new();
    let play =
        |seed| desk.secha(&format!("run duel.ron --seed {seed}"), "damage 9d1000 ann\n", 0).out;
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn a_save_goes_on_without_its_encounter_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save kept", "attack boar\n+\n", 0);
    assert!(desk.secha("run duel.ron --save kept", "", 1).errors.contains("exists already"));
    fs::remove_file(desk.path("duel.ron")).unwrap();
    assert!(desk.secha("run kept", "pass\n6\n", 0).out.contains("Victory: Town"));
    assert!(desk.secha("check kept", "", 0).out.contains("a saved fight"));
}

#[test]
fn a_fight_that_cannot_be_saved_goes_on_with_one_warning() {
    let run = Desk::new().secha("run duel.ron --json --save duel.ron/a.fight", "interact\n", 1);
    assert_eq!(run.errors.matches("NOT SAVED").count(), 1);
    assert!(run.json()[1]["error"].is_null());
    assert!(
        run.json()[1]["unsaved"].as_str().unwrap().contains("where a folder should be"),
        "{run:?}"
    );
}

#[test]
fn carry_brings_the_party_or_says_that_there_is_none() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 4 ann boar\n", 0);
    let fighters = &desk.secha("run duel.ron --json --carry a.fight", "", 0).json()[0]["fighters"];
    assert_eq!([&fighters[0]["hp"], &fighters[1]["hp"]], [6, 7]);
    fs::write(desk.path("other.ron"), DUEL.replace("Ann", "Eve")).unwrap();
    assert!(desk.secha("run other.ron --carry a.fight", "", 1).errors.contains("nothing to carry"));
}

#[test]
fn a_chain_of_carries_keeps_a_hero_who_sat_out_and_names_those_not_carried() {
    let desk = Desk::new();
    let fight = |heroes: &str| {
        format!(
            r#"(creatures: [(name: "Ann", hp: 9), (name: "Dan", hp: 9), (name: "Eve", hp: 9), (name: "Rat", hp: 1)],
                sides: [(name: "Us", players: true, members: [{heroes}]), (name: "Them", members: ["Rat"])])"#
        )
    };
    fs::write(desk.path("both.ron"), fight(r#""Dan", "Ann""#)).unwrap();
    fs::write(desk.path("other.ron"), fight(r#""Ann", "Eve""#)).unwrap();
    desk.secha("run both.ron --save a.fight", "damage 4 dan\n", 0);
    let notes = desk.secha("run other.ron --carry a.fight --save b.fight", "", 0).errors;
    assert!(notes.contains("starting fresh: Eve") && notes.contains("later one: Dan"), "{notes}");
    fs::remove_file(desk.path("a.fight")).unwrap();
    let third = desk.secha("run both.ron --json --carry b.fight", "", 0).json();
    assert_eq!(third[0]["fighters"][0]["hp"], 5);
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
fn check_goes_through_every_file() {
    let desk = Desk::new();
    fs::write(desk.path("bad.ron"), DUEL.replace(r#"["Boar"]"#, r#"["Baor"]"#)).unwrap();
    let check = desk.secha("check bad.ron missing.ron duel.ron", "", 1);
    assert!(check.out.starts_with("duel.ron: ") && check.out.lines().count() == 1, "{check:?}");
    assert!(check.errors.contains("bad.ron:4:") && check.errors.contains("missing.ron"));
    assert!(!check.errors.contains('\x1b'));
    let run = desk.secha("run bad.ron", "", 1);
    assert!(run.out.is_empty() && run.errors.contains("Baor"), "{run:?}");
}

#[test]
fn new_writes_files_that_check_and_play_in_both_languages() {
    let desk = Desk::new();
    for lang in ["en", "ru"] {
        let new = desk.secha(&format!("new {lang} --lang {lang}"), "", 0);
        let files: Vec<_> = new.out.lines().take(4).collect();
        assert_eq!(desk.secha(&format!("check {}", files.join(" ")), "", 0).errors, "");
        let arguments = format!("run {} --dice auto --seed 1 --lang {lang}", files[0]);
        let run = desk.secha(&arguments, "auto\n".repeat(400), 1);
        assert!(run.out.contains(if lang == "en" { "Victory" } else { "Побеждает" }), "{run:?}");
        let after_the_end = if lang == "en" { "is over" } else { "окончен" };
        assert!(run.errors.lines().all(|line| line.contains(after_the_end)), "{run:?}");
    }
}

#[test]
fn new_writes_nothing_if_one_of_its_files_exists() {
    let desk = Desk::new();
    fs::write(desk.path("party.ron"), "mine").unwrap();
    assert!(desk.secha("new .", "", 1).errors.contains("party.ron exists already"));
    assert_eq!(fs::read_to_string(desk.path("party.ron")).unwrap(), "mine");
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn log_gives_the_account_and_the_figures() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note gone\nundo\nattack boar\n+\npass\n6\n", 0);
    let log = desk.secha("log a.fight", "", 0).out;
    assert!(log.starts_with("# Duel\n") && log.contains("\n## Round 1\n"), "{log}");
    assert!(log.contains("| Ann | Town | 10/10 | 7 | 0 |") && !log.contains("gone"), "{log}");
    assert!(desk.secha("log duel.ron", "", 1).errors.contains("not a saved fight"));
}

#[test]
fn log_writes_either_form_to_a_new_file_and_never_over_an_old_one() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note plot\nattack boar\n+\npass\n6\n", 0);
    for (flags, name) in [("--lang ru", "whole.md"), ("--lang ru --brief", "brief.txt")] {
        let printed = desk.secha(&format!("log a.fight {flags}"), "", 0).out;
        assert_eq!(printed.contains("plot"), name == "whole.md", "{printed}");
        desk.secha(&format!("log a.fight {flags} --output {name}"), "", 0);
        assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), printed);
    }
    let refused = desk.secha("log a.fight --output duel.ron", "", 1).errors;
    assert!(refused.contains("duel.ron exists already"), "{refused}");
    assert_eq!(fs::read_to_string(desk.path("duel.ron")).unwrap(), DUEL);
}

#[test]
fn the_players_log_leaves_out_notes_and_figures() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note plot\nattack boar\n+\npass\n6\n", 0);
    let log = desk.secha("log a.fight --players", "", 0).out;
    assert!(log.contains("- Ann hits Boar for 7. Boar is down."), "{log}");
    assert!(!["plot", "Duel", "|", "→"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn hostile_names_stay_plain_text() {
    let desk = Desk::new();
    fs::write(desk.path("duel.ron"), DUEL.replace("Duel", r"A\n# B\u{1b}[2J")).unwrap();
    let input = "rename ann <b>|[x](http://y)\x1b[31m\nnote ![i](j) `k`\x07\u{202e}\ninteract\n";
    let run = desk.secha("run duel.ron --save a.fight", input, 0).out;
    let log = desk.secha("log a.fight", "", 0).out;
    for text in [&run, &log] {
        assert!(!text.contains(['\x1b', '\x07', '\u{202e}']), "{text:?}");
    }
    assert!(log.contains(r"| \<b\>\|\[x\](http\://y)"), "{log}");
    assert!(log.contains(r"!\[i\](j) \`k\`") && !log.contains("\n# "), "{log}");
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
fn simulate_gives_the_same_figures_on_any_number_of_threads() {
    let desk = Desk::new();
    let [one, three] = [1, 3].map(|threads| {
        let arguments =
            format!("simulate duel.ron --json --fights 900 --seed 4 --threads {threads}");
        let mut figures = desk.secha(&arguments, "", 0).json().remove(0);
        assert!(figures["seconds"].take().is_number());
        figures
    });
    assert_eq!(one, three);
    let ends = [&one["wins"]["Town"], &one["wins"]["Wild"], &one["draws"], &one["unfinished"]];
    assert_eq!(ends.map(|count| count.as_u64().unwrap()).iter().sum::<u64>(), 900);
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
        for lang in ["en", "ru"] {
            let call = desk.secha(&format!("--lang {lang} {arguments}"), "", 2);
            assert!(call.out.is_empty() && call.errors.contains(culprit), "{call:?}");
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
fn other_modes_on_reopening_leave_undo_and_redo_as_they_were() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 1 ann\ndamage 2 ann\nundo\n", 0);
    desk.secha("run a.fight --dice ask", "", 0);
    let call = desk.secha("run a.fight", "redo\nundo\nundo\nskip\nattack ann\n", 0);
    assert!(call.out.contains("Done again: Ann takes 2 damage"), "{call:?}");
    assert!(call.out.ends_with("Boar rolls d20 to hit: 11 or more\n"), "{call:?}");
}

#[test]
fn an_option_may_stand_before_the_subcommand_and_the_later_one_counts() {
    let desk = Desk::new();
    let play = |arguments| desk.secha(arguments, "damage 9d1000 ann\n", 0).out;
    assert_eq!(play("--seed 7 run duel.ron"), play("run duel.ron --seed 7"));
    assert_eq!(play("--seed 8 run duel.ron --seed 7"), play("run duel.ron --seed 7"));
}

#[test]
fn a_script_may_end_its_lines_in_any_way() {
    let desk = Desk::new();
    for end in ["\n", "\r\n", "\r"] {
        let script = ["damage 1 ann", "damage 2 ann", ""].join(end);
        let states = desk.secha("run duel.ron --json", script, 0).json();
        let hp: Vec<_> = states.iter().map(|state| &state["fighters"][0]["hp"]).collect();
        assert_eq!(hp, [10, 9, 7], "{end:?}");
    }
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
        let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
        command.env_clear().envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        let help = String::from_utf8(command.arg("--help").output().unwrap().stdout).unwrap();
        assert_eq!(has_cyrillic(&help), is_russian, "{variables}");
    }
}

#[test]
fn reload_takes_a_changed_file_and_refuses_a_faulty_one() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 2 boar\n", 0);
    fs::write(desk.path("duel.ron"), DUEL.replace("hp: 7", "hp: 9, sheild: true")).unwrap();
    let states = desk.secha("run a.fight --json", "reload\n", 1).json();
    assert!(states[1]["error"].as_str().unwrap().contains("sheild"), "{states:?}");
    assert_eq!(states[1]["fighters"], states[0]["fighters"]);
    fs::write(desk.path("duel.ron"), DUEL.replace("hp: 7", "hp: 9")).unwrap();
    let states = desk.secha("run a.fight --json", "перечитать\nundo\n", 0).json();
    let hp: Vec<_> = states.iter().map(|state| &state["fighters"][1]["hp"]).collect();
    assert_eq!(hp, [5, 7, 5]);
}
