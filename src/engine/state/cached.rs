//! What is worked out from the state and kept only for speed.

use std::ops::Deref;

/// Never saved, and makes no fight differ from another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cached<T>(pub(in crate::engine) T);

impl<T> PartialEq for Cached<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Deref for Cached<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use crate::content;
    use crate::engine::{Amount, Event, Fight, FighterId, Patch, Ruling, Targets};
    use crate::model::{Bonus, Forbid};

    const ANN: FighterId = FighterId(0);
    const FILE: &str = r#"(
        creatures: [(name: "Ann", hp: 5, bonus: (attack: 1), effects: {"Rage": 2})],
        effects: [(name: "Rage", bonus: (attack: 2), forbids: [Dodge])],
        sides: [(name: "A", members: ["Ann"]), (name: "B", members: ["Ann"])],
    )"#;

    fn traits(fight: &Fight) -> (i32, bool) {
        (fight.bonus(ANN, Bonus::Attack), fight.is_forbidden(ANN, Forbid::Dodge))
    }

    fn saved_and_loaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }

    #[test]
    fn a_sheet_stays_true_through_falling_loading_and_patching() {
        let loaded = content::load_embedded("a.ron", &[("a.ron", FILE)]).unwrap();
        let mut raging = Fight::new(loaded.encounter);
        raging.begin(&mut Vec::<Event>::new());
        assert_eq!(traits(&saved_and_loaded(&raging)), (3, true));

        let mut fight = raging.clone();
        let amount = Amount::exactly(5);
        let targets = Targets::from_slice(&[ANN]);
        fight
            .apply(&Ruling::Damage { amount, kind: None, targets }.into(), &mut Vec::<Event>::new())
            .unwrap();
        assert_eq!(traits(&fight), (1, false));

        saved_and_loaded(&Patch::between(&fight, &raging)).swap(&mut fight);
        assert_eq!(traits(&fight), (3, true));
    }
}
