//! `run --campaign` and `secha party`.

use std::fs;

use serde_json::Value;

use crate::Desk;

fn game() -> Desk {
    let desk = Desk::new();
    desk.secha("new game", "", 0);
    let den =
        r#"(name: "Den", sides: [(name: "Us", party: true), (name: "Pack", members: ["Wolf"])])"#;
    fs::write(desk.path("game/den.ron"), den).unwrap();
    desk
}

fn heroes(desk: &Desk) -> Value {
    desk.secha("party game --json", "", 0).json()[0]["heroes"].clone()
}

#[test]
fn the_campaign_is_found_from_a_folder_inside_it() {
    let desk = game();
    fs::create_dir(desk.path("game/maps")).unwrap();
    let mut party = desk.command("party");
    let output = party.current_dir(desk.path("game/maps")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Ratibor"), "{output:?}");
}

#[test]
fn only_a_run_with_the_flag_takes_the_party_and_changes_it() {
    let desk = game();
    let first =
        desk.secha("run game/encounter.ron --campaign", "damage 7 ratibor\nend heroes\n", 0);
    assert!(first.errors.contains("no history yet"), "{first:?}");
    let hp = |arguments| {
        desk.secha(arguments, "damage 1 ratibor\nend\n", 0).json()[0]["fighters"][0]["hp"].clone()
    };
    assert_eq!(hp("run game/den.ron --json"), 26);
    assert_eq!(hp("run game/den.ron --json --campaign --save copy.fight"), 19);
    assert_eq!(hp("run game/den.ron --json --carry copy.fight"), 18);
    assert_eq!(heroes(&desk)[0]["hp"], 18);
}

#[test]
fn a_run_is_refused_while_another_fight_holds_the_party() {
    let desk = game();
    desk.secha("run game/den.ron --campaign", "damage 26 ratibor\n", 0);
    assert!(desk.secha("run game/encounter.ron --campaign", "", 1).errors.contains("Den"));
    let saves = fs::read_dir(desk.path("game/saves")).unwrap().flatten().map(|it| it.file_name());
    let save = saves.map(|it| it.into_string().unwrap()).find(|it| it.ends_with(".fight")).unwrap();
    desk.secha(&format!("run game/den.ron --campaign --carry game/saves/{save}"), "", 2);
    desk.secha(&format!("run game/saves/{save} --campaign"), "end\n", 0);
    desk.secha("run game/den.ron --campaign", "note next\n", 0);
    desk.secha(&format!("run game/saves/{save} --campaign"), "", 1);
    assert!(desk.secha("run duel.ron --campaign", "", 1).errors.contains("in no campaign"));
}

#[test]
fn the_party_is_written_with_the_fields_of_a_fighter_and_in_sentences() {
    let desk = game();
    let run = desk.secha("run game/den.ron --campaign --json", "damage 26 ratibor\n", 0).json();
    let mut heroes = heroes(&desk);
    heroes[0].as_object_mut().unwrap().remove("sits_out");
    heroes[0]["side"] = "Us".into();
    assert_eq!((&heroes[0], &heroes[0]["status"]), (&run[1]["fighters"][0], &"down".into()));

    let all = desk.secha("party game", "", 0).out;
    assert!(
        all.starts_with("Ratibor — 0 of 26 hit points, down.") && all.contains("Spark"),
        "{all}"
    );
    desk.secha("party game lada --output lada.txt", "", 0);
    let lada = fs::read_to_string(desk.path("lada.txt")).unwrap();
    assert!(all.ends_with(&lada) && lada.starts_with("Lada"), "{lada}");
    desk.secha("party game lada --output lada.txt", "", 1);
    assert!(desk.secha("party game eve", "", 1).errors.contains("Ratibor, Lada"));
    assert!(desk.secha("party", "", 1).errors.contains("in no campaign"));
}

#[test]
fn new_leaves_a_secha_ron_that_is_there() {
    let desk = Desk::new();
    fs::create_dir(desk.path("game")).unwrap();
    fs::write(desk.path("game/secha.ron"), "(heroes: [])").unwrap();
    desk.secha("new game", "", 0);
    assert_eq!(fs::read_to_string(desk.path("game/secha.ron")).unwrap(), "(heroes: [])");
}

#[test]
fn a_faulty_manifest_or_a_damaged_record_is_refused_with_its_cause_and_left_as_it_is() {
    let desk = game();
    desk.secha("run game/den.ron --campaign", "damage 7 ratibor\nend\n", 0);
    let head = fs::read_dir(desk.path("game/saves/party")).unwrap().next().unwrap().unwrap().path();
    for (file, cause) in [(desk.path("game/secha.ron"), "secha.ron"), (head, ".party")] {
        let whole = fs::read(&file).unwrap();
        let half = &whole[..whole.len() - 9];
        fs::write(&file, half).unwrap();
        for call in ["party game", "run game/encounter.ron --campaign"] {
            assert!(desk.secha(call, "", 1).errors.contains(cause), "{call}");
        }
        assert_eq!(fs::read(&file).unwrap(), half);
        fs::write(&file, whole).unwrap();
    }
    assert_eq!(heroes(&desk)[0]["hp"], 19);
}

#[test]
fn a_sheet_for_the_chat_has_the_heros_class_and_none_of_the_gms_notes() {
    let desk = Desk::new();
    let manifest = r#"(heroes: ["Ann"], creatures: [(name: "Ann", hp: 9, class: "ranger", level: 3, text: "A spy")])"#;
    fs::write(desk.path("secha.ron"), manifest).unwrap();
    let sheet = desk.secha("party ann", "", 0).out;
    assert!(
        sheet.starts_with("Ann — ranger, level 3, 9 of 9 hit points.") && !sheet.contains("spy"),
        "{sheet}"
    );
}
