# The workshop: its lists, its forms, and writing to the GM's files.

## Lists

shelf-fights = Бои
shelf-heroes = Отряд
shelf-creatures = Существа
shelf-abilities = Способности
shelf-items = Предметы
shelf-effects = Эффекты
shelf-rules = Правила
shelf-fight = Бой
shelf-hero = Герой
shelf-creature = Существо
shelf-ability = Способность
shelf-item = Предмет
shelf-effect = Эффект
shelf-house-rules = Домашние правила
shelf-new-fight = Подготовить бой
shelf-new-hero = Новый герой
shelf-new-creature = Новое существо
shelf-new-ability = Новая способность
shelf-new-item = Новый предмет
shelf-new-effect = Новый эффект
shelf-about-fight =
    Бой, записанный заранее: кто против отряда, кто придёт позже, что напомнить и какая будет добыча.
    Пока вы его составляете, Сеча оценивает опасность.
shelf-about-hero =
    Герою хватит имени и здоровья. Оружие, способности, сумку и питомца можно дописать когда угодно.
    Всё сохраняется само.
shelf-about-creature =
    Монстр, питомец или ловушка. Запишите своё существо или возьмите готовое из библиотеки и поправьте.
    Строки из таблицы можно вставить прямо в список.
shelf-about-ability =
    Магия, домен, расовая особенность или приём. Запишите, что она делает и чего стоит, или возьмите готовую из библиотеки.
    Пассивной хватит одного бонуса. Той, что срабатывает сама, нужен момент: «когда».
    Чтобы она появилась у героя, впишите её название в его лист.
shelf-about-item =
    Зелье, вещь или ресурс вроде маны. Чтобы предмет появился у героя, впишите в его лист название и количество.
shelf-about-effect =
    Всё, что держится на бойце: яд, оглушение, благословение. Срок задаёт тот, кто накладывает эффект.
    Если оставить одно название, Сеча будет просто считать его ходы.
shelf-about-rules =
    Таблица проверки и всё, чем ваша игра отличается от принятого.
    Без таблицы было бы так: 1 — провал, 20 — двойная сила, итог от 11 — успех.
    Пишите строки как на бумаге, по одной: «1 провал», «8–12 вполсилы», «13–19 успех», «20 крит».
shelf-search = название: найти или создать
shelf-faulty = В файлах ошибки
shelf-hint-take = взять себе
shelf-hint-make = создать
shelf-hint-edit = править
shelf-hint-rename = имя
shelf-hint-copy = копия
shelf-hint-delete = удалить
shelf-ask-name = Как теперь называется «{ $name }»? Название поменяется везде, где оно встречается.
shelf-ask-copy = Как назвать копию «{ $name }»?
shelf-ask-delete = Удалить «{ $name }»?
shelf-ask-delete-used = Где встречается «{ $name }»: { $users }. Удалить отовсюду?
shelf-ask-shared = «{ $name }» — общая способность: { $users }. Для кого её менять?
shelf-for-everyone = Для всех
shelf-own-copy = Сделать свою копию: { $name }
shelf-delete = Удалить
shelf-drop-draft = Выбросить черновик
shelf-keep = Оставить
shelf-deleted = Удалено: «{ $name }». Вернуть — { $key }.
shelf-undone = Последняя правка отменена.
shelf-redone = Правка возвращена.
shelf-name-taken = Название «{ $name }» уже занято.
shelf-no-files = У этого боя нет своего файла, так что править нечего.
shelf-founded = Теперь ваша кампания живёт в папке { $path }
shelf-rename-campaign = Переименовать эту кампанию
shelf-about-renaming = Поменяется только название. Папка останется прежней.
shelf-which = Что править?

## Forms

form-saved = сохранено
form-draft = черновик
form-card = Как это прочтётся
form-how-to = Что здесь пишут
form-add = добавить…
form-more-about = { $name }: ещё
form-from-library = библиотека
form-and-more = и дальше…
form-new-word = новое слово
form-step-by-step = по шагам
form-step-by-step-help = Сеча поняла только начало строки. Enter возьмёт его и спросит остальное по шагам.
form-is-new = создать
form-own-only = только у него
form-with-details = с подробностями
form-leave-out = не указывать
form-several = несколько сразу
form-several-label = несколько сразу…
form-several-words = несколько, и, оба, сразу, ещё
form-more-offers = ещё { $count }
form-which = что
form-which-round = раунд
form-which-number = номер
form-what-text = текст
form-how-much = сколько
form-half-damage = половина урона
form-no-damage = нет урона
form-more-damage = уязвим: ×1,5
form-double-damage = уязвим: ×2
form-plain-success = успех
form-half-power = вполсилы
form-double-power = вдвое
form-failure = Провал
form-just-one = одна штука
form-library-help = { $about } Это скопируется в кампанию, и там его можно будет поправить.
form-new-help = { $kind } «{ $name }»: такого ещё нет. Enter создаст его, а потом вы вернётесь сюда.
form-tip-creature = Пишите как на бумаге: «Секира 1к10+2», «щит», «Мана 12», название способности, «+2 к инициативе», «иммунитет к яду», «раса эльф». Enter — всё, что бывает.
form-tip-ability = Пишите как на бумаге: «3к6 огонь», «яд 3 хода», «лечит 2к6», «всем врагам», «откат 3», «4 маны», «1 раз за бой», «если», «когда». Enter — всё, что бывает.
form-tip-item = Пишите как на бумаге: «лечит 2к4+2», «2к6 огонь», «снимает яд», «всем врагам». Enter — всё, что бывает.
form-tip-effect = Пишите как на бумаге: «1к4 яд» (каждый ход), «−2 к атаке», «броня 2», «запрещает действие», «поглощает 10». Enter — всё, что бывает.
form-tip-fight = Кто против отряда: «разбойник 3» или «волк 2, приходит в раунде 2». А ещё «добыча золото 30», «напоминание», «цель боя».
form-tip-rules = Строка таблицы как на бумаге: «8–12 вполсилы», «20 крит x2». Enter — все правила, которые можно поменять.
form-tip-outcomes = Что происходит: «2к6 огонь», «лечит 1к8», «яд 3 хода», «снимает», «если», «на себя». Enter — всё, что бывает.
form-tip-more = Напишите, что ещё добавить, или нажмите Enter, чтобы увидеть всё, что бывает.
form-tip-formula = Число, кубики или формула: «5», «2к6+1», «1к8 + Сила», «здоровье цели / 2», «величина * 150%».
form-tip-condition = Выберите условие или напишите его: «у цели меньше половины», «у цели есть яд», «здоровье цели меньше 10».
form-hint-list = всё, что бывает
form-hint-change = изменить
form-hint-remove = убрать
form-hint-open = открыть
form-hint-try = испытать
form-hint-choose = выбрать
form-hint-next = дальше
form-hint-cancel = не надо
form-outcome = что происходит
form-quoted = «{ $text }»
form-names-a-draft = «{ $name }» — пока черновик. Допишите его: F6.
form-unknown-variable = Ни у кого нет характеристики «{ $name }». Впишите её в лист того, кто это применяет, например «{ $name } 3».
form-stays = Это убрать нельзя.
form-nothing-to-undo = Отменять нечего.
form-nothing-to-redo = Возвращать нечего.
form-nothing-fits = Не удалось понять. Пишите по одному факту, новое название — с заглавной буквы. Пустая строка покажет всё, что бывает.
form-type-or-leave = Здесь нужно что-то написать. Esc — оставить на потом.
form-needs-number = Здесь нужно целое число.
form-too-small = Здесь нужно число от { $least }.
form-needs-success = В таблице нужна строка для обычного успеха, например «13–19 успех».
form-needs-sides = Впишите, кто сражается: в первом раунде нужны хотя бы две стороны.
form-left-as-draft = «{ $name }» — пока черновик: в игру он попадёт, когда вы его допишете.
form-ask-conflict = Файл { $file } изменила другая программа. Сеча прочла его заново. Что делать с вашей правкой?
form-keep-mine = Внести её в новый файл
form-take-theirs = Оставить как в файле

## Words that are typed. Lists of small words have no capitals and no «ё».

form-small-words = к, ко, на, за, по, от, в, во, с, со, у, о, до, его, получает
form-units = ход, хода, ходов, раунд, раунда, раундов, раунде, раз, раза, урона, шт, штук, штуки, оз, хп, x, х, ×
form-and = и
form-at-most = не больше
form-at-least = не меньше
form-less = меньше
form-greater = больше
form-below = ниже
form-above = выше
form-words-for-half = половина, половины, половину
form-equal = равно
form-power = в степени
form-words-of-failure = провал, промах, неуда, мимо, неуспех, фиаско
form-words-of-half = частичн, вполсилы, половин, вскользь, слаб
form-words-of-critical = крит, двойн, вдвое, триумф
form-words-of-success = успех, попадан, удач
form-words-from = от, с
form-words-up-to = до
form-usual-weapons = меч, топор, секира, кинжал, нож, лук, арбалет, копьё, булава, молот, дубина, посох, сабля, рапира, праща, кулак, кулаки, укус, когти, клыки, жало
form-usual-kinds = огонь, холод, молния, яд, кислота, свет, тьма, рубящий, колющий, дробящий
form-usual-stats = Сила, Ловкость, Выносливость, Интеллект, Мудрость, Харизма, Воля
form-usual-tags = нежить, зверь, летает

## Trying a thing out

trial-title = Проба: { $name }
trial-tester = Испытатель
trial-ally = Напарник
trial-dummy = Манекен
trial-apply = Наложить: { $name }
trial-finish-first = Это пока черновик. Допишите его, и тогда можно будет испытать.
trial-reminder = Это проба: на кампанию она не влияет. { $key } — назад в мастерскую.

## Writing

edit-invalid = { $file }: { $cause }
edit-faulty = В файле { $file } ошибки, поэтому Сеча его не трогает. Исправьте их в текстовом редакторе.
edit-changed = Файл { $file } изменила другая программа. Сеча прочла его заново и ничего не меняла.
edit-unwritable = Не удалось записать { $file }: { $cause }
edit-recoded = Файл { $file } был в старой кодировке, теперь он в UTF-8.

## Keys

keys-workshop = Списки и формы
key-next-list = следующий список; в форме — следующее поле
key-previous-list = предыдущий список; в форме — предыдущее поле
key-search-fights = найти бой по названию
key-add = добавить
key-edit = править; в форме — открыть то, что здесь названо
key-edit-in-fight = править бойца, способность или эффект
keywords-edit = изменить исправить редактировать мастерская новое заклинание способность уровень лист
key-rename = переименовать везде
key-copy = сделать копию
key-delete = удалить; в форме — убрать строку или поле
key-try = испытать в пробном бою
key-undo-edit = отменить правку
key-redo-edit = вернуть правку
key-hole-left = поле левее
key-hole-right = поле правее
key-move-up = поднять строку
key-move-down = опустить строку
