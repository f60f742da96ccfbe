## The options of a question

offer-attack = Атака
offer-magic = Магия
offer-domain = Домен
offer-racial = Особенность
offer-item = Предмет
offer-interact = Окружение
offer-potion = Зелье
offer-second = Второе оружие
offer-no-second = Хватит
offer-block = Блок щитом
offer-dodge = Уклонение
offer-out-of-turn = Способность
offer-take-hit = Принять удар
offer-counter = Контратака
offer-no-counter = Отказаться
offer-then-counter = затем можно контратаковать
offer-exhausted-by-hit = Если контратака попадёт, { $price }.
offer-exhausted-by-attempt = Даже при промахе { $price }.
offer-uses = ещё { $left } { $left ->
        [one] раз
        [few] раза
       *[many] раз
    }
offer-cooldown = перезарядка { $turns }
offer-cost = цена: { $item } { $count } (есть { $has })
offer-then-dodge = при провале { $who } ещё может уклониться
offer-loses-action = { $who } теряет следующее действие
offer-is-exhausted = { $who } получает эффект «{ $effect }»: { $gist }
offer-end-turn = Закончить ход
offer-wave = Вызвать подкрепление ({ $name }, раунд { $round }) и продолжить бой
offer-home = На главный экран
offer-undo = Отменить последний шаг
offer-log = Прочитать весь журнал
offer-quit = Выйти
offer-guard = Прикрыть
offer-yes = Да
offer-no = Нет
offer-odds-best = { $odds } (лучший из двух)
offer-odds-worst = { $odds } (худший из двух)
offer-hp-cost = цена: { $count } здоровья
offer-chance-help = Введите, что выпало: от 1 до 100.
offer-chance-verdicts = Или исход: + срабатывает, - нет.
offer-wait = Выждать
offer-technique = Приём
offer-stunt = Трюк
offer-flee = Бежать
offer-surrender = Сдаться
offer-go-on = Продолжить
offer-choice-help = Введите номер выбранного и нажмите Enter.

## Panes

pane-saved = сохранено
pane-page-on = ● телефоны
pane-not-saved = НЕ СОХРАНЕНО: { $cause }
pane-more = ещё { $count }
pane-no-effects = нет
pane-log = Журнал
pane-log-of = Журнал: { $who }
pane-working = Идёт подсчёт…
pane-next = Дальше:
pane-charmed = бьёт своих
pane-turn-of = Ходит { $who }
pane-mark-now = ХОД
pane-mark-asked = ждём
pane-mark-next = след
pane-down = ЛЕЖИТ
pane-enters-next = В следующем раунде: { $names }
pane-enters-later = Раунд { $round }: { $names }
pane-fallen = Выбыли: { $names }
pane-more-by-key = ещё { $count }: нажмите { $key }
pane-this-turn = этот ход
pane-in-full = подробно: нажмите { $key }
pane-whole-log = Весь журнал
pane-rounds-fought = Бой длился { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
pane-hazard = опасность
pane-effects = Эффекты: что кончится раньше
pane-this-round = этот раунд
pane-in-round = раунд { $round }
pane-no-end = без срока
pane-summon = Призыв
pane-ready-again = Перезарядка, будут снова готовы:
pane-group = { $name }: { $standing } из { $size }
pane-ended-by-ruling = Так решает мастер.
pane-ended-last-side = У других сторон никого не осталось в строю.
pane-ended-nobody = В строю не осталось никого.
pane-strikes = Сработает: { $what }
pane-aura = аура
pane-for-now = действует
pane-whole-side = { $side } (все)
pane-cast-by = применяет { $who }
pane-first = ПЕРВЫМ
pane-at-end-of = когда закончит ход { $who }
pane-in-turn-of = когда будет ходить { $who }
pane-gms-choice = Решаете вы. { $request }
pane-gms-turn = Скажите: «Ходит { $who }». Решаете вы. { $request }
pane-at-place-of = когда пропустит ход { $who }
pane-after-group = когда походит группа «{ $name }»
pane-after-this-turn = в конце этого хода
pane-placed-by = (источник эффекта — { $who })
pane-hollow = △▽ кончится раньше, чем боец походит снова
pane-hollow-brief = △▽ до его хода
pane-first-too = И ЕЩЁ
pane-all-foes = все противники
pane-targets-to-come = Затем: { $targets }.
pane-just-now = Только что

## Pickers and menus

layer-allow = Всё равно разрешить?
layer-allow-reason = По правилам нельзя: { $reason }.
layer-allow-help = Enter — разрешить решением мастера, Esc — назад.
layer-damage = Кто получает урон?
layer-healing = Кого лечим?
layer-effect = На кого наложить эффект или с кого снять?
layer-amount-help = число или кубики, например 2к6+1
layer-marked = Отмечены: { $names }
layer-marked-or-labels = Клавиши целей начнут выбор заново; ↑↓ и пробел добавят к: { $names }
layer-mark-help = Несколько целей (до { $most }): сначала пробел, затем их клавиши и Enter.
layer-improvise-help = Врагу — урон, союзнику — лечение. Без цели всё описывает мастер.
layer-something-else = Другое
layer-not-in-files = придумать на ходу
layer-no-potions = В файлах нет зелий. Вместо зелья можно просто вылечить бойца ({ $key }).
layer-new-label = новый эффект, без своих правил
layer-remove = Снять: { $effect }
layer-effect-help = название, затем число ходов
layer-join = Кто вступает в бой? Сторона: { $side }
layer-join-help = имя, сколько, здоровье, урон: Бандит х2 12 1к6
layer-wave = подкрепление, раунд { $round }
layer-stranger = новый боец: введите здоровье после имени
layer-note = Заметка
layer-note-help = Попадёт только в ваш журнал: игроки не увидят.
layer-interact-help = Опишите для журнала или просто нажмите Enter.
layer-command = Команда
layer-odds = Шансы на победу сейчас
layer-other-of-kind = Другое: { $kind }
layer-leave = Кто покидает бой?
layer-intervene = Кто действует вне очереди?
layer-intervene-how = Что { $who } делает вне очереди?
layer-nothing-found = ничего не найдено
layer-whom-attack = Кого атакует { $who }?
layer-whom-use = На кого { $who } применяет «{ $what }»?
layer-how-much-damage = { $names }: сколько урона?
layer-how-much-healing = { $names }: сколько здоровья вернуть?
layer-which-effect = { $names }: какой эффект?
layer-which-magic = { $who }, какую магию применяешь?
layer-which-domain = { $who }, какой домен применяешь?
layer-which-racial = { $who }, какую особенность применяешь?
layer-which-item = { $who }, какой предмет применяешь?
layer-which-potion = { $who }, какое зелье пьёшь?
layer-which-answer = { $who }, какой способностью отвечаешь?
layer-interact = Что происходит?
layer-ally = свой
layer-more-digits = { $number }… Введите следующую цифру или нажмите Enter.
layer-stray = Похоже на текст, поэтому буквы не сработали как клавиши
layer-stray-help = Enter — сохранить как заметку, Esc — стереть.
layer-discard-help = Если играть с этого места, вернуть их будет нельзя. { $key } — играть дальше, любая другая клавиша — оставить.
layer-help = Справка
layer-help-search = поиск: яд, убить, следующий ход…
layer-discard = Выбросить { $count } { $count ->
        [one] отменённый шаг
        [few] отменённых шага
       *[many] отменённых шагов
    }?
layer-whom-improvise = { $who } импровизирует ({ $kind }). На кого?
layer-program-rolls = бросит программа
layer-takes-hit = принимает удар
layer-whose-roll = Чей бросок?
layer-any-order = В любом порядке: буква бойца, число, Enter.
layer-flee = Кто убегает?
layer-surrender = Кто сдаётся?
layer-stunt = { $who }: какой трюк?
layer-stunt-help = название, а за ним любые части, как в примерах
layer-stunt-examples =
    захват Сила против Ловкость Схвачен 2
    огненный хлыст магия 2к6 огнём цена 3 Мана
    перевязка Мудрость против 12 лечит 1к4
layer-stunt-new = Этого нет в ваших файлах, будет просто название: { $names }.
layer-which-technique = { $who }, какой приём?
layer-no-techniques = У этого бойца нет приёмов. Придумать трюк — { $key }.
layer-answer-at-hand = { $who } может ответить способностью ({ $what }): нажмите { $key }.
layer-all-roll = Бросают все! { $request }

## Notices

notice-no-number = Здесь число не нужно.
notice-not-now = Сейчас эта клавиша не работает. { $undo } — назад, { $intervene } — действие вне очереди.
notice-must-act = Выберите действие; отказаться от него — { $key }.
notice-not-a-group = Эта клавиша повторяет атаку за остальных в группе.
notice-repeating = Затем атакует остальная группа → { $target }. Esc — остановить.
notice-tactics = Затем { $who } доиграет ход без вопросов. Esc — остановить.
notice-file-warnings = Есть предупреждения: они видны в списке боёв на главном экране.
notice-unsaved-leave = Бой негде сохранить. Нажмите ещё раз, чтобы выйти и потерять его.
notice-saved-in = Бой сохранён: { $path }
notice-not-a-creature = Так ходят только существа мастера. За игрока ответит команда «авто».
notice-more = И ещё { $count } { $count ->
        [one] запись
        [few] записи
       *[many] записей
    }.
notice-no-label = Клавиши { $keys } здесь ни у кого нет. Ничего не сделано.
notice-ally = { $who } и { $target } на одной стороне!
notice-undo-by = Отменить — { $key }.
notice-undone-kept = Ничего не сделано. Вернуть отменённое — { $key }.
notice-has-rolled = { $who }: ответ уже записан. { $key } — стереть его.
notice-whose-roll = Здесь буква только выбирает бойца из списка. { $key } — закрыть список.
notice-no-stunt = Записывать нечего: новых трюков не было.
notice-stunt-learnt = «{ $name }» — в меню до конца боя. { $key } — записать насовсем.
notice-stunt-homeless = Трюк некуда записать: в ваших файлах нет существа «{ $who }».
notice-stunt-kept = { $who }: «{ $name }» теперь в файле { $file }.

## The home screen

## The hint line

hint-attack = атака → { $target }
hint-throw = бросить за меня
hint-done = готово
hint-clear = стереть
hint-run = выполнить
hint-home = на главный экран
hint-allow = разрешить
hint-repeat = вся группа
hint-switch = кто ходит
hint-tactics = авто
hint-skip = пропуск
hint-success = успех
hint-failure = провал
hint-total = итог
hint-undo = отмена
hint-keep = оставить как было
hint-damage = урон
hint-heal = лечить
hint-effect = эффект
hint-join = добавить бойца
hint-card = карточка
hint-log = журнал
hint-odds = шансы
hint-players = игрокам
hint-command = команда
hint-help = справка
hint-quit = выход
hint-mark = отметить
hint-weapon = оружие, приём
hint-search = по имени
hint-nobody = без цели
hint-complete = дополнить
hint-history = история
hint-move = выбор
hint-back = назад
hint-side = сторона
hint-whose = чья история
hint-whose-card = чья карточка
hint-keep-undone = оставить
hint-discard = выбросить
hint-other-defence = блок/уклонение
hint-take-hit = принять удар
hint-one-by-one = по одному
hint-keep-stunt = записать насовсем
hint-at-random = наугад

## What each key does

keys-turn = Ход
keys-hit = Ответ на удар
keys-roll = Бросок или вопрос
keys-always = В любой момент
keys-picker = Выбор целей
keys-lists = Списки и ввод текста
key-attack = атака: выбрать цель
key-magic = применить магию
key-domain = применить домен
key-racial = применить расовую особенность
key-item = применить предмет
key-repeat = остальная группа повторяет атаку
key-switch = другой боец группы или другое оружие
key-tactics = программа ходит за существо
key-skip = пропустить ход бойца
key-out-of-turn = способность не в свой ход
key-decline = отказаться или принять удар
key-digits = что выпало на кубиках, затем Enter
key-success = проверка успешна
key-failure = проверка провалена
key-best = наилучший исход проверки
key-total = число — это итог
key-erase = стереть цифру
key-default = то, что названо в строке подсказок
key-effect = наложить или снять эффект
key-card-above = вариант выше или карточка выше
key-card-below = вариант ниже или карточка ниже
key-story = описание боя и напоминания
key-all-effects = все эффекты и перезарядки, подробно
key-scroll-up = листать журнал или карточку вверх
key-scroll-down = листать журнал или карточку вниз
key-log = весь журнал или история бойца
key-odds = шансы с этого места
key-players = экран игроков
key-command = командная строка
key-help = справка: клавиши, знаки и команды
key-close = закрыть верхнее окно
key-quit = выйти; бой сохранён
key-mark = отметить одну из нескольких целей
key-weapon = другое оружие или приём; если целей несколько — вся сторона
key-search = найти по имени
key-nobody = импровизация без цели
key-column-left = столбец левее
key-column-right = столбец правее
key-take = взять выделенное
key-complete = дополнить; другая сторона или боец
key-above = выше или прежняя команда
key-below = ниже или следующая команда
key-page-up = на страницу вверх
key-page-down = на страницу вниз
key-first = в начало
key-last = в конец
key-back-out = выйти из выбора или меню
key-quit-unless-typing = выйти, если не вводится текст
key-intervene = вне очереди: оберег, зелье, атака
key-card = карточка бойца; ещё раз — подробно
key-guard = союзник прикрывает от удара
key-second-guard = второй, кто может прикрыть
key-third-guard = третий, кто может прикрыть
key-yes = «да»: на предложенный переброс или вопрос из ваших файлов
key-no = «нет» на них же
key-space = Пробел
key-other-defence = в списке бросков: блок или уклонение
key-take-hit = в списке бросков: принять удар
key-technique = применить приём или повторить трюк
key-stunt = трюк: приём или заклинание одной строкой
key-keep = записать последний трюк в ваши файлы насовсем
key-keep-chosen = записать выделенный трюк насовсем

## The help

legend-now = Сейчас
legend-signs = Знаки
legend-always = Всегда
legend-commands = Команды
legend-elsewhere = Не здесь
legend-label = клавиша, которой бойца выбирают целью
legend-odds = что должно выпасть и каков шанс
legend-done = ход уже сделан; ход отложен
legend-change = как здоровье изменила последняя клавиша
legend-effect = полезный эффект, вредный, просто пометка
legend-cooldown = перезарядка или срок призыва
legend-helper = помощник того, кто выше
legend-hidden = игроки не видят; номер у игроков
legend-fresh = что произошло после последней клавиши
legend-greyed = нельзя; разрешить — клавиша и Enter
legend-reminder = напоминание или текст из ваших файлов
legend-before-action = кончится раньше, чем боец походит снова
legend-pending = отложенное или ещё не готовое заклинание
legend-in-force = аура или свойство, которое действует сейчас

## Other words by which the help finds a key

keywords-skip = следующий ход дальше закончить пас
keywords-damage = убить ранить здоровье хиты смерть
keywords-heal = лечить лечение поднять воскресить здоровье хиты
keywords-effect = яд отравить оглушить состояние бафф
keywords-join = добавить монстр подкрепление волна
keywords-undo = отмена назад ошибка
keywords-leave = убрать удалить
keywords-card = характеристики способности сумка инвентарь
keywords-amend = переброс перебросить опечатка не то число
keywords-end = конец боя закончить бой завершить победа перемирие
keywords-delay = ждать выждать подождать позже задержать
keywords-initiative = переброс инициативы очередь порядок
keywords-side = предатель предать перебежчик переманить
keywords-hide = невидимый невидимость спрятаться тайный
keywords-stunt = захват схватить подножка толкнуть обезоружить новое заклинание придумать импровизация
keywords-flee = убежать убегают бегут бегство отступить
keywords-surrender = сдаются сдаётся сдались плен капитуляция
keywords-keep = сохранить запомнить выучить
