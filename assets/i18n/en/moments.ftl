## What triggers change, and what takes time

log-changed-roll = { $who }'s roll changes from { $from } to { $to }.
log-changed-dealing = The damage that { $who } deals changes from { $from } to { $to }.
log-changed-taking = The damage to { $who } changes from { $from } to { $to }.
log-changed-healing = The healing changes from { $from } to { $to }.
log-changed-duration = The turns that the effect will last on { $who } change from { $from } to { $to }.
log-cancelled-use = What { $who } was using comes to nothing.
log-cancelled-hit = The hit on { $who } comes to nothing.
log-cancelled-damage = The damage is cancelled.
log-cancelled-healing = The healing is cancelled.
log-cancelled-effect = { $who } does not get { $effect }.
log-cancelled-fall = { $who } stays up.
log-rerolled = { $who } rolls again, and the first roll{ $working } does not count.
log-picked = Picked: { $picked }.
log-chose = { $who } chooses: { $label }.
log-actions-gained = { $who } gets { $count } more { $count ->
        [one] action
       *[other] actions
    }.
log-table-rolled = { $who } rolls { $number } on the table.
log-contested = { $who } begins a contest with { $check }: { $roll }.
log-slain = { $who } loses all hit points at once ({ $before } → 0).
log-scheduled = { $what } will reach { $target } in { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    } of { $who }'s.
log-came-due = The time has come for { $who }'s { $what }.
log-winding-up = { $who } is winding up { $what }: { $count ->
        [one] { $count } more action
       *[other] { $count } more actions
    }.
log-released = { $who } releases { $what }.
log-windup-broken = { $who }'s { $what } is broken off.
log-effect-retimed = { $who }'s { $effect } now has { $time }.
log-effect-broken = { $who }'s { $effect } ends early.
log-effect-moved = { $effect } leaves { $who } for someone else.
log-locked = { $who } cannot use { $what } for { $time }.
log-stat-changed = { $who }'s { $stat } goes from { $before } to { $after }.
log-initiative-changed = { $who }'s initiative goes from { $before } to { $after }.
log-fled = { $who } flees.
log-surrendered = { $who } surrenders.
log-learnt = new ability
sum-changed = { $sum }, changed to { $to }
check-needed = needed { $number }

## Questions

ask-offer = { $speak ->
        [to] { $who }, do you use { $what }?
       *[of] Does { $who } use { $what }?
    }
ask-pending-roll = { $who } has rolled: { $verdict }{ $working }; { $needs }.
ask-pending-amount = { $what } may fire { $when }: { $amount }.
ask-pending = { $what } may fire { $when }.
ask-roll-pick = { $rolls } { $dice } to pick: { $among }
ask-choice = { $who } chooses by number: { $among }
ask-effect-breaks = { $who }'s { $what } breaks.
ask-needs-highest = the higher the better

## Refusals

refusal-endless = this would never end
refusal-endless-in = { $what } would never end: it has run past { $most } steps
refusal-nobody-there = there is nobody for it to reach
refusal-indefensible = this hit cannot be answered so
refusal-only-players-defend = by the house rules only the players' sides defend
refusal-winding-up = busy winding up { $what }
