//! The grammar of random encounters and commands, which has every piece of the language in it.

/// Each `<name>` stands for one of that rule's alternatives, which `|` separates.
pub const GRAMMAR: &[(&str, &str)] = &[
    (
        "file",
        r#"<about> sides: [(name: "A", players: true, <goal> members: [<member>, <late>]),
            (name: "B", unaware: <seldom_true>, <goal> members: [<hazard> <member>, <late>]), <third>],
        creatures: [(name: "Ant", <creature>), (name: "Bat", <creature>), (name: "Cat", <creature>),
            (name: "Trap", hazard: true, abilities: ["Itch"], stats: {"Wit": 1}, items: {"Bolas": <few>}, <weapons>)],
        abilities: [(name: "Arc", <ability>), (name: "Bane", <ability>), (name: "Cry", <ability>),
            (name: "Itch", <trigger>), (name: "Jolt", <trigger>), (name: "Kick", <trigger>),
            (name: "Gift", kind: Racial, <part>)],
        items: [(name: "Ale", kind: Potion, does: [<outcome>, <outcome>]), (name: "Bolas", kind: Item, <charges> <use>),
            (name: "Mana", kind: Resource), (name: "Ring", <part>)],
        effects: [(name: "Ache", <effect>), (name: "Boon", <effect>), (name: "Chill", <effect>)],
        reminders: {2: "Rain"}, rules: (<table> <ties> <clocks> <counters> <rounds> <house> <announce>)"#,
    ),
    ("about", r#"||name: "Brawl", text: "At dusk", loot: {"Ale": 1},"#),
    ("third", r#"||(name: "C", members: [<member>])"#),
    ("goal", r#"||||||wins: [Survive(3)],|wins: [Defeat("Trap"), Survive(5)],"#),
    ("hazard", r#"||"Trap",|(creature: "Trap", initiative: 6),"#),
    ("member", r#"(creature: "<beast>", <count> <start>)"#),
    ("late", r#"|<member>|(creature: "<beast>", enters: 2, <count> <start>)"#),
    ("count", "||count: 2,|count: 3,|count: 2, together: false,"),
    (
        "start",
        r#"||||hp: 3|hidden: true|effects: {"<state>": 2}|name: "Kit"|unaware: true|initiative: 7"#,
    ),
    ("beast", "Ant|Bat|Cat"),
    ("state", "Ache|Boon|Chill"),
    ("thing", "Ale|Bolas|Mana|Ale|Bolas|Mana|Ring"),
    ("charges", "||uses: 1,|uses: 2, per: Never,|cooldown: 1,|reusable: true,"),
    ("sheet", r#"||race: "Orc", class: "Scout", domain: "Sun", level: 2, text: "Tall","#),
    ("few", "0|0|1"),
    ("nature", "<traits>|<traits>|triggers: [<listener>], <traits>|parts: [(<part>)]"),
    ("power", "Arc|Bane|Cry|Arc|Bane|Cry|Itch|Zap"),
    (
        "creature",
        r#"<sheet> hp: <hp>, shield: <bool>, abilities: ["Arc", "Bane", "Cry", <passives>], <weapons>
        <extra> items: {"Ale": 2, "Bolas": 1, "Mana": 3, "Ring": <few>}, <nature>"#,
    ),
    (
        "passives",
        r#"|"Itch"|"Jolt", "Kick"|"Itch", (name: "Knack", <trigger>)|"Gift"|"Gift", "Jolt""#,
    ),
    ("hp", r#"6|14|30|"2d6+4""#),
    ("bool", "true|false"),
    (
        "weapons",
        r#"|weapons: [<axe>],|weapons: [<axe>, (name: "Bow", damage: 2, tags: ["far"], two_handed: <bool>)],|
        weapons: [(name: "Wand", damage: 1, abilities: ["Jolt"], passive: [(<traits>)])],|
        weapons: [<axe>, (name: "Bow", damage: 2, abilities: [(name: "Zap", <ability>)], passive: [(<part>)])],"#,
    ),
    (
        "axe",
        r#"(name: "Axe", damage: <dice>, attack: 1, deals: "fire", on_hit: [<outcome>], <in_use>)"#,
    ),
    (
        "in_use",
        r#"|||tags: ["far"]|defences: [Dodge]|defences: [Block, Ability]|bonus: (attack: "streak", pierce: 1)|triggers: [<listener>]|
        on_stopped: [<harm>]|on_fail: [<harm>], then: [<outcome>]|on_target: (forbids: [Counter])"#,
    ),
    (
        "part",
        r#"while: <state_of_self>, bonus: (all: 2, armor: 1), stats: {"Wit": 1}|
        while: Not(By("far")), untargetable: true|while: Is(Other, "odd"), advantage: [Attack, Check]|
        aura: <crowd>, bonus: (damage: "allies + Wit"), resists: {"fire": 50}|
        aura: Those(Everyone, Is(Target, "odd")), forbids: [<forbid>]|against: (advantage: [Attack])|
        triggers: [<listener>]|triggers: [<listener>, <listener>]|
        while: <state_of_self>, triggers: [<listener>]|while: By(<means>), <traits>|
        while: By(Area), forbids: [Ability]|while: By("Axe"), forbids: [Attack]|
        bonus: (armor: <figure_of_self>, check: <figure_of_self>, discount: "full_cost / 2")|
        aura: Least(Others(Everyone), "target.hp", 2), <traits>"#,
    ),
    ("means", r#"Weapon|Magic|Domain|Racial|Technique|Item|Potion|Effect|Area|"far"|"Arc""#),
    (
        "figure_of_self",
        r#""armor + level"|"harmful - helpful"|"fallen + fallen(Ant)"|"initiative / 4"|"max_hp / 9"|
        "-Ache + Boon + enemies(Chill) + 3"|"owner.level + allies(odd)"|"bearers(Chill) + bearers"|"min(barrier, 3) + helpers"|"mod(turns, 3) + lost"|
        "round_loss + former_hp / 9""#,
    ),
    (
        "state_of_self",
        r#"Below(Self, 50)|Has(Self, Harmful)|"enemies = 2"|In(Self, Most(Everyone, "target.hp"))"#,
    ),
    (
        "listener",
        "(<limit> <whose> may: <seldom_true>, <firing>)|(<limit> <whose> may: <seldom_true>, <altering>)",
    ),
    ("whose", "|||whose: AllAllies,|whose: Others(Everyone),|whose: Owner,"),
    ("seldom_true", "false|false|true"),
    (
        "altering",
        r#"on: Rolling, only_if: Failed, target: Self, does: [Reroll]|
        on: Rolling, target: Self, does: [SetDie(<turns>)]|
        on: Attacked, only_if: Any([By(<means>), By(<means>)]), answers: true, target: Self, does: [Cancel]|
        on: Using, answers: <bool>, target: Subject, does: [Cancel, Catch]|
        on: [Rolling, Start], target: Self, does: [Reroll]|
        on: <changing>, only_if: Not(By(<means>)), target: Self, does: [Change("amount + subject.Wit")]|
        on: [RoundStart, Turn], when_down: true, target: Self, does: [Raise(1)]|
        on: Falling, target: Self, does: [After(1, [Raise(2)])]|
        on: [Healing, Mending], target: Self, does: [Change("amount * 150%")]|
        on: Rolling, only_if: For(<d20>), target: Self, does: [Change("amount + 1d4")]|
        on: <changing>, <when> target: Self, does: [<outcome>, Change("amount / 2 + 1")]|
        on: <cancelling>, <when> target: Self, does: [Cancel, <outcome>]|
        on: Gaining, only_if: Gets(Harmful), target: Self, does: [Change("amount - 1")]|
        on: Attacked, target: <one>, does: [Redirect]|on: Attacked, target: <one>, does: [Intercept]"#,
    ),
    ("d20", "Attack|Attack|Ability|Block|Dodge|Check"),
    ("changing", "Dealing|Taking|Mending|Healing|Gaining"),
    ("cancelling", "<changing>|Using|Attacked|Falling|Falling"),
    ("one", "Other|Subject|Random(Everyone)"),
    (
        "group",
        r#"Everyone|Others(AllAllies)|Random(AllEnemies)|Random(Everyone, 2)|Fallen(Everyone)|Owner|
        Least(AllAllies, "target.hp", 2)|Those(AllEnemies, Below(Target, 90))|Without(Everyone, Self)|
        Chosen(Everyone)|Chosen(AllEnemies, 2)|Most(Everyone, "target.Wit", 2)|Chosen(Fallen(Everyone))"#,
    ),
    ("effects", r#""<state>"|Harmful|Helpful|All|Tagged("odd")|OneHarmful|OneHelpful"#),
    ("abilities", r#"All|All|Magic|Racial|Latest|"Arc"|"Bolas"|Tagged("far")"#),
    (
        "handling",
        r#"Cure(<effects>, 1)|Cleanse(1)|Dispel(1)|Extend(<effects>, <turns>)|Shorten(<effects>, 1)|Expire(<effects>)|
        Move(<effects>, <group>)|Steal(All)|Steal("Mana", <turns>)|Steal(Potion)|
        Ready(<abilities>)|Refresh(<abilities>)|Lock(<abilities>, <turns>)|Lock(Latest, <turns>)|
        Set("Wit", <turns>)|Add("Wit", "1d3 - 2")|SetHp("hp / 2")|MaxHp("1d4 - 3")|Initiative("1d20 - 10")|
        Attacks(<group>)|Raise(<turns>)|Kill|Leave|Spawn("<beast>", <turns>, 2)|Spawn("<beast>")|
        Actions(1)|Lose(<turns>)|
        LoseAction|ExtraTurn|NewInitiative|Join("<beast>", <turns>)|Catch|Release|Mimic"#,
    ),
    (
        "extra",
        r#"||effects: {"<state>": None},|helpers: [(creature: "<beast>", kind: <bond>)],|
        helpers: [(creature: "<beast>", kind: <bond>, name: "Pal")],"#,
    ),
    ("bond", "Pet|Mercenary|Summon"),
    (
        "traits",
        r#"|bonus: (initiative: 1, attack: 3, ability: 2, damage: -1)|forbids: [<forbid>]|
        bonus: (block: 4, dodge: 4, armor: 2)|resists: {"fire": <percent>}|immune: ["<state>"]|
        stats: {"Wit": 2}, tags: ["odd"]|advantage: [Attack, <d20>], disadvantage: [<d20>]|
        extra_actions: 1|extra_potions: 1|untargetable: true|out_of_reach: true"#,
    ),
    (
        "forbid",
        "Action|Ability|Potion|Block|Dodge|Counter|Attack|Magic|Domain|Racial|Item|Healing|Technique",
    ),
    ("percent", "50|100|-100"),
    (
        "dice",
        r#"3|"1d6"|"2d4-3"|"?"|"2-7"|"(Wit)d4 + Mana"|"(1d6 + last) / 2"|"target.hp * 30% + round"|
        "max(die / 4, nth) + used + lost(fire)"|"2 ^ min(enemies(Ant), streak)"|"1 + hits + min(barrier(Boon), 2)"|
        "mod(target.turns, 3) + min(barrier, 4) + helpers(Ant)"|"6 / targets + target.harmful"|<figure_of_self>"#,
    ),
    ("turns", r#"2|2|"1d3 - 1"|"Wit + 1""#),
    (
        "harm",
        r#"Damage(<dice>)|Drain(<dice>, "fire")|Apply("<state>", <turns>)|Apply("<state>")|
        Cure("<state>")"#,
    ),
    (
        "outcome",
        r#"<harm>|<harm>|<harm>|Heal(<dice>)|<nested>|<nested>|<seldom>|<handling>|<handling>"#,
    ),
    (
        "nested",
        r#"If(<test>, [<outcome>])|If(<test>, [<harm>], [<outcome>])|OnSelf([<outcome>])|
        To(<group>, [<outcome>])|Times(<turns>, [<outcome>])|After(<turns>, [<outcome>])|
        Roll("1d4", {"1": [<harm>], "3-4": [<outcome>]})|Hit([<outcome>])|
        Choose({"This": [<harm>], "That": [<outcome>]})|
        To(<group>, [If(Has(Aimed, <effects>), [<harm>], [To(Aimed, [<harm>])])])|
        OnSelf([Remember("1d4 + aimed.hp / 9"), Heal("value"), Damage("excess"), <harm>])"#,
    ),
    (
        "seldom",
        r#"Restore("<thing>", 1)|Give("<thing>", <turns>)|Take("<thing>", <turns>)|Cleanse|Dispel|
        Say("Hark")|Summon("<beast>", <turns>)"#,
    ),
    (
        "fact",
        r#"Has(Target, "<state>")|Is(Target, "odd")|Below(Target, 50)|"target.hp = hp"|
        Has(Target, <effects>)"#,
    ),
    ("luck", r#"Chance(50)|Passes(Self, "Wit")|Ask("Near?")|Passes(Self, "Wit", "9 + Wit")"#),
    (
        "test",
        r#"<fact>|<luck>|Fails(Target)|Fails(Target, "Wit", 12)|Not(<fact>)|Any([<luck>, <fact>])|[<fact>, <luck>]|
        Spent(<abilities>)|Beats("Wit", "Wit")|Under(Target, 50)|HasShield(Self)|Barred(Self, Action)|InTurn(Self)|Critical"#,
    ),
    (
        "use",
        r#"target: Self, does: [Summon("<beast>", 2)]|target: <aim>, does: [<outcome>, <outcome>]|
        target: Enemy, up_to: 2, unavoidable: <bool>, check: <bool>, does: [<harm>]|
        target: <aim>, only_if: <fact>, does: [<outcome>]|target: Enemy, does: [Strike, <outcome>]|
        target: <group>, check: 12, first: [<harm>], does: [<outcome>], <in_use>|target: <aim>, does: [<outcome>], <in_use>|
        target: Enemy, tags: ["far"], first: [Remember("1d4")], does: [Strike, Damage("value")], then: [<handling>]|
        target: Everyone, check: false, unavoidable: true, does: [<handling>, Refresh(<abilities>)]"#,
    ),
    ("aim", "Self|Ally|Enemy|AllAllies|AllEnemies"),
    (
        "ability",
        "kind: Magic, <limit> <use>|kind: Racial, out_of_turn: <bool>, <limit> <use>|
        kind: Domain, out_of_turn: true, guards: <bool>, <limit> <shelter>|
        kind: Technique, <limit> <use>|kind: Magic, windup: <short>, <until> <use>|
        kind: Magic, passive: [(<part>)], <limit> <use>",
    ),
    ("short", "1|2"),
    (
        "until",
        "|until: [Hurt],|until: [Acts, Attacked],|until: [(on: TurnEnd, only_if: <luck>)],|
        until: [(on: Hits, whose: AllAllies, times: 2), (on: Hurt, total: 6)],",
    ),
    (
        "shelter",
        "target: Self, does: [Ward, <outcome>]|target: Ally, does: [If(<luck>, [Ward])]|
        target: Self, only_if: By(Weapon), does: [Redirect]|target: Enemy, does: [Redirect]|
        target: Self, does: [Intercept]",
    ),
    (
        "limit",
        r#"|uses: 1,|uses: 2, per: Fight,|cooldown: 1,|cooldown: 3,|costs: {"Mana": 2},|hp_cost: 2,|uses: 1, per: Round,|uses: 2, per: Rest,|uses: 1, per: Never,"#,
    ),
    (
        "trigger",
        "kind: Racial, <limit> check: <bool>, <whose> <firing>|
        kind: Racial, <limit> <whose> may: <bool>, <altering>",
    ),
    (
        "firing",
        r#"on: <moment>, <when> target: <crowd>, does: [<outcome>]|
        on: <meeting>, <when> target: <aim>, does: [<outcome>, <outcome>]|
        on: <wounding>, only_if: Any([Deals("fire"), SameKind(Other), Below(Other, 50)]), target: Enemy,
            does: [Damage("amount / 2 + other.Wit"), Strike]"#,
    ),
    ("moment", "Start|Turn|Acts|TurnEnd|RoundStart|RoundEnd|FightEnd|[Turn, Acts]"),
    ("wounding", "Hits|Hurt|Falls"),
    (
        "meeting",
        "<wounding>|<wounding>|Kills|AllyFalls|Blocks|Dodges|
        Misses|Missed|Blocked|Dodged|Struck|Healed|Gained|Counters|Affected",
    ),
    ("crowd", "Self|AllAllies|AllEnemies"),
    ("when", "||only_if: <luck>,|only_if: Below(Self, 50),"),
    (
        "effect",
        r#"<traits>|absorb: 4, <traits>|each_turn: [<outcome>], <traits>|<knack> <traits>|
        <knack> on_end: [<outcome>]|stacks: 3, each_turn: [Damage("stacks + placer.Wit", "fire")]|
        stacks: 3, each_turn: [Apply("Ache"), Apply("Ache"), Cure("Ache", 1)], <traits>|
        <until> <knack> <part>|apart: true, counts: Bearer, <until> each_turn: [Damage("age")], <traits>|
        absorb: "1d4 + Wit", on_break: [<outcome>]|absorb: 2, on_break: [To(Other, [<harm>])]|
        harmful: <bool>, counts: User, each_turn: [To(Placer, [<outcome>])]|
        until: [(on: Hurt, whose: Placer)], while: In(Other, Placer), <traits>|
        triggers: [(on: Hurt, target: Linked, does: [Damage("amount / 2")])]|
        triggers: [(whose: Placer, <altering>)]"#,
    ),
    (
        "knack",
        r#"last_stand: true,|tied: true,|spreads: true,|taunts: true,|charms: true,|abilities: ["Jolt", "Cry"],|
        weapons: [(name: "Claw", damage: 2), (name: "Axe", damage: "1d4")],"#,
    ),
    (
        "table",
        r#"|table: [(face: 20, name: "Best", power: 200), (from: 13, name: "Good", power: 100), (from: 7, name: "Fair", power: 50),
        (name: "Poor", power: 0)],"#,
    ),
    ("ties", "ties: RollOff,|ties: Replace,"),
    ("clocks", "|durations: User,|durations: Bearer,|exhaustion: (each_turn: [Damage(1)]),"),
    (
        "counters",
        "exhausted_by: CounterHit,|defend_counters: true, counter_abilities: <bool>,|exhausted_by: CounterAttempt,",
    ),
    ("rounds", "||reroll: true,|wait_for_waves: true,"),
    (
        "house",
        r#"||defenders: Everyone,|healing_raises: false,|defenders: Players,|
        tables: {Dodge: [(from: 15, name: "Away", power: 100), (name: "Caught", power: 0)]},"#,
    ),
    ("announce", "||announce: Dice|announce: Totals"),
    // Commands. `<who>` is any fighter.
    ("initiative", "5|6|7|=6|21|roll|initiative <who> 6"),
    ("check", "+|+|*|-|12|8|=25|0|roll"),
    ("amount", "2|3|4|=5|+|roll"),
    (
        "turn",
        "attack <who> <weapon>|attack <who>|use <power> <some>|use <power> <some>|pass|
        use <thing> <some>|drink <thing>|interact|actor <who>|improvise <kind> <some>|skip|delay",
    ),
    ("second", "pass|attack <who> <weapon>"),
    ("react", "block|dodge|dodge|pass|use <power> <some>|improvise <kind>"),
    ("counter", "pass|counter|counter <weapon>"),
    ("decision", "yes|no"),
    // `auto` is seldom typed, since it plays hundreds of trials. The tactics have their own properties.
    ("any", "<check>|<turn>|<react>|<counter>|<decision>|auto"),
    ("weapon", "|Axe|Bow"),
    ("some", "|<who>|<who>|<who> <who>"),
    ("kind", "magic|domain|racial|item"),
    (
        "ruling",
        "damage <wound> <who>|heal <wound> <who>|heal <wound> <who>|effect <state> 1 <who>|
        effect Label <who>|cure <state> <who>|join <beast>|join Stranger x2 A 5|leave <who>|
        give <thing> -1 <who>|side B <who>|rename <who> Kit|hide <who>|show <who>|note rain|
        move <who> 2|initiative|as <who> use <power> <some>|as <who> attack <who>|
        damage <wound> fire <who> <who>|<evening>|<rare>",
    ),
    (
        "evening",
        "check <who> Wit|check <who>|roll 2d6|rest|rest <who>|give Gold 5 A|set <who> <figure>|
        set <who> <figure>|join <beast> with <who>|join Stray 2d4 1d6",
    ),
    ("figure", "hp 0|hp 4|shield no|max_hp 3|max_hp 40|attack 3|Wit -1|weapon 2d4"),
    ("wound", "2|1d6|99"),
    ("rare", "end|end A|dice auto|dice ask|dice players|defence auto|defence ask"),
    ("history", "undo|undo|redo|amend"),
];
