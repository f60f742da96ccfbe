//! A value as rows of words and holes, drawn from the language's description.

use super::entries::is_quote;
use super::{LINE_BREAK, formulas, table};
use crate::language::{
    CREATURE, Category, Field, Need, OUTCOME_LIST, OUTCOMES, Piece, ROW, Record, Type,
};
use crate::text::{Form, Lang, PartKind, capitalized, say};
use crate::workshop::thing::Kind;
use crate::workshop::value::{Place, Step, Value, below};

/// As in `13–19`.
const WIDEST_FACES: usize = 5;

pub struct Row {
    pub depth: usize,
    pub cells: Vec<Cell>,
    /// What it is about.
    pub place: Place,
    /// It is shown only while the cursor is inside what is at this place.
    pub shown_within: Option<Place>,
    /// Said at its right end, such as the odds of a row of the check table.
    pub aside: String,
}

pub enum Cell {
    Label(String),
    Text(String),
    Stop(Stop),
}

/// Somewhere for the cursor to rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub place: Place,
    pub kind: StopKind,
    pub text: String,
    /// All that may stand there.
    pub ty: Type,
    /// The field or the argument that it is, or is in. `None` for the whole thing.
    pub field: Option<&'static Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    Filled,
    /// The first words of a sentence with holes of its own.
    Verb,
    Empty,
    /// An argument that is left out.
    Spare,
    /// Adds to the record, the list or the pairs at its place.
    Add,
}

impl Row {
    /// `None` if it only offers to add something.
    fn plain(&self) -> Option<String> {
        let cells = self.cells.iter().map(|cell| match cell {
            Cell::Label(label) => format!("{}: ", label.to_lowercase()),
            Cell::Text(text) => text.clone(),
            Cell::Stop(stop) => match stop.kind {
                StopKind::Filled | StopKind::Verb => stop.text.clone(),
                StopKind::Empty => "…".to_owned(),
                StopKind::Spare | StopKind::Add => String::new(),
            },
        });
        Some(cells.collect::<String>()).filter(|it| self.shown_within.is_none() && !it.is_empty())
    }

    pub fn stops(&self) -> impl DoubleEndedIterator<Item = &Stop> {
        self.cells
            .iter()
            .filter_map(|cell| if let Cell::Stop(stop) = cell { Some(stop) } else { None })
    }
}

pub fn rows(value: &Value, record: &'static Record, lang: Lang) -> Vec<Row> {
    let mut layout = Layout { lang, rows: Vec::new() };
    layout.body(value, record, At { place: &[], ty: Type::Record(record), field: None, depth: 0 });
    layout.rows
}

/// A value on one line, with `…` for its holes.
pub fn line(value: &Value, ty: Type, lang: Lang) -> String {
    let mut layout = Layout { lang, rows: Vec::new() };
    layout.row(0, &[]);
    let at = At { place: &[], ty, field: None, depth: 0 };
    match value.choice(ty) {
        Type::Record(record)
            if value.field("name").is_none()
                && value.field("creature").is_none()
                && !is_flat(record) =>
        {
            layout.field_rows(value, record, false, at);
            layout.field_rows(value, record, true, at);
        }
        Type::Record(record) => layout.flow(value, record, at),
        _ => layout.value(value, at, Form::Plain),
    }
    let words = Vec::from_iter(layout.rows.iter().filter_map(Row::plain)).join(" ");
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    words.trim_end_matches([':', ',']).to_owned()
}

/// A thing's rows as plain lines, for one that has no card.
pub fn summary(value: &Value, kind: Kind, lang: Lang) -> Vec<String> {
    let rows = rows(value, kind.record(), lang)
        .into_iter()
        .filter(|row| row.place != [Step::Field("name")]);
    let lines = rows.filter_map(|row| {
        Some(format!("{}{} {}", "  ".repeat(row.depth), row.plain()?, row.aside))
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    Vec::from_iter((!text.is_empty()).then_some(text))
}

/// Whether its entries stand on rows of their own.
pub fn is_block(ty: Type) -> bool {
    match ty {
        Type::List(entry) => entry
            .choices()
            .iter()
            .any(|it| matches!(it, Type::Record(_)) || *it == Type::Word(&OUTCOMES)),
        Type::Map(_, value) => matches!(value, Type::List(_) | Type::Text),
        Type::Record(record) => !is_flat(record),
        _ => false,
    }
}

/// Whether it is only a handful of numbers, as the bonuses are.
pub fn is_flat(record: &Record) -> bool {
    record.fields().all(|field| field.ty == Type::Formula)
}

/// The record that a lone name is short for, as `"Rat"` is for a member.
pub fn short_for(ty: Type) -> Option<(&'static Record, &'static Field)> {
    ty.choices().iter().find_map(|choice| {
        let Type::Record(record) = choice else { return None };
        let first = record.fields().next()?;
        ty.choices().contains(&first.ty).then_some((*record, first))
    })
}

struct Layout {
    lang: Lang,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct At<'a> {
    place: &'a [Step],
    ty: Type,
    field: Option<&'static Field>,
    depth: usize,
}

impl Layout {
    fn row(&mut self, depth: usize, place: &[Step]) {
        let place = place.to_vec();
        self.rows.push(Row {
            depth,
            cells: Vec::new(),
            place,
            shown_within: None,
            aside: String::new(),
        });
    }

    fn cell(&mut self, cell: Cell) {
        if let Some(row) = self.rows.last_mut() {
            row.cells.push(cell);
        }
    }

    fn text(&mut self, text: impl Into<String>) {
        self.cell(Cell::Text(text.into()));
    }

    fn stop(&mut self, kind: StopKind, text: String, at: At<'_>) {
        self.cell(Cell::Stop(Stop {
            place: at.place.to_vec(),
            kind,
            text,
            ty: at.ty,
            field: at.field,
        }));
    }

    fn add_row(&mut self, depth: usize, what: String, at: At<'_>) {
        self.row(depth, at.place);
        self.stop(StopKind::Add, what, at);
    }

    /// A row for each field. Those that are one row long come first.
    fn body(&mut self, value: &Value, record: &'static Record, at: At<'_>) {
        self.field_rows(value, record, false, at);
        self.field_rows(value, record, true, at);
        self.add_row(at.depth, String::new(), at);
    }

    fn field_rows(&mut self, value: &Value, record: &'static Record, are_blocks: bool, at: At<'_>) {
        for (field, own) in filled(value, record)
            .filter(|(field, own)| is_block(own.choice(field.ty)) == are_blocks)
        {
            let place = &below(at.place, Step::Field(field.word));
            self.row(at.depth, place);
            let is_given_name = *record == CREATURE && field.word == "name";
            let label = if is_given_name {
                say!(self.lang, "new-field-name")
            } else {
                self.lang.label(field)
            };
            self.cell(Cell::Label(capitalized(&label)));
            self.value(own, At { place, ty: field.ty, field: Some(field), ..at }, form_for(field));
        }
    }

    /// The short fields one after another, and the rest on rows beneath.
    fn flow(&mut self, value: &Value, record: &'static Record, at: At<'_>) {
        let short = filled(value, record).filter(|(field, own)| !is_block(own.choice(field.ty)));
        for ((field, own), index) in short.zip(0..) {
            let is_first = record.fields().next() == Some(field) && field.need == Need::Required;
            let is_self_evident = is_first || matches!(own.choice(field.ty), Type::Record(_));
            let label = if is_self_evident { String::new() } else { self.lang.label(field) + " " };
            self.text(if index == 0 { label } else { format!(", {label}") });
            let place = &below(at.place, Step::Field(field.word));
            self.value(own, At { place, ty: field.ty, field: Some(field), ..at }, form_for(field));
        }
        self.field_rows(value, record, true, At { depth: at.depth + 1, ..at });
    }

    fn value(&mut self, value: &Value, at: At<'_>, form: Form) {
        let ty = value.choice(at.ty);
        let inner = At { depth: at.depth + usize::from(is_block(ty)), ..at };
        let begin_entry = |layout: &mut Self, place: &[Step], index: usize| match is_block(ty) {
            true => layout.row(inner.depth, place),
            false if index > 0 => layout.text(", "),
            false => {}
        };
        let is_entry = matches!(at.place.last(), Some(Step::Index(_)));
        match (value, ty) {
            (Value::List(items), Type::List(entry)) => {
                let odds = (*entry == Type::Record(&ROW)).then(|| table::odds(items));
                for (item, index) in items.iter().zip(0..) {
                    let place = &below(at.place, Step::Index(index));
                    begin_entry(self, place, index);
                    let at = At { place, ty: *entry, ..inner };
                    match &odds {
                        Some(odds) => self.table_row(item, &odds[index], at),
                        None => self.value(item, at, form),
                    }
                }
            }
            (Value::Map(pairs), Type::Map(keys, values)) => {
                for ((key, own), index) in pairs.iter().zip(0..) {
                    let place = &below(at.place, Step::Key(index));
                    begin_entry(self, place, index);
                    self.value(key, At { place, ty: *keys, ..inner }, Form::Plain);
                    let is_counted = *keys == Type::Reference(Category::Item);
                    self.text(if is_block(ty) {
                        ": "
                    } else if is_counted {
                        " ×"
                    } else {
                        " "
                    });
                    let place = &below(at.place, Step::Index(index));
                    self.value(own, At { place, ty: *values, ..inner }, Form::Plain);
                }
            }
            (Value::Record(_), Type::Record(record)) if is_flat(record) => {
                return self.flow(value, record, at);
            }
            (Value::Record(_), Type::Record(record)) if is_entry => {
                self.flow(value, record, at);
                return self.add_row(inner.depth, self.more_about(value, record), at);
            }
            (Value::Record(_), Type::Record(record)) => return self.body(value, record, inner),
            _ => {
                match value.piece(at.ty) {
                    Some(piece) => self.sentence(value, piece, at, form),
                    None => self.single(value, at),
                }
                if let Some((record, _)) = short_for(at.ty).filter(|_| *value != Value::Hole) {
                    self.add_row(at.depth + 1, self.more_about(value, record), at);
                }
                return;
            }
        }
        let what = match ty {
            Type::List(Type::Record(record)) => self.lang.label(*record),
            _ if ty == OUTCOME_LIST => say!(self.lang, "form-outcome"),
            _ => at.field.map(|field| self.lang.label(field)).unwrap_or_default(),
        };
        if is_block(ty) {
            self.add_row(inner.depth, what, at);
        } else {
            self.stop(StopKind::Add, what, at);
        }
    }

    /// As it is on paper: `8–12 Half 50%`, with its odds.
    fn table_row(&mut self, row: &Value, (faces, odds): &(String, String), at: At<'_>) {
        let is_bound = |field: &Field| ["face", "from"].contains(&field.word);
        let bounds: Vec<_> = filled(row, &ROW).filter(|(field, _)| is_bound(field)).collect();
        let hole = |layout: &mut Self, field: &'static Field, value: &Value| {
            let place = &below(at.place, Step::Field(field.word));
            let at = At { place, ty: field.ty, field: Some(field), ..at };
            match is_bound(field) && *value != Value::Hole && !faces.is_empty() {
                true if bounds.len() == 1 => layout.stop(StopKind::Filled, faces.clone(), at),
                _ => layout.single(value, at),
            }
        };
        if bounds.is_empty() {
            self.text(format!(" {faces} "));
        }
        bounds.iter().for_each(|(field, value)| hole(self, field, value));
        self.text(" ".repeat(WIDEST_FACES.saturating_sub(faces.chars().count())));
        for (field, value) in filled(row, &ROW).filter(|(field, _)| !is_bound(field)) {
            self.text(" ");
            hole(self, field, value);
        }
        self.rows.last_mut().into_iter().for_each(|own| own.aside.clone_from(odds));
        self.add_row(at.depth + 1, self.more_about(row, &ROW), at);
    }

    fn more_about(&self, value: &Value, record: &'static Record) -> String {
        let name = value.field("name").or(value.field("creature")).unwrap_or(value).as_str();
        let name = if name.is_empty() { self.lang.label(record) } else { name.to_owned() };
        say!(self.lang, "form-more-about", name = name)
    }

    fn single(&mut self, value: &Value, at: At<'_>) {
        let lang = self.lang;
        let label = || at.field.map(|field| lang.label(field)).unwrap_or_default();
        let (kind, text) = match (value, value.choice(at.ty)) {
            (Value::Hole, _) => (StopKind::Empty, hole_name(at, lang).unwrap_or_else(label)),
            (Value::Absent, Type::Word(words)) if let Some(none) = words.piece("None") => {
                (StopKind::Filled, lang.label(none))
            }
            (Value::Absent, _) => (
                StopKind::Spare,
                at.field.and_then(|it| lang.when_absent(it)).unwrap_or_else(label),
            ),
            (_, Type::Flag) => (
                StopKind::Filled,
                say!(lang, if value.flag() == Some(true) { "usage-yes" } else { "usage-no" }),
            ),
            (_, Type::Turns) => (StopKind::Filled, lang.turns(value.as_str())),
            (_, Type::Comparison) => (StopKind::Filled, formulas::spoken(value.as_str(), lang)),
            (Value::Bare(number), ty) => {
                let is_bonus = at.place.iter().rev().nth(1) == Some(&Step::Field("bonus"));
                let sign = if is_bonus
                    && value.number().is_some_and(|it| it > 0)
                    && !number.starts_with('+')
                {
                    "+"
                } else {
                    ""
                };
                let is_percent = ty == Type::Percent
                    || at.field.is_some_and(|it| ["resists", "power"].contains(&it.word));
                let percent = if is_percent && !number.ends_with('%') { "%" } else { "" };
                (StopKind::Filled, format!("{sign}{number}{percent}"))
            }
            _ => (StopKind::Filled, value.as_str().replace('\n', LINE_BREAK)),
        };
        self.stop(kind, text, at);
    }

    /// A word's sentence. A list of outcomes in it breaks the row.
    fn sentence(&mut self, term: &Value, piece: &'static Piece, at: At<'_>, form: Form) {
        let argument = |index| term.get(&[Step::Index(index)]).unwrap_or(&Value::Absent);
        let parts = self.lang.sentence(piece, form);
        let mut has_verb = false;
        // Where the rows begin that follow a list, and whether they have begun.
        let mut broken_at = None;
        for part in parts {
            let left_out = part.needs.filter(|index| *argument(*index) == Value::Absent);
            let is_spare_block = left_out.is_some_and(|index| is_block(piece.arguments[index].ty));
            let follows_block = broken_at == Some(self.rows.len());
            if follows_block {
                self.row(at.depth, at.place);
            }
            match part.kind {
                PartKind::Text(_) if left_out.is_some() && !is_spare_block => {}
                PartKind::Text(text) => {
                    let text = text.replace(is_quote, "");
                    let text =
                        if follows_block { text.trim_start_matches([',', ' ']) } else { &text };
                    let words = text.trim_matches(|c: char| !c.is_alphanumeric());
                    match text.split_once(words).filter(|_| !words.is_empty()) {
                        Some((before, after)) if !std::mem::replace(&mut has_verb, true) => {
                            let is_whole = piece.arguments.is_empty();
                            self.text(before);
                            self.stop(
                                if is_whole { StopKind::Filled } else { StopKind::Verb },
                                words.to_owned(),
                                at,
                            );
                            self.text(after);
                        }
                        _ => self.text(text),
                    }
                }
                PartKind::Hole { argument: index, form } => {
                    let hole = &piece.arguments[index];
                    let place = &below(at.place, Step::Index(index));
                    let inner = At { place, ty: hole.ty, field: Some(hole), ..at };
                    let first = self.rows.len() - 1;
                    let blank = Value::blank(hole.ty);
                    self.value(if is_spare_block { &blank } else { argument(index) }, inner, form);
                    if is_spare_block {
                        self.rows[first..]
                            .iter_mut()
                            .for_each(|row| row.shown_within = Some(at.place.to_vec()));
                    }
                    broken_at = is_block(hole.ty).then_some(self.rows.len());
                }
            }
        }
    }
}

/// In the order of the description.
fn filled<'a>(
    value: &'a Value,
    record: &'static Record,
) -> impl Iterator<Item = (&'static Field, &'a Value)> {
    record.fields().filter_map(|field| Some((field, value.field(field.word)?)))
}

fn form_for(field: &Field) -> Form {
    if field.word == "target" { Form::Whom } else { Form::Plain }
}

/// What an empty key or value of a pair asks for, which its field's label does not tell.
fn hole_name(at: At<'_>, lang: Lang) -> Option<String> {
    let is_in_pairs = at.field.is_some_and(|field| matches!(field.ty, Type::Map(..)));
    let id = match (at.place.last()?, at.ty) {
        _ if !is_in_pairs => return None,
        (Step::Key(_), Type::Number { .. }) => "form-which-round",
        (Step::Key(_), Type::Span) => "form-which-number",
        (Step::Key(_), _) => "form-which",
        (_, Type::Text) => "form-what-text",
        _ => "form-how-much",
    };
    Some(say!(lang, id))
}
