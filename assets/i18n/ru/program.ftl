## Help

help-about = Сеча ведёт настольные бои вместе с мастером.
help-usage = Вызов:
help-commands = Команды:
help-arguments = Аргументы:
help-options = Параметры:
help-name-options = ПАРАМЕТРЫ
help-name-command = КОМАНДА
help-name-file = ФАЙЛ
help-name-save = СОХРАНЕНИЕ
help-name-folder = ПАПКА
help-name-shell = ОБОЛОЧКА
help-name-address = АДРЕС
help-run = Бой без экрана: команды на входе, журнал на выходе
help-check = Проверить файлы и объяснить ошибки
help-new = Создать заготовки файлов с пояснениями
help-simulate = Сыграть бой много раз и оценить его опасность
help-watch = Показать экран игроков для идущего боя
help-log = Вывести журнал и итоги боя в Markdown
help-party = Вывести лист и состояние каждого героя, для чата группы
help-name-hero = ГЕРОЙ
help-campaign = Играть как часть кампании: взять её отряд и записать итог
help-campaign-folder = Папка кампании; по умолчанию текущая
help-hero = Только этот герой
help-completions = Вывести автодополнение для оболочки
help-file-or-home = Бой (.ron), сохранение (.fight) или папка кампании; без них — главный экран
help-file = Файл боя (.ron) или сохранение (.fight)
help-files = Бои, отряды, бестиарии, домашние правила или сохранения
help-folder = Куда записать; ничего не перезаписывается
help-saved-fight = Сохранённый бой
help-save-or-latest = Сохранённый бой; по умолчанию всегда последний
help-shell = bash, elvish, fish, powershell или zsh
help-lang = Язык; по умолчанию системный
help-seed = Закрепить броски программы
help-dice = Чьи броски вводятся вручную; по умолчанию игроков
help-defence = Защищаются ли существа мастера сами
help-save = Сохранять бой в этот новый файл
help-carry = Отряд начинает таким, каким закончил тот бой
help-json = Выводить JSON
help-players = Только то, что можно знать игрокам
help-brief = Краткий пересказ для общего чата: простой текст, без секретов
help-output = Записать в этот новый файл, в кодировке UTF-8
help-fights = Сколько боёв сыграть; по умолчанию 100000
help-threads = Сколько потоков занять; по умолчанию все ядра
help-help = Показать эту справку
help-version = Показать версию

## Calls that go wrong

call-see-help = Команды и параметры: secha --help
call-needs-value = нет значения для { $argument }
call-bad-choice = «{ $value }» не подходит для { $argument }; можно: { $choices }
call-bad-number = «{ $value }» не подходит для { $argument }: это не целое число, либо оно слишком мало или велико
call-missing = не хватает аргумента { $argument }
call-repeated = параметр { $argument } указан дважды
call-unexpected = лишний или неизвестный аргумент «{ $argument }»
call-io = Сбой чтения или записи: { $cause }
call-press-enter = Нажмите Enter, чтобы закрыть окно.
call-refused = Отказ: { $reason }
call-no-sides = В файле { $path } нет сторон (sides), поэтому боя в нём нет. Откройте файл боя, который его подключает.
call-nobody-to-carry = Никто из игроков этого боя не участвовал в бою { $path }: переносить нечего.
call-already-begun = Бой уже начат, поэтому --seed и --carry ничего не меняют.
call-no-terminal = Для экрана нужен терминал. Для скриптов и конвейеров есть: secha run ФАЙЛ
call-new-exists = Файл { $path } уже есть, поэтому ничего не записано.
call-new-done = Правьте их в любом текстовом редакторе. Начать бой: secha "{ $path }"
call-carry-too-late = Бой уже начат, поэтому --carry ничего не меняет.
call-campaign-and-carry = --campaign и --carry несовместимы: у кампании свой отряд.
call-no-such-hero = «{ $name }» — не папка и не имя героя. Герои: { $names }

## Saves

save-summary = сохранённый бой «{ $name }», раунд { $round }
