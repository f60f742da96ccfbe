//! Heroes who come into a fight after it has begun: late, or to the camp after its end.

use std::sync::Arc;

use crate::engine::rules::roster::Arrival;
use crate::engine::{
    Ending, Event, EventSink, Fight, FighterId, Hero, Party, Prompt, Status, Step,
};
use crate::model::{Creature, CreatureId, Import, Member, OnClash, SideId};
use crate::names::key;

impl Fight {
    /// Whether the GM has made camp. The fight is over for good then, until that is undone.
    pub fn is_in_camp(&self) -> bool {
        self.state.flow.is_in_camp
    }

    /// The first of the players' sides.
    pub fn players_side(&self) -> Option<SideId> {
        self.encounter.sides.iter().position(|side| side.players).map(SideId::from)
    }

    /// `join` takes a creature's name, so each name of each hero who sits out has to be one.
    pub(super) fn prepare_for_latecomers(&mut self) {
        let absent: Vec<_> = self.sitting_out().map(|(id, _)| id).collect();
        let party = Arc::clone(&self.party);
        for hero in absent.into_iter().map(|id| &party.heroes[id]).filter(|it| it.owner.is_none()) {
            let own = self.import_creature(hero);
            for name in [hero.name(), hero.latest_name()] {
                let creatures = &mut self.encounter_mut().creatures;
                if creatures.iter().all(|creature| key(&creature.name) != key(name)) {
                    creatures.add(Creature { name: name.to_owned(), ..creatures[own].clone() });
                }
            }
        }
    }

    /// The hero who sits this fight out and goes by this creature's name.
    pub(in crate::engine::rules) fn latecomer(&self, creature: CreatureId) -> Option<&Hero> {
        let name = &self.encounter.creatures[creature].name;
        let mut heroes = self.sitting_out().map(|(_, hero)| hero);
        heroes.find(|hero| hero.owner.is_none() && hero.answers_to(name))
    }

    /// If one fighter of a latecomer's name joins the players, it is made from that hero's creature.
    pub(in crate::engine::rules) fn as_latecomer(&mut self, member: Member) -> Member {
        let is_for_the_party = member.count == 1 && self.encounter.sides[member.side].players;
        let Some(hero) = self.latecomer(member.creature).filter(|_| is_for_the_party).cloned()
        else {
            return member;
        };
        let name = self.encounter.creatures[member.creature].name.clone();
        Member { hp: member.hp, ..self.member_for(&hero, name, member.side) }
    }

    /// Restores those from `first_new` on whom the party knows. Hit points that the GM gave stand.
    pub(in crate::engine::rules) fn welcome_latecomers(&mut self, first_new: usize, has_hp: bool) {
        let arrivals = self.players().filter(|who| usize::from(*who) >= first_new);
        let party = Arc::clone(&self.party);
        for (who, hero) in self.pair(arrivals, self.sitting_out().collect()) {
            let given =
                Some(self.fighter(who).hp).filter(|_| has_hp && usize::from(who) == first_new);
            let left = self.restore(who, &party.heroes[hero]);
            let fighter = &mut self.state.fighters[who];
            fighter.hero = Some(hero);
            fighter.hp = given.unwrap_or(left);
            fighter.max_hp = fighter.max_hp.max(fighter.hp);
        }
    }

    /// Ends the fight, and seats all of `party` with the heroes who are here already.
    pub(in crate::engine::rules) fn make_camp(&mut self, party: &Party, sink: &mut impl EventSink) {
        let Some(side) = self.players_side() else { return };
        match self.prompt() {
            // Otherwise a rest would raise the fallen and reopen a fight that was lost.
            Prompt::Over(_) if self.is_declared_over() => {}
            Prompt::Over(ending) => self.push(Step::Declared(ending)),
            _ => self.declare(Ending::Draw, sink),
        }
        let own = self.party();
        let absent = party.heroes.iter().filter(|hero| hero.owner.is_none());
        let absent: Vec<_> = absent.filter(|hero| !self.has_fighter_for(hero)).collect();
        for who in self.fighters().ids() {
            if self.is_hero(who) {
                self.call_to_camp(who, side, &own);
            }
        }
        for hero in absent {
            self.seat(hero, party, side);
        }
        self.state.flow.is_in_camp = true;
        sink.record(Event::MadeCamp, self);
    }

    /// Whether making camp with this party would change anything.
    pub fn camp_lacks(&self, party: &Party) -> bool {
        let mut heroes = party.heroes.iter().filter(|hero| hero.owner.is_none());
        !self.is_in_camp() || heroes.any(|hero| !self.has_fighter_for(hero))
    }

    fn has_fighter_for(&self, hero: &Hero) -> bool {
        let mut heroes = self.fighters().ids().filter(|who| self.is_hero(*who));
        heroes.any(|who| self.names_of(who).iter().any(|name| hero.answers_to(name)))
    }

    /// Whoever fled, changed sides or never came is back, with only what will last.
    fn call_to_camp(&mut self, who: FighterId, side: SideId, own: &Party) {
        if self.fighter(who).status == Status::Absent {
            // A wave is given a hit point to arrive with, which this one never did.
            let name = self.full_name(who);
            if own.heroes.iter().any(|hero| hero.hp == 0 && hero.answers_to(&name)) {
                self.state.fighters[who].hp = 0;
            }
        }
        let passing = self.fighter(who).effects.iter().filter(|it| !self.outlasts_the_fight(it));
        let passing: Vec<_> = passing.map(|active| active.effect).collect();
        self.drop_effects(who, |active| passing.contains(&active.effect));
        let is_player = self.is_player(who);
        let round = self.round();
        let fighter = &mut self.state.fighters[who];
        fighter.status = if fighter.hp > 0 { Status::Standing } else { Status::Down };
        fighter.enters = fighter.enters.min(round);
        fighter.hidden = false;
        if !is_player {
            fighter.side = side;
        }
    }

    /// Adds a hero's fighter, and those of its helpers.
    fn seat(&mut self, hero: &Hero, party: &Party, side: SideId) {
        let first = self.state.fighters.len();
        let member = self.member_for(hero, hero.name().to_owned(), side);
        let status = Status::Standing;
        let arrival = Arrival { member: None, side, status, enters: self.round(), hidden: false };
        self.add_member(&member, None, None, arrival);
        self.finish_arrivals(first);
        let is_theirs =
            |it: &Hero| it == hero || it.owner.as_ref().is_some_and(|own| hero.answers_to(own));
        let theirs = party.heroes.entries().filter(|(_, it)| is_theirs(it)).collect();
        for (who, id) in self.pair(self.fighters().ids().skip(first), theirs) {
            let hero = &party.heroes[id];
            let carried = self.sitting_out().find(|(_, own)| own.answers_to(hero.name()));
            self.state.fighters[who].hero = carried.map(|(id, _)| id);
            let hp = self.restore(who, hero);
            self.start_with(who, hp);
        }
    }

    fn member_for(&mut self, hero: &Hero, name: String, side: SideId) -> Member {
        let creature = self.import_creature(hero);
        let is_own_name = key(&name) != key(&self.encounter.creatures[creature].name);
        let name = is_own_name.then(|| self.encounter_mut().names.add(name));
        Member { name, ..Member::new(side, creature) }
    }

    /// As this fight's files have it, if they do.
    fn import_creature(&mut self, hero: &Hero) -> CreatureId {
        Import::new(&hero.definitions, self.encounter_mut(), OnClash::Keep).creature(hero.creature)
    }
}
