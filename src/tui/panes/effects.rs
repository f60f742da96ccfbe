//! The active effects, with what is left of them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::{Narrator, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::text as fit;
use crate::view::{self, Audience, Lasting, Running};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// Takes what it needs from the top of `area`, up to about half, and returns the rest.
pub fn draw(narrator: Narrator<'_>, audience: Audience, area: Rect, frame: &mut Frame<'_>) -> Rect {
    let most = (area.height / 2).max(3).min(area.height);
    let running = view::running(narrator.fight, audience, most.saturating_sub(2).into());
    let height = u16::try_from(running.len().max(1) + 2).unwrap_or(most).min(most);
    let [own, rest] =
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    let inner =
        crate::tui::widgets::inset(super::frame(&say!(narrator.lang, "card-effects"), own, frame));
    let shown = &running[..running.len().min(inner.height.into())];
    if shown.len() < running.len() {
        let more = say!(narrator.lang, "pane-more", count = running.len() - shown.len());
        let key = (audience == Audience::Gm).then(|| keymap::key_name(Action::AllEffects) + " ");
        super::footnote(&(key.unwrap_or_default() + &more), own, frame);
    }
    let name = |running: &Running| match running.others.len() {
        0 => narrator.fighter(running.who),
        others => say!(narrator.lang, "pane-bearers", count = others + 1),
    };
    let names: Vec<_> = shown.iter().map(name).collect();
    let width = usize::from(inner.width);
    let name_width = names.iter().map(|name| fit::width(name)).max().unwrap_or(0).min(width / 4);
    let lines = shown.iter().zip(&names).map(|(running, name)| {
        let name = fit::pad(&fit::cut_name(name, name_width), name_width + 1);
        let mut line = Line::from(Span::styled(name, theme::side(narrator.fight, running.who)));
        line.extend(describe(narrator, audience, running, width.saturating_sub(name_width + 1)));
        line
    });
    let none = shown
        .is_empty()
        .then(|| Line::styled(say!(narrator.lang, "pane-no-effects"), theme::FAINT));
    super::lines(lines.chain(none), inner, frame);
    rest
}

/// When room is short, what it does goes first, then whose clock it is on; what is left stays.
fn describe(
    narrator: Narrator<'_>,
    audience: Audience,
    running: &Running,
    room: usize,
) -> [Span<'static>; 4] {
    let (lang, fight, &Running { who, what, left, .. }) = (narrator.lang, narrator.fight, running);
    let (mut gist, mut clock) = (String::new(), None);
    let (glyph, name, mut time) = match what {
        Lasting::Effect(active) => {
            if !running.others.is_empty() {
                let named = &running.others[..running.others.len().min(room / 2)];
                gist = narrator.fighters(&[&[who], named].concat());
            } else if audience.sees_figures(fight, who) {
                gist = narrator.effect_gist(active.effect, active.absorb);
            }
            clock = active.foreign_clock(who).filter(|clock| audience.sees(fight, *clock));
            let glyph = match &fight.encounter().effects[active.effect] {
                effect if effect.harmful => Span::styled("▼ ", theme::BAD),
                effect if effect.is_label() => Span::styled("◆ ", theme::PLAIN),
                _ => Span::styled("▲ ", theme::GOOD),
            };
            (glyph, narrator.effect(active.effect), lang.duration(left))
        }
        Lasting::Cooldown(ability) => (
            Span::styled("○ ", theme::FAINT),
            narrator.usable(ability),
            lang.ready_in(left.unwrap_or(0)),
        ),
        Lasting::Summon => {
            (Span::styled("○ ", theme::FAINT), say!(lang, "pane-summoned"), lang.duration(left))
        }
    };
    let room = room.saturating_sub(2);
    let with_clock = clock.map(|clock| format!("{time} ({})", narrator.fighter(clock)));
    if let Some(longer) = with_clock.filter(|longer| fit::width(longer) + fit::width(&name) < room)
    {
        time = longer;
    }
    let room = room.saturating_sub(fit::width(&time) + 1);
    let name = fit::cut(&name, room);
    let rest = room.saturating_sub(fit::width(&name));
    let gist = if rest > 7 && !gist.is_empty() { [": ", &gist].concat() } else { String::new() };
    let urgency = if left == Some(0) { theme::STRONG } else { theme::PLAIN };
    [
        glyph,
        name.into(),
        Span::styled(fit::pad(&gist, rest) + " ", theme::FAINT),
        Span::styled(time, urgency),
    ]
}
