//! One fact on paper that is several in a form: something happens at a moment, under a condition,
//! or for so many turns.

use super::formulas::{has_amount, is_amount, tokens};
use super::offers::{Names, Reading, Topic};
use super::{Form, Offer, table};
use crate::dice::Dice;
use crate::language::{
    CHECK, CREATURE, Category, EFFECT, FILE, MEMBER, MOMENT, OUTCOME_LIST, OUTCOMES, SIDE, TRIGGER,
    Type,
};
use crate::text::say;
use crate::workshop::thing::Kind;
use crate::workshop::value::{Step, Value, below};
use crate::workshop::words::{Fit, Words, find_phrase, is_listed, is_opener, is_small};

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

    /// `passive` alone changes nothing, and the GM is told why.
    pub(super) fn idle_word(&self, text: &str, _: &Names<'_>) -> Option<Offer> {
        let is_idle = is_listed("form-words-for-passive", text, self.lang)
            && self.value.list("does").is_empty();
        let kind = self.value.field("kind").filter(|_| is_idle)?.clone();
        let topic = Topic::Message("form-passive-already");
        let reading = Reading { value: Value::record([("kind", kind)]), fit: Fit::Label, topic };
        Some(Offer::new(&[], self.ty(), true, reading))
    }

    /// Wherever in a fight a goal is typed, it is the party's, unless it is to defeat a hero.
    pub(super) fn goals_of_the_party(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let is_party = |side: &Value| side.field("party").or(side.field("players")).is_some();
        let Some(party) = self.value.list("sides").iter().position(is_party) else {
            return Vec::new();
        };
        let offer = |mut reading: Reading| {
            let at = [Step::Field("wins"), Step::Index(0), Step::Index(0)];
            if let Some(Value::Text(typed)) = reading.value.get(&at) {
                let name = names.own_creature(typed).unwrap_or_else(|| Value::text(typed));
                if names.files.heroes().iter().any(|hero| hero.is_name(name.as_str())) {
                    return None;
                }
                *reading.value.entry(&at) = name;
            }
            Some(Offer::for_side(party, reading))
        };
        said_of_a_side("wins", text, names).filter_map(offer).collect()
    }

    /// `by surprise` does not say who is, so each side is offered by its name. It is usually the party.
    pub(super) fn surprised_sides(&self, text: &str, names: &Names<'_>) -> Vec<Offer> {
        let sides = self.value.list("sides").len();
        let is_in_a_list = matches!(self.stop().place[..], [] | [.., Step::Field("members")]);
        let reading =
            (sides > 0 && is_in_a_list).then(|| said_of_a_side("unaware", text, names).next());
        let Some(reading) = reading.flatten() else { return Vec::new() };
        (0..sides).map(|side| Offer::for_side(side, reading.clone())).collect()
    }

    /// `block from 12`: a table of its own for that roll, with nothing but a success and a failure.
    pub(super) fn threshold(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (roll, rest) = text.split_once(' ').filter(|_| self.thing.kind == Kind::Rules)?;
        let rolls = names.values(CHECK, roll.trim_end_matches(':'));
        let roll = rolls.into_iter().find(|it| it.fit <= Fit::Inflected)?;
        let mut row = table::read_row(rest, self.lang)?;
        if row.field("name") == Some(&Value::Hole) {
            row = table::read_row(
                &format!("{rest} {}", say!(self.lang, "form-plain-success")),
                self.lang,
            )?;
        }
        let mut rows = Vec::new();
        if let Some(Value::Map(tables)) = self.value.field("tables")
            && let Some((_, Value::List(own))) = tables.iter().find(|(own, _)| *own == roll.value)
        {
            rows.clone_from(own);
        }
        table::insert(&mut rows, row, self.lang);
        let value = Value::record([("tables", Value::Map(vec![(roll.value, Value::List(rows))]))]);
        Some(Offer::new(&[], self.ty(), true, Reading { value, ..roll }))
    }

    /// `counterattack: by the table` changes nothing, and the GM is told why.
    pub(super) fn by_the_table(&self, text: &str, _: &Names<'_>) -> Option<Offer> {
        find_phrase("form-words-for-by-the-table", &tokens(text), self.lang)?;
        Some(
            self.remark(
                Value::record([]),
                say!(self.lang, "form-by-the-table-already", text = text),
            ),
        )
    }

    /// An offer that only tells the GM why her words change nothing. `shown` is what the form has.
    pub(super) fn remark(&self, shown: Value, why: String) -> Offer {
        let reading = Reading { value: shown, fit: Fit::Label, topic: Topic::Nothing };
        Offer { unread: Some(why), ..Offer::new(&[], self.ty(), true, reading) }
    }

    pub(super) fn trigger(&self, moment: Value, rest: &str) -> Option<Offer> {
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
        let is_deed = |text: &str| {
            self.clause(text, names).is_some_and(|it| it.fit <= Fit::Inside && it.is_outcome())
        };
        let next = condition.split([',', ':', ';']).nth(1).map(str::trim);
        let leads_on = next.is_some_and(|it| {
            !self.is_otherwise(it) && (is_deed(it) || self.scaled(it, None, names).is_some())
        });
        let is_scaled = |text: &str| self.scaled(text, None, names).is_some();
        is_scaled(fact)
            || (!leads_on && (is_deed(fact) || is_scaled(&format!("{fact} {condition}"))))
    }

    /// `2d6 if the target is wet`, or `if the target is wet: 2d6`: the condition is taken first.
    pub(super) fn under_a_condition(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let words = tokens(text);
        let (condition, fact) = match words.iter().position(|it| self.is_condition(it))? {
            0 => text.split_once(": ").map(|(it, fact)| (it.to_owned(), fact.to_owned()))?,
            at => (words[at..].join(" "), words[..at].join(" ").trim_end_matches(',').to_owned()),
        };
        self.clause(&fact, names).filter(|it| it.fit <= Fit::Inside && it.is_outcome())?;
        let offer = self.best(&condition, Fit::Inside, names).or_else(|| {
            let (word, unread) = condition.split_once(' ')?;
            Some(self.best(word, Fit::Inflected, names)?.without(unread, self.lang))
        })?;
        Some(Offer { rest: Some(fact), ..offer })
    }

    fn is_otherwise(&self, text: &str) -> bool {
        let hole = OUTCOMES.piece("If").and_then(|it| it.arguments.last());
        let word = text.split(' ').next().unwrap_or_default();
        hole.is_some_and(|hole| Words::of(hole, self.lang).has(word, self.lang))
    }

    /// `otherwise 1d6` goes to the last condition round the cursor, or else to the last of all.
    pub(super) fn otherwise(&self, text: &str, names: &Names<'_>) -> Option<Offer> {
        let (_, rest) = text.split_once(' ').filter(|_| self.is_otherwise(text))?;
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
}

impl Names<'_> {
    /// A lone word for a moment, such as `hit`, too often means something else.
    fn moment(&self, words: &[&str]) -> Option<Value> {
        let (first, last) = (words.first()?, words.last()?);
        // In `sleep ends from damage` the moment is no trigger's.
        let is_a_cause = is_listed("form-words-from", first, self.lang);
        if is_a_cause || !is_opener(first, self.lang) || is_small(last, self.lang) {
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
    pub(super) fn own_creature(&self, text: &str) -> Option<Value> {
        let first = self.references(Category::Creature, text).into_iter().next()?;
        (first.fit <= Fit::Inflected && matches!(first.topic, Topic::Nothing))
            .then_some(first.value)
    }

    pub(super) fn begins_with_effect(&self, text: &str) -> bool {
        let word = text.split([' ', ',']).next().unwrap_or_default();
        self.references(Category::Effect, word).iter().any(|it| it.fit <= Fit::Inflected)
    }

    pub(super) fn begins_with_own_effect(&self, text: &str) -> bool {
        self.files.names(Category::Effect, self.file).any(|name| text.starts_with(name))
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

impl Offer {
    fn for_side(side: usize, reading: Reading) -> Self {
        Self::new(&[Step::Field("sides"), Step::Index(side)], Type::Record(&SIDE), true, reading)
    }
}

/// The readings of a text that give a side this field.
fn said_of_a_side(field: &str, text: &str, names: &Names<'_>) -> impl Iterator<Item = Reading> {
    let readings = if text.is_empty() { Vec::new() } else { names.fields(&SIDE, text, false) };
    readings.into_iter().filter(move |it| it.value.field(field).is_some())
}
