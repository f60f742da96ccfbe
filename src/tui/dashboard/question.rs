//! The open prompt as a panel: its options, or what is to be rolled.

use super::answer::{self, Draft};
use crate::dice::Dice;
use crate::engine::{FighterId, Prompt, Purpose, Roll};
use crate::model::{Announce, Bonus, Verdict};
use crate::text::{self, say};
use crate::tui::field::Field;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Context;
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::tui::widgets::Hints;
use crate::view::{self, Choice, Offer};

const FORM_COLUMNS: usize = 2;

pub fn panel(draft: &Draft, has_home: bool, cx: Context<'_>) -> Panel {
    let (lang, fight) = (cx.narrator.lang, cx.narrator.fight);
    let mut panel = match fight.prompt() {
        Prompt::Over(_) => {
            let hints =
                if has_home { Hints::accept(say!(lang, "hint-home")) } else { Hints::default() };
            let hints = hints.with(Action::Quit, say!(lang, "hint-quit"));
            Panel {
                title: cx.narrator.question(),
                text: vec![say!(lang, "ask-over-help")],
                hints,
                ..Panel::default()
            }
        }
        Prompt::Roll(_, Purpose::Initiative) => initiative_form(draft, cx),
        Prompt::Roll(_, purpose) => roll(purpose, cx),
        Prompt::Turn(who) | Prompt::Second(who) | Prompt::React(who) | Prompt::Counter(who) => {
            options(draft, who, cx)
        }
    };
    let number_keys: Vec<_> = keymap::all()
        .map(|binding| binding.action)
        .filter(|action| is_number_key(*action))
        .collect();
    panel.hints = panel.hints.only_if(draft.takes_number(cx), &number_keys);
    panel.hints.idle.extend((!matches!(fight.prompt(), Prompt::Roll(..))).then_some(Action::Total));
    if matches!(fight.prompt(), Prompt::Roll(_, purpose) if !purpose.is_check()) {
        panel.hints.idle.extend([Verdict::Success, Verdict::Failure].map(Action::Verdict));
    }
    if cx.session.is_amending() {
        panel.hints = panel.hints.with(Action::Undo, say!(lang, "hint-keep"));
    }
    if !draft.number.is_empty() {
        let preview = |answer| {
            let inputs = draft.inputs(answer, cx).unwrap_or_default();
            view::preview(cx.narrator, &inputs).map_err(|refusal| cx.narrator.refusal(refusal))
        };
        panel.remark =
            Some(draft.typed(cx).and_then(preview).map_or_else(Notice::Error, Notice::Info));
        panel.field = Some(Field::with(draft.number.clone()));
        panel.hints.idle.extend(number_keys.into_iter().filter(|action| *action != Action::Total));
        panel.hints.named = vec![
            (Action::Accept, say!(lang, "hint-done")),
            (Action::Close, say!(lang, "hint-clear")),
        ];
    }
    panel
}

fn is_number_key(action: Action) -> bool {
    matches!(action, Action::Digit | Action::Total | Action::Verdict(_))
}

fn options(draft: &Draft, who: FighterId, cx: Context<'_>) -> Panel {
    let (narrator, lang, fight) = (cx.narrator, cx.narrator.lang, cx.narrator.fight);
    let is_turn = fight.prompt() == Prompt::Turn(who);
    let suggested =
        view::suggestion(cx.session, draft.weapon).and_then(|suggestion| suggestion.choice);
    let item = |offer: Offer| Item {
        key: keymap::key_name(Action::Choose(offer.choice)),
        is_current: Some(offer.choice) == suggested,
        is_greyed: offer.refusal.is_some(),
        detail: offer.refusal.map_or(offer.detail, |why| narrator.refusal(why)),
        label: offer.label,
        is_marked: false,
    };
    let items: Vec<_> =
        view::offers(cx.session, narrator, draft.weapon).into_iter().map(item).collect();
    // Where the options outnumber the rows, all but the first stand in pairs.
    let abreast = if items.len() > cx.room.rows { 2 } else { 1 };
    let rows = items
        .chunks(1)
        .take(1)
        .chain(items[items.len().min(1)..].chunks(abreast))
        .map(<[Item]>::to_vec)
        .collect();

    let enter = match suggested {
        Some(Choice::Attack) => {
            let target = narrator.fighters(view::usual_target(cx.session, who).as_slice());
            say!(lang, "hint-attack", target = target)
        }
        Some(Choice::Decline) if is_turn => say!(lang, "hint-lose-action"),
        _ => items
            .iter()
            .find(|item| item.is_current)
            .map(|item| item.label.to_lowercase())
            .unwrap_or_default(),
    };
    let is_in_group = answer::next_member(fight).is_some();
    let mut hints = Hints::accept(enter)
        .only_if(is_in_group, &[Action::Repeat])
        .only_if(is_turn && !fight.is_player(who), &[Action::Tactics]);
    if !is_in_group {
        let has_choice = fight.creature(who).weapons.len()
            > if fight.prompt() == Prompt::Second(who) { 2 } else { 1 };
        let may_strike =
            suggested == Some(Choice::Attack) || fight.prompt() == Prompt::Counter(who);
        hints = match has_choice && may_strike {
            true => hints.with(Action::Switch, say!(lang, "hint-weapon")),
            false => hints.without(&[Action::Switch]),
        };
    }
    let text = Vec::from_iter(
        (fight.prompt() == Prompt::Counter(who)).then(|| view::counter_price(narrator)),
    );
    Panel { title: narrator.question(), rows, text, hints, ..Panel::default() }
}

fn roll(purpose: Purpose, cx: Context<'_>) -> Panel {
    let (narrator, lang, fight) = (cx.narrator, cx.narrator.lang, cx.narrator.fight);
    let can_be_thrown = !matches!(fight.roll(), Some(Roll::Amount { dice: Dice::Ask, .. }));
    let is_total = !can_be_thrown || fight.encounter().rules.announce == Announce::Totals;
    let how = say!(lang, if is_total { "ask-type-total" } else { "ask-type-dice" });
    let text = match fight.roll() {
        _ if purpose == Purpose::Tie => {
            vec![say!(lang, "ask-tie", names = narrator.fighters(&fight.tied()))]
        }
        Some(Roll::D20 { bonus }) => {
            vec![
                say!(lang, "ask-odds", odds = view::chance(narrator, bonus)),
                how,
                say!(lang, "ask-verdicts"),
            ]
        }
        Some(Roll::Amount { power, .. }) if is_total && power != 100 => {
            vec![say!(lang, "ask-type-multiplied", times = text::times(power))]
        }
        _ => vec![how],
    };
    let hints =
        if can_be_thrown { Hints::accept(say!(lang, "hint-throw")) } else { Hints::default() };
    let field = Some(Field::default());
    Panel {
        title: narrator.question(),
        text,
        field,
        hints: hints.without(&[Action::Switch]),
        ..Panel::default()
    }
}

fn initiative_form(draft: &Draft, cx: Context<'_>) -> Panel {
    let (narrator, lang, rows) = (cx.narrator, cx.narrator.lang, answer::form(cx));
    let mut hints = Hints::accept(say!(lang, "hint-throw")).without(&[Action::Switch]);
    if rows.len() > 1 {
        hints = hints.with(Action::Next, say!(lang, "hint-whose-roll"));
    }
    let panel = Panel {
        title: say!(lang, "ask-initiative"),
        field: Some(Field::default()),
        hints,
        ..Panel::default()
    };
    panel.list(rows.len(), draft.row, cx.room, FORM_COLUMNS, |place| Item {
        label: narrator.fighter(rows[place]),
        detail: match narrator.fight.bonus(rows[place], Bonus::Initiative) {
            0 => "d20".to_owned(),
            bonus => format!("d20{bonus:+}"),
        },
        ..Item::default()
    })
}
