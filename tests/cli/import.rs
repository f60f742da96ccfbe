//! `secha import`, and a table given to another command.

use std::fs;

use crate::{DUEL, Desk};

const TABLE: &str = "Name;HP;Damage;Speed\nWolf;11;1d6+1;40\nBear;many;1d8;30\nAnn;25;;30\n";

fn with_a_table() -> Desk {
    let desk = Desk::new();
    fs::write(desk.path("beasts.csv"), TABLE).unwrap();
    desk
}

#[test]
fn what_is_printed_passes_the_check_and_what_is_left_out_is_named() {
    let desk = with_a_table();
    let import = desk.secha("import beasts.csv", "", 1);
    assert!(
        import.errors.contains("Row 3 (Bear)") && import.errors.contains("Speed"),
        "{import:?}"
    );
    fs::write(desk.path("beasts.ron"), import.out).unwrap();
    assert!(desk.secha("check beasts.ron", "", 0).out.contains("2 creatures"));

    fs::write(desk.path("beasts.csv"), TABLE.replace("many", "30")).unwrap();
    assert!(desk.secha("import beasts.csv", "", 0).out.contains("Bear"));
}

#[test]
fn into_a_file_adds_new_names_and_touches_a_namesake_only_when_asked() {
    let desk = with_a_table();
    let commented = format!("// Our first duel.\n{DUEL}");
    fs::write(desk.path("duel.ron"), &commented).unwrap();
    let read = || fs::read_to_string(desk.path("duel.ron")).unwrap();

    let import = desk.secha("import beasts.csv --into duel.ron", "", 1);
    assert!(import.errors.contains("Ann is there already"), "{import:?}");
    assert!(read().contains("\"Wolf\"") && read().starts_with(&commented[..commented.len() - 6]));

    let before = read();
    desk.secha("import beasts.csv --into duel.ron --update", "", 1);
    assert_eq!(read(), before.replace("\"Ann\", hp: 10", "\"Ann\", hp: 25"));

    desk.secha("import beasts.csv --into new/beasts.ron", "", 1);
    assert!(desk.secha("check new/beasts.ron", "", 0).out.contains("2 creatures"));
}

#[test]
fn a_faulty_file_is_not_written_into() {
    let desk = with_a_table();
    for file in ["beasts.csv", "bad.ron"] {
        fs::write(desk.path("bad.ron"), "(creatures: [").unwrap();
        let before = fs::read(desk.path(file)).unwrap();
        let import = desk.secha(&format!("import beasts.csv --into {file}"), "", 1);
        assert!(import.out.is_empty() && import.errors.contains(file), "{import:?}");
        assert_eq!(fs::read(desk.path(file)).unwrap(), before);
    }
}

#[test]
fn check_says_that_a_table_is_for_import() {
    let desk = with_a_table();
    fs::copy("tests/tables/campaign.xlsx", desk.path("Beasts.XLSX")).unwrap();
    fs::write(desk.path("fight.ron"), r#"(include: ["beasts.csv"])"#).unwrap();
    for file in ["beasts.csv", "Beasts.XLSX", "fight.ron"] {
        let errors = desk.secha(&format!("check {file}"), "", 1).errors;
        assert!(errors.contains("this is a table") && errors.contains("import"), "{errors}");
        assert_eq!(errors.matches("error").count(), 1, "{errors}");
    }
    fs::write(desk.path("duel.csv"), DUEL).unwrap();
    desk.secha("check duel.csv", "", 0);
}
