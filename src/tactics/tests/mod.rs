//! One test for each tactic, and one that whatever is chosen is accepted.

mod answers;
mod anywhere;
mod foresight;
mod language;
mod passives;
mod turns;

use super::choose;
use crate::content;
use crate::engine::{
    Amount, Answer, Event, Fight, FighterId, Input, Named, Prompt, Ruling, Targets, WeaponId,
};
use crate::model::{EffectId, UsableId, Verdict};

const ME: FighterId = FighterId(0);
const FRIEND: FighterId = FighterId(1);
const OGRE: FighterId = FighterId(2);
const IMP: FighterId = FighterId(3);

const SWORD: &str = r#"weapons: [(name: "Sword", damage: "1d8")]"#;

const LIBRARY: &str = r#"
    abilities: [
        (name: "Blast", kind: Magic, target: Enemy, does: [Damage("3d6")]),
        (name: "Spark", kind: Magic, target: Enemy, does: [Damage(1)]),
        (name: "Fire", kind: Magic, target: Enemy, does: [Damage("3d6", "fire")]),
        (name: "Fork", kind: Magic, target: Enemy, up_to: 3, does: [Damage("1d8")]),
        (name: "Dear blast", kind: Magic, target: Enemy, costs: {"Mana": 2}, does: [Damage("3d6")]),
        (name: "Last word", kind: Magic, target: Enemy, uses: 1, does: [Damage("2d4")]),
        (name: "Sleep", kind: Magic, target: Enemy, unavoidable: true, does: [Apply("Stun", 2)]),
        (name: "Mend", kind: Magic, target: Ally, does: [Heal("2d6")]),
        (name: "Cleanse", kind: Magic, target: Ally, does: [Cure("Poison")]),
        (name: "Bless", kind: Domain, target: AllAllies, check: false, does: [Apply("Might", 3)]),
        (name: "Call", kind: Magic, target: Self, check: false, does: [Summon("Hound")]),
        (name: "Veil", kind: Magic, target: Self, out_of_turn: true, check: false, uses: 1,
         does: [Ward]),
        (name: "Thorns", kind: Racial, target: Enemy, out_of_turn: true, does: [Damage("1d4")]),
        (name: "Spikes", kind: Racial, on: Hurt, target: Enemy, does: [Damage(3)]),
    ],
    items: [
        (name: "Potion", kind: Potion, does: [Heal("2d4+2")]),
        (name: "Mead", kind: Potion, does: [Apply("Might", 3)]),
        (name: "Mana", kind: Resource),
    ],
    effects: [
        (name: "Might", bonus: (damage: 3)),
        (name: "Poison", each_turn: [Damage("1d6")]),
        (name: "Stun", forbids: [Action]),
        (name: "Haste", extra_actions: 1),
        (name: "Keen", advantage: [Attack]),
        (name: "Thorny", abilities: ["Spikes"]),
        (name: "Bear form", weapons: [(name: "Paw", damage: "3d6")]),
        (name: "Toad form", weapons: [(name: "Tongue", damage: 1)]),
        (name: "Dragon form", abilities: ["Blast"]),
        (name: "Meteor", on_end: [Damage("4d6")]),
        (name: "Gash", stacks: 2, each_turn: [Damage("3 * stacks")]),
        (name: "Taunt", taunts: true),
        (name: "Charm", charms: true),
        (name: "Banner", aura: Others(AllAllies), bonus: (damage: 4)),
        (name: "Flames", triggers: [(on: Turn, target: AllEnemies, does: [Damage(3)])]),
        (name: "Echo", each_turn: [Damage("value")]),
        (name: "Marked", against: (bonus: (damage: 6))),
    ]"#;

/// I and a friend against an ogre and an imp, in that order of turns.
struct Scene(Fight);

impl Scene {
    fn new(me: &str) -> Self {
        Self::with(me, "", "")
    }

    /// With these fields added to mine, to the imp's and to the file's.
    fn with(me: &str, imp: &str, file: &str) -> Self {
        Self::build(me, imp, file, ["", ""])
    }

    fn with_goals(me: &str, ours: &str, theirs: &str) -> Self {
        Self::build(me, "", "", [ours, theirs])
    }

    fn build(me: &str, imp: &str, file: &str, [ours, theirs]: [&str; 2]) -> Self {
        let sword = if me.contains("weapons") { "" } else { &format!("{SWORD},") };
        let text = format!(
            r#"(creatures: [
                    (name: "Me", hp: 20, {sword} {me}),
                    (name: "Friend", hp: 20, {SWORD}),
                    (name: "Ogre", hp: 40, weapons: [(name: "Club", damage: "2d6")]),
                    (name: "Imp", hp: 18, weapons: [(name: "Claw", damage: 1)], {imp}),
                    (name: "Hound", hp: 8, {SWORD}, abilities: ["Call"]),
                ],
                sides: [
                    (name: "Us", members: ["Me", "Friend"], wins: [{ours}]),
                    (name: "Them", unaware: true, members: ["Ogre", "Imp"], wins: [{theirs}]),
                ],
                {LIBRARY}, {file})"#
        );
        let loaded = content::load_embedded("scene.ron", &[("scene.ron", &text)]).unwrap();
        let mut fight = Fight::new(loaded.encounter);
        fight.begin(&mut Vec::<Event>::new());
        Self(fight)
    }

    fn then(mut self, input: impl Into<Input>) -> Self {
        self.0.apply(&input.into(), &mut Vec::<Event>::new()).unwrap();
        self
    }

    fn check(self, verdict: Verdict) -> Self {
        self.then(Input::Roll(Answer::Verdict(verdict)))
    }

    fn wound(self, who: FighterId, by: i32) -> Self {
        self.then(Ruling::Damage {
            kind: None,
            amount: Amount::exactly(by),
            targets: targets(&[who]),
        })
    }

    fn place(self, name: &str, who: FighterId) -> Self {
        let effect = self.0.encounter().effects.iter().position(|effect| effect.name == name);
        let effect = Named::Known(EffectId::from(effect.unwrap()));
        self.then(Ruling::Effect { effect, actions: Some(3), targets: targets(&[who]) })
    }

    fn hit_by(self, attacker: FighterId) -> Self {
        self.hit(attacker, ME)
    }

    fn hit(self, attacker: FighterId, target: FighterId) -> Self {
        self.then(Ruling::Attack { attacker, target, weapon: None }).check(Verdict::Success)
    }

    fn dodged(self, attacker: FighterId) -> Self {
        self.hit_by(attacker).then(Input::Dodge).check(Verdict::Success)
    }

    fn follow_advice(self) -> Self {
        let advice = choose(&self.0).unwrap();
        self.then(advice)
    }

    fn skip_to_round(mut self, round: u32) -> Self {
        while self.0.round() < round {
            self = self.then(Ruling::Skip);
        }
        self
    }

    /// The choice, which must be accepted, written like a command.
    fn choice(&self) -> String {
        let fight = &self.0;
        let input = choose(fight).unwrap();
        assert_eq!(fight.check(&input), Ok(()));
        let name = |who: &FighterId| fight.creature(*who).name.as_str();
        let weapon = |id: Option<WeaponId>| &fight.weapon(ME, id.unwrap()).name;
        let usable = |id: UsableId| fight.encounter().usables[id].name.as_str();
        let used = |id: UsableId, targets: &Targets| {
            let words = ["use", usable(id)].into_iter().chain(targets.iter().map(name));
            words.collect::<Vec<_>>().join(" ")
        };
        match input {
            Input::Attack { target, weapon: id } => {
                format!("attack {} {}", name(&target), weapon(id))
            }
            Input::Use { usable: id, targets } => used(id, &targets),
            Input::Ruling(ruling) => match *ruling {
                Ruling::Use { user, usable: id, targets } => {
                    format!("as {} {}", name(&user), used(id, &targets))
                }
                other => format!("{other:?}"),
            },
            Input::Drink(id) => format!("drink {}", usable(id)),
            Input::Counter(id) => format!("counter {}", weapon(id)),
            Input::Interact(_) => "interact".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
}

fn targets(named: &[FighterId]) -> Targets {
    Targets::from_slice(named)
}

const ATTACK: &str = "attack Imp Sword";

/// The fields of a creature whose one ability, "It", has these fields.
fn able(fields: &str) -> String {
    format!(r#"abilities: [(name: "It", kind: Magic, {fields})]"#)
}

fn able_to(fields: &str) -> Scene {
    Scene::new(&able(fields))
}
