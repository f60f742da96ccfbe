//! All that there is to know of one fighter, or of the encounter.

use super::offers::{attack_detail, counted, usable_detail};
use super::{Audience, Lasting, Running, running};
use crate::engine::{ActiveEffect, FighterId, Status, UsableRef};
use crate::model::Bonus;
use crate::text::{Narrator, say};

pub struct Card {
    pub title: String,
    pub lines: Vec<CardLine>,
}

pub enum CardLine {
    Heading(String),
    Fact(String),
    /// The file's own description.
    Text(String),
}

impl Card {
    pub fn of_encounter(narrator: Narrator<'_>) -> Self {
        let encounter = narrator.fight.encounter();
        let mut card = Self { title: encounter.name.clone(), lines: Vec::new() };
        card.text(&encounter.text);
        for (id, side) in encounter.sides.entries() {
            card.lines.push(CardLine::Heading(side.name.clone()));
            card.text(&side.text);
            let own = narrator.fight.fighters().entries().filter(|(_, fighter)| fighter.side == id);
            card.fact(narrator.fighters(&own.map(|(who, _)| who).collect::<Vec<_>>()));
        }
        card.section(
            narrator,
            "card-reminders",
            encounter.reminders.iter().map(|reminder| {
                (
                    format!(
                        "{}: {}",
                        say!(narrator.lang, "log-round", round = reminder.round),
                        reminder.text
                    ),
                    "",
                )
            }),
        );
        card
    }

    /// All that is running out, fighter by fighter.
    pub fn of_effects(narrator: Narrator<'_>) -> Self {
        let (lang, mut all) = (narrator.lang, running(narrator.fight, Audience::Gm, usize::MAX));
        let mut card = Self { title: say!(lang, "card-effects"), lines: Vec::new() };
        all.sort_by_key(|running| running.who);
        for own in all.chunk_by(|a, b| a.who == b.who) {
            card.lines.push(CardLine::Heading(narrator.fighter(own[0].who)));
            for &Running { who, what, left, .. } in own {
                card.fact(match what {
                    Lasting::Effect(active) => effect_line(narrator, who, &active),
                    Lasting::Cooldown(ability) => {
                        labelled(narrator.usable(ability), [lang.ready_in(left.unwrap_or(0))])
                    }
                    Lasting::Summon => labelled(say!(lang, "pane-summoned"), [lang.duration(left)]),
                });
            }
        }
        if all.is_empty() {
            card.fact(say!(lang, "pane-no-effects"));
        }
        card
    }

    pub fn of_fighter(narrator: Narrator<'_>, who: FighterId) -> Self {
        let (lang, fight) = (narrator.lang, narrator.fight);
        let (fighter, creature, encounter) =
            (fight.fighter(who), fight.creature(who), fight.encounter());
        let mut card = Self { title: narrator.fighter(who), lines: Vec::new() };
        card.fact(summary(narrator, who));
        for text in descriptions(narrator, who) {
            card.text(text);
        }
        card.section(
            narrator,
            "card-effects",
            fighter.effects.iter().map(|active| {
                (effect_line(narrator, who, active), encounter.effects[active.effect].text.as_str())
            }),
        );
        card.section(
            narrator,
            "card-weapons",
            fight.weapons(who).map(|id| {
                let weapon = fight.weapon(who, id);
                let hands =
                    weapon.two_handed.then(|| format!(" · {}", say!(lang, "card-two-handed")));
                (
                    attack_detail(narrator, who, id, None) + &hands.unwrap_or_default(),
                    weapon.text.as_str(),
                )
            }),
        );
        card.section(
            narrator,
            "card-bonuses",
            bonuses(narrator, who).into_iter().map(|line| (line, "")),
        );
        card.section(
            narrator,
            "card-abilities",
            creature.abilities.iter().map(|&id| {
                let ability = &encounter.usables[id];
                let refusal = fight.check_ready(who, UsableRef::Known(id)).err();
                let parts = [
                    lang.kind(ability.kind),
                    usable_detail(narrator, who, id),
                    if ability.out_of_turn {
                        say!(lang, "card-out-of-turn")
                    } else {
                        String::new()
                    },
                    if ability.unavoidable {
                        say!(lang, "card-unavoidable")
                    } else {
                        String::new()
                    },
                    refusal.map(|why| format!("[{}]", narrator.refusal(why))).unwrap_or_default(),
                ];
                (labelled(narrator.usable(id), parts), ability.text.as_str())
            }),
        );
        card.section(
            narrator,
            "card-items",
            fighter.items.iter().map(|&(id, _)| {
                let item = &encounter.usables[id];
                (
                    labelled(
                        counted(narrator, who, id),
                        [lang.kind(item.kind), usable_detail(narrator, who, id)],
                    ),
                    item.text.as_str(),
                )
            }),
        );
        card
    }

    fn fact(&mut self, fact: String) {
        self.lines.push(CardLine::Fact(fact));
    }

    fn text(&mut self, text: &str) {
        self.lines.extend((!text.is_empty()).then(|| CardLine::Text(text.to_owned())));
    }

    /// Left out if it has no entries. Each is a fact with its description.
    fn section<'a>(
        &mut self,
        narrator: Narrator<'_>,
        heading: &str,
        entries: impl Iterator<Item = (String, &'a str)>,
    ) {
        for (place, (fact, text)) in entries.enumerate() {
            self.lines
                .extend((place == 0).then(|| CardLine::Heading(say!(narrator.lang, heading))));
            self.fact(fact);
            self.text(text);
        }
    }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn labelled(label: String, parts: impl IntoIterator<Item = String>) -> String {
    format!("{label}: {}", joined(parts))
}

fn effect_line(narrator: Narrator<'_>, who: FighterId, active: &ActiveEffect) -> String {
    let clock = active.foreign_clock(who);
    let clock = clock.map(|clock| say!(narrator.lang, "card-clock", who = narrator.fighter(clock)));
    let parts = [
        narrator.lang.duration(narrator.fight.remaining(active)),
        clock.unwrap_or_default(),
        narrator.effect_gist(active.effect, active.absorb),
    ];
    labelled(narrator.effect(active.effect), parts)
}

fn summary(narrator: Narrator<'_>, who: FighterId) -> String {
    let (lang, fighter) = (narrator.lang, narrator.fight.fighter(who));
    let parts = [
        Some(format!("{}/{}", fighter.hp, fighter.max_hp)),
        Some(narrator.side(fighter.side)),
        (fighter.status != Status::Standing).then(|| lang.status(fighter.status)),
        fighter
            .bond
            .map(|bond| format!("{} ({})", lang.helper(bond.kind), narrator.fighter(bond.owner))),
        fighter.time_left().map(|left| lang.duration(Some(left))),
        narrator.fight.creature(who).shield.then(|| say!(lang, "card-shield")),
        fighter.hidden.then(|| say!(lang, "card-hidden")),
    ];
    joined(parts.into_iter().flatten())
}

/// What its line in the roster, or in its owner's helpers, says of it; then its creature's text.
fn descriptions<'a>(narrator: Narrator<'a>, who: FighterId) -> [&'a str; 2] {
    let (fight, fighter) = (narrator.fight, narrator.fight.fighter(who));
    let own = match fighter.owner() {
        Some(owner) => {
            let mut helpers = fight.creature(owner).helpers.iter();
            helpers.find(|helper| helper.creature == fighter.creature).map(|helper| &helper.text)
        }
        None => fighter.member.map(|member| &fight.encounter().members[member as usize].text),
    };
    [own.map_or("", String::as_str), &fight.creature(who).text]
}

/// Each bonus with where it comes from, then prohibitions, resistances and immunities.
fn bonuses(narrator: Narrator<'_>, who: FighterId) -> Vec<String> {
    let (lang, fight) = (narrator.lang, narrator.fight);
    let source =
        |effect: Option<_>| effect.map_or_else(|| say!(lang, "card-own"), |e| narrator.effect(e));
    let sums = Bonus::ALL.into_iter().filter_map(|bonus| {
        let givers = fight.traits(who).filter(|(_, traits)| traits.bonus(bonus) != 0);
        let parts: Vec<_> = match givers.collect::<Vec<_>>()[..] {
            [(by, _)] => vec![source(by)],
            ref givers => givers
                .iter()
                .map(|(by, traits)| format!("{} {:+}", source(*by), traits.bonus(bonus)))
                .collect(),
        };
        let total = fight.bonus(who, bonus);
        (!parts.is_empty())
            .then(|| format!("{} {total:+} ({})", lang.bonus(bonus), parts.join(", ")))
    });
    let others = fight.traits(who).flat_map(|(by, traits)| {
        narrator.limits(traits).into_iter().map(move |limit| format!("{limit} ({})", source(by)))
    });
    sums.chain(others).collect()
}
