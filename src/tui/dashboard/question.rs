//! The open prompt as a panel: its options, or what is to be rolled.

use super::answer::{self, AnswerDraft};
use super::ending;
use crate::dice::Dice;
use crate::engine::{FighterId, Prompt, Purpose, Roll};
use crate::model::{Announce, Bonus, Verdict};
use crate::text::{self, SpokenQuestion, say};
use crate::tui::field::Field;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Context;
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::theme;
use crate::tui::widgets::Hints;
use crate::view::{self, Choice, Offer};

const FORM_COLUMN_WIDTH: u16 = 25;
const VERDICTS: [Action; 2] =
    [Action::Verdict(Verdict::Success), Action::Verdict(Verdict::Failure)];

pub fn panel<'a>(draft: &AnswerDraft, has_home: bool, cx: Context<'a>) -> Panel<'a> {
    let lang = cx.narrator.lang;
    let prompt = cx.narrator.fight.prompt();
    let mut panel = match prompt {
        Prompt::Over(_) => ending::panel(has_home, cx),
        Prompt::Roll(_, Purpose::Initiative) => initiative_form(draft, cx),
        Prompt::Roll(_, purpose) => roll(purpose, cx),
        Prompt::Ask(who)
        | Prompt::Turn(who)
        | Prompt::Second(who)
        | Prompt::React(who)
        | Prompt::Counter(who) => options(draft, who, cx),
    };
    let takes_number = draft.takes_number(cx);
    let takes_verdict = match prompt {
        Prompt::Roll(_, purpose) => purpose.is_check(),
        _ => takes_number,
    };
    panel.field = takes_number.then(|| Field::with(draft.number.clone()));
    panel.hints = (panel.hints)
        .only_if(takes_verdict && draft.number.is_empty(), &VERDICTS)
        .only_if(matches!(prompt, Prompt::Roll(..)), &[Action::Total]);
    if cx.selected.is_some() {
        panel.hints = (panel.hints)
            .with(Action::Next, say!(lang, "hint-whose-card"))
            .with(Action::Close, say!(lang, "hint-back"));
        panel.list.iter_mut().for_each(|list| list.cursor = None);
    }
    if cx.session.is_amending() {
        panel.hints = panel.hints.with(Action::Undo, say!(lang, "hint-keep"));
        panel.remark = cx.session.amended_in_all(lang).map(Notice::Info).or(panel.remark);
    }
    if !draft.number.is_empty() {
        panel.remark = Some(preview(draft, cx));
        panel.hints.named = vec![
            (Action::Accept, say!(lang, "hint-done")),
            (Action::Close, say!(lang, "hint-clear")),
        ];
    }
    panel
}

fn preview(draft: &AnswerDraft, cx: Context<'_>) -> Notice {
    let inputs = match draft.typed(cx) {
        Ok(answer) => draft.inputs(answer, cx).unwrap_or_default(),
        Err(advice) => return Notice::Error(advice),
    };
    match view::preview(cx.narrator, &inputs) {
        Ok(preview) => match preview.succeeds {
            Some(true) => Notice::Good(preview.text),
            Some(false) => Notice::Error(preview.text),
            None => Notice::Info(preview.text),
        },
        Err(refusal) => Notice::Error(cx.narrator.refusal(refusal)),
    }
}

fn options<'a>(draft: &AnswerDraft, who: FighterId, cx: Context<'a>) -> Panel<'a> {
    let narrator = cx.narrator;
    let fight = narrator.fight;
    let offers = draft.offers(cx);
    let highlighted = draft.highlighted(cx);
    let cursor = offers.iter().position(|offer| Some(offer.choice) == highlighted);
    let current = cursor.map(|place| &offers[place]);

    let SpokenQuestion { situation, mut request } = narrator.spoken_question();
    if fight.prompt() == Prompt::React(who) {
        let defend =
            |purpose, bonus| narrator.check_request(who, purpose, fight.modifier(who, bonus));
        request = match current.filter(|offer| offer.refusal.is_none()).map(|offer| offer.choice) {
            Some(Choice::Block) => defend(Purpose::Block, Bonus::Block),
            Some(Choice::Dodge) => defend(Purpose::Dodge, Bonus::Dodge),
            _ => narrator.choice_of_defence(who),
        };
    }
    let price =
        (fight.prompt() == Prompt::Counter(who)).then(|| view::counter_price(narrator, who));
    let panel = Panel { situation, ..Panel::asking(request, option_hints(current, who, cx)) };
    panel.text(price).list(ListShape::Options, offers.len(), cursor, move |place| {
        let Offer { choice, label, odds, detail, refusal } = offers[place].clone();
        let is_empty_menu = choice.is_menu() && detail.is_empty();
        Item {
            key: keymap::key_name(Action::Choose(choice)),
            label,
            label_style: if is_empty_menu { theme::FAINT } else { theme::PLAIN },
            figures: if refusal.is_none() { odds } else { String::new() },
            detail: refusal.map_or(detail, |why| narrator.refusal(why)),
            is_greyed: refusal.is_some(),
            ..Item::default()
        }
    })
}

fn option_hints(current: Option<&Offer>, who: FighterId, cx: Context<'_>) -> Hints {
    let narrator = cx.narrator;
    let fight = narrator.fight;
    let choice = current.map(|offer| offer.choice);
    let target = view::usual_target(cx.session, who).filter(|_| choice == Some(Choice::Attack));
    let enter = match target {
        Some(target) => say!(narrator.lang, "hint-attack", target = narrator.fighter(target)),
        None => current.map(|offer| offer.label.to_lowercase()).unwrap_or_default(),
    };
    let is_in_group = answer::next_member(fight).is_some();
    let is_creatures_turn = fight.prompt() == Prompt::Turn(who) && !fight.is_player(who);
    let hints = Hints::accept(enter)
        .only_if(is_in_group, &[Action::Repeat])
        .only_if(is_creatures_turn, &[Action::Tactics]);
    let used = usize::from(fight.prompt() == Prompt::Second(who));
    let has_weapons = fight.weapons(who).count() > used + 1;
    match choice {
        _ if is_in_group => hints,
        Some(Choice::Attack | Choice::Counter) if has_weapons => {
            hints.with(Action::Switch, say!(narrator.lang, "hint-weapon"))
        }
        _ => hints.without(&[Action::Switch]),
    }
}

fn roll(purpose: Purpose, cx: Context<'_>) -> Panel<'_> {
    let narrator = cx.narrator;
    let lang = narrator.lang;
    let fight = narrator.fight;
    let can_be_thrown =
        !matches!(fight.roll(), Some(Roll::Amount { dice, .. }) if *dice == Dice::Ask);
    let is_total = !can_be_thrown || fight.encounter().rules.announce == Announce::Totals;
    let how = match fight.roll() {
        Some(Roll::Amount { power, .. }) if is_total && power != 100 => {
            say!(lang, "ask-type-multiplied", times = text::times(power))
        }
        Some(Roll::Chance { .. }) => say!(lang, "offer-chance-help"),
        _ if is_total && purpose != Purpose::Tie => say!(lang, "ask-type-total"),
        _ => say!(lang, "ask-type-dice"),
    };
    let odds = match fight.roll() {
        Some(Roll::D20(modifier)) if purpose.is_check() => {
            let odds = say!(lang, "ask-odds", odds = view::chance(narrator, modifier));
            Some(format!("{odds} {}", say!(lang, "ask-verdicts")))
        }
        Some(Roll::Chance { .. }) => Some(say!(lang, "offer-chance-verdicts")),
        _ => None,
    };
    let enter = if can_be_thrown { say!(lang, "hint-throw") } else { String::new() };
    let SpokenQuestion { situation, request } = narrator.spoken_question();
    let panel = Panel::asking(request, Hints::accept(enter).without(&[Action::Switch]));
    Panel { situation, ..panel }.remark(Notice::Help(how)).text(odds)
}

fn initiative_form<'a>(draft: &AnswerDraft, cx: Context<'a>) -> Panel<'a> {
    let narrator = cx.narrator;
    let lang = narrator.lang;
    let rows = answer::form(cx);
    let dice = move |who| lang.d20(narrator.fight.bonus(who, Bonus::Initiative));
    let request = draft.asked(cx).map(|who| narrator.request(who, Purpose::Initiative, dice(who)));
    let hints = Hints::accept(say!(lang, "hint-throw")).without(&[Action::Switch]);
    let panel = Panel::asking(request.unwrap_or_default(), hints);
    if rows.len() == 1 {
        return panel.remark(Notice::Help(say!(lang, "ask-type-dice")));
    }
    let hints = panel.hints.with(Action::Next, say!(lang, "hint-whose-roll"));
    let shape = ListShape::Columns(FORM_COLUMN_WIDTH);
    let panel = Panel { hints, ..panel }.remark(Notice::Help(say!(lang, "ask-initiative")));
    panel.list(shape, rows.len(), draft.cursor.unwrap_or(0), move |place| Item {
        label: narrator.fighter(rows[place]),
        label_style: theme::side(narrator.fight, rows[place]),
        detail: dice(rows[place]),
        ..Item::default()
    })
}
