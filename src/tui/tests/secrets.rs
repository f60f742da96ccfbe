//! Two fights that differ only in their secrets give the same screen, page, log and recap.

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::command::Command;
use crate::dice::Roller;
use crate::engine::{Fight, FighterId, Prompt, Purpose, Ruling};
use crate::party::Camp;
use crate::session::Session;
use crate::testing::{Setup, encounter, random};
use crate::text::{Lang, fighter_name};
use crate::tui::players::PlayersScreen;
use crate::view::{PlayerView, recap};
use crate::web::tests::page_of;

/// All that reaches the players.
fn seen(session: &Session, lang: Lang) -> (Buffer, [String; 3]) {
    let view = PlayerView::of(session, lang);
    let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
    PlayersScreen(&view).render(screen.area, &mut screen);
    let log = PlayerView::with_whole_log(session, lang).markdown();
    (screen, [page_of(&view), log, recap(session, lang)])
}

/// A page is too long to be compared by eye, so only the place where they part is shown.
#[track_caller]
fn assert_alike([one, other]: &[Twin; 2], lang: Lang) {
    let [(screen, texts), (other_screen, other_texts)] =
        [one, other].map(|twin| seen(&twin.session, lang));
    for (text, other_text) in texts.iter().zip(&other_texts) {
        let same = text.chars().zip(other_text.chars()).take_while(|(a, b)| a == b).count();
        let place =
            |text: &str| String::from_iter(text.chars().skip(same.saturating_sub(150)).take(300));
        assert_eq!(place(text), place(other_text));
    }
    assert_eq!(screen, other_screen);
}

/// An encounter whose secrets come from `seed`. Another `edition` has other names and texts for
/// them, as when the GM has edited the file.
fn file(seed: u64, edition: u32) -> Setup {
    let mut secrets = Roller::new(seed);
    let mut number = |most| secrets.die(most);
    let mut unseen = || match number(7) {
        1 => String::new(),
        2 => format!(r#"(creature: "Cur", count: {}, hidden: true),"#, number(3)),
        3 => format!(r#"(creature: "Cur", count: {}, enters: 900),"#, number(3)),
        4 => r#"(creature: "Pit", hidden: true),"#.to_owned(),
        5 | 6 => r#"(creature: "Shade", hidden: true),"#.to_owned(),
        _ => format!(r#"(creature: "Spy", name: "Spy {}a", hidden: true),"#, number(1000)),
    };
    let [first, second, third] = [unseen(), unseen(), unseen()];
    let ally =
        if number(2) == 1 { r#"(creature: "Spy", name: "Friend", hidden: true),"# } else { "" };
    let [text, tough, armour, resists, mana, round] = [1000, 900, 2, 20, 9, 3].map(number);
    let text = format!("{text}e{edition}");
    encounter(&format!(
        r#"name: "Title {text}", text: "Plot {text}", reminders: {{{round}: "Soon {text}"}},
        sides: [
            (name: "Pack", text: "{text}", unaware: true, wins: [Survive({tough}00)],
             members: [{first} "Ogre", (creature: "Cur", count: 2), {second} "Cur"]),
            (name: "Heroes", players: true, members: ["Bran", {ally} "Mira"]),
            (name: "Cult {mana}", unaware: true, members: [{third} (creature: "Spy", enters: 901)]),
        ],
        creatures: [
            (name: "Bran", text: "{text}", hp: 900, shield: true, abilities: ["Sap", "Hex", "Luck", "Fury"],
             weapons: [(name: "Sword", text: "{text}", damage: "1d8+12", deals: "steel")],
             triggers: [(on: RoundStart, does: [Say("{text}")])]),
            (name: "Mira", hp: 900, abilities: ["Sap", "Hex", "Doom"], items: {{"Grit": 50}},
             weapons: [(name: "Bow", damage: 15, on_hit: [Say("{text}")])]),
            (name: "Cur", text: "{text}", hp: {tough}000, bonus: (armor: "{armour} + min(allies, 1)"),
             resists: {{"steel": {resists}}}, items: {{"Grit": {mana}0}}, abilities: ["Hex", "Spite {text}"],
             stats: {{"Rank": {mana}}}, tags: ["Tag {text}"],
             effects: {{"Shell {text}": None}}, weapons: [(name: "Bite", damage: "1d6+9")],
             triggers: [
                (on: Taking, only_if: By(Weapon), does: [Change("amount - {armour}")]),
                (on: Struck, does: [Add("Grudge {text}", {mana}), After({round}, [Say("{text}")])]),
                (on: Turn, only_if: "round > {round}", does: [Set("Mood {text}", 1), Roll("1", {{"1": []}})]),
             ]),
            (name: "Pit", hazard: true, abilities: ["Hiss"]),
            (name: "Shade", hp: 9, abilities: ["Drive {text}", "Gloom {text}"]),
            (name: "Ogre", hp: "{tough}999 + 1d6", weapons: [(name: "Club", damage: 15)]),
            (name: "Spy", hp: {tough}0),
        ],
        abilities: [
            (name: "Sap", text: "{text}", kind: Magic, target: Enemy, cooldown: 1,
             does: [Damage("1d6 + 9 + target.Rank + enemies")]),
            (name: "Doom", kind: Magic, target: Enemy, windup: 1, does: [After(1, [Damage("20 + enemies")])]),
            (name: "Luck", kind: Domain, on: Rolling, whose: Everyone, only_if: Failed, may: true, uses: 3,
             target: Self, does: [Reroll]),
            (name: "Fury", kind: Racial, on: Dealing, target: Self, does: [Change("amount + other.max_hp / 1000")]),
            (name: "Spite {text}", kind: Racial, on: Hurt, target: Enemy,
             does: [Say("{text}"), If(Ask("{text}?"), [Damage(1)])]),
            (name: "Hiss", kind: Racial, on: Turn, target: Self, does: [Say("{text}")]),
            (name: "Hex", kind: Magic, target: Enemy, does: [Apply("Ache", 2)]),
            (name: "Drive {text}", kind: Racial, on: RoundStart, target: AllAllies, does: [Apply("Driven {text}", 1)]),
            (name: "Gloom {text}", kind: Racial, aura: AllEnemies, stats: {{"Fear {text}": {mana}}}),
        ],
        items: [(name: "Grit", kind: Resource)],
        effects: [
            (name: "Ache", text: "{text}", each_turn: [Damage(1), Say("{text}")],
             triggers: [(on: Falls, does: [Damage({mana})])]),
            (name: "Driven {text}", bonus: (initiative: {mana})),
            (name: "Shell {text}", bonus: (block: {mana}),
             triggers: [(on: Hurt, only_if: By(Weapon), target: Enemy, does: [Damage(2)])]),
        ]"#
    ))
}

/// One fight of a pair. What the players see of it is the same for every seed of its secrets.
struct Twin {
    session: Session,
    seed: u64,
    secrets: Roller,
}

impl Twin {
    fn new(seed: u64) -> Self {
        let mut twin = Self { session: file(seed, 0).start(), seed, secrets: Roller::new(seed) };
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
        let is_hero = fight.is_player(who);
        let line = match (choice.die(13), fight.prompt()) {
            (1, _) if is_cur => format!("damage {} {target}", fight.fighter(who).hp),
            (2, _) if is_cur => format!("heal {} {target}", fight.fighter(who).max_hp / 2),
            (3, _) => format!("effect Marked 1 {target}"),
            (13, _) if fight.creature(who).name == "Ogre" => format!("side Heroes {target}"),
            // These read secrets, and what a hero loses is there for all to see.
            (8, Prompt::Turn(_)) if !is_hero => format!("use doom {target}"),
            (4..=6, Prompt::Turn(_)) => format!("use hex {target}"),
            (7, Prompt::Turn(_)) if !is_hero => format!("use sap {target}"),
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
        if seed.is_multiple_of(20) {
            let files = file(self.seed, seed as u32).muster().encounter().clone();
            self.session.run(&[Ruling::Reload(files.into()).into()], Lang::En).unwrap();
        } else {
            let line = secret_command(seed, self.session.fight());
            self.run(&line);
        }
    }

    fn make_camp(&mut self) {
        assert!(self.run("end Heroes"));
        let camp = Camp { party: self.session.party(), sheets: None };
        self.session.run(&[Command::Camp(camp.into())], Lang::En).unwrap();
        assert!(self.run("rest"));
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
        1..=4 if !fight.came_as_player(who) => format!("give Trinket 1 {target}"),
        5 if !fight.came_as_player(who) => format!("set {target} initiative {}", seed % 9),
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
                twin.act_openly(command)
            });
            prop_assert_eq!(one, other);
            assert_alike(&twins, lang);
        }
        twins.iter_mut().for_each(Twin::make_camp);
        assert_alike(&twins, lang);
    }
}

proptest! {
    #![proptest_config(random::cases(12))]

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
