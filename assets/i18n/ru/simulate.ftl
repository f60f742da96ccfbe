## The estimate of a fight. Decimal numbers arrive already written out.

odds-decimal = { $whole },{ $tenths }
odds-played = { $name }: { $count ->
        [one] сыгран { $fights } бой
        [few] сыграно { $fights } боя
       *[many] сыграно { $fights } боёв
    } за { $seconds } с
odds-thousands = { $high } { $low }
odds-none-played = Не сыграно ни одного боя.
odds-playing = Сыграно { $done } из { $planned }. Ctrl+C — остановить и оставить эти цифры.
odds-varying = Пробуем добавить и убрать врагов. Ctrl+C — пропустить.
odds-stopped = Расчёт прерван, по плану было { $planned }.

odds-unplayable = Оценить бой нельзя: в файлах не хватает чисел, их называют за столом.
odds-unplayable-improvised = незаконченная импровизация
odds-unplayable-advice = Впишите кубики или число вместо каждого «?». Существу без оружия дайте оружие.
odds-unplayable-unarmed = Без оружия боец бьёт на урон, который называете вы. Впишите каждому оружие в его лист, например «Жало 1к4», или «запрещает атаки», если он сражается только способностями.

odds-danger = Бой для игроков:
odds-easy = лёгкий
odds-moderate = умеренный
odds-hard = тяжёлый
odds-even = на равных
odds-deadly = смертельный
odds-and-long = { $word }, затяжной
odds-share = { $bound ->
        [under] менее чем в { $percent }%
        [over] более чем в { $percent }%
       *[none] в { $percent }%
    }
odds-grounds = Игроки побеждают { $wins } боёв. Кто-то из героев падает { $falls }.
odds-cost-many-fall = Победа даётся дорого: в среднем падает не меньше половины героев.
odds-cost-someone-falls = Лёгким его не назвать: герои падают слишком часто.
odds-cost-length = Лёгким его не назвать: он тянется дольше { $rounds } раундов.
odds-never-ends = Оценки нет: не меньше половины боёв не заканчивается.
odds-no-players = Оценки нет: нужны сторона с players: true и хотя бы одна без этого поля.

odds-variations = Что изменит оценку
odds-more = { $name }, на { $count } больше —
odds-fewer = { $name }, на { $count } меньше —
odds-without = { $name }, если убрать совсем —
odds-still = всё равно { $word }

odds-unjudged = Что не учтено
odds-questions = Вопросы мастеру, ответ всегда «да»: { $names }
odds-narrated = Текст, который отыгрывает мастер: { $names }
odds-labels = Пометки — эффекты, у которых есть только название: { $names }
odds-unused = В этих боях ни разу не пригодились: { $names }
odds-reminders = { $count ->
        [one] { $count } напоминание
        [few] { $count } напоминания
       *[many] { $count } напоминаний
    }
odds-and-more = { $names } и ещё { $count }
odds-never-judged = Расстояния, бегство, сдача в плен и хитрые планы: все бьются до конца.

odds-side = Сторона
odds-wins = Победы
odds-interval = Интервал 95%
odds-draw = Ничья
odds-unfinished = Не окончено
odds-unfinished-note = { $rounds ->
        [one] Бой считается неоконченным после { $rounds } раунда или если бойцы либо действия множатся без конца.
       *[many] Бой считается неоконченным после { $rounds } раундов или если бойцы либо действия множатся без конца.
    }

odds-length = Раундов: в среднем { $mean }, обычно { $usual }
odds-length-left = Осталось раундов: в среднем { $mean }, обычно { $usual }

odds-fighter = Боец
odds-falls = Хоть раз падает
odds-hp-left = Здоровье в конце
odds-potions = Зелья

odds-brief-wins = Шансы на победу: { $chances }
odds-brief-risk = Больше всех рискует { $name }: падает { $percent } боёв
