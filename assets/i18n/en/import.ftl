## The whole table

import-not-a-table = This is no table that Secha can read. Save it as xlsx, ods or CSV, with no password.
import-too-large = The table is too large. It may have { $rows } rows, { $columns } columns and { $mib } MiB.
import-no-header = The table has no row of headers with both "Name" and "HP" in it. Put one above the creatures, which take a row each.
import-no-rows = There are no creatures under the headers.
import-unused-columns = Columns that were not used: { $headers }.
import-armor-class = The column "{ $header }" was not used: it reads as armour class, and armour here is what is taken off each wound.
import-unused-sheet = The sheet "{ $sheet }" was not used: it has no headers "Name" and "HP".
import-encoding = The text was read as { $encoding }. If the names look wrong, save the table as xlsx.

## A row

import-row = Row { $row }
import-sheet-row = Sheet "{ $sheet }", row { $row }
import-skipped = { $row } is left out. { $cause }
import-totals = { $row } is taken for totals, and left out.
import-corrected = { $row }: the dice cannot show the number beside them, so the number is taken.
import-cell = { $header }, "{ $text }": { $cause }
import-no-name = It has no name.
import-no-hp = It has no hit points.
import-repeated = An earlier row has this name.
import-too-many-cells = It has more cells than there are headers. Put a text with commas or semicolons in quotes.
import-unclosed-quote = A quote is not closed, and has taken in the rows below.
import-not-a-number = write one whole number, such as 2.
import-not-hp = write a whole number from 1, or dice, such as 1200 or 6d10+12.
import-not-damage = write dice, with at most a weapon before them and a kind after, such as "Bite 1d6+2 cold".
import-not-yes-or-no = write yes or no.
import-date = the spreadsheet has made a date of it. Type it again with an apostrophe first: '2-7.
import-garbled = some letters cannot be read. Type it again.
import-too-long = a name may have { $limit } letters.

import-weapon = Strike

## The command

import-is-table = this is a table: { $path }
import-advice = paste its rows into the home screen's list of creatures, or run: secha import "{ $path }"
help-import = Turn a spreadsheet's rows into creatures
help-table = A table: CSV, TSV, xlsx, xls or ods
help-into = Add them to this file; without it they are printed
help-update = Give creatures that are there already the table's figures
import-exists = { $name } is there already, and stays as it is. To take the table's figures, add --update.
import-added = { $count ->
    [one] { $count } creature
   *[other] { $count } creatures
} taken from the table.

## The screen

import-title = From a table
import-row-on-shelf = From a table: Excel, CSV or pasted rows
import-how = Copy a table's rows with their headers, such as Name, HP and Damage, and paste them here. Or choose a file: drag it into this window, or put it in the campaign's folder.
import-file = File
import-read = Read: { $count }
import-remarks = Take note
import-column-name = Name
import-column-hp = HP
import-column-weapons = Weapons
import-column-rest = Also
import-is-there = there already
import-will-update = will be updated
import-attack = attack { $bonus }
import-initiative = initiative { $bonus }
import-armor = armour { $armor }
import-shield = shield
import-level = level { $level }
import-none-ticked = Nobody is ticked.
import-hint-read = read it
import-hint-take = take { $count }
import-hint-tick = tick
import-hint-all = all
import-hint-back = back
