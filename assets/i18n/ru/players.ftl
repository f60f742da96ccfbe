### The players' screen and page. A name is never declined, and no verb shows a gender.

## Where the fight stands

players-round = Раунд { $round }
players-next = Дальше: { $first }
players-next-then = Дальше: { $first }, затем { $second }
players-title-initiative = Инициатива
players-title-over = Конец боя
players-won = Победа: { $side }.
players-draw = Бой окончен вничью.
players-over = Бой окончен.
players-unfinished = Идёт раунд { $round }.
players-log = Ход боя
players-keys = { $page } — ссылка для телефонов, { $quit } — выход.
players-waiting = Бой появится с первым ходом.

## What the players are asked

players-roll-initiative = Бросайте к20: { $names }
players-tie = Инициатива совпала, нужен переброс.
players-gm-moves = Ходит мастер.
players-your-turn = Ваш ход.
players-what-now = Что делаете?
players-cannot-act = Действовать нельзя.
players-second = Бьёте вторым оружием?
players-hits-you = { $who } попадает по вам: { $what }.
players-you-are-hit = По вам попали.
players-block-or-dodge = Блок ({ $block }) или уклонение ({ $dodge })? Бросайте к20
players-only-block = Блок ({ $block })? Бросайте к20
players-only-dodge = Уклонение ({ $dodge })? Бросайте к20
players-dodged = Вы уклонились.
players-counter = Контратакуете?
players-roll-plain = Бросайте к20
players-roll-attack = Бросайте к20 на атаку: { $number }
players-roll-check = Бросайте к20 на проверку: { $number }
players-roll-block = Бросайте к20 на блок: { $number }
players-roll-dodge = Бросайте к20 на уклонение: { $number }
players-roll-damage = Бросайте { $dice } на урон
players-roll-healing = Бросайте { $dice } на лечение
players-roll-chance = Бросайте к100
players-roll-amount = Бросайте { $dice }
players-best-of-two = { $number }, лучший из двух
players-worst-of-two = { $number }, худший из двух
players-extra-action = У вас ещё одно действие.
players-guards = Могут прикрыть: { $guards }.
players-say-total = Скажите мастеру, сколько вышло
players-cue-now = Дело за вами!
players-cue-next = Следующий ход — ваш
players-cue-later = До вас ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }

## Fighters

players-unhurt = без ран
players-scratched = царапины
players-wounded = раны
players-badly-hurt = тяжёлые раны
players-arriving = на подходе
players-fallen = повержено: { $count }
players-more = и ещё { $count }
players-block = Блок
players-dodge = Уклонение
players-abilities = Способности
players-ready = готово
players-by-itself = срабатывает без команды
players-hp-cost = { $count } здоровья
players-not-now = сейчас нельзя
players-used-up = исчерпано
players-uses = ещё { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }

## The log

story-initiative = { $who } — инициатива { $what }.
story-initiative-called = В следующем раунде все бросают инициативу.
story-joined = Появляется { $who }.
story-entered = { $who } вступает в бой.
story-summoned = { $who } призывает: { $what }.
story-left = { $who } покидает бой.
story-vanished = { $who } исчезает.
story-changed-side = { $who } меняет сторону.
story-action-lost = { $who } теряет действие.
story-skipped = { $who } пропускает ход.
story-delayed = { $who } выжидает.
story-interacted = { $who } использует окружение.
story-interacted-how = { $who } использует окружение: { $what }
story-miss = { $who } → { $target }: мимо.
story-hit = { $who } → { $target }: попадание.
story-hit-for = { $who } → { $target }: удар на { $points }.
story-critical = { $who } → { $target }: критическое попадание.
story-critical-for = { $who } → { $target }: критический удар на { $points }.
story-used = { $who } применяет: { $what }.
story-drank = { $who } выпивает: { $what }.
story-triggered = { $who }: срабатывает «{ $what }».
story-paid-hp = { $who } отдаёт { $points } здоровья.
story-redirected = { $who } принимает удар на себя.
story-not-healed = { $who }: лечение не действует.
story-rested = { $who } отдыхает.
story-failed = { $what }: не выходит.
story-critical-success = Критический успех!
story-blocked = { $who } блокирует удар.
story-blocked-partly = { $who } блокирует часть удара.
story-block-failed = { $who } не успевает закрыться.
story-dodged = { $who } уклоняется.
story-dodged-partly = { $who } уклоняется не до конца.
story-dodge-failed = { $who } не успевает уклониться.
story-warded = { $who } под защитой.
story-takes = { $who } получает { $points } урона.
story-struck = { $who } получает удар.
story-struck-for = { $who } получает удар на { $points }.
story-suffers = { $who }: действует эффект «{ $what }».
story-suffers-for = { $who } получает { $points } урона: { $what }.
story-healed = { $who } восстанавливает здоровье.
story-healed-by = { $who } восстанавливает { $points } здоровья.
story-fell = { $who } падает.
story-rose = { $who } снова на ногах.
story-effect = { $who } получает эффект «{ $what }».
story-immune = { $who }: эффект «{ $what }» не действует.
story-effect-ended = { $who }: эффект «{ $what }» проходит.
story-ready = { $who } снова может применить: { $what }.
story-gains = { $who } получает: { $what }.
story-loses = { $who } теряет: { $what }.
story-reopened = Бой продолжается.

## The page

page-title = Сеча
page-lost = Нет связи с ноутбуком мастера. Пробуем снова…
page-theme = Тёмная или светлая тема
page-heroes = Герои
page-tap = Нажмите на своего
page-foes = Перед вами
page-story = Только что
page-effects = Эффекты
page-resources = Ресурсы
page-rolls = Нужно на к20
page-stats = Характеристики
page-bag = Сумка
page-claim = Это мой герой
page-disown = Это не мой герой

## The link

page-link-title = Страница для игроков
page-link-help = Подключитесь к тому же Wi-Fi, что и ноутбук, и наведите камеру телефона на код или наберите ссылку.
page-link-no-room = Если растянуть окно, поместится и QR-код.
page-serving = Страница для игроков: { $link }
page-hint-link = ссылка для телефонов
page-keywords = телефон браузер сайт QR вайфай телевизор
page-key-elsewhere = ссылка — и с экрана игроков, и в secha watch
page-key-back = убрать ссылку; страница продолжит работать
page-key-renew = сменить ссылку, чтобы прежняя перестала работать
page-hint-stop = выключить страницу
page-hint-renew = сменить ссылку
page-key = страница для телефонов игроков и ссылка на неё
page-help-web = Показывать бой и на телефонах; можно указать адрес или порт
page-not-an-address = «{ $text }» — не адрес. Напишите, например, 192.168.1.5, 192.168.1.5:8000 или 8000. Сохранённый бой указывают перед --web.
page-no-network = Компьютер не подключён к сети, доступной телефонам. Подключитесь к Wi-Fi игроков или к точке доступа на телефоне и повторите.
page-port-taken = Адрес { $address } занят другой программой. Закройте её или укажите другой порт.
page-not-our-address = { $address } — не адрес этого компьютера.
page-cannot-listen = Не удаётся открыть страницу по адресу { $address }: { $cause }
page-no-token = Не удаётся сохранить ссылку в { $path }: { $cause }
page-cannot-start = Не удаётся открыть страницу: { $cause }
