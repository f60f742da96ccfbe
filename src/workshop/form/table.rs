//! The check table, which is typed as the group has it on paper: `8–12 half`.

use super::formulas::{has_dice, tokens};
use crate::names::{key, plain_line};
use crate::notation::is_minus;
use crate::text::{Lang, capitalized, say};
use crate::workshop::value::{Step, Value};
use crate::workshop::words::listed;

const FACES: i32 = 20;
/// The words that tell a row's power. The first that is in its name counts.
const POWERS: [(&str, i32); 4] = [
    ("form-words-of-failure", 0),
    ("form-words-of-half", 50),
    ("form-words-of-critical", 200),
    ("form-words-of-success", 100),
];

/// `None` unless the text has the numbers of a row.
pub fn read_row(text: &str, lang: Lang) -> Option<Value> {
    // As in `Table d20: 1 fumble`.
    let headed = text.split_once(": ").filter(|(heading, _)| heading.split(' ').any(has_dice));
    let text = headed.map_or(text, |(_, row)| row);
    let mut bounds = None;
    let mut power = None;
    let mut words = Vec::new();
    for token in tokens(text) {
        let bare = token.trim_matches(['(', ')', ',', ';', ':']);
        let number = |text: &str| text.trim().replace(',', ".").parse::<f32>().ok();
        let times = bare.strip_prefix(['x', 'х', '×', '*']).and_then(number).map(|it| it * 100.0);
        let (low, high) = bare.split_once(is_minus).unwrap_or((bare.trim_end_matches('+'), ""));
        match (times.or_else(|| number(bare.strip_suffix('%')?)), low.trim().parse::<i32>()) {
            (Some(percent), _) => power = Some(percent as i32),
            (None, Ok(low)) if bounds.is_none() => {
                bounds = Some((low, high.is_empty() && !bare.ends_with('+')))
            }
            _ if bare.chars().all(is_minus) => {}
            _ => words.push(token),
        }
    }
    let (mut low, mut is_single) = bounds?;
    let is_word = |id, word: &str| listed(&say!(lang, id)).any(|own| own == key(word));
    if words.iter().any(|word| is_word("form-words-up-to", word)) {
        (low, is_single) = (1, false);
    }
    is_single &= !words.iter().any(|word| is_word("form-words-from", word));
    words.retain(|word| !is_word("form-words-from", word) && !is_word("form-words-up-to", word));

    let name = plain_line(&words.join(" "));
    // In `crit (damage x2)` the bracket was for the power.
    let name = match name.split_once(" (") {
        Some((own, rest)) if !rest.contains(')') => own.to_owned(),
        _ => name,
    };
    let says =
        |(id, _): &(&str, i32)| listed(&say!(lang, *id)).any(|word| key(&name).contains(word));
    let power = power.or_else(|| POWERS.into_iter().find(says).map(|(_, power)| power));
    let bound = if is_single && [1, FACES].contains(&low) { "face" } else { "from" };
    Some(Value::record([
        (bound, Value::bare(low)),
        ("name", if name.is_empty() { Value::Hole } else { Value::Text(capitalized(&name)) }),
        ("power", power.map_or(Value::Hole, Value::bare)),
    ]))
}

/// Puts a row where a check will come to it, and tells where. The table always ends in a failure.
pub fn insert(rows: &mut Vec<Value>, mut row: Value, lang: Lang) -> usize {
    if number(&row, "power") == Some(0) && number(&row, "from").is_some_and(|from| from <= 2) {
        row.remove(&[Step::Field("from")]);
    }
    if rows.iter().all(|own| rank(own) != (0, i32::MIN)) {
        let name = Value::text(say!(lang, "form-failure"));
        rows.push(Value::record([("name", name), ("power", Value::bare(0))]));
    }
    // A row that has yet to get its numbers goes just above that failure.
    let own =
        if row.has_holes() && rank(&row) == (0, i32::MIN) { (0, i32::MIN + 1) } else { rank(&row) };
    let at = rows.iter().position(|other| rank(other) <= own).unwrap_or(rows.len());
    let replaced = rows.get(at).is_some_and(|other| rank(other) == own);
    rows.splice(at..at + usize::from(replaced), [row]);
    at
}

/// Higher for a row that has to be asked first.
fn rank(row: &Value) -> (i32, i32) {
    (number(row, "face").unwrap_or(0), number(row, "from").unwrap_or(i32::MIN))
}

fn number(row: &Value, field: &str) -> Option<i32> {
    row.field(field)?.number()
}

/// For each row, the faces that reach it with no bonus, and how likely that is.
pub fn odds(rows: &[Value]) -> Vec<(String, String)> {
    let row_of = |face| {
        rows.iter().position(|row| {
            number(row, "face").is_none_or(|own| own == face)
                && number(row, "from").is_none_or(|from| face >= from)
        })
    };
    let odds = |index| {
        let faces: Vec<_> = (1..=FACES).filter(|face| row_of(*face) == Some(index)).collect();
        let percent = faces.len() * 100 / FACES as usize;
        let faces = match faces[..] {
            [] => String::new(),
            [only] => only.to_string(),
            [first, .., last] => format!("{first}–{last}"),
        };
        (faces, format!("{percent}%"))
    };
    (0..rows.len()).map(odds).collect()
}
