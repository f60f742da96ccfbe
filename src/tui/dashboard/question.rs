//! The open prompt as a panel: its options, or what is to be rolled.

use super::answer::{self, AnswerDraft};
use super::ending;
use crate::dice::Dice;
use crate::engine::{Fight, FighterId, Prompt, Purpose, Roll, TurnStage};
use crate::model::{Announce, Bonus, Verdict};
use crate::text::{self, SpokenQuestion, say};
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Context;
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice, Offer};

const VERDICTS: [Action; 2] =
    [Action::Verdict(Verdict::Success), Action::Verdict(Verdict::Failure)];

pub fn panel<'a>(draft: &AnswerDraft, has_home: bool, cx: Context<'a>) -> Panel<'a> {
    let lang = cx.narrator.lang;
    let prompt = cx.narrator.fight.prompt();
    let mut panel = match prompt {
        Prompt::Over(_) => ending::panel(has_home, cx),
        Prompt::Roll(_, purpose) => roll(purpose, cx),
        Prompt::Ask(who)
        | Prompt::Turn(who)
        | Prompt::Second(who)
        | Prompt::React(who)
        | Prompt::Counter(who) => options(draft, who, cx),
    };
    if let to_come @ [_, ..] = &cx.narrator.fight.targets_to_come()[..] {
        let targets = view::crowd(cx.narrator, to_come);
        panel.situation += &format!(" {}", say!(lang, "pane-targets-to-come", targets = targets));
    }
    let lead_in = draft.lead_in(cx);
    let takes_verdict = match prompt {
        Prompt::Roll(_, purpose) => purpose.is_check(),
        _ => lead_in.is_some(),
    };
    panel.hints =
        (panel.hints).only_if(takes_verdict && draft.number.is_empty(), &VERDICTS).only_if(
            matches!(prompt, Prompt::Roll(_, purpose) if purpose != Purpose::Choice),
            &[Action::Total],
        );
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
    if let Some(lead_in) = lead_in {
        draft.number.show(lead_in, cx.narrator, &mut panel);
    }
    panel
}

fn options<'a>(draft: &AnswerDraft, who: FighterId, cx: Context<'a>) -> Panel<'a> {
    let narrator = cx.narrator;
    let fight = narrator.fight;
    let offers = draft.offers(cx);
    let highlighted = draft.highlighted(cx);
    let cursor = offers.iter().position(|offer| Some(offer.choice) == highlighted);
    let current = cursor.map(|place| &offers[place]);

    let is_gms_choice = !fight.is_player(who);
    let SpokenQuestion { situation, mut request } = narrator.spoken_question();
    if fight.prompt() == Prompt::React(who) {
        let defend = |purpose, bonus| {
            let request = narrator.check_request(who, purpose, fight.modifier(who, bonus));
            match narrator.ready_answers(who) {
                Some(ready) => {
                    say!(narrator.lang, "ask-or-ability", request = request, what = ready)
                }
                None => request,
            }
        };
        // A roll is asked of a player. The GM is asked what her creature does.
        request = match current
            .filter(|offer| offer.refusal.is_none() && !is_gms_choice)
            .map(|offer| offer.choice)
        {
            Some(Choice::Block) => defend(Purpose::Block, Bonus::Block),
            Some(Choice::Dodge) => defend(Purpose::Dodge, Bonus::Dodge),
            _ => narrator.choice_of_defence(who),
        };
    }
    let price =
        (fight.prompt() == Prompt::Counter(who)).then(|| view::counter_price(narrator, who));
    if is_gms_choice {
        // The players are told whose turn it is, and the rest is for the GM alone.
        let is_news =
            fight.prompt() == Prompt::Turn(who) && fight.fighter(who).stage != TurnStage::Acted;
        let id = if is_news { "pane-gms-turn" } else { "pane-gms-choice" };
        request = say!(narrator.lang, id, who = narrator.fighter(who), request = request);
    }
    let panel = Panel {
        situation,
        is_gms_choice,
        ..Panel::asking(request, option_hints(current, who, cx))
    };
    let minor = offers.iter().filter(|offer| offer.choice.is_minor()).count();
    panel.text(price).list(ListShape::Options { minor }, offers.len(), cursor, move |place| {
        let Offer { choice, label, odds, detail, refusal } = offers[place].clone();
        Item {
            key: keymap::spoken_key_name(narrator.lang, Action::Choose(choice)),
            label,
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

/// The message that asks for the dice or for their total. A tie is rolled off with the bare die.
pub(super) fn what_to_type(is_total: bool, fight: &Fight) -> &'static str {
    let is_bare = match fight.roll() {
        Some(Roll::Amount { dice, formula, bonus: 0, power: 100 }) => {
            matches!(*dice, Dice::Sum { flat: 0, .. }) && !formula.scales_its_dice()
        }
        _ => matches!(fight.prompt(), Prompt::Roll(_, Purpose::Tie | Purpose::Pick)),
    };
    match (is_bare, is_total) {
        (true, _) => "ask-type-bare",
        (false, true) => "ask-type-total",
        (false, false) => "ask-type-dice",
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
        _ if purpose == Purpose::Choice => say!(lang, "offer-choice-help"),
        _ => say!(lang, what_to_type(is_total, fight)),
    };
    let verdicts = match fight.roll() {
        Some(Roll::Chance { .. }) => Some(say!(lang, "offer-chance-verdicts")),
        _ => None,
    };
    let enter = match purpose {
        Purpose::Choice => say!(lang, "hint-at-random"),
        _ if can_be_thrown => say!(lang, "hint-throw"),
        _ => String::new(),
    };
    let SpokenQuestion { situation, request } = narrator.spoken_question();
    let panel = Panel::asking(request, Hints::accept(enter).without(&[Action::Switch]));
    Panel { situation, ..panel }.remark(Notice::Help(how)).text(verdicts)
}
