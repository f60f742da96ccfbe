//! Damage that is said by comparison: `double against undead`, `12 instead of 6`, `takes half`.
//!
//! The language has no such word. It becomes a choice between two amounts where the ability has an
//! amount of its own, and otherwise a trigger that changes the damage about to be dealt.

use std::ops::Range;

use super::clauses::is_within;
use super::formulas::{has_dice, is_amount, tokens};
use super::merge::{is_blank, merge};
use super::offers::{Names, Reading, Topic};
use super::whom::{Party, Whom};
use super::{Form, Offer};
use crate::language::{CONDITION, CREATURE, DAMAGE_KIND, EFFECT_NAME, OUTCOMES, Record, TAG, Type};
use crate::notation::BuiltIn;
use crate::text::Lang;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{
    Fit, Words, find_phrase, is_listed, is_opener, is_small, take_phrase,
};

enum Scale {
    Times(i32),
    Part(i32),
    Plus(String),
    Minus(String),
    Instead { new: Value, old: Value },
}

impl Form {
    pub(super) fn scaled(
        &self,
        text: &str,
        whole: Option<&Offer>,
        names: &Names<'_>,
    ) -> Option<Offer> {
        let lang = self.lang;
        let words = tokens(text);
        let (scale, span) = Scale::find(&words, names)?;
        // As in `fire deals half damage`, and `half damage from fire`.
        let is_kind =
            |word| names.values(DAMAGE_KIND, word).iter().any(|it| it.fit <= Fit::Inflected);
        let is_resisted = Words::of(CREATURE.field("resists")?, lang).has(words[0], lang);
        let is_of_a_kind = (span.start > 1
            && is_kind(words[if is_resisted { span.start - 1 } else { 0 }]))
            || matches!(words[span.end..], [.., link, last] if is_opener(link, lang) && is_kind(last));
        let is_taken =
            is_of_a_kind || words.iter().any(|it| is_listed("form-words-for-taking", it, lang));
        let is_understood = whole.is_some_and(|it| it.fit < Fit::Inside && !it.value.has_holes());
        let is_stopped = self.stop().place.last() == Some(&Step::Field("on_stopped"));
        let start = usize::from(is_resisted && is_of_a_kind).min(span.start);
        let mut others = [&words[start..span.start], &words[span.end..]].concat();
        let is_for_any = take_phrase("form-words-for-any-damage", &mut others, lang);
        let is_special = is_taken || is_stopped || is_for_any || matches!(scale, Scale::Minus(_));
        if (is_understood && !is_special) || self.lasts(&others) {
            return None;
        }
        let is_softened = take_phrase("form-words-for-softening", &mut others, lang);
        let scale = if is_softened { scale.inverse() } else { scale };
        let is_taken =
            is_taken || is_softened || (self.setting().1 && matches!(scale, Scale::Part(_)));
        others.retain(|it| !is_harm(it, lang));
        // In `against an enemy with poison` only the last word tells, and in `to an ally` none.
        let mut unaimed = others.clone();
        let whom = Whom::take(&mut unaimed, false, lang).map(|it| it.party);
        let is_for_friends = is_taken && whom == Some(Party::Friend);
        if whom.is_some() && !others.iter().any(|it| self.is_condition(it)) {
            others = unaimed;
        }
        if !is_of_a_kind && others.first().is_some_and(|it| !is_opener(it, lang)) {
            // As in `strikes for double damage`.
            let end = words[..span.start].iter().rposition(|it| !is_small(it, lang))? + 1;
            let first = self.best(&words[..end].join(" "), Fit::Inflected, names)?;
            let rest = Some(words[span.start..].join(" "));
            return first.is_outcome().then_some(Offer { rest, ..first });
        }
        let is_link = |it: &&&str| is_small(it, lang) || is_opener(it, lang);
        let said = others[others.iter().take_while(is_link).count()..].join(" ");
        let condition = (!said.is_empty()).then(|| names.condition(&said, is_taken));
        let is_unread = condition == Some(Value::Hole);

        let (place, record) = self.nearest("does").or_else(|| self.nearest("triggers"))?;
        let mut holder = self.value.get(&place)?.clone();
        if is_stopped {
            let own = holder.list("does").iter().rfind(|it| has_an_amount(it))?;
            let scaled = scale.outcome(own);
            holder.push("on_stopped", scaled);
        } else if let Some(resists) =
            scale.resistance(condition.as_ref()).filter(|_| self.is_passive())
        {
            let value = Value::record([("resists", resists)]);
            let reading = Reading { value, fit: Fit::Inflected, topic: Topic::Nothing };
            return Some(Offer::new(&[], self.ty(), true, reading));
        } else {
            scale.write(&mut holder, record, condition, is_taken, lang)?;
        }
        if is_for_friends {
            record.field("whose").filter(|_| holder.field("on").is_some())?;
            holder.set("whose", Value::term("Others", [Value::word("AllAllies")]));
        }
        let reading = Reading { value: holder, fit: Fit::Inflected, topic: Topic::Nothing };
        let offer = Offer::new(&place, Type::Record(record), false, reading);
        Some(if is_unread { offer.without(&said, lang) } else { offer })
    }

    /// A bonus to damage is for weapons, and armour does nothing against an effect. Either may have
    /// been meant for all damage.
    pub(super) fn for_any_damage(&self, bonus: &Offer, names: &Names<'_>) -> Option<Offer> {
        let number = |word| bonus.value.field("bonus")?.field(word)?.number().filter(|it| *it > 0);
        let (scale, is_taken, id) = match number("damage") {
            Some(more) => (Scale::Plus(more.to_string()), false, "form-for-spells-too"),
            None => (Scale::Minus(number("armor")?.to_string()), true, "form-for-effects-too"),
        };
        let (place, record) = self.nearest("does").or_else(|| self.nearest("triggers"))?;
        let mut value = self.value.get(&place).filter(|it| it.list("does").is_empty())?.clone();
        scale.write(&mut value, record, None, is_taken, names.lang)?;
        let reading = Reading { value, fit: bonus.fit, topic: Topic::Message(id) };
        Some(Offer {
            rest: bonus.rest.clone(),
            ..Offer::new(&place, Type::Record(record), false, reading)
        })
    }

    /// `+1 damage for each ally`.
    pub(super) fn for_each(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let lang = self.lang;
        let words = tokens(text);
        let span = find_phrase("form-words-for-each", &words, lang)?;
        let is_idle = |it: &&str| {
            ["form-words-before-a-fighter", "form-words-for-other"]
                .iter()
                .any(|id| is_listed(id, it, lang))
        };
        let counted = Vec::from_iter(words[span.end..].iter().copied().skip_while(is_idle));
        let is_fallen = words[span.end..]
            .iter()
            .any(|it| Words::of(BuiltIn::Fallen.piece(), lang).has(it, lang));
        let name = |it: BuiltIn| lang.label(it.piece());
        let count = match Whom::named(counted.first()?, lang).map(|it| it.party) {
            _ if is_fallen => return None,
            Some(Party::Friend) if counted.len() == 1 => name(BuiltIn::Allies),
            Some(Party::Foe) if counted.len() == 1 => name(BuiltIn::Enemies),
            _ => format!(
                "{}({})",
                name(BuiltIn::Allies),
                names.own_creature(&counted.join(" "))?.as_str()
            ),
        };
        let mut offer = self.best(&words[..span.start].join(" "), Fit::Inflected, names)?;
        let place =
            offer.value.find(offer.ty, |_, it, ty| ty == Type::Formula && it.number().is_some())?;
        let each = offer.value.get(&place)?.number()?;
        *offer.value.entry(&place) =
            Value::Text(if each == 1 { count } else { format!("{each} * {count}") });
        Some(offer)
    }

    /// Whether nothing that has been said so far makes it something to be used or set off.
    pub(super) fn is_passive(&self) -> bool {
        let of_use = ["on", "out_of_turn", "uses", "cooldown", "costs", "does"];
        self.setting().0.is_empty() && of_use.iter().all(|it| self.value.field(it).is_none())
    }
}

impl Scale {
    /// As in `reduces the damage twofold`.
    fn inverse(self) -> Self {
        if let Self::Times(times) = self { Self::Part(times) } else { self }
    }

    /// If it is for one kind of damage alone.
    fn resistance(&self, condition: Option<&Value>) -> Option<Value> {
        let kind = condition.filter(|it| it.as_str() == "Deals")?.get(&[Step::Index(0)])?;
        let percent = match self {
            Self::Times(times) => 100 - times * 100,
            Self::Part(2) => 50,
            _ => return None,
        };
        Some(Value::Map(vec![(kind.clone(), Value::bare(percent))]))
    }

    /// With the words that say it.
    fn find(words: &[&str], names: &Names<'_>) -> Option<(Self, Range<usize>)> {
        let lang = names.lang;
        if let Some(at) = words.iter().position(|it| is_listed("form-words-for-instead", it, lang))
        {
            let is_filler = |it: &&str| is_harm(it, lang) || is_small(it, lang);
            let start = words[..at].iter().rposition(|it| !is_filler(it))?;
            let end = at + 1 + words[at + 1..].iter().position(|it| !is_filler(it))?;
            let amount = |word: &str| {
                let word = Some(word.trim_end_matches(',')).filter(|it| is_amount(it))?;
                Some(names.values(Type::Formula, word).pop()?.value)
            };
            let scale = Self::Instead { new: amount(words[start])?, old: amount(words[end])? };
            return Some((scale, start..end + 1));
        }
        for (id, times) in [("form-words-for-twice", 2), ("form-words-for-thrice", 3)] {
            let Some(span) = find_phrase(id, words, lang) else { continue };
            let follows = |id| words.get(span.end).is_some_and(|it| is_listed(id, it, lang));
            let is_less = follows("form-words-for-less");
            let end = span.end + usize::from(is_less || follows("form-words-for-more"));
            let scale = if is_less { Self::Part(times) } else { Self::Times(times) };
            return Some((scale, span.start..end));
        }
        // A plain number with no condition is a bonus, which cannot have dice.
        let plus = words.iter().position(|it| it.starts_with('+') && is_amount(it));
        let is_conditional = words.iter().any(|it| is_listed("form-words-for-against", it, lang));
        if find_phrase("form-words-for-softening", words, lang).is_some()
            && let Some(at) = words.iter().position(|it| is_amount(it))
        {
            return (is_conditional || has_dice(words[at]))
                .then(|| (Self::Minus(words[at].to_owned()), at..at + 1));
        } else if let Some(at) = plus.filter(|_| {
            is_conditional || words.len() == 1 || words.iter().any(|it| is_harm(it, lang))
        }) {
            let scale = Self::Plus(words[at][1..].to_owned());
            let is_for_any = find_phrase("form-words-for-any-damage", words, lang).is_some();
            return (is_conditional || is_for_any || has_dice(&words[at][1..]))
                .then_some((scale, at..at + 1));
        }
        // Half of anything else is more likely half of the hit points.
        let span = find_phrase("form-words-for-half", words, lang)?;
        let is_of_harm =
            words.len() == 1 || words.get(span.end).is_some_and(|it| is_harm(it, lang));
        is_of_harm.then_some((Self::Part(2), span))
    }

    fn of(&self, amount: &Value) -> Value {
        let text = amount.as_str();
        let term = match text.chars().all(char::is_alphanumeric) {
            true => text.to_owned(),
            false => format!("({text})"),
        };
        match (self, amount.number()) {
            (Self::Instead { new, .. }, _) => new.clone(),
            (Self::Minus(less), _) => Value::Text(format!("{text} - {less}")),
            (Self::Plus(more), _) => Value::Text(format!("{text} + {more}")),
            (Self::Times(times), Some(number)) => Value::bare(number.saturating_mul(*times)),
            (Self::Part(parts), Some(number)) => Value::bare(number / parts),
            (Self::Times(times), None) => Value::Text(format!("{term} * {times}")),
            (Self::Part(parts), None) => Value::Text(format!("{term} / {parts}")),
        }
    }

    fn outcome(&self, usual: &Value) -> Value {
        let mut scaled = usual.clone();
        let amount = scaled.entry(&[Step::Index(0)]);
        *amount = self.of(amount);
        scaled
    }

    /// `None` if the holder has no way to say it.
    fn write(
        &self,
        holder: &mut Value,
        record: &'static Record,
        mut condition: Option<Value>,
        is_taken: bool,
        lang: Lang,
    ) -> Option<()> {
        let mut does = holder.list("does").to_vec();
        // A condition with nothing under it yet was typed for this.
        if let Some(Value::Term(word, arguments)) = does.last().filter(|_| condition.is_none())
            && let ("If", [own, then, Value::Absent]) = (word.as_str(), &arguments[..])
            && is_blank(then)
        {
            condition = Some(own.clone());
            does.pop();
        }
        let mut at = does.iter().rposition(has_an_amount).filter(|_| !is_taken);
        if let Self::Instead { old, .. } = self {
            record.field("does")?;
            at = at
                .filter(|at| does[*at].get(&[Step::Index(0)]).is_some_and(|it| is_within(old, it)));
            if at.is_none() {
                at = Some(does.len());
                does.push(Value::Term("Damage".into(), vec![old.clone(), Value::Absent]));
            }
        }
        let mut fields = Vec::new();
        if let Some(at) = at {
            let [scaled, usual] =
                [self.outcome(&does[at]), does[at].clone()].map(|it| Value::List(vec![it]));
            does[at] = Value::Term("If".into(), vec![condition.unwrap_or_default(), scaled, usual]);
        } else {
            let amount = Value::Text(lang.label(BuiltIn::Amount.piece()));
            let change = Value::Term("Change".into(), vec![self.of(&amount)]);
            let moment = ("on", Value::word(if is_taken { "Taking" } else { "Dealing" }));
            let only_if = condition.map(|it| ("only_if", about_the_other_party(it)));
            if holder.field("on").is_some() {
                does.push(match only_if {
                    Some((_, it)) => {
                        Value::Term("If".into(), vec![it, Value::List(vec![change]), Value::Absent])
                    }
                    None => change,
                });
            } else if record.field("on").is_some() && does.is_empty() {
                fields.extend([moment].into_iter().chain(only_if));
                does.push(change);
            } else {
                let change = ("does", Value::List(vec![change]));
                let trigger = Value::record([moment].into_iter().chain(only_if).chain([change]));
                fields.push(("triggers", Value::List(vec![trigger])));
            }
        }
        if !does.is_empty() {
            holder.set("does", Value::List(does));
        }
        for field in fields {
            merge(holder, Value::record([field]), Type::Record(record), lang);
        }
        Some(())
    }
}

impl Names<'_> {
    /// A whole condition, or only the name that it is about: `undead`, `poison`. Else a hole.
    pub(super) fn condition(&self, text: &str, is_taken: bool) -> Value {
        let find = |ty| {
            let whole = self.values(ty, text).into_iter().filter(|it| !it.value.has_holes());
            Some(whole.min_by_key(|it| it.fit).filter(|it| it.fit <= Fit::Inflected)?.value)
        };
        let of_target = |word: &str, it| Value::Term(word.into(), vec![Value::word("Target"), it]);
        let kind = || Some(Value::Term("Deals".into(), vec![find(DAMAGE_KIND)?]));
        let found = (is_taken.then(kind).flatten())
            .or_else(|| Some(of_target("Is", find(TAG)?)))
            .or_else(|| Some(of_target("Has", find(EFFECT_NAME)?)))
            .or_else(|| find(CONDITION));
        found.unwrap_or_default()
    }
}

fn has_an_amount(outcome: &Value) -> bool {
    ["Damage", "Drain", "Heal"].contains(&outcome.as_str())
}

fn is_harm(word: &str, lang: Lang) -> bool {
    is_listed("form-units-of-harm", word, lang)
        || OUTCOMES.piece("Damage").is_some_and(|it| Words::of(it, lang).has(word, lang))
}

/// In a trigger, whoever is struck is no target but the other party.
fn about_the_other_party(condition: Value) -> Value {
    let each = |all: Vec<Value>| all.into_iter().map(about_the_other_party).collect();
    match condition {
        Value::Term(word, _) if word == "Target" => Value::word("Other"),
        Value::Term(word, arguments) => Value::Term(word, each(arguments)),
        Value::List(all) => Value::List(each(all)),
        other => other,
    }
}
