//! A fighter's card. What changes comes first, and flavour last.

use super::{Card, CardEntry, CardRow, Mark, flavour};
use crate::engine::{ActiveEffect, Defence, FighterId, Giver, Status, UsableRef, WeaponId};
use crate::model::{Bonus, Kind, UsableId};
use crate::text::{Detail, Narrator, capitalized, say};
use crate::view::spent_resources;

#[derive(Clone, Copy)]
pub struct FighterCard<'a> {
    pub narrator: Narrator<'a>,
    pub who: FighterId,
    pub detail: Detail,
}

impl<'a> FighterCard<'a> {
    pub fn build(self) -> Card {
        let fight = self.narrator.fight;
        let fighter = fight.fighter(self.who);
        let usables = &fight.encounter().usables;
        let weapons = fight.weapons(self.who);
        let abilities = fight.abilities(self.who);
        let abilities = abilities.map(|id| (self.ability(id), &*usables[id].text));
        let abilities = abilities.chain(self.creatures_parts().map(|entry| (entry, "")));
        let effects = fighter.effects.iter();
        let effects = effects
            .map(|active| (self.effect(active), &*fight.encounter().effects[active.effect].text));

        let mut rows = Vec::from_iter(facts(self.bag()));
        match self.detail {
            Detail::Brief => {
                rows.extend(facts(weapons.map(|id| self.weapon_fact(id)).chain(self.defences())));
                rows.extend(abilities.chain(effects).map(|(entry, _)| CardRow::Entry(entry)));
                rows.extend(facts(self.nature()));
            }
            Detail::Full | Detail::Public => {
                let weapons =
                    weapons.map(|id| (self.weapon(id), &*fight.weapon(self.who, id).text));
                let items = fighter.items.iter().filter(|(id, _)| {
                    usables[*id].kind != Kind::Resource || !usables[*id].text.is_empty()
                });
                let items = items.map(|&(id, count)| (self.item(id, count), &*usables[id].text));
                rows.extend(facts(self.defences()));
                rows.extend(self.section("card-effects", effects));
                rows.extend(self.section("card-abilities", abilities));
                rows.extend(self.section("card-weapons", weapons));
                rows.extend(self.section("card-items", items));
                if let Some(traits) = facts(self.traits()) {
                    rows.extend([
                        CardRow::Heading(say!(self.narrator.lang, "card-traits")),
                        traits,
                    ]);
                }
            }
        }
        rows.extend(self.descriptions().into_iter().filter_map(flavour));
        Card { title: self.narrator.fighter(self.who), summary: self.summary(), rows }
    }

    /// Each entry with its description, under a heading; nothing if there are no entries.
    fn section(
        self,
        heading: &str,
        entries: impl Iterator<Item = (CardEntry, &'a str)>,
    ) -> Vec<CardRow> {
        let mut rows = Vec::new();
        for (entry, text) in entries {
            if rows.is_empty() {
                rows.push(CardRow::Heading(say!(self.narrator.lang, heading)));
            }
            rows.push(CardRow::Entry(entry));
            rows.extend(flavour(text));
        }
        rows
    }

    fn summary(self) -> String {
        let Narrator { lang, fight } = self.narrator;
        let fighter = fight.fighter(self.who);
        let armor = fight.bonus(self.who, Bonus::Armor);
        let is_full = self.detail == Detail::Full;
        let bond = fighter.bond.filter(|_| is_full).map(|bond| {
            let owner = self.narrator.fighter(bond.owner);
            say!(lang, "card-helper", kind = lang.helper(bond.kind), owner = owner)
        });
        let parts = [
            Some(if fight.is_hazard(self.who) {
                say!(lang, "card-hazard")
            } else {
                format!("{}/{}", fighter.hp, fighter.max_hp)
            }),
            (armor != 0).then(|| format!("{} {armor}", lang.bonus(Bonus::Armor))),
            (fighter.status != Status::Standing).then(|| lang.status(fighter.status)),
            fighter.time_left().map(|left| lang.time_left(Some(left))),
            is_full.then(|| self.narrator.side(fighter.side)),
            Some(fight.allegiance(self.who))
                .filter(|side| *side != fighter.side)
                .map(|side| say!(lang, "card-charmed", side = self.narrator.side(side))),
            bond,
            fighter.hidden.then(|| say!(lang, "card-hidden")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Resources, even those that have run out, and then whatever else is in the bag.
    fn bag(self) -> Vec<String> {
        let fight = self.narrator.fight;
        let is_spent = |item| spent_resources(fight, self.who).any(|(own, _)| own == item);
        let mut resources = Vec::new();
        let mut others = Vec::new();
        for &(item, count) in &fight.fighter(self.who).items {
            let name = self.narrator.usable(item);
            let start = fight.creature(self.who).items.iter().find(|(own, _)| *own == item);
            match (fight.encounter().usables[item].kind, start) {
                (Kind::Resource, Some(&(_, full)))
                    if count <= full && full > 0 && is_spent(item) =>
                {
                    resources.push(format!("{name} {count}/{full}"));
                }
                (Kind::Resource, _) => resources.push(format!("{name} {count}")),
                _ if count == 0 => {}
                _ if count == 1 => others.push(name),
                _ => others.push(format!("{name} ×{count}")),
            }
        }
        [resources, others].concat()
    }

    fn defences(self) -> impl Iterator<Item = String> {
        let Self { narrator, who, .. } = self;
        let open = [Defence::Block, Defence::Dodge].into_iter();
        let is_open = move |defence: &Defence| {
            !narrator.fight.is_hazard(who) && narrator.fight.can_defend(who, *defence)
        };
        open.filter(is_open).map(move |defence| {
            let number =
                narrator.target_number_with_dice(narrator.fight.modifier(who, defence.bonus()));
            format!("{} {number}", capitalized(&narrator.lang.defence(defence)))
        })
    }

    fn hits_on(self, weapon: WeaponId) -> String {
        let number = self
            .narrator
            .target_number_with_dice(self.narrator.fight.attack_modifier(self.who, weapon, None));
        say!(self.narrator.lang, "card-hits-on", number = number)
    }

    fn weapon_fact(self, weapon: WeaponId) -> String {
        let name = self.narrator.weapon(self.who, weapon);
        let does = self.narrator.weapon_gist(self.who, weapon);
        match self.narrator.fight.weapon(self.who, weapon).does.len() {
            1 => format!("{name} {does}, {}", self.hits_on(weapon)),
            _ => format!("{name}, {}: {does}", self.hits_on(weapon)),
        }
    }

    fn weapon(self, weapon: WeaponId) -> CardEntry {
        let does = self.narrator.describe_weapon(self.who, weapon, Detail::Full);
        CardEntry::plain(self.narrator.weapon(self.who, weapon), self.hits_on(weapon), does)
    }

    fn ability(self, id: UsableId) -> CardEntry {
        let fight = self.narrator.fight;
        let ability = &fight.encounter().usables[id];
        // Nothing forbids a trigger, so only its price can hold it back.
        let readiness = if ability.is_passive() {
            fight.check_price(self.who, id)
        } else {
            fight.check_ready(self.who, UsableRef::Known(id))
        };
        let (state, mark) = match readiness {
            Ok(()) => (self.allowance(id), Mark::Plain),
            Err(why) => (self.narrator.refusal(why), Mark::Unavailable),
        };
        CardEntry { name: self.narrator.usable(id), state, does: self.usable_does(id), mark }
    }

    /// The triggers and the occasional traits that are written in the creature itself.
    fn creatures_parts(self) -> Option<CardEntry> {
        let does = self.narrator.describe_nature(self.who, self.detail);
        let name = say!(self.narrator.lang, "card-nature");
        (!does.is_empty()).then(|| CardEntry::plain(name, String::new(), does))
    }

    /// The uses left, and the price unless the sentence beside it tells that.
    fn allowance(self, id: UsableId) -> String {
        let Narrator { lang, fight } = self.narrator;
        let uses = fight.uses_left(self.who, id).map(|left| say!(lang, "card-uses", count = left));
        let price = self.narrator.price(&fight.encounter().usables[id]);
        let price = Some(price).filter(|price| !price.is_empty() && self.detail == Detail::Brief);
        uses.into_iter().chain(price).collect::<Vec<_>>().join(", ")
    }

    fn item(self, id: UsableId, count: u32) -> CardEntry {
        let mark = if count == 0 { Mark::Unavailable } else { Mark::Plain };
        let state = format!("×{count}");
        CardEntry { name: self.narrator.usable(id), state, does: self.usable_does(id), mark }
    }

    fn usable_does(self, id: UsableId) -> String {
        self.narrator.describe_usable(self.who, id, self.detail)
    }

    pub fn effect(self, active: &ActiveEffect) -> CardEntry {
        let narrator = self.narrator;
        let effect = &narrator.fight.encounter().effects[active.effect];
        let mark = Mark::of_effect(effect);
        let state = match self.detail {
            Detail::Brief => narrator.lang.time_left(narrator.fight.remaining(active)),
            Detail::Full | Detail::Public => narrator.effect_time(self.who, active),
        };
        let name = match effect.stacks {
            Some(_) => format!("{} ×{}", narrator.effect(active.effect), active.stacks),
            None => narrator.effect(active.effect),
        };
        CardEntry {
            name,
            state,
            does: narrator.describe_effect(self.who, active, self.detail),
            mark,
        }
    }

    /// Each bonus with the effects, passives and auras that have a share in it, then the creature's other traits.
    fn traits(self) -> Vec<String> {
        let Narrator { lang, fight } = self.narrator;
        let bonuses = Bonus::ALL.into_iter().filter_map(|bonus| {
            let shares = fight.traits(self.who).into_iter().filter_map(|given| {
                let (name, stacks) = match given.giver {
                    Giver::Creature if given.owner == self.who => return None,
                    Giver::Effect(effect) => {
                        let active = fight.fighter(given.owner).active_effect(effect)?;
                        (self.narrator.effect(effect), active.stacks)
                    }
                    giver => (fight.name_of(given.owner, giver).to_owned(), 1),
                };
                let share = i64::from(given.traits.bonus(bonus)) * i64::from(stacks);
                (share != 0).then(|| format!("{name} {share:+}"))
            });
            let shares = shares.collect::<Vec<_>>().join(", ");
            match (fight.bonus(self.who, bonus), shares.as_str()) {
                (0, "") => None,
                (total, "") => Some(format!("{} {total:+}", lang.bonus(bonus))),
                (total, shares) => Some(format!("{} {total:+} ({shares})", lang.bonus(bonus))),
            }
        });
        bonuses.chain(self.nature()).collect()
    }

    /// Its stats and tags as they are now, and its creature's other traits. An effect's are in its row.
    fn nature(self) -> Vec<String> {
        let Self { narrator, who, .. } = self;
        let stats = narrator.fight.stats(who).into_iter();
        let stats = stats.map(|(stat, value)| format!("{} {value}", narrator.stat(stat)));
        let tags = narrator.fight.tags(who).into_iter().map(|tag| narrator.tag(tag));
        stats.chain(tags).chain(narrator.qualities(who)).collect()
    }

    /// What its line in the roster, or in its owner's helpers, says of it; then its creature's text.
    fn descriptions(self) -> [&'a str; 2] {
        let fight = self.narrator.fight;
        let fighter = fight.fighter(self.who);
        let own = match fighter.owner() {
            Some(owner) => {
                let mut helpers = fight.creature(owner).helpers.iter();
                helpers
                    .find(|helper| helper.creature == fighter.creature)
                    .map(|helper| &helper.text)
            }
            None => fight.member(self.who).map(|member| &member.text),
        };
        [own.map_or("", String::as_str), &fight.creature(self.who).text]
    }
}

fn facts(facts: impl IntoIterator<Item = String>) -> Option<CardRow> {
    let facts = Vec::from_iter(facts);
    (!facts.is_empty()).then_some(CardRow::Facts(facts))
}
