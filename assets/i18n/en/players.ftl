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

players-roll-initiative = { $dice } for initiative
players-roll-initiatives = d20 for initiative, with its bonus
players-waiting-for = Yet to roll: { $names }.
players-tie = A tie. Rolling again: { $names }.
players-gm-moves = The GM's move.
players-what-now = Time to act
players-cannot-act = No action this turn
players-second = The other weapon too?
players-hit-by = { $who } hits with { $what }.
players-hit = A hit is coming.
players-one-answer = { $answer }?
players-answers = { $answers } or { $last }?
players-dodged = The hit is dodged.
players-counter = Counterattack?
players-roll-attack = { $dice } to hit: { $number }
players-roll-check = { $dice } for the check: { $number }
players-roll-block = { $dice } to block: { $number }
players-roll-dodge = { $dice } to dodge: { $number }
players-roll-damage = { $dice } for damage
players-roll-healing = { $dice } to heal
players-roll-chance = d100: { $number } or less
players-roll-contest = { $dice } for the contest
players-roll-lot = A die picks the target
players-choice = A choice to make
players-gm-adds = { $request }; the GM says what to add
players-offer = Use { $what }?
players-roll-succeeds = { $who } is about to succeed.
players-roll-fails = { $who } is about to fail.
players-roll-amount = A roll of { $dice }
players-best-of-two = { $number }, best of two
players-worst-of-two = { $number }, worst of two
players-extra-action = One more action.
players-guards = Can step in: { $guards }.
players-also-called = Rolling too: { $names }.
players-say-total = How much?
players-cue-now = Your move!
players-cue-turn = Your turn!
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
players-ally = ally
players-fallen = { $count } down
players-more = and { $count } more
players-hits-on = hits on { $number }
players-winding-up = { $count } more { $count ->
        [one] action
       *[other] actions
    }
players-comes-in = in { $time }
players-ready = ready
players-by-itself = works by itself
players-not-now = not now
players-cannot-pay = cannot pay for it
players-count = ×{ $count }
players-count-not-now = ×{ $count }, not now
players-used-up = used up
players-uses = { $count } { $count ->
        [one] use
       *[other] uses
    } left

## The log

story-initiative = { $who } has initiative { $what }.
story-initiative-called = Everyone rolls initiative next round.
story-joined = { $who } { $count ->
        [1] arrives
       *[other] arrive
    }.
story-entered = { $who } { $count ->
        [1] enters
       *[other] enter
    } the fight.
story-summoned = { $who } summons { $what }.
story-left = { $who } { $count ->
        [1] leaves
       *[other] leave
    } the fight.
story-vanished = { $who } { $count ->
        [1] vanishes
       *[other] vanish
    }.
story-changed-side = { $who } { $count ->
        [1] changes
       *[other] change
    } sides.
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
story-paid-hp = { $who } pays { $what } HP.
story-redirected = { $who } takes the hit instead.
story-not-healed = { $who } cannot be healed.
story-rested = { $who } { $count ->
        [1] rests
       *[other] rest
    }.
story-failed = { $what } fails.
story-critical-success = A critical success!
story-blocked = { $who } { $count ->
        [1] blocks
       *[other] block
    }.
story-blocked-partly = { $who } { $count ->
        [1] blocks
       *[other] block
    } some of it.
story-block-failed = { $who } { $count ->
        [1] fails
       *[other] fail
    } to block.
story-dodged = { $who } { $count ->
        [1] dodges
       *[other] dodge
    }.
story-dodged-partly = { $who } { $count ->
        [1] dodges
       *[other] dodge
    } some of it.
story-dodge-failed = { $who } { $count ->
        [1] fails
       *[other] fail
    } to dodge.
story-warded = { $who } is warded.
story-locked = { $who } cannot use { $what } for now.
story-rerolled = { $who } rolls again.
story-foiled = { $who } is foiled.
story-stays-up = { $who } stays up.
story-winding-up = { $who } is preparing { $what }.
story-released = { $who } unleashes { $what }.
story-windup-broken = { $who } has to break off { $what }.
story-came-due = { $what }, which { $who } set going, takes effect.
story-takes = { $who } { $count ->
        [1] takes
       *[other] each take
    } { $points } damage.
story-unharmed = { $who } { $count ->
        [1] takes
       *[other] take
    } no damage.
story-struck = { $who } { $count ->
        [1] is
       *[other] are
    } hit.
story-struck-for = { $who } { $count ->
        [1] is
       *[other] are
    } hit for { $points }.
story-suffers = { $who } { $count ->
        [1] suffers
       *[other] suffer
    } from { $what }.
story-suffers-for = { $who } { $count ->
        [1] takes
       *[other] each take
    } { $points } from { $what }.
story-healed = { $who } { $count ->
        [1] is
       *[other] are
    } healed.
story-healed-by = { $who } { $count ->
        [1] is
       *[other] are
    } healed by { $points }.
story-fell = { $who } { $count ->
        [1] is
       *[other] are
    } down.
story-rose = { $who } { $count ->
        [1] is
       *[other] are
    } back up.
story-effect = { $who } { $count ->
        [1] gets
       *[other] get
    } { $what }.
story-immune = { $what } does not take hold of { $who }.
story-effect-ended = { $what } ends for { $who }.
story-ready = { $who } can use { $what } again.
story-gains = { $who } { $count ->
        [1] gains
       *[other] each gain
    } { $what }.
story-loses = { $who } { $count ->
        [1] loses
       *[other] each lose
    } { $what }.
story-reopened = The fight goes on.

## The page

page-title = Secha
page-lost = No connection to the GM's laptop. Trying again…
page-outdated = This link no longer works. Ask the GM for the new one.
page-theme = Dark or light
page-heroes = Heroes
page-tap = Tap a hero to read the sheet, and to say which is yours.
page-foes = Everyone else
page-story = Before that
page-effects = Effects
page-coming = Coming
page-nature = By nature
page-weapons = Weapons
page-abilities = Abilities
page-defence = Defence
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
