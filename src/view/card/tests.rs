use super::{Card, CardRow};
use crate::engine::FighterId;
use crate::testing::ambush;
use crate::text::{Detail, Lang};

fn text(card: &Card) -> String {
    let row = |row: &CardRow| match row {
        CardRow::Heading(heading) => format!("# {heading}"),
        CardRow::Facts(facts) => facts.join(" · "),
        CardRow::Entry(entry) => format!("{} | {} | {}", entry.name, entry.state, entry.does),
        CardRow::Flavour(flavour) => format!("~ {flavour}"),
    };
    let rows: Vec<_> = card.rows.iter().map(row).collect();
    format!("{} | {}\n{}", card.title, card.summary, rows.join("\n"))
}

#[test]
fn every_piece_of_the_ability_language_has_its_words() {
    let fight = ambush("Adept vs Ogre").with(crate::testing::EVERY_PIECE).muster();
    for lang in Lang::ALL {
        let narrator = crate::text::Narrator::new(lang, &fight);
        let [brief, full] = [Detail::Brief, Detail::Full]
            .map(|detail| text(&Card::of_fighter(narrator, FighterId(0), detail)));
        insta::assert_snapshot!(format!("card.{}", lang.code()), format!("{brief}\n\n{full}"));
    }
}

#[test]
fn what_changes_comes_first() {
    let session = ambush("Knight vs Ogre").play("use Rage");
    let card = Card::of_fighter(session.narrator(Lang::En), FighterId(0), Detail::Brief);
    let wanted = "\
Knight | 30/30
Salve ×2 · Tonic
Sword 1d8+5, hits on 9+ · Block 11+ · Dodge 11+
Aegis | 1 use | stops the hit
Thorns |  | 9 damage
Rage | ready after 2 more turns | Might for 2 turns
Might | 2 turns left | attack +2, weapon damage +3";
    assert_eq!(text(&card), wanted);
}

#[test]
fn the_encounters_card_has_each_sides_goals() {
    let sides = r#"sides: [(name: "A", wins: [Survive(5), Defeat("Ogre")], members: ["Knight"]),
        (name: "B", members: ["Ogre"])]"#;
    let session = crate::testing::encounter(sides).start();
    let card = text(&Card::of_encounter(session.narrator(Lang::En)));
    let goals = "Also wins |  | hold out until round 5 ends\nAlso wins |  | defeat Ogre";
    assert!(card.contains(goals), "{card}");
}
