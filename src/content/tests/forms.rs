//! However a file was saved or typed, it loads as the clean one does.

use super::{EVERYTHING, encounter, load_from_disk, problems};
use crate::content::Warning;

#[track_caller]
fn assert_same(bytes: impl AsRef<[u8]>) {
    assert_ne!(bytes.as_ref(), EVERYTHING.as_bytes());
    let loaded = load_from_disk(&[("fight.ron", bytes.as_ref())]).unwrap();
    assert!(loaded.warnings.is_empty());
    assert_eq!(loaded.encounter, encounter(EVERYTHING));
}

#[track_caller]
fn assert_same_with(swaps: &[(&str, &str)]) {
    for (clean, typed) in swaps {
        assert_same(EVERYTHING.replace(clean, typed));
    }
}

/// Changes the parts of the file that are outside its strings.
fn outside_strings(change: impl Fn(&str) -> String) -> String {
    let parts = EVERYTHING.split('"').enumerate();
    let parts = parts.map(|(at, part)| if at % 2 == 0 { change(part) } else { part.to_owned() });
    parts.collect::<Vec<_>>().join("\"")
}

#[test]
fn a_byte_order_mark() {
    assert_same(format!("\u{feff}{EVERYTHING}"));
}

#[test]
fn utf16_in_either_byte_order_with_or_without_a_mark() {
    for text in [format!("\u{feff}{EVERYTHING}"), EVERYTHING.replace('\n', "\r\n")] {
        assert_same(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_same(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn windows_1251() {
    assert_same(encoding_rs::WINDOWS_1251.encode(EVERYTHING).0);
    assert_same(encoding_rs::WINDOWS_1251.encode(&EVERYTHING.replace("\"Ёж\"", "«Ёж»")).0);
}

#[test]
fn another_old_encoding_is_read_and_named() {
    use encoding_rs::{IBM866, KOI8_R, WINDOWS_1252};
    for (encoding, called, names) in [
        (KOI8_R, "KOI8-R", ["Серый волк", "Ольга", "Гоблин"]),
        (IBM866, "CP866", ["Серый волк", "Ольга", "Гоблин"]),
        (WINDOWS_1252, "Windows-1252", ["Éowyn", "Bran", "Wolf"]),
        (WINDOWS_1252, "Windows-1252", ["Jörg", "François", "Miller’s ghost"]),
    ] {
        let creatures = names.map(|name| format!(r#"(name: "{name}", hp: 9),"#)).concat();
        let text = format!("(creatures: [{creatures}])");
        let loaded = load_from_disk(&[("fight.ron", &encoding.encode(&text).0)]).unwrap();
        assert_eq!(loaded.encounter, encounter(&text));
        assert_eq!(problems(Ok(loaded)), [Warning::GuessedEncoding(called).into()]);
    }
}

#[test]
fn windows_1251_is_not_taken_for_another_encoding_however_little_russian_there_is() {
    for (name, damage) in [
        ("Wolf", "1к6"),
        ("Ёж", "1"),
        ("Яр", "1"),
        ("ОРК", "1"),
        ("орк", "1"),
        ("Я", "1"),
        ("«Wolf» №2 — a", "1–6"),
        ("Miller’s ghost", "1"),
        ("Boss Тролль", "2Д6"),
    ] {
        let text = format!(
            r#"(creatures: [(name: "{name}", hp: 9, weapons: [(name: "A", damage: "{damage}")])])"#
        );
        let loaded = load_from_disk(&[("fight.ron", &encoding_rs::WINDOWS_1251.encode(&text).0)]);
        assert_eq!(loaded.as_ref().map(|it| &it.encounter).ok(), Some(&encounter(&text)), "{name}");
        assert_eq!(problems(loaded), [], "{name}");
    }
}

#[test]
fn any_line_ending_or_no_last_one() {
    assert_same_with(&[("\n", "\r\n"), ("\n", "\r")]);
    assert_same(EVERYTHING.trim_end());
    assert_same(format!("{EVERYTHING}// the end"));
}

#[test]
fn tabs_and_unusual_spaces_between_tokens() {
    for space in ["\t", "\u{a0}", "\u{202f}", "\u{3000}", " \u{200b}"] {
        assert_same(outside_strings(|part| part.replace(' ', space)));
    }
}

#[test]
fn typographic_quotes_around_strings() {
    for quotes in ["“”", "«»", "„“", "””", "““", "‘’", "“\"", "\"”", "«\"", "\"»"]
    {
        let mut quotes = quotes.chars().cycle();
        let swap = |c| if c == '"' { quotes.next().unwrap() } else { c };
        assert_same(EVERYTHING.chars().map(swap).collect::<String>());
    }
}

#[test]
fn quotes_inside_a_string_stay_as_typed() {
    for (written, meant) in [
        (r#""Меч «Жало»""#, "Меч «Жало»"),
        (r#""a”, hp: “b""#, "a”, hp: “b"),
        (r#""«""#, "«"),
        (r#""Ogre's \"club\" // ) ] /*""#, r#"Ogre's "club" // ) ] /*"#),
        ("«Меч «Жало»»", "Меч «Жало»"),
        ("««Да», сказал он: «нет», — и ушёл»", "«Да», сказал он: «нет», — и ушёл"),
        ("«Меч „Жало“, острый»", "Меч „Жало“, острый"),
        ("„Меч „Жало“, острый“", "Меч „Жало“, острый"),
        ("“He said “hi”, adding: bye”", "He said “hi”, adding: bye"),
        ("“Ogre’s «club»”", "Ogre’s «club»"),
        (r#"«say "hi", then\tgo»"#, r#"say "hi", then go"#),
        (r#"“say \"hi\"”"#, r#"say "hi""#),
        (r#"«a 5", rusty nail»"#, r#"a 5", rusty nail"#),
        ("‘Ogre’s club’", "Ogre’s club"),
        (r##"r#"C:\new "x""#"##, r#"C:\new "x""#),
        ("“”", ""),
    ] {
        assert_eq!(encounter(&format!("(text: {written}, name: “N”)")).text, meant, "{written}");
    }
}

#[test]
fn a_typographic_minus_in_a_number_or_dice() {
    assert_same_with(&[("-", "−"), ("-", "–"), ("-", "—"), ("-", "‑")]);
}

#[test]
fn any_letter_case_in_fields_and_words() {
    assert_same(outside_strings(str::to_uppercase));
    assert_same(outside_strings(str::to_lowercase));
}

#[test]
fn any_spelling_of_a_name_that_is_referred_to() {
    assert_same_with(&[
        (r#"["Ёж"]"#, r#"[" ЕЖ"]"#),
        (r#"["Ёж"]"#, "[\"е\u{308}ж\"]"),
        (r#"["Ёж"]"#, r#"["ᴇ ж"]"#),
        (r#"Cure("Veil")"#, r#"Cure("vEIL")"#),
    ]);
}

#[test]
fn rules_may_be_written_as_an_option() {
    assert!(encounter("(rules: Some((reroll: true)))").rules.reroll);
    assert_eq!(encounter("(rules: None)"), encounter("()"));
}

#[test]
fn a_name_is_found_whichever_apostrophe_it_is_typed_with() {
    let loaded = encounter(
        r#"(creatures: [(name: "Miller’s ghost", hp: 9, helpers: [(creature: "Miller's ghost")])])"#,
    );
    assert_eq!(usize::from(loaded.creatures[0.into()].helpers[0].creature), 0);
}

#[test]
fn whatever_ron_itself_allows() {
    assert_same_with(&[
        ("Encounter(", "("),
        ("Encounter(", "#![enable(implicit_some)]\nEncounter\n("),
        (r#"(name: "Wolf""#, r#"Creature(name: "Wolf""#),
        (r#"(creature: "Wolf""#, r##"/* a /* " */ ) */ (creature /**/ : r#"Wolf"# /* ] */"##),
        ("uses: 1", "uses: Some(1)"),
        ("uses: 1", "uses: +1, cooldown: None"),
        ("hp: 24", "hp: 0x18"),
        ("hp: 24", "hp: 2_4"),
        ("hp: 24", "r#hp: 24u8"),
        ("attack: -2", "attack: -2i32"),
        ("kind: Magic", "kind: r#Magic"),
        ("(bonus: (attack: -5))", "Some((bonus: Some((attack: -5),)))"),
        ("target: Self", "target: some( Self )"),
        (r#""Poison": 2"#, r#""Poison": Some(2),"#),
        (r#""Poison", 2)"#, r#""Poison", Some(2),)"#),
        (r#"Apply("Veil")"#, "Apply (\"Veil\", None, // for ever\n)"),
        (r#"Drain(2)"#, r#"Drain("2", None)"#),
        (r#""Mana""#, r#""M\u{61}n\x61""#),
    ]);
}
