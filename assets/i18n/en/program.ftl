## Help

help-about = Secha runs tabletop fights for a game master.
help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-name-options = OPTIONS
help-name-command = COMMAND
help-name-file = FILE
help-name-save = SAVE
help-name-folder = DIR
help-name-shell = SHELL
help-name-address = ADDRESS
help-run = Play with no screen: commands in, the account out
help-check = Report what is wrong with files
help-new = Write commented files to start from
help-simulate = Play an encounter many times, to see how dangerous it is
help-watch = Show the players' view of a running fight
help-log = Write a fight's account and figures as Markdown
help-party = Write each hero's sheet and state, for the group's chat
help-name-hero = HERO
help-campaign = Play as part of the file's campaign: take its party, and record the result
help-campaign-folder = A campaign's folder; by default the current one
help-hero = Only this hero
help-completions = Write a shell's completion script
help-file-or-home = An encounter (.ron), a saved fight (.fight) or a campaign's folder; with none, the home screen
help-file = An encounter (.ron) or a saved fight (.fight)
help-files = Encounters, parties, bestiaries, house rules or saved fights
help-folder = Where to write; nothing is overwritten
help-saved-fight = A saved fight
help-save-or-latest = A saved fight; by default, always the latest
help-shell = bash, elvish, fish, powershell or zsh
help-lang = The language; by default the system's
help-seed = Fix the program's dice
help-dice = Whose rolls are asked for; by default the players'
help-defence = Whether creatures block and dodge by themselves
help-save = Keep the fight in this new file
help-carry = The party starts as it ended that fight
help-json = Write JSON
help-players = Only what the players may know
help-brief = A recap for the group's chat: plain text, with no secrets
help-output = Write it to this new file, as UTF-8
help-fights = How many fights to play; by default 100000
help-threads = How many threads to use; by default one a core
help-help = Show this help
help-version = Show the version

## Calls that go wrong

call-see-help = For the commands and options, run: secha --help
call-needs-value = { $argument } needs a value
call-bad-choice = "{ $value }" does not fit { $argument }; choose from: { $choices }
call-bad-number = "{ $value }" does not fit { $argument }: it is not a whole number, or it is too small or too large
call-missing = { $argument } is missing
call-repeated = { $argument } is given twice
call-unexpected = "{ $argument }" is not expected here
call-io = Reading or writing failed: { $cause }
call-press-enter = Press Enter to close this window.
call-refused = Refused: { $reason }
call-no-sides = { $path } has no sides, so there is no fight in it. Open an encounter that includes it.
call-nobody-to-carry = None of this encounter's players took part in { $path }, so there is nothing to carry over.
call-already-begun = This fight has begun, so --seed and --carry change nothing.
call-no-terminal = The screen needs a terminal. To play from a script or a pipe, use: secha run FILE
call-new-exists = { $path } exists already, so nothing was written.
call-new-done = Edit these in any text editor. To play: secha "{ $path }"
call-carry-too-late = This fight has begun, so --carry changes nothing.
call-campaign-and-carry = --campaign and --carry do not go together: a campaign has its own party.
call-no-such-hero = "{ $name }" is no folder and no hero's name. The heroes: { $names }

## Saves

save-summary = a saved fight, "{ $name }", in round { $round }
