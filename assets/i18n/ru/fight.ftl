## Names and terms

name-exhaustion = Истощение
name-strike = Удар
name-improvised = Импровизация ({ $kind })
row-failure = провал
row-fumble = полный провал
row-success = успех
row-critical = крит. успех
kind-magic = магия
kind-domain = домен
kind-racial = расовая особенность
kind-item = предмет
kind-potion = зелье
kind-resource = запас
kind-pet = питомец
kind-mercenary = наёмник
kind-summon = призванное существо
aim-self = на себя
aim-ally = { $count ->
        [1] на союзника
        [one] до { $count } союзника
        [few] до { $count } союзников
       *[many] до { $count } союзников
    }
aim-enemy = { $count ->
        [1] на врага
        [one] до { $count } врага
        [few] до { $count } врагов
       *[many] до { $count } врагов
    }
aim-all-allies = на всех союзников
aim-all-enemies = на всех врагов
status-absent = ещё не здесь
status-waiting = со следующего раунда
status-standing = в строю
status-down = лежит
status-left = вне боя
phase-initiative = Инициатива
phase-preparation = Подготовка
phase-action = Действие
phase-reaction = Реакция
phase-over = Бой окончен
phase-end-of-turn = Конец хода
term-initiative = инициатива
term-tie = переброс при равенстве
term-attack = атака
term-check = проверка
term-ability = способности
term-block = блок
term-dodge = уклонение
term-counter = контратака
term-damage = урон
term-healing = лечение
term-armor = броня
forbid-action = без действия
forbid-ability = без способностей
forbid-potion = без зелий
forbid-block = без блока
forbid-dodge = без уклонения
forbid-counter = без контратаки
time-endless = до снятия
time-last-turn = последний ход
time-actions = { $count } { $count ->
        [one] действие
        [few] действия
       *[many] действий
    }
time-ready-in = { $count ->
        [0] со след. хода
        [one] ждать { $count } ход
        [few] ждать { $count } хода
       *[many] ждать { $count } ходов
    }

## What things do

does-drain = вытягивает { $damage }
does-heal = лечит { $dice }
does-cure = снимает: { $effect }
does-summon = призыв: { $who }
does-ward = отводит удар
does-resist = стойкость: { $kind } { $percent }%
does-weakness = уязвимость: { $kind } { $percent }%
does-immune = иммунитет: { $effect }
does-absorb = поглотит { $points }
does-cmd-roll = бросает программа
does-cmd-drink = выпить зелье в подготовке
does-cmd-pass = отказаться или принять удар
does-cmd-attack = атаковать оружием
does-cmd-use = применить способность или предмет
does-cmd-improvise = применить то, чего нет в файлах
does-cmd-interact = взаимодействие с окружающей средой
does-cmd-actor = выбрать, кто из группы ходит
does-cmd-block = блок щитом
does-cmd-dodge = уклониться
does-cmd-counter = контратаковать
does-cmd-damage = нанести урон
does-cmd-heal = вылечить
does-cmd-effect = наложить эффект или метку
does-cmd-cure = снять эффект
does-cmd-join = подкрепление или новый боец
does-cmd-leave = убрать из боя: сбежал, сдался
does-cmd-give = дать или забрать предметы
does-cmd-side = сменить сторону
does-cmd-rename = переименовать бойца
does-cmd-hide = скрыть с экрана игроков
does-cmd-show = показать на экране игроков
does-cmd-note = записать заметку в журнал
does-cmd-skip = боец ничего не делает
does-cmd-delay = ждать и доиграть ход последним
does-cmd-move = переставить в очереди
does-cmd-initiative = в новом раунде все бросают заново
does-cmd-force = разрешить вопреки правилам
does-cmd-as = действовать сейчас, вне очереди
does-cmd-end = объявить победу или ничью
does-cmd-undo = отменить последнюю команду
does-cmd-redo = вернуть отменённое
does-cmd-amend = исправить последний бросок
does-cmd-dice = чьи броски вводятся вручную
does-cmd-defence = защищаются ли существа сами
does-cmd-auto = ответ выбирает программа
does-each-turn = { $what } за ход

## The log. A name is never declined, and no verb shows a gender.

log-round = Раунд { $round }
log-reminder = Напоминание: { $text }
log-ambush = Засада: инициативу не бросают.
log-initiative = { $who } — инициатива: { $roll }.
log-tie = { $who } — переброс: { $roll }.
log-joined = { $who } появляется и вступит в бой в раунде { $round }.
log-entered = { $who } вступает в бой.
log-action-lost = { $who } теряет действие.
log-interacted = { $who } использует окружение.
log-interacted-how = { $who } использует окружение: { $text }
log-attacked = { $who } → { $target } ({ $weapon }): { $check }.
log-countered = { $who } контратакует → { $target } ({ $weapon }): { $check }.
log-drank = { $who } пьёт: { $what }.
log-used = { $who } применяет: { $what }.
log-used-out-of-turn = { $who } не в свой ход применяет: { $what }.
log-paid = { $who } тратит: { $item } ×{ $count }, остаётся { $left }.
log-checked = { $what } — проверка: { $check }.
log-blocked = { $who } блокирует: { $check }.
log-dodged = { $who } уклоняется: { $check }.
log-warded = { $who } под защитой: удар отведён на { $percent }%.
log-damaged = { $who } получает урон{ $by }: { $sum } ({ $before } → { $after }).
log-healed = { $who } лечится{ $by }: { $sum } ({ $before } → { $after }).
log-damaged-unmeasured = { $who } получает урон{ $by }.
log-unharmed = { $who }: урон не проходит{ $by }.
log-healed-unmeasured = { $who } лечится{ $by }.
log-fell = { $who } падает.
log-rose = { $who } снова на ногах.
log-effect-placed = { $who } получает эффект «{ $effect }»: { $time }.
log-effect-kept = { $who }: эффект «{ $effect }» уже есть, и на больший срок.
log-immune = { $who }: иммунитет, эффект «{ $effect }» не действует.
log-effect-expired = { $who }: эффект «{ $effect }» закончился.
log-effect-cured = { $who }: эффект «{ $effect }» снят.
log-effect-spent = { $who }: эффект «{ $effect }» исчерпан.
log-nothing-to-cure = { $who }: эффекта «{ $effect }» нет, снимать нечего.
log-ready = { $who } снова может применить: { $what }.
log-items = { $who }: { $item } { $before } → { $after }.
log-summoned = { $owner } призывает: { $who } (со следующего раунда).
log-no-room = Никто не приходит: больше бойцов бой не вместит.
log-left = { $who } покидает бой.
log-time-up = { $who } исчезает: время вышло.
log-owner-gone = { $who } исчезает вслед за хозяином.
log-changed-side = { $who } переходит на сторону «{ $side }».
log-renamed = { $from } — теперь { $to }.
log-hidden = { $who } пропадает с экрана игроков.
log-shown = { $who } появляется на экране игроков.
log-note = Заметка: { $text }
log-skipped = { $who } пропускает ход.
log-delayed = { $who } откладывает ход до конца раунда.
log-moved = { $who } занимает место { $place } в очереди.
log-initiative-called = В следующем раунде все бросают инициативу.
log-interrupted = { $who } получает внеочередную атаку.
log-forced = Разрешено вопреки правилам.
log-won = Бой окончен. Победа: { $side }.
log-over = Бой окончен.
log-draw = Бой окончен: ничья.
log-reopened = Бой продолжается.
log-ruling = Мастер: { $text }
log-undone = Отменено: { $text }
log-redone = Возвращено: { $text }
sum-stopped = { $sum }; отбито { $percent }%, итого { $left }
sum-armor = { $sum }; броня { $armor }, итого { $left }
sum-resists = { $sum }; стойкость { $percent }%, итого { $left }
sum-weakness = { $sum }; уязвимость { $percent }%, итого { $left }
sum-absorbed = { $sum }; поглощено { $absorbed }, итого { $left }

## Commands that leave no line in the log, for undo to name

deed-attack = { $who } атакует → { $target }.
deed-defence = { $who } выбирает: { $defence }.
deed-counter = { $who } выбирает контратаку.
deed-pass = { $who } пасует.
deed-actor = { $who } ходит раньше остальных в группе.
deed-amend = исправление последнего броска.
deed-dice-players = Игроки бросают сами, за остальных — программа.
deed-dice-ask = Все броски вводятся вручную.
deed-dice-auto = За всех бросает программа.
deed-defence-auto = Те, за кого бросает программа, защищаются сами.
deed-defence-ask = Защита всегда выбирается вручную.
deed-roll = Бросок.

## Questions

ask-roll = { $who }: { $what } — { $dice }
ask-total = сколько всего?
ask-potion-or-action = { $who }: зелье или действие?
ask-action = { $who }: какое действие?
ask-no-action = { $who } в этот ход не действует
ask-potion-only = { $who } в этот ход не действует. Зелье?
ask-second = { $who }: атака вторым оружием?
ask-react = Попадание: { $from } → { $who } ({ $what }). Чем ответить?
ask-counter = Уклонение удалось. Контратака: { $who } → { $target }?
ask-initiative = Инициатива: вводите броски в любом порядке
ask-type-dice = Введите, что выпало на кубиках, без бонусов; или = и итог.
ask-type-total = Введите итог.
ask-odds = Шанс: { $odds }.
ask-verdicts = Или исход: + успех, - провал, * наилучший.
ask-over-help = Отмена и решения мастера по-прежнему работают.
ask-total-times = сколько всего, с учётом { $times }?
ask-type-multiplied = Введите итог, уже с учётом { $times }.
ask-no-sums = сложите кубики сами или нажмите = для итога
ask-tie = Равная инициатива: { $names }. Кто раньше, решит чистый d20.

## Refusals

refusal-over = бой окончен
refusal-wrong-prompt = это не ответ на вопрос ({ $question })
refusal-negative = число не может быть меньше 0
refusal-cannot-show = на этих кубиках от { $low } до { $high }; итог вводите со знаком =
refusal-not-a-check = здесь нужно число, а не исход
refusal-owes-no-initiative = { $who } сейчас не бросает инициативу
refusal-status = { $who }: { $status }
refusal-needs-target = нужна цель
refusal-named-twice = цель указана дважды: { $who }
refusal-no-such-weapon = такого оружия нет
refusal-not-in-group = { $who } не в той группе, которая ходит
refusal-no-hit = нет удара, который можно отвести
refusal-not-in-order = { $who } ещё не в очереди ходов
refusal-no-such-place = места в очереди — от 1 до { $last }
refusal-name-taken = имя «{ $who }» уже занято
refusal-needs-hit-points = в файлах нет такого существа: укажите его здоровье
refusal-too-many-fighters = бойцов в бою может быть не больше { $most }
refusal-must-act = действие обязательно (отказ от него — «пропуск»)
refusal-potion-time-over = одно зелье, в подготовке
refusal-not-a-potion = это не зелье
refusal-not-oneself = нельзя на себя
refusal-too-many-targets = не больше { $most } { $most ->
        [one] цели
        [few] целей
       *[many] целей
    }
refusal-own-targets = цели здесь не выбирают
refusal-not-theirs = у бойца нет этой способности
refusal-none-left = в сумке нет
refusal-only-counted = запас только считают
refusal-no-uses-left = применения исчерпаны
refusal-cannot-pay = { $item }: нужно { $needs }, есть { $has }
refusal-same-weapon = этим оружием уже атаковали
refusal-two-handed = двуручное оружие не бывает парным
refusal-has-acted = { $who }: в этом ходу действия не осталось
refusal-no-shield = нет щита
refusal-already-tried = попытка уже была
refusal-not-out-of-turn = только в свой ход
refusal-first-answer = только первым ответом
refusal-forceable = { $reason } (чтобы разрешить, начните команду со слова «разрешить»)
refusal-nothing-to-undo = отменять нечего
refusal-nothing-to-redo = возвращать нечего
refusal-nothing-to-amend = бросков ещё не было
refusal-table-must-say = программе тут нечего бросать: введите число
refusal-ruling-rolled-last = последним был бросок в решении мастера: отмените его и укажите число вместо кубиков

## Mistakes in a typed command

mistake-unknown-command = нет команды «{ $word }»
mistake-usage = команда пишется так: { $usage }
mistake-extra-word = лишнее слово «{ $word }»; команда пишется так: { $usage }
mistake-unclosed-quote = не закрыта кавычка
mistake-no-fighter = нет бойца по имени «{ $word }»
mistake-no-weapon = у бойца нет оружия «{ $word }»
mistake-no-usable = нет способности или предмета «{ $word }»
mistake-no-item = нет предмета «{ $word }»
mistake-no-effect = нет эффекта «{ $word }»
mistake-no-side = нет стороны «{ $word }»
mistake-did-you-mean = { $mistake }; может быть, «{ $name }»?
mistake-ambiguous = «{ $word }» — это может быть: { $names }
mistake-number = «{ $word }» — не целое число от { $low } до { $high }
mistake-amount = «{ $word }» — не количество: нужно число от 0 или кубики, например 2d6+1
mistake-name = длина имени — от 1 до { $most } знаков
mistake-not-text = строка не в кодировке UTF-8
mistake-too-long = строка слишком длинная

## Commands: how each goes, and what it does

usage-roll = бросок
usage-drink = выпить ЗЕЛЬЕ
usage-pass = пас
usage-attack = атака ЦЕЛЬ [ОРУЖИЕ]
usage-use = применить НАЗВАНИЕ [ЦЕЛЬ...]
usage-improvise = придумать магия|домен|раса|предмет [ЦЕЛЬ...]
usage-interact = среда [ТЕКСТ]
usage-actor = ходит ИМЯ
usage-block = блок
usage-dodge = уклонение
usage-counter = контратака [ОРУЖИЕ]
usage-damage = урон СКОЛЬКО ЦЕЛЬ...
usage-heal = лечить СКОЛЬКО ЦЕЛЬ...
usage-effect = эффект НАЗВАНИЕ [ДЕЙСТВИЙ] ЦЕЛЬ...
usage-cure = снять НАЗВАНИЕ ЦЕЛЬ...
usage-join = ввести ИМЯ [хЧИСЛО] [СТОРОНА] [ЗДОРОВЬЕ]
usage-leave = вывести ЦЕЛЬ...
usage-give = дать ПРЕДМЕТ [СКОЛЬКО] ЦЕЛЬ
usage-side = сторона СТОРОНА ЦЕЛЬ...
usage-rename = имя ЦЕЛЬ ИМЯ
usage-hide = скрыть ЦЕЛЬ...
usage-show = показать ЦЕЛЬ...
usage-note = заметка ТЕКСТ
usage-skip = пропуск
usage-delay = отложить
usage-move = место ЦЕЛЬ НОМЕР
usage-initiative = инициатива [БОЕЦ БРОСОК]
usage-force = разрешить КОМАНДА
usage-as = за БОЕЦ применить|атака ...
usage-end = конец [СТОРОНА]
usage-undo = отмена
usage-redo = вернуть
usage-amend = исправить
usage-dice = кости игроки|вручную|авто
usage-defence = защита авто|вручную
usage-auto = авто

## The figures of a fight

tally-title = Итоги
tally-unfinished = Бой не окончен: раунд { $round }.
tally-fighter = Боец
tally-side = Сторона
tally-hp = Здоровье
tally-dealt = Нанесено
tally-taken = Получено
tally-healed = Лечение
tally-blocks = Блоки
tally-dodges = Уклон.
tally-counters = Контр.
