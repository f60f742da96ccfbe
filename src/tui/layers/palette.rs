//! `?`: every key and every command, to filter and to run.

use ratatui::layout::Rect;

use super::{Context, Layer, Press, Response, Search};
use crate::command::Verb;
use crate::text::{Lang, say};
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panes::panel::{Item, Notice, Panel, Room};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

pub struct Palette {
    entries: Vec<(Item, Entry)>,
    search: Search,
}

#[derive(Clone, Copy)]
enum Entry {
    Key(Action),
    Command(Verb),
    /// A key of pickers and lists, which means nothing from here.
    Elsewhere,
}

impl Palette {
    pub fn new(lang: Lang) -> Self {
        let of_keys = |of_fight: bool| {
            keymap::SECTIONS.into_iter().flat_map(move |(heading, bindings)| {
                bindings.iter().filter(move |binding| binding.is_of_fight() == of_fight).map(
                    move |binding| {
                        let (key, label) =
                            (binding.key_names().join(" "), binding.description(lang));
                        let entry =
                            if of_fight { Entry::Key(binding.action) } else { Entry::Elsewhere };
                        (Item { key, label, detail: say!(lang, heading), ..Item::default() }, entry)
                    },
                )
            })
        };
        let commands = Verb::all().map(|verb| {
            let (key, label) = (keymap::key_name(Action::CommandLine), verb.description(lang));
            (Item { key, label, detail: verb.usage(lang), ..Item::default() }, Entry::Command(verb))
        });
        Self {
            entries: of_keys(true).chain(commands).chain(of_keys(false)).collect(),
            search: Search::default(),
        }
    }
}

fn found<'a>(entries: &'a [(Item, Entry)], search: &Search) -> Vec<&'a (Item, Entry)> {
    let named = entries.iter().map(|found| {
        let twins =
            if let Entry::Command(verb) = found.1 { verb.twins().join(" ") } else { String::new() };
        (format!("{twins} {} {}", found.0.label, found.0.detail), found)
    });
    matching(search.field.text(), named)
}

impl Layer for Palette {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press != Press::Bound(Action::Accept) {
            return self.search.press(press, |search| found(&self.entries, search).len());
        }
        match found(&self.entries, &self.search).get(self.search.cursor) {
            Some((_, Entry::Key(action))) => Response::Do(*action),
            Some((_, Entry::Command(verb))) => {
                Response::Type(format!("{} ", verb.word(cx.narrator.lang)))
            }
            Some((_, Entry::Elsewhere)) | None => Response::Ignored,
        }
    }

    fn cover(&self, cx: Context<'_>, area: Rect, frame: &mut Frame<'_>) -> bool {
        let (lang, found) = (cx.narrator.lang, found(&self.entries, &self.search));
        let [list, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let help = self.search.field.text().is_empty().then_some("layer-palette-help");
        let remark = help.or(found.is_empty().then_some("layer-nothing-found"));
        let panel = Panel {
            title: say!(lang, "layer-palette"),
            field: Some(self.search.field.clone()),
            remark: remark.map(|id| Notice::Info(say!(lang, id))),
            ..Panel::default()
        };
        panel
            .list(found.len(), self.search.cursor, Room::of(list), 1, |at| found[at].0.clone())
            .draw(None, list, frame);
        Hints::accept(say!(lang, "hint-run")).without(&[Action::Switch]).draw(
            self.place(),
            lang,
            hints,
            frame,
        );
        true
    }
}
