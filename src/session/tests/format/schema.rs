//! The shapes of all the types that a save holds, as serde sees them.

use serde_reflection::{ContainerFormat, Format, FormatHolder, Registry, Tracer, TracerConfig};

use crate::command::{DefenceMode, DiceMode};
use crate::session::CommandSummary;
use crate::session::history::HistoryStep;
use crate::{engine, model};

pub fn trace() -> Registry {
    // Dice are stored as text, which the empty string would not do for.
    let config = TracerConfig::default()
        .default_string_value("1".to_owned())
        .default_borrowed_str_value("1");
    let mut tracer = Tracer::new(config);
    macro_rules! trace {
        ($($stored:ty),+ $(,)?) => { $(tracer.trace_simple_type::<$stored>().unwrap();)+ };
    }
    // Structs are found by themselves, but an enum gives up all its variants only if it is named.
    trace! {
        model::Agent, model::Announce, model::Bonus, model::Comparison,
        model::Durations, model::ExhaustedBy, model::Forbid, model::Goal, model::HelperKind,
        model::Kind, model::Operator, model::Quantity, model::Who, model::Ties,
        model::Moment, model::Defenders, model::Per, model::Reaction, model::Holder, model::Sort,
        model::Effects, model::Usables, model::Verdict, model::Variable, model::Expr, model::Formula,
        model::Group, model::Condition, model::Aim, model::Correction, model::Outcome,
        model::Reminder, model::Row, model::Weapon,
        engine::Answer, engine::Cause, engine::Defence, engine::Departure, engine::EndReason,
        engine::Ending, engine::Intent, engine::NameBase, engine::Purpose, engine::Prompt,
        engine::Reply, engine::SlotProgress, engine::Status, engine::Timing, engine::TurnStage,
        engine::WhichTurn,
        engine::Giver, engine::Keep, engine::List, engine::Repeat, engine::Threshold,
        engine::UsableRef, engine::Source, engine::Matter, engine::Step, engine::Event,
        crate::party::Fate, DefenceMode, DiceMode, CommandSummary, HistoryStep,
    }
    let mut schema =
        tracer.registry().expect("each enum that this names belongs in the list above");
    describe_bonuses_as_a_map(&mut schema);
    tell_revisable_lists_apart(&mut schema);
    schema
}

/// The tracer cannot fill a map that needs all its keys, so it sees the compact form, a list.
fn describe_bonuses_as_a_map(schema: &mut Registry) {
    let Some(ContainerFormat::Struct(fields)) = schema.get_mut("Traits") else {
        panic!("`Traits` is a stored struct");
    };
    let bonuses = fields.iter_mut().find(|field| field.name == "bonuses").unwrap();
    let key = Box::new(Format::TypeName("Bonus".to_owned()));
    bonuses.value = Format::Map { key, value: Box::new(Format::I32) };
}

/// Serde gives a generic type one name whatever it holds, so each use gets a name of its own.
fn tell_revisable_lists_apart(schema: &mut Registry) {
    const ITEM_BY_FIELD: [(&str, &str); 3] =
        [("reminders", "Reminder"), ("rows", "Row"), ("weapons", "Weapon")];
    let generic = schema.remove("Revisable").unwrap();
    let rename = |format: &mut Format, only: Option<&str>, new: &str| {
        if let Format::TypeName(name) = format
            && only.is_none_or(|only| only == name)
        {
            new.clone_into(name);
        }
        Ok(())
    };
    for (field_name, item) in ITEM_BY_FIELD {
        let name = format!("Revisable<{item}>");
        for container in schema.values_mut() {
            let ContainerFormat::Struct(fields) = container else { continue };
            for field in fields.iter_mut().filter(|field| field.name == field_name) {
                field.value.visit_mut(&mut |it| rename(it, Some("Revisable"), &name)).unwrap();
            }
        }
        let mut list = generic.clone();
        list.visit_mut(&mut |it| rename(it, None, item)).unwrap();
        schema.insert(name, list);
    }
}

/// JSON with a type on each line, so that a diff shows which have changed.
pub fn to_text(schema: &Registry) -> String {
    let line = |(name, shape)| format!("{name:?}:{}", serde_json::to_string(shape).unwrap());
    format!("{{\n{}\n}}\n", schema.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
