//! The names that a formula can read without a definition, and the ways to spell them.

use super::words::is_among;

macro_rules! built_in {
    ($($variant:ident = $word:ident $twins:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum BuiltIn {
            $($variant),*
        }

        impl BuiltIn {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($word)),*
                }
            }

            /// The manual gives the first. The others are the words of cards, and what people try.
            pub fn twins(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &$twins),*
                }
            }
        }
    };
}

built_in! {
    Hp = hp ["здоровье", "хп", "оз", "health"],
    MaxHp = max_hp ["макс_здоровье", "полное здоровье", "макс хп", "макс оз"],
    Round = round ["раунд", "номер раунда", "round number"],
    Stacks = stacks ["слои", "стаки", "число слоев"],
    Amount = amount [
"величина", "количество", "бросок", "срок", "урон того удара",
"roll", "duration", "that blow's damage",
],
    Last = last [
        "последнее", "предыдущее число", "нанесенный урон", "вылеченное здоровье",
        "выданное количество", "отнятое количество",
        "previous amount", "damage dealt", "hp healed", "amount given", "amount taken",
    ],
    Excess = excess ["излишек"],
    Value = value ["значение", "запомненное"],
    Age = age ["возраст", "возраст эффекта", "effect's age"],
    Allies = allies ["союзники", "союзников"],
    Enemies = enemies ["враги", "врагов"],
    Die = die ["кубик", "грань"],
    Nth = nth ["номер", "номер цели", "target's number"],
    Used = used ["применения", "применений", "прошлые применения", "earlier uses"],
    Streak = streak ["подряд", "серия", "попадания подряд", "hits in a row"],
    Lost = lost ["потеряно", "hp lost"],
    Targets = targets ["целей", "число целей", "number of targets"],
    Fallen = fallen ["павшие", "павших"],
    Harmful = harmful ["вредные", "вредные эффекты", "harmful effects"],
    Helpful = helpful ["полезные", "полезные эффекты", "helpful effects"],
    Level = level ["уровень"],
    Armor = armor ["броня", "armour"],
    Initiative = initiative ["инициатива"],
    Turns = turns ["ходы", "начатые ходы", "turns begun"],
    Barrier = barrier ["барьер", "остаток барьера", "barrier left"],
    Helpers = helpers ["помощники", "помощников"],
    RoundLoss = round_loss ["потери_за_раунд", "потеряно за раунд", "hp lost this round"],
    FormerHp = former_hp ["прежнее_здоровье", "здоровье ход назад", "hp a turn ago"],
    Hits = hits ["попадания", "попадания за действие", "hits in this action"],
    FullCost = full_cost ["полная_цена"],
    Bearers = bearers ["носители", "носители своего эффекта", "bearers of own effect"],
}

/// Words that mean `amount` where there is one, and otherwise `last`.
pub const WORDS_FOR_HARM: [&str; 4] = ["урон", "лечение", "damage", "healing"];

impl BuiltIn {
    /// `key` is a `names::key`, which has no spaces, so `max hp` is found too.
    pub fn find(key: &str) -> Option<Self> {
        let has_it = |name: &Self| name.is_word(key) || is_among(name.twins(), key);
        Self::ALL.iter().copied().find(has_it)
    }

    /// Whether this spelling hides a stat, item or effect of the same name. The others give way.
    pub fn hides(self, key: &str) -> bool {
        use BuiltIn::{Amount, Hp, Last, MaxHp, Round, Stacks};
        matches!(self, Hp | MaxHp | Round | Stacks | Amount | Last) && self.is_word(key)
    }

    /// Whether a name in brackets may follow, as in `allies(Wolf)`.
    pub fn takes_a_name(self) -> bool {
        matches!(
            self,
            Self::Allies
                | Self::Enemies
                | Self::Fallen
                | Self::Helpers
                | Self::Bearers
                | Self::Barrier
                | Self::Lost
                | Self::Stacks
        )
    }

    fn is_word(self, key: &str) -> bool {
        is_among(&[self.word()], key)
    }
}
