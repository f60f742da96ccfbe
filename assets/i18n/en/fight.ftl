## Names and terms

name-exhaustion = Exhaustion
name-strike = Strike
name-improvised = improvised { $kind }
row-failure = failure
row-fumble = fumble
row-success = success
row-critical = critical
kind-magic = magic
kind-domain = domain
kind-racial = racial trait
kind-technique = technique
kind-item = item
kind-potion = potion
kind-resource = resource
kind-pet = pet
kind-mercenary = mercenary
kind-summon = summon
status-absent = not here yet
status-waiting = enters next round
status-standing = standing
status-down = down
status-left = gone
phase-initiative = Initiative
phase-preparation = Preparation
phase-action = Action
phase-reaction = Reaction
phase-over = The fight is over
term-initiative = initiative
term-tie = tie-break
term-attack = attack
term-ability = abilities
term-block = block
term-dodge = dodge
term-counter = counterattack
term-damage = damage
term-armor = armour
term-check = check
term-discount = discount
term-pierce = armour piercing
term-die = d
forbid-action = no action
forbid-ability = no abilities
forbid-potion = no potions
forbid-block = no block
forbid-dodge = no dodge
forbid-counter = no counterattack
forbid-attack = no attacks
forbid-magic = no magic
forbid-domain = no domains
forbid-racial = no racial traits
forbid-technique = no techniques
forbid-item = no items
forbid-healing = cannot be healed
time-endless = until removed
time-last-turn = ends this turn
time-rolled-turns = { $count ->
       *[other] { $dice } turns
    }
time-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
time-left = { $count } { $count ->
        [one] turn
       *[other] turns
    } left
time-left-on-clock = { $count } more of { $who }'s turns
time-ready-in = { $count ->
        [0] ready next turn
        [one] ready after { $count } more turn
       *[other] ready after { $count } more turns
    }

## What things do

## The log. A name is never declined, and no verb shows a gender.

log-round = Round { $round }
log-reminder = Reminder: { $text }
log-ambush = An ambush: no initiative is rolled.
log-initiative = { $who } rolls initiative: { $roll }.
log-tie = { $who } rolls to break a tie: { $roll }.
log-joined = { $who } joins, and enters in round { $round }.
log-entered = { $who } enters the fight.
log-action-lost = { $who } loses the action.
log-extra-turn = { $who } takes one more turn.
log-action-owed = It costs { $who } the next action.
log-action-forbidden = { $who } loses the action ({ $what }).
log-influenced = { $who }, { $on }: { $by }.
log-influence-keep = { $keep ->
        [best] advantage
       *[worst] disadvantage
    }
log-interacted = { $who } interacts with the surroundings.
log-interacted-how = { $who } interacts with the surroundings: { $text }
log-attacked = { $who } attacks { $target } with { $weapon }: { $check }.
log-countered = { $who } counterattacks { $target } with { $weapon }: { $check }.
log-drank = { $who } drinks { $what }.
log-used = { $who } uses { $what }.
log-used-out-of-turn = { $who } answers with { $what }.
log-used-on = { $who } uses { $what } on { $targets }.
log-used-out-of-turn-on = { $who } answers with { $what } on { $targets }.
log-guarded = { $who } steps in with { $what }.
log-paid = { $who } spends { $count } { $item } and has { $left } left.
log-checked = The check for { $what } { $check }.
log-triggered = { $what } fires { $when }.
log-triggered-on = { $what } fires { $when }; its target is { $target }.
log-triggered-since = { $when }, since { $condition }
log-passes = { $is ->
        [yes] { $who } passes { $check }{ $working }.
       *[no] { $who } fails { $check }{ $working }.
    }
log-chance = { $is ->
        [yes] { $who }'s { $percent }% chance comes up{ $shown }.
       *[no] { $who }'s { $percent }% chance does not come up{ $shown }.
    }
log-decided = { $is ->
        [yes] { $question } The GM says yes.
       *[no] { $question } The GM says no.
    }
log-paid-hp = { $who } pays { $count } HP ({ $before } → { $after }).
log-redirected = The hit meant for { $from } lands on { $who }.
log-hp-rolled = { $who } has { $count } HP, by the dice.
log-defended = { $who } { $check }.
log-warded = { $who } is unharmed: the hit is warded off.
log-warded-partly = { $percent }% of the hit on { $who } is warded off.
log-damaged = { $who } takes { $amount } damage ({ $before } → { $after }){ $how }.
log-not-damaged = { $who } takes no damage{ $how }.
log-healed = { $who } regains { $amount } { $amount ->
        [one] hit point
       *[other] hit points
    } ({ $before } → { $after }){ $how }.
log-not-healed = { $who } regains nothing{ $how }.
log-already-healthy = { $who } is already at full health.
log-healing-prevented = { $who } cannot be healed.
log-fell = { $who } goes down.
log-rose = { $who } is back up.
log-effect-placed = { $who } gets { $effect } for { $time }.
log-effect-placed-endless = { $who } gets { $effect }.
log-effect-kept = { $who } already has { $effect }, for longer.
log-immune = { $who } is immune to { $effect }.
log-effect-hastened = { $effect } on { $who } runs out early.
log-effect-expired = { $who }'s { $effect } wears off.
log-effect-cured = { $who } is rid of { $effect }.
log-effect-spent = { $who }'s { $effect } is used up.
log-effect-dispelled = { $who }'s { $effect } is dispelled.
log-effect-last-stand = { $who } stays standing thanks to { $effect }, which is used up.
log-effect-untied = { $who }'s { $effect } ends, now that its caster is out of the fight.
log-stacked = { $who } now has { $count } stacks of { $effect }.
log-items-gained = { $who } gets { $item } ×{ $count }, and has { $total }.
log-items-first = { $who } gets { $item } ×{ $count }.
log-items-lost = { $who } loses { $item } ×{ $count }, and has { $total } left.
log-items-same = { $who } has no { $item } to lose.
log-nothing-to-cure = { $who } has no { $effect } to remove.
log-ready = { $who } can use { $what } again.
log-summoned = { $owner } summons { $who }, who enters next round.
log-spawned = { $who } enters the fight beside { $owner }.
log-no-room = Nobody comes: too many have come into this fight already.
log-left = { $who } leaves the fight.
log-time-up = { $who } vanishes: the time is up.
log-owner-gone = { $who } vanishes, now that the summoner is gone.
log-changed-side = { $who } goes over to { $side }.
log-renamed = { $from } is now called { $to }.
log-hidden = { $who } is hidden from the players.
log-shown = { $who } is shown to the players.
log-note = Note: { $text }
log-skipped = { $who } skips the turn.
log-delayed = { $who } waits until the end of the round.
log-moved = { $who } moves to place { $place } in the order.
log-initiative-called = Everyone rolls initiative anew next round.
log-interrupted = { $who } gets an extra attack.
log-forced = Allowed despite the rules.
log-won = The fight is over. Victory: { $side }.
log-draw = The fight is over: a draw.
log-reopened = The fight goes on.
log-goal = The goal of { $side } is reached: { $goal }.
log-stalemate = Round after round goes by, and nobody can act.
log-dice-rolled = The GM rolls { $dice }: { $sum }.
log-shield = { $is ->
        [yes] { $who } now has a shield.
       *[no] { $who } now has no shield.
    }
log-corrected = { $who }'s { $what } is now { $value }.
log-weapon-damage = weapon damage
log-hp-set = { $who } now has { $after } HP, in place of { $before }.
log-rested = { $who } rests, and is back at full strength.
log-reloaded = The files are read again. New or changed: { $names }.
log-reloaded-same = The files are read again, and nothing has changed.
log-ruling = Ruling: { $text }
log-undone = Taken back: { $text }
log-redone = Done again: { $text }
log-contest-lost = { $who } loses the contest with { $check }: { $roll }.
log-contest-won = { $who } wins the contest with { $check }: { $roll }.
sum-stopped = { $sum }; { $percent }% stopped leaves { $left }
sum-by-formula = { $shown } on the dice, { $value } by the formula
sum-armor = { $sum }; armour { $armor } leaves { $left }
sum-resists = { $sum }; { $percent }% resistance leaves { $left }
sum-weakness = { $sum }; { $percent }% weakness makes { $left }
sum-absorbed = { $left ->
        [0] { $sum }, all of it absorbed
       *[other] { $sum }; { $absorbed } absorbed leaves { $left }
    }
sum-spare = { $sum } offered, { $spare } more than needed
verdict-hit = a hit
verdict-critical = a critical hit
verdict-miss = a miss
verdict-works = succeeds
verdict-fails = fails
verdict-blocks = blocks
verdict-blocks-partly = blocks { $percent }% of the hit
verdict-no-block = fails to block
verdict-dodges = dodges
verdict-dodges-partly = dodges { $percent }% of the hit
verdict-no-dodge = fails to dodge

## Commands that leave no line in the log, for undo to name

command-summary-attack = { $who } attacks { $target }.
command-summary-defence = { $who } chooses to { $defence }.
command-summary-counter = { $who } chooses to counterattack.
command-summary-pass = { $who } passes.
command-summary-actor = { $who } goes first.
command-summary-amend = amending the latest roll.
command-summary-dice-players = The players roll their own dice; the program rolls the rest.
command-summary-dice-ask = Every roll is asked for.
command-summary-dice-auto = The program rolls for everyone.
command-summary-defence-auto = Fighters whose dice the program rolls defend themselves.
command-summary-defence-ask = Every defence is asked for.
command-summary-roll = The roll.

## Questions. The GM speaks to a hero, and of a creature.

ask-potion-or-action = { $speak ->
        [to] { $who }, a potion first, or your action?
       *[of] What does { $who } do? A potion may come first
    }
ask-action = { $speak ->
        [to] { $who }, what do you do?
       *[of] What does { $who } do?
    }
ask-extra-action = { $speak ->
        [to] { $who }, you have another action. What do you do?
       *[of] { $who } has another action. What is it?
    }
ask-no-action = { $who } cannot act this turn
ask-potion-only = { $speak ->
        [to] { $who }, you cannot act this turn. A potion?
       *[of] { $who } cannot act this turn. A potion?
    }
ask-second = { $speak ->
        [to] { $who }, do you attack with the other weapon?
       *[of] Does { $who } attack with the other weapon?
    }
ask-hit = { $from } hits { $who } with { $what }: { $does } unless it is stopped.
ask-hit-critical = { $from } hits { $who } critically with { $what }: { $does } unless it is stopped.
ask-hit-past-block = The block has failed. Unless { $who } dodges: { $does }.
ask-hit-and-more = { $hit } May yet change the damage: { $more }.
ask-react = { $speak ->
        [to] { $who }, do you { $options } or take the hit?
       *[of] Does { $who } { $options } or take the hit?
    }
ask-option-block = block
ask-option-dodge = dodge
ask-option-ability = use an ability
ask-no-defence = Does { $who } take the hit?
ask-guards = Who can step in: { $guards }.
ask-dodged = { $who } has dodged, and { $target } is open.
ask-counter = { $speak ->
        [to] { $who }, do you counterattack?
       *[of] Does { $who } counterattack?
    }
ask-attacks = { $who } attacks { $target } with { $what }.
ask-attacks-again = Second attack: { $who } attacks { $target } with { $what }.
ask-or-ability = { $request }. Or use { $what }
ask-counters = { $who } counterattacks { $target } with { $what }.
ask-lands = { $who } hits { $target } with { $what }.
ask-counter-lands = { $who }'s counterattack with { $what } hits { $target }.
ask-goes-off = { $who }'s { $what } goes off now, on { $target }.
ask-uses = { $who } uses { $what }.
ask-uses-on = { $who } uses { $what } on { $target }.
ask-effect-acts = { $who } is under { $what }.
ask-effect-ends = Time is up for { $who }'s { $what }.
ask-may-fire = { $what } may fire.
ask-may-end = { $what } may end now.
ask-about = About { $target }: { $question }
ask-rolls = { $speak ->
        [to] { $who }, roll
       *[of] { $who } rolls
    }
ask-roll-initiative = { $rolls } { $dice } for initiative
ask-roll-tie = { $rolls } a bare { $dice }
ask-roll-attack = { $rolls } { $dice } to hit
ask-roll-ability = { $rolls } { $dice } for it to work
ask-roll-block = { $rolls } { $dice } to block
ask-roll-dodge = { $rolls } { $dice } to dodge
ask-roll-damage = { $rolls } damage: { $dice }
ask-roll-healing = { $rolls } healing: { $dice }
ask-roll-check = { $rolls } { $dice } for { $check }
ask-roll-chance = { $rolls } { $dice } for luck
ask-roll-hp = { $rolls } hit points: { $dice }
ask-roll-amount = { $rolls } { $dice } { $question }
ask-how-long = { $form ->
        [roll] for the turns that { $what } lasts
       *[ask] how many turns of { $what }?
    }
ask-how-many = { $form ->
        [roll] for the amount ({ $what })
       *[ask] what is the amount ({ $what })?
    }
ask-which-row = { $form ->
        [roll] on the table of { $what }
       *[ask] which row of the table of { $what }?
    }
ask-two-dice = { $keep ->
        [best] the better of two { $dice }
       *[worst] the worse of two { $dice }
    }
ask-damage = How much damage does { $who } deal?
ask-healing = How much does { $who } heal?
ask-with-times = { $request } Count the { $times } in
ask-needing = { $request }: { $needs }
ask-needs-at-least = { $number } or more
ask-needs-at-most = { $number } or less
ask-needs-only = it takes { $numbers }
ask-needs-anything = any number will do
ask-needs-impossible = no number will do
ask-needs-or-part = { $full } (in part from { $from })
ask-needs-or-half = { $full } (half from { $from })
ask-needs-beyond-reach = no number will do in full
ask-needs-in-full = it takes { $number }
ask-type-dice = Ask what the dice show: the bonus is added for you. For a total, =15.
ask-type-bare = Type what the dice show.
ask-type-ahead = the roll goes here
ask-type-total = Type the total.
ask-type-multiplied = Type the total with the { $times } already counted in.
ask-no-sums = add the dice up yourself, or press = for a total
ask-tie = The initiative is tied: { $names }.
ask-against = { $request } against { $what }
ask-on-failure = On a failure: { $does }.
ask-on-success = On a success: { $does }.
ask-winds-up = { $who } spends the action on getting { $what } ready
ask-releases = { $who } is ready to release { $what }
ask-pass = { $state }: pass
ask-pass-action = { $state }: now pass the action

## Refusals

refusal-over = the fight is over
refusal-wrong-prompt = that does not answer the question ({ $question })
refusal-negative = the amount cannot be below 0
refusal-cannot-show = these dice show { $low } to { $high }; for a total, put = before it
refusal-no-such-choice = the choices are numbered { $low } to { $high }
refusal-not-a-check = this roll needs a number, not a verdict
refusal-owes-no-initiative = { $who } owes no initiative roll now
refusal-status = { $who }: { $status }
refusal-needs-target = name a target
refusal-named-twice = { $who } is named twice
refusal-no-such-weapon = no such weapon
refusal-not-in-group = { $who } is not in the group whose turn it is
refusal-no-hit = there is no hit to stop
refusal-not-in-order = { $who } has no place in the order yet
refusal-no-such-place = the places are 1 to { $last }
refusal-name-taken = the name { $who } is taken
refusal-needs-hit-points = the files have no such creature: give its hit points
refusal-too-many-fighters = a fight holds at most { $most } fighters
refusal-must-act = an action has to be taken (skip gives it up)
refusal-potion-time-over = one potion, in Preparation
refusal-not-a-potion = not a potion
refusal-not-oneself = not on oneself
refusal-too-many-targets = at most { $most } { $most ->
        [one] target
       *[other] targets
    }
refusal-own-targets = its targets are not chosen
refusal-not-theirs = not this fighter's ability
refusal-none-left = none in the bag
refusal-nothing-caught = no ability has been caught yet
refusal-only-counted = a resource is only counted
refusal-no-uses-left = no uses left
refusal-cannot-pay = costs { $needs } { $item } (has { $has })
refusal-same-weapon = this weapon has just been used
refusal-two-handed = a two-handed weapon is never one of a pair
refusal-has-acted = { $who } has no action left in this turn
refusal-no-shield = no shield
refusal-already-tried = already tried
refusal-not-out-of-turn = not usable out of turn
refusal-first-answer = only as the first answer
refusal-above-maximum = { $who } has at most { $most } HP; to go higher, set max_hp
refusal-cannot-pay-hp = costs { $needs } HP, and needs more than that (has { $has })
refusal-fires-by-itself = it works by itself
refusal-guards-others = only against a hit on an ally, and in its owner's name: begin with "as" and that name
refusal-barred = barred by { $by }
refusal-requirement-of = not on { $who }: { $requirement }
refusal-untargetable = { $who } cannot be targeted
refusal-hazard = { $who } is a hazard, and cannot be targeted
refusal-taunted = { $effect }: the target has to be { $who }
refusal-forceable = { $reason } (to allow it, put "force" before the command)
refusal-nothing-to-undo = there is nothing to take back
refusal-nothing-to-redo = there is nothing to do again
refusal-nothing-to-amend = nothing has been rolled yet
refusal-table-must-say = the program has no dice for this: type the amount
refusal-ruling-rolled-last = the latest roll was a ruling's: undo it, and give the number instead of the dice

## The figures of a fight

tally-title = Figures
tally-unfinished = The fight is not over: round { $round }.
tally-fighter = Fighter
tally-side = Side
tally-hp = HP
tally-dealt = Dealt
tally-taken = Taken
tally-healed = Healing
tally-blocks = Blocks
tally-dodges = Dodges
tally-counters = Counters

## The recap for the group's chat

recap-over = { $ending } It lasted { $count } { $count ->
        [one] round
       *[other] rounds
    }.
recap-defeated = Defeated: { $names }.
recap-more = and { $count } more
recap-story = How it went
recap-round = Round { $round }. { $text }
recap-fell = { $who } goes down.
recap-felled-by = { $author } brings down { $who }.
recap-rose = { $who } is back up.
recap-raised-by = { $author } gets { $who } back up.
recap-best = { $who } lands the best blow of the fight: { $points } on { $target }.
recap-entered = { $who } joins the fight.
recap-left = { $who } leaves the fight.
recap-changed-side = { $who } changes sides.
recap-heroes = The heroes
recap-dealt = { $count } damage dealt
recap-taken = { $count } damage taken
recap-healed = { $count } healed
recap-felled = { $count } { $count ->
        [one] foe
       *[other] foes
    } brought down
recap-stopped = { $count } { $count ->
        [one] hit
       *[other] hits
    } stopped
