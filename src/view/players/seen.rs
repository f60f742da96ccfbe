//! What the players have seen of a fight: its log without the secrets, and the effects that they
//! know of.

use std::collections::HashSet;

use crate::engine::{Cause, Event, FighterId};
use crate::model::EffectId;
use crate::session::{Entry, Session};

/// An effect on a creature is known only if the players saw it placed. So what a file gives a
/// creature stays secret whatever `reload` makes of that file.
#[derive(Default)]
pub struct Seen<'a> {
    /// The oldest first.
    pub entries: Vec<&'a Entry>,
    effects: HashSet<(FighterId, EffectId)>,
}

impl<'a> Seen<'a> {
    pub fn of(session: &'a Session) -> Self {
        let mut seen = Self::default();
        for (entry, _) in session.log() {
            if seen.notices(entry) && !entry.secret {
                seen.entries.push(entry);
            }
        }
        seen
    }

    pub fn knows_of(&self, bearer: FighterId, effect: EffectId) -> bool {
        self.effects.contains(&(bearer, effect))
    }

    /// Keeps count of the known effects. `false` for an entry about an unknown effect on a
    /// creature, or about what someone hidden did to a creature.
    fn notices(&mut self, entry: &Entry) -> bool {
        let is_known = match entry.event {
            Event::EffectPlaced { who, effect, .. }
            | Event::EffectKept { who, effect }
            | Event::Stacked { who, effect, .. } => {
                self.effects.extend((!entry.secret && !entry.of_unseen).then_some((who, effect)));
                !entry.of_unseen
            }
            Event::EffectEnded { who, effect, .. } => self.effects.remove(&(who, effect)),
            // What an effect does to someone else is seen, though the effect is not named.
            Event::Damaged { who, cause: Cause::Effect { effect, .. }, .. }
                if entry.origin.is_none_or(|(bearer, _)| bearer == who) =>
            {
                self.knows_of(who, effect)
            }
            Event::Damaged { .. }
            | Event::Slain { .. }
            | Event::Healed { .. }
            | Event::HealingPrevented(_)
            | Event::Immune { .. }
            | Event::Warded { .. }
            | Event::Cancelled { .. } => !entry.of_unseen,
            _ => true,
        };
        is_known || entry.of_player
    }
}
