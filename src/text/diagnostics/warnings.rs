//! The words for what is legal in a file, but surely not meant.

use crate::content::Warning;
use crate::text::{Lang, say};

pub fn cause(lang: Lang, warning: &Warning) -> String {
    match warning {
        Warning::GuessedEncoding(encoding) => {
            say!(lang, "file-guessed-encoding", encoding = *encoding)
        }
        Warning::HidesExhaustion => say!(lang, "file-hides-exhaustion"),
        Warning::NeverAboveZero => say!(lang, "file-never-above-zero"),
        Warning::ImpossibleAverage(number) => {
            say!(lang, "file-impossible-average", number = *number)
        }
        Warning::MisspeltKind(kind) => say!(lang, "file-misspelt-kind", kind = kind),
        Warning::NoKindMeansAll(kind) => say!(lang, "file-no-kind-means-all", kind = kind),
        Warning::NobodyHasStat(name) => say!(lang, "file-nobody-has-stat", name = name),
        Warning::NobodyHasTag(name) => say!(lang, "file-nobody-has-tag", name = name),
        Warning::HiddenByBuiltIn(name) => say!(lang, "file-hidden-by-built-in", name = name),
        Warning::OtherFormOfKind(kind) => say!(lang, "file-other-form-of-kind", kind = kind),
        Warning::NoSuchMeans(name) => say!(lang, "file-no-such-means", name = name),
        Warning::ResistsOverAll => say!(lang, "file-resists-over-all"),
        Warning::NewLoot(name) => say!(lang, "file-new-loot", name = name),
        Warning::SameForAll => say!(lang, "file-same-for-all"),
        Warning::RowNeverRolled => say!(lang, "file-row-never-rolled"),
        Warning::IdleAura => say!(lang, "file-idle-aura"),
        Warning::IdleWhile => say!(lang, "file-idle-while"),
        Warning::CuresItselfTooSoon => say!(lang, "file-cures-itself-too-soon"),
        Warning::BriefAura => say!(lang, "file-brief-aura"),
        Warning::IdleInPassive(field) => say!(lang, "file-idle-in-passive", field = *field),
        Warning::NeverFails => say!(lang, "file-never-fails"),
        Warning::NeverStopped => say!(lang, "file-never-stopped"),
        Warning::HurtsItsOwner => say!(lang, "file-hurts-its-owner"),
        Warning::NothingBeforeLast => say!(lang, "file-nothing-before-last"),
        Warning::AnswersNothing => say!(lang, "file-answers-nothing"),
        Warning::NothingRemembered => say!(lang, "file-nothing-remembered"),
        Warning::TargetIsUser => say!(lang, "file-target-is-user"),
        Warning::OwnerStands => say!(lang, "file-owner-stands"),
        Warning::AuraGivesNature => say!(lang, "file-aura-gives-nature"),
        Warning::DoesNotStack => say!(lang, "file-does-not-stack"),
        Warning::NeverHolds => say!(lang, "file-never-holds"),
        Warning::AlwaysHolds => say!(lang, "file-always-holds"),
        Warning::OtherIsNobody => say!(lang, "file-other-is-nobody"),
        Warning::NothingToBeBy => say!(lang, "file-nothing-to-be-by"),
        Warning::NothingDealt => say!(lang, "file-nothing-dealt"),
        Warning::HealsEnemy => say!(lang, "file-heals-enemy"),
        Warning::RaisesByNothing => say!(lang, "file-raises-by-nothing"),
        Warning::StrikesSelf => say!(lang, "file-strikes-self"),
        Warning::NothingToRestore(item) => say!(lang, "file-nothing-to-restore", item = item),
        Warning::NeverEnds => say!(lang, "file-never-ends"),
        Warning::NeedsPlacer(field) => say!(lang, "file-needs-placer", field = *field),
        Warning::IdleUpTo => say!(lang, "file-idle-up-to"),
        Warning::IdleResource => say!(lang, "file-idle-resource"),
        Warning::UnpayableCost { creature, ability, item, cost, owned } => say!(
            lang,
            "file-unpayable-cost",
            creature = creature,
            ability = ability,
            item = item,
            cost = *cost,
            owned = *owned,
        ),
        Warning::UnpayableHpCost { creature, ability } => {
            say!(lang, "file-unpayable-hp-cost", creature = creature, ability = ability)
        }
        Warning::TriggerHasNoOther => say!(lang, "file-trigger-has-no-other"),
        Warning::TriggerAimsAtFallen => say!(lang, "file-trigger-aims-at-fallen"),
        Warning::IdleOnFallen => say!(lang, "file-idle-on-fallen"),
        Warning::HazardIsNeverHit(creature) => {
            say!(lang, "file-hazard-is-never-hit", creature = creature)
        }
        Warning::NeverBlocks(creature) => say!(lang, "file-never-blocks", creature = creature),
        Warning::NeverDodges(creature) => say!(lang, "file-never-dodges", creature = creature),
        Warning::NeverAttacks(creature) => say!(lang, "file-never-attacks", creature = creature),
        Warning::NobodyToDefeat(name) => say!(lang, "file-nobody-to-defeat", name = name),
        Warning::DefeatsItsOwn(name) => say!(lang, "file-defeats-its-own", name = name),
        Warning::OnlyHazards => say!(lang, "file-only-hazards"),
    }
}
