//! The bottom line: what Enter does, and the keys that are of most use here.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text;
use crate::text::{Lang, say};
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::theme;

/// These stand at the right end of the line, whatever else has to go.
const KEPT: [Action; 3] = [Action::Undo, Action::Close, Action::Help];

#[derive(Default)]
pub struct Hints {
    /// Actions that do something particular here, Enter's first, with what that is.
    pub named: Vec<(Action, String)>,
    /// Actions that are bound here, but would do nothing just now.
    pub idle: Vec<Action>,
}

impl Hints {
    pub fn accept(does: String) -> Self {
        Self::default().with(Action::Accept, does)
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

    pub fn draw(&self, context: KeyContext, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let width = usize::from(area.width);
        let hint = |action, does: &str| {
            [
                Span::styled(format!(" {}", key_names(action, context, lang)), theme::KEY),
                Span::raw(format!(" {} ", text::cut(does, width / 2))),
            ]
        };
        let hints = |are_kept: bool| {
            let is_here = move |action: &Action| KEPT.contains(action) == are_kept;
            let named = self.named.iter().filter(move |(action, _)| is_here(action));
            let usual = self.usual(context).filter(move |(action, _)| is_here(action));
            named
                .filter(|(_, does)| !does.is_empty())
                .map(|(action, does)| hint(*action, does))
                .chain(usual.map(|(action, id)| hint(action, &say!(lang, id))))
        };
        let kept = Line::from_iter(hints(true).flatten()).right_aligned();
        let mut line = Line::default();
        let mut taken = kept.width();
        for hint in hints(false) {
            taken += hint.iter().map(Span::width).sum::<usize>();
            if !line.spans.is_empty() && taken > width {
                break;
            }
            line.extend(hint);
        }
        frame.render_widget(kept, area);
        text::draw([&line], area, frame.buffer_mut());
    }

    /// The hints that the keymap has for this context, its own before those of many contexts.
    fn usual(&self, context: KeyContext) -> impl Iterator<Item = (Action, &'static str)> {
        let is_listed = |action| {
            !self.idle.contains(&action) && self.named.iter().all(|(own, _)| *own != action)
        };
        let mut usual: Vec<_> =
            keymap::at(context).filter(|binding| is_listed(binding.action)).collect();
        usual.sort_by_key(|binding| binding.contexts.len() > 1);
        usual.into_iter().filter_map(|binding| Some((binding.action, binding.hint?)))
    }
}

/// One hint stands for both arrows, and one for `+` and `-`.
fn key_names(action: Action, context: KeyContext, lang: Lang) -> String {
    let name = |action| match keymap::at(context).find(|binding| binding.action == action) {
        Some(binding) => binding.key_names(lang).swap_remove(0),
        None => keymap::key_name(action),
    };
    match action {
        Action::Next => name(Action::Previous) + &name(action),
        Action::More => format!("{} {}", name(action), name(Action::Fewer)),
        _ => name(action),
    }
}
