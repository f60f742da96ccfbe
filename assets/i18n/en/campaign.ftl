### The campaign: its record, its camp, and how a folder becomes one.

## A campaign, and why it may not be able to go on

campaign-outside = { $path } is in no campaign: there is no secha.ron with heroes there or above it. To make one, use the home screen.
campaign-held = The party is in an unfinished fight: { $fight }. Finish that one first, or end or discard it on the home screen.
campaign-in-doubt = { $cause } To choose how to go on, run: secha "{ $path }"
campaign-former-name = Is { $new } the former { $old }? The one has no saved state, and the other no sheet. To answer, run: secha "{ $path }"
campaign-not-the-latest = The party has moved on since this fight, so it can only be read or rehearsed.
campaign-fight-is-past = This fight is in the past. You can read it; any command here is a rehearsal, in a copy.
campaign-place-taken = { $path } will not do: a copy needs a new folder outside the campaign.
campaign-faulty = The campaign's files have errors, which the home screen shows. Until they are mended, the heroes' sheets are as last seen.
campaign-fresh = The party has no history yet, so the heroes start as their sheets have them.
campaign-newcomers = New to the party, so starting fresh: { $names }
campaign-without-sheets = No longer among the heroes, and kept as they were: { $names }
campaign-unwritten = THE PARTY IS NOT SAVED: { $cause }. Play goes on, and the home screen offers a copy elsewhere.
campaign-rescued = The party could not be saved in { $old }: { $cause }. The whole campaign is now in { $new }
campaign-not-rescued = The party could not be saved in { $old }: { $cause }. No other folder took a copy either.
crossroads-hint-choose = choose
unwritten-title = The campaign's folder cannot be written
unwritten-copy = Copy the campaign
unwritten-copy-detail = to a new folder, and go on there
unwritten-copy-help = Type the path of a new folder. It gets the campaign's files, its fights and the party as it stands now.
unwritten-go-on = Play on here
unwritten-go-on-detail = a copy is made when you quit

## A record that does not tell how the party stands

doubt-title = How does the party stand?
doubt-diverged = The campaign has gone on in two places, as on two computers.
doubt-missing = The latest entry of the party's record is missing from saves/party. If the folder is still being synced, wait for that.
doubt-damaged = An entry of the party's record cannot be read: { $path }: { $cause }.
doubt-not-as-written = the file is damaged
doubt-both-are-kept = Choose the one to go on with. The other stays in the history, and you can go back to it.
doubt-nothing-is-lost = Below is the last that is known. No file is written over, whichever you choose.
doubt-continuation = Continuation { $number }
doubt-go-on = Go on from
doubt-fresh = Start fresh
doubt-fresh-detail = the heroes as their sheets have them
former-question = Is { $new } the former { $old }?
former-question-several = Is { $new } a former hero under a new name?
former-text = { $new } is new among the heroes. Wounds and a bag are kept for someone who is no longer listed: { $old }.
former-yes = Yes: { $old }
former-yes-detail = with the same wounds and bag
former-no = No, someone new
former-no-detail = starts fresh; the old state is kept too

## A fight that holds the party

held-title = The party is in another fight
held-text = This fight is not over: { $fight }, round { $round }. The party can be in only one at a time.
held-save-behind = Its save, { $file }, is damaged or ends too soon. The party is as last recorded.
held-save-missing = Its save, { $file }, is missing or cannot be read. The party is as last recorded.
held-back = Go back to it
held-back-detail = from where you stopped
held-behind-detail = from its last saved step, with the party as it was then
held-end = End it
held-end-detail = the party keeps its wounds
held-discard = Discard it
held-discard-detail = the party is as it was before it
held-rehearse = Rehearse
held-rehearse-detail = that fight waits, and nothing is recorded

## Rehearsals

rehearsal-mark = REHEARSAL
rehearsal-offer = Make this rehearsal real
rehearsal-made-real = This fight now counts, and the party follows it.
rehearsal-not-this-party = Only a rehearsal that took a campaign's party as it stood can be made real.
rehearsal-party-has-moved = The party has changed since this began, so it cannot be made real.
key-rehearse = rehearse: a fight that leaves the party as it is
key-make-real = make a rehearsal real
keywords-make-real = rehearsal count keep record

## The history

history-title = The party's history
history-empty = Nothing has happened yet. Each fight and each camp will be listed here, with your notes.
history-fight = Fight: { $fight }
history-won = Fight: { $fight }. Victory: { $side }
history-under-way = Fight: { $fight }. Unfinished, round { $round }
history-camp-after = The camp after: { $fight }
history-between-fights = Between fights
history-discarded = Discarded: { $fight }
history-went-back = Went back to { $date }
history-settled = The party's state was chosen
history-founded = The folder became a campaign
history-passed-over = Not chosen: { $what }
history-damaged = A damaged entry
history-hint-open = what would change
history-changes = Going back here changes the party so:
history-no-changes = The party stood then just as it does now.
history-lets-go = The unfinished fight is left behind: { $fight }
history-used = uses of { $ability }
history-no-effects = no effects
history-go-back = Go back here
history-go-back-detail = the sheets and the history stay whole
history-read = Open the fight
history-read-detail = to read its log
key-history = the party's history: read it, or go back

## The camp

camp-offer-loot = Make camp, and hand out the loot
camp-loot = the loot of this fight
camp-use = use an ability or a potion
camp-who-uses = Who uses something?
camp-what-is-used = What does { $who } use?
camp-nothing-to-use = This hero has nothing to use in the camp.
camp-edit = a level-up, or a new hero
camp-fate = death, leaving or return
camp-note = a note for the history
keywords-fate = die dead death kill retire sit out absent return resurrect
loot-question = Loot: { $item } ×{ $count }. Who gets it?
loot-split = Split among all
loot-split-marked = Split among the marked
loot-nobody = Leave it
loot-has = has { $count }
loot-left = the loot is left behind
loot-none = There is no loot to hand out. To give something else, press g.
loot-unclaimed = The loot of the last fight is still in the camp: { $fight }
loot-hint-give = give
loot-hint-later = later
fate-whose = Which hero?
fate-which = { $who }: what happens?
fate-returns = Returns
fate-returns-detail = fights with the party again
fate-returns-note = { $who } returns to the party.
fate-sits-out = Sits out
fate-sits-out-detail = stays in the camp, and is left out of fights
fate-sits-out-note = { $who } sits out.
fate-dies = Dies
fate-dies-detail = no rest or healing helps; the bag is kept
fate-dies-note = { $who } dies.
fate-retires = Retires
fate-retires-detail = leaves the party, and can return
fate-retires-note = { $who } retires.
fate-is-active = with the party
fate-is-sitting-out = sitting out
fate-is-dead = dead
fate-is-retired = retired

## The heroes' sheets

sheets-title = The heroes' sheets
sheets-health = { $hp } of { $max } hit points
sheets-domain = domain: { $domain }
sheets-level = level { $level }
sheets-file = heroes
sheets-written = Written, for the group's chat: { $path }
sheets-hint-write = write to a file
sheets-hint-whose = one hero, or all
key-sheets = the heroes' sheets, for the group's chat
keywords-sheets = party character export send

## Making a campaign

founding-title = Make a campaign of "{ $folder }"?
founding-about = A campaign keeps your files, your fights and the party's wounds and bags in one folder. A copy of that folder is a backup of the whole game.
founding-fights = Fights played here: { $count }. They will be copied in, and the originals stay. This is the party that was found:
founding-no-hero = not one of the heroes
founding-which-sheet = { $name }: the files have differing sheets. Which one holds?
founding-hint-found = make it
founding-hint-hero = hero or not
founding-hint-other-fight = another fight
founding-hint-decline = no
founding-new-title = A campaign in a new folder
founding-new-help = Type the campaign's name, or the whole path of its folder.
founding-new-place = Its folder: { $path }
founding-name-in-use = { $path } exists and is no campaign's file, so nothing was written. Rename it, and try again.
founding-manifest-comment = This folder is a campaign. Its fights and the party's wounds and bags are kept in "saves".
founding-include-comment = Every fight that has a side with "party: true" can use what these files define.
founding-heroes-comment = The party: names of creatures in those files.
founding-party-comment = The heroes' sheets, with their abilities and items.
founding-bestiary-comment = The creatures that the party fights.
founding-rules-comment = The group's house rules.
