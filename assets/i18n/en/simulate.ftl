## The estimate of a fight. Decimal numbers arrive already written out.

odds-decimal = { $whole }.{ $tenths }
odds-played = { $name }: { $count ->
        [one] { $fights } fight
       *[other] { $fights } fights
    } played in { $seconds } s
odds-thousands = { $high },{ $low }
odds-none-played = No fight was played.
odds-playing = Played { $done } of { $planned }. Ctrl+C stops and keeps these figures.
odds-varying = Trying more enemies and fewer. Ctrl+C skips that.
odds-stopped = Stopped early, of { $planned } planned.

odds-unplayable = There is no estimate, because the files leave some amounts to the table:
odds-unplayable-improvised = something improvised, which is under way
odds-unplayable-advice = Write dice or a number in place of each "?". A creature with no weapons needs one.
odds-unplayable-unarmed = With no weapon, a fighter's damage is yours to name. Give each of them a weapon, such as “Sting 1d4”, or “forbids attacks” if it fights with abilities alone.

odds-danger = For the players:
odds-easy = easy
odds-moderate = moderate
odds-hard = hard
odds-even = a toss-up
odds-deadly = deadly
odds-and-long = { $word }, and long
odds-share = { $bound ->
        [under] less than { $percent }%
        [over] more than { $percent }%
       *[none] { $percent }%
    }
odds-grounds = They win { $wins } of fights. A hero goes down in { $falls }.
odds-cost-many-fall = Their wins are costly: on average, half of the heroes or more go down.
odds-cost-someone-falls = It is not easy, because heroes go down so often.
odds-cost-length = It is not easy, because it wears on for more than { $rounds } rounds.
odds-never-ends = No verdict: at least half of the fights never end.
odds-no-players = No verdict: it takes a side with players: true, and a side without.

odds-variations = What would change it
odds-more = { $count ->
        [1] one more { $name }:
       *[other] { $name }, { $count } more:
    }
odds-fewer = { $count ->
        [1] one { $name } fewer:
       *[other] { $name }, { $count } fewer:
    }
odds-without = no { $name }:
odds-still = still { $word }

odds-unjudged = Not judged
odds-questions = Questions, always answered yes: { $names }
odds-narrated = Text that the GM has to carry out: { $names }
odds-labels = Effects that are only a name: { $names }
odds-unused = Never used in these fights: { $names }
odds-reminders = { $count ->
        [one] { $count } reminder
       *[other] { $count } reminders
    }
odds-and-more = { $names } and { $count } more
odds-never-judged = Distance, flight, surrender and clever plans: everyone fights to the end.

odds-side = Side
odds-wins = Wins
odds-interval = 95% interval
odds-draw = Draw
odds-unfinished = Unfinished
odds-unfinished-note = { $rounds ->
        [one] A fight is given up as unfinished after { $rounds } round, or if fighters or actions multiply without end.
       *[other] A fight is given up as unfinished after { $rounds } rounds, or if fighters or actions multiply without end.
    }

odds-length = Rounds: { $mean } on average, usually { $usual }
odds-length-left = Rounds left: { $mean } on average, usually { $usual }

odds-fighter = Fighter
odds-falls = Ever goes down
odds-hp-left = HP left
odds-potions = Potions

odds-brief-wins = To win: { $chances }
odds-brief-risk = Most at risk: { $name }, down in { $percent } of fights
