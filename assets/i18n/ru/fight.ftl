## Names and terms

name-exhaustion = Истощение
name-strike = Удар
name-improvised = Импровизация ({ $kind })
row-failure = провал
row-fumble = критический провал
row-success = успех
row-critical = критический успех
kind-magic = магия
kind-domain = домен
kind-racial = расовая особенность
kind-technique = приём
kind-item = предмет
kind-potion = зелье
kind-resource = ресурс
kind-pet = питомец
kind-mercenary = наёмник
kind-summon = призванное существо
status-absent = ещё не в бою
status-waiting = вступит в следующем раунде
status-standing = в строю
status-down = лежит
status-left = вне боя
phase-initiative = Инициатива
phase-preparation = Подготовка
phase-action = Действие
phase-reaction = Реакция
phase-over = Бой окончен
term-initiative = инициатива
term-tie = переброс
term-attack = атака
term-ability = способности
term-block = блок
term-dodge = уклонение
term-counter = контратака
term-damage = урон
term-armor = броня
term-check = проверка
term-discount = скидка
term-pierce = пробитие брони
term-die = к
forbid-action = без действия
forbid-ability = без способностей
forbid-potion = без зелий
forbid-block = без блока
forbid-dodge = без уклонения
forbid-counter = без контратаки
forbid-attack = без атак
forbid-magic = без магии
forbid-domain = без доменов
forbid-racial = без расовых особенностей
forbid-technique = без приёмов
forbid-item = без предметов
forbid-healing = лечение не действует
time-endless = пока не снимут
time-last-turn = до конца хода
time-rolled-turns = { $count ->
        [one] { $dice } ход
        [few] { $dice } хода
       *[many] { $dice } ходов
    }
time-turns = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
time-left = ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
time-left-on-clock = ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }, отсчёт ведёт { $who }
time-ready-in = { $count ->
        [0] со следующего хода
        [one] ждать ещё { $count } ход
        [few] ждать ещё { $count } хода
       *[many] ждать ещё { $count } ходов
    }

## What things do

## The log. A name is never declined, and no verb shows a gender.

log-round = Раунд { $round }
log-reminder = Напоминание: { $text }
log-ambush = Засада: инициативу не бросают.
log-initiative = { $who } бросает инициативу: { $roll }.
log-tie = { $who } перебрасывает: { $roll }.
log-joined = { $who } появляется и вступит в бой в раунде { $round }.
log-entered = { $who } вступает в бой.
log-action-lost = { $who } теряет действие.
log-extra-turn = { $who } ходит ещё раз.
log-action-owed = { $who } пропустит ближайшее действие.
log-action-forbidden = { $who } теряет действие ({ $what }).
log-influenced = { $who }, { $on }: { $by }.
log-influence-keep = { $keep ->
        [best] преимущество
       *[worst] помеха
    }
log-interacted = { $who } использует окружение.
log-interacted-how = { $who } использует окружение: { $text }
log-attacked = { $who } атакует: { $weapon } → { $target }, { $check }.
log-countered = { $who } контратакует: { $weapon } → { $target }, { $check }.
log-drank = { $who } выпивает: { $what }.
log-used = { $who } применяет: { $what }.
log-used-out-of-turn = { $who } в ответ применяет: { $what }.
log-used-on = { $who } применяет: { $what } → { $targets }.
log-used-out-of-turn-on = { $who } в ответ применяет: { $what } → { $targets }.
log-guarded = { $who } прикрывает союзника: { $what }.
log-paid = { $who } тратит: { $item } ×{ $count }, остаётся { $left }.
log-checked = { $what }: { $check }.
log-triggered = Срабатывает «{ $what }», { $when }.
log-triggered-on = Срабатывает «{ $what }», { $when }; цель — { $target }.
log-triggered-since = { $when }: { $condition }
log-passes = { $is ->
        [yes] { $who } проходит { $check }{ $working }.
       *[no] { $who } проваливает { $check }{ $working }.
    }
log-chance = { $is ->
        [yes] { $who } испытывает удачу: шанс { $percent }% срабатывает{ $shown }.
       *[no] { $who } испытывает удачу: шанс { $percent }% не срабатывает{ $shown }.
    }
log-decided = { $is ->
        [yes] { $question } Мастер отвечает: да.
       *[no] { $question } Мастер отвечает: нет.
    }
log-paid-hp = { $who } тратит { $count } здоровья ({ $before } → { $after }).
log-redirected = { $from } уходит из-под удара, и его принимает { $who }.
log-hp-rolled = { $who }: на кубиках выпадает { $count } здоровья.
log-defended = { $who } { $check }.
log-warded = { $who } под защитой: удар отведён.
log-warded-partly = { $who } под защитой: удар ослаблен на { $percent }%.
log-damaged = { $who } получает { $amount } урона ({ $before } → { $after }){ $how }.
log-not-damaged = { $who } не получает урона{ $how }.
log-healed = { $who } восстанавливает { $amount } здоровья ({ $before } → { $after }){ $how }.
log-not-healed = { $who } ничего не восстанавливает{ $how }.
log-already-healthy = { $who } не нуждается в лечении: здоровье уже полное.
log-healing-prevented = { $who } не поддаётся лечению.
log-fell = { $who } падает.
log-rose = { $who } снова на ногах.
log-effect-placed = { $who } получает эффект «{ $effect }» на { $time }.
log-effect-placed-endless = { $who } получает эффект «{ $effect }».
log-effect-kept = { $who } уже под эффектом «{ $effect }», и на больший срок.
log-immune = { $who } не поддаётся эффекту «{ $effect }»: иммунитет.
log-effect-hastened = { $who }: эффект «{ $effect }» кончается раньше срока.
log-effect-expired = { $who } больше не под эффектом «{ $effect }»: время вышло.
log-effect-cured = { $who } избавляется от эффекта «{ $effect }».
log-effect-spent = { $who } теряет эффект «{ $effect }»: он исчерпан.
log-effect-dispelled = { $who } теряет эффект «{ $effect }»: он рассеян.
log-effect-last-stand = { $who } остаётся на ногах благодаря эффекту «{ $effect }», и тот исчезает.
log-effect-untied = { $who } теряет эффект «{ $effect }»: наложивший его больше не в строю.
log-stacked = { $count ->
        [one] { $who }: эффект «{ $effect }» — теперь { $count } слой.
        [few] { $who }: эффект «{ $effect }» — теперь { $count } слоя.
       *[many] { $who }: эффект «{ $effect }» — теперь { $count } слоёв.
    }
log-items-gained = { $who } получает: { $item } ×{ $count }, теперь в запасе { $total }.
log-items-first = { $who } получает: { $item } ×{ $count }.
log-items-lost = { $who } теряет: { $item } ×{ $count }, остаётся { $total }.
log-items-same = { $who }: забирать нечего ({ $item }).
log-nothing-to-cure = { $who }: эффекта «{ $effect }» нет, снимать нечего.
log-ready = { $who } снова может применить: { $what }.
log-summoned = { $owner } призывает помощника: { $who } вступит в бой в следующем раунде.
log-spawned = { $who } сразу вступает в бой, рядом — { $owner }.
log-no-room = Никто не приходит: в этот бой и так вошло слишком много бойцов.
log-left = { $who } покидает бой.
log-time-up = { $who } исчезает: время вышло.
log-owner-gone = { $who } исчезает вслед за хозяином.
log-changed-side = { $who } переходит на сторону «{ $side }».
log-renamed = { $from } теперь зовётся { $to }.
log-hidden = { $who } пропадает с экрана игроков.
log-shown = { $who } появляется на экране игроков.
log-note = Заметка: { $text }
log-skipped = { $who } пропускает ход.
log-delayed = { $who } откладывает ход до конца раунда.
log-moved = { $who } теперь ходит { $place }-м номером.
log-initiative-called = В следующем раунде все бросают инициативу заново.
log-interrupted = { $who } атакует вне очереди.
log-forced = Разрешено вопреки правилам.
log-won = Бой окончен. Побеждает сторона «{ $side }».
log-draw = Бой окончен: ничья.
log-reopened = Бой продолжается.
log-goal = Сторона «{ $side }» достигает цели: { $goal }.
log-stalemate = Раунд идёт за раундом, а действовать некому.
log-dice-rolled = Мастер бросает { $dice }: { $sum }.
log-shield = { $is ->
        [yes] { $who } теперь со щитом.
       *[no] { $who } теперь без щита.
    }
log-corrected = { $who }: { $what } теперь { $value }.
log-weapon-damage = урон оружия
log-hp-set = { $who }: здоровье теперь { $after } вместо { $before }.
log-rested = { $who } отдыхает и полностью восстанавливает силы.
log-reloaded = Файлы перечитаны. Новое и изменённое: { $names }.
log-reloaded-same = Файлы перечитаны: ничего не изменилось.
log-ruling = Мастер: { $text }
log-undone = Отменено: { $text }
log-redone = Возвращено: { $text }
log-contest-lost = { $who } бросает на { $check } и уступает: { $roll }.
log-contest-won = { $who } бросает на { $check } и берёт верх: { $roll }.
sum-stopped = { $sum }; отбито { $percent }%, остаётся { $left }
sum-by-formula = на кубиках { $shown }, по формуле { $value }
sum-armor = { $sum }; броня { $armor }, остаётся { $left }
sum-resists = { $sum }; сопротивление { $percent }%, остаётся { $left }
sum-weakness = { $sum }; уязвимость { $percent }%, выходит { $left }
sum-absorbed = { $left ->
        [0] { $sum }, всё поглощено
       *[other] { $sum }; поглощено { $absorbed }, остаётся { $left }
    }
sum-spare = лечение на { $sum }, излишек { $spare }
verdict-hit = попадание
verdict-critical = критическое попадание
verdict-miss = промах
verdict-works = проверка пройдена
verdict-fails = проверка провалена
verdict-blocks = блокирует удар
verdict-blocks-partly = блокирует { $percent }% удара
verdict-no-block = не успевает закрыться щитом
verdict-dodges = уклоняется
verdict-dodges-partly = уклоняется от { $percent }% удара
verdict-no-dodge = не уклоняется

## Commands that leave no line in the log, for undo to name

command-summary-attack = { $who } атакует, цель — { $target }.
command-summary-defence = { $who } выбирает: { $defence }.
command-summary-counter = { $who } решает контратаковать.
command-summary-pass = { $who } пасует.
command-summary-actor = { $who } ходит раньше остальных в группе.
command-summary-amend = исправление последнего броска.
command-summary-dice-players = Игроки бросают сами, за остальных — программа.
command-summary-dice-ask = Все броски вводятся вручную.
command-summary-dice-auto = За всех бросает программа.
command-summary-defence-auto = Те, за кого бросает программа, защищаются сами.
command-summary-defence-ask = Защита всегда выбирается вручную.
command-summary-roll = Бросок.

## Questions. The GM speaks to a hero, and of a creature.

ask-potion-or-action = { $speak ->
        [to] { $who }, сначала зелье или сразу действие?
       *[of] Что делает { $who }? Сначала можно выпить зелье
    }
ask-action = { $speak ->
        [to] { $who }, что делаешь?
       *[of] Что делает { $who }?
    }
ask-extra-action = { $speak ->
        [to] { $who }, у тебя ещё одно действие. Что делаешь?
       *[of] { $who } действует ещё раз. Что делает?
    }
ask-no-action = { $who } в этот ход не действует
ask-potion-only = { $speak ->
        [to] { $who }, в этот ход ты не действуешь. Выпьешь зелье?
       *[of] { $who } в этот ход не действует. Выпьет зелье?
    }
ask-second = { $speak ->
        [to] { $who }, атакуешь вторым оружием?
       *[of] { $who } атакует вторым оружием?
    }
ask-hit = { $from } попадает ({ $what }). Если { $who } не защитится: { $does }.
ask-hit-critical = { $from } попадает критически ({ $what }). Если { $who } не защитится: { $does }.
ask-hit-past-block = Блок не удался. Если { $who } не уклонится: { $does }.
ask-hit-and-more = { $hit } На урон может повлиять: { $more }.
ask-react = { $speak ->
        [to] { $who }, что выбираешь: { $options } или принять удар?
       *[of] Что выбирает { $who }: { $options } или принять удар?
    }
ask-option-block = закрыться щитом
ask-option-dodge = уклониться
ask-option-ability = применить способность
ask-no-defence = { $who } принимает удар?
ask-guards = Могут прикрыть: { $guards }.
ask-dodged = { $who } уходит от удара, и { $target } открывается.
ask-counter = { $speak ->
        [to] { $who }, контратакуешь?
       *[of] { $who } контратакует?
    }
ask-attacks = { $who } атакует ({ $what }), цель — { $target }.
ask-attacks-again = { $who } атакует вторым оружием ({ $what }), цель — { $target }.
ask-or-ability = { $request }. Или применяй: { $what }
ask-counters = { $who } контратакует ({ $what }), цель — { $target }.
ask-lands = { $who } попадает ({ $what }), цель — { $target }.
ask-counter-lands = { $who } попадает контратакой ({ $what }), цель — { $target }.
ask-goes-off = Срабатывает «{ $what }»: { $who } → { $target }.
ask-uses = { $who } применяет: { $what }.
ask-uses-on = { $who } применяет: { $what } → { $target }.
ask-effect-acts = { $who } под действием эффекта «{ $what }».
ask-effect-ends = { $who }: у эффекта «{ $what }» вышло время.
ask-may-fire = Может сработать «{ $what }».
ask-may-end = «{ $what }» может сейчас закончиться.
ask-about = Цель — { $target }. { $question }
ask-rolls = { $speak ->
        [to] { $who }, бросай
       *[of] { $who } бросает
    }
ask-roll-initiative = { $rolls } { $dice } на инициативу
ask-roll-tie = { $rolls } { $dice } ещё раз, без бонусов
ask-roll-attack = { $rolls } { $dice } на попадание
ask-roll-ability = { $rolls } { $dice } на проверку
ask-roll-block = { $rolls } { $dice } на блок
ask-roll-dodge = { $rolls } { $dice } на уклонение
ask-roll-damage = { $rolls } урон: { $dice }
ask-roll-healing = { $rolls } лечение: { $dice }
ask-roll-check = { $rolls } { $dice } на { $check }
ask-roll-chance = { $rolls } { $dice } на удачу
ask-roll-hp = { $rolls } здоровье: { $dice }
ask-roll-amount = { $rolls } { $dice } { $question }
ask-how-long = { $form ->
        [roll] на число ходов ({ $what })
       *[ask] на сколько ходов ({ $what })?
    }
ask-how-many = { $form ->
        [roll] на количество ({ $what })
       *[ask] сколько ({ $what })?
    }
ask-which-row = { $form ->
        [roll] по таблице «{ $what }»
       *[ask] какая строка таблицы «{ $what }»?
    }
ask-two-dice = { $keep ->
        [best] лучший из двух { $dice }
       *[worst] худший из двух { $dice }
    }
ask-damage = Сколько урона наносит { $who }?
ask-healing = Сколько здоровья восстанавливает { $who }?
ask-with-times = { $request } Уже с учётом { $times }
ask-needing = { $request }: { $needs }
ask-needs-at-least = нужно { $number } или больше
ask-needs-at-most = нужно { $number } или меньше
ask-needs-only = нужно { $numbers }
ask-needs-anything = подойдёт любое число
ask-needs-impossible = успех невозможен
ask-needs-or-part = { $full } (с { $from } — частично)
ask-needs-or-half = { $full } (с { $from } — вполсилы)
ask-needs-beyond-reach = полный успех невозможен
ask-needs-in-full = нужно { $number }
ask-type-dice = Спросите одни кубики: бонус прибавится сам. Итог вводят так: =15.
ask-type-bare = Введите, что выпало.
ask-type-ahead = бросок — сюда
ask-type-total = Введите итог.
ask-type-multiplied = Введите итог, уже с учётом { $times }.
ask-no-sums = сложите кубики сами или нажмите = для итога
ask-tie = Инициатива совпала: { $names }.
ask-against = { $request } против «{ $what }»
ask-on-failure = При провале: { $does }.
ask-on-success = При успехе: { $does }.
ask-winds-up = { $who } тратит действие на подготовку: «{ $what }»
ask-releases = { $who } заканчивает подготовку и применяет «{ $what }»
ask-pass = { $state }: пас
ask-pass-action = { $state }: теперь пас за действие

## Refusals

refusal-over = бой окончен
refusal-wrong-prompt = это не ответ на вопрос ({ $question })
refusal-negative = число не может быть меньше 0
refusal-cannot-show = на этих кубиках выпадает от { $low } до { $high }; перед итогом поставьте =
refusal-no-such-choice = здесь выбирают номер от { $low } до { $high }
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
refusal-must-act = действовать обязательно (чтобы отказаться, есть команда «пропуск»)
refusal-potion-time-over = зелье пьют одно и только в подготовке
refusal-not-a-potion = это не зелье
refusal-not-oneself = нельзя на себя
refusal-too-many-targets = не больше { $most } { $most ->
        [one] цели
        [few] целей
       *[many] целей
    }
refusal-own-targets = цели для этого не выбирают
refusal-not-theirs = у бойца нет этой способности
refusal-none-left = в сумке нет
refusal-nothing-caught = ещё не поймано ни одной способности
refusal-only-counted = это ресурс, его нельзя применить
refusal-no-uses-left = разы кончились
refusal-cannot-pay = { $item }: нужно { $needs }, есть { $has }
refusal-same-weapon = этим оружием уже атаковали
refusal-two-handed = двуручным оружием не бьют в паре с другим
refusal-has-acted = { $who } в этот ход больше не действует
refusal-no-shield = нет щита
refusal-already-tried = попытка уже была
refusal-not-out-of-turn = только в свой ход
refusal-first-answer = только вместо блока и уклонения
refusal-above-maximum = { $who }: полное здоровье — { $most }; чтобы дать больше, задайте макс_здоровье
refusal-cannot-pay-hp = стоит { $needs } здоровья, а есть только { $has }
refusal-fires-by-itself = срабатывает без команды
refusal-guards-others = только против удара по союзнику и от имени владельца: начните с «за» и его имени
refusal-barred = мешает «{ $by }»
refusal-requirement-of = { $who } не подходит: { $requirement }
refusal-untargetable = { $who }: нельзя выбрать целью
refusal-hazard = { $who } — опасность, её нельзя выбрать целью
refusal-taunted = { $effect }: целью может быть только { $who }
refusal-forceable = { $reason } (чтобы разрешить, начните команду со слова «разрешить»)
refusal-nothing-to-undo = отменять нечего
refusal-nothing-to-redo = возвращать нечего
refusal-nothing-to-amend = бросков ещё не было
refusal-table-must-say = кубики для этого не заданы: введите число
refusal-ruling-rolled-last = последним был бросок в решении мастера: отмените его и укажите число вместо кубиков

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

## The recap for the group's chat

recap-over = { $ending } На всё { $count ->
        [one] ушёл { $count } раунд
        [few] ушло { $count } раунда
       *[many] ушло { $count } раундов
    }.
recap-defeated = Повержены: { $names }.
recap-more = и ещё { $count }
recap-story = Как это было
recap-round = Раунд { $round }. { $text }
recap-fell = { $who } падает.
recap-felled-by = { $author } бьёт, и { $who } падает.
recap-rose = { $who } снова на ногах.
recap-raised-by = { $author } приходит на помощь, и { $who } снова на ногах.
recap-best = { $who } наносит лучший удар боя: { $points } урона, цель — { $target }.
recap-entered = { $who } вступает в бой.
recap-left = { $who } покидает бой.
recap-changed-side = { $who } переходит на другую сторону.
recap-heroes = Герои
recap-dealt = нанесено { $count } урона
recap-taken = получено { $count } урона
recap-healed = вылечено { $count }
recap-felled = { $count ->
        [one] повержен { $count } враг
        [few] повержено { $count } врага
       *[many] повержено { $count } врагов
    }
recap-stopped = { $count ->
        [one] отражён { $count } удар
        [few] отражено { $count } удара
       *[many] отражено { $count } ударов
    }
