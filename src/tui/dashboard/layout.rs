//! How the screen is shared out among the panes.

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect};

use crate::view::Detail;

/// However much a question has to show, it leaves this many rows to the panes above it.
const SHORTEST_BODY: u16 = 8;
/// From these widths there is room for a card under the initiative, and for one beside it.
const MEDIUM: u16 = 100;
const WIDE: u16 = 170;
/// With fewer rows than this the initiative needs the whole of its column.
const SHORTEST_STACKED: u16 = 28;
/// Borders included.
const SHORTEST_EFFECTS: u16 = 3;
const SHORTEST_QUESTION: u16 = 3;
const SHORTEST_CARD: u16 = 4;
const SHORTEST_LOG: u16 = 6;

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

/// The heights at which the panes show all that they have.
#[derive(Clone, Copy)]
pub struct WantedHeights {
    pub initiative: u16,
    /// Of those that end next.
    pub first_effects: u16,
    pub effects: u16,
    pub effects_and_cooldowns: u16,
    /// Of the log, for the latest deeds alone.
    pub news: u16,
}

impl WantedHeights {
    fn log(self) -> u16 {
        self.news.max(SHORTEST_LOG)
    }
}

/// The most rows that the log can have inside it, beside the effects and above the question.
pub fn tallest_log(screen: Rect) -> u16 {
    screen.height.saturating_sub(SHORTEST_EFFECTS + SHORTEST_QUESTION + 4)
}

/// The box keeps this height from one question to the next, so that the request holds still.
pub fn steady_question_height(screen: Rect) -> u16 {
    if screen.height >= 34 { 10 } else { 8 }
}

/// The same, less the rows that the panes above need.
pub fn yielding_question_height(screen: Rect, wanted: WantedHeights) -> u16 {
    let body = wanted.initiative.max(wanted.effects.saturating_add(wanted.log()));
    steady_question_height(screen).min(screen.height.saturating_sub(body).saturating_sub(2))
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
    let most = screen.height.saturating_sub(SHORTEST_BODY + 2).max(steady_question_height(screen));
    let question = question.min(most).min(screen.height.saturating_sub(2));
    let [header, body, question, hints] =
        Layout::vertical([Length(1), Fill(1), Length(question), Length(1)]).areas(screen);
    Bands { header, body, question, hints }
}

/// The column on the right of `area`, which the effects share with the log.
pub fn right_column(screen: Rect, area: Rect) -> Rect {
    let share = if is_wide(screen) { 35 } else { 50 };
    let [_, right] = Layout::horizontal([Fill(1), Percentage(share)]).areas(area);
    right
}

/// The arrangement goes by the screen, so that it holds still when the question grows.
/// `filled` gives how much of a height the effects fill.
pub fn panes(
    screen: Rect,
    body: Rect,
    wanted: WantedHeights,
    filled: impl Fn(u16) -> u16,
    has_open_card: bool,
) -> Panes {
    if has_open_card && !is_wide(screen) {
        let share = if screen.width >= MEDIUM { 50 } else { 42 };
        let [initiative, card] = Layout::horizontal([Percentage(share), Fill(1)]).areas(body);
        return Panes { initiative, card, ..Panes::default() };
    }
    let right = right_column(screen, body);
    let left = Rect { width: body.width - right.width, ..body };
    let has_spare_rows = wanted.initiative.saturating_add(SHORTEST_CARD) <= left.height;
    let [initiative, card] = match standing_card(screen) {
        Some(Detail::Full) => Layout::horizontal([Percentage(55), Fill(1)]).areas(left),
        Some(Detail::Brief) if has_spare_rows => {
            Layout::vertical([Length(wanted.initiative), Fill(1)]).areas(left)
        }
        _ => [left, Rect::ZERO],
    };
    // Effects come before the log's older rows, and those before cooldowns.
    let height = wanted.effects.max(wanted.effects_and_cooldowns.min(right.height / 2));
    // The latest deeds come before all effects but those that end next.
    let most = right.height.saturating_sub(wanted.log()).max(wanted.first_effects);
    let height =
        height.min(most).min(right.height.saturating_sub(SHORTEST_LOG)).max(SHORTEST_EFFECTS);
    let [effects, log] = Layout::vertical([Length(filled(height)), Fill(1)]).areas(right);
    Panes { initiative, effects, card, log }
}
