//! A fight made up on the spot, in which a thing can be tried out or its danger judged.

use super::change::EditError;
use super::files::Files;
use super::mentions::{Mentioned, mentions};
use super::thing::{Kind, Thing};
use super::value::Value;
use crate::content::Loaded;
use crate::language::{Category, Type};
use crate::text::{Lang, say};

/// No file of this name is ever written.
const FILE: &str = ".trial.ron";
const HP: u32 = 40;
/// Of each thing that the trial's subject names, such as the mana that it spends.
const SUPPLY: u32 = 20;
const EFFECT_TURNS: u32 = 3;

impl Files {
    /// A fight is itself. A creature meets the party, and anything else meets some dummies.
    pub fn trial(&self, thing: &Thing, lang: Lang) -> Result<Loaded, EditError> {
        let invalid = |report| EditError::Invalid(Box::new(report));
        if thing.kind == Kind::Fight {
            return self.load(&thing.file).map_err(invalid);
        }
        let root = self.root_of(&thing.file);
        let path = root.with_file_name(FILE);
        let include = Value::text(root.file_name().unwrap_or_default().to_string_lossy());
        let title = say!(lang, "trial-title", name = &thing.name);
        let mut file = Value::record([
            ("name", Value::text(title.trim_end_matches([':', ' ']))),
            ("include", Value::List(vec![include])),
        ]);

        let tester = self.tester(thing, &mut file, lang);
        let ally = stand_in(&say!(lang, "trial-ally"), lang);
        let dummy = stand_in(&say!(lang, "trial-dummy"), lang);
        let member = |name: &str, fields: &[(&'static str, u32)]| {
            let mut member = Value::record([("creature", Value::text(name))]);
            fields.iter().for_each(|(word, number)| member.set(word, Value::bare(number)));
            member
        };
        let stand_ins = |first| {
            vec![
                member(first, &[("initiative", 20)]),
                member(ally.name(), &[("hp", HP / 2), ("initiative", 1)]),
            ]
        };
        let (heroes, foes) = match thing.kind {
            Kind::Creature if self.heroes().is_empty() => {
                (stand_ins(tester.name()), member(&thing.name, &[("initiative", 21)]))
            }
            Kind::Creature => (self.heroes().to_vec(), member(&thing.name, &[])),
            Kind::Hero => {
                (stand_ins(&thing.name), member(dummy.name(), &[("count", 3), ("initiative", 10)]))
            }
            _ => (
                stand_ins(tester.name()),
                member(dummy.name(), &[("count", 3), ("initiative", 10)]),
            ),
        };
        let side = |name: String, members| {
            Value::record([("name", Value::text(name)), ("members", Value::List(members))])
        };
        let mut players = side(say!(lang, "new-side-heroes"), heroes);
        players.set("players", Value::bare(true));
        file.set(
            "sides",
            Value::List(vec![players, side(say!(lang, "new-side-foes"), vec![foes])]),
        );
        file.set("creatures", Value::List(vec![tester, ally, dummy]));

        let mut edit = self.edit();
        *edit.file(&path) = file;
        edit.outcome()?.load(&path).map_err(invalid)
    }

    /// A fighter who has the thing and can pay for it, with the stats of whoever really has it.
    fn tester(&self, thing: &Thing, file: &mut Value, lang: Lang) -> Value {
        let mut tester = stand_in(&say!(lang, "trial-tester"), lang);
        let users = self.users(thing);
        let owner = users.iter().find(|user| user.kind == Kind::Creature);
        if let Some(stats) = owner.and_then(|owner| self.get(owner)?.field("stats")) {
            tester.set("stats", stats.clone());
        }
        let named = self.get(thing).map(|it| mentions(it, Type::Record(thing.kind.record())));
        let named =
            named.iter().flatten().filter(|it| it.what == Mentioned::Definition(Category::Item));
        let mut bag: Vec<_> = named.map(|it| it.name).collect();
        match thing.kind {
            Kind::Ability => tester.push("abilities", Value::text(&thing.name)),
            Kind::Item => bag.push(&thing.name),
            Kind::Effect => {
                let name = say!(lang, "trial-apply", name = &thing.name);
                let apply = Value::Term(
                    "Apply".into(),
                    vec![Value::text(&thing.name), Value::bare(EFFECT_TURNS)],
                );
                file.push(
                    "abilities",
                    Value::record([
                        ("name", Value::text(&name)),
                        ("kind", Value::word("Magic")),
                        (
                            "target",
                            Value::word(if super::form::is_harmful(self.get(thing)) {
                                "Enemy"
                            } else {
                                "Ally"
                            }),
                        ),
                        ("check", Value::bare(false)),
                        ("unavoidable", Value::bare(true)),
                        ("does", Value::List(vec![apply])),
                    ]),
                );
                tester.push("abilities", Value::text(name));
            }
            Kind::Fight | Kind::Hero | Kind::Creature | Kind::Rules => {}
        }
        bag.sort_by_key(|name| crate::names::key(name));
        bag.dedup_by_key(|name| crate::names::key(name));
        let supplied = |name| (Value::text(name), Value::bare(SUPPLY));
        tester.set("items", Value::Map(bag.into_iter().map(supplied).collect()));
        tester
    }
}

fn stand_in(name: &str, lang: Lang) -> Value {
    let weapon = [("name", Value::text(say!(lang, "new-weapon"))), ("damage", Value::text("1d6"))];
    Value::record([
        ("name", Value::text(name)),
        ("hp", Value::bare(HP)),
        ("shield", Value::bare(true)),
        ("weapons", Value::List(vec![Value::record(weapon)])),
    ])
}
