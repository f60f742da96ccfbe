//! Checks: what a d20 needs, what it comes to, and where it counts.

use super::traits::During;
use crate::engine::{
    Answer, Blow, Check, D20, Defence, EventSink, Fight, FighterId, Matter, Modifier, Purpose,
    Rolled, Scope, Source, Step, Threshold, UsableRef, WeaponId,
};
use crate::model::{Bonus, Moment, Row, RowId, Verdict};

/// The faces that a total or a verdict can stand for. Only a die that is shown can be a natural.
const PLAIN_FACES: std::ops::RangeInclusive<i32> = 2..=19;

impl Fight {
    /// For an attack that is yet to be made: on this target, or on nobody in particular.
    pub fn attack_modifier(
        &self,
        who: FighterId,
        weapon: WeaponId,
        target: Option<FighterId>,
    ) -> Modifier {
        let blow = self.intended(who, target.unwrap_or(who), Source::Weapon(weapon));
        self.with_weapon(self.modifier_in(who, Bonus::Attack, During::Blow(&blow)), who, weapon)
    }

    /// For the `Strike` of a use that is yet to be made, with the traits of both weapon and use.
    pub fn strike_modifier(
        &self,
        who: FighterId,
        usable_ref: UsableRef,
        target: Option<FighterId>,
    ) -> Modifier {
        let blow = self.aimed(who, target.unwrap_or(who), Source::Cast(usable_ref));
        let own = self.modifier_in(who, Bonus::Attack, During::Blow(&blow));
        self.with_weapon(own, who, self.striking_weapon(who, self.usable(usable_ref), target))
    }

    pub(super) fn with_weapon(&self, own: Modifier, who: FighterId, weapon: WeaponId) -> Modifier {
        Modifier { bonus: own.bonus.saturating_add(self.weapon(who, weapon).attack), ..own }
    }

    /// For the check of a use that is yet to be made: on this target, or on nobody in particular.
    pub fn ability_modifier(
        &self,
        who: FighterId,
        usable_ref: UsableRef,
        target: Option<FighterId>,
    ) -> Modifier {
        self.use_modifier(&self.intended(who, target.unwrap_or(who), Source::Cast(usable_ref)))
    }

    pub(super) fn use_modifier(&self, blow: &Blow) -> Modifier {
        let own = self.modifier_in(blow.from, Bonus::Ability, During::Blow(blow));
        let Source::Cast(usable_ref) = blow.source else { return own };
        let Some(needs) = &self.usable(usable_ref).needs else { return own };
        let scope = Scope { during: During::Blow(blow), ..self.scope_of(*blow) };
        Modifier { threshold: Threshold::Number(needs.value(0, &self.reader(&scope))), ..own }
    }

    /// The power that each face of the d20 would give, from 1 to 20.
    pub fn powers(&self, modifier: Modifier) -> impl Iterator<Item = u32> + Clone {
        (1..=20).map(move |face| self.read_check(Answer::Shown(face), modifier).power)
    }

    /// The row of its table that a check in the log gave.
    pub fn row_of(&self, check: Check) -> &Row {
        self.encounter.rules.row(check.table, check.row)
    }

    #[inline(always)]
    pub(super) fn read_check(&self, answer: Answer, modifier: Modifier) -> Check {
        match answer {
            Answer::Verdict(verdict) => {
                let row = self.encounter.rules.table_for(modifier.check).row_of(verdict);
                self.check_of(None, row, modifier)
            }
            Answer::Shown(_) | Answer::Total(_) => {
                self.read_d20(D20::read(answer, modifier.bonus), modifier)
            }
        }
    }

    #[inline(always)]
    pub(super) fn read_d20(&self, roll: D20, modifier: Modifier) -> Check {
        let table = self.encounter.rules.table_for(modifier.check);
        let reaching = |needs: i32| {
            table.row_of(if roll.total() >= needs { Verdict::Success } else { Verdict::Failure })
        };
        let row = match modifier.threshold {
            Threshold::Table => table.row_for(roll.face, roll.total()),
            Threshold::Number(needs) => {
                table.row_of_face(roll.face, roll.total()).unwrap_or_else(|| reaching(needs))
            }
            Threshold::Opening => table.row_of(Verdict::Success),
            Threshold::Opposed(needs) => reaching(needs),
        };
        self.check_of(Some(roll), row, modifier)
    }

    #[inline(always)]
    fn check_of(&self, roll: Option<D20>, (row, read): (RowId, &Row), modifier: Modifier) -> Check {
        let table = self.encounter.rules.own_table(modifier.check).map(|_| modifier.check);
        Check { roll, row, power: read.power, table, needs: modifier.threshold.number() }
    }

    /// The face and the total that an answer stands for. A success is the lowest plain one, and a
    /// failure the highest.
    fn figures(&self, answer: Answer, modifier: Modifier) -> (i32, i32) {
        let Modifier { bonus, check, threshold, .. } = modifier;
        let needs = |power| {
            threshold
                .number()
                .unwrap_or_else(|| self.encounter.rules.table_for(check).lowest_total(power))
        };
        let total = match answer {
            Answer::Shown(face) => return (face, bonus.saturating_add(face)),
            Answer::Verdict(Verdict::Best) => return (20, bonus.saturating_add(20)),
            Answer::Total(total) => total,
            Answer::Verdict(Verdict::Success) => needs(100),
            Answer::Verdict(Verdict::Failure) => needs(1).saturating_sub(1),
        };
        (total.saturating_sub(bonus).clamp(*PLAIN_FACES.start(), *PLAIN_FACES.end()), total)
    }

    #[inline(always)]
    pub(super) fn roll_check(
        &mut self,
        who: FighterId,
        purpose: Purpose,
        modifier: Modifier,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        if !matches!(answer, Answer::Verdict(_)) {
            self.explain(who, modifier.check, During::Now, sink);
        }
        let check = self.read_check(answer, modifier);
        let (face, total) = self.figures(answer, modifier);
        let stat = if purpose == Purpose::Check { self.open_stat() } else { None };
        let rolled = Rolled { who, purpose, stat, modifier, check, face, total };
        if let Some(Step::Pending(pending)) = self.state.stack.last_mut() {
            pending.matter = Matter::Roll(rolled);
            pending.owes_roll = false;
        } else if !self.hold(Moment::Rolling, who, || Matter::Roll(rolled)) {
            self.count_check(&rolled, sink);
        }
    }

    /// Gives a check to the step that asked for it.
    #[inline(always)]
    pub(super) fn count_check(&mut self, rolled: &Rolled, sink: &mut impl EventSink) {
        match self.state.stack.last() {
            Some(&Step::Attack(attack)) => self.count_attack(attack, rolled, sink),
            Some(Step::CastCheck) => self.count_cast_check(rolled, sink),
            Some(Step::Hit(hit)) => {
                let defence =
                    if rolled.purpose == Purpose::Block { Defence::Block } else { Defence::Dodge };
                self.count_defence(hit.blow, defence, rolled.check, sink);
            }
            _ => self.count_stat_check(rolled, sink),
        }
    }
}

impl Threshold {
    /// The total that is needed, unless the table says.
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(needs) | Self::Opposed(needs) => Some(needs),
            Self::Table | Self::Opening => None,
        }
    }
}
