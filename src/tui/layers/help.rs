//! `?`: the keys of this question, the signs on the screen, and then every other key and command.
//! Typing searches them all, and Enter does what is found.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Row};

use super::{Context, OverFight, Response};
use crate::command::Verb;
use crate::text::{Lang, say};
use crate::tui::component::{Component, Extent, Press};
use crate::tui::event::Mouse;
use crate::tui::keymap::{self, Action, Binding, KeyContext};
use crate::tui::picker::Picker;
use crate::tui::search::SearchIndex;
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, Pointed, text};

const WIDEST: u16 = 100;
const KEYS_WIDTH: u16 = 11;
const SECTION_WIDTH: u16 = 10;

/// Each sign on the screen, and the id of what it means.
const LEGEND: [(&str, &str); 14] = [
    ("[b] [w2]", "legend-label"),
    ("10+ 55%", "legend-odds"),
    ("✓ …", "legend-done"),
    ("-5", "legend-change"),
    ("▲ ▼ ◆", "legend-effect"),
    ("△ ▽ ◇", "legend-before-action"),
    ("●", "legend-pending"),
    ("≈", "legend-in-force"),
    ("○", "legend-cooldown"),
    ("└", "legend-helper"),
    ("◌  =3", "legend-hidden"),
    ("▌", "legend-fresh"),
    ("×", "legend-greyed"),
    ("»", "legend-reminder"),
];

pub struct Help {
    entries: Vec<HelpEntry>,
    index: SearchIndex,
    /// Of places in `entries`.
    picker: Picker<usize>,
}

struct HelpEntry {
    section: &'static str,
    keys: String,
    does: String,
    /// Other words by which it is found.
    keywords: String,
    run: OnEnter,
}

#[derive(Clone, Copy)]
enum OnEnter {
    Key(Action),
    Command(Verb),
    Nothing,
}

impl Help {
    /// `context` is that of the question which is open beneath.
    pub fn new(context: KeyContext, cx: Context<'_>) -> Self {
        let lang = cx.narrator.lang;
        let is_own =
            |binding: &&Binding| binding.contexts.contains(&context) && !binding.is_always();
        let of_keys = |section, binding: &Binding| {
            let mut keywords = binding.keywords.map(|id| say!(lang, id)).unwrap_or_default();
            if binding.action == Action::Effect {
                let effects = cx.narrator.fight.encounter().effects.ids();
                keywords.extend(effects.map(|effect| format!(" {}", cx.narrator.effect(effect))));
            }
            let keys = binding.key_names(lang).join(" ");
            let run =
                if binding.is_of_fight() { OnEnter::Key(binding.action) } else { OnEnter::Nothing };
            HelpEntry { section, keys, does: binding.description(lang), keywords, run }
        };
        let others = || keymap::all().filter(|binding| !is_own(binding));
        let mut entries: Vec<_> =
            keymap::all().filter(is_own).map(|binding| of_keys("legend-now", binding)).collect();
        entries.extend(legend(lang));
        let always = others().filter(|binding| binding.is_always());
        entries.extend(always.map(|binding| of_keys("legend-always", binding)));
        entries.extend(commands(lang));
        let elsewhere = others().filter(|binding| !binding.is_always());
        entries.extend(elsewhere.map(|binding| of_keys("legend-elsewhere", binding)));

        let index =
            SearchIndex::new(entries.iter().map(|own| format!("{} {}", own.does, own.keywords)));
        Self { picker: Picker::new((0..entries.len()).collect()), entries, index }
    }

    fn row(&self, place: usize, lang: Lang, room: u16) -> Row<'static> {
        let entry = &self.entries[self.picker.found()[place]];
        let above =
            place.checked_sub(1).map(|above| self.entries[self.picker.found()[above]].section);
        let section = (above != Some(entry.section)).then(|| say!(lang, entry.section));
        Row::new([
            Span::styled(section.unwrap_or_default(), theme::STRONG),
            Span::styled(entry.keys.clone(), theme::KEY),
            Span::raw(text::cut(&entry.does, room.into())),
        ])
    }
}

fn search(entries: &[HelpEntry], index: &SearchIndex, query: &str) -> Vec<usize> {
    let mut found = index.find(query);
    // Letters in the middle of a word are likely there by chance, so they come last. Otherwise
    // what can be done from here comes before what only explains.
    if !query.trim().is_empty() {
        found.sort_by_cached_key(|place| {
            let rank = match entries[*place].run {
                OnEnter::Key(_) => 0,
                OnEnter::Command(_) => 1,
                OnEnter::Nothing => 2,
            };
            (!index.begins_words(query, *place), rank)
        });
    }
    found
}

fn legend(lang: Lang) -> impl Iterator<Item = HelpEntry> {
    LEGEND.into_iter().map(move |(signs, id)| HelpEntry {
        section: "legend-signs",
        keys: signs.to_owned(),
        does: say!(lang, id),
        keywords: String::new(),
        run: OnEnter::Nothing,
    })
}

fn commands(lang: Lang) -> impl Iterator<Item = HelpEntry> {
    Verb::all().map(move |verb| HelpEntry {
        section: "legend-commands",
        keys: keymap::key_name(Action::CommandLine) + verb.word(lang),
        does: verb.description(lang),
        keywords: verb.keywords(lang),
        run: OnEnter::Command(verb),
    })
}

impl Component<OverFight> for Help {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => {
                match self.picker.chosen().map(|place| self.entries[*place].run) {
                    Some(OnEnter::Key(action)) => Response::Do(action),
                    Some(OnEnter::Command(verb)) => {
                        Response::Type(format!("{} ", verb.word(cx.narrator.lang)))
                    }
                    Some(OnEnter::Nothing) | None => Response::Ignored,
                }
            }
            _ if self.picker.query().is_empty() && press.is_key_of(Action::Help) => Response::Close,
            Press::Bound(Action::Help) => Response::Close,
            _ => {
                let find = |typed: &str| search(&self.entries, &self.index, typed);
                Response::typed(self.picker.press(press, find), cx)
            }
        }
    }

    /// The first click highlights a row, and the second does it.
    fn point(&mut self, mouse: Mouse, cx: Context<'_>) -> Option<Response> {
        Some(match self.picker.point(mouse) {
            Pointed::Again => self.press(Press::Bound(Action::Accept), cx),
            Pointed::Moved => Response::Changed,
            Pointed::Elsewhere => Response::Ignored,
        })
    }

    fn extent(&self) -> Extent {
        Extent::Popup
    }

    fn draw(&mut self, cx: Context<'_>, frame: &mut Frame<'_>) {
        let lang = cx.narrator.lang;
        let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, middle, hints] = Layout::vertical(heights).areas(frame.area());
        let popup =
            middle.inner(Margin::new(2, 0)).centered(Constraint::Max(WIDEST), Constraint::Max(36));
        let block = widgets::pane(&say!(lang, "layer-help")).border_style(theme::ACCENT);
        let inner = block.inner(popup);
        frame.render_widget(Clear, popup);
        frame.render_widget(block, popup);

        let is_blank = self.picker.query().is_empty();
        let aside = if is_blank { say!(lang, "layer-help-search") } else { String::new() };
        let window = self.picker.draw_query(aside, true, inner, frame);
        let list = window.area;
        let room = list.width.saturating_sub(SECTION_WIDTH + KEYS_WIDTH + 7);
        let widths = [SECTION_WIDTH, KEYS_WIDTH, room].map(Constraint::Length);
        window.draw(&widths, |place| self.row(place, lang, room), frame);
        if self.picker.found().is_empty() {
            frame
                .render_widget(Line::styled(say!(lang, "layer-nothing-found"), theme::FAINT), list);
        }
        frame.render_widget(Clear, hints);
        let keys = Hints::accept(say!(lang, "hint-run")).without(&[Action::Switch, Action::Help]);
        keys.draw(self.key_context(), lang, hints, frame);
    }
}
