use super::*;

#[test]
fn blocks_and_then_dodges() {
    let scene = Scene::new("shield: true").hit_by(OGRE);
    assert_eq!(scene.choice(), "block");
    assert_eq!(scene.follow_advice().check(Verdict::Failure).choice(), "dodge");
}

#[test]
fn goes_straight_to_a_sure_dodge_for_the_sake_of_the_counterattack() {
    assert_eq!(Scene::new("shield: true, bonus: (dodge: 9)").hit_by(IMP).choice(), "dodge");
}

#[test]
fn wards_off_a_heavy_blow_but_not_a_scratch() {
    let scene = || Scene::new(r#"abilities: ["Veil"]"#);
    assert_eq!(scene().hit_by(OGRE).choice(), "use Veil");
    assert_eq!(scene().hit_by(IMP).choice(), "dodge");
}

#[test]
fn strikes_back_out_of_turn_only_if_no_defence_is_given_up_for_it() {
    assert_eq!(Scene::new(r#"abilities: ["Thorns"]"#).hit_by(OGRE).choice(), "dodge");
    let scene = Scene::new(r#"abilities: ["Thorns"], forbids: [Dodge]"#);
    assert_eq!(scene.hit_by(OGRE).choice(), "use Thorns Imp");
}

#[test]
fn counterattacks_with_the_best_weapon() {
    let me = r#"weapons: [(name: "Knife", damage: 2), (name: "Axe", damage: 6)]"#;
    assert_eq!(Scene::new(me).dodged(OGRE).choice(), "counter Axe");
}

#[test]
fn does_not_trade_a_strong_action_for_a_weak_counterattack() {
    let mage = r#"weapons: [(name: "Stick", damage: 1)], abilities: ["Blast"]"#;
    assert_eq!(Scene::new(mage).dodged(OGRE).choice(), "pass");
    assert_eq!(Scene::new(mage).place("Stun", ME).dodged(OGRE).choice(), "counter Stick");
    let mild = "rules: (exhaustion: (forbids: [Counter]))";
    assert_eq!(Scene::with(mage, "", mild).dodged(OGRE).choice(), "counter Stick");
}

#[test]
fn leaves_rolls_and_finished_fights_alone() {
    assert_eq!(choose(&Scene::new("").follow_advice().0), None);
    assert_eq!(choose(&Scene::new("").then(Ruling::End(None)).0), None);
}
