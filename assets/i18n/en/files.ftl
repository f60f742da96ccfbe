# The first line of an error or a warning is its cause. Any further line is shown as a hint.

## The frame of a diagnostic

file-error = error
file-warning = warning
file-note = note
file-hint = hint
file-did-you-mean = did you mean `{ $meant }`?
file-label-also = the other one is here
file-label-still-open = it is still open here
file-label-opened = it opens here
file-label-end = the last bracket closes here
file-advice-choose = what may stand here: { $words }
file-advice-set-rule = take it out of one of them, or set it in the file that includes both
file-advice-plain-text = save it as plain text; in TextEdit, choose Format > Make Plain Text
file-advice-category = `{ $name }` is defined, but in { $category ->
        [ability] `abilities`
        [item] `items`
        [effect] `effects`
       *[creature] `creatures`
    }
file-cut-short = there are more, but only the first { $limit } are shown

## A file that cannot be read

file-missing = file not found: { $path }
file-denied = no permission to read this file: { $path }
file-is-folder = this is a folder, not a file: { $path }
file-is-special = this is a device or a pipe, not an ordinary file: { $path }
file-is-rich-text = this file was saved as rich text (RTF): { $path }
file-is-not-text = this file is not plain text: { $path }
file-unreadable = the system could not read this file: { $path }
file-damaged = the text is damaged here, or is in two encodings
    retype this place and save as UTF-8
file-control-character = there is an invisible control character here, such as a colour code from a terminal
    delete it
file-empty = the file is empty; write its fields between `(` and `)`

## Punctuation

file-no-outer-brackets = the whole file goes in round brackets: begin it with `(` and end it with `)`
file-after-the-end = the file goes on after its last bracket
    delete this, or look for a `)` too many above
file-missing-comma = a comma is missing here
file-stray-comma = there is one comma too many here
file-semicolon = entries are separated by a comma, not a semicolon
file-missing-colon = a colon and a value must follow, as in `hp: 9` or `"Poison": 2`
file-stray-colon = this colon is out of place
    look before it for a missing comma, value, quote or bracket
file-equals-sign = write a colon here, not `=`, as in `hp: 9`
file-missing-value = a value is missing after the colon
file-unclosed-bracket = this bracket `{ $open }` is never closed: its `{ $close }` is missing
file-unopened-bracket = this bracket `{ $close }` closes nothing: delete it, or add the opening one
file-wrong-bracket = this is the wrong kind of bracket: `{ $close }` must come here
file-too-deep = too many brackets are open at once
file-unclosed-string = this text is never closed: its closing quote is missing
file-unopened-string = the opening quote is missing before this text
file-inner-quote = this quote ends the text too early
    inside a text, write `\"` or use «such» quotes
file-single-quotes = a name or text goes in double quotes, as in "Wolf", not in single ones
file-backslash = a backslash in a text must be doubled: write `\\`
file-unclosed-comment = this comment is never closed: its `*/` is missing
file-hash-comment = a comment begins with `//`, not with `#`
file-unquoted-text = a name or text must be in quotes
file-unquoted-dice = dice or a formula must be in quotes
file-unquoted-comparison = a comparison must be in quotes
file-needless-quotes = this is written without quotes
file-word-before-bracket = this word does not belong before the bracket
    delete it, or put a colon after it if it is a field
file-unexpected = this does not belong here; check the brackets around it

## Fields and values

file-expected-record = fields in round brackets `( )` are needed here, as in `(name: "Wolf", hp: 9)`
file-expected-field = a field is needed here: its name, a colon and its value, as in `hp: 9`
file-expected-list = a list in square brackets `[ ]` is needed here, even for a single entry
file-expected-map = pairs in curly brackets `{ "{ }" }` are needed here, as in `{ "{" }"Poison": 2{ "}" }`
file-expected-single = a single value is needed here, with no brackets
file-expected-text = one name or text in quotes is needed here, with no brackets
file-expected-number = a whole number is needed here
file-expected-dice = a whole number, or dice or a formula in quotes such as "2d6+1", is needed here
file-expected-rows = the rows of a table are written as in { "{" }"1": […], "2-5": […], "6+": […]{ "}" }
file-expected-choices = what can be chosen is written as in { "{" }"Fire": […], "Frost": […]{ "}" }
file-expected-bonus = a bonus says what it adds to, as in `bonus: (attack: 2, armor: 1)`; `all` is every d20
file-unknown-field = unknown field `{ $found }`
file-unknown-word = unknown word `{ $found }`
file-cyrillic-letter = `{ $found }` has the Cyrillic letter `{ $letter }` in it
    retype it in Latin letters
file-missing-field = the field `{ $field }` is missing
file-either-field = `{ $one }` and `{ $other }` cannot stand together; keep one of them
file-repeated-field = the field `{ $field }` is written twice
file-repeated-key = `{ $key }` is listed twice
file-empty-name = a name cannot be empty
file-empty-text = this text is empty; write what the GM should read
file-below-minimum = this number must be at least { $least }

## Names

file-unknown-name = unknown { $category ->
        [ability] ability
        [item] item
        [effect] effect
       *[creature] creature
    } `{ $name }`
file-defined-twice = the { $category ->
        [ability] ability
        [item] item
        [effect] effect
        [side] side
       *[creature] creature
    } `{ $name }` is defined twice
file-rule-set-twice = the house rule `{ $field }` is set in two included files

## Dice and formulas

file-dice-empty = there is nothing here: write a number, dice such as 2d6+1, or ?
file-dice-unexpected = `{ $found }` does not belong here
    a formula has dice, whole numbers, names, brackets and + - * /
file-dice-unfinished = this is unfinished: a number, dice or a name must follow, as in 2d6+1
file-dice-missing-operator = a sign is missing before this: write + to add, or * to multiply, as in `max_hp * 30%`
file-dice-decimal = only whole numbers can be written
    for one and a half times, write `* 3 / 2` or `* 150%`
file-dice-letter-for-times = to multiply, write `*`, as in `1d6 * 2`
file-dice-function = the only functions are `min`, `max` and `mod`, which gives a remainder
    to multiply by the bracket, write `*`; a result is rounded down by itself
file-dice-one-value = two values are needed here, as in `min(hp, 10)`
file-dice-unknown-owner = before the dot there can be only `target`, `other`, `subject`, `placer` or `owner`, as in `target.hp`
file-dice-percent-of-nothing = a percent of what?
    multiply it by something, as in `target.max_hp * 30%`
file-dice-ask-in-formula = `?` stands alone: it asks for the whole amount, so delete the rest
file-dice-none = there must be at least one die to roll
file-dice-no-sides = a die must have at least one side
file-dice-sides-not-number = a die's sides are a plain number
    only the number of dice can be worked out, as in `(Level)d6`
file-dice-count-without-brackets = a name that counts dice goes in brackets, as in `(Level)d6`
file-dice-in-count = the number of dice cannot be rolled itself
    write `1d4 * 3`, or use a plain number
file-dice-word-after = a word cannot follow dice without a sign such as + between them
file-dice-keep-or-drop = dice cannot be kept or dropped: all of them are added up
file-dice-reroll = dice are never rolled again here
    write "?" and let the table announce the total
file-dice-subtracted = dice cannot be subtracted here, since the table announces one sum
    subtract a number instead
file-dice-scattered = the table announces one sum, so add all the dice together before you multiply or divide, as in `(1d8 + 1d6) * 2`
file-dice-not-plain = only dice and whole numbers can stand here, joined by + and -, as in 2d6+1
file-dice-no-relation = a condition in quotes compares two formulas with <, <=, =, >= or >, as in "hp < 10"
file-dice-reversed-relation = the `=` comes second: write <= or >=
file-dice-not-equal = for "not equal", write Not("round = 1")
file-dice-several-comparisons = one pair of quotes holds one comparison
    list several as ["hp > 1", "hp < 5"], or in Any([…]) if one is enough
file-dice-in-comparison = a comparison cannot have dice
    for luck write Chance(50), and for a check Passes(Self)
file-dice-comparison-in-amount = an amount cannot compare anything
    put the comparison in an `If`, as in If("hp < 10", [Heal(5)])
file-advice-damage-kind = a kind of damage is written apart: `deals: "fire"` on a weapon, or Damage("1d6", "fire"); for two kinds, add a second `Damage`, on a weapon in `on_hit`
file-advice-advantage = for the better of two d20, give the creature or an effect `advantage: [Attack]`; for anything else write "?", and the table announces the total
file-advice-two-outcomes = or write two outcomes, each with its own dice
file-advice-other-conditions = the other conditions have no quotes around them, as in Has(Target, "Poison")

## Names in formulas

file-unknown-variable = no stat, item or effect is called `{ $name }`
file-advice-define-stat = a stat is defined by giving it to a creature: `stats: { "{" }"{ $name }": 3{ "}" }`; the built-in names are { $names }
file-name-needs-brackets = in a formula, a name with a hyphen or another sign goes in square brackets
file-no-target-yet = a trigger's `only_if`, a `whose` and a `target` are judged before there is a target
    write `Other` or `other.` for whoever set it off, or move the condition into an `If` in `does`
file-no-other = there is no other party here
    only a `while`, a bonus, and a trigger at a moment of two fighters, such as `on: Hurt`, have one
    for whoever is aimed at, write `Target` or `target.`
file-no-placer = there is no placer here: only an effect has one
    a name with nothing before it reads the user
file-no-amount = there is no amount here: only a trigger whose moment is about a number has one
    these moments do: { $moments }
    for what the previous outcome took or gave, write `last`
file-dice-in-bonus = a bonus cannot have dice
    for a die on top of a roll, write a trigger: (on: Rolling, does: [Change("amount + 1d4")]); on top of damage, `on: Dealing`
file-no-dice-here = nothing can be rolled here: write a number, or a formula without dice
file-ask-in-formula = `?` has to stand alone
    to work with the answer, write Remember("?") first, and then `value` in the formula
file-only-in-effect = `{ $word }` stands only inside an effect
    elsewhere an effect's name reads its stacks, as in `target.Bleeding`
file-no-subject = only a trigger has a subject, the fighter whose moment it has heard
    for the user, write `Self`
file-hp-not-dice = hit points are a number or dice, such as "4d8+4", with no names and no `?`

## Outcomes and conditions

file-arguments = `{ $word }` is written as in { $examples }
file-condition-as-outcome = `{ $word }` is a condition, and an outcome is needed here
    write If({ $word }(…), [Damage(4)])
file-outcome-as-condition = `{ $word }` is an outcome, and a condition is needed here, such as Chance(50) or "hp < 10"
file-roll-in-requirement = without `on`, `only_if` decides whether this can be chosen at all, so it cannot roll or ask
    move `{ $word }` into `does`: If({ $word }(…), […])
file-needs-out-of-turn = `{ $word }` answers a hit, so it belongs in an ability with `out_of_turn: true`
    to stop or turn a hit with no choice, write `Cancel` or `Redirect` in a trigger with `on: Attacked`
file-misplaced-strike = `Strike` stands only in an ability, an item or a trigger
    for an attack that comes by itself, write a trigger with `on: Hits`, `target: Other` and `does: [Strike]`
file-not-in-on-self = `{ $word }` cannot stand inside `OnSelf`; move it out
file-windup-in-trigger = a trigger fires at once, so it cannot have a wind-up
    to put it off, write After(1, […]) in `does`
file-until-without-windup = on an ability, `until` says what breaks its wind-up, and this has none
    add `windup: 1`, or write `until` on the effect that should end
file-needs-field = `{ $field }` means nothing without `{ $needs }`: add that field, or delete this one
file-no-moment = this list is empty: name at least one moment, as in `on: Hurt`
file-target-as-target = `Target` is whoever this field names, so it cannot stand here
    write `Enemy` or `Ally` for one who is chosen, or in a trigger `Other`
file-needs-moment = `{ $word }` is about something that is happening, and nothing of that sort is happening here
    it belongs in a trigger with `on`: { $moments }
file-roll-in-reading = this is judged at once, whenever it is needed, so it cannot roll or ask
    `{ $word }` belongs in `does`, or in a trigger's `only_if` or `target`

## What the rules ask of a definition

file-kind-needed = an ability needs a `kind`: Magic, Domain, Racial or Technique
file-trigger-out-of-turn = an ability with `on` fires by itself and is never chosen as an answer
    keep either `on` or `out_of_turn`
file-target-needed = this does something, so it needs a `target`, such as `Self`, `Ally`, `Enemy`, `AllAllies` or `AllEnemies`
file-not-for-items = an item cannot have `{ $field }`; only an ability can
    for an item that acts on a hit, write a trigger with `on: Attacked`
file-named-exhaustion = exhaustion has its name already: delete the field `name`
file-hp-above-maximum = this is more than the creature's own hit points, which are { $most }
file-too-few-sides = a fight needs at least two sides that have someone present in round 1
file-second-party = only one side can be the party
file-no-heroes = this side is the party, but the campaign has no heroes yet
file-no-campaign = this side is the party, but the file is in no campaign
    put it in a folder whose secha.ron has `heroes`, or write `players: true` and list the `members`
file-immune-to-no-effect = unknown effect `{ $name }`
    `immune` lists effects; against a kind of damage, write `resists: { "{" }"{ $name }": 100{ "}" }`
file-no-such-face = `face` is what the d20 shows: a number from 1 to 20
file-row-never-matches = this row can never match: the rows above it take all its rolls
file-last-row = the table must end in a row with `power: 0` and neither `face` nor `from`
file-no-plain-success = the table needs a row with `power: 100`, for an ordinary success

## Limits

file-limit-bytes = too large: the limit is { $limit } MiB for a file with all that it includes
file-limit-files = too many files are included: the limit is { $limit }
file-limit-fighters = too many fighters: the limit is { $limit }, helpers included
file-limit-name = this name is too long: the limit is { $limit } characters
file-limit-dice = too many dice: the limit is { $limit }
file-limit-sides = a die has too many sides: the limit is { $limit }
file-limit-number = this number is too large: the limit is { $limit }
file-limit-formula = this formula is too long
    split it between two outcomes, or keep a part of it in a stat
file-limit-brackets = too many brackets are open at once: the limit is { $limit }
file-limit-nesting = this is nested too deeply: the limit is { $limit } levels

## Warnings

file-unpayable-cost = `{ $creature }` can never pay for `{ $ability }`: it costs { $cost } of `{ $item }`, and the creature has { $owned }
file-hides-exhaustion = this is not the exhaustion that follows a counterattack
    to change that one, write `rules: (exhaustion: (…))`
file-idle-resource = a `Resource` is only counted and cannot be used, so this never happens
file-guessed-encoding = this file is not in UTF-8, and was read as { $encoding }
    if this line looks wrong, save the file as UTF-8
file-never-above-zero = this can never be above 0, so it does nothing
    write how much is dealt, healed or counted, as in 3 or "1d6"
file-impossible-average = these dice cannot show { $number }, and only the dice count
    correct them, or write the number alone
file-misspelt-kind = nothing deals damage of the kind `{ $kind }`
file-no-kind-means-all = `{ $kind }` does not mean every kind of damage, and nothing deals a kind of that name
    name each kind; against any damage, write a trigger: (on: Taking, does: [Change("amount / 2")])
file-nobody-has-stat = nobody has the stat `{ $name }`, so it is always 0
    give it to a creature or an effect in `stats`
file-nobody-has-tag = nobody has the tag `{ $name }`, so this never holds
    give it to a creature or an effect in `tags`
file-hidden-by-built-in = `{ $name }` is read as the built-in name
    for your own stat, item or effect, write `[{ $name }]`
file-nothing-before-last = `last` is always 0 here: nothing before it hurts, heals, gives or takes
    in a trigger, the hit points lost are `amount`
file-aura-gives-nature = an aura gives away every trait beside it, this creature's `forbids`, `stats` and `tags` too
    write what it should give apart: parts: [(aura: AllAllies, bonus: (…))]
file-owner-stands = this never fires: a trigger works only while its owner stands
    add `when_down: true`, and delete this condition
file-target-is-user = inside `OnSelf` the target is the user
    for whoever this was aimed at, write `Aimed` or `aimed.`; for the user, `Self` or the name alone
file-nothing-remembered = `value` is always 0 here: no `Remember` comes before it
file-answers-nothing = `answers` changes nothing here: it counts only with `on: Using`, `on: Rolling` or `on: Attacked`
file-does-not-stack = this effect does not stack, so `stacks` is always 1
    add a field such as `stacks: 5` to it
file-never-holds = this condition can never hold here, so what depends on it never happens
file-always-holds = this condition always holds, so it can be left out
file-other-is-nobody = at this moment there is no other party, so this never holds
    write `Self`
file-nothing-to-be-by = `By` never holds here: it asks about a hit or a blow, so it needs `out_of_turn: true`, a `while`, or a trigger such as `on: Hurt`
file-nothing-dealt = `Deals` never holds here: it asks about damage, so it needs a trigger such as `on: Hurt` or `on: Taking`
file-raises-by-nothing = whoever is down has 0 hit points
    for a share of its maximum, write `target.max_hp`
file-heals-enemy = this heals an enemy
    to heal a friend write `target: Ally`, to heal the user OnSelf([Heal(…)]), and to steal life `Drain`
file-strikes-self = `Strike` attacks the target, and nobody attacks itself
    write `target: Enemy`
file-nothing-to-restore = nobody starts with any `{ $item }`, and `Restore` stops at the starting number
    to build it up from nothing, write `Give`
file-never-ends = without a duration this effect never runs out, so its `on_end` never happens
    write one, as in Apply("…", 2)
file-needs-placer = an effect that is there from the start was placed by nobody, so its `{ $field }` does nothing
    place it with an ability that has `on: Start`
file-idle-up-to = `up_to` changes nothing here: it counts only `Ally` or `Enemy` targets that are chosen
    to choose from a group, write Chosen(AllEnemies, 2)
file-unpayable-hp-cost = `{ $creature }` can never pay for `{ $ability }`: it takes more hit points than its `hp_cost`
file-trigger-has-no-other = this never fires, since there is nobody to aim at
    in a trigger, `Enemy` and `Ally` mean whoever else took part, and this moment has nobody
    write Self, AllAllies, AllEnemies or Random(AllEnemies)
file-trigger-aims-at-fallen = this never fires, since its target is down
    here `Enemy` means the one who fell, and an `Enemy` has to stand
    write Self or AllEnemies, or Ally for the fallen one
file-idle-on-fallen = the target is down, so this does nothing
    put a `Raise` first, or change `target`
file-hazard-is-never-hit = this never fires for `{ $creature }`: a hazard is never hit or hurt
file-never-blocks = this never fires for `{ $creature }`, which cannot block
    it needs `shield: true`, and no `Block` in `forbids`
file-never-dodges = this never fires for `{ $creature }`, which has `Dodge` in `forbids`
file-never-attacks = this never fires for `{ $creature }`, which has `Attack` in `forbids`
file-hurts-its-owner = with no `target`, this hurts its own owner
    write `target: Other` for the other party, or `target: Self` if it is meant
file-never-stopped = nobody can block or dodge this, so `on_stopped` never happens
file-never-fails = there is no check to fail, so this never happens
    add `check: true`
file-idle-in-passive = this is passive and is never used, so `{ $field }` changes nothing
    move it into the trigger that it should limit; a condition on traits is `while`
file-cures-itself-too-soon = the effect cures itself here, and nothing after that will happen
    put the `Cure` last
file-brief-aura = this is used by choice, so its aura lasts only during the use
    for an aura that is always there, move it into `passive: [(…)]`; for one that lasts some turns, into an effect
file-idle-while = `while` switches traits and triggers, and there are none beside it
    to limit a use, write `only_if`; in an effect's `each_turn`, an `If`
file-idle-aura = an aura gives traits, and there are none beside it
    add some, as in `bonus: (attack: 1)`; to hear the moments of others, a trigger takes `whose`
file-row-never-rolled = this row never comes up: the dice cannot show it, or an earlier row takes it
file-same-for-all = this is the same for everyone in the group, so the first is always taken
    read each of them as the target, as in "target.hp"
file-new-loot = no file defines the item `{ $name }`, so it will only be counted
file-resists-over-all = 100 already takes off all the damage, and more does not heal
    to be healed by it, write a trigger with `on: Taking`
file-no-such-means = no weapon, ability or item has the tag or the name `{ $name }`, so this never holds
    give it to one in `tags`
file-other-form-of-kind = `{ $kind }` is a kind of damage of its own, which no resistance or condition names
file-nobody-to-defeat = nobody in this fight is called `{ $name }`, so this goal cannot be reached
    write a member's name or its creature's
file-defeats-its-own = `{ $name }` is on this very side, which would win by losing them
    give this goal to the side that fights against them
file-only-hazards = a hazard counts for nobody's victory, so this fight is over as soon as it starts
    give this side a fighter who is there in round 1

## A file in one line

file-summary-encounter = encounter "{ $name }": { $contents }
file-summary-library = a file to include: { $contents }
file-summary-nothing = a file to include, which changes nothing yet
file-house-rules = house rules
file-sides = { $count ->
        [one] { $count } side
       *[other] { $count } sides
    }
file-fighters = { $count ->
        [one] { $count } fighter
       *[other] { $count } fighters
    }
file-creatures = { $count ->
        [one] { $count } creature
       *[other] { $count } creatures
    }
file-abilities = { $count ->
        [one] { $count } ability
       *[other] { $count } abilities
    }
file-items = { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
file-effects = { $count ->
        [one] { $count } effect
       *[other] { $count } effects
    }
file-errors = { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
file-warnings = { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
