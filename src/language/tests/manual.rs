//! The manual's tables of fields and words. `UPDATE_DOCS=1 cargo test` writes them again.

use super::super::*;
use crate::model::Moment;
use crate::notation::BuiltIn;
use crate::text::Lang;

const OPENER: &str = "<!-- Generated from src/language: ";
const CLOSER: &str = "<!-- end -->";

#[test]
fn the_manual_lists_these_very_fields_and_words() {
    for lang in Lang::ALL {
        let suffix = if lang == Lang::En { "md" } else { "ru.md" };
        let mut all = String::new();
        for page in ["format", "abilities"] {
            let path = format!("{}/docs/reference/{page}.{suffix}", env!("CARGO_MANIFEST_DIR"));
            let written = std::fs::read_to_string(&path).unwrap();
            let fresh = with_fresh_tables(&written, lang);
            if std::env::var_os("UPDATE_DOCS").is_some() {
                std::fs::write(&path, &fresh).unwrap();
            } else {
                assert!(written == fresh, "{path} is out of date");
            }
            all += &fresh;
        }
        for field in RECORDS.iter().flat_map(|record| record.fields()) {
            assert!(all.contains(&lang.help(field)), "no table has {}", field.message());
        }
    }
}

fn with_fresh_tables(page: &str, lang: Lang) -> String {
    let mut parts = page.split(OPENER);
    let mut fresh = parts.next().unwrap().to_owned();
    for part in parts {
        let name = part.split(" -->").next().unwrap();
        let (_, rest) = part.split_once(CLOSER).unwrap();
        fresh += &format!("{OPENER}{name} -->\n\n{}\n{CLOSER}{rest}", table(name, lang));
    }
    fresh
}

fn table(name: &str, lang: Lang) -> String {
    let pieces = |all: &[&Vocabulary]| words(all.iter().flat_map(|it| it.pieces), lang);
    let shared = [
        ("use", &[USE_FIELDS, AFTERMATH_FIELDS][..]),
        ("choice", &[CHOICE_FIELDS, HIT_FIELDS]),
        ("firing", &[FIRING_FIELDS]),
        ("limits", &[LIMIT_FIELDS]),
        ("traits", &[TRAIT_FIELDS]),
        ("holder", &[SWITCH_FIELDS, PART_FIELDS]),
    ];
    match name {
        "outcomes" => pieces(&[&OUTCOMES]),
        "conditions" => pieces(&[&CONDITIONS]),
        "groups" => pieces(&[&CHOSEN, &WHO, &GROUPS]),
        "goals" => pieces(&[&GOALS]),
        "forbids" => pieces(&[&FORBIDS]),
        "kinds" => pieces(&[&ABILITY_KINDS, &ITEM_KINDS]),
        "moments after" => moments(false, lang),
        "moments before" => moments(true, lang),
        "names" => names(lang),
        _ => match RECORDS.iter().find(|record| record.word == name) {
            // What several records share has a table of its own.
            Some(record) => {
                let shared = shared.iter().flat_map(|(_, parts)| parts.iter().copied().flatten());
                fields(record.fields().filter(|own| shared.clone().all(|it| it != *own)), lang)
            }
            None => {
                let (_, parts) = shared.iter().find(|(own, _)| *own == name).expect(name);
                fields(parts.iter().copied().flatten(), lang)
            }
        },
    }
}

fn either(lang: Lang, english: &'static str, russian: &'static str) -> &'static str {
    if lang == Lang::En { english } else { russian }
}

fn markdown(header: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = "|---".repeat(header.split('|').count());
    let rows = rows.map(|cells| format!("| {} |\n", cells.join(" | ")));
    format!("| {header} |\n{rule}|\n{}", rows.collect::<String>())
}

fn fields(all: impl Iterator<Item = &'static Field>, lang: Lang) -> String {
    let row = |field: &Field| {
        let word = format!("`{}`", field.word);
        let (word, absent) = match field.need {
            Need::Required => (format!("**{word}**"), String::new()),
            Need::Default(value) => (word, format!("`{value}`")),
            Need::Optional => (word, lang.when_absent(field).unwrap_or_default()),
        };
        let label = if lang == Lang::En { String::new() } else { lang.label(field) + ": " };
        vec![word, shape(field.ty, lang), absent, label + &lang.help(field)]
    };
    let header = either(
        lang,
        "Field | Written as | If left out | What it is",
        "Поле | Как пишется | Если не указано | Что это",
    );
    markdown(header, all.map(row))
}

/// How a value of this type is written.
fn shape(ty: Type, lang: Lang) -> String {
    let said = |english, russian| either(lang, english, russian).to_owned();
    match ty {
        _ if ty == CONDITION => said("condition", "условие"),
        _ if ty == GROUP || ty == TARGET => said("whom", "кто"),
        _ if ty == OUTCOME => said("outcome", "результат"),
        _ if ty == MOMENT => said("moment", "момент"),
        Type::Word(words) if *words == GOALS => said("goal", "цель боя"),
        Type::Word(words) if *words == FORBIDS => said("what", "что"),
        Type::Word(words) => {
            let has_to_be_told = |piece: &Piece| piece.message().starts_with("word-");
            let word = |piece: &Piece| match has_to_be_told(piece) {
                true => format!("`{}` ({})", piece.word, lang.label(piece)),
                false => format!("`{}`", piece.word),
            };
            words.pieces.iter().map(word).collect::<Vec<_>>().join(", ")
        }
        Type::Flag => "`true`, `false`".to_owned(),
        Type::Number { .. } | Type::Percent => said("number", "число"),
        Type::Formula | Type::Turns => said("formula", "формула"),
        Type::Text => said(r#""text""#, r#""текст""#),
        Type::Path => said(r#""path""#, r#""путь""#),
        Type::Name | Type::Reference(_) | Type::Label(_) | Type::Comparison | Type::Span => {
            said(r#""name""#, r#""название""#)
        }
        Type::Record(record) => format!("({})", lang.label(record)),
        Type::List(item) => format!("[{}, …]", shape(*item, lang)),
        Type::Map(key, value) => format!("{{{}: {}}}", shape(*key, lang), shape(*value, lang)),
        Type::Either(choices) => {
            let shapes: Vec<_> = choices.iter().map(|choice| shape(*choice, lang)).collect();
            shapes.join(either(lang, " or ", " или "))
        }
    }
}

fn words<'a>(all: impl Iterator<Item = &'a Piece>, lang: Lang) -> String {
    let hole = |hole: &Field| {
        let label = lang.label(hole);
        let written = match hole.ty {
            Type::List(_) => format!("[{label}]"),
            Type::Map(..) => format!("{{{label}}}"),
            Type::Name | Type::Text | Type::Reference(_) | Type::Label(_) => format!("\"{label}\""),
            _ => label,
        };
        written + if hole.need == Need::Required { "" } else { "?" }
    };
    let row = |piece: &Piece| {
        let holes: Vec<_> = piece.arguments.iter().map(hole).collect();
        let call = if holes.is_empty() { String::new() } else { format!("({})", holes.join(", ")) };
        let is_terse = piece.message().starts_with("ban-") || piece.message().starts_with("sort-");
        let label = if is_terse { lang.label(piece) + ": " } else { String::new() };
        vec![format!("`{}{call}`", piece.word), label + &lang.help(piece)]
    };
    markdown(either(lang, "Word | Meaning", "Слово | Что значит"), all.map(row))
}

fn moments(is_before: bool, lang: Lang) -> String {
    let row = |(moment, piece): (Moment, &Piece)| {
        let alters = OUTCOMES.pieces.iter().filter(|outcome| {
            outcome.suits([moment].into_iter(), false) && !outcome.suits([].into_iter(), false)
        });
        let amount = moment.has_amount().then_some(either(lang, "amount", "величина"));
        let offers = amount.into_iter().chain(alters.map(|outcome| outcome.word));
        let offers: Vec<_> = offers.map(|word| format!("`{word}`")).collect();
        vec![format!("`{}`", piece.word), lang.help(piece), offers.join(", ")]
    };
    let all = Moment::ALL.into_iter().zip(MOMENTS.pieces);
    let rows = all.filter(|(moment, _)| moment.is_before() == is_before).map(row);
    markdown(either(lang, "`on` | When | Has", "`on` | Когда | Что доступно"), rows)
}

fn names(lang: Lang) -> String {
    let row = |name: &BuiltIn| {
        let [english, russian] = [name.piece().word, name.twins()[0]].map(|it| format!("`{it}`"));
        let [own, other] = if lang == Lang::En { [english, russian] } else { [russian, english] };
        vec![own, other, lang.help(name.piece())]
    };
    let header = either(lang, "Name | In Russian | Is", "Название | По-английски | Что это");
    markdown(header, BuiltIn::ALL.iter().map(row))
}
