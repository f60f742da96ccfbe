//! What a weapon, an ability or an item does, when, and at what price.

use super::{Describer, Detail, joined, labelled, listed, sentences};
use crate::engine::{FighterId, UsableRef, WeaponId};
use crate::model::{
    Aim, Formula, Group, InUse, Kind, Outcome, Part, Per, Traits, Usable, UsableId, Weapon, Who,
};
use crate::text::{Form, Narrator, say};

impl Narrator<'_> {
    pub fn weapon_gist(self, who: FighterId, weapon: WeaponId) -> String {
        self.describe_weapon(who, weapon, Detail::Brief)
    }

    /// With its user's bonus to damage counted in.
    pub fn describe_weapon(self, who: FighterId, weapon: WeaponId, detail: Detail) -> String {
        self.describer(detail, Some(who)).weapon(self.fight.weapon(who, weapon))
    }

    /// The short form leaves out the odds and the price, which menus and cards show by themselves.
    pub fn describe_usable(self, who: FighterId, id: UsableId, detail: Detail) -> String {
        self.describer(detail, Some(who)).usable(&self.fight.encounter().usables[id])
    }

    /// Such as `only if the target has Poison`.
    pub(in crate::text) fn requirement(self, user: Option<FighterId>, usable: &Usable) -> String {
        let describer = self.describer(Detail::Brief, user).for_usable(usable);
        describer.requirement(usable).unwrap_or_default()
    }

    /// Such as `2 Mana, 5 HP`, and nothing if it is free.
    pub fn price(self, usable: &Usable) -> String {
        self.describer(Detail::Brief, None).price(usable)
    }
}

impl Describer<'_> {
    pub(super) fn weapon(self, weapon: &Weapon) -> String {
        let mut phrases = vec![self.weapons_blow(&weapon.does)];
        phrases.extend(self.parts(&weapon.in_use.parts));
        phrases.extend(self.aftermath(&weapon.in_use));
        let passive = self.parts(&weapon.passive).into_iter();
        phrases.extend(passive.map(|part| say!(self.lang, "use-passive", part = part)));
        if !self.is_brief() {
            phrases.extend(weapon.two_handed.then(|| say!(self.lang, "use-two-handed")));
            phrases.extend(self.own_tags(&weapon.in_use));
            phrases.extend(self.footnotes(&self.lists_of(&weapon.does, &weapon.in_use, &[])));
        }
        self.paragraph(phrases)
    }

    pub(super) fn usable(self, usable: &Usable) -> String {
        let this = self.for_usable(usable);
        if self.is_brief() { this.usable_in_brief(usable) } else { this.usable_in_full(usable) }
    }

    fn usable_in_brief(self, usable: &Usable) -> String {
        let lang = self.lang;
        let condition = usable.requirement().map(|it| self.condition(it));
        let condition = condition.map(|it| say!(lang, "use-if", condition = it));
        let does = listed([self.outcomes(&usable.does)].into_iter().chain(condition));
        let is_aim_plain = !usable.is_on_many() && !matches!(usable.aim, Some(Aim::Group(_)));
        let when = [
            usable.is_trigger().then(|| self.when(usable)),
            usable.guards.then(|| say!(lang, "use-guards", style = self.style())),
            self.windup(usable),
            self.aim(usable).filter(|_| !is_aim_plain),
        ];
        let main = labelled(listed(when.into_iter().flatten()), does);
        let rest = [
            self.parts(&usable.in_use.parts),
            self.aftermath(&usable.in_use),
            self.passive(usable),
        ];
        joined([main].into_iter().chain(rest.concat()), "; ")
    }

    fn usable_in_full(self, usable: &Usable) -> String {
        let lang = self.lang;
        let mut phrases = vec![match usable.kind {
            Kind::Resource => say!(lang, "use-resource"),
            kind => lang.kind(kind),
        }];
        if usable.is_trigger() {
            phrases.push(say!(lang, "use-fires", when = self.when(usable)));
        }
        phrases.extend(self.as_an_answer(usable));
        phrases.extend(self.requirement(usable));
        phrases.extend(self.windup(usable));
        if usable.is_trigger() || !(usable.is_passive() || usable.kind == Kind::Resource) {
            let does = Some(self.outcomes(&usable.does)).filter(|does| !does.is_empty());
            let how = listed(self.aim(usable).into_iter().chain(self.check(usable)));
            phrases.push(labelled(how, does.unwrap_or_else(|| say!(lang, "use-narrated"))));
        }
        for part in usable.in_use.parts.chunks(1) {
            // Which defences there are can only be about this use.
            let defences =
                Traits { defences: part[0].traits.defences.clone(), ..Traits::default() };
            let is_evident = part[0].traits == defences && part[0].triggers.is_empty();
            let said = |it| if is_evident { it } else { say!(lang, "use-meanwhile", part = it) };
            phrases.extend(self.parts(part).into_iter().map(said));
        }
        phrases.extend(self.aftermath(&usable.in_use));

        let is_struck = Outcome::all_in(&usable.does).any(|it| matches!(it, Outcome::Strike));
        let is_a_hit = usable.is_hostile() || matches!(usable.aim, Some(Aim::Group(_)));
        let is_sure = usable.unavoidable && is_a_hit && !usable.is_trigger() && !is_struck;
        phrases.extend(is_sure.then(|| say!(lang, "use-unavoidable")));
        phrases.extend(self.limits(usable));
        let is_kept = !(usable.kind.is_ability() || usable.is_passive() || usable.is_used_up());
        phrases.extend(is_kept.then(|| say!(lang, "use-kept")));
        phrases.extend(self.passive(usable));
        phrases.extend(self.own_tags(&usable.in_use).filter(|_| !usable.is_passive()));
        phrases.extend(self.footnotes(&self.lists_of(
            &usable.does,
            &usable.in_use,
            &usable.passive,
        )));
        sentences(phrases)
    }

    /// Beside a use, they have to be told from what counts only during it.
    fn passive(self, usable: &Usable) -> Vec<String> {
        let is_plain = usable.is_passive();
        let said = |part| if is_plain { part } else { say!(self.lang, "use-passive", part = part) };
        self.parts(&usable.passive).into_iter().map(said).collect()
    }

    fn requirement(self, usable: &Usable) -> Option<String> {
        Some(say!(self.lang, "use-only-if", condition = self.condition(usable.requirement()?)))
    }

    fn windup(self, usable: &Usable) -> Option<String> {
        let (style, count) = (self.style(), Some(usable.windup).filter(|count| *count > 0)?);
        let windup = say!(self.lang, "use-windup", style = style, count = count);
        let breaks = self.endings(&usable.until).filter(|_| !self.is_brief());
        let breaks = breaks.map(|when| say!(self.lang, "use-broken", when = when));
        Some(joined([windup].into_iter().chain(breaks), "; "))
    }

    pub(super) fn check(self, usable: &Usable) -> Option<String> {
        let id =
            self.encounter.usables.element_offset(usable).map(|at| UsableRef::Known(at.into()));
        let needs = match (&usable.needs, self.narrator().zip(self.user).zip(id)) {
            _ if !usable.check => return None,
            (None | Some(Formula::Dice(_)), Some(((narrator, who), id))) => {
                narrator.target_number_with_dice(narrator.fight.ability_modifier(who, id, None))
            }
            (Some(total), _) => say!(self.lang, "use-total", total = self.formula(total, 0).text()),
            (None, None) => return Some(say!(self.lang, "use-some-check")),
        };
        Some(say!(self.lang, "use-check", needs = needs))
    }

    pub(super) fn limits(self, usable: &Usable) -> Vec<String> {
        let lang = self.lang;
        let per = match usable.per {
            Per::Fight => "fight",
            Per::Round => "round",
            Per::Rest => "rest",
            Per::Never => "never",
        };
        let price = Some(self.price(usable)).filter(|price| !price.is_empty());
        let limits = [
            price.map(|price| say!(lang, "use-costs", price = price)),
            usable.uses.map(|count| say!(lang, "use-uses", count = count, per = per)),
            usable.cooldown.map(|count| say!(lang, "use-cooldown", count = count)),
        ];
        limits.into_iter().flatten().collect()
    }

    fn price(self, usable: &Usable) -> String {
        let items = usable.costs.iter().map(|&(item, count)| {
            say!(self.lang, "use-price", item = &self.encounter.usables[item].name, count = count)
        });
        let hp =
            (usable.hp_cost > 0).then(|| say!(self.lang, "use-price-hp", count = usable.hp_cost));
        listed(items.chain(hp))
    }

    /// Its `first`, `on_stopped`, `on_fail` and `then`.
    pub(super) fn aftermath(self, in_use: &InUse) -> Vec<String> {
        let on_user = self.later().aimed_at(Who::User);
        let lists = [
            ("use-first", on_user.outcomes(&in_use.first)),
            ("use-on-stopped", self.later().outcomes(&in_use.on_stopped)),
            ("use-on-fail", on_user.outcomes(&in_use.on_fail)),
            ("use-then", on_user.outcomes(&in_use.then)),
        ];
        let said = lists.into_iter().filter(|(_, does)| !does.is_empty());
        said.map(|(id, does)| say!(self.lang, id, does = does)).collect()
    }

    fn own_tags(self, in_use: &InUse) -> Option<String> {
        let tags = listed(in_use.tags.iter().map(|tag| self.encounter.tags[*tag].clone()));
        let count = in_use.tags.len();
        (count > 0).then(|| say!(self.lang, "use-tags", count = count, tags = tags))
    }

    fn as_an_answer(self, usable: &Usable) -> Option<String> {
        let id = match usable.out_of_turn {
            false => return None,
            true if usable.guards => "use-guards",
            true if usable.needs_a_hit() => "use-only-as-answer",
            true => "use-also-as-answer",
        };
        Some(say!(self.lang, id, style = self.style()))
    }

    /// Such as `on one enemy`.
    pub(super) fn aim(self, usable: &Usable) -> Option<String> {
        let lang = self.lang;
        let on = |whom: String| say!(lang, "aim-at", whom = whom);
        let only_alters = |it: &Outcome| {
            matches!(
                it,
                Outcome::Redirect
                    | Outcome::Intercept
                    | Outcome::Change(_)
                    | Outcome::Cancel
                    | Outcome::Reroll
            ) || matches!(it, Outcome::To(..))
        };
        Some(match usable.aim.as_ref()? {
            Aim::Ally if usable.kind == Kind::Potion => return None,
            // Their own words say what they act on.
            Aim::User if !usable.does.is_empty() && usable.does.iter().all(only_alters) => {
                return None;
            }
            Aim::Ally | Aim::Enemy if usable.is_trigger() => on(self.who(Who::Other, Form::Whom)),
            Aim::Ally => say!(lang, "aim-ally", count = usable.up_to),
            Aim::Enemy => say!(lang, "aim-enemy", count = usable.up_to),
            Aim::User => on(self.who(Who::User, Form::Whom)),
            Aim::AllAllies => on(self.group(&Group::AllAllies, Form::Whom)),
            Aim::AllEnemies => on(self.group(&Group::AllEnemies, Form::Whom)),
            Aim::Group(group) => on(self.group(group, Form::Whom)),
        })
    }

    /// All the outcomes of a weapon, ability or item, its triggers' too.
    fn lists_of(self, does: &[Outcome], in_use: &InUse, passive: &[Part]) -> Vec<Outcome> {
        let triggers = in_use.parts.iter().chain(passive).flat_map(|part| &part.triggers);
        let mut lists =
            vec![does, &in_use.first, &in_use.on_stopped, &in_use.on_fail, &in_use.then];
        lists.extend(triggers.map(|trigger| &self.encounter.usables[*trigger].does[..]));
        lists.concat()
    }

    /// The stats that were counted in, and what each effect that is placed will do.
    fn footnotes(self, outcomes: &[Outcome]) -> Vec<String> {
        let placed = Self { placer: self.user, user: None, ..self.for_effect().briefly() };
        let mut notes = vec![self.values_counted(outcomes)];
        for outcome in Outcome::all_in(outcomes) {
            let &Outcome::Apply(effect, _) = outcome else { continue };
            let does = placed.effect(effect, None);
            let note = (!does.is_empty()).then(|| labelled(self.effect_name(effect), does));
            for note in note.into_iter().chain(placed.grants(&self.encounter.effects[effect])) {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
        notes
    }
}
