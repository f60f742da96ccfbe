//! What the workshop needs of a fight: what there is to edit, and bringing a change in.

use super::Dashboard;
use crate::command::Command;
use crate::engine::FighterId;
use crate::language::Category;
use crate::tui::layers::Response;

impl Dashboard {
    /// The definitions in this fight: first those of whom the GM is looking at or waiting for.
    pub fn definitions(&self) -> Vec<(Category, String)> {
        let fight = self.session.fight();
        let encounter = fight.encounter();
        let first = self.inspection.fighter().or(fight.prompt().who());
        let others = fight.fighters().ids().filter(|who| Some(*who) != first);
        let of_fighter = |who: FighterId| {
            let creature = fight.creature(who);
            let usables = crate::view::repertoire(fight, who)
                .into_iter()
                .chain(creature.abilities.iter().copied());
            let usables = usables.map(|id| &encounter.usables[id]).map(|it| {
                (
                    if it.kind.is_ability() { Category::Ability } else { Category::Item },
                    it.name.clone(),
                )
            });
            let effects = fight
                .fighter(who)
                .effects
                .iter()
                .map(|it| (Category::Effect, encounter.effects[it.effect].name.clone()));
            Vec::from_iter(
                [(Category::Creature, creature.name.clone())]
                    .into_iter()
                    .chain(usables)
                    .chain(effects),
            )
        };
        let effects = encounter.effects.iter().map(|it| (Category::Effect, it.name.clone()));
        let mut seen = std::collections::HashSet::new();
        let all = first.into_iter().chain(others).flat_map(of_fighter).chain(effects);
        all.filter(|(category, name)| seen.insert((*category as u8, name.clone()))).collect()
    }

    /// A line that stays above the question.
    pub fn remind(&mut self, line: String) {
        self.standing_reminder = Some(line);
    }

    pub fn reload(&mut self) {
        self.respond(Response::CloseAndRun(Command::Reload));
    }
}
