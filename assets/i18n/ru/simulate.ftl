## The estimate of a fight. Decimal numbers arrive already written out.

odds-decimal = { $whole },{ $tenths }
odds-played = { $name }: { $count ->
        [one] сыгран { $fights } бой
        [few] сыграно { $fights } боя
       *[many] сыграно { $fights } боёв
    } за { $seconds } с
odds-thousands = { $high } { $low }
odds-none-played = Не сыграно ни одного боя.
odds-unplayable = { $name }: в файле не записано, сколько урона или лечения даёт этот боец. Чтобы оценить бой, укажите кубики для его оружия и способностей.

odds-danger = Бой для игроков: { $word }
odds-easy = лёгкий
odds-moderate = умеренный
odds-hard = тяжёлый
odds-even = на равных
odds-deadly = смертельный

odds-side = Сторона
odds-wins = Победы
odds-interval = Интервал 95%
odds-draw = Ничья
odds-unfinished = Не окончено
odds-unfinished-note = { $rounds ->
        [one] Бой считается неоконченным после { $rounds } раунда.
       *[many] Бой считается неоконченным после { $rounds } раундов.
    }

odds-length = Раундов: в среднем { $mean }, обычно { $usual }
odds-length-left = Осталось раундов: в среднем { $mean }, обычно { $usual }

odds-fighter = Боец
odds-falls = Хоть раз падает
odds-hp-left = Здоровье в конце
odds-potions = Зелья

odds-brief-wins = Шансы на победу: { $chances }
odds-brief-risk = Больше всех рискует { $name }: падает в { $percent } боёв
