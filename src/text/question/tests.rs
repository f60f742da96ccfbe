use crate::session::Session;
use crate::testing::{ambush, play};
use crate::text::Lang;

fn spoken(session: &Session, lang: Lang) -> String {
    session.narrator(lang).spoken_question().to_string()
}

#[test]
fn a_reaction_names_the_number_and_changes_when_the_block_has_failed() {
    let mut session = ambush("Wolf, Knight vs Ogre").play("attack Knight; 15");
    assert_eq!(
        spoken(&session, Lang::En),
        "Wolf hits Knight with Bite: 4 damage unless it is stopped. \
         Knight, roll d20 to block: 11 or more"
    );
    play(&mut session, "block; 3");
    assert_eq!(
        spoken(&session, Lang::Ru),
        "Блок не удался. Если Knight не уклонится: 4 урона. \
         Knight, бросай к20 на уклонение: нужно 11 или больше"
    );
}

#[test]
fn the_number_is_the_dies_own_unless_the_table_tells_totals() {
    let request = |rules: &str| {
        let session = ambush("Wolf vs Ogre").with(rules).play("effect Might Wolf; attack Ogre");
        session.narrator(Lang::En).spoken_question().request
    };
    assert_eq!(request(""), "Wolf, roll d20 to hit: 9 or more");
    assert_eq!(request("rules: (announce: Totals)"), "Wolf, roll d20+2 to hit: 11 or more");
    let gaps = r#"rules: (table: [(face: 7, name: "Luck", power: 100),
        (from: 18, name: "Good", power: 100), (name: "Bad", power: 0)])"#;
    assert_eq!(request(gaps), "Wolf, roll d20 to hit: it takes 7, 16+");
}

#[test]
fn a_critical_sum_is_in_brackets_and_russian_dice_have_their_own_letter() {
    let mut session = ambush("Knight vs Ogre").play("attack Ogre; 20");
    let request = session.narrator(Lang::Ru).spoken_question().request;
    assert_eq!(request, "Knight, бросай урон: (1к8+2) ×2");
    play(&mut session, "5");
    assert_eq!(session.news(Lang::En), ["Ogre takes 14 damage (60 → 46): (5+2) ×2 = 14."]);
}
