//! However a file was saved or typed, it loads as the clean one does.

use super::{EVERYTHING, encounter, load_from_disk};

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
        ("target: Self", "target: some( Self )"),
        (r#""Poison": 2"#, r#""Poison": Some(2),"#),
        (r#""Poison", 2)"#, r#""Poison", Some(2),)"#),
        (r#"Apply("Veil")"#, "Apply (\"Veil\", None, // for ever\n)"),
        (r#"Drain(2)"#, r#"Drain("2", None)"#),
        (r#""Mana""#, r#""M\u{61}n\x61""#),
    ]);
}
