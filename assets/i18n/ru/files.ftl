# The first line of an error or a warning is its cause. Any further line is shown as a hint.

## The frame of a diagnostic

file-error = ошибка
file-warning = предупреждение
file-note = пояснение
file-hint = подсказка
file-did-you-mean = может быть, `{ $meant }`?
file-label-also = другое место — здесь
file-label-still-open = здесь она всё ещё открыта
file-label-opened = скобка открыта здесь
file-label-end = последняя скобка закрыта здесь
file-advice-choose = здесь можно написать: { $words }
file-advice-set-rule = уберите его из одного файла или задайте в том, который подключает оба
file-advice-plain-text = сохраните его как обычный текст; в TextEdit: «Формат» > «Конвертировать в простой текст»
file-advice-category = имя `{ $name }` есть, но в разделе { $category ->
        [ability] `abilities`
        [item] `items`
        [effect] `effects`
       *[creature] `creatures`
    }
file-cut-short = замечаний больше, но показаны только первые { $limit }

## A file that cannot be read

file-missing = файл не найден: { $path }
file-denied = нет прав на чтение файла: { $path }
file-is-folder = это папка, а не файл: { $path }
file-is-special = это устройство или канал, а не обычный файл: { $path }
file-is-rich-text = файл сохранён как форматированный текст (RTF): { $path }
file-is-not-text = это не обычный текстовый файл: { $path }
file-unreadable = системе не удалось прочитать файл: { $path }
file-damaged = здесь текст повреждён или смешаны две кодировки
    наберите это место заново и сохраните файл в UTF-8
file-control-character = здесь невидимый управляющий символ, например код цвета из терминала
    удалите его
file-empty = файл пуст; поля пишутся между `(` и `)`

## Punctuation

file-no-outer-brackets = весь файл заключается в круглые скобки: начните его с `(` и закончите `)`
file-after-the-end = после последней скобки файл продолжается
    удалите это или поищите выше лишнюю `)`
file-missing-comma = здесь пропущена запятая
file-stray-comma = здесь лишняя запятая
file-semicolon = записи разделяет запятая, а не точка с запятой
file-missing-colon = дальше нужны двоеточие и значение, например `hp: 9` или `"Яд": 2`
file-stray-colon = двоеточие не на месте
    проверьте, не пропущены ли перед ним запятая, значение, кавычка или скобка
file-equals-sign = здесь нужно двоеточие, а не `=`, например `hp: 9`
file-missing-value = после двоеточия пропущено значение
file-unclosed-bracket = скобка `{ $open }` не закрыта: не хватает `{ $close }`
file-unopened-bracket = скобка `{ $close }` ничего не закрывает: удалите её или добавьте открывающую
file-wrong-bracket = не та скобка: здесь нужна `{ $close }`
file-too-deep = открыто слишком много скобок сразу
file-unclosed-string = текст не закрыт: пропущена закрывающая кавычка
file-unopened-string = перед текстом пропущена открывающая кавычка
file-inner-quote = эта кавычка обрывает текст
    внутри текста пишите `\"` или «ёлочки»
file-single-quotes = имя или текст пишется в двойных кавычках, а не в одинарных, например "Волк"
file-backslash = обратную косую черту в тексте нужно удвоить: `\\`
file-unclosed-comment = комментарий не закрыт: не хватает `*/`
file-hash-comment = комментарий начинается с `//`, а не с `#`
file-unquoted-text = имя или текст нужно взять в кавычки
file-unquoted-dice = кубики или формулу нужно взять в кавычки
file-unquoted-comparison = сравнение нужно взять в кавычки
file-needless-quotes = это пишется без кавычек
file-word-before-bracket = перед скобкой лишнее слово
    удалите его, а если это поле — поставьте после него двоеточие
file-unexpected = здесь этого быть не должно; проверьте скобки вокруг

## Fields and values

file-expected-record = здесь нужны поля в круглых скобках `( )`, например `(name: "Волк", hp: 9)`
file-expected-field = здесь нужно поле: название, двоеточие и значение, например `hp: 9`
file-expected-list = здесь нужен список в квадратных скобках `[ ]`, даже если запись всего одна
file-expected-map = здесь нужны пары в фигурных скобках `{ "{ }" }`, например `{ "{" }"Яд": 2{ "}" }`
file-expected-single = здесь нужно одно значение, без скобок
file-expected-text = здесь нужно одно имя или текст в кавычках, без скобок
file-expected-number = здесь нужно целое число
file-expected-dice = здесь нужно целое число либо кубики или формула в кавычках, например "2к6+1"
file-unknown-field = неизвестное поле `{ $found }`
file-unknown-word = неизвестное слово `{ $found }`
file-cyrillic-letter = в слове `{ $found }` русская буква `{ $letter }` (кириллица)
    наберите его латиницей
file-missing-field = не хватает поля `{ $field }`
file-repeated-field = поле `{ $field }` указано дважды
file-repeated-key = запись `{ $key }` указана дважды
file-empty-name = имя не может быть пустым
file-empty-text = текст пуст; напишите, что должен прочесть мастер
file-below-minimum = это число должно быть не меньше { $least }

## Names

file-unknown-name = { $category ->
        [ability] неизвестная способность
        [item] неизвестный предмет
        [effect] неизвестный эффект
       *[creature] неизвестное существо
    } `{ $name }`
file-defined-twice = { $category ->
        [ability] способность `{ $name }` описана
        [item] предмет `{ $name }` описан
        [effect] эффект `{ $name }` описан
        [side] сторона `{ $name }` описана
       *[creature] существо `{ $name }` описано
    } дважды
file-rule-set-twice = домашнее правило `{ $field }` задано в двух подключённых файлах

## Dice and formulas

file-dice-empty = здесь пусто: напишите число, кубики вроде 2к6+1 или ?
file-dice-unexpected = здесь лишний знак `{ $found }`
    в формуле бывают кубики, целые числа, имена, скобки и + - * /
file-dice-unfinished = запись оборвана: дальше нужны число, кубики или имя, например 2к6+1
file-dice-missing-operator = перед этим пропущен знак: + для сложения или * для умножения, например `макс_здоровье * 30%`
file-dice-decimal = числа здесь только целые
    «в полтора раза» пишется как `* 3 / 2` или `* 150%`
file-dice-letter-for-times = умножение пишется знаком `*`, например `1к6 * 2`
file-dice-function = функций в формулах нет: чтобы умножить на скобку, поставьте `*`, а чтобы выбрать из двух величин, используйте `If`
file-dice-unknown-owner = перед точкой может стоять только `цель`, `другой` или `наложивший`, например `цель.здоровье`
file-dice-percent-of-nothing = процент от чего?
    умножьте его на что-нибудь, например `цель.макс_здоровье * 30%`
file-dice-ask-in-formula = `?` пишется отдельно: за столом называют сразу весь итог, поэтому остальное удалите
file-dice-none = нужен хотя бы один кубик
file-dice-no-sides = у кубика должна быть хотя бы одна грань
file-dice-sides-not-number = число граней пишется цифрами
    вычислять можно только число кубиков, например `(Уровень)к6`
file-dice-count-without-brackets = имя, которое задаёт число кубиков, берётся в скобки, например `(Уровень)к6`
file-dice-in-count = число кубиков нельзя бросать
    напишите `1к4 * 3` или обычное число
file-dice-word-after = после кубиков слово не пишется без знака между ними, например +
file-dice-keep-or-drop = отбрасывать кубики нельзя: они все складываются
file-dice-reroll = перебросов в формулах нет
    напишите "?", и итог назовут за столом
file-dice-subtracted = вычитать кубики здесь нельзя: за столом называют одну сумму
    вычтите число
file-dice-scattered = за столом называют одну сумму, поэтому сначала сложите все кубики, а потом умножайте или делите, например `(1к8 + 1к6) * 2`
file-dice-not-plain = здесь можно только складывать кубики и целые числа, например 2к6+1
file-dice-no-relation = условие в кавычках сравнивает две формулы знаком <, <=, =, >= или >, например "здоровье < 10"
file-dice-reversed-relation = знак `=` ставится вторым: <= или >=
file-dice-not-equal = «не равно» пишется так: Not("раунд = 1")
file-dice-several-comparisons = в одних кавычках — одно сравнение
    несколько пишутся списком ["здоровье > 1", "здоровье < 5"] или в Any([…]), если хватит одного
file-dice-in-comparison = в сравнении не бывает кубиков
    для случайности есть Chance(50), для проверки — Passes(Self)
file-dice-comparison-in-amount = величина ничего не сравнивает
    сравнение ставится в `If`, например If("здоровье < 10", [Heal(5)])
file-advice-damage-kind = вид урона пишется отдельно: `deals: "огонь"` у оружия или Damage("1к6", "огонь"); для двух видов добавьте второй `Damage`, у оружия — в `on_hit`
file-advice-advantage = чтобы брать лучший из двух к20, дайте существу или эффекту `advantage: [Attack]`; в остальных случаях напишите "?", и итог назовут за столом
file-advice-two-outcomes = или напишите два результата, каждый со своими кубиками
file-advice-other-conditions = остальные условия в кавычки не берутся, например Has(Target, "Яд")

## Names in formulas

file-unknown-variable = нет ни характеристики, ни предмета, ни эффекта с именем `{ $name }`
file-advice-define-stat = чтобы завести характеристику, дайте её существу: `stats: { "{" }"{ $name }": 3{ "}" }`; встроенные имена: здоровье, макс_здоровье, раунд, слои, величина, последнее
file-name-needs-brackets = в формуле имя с дефисом или другим знаком берётся в квадратные скобки
file-no-target-yet = `only_if` у способности с `on` проверяется, когда цели ещё нет
    второй участник события — это `Other` или `другой.`, а условие о цели перенесите в `If` внутри `does`
file-no-other = здесь нет «другого»: он есть только у способности с `on: Hits`, Hurt, Falls, Kills, AllyFalls, Blocks или Dodges
    цель — это `Target` или `цель.`
file-no-placer = `наложивший.` — тот, кто наложил эффект, поэтому пишется только в `each_turn` и `on_end` эффекта
    имя без приставки относится к тому, кто действует
file-no-stacks = `слои` пишутся только в `each_turn` и `on_end` самого эффекта
    в других местах пишите его название, например `цель.Кровотечение`
file-no-amount = `величина` есть только у способности с `on: Hits`, Hurt, Falls или Kills
    то, что отнял или дал предыдущий результат, — это `последнее`
file-hp-not-dice = здоровье — это число или кубики вроде "4к8+4", без имён и без `?`

## Outcomes and conditions

file-arguments = `{ $word }` записывается так: { $examples }
file-condition-as-outcome = `{ $word }` — это условие, а здесь нужен результат
    напишите If({ $word }(…), [Damage(4)])
file-outcome-as-condition = `{ $word }` — это результат, а здесь нужно условие, например Chance(50) или "здоровье < 10"
file-roll-in-requirement = без `on` поле `only_if` решает, можно ли это вообще выбрать, поэтому не бросает и не спрашивает
    перенесите `{ $word }` в `does`: If({ $word }(…), […])
file-check-with-difficulty = своей сложности у проверки нет: её результат смотрят по общей таблице
    напишите { $word }(Target, "…"): характеристика станет бонусом к броску
    чтобы было труднее, сначала наложите эффект, который её снижает: `stats: { "{" }"…": -3{ "}" }`
file-needs-out-of-turn = `{ $word }` — это ответ на удар, поэтому бывает только у способности с `out_of_turn: true`
file-misplaced-strike = `Strike` бывает только у способности или предмета
    чтобы атака шла сама, напишите способность с `on: Hits`, `target: Enemy` и `does: [Strike]`
file-not-in-on-self = `{ $word }` не может стоять внутри `OnSelf`; вынесите его наружу

## What the rules ask of a definition

file-kind-needed = способности нужен вид `kind`: Magic, Domain или Racial
file-trigger-out-of-turn = способность с `on` срабатывает сама, и выбрать её в ответ на удар нельзя
    оставьте либо `on`, либо `out_of_turn`
file-ability-inside-effect = у эффекта способности перечисляются по именам
    перенесите эту в раздел `abilities` файла, а здесь напишите её имя
file-target-needed = раз есть `does`, нужна и цель `target`: Self, Ally, Enemy, AllAllies или AllEnemies
file-not-for-items = у предмета не бывает поля `{ $field }`: оно есть только у способностей
file-named-exhaustion = у истощения уже есть название: удалите поле `name`
file-hp-above-maximum = это больше, чем полное здоровье существа: { $most }
file-too-few-sides = для боя нужны хотя бы две стороны, у которых есть бойцы в раунде 1
file-no-such-face = `face` — это грань к20: число от 1 до 20
file-row-never-matches = эта строка никогда не сработает: все её броски забирают строки выше
file-last-row = таблица должна кончаться строкой с `power: 0`, без `face` и `from`
file-no-plain-success = в таблице нужна строка с `power: 100` — обычный успех

## Limits

file-limit-bytes = слишком большой объём: предел — { $limit } МиБ на файл вместе со всеми подключёнными
file-limit-files = подключено слишком много файлов: предел — { $limit }
file-limit-fighters = слишком много бойцов: предел — { $limit }, считая помощников
file-limit-name = слишком длинное имя: предел — { $limit ->
        [one] { $limit } знак
        [few] { $limit } знака
       *[many] { $limit } знаков
    }
file-limit-dice = слишком много кубиков: предел — { $limit }
file-limit-sides = у кубика слишком много граней: предел — { $limit }
file-limit-number = слишком большое число: предел — { $limit }
file-limit-formula = слишком длинная формула
    разделите её на два результата или вынесите часть в характеристику
file-limit-brackets = открыто слишком много скобок сразу: предел — { $limit }
file-limit-nesting = слишком глубокая вложенность: предел — { $limit } уровней

## Warnings

file-unpayable-cost = существу `{ $creature }` нечем платить за способность `{ $ability }`: цена — `{ $item }` × { $cost }, а в запасе { $owned }
file-hides-exhaustion = это не то истощение, которое наступает после контратаки
    чтобы изменить его, напишите `rules: (exhaustion: (…))`
file-idle-resource = `Resource` только считают, использовать его нельзя, поэтому этого не произойдёт
file-guessed-encoding = файл не в UTF-8 и прочитан как { $encoding }
    если эта строка выглядит неверно, сохраните его в UTF-8
file-never-above-zero = это никогда не больше 0, поэтому ничего не даст
    напишите положительную величину, например 3 или "1к6"
file-misspelt-kind = урон вида `{ $kind }` ничто не наносит, поэтому это не сработает
file-no-kind-means-all = `{ $kind }` не означает любой урон, а урон с таким названием ничто не наносит
    перечислите виды; от любого урона защищают `armor` в `bonus` и `absorb` у эффекта
file-nobody-has-stat = характеристики `{ $name }` ни у кого нет, поэтому она всегда 0
    дайте её существу или эффекту в `stats`
file-nobody-has-tag = метки `{ $name }` ни у кого нет, поэтому условие не выполнится
    дайте её существу или эффекту в `tags`
file-hidden-by-built-in = `{ $name }` читается как встроенное имя
    для своей характеристики, предмета или эффекта пишите `[{ $name }]`
file-nothing-before-last = `последнее` здесь всегда 0: перед ним нет ни Damage, ни Drain, ни Heal, ни Take, ни Give, ни Restore
    у способности с `on` потерянное здоровье — это `величина`
file-does-not-stack = эффект не накапливается, поэтому слой всегда один
    добавьте ему поле вроде `stacks: 5`
file-never-holds = это условие здесь никогда не выполнится, поэтому то, что от него зависит, не произойдёт
file-always-holds = это условие выполняется всегда, поэтому его можно убрать
file-other-is-nobody = при `on: Start`, Turn, Acts и TurnEnd «другого» нет, поэтому условие не выполнится
    напишите `Self`
file-nothing-to-be-by = `By` здесь не выполнится: оно спрашивает, чем нанесён удар, поэтому нужно `out_of_turn: true` или событие вроде `on: Hurt`
file-nothing-dealt = `Deals` здесь не выполнится: оно спрашивает об уже полученном уроне, поэтому нужно событие вроде `on: Hurt`
file-heals-enemy = это лечит врага
    чтобы лечить своих, напишите `target: Ally`, себя — OnSelf([Heal(…)]), а чтобы отнимать жизнь — `Drain`
file-strikes-self = `Strike` атакует цель, а себя атаковать нельзя
    напишите `target: Enemy`
file-nothing-to-restore = предмета `{ $item }` в начале боя ни у кого нет, а `Restore` восполняет только до начального запаса
    чтобы копить с нуля, пишите `Give`
file-never-ends = без длительности эффект не истечёт, и его `on_end` не сработает
    укажите её, например Apply("…", 2)
file-needs-placer = эффект, который есть с самого начала, никто не накладывал, поэтому его `{ $field }` не действует
    наложите его способностью с `on: Start`
file-idle-up-to = `up_to` здесь ничего не меняет: это число целей, которые выбирают при `Ally` и `Enemy`
file-unpayable-hp-cost = существу `{ $creature }` нечем платить за способность `{ $ability }`: здоровья должно быть больше, чем `hp_cost`
file-trigger-has-no-other = это никогда не сработает: не в кого целиться
    при `on` цели `Enemy` и `Ally` означают второго участника события, а у Start, Turn, Acts и TurnEnd его нет
    напишите Self, AllAllies или AllEnemies
file-trigger-aims-at-fallen = это никогда не сработает: цель уже повержена
    `Enemy` здесь означает павшего, а такая цель должна быть на ногах
    напишите Self или AllEnemies, а для павшего — Ally
file-idle-on-fallen = цель уже повержена, поэтому это ничего не даст
    на павших действуют только Heal, Say и Summon — поставьте первым `Heal` или смените `target`
file-hazard-is-never-hit = у существа `{ $creature }` это никогда не сработает: опасность (`hazard`) нельзя ни ударить, ни ранить
file-never-blocks = у существа `{ $creature }` это никогда не сработает: оно не может блокировать
    нужно `shield: true` и чтобы в `forbids` не было `Block`
file-never-dodges = у существа `{ $creature }` это никогда не сработает: в его `forbids` есть `Dodge`
file-never-attacks = у существа `{ $creature }` это никогда не сработает: в его `forbids` есть `Attack`
file-nobody-to-defeat = в этом бою нет никого по имени `{ $name }`, поэтому цель недостижима
    напишите имя участника или его существа
file-only-hazards = опасность (`hazard`) не считается бойцом при определении победы, поэтому бой кончится сразу
    дайте этой стороне бойца в раунде 1

## A file in one line

file-summary-encounter = бой «{ $name }»: { $contents }
file-summary-library = файл для подключения: { $contents }
file-summary-nothing = файл для подключения, который пока ничего не меняет
file-house-rules = домашние правила
file-sides = { $count ->
        [one] { $count } сторона
        [few] { $count } стороны
       *[many] { $count } сторон
    }
file-fighters = { $count ->
        [one] { $count } боец
        [few] { $count } бойца
       *[many] { $count } бойцов
    }
file-creatures = { $count ->
        [one] { $count } существо
        [few] { $count } существа
       *[many] { $count } существ
    }
file-abilities = { $count ->
        [one] { $count } способность
        [few] { $count } способности
       *[many] { $count } способностей
    }
file-items = { $count ->
        [one] { $count } предмет
        [few] { $count } предмета
       *[many] { $count } предметов
    }
file-effects = { $count ->
        [one] { $count } эффект
        [few] { $count } эффекта
       *[many] { $count } эффектов
    }
file-errors = { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
file-warnings = { $count ->
        [one] { $count } предупреждение
        [few] { $count } предупреждения
       *[many] { $count } предупреждений
    }
