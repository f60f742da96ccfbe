//! The top two lines: the round, whose turn it is, and the phase.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{Phase, Prompt};
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::text as fit;
use crate::view::{Audience, Moment};
use ratatui::Frame;

const LONGEST_NAME: usize = 22;

pub fn draw(session: &Session, narrator: Narrator<'_>, area: Rect, frame: &mut Frame<'_>) {
    let (lang, area) = (narrator.lang, crate::tui::widgets::inset(area));
    let round = say!(lang, "log-round", round = narrator.fight.round());
    let saved = match session.save_trouble() {
        Some(fault) => {
            Span::styled(say!(lang, "pane-not-saved", cause = fault.say(lang)), theme::ALARM)
        }
        None => Span::styled(say!(lang, "pane-saved"), theme::FAINT),
    };
    let room = usize::from(area.width).saturating_sub(fit::width(&round) + saved.width() + 4);
    let name = fit::pad(
        &narrator.fight.encounter().name,
        room.min(usize::from(area.width / 2).saturating_sub(6)),
    );
    let gap = " ".repeat(room - fit::width(&name).min(room) + 2);
    let title = Line::from(vec![
        name.into(),
        "  ".into(),
        Span::styled(round, theme::STRONG),
        gap.into(),
        saved,
    ]);
    super::lines([title, phases(narrator, Audience::Gm.moment(narrator.fight))], area, frame);
}

/// Such as `Wolf 3:  Preparation ✓ › [ ACTION ] › Reaction`.
pub fn phases(narrator: Narrator<'_>, Moment { actor, phase, .. }: Moment) -> Line<'static> {
    const TURN: [Phase; 3] = [Phase::Preparation, Phase::Action, Phase::Reaction];
    let (lang, fight) = (narrator.lang, narrator.fight);
    let current =
        |text: String| Span::styled(format!("[ {} ]", text.to_uppercase()), theme::SPOTLIGHT);
    if let Prompt::Over(ending) = fight.prompt() {
        return Line::from(Span::styled(
            format!(" {} ", narrator.ending(ending)),
            theme::SPOTLIGHT,
        ));
    }
    let (Some(who), Some(now)) = (actor, TURN.iter().position(|step| *step == phase)) else {
        return current(lang.phase(phase)).into();
    };
    let name = format!("{}:  ", fit::cut_name(&narrator.fighter(who), LONGEST_NAME));
    let mut line = Line::from(Span::styled(name, theme::side(fight, who).bold()));
    for (place, step) in TURN.into_iter().enumerate() {
        line.push_span(match place.cmp(&now) {
            std::cmp::Ordering::Less => Span::raw(format!("{} ✓", lang.phase(step))),
            std::cmp::Ordering::Equal => current(lang.phase(step)),
            std::cmp::Ordering::Greater => Span::styled(lang.phase(step), theme::FAINT),
        });
        line.push_span(Span::styled(" › ", theme::FAINT));
    }
    line.push_span(Span::styled(say!(lang, "phase-end-of-turn"), theme::FAINT));
    line
}
