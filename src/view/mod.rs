//! What the GM, the players and other programs may see of a session.

mod audience;
mod card;
mod defaults;
mod estimate;
mod log;
mod markdown;
mod offers;
mod players;
mod preview;
mod roster;
mod running;
mod state;
mod tally;
mod upcoming;

pub use audience::{Audience, Moment, secrets, wounds};
pub use card::{Card, CardEntry, CardRow, Detail, Mark};
pub use defaults::{
    is_enemy, leading_weapon, next_weapon, past_attacks, suggestion, usual_target, usual_weapon,
};
pub use estimate::{danger_name, estimate_brief, estimate_json, estimate_report, unplayable};
pub use log::{Exchange, LogLine, LogRow, Tone, short_log};
pub use markdown::markdown;
pub use offers::{
    Choice, Offer, attack_detail, chance, counted, counter_price, offers, usable_detail,
};
pub use players::{
    Fact, Foe, Hero, Passage, PlayerNames, PlayerView, ShownEffect, Urgency, Wounds, recap,
};
pub use preview::preview;
pub use roster::{Row, Standing, listed_fighters, roster};
pub use running::{Lasting, Running, running};
pub use state::{EffectState, FighterState, Question, State};
pub use tally::{Tally, final_health, tallies};
pub use upcoming::upcoming;
