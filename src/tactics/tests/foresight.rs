//! What the tactics expect of a blow is what the engine does on the same dice.

use proptest::prelude::*;

use super::*;
use crate::dice::{Dice, Roller};
use crate::engine::{Deed, EndReason, EventSink, Purpose, Roll, Source, Timing, UsableRef};
use crate::model::Moment;
use crate::tactics::foresight::Foresight;
use crate::tactics::impact::{Change, Course};
use crate::tactics::memory::Memory;
use crate::tactics::table::{MOST_FACES, typical_rolls};
use crate::tactics::trial::{Attempt, MOST_PATHS};
use crate::testing::random;
use crate::text::Lang;

/// The real fight, as it stood when the blow was over.
struct Witness {
    source: Source,
    /// It costs hit points, which have yet to be paid. A `Lose` after that is part of the blow.
    is_unpaid: bool,
    /// Once the blow was paid for.
    hp_before: Vec<u32>,
    after: Fight,
    events: Vec<Event>,
    /// Those who went down or left.
    fell: Vec<FighterId>,
    is_over: bool,
    /// A trial leaves out what meddles with a d20, and runs an `After` early.
    is_beyond_a_trial: bool,
}

impl EventSink for Witness {
    fn record(&mut self, event: Event, fight: &Fight) {
        use Moment::{Acts, FightEnd, RoundEnd, RoundStart, Turn, TurnEnd};
        match event {
            _ if self.is_over => return,
            Event::TurnBegan(_)
            | Event::RoundBegan(_)
            | Event::CameDue { .. }
            | Event::EffectEnded { why: EndReason::Expired, .. }
            | Event::Triggered {
                on: Acts | TurnEnd | Turn | RoundEnd | RoundStart | FightEnd,
                ..
            } => {
                self.is_over = true;
                return;
            }
            Event::Triggered { on: Moment::Rolling, .. }
            | Event::Scheduled { .. }
            | Event::Overrun(_) => self.is_beyond_a_trial = true,
            Event::PaidHp { who, after, .. }
                if self.is_unpaid && fight.origin() == Some((who, self.source)) =>
            {
                self.is_unpaid = false;
                self.hp_before[usize::from(who)] = after;
            }
            Event::Fell(who) => self.fell.push(who),
            Event::Left { who, .. } if fight.fighter(who).is_in_fight() => self.fell.push(who),
            _ => {}
        }
        self.after.reset_to(fight);
        self.events.push(event);
    }
}

impl Witness {
    /// What became of a fighter's hit points.
    fn change(&self, who: FighterId) -> Option<Change> {
        let (was, is) = (self.hp_before[usize::from(who)], self.after.fighter(who).hp);
        match is.cmp(&was) {
            _ if self.fell.contains(&who) => Some(Change::Felled),
            std::cmp::Ordering::Less => Some(Change::Wounded(was - is)),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(Change::Healed(is - was)),
        }
    }
}

/// Plays an action in the real fight. Its check succeeds, nobody answers it, and damage and healing
/// take the poor or the good roll. Also tells whether anything else was rolled; `None` if the dice
/// did what no trial tries.
fn play(
    start: &Fight,
    input: &Input,
    deed: Deed,
    luck: usize,
    dice: &mut Roller,
) -> Option<(Witness, bool)> {
    let mut fight = start.clone();
    let source = deed.source()?;
    let mut witness = Witness {
        source,
        is_unpaid: matches!(deed, Deed::Use(usable, _) if fight.usable(usable).hp_cost > 0),
        hp_before: fight.fighters().iter().map(|fighter| fighter.hp).collect(),
        after: fight.clone(),
        events: Vec::new(),
        fell: Vec::new(),
        is_over: false,
        is_beyond_a_trial: false,
    };
    let user = fight.prompt().who()?;
    let (mut is_checked, mut answered) = (false, Vec::new());
    // How many ways all rolls but those of damage and healing could have gone.
    let mut ways = 1_usize;
    fight.apply(input, &mut witness).ok()?;
    while !witness.is_over {
        let is_own = fight.origin() == Some((user, source));
        let is_a_strike = fight.open_blow().is_some_and(|blow| blow.within.is_some());
        let input = match (fight.prompt(), fight.roll()) {
            (Prompt::Roll(_, purpose), Some(Roll::D20(modifier))) if purpose.is_check() => {
                let is_first =
                    is_own && matches!(purpose, Purpose::Attack | Purpose::Ability) && !is_checked;
                is_checked |= is_first;
                ways *= if is_first { 1 } else { 2 };
                let (face, power) = if is_first || dice.die(2) == 1 { (15, 100) } else { (5, 0) };
                (fight.powers(modifier).nth(face - 1) == Some(power)).then_some(())?;
                Input::Roll(Answer::Shown(face as i32))
            }
            (
                Prompt::Roll(_, Purpose::Damage | Purpose::Healing),
                Some(Roll::Amount { dice, .. }),
            ) => {
                (*dice != Dice::Ask).then_some(())?;
                let (low, high) = dice.faces().into_inner();
                Input::Roll(Answer::Shown(typical_rolls(low, high)[luck]))
            }
            (Prompt::Roll(who, Purpose::Choice), _) if who == user => Input::Roll(Answer::Shown(1)),
            (Prompt::Roll(_, purpose), roll) => {
                let faces = match roll? {
                    Roll::Amount { dice, .. } if *dice == Dice::Ask => return None,
                    Roll::Amount { dice, .. } => dice.faces().count(),
                    Roll::Pick(among) => among.faces() as usize,
                    Roll::Chance { .. } => 2,
                    Roll::D20(_) => 20,
                };
                (faces <= MOST_FACES as usize && purpose != Purpose::HitPoints).then_some(())?;
                ways *= faces;
                Input::Roll(fight.throw(dice)?)
            }
            (Prompt::React(who), _) if is_own && !is_a_strike && !answered.contains(&who) => {
                answered.push(who);
                Input::Pass
            }
            (Prompt::React(_), _) => fight.next_defence().unwrap_or(Input::Pass),
            (Prompt::Counter(_), _) => Input::Pass,
            (Prompt::Ask(_), _) => Input::Decide(true),
            (Prompt::Turn(_) | Prompt::Second(_) | Prompt::Over(_), _) => break,
        };
        (ways * 2 <= MOST_PATHS).then_some(())?;
        fight.apply(&input, &mut witness).unwrap();
    }
    (!witness.is_beyond_a_trial).then_some((witness, ways > 1))
}

/// Each weapon, ability and item of the fighter whose turn it is, on each fighter and on nobody.
fn actions(fight: &Fight, who: FighterId) -> Vec<(Input, Deed, Targets)> {
    let mut all = Vec::new();
    let usables = fight.abilities(who).chain(fight.fighter(who).items.iter().map(|(id, _)| *id));
    for usable in usables.filter(|id| fight.encounter().usables[*id].windup == 0) {
        let deed = Deed::Use(UsableRef::Known(usable), Timing::Action);
        for named in fight.fighters().ids().map(|it| targets(&[it])).chain([targets(&[])]) {
            all.push((Input::Use { usable, targets: named.clone() }, deed, named));
        }
    }
    for (weapon, target) in
        fight.weapons(who).flat_map(|it| fight.fighters().ids().map(move |on| (it, on)))
    {
        let input = Input::Attack { target, weapon: Some(weapon) };
        all.push((input, Deed::Attack(weapon), targets(&[target])));
    }
    all.retain(|(input, ..)| fight.check(input).is_ok());
    all
}

/// Returns how many blows were compared.
fn compare_every_action(fight: &Fight, memory: &Memory, seed: u64) -> usize {
    let Prompt::Turn(user) = fight.prompt() else { return 0 };
    let dice = &mut Roller::new(seed);
    let mut compared = 0;
    for (input, deed, named) in actions(fight, user) {
        let [Some(poor), Some(good)] = [0, 1].map(|luck| play(fight, &input, deed, luck, dice))
        else {
            continue;
        };
        let seen = Foresight::new(fight, memory, user).foresee(&Attempt::new(user, deed, &named));
        // Summons who leave with their owner are no loss that a blow is chosen for.
        for who in fight.fighters().ids().filter(|who| !fight.fighter(*who).is_summon()) {
            let fates = seen.fates().filter(|(own, _)| *own == who);
            let expected: Vec<_> = (fates.flat_map(|(_, fate)| &fate.changes))
                .filter(|possible| possible.course == Course::Landed)
                .collect();
            let chance_of = |wanted: Option<Change>| {
                let of_hp = expected.iter().filter(|it| {
                    matches!(it.change, Change::Wounded(_) | Change::Healed(_) | Change::Felled)
                });
                let same = of_hp.filter(|it| wanted.is_none_or(|wanted| it.change == wanted));
                let chance: f32 = same.map(|it| it.chance).sum();
                if wanted.is_some() { chance } else { 1.0 - chance }
            };
            let changes = [&poor, &good].map(|(witness, _)| witness.change(who));
            for (change, (witness, _)) in changes.into_iter().zip([&poor, &good]) {
                let context = || {
                    format!(
                        "{input:?}: {who:?} has {change:?}, not {expected:?}, in {:?}",
                        witness.events
                    )
                };
                if poor.1 || good.1 {
                    assert!(chance_of(change) > 1e-6, "{}", context());
                } else {
                    let share = if changes[0] == changes[1] { 1.0 } else { 0.5 };
                    assert!((chance_of(change) - share).abs() < 1e-4, "{}", context());
                }
                let effects = witness.after.fighter(who).effects.iter().map(|it| it.effect);
                for new in effects.filter(|it| fight.fighter(who).active_effect(*it).is_none()) {
                    let is_it =
                        |change| matches!(change, Change::Placed { effect, .. } if effect == new);
                    let is_expected = expected.iter().any(|it| is_it(it.change));
                    assert!(
                        is_expected || change == Some(Change::Felled),
                        "{new:?}; {}",
                        context()
                    );
                }
            }
        }
        compared += 1;
    }
    compared
}

#[test]
fn what_is_expected_of_a_blow_is_what_happens_in_the_examples() {
    for name in ["ambush", "vigil", "summoner", "three-sides"] {
        let file = format!("{}/assets/en/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        let mut fight = Fight::new(content::load(file.as_ref()).unwrap().encounter);
        fight.begin(&mut Vec::<Event>::new());
        let (memory, mut dice, mut compared) = (Memory::new(&fight), Roller::new(1), 0);
        let mut tactics = crate::tactics::Tactics::new(&fight);
        while !fight.is_over() {
            compared += compare_every_action(&fight, &memory, 1);
            let input = tactics.choose(&fight).or_else(|| fight.throw(&mut dice).map(Input::Roll));
            fight.apply(&input.unwrap(), &mut Vec::<Event>::new()).unwrap();
        }
        assert!(compared > 100, "{name}: {compared}");
    }
}

#[test]
fn a_spell_that_its_victim_copies_comes_back() {
    let creatures = r#"creatures: [
        (name: "Me", hp: 9, abilities: [(name: "Dart", kind: Magic, target: Enemy, check: false,
            unavoidable: true, does: [Damage(2)])]),
        (name: "Echo", hp: 9, triggers: [(on: Hurt, target: Other, does: [Mimic])])]"#;
    let session = crate::testing::ambush("Me vs Echo").with(creatures).start();
    assert_eq!(compare_every_action(session.fight(), &Memory::new(session.fight()), 1), 1);
}

#[test]
fn a_further_hit_on_the_same_target_may_be_dodged() {
    let second_hits = [
        r#"triggers: [(on: Hits, target: Other, does: [Strike])]"#,
        r#"abilities: [(name: "Hail", kind: Magic, target: Enemy, does: [Damage(1), Hit([Damage(2)])])]"#,
    ];
    for (fields, seed) in second_hits.iter().flat_map(|it| (0..16).map(move |seed| (it, seed))) {
        let me = format!(
            r#"creatures: [(name: "Me", hp: 9, weapons: [(name: "Fist", damage: 1)], {fields})]"#
        );
        let session = crate::testing::ambush("Me vs Ogre").with(&me).start();
        assert_ne!(compare_every_action(session.fight(), &Memory::new(session.fight()), seed), 0);
    }
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn what_is_expected_of_a_blow_is_what_happens_in_any_fight((seed, commands) in random::seeds(60)) {
        let mut session = random::setup(seed).start();
        for seed in commands {
            let _ = session.run_line(&random::command(seed, session.fight()), Lang::En);
            if seed % 4 == 0 {
                compare_every_action(session.fight(), &Memory::new(session.fight()), seed);
            }
        }
    }
}
