//! Abilities and items.

use super::Builder;
use super::outcomes::{OF_ABILITY, OF_ITEM};
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax::Entries;
use crate::model::{Aim, IdVec, Kind, Outcome, Usable, UsableId};

const ABILITY_KINDS: &Keywords<Kind> =
    &[("Magic", Kind::Magic), ("Domain", Kind::Domain), ("Racial", Kind::Racial)];
const ITEM_KINDS: &Keywords<Kind> =
    &[("Item", Kind::Item), ("Potion", Kind::Potion), ("Resource", Kind::Resource)];
const TARGETS: &Keywords<Aim> = &[
    ("Self", Aim::User),
    ("Ally", Aim::Ally),
    ("Enemy", Aim::Enemy),
    ("AllAllies", Aim::AllAllies),
    ("AllEnemies", Aim::AllEnemies),
];

type Named<'a> = (String, &'a schema::Usable);

impl Builder<'_> {
    pub(super) fn usables(
        &mut self,
        abilities: Vec<Named<'_>>,
        items: Vec<Named<'_>>,
    ) -> IdVec<UsableId, Usable> {
        let mut usables = Vec::with_capacity(abilities.len() + items.len());
        usables.extend(abilities.into_iter().map(|(name, written)| self.ability(name, written)));
        usables.extend(items.into_iter().map(|(name, written)| self.item(name, written)));
        usables.into()
    }

    pub(super) fn item_counts(&mut self, written: &Entries<Span>) -> Vec<(UsableId, u32)> {
        self.entries(written, |this, name| this.resolve(Category::Item, name), Self::count)
    }

    fn ability(&mut self, name: String, written: &schema::Usable) -> Usable {
        if written.kind.is_none() {
            self.report(Problem::MissingField("kind"), written.name);
        }
        let kind = self.word(written.kind, ABILITY_KINDS).unwrap_or(Kind::Magic);
        let out_of_turn = self.flag(written.out_of_turn);
        let ability = Usable {
            out_of_turn: out_of_turn.unwrap_or(false),
            uses: self.count(written.uses),
            cooldown: self.amount(written.cooldown).filter(|turns| *turns > 0),
            costs: self.item_counts(&written.costs),
            ..Usable::new(name, kind)
        };
        let may_ward = out_of_turn.unwrap_or(written.out_of_turn.is_some());
        self.with_shared_fields(ability, written, may_ward)
    }

    fn item(&mut self, name: String, written: &schema::Usable) -> Usable {
        for (field, place) in [
            ("out_of_turn", written.out_of_turn),
            ("uses", written.uses),
            ("cooldown", written.cooldown),
            ("costs", written.costs.0.first().map(|(item, _)| *item)),
        ] {
            if let Some(place) = place {
                self.report(Problem::NotForItems(field), place);
            }
        }
        let kind = self.word(written.kind, ITEM_KINDS);
        if let (Some(Kind::Resource), Some(call)) = (kind, written.does.first()) {
            self.report(Warning::IdleResource, call.place);
        }
        // A misspelt kind may be a potion's, which needs no target.
        let stand_in = if written.kind.is_some() { Kind::Potion } else { Kind::Item };
        self.with_shared_fields(Usable::new(name, kind.unwrap_or(stand_in)), written, false)
    }

    fn with_shared_fields(
        &mut self,
        mut usable: Usable,
        written: &schema::Usable,
        may_ward: bool,
    ) -> Usable {
        usable.text = self.text(written.text);
        usable.check = self.flag(written.check).unwrap_or(usable.check);
        usable.unavoidable = self.flag(written.unavoidable).unwrap_or(false);
        if written.target.is_some() {
            usable.aim = self.word(written.target, TARGETS);
        } else if usable.aim.is_none() && !written.does.is_empty() {
            self.report(Problem::TargetNeeded, written.name);
        }
        match (self.count(written.up_to).zip(written.up_to), usable.aim) {
            (Some((2.., place)), Some(Aim::User | Aim::AllAllies | Aim::AllEnemies)) => {
                self.report(Warning::IdleUpTo, place);
            }
            (Some((up_to, _)), _) => usable.up_to = up_to,
            (None, _) => {}
        }

        let allowed = if usable.kind.is_ability() { OF_ABILITY } else { OF_ITEM };
        for call in &written.does {
            let Some(outcome) = self.outcome(call, allowed) else { continue };
            match (&outcome, usable.aim) {
                (Outcome::Summon(..), Some(aim)) if aim != Aim::User => {
                    self.report(Problem::SummonNeedsSelf, call.place);
                }
                (Outcome::Heal(_), Some(aim)) if aim.is_hostile() => {
                    self.report(Warning::HealsEnemy, call.place);
                }
                (Outcome::Ward, _) if !may_ward => {
                    self.report(Problem::WardNeedsOutOfTurn, call.place);
                }
                _ => {}
            }
            usable.does.push(outcome);
        }
        usable
    }
}
