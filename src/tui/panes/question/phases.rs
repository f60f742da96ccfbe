//! The title of the question's box: whose turn it is, and how far it has got.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use crate::engine::Phase;
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::view;

const TURN: [Phase; 3] = [Phase::Preparation, Phase::Action, Phase::Reaction];

/// Such as `Wolf 2's turn   Preparation ✓ › Action ✓ › REACTION`.
pub fn title(narrator: Narrator<'_>, width: usize) -> Line<'static> {
    let Narrator { lang, fight } = narrator;
    let phase = view::phase_at_stake(fight);
    let lit = |phase| Span::styled(lang.phase(phase).to_uppercase(), theme::HEADING);
    let unlit = |words: String| Span::styled(words, theme::UNTINTED.dim());
    if fight.is_in_camp() {
        return Line::styled(format!(" {} ", say!(lang, "camp-title")), theme::HEADING);
    } else if phase == Phase::Over {
        let length = say!(lang, "pane-rounds-fought", count = fight.round());
        return Line::styled(format!(" {length} "), theme::HEADING);
    }
    let (Some(who), Some(now)) = (fight.actor(), TURN.iter().position(|step| *step == phase))
    else {
        return Line::from(vec![" ".into(), lit(phase), " ".into()]);
    };
    let mut steps = Line::default();
    for (place, step) in TURN.into_iter().enumerate() {
        steps.push_span(unlit(if place == 0 { "   " } else { " › " }.into()));
        steps.push_span(match place.cmp(&now) {
            Ordering::Less => unlit(format!("{} ✓", lang.phase(step))),
            Ordering::Equal => lit(step),
            Ordering::Greater => unlit(lang.phase(step)),
        });
    }
    // Or its attack on its own friends would look like a slip.
    let is_charmed = fight.allegiance(who) != fight.fighter(who).side;
    let aside =
        if is_charmed { format!(" ({})", say!(lang, "pane-charmed")) } else { String::new() };
    let room = width.saturating_sub(steps.width() + text::width(&aside) + 8).max(8);
    let turn = say!(lang, "pane-turn-of", who = text::cut_name(&narrator.fighter(who), room));
    let turn = Span::styled(format!(" {turn}{aside}"), theme::side(fight, who).bold());
    [turn].into_iter().chain(steps).chain([" ".into()]).collect()
}
