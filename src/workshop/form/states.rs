//! What holds in some state of affairs, such as `+2 damage while below half health`.

use std::cell::LazyCell;

use super::entries::is_quote;
use super::formulas::{is_amount, tokens};
use super::offers::Names;
use super::{Form, Offer};
use crate::language::{CONDITION, CREATURE, EFFECT, PART, TRIGGER};
use crate::notation::is_minus;
use crate::workshop::value::Value;
use crate::workshop::words::{Fit, Words, is_listed, is_opener, is_small};

impl Form {
    /// `when below half health`: that comes about with a wound.
    pub(super) fn once_hurt(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (when, condition) = text.split_once(' ')?;
        let is_when = Words::of(TRIGGER.field("on")?, self.lang).has(when, self.lang);
        let only_if = self.lang.label(TRIGGER.field("only_if")?);
        (is_when && names.is_about_wounds(condition))
            .then(|| self.trigger(Value::word("Hurt"), &format!("{only_if} {condition}")))?
    }

    /// In `when below half health, +4 damage` the bonus goes again with healing. On a sheet the two
    /// make a part of their own, or all that the creature is would come under that condition.
    pub(super) fn while_so(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let lang = self.lang;
        let (when, mut facts) = self.state_and_facts(text, names)?;
        let (word, rest) = when.split_once(' ')?;
        let is_asked = is_listed("form-words-for-against", word, lang);
        let condition = if is_asked || is_opener(word, lang) { rest } else { &when };
        let label = lang.label(EFFECT.field("while")?);
        let is_about_wounds = LazyCell::new(|| names.is_about_wounds(condition));
        let is_a_state =
            if is_asked { self.is_passive() } else { word == label || *is_about_wounds };
        is_a_state.then_some(())?;
        let mut said = self.said_of_an_effect(&facts, names);
        // In `rage +2 damage` the first word is what the GM calls it.
        if let (None, Some((name, more))) = (&said, facts.split_once(" +"))
            && !name.contains(' ')
        {
            let name = name.trim_matches(|it| is_quote(it) || it == ':');
            if let Some(ability) = self.named_ability(&format!("«{name}» {when} +{more}"), names)
            {
                return Some(ability);
            }
            facts = format!("+{more}");
            said = self.said_of_an_effect(&facts, names);
        }
        (word == label || holds_in_a_state(said.as_ref()?, || *is_about_wounds)).then_some(())?;
        let mut state = self.best(&label, Fit::Inside, names)?;
        let typed = self.best(&format!("{label} {condition}"), Fit::Inside, names);
        match (typed, names.condition(condition, false)) {
            (Some(typed), _) if !typed.value.has_holes() => state = typed,
            // What is missing is asked for, but `for` may have begun no condition at all.
            (typed, Value::Hole) => state = typed.filter(|_| !is_small(word, lang))?,
            (_, named) => state.value.set("while", named),
        }
        if self.thing.kind.record() != &CREATURE {
            return Some(Offer { rest: Some(facts), ..state });
        }
        let Value::Record(mut fields) = said? else { return None };
        fields.iter().all(|(word, _)| PART.field(word).is_some()).then_some(())?;
        fields.insert(0, ("while".into(), state.value.field("while")?.clone()));
        let value = Value::record([("parts", Value::List(vec![Value::Record(fields)]))]);
        Some(Offer { value, ..state })
    }

    /// `below half health`, alone, says when the rest holds.
    pub(super) fn while_hurt(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let label = self.lang.label(EFFECT.field("while")?);
        (self.is_about_deeds()
            && self.is_passive()
            && text.contains(' ')
            && names.is_about_wounds(text))
        .then(|| self.best(&format!("{label} {text}"), Fit::Inside, names))?
    }

    /// The two halves of such a line, in whichever order they stand.
    fn state_and_facts(&self, text: &str, names: &Names<'_>) -> Option<(String, String)> {
        let words = tokens(text);
        if is_amount(words.first()?) && text.starts_with(|c| c == '+' || is_minus(c)) {
            let label = self.lang.label(EFFECT.field("while")?);
            let at = (1..words.len()).find(|&at| {
                words[at] == label
                    || is_listed("form-words-for-against", words[at], self.lang)
                    || (is_opener(words[at], self.lang)
                        && names.is_about_wounds(&words[at + 1..].join(" ")))
            })?;
            let (facts, when) = (words[..at].join(" "), words[at..].join(" "));
            return (!when.contains(',')).then(|| (when, facts.trim_end_matches(',').to_owned()));
        }
        let mark = [", ", ": ", " — ", " +"].iter().filter_map(|mark| text.find(mark)).min()?;
        let (when, facts) = text.split_at(mark);
        let facts = facts.trim_start_matches([' ', ',', ':', '—']);
        Some((when.to_owned(), facts.to_owned()))
    }
}

impl Names<'_> {
    /// Such as `below half health`.
    fn is_about_wounds(&self, condition: &str) -> bool {
        let reading = self.values(CONDITION, condition).into_iter().min_by_key(|it| it.fit);
        reading.is_some_and(|it| ["Below", "Under"].contains(&it.value.as_str()))
    }
}

/// Whether these facts are better put under `while` than into a trigger. More damage against
/// someone is for a trigger, which a spell sets off too.
fn holds_in_a_state(facts: &Value, is_about_wounds: impl Fn() -> bool) -> bool {
    let changes_damage = |it: &Value| matches!(it.list("does"), [it] if it.as_str() == "Change");
    match facts.field("bonus") {
        Some(bonus) => bonus.field("damage").is_none() || is_about_wounds(),
        None => facts.list("triggers").iter().any(changes_damage) && is_about_wounds(),
    }
}
