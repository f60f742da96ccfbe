//! Each hero's sheet and state: in sentences for the group's chat, and as JSON.

use serde::Serialize;

use super::{Card, CardEntry, CardRow, FighterState, State, fate_name};
use crate::engine::{Fight, FighterId};
use crate::model::Creature;
use crate::party::{Fate, Muster};
use crate::text::{Detail, Lang, Narrator, capitalized, say};

/// A hero with its helpers.
pub struct Sheet {
    pub who: FighterId,
    pub text: String,
    is_hidden: bool,
}

/// One entry of `secha party --json`. As with [`State`], no name here is renamed or removed.
#[derive(Serialize)]
pub struct HeroState {
    #[serde(flatten)]
    fighter: FighterState,
    sits_out: bool,
}

/// Of the heroes who are seated in a camp.
pub fn sheets(camp: &Muster, lang: Lang) -> Vec<Sheet> {
    let fight = &camp.fight;
    let leaders = seated(fight).filter(|who| fight.fighter(*who).bond.is_none());
    let sheet = |who| {
        let helpers = seated(fight).filter(|it| fight.fighter(*it).owner() == Some(who));
        let helpers = helpers.filter(|it| !fight.fighter(*it).hidden && !fate(camp, who).is_gone());
        let parts: Vec<_> =
            [who].into_iter().chain(helpers).map(|it| describe(camp, it, lang)).collect();
        Sheet { who, text: parts.join("\n"), is_hidden: fight.fighter(who).hidden }
    };
    leaders.map(sheet).collect()
}

/// As one message, without those whom the players do not know of.
pub fn sheets_for_all(sheets: &[Sheet]) -> String {
    let known = sheets.iter().filter(|sheet| !sheet.is_hidden);
    known.map(|sheet| sheet.text.as_str()).collect::<Vec<_>>().join("\n")
}

/// Every hero and helper, each with its fighter.
pub fn hero_states(camp: &Muster, lang: Lang) -> Vec<(FighterId, HeroState)> {
    let fighters = State::of(Narrator::new(lang, &camp.fight)).fighters;
    let state = |(who, mut fighter): (FighterId, FighterState)| {
        let fate = fate(camp, who);
        fighter.status = match fate {
            Fate::Dead if fighter.owner.is_none() => "dead",
            // The helper of a dead hero has only left the party.
            Fate::Dead | Fate::Retired => "retired",
            Fate::Active | Fate::SittingOut => fighter.status,
        };
        (who, HeroState { fighter, sits_out: fate == Fate::SittingOut })
    };
    camp.fight.fighters().ids().zip(fighters).map(state).collect()
}

fn seated(fight: &Fight) -> impl Iterator<Item = FighterId> {
    fight.fighters().ids().filter(|who| fight.fighter(*who).hero.is_some())
}

fn fate(camp: &Muster, who: FighterId) -> Fate {
    camp.party.carried_as(&camp.fight, who).map(|hero| hero.fate).unwrap_or_default()
}

fn describe(camp: &Muster, who: FighterId, lang: Lang) -> String {
    let narrator = Narrator::new(lang, &camp.fight);
    let fighter = camp.fight.fighter(who);
    let card = Card::of_fighter(narrator, who, Detail::Public);
    let owner = fighter.bond.map(|bond| {
        say!(
            lang,
            "card-helper",
            kind = lang.helper(bond.kind),
            owner = narrator.fighter(bond.owner)
        )
    });
    let down = (fighter.hp == 0).then(|| say!(lang, "home-down").to_lowercase());
    let state = fate_name(fate(camp, who), lang).or(down);
    let health = say!(lang, "sheets-health", hp = fighter.hp, max = fighter.max_hp);
    let Creature { race, class, domain, level, .. } = camp.fight.creature(who);
    let domain = (!domain.is_empty()).then(|| say!(lang, "sheets-domain", domain = domain));
    let level = level.map(|level| say!(lang, "sheets-level", level = level));
    let nature =
        [race, class].into_iter().filter(|it| !it.is_empty()).cloned().chain(domain).chain(level);
    let facts: Vec<_> = owner.into_iter().chain(nature).chain([health]).chain(state).collect();
    let mut text = format!("{} — {}.\n", card.title, facts.join(", "));
    for row in &card.rows {
        text += &match row {
            CardRow::Heading(heading) => format!("{heading}:\n"),
            CardRow::Facts(facts) => format!("{}.\n", capitalized(&facts.join(", "))),
            CardRow::Entry(entry) => format!("• {}\n", entry_line(entry)),
            // The descriptions in the files are the GM's own.
            CardRow::Flavour(_) => continue,
        };
    }
    text
}

fn entry_line(CardEntry { name, state, does, .. }: &CardEntry) -> String {
    let state = if state.is_empty() { String::new() } else { format!(" ({state})") };
    let does = if does.is_empty() { String::new() } else { format!(" — {does}") };
    format!("{name}{state}{does}")
}
