//! The list into which several players' rolls are typed, in whatever order they are told.

use super::number::TypedNumber;
use super::question::what_to_type;
use crate::command::Command;
use crate::engine::{Answer, Event, Fight, FighterId, Input, Prompt};
use crate::model::{Announce, Verdict};
use crate::session::Session;
use crate::text::{Lang, Narrator, SpokenQuestion, say};
use crate::tui::component::Press;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action};
use crate::tui::labels::Labels;
use crate::tui::layers::{Context, Response, moved};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::theme;
use crate::tui::widgets::Hints;
use crate::view::{self, Choice, EarlyAnswers, RollCall, RollCause, RollRow};

const NARROW_COLUMN: u16 = 25;
const WIDE_COLUMN: u16 = 37;
const VERDICTS: [Action; 2] =
    [Action::Verdict(Verdict::Success), Action::Verdict(Verdict::Failure)];

pub struct RollList {
    call: RollCall,
    /// `None` after a letter that is nobody's, so that the number which follows goes to nobody.
    cursor: Option<usize>,
    number: TypedNumber,
    /// Tab has chosen the dodge for a fighter who could block first.
    dodges: bool,
}

impl RollList {
    /// `None` unless initiative is being rolled, or several fighters answer one blow.
    pub fn open(session: &Session, early: &EarlyAnswers, lang: Lang) -> Option<Self> {
        let call = RollCall::of(session, early, lang)?;
        let fewest = if matches!(call.cause, RollCause::Blow(..)) { 2 } else { 1 };
        let cursor = call.rows.iter().position(|row| row.question.is_some());
        (call.open_rows() >= fewest).then(|| Self {
            call,
            cursor,
            number: TypedNumber::default(),
            dodges: false,
        })
    }

    /// Whose roll is being typed.
    pub fn asked(&self) -> Option<FighterId> {
        self.row().map(|row| row.who)
    }

    /// After undo or amend, the list waits at the roll that was taken back.
    pub fn point_at_newcomer(&mut self, before: &Self) {
        let is_new = |row: &RollRow| before.call.rows.iter().all(|old| old.who != row.who);
        if self.call.cause == before.call.cause {
            self.cursor = self.call.rows.iter().position(is_new).or(self.cursor);
        }
    }

    /// Whether this key picks one of the rows, whatever else it may mean.
    pub fn has_label(&self, key: Key, fight: &Fight) -> bool {
        matches!(key, Key::Char(typed) if !self.rows_of(typed, fight).is_empty())
    }

    /// `None` if the key has nothing to do with the list. An empty `Run` hands `early` to the engine.
    pub fn press(
        &mut self,
        action: Option<Action>,
        key: Option<Key>,
        early: &mut EarlyAnswers,
        cx: Context<'_>,
    ) -> Option<Response> {
        let Some(action) = action else {
            let Some(Key::Char(typed)) = key else { return None };
            return Some(self.press_label(typed, cx));
        };
        let is_open = self.question().is_some();
        if is_open && self.number.edit(action, key) {
            return Some(Response::Changed);
        }
        Some(match action {
            Action::Previous | Action::Next => {
                let mut place = self.cursor.unwrap_or(0);
                moved(&mut place, self.call.rows.len(), Press::Bound(action), cx);
                self.point_at(Some(place))
            }
            Action::Undo => {
                let who = early.pop()?;
                self.refresh(who, early, cx)
            }
            Action::Erase => {
                let who = self.asked()?;
                early.forget(who);
                self.refresh(who, early, cx)
            }
            Action::Digit | Action::Accept | Action::Verdict(_) | Action::Total if !is_open => {
                Response::Tell(self.why_closed(cx.narrator))
            }
            Action::Accept if self.number.is_empty() => self.answer(None, early, cx),
            Action::Accept => {
                // A number that is refused is gone, so that the right one can simply be typed.
                let answer = std::mem::take(&mut self.number).answer(cx.narrator);
                answer.map_or_else(Response::error, |answer| self.answer(Some(answer), early, cx))
            }
            Action::Verdict(verdict) if self.is_against_blow() && self.number.is_empty() => {
                self.answer(Some(Answer::Verdict(verdict)), early, cx)
            }
            Action::Switch if self.has_both_defences() => {
                self.dodges ^= true;
                Response::Changed
            }
            Action::Switch => return self.press(Some(Action::Next), None, early, cx),
            Action::Choose(Choice::Decline) if self.may_take_hit() => {
                self.tell(vec![Input::Pass.into()], early, cx)
            }
            Action::Choose(_) | Action::Verdict(_) => Response::Ignored,
            _ => return None,
        })
    }

    pub fn point_at(&mut self, place: Option<usize>) -> Response {
        self.cursor = place;
        self.number.clear();
        self.dodges = false;
        Response::Changed
    }

    fn row(&self) -> Option<&RollRow> {
        self.call.rows.get(self.cursor?)
    }

    fn question(&self) -> Option<&Fight> {
        self.row()?.question.as_ref()
    }

    fn is_against_blow(&self) -> bool {
        matches!(self.call.cause, RollCause::Blow(..))
    }

    fn may_take_hit(&self) -> bool {
        self.question().is_some_and(|fight| matches!(fight.prompt(), Prompt::React(_)))
    }

    fn has_both_defences(&self) -> bool {
        let can = |input| self.question().is_some_and(|fight| fight.check(&input).is_ok());
        can(Input::Block) && can(Input::Dodge)
    }

    /// The defence that has to be chosen before this fight asks for a roll.
    fn lead_in(&self, fight: &Fight) -> Vec<Input> {
        let is_current = fight.prompt().who() == self.asked();
        Vec::from_iter(if self.dodges && is_current {
            Some(Input::Dodge)
        } else {
            fight.next_defence()
        })
    }

    fn rows_of(&self, typed: char, fight: &Fight) -> Vec<usize> {
        let labels = Labels::of(fight);
        let owner = labels.owner(typed);
        let has_label = |place: &usize| Some(labels.owner_of(self.call.rows[*place].who)) == owner;
        (0..self.call.rows.len()).filter(has_label).collect()
    }

    /// Namesakes share a letter, which goes from one to the next.
    fn press_label(&mut self, typed: char, cx: Context<'_>) -> Response {
        let rows = self.rows_of(typed, cx.narrator.fight);
        let next = rows.iter().find(|place| Some(**place) > self.cursor).or(rows.first());
        if next.is_none() && !typed.is_alphabetic() {
            return Response::Ignored;
        }
        self.point_at(next.copied());
        if next.is_some() {
            Response::Changed
        } else {
            Response::Tell(self.why_closed(cx.narrator))
        }
    }

    fn why_closed(&self, narrator: Narrator<'_>) -> Notice {
        let lang = narrator.lang;
        Notice::Info(match self.asked() {
            Some(who) => {
                let key = keymap::key_name(Action::Erase);
                say!(lang, "notice-has-rolled", who = narrator.fighter(who), key = key)
            }
            None => say!(lang, "notice-whose-roll", key = keymap::key_name(Action::Close)),
        })
    }

    /// With no answer, the program rolls. Initiative needs no waiting: the engine takes it early.
    fn answer(
        &mut self,
        answer: Option<Answer>,
        early: &mut EarlyAnswers,
        cx: Context<'_>,
    ) -> Response {
        let (Some(who), Some(fight)) = (self.asked(), self.question()) else {
            return Response::Ignored;
        };
        if self.call.cause == RollCause::Initiative {
            let typed = answer.map(|answer| Input::Initiative { who, answer }.into());
            return Response::run(typed.unwrap_or(Command::RollInitiative(who)));
        }
        let mut inputs = self.lead_in(fight);
        if inputs.is_empty() && self.may_take_hit() {
            return Response::Tell(Notice::Info(say!(cx.narrator.lang, "notice-no-number")));
        }
        inputs.extend(answer.map(Input::Roll));
        if let Err(refusal) = view::preview(Narrator { fight, ..cx.narrator }, &inputs) {
            return Response::error(cx.narrator.refusal(refusal));
        }
        let roll = answer.is_none().then_some(Command::Roll);
        self.tell(inputs.into_iter().map(Command::from).chain(roll).collect(), early, cx)
    }

    fn tell(
        &mut self,
        commands: Vec<Command>,
        early: &mut EarlyAnswers,
        cx: Context<'_>,
    ) -> Response {
        let (Some(who), Some(fight)) = (self.asked(), self.question()) else {
            return Response::Ignored;
        };
        early.add(fight, commands);
        self.refresh(who, early, cx);
        if self.call.open_rows() == 0 { Response::Run(Vec::new()) } else { Response::Changed }
    }

    /// The cursor stays with `who` if it has more to tell, and otherwise goes to the first who has.
    fn refresh(&mut self, who: FighterId, early: &EarlyAnswers, cx: Context<'_>) -> Response {
        if let Some(call) = RollCall::of(cx.session, early, cx.narrator.lang) {
            self.call = call;
        }
        let open = || self.call.rows.iter().enumerate().filter(|(_, row)| row.question.is_some());
        let next = open().find(|(_, row)| row.who == who).or_else(|| open().next());
        self.point_at(next.map(|(place, _)| place))
    }

    pub fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let mut hints = Hints::accept(say!(lang, "hint-throw"));
        if self.has_both_defences() {
            hints = hints.with(Action::Switch, say!(lang, "hint-other-defence"));
        }
        if self.may_take_hit() {
            hints = hints.with(Action::Choose(Choice::Decline), say!(lang, "hint-take-hit"));
        }
        let hints = hints
            .with(Action::Close, say!(lang, "hint-one-by-one"))
            .only_if(self.is_against_blow() && self.number.is_empty(), &VERDICTS)
            .without(&[Action::Switch]);
        let mut panel = Panel::asking(say!(lang, "layer-whose-roll"), hints);
        if let Some(fight) = self.question() {
            let narrator = Narrator::new(lang, fight);
            let lead_in = self.lead_in(fight);
            let SpokenQuestion { situation, request } =
                Narrator::new(lang, &after(fight, &lead_in)).spoken_question();
            let is_crowd = self.is_against_blow() && self.call.open_rows() > 1;
            let request =
                if is_crowd { say!(lang, "layer-all-roll", request = request) } else { request };
            let is_total = fight.encounter().rules.announce == Announce::Totals;
            let help = match self.call.rows.len() {
                2.. => "layer-any-order",
                _ => what_to_type(is_total, fight),
            };
            panel = Panel { situation, request, ..panel }.remark(Notice::Help(say!(lang, help)));
            panel = panel.text(self.answer_at_hand(narrator));
            self.number.show(lead_in, narrator, &mut panel);
        }
        let labels = Labels::of(cx.narrator.fight);
        let width = if self.is_against_blow() { WIDE_COLUMN } else { NARROW_COLUMN };
        panel.list(ListShape::Columns(width), self.call.rows.len(), self.cursor, move |place| {
            let row = &self.call.rows[place];
            let letter = labels.letter_of(labels.owner_of(row.who));
            Item {
                key: letter.map(String::from).unwrap_or_default(),
                ..self.item(row, cx.narrator)
            }
        })
    }

    /// The list takes only rolls, so it says how to get at an ability out of turn.
    fn answer_at_hand(&self, narrator: Narrator<'_>) -> Option<String> {
        let Prompt::React(who) = narrator.fight.prompt() else { return None };
        let ready = narrator.ready_answers(who)?;
        let (who, key) = (narrator.fighter(who), keymap::key_name(Action::Close));
        Some(say!(narrator.lang, "layer-answer-at-hand", who = who, what = ready, key = key))
    }

    fn item(&self, row: &RollRow, narrator: Narrator<'_>) -> Item {
        let lang = narrator.lang;
        let (detail, detail_style) = match (&row.question, row.results.last()) {
            (Some(fight), _) => {
                let fight = after(fight, &self.lead_in(fight));
                (view::roll_terms(Narrator::new(lang, &fight)), theme::PLAIN)
            }
            (None, Some(Some(result))) if self.is_against_blow() => {
                let style = if result.succeeds == Some(true) { theme::GOOD } else { theme::BAD };
                (result.text.clone(), style)
            }
            (None, Some(None)) => (say!(lang, "layer-program-rolls"), theme::FAINT),
            (None, _) => (say!(lang, "hint-done"), theme::FAINT),
        };
        Item {
            label: narrator.fighter(row.who),
            label_style: theme::side(narrator.fight, row.who),
            detail,
            detail_style,
            is_marked: row.question.is_none(),
            ..Item::default()
        }
    }
}

/// The inputs are ones that the fight has offered, so none is refused.
fn after(fight: &Fight, inputs: &[Input]) -> Fight {
    let mut fight = fight.clone();
    inputs.iter().for_each(|input| fight.apply_unchecked(input, &mut Vec::<Event>::new()));
    fight
}
