## The card

card-effects = Эффекты
card-no-effects = нет
card-summoned = Призыв
card-weapons = Оружие
card-traits = Бонусы и свойства
card-abilities = Способности
card-items = Предметы
card-reminders = Напоминания
card-helper = { $kind }, хозяин — { $owner }
card-hidden = игроки не видят
card-hits-on = попадает на { $number }
card-uses = ещё { $count } { $count ->
        [few] раза
       *[other] раз
    }
card-two-handed = двуручное
card-out-of-turn = можно не в свой ход
card-unavoidable = нельзя защититься
card-damage = { $amount } урона
