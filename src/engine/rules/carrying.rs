//! What a fighter takes from one fight to the next, and the camp between the two.
//!
//! The engine knows nothing of a party. The caller reads a fighter with [`Fight::carried`], keeps
//! that, and hands it to a fighter of a later fight with [`Fight::restore`].

use super::roster::Arrival;
use crate::engine::{
    ActiveEffect, Carried, Ending, Event, EventSink, Fight, FighterId, HeroId, LastingEffect,
    Placement, Prompt, Spent, Status, Step,
};
use crate::model::{
    Correction, Creature, CreatureId, Encounter, Member, Moment, Per, SideId, UsableId, Variant,
};

impl Fight {
    pub fn carried(&self, who: FighterId) -> Carried {
        let fighter = self.fighter(who);
        let variant = self.creature(who).variant.as_ref();
        let lasting = fighter.effects.iter().filter(|active| self.outlasts_the_fight(active));
        let lasting = lasting.map(|&ActiveEffect { effect, absorb, stacks, value, .. }| {
            LastingEffect { value, effect, absorb, stacks }
        });
        let corrections = variant.into_iter().flat_map(|variant| &variant.corrections);
        let still_spent = fighter
            .spent
            .iter()
            .filter(|it| matches!(self.encounter.usables[it.ability].per, Per::Rest | Per::Never));
        Carried {
            creature: variant.map_or(fighter.creature, |variant| variant.of),
            corrections: corrections
                .filter(|it| !matches!(it, Correction::Learnt(_)))
                .cloned()
                .collect(),
            hp: fighter.hp.min(fighter.own_max_hp()),
            max_hp: fighter.own_max_hp(),
            items: fighter.items.clone(),
            effects: lasting.collect(),
            used: still_spent.map(|spent| (spent.ability, spent.times)).collect(),
        }
    }

    /// An effect that a trigger placed will be placed again, and the others need their placer.
    /// A bearer who has fled does not hear `FightEnd`, and so may still have what ends with it.
    fn outlasts_the_fight(&self, active: &ActiveEffect) -> bool {
        let effect = &self.encounter.effects[active.effect];
        let is_the_end =
            |entry: &UsableId| self.encounter.usables[*entry].on.contains(&Moment::FightEnd);
        active.timer.is_none()
            && !effect.until.iter().any(is_the_end)
            && !(active.by_trigger || effect.tied || effect.taunts || effect.charms)
    }

    /// Puts a fighter who has just arrived into the state that it was carried in, without a word in
    /// the log. Once the fight has begun, [`settle`](Self::settle) has to follow.
    pub fn restore(&mut self, who: FighterId, hero: HeroId, carried: &Carried) {
        self.make_from(who, carried.creature);
        carried.corrections.iter().for_each(|correction| self.correct(who, correction));
        self.state.fighters[who].items.clone_from(&carried.items);
        self.restore_effects(who, &carried.effects);
        // Hit points that are dice were rolled once and for all.
        let is_roll = |step: &Step| matches!(step, Step::HitPoints { who: own, .. } if *own == who);
        self.state.stack.retain(|step| !is_roll(step));

        let spent = |&(ability, times)| Spent { ability, times, cooldown_ends: None };
        let fighter = &mut self.state.fighters[who];
        fighter.hero = Some(hero);
        fighter.issued = None;
        fighter.spent = carried.used.iter().map(spent).collect();
        (fighter.max_hp, fighter.added_hp) = (carried.max_hp, 0);
        self.start_with(who, carried.hp);
    }

    /// A fighter that has its own corrected copy of this creature keeps the copy, made anew.
    fn make_from(&mut self, who: FighterId, creature: CreatureId) {
        let own = self.fighter(who).creature;
        if self.creature(who).variant.as_ref().is_some_and(|variant| variant.of == creature) {
            let variant = Some(Variant { of: creature, corrections: Vec::new() });
            let copy = Creature { variant, ..self.encounter.creatures[creature].clone() };
            self.encounter_mut().creatures[own].replace_with(copy);
        } else {
            self.state.fighters[who].creature = creature;
        }
    }

    /// These take the place of the lasting effects that its creature lists, so that what was cured
    /// stays cured.
    fn restore_effects(&mut self, who: FighterId, effects: &[LastingEffect]) {
        let innate = self.carried(who).effects.into_iter().map(|lasting| lasting.effect);
        let mut replaced: Vec<_> = innate.filter(|effect| self.is_innate(who, *effect)).collect();
        replaced.extend(effects.iter().map(|lasting| lasting.effect));
        self.drop_effects(who, |active| replaced.contains(&active.effect));
        for &LastingEffect { effect, absorb, stacks, value } in effects {
            let absorb = (absorb > 0).then_some(absorb);
            self.add_effect(
                Placement { stacks, value, absorb, ..Placement::on(who, effect, None) },
                true,
            );
        }
        self.update_sheet(who);
    }

    /// Lets the caller add definitions, or replace some with their namesakes.
    pub fn define<T>(&mut self, change: impl FnOnce(&mut Encounter) -> T) -> T {
        let result = change(self.encounter_mut());
        self.definitions_changed();
        result
    }

    /// Runs on to the next prompt, after fighters were restored or seated.
    pub fn settle(&mut self, sink: &mut impl EventSink) {
        self.update_decision();
        self.run(sink);
    }

    /// The first of the players' sides.
    pub fn players_side(&self) -> Option<SideId> {
        self.encounter.sides.iter().position(|side| side.players).map(SideId::from)
    }

    /// Whether the GM has made camp. The fight is over for good then, until that is undone.
    pub fn is_in_camp(&self) -> bool {
        self.state.flow.is_in_camp
    }

    /// Ends the fight. One that has not begun becomes a camp with no fight before it.
    pub fn make_camp(&mut self, sink: &mut impl EventSink) {
        if std::mem::replace(&mut self.state.flow.is_in_camp, true) {
            return;
        }
        match self.prompt() {
            // Otherwise a rest would raise the fallen and reopen a fight that was lost.
            Prompt::Over(_) if self.is_declared_over() => {}
            Prompt::Over(ending) => self.push(Step::Declared(ending)),
            _ => self.declare(Ending::Draw, sink),
        }
        sink.record(Event::MadeCamp, self);
    }

    /// Adds a member's fighters to the camp, with their helpers.
    pub fn seat(&mut self, member: &Member) {
        let first = self.state.fighters.len();
        let Member { side, hidden, .. } = *member;
        let arrival = Arrival { hidden, ..Arrival::new(side, Status::Standing, self.round()) };
        self.add_member(member, None, None, arrival);
        self.finish_arrivals(first);
    }

    /// Brings back one who fled, changed sides or never came, ready to be restored.
    pub fn call_to_camp(&mut self, who: FighterId, side: SideId) {
        self.drop_effects(who, |_| true);
        let side = if self.is_player(who) { self.fighter(who).side } else { side };
        let round = self.round();
        let fighter = &mut self.state.fighters[who];
        fighter.status = Status::Standing;
        fighter.enters = fighter.enters.min(round);
        fighter.side = side;
    }

    /// No rest or healing reaches it from then on.
    pub fn send_from_camp(&mut self, who: FighterId) {
        self.state.fighters[who].status = Status::Left;
    }
}
