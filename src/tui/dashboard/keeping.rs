//! Writing a stunt into its user's creature, so that it outlasts the fight.

use super::Dashboard;
use crate::command::{Command, Stunt};
use crate::content::{self, Category};
use crate::engine::{Event, FighterId, UsableRef};
use crate::model::UsableId;
use crate::names::plain_file_name;
use crate::recipes::Sort;
use crate::text::say;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Response;
use crate::tui::panel::Notice;
use crate::workshop::{Files, Kind, Value};

impl Dashboard {
    /// The stunt that was used last, with its user.
    pub(super) fn latest_stunt(&self) -> Option<(FighterId, UsableId)> {
        let fight = self.session.fight();
        self.session.log().rev().find_map(|(entry, _)| match entry.event {
            Event::Used { who, usable_ref: UsableRef::Known(ability), .. }
                if Stunt::is_unwritten(fight, who, ability) =>
            {
                Some((who, ability))
            }
            _ => None,
        })
    }

    /// What is said once a stunt has been made up.
    pub(super) fn offer_to_keep(&self) -> Option<Notice> {
        let (_, ability) = self.latest_stunt()?;
        let name = self.session.narrator(self.lang).usable(ability);
        let key = keymap::key_name(Action::Keep);
        Some(Notice::Help(say!(self.lang, "notice-stunt-learnt", name = name, key = key)))
    }

    pub(super) fn keep(&mut self, who: FighterId, ability: UsableId) {
        match self.write_stunt(who, ability) {
            Ok(done) => {
                let has_file = self.session.source_file().is_some();
                self.respond(match has_file {
                    true => Response::CloseAndRun(Command::Reload),
                    false => Response::Close,
                });
                self.notice = Some(Notice::Good(done));
            }
            Err(why) => self.warn(why),
        }
    }

    fn write_stunt(&self, who: FighterId, ability: UsableId) -> Result<String, String> {
        let (lang, fight) = (self.lang, self.session.fight());
        let learnt = &fight.encounter().usables[ability];
        let (stunt, _) = Stunt::read(&learnt.text, fight).map_err(|error| error.say(lang))?;
        let creature = &fight.creature(who).name;
        let homeless = || say!(lang, "notice-stunt-homeless", who = creature);

        let file = self.session.source_file().map(|file| file.canonicalize().unwrap_or(file));
        let campaign = self.session.origin().folder().and_then(content::campaign_of);
        let main = campaign.or(file.clone()).ok_or_else(homeless)?;
        let main = main.canonicalize().unwrap_or(main);
        let mut files = Files::open(&main, file.as_slice());
        let from = file.unwrap_or(main);
        let user = files.find(Category::Creature, creature, &from).ok_or_else(homeless)?;

        let mut edit = files.edit();
        for definition in stunt.definitions() {
            let kind = Kind::LISTS.iter().find(|(_, list)| *list == definition.sort.list());
            let Some((kind, category)) = kind.and_then(|(it, _)| Some((*it, it.category()?)))
            else {
                continue;
            };
            if files.find(category, &definition.name, &user.file).is_none() {
                let thing = files.new_thing_for(kind, &definition.name, &user.file);
                edit.put(&thing, value_of(definition.sort, &definition.record));
            }
        }
        let record = value_of(Sort::Ability, &stunt.record(learnt.up_to as usize, None));
        edit.record(&user).push("abilities", record);
        files.commit(&edit).map_err(|error| error.say(lang))?;
        let file = plain_file_name(&user.file);
        Ok(say!(lang, "notice-stunt-kept", name = stunt.name(), who = creature, file = file))
    }
}

/// A record that does not parse becomes an empty one, which the check of the files then refuses.
fn value_of(sort: Sort, record: &str) -> Value {
    let file = Value::parse_file(&format!("({}: [{record}])", sort.list()));
    let value = file.and_then(|file| file.list(sort.list()).first().cloned());
    value.unwrap_or_else(|| Value::record([]))
}
