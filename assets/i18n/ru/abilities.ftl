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
        [user] носитель
        [placer] наложивший эффект
        [victim] жертва
        [fallen] павший союзник
        [attacker] атакующий
       *[target] цель
    }
value-of = { $role ->
        [user] { $what }
        [placer] { $what } наложившего
        [victim] { $what } жертвы
        [fallen] { $what } павшего союзника
        [attacker] { $what } атакующего
       *[target] { $what } цели
    }
value-hp = здоровье
value-own-hp = своё здоровье
value-max-hp = полное здоровье
value-round = номер раунда
value-stacks = число слоёв
value-stacks-of = число слоёв «{ $effect }»
value-amount = урон того удара
value-last = { $of ->
        [damage] нанесённый урон
        [healing] вылеченное здоровье
        [given] выданное количество
        [taken] отнятое количество
       *[unknown] предыдущее число
    }
value-counted = в расчёте: { $values }
join-and = { $left } и { $right }
join-or = { $left } или { $right }

## Conditions. Each follows "if".

if-has = { $is ->
        [yes] { $who } под эффектом «{ $effect }»
       *[no] { $who } не под эффектом «{ $effect }»
    }
if-is = { $is ->
        [yes] { $who } с меткой «{ $tag }»
       *[no] { $who } без метки «{ $tag }»
    }
if-below = { $is ->
        [yes] { $hp } не выше { $share }
       *[no] { $hp } выше { $share }
    }
if-less = { $left } меньше, чем { $right }
if-at-most = { $left } не больше, чем { $right }
if-at-least = { $left } не меньше, чем { $right }
if-more = { $left } больше, чем { $right }
if-equal = { $left } — ровно { $right }
if-unequal = { $left } — не { $right }
if-by = { $is ->
        [yes] удар нанесён { $agent }
       *[no] удар нанесён не { $agent }
    }
by-weapon = оружием
by-magic = магией
by-domain = силой домена
by-racial = расовой особенностью
by-item = предметом
by-effect = эффектом
if-deals = { $is ->
        [yes] вид урона — { $kind }
       *[no] вид урона — не { $kind }
    }
if-chance = { $is ->
        [yes] на к100 выпадает не больше { $percent }
       *[no] на к100 выпадает больше { $percent }
    }
if-passes = { $is ->
        [yes] { $who } проходит { $check }
       *[no] { $who } проваливает { $check }
    }
if-check = проверку
if-check-of = проверку ({ $stat })
if-ask = { $is ->
        [yes] мастер отвечает «да» на вопрос «{ $question }»
       *[no] мастер отвечает «нет» на вопрос «{ $question }»
    }

## Outcomes

does-damage = { $style ->
        [brief] { $amount } урона
       *[full] наносит { $amount } урона
    }
does-damage-of = { $style ->
        [brief] { $amount } урона ({ $kind })
       *[full] наносит { $amount } урона ({ $kind })
    }
does-damage-unknown = { $style ->
        [brief] урон назовут
       *[full] наносит столько урона, сколько назовут
    }
does-of-kind = { $amount } ({ $kind })
does-drain = { $style ->
        [brief] вытягивает { $amount }
       *[full] вытягивает { $amount } здоровья
    }
does-heal = { $style ->
        [brief] лечит на { $amount }
       *[full] восстанавливает { $amount } здоровья
    }
does-heal-unknown = { $style ->
        [brief] лечит
       *[full] лечит на столько, сколько назовут
    }
does-apply = { $style ->
        [brief] { $effect }
       *[full] накладывает эффект «{ $effect }»
    }
does-lasting = { $does } на { $time }
does-cure = { $style ->
        [brief] снимает «{ $effect }»
       *[full] снимает эффект «{ $effect }»
    }
does-summon = { $style ->
        [brief] призыв: { $who }
       *[full] призывает помощника ({ $who })
    }
does-restore = { $style ->
        [brief] { $item } +{ $count }
       *[full] восполняет запас «{ $item }» на { $count }
    }
does-give = { $style ->
        [brief] { $item } +{ $count }
       *[full] даёт «{ $item }» ×{ $count }
    }
does-take = { $style ->
        [brief] { $item } -{ $count }
       *[full] отнимает «{ $item }» ×{ $count }
    }
does-cleanse = { $style ->
        [brief] снимает вредные эффекты
       *[full] снимает вредные эффекты, полученные извне
    }
does-dispel = { $style ->
        [brief] рассеивает полезные эффекты
       *[full] снимает все временные полезные эффекты
    }
does-say = { $style ->
        [brief] «{ $text }»
       *[full] напоминает мастеру: «{ $text }»
    }
does-strike = { $style ->
        [brief] { $count ->
                [1] атака
               *[other] атака ×{ $count }
            }
       *[full] { $count ->
                [1] бьёт основным оружием
                [few] бьёт основным оружием { $count } раза
               *[other] бьёт основным оружием { $count } раз
            }
    }
does-ward = отводит удар
does-redirect = переводит удар на цель
does-take-hit = принимает удар на себя
does-land = без урона
does-if = { $style ->
        [brief] { $then }, если { $condition }
       *[full] если { $condition }, то { $then }
    }
does-if-else = { $style ->
        [brief] { $then }, если { $condition }, иначе { $otherwise }
       *[full] если { $condition }, то { $then }, а иначе { $otherwise }
    }
does-on-self = на себя: { $does }
does-repeated = { $count ->
        [2] дважды { $does }
        [few] { $count } раза { $does }
       *[other] { $count } раз { $does }
    }

## Abilities, items and weapons

aim-self = на себя
aim-ally = { $count ->
        [1] на союзника
       *[other] на союзников (до { $count })
    }
aim-enemy = { $count ->
        [1] на врага
       *[other] на врагов (до { $count })
    }
aim-all-allies = на всех союзников
aim-all-enemies = на всех врагов
aim-other = { $role ->
        [victim] на жертву
        [fallen] на павшего союзника
        [attacker] на атакующего
       *[target] на ту же цель
    }
on-start = { $style ->
        [brief] в начале боя
       *[full] когда { $who } вступает в бой
    }
on-turn = { $style ->
        [brief] каждый ход
       *[full] когда { $who } начинает ход
    }
on-acts = { $style ->
        [brief] после действия
       *[full] когда { $who } завершает действие
    }
on-turn-end = { $style ->
        [brief] в конце хода
       *[full] когда { $who } заканчивает ход
    }
on-hits = { $style ->
        [brief] при попадании
       *[full] когда { $who } попадает оружием
    }
on-hurt = { $style ->
        [brief] при ранении
       *[full] когда { $who } получает урон
    }
on-falls = { $style ->
        [brief] при падении
       *[full] когда { $who } падает
    }
on-kills = { $style ->
        [brief] при убийстве
       *[full] когда { $who } сражает кого-то
    }
on-ally-falls = { $style ->
        [brief] когда падает союзник
       *[full] когда { $who } теряет союзника
    }
on-blocks = { $style ->
        [brief] при блоке
       *[full] когда { $who } полностью блокирует удар
    }
on-dodges = { $style ->
        [brief] при уклонении
       *[full] когда { $who } полностью уклоняется от удара
    }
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
        [1] один раз за бой
        [few] { $count } раза за бой
       *[other] { $count } раз за бой
    }
use-cooldown = { $count ->
        [one] перезарядка: { $count } ход
        [few] перезарядка: { $count } хода
       *[many] перезарядка: { $count } ходов
    }
use-resource = ресурс: его тратят способности
use-two-handed = двуручное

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
trait-extra-actions = { $count ->
        [one] ещё { $count } действие за ход
        [few] ещё { $count } действия за ход
       *[many] ещё { $count } действий за ход
    }
trait-untargetable = нельзя выбрать целью
trait-advantage = преимущество ({ $checks })
trait-disadvantage = помеха ({ $checks })
trait-resists = сопротивление { $percent }% ({ $kind })
trait-weakness = уязвимость { $percent }% ({ $kind })
trait-unharmed = иммунитет к урону ({ $kind })
trait-immune = иммунитет к эффекту «{ $effect }»
goal-survive = продержаться до конца раунда { $round }
goal-defeat = победить противника ({ $name })
