## The home screen

home-name = Сеча
home-what-it-is = Сеча ведёт бой, а кубики бросают игроки.
home-advice = Выберите бой и нажмите { $enter }. Собрать новый — { $new }.
home-advice-empty = Героев здесь пока нет. { $tab } — записать их, { $new } — быстрый бой, { $enter } — сыграть пример.
home-fights = Бои
home-unfinished = Неоконченные бои
home-files = В этой папке
home-examples = Примеры
home-elsewhere = Другие неоконченные бои
home-finished = Завершённые бои
home-unreadable = Сохранения, которые не открываются
home-rehearsals = Репетиции
home-campaigns = Кампании
home-found = Сделать эту папку кампанией
home-campaign-faulty = В файлах кампании ошибки
home-about-faulty = Исправьте их и нажмите Enter. Ничего не затёрто, отряд — такой, каким был записан.
home-about-history = Все бои и привалы с вашими заметками. К любому можно вернуться, сначала увидев, что изменится.
home-about-sheets = Лист, раны и сумка каждого героя простым текстом — чтобы отправить в чат группы.
home-party-fresh = Отряд перед первым боем
home-party-since = Отряд. { $what }
home-hint-history = история
home-hint-sheets = листы
home-has-errors = есть ошибки
home-faulty = Не открывается
home-mend-first = В файле ошибки. Исправьте их, сохраните файл и попробуйте снова.
home-danger = Опасность
home-carried = Отряд — после боя «{ $fight }»
home-too-large = Этот бой слишком велик для предпросмотра: откройте его.
home-about-new-fight =
    Бой без подготовки: отряд как он есть против любых существ из этой папки или встроенного бестиария.

    Его можно сыграть сразу или записать в файл на другой вечер.
home-about-new-fight-empty =
    Введите имена и здоровье героев, а противников выберите из встроенного бестиария или придумайте.

    Бой можно сыграть сразу или записать в файл на другой вечер.
home-party-after = Отряд после боя «{ $fight }»
home-party-in = Отряд в неоконченном бою «{ $fight }»
home-to-camp = привал: отдых, лечение, добыча
home-to-camp-unfinished = закончить этот бой и устроить привал
home-more-heroes = и ещё { $count }
home-down = ЛЕЖИТ
home-written = Бой записан в файл { $path }
home-round-and-age = раунд { $round }, { $age }
home-just-now = только что
home-minutes-ago = { $count } мин назад
home-hours-ago = { $count } ч назад
home-days-ago = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } назад
home-has-unfinished = Есть неоконченный бой
home-continue = Продолжить
home-anew = Начать заново
home-anew-help = с учётом правок в файле; прежний бой сохранится
home-hint-open = открыть
home-hint-continue = продолжить
home-hint-put-together = собрать
home-hint-new-fight = новый бой
home-hint-camp = привал

## Before a fight

setup-title = Перед боем
setup-party-starts = Отряд начинает
setup-how = Играть или репетировать
setup-play = Играть
setup-play-aside = отряд как есть; раны и добыча останутся
setup-rehearse = Репетировать
setup-rehearse-aside = отряд как есть; ничего не запишется
setup-rehearse-fresh = Репетировать без ран
setup-rehearse-fresh-aside = герои такие, как на листах
setup-which-save = Из какого боя взять отряд?
setup-guest = гость
setup-hint-rehearse = репетиция
setup-after = с ранами и сумками из боя «{ $fight }»
setup-unfinished = не окончен, { $age }
setup-fresh = со свежими силами, как в файле
setup-line-up = Состав
setup-story = Завязка
setup-reminder = Раунд { $round }: { $text }
setup-left-out = не участвует
setup-unaware = врасплох
setup-hidden = игроки не видят
setup-newcomer = как в файле
setup-from-round = с раунда { $round }
setup-needs-two-sides = Для боя нужны две стороны, у которых в первом раунде есть кто-то в строю.
setup-replay = Тот же бой заново, поэтому отряд начинает со свежими силами.
setup-hint-start = играть
setup-hint-fresh = начать без ран
setup-hint-carry = другой вариант
setup-hint-leave-out = убрать
setup-hint-hit-points = здоровье
setup-hint-unaware = врасплох

carry-newcomers = В прошлом бою не участвовали, поэтому начинают как в файле: { $names }
carry-sitting-out = Пропускают этот бой, их раны и сумки сохранятся: { $names }
carry-unreadable = Последний здешний бой не читается, поэтому отряд начинает без ран: { $cause }

## A fight that nobody prepared

new-title = Новый бой
new-side-heroes = Герои
new-side-foes = Противники
new-weapon = Удар
new-file-comment = Собрано на экране «Новый бой». После правок проверьте файл: secha check ФАЙЛ
new-creatures = Существа
new-type-a-name = введите название
new-type-another = или введите другое
new-built-in = встроенный
new-hp = Здоровье { $hp }
new-invent = + Придумать…
new-invent-named = + Придумать: { $name }
new-add-hero = Ещё герой…
new-faulty-file = В файле ошибки, его существ нет в списке: { $path }
new-needs-heroes = Сначала добавьте героя: Tab — перейти к составу.
new-needs-foes = Найдите существо и добавьте его клавишей +. Здесь появится оценка опасности.
new-party-is-down = Никто из героев не стоит на ногах. Сначала устройте привал.
new-hero-title = Герой { $number }
new-hero-help = Хватит имени и здоровья; если указать урон, будет и оценка опасности. Чтобы закончить, оставьте имя пустым.
new-foe-title = Своё существо
new-foe-help = Нужны имя, здоровье и урон. Если урон не указан, программа будет спрашивать его при каждом попадании.
new-file-title = Записать бой в файл
new-file-help = В этой папке появится { $file }. Существующие файлы не перезаписываются.
new-not-written = Не удалось записать { $path }: { $cause }
new-field-name = Имя
new-field-hp = Здоровье
new-field-damage = Урон
new-field-title = Название
new-damage-example = например, 1к8+2
new-needs-name = Введите имя.
new-name-too-long = Имя слишком длинное. Предел, в знаках: { $limit }.
new-name-taken = В этом бою такое имя уже занято.
new-name-in-files = В ваших файлах уже есть такое существо. Найдите его поиском или выберите другое имя.
new-needs-hp = Здоровье — целое число от 1 до { $limit }.
new-hint-add = добавить
new-hint-invent = придумать
new-hint-count = сколько
new-hint-line-up = состав
new-hint-search = поиск
new-hint-to-file = в файл
new-hint-write = записать
new-hint-next = дальше
new-hint-done = готово

## The camp

camp-title = Привал
camp-made = Отряд устраивает привал.
camp-question = Чем отряд займётся на привале?
camp-offer = Устроить привал: отдых, лечение и добыча
camp-party = Отряд
camp-rest = отдых: здоровье и ресурсы
camp-heal = лечить
camp-give = дать или забрать предмет
camp-check = проверка
camp-effect = наложить или снять эффект
camp-set = поправить показатели
key-camp-after-fight = после конца боя: устроить привал
camp-no-party = Вне кампании привал появится после первого боя отряда.

## The keys of these screens

keys-home = Главный экран
keys-setup = Перед боем
keys-new-fight = Новый бой
key-new-fight = собрать новый бой
key-camp = привал: отдых, лечение, добыча и проверки между боями
key-leave-out = убрать из боя или вернуть
key-hit-points = здоровье в начале боя
key-unaware = застать врасплох
key-carry = в кампании — играть или репетировать; вне её — взять отряд из другого боя
key-start-fresh = начать со свежими силами; в кампании это репетиция
key-more = ещё одно такое существо
key-fewer = на одно меньше
key-other-list = от поиска к составу и обратно
key-invent = придумать существо
key-write-file = записать бой в файл
