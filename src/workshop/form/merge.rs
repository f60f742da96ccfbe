//! Adding a part to a value.

use super::{rows, table};
use crate::language::{CONDITION, ROW, Type};
use crate::text::Lang;
use crate::workshop::value::{Place, Step, Value};

/// Adds a part to a value of the same type, and tells where it has gone.
pub fn merge(target: &mut Value, part: Value, ty: Type, lang: Lang) -> Place {
    let chosen = part.choice(ty);
    match (&mut *target, part, chosen) {
        (Value::Text(_), part @ Value::Record(_), Type::Record(record)) => {
            let first = record.fields().next().map_or("", |field| field.word);
            *target = Value::record([(first, std::mem::take(target))]);
            merge(target, part, ty, lang)
        }
        (Value::Record(fields), Value::Record(mut part), Type::Record(record)) => {
            let described =
                part.pop().and_then(|(word, value)| Some((record.field(&word)?, word, value)));
            let Some((field, word, value)) = described else { return Place::new() };
            let at = fields.iter().position(|(own, _)| *own == word).unwrap_or_else(|| {
                // In a file, as in the form, the long lists come last.
                let rank = |word: &str| {
                    let mut all = record.fields().enumerate();
                    all.find(|(_, it)| it.word == word).map(|(at, it)| (rows::is_block(it.ty), at))
                };
                let at = fields
                    .iter()
                    .rposition(|(own, _)| rank(own) < rank(&word))
                    .map_or(0, |last| last + 1);
                fields.insert(at, (word, Value::blank(value.choice(field.ty))));
                at
            });
            [vec![Step::Field(field.word)], merge(&mut fields[at].1, value, field.ty, lang)]
                .concat()
        }
        (Value::List(items), Value::List(mut part), _) => {
            let Some(item) = part.pop() else { return Place::new() };
            if matches!(chosen, Type::List(Type::Record(record)) if **record == ROW) {
                return vec![Step::Index(table::insert(items, item, lang))];
            }
            items.push(item);
            vec![Step::Index(items.len() - 1)]
        }
        (Value::Map(pairs), Value::Map(part), _) => {
            let mut at = 0;
            for (key, value) in part {
                let is_same = |(own, _): &(Value, Value)| {
                    key != Value::Hole && (*own == key || own.is_name(key.as_str()))
                };
                at = pairs.iter().position(is_same).unwrap_or(pairs.len());
                match pairs.get_mut(at) {
                    // A second reminder for a round must not wipe out the first.
                    Some((_, Value::Text(own))) if matches!(chosen, Type::Map(_, Type::Text)) => {
                        *own = format!("{own}\n{}", value.as_str()).trim().to_owned();
                    }
                    Some((_, own)) if value != Value::Hole && !is_blank(&value) => *own = value,
                    Some(_) => {}
                    None => pairs.push((key, value)),
                }
            }
            vec![Step::Key(at)]
        }
        (old, Value::Hole, _) if *old != Value::Absent => Place::new(),
        // A second condition holds together with the first.
        (old @ (Value::Term(..) | Value::Text(_) | Value::List(_)), part, _)
            if ty == CONDITION && *old != part && !matches!(part, Value::List(_)) =>
        {
            let mut all = match std::mem::take(old) {
                Value::List(all) => all,
                one => vec![one],
            };
            all.push(part);
            let at = all.len() - 1;
            *old = Value::List(all);
            vec![Step::Index(at)]
        }
        (Value::Absent, part @ (Value::List(_) | Value::Map(_) | Value::Record(_)), _) => {
            *target = Value::blank(chosen);
            merge(target, part, ty, lang)
        }
        (_, part, _) => {
            *target = part;
            Place::new()
        }
    }
}

/// Whether it is a list or a record with nothing in it, or only leads to one.
pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::List(items) => items.is_empty(),
        Value::Map(pairs) => pairs.is_empty(),
        Value::Record(fields) => fields.iter().all(|(_, value)| is_blank(value)),
        _ => false,
    }
}
