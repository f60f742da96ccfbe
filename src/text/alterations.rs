//! What a trigger has made of something that was pending, and what is on offer for it.

use super::numbers::kept;
use super::{Detail, Narrator, say};
use crate::engine::{FighterId, Influence, Source};
use crate::model::{Moment, UsableId};

impl Narrator<'_> {
    /// Such as `Banner +1` or `Sleep (advantage)`.
    pub(super) fn influence(self, Influence { owner, giver, points, keep }: Influence) -> String {
        let mut words = self.giver(owner, giver);
        words.extend((points != 0).then(|| format!(" {points:+}")));
        let keep = keep.map(|keep| say!(self.lang, "log-influence-keep", keep = kept(keep)));
        words.extend(keep.map(|keep| format!(" ({keep})")));
        words
    }

    pub(super) fn changed(self, who: FighterId, moment: Moment, from: i32, to: i32) -> String {
        let id = match moment {
            Moment::Rolling => "log-changed-roll",
            Moment::Dealing => "log-changed-dealing",
            Moment::Taking => "log-changed-taking",
            Moment::Gaining => "log-changed-duration",
            _ => "log-changed-healing",
        };
        say!(self.lang, id, who = self.fighter(who), from = from, to = to)
    }

    pub(super) fn cancelled(self, who: FighterId, moment: Moment) -> String {
        let id = match moment {
            Moment::Using => "log-cancelled-use",
            Moment::Attacked => "log-cancelled-hit",
            Moment::Dealing | Moment::Taking => "log-cancelled-damage",
            Moment::Falling => "log-cancelled-fall",
            _ => "log-cancelled-healing",
        };
        say!(self.lang, id, who = self.fighter(who))
    }

    /// What a trigger that is on offer would act on.
    pub(super) fn offered(self, ability: UsableId, subject: FighterId) -> Option<String> {
        let moment = self.fight.open_moment()?;
        let pending = self.fight.pending().filter(|_| moment.is_before());
        if let Some(rolled) = pending.and_then(|pending| pending.rolled()) {
            let verdict = self.verdict(rolled.purpose, rolled.check);
            let working = self.check_working(rolled.check);
            let who = self.fighter(subject);
            let needs = self.needs(rolled.modifier);
            return Some(say!(
                self.lang,
                "ask-pending-roll",
                needs = needs,
                who = who,
                verdict = verdict,
                working = working
            ));
        }
        let amount = pending.filter(|_| moment.has_amount()).map(|pending| pending.amount());
        let id = if amount.is_some() { "ask-pending-amount" } else { "ask-pending" };
        let when = self.trigger(subject, moment, Detail::Full);
        Some(say!(
            self.lang,
            id,
            what = self.usable(ability),
            when = when,
            amount = amount.unwrap_or(0)
        ))
    }

    pub(super) fn endless(self, running: Option<(FighterId, Source)>) -> String {
        match running {
            Some((who, source)) => {
                let what = self.source(who, source);
                say!(self.lang, "refusal-endless-in", what = what, most = crate::engine::MAX_STEPS)
            }
            None => say!(self.lang, "refusal-endless"),
        }
    }
}
