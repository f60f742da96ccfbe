## The card

card-effects = Эффекты
card-no-effects = нет
card-summoned = Призыв
card-weapons = Оружие
card-traits = Бонусы и свойства
card-abilities = Способности
card-items = Предметы
card-nature = От природы
card-helpers = Помощники
card-shield = щит
card-hp = здоровье { $hp }
card-reminders = Напоминания
card-helper = { $kind }, хозяин — { $owner }
card-hidden = игроки не видят
card-hazard = опасность
card-charmed = сражается за сторону «{ $side }»
card-goal = Ещё один путь к победе
card-keeps = { $keep ->
        [best] { $number } с преимуществом
       *[worst] { $number } с помехой
    }
card-hits-on = попадает на { $number }
card-uses = ещё { $count } { $count ->
        [few] раза
       *[other] раз
    }

## Whom a rule speaks of, and what its formulas read. The brief style is for a row of a menu or a pane.

role-name = { $role ->
        [user] боец
        [victim] жертва
        [fallen] павший союзник
        [healer] лекарь
        [opponent] противник
        [other-allies] остальные союзники
       *[attacker] атакующий
    }
role-whom = { $role ->
        [user] себя
        [victim] жертву
        [fallen] павшего союзника
        [healer] лекаря
        [opponent] противника
        [other-allies] остальных союзников
       *[attacker] атакующего
    }
role-of = { $role ->
        [user] бойца
        [victim] жертвы
        [fallen] павшего союзника
        [healer] лекаря
        [opponent] противника
        [other-allies] остальных союзников
       *[attacker] атакующего
    }
value-of = { $what } { $whose }
value-hp = здоровье
value-own-hp = своё здоровье
value-amount = { $of ->
        [roll] бросок
        [damage] урон
        [healing] лечение
        [effect] срок
       *[wound] урон того удара
    }
value-last = { $of ->
        [damage] нанесённый урон
        [healing] вылеченное здоровье
        [given] выданное количество
        [taken] отнятое количество
       *[unknown] предыдущее число
    }
value-counted = в расчёте: { $values }
whose-group = кто-то из { $group }
whose-anyone = кто угодно
whose-enemy = враг
whose-ally = кто-то из своих
quoted-kind = все способности вида «{ $kind }»
quoted-potion = зелье
quoted-effect-of = эффекта «{ $name }»
quoted-name = «{ $name }»
value-max = макс({ $left }, { $right })
value-min = мин({ $left }, { $right })
value-remainder = остаток({ $left }, { $right })
join-and = { $left } и { $right }
join-or = { $left } или { $right }

## Conditions. Each follows "if".

if-less = { $left } меньше, чем { $right }
if-at-most = { $left } не больше, чем { $right }
if-at-least = { $left } не меньше, чем { $right }
if-more = { $left } больше, чем { $right }
if-equal = { $left } = { $right }
if-unequal = { $left } — не { $right }
if-agreed = { $is ->
        [yes] мастер согласен
       *[no] мастер не согласен
    }
if-means = «{ $name }»
if-same = { $is ->
        [yes] { $who } — это { $other }
       *[no] { $who } — не { $other }
    }
if-check = проверку
if-check-of = проверку ({ $stat })

## Outcomes

does-damage-unknown = { $style ->
        [brief] урон назовут
       *[full] наносит столько урона, сколько назовут
    }
does-of-kind = { $amount } ({ $kind })
does-heal-unknown = { $style ->
        [brief] лечит
       *[full] лечит на столько, сколько назовут
    }
does-take-hit = принимает удар на себя
does-meet-hit = принимает удар на себя и может от него защититься
does-land = это достигнет цели
does-ward = отводит удар
does-cancel = { $what ->
        [hit] отменяет удар
        [use] срывает применение
        [damage] отменяет урон
        [healing] отменяет лечение
        [effect] не даёт наложить эффект
        [fall] оставляет 1 здоровья вместо падения
       *[other] отменяет это
    }
does-change = { $style ->
        [brief] { $what } = { $value }
       *[full] меняет { $what } на { $value }
    }
does-strikes = { $style ->
        [brief] атака ×{ $count }
       *[full] бьёт оружием { $count } { $count ->
                [few] раза
               *[other] раз
            }
    }
does-repeated = { $count ->
        [2] дважды { $does }
        [few] { $count } раза { $does }
       *[other] { $count } раз { $does }
    }

## Abilities, items and weapons

aim-ally = { $count ->
        [1] на союзника
       *[other] на союзников (до { $count })
    }
aim-enemy = { $count ->
        [1] на врага
       *[other] на врагов (до { $count })
    }
aim-at = на { $whom }
use-fires = срабатывает, { $when }
use-if = если { $condition }
use-only-if = только если { $condition }
use-guards = { $style ->
        [brief] за союзника
       *[full] в ответ на удар по союзнику
    }
use-only-as-answer = в ответ на удар, вместо блока и уклонения
use-also-as-answer = можно и в ответ на удар, вместо блока и уклонения
use-check = с проверкой ({ $needs })
use-narrated = что происходит, решает мастер
use-unavoidable = защититься нельзя
use-costs = цена: { $price }
use-price = { $item } ×{ $count }
use-price-hp = { $count } здоровья
use-uses = { $count ->
        [1] один раз
        [few] { $count } раза
       *[other] { $count } раз
    } { $per ->
        [round] за раунд
        [rest] до отдыха
        [never] за всё время
       *[fight] за бой
    }
use-cooldown = { $count ->
        [one] перезарядка: { $count } ход
        [few] перезарядка: { $count } хода
       *[many] перезарядка: { $count } ходов
    }
use-resource = ресурс: его тратят способности
use-kept = при применении не тратится
use-two-handed = двуручное
use-tags = { $count ->
        [1] метка: { $tags }
       *[other] метки: { $tags }
    }
use-then = потом на себя: { $does }
use-on-fail = при провале, на себя: { $does }
use-first = сначала, на себя: { $does }
use-on-stopped = если цель защитилась: { $does }
use-broken = срывается, { $when }
use-windup = { $style ->
        [brief] подготовка { $count }
       *[full] готовится ещё { $count } { $count ->
                [one] действие
                [few] действия
               *[many] действий
            }
    }
use-passive = постоянно — { $part }
use-meanwhile = на это применение — { $part }
use-which-time = { $when } (на { $count }-й раз)
use-in-total = { $when } (когда в сумме наберётся { $count })
use-by-choice = по желанию
use-answers = вместо блока и уклонения
use-when-down = только пока лежит
use-total = итог от { $total }
use-some-check = с проверкой

## Effects and traits

effect-absorbs = { $style ->
        [brief] поглотит { $points }
       *[full] поглотит ещё { $points } урона
    }
effect-each-turn = { $style ->
        [brief] { $does } за ход
       *[full] каждый ход { $does }
    }
effect-on-end = { $style ->
        [brief] в конце: { $does }
       *[full] когда время выйдет, { $does }
    }
effect-on-break = { $style ->
        [brief] когда пробит: { $does }
       *[full] когда пробит, { $does }
    }
effect-tag = метка «{ $tag }»
effect-charms = { $style ->
        [brief] на той же стороне, что и { $placer }
       *[full] носитель сражается на той же стороне, что и { $placer }
    }
effect-taunts = { $style ->
        [brief] цель — только { $placer }
       *[full] у носителя одна цель — { $placer }
    }
effect-last-stand = { $style ->
        [brief] спасёт от падения
       *[full] один раз оставит носителю 1 здоровья вместо падения
    }
effect-weapons = { $style ->
        [brief] меняет оружие ({ $names })
       *[full] вместо своего оружия: { $names }
    }
effect-abilities = { $count ->
        [1] даёт способность { $names }
       *[other] даёт способности { $names }
    }
effect-granted = { $name } — { $does }
effect-stacks = { $count ->
        [one] копится до { $count } слоя
        [few] копится до { $count } слоёв
       *[many] копится до { $count } слоёв
    }
effect-tied = { $style ->
        [brief] пока { $placer } в строю
       *[full] действует, пока { $placer } в строю
    }
effect-spreads = достаётся и тем, кто вступит или встанет на его стороне
part-aura = аура на { $group }
part-while = пока { $condition }
effect-counts-bearer = срок идёт по ходам носителя
effect-counts-user = срок идёт по ходам наложившего
effect-apart = от каждого наложившего держится отдельно
effect-until = { $style ->
        [brief] спадает: { $when }
       *[full] спадает, { $when }
    }
trait-extra-actions = { $count ->
        [one] ещё { $count } действие за ход
        [few] ещё { $count } действия за ход
       *[many] ещё { $count } действий за ход
    }
trait-extra-potions = { $count ->
        [one] ещё { $count } зелье за ход
        [few] ещё { $count } зелья за ход
       *[many] ещё { $count } зелий за ход
    }
trait-untargetable = нельзя выбрать целью
trait-out-of-reach = никому не достать
trait-advantage = преимущество ({ $checks })
trait-disadvantage = помеха ({ $checks })
trait-resists = сопротивление { $percent }% ({ $kind })
trait-weakness = уязвимость { $percent }% ({ $kind })
trait-unharmed = иммунитет к урону ({ $kind })
trait-immune = иммунитет к эффекту «{ $effect }»
trait-on-target = его цели — { $traits }
trait-against = атакующему его — { $traits }
trait-defences = { $count ->
        [0] от ударов не защититься
       *[other] от ударов можно защититься только { $ways }
    }
trait-weapon-damage = урон оружия
trait-all-rolls = все броски
