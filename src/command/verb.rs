//! The words of the command language. Both languages are always accepted.

use super::{DefenceMode, DiceMode};
use crate::model::Kind;
use crate::names::key;
use crate::text::{Lang, say};

/// A word in English and in Russian.
pub type Twins = [&'static str; 2];

macro_rules! verbs {
    ($($verb:ident $english:literal $russian:literal $usage:literal $does:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($verb),+ }

        impl Verb {
            pub const ALL: &[Self] = &[$(Self::$verb),+];

            pub fn twins(self) -> Twins {
                match self { $(Self::$verb => [$english, $russian]),+ }
            }

            pub fn usage(self, lang: Lang) -> String {
                say!(lang, match self { $(Self::$verb => $usage),+ })
            }

            pub fn description(self, lang: Lang) -> String {
                say!(lang, match self { $(Self::$verb => $does),+ })
            }
        }
    };
}

verbs! {
    Roll "roll" "бросок" "usage-roll" "does-cmd-roll";
    Drink "drink" "выпить" "usage-drink" "does-cmd-drink";
    Pass "pass" "пас" "usage-pass" "does-cmd-pass";
    Attack "attack" "атака" "usage-attack" "does-cmd-attack";
    Use "use" "применить" "usage-use" "does-cmd-use";
    Improvise "improvise" "придумать" "usage-improvise" "does-cmd-improvise";
    Interact "interact" "среда" "usage-interact" "does-cmd-interact";
    Actor "actor" "ходит" "usage-actor" "does-cmd-actor";
    Block "block" "блок" "usage-block" "does-cmd-block";
    Dodge "dodge" "уклонение" "usage-dodge" "does-cmd-dodge";
    Counter "counter" "контратака" "usage-counter" "does-cmd-counter";
    Damage "damage" "урон" "usage-damage" "does-cmd-damage";
    Heal "heal" "лечить" "usage-heal" "does-cmd-heal";
    Effect "effect" "эффект" "usage-effect" "does-cmd-effect";
    Cure "cure" "снять" "usage-cure" "does-cmd-cure";
    Join "join" "ввести" "usage-join" "does-cmd-join";
    Leave "leave" "вывести" "usage-leave" "does-cmd-leave";
    Give "give" "дать" "usage-give" "does-cmd-give";
    Side "side" "сторона" "usage-side" "does-cmd-side";
    Rename "rename" "имя" "usage-rename" "does-cmd-rename";
    Hide "hide" "скрыть" "usage-hide" "does-cmd-hide";
    Show "show" "показать" "usage-show" "does-cmd-show";
    Note "note" "заметка" "usage-note" "does-cmd-note";
    Skip "skip" "пропуск" "usage-skip" "does-cmd-skip";
    Delay "delay" "отложить" "usage-delay" "does-cmd-delay";
    Move "move" "место" "usage-move" "does-cmd-move";
    Initiative "initiative" "инициатива" "usage-initiative" "does-cmd-initiative";
    Force "force" "разрешить" "usage-force" "does-cmd-force";
    As "as" "за" "usage-as" "does-cmd-as";
    End "end" "конец" "usage-end" "does-cmd-end";
    Undo "undo" "отмена" "usage-undo" "does-cmd-undo";
    Redo "redo" "вернуть" "usage-redo" "does-cmd-redo";
    Amend "amend" "исправить" "usage-amend" "does-cmd-amend";
    Dice "dice" "кости" "usage-dice" "does-cmd-dice";
    Defence "defence" "защита" "usage-defence" "does-cmd-defence";
    Auto "auto" "авто" "usage-auto" "does-cmd-auto";
}

pub const KINDS: [(Twins, Kind); 4] = [
    (["magic", "магия"], Kind::Magic),
    (["domain", "домен"], Kind::Domain),
    (["racial", "раса"], Kind::Racial),
    (["item", "предмет"], Kind::Item),
];

pub const DICE_MODES: [(Twins, DiceMode); 3] = [
    (["players", "игроки"], DiceMode::Players),
    (["ask", "вручную"], DiceMode::Ask),
    (["auto", "авто"], DiceMode::Auto),
];

pub const DEFENCE_MODES: [(Twins, DefenceMode); 2] =
    [(["auto", "авто"], DefenceMode::Auto), (["ask", "вручную"], DefenceMode::Ask)];

/// What a word means among these.
pub fn meaning<T>(word: &str, table: impl IntoIterator<Item = (Twins, T)>) -> Option<T> {
    let word = key(word);
    table.into_iter().find(|(twins, _)| twins.contains(&word.as_str())).map(|(_, meant)| meant)
}

impl Verb {
    pub fn named(word: &str) -> Option<Self> {
        meaning(word, Self::ALL.iter().map(|verb| (verb.twins(), *verb)))
    }

    pub fn word(self, lang: Lang) -> &'static str {
        self.twins()[lang as usize]
    }
}
