//! The end of a fighter's row: its effects and resources, as fully as the room allows.

use ratatui::text::Span;

use crate::engine::FighterId;
use crate::model::Kind;
use crate::text::{Narrator, say};
use crate::tui::panes::effects::sign_of;
use crate::tui::theme;

pub fn spans(narrator: Narrator<'_>, who: FighterId, room: usize) -> Vec<Span<'static>> {
    let fight = narrator.fight;
    let fighter = fight.fighter(who);
    let mut effects: Vec<_> =
        fighter.effects.iter().map(|active| (fight.remaining(active), active)).collect();
    effects.sort_by_key(|(left, _)| left.unwrap_or(u32::MAX));
    effects.truncate(room);
    let timed = effects.iter().filter(|(left, _)| left.is_some()).count();

    let effect = |place: usize, is_named: bool| {
        let (left, active) = effects[place];
        let sign = sign_of(&fight.encounter().effects[active.effect]);
        let name = if is_named { narrator.active_effect(active) } else { String::new() };
        let gap = if is_named && left.is_some() { " " } else { "" };
        // A bare 0 would look as if the effect had already ended.
        let left = match left {
            None => String::new(),
            Some(0) if is_named => say!(narrator.lang, "pane-last-turn"),
            Some(0) => "!".to_owned(),
            Some(left) => left.to_string(),
        };
        Span::styled(format!(" {}{name}{gap}{left}", sign.content), sign.style)
    };
    let resources: Vec<_> = (fighter.items.iter())
        .filter(|(item, _)| fight.encounter().usables[*item].kind == Kind::Resource)
        .map(|&(item, count)| format!(" {} {count}", narrator.usable(item)))
        .map(|resource| Span::styled(resource, theme::PLAIN))
        .collect();
    let width = |spans: &[Span<'_>]| spans.iter().map(Span::width).sum::<usize>();

    // Names give way from the last effect on. The effects' own pane always has them.
    let mut spans: Vec<_> = (0..effects.len()).map(|place| effect(place, true)).collect();
    for place in (0..effects.len()).rev() {
        if width(&spans) + width(&resources) <= room {
            break;
        }
        spans[place] = effect(place, false);
    }
    let is_crowded = width(&spans) + width(&resources) > room;
    let endless = spans.split_off(timed);
    let ordered =
        if is_crowded { [resources, spans, endless] } else { [spans, endless, resources] };
    let mut left = room;
    let fits = |span: &Span<'_>| left.checked_sub(span.width()).map(|rest| left = rest).is_some();
    ordered.into_iter().flatten().filter(fits).collect()
}
