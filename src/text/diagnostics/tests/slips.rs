//! Each slip gets one diagnostic, with the right place and cause. `▸` marks the place.

use super::assert_told;

/// The slip is among a creature's fields.
#[track_caller]
fn in_creature(fields: &str, words: &str) {
    let file = format!(
        r#"(abilities: [(name: "Hex", kind: Magic, costs: {{"Mana": 3}})], effects: [(name: "Poison")],
  items: [(name: "Mana", kind: Resource), (name: "Bomb", target: Enemy, does: [Damage(1, "fire")])],
  creatures: [
    (name: "Wolf", hp: 9, {fields}),
    (name: "Bear", hp: 20),
  ],
)"#
    );
    assert_told(&file, words);
}

#[track_caller]
fn in_ability(fields: &str, words: &str) {
    let wolf = r#"creatures: [(name: "Wolf", hp: 9)]"#;
    assert_told(&format!("({wolf}, abilities: [\n(name: \"Hex\", {fields})])"), words);
}

#[track_caller]
fn in_members(members: &str, words: &str) {
    let start = r#"(creatures: [(name: "Wolf", hp: 9)], sides: [(name: "A", members: ["Wolf"]),"#;
    assert_told(&format!("{start}\n(name: \"B\", members: [{members}])])"), words);
}

#[test]
fn a_missing_comma() {
    for fields in [
        "shield: true▸ text: \"x\"",
        "text: \"x\"▸\n  shield: true",
        "text: «x»▸\n  shield: true",
        "immune: [\"Poison\"▸ \"Poison\"]",
        "immune: [“Poison”▸ “Poison”]",
        "forbids: [Dodge▸ Block]",
        "weapons: [(name: \"A\", damage: 1)▸\n (name: \"B\", damage: 1)]",
        "weapons: [(name: \"A\", damage: 1, on_hit: [Apply(\"Poison\"▸ 2)])]",
    ] {
        in_creature(fields, "a comma is missing");
    }
}

#[test]
fn other_punctuation() {
    in_creature("shield: true,▸, text: \"x\"", "one comma too many");
    in_creature("shield: true▸; text: \"x\"", "not a semicolon");
    in_creature("text: \"x\"▸; shield: true", "not a semicolon");
    in_creature("shield: true▸\u{1b}[0m", "control character");
    in_creature("shield ▸= true", "write a colon");
    in_creature("text▸ \"x\"", "a colon and a value must follow");
    in_creature("items: {\"Mana\"▸}", "a colon and a value must follow");
    in_creature("▸shield true", "a field is needed");
    in_creature("shield▸", "a colon and a value must follow");
    in_creature("shield:▸ , text: \"x\"", "a value is missing");
    in_creature("shield:\n text▸: \"x\"", "colon is out of place");
    in_creature("immune: [\"Poison\"▸: 2]", "colon is out of place");
}

#[test]
fn an_unclosed_or_stray_bracket() {
    in_creature("immune: ▸[\"Poison\", shield: true", "`[` is never closed");
    in_creature("items: ▸{\"Mana\": 1", "is never closed");
    in_creature("immune: [\"Poison\"▸)", "wrong kind of bracket: `]`");
    in_creature("shield: true)▸", "`)` closes nothing");
    assert_told("▸(\n  name: \"A\",\n", "`(` is never closed");
    assert_told("(items: [\n  ▸(name: \"A\",\n  (name: \"B\"),\n])", "`(` is never closed");
    assert_told("(\n  items: ▸[\n    (name: \"A\"),\n  effects: [],\n)", "`[` is never closed");
    assert_told("(\n  rules: ▸(\n    ties: Replace,\n  items: [],\n)", "`(` is never closed");
    assert_told("(name: \"A\")▸, items: []", "goes on after its last bracket");
}

#[test]
fn a_string_with_a_quote_too_few_or_too_many() {
    in_creature("text: ▸\"Grey, shield: true", "closing quote is missing");
    in_creature("text: ▸\"Grey, immune: [\"Poison\"]", "closing quote is missing");
    in_creature("text: ▸«Grey, items: {\"Mana\": 1}", "closing quote is missing");
    in_creature("text: ▸Grey one\", shield: true", "opening quote is missing");
    in_creature("text: \"The ▸\"Grey\" one\"", "ends the text too early");
    in_creature("text: ▸'Grey'", "double quotes");
    in_creature(r#"text: ▸"C:\wolves""#, "must be doubled");
    assert_told("(\nname: ▸\"A)", "closing quote is missing");
}

#[test]
fn unquoted_dice_or_name() {
    for dice in ["1d6", "d20", "2d6 + 1", "2к6−1", "?"] {
        let words = format!("dice or a formula must be in quotes … did you mean `\"{dice}\"`");
        in_creature(&format!("weapons: [(name: \"A\", damage: ▸{dice})]"), &words);
    }
    in_ability(
        "kind: Magic, target: Enemy, does: [Damage(▸1d6+1)]",
        "dice or a formula must be in quotes",
    );
    in_creature("text: ▸Серый волк", "must be in quotes … `\"Серый волк\"`");
    in_creature("items: {▸Mana: 1}", "must be in quotes … `\"Mana\"`");
    in_members("▸Wolf", "must be in quotes … `\"Wolf\"`");
    assert_told("(include: [▸../party.ron])", "must be in quotes … `\"../party.ron\"`");
}

#[test]
fn quotes_where_none_belong() {
    in_ability("kind: ▸\"magic\"", "without quotes … did you mean `Magic`");
    in_creature("shield: ▸«true»", "without quotes … did you mean `true`");
    in_creature("▸\"shield\": true", "without quotes … did you mean `shield`");
    in_members("(creature: \"Wolf\", count: ▸\"3\")", "without quotes … did you mean `3`");
}

#[test]
fn the_wrong_kind_of_brackets() {
    assert_told("▸{name: \"A\"}", "round brackets");
    assert_told("(items: [▸{name: \"A\"}])", "round brackets");
    assert_told("(items: [▸name: \"A\"])", "round brackets");
    assert_told("(items: [▸\"Rope\"])", "round brackets");
    assert_told("▸name: \"A\",\nitems: []", "the whole file goes in round brackets");
    assert_told("▸Encountr(name: \"A\")", "did you mean `Encounter`");
    in_members("▸{creature: \"Wolf\"}", "round brackets");
    in_creature("bonus: ▸{dodge: 2}", "round brackets");
    in_creature("abilities: ▸\"Hex\"", "square brackets");
    in_creature("weapons: ▸(name: \"A\", damage: 1)", "square brackets");
    in_creature("items: ▸[\"Mana\": 1]", "curly brackets `{ }`");
    in_creature("text: ▸[\"Grey\"]", "a single value is needed");
}

#[test]
fn comments_and_emptiness() {
    assert_told("▸# The ford\n()", "begins with `//`");
    in_creature("text: \"x\" ▸# old\n", "begins with `//`");
    in_creature("▸/* old", "comment is never closed");
    assert_told("▸", "the file is empty");
    assert_told("▸// Later.\n", "the file is empty");
}

#[test]
fn a_cyrillic_letter_in_a_latin_word() {
    in_creature("▸shiеld: true", "Cyrillic letter `е` … did you mean `shield`");
    in_ability("kind: ▸Mаgic", "Cyrillic letter `а` … did you mean `Magic`");
    in_creature("▸щит: true", "unknown field `щит` … did you mean `shield`");
    in_creature("▸хвост: true", "unknown field `хвост` … name, text, hp, shield");
}

#[test]
fn a_field_that_is_unknown_missing_or_repeated() {
    in_creature("▸wepons: []", "unknown field `wepons` … did you mean `weapons`");
    in_creature("bonus: (▸init: 1)", "did you mean `initiative`");
    in_members("(creature: \"Wolf\", ▸cuont: 2)", "did you mean `count`");
    in_creature("▸HP: 3", "the field `hp` is written twice");
    in_creature("weapons: [▸(\nname: \"A\")]", "the field `damage` is missing");
    in_creature("items: {\"Mana\": 1, ▸\"MANA\": 2}", "`MANA` is listed twice");
    assert_told("(abilities: [(name: ▸\"Hex\")])", "an ability needs a `kind`");
    assert_told("(reminders: {2: \"a\", ▸2: \"b\"})", "`2` is listed twice");
    assert_told("(items: [(name: \"A\", ▸guards: true)])", "an item cannot have `guards`");
    assert_told("(rules: (exhaustion: (▸name: \"A\")))", "delete the field `name`");
}

#[test]
fn an_unknown_name_or_word() {
    in_members("▸\"Wofl\"", "unknown creature `Wofl` … did you mean `Wolf`");
    in_creature("abilities: [▸\"Bomb\"]", "unknown ability `Bomb` … but in `items`");
    in_creature("forbids: [▸Doge]", "unknown word `Doge` … did you mean `Dodge`");
    in_creature("shield: ▸yes", "unknown word `yes` … true, false");
    in_ability("kind: ▸Potion", "Magic, Domain, Racial");
    assert_told("(include: [▸\"patry.ron\"])", "not found: patry.ron … did you mean `party.ron`");
    assert_told("(name: ▸\" \")", "cannot be empty");
}

#[test]
fn a_number_or_dice_out_of_range() {
    in_members("(creature: \"Wolf\", count: ▸0)", "at least 1");
    in_members("(creature: \"Wolf\", hp: ▸10)", "hit points, which are 9");
    in_members("(creature: \"Wolf\", count: ▸5000)", "the limit is 5000");
    in_members("(creature: \"Wolf\", count: ▸1.5)", "a whole number is needed");
    in_creature("items: {\"Mana\": ▸-1}", "at least 0");
}

#[test]
fn an_outcome_that_the_rules_do_not_allow() {
    in_ability("kind: Magic, target: Self, does: [▸Ward]", "an ability with `out_of_turn: true`");
    in_ability("kind: Magic, target: Self, does: [▸Heal]", "as in Heal(\"1d6\")");
    in_ability("kind: Magic, target: Self, does: [▸Heal(1, 2)]", "as in Heal(\"1d6\")");
    in_ability("kind: Magic, target: Self, does: [▸Damge(1)]", "did you mean `Damage`");
    assert_told("(items: [(name: ▸\"A\", does: [Heal(1)])])", "needs a `target`");
}

#[test]
fn a_fight_without_two_sides_in_round_one() {
    let file = r#"(creatures: [(name: "Wolf", hp: 9)], sides: [(name: "A", members: ["Wolf"]),
        (name: ▸"B", members: [(creature: "Wolf", enters: 2)])])"#;
    assert_told(file, "two sides");
}

#[test]
fn a_faulty_check_table() {
    let hit = r#"(from: 11, name: "Hit", power: 100)"#;
    let miss = r#"(name: "Miss", power: 0)"#;
    let told = |table: String, words| assert_told(&format!("(rules: (table: {table}))"), words);
    told(format!(r#"[{hit}, ▸(from: 15, name: "A", power: 150), {miss}]"#), "can never match");
    told(format!(r#"[{hit}, (face: ▸21, name: "A", power: 150), {miss}]"#), "from 1 to 20");
    told(format!("[{hit}, ▸(face: 2, power: 150), {miss}]"), "the field `name` is missing");
    told(format!("[▸{hit}]"), "must end in a row");
    told(format!("▸[{miss}]"), "a row with `power: 100`");
}

#[test]
fn what_is_legal_but_probably_not_meant_gets_a_warning() {
    in_ability(
        r#"kind: Magic, target: Ally, does: [Raise(▸"target.hp / 2")]"#,
        "warning: whoever is down",
    );
    in_ability("kind: Magic, target: Enemy, does: [▸Heal(3)]", "warning: this heals an enemy");
    in_ability("kind: Magic, target: Self, up_to: ▸2", "warning: `up_to` changes nothing");
    in_creature("resists: {▸\"fier\": 50, \"acid\": 9}", "warning: nothing … did you mean `fire`");
    in_creature("abilities: [▸\"Hex\"], items: {\"Mana\": 2}", "warning: `Wolf` can never pay");
    assert_told("(effects: [(name: ▸\"Exhaustion\")])", "warning: … `rules: (exhaustion:");
}
