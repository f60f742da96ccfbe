//! Who joins the fight: a wave, a creature from the files, or anyone.
//!
//! The text is read as the `join` command reads it, and the name in it is then searched for.

use std::collections::HashMap;

use super::{Context, Layer, Press, Response, Search};
use crate::command::{JoinDetails, Joiner, ParseError, is_hero_in_fight, new_name, read_join};
use crate::engine::{Fight, Joiners, Named, Newcomers, Ruling};
use crate::model::SideId;
use crate::names::key;
use crate::text::{Narrator, say};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::search::SearchIndex;
use crate::tui::widgets::Hints;

pub struct Join {
    /// Absent waves, and then creatures: first those who already fight for the GM, as the likeliest
    /// to get company, and last the players'.
    known: Vec<(String, Joiner)>,
    index: SearchIndex,
    search: Search,
    /// Set once the GM has chosen one with Tab.
    side: Option<SideId>,
}

/// What the typed text comes to.
struct Reading {
    found: Vec<Named<Joiner>>,
    details: JoinDetails,
}

impl Join {
    pub fn new(cx: Context<'_>) -> Self {
        let fight = cx.narrator.fight;
        let waves = fight.absent_waves().into_iter().map(|who| {
            (fight.base_name(fight.fighter(who).name.base).to_owned(), Joiner::Wave(who))
        });
        let fighters = fight.fighters().entries();
        let is_players: HashMap<_, _> =
            fighters.map(|(who, fighter)| (fighter.creature, fight.is_player(who))).collect();
        let creatures = fight.encounter().creatures.entries();
        let mut creatures: Vec<_> = creatures.filter(|(_, own)| own.variant.is_none()).collect();
        creatures.sort_by_key(|(id, _)| match is_players.get(id) {
            Some(false) => 0,
            None => 1,
            Some(true) => 2,
        });
        let creatures = creatures.iter().map(|(id, own)| (own.name.clone(), Joiner::Creature(*id)));
        let known: Vec<_> = waves.chain(creatures).collect();
        let index = SearchIndex::new(known.iter().map(|(name, _)| name));
        Self { known, index, search: Search::default(), side: None }
    }

    fn read(&self, fight: &Fight) -> Result<Reading, ParseError> {
        let (name, details) = read_join(self.search.field.text(), fight)?;
        let wanted = key(&name);
        let matches = self.index.find(&name).into_iter().map(|place| &self.known[place]);
        let matches: Vec<_> = matches
            .filter(|(_, joiner)| details.suits_a_wave() || !matches!(joiner, Joiner::Wave(_)))
            .collect();
        let is_known = matches.first().is_some_and(|(name, _)| key(name) == wanted);
        let stranger = new_name(&name).ok().filter(|_| !is_known).map(Named::New);
        // Dan with hit points is someone new, sooner than a second Daniil. With a weapon's dice,
        // anyone is.
        let is_unlikely = |joiner: &Joiner| match *joiner {
            Joiner::Creature(_) if details.damage.is_some() => true,
            Joiner::Creature(creature) => is_hero_in_fight(creature, fight),
            Joiner::Wave(_) => false,
        };
        let likely =
            matches.iter().take_while(|(_, joiner)| stranger.is_none() || !is_unlikely(joiner));
        let place = likely.count();
        let mut found: Vec<_> = matches.iter().map(|(_, joiner)| Named::Known(*joiner)).collect();
        found.splice(place..place, stranger);
        Ok(Reading { found, details })
    }

    fn joiners(&self, reading: &Reading, fight: &Fight) -> Option<Result<Joiners, ParseError>> {
        let chosen = reading.found.get(self.search.cursor)?;
        Some(reading.details.joiners(chosen.clone(), fight))
    }

    fn side_of(&self, reading: &Reading, cx: Context<'_>) -> SideId {
        let fight = cx.narrator.fight;
        self.side.or(reading.details.side).unwrap_or_else(|| {
            let stranger = || Joiners::Creatures(Newcomers::new(Named::New(String::new()), 1));
            let chosen = self.joiners(reading, fight).and_then(Result::ok);
            cx.session.carried().default_side(fight, &chosen.unwrap_or_else(stranger))
        })
    }
}

fn item(joiner: &Named<Joiner>, details: &JoinDetails, narrator: Narrator<'_>) -> Item {
    let Narrator { lang, fight } = narrator;
    let mut count = details.count.unwrap_or(1);
    let hit_points = |hp: String| say!(lang, "layer-joiner-hp", hp = hp);
    let typed_hp = details.hp.as_ref().map(|dice| hit_points(lang.dice(dice)));
    let (name, first_fact) = match joiner {
        &Named::Known(Joiner::Wave(who)) => {
            let first = fight.fighter(who);
            count = fight.member(who).map_or(1, |member| member.count);
            (fight.base_name(first.name.base), say!(lang, "layer-wave", round = first.enters))
        }
        &Named::Known(Joiner::Creature(id)) => {
            let creature = &fight.encounter().creatures[id];
            let own_hp = || hit_points(creature.typical_hp().to_string());
            (creature.name.as_str(), typed_hp.unwrap_or_else(own_hp))
        }
        Named::New(name) => {
            (name.as_str(), typed_hp.unwrap_or_else(|| say!(lang, "layer-stranger")))
        }
    };
    let damage = details.damage.as_ref().filter(|_| matches!(joiner, Named::New(_)));
    let damage = damage.map(|dice| say!(lang, "layer-joiner-damage", dice = lang.dice(dice)));
    let group =
        details.group.map(|who| say!(lang, "layer-joiner-group", who = narrator.fighter(who)));
    let facts: Vec<_> = [first_fact].into_iter().chain(damage).chain(group).collect();
    let label = if count > 1 { format!("{name} ×{count}") } else { name.to_owned() };
    Item { label, detail: facts.join(", "), ..Item::default() }
}

impl Layer for Join {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let Narrator { lang, fight } = cx.narrator;
        if let Press::Free(_) | Press::Bound(Action::Close) = press {
            return self.search.press(press, cx, |_| 0);
        }
        let reading = match self.read(fight) {
            Ok(reading) => reading,
            Err(error) => return Response::error(error.say(lang)),
        };
        match press {
            Press::Bound(Action::Accept) => match self.joiners(&reading, fight) {
                Some(Ok(joiners)) => Response::run(Ruling::Join {
                    joiners,
                    side: self.side.or(reading.details.side),
                }),
                Some(Err(error)) => Response::error(error.say(lang)),
                None => Response::Ignored,
            },
            Press::Bound(Action::Switch) => {
                let next = usize::from(self.side_of(&reading, cx)) + 1;
                self.side = Some(SideId::from(next % fight.encounter().sides.len()));
                Response::Changed
            }
            _ => self.search.press(press, cx, |_| reading.found.len()),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        // Half a word is often no word yet, so a fault is shown quietly until Enter.
        let (reading, fault) = match self.read(narrator.fight) {
            Ok(reading) => (reading, None),
            Err(error) => (
                Reading { found: Vec::new(), details: JoinDetails::default() },
                Some(error.say(lang)),
            ),
        };
        let chosen = reading.found.get(self.search.cursor);
        let enter = chosen.map(|joiner| item(joiner, &reading.details, narrator).label);
        let hints =
            Hints::accept(enter.unwrap_or_default()).with(Action::Switch, say!(lang, "hint-side"));
        let side = narrator.side(self.side_of(&reading, cx));
        let shape = ListShape::Rows(self.known.len() + 1);
        Panel::asking(say!(lang, "layer-join", side = side), hints)
            .field(&self.search.field)
            .remark(Notice::Help(say!(lang, "layer-join-help")))
            .text(fault)
            .list(shape, reading.found.len(), self.search.cursor, move |place| {
                item(&reading.found[place], &reading.details, narrator)
            })
    }
}
