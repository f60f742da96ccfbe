### Экраны до боя и между боями.

new-title = Новый бой
new-side-heroes = Герои
new-side-foes = Противники
new-weapon = Удар
new-file-comment = Собрано на экране «Новый бой». После правок проверьте файл: secha check ФАЙЛ
