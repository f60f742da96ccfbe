use super::{LONGEST_RECAP, length, recap};
use crate::testing::{ambush, play};
use crate::text::Lang;

const FIGHT: &str = "attack Wolf1; 20; pass; 8; interact; attack Mage; 20; pass
    use Salve Mage; 5; interact; attack Knight; 15; block; 15; attack Wolf2; 15; pass; 7";

#[test]
fn it_has_the_result_the_turning_points_and_the_heroes() {
    let session = ambush(r#"Knight, (creature: "Mage", hp: 5) vs Wolf, Wolf"#).play(FIGHT);
    let [english, russian] = Lang::ALL.map(|lang| recap(&session, lang));
    insta::assert_snapshot!(format!("{english}\n{russian}"));
}

#[test]
fn fights_that_differ_only_in_secrets_have_one_recap() {
    let script = "attack Ogre; 15; 4; attack Ogre; 15; attack Mage; 15; pass";
    let plain = ambush("Knight, Mage vs Ogre").play(script);
    let hurt = r#"(creature: "Ogre", hp: 31, text: "A prince")"#;
    let roster = format!(r#"Knight, Mage vs {hurt}, (creature: "Ogre", enters: 9)"#);
    let mut secretive = ambush(&roster).with(r#"name: "The trap""#).start();
    play(&mut secretive, &format!("note a plot; {}", script.replace("Ogre", "Ogre1")));
    let text = recap(&plain, Lang::En);
    assert!(text.contains("Knight (30/30): 6 damage dealt"), "{text}");
    assert_eq!(recap(&secretive, Lang::En), text);
}

#[test]
fn it_fits_one_message_whatever_the_crowd_and_its_names() {
    let crowd = |creature: &str| {
        let member = |n| format!(r#"(creature: "{creature}", name: "{n}{}")"#, "🗡ы".repeat(90));
        (0..60).map(member).collect::<Vec<_>>().join(", ")
    };
    let roster = format!("Mage, {} vs {}", crowd("Hawk"), crowd("Ogre").replace("ы", "я"));
    let session = ambush(&roster).play("use Fireball; 15; =99");
    for text in Lang::ALL.map(|lang| recap(&session, lang)) {
        assert!((LONGEST_RECAP / 2..=LONGEST_RECAP).contains(&length(&text)), "{text}");
        assert_eq!(text.split("\n\n").count(), 3, "{text}");
    }
}
