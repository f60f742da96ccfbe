//! How the screen is shared out among the panes.

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect};

use crate::view::Detail;

/// However much a question has to show, it leaves this many rows to the panes above it.
const SHORTEST_BODY: u16 = 8;
/// From these widths there is room for a card above the log, and for one beside it.
const MEDIUM: u16 = 100;
const WIDE: u16 = 170;
/// With fewer rows than this the initiative needs the whole of its column.
const SHORTEST_STACKED: u16 = 28;
const SHORTEST_PANE: u16 = 3;

pub struct Bands {
    pub header: Rect,
    pub body: Rect,
    pub question: Rect,
    pub hints: Rect,
}

/// A pane that is not shown has an empty area.
#[derive(Default)]
pub struct Panes {
    pub initiative: Rect,
    pub effects: Rect,
    pub card: Rect,
    pub log: Rect,
}

/// For each pane, the height that it needs, given the area on offer.
pub struct WantedHeights<'a> {
    pub initiative: &'a dyn Fn(Rect) -> u16,
    pub effects: &'a dyn Fn(Rect) -> u16,
}

/// Enough for every option of a turn: in pairs on a low screen, and a row each on a tall one.
pub fn usual_question_height(screen: Rect) -> u16 {
    if screen.height >= 34 { 10 } else { 8 }
}

/// Whether a card is on show without being asked for, and says all that it has to say.
pub fn is_wide(screen: Rect) -> bool {
    screen.width >= WIDE && screen.height >= SHORTEST_STACKED
}

/// How much the card says that is on show without being asked for, if there is room for one.
pub fn standing_card(screen: Rect) -> Option<Detail> {
    let has_room = screen.width >= MEDIUM && screen.height >= SHORTEST_STACKED;
    has_room.then_some(if is_wide(screen) { Detail::Full } else { Detail::Brief })
}

/// When room is short the question keeps its usual share, since it is what play needs most.
pub fn bands(screen: Rect, question: u16) -> Bands {
    let most = screen.height.saturating_sub(SHORTEST_BODY + 2).max(usual_question_height(screen));
    let question = question.min(most).min(screen.height.saturating_sub(2));
    let [header, body, question, hints] =
        Layout::vertical([Length(1), Fill(1), Length(question), Length(1)]).areas(screen);
    Bands { header, body, question, hints }
}

/// The arrangement goes by the screen, so that it holds still when the question grows.
pub fn panes(screen: Rect, body: Rect, wanted: &WantedHeights<'_>, has_open_card: bool) -> Panes {
    if standing_card(screen).is_none() {
        return side_by_side(body, wanted, has_open_card);
    }
    let share = if is_wide(screen) { 38 } else { 50 };
    let [left, right] = Layout::horizontal([Percentage(share), Fill(1)]).areas(body);
    let usual = Rect { height: screen.height / 2, ..left };
    let kept = (wanted.effects)(Rect { height: left.height / 3, ..left }).max(SHORTEST_PANE);
    let height = (wanted.initiative)(usual).min(left.height.saturating_sub(kept));
    let [initiative, effects] = Layout::vertical([Length(height), Fill(1)]).areas(left);
    let [card, log] = match has_open_card {
        _ if is_wide(screen) => Layout::horizontal([Percentage(45), Fill(1)]).areas(right),
        true => [right, Rect::ZERO],
        false => Layout::vertical([Percentage(38), Fill(1)]).areas(right),
    };
    Panes { initiative, effects, card, log }
}

/// The initiative on the left, and on the right the effects and the log, or else an open card.
fn side_by_side(body: Rect, wanted: &WantedHeights<'_>, has_open_card: bool) -> Panes {
    let share = if has_open_card { 42 } else { 53 };
    let [initiative, right] = Layout::horizontal([Percentage(share), Fill(1)]).areas(body);
    if has_open_card {
        return Panes { initiative, card: right, ..Panes::default() };
    }
    let most = (right.height * 4 / 9).max(SHORTEST_PANE);
    let height = (wanted.effects)(Rect { height: most, ..right });
    let [effects, log] = Layout::vertical([Length(height), Fill(1)]).areas(right);
    Panes { initiative, effects, log, ..Panes::default() }
}
