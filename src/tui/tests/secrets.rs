//! Two fights that differ only in their secrets give the same screen, page and log.

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::dice::Roller;
use crate::engine::{Fight, FighterId, Prompt, Purpose};
use crate::session::Session;
use crate::testing::{encounter, random};
use crate::text::{Lang, fighter_name};
use crate::tui::players::PlayersScreen;
use crate::view::PlayerView;
use crate::web::tests::page_of;

/// All that reaches the players.
fn seen(session: &Session, lang: Lang) -> (Buffer, String, String) {
    let view = PlayerView::of(session, lang);
    let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
    PlayersScreen(&view).render(screen.area, &mut screen);
    (screen, page_of(&view), PlayerView::with_whole_log(session, lang).markdown())
}

/// One fight of a pair. What the players see of it is the same for every seed of its secrets.
struct Twin {
    session: Session,
    secrets: Roller,
}

impl Twin {
    fn new(seed: u64) -> Self {
        let mut secrets = Roller::new(seed);
        let mut number = |most| secrets.die(most);
        let mut unseen = || match number(5) {
            1 => String::new(),
            2 => format!(r#"(creature: "Cur", count: {}, hidden: true),"#, number(3)),
            3 => format!(r#"(creature: "Cur", count: {}, enters: 900),"#, number(3)),
            4 => r#"(creature: "Pit", hidden: true),"#.to_owned(),
            _ => format!(r#"(creature: "Spy", name: "Spy {}a", hidden: true),"#, number(1000)),
        };
        let [first, second, third] = [unseen(), unseen(), unseen()];
        let [text, tough, armour, resists, mana, round] = [1000, 900, 2, 20, 9, 3].map(number);
        let fields = format!(
            r#"name: "Title {text}", text: "Plot {text}", reminders: {{{round}: "Soon {text}"}},
            sides: [
                (name: "Pack", text: "{text}", unaware: true, wins: [Survive({tough}00)],
                 members: [{first} "Ogre", (creature: "Cur", count: 2), {second} "Cur"]),
                (name: "Heroes", players: true, members: ["Bran", "Mira"]),
                (name: "Cult {text}", unaware: true, members: [{third} (creature: "Spy", enters: 901)]),
            ],
            creatures: [
                (name: "Bran", text: "{text}", hp: 900, shield: true, abilities: ["Sap", "Hex"],
                 weapons: [(name: "Sword", text: "{text}", damage: "1d8+9", deals: "steel")]),
                (name: "Mira", hp: 900, abilities: ["Sap", "Hex"], items: {{"Grit": 50}},
                 weapons: [(name: "Bow", damage: 12)]),
                (name: "Cur", text: "{text}", hp: {tough}000, bonus: (armor: {armour}),
                 resists: {{"steel": {resists}}}, items: {{"Grit": {mana}0}}, abilities: ["Hex", "Spite {text}"],
                 stats: {{"Rank": {mana}}}, tags: ["Tag {text}"],
                 effects: {{"Shell {text}": None}}, weapons: [(name: "Bite", damage: "1d6")]),
                (name: "Pit", hazard: true, abilities: ["Hiss"]),
                (name: "Ogre", hp: "{tough}999 + 1d6", weapons: [(name: "Club", damage: 5)]),
                (name: "Spy", hp: {tough}0),
            ],
            abilities: [
                (name: "Sap", text: "{text}", kind: Magic, target: Enemy, cooldown: 1, does: [Damage("1d6 + 9 + target.Rank")]),
                (name: "Spite {text}", kind: Racial, on: Hurt, target: Enemy,
                 does: [Say("{text}"), If(Ask("{text}?"), [Damage(1)])]),
                (name: "Hiss", kind: Racial, on: Turn, target: Self, does: [Say("{text}")]),
                (name: "Hex", kind: Magic, target: Enemy, does: [Apply("Ache", 2)]),
            ],
            items: [(name: "Grit", kind: Resource)],
            effects: [
                (name: "Ache", text: "{text}", each_turn: [Damage(1)]),
                (name: "Shell {text}", bonus: (block: {mana})),
            ]"#
        );
        let mut twin = Self { session: encounter(&fields).start(), secrets };
        twin.pass_hidden_turns();
        twin
    }

    fn run(&mut self, line: &str) -> bool {
        self.session.run_line(line, Lang::En).is_ok()
    }

    fn name(&self, who: FighterId) -> String {
        format!("{:?}", fighter_name(self.session.fight(), who))
    }

    fn pass_hidden_turns(&mut self) {
        let is_hidden =
            |fight: &Fight| fight.prompt().who().is_some_and(|who| fight.fighter(who).hidden);
        while is_hidden(self.session.fight()) {
            assert!(self.run("skip"));
        }
    }

    /// Something that happens in sight of the table. Tells whether it was accepted.
    fn act_openly(&mut self, seed: u64) -> bool {
        let mut choice = Roller::new(seed);
        let fight = self.session.fight();
        let in_sight = fight.fighters().ids().filter(|who| !fight.fighter(*who).is_unseen());
        let in_sight: Vec<_> = in_sight.collect();
        let who = in_sight[choice.die(in_sight.len() as u32) as usize - 1];
        let target = self.name(who);
        let is_cur = fight.creature(who).name == "Cur";
        let line = match (choice.die(12), fight.prompt()) {
            (1, _) if is_cur => format!("damage {} {target}", fight.fighter(who).hp),
            (2, _) if is_cur => format!("heal {} {target}", fight.fighter(who).max_hp / 2),
            (3, _) => format!("effect Marked 1 {target}"),
            (4..=6, Prompt::Turn(_)) => format!("use hex {target}"),
            (7, Prompt::Turn(_)) => format!("use sap {target}"),
            (_, Prompt::Turn(_)) => format!("attack {target}"),
            (_, Prompt::Roll(_, Purpose::Damage)) => choice.die(6).to_string(),
            (_, Prompt::Roll(..)) => choice.die(20).to_string(),
            (1..=6, Prompt::Ask(_)) => "yes".to_owned(),
            (_, Prompt::Ask(_)) => "no".to_owned(),
            (4..=6, Prompt::React(_)) => "dodge".to_owned(),
            (4..=8, Prompt::Counter(_)) => "counter".to_owned(),
            _ => "pass".to_owned(),
        };
        let is_accepted = self.run(&line);
        self.pass_hidden_turns();
        is_accepted
    }

    fn act_in_secret(&mut self) {
        let seed = self.secrets.die(1000) as u64;
        let line = secret_command(seed, self.session.fight());
        self.run(&line);
    }
}

/// A ruling that the players should not notice.
fn secret_command(seed: u64, fight: &Fight) -> String {
    let mut choice = Roller::new(seed);
    let who = FighterId::from(choice.die(fight.fighters().len() as u32) as usize - 1);
    let target = format!("{:?}", fighter_name(fight, who));
    let fighter = fight.fighter(who);
    match choice.die(7) {
        1 if fighter.hidden => {
            format!("rename {target} {}", ["Cur", "Ant", "Mask"][seed as usize % 3])
        }
        2 if fighter.hidden && fighter.stands() => format!("heal 1 {target}"),
        3 if fighter.hidden => format!("effect Marked 1 {target}"),
        1..=4 if !fight.is_player(who) => format!("give Trinket 1 {target}"),
        5 if !fight.is_player(who) => format!("set {target} initiative {}", seed % 9),
        6 => format!("roll {}d6", seed % 9 + 1),
        _ => format!("note number {seed}"),
    }
}

proptest! {
    #![proptest_config(random::cases(8))]

    #[test]
    fn fights_with_other_secrets_look_the_same(
        (seed, commands) in random::seeds(60),
        other_seed: u64,
    ) {
        let lang = Lang::ALL[seed as usize % 2];
        let mut twins = [seed, other_seed].map(Twin::new);
        for command in commands {
            let [one, other] = twins.each_mut().map(|twin| {
                twin.act_in_secret();
                (twin.act_openly(command), seen(&twin.session, lang))
            });
            prop_assert_eq!(one, other);
        }
    }
}

proptest! {
    #![proptest_config(random::cases(25))]

    /// These fights use every rule, and stop at every kind of question.
    #[test]
    fn a_secret_ruling_changes_nothing_in_any_fight((seed, commands) in random::seeds(60)) {
        let lang = Lang::ALL[seed as usize % 2];
        let mut session = random::setup(seed).start();
        for command in commands {
            let _ = session.run_line(&random::command(command, session.fight()), lang);
            let before = PlayerView::of(&session, lang);
            let ruling = secret_command(command, session.fight());
            if session.run_line(&ruling, lang).is_ok() {
                prop_assert_eq!(&before, &PlayerView::of(&session, lang), "{}", ruling);
                session.run_line("undo", lang).unwrap();
            }
        }
    }
}
