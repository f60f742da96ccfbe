//! The end of a fighter's row: its effects, and then the resources that it spends.

use ratatui::text::Span;

use crate::engine::FighterId;
use crate::text::Narrator;
use crate::tui::panes::effects::sign_of;
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::view;

/// A name is shortened to no fewer columns than this, its full stop included.
const SHORTEST_NAME: usize = 6;
/// The space and the sign before a name.
const LEAD: usize = 2;
const MORE: &str = " …";

/// Enough for one effect in short, and the sign that there are more.
pub const SHORTEST: usize = LEAD + SHORTEST_NAME + 2;

/// A count of the effects that do not fit would read as a change of hit points.
pub fn spans(narrator: Narrator<'_>, who: FighterId, room: usize) -> Vec<Span<'static>> {
    let fight = narrator.fight;
    let fighter = fight.fighter(who);
    let mut effects: Vec<_> = fighter.effects.iter().collect();
    // What stops a fighter or harms it is the last to be left out.
    effects.sort_by_key(|active| {
        let effect = &fight.encounter().effects[active.effect];
        let left = fight.remaining(active).unwrap_or(u32::MAX);
        (effect.traits.forbids.is_empty(), !effect.harmful, left)
    });
    effects.truncate(room / LEAD);
    let names: Vec<_> = effects.iter().map(|active| narrator.active_effect(active)).collect();

    let rest = |shown| if shown < fighter.effects.len() { MORE } else { "" };
    let fits = |shown: usize, longest: usize| {
        let widths = names[..shown].iter().map(|name| LEAD + text::width(name).min(longest));
        widths.sum::<usize>() + text::width(rest(shown)) <= room
    };
    let shown = (1..=names.len()).rfind(|shown| fits(*shown, SHORTEST_NAME)).unwrap_or(0);
    let longest = (SHORTEST_NAME..=room).rfind(|longest| fits(shown, *longest)).unwrap_or(0);
    let marks = effects.iter().zip(&names).take(shown).map(|(active, name)| {
        let sign = sign_of(&fight.encounter().effects[active.effect]);
        let name = shortened(name, longest.max(SHORTEST_NAME));
        Span::styled(format!(" {}{name}", sign.content), sign.style)
    });
    let resources = view::spent_resources(fight, who)
        .map(|(item, count)| Span::raw(format!(" {} {count}", narrator.usable(item))));

    let mut left = room;
    let fits = |span: &Span<'_>| left.checked_sub(span.width()).map(|rest| left = rest).is_some();
    marks
        .chain([Span::styled(rest(shown), theme::FAINT)])
        .chain(resources)
        .take_while(fits)
        .collect()
}

/// `Blessing` in six columns is `Bless.` A short form ends in a consonant where it can.
fn shortened(name: &str, room: usize) -> String {
    if text::width(name) <= room {
        return name.to_owned();
    }
    let cut = text::cut(name, room);
    let cut = cut.trim_end_matches(['…', ' ']);
    let stem = cut.trim_end_matches(|c| "aeiouаеёиоуыьэюя".contains(c));
    format!("{}.", if stem.chars().count() >= 3 { stem } else { cut })
}
