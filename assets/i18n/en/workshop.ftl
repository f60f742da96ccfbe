# The workshop: its lists, its forms, and writing to the GM's files.

## Lists

shelf-fights = Fights
shelf-heroes = Party
shelf-creatures = Creatures
shelf-abilities = Abilities
shelf-items = Items
shelf-effects = Effects
shelf-rules = Rules
shelf-fight = Fight
shelf-hero = Hero
shelf-creature = Creature
shelf-ability = Ability
shelf-item = Item
shelf-effect = Effect
shelf-house-rules = House rules
shelf-new-fight = Prepare a fight
shelf-new-hero = New hero
shelf-new-creature = New creature
shelf-new-ability = New ability
shelf-new-item = New item
shelf-new-effect = New effect
shelf-about-fight =
    A fight written down beforehand: who faces the party, who comes later, what to be reminded of, and the loot.
    Secha judges the danger as you put it together.
shelf-about-hero =
    A name and hit points are enough for a hero. Weapons, abilities, a bag and a pet can be added at any time.
    Everything is saved by itself.
shelf-about-creature =
    A monster, a pet or a trap. Write your own, or take one from the library and change it.
    Rows of a spreadsheet can be pasted straight into the list.
shelf-about-ability =
    Magic, a domain, a racial trait or a technique. Write what it does and costs, or take one from the library.
    A passive one needs only a bonus. One that fires by itself needs a moment: “when”.
    To give it to a hero, type its name in the hero's form.
shelf-about-item =
    A potion, a thing, or a resource such as mana. To give it to a hero, type its name and how many in the hero's form.
shelf-about-effect =
    Anything that stays on a fighter: a poison, a stun, a blessing. Whatever places it says for how long.
    With only a name, Secha just counts its turns.
shelf-about-rules =
    The check table, and all that your game does its own way.
    With no table, 1 fails, 20 has double power, and a total of 11 succeeds.
    Type the rows as you have them on paper, one at a time: “1 failure”, “8-12 half”, “13-19 success”, “20 critical”.
shelf-search = type a name to find or make
shelf-faulty = The files have errors
shelf-hint-take = take it
shelf-hint-make = make
shelf-hint-edit = edit
shelf-hint-rename = rename
shelf-hint-copy = copy
shelf-hint-delete = delete
shelf-ask-name = What is “{ $name }” called now? The name changes wherever it is used.
shelf-ask-copy = What is the copy of “{ $name }” called?
shelf-ask-delete = Delete “{ $name }”?
shelf-ask-delete-used = “{ $name }” is used by { $users }. Delete it everywhere?
shelf-ask-shared = “{ $name }” is shared by { $users }. Change it for whom?
shelf-for-everyone = For everyone
shelf-own-copy = Make a copy for { $name }
shelf-delete = Delete
shelf-drop-draft = Throw the draft away
shelf-keep = Keep it
shelf-deleted = Deleted “{ $name }”. { $key } brings it back.
shelf-undone = The last change is undone.
shelf-redone = The change is made again.
shelf-name-taken = The name “{ $name }” is taken.
shelf-no-files = This fight has no file of its own, so there is nothing to edit.
shelf-founded = Your campaign now lives in the folder { $path }
shelf-rename-campaign = Rename this campaign
shelf-about-renaming = Only its name changes. The folder stays as it is.
shelf-which = Edit what?

## Forms

form-saved = saved
form-draft = draft
form-card = How it reads
form-card-to-be = As it will be after Enter
form-how-to = What goes here
form-add = add…
form-more-about = { $name }: more
form-from-library = library
form-and-more = and then…
form-new-word = a new word
form-not-all = only in part
form-unread = Not understood, and not written down: “{ $text }”.
form-only-guesses = This is not understood. These are only guesses.
form-unused = Not written down: “{ $text }”.
form-ask-name = Type a new name, with a capital. It will stand for: “{ $text }”.
form-effect-differs = Not written down: “{ $text }”. The effect “{ $name }” says otherwise; F6 on its row opens it.
form-rest-help = Enter takes this, and offers the rest: “{ $text }”.
form-name-it = name it
form-counted-help = This does not exist yet. Enter asks what one of them is called, and makes it.
form-ask-singular = What is one of them called? Mend the ending.
form-shield-has-no-name = A shield has no name: “{ $text }” is not written.
form-kind-first = Choose the kind first. “{ $text }” comes next.
form-effect-has-no-time = “{ $text }” is not needed here: the ability that places an effect says how long it lasts.
form-by-the-table-already = “{ $text }” is not needed: a roll with no table of its own goes by the common one.
form-for-spells-too = abilities too
form-for-effects-too = effects too
form-wrong-unit = “{ $unit }” does not fit here.
form-average = On average { $amount } damage on a plain success.
form-average-each = On average { $amount } damage to each on a plain success.
form-is-new = make it
form-own-only = its alone
form-with-details = in detail
form-leave-out = leave out
form-several = several at once
form-several-label = several at once…
form-several-words = several, and, both, more
form-more-offers = { $count } more
form-which = which
form-which-round = round
form-which-number = number
form-what-text = text
form-how-much = how much
form-half-damage = half damage
form-no-damage = no damage
form-more-damage = weak: ×1.5
form-double-damage = weak: ×2
form-plain-success = success
form-half-power = half
form-double-power = double
form-failure = Failure
form-just-one = just one
form-library-help = { $about } It is copied into the campaign, where you can change it.
form-new-help = { $kind } “{ $name }” does not exist yet. Enter makes it, and then you come back here.
form-tip-creature = Type as on paper: “Axe 1d10+2”, “shield”, “Mana 12”, an ability's name, “+2 to initiative”, “immune to poison”, “race elf”. Enter lists all there is.
form-tip-ability = Type as on paper: “3d6 fire”, “poison 3 turns”, “heal 2d6”, “all enemies”, “cooldown 3”, “4 mana”, “uses 1”, “if”, “when”. Enter lists all there is.
form-tip-item = Type as on paper: “heal 2d4+2”, “2d6 fire”, “cure poison”, “all enemies”. Enter lists all there is.
form-tip-effect = Type as on paper: “1d4 poison” (each turn), “-2 to attack”, “armour 2”, “forbids action”, “absorbs 10”. Enter lists all there is.
form-tip-fight = Who faces the party: “bandit 3”, or “wolf 2, enters 2”. Also “loot gold 30”, “reminder”, “goal”. Enter lists all there is.
form-tip-rules = A row of the table as on paper: “8-12 half”, “20 critical x2”. Enter lists every rule that can be changed.
form-tip-outcomes = What happens: “2d6 fire”, “heal 1d8”, “poison 3 turns”, “cure”, “if”, “on self”. Enter lists all there is.
form-tip-more = Type what else to add, or press Enter to see all there is.
form-tip-formula = A number, dice or a formula: “5”, “2d6+1”, “1d8 + Strength”, “target.max_hp / 2”, “amount * 150%”.
form-tip-condition = Choose a condition, or type a comparison: “target.hp less than 10”, “Mana at least 3”.
form-tip-text = Any text. “{ $mark }” between spaces begins a new line.
form-hint-list = all there is
form-hint-change = change
form-hint-remove = remove
form-hint-open = open
form-hint-try = try out
form-hint-choose = choose
form-hint-next = next
form-hint-cancel = never mind
form-outcome = what happens
form-quoted = “{ $text }”
form-names-a-draft = “{ $name }” is still a draft. F6 opens it.
form-unknown-variable = Nobody has a stat called “{ $name }”. Give it to whoever uses this, by typing “{ $name } 3” in their form.
form-stays = This cannot be removed.
form-nothing-to-undo = There is nothing to undo.
form-nothing-to-redo = There is nothing to redo.
form-nothing-fits = This is not understood. Type one fact at a time, and a new name with a capital. An empty line lists all there is.
form-type-or-leave = Something has to be typed here. Esc leaves it for later.
form-needs-number = This takes a whole number.
form-too-small = This takes a number from { $least }.
form-needs-success = The table needs a row for an ordinary success, such as “13-19 success”.
form-needs-sides = Add who fights: at least two sides have to be there in round 1.
form-left-as-draft = “{ $name }” is still a draft. It comes into the game once you finish it.
form-ask-conflict = Another program has changed { $file }, and Secha has read it again. What about your change?
form-keep-mine = Make it in the new file
form-passive-already = it is passive by itself: write what it gives
form-take-theirs = Keep what the file says

## Words that are typed. Lists of small words have no capitals.

form-small-words = to, for, of, on, in, a, an, the, by, with, takes, take, gets, get, its, their, use
form-opening-words = when, at, as, after, before, each, against, from, instead, while
form-words-for-passive = passive, passively
# No name begins with one of these, even with a capital.
form-sentence-openings = applies, gives, deals, removes, heals, whoever, ignoring, ignores
form-words-for-weakest = weakest, most wounded, with the least health
form-words-for-strongest = healthiest, with the most health
form-words-for-random = at random, random
form-words-for-user = self, itself, himself, herself, caster
form-words-for-attacker = attacker
form-words-for-foe = enemy, foe
form-words-for-foes = enemies, foes
form-words-for-friend = ally, friend
form-words-for-friends = allies, friends, party
form-words-for-anyone = target, victim, hero
form-words-for-several = targets, heroes
form-words-for-all = all, every, each
form-words-for-other = other, another
# They stand before a fighter, and change nothing that Secha could check.
form-words-before-a-fighter = a, an, the, any, chosen, different, living, fallen, wounded
form-words-for-paying = loses, pays, spends
form-words-for-giving = gives, grants, applies
form-words-for-chance = chance
form-words-for-each = for each, per
form-words-for-two-times = twice
form-words-for-three-times = thrice
form-words-for-apiece = of, for
form-words-for-against = against, if
form-words-for-any-damage = to all damage, to any damage
form-words-for-by-the-table = by the table
form-words-for-softening = reduces
form-words-for-next-attack = on the next attack, to the next attack, the next attack, next attack
form-words-for-one-turn = until its next turn, until the next turn, for a turn, for a round
form-one-turn = 1 turn
form-full-health-of-target = target.max_hp
form-health-of-target = target.hp
form-words-for-points = health, points
form-words-for-if = if
form-words-for-whole-fight = until the end of the fight, for the rest of the fight
# They begin a fact and add nothing to it.
form-idle-openings = passively, passive, can be used
form-idle-openings-of-items = single use
# Set phrases and what they mean, tried in this order. "#" is a number.
form-idioms =
    when an ally is attacked → guards
    takes the hit instead → guards, turns the hit onto the target
    cannot be dodged → , may be met by block, may be met by ability
    cannot be blocked → , may be met by dodge, may be met by ability
    on a critical hit → on a hit, only if critical,
    once a/per round/turn → once a fight, uses come back with each round
    once a/per day → once a fight, uses come back at a rest
form-units = time, times, x, ×
form-units-of-time = turn, turns, round, rounds
form-units-of-harm = damage, hp
# From one up, each with its forms.
form-numerals = one, two, three, four, five, six, seven, eight, nine, ten
form-words-for-twice = double, doubles, doubled, twice the, x2, ×2
form-words-for-thrice = triple, triples, tripled, x3, ×3
form-words-for-more = more
form-words-for-less = less
form-words-for-instead = instead
form-words-for-taking = takes, taken, incoming
form-and = and
form-at-most = at most
form-at-least = at least
form-less = less than
form-greater = more than
form-below = below
form-above = above
form-words-for-half = half
form-equal = equals
form-power = to the power of
form-words-of-failure = fail, miss, fumble, botch
form-words-of-half = half, partial, glanc, weak
form-words-of-critical = crit, double
form-words-of-success = success, hit
form-words-from = from
form-words-up-to = below, under, to, up
form-usual-weapons = sword, axe, dagger, knife, bow, crossbow, spear, mace, hammer, club, staff, sabre, rapier, sling, fist, fists, bite, claws, fangs, sting
form-usual-things = Gold, Silver, Coin, Gem, Rope, Torch, Lantern, Tinderbox, Ration, Flask, Waterskin, Pot, Tent, Blanket, Shovel, Hook, Lockpick, Key, Map, Letter, Arrow, Bolt, Pelt
form-usual-kinds = fire, cold, lightning, poison, acid, holy, dark, slashing, piercing, crushing
form-usual-stats = Strength, Agility, Endurance, Intelligence, Wisdom, Charisma, Will
form-usual-tags = undead, beast, flying, boss
form-usual-races = human, elf, dwarf, gnome, orc, goblin, halfling
form-usual-classes = warrior, fighter, mage, wizard, priest, cleric, thief, rogue, ranger, druid, paladin, bard

## Trying a thing out

trial-title = Trial: { $name }
trial-tester = Tester
trial-ally = Partner
trial-dummy = Dummy
trial-apply = Place { $name }
trial-finish-first = This is still a draft. Finish it, and then it can be tried out.
trial-reminder = This is a trial, and changes nothing in the campaign. { $key } goes back to the workshop.

## Writing

edit-invalid = { $file }: { $cause }
edit-faulty = { $file } has errors, so Secha leaves it alone. Mend them in a text editor.
edit-changed = Another program has changed { $file }. Secha has read it again, and changed nothing.
edit-unwritable = Could not write { $file }: { $cause }
edit-recoded = { $file } was in an old encoding, and is in UTF-8 now.

## Keys

keys-workshop = Lists and forms
key-next-list = the next list; in a form, the next hole
key-previous-list = the list before; in a form, the hole before
key-search-fights = find a fight by its name
key-add = add one
key-edit = edit it; in a form, open what is named here
key-edit-in-fight = edit a fighter, an ability or an effect
keywords-edit = change mend correct workshop new spell ability level sheet
key-rename = rename it everywhere
key-copy = make a copy
key-delete = delete it; in a form, remove the row or the hole
key-try = try it out in a trial fight
key-undo-edit = undo a change
key-redo-edit = make the change again
key-hole-left = the hole to the left
key-hole-right = the hole to the right
key-move-up = move the row up
key-move-down = move the row down
