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

players-roll-initiative = { $dice } на инициативу
players-roll-initiatives = к20 на инициативу, вместе с бонусом
players-waiting-for = Ждём броска: { $names }.
players-tie = Поровну. Нужен переброс: { $names }.
players-gm-moves = Ходит мастер.
players-what-now = Пора действовать
players-cannot-act = В этот ход действовать нельзя
players-second = Удар вторым оружием?
players-hit-by = { $who } попадает: { $what }.
players-hit = Попадание.
players-one-answer = { $answer }?
players-answers = { $answers } или { $last }?
players-dodged = Уклонение удалось.
players-counter = Контратака?
players-roll-attack = { $dice } на атаку: { $number }
players-roll-check = { $dice } на проверку: { $number }
players-roll-block = { $dice } на блок: { $number }
players-roll-dodge = { $dice } на уклонение: { $number }
players-roll-damage = { $dice } на урон
players-roll-healing = { $dice } на лечение
players-roll-chance = к100: не больше { $number }
players-roll-contest = { $dice } на встречную проверку
players-roll-lot = Цель выберет кубик
players-choice = Нужно выбрать
players-gm-adds = { $request }; что прибавить, скажет мастер
players-offer = Применить: { $what }?
players-roll-succeeds = { $who }: на кубике успех.
players-roll-fails = { $who }: на кубике провал.
players-roll-amount = Бросок { $dice }
players-best-of-two = { $number }, лучший из двух
players-worst-of-two = { $number }, худший из двух
players-extra-action = Ещё одно действие.
players-guards = Могут прикрыть: { $guards }.
players-also-called = Бросают также: { $names }.
players-say-total = Сколько вышло?
players-cue-now = Дело за вами!
players-cue-turn = Ваш ход!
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
players-ally = союзник
players-fallen = повержено: { $count }
players-more = и ещё { $count }
players-hits-on = попадает на { $number }
players-winding-up = ещё { $count } { $count ->
        [one] действие
        [few] действия
       *[many] действий
    }
players-comes-in = через { $time }
players-ready = готово
players-by-itself = срабатывает без команды
players-not-now = сейчас нельзя
players-cannot-pay = нечем заплатить
players-count = ×{ $count }
players-count-not-now = ×{ $count }, сейчас нельзя
players-used-up = исчерпано
players-uses = ещё { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }

## The log

story-initiative = { $who } — инициатива { $what }.
story-initiative-called = В следующем раунде все бросают инициативу.
story-joined = { $count ->
        [1] Появляется
       *[other] Появляются
    } { $who }.
story-entered = { $who } { $count ->
        [1] вступает
       *[other] вступают
    } в бой.
story-summoned = { $who } призывает: { $what }.
story-left = { $who } { $count ->
        [1] покидает
       *[other] покидают
    } бой.
story-vanished = { $who } { $count ->
        [1] исчезает
       *[other] исчезают
    }.
story-changed-side = { $who } { $count ->
        [1] меняет
       *[other] меняют
    } сторону.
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
story-paid-hp = { $who } отдаёт { $what } здоровья.
story-redirected = { $who } принимает удар на себя.
story-not-healed = { $who }: лечение не действует.
story-rested = { $who } { $count ->
        [1] отдыхает
       *[other] отдыхают
    }.
story-failed = { $what }: не выходит.
story-critical-success = Критический успех!
story-blocked = { $who } { $count ->
        [1] блокирует
       *[other] блокируют
    } удар.
story-blocked-partly = { $who } { $count ->
        [1] блокирует
       *[other] блокируют
    } часть удара.
story-block-failed = { $who } { $count ->
        [1] не успевает
       *[other] не успевают
    } закрыться.
story-dodged = { $who } { $count ->
        [1] уклоняется
       *[other] уклоняются
    }.
story-dodged-partly = { $who } { $count ->
        [1] уклоняется
       *[other] уклоняются
    } не до конца.
story-dodge-failed = { $who } { $count ->
        [1] не успевает
       *[other] не успевают
    } уклониться.
story-warded = { $who } под защитой.
story-locked = { $who } пока не может применить: { $what }.
story-rerolled = { $who } бросает заново.
story-foiled = { $who }: действие сорвано.
story-stays-up = { $who } остаётся на ногах.
story-winding-up = { $who } готовит: { $what }.
story-released = { $who } пускает в ход: { $what }.
story-windup-broken = { $who } сбивается, и ничего не выходит: { $what }.
story-came-due = Приходит срок: { $what } ({ $who }).
story-takes = { $who } { $count ->
        [1] получает
       *[other] получают по
    } { $points } урона.
story-unharmed = { $who } не { $count ->
        [1] получает
       *[other] получают
    } урона.
story-struck = { $who } { $count ->
        [1] получает
       *[other] получают
    } удар.
story-struck-for = { $who } { $count ->
        [1] получает
       *[other] получают
    } удар на { $points }.
story-suffers = { $who } { $count ->
        [1] получает
       *[other] получают
    } урон: { $what }.
story-suffers-for = { $who } { $count ->
        [1] получает
       *[other] получают по
    } { $points } урона: { $what }.
story-healed = { $who } { $count ->
        [1] восстанавливает
       *[other] восстанавливают
    } здоровье.
story-healed-by = { $who } { $count ->
        [1] восстанавливает
       *[other] восстанавливают по
    } { $points } здоровья.
story-fell = { $who } { $count ->
        [1] падает
       *[other] падают
    }.
story-rose = { $who } { $count ->
        [1] встаёт
       *[other] встают
    } на ноги.
story-effect = { $who } { $count ->
        [1] получает
       *[other] получают
    } эффект «{ $what }».
story-immune = { $who }: эффект «{ $what }» не действует.
story-effect-ended = { $who }: эффект «{ $what }» проходит.
story-ready = { $who } снова может применить: { $what }.
story-gains = { $who } { $count ->
        [1] получает
       *[other] получают
    }: { $what }.
story-loses = { $who } { $count ->
        [1] теряет
       *[other] теряют
    }: { $what }.
story-reopened = Бой продолжается.

## The page

page-title = Сеча
page-lost = Нет связи с ноутбуком мастера. Пробуем снова…
page-outdated = Эта ссылка больше не работает. Попросите у мастера новую.
page-theme = Тёмная или светлая тема
page-heroes = Герои
page-tap = Нажмите на героя, чтобы открыть его лист и выбрать своего.
page-foes = Остальные
page-story = До этого
page-effects = Эффекты
page-coming = Готовится
page-nature = От природы
page-weapons = Оружие
page-abilities = Способности
page-defence = Защита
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
