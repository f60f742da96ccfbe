//! Moments: the points of a fight at which a trigger can fire.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

/// What goes with a moment, for a trigger to read or to act on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Has {
    Other,
    Amount,
    /// The moment comes before the fact, and `Change` sets its amount.
    Change,
    /// The moment comes before the fact, and `Cancel` drops what is pending.
    Cancel,
}

macro_rules! moments {
    ($($(#[$doc:meta])* $moment:ident [$($has:ident),*],)+) => {
        /// The file's `on`. A moment is somebody's, and that fighter is its *subject*.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
        pub enum Moment {
            $($(#[$doc])* $moment,)+
        }

        impl Moment {
            pub const ALL: [Self; Self::LENGTH] = [$(Self::$moment),+];

            /// As a file writes it.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$moment => stringify!($moment),)+
                }
            }

            fn has(self, wanted: Has) -> bool {
                match self {
                    $(Self::$moment => [$(Has::$has),*].contains(&wanted),)+
                }
            }
        }
    };
}

moments! {
    Start [],
    Turn [],
    Acts [],
    TurnEnd [],
    Hits [Other, Amount],
    Hurt [Other, Amount],
    Falls [Other, Amount],
    Kills [Other, Amount],
    AllyFalls [Other],
    Blocks [Other],
    Dodges [Other],
    RoundStart [],
    RoundEnd [],
    Misses [Other],
    Missed [Other],
    /// Its hit was wholly blocked.
    Blocked [Other],
    /// Its hit was wholly dodged.
    Dodged [Other],
    Struck [Other, Amount],
    Healed [Other, Amount],
    /// An effect has been placed on it.
    Gained [Other],
    Counters [Other],
    Rolling [Other, Amount, Change],
    /// It has paid for an ability or item, which has yet to be checked.
    Using [Other, Cancel],
    Attacked [Other, Cancel],
    Dealing [Other, Amount, Change, Cancel],
    Taking [Other, Amount, Change, Cancel],
    /// Healing of which it is the author.
    Mending [Other, Amount, Change, Cancel],
    Healing [Other, Amount, Change, Cancel],
    Gaining [Other, Amount, Change, Cancel],
    Falling [Other, Cancel],
    FightEnd [],
    /// An ability or item that someone chose, itself included, has taken effect on it.
    Affected [Other],
}

impl Moment {
    /// Whether someone else takes part in the moment, such as whoever dealt the wound.
    pub fn has_other(self) -> bool {
        self.has(Has::Other)
    }

    /// Whether a formula can read `amount`.
    pub fn has_amount(self) -> bool {
        self.has(Has::Amount)
    }

    pub fn takes_change(self) -> bool {
        self.has(Has::Change)
    }

    pub fn takes_cancel(self) -> bool {
        self.has(Has::Cancel)
    }

    /// Whether something is pending, which a trigger may still alter.
    pub fn is_before(self) -> bool {
        self.takes_change() || self.takes_cancel()
    }
}
