//! The bottom line: what Enter does, and the keys that are of most use here.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::{Lang, say};
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::theme;
use crate::tui::widgets::text as fit;
use ratatui::Frame;

/// These keep their room at the end of the line, whatever else has to go.
const KEPT: [Action; 3] = [Action::Undo, Action::Help, Action::Close];

#[derive(Default)]
pub struct Hints {
    /// Actions that do something particular here, Enter's first, with what that is.
    pub named: Vec<(Action, String)>,
    /// Actions that are bound here, but would do nothing just now.
    pub idle: Vec<Action>,
}

/// A hint is put into words only if there is room for it.
enum Does<'a> {
    Named(&'a str),
    Usual(&'static str),
}

impl Hints {
    pub fn accept(does: String) -> Self {
        Self { named: vec![(Action::Accept, does)], idle: Vec::new() }
    }

    pub fn with(mut self, action: Action, does: String) -> Self {
        self.named.push((action, does));
        self
    }

    /// Leaves these out unless `they_apply`.
    pub fn only_if(mut self, they_apply: bool, actions: &[Action]) -> Self {
        self.idle.extend(actions.iter().filter(|_| !they_apply));
        self
    }

    pub fn without(self, actions: &[Action]) -> Self {
        self.only_if(false, actions)
    }

    pub fn draw(&self, place: KeyContext, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let is_listed = |action| {
            !self.idle.contains(&action) && self.named.iter().all(|(own, _)| *own != action)
        };
        let mut usual: Vec<_> =
            keymap::at(place).filter(|binding| is_listed(binding.action)).collect();
        // What belongs to this place alone comes before what works everywhere.
        usual.sort_by_key(|binding| place == KeyContext::Setup && binding.places.len() > 1);
        let width = usize::from(area.width);
        let is_kept = |action: Action| action == Action::Accept || KEPT.contains(&action);
        let named = self.named.iter().map(|(action, does)| (*action, Does::Named(does)));
        let hints = named.chain(
            usual.iter().filter_map(|binding| Some((binding.action, Does::Usual(binding.hint?)))),
        );
        let spans = |(action, does)| {
            let does = match does {
                Does::Named(does) => fit::cut(does, width / 2),
                Does::Usual(id) => say!(lang, id),
            };
            [Span::styled(key_names(action), theme::KEY), Span::raw([" ", &does, "  "].concat())]
        };
        let length = |spans: &[Span<'_>; 2]| {
            spans.iter().map(|span| fit::width(&span.content)).sum::<usize>()
        };

        let kept: Vec<_> =
            hints.clone().filter(|(action, _)| is_kept(*action)).map(spans).collect();
        let mut room = (width + 1).checked_sub(kept.iter().map(length).sum());
        let (mut line, mut kept) = (Line::from(" "), kept.into_iter());
        for hint in hints {
            if is_kept(hint.0) {
                line.extend(kept.next().into_iter().flatten());
            } else if let Some(left) = room {
                let hint = spans(hint);
                room = left.checked_sub(length(&hint));
                line.extend(room.map(|_| hint).into_iter().flatten());
            }
        }
        frame.render_widget(line, area);
    }
}

/// One hint stands for both arrows.
fn key_names(action: Action) -> String {
    let partner = (action == Action::Next).then(|| keymap::key_name(Action::Previous));
    partner.unwrap_or_default() + &keymap::key_name(action)
}
