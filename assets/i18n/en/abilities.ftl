## The card

card-effects = Effects
card-no-effects = none
card-summoned = Summoned
card-weapons = Weapons
card-traits = Bonuses and traits
card-abilities = Abilities
card-items = Items
card-reminders = Reminders
card-helper = { $owner }'s { $kind }
card-hidden = hidden from the players
card-hits-on = hits on { $number }
card-uses = { $count } { $count ->
        [one] use
       *[other] uses
    }
card-two-handed = two-handed
card-out-of-turn = also out of turn
card-unavoidable = cannot be blocked or dodged
card-damage = { $amount } damage
