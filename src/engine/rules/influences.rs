//! Telling the log which effects, passives and auras have gone into a roll or a wound.

use super::traits::{During, Given};
use crate::engine::{Event, EventSink, Fight, FighterId, Giver, Influence, Keep, for_each_stack};
use crate::model::Bonus;

impl Fight {
    /// To be called just before the bonus counts. A creature's own figures go without saying.
    #[inline(always)]
    pub(super) fn explain(
        &self,
        who: FighterId,
        on: Bonus,
        during: During<'_>,
        sink: &mut impl EventSink,
    ) {
        if !sink.is_read() {
            return;
        }
        let all = self.traits_during(who, during);
        let named = all.iter().filter(|it| (it.owner, it.giver) != (who, Giver::Creature));
        let by: Vec<_> = named.filter_map(|given| self.influence(given, on)).collect();
        if !by.is_empty() {
            sink.record(Event::Influenced { who, on, by }, self);
        }
    }

    fn influence(&self, given: &Given<'_>, on: Bonus) -> Option<Influence> {
        let Given { traits, owner, giver, ref scope } = *given;
        let fixed = for_each_stack(traits.bonus(on), scope.borne.stacks);
        let formulas = self.worked_out(given).filter(|(bonus, _)| *bonus == on);
        let points = formulas.fold(fixed, |sum, (_, value)| sum.saturating_add(value));
        let keep = Keep::of(traits.advantage.contains(&on), traits.disadvantage.contains(&on));
        (points != 0 || keep.is_some()).then_some(Influence { owner, giver, points, keep })
    }
}
