## The frame of a diagnostic

file-error = ошибка
file-warning = предупреждение
file-note = пояснение
file-hint = подсказка
file-did-you-mean = может быть, `{ $meant }`?
file-label-also = другое место — здесь
file-label-next = здесь начинается следующая запись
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
file-omitted = { $count ->
        [one] не показано ещё { $count } замечание
        [few] не показаны ещё { $count } замечания
       *[many] не показано ещё { $count } замечаний
    }

## A file that cannot be read

file-missing = файл не найден: { $path }
file-denied = нет прав на чтение файла: { $path }
file-is-folder = это папка, а не файл: { $path }
file-is-special = это устройство или канал, а не обычный файл: { $path }
file-is-rich-text = файл сохранён как форматированный текст (RTF): { $path }
file-is-not-text = это не обычный текстовый файл: { $path }
file-unreadable = системе не удалось прочитать файл: { $path }
file-damaged = здесь текст повреждён или смешаны две кодировки; наберите это место заново и сохраните файл в UTF-8
file-control-character = здесь невидимый управляющий символ, например код цвета из терминала; удалите его
file-empty = файл пуст; поля пишутся между `(` и `)`

## Punctuation

file-no-outer-brackets = весь файл заключается в круглые скобки: начните его с `(` и закончите `)`
file-after-the-end = после последней скобки файл продолжается; удалите это или поищите выше лишнюю `)`
file-missing-comma = здесь пропущена запятая
file-stray-comma = здесь лишняя запятая
file-semicolon = записи разделяет запятая, а не точка с запятой
file-missing-colon = дальше нужны двоеточие и значение, например `hp: 9` или `"Яд": 2`
file-stray-colon = двоеточие не на месте; проверьте, не пропущены ли перед ним запятая, значение, кавычка или скобка
file-equals-sign = здесь нужно двоеточие, а не `=`, например `hp: 9`
file-missing-value = после двоеточия пропущено значение
file-unclosed-bracket = скобка `{ $open }` не закрыта: не хватает `{ $close }`
file-unopened-bracket = скобка `{ $close }` ничего не закрывает: удалите её или добавьте открывающую
file-wrong-bracket = не та скобка: здесь нужна `{ $close }`
file-too-deep = открыто слишком много скобок сразу
file-unclosed-string = текст не закрыт: пропущена закрывающая кавычка
file-unopened-string = перед текстом пропущена открывающая кавычка
file-inner-quote = эта кавычка обрывает текст; внутри текста пишите `\"` или «ёлочки»
file-single-quotes = имя или текст пишется в двойных кавычках, а не в одинарных, например "Волк"
file-backslash = обратную косую черту в тексте нужно удвоить: `\\`
file-unclosed-comment = комментарий не закрыт: не хватает `*/`
file-hash-comment = комментарий начинается с `//`, а не с `#`
file-unquoted-text = имя или текст нужно взять в кавычки
file-unquoted-dice = кубики нужно взять в кавычки
file-needless-quotes = это пишется без кавычек
file-word-before-bracket = перед скобкой лишнее слово; удалите его, а если это поле — поставьте после него двоеточие
file-unexpected = здесь этого быть не должно; проверьте скобки вокруг

## Fields and values

file-expected-record = здесь нужны поля в круглых скобках `( )`, например `(name: "Волк", hp: 9)`
file-expected-field = здесь нужно поле: название, двоеточие и значение, например `hp: 9`
file-expected-list = здесь нужен список в квадратных скобках `[ ]`, даже если запись всего одна
file-expected-map = здесь нужны пары в фигурных скобках `{ "{ }" }`, например `{ "{" }"Яд": 2{ "}" }`
file-expected-text = здесь нужно одно имя или текст в кавычках, без скобок
file-expected-number = здесь нужно целое число
file-expected-dice = здесь нужно целое число или кубики в кавычках, например "2к6+1"
file-unknown-field = неизвестное поле `{ $found }`
file-unknown-word = неизвестное слово `{ $found }`
file-cyrillic-letter = в слове `{ $found }` русская буква `{ $letter }` (кириллица); наберите его латиницей
file-missing-field = не хватает поля `{ $field }`
file-repeated-field = поле `{ $field }` указано дважды
file-repeated-key = запись `{ $key }` указана дважды
file-empty-name = имя не может быть пустым
file-below-minimum = это число должно быть не меньше { $least }

## Dice

file-dice-empty = кубики не указаны: напишите число, кубики вроде 2к6+1 или ?
file-dice-unexpected = в записи кубиков лишний знак `{ $found }`; пишите, например, 2к6+1
file-dice-unfinished = запись кубиков оборвана: дальше нужно число, например 2к6+1
file-dice-none = нужен хотя бы один кубик
file-dice-no-sides = у кубика должна быть хотя бы одна грань
file-dice-subtracted = кубики можно только прибавлять; вычитать можно лишь целое число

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

## What the rules ask of a definition

file-arguments = этот результат записывается так: { $examples }
file-misplaced-outcome = `{ $outcome }` здесь использовать нельзя
file-target-needed = раз есть `does`, нужна и цель `target`: Self, Ally, Enemy, AllAllies или AllEnemies
file-summon-needs-self = для `Summon` нужна цель `target: Self`
file-ward-needs-out-of-turn = `Ward` — это ответ на удар, поэтому нужно `out_of_turn: true`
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

## Warnings

file-heals-enemy = это лечит врага; чтобы лечить своих, напишите `target: Ally`, а чтобы отнимать жизнь — `Drain`
file-misspelt-kind = урон вида `{ $kind }` ничто не наносит, поэтому сопротивление не сработает
file-unpayable-cost = существу `{ $creature }` нечем платить за способность `{ $ability }`: цена — `{ $item }` × { $cost }, а в запасе { $owned }
file-hides-exhaustion = это не то истощение, которое наступает после контратаки; чтобы изменить его, напишите `rules: (exhaustion: (…))`
file-idle-up-to = `up_to` здесь ничего не меняет: это число целей только для `Ally` и `Enemy`
file-idle-resource = `Resource` только считают, использовать его нельзя, поэтому этого не произойдёт

## A good file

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
