## The card

card-effects = Effects
card-no-effects = none
card-summoned = Summoned
card-weapons = Weapons
card-traits = Bonuses and traits
card-abilities = Abilities
card-items = Items
card-reminders = Reminders
card-helper = { $owner }'s { $kind }
card-hidden = hidden from the players
card-hazard = a hazard
card-charmed = fights for { $side }
card-goal = Also wins
card-keeps = { $keep ->
        [best] { $number } with advantage
       *[worst] { $number } with disadvantage
    }
card-hits-on = hits on { $number }
card-uses = { $count } { $count ->
        [one] use
       *[other] uses
    }

## Whom a rule speaks of, and what its formulas read. The brief style is for a row of a menu or a pane.

role-name = { $role ->
        [user] the bearer
        [placer] its caster
        [victim] the victim
        [fallen] the fallen ally
        [attacker] the attacker
       *[target] the target
    }
value-of = { $role ->
        [user] { $what }
        [placer] caster's { $what }
        [victim] victim's { $what }
        [fallen] fallen ally's { $what }
        [attacker] attacker's { $what }
       *[target] target's { $what }
    }
value-hp = HP
value-own-hp = own HP
value-max-hp = max HP
value-round = round number
value-stacks = stacks
value-stacks-of = stacks of { $effect }
value-amount = that blow's damage
value-last = { $of ->
        [damage] damage dealt
        [healing] HP healed
        [given] amount given
        [taken] amount taken
       *[unknown] previous amount
    }
value-counted = worked out with { $values }
join-and = { $left } and { $right }
join-or = { $left } or { $right }

## Conditions. Each follows "if".

if-has = { $is ->
        [yes] { $who } has { $effect }
       *[no] { $who } does not have { $effect }
    }
if-is = { $is ->
        [yes] { $who } has the tag "{ $tag }"
       *[no] { $who } lacks the tag "{ $tag }"
    }
if-below = { $is ->
        [yes] { $hp } is at most { $share }
       *[no] { $hp } is above { $share }
    }
if-less = { $left } is less than { $right }
if-at-most = { $left } is at most { $right }
if-at-least = { $left } is at least { $right }
if-more = { $left } is more than { $right }
if-equal = { $left } equals { $right }
if-unequal = { $left } is not { $right }
if-by = { $is ->
        [yes] the blow comes from { $agent }
       *[no] the blow does not come from { $agent }
    }
by-weapon = a weapon
by-magic = magic
by-domain = a domain
by-racial = a racial trait
by-item = an item
by-effect = an effect
if-deals = { $is ->
        [yes] the damage is { $kind }
       *[no] the damage is not { $kind }
    }
if-chance = { $is ->
        [yes] a d100 shows { $percent } or less
       *[no] a d100 shows more than { $percent }
    }
if-passes = { $is ->
        [yes] { $who } passes { $check }
       *[no] { $who } fails { $check }
    }
if-check = a check
if-check-of = a check of { $stat }
if-ask = { $is ->
        [yes] the GM says yes to "{ $question }"
       *[no] the GM says no to "{ $question }"
    }

## Outcomes

does-damage = { $style ->
        [brief] { $amount } damage
       *[full] deals { $amount } damage
    }
does-damage-of = { $style ->
        [brief] { $amount } { $kind } damage
       *[full] deals { $amount } { $kind } damage
    }
does-damage-unknown = { $style ->
        [brief] damage as told
       *[full] deals as much damage as the table says
    }
does-of-kind = { $amount } { $kind }
does-drain = { $style ->
        [brief] drains { $amount }
       *[full] deals { $amount } damage, which heals whoever dealt it
    }
does-heal = { $style ->
        [brief] heals { $amount }
       *[full] heals { $amount } HP
    }
does-heal-unknown = { $style ->
        [brief] heals
       *[full] heals as much as the table says
    }
does-apply = { $style ->
        [brief] { $effect }
       *[full] applies { $effect }
    }
does-lasting = { $does } for { $time }
does-cure = { $style ->
        [brief] removes { $effect }
       *[full] removes { $effect }
    }
does-summon = { $style ->
        [brief] summons { $who }
       *[full] summons { $who } as a helper
    }
does-restore = { $style ->
        [brief] { $item } +{ $count }
       *[full] restores { $count } { $item }
    }
does-give = { $style ->
        [brief] { $item } +{ $count }
       *[full] gives { $count } { $item }
    }
does-take = { $style ->
        [brief] { $item } -{ $count }
       *[full] takes away { $count } { $item }
    }
does-cleanse = { $style ->
        [brief] cures harmful effects
       *[full] removes the harmful effects that others have caused
    }
does-dispel = { $style ->
        [brief] dispels helpful effects
       *[full] removes every helpful effect that has a duration
    }
does-say = { $style ->
        [brief] "{ $text }"
       *[full] tells the GM "{ $text }"
    }
does-strike = { $style ->
        [brief] { $count ->
                [1] an attack
               *[other] { $count } attacks
            }
       *[full] { $count ->
                [1] attacks with the first weapon
               *[other] attacks { $count } times with the first weapon
            }
    }
does-ward = stops the hit
does-redirect = turns the hit onto the target
does-take-hit = takes the hit instead
does-land = no damage
does-if = { $style ->
        [brief] { $then } if { $condition }
       *[full] if { $condition }, { $then }
    }
does-if-else = { $style ->
        [brief] { $then } if { $condition }, else { $otherwise }
       *[full] if { $condition }, { $then }, and otherwise { $otherwise }
    }
does-on-self = on self: { $does }
does-repeated = { $count ->
        [2] { $does } twice
       *[other] { $does } { $count } times
    }

## Abilities, items and weapons

aim-self = on self
aim-ally = { $count ->
        [1] on one ally
       *[other] on up to { $count } allies
    }
aim-enemy = { $count ->
        [1] on one enemy
       *[other] on up to { $count } enemies
    }
aim-all-allies = on all allies
aim-all-enemies = on all enemies
aim-other = { $role ->
        [victim] on the victim
        [fallen] on the fallen ally
        [attacker] on the attacker
       *[target] on the target
    }
on-start = { $style ->
        [brief] at the start
       *[full] when { $who } enters the fight
    }
on-turn = { $style ->
        [brief] each turn
       *[full] at the start of { $who }'s turn
    }
on-acts = { $style ->
        [brief] after acting
       *[full] after { $who } acts
    }
on-turn-end = { $style ->
        [brief] at a turn's end
       *[full] at the end of { $who }'s turn
    }
on-hits = { $style ->
        [brief] on a hit
       *[full] when { $who }'s weapon hits
    }
on-hurt = { $style ->
        [brief] when hurt
       *[full] when { $who } is hurt
    }
on-falls = { $style ->
        [brief] on falling
       *[full] when { $who } goes down
    }
on-kills = { $style ->
        [brief] on a kill
       *[full] when { $who } brings someone down
    }
on-ally-falls = { $style ->
        [brief] when an ally falls
       *[full] when { $who } loses an ally
    }
on-blocks = { $style ->
        [brief] on a block
       *[full] when { $who } blocks a whole hit
    }
on-dodges = { $style ->
        [brief] on a dodge
       *[full] when { $who } dodges a whole hit
    }
use-fires = fires by itself { $when }
use-if = if { $condition }
use-only-if = only if { $condition }
use-guards = { $style ->
        [brief] guards an ally
       *[full] answers a hit on an ally
    }
use-only-as-answer = answers a hit, in place of a block or dodge
use-also-as-answer = can also answer a hit, in place of a block or dodge
use-check = with a check ({ $needs })
use-narrated = the GM says what happens
use-unavoidable = cannot be blocked or dodged
use-costs = costs { $price }
use-price = { $count } { $item }
use-price-hp = { $count } HP
use-uses = { $count ->
        [1] once in a fight
       *[other] { $count } times in a fight
    }
use-cooldown = { $count ->
        [one] cooldown: { $count } turn
       *[other] cooldown: { $count } turns
    }
use-resource = a resource: abilities spend it
use-two-handed = two-handed

## Effects and traits

effect-absorbs = { $style ->
        [brief] absorbs { $points }
       *[full] absorbs the next { $points } damage
    }
effect-each-turn = { $style ->
        [brief] { $does } a turn
       *[full] each turn, { $does }
    }
effect-on-end = { $style ->
        [brief] at the end: { $does }
       *[full] when its time is up, { $does }
    }
effect-tag = gives the tag "{ $tag }"
effect-charms = { $style ->
        [brief] sides with { $placer }
       *[full] the bearer fights on { $placer }'s side
    }
effect-taunts = { $style ->
        [brief] must attack { $placer }
       *[full] the bearer can attack nobody but { $placer }
    }
effect-last-stand = { $style ->
        [brief] survives one fall
       *[full] once, it leaves the bearer 1 HP instead of going down
    }
effect-weapons = { $style ->
        [brief] fights with { $names }
       *[full] in place of the bearer's weapons: { $names }
    }
effect-abilities = { $count ->
        [1] grants the ability { $names }
       *[other] grants the abilities { $names }
    }
effect-granted = { $name } — { $does }
effect-stacks = stacks up to { $count }
effect-tied = { $style ->
        [brief] while { $placer } stands
       *[full] ends if { $placer } goes down or leaves
    }
trait-extra-actions = { $count ->
        [one] { $count } extra action
       *[other] { $count } extra actions
    }
trait-untargetable = cannot be targeted
trait-advantage = advantage on { $checks }
trait-disadvantage = disadvantage on { $checks }
trait-resists = resists { $kind } { $percent }%
trait-weakness = weak to { $kind } { $percent }%
trait-unharmed = takes no { $kind } damage
trait-immune = immune to { $effect }
goal-survive = hold out until round { $round } ends
goal-defeat = defeat { $name }
