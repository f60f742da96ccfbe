## The whole table

import-not-a-table = Такую таблицу Сеча прочесть не может. Сохраните её как xlsx, ods или CSV, без пароля.
import-too-large = Таблица слишком велика. Предел: строк — { $rows }, столбцов — { $columns }, размер — { $mib } МиБ.
import-no-header = В таблице нет строки с заголовками «Имя» и «ОЗ». Поставьте её над существами: по строке на каждое.
import-no-rows = Под заголовками нет ни одного существа.
import-unused-columns = Не использованы столбцы: { $headers }.
import-armor-class = Столбец «{ $header }» не использован: похоже, это класс доспеха, а броня здесь вычитается из урона.
import-unused-sheet = Лист «{ $sheet }» не использован: на нём нет заголовков «Имя» и «ОЗ».
import-encoding = Текст прочитан в кодировке { $encoding }. Если имена выглядят странно, сохраните таблицу как xlsx.

## A row

import-row = Строка { $row }
import-sheet-row = Лист «{ $sheet }», строка { $row }
import-skipped = { $row } пропущена. { $cause }
import-totals = { $row } похожа на итоги и пропущена.
import-corrected = { $row }: на этих кубиках не выпадет число, записанное рядом, поэтому взято число.
import-cell = { $header }, «{ $text }»: { $cause }
import-no-name = В ней нет имени.
import-no-hp = В ней нет здоровья.
import-repeated = Такое имя уже есть выше.
import-too-many-cells = В ней больше ячеек, чем заголовков. Текст с запятыми или точками с запятой берите в кавычки.
import-unclosed-quote = Кавычка не закрыта и захватила строки ниже.
import-not-a-number = нужно одно целое число, например 2.
import-not-hp = нужно целое число от 1 или кубики, например 1200 или 6к10+12.
import-not-damage = нужны кубики, перед ними можно оружие, после — вид урона, например «Укус 1к6+2 холод».
import-not-yes-or-no = нужно «да» или «нет».
import-date = таблица превратила это в дату. Наберите заново, начав с апострофа: '2-7.
import-garbled = часть букв не читается. Наберите заново.
import-too-long = имя слишком длинное, предел в знаках — { $limit }.

import-weapon = Удар

## The command

import-is-table = это таблица: { $path }
import-advice = вставьте её строки в список существ на главном экране или выполните: secha import "{ $path }"
help-import = Превратить строки таблицы в существ
help-table = Таблица: CSV, TSV, xlsx, xls или ods
help-into = Добавить их в этот файл; без него они выводятся на экран
help-update = Обновить по таблице существ, которые уже есть
import-exists = { $name } уже есть и остаётся без изменений. Чтобы взять числа из таблицы, добавьте --update.
import-added = Из таблицы взято { $count ->
    [one] { $count } существо
    [few] { $count } существа
   *[other] { $count } существ
}.

## The screen

import-title = Из таблицы
import-row-on-shelf = Из таблицы: Excel, CSV или вставка
import-how = Скопируйте строки таблицы вместе с заголовками, например «Имя», «ОЗ» и «Урон», и вставьте сюда. Или выберите файл: перетащите его в это окно либо положите в папку кампании.
import-file = Файл
import-read = Прочитано: { $count }
import-remarks = Обратите внимание
import-column-name = Имя
import-column-hp = Здоровье
import-column-weapons = Оружие
import-column-rest = Прочее
import-is-there = уже есть
import-will-update = обновится
import-attack = атака { $bonus }
import-initiative = инициатива { $bonus }
import-armor = броня { $armor }
import-shield = щит
import-level = уровень { $level }
import-none-ticked = Никто не отмечен.
import-hint-read = прочитать
import-hint-take = взять: { $count }
import-hint-tick = отметить
import-hint-all = всех
import-hint-back = назад
