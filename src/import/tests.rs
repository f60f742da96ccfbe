//! Tables as people keep them. Whatever comes in is also loaded as a file.

use encoding_rs::WINDOWS_1251;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::text::Lang;

const WORKBOOK: &[u8] = include_bytes!("../../tests/tables/campaign.xlsx");
const CLEAN: &str = "Name,HP,Damage,Attack,Shield\nWolf,11,1d6+1,3,no\nOgre,6d10+12,2d8,-1,yes\n";

/// Each creature's record, and then each remark.
fn said(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let import = match read_bytes(bytes.as_ref()) {
        Ok(import) => import,
        Err(error) => return vec![error.say(Lang::En)],
    };
    let records: Vec<_> =
        import.creatures.iter().map(|it| it.to_value(Lang::En).to_line()).collect();
    let file = format!("(creatures: [{}])", records.join(","));
    let loaded = content::load_embedded("table.ron", &[("table.ron", &file)]);
    assert_eq!(loaded.expect(&file).encounter.creatures.len(), records.len());
    records.into_iter().chain(import.remarks.iter().map(|it| it.say(Lang::En))).collect()
}

/// What a wolf of 11 hit points has besides, or else the remark on its row.
fn wolf(headers: &str, cells: &str) -> String {
    let said = said(format!("Name\tHP\t{headers}\nWolf\t11\t{cells}")).join(" ");
    said.replace("(name: \"Wolf\", hp: 11", "").trim_start_matches(", ").replace('"', "'")
}

#[test]
fn a_clean_table_gives_a_record_for_each_row() {
    let wolf = r#"(name: "Wolf", hp: 11, bonus: (attack: 3), weapons: [(name: "Strike", damage: "1d6+1")])"#;
    let ogre = r#"(name: "Ogre", hp: "6d10+12", shield: true, bonus: (attack: -1), weapons: [(name: "Strike", damage: "2d8")])"#;
    assert_eq!(said(CLEAN), [wolf, ogre]);
}

#[test]
fn a_real_sheet_gives_the_same_as_a_clean_one() {
    let russian = "Бестиарий, том 1;;;;\r\n\r\nИМЯ;Макс. ОЗ;урон ;Бонус атаки;Щит;Броня\r\n\
        Wolf;11,0;1к6+1 (4);+3;—;N/A\r\n;;;;\r\nOgre;45 (6д10 + 12);9 (2к8);–1;Да;\r\n";
    let padded = "```\n\"Shield\", \"Attack\", \"Damage\", \"Hit_Points\", \"Monster\"\n\
        FALSE, d20+3, \"1d6 + 1\", 1.1E+01, \"Wolf\"\n1, -1, 2D8, 6d10+12 hp, Ogre\n```";
    let from_a_chat = "| Name | HP | Damage | Attack | Shield |\n|---|--:|---|---|---|\n\
        | Wolf | 11 | 1d6+1 | 3 | |\n| Ogre | 6d10+12 | 2d8 | -1 | x |";
    let utf16: Vec<_> = format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().collect();
    let utf16: Vec<_> = utf16.into_iter().flat_map(u16::to_le_bytes).collect();
    let old = WINDOWS_1251.encode(russian).0;
    for table in [russian.as_bytes(), &old, padded.as_bytes(), from_a_chat.as_bytes(), &utf16] {
        assert_eq!(said(table), said(CLEAN), "{}", String::from_utf8_lossy(table));
    }
}

#[test]
fn weapons_are_read_however_the_sheet_lays_them_out() {
    let bite = "(name: 'Bite', damage: '1d6+1', deals: 'cold')";
    for (headers, cells) in [
        ("Damage", "Bite 1d6+1 cold"),
        ("Damage", "Bite: 4 (1d6 + 1) cold damage"),
        ("Damage", "Bite – 1d6+1 (cold)"),
        ("Attack", "Bite 1d6+1 cold"),
        ("Attack\tDamage", "Bite\t1d6+1, cold"),
        ("Weapon\tDamage\tDamage type", "Bite\t1d6+1\tcold"),
    ] {
        assert_eq!(wolf(headers, cells), format!("weapons: [{bite}])"), "{cells}");
    }
    let two = "weapons: [(name: 'Bite', damage: '1d6'), (name: 'Claws', damage: '2d4')])";
    for (headers, cells) in [
        ("Damage", "Bite 1d6; Claws 2d4"),
        ("Damage 2\tDamage", "Claws 2d4\tBite 1d6"),
        ("Attack 1 damage\tAttack 2 Damage", "Bite 1d6\tClaws 2d4"),
        ("Weapons\tDamage", "Bite, Claws\t1d6 / 2d4"),
        ("Weapon 1\tDamage 1\tWeapon 2\tDamage 2\tDamage 3", "Bite\t1d6\tClaws\t2d4\t—"),
    ] {
        assert_eq!(wolf(headers, cells), two, "{cells}");
    }
    assert_eq!(
        wolf("Attack 1\tDamage 1\tAttack 2\tDamage 2", "+1\t2-7\t+2\t3"),
        "weapons: [(name: 'Strike', damage: '2-7', attack: 1), (name: 'Strike', damage: 3, attack: 2)])"
    );
    assert!(wolf("Урон", "2к6 рубящии\u{306}").contains("deals: 'рубящий'"));
    assert_eq!(wolf("Weapon", "Bite"), "weapons: [(name: 'Bite', damage: '?')])");
}

#[test]
fn a_cell_that_could_mean_two_things_is_refused() {
    let damages =
        ["1,5", "2d6/2", "1d6 + Str", "2 x 1d6", "1d6 cold + 1d4 fire", "1e6", "7-2", "02.июл"];
    for damage in damages {
        let refusal = format!("Row 2 (Wolf) is left out. Damage, '{damage}': write dice");
        assert!(wolf("Damage", damage).starts_with(&refusal), "{}", wolf("Damage", damage));
    }
    for hp in
        ["12/20", "1,200", "1.000", "12.5", "0", "-3", "about 12", "?", "inf", "#N/A", "12 15"]
    {
        let refusal = format!("Row 2 (Wolf) is left out. HP, \"{hp}\": write a whole number");
        assert!(said(format!("Name;HP\nWolf;{hp}"))[0].starts_with(&refusal), "{hp}");
    }
    assert_eq!(said("Name;HP\nWolf;1\u{a0}200"), ["(name: \"Wolf\", hp: 1200)"]);
    assert!(wolf("Shield", "+2").ends_with("write yes or no."));
}

#[test]
fn a_faulty_row_is_named_and_the_rest_come_in() {
    let table = "Name,HP,Notes\n\nRat,2,\"two\nlines\"\nBat\n,5\nrat,3\nCat,4,black, thin\nOwl,1\n\
        Total,10\nElk,9,\"big\nFox,3,red";
    assert_eq!(
        said(table),
        [
            r#"(name: "Rat", hp: 2, text: "two\nlines")"#,
            r#"(name: "Owl", hp: 1)"#,
            "Row 4 (Bat) is left out. It has no hit points.",
            "Row 5 is left out. It has no name.",
            "Row 6 (rat) is left out. An earlier row has this name.",
            "Row 7 (Cat) is left out. It has more cells than there are headers. \
             Put a text with commas or semicolons in quotes.",
            "Row 9 (Total) is taken for totals, and left out.",
            "Row 10 (Elk) is left out. A quote is not closed, and has taken in the rows below.",
        ]
    );
}

#[test]
fn what_is_not_used_is_named() {
    assert_eq!(
        wolf("Speed\tHP (current)\tDamage (avg)\tEmpty", "30\t4\t5"),
        ") Columns that were not used: Speed, HP (current), Damage (avg)."
    );
    for (header, value) in [("AC", "3"), ("КД", "13"), ("Броня (КД)", "3"), ("Armor", "13 (hide)")]
    {
        assert!(wolf(header, value).contains("reads as armour class"), "{header}");
    }
    assert_eq!(wolf("Броня", "2"), "bonus: (armor: 2))");
    let corrected = said("Name,HP\nGolem,88 (1d1+0)");
    assert_eq!(corrected[0], "(name: \"Golem\", hp: 88)");
    assert!(corrected[1].contains("the dice cannot show the number"));
}

#[test]
fn a_second_table_on_a_sheet_has_its_own_headers() {
    let table = "Hero,HP,Level\nAnn,20,3\n\nHP,Monster\n11,Wolf";
    assert_eq!(said(table), ["(name: \"Ann\", hp: 20, level: 3)", "(name: \"Wolf\", hp: 11)"]);
}

#[test]
fn every_sheet_in_view_of_a_workbook_is_read() {
    let said = said(WORKBOOK);
    let starts = [
        r#"(name: "Кабан", hp: 14, weapons: [(name: "Strike", damage: "1d6+1")])"#,
        r#"(name: "Разбойник", hp: 12, shield: true, weapons: [(name: "Strike", damage: 3)])"#,
        r#"(name: "Мирра", hp: 24)"#,
        r#"The sheet "О кампании" was not used"#,
        r#"Sheet "Монстры", row 6 (Упырь) is left out. Урон: the spreadsheet has made a date"#,
        r##"Sheet "Монстры", row 7 (Скелет) is left out. ОЗ, "#DIV/0!""##,
    ];
    assert_eq!(said.len(), starts.len(), "{said:#?}");
    assert!(said.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{said:#?}");

    let said = self::said(include_bytes!("../../tests/tables/wolves.ods"));
    assert!(said[0].contains("Wolf\", hp: 11") && said[1].starts_with("Row 4 (Bear)"), "{said:?}");
}

#[test]
fn what_is_no_table_of_creatures_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| read_bytes(bytes).unwrap_err();
    assert!(matches!(refusal(&WORKBOOK[..2_000]), ImportError::NotATable));
    assert!(matches!(refusal(b"%PDF-1.7"), ImportError::NotATable));
    assert!(matches!(refusal(b""), ImportError::NoHeader));
    assert!(matches!(refusal(b"Wolf,11\nBear,30"), ImportError::NoHeader));
    assert!(matches!(refusal(b"Name,HP\n,\n"), ImportError::NoRows));

    let rows = |count| format!("Name,HP\n{}", "Wolf,11\n".repeat(count));
    assert!(read_bytes(rows(MAX_ROWS - 1).as_bytes()).is_ok());
    assert!(matches!(refusal(rows(MAX_ROWS).as_bytes()), ImportError::TooLarge));
    assert!(matches!(refusal(&vec![b' '; (MAX_MIB << 20) + 1]), ImportError::TooLarge));
}

#[test]
fn every_header_in_the_manual_is_known() {
    let english = include_str!("../../docs/reference/tables.md");
    for page in [english, include_str!("../../docs/reference/tables.ru.md")] {
        let section = page.split("\n## ").nth(1).unwrap();
        let rows: Vec<_> = section.lines().filter_map(|line| line.strip_prefix("| ")).collect();
        assert!(rows.len() > 5);
        for header in rows[1..].iter().flat_map(|row| row.split('|').next().unwrap().split(',')) {
            assert!(columns::role_of(header).is_some(), "{header}");
        }
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Wolf", "Ёж", "11", "0", "1d6", "2к8+1", "(4)", "2-7", "?", "-", "N/A", "yes", " ", " ", ",", ";", "/",
    "\"", "\\", "“", "\n", "\x1b[31m", "\u{202e}", "\u{200b}", "🐺", "99999999", ")]", "//",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whatever_the_cells_hold_the_result_loads_and_no_row_is_lost_in_silence(
        column in 0..7_usize,
        pieces in prop::collection::vec(select(PIECES), 1..5),
    ) {
        let mut row = ["Bear", "30", "Paw", "1d8", "cold", "Elf", "Asleep"].map(String::from);
        row[column] = format!("\"{}\"", pieces.concat().replace('"', "\"\""));
        let said = said(format!("Name\tHP\tWeapon\tDamage\tDamage type\tRace\tNotes\n{}", row.join("\t")));
        prop_assert!(said[0].starts_with("(name: ") || said[0].starts_with("Row 2"), "{said:?}");
        prop_assert!(!said.concat().contains(['\x1b', '\u{202e}']), "{said:?}");
    }
}
