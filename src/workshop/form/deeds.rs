//! What is done, with the words round it that say to whom, how often and how likely. Those may
//! stand anywhere in the clause, so they are taken out and what is left is read alone.

use super::formulas::{has_amount, is_amount, tokens};
use super::numbers::numeral;
use super::offers::{Names, Reading, Topic};
use super::whom::{Party, Whom};
use super::{Form, Offer};
use crate::language::{OUTCOME, OUTCOME_LIST, Type};
use crate::model::Moment;
use crate::text::Lang;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{Fit, is_listed, is_small, take_phrase};

/// Outcomes that do the same whomever they are aimed at.
const AIMLESS: [&str; 7] = ["If", "Ward", "Cancel", "Change", "Reroll", "SetDie", "Say"];

impl Form {
    /// `two enemies take 1d4 with a 50% chance`.
    pub(super) fn with_circumstances(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let lang = self.lang;
        let mut all = tokens(text);
        let chance = take_chance(&mut all, lang);
        let mut tried = Vec::new();
        [true, false].into_iter().find_map(|counts_figure| {
            let mut words = all.clone();
            let whom = Whom::take(&mut words, counts_figure, lang);
            if whom.is_none() {
                words.clone_from(&all);
            }
            let times = take_times(&mut words, lang);
            // With nobody named, it is the user who pays.
            let pays = words.first().is_some_and(|it| is_listed("form-words-for-paying", it, lang));
            let whom = whom.or(pays.then_some(Whom::USER));
            let first = words.iter().take_while(|it| is_small(it, lang)).count();
            let core = words[first..].join(" ");
            if (whom.is_none() && times.is_none() && chance.is_none()) || tried.contains(&core) {
                return None;
            } else if core.is_empty() {
                return self.aim_alone(whom.filter(|_| times.or(chance).is_none())?);
            }
            tried.push(core.clone());
            if let Some(aura) = whom.and_then(|whom| self.aura(&core, whom, names)) {
                return Some(aura);
            }
            let mut offer = self.bare_deed(&core, names)?;
            if let Some(times) = times {
                offer.wrap(|does| Value::term("Times", [Value::bare(times), does]));
            }
            if let Some(chance) = chance.map(|it| Value::term("Chance", [Value::bare(it)])) {
                offer.wrap(|does| Value::term("If", [chance, does, Value::Absent]));
            }
            match whom {
                Some(whom) => self.aimed(offer, whom, names),
                None => Some(offer),
            }
        })
    }

    fn bare_deed(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let whole = |worst| {
            self.additions(text, names).into_iter().find(Offer::is_outcome).filter(|it| {
                // A sentence that has not been understood must not pass for a new effect.
                let is_named = text.contains(char::is_uppercase)
                    || !(text.contains(' ') || names.begins_with_outcome(text));
                it.fit <= worst
                    && !it.value.has_holes()
                    && !it.has_blanks()
                    && (is_named || !matches!(it.topic, Topic::New(..) | Topic::Message(_)))
            })
        };
        let offer = whole(Fit::Inflected)
            .or_else(|| self.barrier(text, names))
            .or_else(|| {
                (has_amount(text) && !text.starts_with(['+', '-', '−']))
                    .then(|| self.before_another(text, names))?
            })
            .or_else(|| self.lasting(text, names))
            .or_else(|| self.effect_for(&tokens(text), "", names).filter(|it| it.details.is_some()))
            .or_else(|| whole(Fit::New))?;
        offer.is_outcome().then_some(offer)
    }

    /// `allies get +1 to attack`, with no word of a time or a use, holds all the time.
    fn aura(&self, text: &str, whom: Whom, names: &Names<'_>) -> Option<Offer> {
        let is_for_a_side = whom.is_all() && matches!(whom.party, Party::Foe | Party::Friend);
        if !is_for_a_side || !self.is_passive() || self.lasts(&tokens(text)) {
            return None;
        }
        let offer = self
            .best(text, Fit::Inflected, names)
            .filter(|it| it.value.field("bonus").is_some())?;
        Some(Offer { also: vec![("aura", whom.group(self.lang))], ..offer })
    }

    /// `two enemies`, with nothing said of what is done to them.
    fn aim_alone(&self, whom: Whom) -> Option<Offer> {
        let (place, record) = self.nearest("target")?;
        let holder = self.value.get(&place)?;
        let party = match whom.party {
            Party::Anyone => side_of(holder).unwrap_or(Party::Foe),
            party => party,
        };
        let mut fields = self.aim(whom.of(party), holder).into_iter();
        let value = Value::record(fields.next());
        let reading = Reading { value, fit: Fit::Inflected, topic: Topic::Nothing };
        let offer = Offer::new(&place, Type::Record(record), true, reading);
        Some(Offer { also: fields.collect(), ..offer })
    }

    /// They become the ability's target, unless that would turn its earlier outcomes on someone
    /// else, as in `1d6, heals self for 3`.
    pub(super) fn aimed(&self, mut offer: Offer, whom: Whom, names: &Names<'_>) -> Option<Offer> {
        let (place, record) = self.nearest("target")?;
        let holder = self.value.get(&place)?;
        let is_one = whom.chosen() == Some(1);
        let party = match whom.party {
            Party::Anyone if is_one => return Some(offer),
            Party::Anyone => {
                self.with(&offer, names).0.get(&place).and_then(side_of).unwrap_or(Party::Anyone)
            }
            party => party,
        };
        let whom = whom.of(party);
        let aim = self.aim(whom, holder);
        let is_same = aim.iter().all(|(word, value)| holder.field(word) == Some(value));
        let is_open = !has_aimed(holder)
            || (side_of(holder) == Some(party)
                && !whom.is_other
                && self.said_target.as_ref() != Some(&place));
        if party == Party::User
            && let Some(word) = self.list_for_the_user(&mut offer, holder, is_same || is_open)
        {
            let value = Value::record([(word, offer.outcomes_mut().clone())]);
            return Some(Offer { place, ty: Type::Record(record), value, ..offer });
        }
        if whom.adds_user {
            let does = offer.outcomes_mut().clone();
            offer.also.push(("then", does));
        }
        if is_same || is_open {
            offer.also.splice(..0, aim);
        } else if party == Party::User {
            offer.wrap(|does| Value::term("OnSelf", [does]));
        } else if !is_one || whom.is_other || side_of(holder) != Some(party) {
            offer.wrap(|does| Value::term("To", [whom.group(self.lang), does]));
        }
        Some(offer)
    }

    /// Where a price or a recoil goes. Among the other outcomes it would come once for each target.
    fn list_for_the_user(
        &self,
        offer: &mut Offer,
        holder: &Value,
        is_the_target: bool,
    ) -> Option<&'static str> {
        let is_nested = offer.place.iter().any(|it| matches!(it, Step::Index(_)));
        let outcome = offer.outcomes_mut().get(&[Step::Index(0)])?;
        let amount = outcome.get(&[Step::Index(0)]).map_or("", Value::as_str);
        let reads_the_blow = amount.contains(|c: char| c.is_alphabetic()) && !is_amount(amount);
        let is_for_one = holder.field("up_to").is_none()
            && holder.field("target").is_some_and(|it| ["Enemy", "Ally"].contains(&it.as_str()));
        match outcome.as_str() {
            _ if is_nested || reads_the_blow => None,
            "Lose" if holder.field("on").is_none() => Some("first"),
            _ if is_the_target => None,
            "Damage" => Some("then"),
            _ => (!is_for_one).then_some("then"),
        }
    }

    /// The fields that aim an ability or a trigger at them.
    fn aim(&self, whom: Whom, holder: &Value) -> Vec<(&'static str, Value)> {
        let moment = holder.field("on").map(Value::as_str);
        let has_other = Moment::ALL.iter().any(|it| Some(it.word()) == moment && it.has_other());
        let (target, count) = match (whom.party, whom.chosen(), moment) {
            (Party::Attacker, _, None) => (Value::word("Enemy"), 1),
            (Party::Foe, Some(count), None) => (Value::word("Enemy"), count),
            (Party::Friend, Some(count), None) => (Value::word("Ally"), count),
            (Party::Anyone, Some(count), None) => (Value::Hole, count),
            (Party::Foe, Some(1), _) if has_other => (Value::word("Other"), 1),
            _ => (whom.group(self.lang), 1),
        };
        let up_to = (count > 1).then(|| ("up_to", Value::bare(count)));
        [("target", target)].into_iter().chain(up_to).collect()
    }
}

impl Offer {
    /// The list of outcomes that it adds.
    fn outcomes_mut(&mut self) -> &mut Value {
        let place = Vec::from_iter(self.value.field("does").map(|_| Step::Field("does")));
        self.value.entry(&place)
    }

    fn wrap(&mut self, outer: impl FnOnce(Value) -> Value) {
        let list = self.outcomes_mut();
        *list = Value::List(vec![outer(std::mem::take(list))]);
    }
}

/// Whose side an ability's target is on.
pub(super) fn side_of(holder: &Value) -> Option<Party> {
    let mut target = holder.field("target")?;
    while let Some(inner) = target.get(&[Step::Index(0)]) {
        target = inner;
    }
    match target.as_str() {
        "Enemy" | "AllEnemies" | "Other" => Some(Party::Foe),
        "Ally" | "AllAllies" => Some(Party::Friend),
        _ => None,
    }
}

fn has_aimed(holder: &Value) -> bool {
    let mut has_aimed = false;
    holder.field("does").unwrap_or(&Value::Absent).walk(OUTCOME_LIST, &mut |_, value, ty| {
        has_aimed |= ty == OUTCOME && *value != Value::Hole && !AIMLESS.contains(&value.as_str());
    });
    has_aimed
}

/// `with a 30% chance`.
fn take_chance(words: &mut Vec<&str>, lang: Lang) -> Option<usize> {
    let percent = |word: &str| word.trim_end_matches(':').strip_suffix('%')?.parse().ok();
    let is_chance = |word: &str| is_listed("form-words-for-chance", word, lang);
    let (at, chance) = words.windows(2).enumerate().find_map(|(at, pair)| {
        let beside = |own, other| percent(own).filter(|_| is_chance(other));
        Some((at, beside(pair[0], pair[1]).or(beside(pair[1], pair[0]))?))
    })?;
    let links = words[..at].iter().rev().take_while(|it| is_small(it, lang)).count();
    words.drain(at - links..at + 2);
    Some(chance)
}

/// `twice`, or `three blows of 1d4`.
fn take_times(words: &mut Vec<&str>, lang: Lang) -> Option<usize> {
    let mut adverbs =
        [("form-words-for-two-times", 2), ("form-words-for-three-times", 3)].into_iter();
    if let Some((_, times)) = adverbs.find(|(id, _)| take_phrase(id, words, lang)) {
        return Some(times);
    }
    let (at, times) = words.windows(4).enumerate().find_map(|(at, it)| {
        let is_each = is_listed("form-words-for-apiece", it[2], lang) && is_amount(it[3]);
        let times = numeral(it[0], lang).or(it[0].parse().ok());
        Some((at, times.filter(|_| is_each && !is_listed("form-units-of-time", it[1], lang))?))
    })?;
    words.drain(at..at + 3);
    Some(times)
}
