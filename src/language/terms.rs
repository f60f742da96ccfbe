//! The words that take arguments: outcomes, conditions, groups and goals.

use super::Type::{Comparison, Either, List, Map, Reference, Word};
use super::macros::terms;
use super::words::{ABILITY_KINDS, AGENTS, CHECKS, FORBIDS, POTIONS, WHO};
use super::{Category, Label, Type};
use crate::model::{Condition, Effects, Goal, Group, Outcome, Usables};

pub static CREATURE_NAME: Type = Reference(Category::Creature);
pub static ABILITY_NAME: Type = Reference(Category::Ability);
pub static ITEM_NAME: Type = Reference(Category::Item);
pub static EFFECT_NAME: Type = Reference(Category::Effect);
pub static DAMAGE_KIND: Type = Type::Label(Label::DamageKind);
pub static STAT: Type = Type::Label(Label::Stat);
pub static TAG: Type = Type::Label(Label::Tag);
pub static OUTCOME: Type = Word(&OUTCOMES);
pub static OUTCOME_LIST: Type = List(&OUTCOME);
pub static FIGHTER: Type = Word(&WHO);
pub static GROUP: Type = Either(&[Word(&GROUPS), FIGHTER]);
/// A list of conditions holds if they all do.
pub static CONDITION: Type = Either(&CONDITION_CHOICES);
static CONDITION_CHOICES: [Type; 3] = [Word(&CONDITIONS), Comparison, List(&CONDITION)];
pub static CONDITION_LIST: Type = List(&CONDITION);
pub static CHECK: Type = Word(&CHECKS);
pub static BAN: Type = Word(&FORBIDS);
pub static MEANS: Type = Either(&[Word(&AGENTS), TAG]);
pub static EFFECTS: Type = Either(&[EFFECT_NAME, Word(&EFFECT_SETS)]);
pub static ITEMS: Type = Either(&[ITEM_NAME, Word(&POTIONS), Word(&USABLE_SETS)]);
pub static ABILITIES: Type = Either(&[ABILITY_NAME, Word(&ABILITY_KINDS), Word(&USABLE_SETS)]);
pub static ROWS: Type = Map(&Type::Span, &OUTCOME_LIST);
pub static CHOICES: Type = Map(&Type::Text, &OUTCOME_LIST);
static FORMULA: Type = Type::Formula;
static TURNS: Type = Type::Turns;
static PERCENT: Type = Type::Percent;
static TEXT: Type = Type::Text;
static NAME: Type = Type::Name;
static COUNT: Type = Type::Number { least: 1 };

terms! {
    OUTCOMES = "outcome" for Outcome, {
        Damage(amount: FORMULA, kind: DAMAGE_KIND = Optional),
        Heal(amount: FORMULA),
        Apply(effect: EFFECT_NAME, turns: TURNS = Optional),
        Cure(effects: EFFECTS, most: FORMULA = Optional),
        Drain(amount: FORMULA, kind: DAMAGE_KIND = Optional),
        Strike,
        If { condition: CONDITION, then: OUTCOME_LIST, otherwise: OUTCOME_LIST = Optional },
        OnSelf(does: OUTCOME_LIST),
        To(group: GROUP, does: OUTCOME_LIST),
        Times(times: FORMULA, does: OUTCOME_LIST),
        Roll(dice: FORMULA, rows: ROWS),
        Choose(choices: CHOICES),
        After(delay: TURNS, does: OUTCOME_LIST),
        Hit(does: OUTCOME_LIST),
        Cleanse(most: FORMULA = Optional),
        Dispel(most: FORMULA = Optional),
        Extend(effects: EFFECTS, by: TURNS),
        Shorten(effects: EFFECTS, by: TURNS),
        Expire(effects: EFFECTS),
        Move(effects: EFFECTS, group: GROUP),
        Summon(creature: CREATURE_NAME, turns: TURNS = Optional),
        Spawn(creature: CREATURE_NAME, hp: FORMULA = Optional, turns: TURNS = Optional),
        Join(creature: CREATURE_NAME, hp: FORMULA = Optional),
        Raise(amount: FORMULA),
        Kill,
        Leave,
        Attacks(group: GROUP),
        Actions(count: FORMULA),
        LoseAction,
        ExtraTurn,
        NewInitiative,
        Mimic,
        Catch,
        Release,
        Give(item: ITEM_NAME, count: FORMULA),
        Take(item: ITEM_NAME, count: FORMULA),
        Restore(item: ITEM_NAME, count: FORMULA),
        Steal(items: ITEMS, picks: FORMULA = Optional),
        Ready(abilities: ABILITIES),
        Refresh(abilities: ABILITIES),
        Lock(abilities: ABILITIES, by: TURNS),
        Set(memory: STAT, value: FORMULA),
        Add(memory: STAT, amount: FORMULA),
        Remember(value: FORMULA),
        Lose(amount: FORMULA),
        SetHp(value: FORMULA),
        MaxHp(amount: FORMULA),
        Initiative(amount: FORMULA),
        Say(text: TEXT),
        Ward,
        Redirect,
        Intercept,
        Change(value: FORMULA),
        Cancel,
        Reroll,
        SetDie(value: FORMULA),
    }
}

terms! {
    CONDITIONS = "condition" for Condition but Self::Compare(..) | Self::All(_) | Self::With(_), {
        Has(who: FIGHTER, effects: EFFECTS),
        Is(who: FIGHTER, tag: TAG),
        HasShield(who: FIGHTER),
        Barred(who: FIGHTER, ban: BAN),
        InTurn(who: FIGHTER),
        Below(who: FIGHTER, percent: PERCENT),
        Under(who: FIGHTER, percent: PERCENT),
        In(who: FIGHTER, group: GROUP),
        Chance(percent: FORMULA),
        Passes(who: FIGHTER, stat: STAT = Optional, needs: FORMULA = Optional),
        Fails(who: FIGHTER, stat: STAT = Optional, needs: FORMULA = Optional),
        Beats(own: STAT = Optional, theirs: STAT = Optional),
        Ask(question: TEXT),
        By(means: MEANS),
        Deals(kind: DAMAGE_KIND),
        SameKind(who: FIGHTER),
        For(check: CHECK),
        Failed,
        Critical,
        Gets(effects: EFFECTS),
        Spent(abilities: ABILITIES),
        Not(condition: CONDITION),
        Any(conditions: CONDITION_LIST),
    }
}

terms! {
    GROUPS = "group" for Group but Self::One(_), {
        AllEnemies,
        AllAllies,
        Everyone,
        Linked,
        Others(group: GROUP),
        Without(group: GROUP, except: GROUP),
        Those(group: GROUP, condition: CONDITION),
        Least(group: GROUP, measure: FORMULA, picks: COUNT = Optional),
        Most(group: GROUP, measure: FORMULA, picks: COUNT = Optional),
        Random(group: GROUP, picks: COUNT = Optional),
        Chosen(group: GROUP, picks: COUNT = Optional),
        Fallen(group: GROUP),
    }
}

terms! {
    EFFECT_SETS = "effects" for Effects but Self::Named(_), {
        Harmful, Helpful, OneHarmful, OneHelpful, Tagged(tag: TAG), All,
    }
}

terms! {
    USABLE_SETS = "usables" for Usables but Self::Named(_) | Self::OfKind(_), { Tagged(tag: TAG), All, Latest }
}

terms! {
    GOALS = "goal" for Goal, { Survive(round: COUNT), Defeat(name: NAME) }
}
