//! The heroes of a campaign: each one's sheet from the files, with its state from the record.

use std::path::Path;
use std::sync::Arc;

use crate::content::{self, Loaded, Report};
use crate::engine::{Event, Fight};
use crate::model::{Encounter, Member, Side, SideId};
use crate::party::{Camp, Hero, Muster, Pairing, Party};
use crate::text::{Lang, say};

#[derive(Clone, Debug)]
pub struct Roster {
    /// Those that `heroes` lists come first, and then the states that have no sheet.
    pub party: Party,
    recorded: Party,
    /// While the files are faulty, the heroes are as the record last saw them.
    sheets: Result<Arc<Loaded>, Report>,
}

/// A hero that is new to the record, and states with no sheet that it may have had.
#[derive(Clone, Debug, PartialEq)]
pub struct FormerName {
    pub newcomer: String,
    pub candidates: Vec<String>,
}

impl Roster {
    pub fn read(manifest: &Path, recorded: Party) -> Self {
        Self::new(content::load(manifest).map(Arc::new), recorded)
    }

    fn new(sheets: Result<Arc<Loaded>, Report>, recorded: Party) -> Self {
        let party = match &sheets {
            Ok(sheets) => {
                let members = sheets.heroes.iter().map(|hero| Member::new(SideId(0), *hero));
                let roll_call = for_the_party(&sheets.encounter, String::new());
                recorded.with_sheets(Encounter { members: members.collect(), ..roll_call })
            }
            Err(_) => recorded.clone(),
        };
        Self { party, recorded, sheets }
    }

    /// The same sheets, with another state.
    pub fn with_party(&self, recorded: Party) -> Self {
        Self::new(self.sheets.clone(), recorded)
    }

    /// The same state, under the sheets as they are now.
    pub fn read_again(&self, manifest: &Path) -> Self {
        Self::read(manifest, self.recorded.clone())
    }

    /// What is wrong with `secha.ron` or its includes.
    pub fn fault(&self) -> Option<&Report> {
        self.sheets.as_ref().err()
    }

    /// Whether the record has nothing of the party yet.
    pub fn is_fresh(&self) -> bool {
        self.recorded.is_empty()
    }

    /// Those that `heroes` lists, with their helpers.
    pub fn heroes(&self) -> Party {
        let mut party = self.party.clone();
        party.retain(|hero| self.is_listed(hero));
        party
    }

    /// The states that have no sheet.
    pub fn without_sheets(&self) -> impl Iterator<Item = &Hero> {
        self.party.leaders().filter(|hero| !self.is_listed(hero))
    }

    /// The heroes that the record has no state for, though it has for others.
    pub fn newcomers(&self) -> impl Iterator<Item = &Hero> {
        let is_new = |hero: &&Hero| !hero.names().any(|name| self.recorded.has_hero_named(name));
        self.party.leaders().filter(move |hero| !self.is_fresh() && is_new(hero))
    }

    /// What the GM should know before a fight of heroes who start fresh, or have lost their sheets.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let about = |id: &str, heroes: Vec<&Hero>| {
            let names: Vec<_> = heroes.iter().map(|hero| hero.name()).collect();
            (!names.is_empty()).then(|| say!(lang, id, names = names.join(", ")))
        };
        let living = self.without_sheets().filter(|hero| !hero.fate.is_gone());
        let remarks = [
            self.fault().map(|_| say!(lang, "campaign-faulty")),
            self.is_fresh().then(|| say!(lang, "campaign-fresh")),
            about("campaign-newcomers", self.newcomers().collect()),
            about("campaign-without-sheets", living.collect()),
        ];
        remarks.into_iter().flatten().collect()
    }

    pub fn former_name(&self) -> Option<FormerName> {
        let candidates: Vec<_> = self.without_sheets().map(|hero| hero.name().to_owned()).collect();
        let newcomer = self.newcomers().next().filter(|_| !candidates.is_empty())?;
        Some(FormerName { newcomer: newcomer.name().to_owned(), candidates })
    }

    fn is_listed(&self, hero: &Hero) -> bool {
        let Ok(sheets) = &self.sheets else { return true };
        sheets.heroes.iter().any(|id| hero.is_named(&sheets.encounter.creatures[*id].name))
    }

    /// An encounter with the heroes that it does not name added to the players' side.
    pub fn complete(&self, mut encounter: Encounter) -> Encounter {
        let line_up = Fight::new(encounter.clone());
        let Some(side) = line_up.players_side() else { return encounter };
        let heroes = self.heroes();
        let paired = heroes.pair_with(&line_up, Pairing::ByName);
        let is_named = |hero: &Hero| {
            let mut names = line_up.fighters().iter().map(|it| line_up.base_name(it.name.base));
            names.any(|name| hero.is_named(name))
        };
        let of_side = |member: &&Member| member.side == side;
        let unaware = encounter.members.iter().filter(of_side).all(|member| member.unaware);
        let end =
            encounter.members.iter().rposition(|it| it.side == side).map_or(0, |last| last + 1);
        let mut others = Vec::new();
        for (id, hero) in heroes.heroes.entries().filter(|(_, hero)| hero.owner.is_none()) {
            if !is_named(hero) && paired.iter().all(|(_, own)| *own != id) {
                others.push(Member { unaware, ..hero.member_in(&mut encounter, side) });
            }
        }
        encounter.members.splice(end..end, others);
        encounter
    }

    /// What brings a camp up to date with the sheets.
    pub fn camp(&self) -> Camp {
        Camp { party: self.heroes(), sheets: self.sheets.clone().ok() }
    }

    /// A camp that no fight came before, and which therefore has no name.
    pub fn seated(&self, lang: Lang) -> Muster {
        let blank = Encounter::blank();
        let sheets = self.sheets.as_ref().map_or(&blank, |sheets| &sheets.encounter);
        let encounter = for_the_party(sheets, say!(lang, "new-side-heroes"));
        let encounter = Encounter { name: String::new(), ..encounter };
        let (mut fight, mut party) = (Fight::new(encounter), self.party.clone());
        self.camp().make(&mut fight, &mut party, &mut Vec::<Event>::new());
        Muster { fight, party }
    }
}

/// The campaign's definitions, with one side and nobody on it.
fn for_the_party(sheets: &Encounter, side: String) -> Encounter {
    let side = Side { name: side, text: String::new(), players: true, wins: Vec::new() };
    Encounter { sides: vec![side].into(), members: Vec::new(), loot: Vec::new(), ..sheets.clone() }
}
