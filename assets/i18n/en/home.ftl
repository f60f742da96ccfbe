## The home screen

home-name = Secha
home-what-it-is = Secha runs your fights; the players roll the dice.
home-advice = Choose a fight and press { $enter }, or press { $new } to put one together.
home-advice-empty = No heroes here yet. { $tab } writes them down, { $new } starts a quick fight, { $enter } tries an example.
home-fights = Fights
home-unfinished = Unfinished fights
home-files = In this folder
home-examples = Examples
home-elsewhere = Other unfinished fights
home-finished = Finished fights
home-unreadable = Saves that cannot be read
home-rehearsals = Rehearsals
home-campaigns = Campaigns
home-found = Make this folder a campaign
home-campaign-faulty = The campaign's files have errors
home-about-faulty = Mend these and press Enter. Nothing has been written over, and the party is as last recorded.
home-about-history = Every fight and camp, with your notes. You can go back to any of them, after seeing what that would change.
home-about-sheets = Each hero's sheet, wounds and bag in plain sentences, to send to the group's chat.
home-party-fresh = The party, before its first fight
home-party-since = The party. { $what }
home-hint-history = history
home-hint-sheets = sheets
home-has-errors = has errors
home-faulty = This cannot be opened
home-mend-first = The file has errors. Mend them, save it, and try again.
home-danger = Danger
home-carried = The party as it was left in: { $fight }
home-too-large = This fight is too large for a preview. Open it to see it.
home-about-new-fight =
    A fight that nobody prepared: the party as it stands against any creatures of this folder or of the built-in bestiary.

    Play it at once, or write it to a file for another evening.
home-about-new-fight-empty =
    Type in the heroes' names and hit points, then choose their foes from the built-in bestiary or invent them.

    Play the fight at once, or write it to a file for another evening.
home-party-after = The party after: { $fight }
home-party-in = The party in an unfinished fight: { $fight }
home-to-camp = camp: rest, healing, loot
home-to-camp-unfinished = end that fight and make camp
home-more-heroes = and { $count } more
home-down = DOWN
home-written = Written: { $path }
home-round-and-age = round { $round }, { $age }
home-just-now = just now
home-minutes-ago = { $count } min ago
home-hours-ago = { $count } h ago
home-days-ago = { $count } { $count ->
        [one] day
       *[other] days
    } ago
home-has-unfinished = There is an unfinished fight
home-continue = Continue
home-anew = Start anew
home-anew-help = with any edits to the file; the old fight is kept
home-hint-open = open
home-hint-continue = continue
home-hint-put-together = put it together
home-hint-new-fight = new fight
home-hint-camp = camp

## Before a fight

setup-title = Before the fight
setup-party-starts = The party starts
setup-how = Play or rehearse
setup-play = Play
setup-play-aside = the party as it stands; wounds and loot last
setup-rehearse = Rehearse
setup-rehearse-aside = the party as it stands; nothing is recorded
setup-rehearse-fresh = Rehearse fresh
setup-rehearse-fresh-aside = the heroes as their sheets have them
setup-which-save = Take the party from which fight?
setup-guest = guest
setup-hint-rehearse = rehearse
setup-after = with its wounds and bags from: { $fight }
setup-unfinished = unfinished, { $age }
setup-fresh = fresh, as the file has it
setup-line-up = Line-up
setup-story = Story
setup-reminder = Round { $round }: { $text }
setup-left-out = left out
setup-unaware = unaware
setup-hidden = hidden
setup-newcomer = fresh
setup-from-round = from round { $round }
setup-needs-two-sides = A fight needs two sides with someone standing in round 1.
setup-replay = The same encounter again, so the party starts fresh.
setup-hint-start = play
setup-hint-fresh = start fresh
setup-hint-carry = other way
setup-hint-leave-out = in or out
setup-hint-hit-points = hit points
setup-hint-unaware = unaware

carry-newcomers = Not found in the earlier fight, so starting fresh: { $names }
carry-sitting-out = Not in this fight, and kept as they were for a later one: { $names }
carry-unreadable = The last fight here cannot be read, so the party starts fresh: { $cause }

## A fight that nobody prepared

new-title = New fight
new-side-heroes = Heroes
new-side-foes = Foes
new-weapon = Strike
new-file-comment = Made with "New fight". After a change, look for mistakes with: secha check FILE
new-creatures = Creatures
new-type-a-name = type a name
new-type-another = or type another name
new-built-in = built in
new-hp = Hit points { $hp }
new-invent = + Invent one…
new-invent-named = + Invent: { $name }
new-add-hero = Add a hero…
new-faulty-file = Has errors, so its creatures are not listed: { $path }
new-needs-heroes = Add a hero first: Tab leads to the line-up.
new-needs-foes = Find a creature and add it with +. The estimate of danger will follow.
new-party-is-down = Every hero is down. Let them rest in the camp first.
new-hero-title = Hero { $number }
new-hero-help = A name and hit points are enough; with damage, the danger can be estimated too. An empty name ends the list.
new-foe-title = An invented creature
new-foe-help = A name, hit points and damage make a creature. With no damage, it is asked for at each hit.
new-file-title = Write the fight to a file
new-file-help = It will be { $file }, in this folder. No file is ever written over.
new-not-written = { $path } is not written: { $cause }
new-field-name = Name
new-field-hp = Hit points
new-field-damage = Damage
new-field-title = Title
new-damage-example = such as 1d8+2
new-needs-name = Type a name.
new-name-too-long = A name can have up to { $limit } characters.
new-name-taken = Someone in this fight has that name already.
new-name-in-files = Your files have a creature of that name. Find it by search, or choose another name.
new-needs-hp = Hit points are a whole number from 1 to { $limit }.
new-hint-add = add
new-hint-invent = invent
new-hint-count = how many
new-hint-line-up = line-up
new-hint-search = search
new-hint-to-file = to a file
new-hint-write = write
new-hint-next = next
new-hint-done = done

## The camp

camp-title = The camp
camp-made = The party makes camp.
camp-question = What does the party do in camp?
camp-offer = Make camp: rest, healing and loot
camp-party = The party
camp-rest = rest: health and resources
camp-heal = heal
camp-give = give an item, or take it away
camp-check = roll a check
camp-effect = place or cure an effect
camp-set = correct a number
key-camp-after-fight = when the fight is over: make camp
camp-no-party = Outside a campaign, the camp opens after the party's first fight.

## The keys of these screens

keys-home = The home screen
keys-setup = Before a fight
keys-new-fight = New fight
key-new-fight = put a new fight together
key-camp = make camp: rest, healing, loot and checks between fights
key-leave-out = leave out, or bring back
key-hit-points = hit points at the start
key-unaware = catch unaware
key-carry = in a campaign, play or rehearse; outside one, take the party from another fight
key-start-fresh = start with a fresh party; in a campaign that is a rehearsal
key-more = one more of this creature
key-fewer = one fewer
key-other-list = from the search to the line-up, and back
key-invent = invent a creature
key-write-file = write the fight to a file
