### The screens before and between fights.

new-title = New fight
new-side-heroes = Heroes
new-side-foes = Foes
new-weapon = Strike
new-file-comment = Made with "New fight". After a change, look for mistakes with: secha check FILE
