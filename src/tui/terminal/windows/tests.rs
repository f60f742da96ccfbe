//! The records that Windows Terminal and the old console send, in the Russian layout. Each test
//! names the function in the source of both, github.com/microsoft/terminal, that it follows.

use crossterm::event::KeyModifiers;

use super::keys::virtual_key::{ALT, BACK, F1, INSERT, LEFT, RETURN, TAB};
use super::keys::{Batch, KeyRecord};
use crate::tui::event::UiEvent;
use crate::tui::key::{self, Key};

const SHIFT: u16 = 0x10;
const CTRL: u16 = 0x11;
const NUMPAD_0: u16 = 0x60;
const PLUS: u16 = 0xbb;

const PLAIN: KeyModifiers = KeyModifiers::NONE;
const WITH_SHIFT: KeyModifiers = KeyModifiers::SHIFT;
const WITH_CTRL: KeyModifiers = KeyModifiers::CONTROL;
const WITH_ALT: KeyModifiers = KeyModifiers::ALT;
const WITH_ALT_GR: KeyModifiers = WITH_CTRL.union(WITH_ALT);

const CLIPBOARD: &str = "Волк\t11\r\nВепрь\t22";

fn down(virtual_key: impl Into<u16>, typed: char, modifiers: KeyModifiers) -> KeyRecord {
    KeyRecord { is_down: true, virtual_key: virtual_key.into(), unit: typed as u16, modifiers }
}

fn up(virtual_key: impl Into<u16>, typed: char, modifiers: KeyModifiers) -> KeyRecord {
    KeyRecord { is_down: false, ..down(virtual_key, typed, modifiers) }
}

fn at_once(records: impl IntoIterator<Item = KeyRecord>) -> Vec<UiEvent> {
    Batch(records.into_iter().collect()).events(|| Some(CLIPBOARD.into()))
}

/// Each record comes by itself, and none may be kept waiting but an Alt code.
fn by_hand(records: impl IntoIterator<Item = KeyRecord>) -> Vec<UiEvent> {
    let one = |record: KeyRecord| {
        assert!(Batch(vec![record]).pause().is_none() || record.virtual_key == ALT);
        at_once([record])
    };
    records.into_iter().flat_map(one).collect()
}

fn keys<const N: usize>(keys: [Key; N]) -> [UiEvent; N] {
    keys.map(UiEvent::Key)
}

fn paste(text: &str) -> UiEvent {
    UiEvent::Paste(text.into())
}

/// `VkKeyScan`, for as much of the Russian layout as these tests use.
fn key_of(c: char) -> Option<(u16, KeyModifiers)> {
    let case = if c.is_uppercase() { WITH_SHIFT } else { PLAIN };
    match c {
        '\r' | '\t' | ' ' | '0'..='9' => Some((c as u16, PLAIN)),
        '\n' => Some((RETURN, WITH_CTRL)),
        '+' => Some((PLUS, WITH_SHIFT)),
        '₽' => Some((b'8'.into(), WITH_ALT_GR)),
        'А'..='я' => Some((key::position(c).to_ascii_uppercase() as u16, case)),
        _ => None,
    }
}

/// `SynthesizeKeyboardEvents`.
fn as_keystroke(unit: u16, (virtual_key, modifiers): (u16, KeyModifiers)) -> Vec<KeyRecord> {
    let stroke = [true, false].map(|is_down| KeyRecord { is_down, virtual_key, unit, modifiers });
    let held = match modifiers {
        WITH_ALT_GR => ALT,
        WITH_SHIFT => SHIFT,
        _ => return stroke.into(),
    };
    [&[down(held, '\0', modifiers)], &stroke[..], &[up(held, '\0', PLAIN)]].concat()
}

/// `SynthesizeNumpadEvents`.
fn as_alt_code(c: char, code: &str) -> Vec<KeyRecord> {
    let digits = code.bytes().map(|digit| NUMPAD_0 + u16::from(digit - b'0'));
    let digits = digits.flat_map(|digit| [down(digit, '\0', WITH_ALT), up(digit, '\0', WITH_ALT)]);
    [down(ALT, '\0', WITH_ALT)].into_iter().chain(digits).chain([up(ALT, c, PLAIN)]).collect()
}

/// `CharToKeyEvents`, as Windows Terminal is built.
fn terminal_text(text: &str) -> Vec<KeyRecord> {
    let records = |unit: u16| {
        as_keystroke(unit, char::from_u32(unit.into()).and_then(key_of).unwrap_or((0, PLAIN)))
    };
    text.encode_utf16().flat_map(records).collect()
}

/// `CharToKeyEvents`, as Windows itself is built: a sign that the layout lacks is an Alt code.
fn console_text(text: &str) -> Vec<KeyRecord> {
    let records = |c: char| match key_of(c) {
        None if !c.is_alphabetic() => as_alt_code(c, "63"),
        _ => terminal_text(&c.to_string()),
    };
    text.chars().flat_map(records).collect()
}

/// `Terminal::SendKeyEvent` gives a release the character that the key would type by then.
#[test]
fn a_release_never_acts_as_a_key() {
    let three_plus_two = [
        down(b'3', '3', PLAIN),
        down(SHIFT, '\0', WITH_SHIFT),
        up(b'3', '№', WITH_SHIFT),
        down(PLUS, '+', WITH_SHIFT),
        up(SHIFT, '\0', PLAIN),
        down(b'2', '2', PLAIN),
        up(PLUS, '=', PLAIN),
        up(b'2', '2', PLAIN),
    ];
    let typed = keys(['3', '+', '2'].map(Key::Char));
    assert_eq!(by_hand(three_plus_two), typed);
    assert_eq!(at_once(three_plus_two), typed, "read late, on a busy computer");

    let undo_with_ctrl_let_go_first = [
        down(CTRL, '\0', WITH_CTRL),
        down(b'Z', '\x1a', WITH_CTRL),
        up(CTRL, '\0', PLAIN),
        up(b'Z', 'я', PLAIN),
    ];
    assert_eq!(by_hand(undo_with_ctrl_let_go_first), keys([Key::Ctrl('z')]));
}

/// `TermControl::_KeyHandler` keeps the press of Ctrl+V for itself, and passes the release on.
#[test]
fn ctrl_v_in_windows_terminal_is_the_paste_and_nothing_more() {
    let (first, second) = (terminal_text("Волк 11\rВеп"), terminal_text("рь 2к6+1\r"));
    let pressed = [down(CTRL, '\0', WITH_CTRL)];
    for released in [
        [up(CTRL, '\0', PLAIN), up(b'V', 'м', PLAIN)],
        [up(b'V', '\x16', WITH_CTRL), up(CTRL, '\0', PLAIN)],
    ] {
        assert_eq!(by_hand(pressed.into_iter().chain(released)), []);
        let before = [&pressed, &released[..], &first, &second];
        let between = [&pressed, &first[..], &released, &second];
        let after = [&pressed, &first[..], &second, &released];
        for order in [before, between, after] {
            assert_eq!(at_once(order.concat()), [paste("Волк 11\nВепрь 2к6+1\n")]);
        }
    }
}

#[test]
fn several_lines_are_one_paste_whatever_they_hold() {
    let text = "Имя\tОЗ\r«Серый» [волк] — 3₽\r\rOgre's club\x0b2d6";
    for records in [terminal_text(text), console_text(text)] {
        assert_eq!(at_once(records), [paste(&text.replace('\r', "\n"))]);
    }
    assert_eq!(at_once(terminal_text("🐺")), [paste("🐺")]);
    // `Clipboard::TextToKeyEvents` leaves a lone line feed, which is Ctrl+Enter.
    assert_eq!(at_once(console_text("раз\nдва")), [paste("раз\nдва")]);
}

#[test]
fn a_paste_is_waited_for_until_it_has_all_come() {
    let pause = |text| Batch(terminal_text(text)).pause().unwrap();
    assert!(pause("я") < pause("я\r"));
    let enter_after_it = terminal_text("да").into_iter().chain([down(RETURN, '\r', PLAIN)]);
    assert_eq!(at_once(enter_after_it), [paste("да"), UiEvent::Key(Key::Enter)]);
}

/// `ShouldTakeOverKeyboardShortcuts` is false in raw mode, so the keys reach the program.
#[test]
fn the_old_consoles_paste_keys_read_the_clipboard() {
    for key in [down(b'V', '\x16', WITH_CTRL), down(INSERT, '\0', WITH_SHIFT)] {
        let stroke = [key, KeyRecord { is_down: false, ..key }];
        assert_eq!(by_hand(stroke), [paste("Волк\t11\nВепрь\t22")]);
        assert_eq!(Batch(stroke.into()).events(|| None), []);
    }
}

#[test]
fn an_alt_code_is_text_and_never_a_command() {
    assert_eq!(by_hand(as_alt_code('«', "0171")), [paste("«")]);
    assert_eq!(by_hand(as_alt_code('м', "172")), [paste("м")]);
    // Windows Terminal works the code out itself, and sends the character.
    assert_eq!(at_once(terminal_text("«")), keys([Key::Char('«')]));
}

#[test]
fn alt_gr_types_its_sign_or_nothing() {
    let holding = |key: u8, typed| {
        let (ctrl, alt) = (down(CTRL, '\0', WITH_CTRL), down(ALT, '\0', WITH_ALT_GR));
        let stroke = [down(key, typed, WITH_ALT_GR), up(key, typed, WITH_ALT_GR)];
        by_hand([ctrl, alt].into_iter().chain(stroke).chain([up(ALT, '\0', PLAIN)]))
    };
    assert_eq!(holding(b'8', '₽'), keys([Key::Char('₽')]));
    assert_eq!(holding(b'V', '\0'), []);
}

#[test]
fn a_held_key_repeats_and_is_no_paste() {
    assert_eq!(at_once([down(b'U', 'г', PLAIN); 3]), keys([Key::Char('г'); 3]));
}

#[test]
fn keys_that_type_nothing_are_known_by_their_numbers() {
    let records = [
        down(F1 + 4, '\0', PLAIN),
        down(TAB, '\t', WITH_SHIFT),
        down(LEFT, '\0', WITH_CTRL),
        down(BACK, '\x7f', WITH_CTRL),
        down(b'C', '\x03', WITH_CTRL),
    ];
    let meant = [Key::F(5), Key::BackTab, Key::WordLeft, Key::WordBackspace, Key::Ctrl('c')];
    assert_eq!(by_hand(records), keys(meant));
}
