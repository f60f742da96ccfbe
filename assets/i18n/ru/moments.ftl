## Что меняют срабатывания и что требует времени

log-changed-roll = { $who }: бросок меняется с { $from } на { $to }.
log-changed-dealing = { $who }: наносимый урон меняется с { $from } на { $to }.
log-changed-taking = { $who }: получаемый урон меняется с { $from } на { $to }.
log-changed-healing = Лечение меняется с { $from } на { $to }.
log-changed-duration = { $who }: число ходов у эффекта меняется с { $from } на { $to }.
log-cancelled-use = { $who }: применение срывается.
log-cancelled-hit = { $who }: удар пропадает впустую.
log-cancelled-damage = Урон отменяется.
log-cancelled-healing = Лечение отменяется.
log-cancelled-effect = { $who } не получает эффект «{ $effect }».
log-cancelled-fall = { $who } остаётся на ногах.
log-rerolled = { $who } перебрасывает; первый бросок{ $working } не в счёт.
log-picked = Выбор: { $picked }.
log-chose = { $who } выбирает: { $label }.
log-actions-gained = { $who } получает ещё { $count } { $count ->
        [one] действие
        [few] действия
       *[many] действий
    }.
log-table-rolled = { $who } бросает по таблице: { $number }.
log-contested = { $who } начинает состязание и бросает на { $check }: { $roll }.
log-slain = { $who } разом теряет всё здоровье ({ $before } → 0).
log-scheduled = «{ $what }» сработает через { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } (считает { $who }); цель — { $target }.
log-came-due = { $who }: пришёл срок для «{ $what }».
log-winding-up = { $who } готовит «{ $what }»: ещё { $count ->
        [one] { $count } действие
        [few] { $count } действия
       *[many] { $count } действий
    }.
log-released = { $who } завершает «{ $what }».
log-windup-broken = { $who }: «{ $what }» срывается.
log-effect-retimed = { $who }: эффект «{ $effect }» — { $time }.
log-effect-broken = { $who }: эффект «{ $effect }» спадает.
log-effect-moved = { $who }: эффект «{ $effect }» переходит на другого.
log-locked = { $who } не может применять «{ $what }» { $time }.
log-stat-changed = { $who }: { $stat } { $before } → { $after }.
log-initiative-changed = { $who }: инициатива { $before } → { $after }.
log-fled = { $who } сбегает.
log-surrendered = { $who } сдаётся.
log-learnt = новая способность
sum-changed = { $sum }, изменено на { $to }
check-needed = нужно { $number }

## Вопросы

ask-offer = { $speak ->
        [to] { $who }, применяешь «{ $what }»?
       *[of] { $who } применяет «{ $what }»?
    }
ask-pending-roll = { $who } бросает: { $verdict }{ $working }; { $needs }.
ask-pending-amount = Может сработать «{ $what }», { $when }: { $amount }.
ask-pending = Может сработать «{ $what }», { $when }.
ask-roll-pick = { $rolls } { $dice } на жребий: { $among }
ask-choice = { $who } выбирает по номеру: { $among }
ask-effect-breaks = { $who }: эффект «{ $what }» пробит.
ask-needs-highest = чем больше, тем лучше

## Отказы

refusal-endless = это никогда не закончится
refusal-endless-in = «{ $what }» никогда не закончится: пройдено больше { $most } шагов
refusal-nobody-there = не на кого применить
refusal-indefensible = от этого удара так не защититься
refusal-only-players-defend = по домашним правилам защищаются только стороны игроков
refusal-winding-up = идёт подготовка: «{ $what }»
