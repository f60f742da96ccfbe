## The frame of a diagnostic

file-error = error
file-warning = warning
file-note = note
file-hint = hint
file-did-you-mean = did you mean `{ $meant }`?
file-label-also = the other one is here
file-label-next = the next entry begins here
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
file-omitted = { $count ->
        [one] { $count } more problem is not shown
       *[other] { $count } more problems are not shown
    }

## A file that cannot be read

file-missing = file not found: { $path }
file-denied = no permission to read this file: { $path }
file-is-folder = this is a folder, not a file: { $path }
file-is-special = this is a device or a pipe, not an ordinary file: { $path }
file-is-rich-text = this file was saved as rich text (RTF): { $path }
file-is-not-text = this file is not plain text: { $path }
file-unreadable = the system could not read this file: { $path }
file-damaged = the text is damaged here, or is in two encodings; retype this place and save as UTF-8
file-control-character = there is an invisible control character here, such as a colour code from a terminal; delete it
file-empty = the file is empty; write its fields between `(` and `)`

## Punctuation

file-no-outer-brackets = the whole file goes in round brackets: begin it with `(` and end it with `)`
file-after-the-end = the file goes on after its last bracket; delete this, or look for a `)` too many above
file-missing-comma = a comma is missing here
file-stray-comma = there is one comma too many here
file-semicolon = entries are separated by a comma, not a semicolon
file-missing-colon = a colon and a value must follow, as in `hp: 9` or `"Poison": 2`
file-stray-colon = this colon is out of place; look before it for a missing comma, value, quote or bracket
file-equals-sign = write a colon here, not `=`, as in `hp: 9`
file-missing-value = a value is missing after the colon
file-unclosed-bracket = this bracket `{ $open }` is never closed: its `{ $close }` is missing
file-unopened-bracket = this bracket `{ $close }` closes nothing: delete it, or add the opening one
file-wrong-bracket = this is the wrong kind of bracket: `{ $close }` must come here
file-too-deep = too many brackets are open at once
file-unclosed-string = this text is never closed: its closing quote is missing
file-unopened-string = the opening quote is missing before this text
file-inner-quote = this quote ends the text too early; inside a text, write `\"` or use «such» quotes
file-single-quotes = a name or text goes in double quotes, as in "Wolf", not in single ones
file-backslash = a backslash in a text must be doubled: write `\\`
file-unclosed-comment = this comment is never closed: its `*/` is missing
file-hash-comment = a comment begins with `//`, not with `#`
file-unquoted-text = a name or text must be in quotes
file-unquoted-dice = dice must be in quotes
file-needless-quotes = this is written without quotes
file-word-before-bracket = this word does not belong before the bracket; delete it, or put a colon after it if it is a field
file-unexpected = this does not belong here; check the brackets around it

## Fields and values

file-expected-record = fields in round brackets `( )` are needed here, as in `(name: "Wolf", hp: 9)`
file-expected-field = a field is needed here: its name, a colon and its value, as in `hp: 9`
file-expected-list = a list in square brackets `[ ]` is needed here, even for a single entry
file-expected-map = pairs in curly brackets `{ "{ }" }` are needed here, as in `{ "{" }"Poison": 2{ "}" }`
file-expected-text = one name or text in quotes is needed here, with no brackets
file-expected-number = a whole number is needed here
file-expected-dice = a whole number, or dice in quotes such as "2d6+1", is needed here
file-unknown-field = unknown field `{ $found }`
file-unknown-word = unknown word `{ $found }`
file-cyrillic-letter = `{ $found }` has the Cyrillic letter `{ $letter }` in it; retype it in Latin letters
file-missing-field = the field `{ $field }` is missing
file-repeated-field = the field `{ $field }` is written twice
file-repeated-key = `{ $key }` is listed twice
file-empty-name = a name cannot be empty
file-below-minimum = this number must be at least { $least }

## Dice

file-dice-empty = the dice are missing: write a number, dice such as 2d6+1, or ?
file-dice-unexpected = `{ $found }` does not belong in dice; write them as in 2d6+1
file-dice-unfinished = the dice are unfinished: a number must follow, as in 2d6+1
file-dice-none = there must be at least one die to roll
file-dice-no-sides = a die must have at least one side
file-dice-subtracted = dice can only be added; only a whole number can be subtracted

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

## What the rules ask of a definition

file-arguments = this outcome is written as in { $examples }
file-misplaced-outcome = `{ $outcome }` cannot be used here
file-target-needed = this does something, so it needs a `target`: Self, Ally, Enemy, AllAllies or AllEnemies
file-summon-needs-self = `Summon` needs `target: Self`
file-ward-needs-out-of-turn = `Ward` answers a hit, so it needs `out_of_turn: true`
file-not-for-items = an item cannot have `{ $field }`; only an ability can
file-named-exhaustion = exhaustion has its name already: delete the field `name`
file-hp-above-maximum = this is more than the creature's own hit points, which are { $most }
file-too-few-sides = a fight needs at least two sides that have someone present in round 1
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

## Warnings

file-heals-enemy = this heals an enemy; to heal a friend write `target: Ally`, and to steal life use `Drain`
file-misspelt-kind = nothing deals damage of the kind `{ $kind }`, so this resistance never applies
file-unpayable-cost = `{ $creature }` can never pay for `{ $ability }`: it costs { $cost } of `{ $item }`, and the creature has { $owned }
file-hides-exhaustion = this is not the exhaustion that follows a counterattack; to change that one, write `rules: (exhaustion: (…))`
file-idle-up-to = `up_to` changes nothing here: it counts only `Ally` or `Enemy` targets
file-idle-resource = a `Resource` is only counted and cannot be used, so this never happens

## A good file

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
