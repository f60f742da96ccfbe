//! Damage that is said by comparison: `double against undead`, `12 instead of 6`, `takes half`.
//!
//! The language has no such word. It becomes a choice between two amounts where the ability has an
//! amount of its own, and otherwise a trigger that changes the damage about to be dealt.

use std::ops::Range;

use super::clauses::is_within;
use super::formulas::{is_amount, tokens};
use super::merge::{is_blank, merge};
use super::offers::{Names, Reading, Topic};
use super::{Form, Offer};
use crate::language::{CONDITION, DAMAGE_KIND, EFFECT_NAME, OUTCOMES, Record, TAG, Type};
use crate::names::key;
use crate::notation::BuiltIn;
use crate::text::{Lang, say};
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, Words, is_listed, is_opener, is_small, listed};

enum Scale {
    Times(i32),
    Part(i32),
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
        let is_of_a_kind = (span.start > 1 && is_kind(words[0]))
            || matches!(words[span.end..], [.., link, last] if is_opener(link, lang) && is_kind(last));
        let is_taken =
            is_of_a_kind || words.iter().any(|it| is_listed("form-words-for-taking", it, lang));
        let is_understood = whole.is_some_and(|it| it.fit < Fit::Inside && !it.value.has_holes());
        let is_stopped = self.stop().place.last() == Some(&Step::Field("on_stopped"));
        if is_understood && !is_taken && !is_stopped {
            return None;
        }
        let others = [&words[..span.start], &words[span.end..]].concat();
        let others: Vec<_> = others.into_iter().filter(|it| !is_harm(it, lang)).collect();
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
        } else {
            scale.write(&mut holder, record, condition, is_taken, lang)?;
        }
        let reading = Reading { value: holder, fit: Fit::Inflected, topic: Topic::Nothing };
        let offer = Offer::new(&place, Type::Record(record), false, reading);
        Some(if is_unread { offer.without(&said, lang) } else { offer })
    }
}

impl Scale {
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
        let keys: Vec<_> = words.iter().map(|it| key(it.trim_end_matches([',', '.']))).collect();
        let span_of = |id| {
            listed(&say!(lang, id)).find_map(|phrase| {
                let phrase: Vec<_> = phrase.split(' ').collect();
                let at = keys.windows(phrase.len()).position(|it| it == phrase)?;
                Some(at..at + phrase.len())
            })
        };
        for (id, times) in [("form-words-for-twice", 2), ("form-words-for-thrice", 3)] {
            let Some(span) = span_of(id) else { continue };
            let follows = |id| keys.get(span.end).is_some_and(|it| is_listed(id, it, lang));
            let is_less = follows("form-words-for-less");
            let end = span.end + usize::from(is_less || follows("form-words-for-more"));
            let scale = if is_less { Self::Part(times) } else { Self::Times(times) };
            return Some((scale, span.start..end));
        }
        // Half of anything else is more likely half of the hit points.
        let span = span_of("form-words-for-half")?;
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
    fn condition(&self, text: &str, is_taken: bool) -> Value {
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
