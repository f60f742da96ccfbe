//! A value as RON, laid out as the examples are.

use super::value::Value;
use crate::content::quoted;

pub(super) const WIDTH: usize = 100;
pub(super) const INDENT: usize = 4;

impl Value {
    /// As a whole file, with a field to a line.
    pub fn to_file(&self) -> String {
        let Self::Record(fields) = self else { return self.to_line() };
        let lines = fields.iter().map(|(word, value)| {
            format!(
                "{}{word}: {},\n",
                spaces(INDENT),
                value.to_ron(INDENT, INDENT + word.len() + 2)
            )
        });
        format!("(\n{})\n", lines.collect::<String>())
    }

    /// `margin` is that of the line on which it begins, and `column` is where it begins.
    pub(super) fn to_ron(&self, margin: usize, column: usize) -> String {
        let line = self.to_line();
        // The file's own lists and its rules have an entry to a line, so that they can grow.
        let is_outermost = margin == INDENT && column > margin;
        let has_records = matches!(self, Self::List(items) if items.iter().any(is_record));
        if column + width(&line) < WIDTH && !(is_outermost && (has_records || is_record(self))) {
            return line;
        }
        let inner = margin + INDENT;
        let labelled = |label: String, value: &Self| {
            format!("{label}: {}", value.to_ron(inner, inner + width(&label) + 2))
        };
        match self {
            Self::Hole | Self::Absent | Self::Bare(_) | Self::Text(_) => line,
            Self::List(items) => {
                broken("[]", items.iter().map(|item| item.to_ron(inner, inner)), margin)
            }
            Self::Map(pairs) => broken(
                "{}",
                pairs.iter().map(|(key, value)| labelled(key.to_line(), value)),
                margin,
            ),
            Self::Record(fields) if column > margin => broken(
                "()",
                fields.iter().map(|(word, value)| labelled(word.clone(), value)),
                margin,
            ),
            Self::Record(fields) => hanging(fields, margin),
            Self::Term(_, arguments) if written(arguments).is_empty() => line,
            Self::Term(word, arguments) => {
                let mut text = format!("{word}(");
                for (argument, at) in written(arguments).iter().zip(0..) {
                    text += if at > 0 { ", " } else { "" };
                    text += &argument.to_ron(margin, end_column(&text, column));
                }
                text + ")"
            }
        }
    }

    pub fn to_line(&self) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match self {
            Self::Hole | Self::Absent => "None".to_owned(),
            Self::Bare(word) => word.clone(),
            Self::Text(text) => quoted(text),
            Self::Term(word, arguments) => match written(arguments) {
                [] => word.clone(),
                some => format!("{word}({})", joined(some.iter().map(Self::to_line).collect())),
            },
            Self::List(items) => format!("[{}]", joined(items.iter().map(Self::to_line).collect())),
            Self::Map(pairs) => {
                let pair = |(key, value): &(Self, Self)| key.to_line() + ": " + &value.to_line();
                format!("{{{}}}", joined(pairs.iter().map(pair).collect()))
            }
            Self::Record(fields) => {
                let field = |(word, value): &(String, Self)| format!("{word}: {}", value.to_line());
                format!("({})", joined(fields.iter().map(field).collect()))
            }
        }
    }
}

fn is_record(value: &Value) -> bool {
    matches!(value, Value::Record(fields) if !fields.is_empty())
}

/// Without the arguments that are left out at the end.
pub(super) fn written(arguments: &[Value]) -> &[Value] {
    let last = arguments.iter().rposition(|argument| *argument != Value::Absent);
    &arguments[..last.map_or(0, |last| last + 1)]
}

fn broken(brackets: &str, entries: impl Iterator<Item = String>, margin: usize) -> String {
    let (open, close) = brackets.split_at(1);
    let lines: String = entries.map(|it| format!("\n{}{it},", spaces(margin + INDENT))).collect();
    if lines.is_empty() {
        brackets.to_owned()
    } else {
        format!("{open}{lines}\n{}{close}", spaces(margin))
    }
}

/// As many fields to a line as fit, each line one column in from the bracket.
fn hanging(fields: &[(String, Value)], margin: usize) -> String {
    let mut text = String::from("(");
    for ((word, value), at) in fields.iter().zip(0..) {
        let fits = end_column(&text, margin) + word.len() + width(&value.to_line()) + 6 <= WIDTH;
        match at {
            0 => {}
            _ if fits => text += ", ",
            _ => text += &format!(",\n{}", spaces(margin + 1)),
        }
        text += &format!("{word}: ");
        text += &value.to_ron(margin + 1, end_column(&text, margin));
    }
    text + ")"
}

/// The column at which a text ends, if it begins at `column`.
pub(super) fn end_column(text: &str, column: usize) -> usize {
    text.rsplit_once('\n').map_or(column + width(text), |(_, last)| width(last))
}

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

pub(super) fn spaces(count: usize) -> String {
    " ".repeat(count)
}
