### The players' screen and page.

## Where the fight stands

players-round = Round { $round }
players-next = Next: { $first }
players-next-then = Next: { $first }, then { $second }
players-title-initiative = Initiative
players-title-over = The end
players-won = Victory: { $side }.
players-draw = The fight ends in a draw.
players-over = The fight is over.
players-unfinished = The fight is in round { $round }.
players-log = The fight
players-keys = { $page } shows a link for phones. { $quit } quits.
players-waiting = The fight will appear with its first move.

## What the players are asked

players-roll-initiative = Roll d20: { $names }
players-tie = A tie.
players-gm-moves = The GM's move.
players-your-turn = Your turn.
players-what-now = What do you do?
players-cannot-act = You cannot act.
players-second = Attack with your other weapon?
players-hits-you = { $who } hits you with { $what }.
players-you-are-hit = You are hit.
players-block-or-dodge = Block ({ $block }) or dodge ({ $dodge })? Roll d20
players-only-block = Block ({ $block })? Roll d20
players-only-dodge = Dodge ({ $dodge })? Roll d20
players-dodged = You have dodged.
players-counter = Counterattack?
players-roll-plain = Roll d20
players-roll-attack = Roll d20 to hit: { $number }
players-roll-check = Roll d20 for the check: { $number }
players-roll-block = Roll d20 to block: { $number }
players-roll-dodge = Roll d20 to dodge: { $number }
players-roll-damage = Roll { $dice } for damage
players-roll-healing = Roll { $dice } to heal
players-roll-chance = Roll d100
players-roll-amount = Roll { $dice }
players-best-of-two = { $number }, best of two
players-worst-of-two = { $number }, worst of two
players-extra-action = You have another action.
players-guards = Can step in: { $guards }.
players-say-total = Tell the GM how much
players-cue-now = Your move!
players-cue-next = You are next
players-cue-later = { $count } more { $count ->
        [one] turn
       *[other] turns
    } before yours

## Fighters

players-unhurt = unhurt
players-scratched = scratched
players-wounded = wounded
players-badly-hurt = badly hurt
players-arriving = arriving
players-fallen = { $count } down
players-more = and { $count } more
players-block = Block
players-dodge = Dodge
players-abilities = Abilities
players-ready = ready
players-by-itself = works by itself
players-hp-cost = { $count } HP
players-not-now = not now
players-used-up = used up
players-uses = { $count } { $count ->
        [one] use
       *[other] uses
    } left

## The log

story-initiative = { $who } has initiative { $what }.
story-initiative-called = Everyone rolls initiative next round.
story-joined = { $who } arrives.
story-entered = { $who } enters the fight.
story-summoned = { $who } summons { $what }.
story-left = { $who } leaves the fight.
story-vanished = { $who } vanishes.
story-changed-side = { $who } changes sides.
story-action-lost = { $who } loses the action.
story-skipped = { $who } does nothing.
story-delayed = { $who } waits.
story-interacted = { $who } uses the surroundings.
story-interacted-how = { $who } uses the surroundings: { $what }
story-miss = { $who } misses { $target }.
story-hit = { $who } hits { $target }.
story-hit-for = { $who } hits { $target } for { $points }.
story-critical = { $who } lands a critical hit on { $target }.
story-critical-for = { $who } lands a critical hit on { $target } for { $points }.
story-used = { $who } uses { $what }.
story-drank = { $who } drinks { $what }.
story-triggered = { $what } works for { $who }.
story-paid-hp = { $who } pays { $points } HP.
story-redirected = { $who } takes the hit instead.
story-not-healed = { $who } cannot be healed.
story-rested = { $who } rests.
story-failed = { $what } fails.
story-critical-success = A critical success!
story-blocked = { $who } blocks.
story-blocked-partly = { $who } blocks some of it.
story-block-failed = { $who } fails to block.
story-dodged = { $who } dodges.
story-dodged-partly = { $who } dodges some of it.
story-dodge-failed = { $who } fails to dodge.
story-warded = { $who } is warded.
story-takes = { $who } takes { $points } damage.
story-struck = { $who } is hit.
story-struck-for = { $who } is hit for { $points }.
story-suffers = { $who } suffers from { $what }.
story-suffers-for = { $who } takes { $points } from { $what }.
story-healed = { $who } is healed.
story-healed-by = { $who } is healed by { $points }.
story-fell = { $who } is down.
story-rose = { $who } is back up.
story-effect = { $who } gets { $what }.
story-immune = { $what } does not take hold of { $who }.
story-effect-ended = { $what } ends for { $who }.
story-ready = { $who } can use { $what } again.
story-gains = { $who } gains { $what }.
story-loses = { $who } loses { $what }.
story-reopened = The fight goes on.

## The page

page-title = Secha
page-lost = No connection to the GM's laptop. Trying again…
page-theme = Dark or light
page-heroes = Heroes
page-tap = Tap yours
page-foes = Facing you
page-story = Just now
page-effects = Effects
page-resources = Resources
page-rolls = On a d20
page-stats = Stats
page-bag = Bag
page-claim = This is my hero
page-disown = Not my hero

## The link

page-link-title = The players' page
page-link-help = Join the laptop's Wi-Fi, then point the phone's camera at the code or type the link.
page-link-no-room = A larger window has room for a code to scan.
page-serving = The players' page: { $link }
page-hint-link = link for phones
page-keywords = phone web browser QR wifi TV
page-key-elsewhere = the link, also from the players' view and in secha watch
page-key-back = put the link away; the page is still served
page-key-renew = make a new link, so that the old one stops working
page-hint-stop = stop the page
page-hint-renew = make a new link
page-key = the page for the players' phones, and its link
page-help-web = Also serve the view to phones; at this address or port, if one is given
page-not-an-address = "{ $text }" is not an address. Write one such as 192.168.1.5, 192.168.1.5:8000 or 8000. A saved fight goes before --web.
page-no-network = This computer is on no network that phones can reach. Join the players' Wi-Fi or a phone's hotspot, and try again.
page-port-taken = Another program is using { $address }. Close it, or give another port.
page-not-our-address = { $address } is not an address of this computer.
page-cannot-listen = The page cannot be served at { $address }: { $cause }
page-no-token = The link cannot be kept in { $path }: { $cause }
page-cannot-start = The page cannot be served: { $cause }
