## The options of a question

offer-attack = Attack
offer-magic = Magic
offer-domain = Domain
offer-racial = Racial trait
offer-item = Item
offer-interact = Surroundings
offer-potion = Potion
offer-second = Other weapon
offer-no-second = No more
offer-block = Block
offer-dodge = Dodge
offer-out-of-turn = Ability
offer-take-hit = Take the hit
offer-counter = Counterattack
offer-no-counter = Let it go
offer-then-counter = { $odds }  then a counterattack, at the price of { $effect }
offer-at-a-price = { $detail } · price: { $effect }
offer-exhausted-by-hit = { $effect } comes only if it hits: { $gist }.
offer-exhausted-by-attempt = { $effect } comes even if it misses: { $gist }.
offer-only-improvised = —
offer-odds-in-full = { $any }% (full { $full }%)
offer-uses = { $left } { $left ->
        [one] use
       *[other] uses
    } left
offer-cooldown = cooldown { $turns }
offer-cost = { $item } { $count } of { $has }
offer-range = { $does }: { $low } to { $high } gets through
offer-exactly = { $damage } damage

## Panes

pane-saved = saved
pane-not-saved = NOT SAVED: { $cause }
pane-next-round = next round
pane-from-round = from round { $round }
pane-more = +{ $count } more
pane-bearers = { $count } of them
pane-no-effects = none
pane-summoned = summoned
pane-log = Log
pane-log-of = Log: { $who }
pane-working = Playing it out…
wounds-none = unhurt
wounds-scratched = scratched
wounds-wounded = wounded
wounds-badly = badly hurt

## Pickers and menus

layer-allow = Allow it anyway?
layer-allow-reason = The rules say no: { $reason }.
layer-allow-help = Enter allows it, as a ruling. Esc goes back.
layer-damage = Damage
layer-healing = Healing
layer-effect = Effect
layer-whom = { $what } → whom?
layer-how-much = { $what } → { $names }: how much?
layer-amount-help = A number, or dice for the program to roll, such as 2d6+1.
layer-marked = Marked: { $names }
layer-marked-or-labels = Now each target's label. Or ↑↓ and Space add to: { $names }
layer-mark-help = For several, up to { $most }: Space first, then their labels, then Enter.
layer-improvise-help = It harms an enemy and heals an ally. With no target, you narrate.
layer-something-else = Something else
layer-not-in-files = made up on the spot
layer-no-potions = The files define no potion. Healing by a ruling ({ $key }) does the same.
layer-new-label = a new effect, with no rules of its own
layer-remove = Remove: { $effect }
layer-effect-help = a name, then how many actions
layer-join = Who joins? Side: { $side }
layer-join-help = name, how many, hit points: Bandit x2 12
layer-wave = reinforcements, due in round { $round }
layer-hit-points = { $hp } hit { $hp ->
        [one] point
       *[other] points
    }
layer-stranger = someone new: type the hit points after the name
layer-note = Note
layer-note-help = It goes into the log. The players never see it.
layer-interact-help = Say what happens, for the log, or just press Enter.
layer-command = Command
layer-palette = Keys and commands
layer-palette-help = type to filter
layer-odds = The odds from here
layer-other-of-kind = Something else: { $kind }
layer-leave = Who leaves the fight?
layer-intervene = Who acts out of turn?
layer-intervene-how = { $who }: out of turn
layer-nothing-found = nothing found

## Notices

notice-no-number = No number is asked for here.
notice-not-now = Not at this question. { $undo } goes back; { $intervene } lets anyone act out of turn.
notice-must-act = Choose an action; { $key } gives it up.
notice-not-a-group = This repeats an attack for the members of a group.
notice-repeating = Then the rest of the group attacks { $target }. Esc stops that.
notice-tactics = Then the program finishes the turn of { $who }. Esc stops that.
notice-file-warnings = The file has warnings; "secha check" shows them.
notice-unsaved-leave = The fight cannot be saved anywhere. Press again to leave and lose it.
notice-saved-in = The fight is saved in { $path }
notice-not-a-creature = This plays the GM's creatures. For a player's fighter there is the command "auto".
notice-more = And { $count } more { $count ->
        [one] line
       *[other] lines
    }.

## The home screen

home-title = Secha
home-unfinished = Unfinished fights
home-files = In this folder
home-examples = Examples
home-finished = Finished fights
home-faulty = This cannot be opened
home-just-now = just now
home-minutes = { $count } min
home-hours = { $count } h
home-days = { $count } { $count ->
        [one] day
       *[other] days
    }
home-has-unfinished = { $name }: there is an unfinished fight
home-continue = Continue
home-anew = Start anew
home-anew-help = with any edits to the file; the old fight is kept
home-setup = { $name }: before the fight
home-left-out = left out
home-unaware = unaware
home-fresh = The party starts as the file has it.
home-fresh-or-carry = The party starts as the file has it. { $key } carries its wounds and bags over from: { $fight }
home-carried = The party's wounds and bags are carried over from: { $fight }. { $key } takes another fight, or none.
home-needs-two-sides = A fight needs two sides with someone standing in round 1.
home-unreadable = Saves that cannot be read
home-round-and-age = r{ $round }, { $age }
home-earlier = { $name } (finished, { $age })
home-earlier-unfinished = { $name } (unfinished, { $age })

## The hint line

hint-attack = attack { $target }
hint-lose-action = let the action go by
hint-throw = the program rolls
hint-done = done
hint-clear = clear
hint-run = run
hint-open = open
hint-start = start
hint-home = home screen
hint-allow = allow
hint-repeat = whole group
hint-switch = who goes
hint-tactics = auto
hint-skip = skip
hint-digits = number
hint-success = success
hint-failure = failure
hint-total = total
hint-undo = undo
hint-keep = leave it as it was
hint-damage = damage
hint-heal = heal
hint-effect = effect
hint-join = join
hint-card = card
hint-log = log
hint-odds = odds
hint-players = players
hint-command = command
hint-help = all keys
hint-quit = quit
hint-mark = mark
hint-weapon = weapon
hint-search = by name
hint-nobody = no target
hint-complete = complete
hint-history = history
hint-move = move
hint-back = back
hint-side = side
hint-whose = whose history
hint-whose-roll = whose roll
hint-leave-out = leave out
hint-hit-points = hit points
hint-unaware = unaware
hint-carry = carry

## What each key does

keys-turn = A turn
keys-hit = Being hit
keys-roll = A roll
keys-always = At any question
keys-picker = Picking targets
keys-lists = Lists and lines of text
keys-setup = Before a fight
key-attack = attack: pick the target
key-magic = use magic
key-domain = use a domain
key-racial = use a racial trait
key-item = use an item
key-repeat = the rest of the group repeats the attack
key-switch = another member of the group, or weapon
key-tactics = the program plays a creature's turn
key-skip = skip this fighter's turn
key-out-of-turn = use an ability out of turn
key-decline = decline, or take the hit
key-digits = what the dice show, then Enter
key-success = the check succeeds
key-failure = the check fails
key-best = the check's best result
key-total = the number is the total
key-erase = erase a digit
key-default = what the hint line names
key-effect = place or remove an effect
key-card-above = a fighter's card, or the one above
key-card-below = a fighter's card, or the one below
key-story = the encounter's text and reminders
key-all-effects = every effect and cooldown, in full
key-scroll-up = scroll the log or the card up
key-scroll-down = scroll the log or the card down
key-log = the whole log, or one fighter's history
key-odds = the odds from here
key-players = the players' view
key-command = the command line
key-help = every key and command
key-close = close what is on top
key-quit = quit; the fight is saved
key-mark = mark one of several
key-weapon = another weapon
key-search = find by name
key-nobody = improvise with no target
key-column-left = the column to the left
key-column-right = the column to the right
key-take = take what is highlighted
key-complete = complete a word; the next side or fighter
key-above = up, or an earlier command
key-below = down, or a later command
key-page-up = a page up
key-page-down = a page down
key-first = to the start
key-last = to the end
key-back-out = back out of a picker or menu
key-quit-unless-typing = quit, unless text is being typed
key-leave-out = leave out, or bring back
key-hit-points = hit points at the start
key-unaware = caught unaware
key-carry = carry the party over from an earlier fight
key-intervene = out of turn: a ward, potion or attack
