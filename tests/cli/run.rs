//! `secha run`: commands in, the account or the JSON out.

use serde_json::json;

use crate::Desk;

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
fn a_seed_gives_the_same_fight() {
    let desk = Desk::new();
    let play =
        |seed| desk.secha(&format!("run duel.ron --seed {seed}"), "damage 9d1000 ann\n", 0).out;
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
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
