//! Who joins the fight: a wave, a creature from the files, or anyone.
//!
//! The text is read as the `join` command reads it, and the name in it is then searched for.

use std::collections::HashMap;

use super::{Context, OverFight, Response};
use crate::command::{JoinDetails, Joiner, ParseError, is_hero_in_fight, new_name, read_join};
use crate::engine::{Fight, Joiners, Named, Newcomers, Ruling};
use crate::model::SideId;
use crate::names::key;
use crate::text::{Narrator, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::Choices;

pub struct Join {
    known: Known,
    picker: Picker<Named<Joiner>>,
    /// Set once the GM has chosen one with Tab.
    side: Option<SideId>,
}

/// Absent waves, and then creatures: first those who already fight for the GM, as the likeliest to
/// get company, and last the players'.
struct Known(Choices<(String, Joiner)>);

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
        let known = Known(waves.chain(creatures).map(|named| (named.0.clone(), named)).collect());
        Self { picker: Picker::new(known.find("", fight)), known, side: None }
    }

    fn details(&self, fight: &Fight) -> Result<JoinDetails, ParseError> {
        read_join(self.picker.query(), fight).map(|(_, details)| details)
    }

    fn joiners(&self, details: &JoinDetails, fight: &Fight) -> Option<Result<Joiners, ParseError>> {
        Some(details.joiners(self.picker.chosen()?.clone(), fight))
    }

    fn side_of(&self, details: &JoinDetails, cx: Context<'_>) -> SideId {
        let fight = cx.narrator.fight;
        self.side.or(details.side).unwrap_or_else(|| {
            let stranger = || Joiners::Creatures(Newcomers::new(Named::New(String::new()), 1));
            let chosen = self.joiners(details, fight).and_then(Result::ok);
            cx.session.carried().default_side(fight, &chosen.unwrap_or_else(stranger))
        })
    }
}

impl Known {
    fn find(&self, typed: &str, fight: &Fight) -> Vec<Named<Joiner>> {
        let Ok((name, details)) = read_join(typed, fight) else { return Vec::new() };
        let wanted = key(&name);
        let matches = self.0.find(&name).into_iter();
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
        found
    }
}

fn item(joiner: &Named<Joiner>, details: &JoinDetails, narrator: Narrator<'_>) -> Item {
    let Narrator { lang, fight } = narrator;
    let mut count = details.count.unwrap_or(1);
    let hit_points = |hp: String| say!(lang, "layer-joiner-hp", hp = hp);
    let typed_hp = details.hp.as_ref().map(|dice| hit_points(lang.formula(dice)));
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
    let damage = damage.map(|dice| say!(lang, "layer-joiner-damage", dice = lang.formula(dice)));
    let group =
        details.group.map(|who| say!(lang, "layer-joiner-group", who = narrator.fighter(who)));
    let facts: Vec<_> = [first_fact].into_iter().chain(damage).chain(group).collect();
    let label = if count > 1 { format!("{name} ×{count}") } else { name.to_owned() };
    Item { label, detail: facts.join(", "), ..Item::default() }
}

impl Component<OverFight> for Join {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let Narrator { lang, fight } = cx.narrator;
        let find = |typed: &str| self.known.find(typed, fight);
        let typed = self.picker.press(press, find);
        let details = match self.details(fight) {
            Ok(details) => details,
            Err(error) if matches!(typed, Typed::Accepted | Typed::Ignored) => {
                return Response::error(error.say(lang));
            }
            Err(_) => return Response::typed(typed, cx),
        };
        match (typed, self.joiners(&details, fight)) {
            (Typed::Accepted, Some(Ok(joiners))) => {
                Response::run(Ruling::Join { joiners, side: self.side.or(details.side) })
            }
            (Typed::Accepted, Some(Err(error))) => Response::error(error.say(lang)),
            _ if press == Press::Bound(Action::Switch) => {
                let next = usize::from(self.side_of(&details, cx)) + 1;
                self.side = Some(SideId::from(next % fight.encounter().sides.len()));
                Response::Changed
            }
            _ => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        // Half a word is often no word yet, so a fault is shown quietly until Enter.
        let (details, fault) = match self.details(narrator.fight) {
            Ok(details) => (details, None),
            Err(error) => (JoinDetails::default(), Some(error.say(lang))),
        };
        let side = narrator.side(self.side_of(&details, cx));
        let shape = ListShape::Rows(self.known.0.all().len() + 1);
        let item = move |joiner: &Named<Joiner>| item(joiner, &details, narrator);
        self.picker
            .panel(say!(lang, "layer-join", side = side), shape, item)
            .hint(Action::Switch, say!(lang, "hint-side"))
            .remark(Notice::Help(say!(lang, "layer-join-help")))
            .text(fault)
    }
}
