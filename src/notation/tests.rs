//! What is read as what. What each mistake is told is tested beside the words, in `text`.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

/// With brackets round every sum and product that is inside another, and one spelling of the rest.
fn print(expr: &Expr<'_>) -> String {
    let operand = |expr: &Expr<'_>| match expr.kind {
        ExprKind::Sum(_) | ExprKind::Product(_) => format!("({})", print(expr)),
        _ => print(expr),
    };
    match &expr.kind {
        ExprKind::Number(number) => number.to_string(),
        ExprKind::Percent(percent) => format!("{percent}%"),
        ExprKind::Name(Name { owner, text, is_bracketed, argument }) => {
            let name = if *is_bracketed { format!("[{text}]") } else { (*text).to_owned() };
            let name = argument.map_or(name.clone(), |argument| format!("{name}({argument})"));
            match owner {
                Owner::User => format!("self.{name}"),
                Owner::Target => format!("target.{name}"),
                Owner::Other => format!("other.{name}"),
                Owner::Placer => format!("placer.{name}"),
                Owner::Aimed => format!("aimed.{name}"),
                Owner::Subject => format!("subject.{name}"),
                Owner::Master => format!("owner.{name}"),
            }
        }
        ExprKind::Function(function, values) => {
            format!("{function:?}({})", values.iter().map(print).collect::<Vec<_>>().join(","))
        }
        ExprKind::Dice { count, sides } => format!("({})d{sides}", print(count)),
        ExprKind::Sum(terms) => {
            let sign = |sign| if sign == Sign::Plus { '+' } else { '-' };
            terms.iter().map(|(it, term)| format!("{}{}", sign(*it), operand(term))).collect()
        }
        ExprKind::Product(factors) => {
            let sign = |operator| if operator == Operator::Times { '*' } else { '/' };
            let factors =
                factors.iter().map(|(it, factor)| format!("{}{}", sign(*it), operand(factor)));
            factors.collect::<String>().split_off(1)
        }
    }
}

fn read(text: &str) -> Result<String, NotationError> {
    amount(text).map(|amount| match amount {
        Amount::Ask => "?".to_owned(),
        Amount::Range { low, high } => format!("{low}-{high}"),
        Amount::Formula(formula) => print(&formula),
    })
}

#[test]
fn products_bind_tighter_than_sums_and_both_go_from_the_left() {
    assert_eq!(read("1 + 2 * 3 / 4 - 5").unwrap(), "+1+(2*3/4)-5");
    assert_eq!(read("-(1 + 2) × -3 ÷ 10%").unwrap(), "-((+1+2)*(-3)/10%)");
}

#[test]
fn a_name_may_have_several_words_in_any_script() {
    for (written, meant) in [
        ("Spell power + 1", "+self.Spell power+1"),
        ("ЦЕЛЬ . Сила воли", "target.Сила воли"),
        ("наложивший.Miller’s luck", "placer.Miller’s luck"),
        ("other.[2nd-wind (rare)]", "other.[2nd-wind (rare)]"),
        ("Dex-Кровь2", "+self.Dex-self.Кровь2"),
        ("(Уровень / 2) к 4", "(self.Уровень/2)d4"),
    ] {
        assert_eq!(read(written).unwrap(), meant);
    }
}

#[test]
fn only_two_plain_numbers_with_the_smaller_first_are_a_range() {
    assert_eq!(read(" 2 – 7 ").unwrap(), "2-7");
    assert_eq!(read("7-2").unwrap(), "+7-2");
    assert_eq!(read("2-7+1").unwrap(), "+2-7+1");
    assert_eq!(read("(2-7)").unwrap(), "+2-7");
}

#[test]
fn a_printed_average_is_dropped_only_beside_dice() {
    assert_eq!(read("1d4+2 (4)"), read("1d4+2"));
    assert_eq!(read("4 + 2 (6)").unwrap_err().cause, DiceError::MissingOperator);
    assert_eq!(read("1d4 (2) + 1").unwrap_err().cause, DiceError::MissingOperator);
    assert_eq!(
        ["7 (2d6)", "2d6(7)", "2d6", "7"].map(printed_average),
        [Some(7), Some(7), None, None]
    );
    assert_eq!(read("9 (2d6 + 2)"), read("2d6 + 2"));
    assert_eq!(read("2 (3 + 4)").unwrap_err().cause, DiceError::MissingOperator);
}

#[test]
fn dice_may_be_worked_on_once_they_are_one_sum() {
    for good in
        ["8d6 / 2", "(1d8 + 3 + (1d6 - 1)) * 2 + 1", "10 - (1d6 + 1d4)", "hp * 2 + 1d4 + 1d6"]
    {
        assert!(read(good).is_ok(), "{good}");
    }
    for bad in ["1d4 + 1d6 * 2", "10 - 1d6 - 1d4", "1d6 / 1d4", "(1d6 + 1) * 2 + 1d4"] {
        assert_eq!(read(bad).unwrap_err().cause, DiceError::ScatteredDice, "{bad}");
    }
}

#[test]
fn every_relation_is_read() {
    use Relation::*;
    let signs = ["<", "<=", "≤", "=", "==", ">=", "≥", ">"];
    let read = signs.map(|sign| comparison(&format!("hp{sign}1")).unwrap().relation);
    assert_eq!(read, [Less, AtMost, AtMost, Equal, Equal, AtLeast, AtLeast, Greater]);
}

const SEEDS: &[&str] = &[
    "(2d6 + Wisdom) * 2 + target.Sin",
    "(Уровень / 2)к4 + цель.макс_здоровье * 30%",
    "7 (2d6 + 1)",
    "2-7",
    "d% / -[Half-moon]",
    "other.hp * 2 <= max_hp",
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "", "", " ", "(", ")", "[", "]", "+", "-", "−", "*", "/", "%", "?", ".", ",", "d", "к", "d6", "0",
    "1", "99999999999", "<", "=", "!", "x", "hp", "цель.", "е\u{308}", "火", "🐺", "\u{a0}", "\0", "’",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_mutated_formula_is_refused_at_a_place_in_it_or_prints_and_reads_back_the_same(
        seed in select(SEEDS),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..4),
    ) {
        let mut chars: Vec<char> = seed.chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + length), piece.chars());
        }
        let text = String::from_iter(chars);
        match read(&text) {
            Ok(printed) => prop_assert_eq!(read(&printed), Ok(printed)),
            Err(error) => prop_assert!(text.get(error.span).is_some()),
        }
        match comparison(&text) {
            Ok(Comparison { left, right, .. }) => {
                for side in [left, right] {
                    prop_assert_eq!(read(&print(&side)), Ok(print(&side)));
                }
            }
            Err(error) => prop_assert!(text.get(error.span).is_some()),
        }
    }
}

#[test]
fn a_plain_sum_may_be_of_any_length() {
    let read = |text: String| text.parse::<crate::dice::Dice>().unwrap().to_string();
    assert_eq!(read(format!("1d6{}", "+3-1".repeat(5_000))), "1d6+10000");
    assert_eq!(read(format!("1d6{}", "-1".repeat(300))), "1d6-300");
    let among_dice = format!("{}{}1", "1+".repeat(300), "d4+1+1+".repeat(100));
    assert_eq!(read(among_dice), format!("{}501", "1d4+".repeat(100)));
}
