## The card

card-effects = Effects
card-no-effects = none
card-summoned = Summoned
card-weapons = Weapons
card-traits = Bonuses and traits
card-abilities = Abilities
card-items = Items
card-nature = By nature
card-helpers = Helpers
card-shield = a shield
card-hp = { $hp } HP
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
        [user] the fighter
        [victim] the victim
        [fallen] the fallen ally
        [healer] the healer
        [opponent] the opponent
        [other-allies] the other allies
       *[attacker] the attacker
    }
role-whom = { $role ->
        [user] self
        [victim] the victim
        [fallen] the fallen ally
        [healer] the healer
        [opponent] the opponent
        [other-allies] the other allies
       *[attacker] the attacker
    }
role-of = { $role ->
        [user] own
        [victim] the victim's
        [fallen] the fallen ally's
        [healer] the healer's
        [opponent] the opponent's
        [other-allies] the other allies
       *[attacker] the attacker's
    }
value-of = { $whose } { $what }
value-hp = HP
value-own-hp = own HP
value-amount = { $of ->
        [roll] roll
        [damage] damage
        [healing] healing
        [effect] duration
       *[wound] that blow's damage
    }
value-last = { $of ->
        [damage] damage dealt
        [healing] HP healed
        [given] amount given
        [taken] amount taken
       *[unknown] previous amount
    }
value-counted = worked out with { $values }
whose-group = one of { $group }
whose-anyone = anyone
whose-enemy = an enemy
whose-ally = anyone on its side
quoted-kind = every ability of the kind "{ $kind }"
quoted-potion = a potion
quoted-effect-of = { $name }
quoted-name = { $name }
value-max = max({ $left }, { $right })
value-min = min({ $left }, { $right })
value-remainder = mod({ $left }, { $right })
join-and = { $left } and { $right }
join-or = { $left } or { $right }

## Conditions. Each follows "if".

if-less = { $left } is less than { $right }
if-at-most = { $left } is at most { $right }
if-at-least = { $left } is at least { $right }
if-more = { $left } is more than { $right }
if-equal = { $left } equals { $right }
if-unequal = { $left } is not { $right }
if-agreed = { $is ->
        [yes] the GM agrees
       *[no] the GM does not agree
    }
if-means = "{ $name }"
if-same = { $is ->
        [yes] { $who } is { $other }
       *[no] { $who } is not { $other }
    }
if-check = a check
if-check-of = a check of { $stat }

## Outcomes

does-damage-unknown = { $style ->
        [brief] damage as told
       *[full] deals as much damage as the table says
    }
does-of-kind = { $amount } { $kind }
does-heal-unknown = { $style ->
        [brief] heals
       *[full] heals as much as the table says
    }
does-take-hit = takes the hit instead
does-meet-hit = meets the hit instead, and may defend
does-land = it lands
does-ward = stops the hit
does-cancel = { $what ->
        [hit] stops the hit
        [use] stops the use
        [damage] cancels the damage
        [healing] cancels the healing
        [effect] keeps the effect off
        [fall] leaves 1 HP in place of the fall
       *[other] cancels it
    }
does-change = { $style ->
        [brief] { $what } = { $value }
       *[full] makes the { $what } { $value }
    }
does-strikes = { $style ->
        [brief] { $count } attacks
       *[full] attacks { $count } times with a weapon
    }
does-repeated = { $count ->
        [2] { $does } twice
       *[other] { $does } { $count } times
    }

## Abilities, items and weapons

aim-ally = { $count ->
        [1] on one ally
       *[other] on up to { $count } allies
    }
aim-enemy = { $count ->
        [1] on one enemy
       *[other] on up to { $count } enemies
    }
aim-at = on { $whom }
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
        [1] once
       *[other] { $count } times
    } { $per ->
        [round] in a round
        [rest] between rests
        [never] in all
       *[fight] in a fight
    }
use-cooldown = { $count ->
        [one] cooldown: { $count } turn
       *[other] cooldown: { $count } turns
    }
use-resource = a resource: abilities spend it
use-kept = using it does not use it up
use-two-handed = two-handed
use-tags = { $count ->
        [1] tag: { $tags }
       *[other] tags: { $tags }
    }
use-then = then, on self: { $does }
use-on-fail = on a failed check, on self: { $does }
use-first = first, on self: { $does }
use-on-stopped = if blocked or dodged: { $does }
use-broken = it is broken { $when }
use-windup = { $style ->
        [brief] wind-up { $count }
       *[full] takes { $count } more { $count ->
                [one] action
               *[other] actions
            } to release
    }
use-passive = at all times, { $part }
use-meanwhile = for this use, { $part }
use-which-time = { $when } (time no. { $count })
use-in-total = { $when } (once that adds up to { $count })
use-by-choice = by choice
use-answers = in place of a block or a dodge
use-when-down = only while down
use-total = a total of { $total }
use-some-check = with a check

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
effect-on-break = { $style ->
        [brief] when broken: { $does }
       *[full] when it is broken, { $does }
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
effect-spreads = whoever enters or gets up on its side gets it too
part-aura = aura on { $group }
part-while = while { $condition }
effect-counts-bearer = counts its bearer's turns
effect-counts-user = counts its caster's turns
effect-apart = each caster's is kept apart
effect-until = { $style ->
        [brief] ends { $when }
       *[full] ends { $when }
    }
trait-extra-actions = { $count ->
        [one] { $count } extra action
       *[other] { $count } extra actions
    }
trait-extra-potions = { $count ->
        [one] { $count } extra potion a turn
       *[other] { $count } extra potions a turn
    }
trait-untargetable = cannot be targeted
trait-out-of-reach = out of everyone's reach
trait-advantage = advantage on { $checks }
trait-disadvantage = disadvantage on { $checks }
trait-resists = resists { $kind } { $percent }%
trait-weakness = weak to { $kind } { $percent }%
trait-unharmed = takes no { $kind } damage
trait-immune = immune to { $effect }
trait-on-target = its target has { $traits }
trait-against = whoever attacks it has { $traits }
trait-defences = { $count ->
        [0] its hits cannot be blocked or dodged
       *[other] its hits can be met only by { $ways }
    }
trait-weapon-damage = weapon damage
trait-all-rolls = all rolls
