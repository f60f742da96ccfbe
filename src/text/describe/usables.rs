//! What a weapon, an ability or an item does, when, and at what price.

use super::{Describer, Detail, listed, sentences};
use crate::engine::{FighterId, WeaponId};
use crate::model::{Aim, Bonus, Kind, Outcome, Subject, Trigger, Usable, UsableId};
use crate::text::{Narrator, say};

impl Narrator<'_> {
    pub fn weapon_gist(self, who: FighterId, weapon: WeaponId) -> String {
        self.describe_weapon(who, weapon, Detail::Brief)
    }

    /// With its user's bonus to damage counted in.
    pub fn describe_weapon(self, who: FighterId, weapon: WeaponId, detail: Detail) -> String {
        let describer = Describer::new(self, detail, Some(who));
        let weapon = self.fight.weapon(who, weapon);
        let does = describer.list(&weapon.does, self.fight.bonus(who, Bonus::Damage), false);
        if detail == Detail::Brief {
            return does;
        }
        let hands = weapon.two_handed.then(|| say!(self.lang, "use-two-handed"));
        sentences([does].into_iter().chain(hands).chain(describer.footnotes(&weapon.does)))
    }

    /// The short form leaves out the odds and the price, which menus and cards show by themselves.
    pub fn describe_usable(self, who: FighterId, id: UsableId, detail: Detail) -> String {
        let usable = &self.fight.encounter().usables[id];
        let describer = Describer::of_usable(self, detail, Some(who), usable);
        match detail {
            Detail::Brief => describer.usable_in_brief(usable),
            Detail::Full => describer.usable_in_full(who, usable),
        }
    }

    /// Such as `when hurt`, or in full `when Briar is hurt`.
    pub fn trigger(self, who: FighterId, trigger: Trigger, detail: Detail) -> String {
        Describer::new(self, detail, Some(who)).trigger(trigger)
    }
}

impl Describer<'_> {
    fn trigger(self, trigger: Trigger) -> String {
        let id = match trigger {
            Trigger::Start => "on-start",
            Trigger::Turn => "on-turn",
            Trigger::Acts => "on-acts",
            Trigger::TurnEnd => "on-turn-end",
            Trigger::Hits => "on-hits",
            Trigger::Hurt => "on-hurt",
            Trigger::Falls => "on-falls",
            Trigger::Kills => "on-kills",
            Trigger::AllyFalls => "on-ally-falls",
            Trigger::Blocks => "on-blocks",
            Trigger::Dodges => "on-dodges",
        };
        say!(self.narrator.lang, id, style = self.style(), who = self.name(Subject::User))
    }

    pub(super) fn usable_in_brief(self, usable: &Usable) -> String {
        let lang = self.narrator.lang;
        let is_on_many = usable.is_on_many();
        let only_if = usable.only_if.as_ref();
        let does = listed([
            self.outcomes(&usable.does),
            only_if
                .map(|it| say!(lang, "use-if", condition = self.condition(it)))
                .unwrap_or_default(),
        ]);
        let when = match usable.on {
            Some(trigger) => Some(self.trigger(trigger)),
            None => usable.guards.then(|| say!(lang, "use-guards", style = self.style())),
        };
        labelled(listed(when.into_iter().chain(self.aim(usable).filter(|_| is_on_many))), does)
    }

    fn usable_in_full(self, who: FighterId, usable: &Usable) -> String {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let fight = narrator.fight;
        if usable.kind == Kind::Resource {
            return sentences([say!(lang, "use-resource")]);
        }
        let condition = usable.only_if.as_ref().map(|condition| self.condition(condition));
        let when = match usable.on {
            Some(trigger) => {
                let when = narrator.trigger(who, trigger, Detail::Full);
                let condition = condition.map(|it| say!(lang, "use-if", condition = it));
                let fires = say!(lang, "use-fires", when = when);
                vec![listed([fires].into_iter().chain(condition))]
            }
            None => {
                let condition = condition.map(|it| say!(lang, "use-only-if", condition = it));
                self.as_an_answer(usable).into_iter().chain(condition).collect()
            }
        };
        let check = usable.check.then(|| {
            let needs = narrator.target_number_with_dice(fight.modifier(who, Bonus::Ability));
            say!(lang, "use-check", needs = needs)
        });
        let does = if usable.does.is_empty() {
            say!(lang, "use-narrated")
        } else {
            self.outcomes(&usable.does)
        };
        let does = labelled(listed(self.aim(usable).into_iter().chain(check)), does);
        let is_struck = Outcome::all_in(&usable.does).any(|it| matches!(it, Outcome::Strike));
        let is_hostile = usable.aim.is_some_and(Aim::is_hostile);
        let is_sure = usable.unavoidable && is_hostile && usable.on.is_none() && !is_struck;
        let limits = [
            is_sure.then(|| say!(lang, "use-unavoidable")),
            Some(narrator.price(usable))
                .filter(|price| !price.is_empty())
                .map(|price| say!(lang, "use-costs", price = price)),
            usable.uses.map(|count| say!(lang, "use-uses", count = count)),
            usable.cooldown.map(|count| say!(lang, "use-cooldown", count = count)),
        ];
        let phrases = [lang.kind(usable.kind)].into_iter().chain(when).chain([does]);
        sentences(phrases.chain(limits.into_iter().flatten()).chain(self.footnotes(&usable.does)))
    }

    fn as_an_answer(self, usable: &Usable) -> Option<String> {
        let id = match usable.out_of_turn {
            false => return None,
            true if usable.guards => "use-guards",
            true if usable.needs_a_hit() => "use-only-as-answer",
            true => "use-also-as-answer",
        };
        Some(say!(self.narrator.lang, id, style = self.style()))
    }

    /// Such as `on one enemy`.
    fn aim(self, usable: &Usable) -> Option<String> {
        let lang = self.narrator.lang;
        Some(match usable.aim? {
            _ if usable.kind == Kind::Potion => return None,
            // Its own words say whom the hit lands on.
            Aim::User if usable.does == [Outcome::Redirect] => return None,
            Aim::Ally | Aim::Enemy if usable.on.is_some() => {
                say!(lang, "aim-other", role = self.role(Subject::Other))
            }
            aim => lang.aim(aim, usable.up_to),
        })
    }

    /// The stats that were counted in, and what each effect that is placed will do.
    fn footnotes(self, outcomes: &[Outcome]) -> Vec<String> {
        let narrator = self.narrator;
        let placed =
            Describer { placer: self.user, ..Describer::of_effect(narrator, Detail::Brief, None) };
        let mut notes = vec![self.values_counted(outcomes)];
        for outcome in Outcome::all_in(outcomes) {
            let &Outcome::Apply(effect, _) = outcome else { continue };
            let definition = &narrator.fight.encounter().effects[effect];
            let does = placed.effect(effect, definition.absorb);
            let note = (!does.is_empty()).then(|| labelled(narrator.effect(effect), does));
            for note in note.into_iter().chain(placed.grants(definition)) {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
        notes
    }
}

impl Narrator<'_> {
    /// Such as `only if the target has Poison`.
    pub(in crate::text) fn requirement(self, user: Option<FighterId>, usable: &Usable) -> String {
        let describer = Describer::of_usable(self, Detail::Brief, user, usable);
        let condition = usable.only_if.as_ref().map(|condition| describer.condition(condition));
        say!(self.lang, "use-only-if", condition = condition.unwrap_or_default())
    }

    /// When a trigger has fired, and why, unless a roll or the GM's answer has just told that.
    pub(in crate::text) fn why_fired(
        self,
        who: FighterId,
        ability: UsableId,
        on: Trigger,
    ) -> String {
        let when = self.trigger(who, on, Detail::Full);
        let ability = &self.fight.encounter().usables[ability];
        let Some(condition) = ability.only_if.as_ref().filter(|it| !it.needs_the_table()) else {
            return when;
        };
        let describer = Describer::of_usable(self, Detail::Brief, Some(who), ability);
        say!(
            self.lang,
            "log-triggered-since",
            when = when,
            condition = describer.condition(condition)
        )
    }

    /// Such as `2 Mana, 5 HP`, and nothing if it is free.
    pub fn price(self, usable: &Usable) -> String {
        let items = usable.costs.iter();
        let items = items.map(|&(item, count)| {
            say!(self.lang, "use-price", item = self.usable(item), count = count)
        });
        let hp =
            (usable.hp_cost > 0).then(|| say!(self.lang, "use-price-hp", count = usable.hp_cost));
        listed(items.chain(hp))
    }
}

/// `label: text`, or whichever of them is not empty.
fn labelled(label: String, text: String) -> String {
    if label.is_empty() || text.is_empty() { label + &text } else { format!("{label}: {text}") }
}
