//! Any word of the language as its sentence, with the holes filled in.

use super::Describer;
use crate::engine::FighterId;
use crate::language::{self, Field, Piece, Term, Type, Value};
use crate::model::{Agent, Bonus, EffectId, Effects, Group, Kind, Moment, Usables, Weapon, Who};
use crate::text::narrator::one_line;
use crate::text::{Form, say};

impl Describer<'_> {
    /// Nothing for a variant that has no word.
    pub(super) fn term(self, term: &impl Term, form: Form) -> String {
        let Some((piece, values)) = term.parts() else { return String::new() };
        self.lang.filled(piece, form, |index, form| {
            self.value(values[index].as_ref()?, &piece.arguments[index], form)
        })
    }

    fn word(self, piece: Option<&Piece>, form: Form) -> String {
        piece.map(|piece| self.lang.filled(piece, form, |_, _| None)).unwrap_or_default()
    }

    /// `None` for a list of which nothing is said.
    pub(super) fn value(self, value: &Value, hole: &Field, form: Form) -> Option<String> {
        let encounter = self.encounter;
        let text = match value {
            Value::Number(number) => number.to_string(),
            Value::Formula(formula) => self.formula(formula, 0).text(),
            Value::Text(text) => one_line(text),
            Value::Creature(creature) => encounter.creatures[*creature].name.clone(),
            Value::Usable(usable) => encounter.usables[*usable].name.clone(),
            Value::Effect(effect) => self.effect_name(*effect),
            Value::DamageKind(kind) => encounter.damage_kinds[*kind].clone(),
            Value::Stat(stat) => encounter.stats[*stat].clone(),
            Value::Tag(tag) => encounter.tags[*tag].clone(),
            Value::Who(who) => self.who(*who, form),
            Value::Ban(what) => self.keyword(&language::FORBIDS, what),
            Value::Check(check) => self.check_name(*check),
            Value::Agent(agent) => self.agent(*agent),
            Value::Effects(effects) => self.which_effects(*effects, form),
            Value::Usables(usables) => self.which_usables(*usables),
            Value::Group(group) => self.group(group, form),
            Value::Condition(condition) => self.condition(condition),
            Value::Conditions(parts) => super::listed(parts.iter().map(|it| self.condition(it))),
            Value::Outcomes(outcomes) => self.list(outcomes, 0, true),
            Value::Rows(rows) => self.rows(rows),
            Value::Choices(choices) => self.choices(choices),
        };
        Some(text).filter(|text| !text.is_empty()).map(|text| match hole.ty {
            Type::Turns => self.lang.turns(&text),
            Type::Percent => text + "%",
            _ => text,
        })
    }

    pub(super) fn effect_name(self, effect: EffectId) -> String {
        self.lang.name_or(&self.encounter.effects[effect].name, "name-exhaustion")
    }

    pub(super) fn weapon_name(self, weapon: &Weapon) -> String {
        self.lang.name_or(&weapon.name, "name-strike")
    }

    /// The word of a vocabulary that has the name of this variant.
    pub(super) fn keyword(self, words: &language::Vocabulary, of: impl std::fmt::Debug) -> String {
        self.word(words.piece(&format!("{of:?}")), Form::Plain)
    }

    pub(super) fn check_name(self, check: Bonus) -> String {
        self.keyword(&language::CHECKS, check)
    }

    pub(super) fn agent(self, agent: Agent) -> String {
        self.keyword(&language::AGENTS, agent)
    }

    fn which_effects(self, effects: Effects, form: Form) -> String {
        match effects {
            Effects::Named(effect) => {
                let id = if form == Form::Of { "quoted-effect-of" } else { "quoted-name" };
                say!(self.lang, id, name = self.effect_name(effect))
            }
            _ => self.term(&effects, form),
        }
    }

    fn which_usables(self, usables: Usables) -> String {
        match usables {
            Usables::Named(id) => {
                say!(self.lang, "quoted-name", name = &self.encounter.usables[id].name)
            }
            Usables::OfKind(Kind::Potion) => say!(self.lang, "quoted-potion"),
            Usables::OfKind(kind) => say!(self.lang, "quoted-kind", kind = self.lang.kind(kind)),
            _ => self.term(&usables, Form::Plain),
        }
    }

    pub(super) fn group(self, group: &Group, form: Form) -> String {
        match group {
            Group::One(who) => self.who(*who, form),
            Group::Others(inner) if **inner == Group::AllAllies => self.role("other-allies", form),
            Group::Those(..) | Group::Least(..) | Group::Most(..) => {
                let Some((piece, values)) = group.parts() else { return String::new() };
                // Each member is the target of the condition or the formula that picks among them.
                let of_member = self.unread().aimed_at(Who::Target);
                self.lang.filled(piece, form, |index, form| {
                    let describer = if index == 0 { self } else { of_member };
                    describer.value(values[index].as_ref()?, &piece.arguments[index], form)
                })
            }
            _ => self.term(group, form),
        }
    }

    /// Whom this word comes to here.
    pub(super) fn meant(self, who: Who) -> Who {
        match who {
            Who::Target => self.target,
            Who::Subject => self.subject,
            who => who,
        }
    }

    pub(super) fn fighter(self, who: Who) -> Option<FighterId> {
        match self.meant(who) {
            Who::User => self.user,
            Who::Placer => self.placer.filter(|it| !self.is_public || Some(*it) == self.user),
            Who::Target | Who::Other | Who::Subject | Who::Owner | Who::Aimed => None,
        }
    }

    /// By name if it is known who that is and no name has to be declined, and otherwise by its part.
    pub(super) fn who(self, who: Who, form: Form) -> String {
        if let Some((narrator, fighter)) = self.narrator().zip(self.fighter(who))
            && form == Form::Plain
        {
            return narrator.fighter(fighter);
        }
        let word = match self.meant(who) {
            Who::User => return self.role("user", form),
            Who::Other => return self.other(form),
            who => format!("{who:?}"),
        };
        self.word(language::WHO.piece(&word), form)
    }

    fn other(self, form: Form) -> String {
        use Moment::*;
        match self.moment {
            Some(Hits | Misses | Blocked | Dodged | Counters | Using | Mending) => {
                self.word(language::WHO.piece("Target"), form)
            }
            Some(Gaining | Gained) => self.word(language::WHO.piece("Placer"), form),
            Some(Kills | Dealing) => self.role("victim", form),
            Some(AllyFalls) => self.role("fallen", form),
            Some(Healed | Healing) => self.role("healer", form),
            Some(
                Hurt | Falls | Blocks | Dodges | Missed | Struck | Attacked | Taking | Falling,
            ) => self.role("attacker", form),
            _ => self.role("opponent", form),
        }
    }

    fn role(self, role: &str, form: Form) -> String {
        let id = match form {
            Form::Whom => "role-whom",
            Form::Of => "role-of",
            Form::Plain | Form::Brief | Form::Not => "role-name",
        };
        say!(self.lang, id, role = role)
    }
}
