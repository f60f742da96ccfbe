//! `secha party`: each hero's sheet and state.

use std::path::PathBuf;

use clap::ValueHint;
use serde::Serialize;

use super::{Failure, complain, output};
use crate::campaign::{Campaign, CampaignError};
use crate::engine::FighterId;
use crate::launch::LaunchError;
use crate::names::{key, plain_line, plain_path};
use crate::party::Muster;
use crate::save::SaveDir;
use crate::text::{Lang, fighter_name, say};
use crate::view::{self, HeroState};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-campaign-folder", value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,
    #[arg(help = "help-hero", value_name = "HERO")]
    hero: Option<String>,
    #[arg(long, help = "help-json")]
    json: bool,
    #[arg(long, help = "help-output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct Json {
    heroes: Vec<HeroState>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let (folder, hero) = match (args.folder, args.hero) {
        // A lone argument that is no file or folder is a hero of the campaign here.
        (Some(name), None) if !name.exists() && Campaign::find(".".as_ref()).is_some() => {
            (".".into(), Some(plain_path(&name)))
        }
        (folder, hero) => (folder.unwrap_or_else(|| ".".into()), hero),
    };
    let root = Campaign::find(&folder)
        .filter(|_| folder.exists())
        .ok_or(CampaignError::Outside(folder))?;
    let campaign = Campaign::open(&root, &SaveDir::of_user());
    campaign.check_known()?;
    let roster = campaign.roster();
    roster.fault().map_or(Ok(()), |report| Err(LaunchError::File(report.clone())))?;
    roster.remarks(lang).iter().for_each(|remark| complain(remark));

    let camp = roster.seated(lang);
    let only = hero.map(|name| find_hero(&camp, &name, lang)).transpose()?;
    let text = if args.json {
        let is_wanted = |who| {
            only.is_none_or(|only| who == only || camp.fight.fighter(who).owner() == Some(only))
        };
        let states = view::hero_states(&camp, lang).into_iter().filter(|(who, _)| is_wanted(*who));
        let json = Json { heroes: states.map(|(_, state)| state).collect() };
        serde_json::to_string(&json).map_err(std::io::Error::from)? + "\n"
    } else {
        let sheets = view::sheets(&camp, lang);
        let own = sheets.iter().find(|sheet| Some(sheet.who) == only);
        own.map_or_else(|| view::sheets_for_all(&sheets), |sheet| sheet.text.clone())
    };
    output(&text, args.output.as_deref(), lang)
}

/// By its name, or by a beginning that only one name has.
fn find_hero(camp: &Muster, name: &str, lang: Lang) -> Result<FighterId, Failure> {
    let fight = &camp.fight;
    let leaders = fight.fighters().ids().filter(|who| fight.fighter(*who).bond.is_none());
    let heroes: Vec<_> = leaders.map(|who| (who, fighter_name(fight, who))).collect();
    let exact = heroes.iter().find(|(_, own)| key(own) == key(name));
    let mut begun = heroes.iter().filter(|(_, own)| key(own).starts_with(&key(name)));
    let found = exact.or_else(|| begun.next().filter(|_| begun.next().is_none()));
    found.map(|(who, _)| *who).ok_or_else(|| {
        let names = heroes.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", ");
        Failure::Message(say!(lang, "call-no-such-hero", name = plain_line(name), names = names))
    })
}
