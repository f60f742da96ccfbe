//! One fact on paper that is several in a form: something happens at a moment, under a condition,
//! or for so many turns.

use super::formulas::{has_amount, is_amount, tokens};
use super::offers::{Names, Reading, Topic};
use super::{Form, Offer};
use crate::dice::Dice;
use crate::language::{
    CONDITION, CREATURE, Category, EFFECT, FILE, MEMBER, MOMENT, OUTCOME_LIST, OUTCOMES, SIDE,
    TRIGGER, Type,
};
use crate::text::say;
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value, below};
use crate::workshop::words::{Fit, Words, is_listed, is_opener, is_small, listed};

const LONGEST_MOMENT: usize = 6;

impl Form {
    /// `each turn heals 3`: a trigger, for which the rest of the text is then offered.
    pub(super) fn at_a_moment(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let lengths = (2..=words.len().min(LONGEST_MOMENT)).rev();
        let mut windows = lengths.flat_map(|it| [0..it, words.len() - it..words.len()]);
        windows.find_map(|window| {
            let moment = names.moment(&words[window.clone()])?;
            let others = [&words[..window.start], &words[window.end..]].concat().join(" ");
            self.trigger(moment, others.trim_matches([' ', ',', ':', '—', '–']))
        })
    }

    /// `when below half health`: that comes about with a wound.
    pub(super) fn once_hurt(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (when, condition) = text.split_once(' ')?;
        let is_when = Words::of(TRIGGER.field("on")?, self.lang).has(when, self.lang);
        let reading = names.values(CONDITION, condition).into_iter().min_by_key(|it| it.fit)?;
        let only_if = self.lang.label(TRIGGER.field("only_if")?);
        (is_when && ["Below", "Under"].contains(&reading.value.as_str()))
            .then(|| self.trigger(Value::word("Hurt"), &format!("{only_if} {condition}")))?
    }

    /// In `when below half health, +4 damage` the bonus goes again with healing.
    pub(super) fn while_hurt(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (when, fact) = text.split_once(", ").or_else(|| text.split_once(": "))?;
        self.once_hurt(when, names)?;
        self.best(fact, Fit::Inflected, names)?.value.field("bonus")?;
        let (_, condition) = when.split_once(' ')?;
        let label = self.lang.label(EFFECT.field("while")?);
        let offer = self.best(&format!("{label} {condition}"), Fit::Inside, names)?;
        Some(Offer { rest: Some(fact.to_owned()), ..offer })
    }

    /// `passive` alone changes nothing, and the GM is told why.
    pub(super) fn idle_word(&self, text: &str, _: &Names<'_>) -> Option<Offer> {
        let is_idle = is_listed("form-words-for-passive", text, self.lang)
            && self.value.list("does").is_empty();
        let kind = self.value.field("kind").filter(|_| is_idle)?.clone();
        let topic = Topic::Message("form-passive-already");
        let reading = Reading { value: Value::record([("kind", kind)]), fit: Fit::Label, topic };
        Some(Offer::new(&[], self.ty(), true, reading))
    }

    /// `absorbs 8` in an ability: an effect that does so, whose name is then asked for.
    pub(super) fn barrier(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        text.strip_prefix(&self.lang.label(EFFECT.field("absorb")?))?;
        self.nearest("does")?;
        self.lasting(text, names)
            .or_else(|| self.until_the_end(self.effect_for(&tokens(text), "", names)?))
    }

    /// Wherever in a fight a goal is typed, it is the party's, unless it is to defeat a hero.
    pub(super) fn goals_of_the_party(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let is_party = |side: &Value| side.field("party").or(side.field("players")).is_some();
        let party = self.value.list("sides").iter().position(is_party);
        let Some(party) = party.filter(|_| !text.is_empty()) else { return Vec::new() };
        let place = [Step::Field("sides"), Step::Index(party)];
        let offer = |mut reading: Reading| {
            let at = [Step::Field("wins"), Step::Index(0), Step::Index(0)];
            reading.value.field("wins")?;
            if let Some(Value::Text(typed)) = reading.value.get(&at) {
                let name = names.own_creature(typed).unwrap_or_else(|| Value::text(typed));
                if names.files.heroes().iter().any(|hero| hero.is_name(name.as_str())) {
                    return None;
                }
                *reading.value.entry(&at) = name;
            }
            Some(Offer::new(&place, Type::Record(&SIDE), true, reading))
        };
        names.fields(&SIDE, text, false).into_iter().filter_map(offer).collect()
    }

    fn trigger(&self, moment: Value, rest: &str) -> Option<Offer> {
        let (place, record) = self.nearest("triggers")?;
        let holder = self.value.get(&place)?;
        // An ability that is used by choice, as a blow is, must not turn into a trigger.
        let is_taken =
            holder.field("on").is_some() || holder.list("does").contains(&Value::word("Strike"));
        let nothing = Value::List(Vec::new());
        let (word, value) = match record.field("each_turn") {
            Some(field) if moment.as_str() == "Turn" => (field.word, nothing),
            _ if record.field("on").is_some() && !is_taken => ("on", moment),
            _ => {
                ("triggers", Value::List(vec![Value::record([("on", moment), ("does", nothing)])]))
            }
        };
        let topic = Topic::Field(record.field(word)?);
        let reading = Reading { value: Value::record([(word, value)]), fit: Fit::Inflected, topic };
        let offer = Offer::new(&place, Type::Record(record), true, reading);
        Some(Offer { rest: (!rest.is_empty()).then(|| rest.to_owned()), ..offer })
    }

    /// `heals 1d8` in a creature's form: an ability, whose name is then asked for.
    pub(super) fn deed(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let (place, _) = self.nearest("triggers").filter(|(_, record)| **record == CREATURE)?;
        let is_sentence =
            has_amount(text) || (words.len() > 2 && text.starts_with(char::is_lowercase));
        if !is_sentence || self.stop().ty == OUTCOME_LIST || !names.begins_with_outcome(text) {
            return None;
        } else if Words::of(EFFECT.field("each_turn")?, self.lang).has(words.first()?, self.lang) {
            return self.trigger(Value::word("Turn"), text);
        }
        let value = Value::record([("abilities", Value::List(vec![Value::Hole]))]);
        let reading = Reading { value, fit: Fit::New, topic: Topic::Message("form-name-it") };
        let offer = Offer::new(&place, Type::Record(&CREATURE), true, reading);
        Some(Offer { details: Some(text.to_owned()), ..offer })
    }

    /// `in round 3 the bridge falls`, where what follows the round is nobody's name.
    pub(super) fn reminder(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let field = FILE.field("reminders").filter(|_| self.thing.kind == Kind::Fight)?;
        let (_, rest) = names.opening_number(&MEMBER, text)?;
        let is_sentence =
            rest.contains(' ') && !tokens(&rest).first().is_some_and(|it| is_amount(it));
        is_sentence
            .then(|| self.best(&format!("{} {text}", self.lang.label(field)), Fit::New, names))?
    }

    pub(super) fn is_condition(&self, text: &str) -> bool {
        is_listed("form-words-for-if", text.split(' ').next().unwrap_or_default(), self.lang)
    }

    /// Whether a condition is about the fact before it, and not about one that is yet to come.
    pub(super) fn is_qualified(&self, fact: &str, condition: &str, names: &Names<'_>) -> bool {
        self.scaled(fact, None, names).is_some()
            || (!condition.contains([',', ':', ';'])
                && self.best(fact, Fit::Inside, names).is_some_and(|it| it.is_outcome()))
    }

    /// `2d6 if the target is wet`, or `if the target is wet: 2d6`: the condition is taken first.
    pub(super) fn under_a_condition(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let (condition, fact) = match words.iter().position(|it| self.is_condition(it))? {
            0 => text.split_once(": ").map(|(it, fact)| (it.to_owned(), fact.to_owned()))?,
            at => (words[at..].join(" "), words[..at].join(" ").trim_end_matches(',').to_owned()),
        };
        self.best(&fact, Fit::Inside, names).filter(Offer::is_outcome)?;
        let offer = self.best(&condition, Fit::Inside, names).or_else(|| {
            let (word, unread) = condition.split_once(' ')?;
            Some(self.best(word, Fit::Inflected, names)?.without(unread, self.lang))
        })?;
        Some(Offer { rest: Some(fact), ..offer })
    }

    /// `otherwise 1d6` goes to the last condition round the cursor, or else to the last of all.
    pub(super) fn otherwise(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (word, rest) = text.split_once(' ')?;
        let hole = OUTCOMES.piece("If")?.arguments.last()?;
        if !Words::of(hole, self.lang).has(word, self.lang) {
            return None;
        }
        let mut conditions = Vec::new();
        self.value.walk(self.ty(), &mut |place, value, _| {
            conditions.extend(
                matches!(value, Value::Term(word, _) if word == "If").then(|| place.to_vec()),
            );
        });
        let place = conditions.iter().max_by_key(|it| self.stop().place.starts_with(it))?;
        let reading = names.values(OUTCOME_LIST, rest).into_iter().min_by_key(|it| it.fit)?;
        let offer = Offer::new(&below(place, Step::Index(2)), OUTCOME_LIST, true, reading);
        (offer.fit <= Fit::New).then_some(offer)
    }

    /// `rage for the rest of the fight`, or `+3 damage for the rest of the fight`.
    pub(super) fn for_the_fight(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let endings = say!(self.lang, "form-words-for-whole-fight");
        let body = listed(&endings).find_map(|it| text.strip_suffix(it)?.strip_suffix(' '))?;
        self.until_the_end(match has_amount(body) {
            true => self.effect_for(&tokens(body), "", names)?,
            false => self.best(&format!("{} {body}", names.verb_of("Apply")?), Fit::New, names)?,
        })
    }

    /// With no end at all, a new effect would follow a hero into the next fight.
    fn until_the_end(&self, mut offer: Offer) -> Option<Offer> {
        if matches!(offer.topic, Topic::New(..) | Topic::Message(_)) {
            let until = self.lang.label(EFFECT.field("until")?);
            let end = self.lang.label(MOMENT.pieces().find(|it| it.word == "FightEnd")?);
            let said = offer.details.map(|said| said + ", ").unwrap_or_default();
            offer.details = Some(format!("{said}{until} {end}"));
        }
        Some(offer)
    }

    /// As what a trigger does, `+3 damage` holds from then on, and not all the time.
    pub(super) fn bonus_from_then_on(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let does_nothing_yet = self.value.list("does").is_empty();
        let is_in_trigger =
            !self.setting().0.is_empty() && (self.stop().ty == OUTCOME_LIST || does_nothing_yet);
        let whole = self.best(text, Fit::Inflected, names).filter(|_| is_in_trigger)?;
        whole.value.field("bonus")?;
        self.until_the_end(self.effect_for(&tokens(text), "", names)?)
    }

    /// `burning 1d4 for 3 turns`.
    pub(super) fn lasting(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let [body @ .., turns, unit] = &words[..] else { return None };
        (is_amount(turns) && is_listed("form-units-of-time", unit, self.lang))
            .then(|| self.effect_for(body, &format!("{turns} {unit}"), names))?
    }

    /// An effect is placed for that `time`, and the words from the first number on are said of the
    /// effect itself. With no name before them, one is asked for.
    fn effect_for(&self, body: &[&str], time: &str, names: &Names<'_>) -> Option<Offer> {
        let lang = self.lang;
        let body = &body[..body.iter().rposition(|it| !is_small(it, lang))? + 1];
        let (name, details) = body.split_at(body.iter().position(|it| is_amount(it))?);
        // In `heals 3 for 2 turns` and `absorbs 8` the first word is no name.
        let is_named = !name.iter().all(|it| is_small(it, lang))
            && !names.begins_with_outcome(body[0])
            && body[0] != lang.label(EFFECT.field("absorb")?);
        let (name, details) =
            if is_named { (name.join(" "), details) } else { (String::new(), body) };
        let details = details.join(" ");
        let said = names.fields(&EFFECT, &details, true).into_iter().min_by_key(|it| it.fit);
        let said = said.filter(|it| it.fit <= Fit::Inflected && !it.value.has_holes())?;
        let verb = if is_named { name } else { names.verb_of("Apply")? };
        let offers = self.additions(format!("{verb} {time}").trim_end(), names);
        let (effect, offer) = offers.into_iter().find_map(|offer| {
            let mut effect = None;
            offer.value.walk(offer.ty, &mut |_, value, ty| {
                if ty == Type::Reference(Category::Effect) {
                    effect = Some(value.as_str().to_owned());
                }
            });
            Some((effect?, offer))
        })?;
        Some(match names.value(Category::Effect, &effect) {
            None if is_named && is_opener(&effect.split(' ').take(1).collect::<String>(), lang) => {
                return None;
            }
            None if is_named => Offer { details: Some(details), ..offer },
            None => {
                Offer { details: Some(details), topic: Topic::Message("form-name-it"), ..offer }
            }
            Some(own) if is_within(&said.value, own) => offer,
            Some(_) => {
                let unread = say!(lang, "form-effect-differs", text = details, name = effect);
                Offer { unread: Some(unread), ..offer }
            }
        })
    }
}

impl Names<'_> {
    /// A lone word for a moment, such as `hit`, too often means something else.
    fn moment(&self, words: &[&str]) -> Option<Value> {
        let (first, last) = (words.first()?, words.last()?);
        if !is_opener(first, self.lang) || is_small(last, self.lang) {
            return None;
        }
        let find = |words: &[&str], worst: Fit| {
            let readings = self.values(MOMENT, &words.join(" "));
            readings.into_iter().min_by_key(|it| it.fit).filter(|it| it.fit <= worst)
        };
        let telling = words.iter().filter(|it| !is_small(it, self.lang));
        let worst = if telling.count() > 1 { Fit::Inflected } else { Fit::Literal };
        let is_when = Words::of(TRIGGER.field("on")?, self.lang).has(first, self.lang);
        let found =
            find(words, worst).or_else(|| is_when.then(|| find(&words[1..], Fit::Inflected))?);
        Some(found?.value)
    }

    /// The GM's creature whose name this is, whatever its endings.
    fn own_creature(&self, text: &str) -> Option<Value> {
        let first = self.references(Category::Creature, text).into_iter().next()?;
        (first.fit <= Fit::Inflected && matches!(first.topic, Topic::Nothing))
            .then_some(first.value)
    }

    pub(super) fn begins_with_effect(&self, text: &str) -> bool {
        let word = text.split([' ', ',']).next().unwrap_or_default();
        self.references(Category::Effect, word).iter().any(|it| it.fit <= Fit::Inflected)
    }

    pub(super) fn begins_with_weapon(&self, text: &str) -> bool {
        is_listed("form-usual-weapons", text.split(' ').next().unwrap_or_default(), self.lang)
    }

    /// Such as `heals`. The words for a blow and its damage may as well begin a weapon.
    pub(super) fn begins_with_outcome(&self, text: &str) -> bool {
        let word = text.split(' ').next().unwrap_or_default();
        let mut outcomes =
            OUTCOMES.pieces.iter().filter(|it| !["Strike", "Hit"].contains(&it.word));
        !is_listed("form-units-of-harm", word, self.lang)
            && !is_opener(word, self.lang)
            && outcomes.any(|piece| Words::of(piece, self.lang).has(word, self.lang))
    }
}

/// Whether `whole` says all that `part` does.
pub(super) fn is_within(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Absent, _) => true,
        (Value::Record(fields), _) => {
            fields.iter().all(|(word, it)| whole.field(word).is_some_and(|own| is_within(it, own)))
        }
        (Value::List(items), Value::List(all)) => {
            items.iter().all(|it| all.iter().any(|own| is_within(it, own)))
        }
        (Value::Term(word, arguments), Value::Term(own, all)) => {
            word == own && arguments.iter().zip(all).all(|(it, own)| is_within(it, own))
        }
        _ => {
            let dice = |value: &Value| value.as_str().parse::<Dice>().ok();
            part == whole || dice(part).is_some_and(|it| Some(it) == dice(whole))
        }
    }
}
