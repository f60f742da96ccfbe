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
