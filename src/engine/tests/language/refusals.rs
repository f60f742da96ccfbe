//! A refusal blames no more than it should.

use crate::Lang;
use crate::testing::encounter;

/// Why the Adept, who has these fields, may not do that.
fn refusal(fields: &str, command: &str) -> String {
    let mut session = encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, tags: ["calm"], {fields}), (name: "Imp", hp: 5, tags: ["small"])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre", "Imp"])],"#
    ))
    .start();
    let why = session.run_line(command, Lang::En).unwrap_err();
    why.say(session.narrator(Lang::En))
}

#[test]
fn a_target_is_blamed_only_if_another_would_do() {
    let refusal = |requirement: &str| {
        let stomp = format!(
            r#"abilities: [(name: "Stomp", kind: Technique, target: Enemy, only_if: {requirement}, does: [Kill])]"#
        );
        refusal(&stomp, "use stomp ogre")
    };
    assert!(refusal(r#"Is(Target, "small")"#).starts_with("not on Ogre: only if"));
    assert!(refusal(r#"Not(Is(Self, "calm"))"#).starts_with("only if"));
}

#[test]
fn a_ban_on_one_target_is_not_told_as_a_ban_on_all() {
    let refusal = |ban: &str| {
        let fields = format!(
            r#"weapons: [(name: "Staff", damage: 1)], abilities: [(name: "Vow", kind: Domain, {ban} forbids: [Attack])]"#
        );
        refusal(&fields, "attack imp")
    };
    assert!(refusal(r#"while: Is(Other, "small"),"#).starts_with("barred by Vow"));
    assert!(refusal("").starts_with("Vow: no attacks"));
}
