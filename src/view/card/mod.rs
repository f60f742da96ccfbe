//! All that there is to know of one fighter, or of the encounter, as rows that a pane can lay out.

mod fighter;
#[cfg(test)]
mod tests;

use super::{Lasting, Running, running};
use crate::engine::FighterId;
use crate::model::Effect;
use crate::text::{Detail, Narrator, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    /// What goes beside the title, such as `19/30 · armour 1`.
    pub summary: String,
    pub rows: Vec<CardRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardRow {
    Heading(String),
    /// Short phrases that share a line.
    Facts(Vec<String>),
    Entry(CardEntry),
    /// The file's own description.
    Flavour(String),
}

/// A weapon, ability, item or effect.
#[derive(Clone, Debug, PartialEq)]
pub struct CardEntry {
    pub name: String,
    /// What changes about it, such as `2 uses` or `ready next turn`.
    pub state: String,
    pub does: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Plain,
    /// It cannot be used now, and its state says why.
    Unavailable,
    Helpful,
    Harmful,
}

impl Mark {
    pub fn of_effect(effect: &Effect) -> Self {
        if effect.harmful {
            Self::Harmful
        } else if effect.is_label() {
            Self::Plain
        } else {
            Self::Helpful
        }
    }
}

impl Card {
    pub fn of_fighter(narrator: Narrator<'_>, who: FighterId, detail: Detail) -> Self {
        fighter::FighterCard { narrator, who, detail }.build()
    }

    pub fn of_encounter(narrator: Narrator<'_>) -> Self {
        let lang = narrator.lang;
        let encounter = narrator.fight.encounter();
        let mut rows = Vec::from_iter(flavour(&encounter.text));
        for (id, side) in encounter.sides.entries() {
            let own = narrator.fight.fighters().entries().filter(|(_, fighter)| fighter.side == id);
            let own: Vec<_> = own.map(|(who, _)| who).collect();
            rows.push(CardRow::Heading(side.name.clone()));
            rows.push(CardRow::Facts(vec![narrator.fighters(&own)]));
            rows.extend(side.wins.iter().map(|goal| {
                let name = say!(lang, "card-goal");
                CardRow::Entry(CardEntry::plain(name, String::new(), narrator.goal(goal)))
            }));
            rows.extend(flavour(&side.text));
        }
        if !encounter.reminders.is_empty() {
            rows.push(CardRow::Heading(say!(lang, "card-reminders")));
        }
        rows.extend(encounter.reminders.iter().map(|reminder| {
            let round = say!(lang, "log-round", round = reminder.round);
            CardRow::Entry(CardEntry::plain(round, String::new(), reminder.text.clone()))
        }));
        Self { title: encounter.name.clone(), summary: String::new(), rows }
    }

    /// All that is running out, fighter by fighter.
    pub fn of_effects(narrator: Narrator<'_>) -> Self {
        let lang = narrator.lang;
        let mut all = running(narrator.fight);
        all.sort_by_key(|running| running.who);
        let mut rows = Vec::new();
        for own in all.chunk_by(|a, b| a.who == b.who) {
            rows.push(CardRow::Heading(narrator.fighter(own[0].who)));
            rows.extend(own.iter().map(|running| CardRow::Entry(running_entry(narrator, running))));
        }
        if rows.is_empty() {
            rows.push(CardRow::Facts(vec![say!(lang, "card-no-effects")]));
        }
        Self { title: say!(lang, "card-effects"), summary: String::new(), rows }
    }
}

impl CardEntry {
    fn plain(name: String, state: String, does: String) -> Self {
        Self { name, state, does, mark: Mark::Plain }
    }
}

fn running_entry(narrator: Narrator<'_>, running: &Running) -> CardEntry {
    let lang = narrator.lang;
    match &running.what {
        Lasting::Effect(active) => {
            fighter::FighterCard { narrator, who: running.who, detail: Detail::Full }.effect(active)
        }
        Lasting::Cooldown(ability) => {
            let state = lang.ready_in(running.left.unwrap_or(0));
            let entry = CardEntry::plain(narrator.usable(*ability), state, String::new());
            CardEntry { mark: Mark::Unavailable, ..entry }
        }
        Lasting::Delayed(_) | Lasting::Windup(_) | Lasting::Passive(_) | Lasting::Aura(..) => {
            let (name, does) = running.describe(false, narrator);
            let round = running.ends.map(|turn| say!(lang, "pane-in-round", round = turn.round));
            CardEntry::plain(name, round.unwrap_or_default(), running.aim(narrator).unwrap_or(does))
        }
        Lasting::Summon => CardEntry::plain(
            say!(lang, "card-summoned"),
            lang.time_left(running.left),
            String::new(),
        ),
    }
}

fn flavour(text: &str) -> Option<CardRow> {
    (!text.is_empty()).then(|| CardRow::Flavour(text.to_owned()))
}
