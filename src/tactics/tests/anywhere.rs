//! Whatever the GM has ruled or forced, the choice is one that the fight accepts.

use std::path::Path;

use super::*;
use crate::dice::Roller;
use crate::engine::{Joiners, Prompt};
use crate::tactics::play;

fn any_ruling(fight: &Fight, dice: &mut Roller) -> Ruling {
    let mut below = |count: usize| dice.die(count as u32) as usize - 1;
    let encounter = fight.encounter();
    let [who, other] = [(); 2].map(|()| FighterId::from(below(fight.fighters().len())));
    let (usable, side) =
        (below(encounter.usables.len()).into(), below(encounter.sides.len()).into());
    let (amount, targets) = (Amount::exactly(below(30) as i32), targets(&[who]));
    match below(12) {
        0 => Ruling::Damage { kind: None, amount, targets },
        1 => Ruling::Heal { amount, targets },
        2 | 3 => {
            let effect = Named::Known(below(encounter.effects.len()).into());
            Ruling::Effect { effect, actions: [None, Some(1), Some(2)][below(3)], targets }
        }
        4 => {
            let known = Named::Known(below(encounter.creatures.len()).into());
            let creature = if below(3) == 0 { Named::New("Stranger".into()) } else { known };
            let joiners = Joiners::Creatures(crate::engine::Newcomers {
                creature,
                count: 1,
                hp: Some(crate::dice::Dice::number(9)),
                damage: None,
                group: None,
            });
            Ruling::Join { joiners, side: Some(side) }
        }
        5 => Ruling::Leave(targets),
        6 => Ruling::Give { item: Named::Known(usable), count: 2, targets },
        7 => Ruling::Side { side, targets },
        8 => Ruling::Delay,
        9 => Ruling::Use { user: other, usable, targets },
        _ => Ruling::Attack { attacker: other, target: who, weapon: None },
    }
}

/// The shortcut for plain fighters must choose as the weighing does.
fn assert_play_follows(choice: &Input, fight: &Fight) {
    let (mut chosen, mut played, events) = (fight.clone(), fight.clone(), &mut Vec::<Event>::new());
    chosen.apply(choice, events).unwrap();
    assert!(play(&mut played, events));
    assert_eq!(played, chosen);
}

#[test]
fn every_choice_is_accepted_after_any_rulings() {
    let mut choices = 0;
    for name in ["ford", "ambush", "summoner", "duel", "three-sides"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/en/{name}.ron"));
        let start = Fight::new(content::load(&path).unwrap().encounter);
        for seed in 0..30 {
            let (mut fight, mut dice, events) =
                (start.clone(), Roller::new(seed), &mut Vec::<Event>::new());
            fight.begin(events);
            for _ in 0..400 {
                let is_over = matches!(fight.prompt(), Prompt::Over(_));
                if is_over || dice.die(4) == 1 {
                    // A ruling that cannot be is refused, and changes nothing.
                    let _ = fight.force(&any_ruling(&fight, &mut dice).into(), events);
                } else if matches!(fight.prompt(), Prompt::Roll(..)) {
                    let answer = fight.throw(&mut dice).unwrap_or(Answer::Total(4));
                    fight.apply(&Input::Roll(answer), events).unwrap();
                } else {
                    let choice = choose(&fight).unwrap();
                    if seed < 5 {
                        assert_play_follows(&choice, &fight);
                    }
                    assert_eq!(fight.apply(&choice, events), Ok(()), "{name} {seed}: {choice:?}");
                    choices += 1;
                }
            }
        }
    }
    assert!(choices > 5000, "{choices}");
}
