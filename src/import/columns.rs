//! What each column holds, going by its header.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::cells;
use super::sheet::Row;
use crate::names::{key, plain_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Hp,
    Weapon,
    Damage,
    DamageKind,
    Attack,
    Initiative,
    Armor,
    /// The number that an attack must reach in other games. Our armour is taken off the damage.
    ArmorClass,
    Shield,
    Race,
    Class,
    Domain,
    Level,
    Notes,
}

/// Of two columns for one thing, the one whose header comes first here is used.
#[rustfmt::skip]
const HEADERS: &[(Role, &str)] = &[
    (Role::Name, "character name, monster name, creature name, name, character, monster, creature, hero, \
        enemy, npc, имя персонажа, имя героя, имя, название, наименование, персонаж, монстр, существо, \
        герой, враг, противник"),
    (Role::Hp, "max hp, hp max, maximum hp, max hit points, hp, hit points, health, hits, life, макс оз, \
        оз макс, макс хп, хп макс, макс здоровье, макс хиты, оз, хп, пз, хиты, здоровье, очки здоровья, \
        жизни, жизнь, очки жизни, нр"),
    (Role::Weapon, "weapon, weapons, attacks, attack name, оружие, атаки"),
    (Role::Damage, "damage, dmg, damage dice, melee damage, ranged damage, weapon damage, \
        attack damage, урон, повреждения, урон атаки, \
        кости урона, урон оружия, ближний урон, дальний урон, урон вблизи, урон издали"),
    (Role::DamageKind, "damage type, damage kind, dmg type, тип урона, вид урона"),
    (Role::Attack, "attack bonus, to hit, hit bonus, attack, atk, бонус атаки, попадание, атака"),
    (Role::Initiative, "initiative bonus, initiative, init, бонус инициативы, инициатива, иниц, инит"),
    (Role::Armor, "damage reduction, dr, armor, armour, поглощение, броня, доспех, доспехи"),
    (Role::ArmorClass, "ac, armor class, armour class, кд, кб, ас, класс доспеха, класс брони, класс защиты"),
    (Role::Shield, "shield, щит"),
    (Role::Race, "race, раса"),
    (Role::Class, "class, класс"),
    (Role::Domain, "domain, домен"),
    (Role::Level, "level, lvl, уровень, ур"),
    (Role::Notes, "notes, note, description, comment, comments, заметки, заметка, примечания, примечание, \
        описание, комментарий"),
];

/// In brackets after a header, these say that the column is worked out from another.
const DERIVED: &str = "avg, average, mean, min, max, crit, средний, сред, ср, мин, макс, крит";

const MAX_HEADER_BYTES: usize = 100;

/// Armour classes start at about this, and our armour is seldom as high.
const LEAST_ARMOR_CLASS: i32 = 8;

static KNOWN: LazyLock<Vec<(String, Role)>> = LazyLock::new(|| {
    let spellings =
        |&(role, list): &(Role, &'static str)| list.split(',').map(move |it| (letters(it), role));
    HEADERS.iter().flat_map(spellings).collect()
});

pub struct Column {
    pub header: String,
    /// `None` if it is not used.
    pub role: Option<Role>,
}

/// By their places, from 0.
pub struct Columns(pub BTreeMap<usize, Column>);

impl Columns {
    pub fn is_header(row: &Row) -> bool {
        let roles: Vec<_> = row.values().filter_map(|cell| role_of(cell.text()?)).collect();
        roles.contains(&Role::Name) && roles.contains(&Role::Hp)
    }

    /// The rows of `body` settle what a header leaves open.
    pub fn new(header: &Row, body: &[&Row]) -> Self {
        let mut columns = BTreeMap::new();
        for (place, cell) in header {
            let header = plain_line(cell.text().unwrap_or_default());
            let values = body.iter().filter_map(|row| row.get(place)?.text());
            let values: Vec<_> = values.filter(|text| !cells::is_nothing(text)).collect();
            let role = role_of(&header).map(|role| role.judged_by(&values));
            columns.insert(*place, Column { header, role });
        }
        for (role, _) in HEADERS.iter().filter(|(role, _)| !role.may_repeat()) {
            let mut rivals: Vec<_> =
                columns.values_mut().filter(|it| it.role == Some(*role)).collect();
            rivals.sort_by_key(|column| rank(&column.header));
            rivals.into_iter().skip(1).for_each(|column| column.role = None);
        }
        Self(columns)
    }

    /// By the numbers in their headers, and otherwise from the left.
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = (usize, &str)> {
        let fitting = self.0.iter().filter(move |(_, column)| column.role == Some(role));
        let mut found: Vec<_> = fitting.map(|(place, it)| (*place, it.header.as_str())).collect();
        found.sort_by_key(|(_, header)| header.chars().find(char::is_ascii_digit));
        found.into_iter()
    }
}

impl Role {
    fn may_repeat(self) -> bool {
        use Role::*;
        matches!(self, Weapon | Damage | DamageKind | Attack | ArmorClass | Notes)
    }

    fn judged_by(self, values: &[&str]) -> Self {
        let all = |fits: fn(&str) -> bool| !values.is_empty() && values.iter().all(|it| fits(it));
        let is_armor_class = |text: &str| {
            cells::bonus(split_aside(text).0.trim()).is_ok_and(|number| number >= LEAST_ARMOR_CLASS)
        };
        match self {
            Self::Attack if all(|text| cells::bonus(text).is_err()) => Self::Weapon,
            Self::Armor if all(is_armor_class) => Self::ArmorClass,
            role => role,
        }
    }
}

pub fn role_of(header: &str) -> Option<Role> {
    // Every cell is asked whether it is a header, long descriptions too.
    if header.len() > MAX_HEADER_BYTES {
        return None;
    }
    let (main, aside) = split_aside(header);
    let find = |text| Some(KNOWN[position(text)?].1);
    match (find(header), find(main), find(aside)) {
        (Some(role), ..) => Some(role),
        (_, _, Some(Role::ArmorClass)) => Some(Role::ArmorClass),
        (_, Some(Role::Damage), _) if cells::is_among(aside, DERIVED) => None,
        (_, role, _) => role,
    }
}

/// The lower, the surer that the column is what its role wants.
fn rank(header: &str) -> (Option<usize>, bool) {
    let whole = position(header);
    (whole.or_else(|| position(split_aside(header).0)), whole.is_none())
}

fn position(header: &str) -> Option<usize> {
    let letters = letters(header);
    KNOWN.iter().position(|(known, _)| *known == letters)
}

/// `Damage (bow)` as `Damage` and `bow`.
fn split_aside(header: &str) -> (&str, &str) {
    header.split_once(['(', '（', '[', ',', '/']).unwrap_or((header, ""))
}

/// `Hit_Points`, `damage 2` and `Макс. ОЗ` are known by their letters alone.
pub fn letters(text: &str) -> String {
    key(text).chars().filter(|c| c.is_alphabetic()).collect()
}
