//! Who the table is waiting for, and what they are to roll. Everyone reads it, so it says "you"
//! to nobody.

use super::present::{Present, Scene};
use super::{Witness, is_hero};
use crate::engine::{
    Among, Defence, Fight, FighterId, Input, Prompt, Purpose, Roll, Threshold, TurnStage,
};
use crate::model::{Bonus, Forbid};
use crate::session::Session;
use crate::text::{capitalized, say};
use crate::view::roll_call::{EarlyAnswers, RollCall, RollRow};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Call {
    /// For the big letters: a name, or a word such as "Initiative".
    pub title: String,
    /// Whether it is a call on the players, and not news of the GM's move.
    pub is_for_heroes: bool,
    /// What is going on. It may be empty.
    pub situation: String,
    /// What to do. It may be empty.
    pub request: String,
}

impl Witness<'_> {
    pub(super) fn call(self, present: &Present) -> Call {
        let lang = self.lang;
        match (&present.scene, self.fight.prompt()) {
            (Scene::Over, _) if self.fight.is_in_camp() => {
                Call { title: say!(lang, "camp-title"), ..Call::default() }
            }
            (Scene::Over, prompt) => {
                let situation = match prompt {
                    Prompt::Over(ending) => self.ending(ending),
                    _ => String::new(),
                };
                Call { title: say!(lang, "players-title-over"), situation, ..Call::default() }
            }
            (Scene::Initiative { owing, is_tie }, _) => self.initiative_call(owing, *is_tie),
            (&Scene::Turn { asked: Some(who), .. }, prompt) if is_hero(self.fight, who) => {
                let (situation, request) = self.question(who, prompt);
                Call { title: self.name(who), is_for_heroes: true, situation, request }
            }
            (&Scene::Turn { asked: Some(who), .. } | &Scene::Turn { actor: Some(who), .. }, _) => {
                let is_hero = is_hero(self.fight, who);
                let (situation, request) = if is_hero {
                    self.turn(who)
                } else {
                    (say!(lang, "players-gm-moves"), String::new())
                };
                Call { title: self.name(who), is_for_heroes: is_hero, situation, request }
            }
            (Scene::Turn { actor: None, asked: None }, _) => Call {
                title: say!(lang, "players-round", round = present.round),
                ..Call::default()
            },
        }
    }

    /// The other heroes whom the same blow has reached. They roll at once, and each is given the
    /// request that will be put to it.
    pub(super) fn others_called(
        self,
        session: &Session,
        present: &Present,
    ) -> Vec<(FighterId, String)> {
        let Scene::Turn { asked: Some(first), .. } = present.scene else { return Vec::new() };
        let call = RollCall::of(session, &EarlyAnswers::default(), self.lang);
        let rows = call.into_iter().flat_map(|call| call.rows);
        let is_called = |who: FighterId| who != first && self.sees(who) && is_hero(self.fight, who);
        // Someone who is summoned meanwhile has no name among the players yet.
        let is_known = |fight: &Fight| fight.fighters().len() == self.fight.fighters().len();
        let request = |row: RollRow| {
            let fight = row.question.filter(|fight| is_known(fight) && is_called(row.who))?;
            Some((row.who, Witness { fight: &fight, ..self }.question(row.who, fight.prompt()).1))
        };
        rows.filter_map(request).collect()
    }

    fn initiative_call(self, owing: &[FighterId], is_tie: bool) -> Call {
        let title = say!(self.lang, "players-title-initiative");
        if owing.is_empty() {
            return Call { title, ..Call::default() };
        }
        let names = self.names(owing);
        let situation = say!(
            self.lang,
            if is_tie { "players-tie" } else { "players-waiting-for" },
            names = names
        );
        let request = match *owing {
            [who] => self.initiative_roll(who, is_tie),
            _ if self.tells_totals() && !is_tie => say!(self.lang, "players-roll-initiatives"),
            _ => say!(self.lang, "players-roll-initiative", dice = self.die(0)),
        };
        Call { title, is_for_heroes: true, situation, request }
    }

    /// A tie is rolled off with no bonus.
    pub(super) fn initiative_roll(self, who: FighterId, is_tie: bool) -> String {
        let bonus = if is_tie { 0 } else { self.fight.bonus(who, Bonus::Initiative) };
        say!(self.lang, "players-roll-initiative", dice = self.die(bonus))
    }

    /// The situation and the request. Every prompt is listed, so that a new one has to be judged.
    fn question(self, who: FighterId, prompt: Prompt) -> (String, String) {
        let lang = self.lang;
        match prompt {
            Prompt::Turn(_) if self.fight.fighter(who).stage == TurnStage::Acted => {
                (say!(lang, "players-extra-action"), say!(lang, "players-what-now"))
            }
            Prompt::Ask(_) if let Some((ability, _)) = self.fight.open_offer() => {
                let request = say!(lang, "players-offer", what = self.things().usable(ability));
                (self.pending_roll().unwrap_or_default(), request)
            }
            // The question is the GM's own text.
            Prompt::Turn(_) | Prompt::Ask(_) | Prompt::Over(_) => self.turn(who),
            Prompt::Second(_) => (String::new(), say!(lang, "players-second")),
            Prompt::React(_) => {
                let situation = [self.incoming_hit()].into_iter().chain(self.guards());
                (situation.collect::<Vec<_>>().join(" "), self.defences(who))
            }
            Prompt::Counter(_) => (say!(lang, "players-dodged"), say!(lang, "players-counter")),
            Prompt::Roll(_, purpose) => self.roll(who, purpose),
        }
    }

    /// It reads only the fighter, since it also stands in for a hidden fighter's turn.
    fn turn(self, who: FighterId) -> (String, String) {
        let request = if self.fight.is_forbidden(who, Forbid::Action) {
            "players-cannot-act"
        } else {
            "players-what-now"
        };
        (String::new(), say!(self.lang, request))
    }

    /// The check that a trigger on offer could change. A creature's total is a secret.
    fn pending_roll(self) -> Option<String> {
        let rolled = self.fight.pending()?.rolled().filter(|rolled| self.sees(rolled.who))?;
        let id =
            if rolled.check.power > 0 { "players-roll-succeeds" } else { "players-roll-fails" };
        Some(say!(self.lang, id, who = self.name(rolled.who)))
    }

    fn incoming_hit(self) -> String {
        match self.fight.open_blow().filter(|blow| self.sees(blow.from)) {
            Some(blow) => say!(
                self.lang,
                "players-hit-by",
                who = self.name(blow.from),
                what = self.things().source(blow.from, blow.source),
            ),
            None => say!(self.lang, "players-hit"),
        }
    }

    /// Who among the heroes could step in.
    fn guards(self) -> Option<String> {
        let in_sight = |(who, _): &(FighterId, _)| self.sees(*who) && is_hero(self.fight, *who);
        let guard =
            |(who, ability)| format!("{} ({})", self.name(who), self.things().usable(ability));
        let guards: Vec<_> = self.fight.guards().filter(in_sight).map(guard).collect();
        (!guards.is_empty()).then(|| say!(self.lang, "players-guards", guards = guards.join(", ")))
    }

    /// Such as "Block 10+, dodge 14+ or Aegis?"
    fn defences(self, who: FighterId) -> String {
        let fight = self.fight;
        let defences = [(Input::Block, Defence::Block), (Input::Dodge, Defence::Dodge)];
        let open = defences.into_iter().filter(|(input, _)| fight.check(input).is_ok());
        let defences = open.map(|(_, defence)| {
            let needs = self.needs(fight.modifier(who, defence.bonus()));
            format!("{} {needs}", self.lang.defence(defence))
        });
        let abilities = fight.ready_out_of_turn(who).map(|ability| self.things().usable(ability));
        let mut answers: Vec<_> = defences.chain(abilities).collect();
        let Some(last) = answers.pop() else { return String::new() };
        capitalized(&if answers.is_empty() {
            say!(self.lang, "players-one-answer", answer = last)
        } else {
            say!(self.lang, "players-answers", answers = answers.join(", "), last = last)
        })
    }

    fn roll(self, who: FighterId, purpose: Purpose) -> (String, String) {
        let fight = self.fight;
        let things = self.things();
        let attack = || {
            let (target, weapon) = fight.open_attack()?;
            Some(self.aimed(things.weapon(who, weapon), &[target]))
        };
        let ability = || Some(things.usable_ref(fight.open_usable()?));
        let stat = || Some(fight.encounter().stats[fight.open_stat()?].clone());
        let landing = || {
            let blow = fight.landing_blow()?;
            let others = Vec::from_iter(Some(blow.target).filter(|target| *target != who));
            Some(self.aimed(things.source(who, blow.source), &others))
        };
        let (situation, id) = match purpose {
            Purpose::Initiative | Purpose::Tie => (None, "players-roll-initiative"),
            Purpose::Attack | Purpose::Counter => (attack(), "players-roll-attack"),
            Purpose::Ability => (ability(), "players-roll-check"),
            Purpose::Block => (Some(self.incoming_hit()), "players-roll-block"),
            Purpose::Dodge => (Some(self.incoming_hit()), "players-roll-dodge"),
            Purpose::Damage => (landing(), "players-roll-damage"),
            Purpose::Healing => (landing(), "players-roll-healing"),
            // What calls for a check may be a creature's trigger, so it is not named.
            Purpose::Check => (stat(), "players-roll-check"),
            Purpose::Chance => (None, "players-roll-chance"),
            Purpose::Amount | Purpose::Pick | Purpose::Choice | Purpose::HitPoints => {
                (landing(), "players-roll-amount")
            }
        };
        let request = match fight.roll() {
            Some(Roll::D20(modifier)) if modifier.threshold == Threshold::Opening => {
                say!(self.lang, "players-roll-contest", dice = self.die(modifier.bonus))
            }
            Some(Roll::D20(modifier)) => {
                let dice = self.die(modifier.bonus);
                say!(self.lang, id, dice = dice, number = self.number_to_beat(modifier))
            }
            Some(Roll::Chance { percent }) => say!(self.lang, id, number = percent),
            Some(Roll::Amount { dice, formula, bonus, power }) => match dice.without_flat() {
                Some(bare) if fight.open_amount_may_be_secret() => {
                    let request = say!(self.lang, id, dice = self.lang.dice(&bare));
                    if self.tells_totals() {
                        say!(self.lang, "players-gm-adds", request = request)
                    } else {
                        request
                    }
                }
                Some(_) => {
                    say!(self.lang, id, dice = things.dice_asked(who, &dice, formula, bonus, power))
                }
                None => say!(self.lang, "players-say-total"),
            },
            Some(Roll::Pick(_)) if purpose == Purpose::Choice => say!(self.lang, "players-choice"),
            // The die's faces would count the hidden.
            Some(Roll::Pick(Among::Fighters(all))) if !all.iter().all(|own| self.sees(*own)) => {
                say!(self.lang, "players-roll-lot")
            }
            Some(Roll::Pick(among)) => {
                say!(
                    self.lang,
                    id,
                    dice = format!("{}{}", say!(self.lang, "term-die"), among.faces())
                )
            }
            None => String::new(),
        };
        (situation.unwrap_or_default(), request)
    }

    /// Such as "Sword → Wolf 2".
    pub(super) fn aimed(self, what: String, targets: &[FighterId]) -> String {
        let seen = targets.iter().filter(|who| self.sees(**who));
        match self.names(&seen.copied().collect::<Vec<_>>()) {
            names if names.is_empty() => what,
            names => format!("{what} → {names}"),
        }
    }
}
