//! Choosing whom something is aimed at.

mod purpose;
mod sides;

pub use purpose::{PickPurpose, User};

use super::{Context, OverFight, Response, moved};
use crate::engine::{FighterId, NameBase, Refusal, Status, Targets};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::hotspots::Spot;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::labels::{LabelOwner, Labels, Numbered};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::matching;
use crate::tui::theme;
use crate::tui::widgets::Hints;
use crate::view;

const COLUMN_WIDTH: u16 = 25;

pub struct TargetPicker {
    purpose: PickPurpose,
    /// The likeliest first. A label reaches anyone, listed or not.
    candidates: Vec<FighterId>,
    cursor: usize,
    marked: Targets,
    /// The cursor is still where the picker put it. A mark made there only began the marking, if a
    /// label follows: the GM who types ahead has not seen who was highlighted.
    is_unaimed: bool,
    /// The beginning of a number in a group of more than ten.
    digits: Option<u32>,
    /// Open while a name is being typed.
    search: Option<Picker<FighterId>>,
}

impl TargetPicker {
    pub fn open(purpose: PickPurpose, cx: Context<'_>) -> Response {
        Self::open_at(purpose, None, cx)
    }

    /// With the cursor on this fighter, unless the GM is looking at another.
    pub fn open_at(purpose: PickPurpose, who: Option<FighterId>, cx: Context<'_>) -> Response {
        Response::open(Self::new(purpose, who, cx))
    }

    fn new(purpose: PickPurpose, who: Option<FighterId>, cx: Context<'_>) -> Self {
        let (candidates, likeliest) = purpose.candidates(cx);
        let likeliest = who.filter(|_| cx.selected.is_none()).or(likeliest);
        Self {
            purpose,
            cursor: candidates.iter().position(|who| Some(*who) == likeliest).unwrap_or(0),
            candidates,
            marked: Targets::new(),
            is_unaimed: likeliest.is_none() || likeliest != cx.selected,
            digits: None,
            search: None,
        }
    }

    /// The group that a digit means: the highlighted fighter's, or else the first that is listed.
    fn in_hand(&self, labels: &Labels<'_>) -> Option<NameBase> {
        let highlighted = self.candidates.get(self.cursor);
        highlighted.into_iter().chain(&self.candidates).find_map(|who| labels.group_of(*who))
    }

    /// A key that fits nobody calls everything off, or the die typed after it would pick a target.
    fn press_label(&mut self, typed: char, cx: Context<'_>) -> Response {
        let labels = Labels::of(cx.narrator.fight);
        let nobody = |keys: String| {
            Response::GiveUp(Notice::Error(say!(cx.narrator.lang, "notice-no-label", keys = keys)))
        };
        let begun = self.digits.take();
        if let Some(digit) = typed.to_digit(10) {
            let number = begun.unwrap_or(0) * 10 + digit;
            return match labels.numbered(number, self.in_hand(&labels)) {
                Numbered::Only(who) => self.pick(who, cx),
                Numbered::Unfinished(who) => {
                    self.digits = Some(number);
                    self.highlight(|other| Some(other) == who)
                }
                Numbered::Nobody => nobody(number.to_string()),
            };
        }
        match (begun, labels.owner(typed)) {
            (Some(number), _) => nobody(format!("{number}{typed}")),
            (None, Some(LabelOwner::Fighter(who))) => self.pick(who, cx),
            (None, Some(LabelOwner::Group(base))) => {
                let is_member = |who| labels.group_of(who) == Some(base);
                if self.candidates.iter().any(|who| is_member(*who)) {
                    self.highlight(is_member)
                } else {
                    nobody(typed.into())
                }
            }
            (None, None) if typed.is_alphabetic() => nobody(typed.into()),
            (None, None) => Response::Ignored,
        }
    }

    fn highlight(&mut self, is_wanted: impl Fn(FighterId) -> bool) -> Response {
        self.cursor = self.candidates.iter().position(|who| is_wanted(*who)).unwrap_or(self.cursor);
        Response::Changed
    }

    fn toggle(&mut self, who: FighterId) -> Response {
        match self.marked.iter().position(|marked| *marked == who) {
            Some(place) => drop(self.marked.remove(place)),
            None => self.marked.push(who),
        }
        Response::Changed
    }

    fn press_in_search(
        &mut self,
        mut search: Picker<FighterId>,
        press: Press,
        cx: Context<'_>,
    ) -> Response {
        let named = self.candidates.iter().map(|who| (cx.narrator.fighter(*who), *who));
        match (search.press(press, |typed| matching(typed, named)), search.chosen()) {
            (Typed::Cancelled, _) => Response::Changed,
            (Typed::Accepted, Some(&who)) => self.pick(who, cx),
            (typed, _) => {
                self.search = Some(search);
                Response::typed(typed, cx)
            }
        }
    }

    /// Chooses and moves on or, once some are marked, marks one more.
    fn pick(&mut self, who: FighterId, cx: Context<'_>) -> Response {
        let fighter = cx.narrator.fight.fighter(who);
        if !fighter.is_present() {
            let reason = cx.narrator.refusal(Refusal::Unreachable(who, fighter.status));
            return Response::GiveUp(Notice::Error(reason));
        }
        self.highlight(|other| other == who);
        if self.marked.is_empty() {
            return self.purpose.finish(Targets::from_slice(&[who]), cx);
        } else if std::mem::take(&mut self.is_unaimed) {
            self.marked.clear();
        }
        self.toggle(who)
    }

    fn pointed(&self) -> Option<FighterId> {
        self.candidates.get(self.cursor).copied().filter(|_| self.search.is_none())
    }

    fn remark(&self, chosen: &[FighterId], cx: Context<'_>) -> Option<Notice> {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        let warning =
            self.purpose.aggressor(cx).and_then(|who| view::friendly_fire(narrator, who, chosen));
        let refusal = self.purpose.refusal(chosen, cx).filter(|_| !chosen.is_empty());
        let warning = refusal.map(|why| narrator.refusal(why)).or(warning);
        let names = || self.marked_names(narrator);
        Some(match (self.digits, warning, self.purpose.most(cx)) {
            (Some(number), ..) => Notice::Info(say!(lang, "layer-more-digits", number = number)),
            (_, Some(warning), _) => Notice::Error(warning),
            _ if chosen.is_empty() => Notice::Info(say!(lang, "layer-nothing-found")),
            _ if self.search.is_some() => return None,
            _ if self.marked.len() > 1 && self.is_unaimed => {
                Notice::Info(say!(lang, "layer-marked-ahead", names = names()))
            }
            _ if !self.marked.is_empty() && self.is_unaimed => {
                Notice::Info(say!(lang, "layer-marked-or-labels", names = names()))
            }
            _ if !self.marked.is_empty() => {
                Notice::Info(say!(lang, "layer-marked", names = names()))
            }
            (.., most @ 2..) if most < u32::MAX => {
                Notice::Help(say!(lang, "layer-mark-help", most = most))
            }
            _ => return None,
        })
    }

    fn hints(&self, chosen: &[FighterId], cx: Context<'_>) -> Hints {
        let mut hints = Hints::accept(view::crowd(cx.narrator, chosen));
        if self.purpose.most(cx) > 1 && self.search.is_none() {
            hints = hints.with(Action::Switch, say!(cx.narrator.lang, "hint-whole-side"));
        }
        hints
            .without(&[Action::Quit])
            .only_if(self.purpose.most(cx) > 1, &[Action::Mark])
            .only_if(
                self.purpose.next_means(cx).is_some() && self.search.is_none(),
                &[Action::Switch],
            )
            .only_if(matches!(self.purpose, PickPurpose::Improvise(..)), &[Action::Nobody])
    }
}

impl Component<OverFight> for TargetPicker {
    fn key_context(&self) -> KeyContext {
        if self.search.is_some() { KeyContext::Typing } else { KeyContext::Picker }
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if let Some(search) = self.search.take() {
            return self.press_in_search(search, press, cx);
        }
        if let Press::Free(Key::Char(typed)) = press {
            return self.press_label(typed, cx);
        }
        let was_numbered = self.digits.take().is_some();
        match (press, self.pointed()) {
            (Press::Bound(Action::Accept), Some(who)) if was_numbered || self.marked.is_empty() => {
                self.pick(who, cx)
            }
            (Press::Bound(Action::Mark), Some(who)) if was_numbered && !self.marked.is_empty() => {
                self.pick(who, cx)
            }
            (Press::Bound(Action::Accept), _) => self.purpose.finish(self.marked.clone(), cx),
            (Press::Bound(Action::Nobody), _) => self.purpose.finish(Targets::new(), cx),
            (Press::Bound(Action::Mark), Some(who)) if self.purpose.most(cx) > 1 => {
                self.toggle(who)
            }
            (Press::Bound(Action::Search), _) => {
                self.search = Some(Picker::new(self.candidates.clone()));
                Response::Changed
            }
            (Press::Bound(Action::Switch), _) => {
                if let Some(next) = self.purpose.next_means(cx) {
                    self.purpose = next;
                } else if self.purpose.most(cx) > 1 {
                    self.mark_next_side(cx.narrator.fight);
                }
                Response::Changed
            }
            _ => {
                let before = self.cursor;
                let response = moved(&mut self.cursor, self.candidates.len(), press, cx);
                self.is_unaimed &= self.cursor == before;
                response
            }
        }
    }

    fn click(&mut self, spot: Spot, cx: Context<'_>) -> Response {
        let who = match spot {
            Spot::Fighter(who) => Some(who),
            Spot::Item(place) => match self.search.take() {
                Some(search) => search.found().get(place).copied(),
                None => self.candidates.get(place).copied(),
            },
            _ => None,
        };
        who.map_or(Response::Ignored, |who| self.pick(who, cx))
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let fight = narrator.fight;
        let (listed, cursor) = match &self.search {
            Some(search) => (search.found().to_vec(), search.cursor.place),
            None => (self.candidates.clone(), self.cursor),
        };
        let chosen = if self.marked.is_empty() {
            listed.get(cursor..=cursor).unwrap_or_default()
        } else {
            &self.marked
        };
        let (situation, request) = self.purpose.question(cx);
        let panel = Panel {
            situation,
            field: self.search.as_ref().map(|search| search.prompt.field().clone()),
            pointed: self.pointed(),
            remark: self.remark(chosen, cx),
            ..Panel::asking(request, self.hints(chosen, cx))
        };
        let labels = Labels::of(fight);
        let in_hand = self.in_hand(&labels);
        let aggressor = self.purpose.aggressor(cx);
        panel.list(ListShape::Columns(COLUMN_WIDTH), listed.len(), cursor, move |place| {
            let who = listed[place];
            let fighter = fight.fighter(who);
            let is_ally = aggressor.is_some_and(|user| view::is_ally(fight, user, who));
            Item {
                key: if self.search.is_none() { labels.keys(who, in_hand) } else { String::new() },
                label: narrator.fighter(who),
                label_style: theme::side(fight, who),
                figures: match fighter.status {
                    Status::Standing => format!("{}/{}", fighter.hp, fighter.max_hp),
                    status => narrator.lang.status(status),
                },
                detail: match is_ally {
                    true => say!(narrator.lang, "layer-ally"),
                    false => self.purpose.special_odds(who, cx).unwrap_or_default(),
                },
                is_marked: self.marked.contains(&who),
                is_greyed: self.purpose.refusal(&[who], cx).is_some(),
                ..Item::default()
            }
        })
    }
}
