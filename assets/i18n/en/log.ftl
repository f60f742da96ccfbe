### The short log.

## A result. It has about 11 columns.

short-hit = HIT -{ $lost }
short-critical = CRIT -{ $lost }
short-hits = hits
short-hits-critically = CRITICAL
short-miss = miss
short-blocked = blocked
short-dodged = dodged
short-unharmed = no damage
short-full = at full HP
short-cast-succeeded = it works
short-cast-failed = it fails
short-in-answer = { $what } against the hit
short-as-guard = { $what }, stepping in
short-undecided = a roll to come
short-hits-unanswered = { short-hits }, { short-unanswered }
short-to-come = yet to be reached
short-block-failed = the block fails
short-dodge-failed = the dodge fails
short-unanswered = defence to come
short-succeeded = success
short-failed = failure
short-down = { $count ->
        [1] DOWN
       *[other] ALL DOWN
    }
short-ruling = GM

## What changed a roll or a wound

short-partly = { $percent }% of the damage stopped
short-warded = the hit is turned aside
short-redirected = takes the hit
short-resisted = resists { $percent }%
short-weakness = weakness { $percent }%
short-absorbed = a barrier takes { $points }
short-roll = roll
short-healing = healing
short-duration = turns
short-rerolls = { $count ->
        [1] rolls again
       *[other] roll again
    }
short-not-healed = healing fails
short-use-cancelled = the action is foiled
short-effect-cancelled = the effect does not take hold
short-fall-cancelled = stays up with 1 HP
short-damage-cancelled = the damage is cancelled
short-last-stand = stays up thanks to { $effect }

## Effects

short-for = for { $time }
short-gets = { $count ->
        [1] gets
       *[other] get
    } { $effect }
short-loses = { $count ->
        [1] loses
       *[other] lose
    } { $effect }
short-kept = { $effect } goes on
short-immune = immune to { $effect }
short-cured = { $effect } is removed
short-ends = { $effect } ends

## The rest

short-hp = { $points } HP
short-hp-set = now at { $hp }/{ $most } HP
short-paid-hp = costs { $points } HP
short-rose = { $count ->
        [1] gets up
       *[other] get up
    }
short-ready = { $count ->
        [1] has
       *[other] have
    } { $what } ready again
short-locked = no { $what } for { $time }
short-rolled = the die shows { $number }
short-scheduled = comes in { $time }
short-winding-up = winding up, { $count } more { $count ->
        [1] action
       *[other] actions
    }
short-summons = summons { $who }
short-joins = { $count ->
        [1] arrives
       *[other] arrive
    }, to act from round { $round }
short-enters = { $count ->
        [1] enters
       *[other] enter
    } the fight
short-rests = { $count ->
        [1] rests
       *[other] rest
    }
short-leaves = { $count ->
        [1] leaves
       *[other] leave
    } the fight
short-flees = { $count ->
        [1] flees
       *[other] flee
    }
short-surrenders = { $count ->
        [1] surrenders
       *[other] surrender
    }
short-vanishes = { $count ->
        [1] vanishes
       *[other] vanish
    }
