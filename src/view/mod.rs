//! What the GM, the players and other programs may see of a session.

mod card;
mod column;
mod defaults;
mod ending;
mod estimate;
mod exchanges;
mod history;
mod log;
mod markdown;
mod name_list;
mod offers;
mod party;
mod players;
mod preview;
mod reminders;
mod roll_call;
mod roster;
mod running;
mod schedule;
mod sheets;
mod state;
mod tally;
mod terms;

pub use crate::text::Detail;
pub use card::{Card, CardEntry, CardRow, Mark};
pub use column::{
    ColumnRow, column, crowd, group_name, hp_changes, in_view, spent_resources, whole_side,
};
pub use defaults::{
    default_inputs, fallen_hero, friendly_fire, is_ally, is_target, leading_weapon, next_weapon,
    past_attacks, raises, suggested, usual_ally, usual_target, usual_weapon,
};
pub use ending::reason_for_ending;
pub use estimate::{
    Figures, ReportLine, ReportRole, danger_name, estimate_brief, estimate_json, unplayable,
};
use exchanges::exchanges;
pub use history::{date, happening, party_changes, whereabouts};
pub use log::{Deed, Impact, LogLine, LogRow, Tone, latest_deeds, mark_news, short_log};
pub use markdown::markdown;
use name_list::name_list;
pub use offers::{
    Choice, Offer, choices, has_potion_to_drink, offer, offers, phase_at_stake, repertoire,
};
pub use party::{HeroSummary, fate_name};
pub use players::{
    Cue, Fact, Foes, Passage, PlayerNames, PlayerView, ShownEffect, ShownHero, Urgency, Wounds,
    recap,
};
pub use preview::preview;
pub use reminders::reminders;
pub use roll_call::{EarlyAnswers, RollCall, RollCause, RollRow};
pub use roster::{RosterRow, Standing, listed_fighters, roster};
pub use running::{Lasting, Running, running, sharing_rows};
pub use schedule::{Schedule, Turn, upcoming};
pub use sheets::{HeroState, Sheet, hero_states, sheets, sheets_for_all};
pub use state::{EffectState, FighterState, Question, State};
pub use tally::{Tally, final_health, tallies};
pub use terms::{
    attack_detail, attack_odds, counted, counter_price, roll_terms, usable_detail, usable_odds,
};
