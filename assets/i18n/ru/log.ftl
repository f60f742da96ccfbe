### The short log. A name is never declined, and no verb shows a gender.

## A result. It has about 11 columns.

short-hit = УДАР -{ $lost }
short-critical = КРИТ -{ $lost }
short-hits = попадание
short-hits-critically = КРИТ
short-miss = промах
short-blocked = блок
short-dodged = уклонение
short-unharmed = без урона
short-full = и так без ран
short-cast-succeeded = получилось
short-cast-failed = не получилось
short-in-answer = { $what } в ответ на удар
short-as-guard = { $what }, прикрывая от удара
short-undecided = ждём броска
short-hits-unanswered = { short-hits }, { short-unanswered }
short-to-come = на очереди
short-block-failed = блок не удался
short-dodge-failed = уклониться не удалось
short-unanswered = ждём защиты
short-succeeded = успех
short-failed = провал
short-down = { $count ->
        [1] ЛЕЖИТ
       *[other] ЛЕЖАТ
    }
short-ruling = Мастер

## What changed a roll or a wound

short-partly = отбито { $percent }% урона
short-warded = удар отведён
short-redirected = принимает удар
short-resisted = сопротивление { $percent }%
short-weakness = уязвимость { $percent }%
short-absorbed = барьер гасит { $points }
short-roll = бросок
short-healing = лечение
short-duration = ходов
short-rerolls = { $count ->
        [1] бросает заново
       *[other] бросают заново
    }
short-not-healed = лечение не действует
short-use-cancelled = действие сорвано
short-effect-cancelled = эффект не действует
short-fall-cancelled = не падает: 1 здоровья
short-damage-cancelled = урон отменён
short-last-stand = не падает: спасает эффект «{ $effect }»

## Effects

short-for = на { $time }
short-gets = { $count ->
        [1] получает
       *[other] получают
    }: { $effect }
short-loses = { $count ->
        [1] теряет
       *[other] теряют
    } эффект «{ $effect }»
short-kept = эффект «{ $effect }» уже есть
short-immune = эффект «{ $effect }» не действует
short-cured = эффект «{ $effect }» снят
short-ends = эффект «{ $effect }» проходит

## The rest

short-hp = { $points } здоровья
short-hp-set = здоровье теперь { $hp }/{ $most }
short-paid-hp = ценой { $points } здоровья
short-rose = { $count ->
        [1] встаёт
       *[other] встают
    }
short-ready = { $count ->
        [1] снова может
       *[other] снова могут
    } применить: { $what }
short-locked = запрет на { $time }: { $what }
short-rolled = выпало { $number }
short-scheduled = сработает через { $time }
short-winding-up = готовится, ещё { $count } { $count ->
        [one] действие
        [few] действия
       *[many] действий
    }
short-summons = призывает: { $who }
short-joins = { $count ->
        [1] появляется и вступит
       *[other] появляются и вступят
    } в бой в раунде { $round }
short-enters = { $count ->
        [1] вступает
       *[other] вступают
    } в бой
short-rests = { $count ->
        [1] отдыхает
       *[other] отдыхают
    }
short-leaves = { $count ->
        [1] покидает
       *[other] покидают
    } бой
short-flees = { $count ->
        [1] убегает
       *[other] убегают
    }
short-surrenders = { $count ->
        [1] сдаётся
       *[other] сдаются
    }
short-vanishes = { $count ->
        [1] исчезает
       *[other] исчезают
    }
