//! The bottom line: what Enter does, and the keys that are of most use here.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::{Lang, say};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{self, Action, Place};
use crate::tui::{fit, theme};

/// These keep their room at the end of the line, whatever else has to go.
const KEPT: [Action; 3] = [Action::Undo, Action::Help, Action::Close];

#[derive(Default)]
pub struct Hints {
    /// Actions that do something particular here, Enter's first, with what that is.
    pub named: Vec<(Action, String)>,
    /// Actions that are bound here, but would do nothing just now.
    pub idle: Vec<Action>,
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

    pub fn draw(&self, place: Place, lang: Lang, area: Rect, canvas: &mut Canvas) {
        let is_listed = |action| {
            !self.idle.contains(&action) && self.named.iter().all(|(own, _)| *own != action)
        };
        let mut usual: Vec<_> =
            keymap::at(place).filter(|binding| is_listed(binding.action)).collect();
        // What belongs to this place alone comes before what works everywhere.
        usual.sort_by_key(|binding| place == Place::Setup && binding.places.len() > 1);
        let usual = usual
            .into_iter()
            .filter_map(|binding| Some((binding.action, say!(lang, binding.hint?))));
        let width = usize::from(area.width);
        let named = self.named.iter().map(|(action, does)| (*action, fit::cut(does, width / 2)));
        let hints: Vec<_> =
            named.chain(usual).map(|(action, does)| (action, key_names(action), does)).collect();

        let length =
            |(_, key, does): &(Action, String, String)| fit::width(key) + fit::width(does) + 3;
        let is_kept =
            |hint: &&(Action, String, String)| hint.0 == Action::Accept || KEPT.contains(&hint.0);
        let mut room = (width + 1).saturating_sub(hints.iter().filter(is_kept).map(length).sum());
        let mut line = Line::from(" ");
        for hint in &hints {
            if !is_kept(&hint) {
                let fits = length(hint) <= room;
                room = room.saturating_sub(length(hint));
                if !fits {
                    continue;
                }
            }
            line.extend([
                Span::styled(hint.1.clone(), theme::KEY),
                Span::raw(format!(" {}  ", hint.2)),
            ]);
        }
        super::lines([line], area, canvas);
    }
}

/// One hint stands for both arrows.
fn key_names(action: Action) -> String {
    let partner = (action == Action::Next).then(|| keymap::key_name(Action::Previous));
    partner.unwrap_or_default() + &keymap::key_name(action)
}
