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
offer-then-counter = may then counterattack
offer-exhausted-by-hit = If the counterattack hits, { $price }.
offer-exhausted-by-attempt = Hit or miss, { $price }.
offer-uses = { $left } { $left ->
        [one] use
       *[other] uses
    } left
offer-cooldown = cooldown { $turns }
offer-cost = costs { $count } { $item } (has { $has })
offer-then-dodge = if it fails, { $who } may still dodge
offer-loses-action = { $who } loses the next action
offer-is-exhausted = { $who } gets { $effect }: { $gist }
offer-end-turn = End the turn
offer-wave = Bring in { $name }, due in round { $round }, and fight on
offer-home = Go to the home screen
offer-undo = Take back the last step
offer-log = Read the whole log
offer-quit = Quit
offer-guard = Guard
offer-yes = Yes
offer-no = No
offer-odds-best = { $odds } (better of two)
offer-odds-worst = { $odds } (worse of two)
offer-hp-cost = costs { $count } HP
offer-chance-help = Type what the dice show, from 1 to 100.
offer-chance-verdicts = Or give the verdict: + it happens, - it does not.
offer-wait = Wait
offer-technique = Technique
offer-stunt = Stunt
offer-flee = Flee
offer-surrender = Surrender
offer-go-on = Go on
offer-choice-help = Type the number of what is chosen, and Enter.

## Panes

pane-saved = saved
pane-page-on = ● phones
pane-not-saved = NOT SAVED: { $cause }
pane-more = { $count } more
pane-no-effects = none
pane-log = Log
pane-log-of = Log: { $who }
pane-working = Playing it out…
pane-next = Next:
pane-charmed = charmed
pane-turn-of = { $who }'s turn
pane-mark-now = NOW
pane-mark-asked = ASK
pane-mark-next = next
pane-down = DOWN
pane-enters-next = Next round: { $names }
pane-enters-later = Round { $round }: { $names }
pane-fallen = Out of the fight: { $names }
pane-more-by-key = { $count } more: press { $key }
pane-this-turn = this turn
pane-in-full = in full: press { $key }
pane-whole-log = The whole log
pane-rounds-fought = After { $count } { $count ->
        [one] round
       *[other] rounds
    }
pane-hazard = hazard
pane-effects = Effects, soonest to end first
pane-this-round = this round
pane-in-round = round { $round }
pane-no-end = no end
pane-summon = Summoning
pane-ready-again = Ready again:
pane-group = { $name }: { $standing } of { $size }
pane-ended-by-ruling = The GM has ended it.
pane-ended-last-side = No other side has anyone left standing.
pane-ended-nobody = Nobody is left standing.
pane-strikes = { $what } goes off
pane-aura = aura
pane-for-now = in force
pane-whole-side = all of { $side }
pane-cast-by = cast by { $who }
pane-first = FIRST
pane-at-end-of = after { $who }'s turn
pane-in-turn-of = in { $who }'s turn
pane-gms-choice = Your call. { $request }
pane-gms-turn = Say: “{ $who } is up.” Your call. { $request }
pane-at-place-of = when { $who }'s place comes round
pane-after-group = after the { $name } group's turn
pane-after-this-turn = at the end of this turn
pane-placed-by = ({ $who } placed it)
pane-hollow = △▽ ends before its bearer acts
pane-hollow-brief = △▽ before acting
pane-first-too = AND
pane-all-foes = all the foes
pane-targets-to-come = Still to be reached: { $targets }.
pane-just-now = Just now

## Pickers and menus

layer-allow = Allow it anyway?
layer-allow-reason = The rules say no: { $reason }.
layer-allow-help = Enter allows it, as a ruling. Esc goes back.
layer-damage = Who takes damage?
layer-healing = Who is healed?
layer-effect = Whose effects change?
layer-amount-help = a number, or dice to be rolled for you, such as 2d6+1
layer-marked = Marked: { $names }
layer-marked-or-labels = Labels start the choice afresh. ↑↓ and Space add to: { $names }
layer-mark-help = For several, up to { $most }: Space first, then their labels, then Enter.
layer-improvise-help = It harms an enemy and heals an ally. With no target, you narrate.
layer-something-else = Something else
layer-not-in-files = made up on the spot
layer-no-potions = The files define no potion. Healing by a ruling ({ $key }) does the same.
layer-new-label = a new effect, with no rules of its own
layer-remove = Remove: { $effect }
layer-effect-help = a name, then how many turns
layer-join = Who joins? Side: { $side }
layer-join-help = name, count, hit points, damage: Bandit x2 12 1d6
layer-wave = reinforcements, due in round { $round }
layer-stranger = someone new: type the hit points after the name
layer-note = Note
layer-note-help = It goes into the log. The players never see it.
layer-interact-help = Type it for the log, or just press Enter.
layer-command = Command
layer-odds = The odds from here
layer-other-of-kind = Something else: { $kind }
layer-leave = Who leaves the fight?
layer-intervene = Who acts out of turn?
layer-intervene-how = What does { $who } do out of turn?
layer-nothing-found = nothing found
layer-whom-attack = Whom does { $who } attack?
layer-whom-use = On whom does { $who } use { $what }?
layer-how-much-damage = { $names }: how much damage?
layer-how-much-healing = { $names }: how much healing?
layer-which-effect = { $names }: which effect?
layer-which-magic = { $who }, which spell?
layer-which-domain = { $who }, which power of your domain?
layer-which-racial = { $who }, which racial trait?
layer-which-item = { $who }, which item?
layer-which-potion = { $who }, which potion?
layer-which-answer = { $who }, with which ability do you answer?
layer-interact = What happens?
layer-ally = ally
layer-more-digits = { $number }… Another digit, or Enter for this one.
layer-stray = That looks like text, so its letters did nothing
layer-stray-help = Enter keeps it as a note. Esc drops it.
layer-discard-help = Going on from here means that redo can never bring them back. { $key } goes on; any other key keeps them.
layer-help = Help
layer-help-search = search: poison, kill, next turn…
layer-discard = Throw away { $count } undone { $count ->
        [one] step
       *[other] steps
    }?
layer-whom-improvise = { $who } improvises ({ $kind }). On whom?
layer-program-rolls = the program rolls
layer-takes-hit = takes the hit
layer-whose-roll = Whose roll is it?
layer-any-order = In any order: the fighter's letter, the number, Enter.
layer-flee = Who flees?
layer-surrender = Who surrenders?
layer-stunt = { $who }: what is the stunt?
layer-stunt-help = a name, and then any of the parts below
layer-stunt-examples =
    grapple Might vs Agility Held 2
    fire whip magic 2d6 fire costs 3 Mana
    bandage Wisdom vs 12 heals 1d4
layer-stunt-new = Not in your files, so only a name: { $names }.
layer-which-technique = { $who }, which technique?
layer-no-techniques = This fighter has no techniques. { $key } makes up a stunt.
layer-answer-at-hand = { $who } can answer with { $what } instead: { $key } asks one by one.
layer-all-roll = Everyone rolls! { $request }

## Notices

notice-no-number = No number is asked for here.
notice-not-now = Not at this question. { $undo } goes back; { $intervene } lets anyone act out of turn.
notice-must-act = Choose an action; { $key } gives it up.
notice-not-a-group = This repeats an attack for the members of a group.
notice-repeating = Then the rest of the group attacks { $target }. Esc stops that.
notice-tactics = Then the program finishes the turn of { $who }. Esc stops that.
notice-file-warnings = There are warnings: the home screen's list of fights shows them.
notice-unsaved-leave = The fight cannot be saved anywhere. Press again to leave and lose it.
notice-saved-in = The fight is saved in { $path }
notice-not-a-creature = This plays the GM's creatures. For a player's fighter there is the command "auto".
notice-more = And { $count } more { $count ->
        [one] line
       *[other] lines
    }.
notice-no-label = Nobody here has the key { $keys }. Nothing was done.
notice-ally = { $who } and { $target } are allies!
notice-undo-by = { $key } takes it back.
notice-undone-kept = Nothing was done. { $key } brings back what was undone.
notice-has-rolled = { $who } has answered. { $key } erases the answer.
notice-whose-roll = Here a letter only picks someone who is listed. { $key } closes the list.
notice-no-stunt = There is no stunt to keep.
notice-stunt-learnt = { $name } stays on the menu for this fight. { $key } keeps it for good.
notice-stunt-homeless = None of your files has { $who }, so there is nowhere to write the stunt.
notice-stunt-kept = { $who } now has { $name } for good, in { $file }.

## The home screen


## The hint line

hint-attack = attack { $target }
hint-throw = roll for me
hint-done = done
hint-clear = clear
hint-run = run
hint-home = home screen
hint-allow = allow
hint-repeat = whole group
hint-switch = who goes
hint-tactics = auto
hint-skip = skip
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
hint-help = help
hint-quit = quit
hint-mark = mark
hint-weapon = weapon or move
hint-search = by name
hint-nobody = no target
hint-complete = complete
hint-history = history
hint-move = move
hint-back = back
hint-side = side
hint-whose = whose history
hint-whose-card = whose card
hint-keep-undone = keep them
hint-discard = throw them away
hint-other-defence = block or dodge
hint-take-hit = take the hit
hint-one-by-one = one by one
hint-keep-stunt = keep for good
hint-at-random = at random

## What each key does

keys-turn = A turn
keys-hit = Being hit
keys-roll = A roll or a question
keys-always = At any question
keys-picker = Picking targets
keys-lists = Lists and lines of text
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
key-card-above = the option above, or the card above
key-card-below = the option below, or the card below
key-story = the encounter's text and reminders
key-all-effects = every effect and cooldown, in full
key-scroll-up = scroll the log or the card up
key-scroll-down = scroll the log or the card down
key-log = the whole log, or one fighter's history
key-odds = the odds from here
key-players = the players' view
key-command = the command line
key-help = help: every key, sign and command
key-close = close what is on top
key-quit = quit; the fight is saved
key-mark = mark one of several
key-weapon = another weapon or technique; for several targets, a whole side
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
key-intervene = out of turn: a ward, potion or attack
key-card = a fighter's card; again, in full
key-guard = an ally guards against the hit
key-second-guard = the second guard on offer
key-third-guard = the third guard on offer
key-yes = yes: to a reroll on offer, or to a question from your files
key-no = no, to the same
key-space = Space
key-other-defence = in a list of rolls: block or dodge
key-take-hit = in a list of rolls: take the hit
key-technique = use a technique, or repeat a stunt
key-stunt = a stunt: a move or a spell made up in one line
key-keep = keep the last stunt for good, in your files
key-keep-chosen = keep the highlighted stunt for good

## The help

legend-now = Now
legend-signs = Signs
legend-always = Any time
legend-commands = Commands
legend-elsewhere = Elsewhere
legend-label = the key that picks a fighter as a target
legend-odds = what the die must show, and the chance
legend-done = has had its turn; has delayed it
legend-change = what the last key did to its hit points
legend-effect = a helpful effect, a harmful one, only a name
legend-cooldown = a cooldown, or a summon's time
legend-helper = a helper of the one above
legend-hidden = hidden; the number that the players know
legend-fresh = what the last key brought about
legend-greyed = against the rules; its key, Enter allow it
legend-reminder = a reminder or a line from your files
legend-before-action = it ends before its bearer acts again
legend-pending = a spell that is delayed, or being wound up
legend-in-force = an aura, or a passive that holds just now

## Other words by which the help finds a key

keywords-skip = next turn end pass go on
keywords-damage = kill hurt wound hit points hp dead
keywords-heal = revive raise restore hit points hp
keywords-effect = poison stun condition status buff cure
keywords-join = add monster reinforcements arrive
keywords-undo = undo back mistake oops
keywords-leave = remove delete
keywords-card = stats sheet abilities inventory bag look
keywords-amend = reroll wrong number mistyped typo correct
keywords-end = end of the fight finish stop victory win truce peace
keywords-delay = wait hold ready later
keywords-initiative = reroll order
keywords-side = traitor betray switch sides charm
keywords-hide = invisible stealth secret ambush
keywords-stunt = grapple grab trip shove disarm new spell invent improvise
keywords-flee = run away escape retreat
keywords-surrender = give up yield prisoners
keywords-keep = save remember learn
