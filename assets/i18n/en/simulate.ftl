## The estimate of a fight. Decimal numbers arrive already written out.

odds-decimal = { $whole }.{ $tenths }
odds-played = { $name }: { $count ->
        [one] { $fights } fight
       *[other] { $fights } fights
    } played in { $seconds } s
odds-thousands = { $high },{ $low }
odds-none-played = No fight was played.
odds-unplayable = The file does not say how much damage or healing { $name } does. Give dice for every weapon and ability to get an estimate.

odds-danger = For the players: { $word }
odds-easy = easy
odds-moderate = moderate
odds-hard = hard
odds-even = a toss-up
odds-deadly = deadly

odds-side = Side
odds-wins = Wins
odds-interval = 95% interval
odds-draw = Draw
odds-unfinished = Unfinished
odds-unfinished-note = { $rounds ->
        [one] A fight is given up as unfinished after { $rounds } round.
       *[other] A fight is given up as unfinished after { $rounds } rounds.
    }

odds-length = Rounds: { $mean } on average, usually { $usual }
odds-length-left = Rounds left: { $mean } on average, usually { $usual }

odds-fighter = Fighter
odds-falls = Ever goes down
odds-hp-left = HP left
odds-potions = Potions

odds-brief-wins = To win: { $chances }
odds-brief-risk = Most at risk: { $name }, down in { $percent } of fights
