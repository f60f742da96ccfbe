### Saved fights.

save-exists = this file exists already and is left as it is; open it to continue that fight, or choose another name
save-in-use = this fight is open in another copy of Secha; close that one, or look on with "secha watch"
save-changed = another program has changed the file
save-not-a-save = this is not a saved fight
save-newer = saved by a newer Secha ({ $release }) in format version { $version }; this one reads up to version { $known }, so update it
save-no-start = the save is cut off before the fight's start, so it holds no whole step
save-damaged-start = the save is damaged at line { $line }, before the fight's start; the file is left as it is
save-damaged = the save is damaged at line { $line }; the file is left as it is. To go on from the last step before the damage, open it with: --save NEW.fight
save-cut-off = The save was cut off; it opens at its last whole step.
save-recovered = The save is damaged at line { $line }; this copy goes on from the step before.
save-failing = NOT SAVED: { $cause }. The fight goes on, and will be saved as soon as it can be.
save-mended = The whole fight is saved again.
disk-not-found = there is no such file or folder
disk-denied = access is denied
disk-full = the disk is full
disk-read-only = the disk is read-only
disk-not-a-folder = a file stands where a folder should be
save-utf-16 = the save has been turned into UTF-16, probably by an editor or a shell; the file is left as it is. Open it in a text editor and save it as UTF-8
save-gave-way = Another program has taken over { $old }, and it is left as it is. This fight is kept in { $new } instead, with all its history.
save-moved = The fight could not be saved in { $old }: { $cause }. The whole of it is in { $new }

## Going back.

history-amended = Taken back in all: { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } and { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } of the log.
history-gone-back = Went back { $commands ->
        [one] { $commands } command
       *[other] { $commands } commands
    }, to round { $round }. Redo returns from here.
history-returned = Done again: { $commands ->
        [one] { $commands } command
       *[other] { $commands } commands
    }, up to round { $round }.
history-nothing-after-line = no command came after that line; to take the line itself back, use undo

## Reading the encounter's files again.

reload-no-file = this fight did not come from a file, so there is nothing to read again
reload-faulty = the files cannot be read, and the fight stays as it was
reload-warnings = The files have warnings; "secha check" shows them.
