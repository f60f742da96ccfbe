### The campaign: its record, its camp, and how a folder becomes one.

## A campaign, and why it may not be able to go on

campaign-outside = { $path } не относится ни к какой кампании: ни там, ни выше нет файла secha.ron со списком героев. Создать кампанию можно на главном экране.
campaign-held = Отряд занят в неоконченном бою «{ $fight }». Сначала доиграйте его либо закончите или отмените на главном экране.
campaign-in-doubt = { $cause } Чтобы выбрать, как продолжить, запустите: secha "{ $path }"
campaign-former-name = { $new } — это { $old } под новым именем? У нового имени нет сохранённого состояния, а у прежнего — листа. Чтобы ответить, запустите: secha "{ $path }"
campaign-not-the-latest = После этого боя отряд ушёл дальше, поэтому бой можно только читать или репетировать.
campaign-fight-is-past = Этот бой уже в прошлом. Его можно читать; любая команда здесь — репетиция, в копии.
campaign-place-taken = { $path } не подходит: для копии нужна новая папка вне кампании.
campaign-faulty = В файлах кампании ошибки, они показаны на главном экране. Пока их не исправят, листы героев остаются прежними.
campaign-fresh = У отряда ещё нет истории, поэтому герои начинают такими, как на листах.
campaign-newcomers = Впервые в отряде, поэтому начинают как на листе: { $names }
campaign-without-sheets = Больше не в списке героев, но раны и сумки сохранены: { $names }
campaign-unwritten = ОТРЯД НЕ СОХРАНЁН: { $cause }. Играть можно, а главный экран предложит копию в другом месте.
campaign-rescued = Отряд не удалось сохранить в { $old }: { $cause }. Вся кампания теперь в { $new }
campaign-not-rescued = Отряд не удалось сохранить в { $old }: { $cause }. Копию тоже не удалось записать ни в одну папку.
crossroads-hint-choose = выбрать
unwritten-title = В папку кампании не удаётся писать
unwritten-copy = Скопировать кампанию
unwritten-copy-detail = в новую папку и продолжить там
unwritten-copy-help = Введите путь к новой папке. В неё попадут файлы кампании, её бои и отряд как он есть сейчас.
unwritten-go-on = Играть здесь
unwritten-go-on-detail = копия будет сделана при выходе

## A record that does not tell how the party stands

doubt-title = Каким считать отряд?
doubt-diverged = Кампанию продолжали в двух местах — например, на двух компьютерах.
doubt-missing = В папке saves/party нет последней записи об отряде. Если папка ещё синхронизируется, дождитесь конца.
doubt-damaged = Запись об отряде не читается: { $path }: { $cause }.
doubt-not-as-written = файл повреждён
doubt-both-are-kept = Выберите, с чем играть дальше. Второе продолжение останется в истории, и к нему можно будет вернуться.
doubt-nothing-is-lost = Ниже — последнее, что известно. Что бы вы ни выбрали, ни один файл не будет затёрт.
doubt-continuation = Продолжение { $number }
doubt-go-on = Продолжить
doubt-fresh = Начать заново
doubt-fresh-detail = герои такие, как на листах
former-question = { $new } — это { $old } под новым именем?
former-question-several = { $new } — кто-то из прежних героев под новым именем?
former-text = В списке героев новое имя: { $new }. А раны и сумка сохранены для тех, кого в списке больше нет: { $old }.
former-yes = Да: { $old }
former-yes-detail = с теми же ранами и сумкой
former-no = Нет, это новый герой
former-no-detail = начинает как на листе; прежнее сохранится

## A fight that holds the party

held-title = Отряд занят в другом бою
held-text = Не окончен бой «{ $fight }», раунд { $round }. Отряд не может быть в двух местах сразу.
held-save-behind = Его сохранение { $file } повреждено или обрывается раньше. Отряд — такой, каким был записан последний раз.
held-save-missing = Его сохранение { $file } пропало или не читается. Отряд — такой, каким был записан последний раз.
held-back = Вернуться к нему
held-back-detail = с того места, где остановились
held-behind-detail = с последнего уцелевшего шага, отряд — как тогда
held-end = Закончить его
held-end-detail = раны отряда останутся
held-discard = Отменить его
held-discard-detail = отряд станет таким, как до него
held-rehearse = Репетировать
held-rehearse-detail = тот бой подождёт, ничего не запишется

## Rehearsals

rehearsal-mark = РЕПЕТИЦИЯ
rehearsal-offer = Засчитать эту репетицию
rehearsal-made-real = Теперь этот бой настоящий, и отряд меняется вместе с ним.
rehearsal-not-this-party = Засчитать можно только репетицию, которая взяла отряд кампании как он есть.
rehearsal-party-has-moved = С начала этого боя отряд изменился, поэтому засчитать его нельзя.
key-rehearse = репетиция: бой, который не меняет отряд
key-make-real = засчитать репетицию как настоящий бой
keywords-make-real = репетиция настоящий сохранить записать

## The history

history-title = История отряда
history-empty = Пока ничего не было. Здесь появятся все бои и привалы с вашими заметками.
history-fight = Бой «{ $fight }»
history-won = Бой «{ $fight }». Победа: { $side }
history-under-way = Бой «{ $fight }». Не окончен, раунд { $round }
history-camp-after = Привал после боя «{ $fight }»
history-between-fights = Между боями
history-discarded = Отменён бой «{ $fight }»
history-went-back = Возврат к { $date }
history-settled = Состояние отряда выбрано вручную
history-founded = Папка стала кампанией
history-passed-over = Не выбрано: { $what }
history-damaged = Повреждённая запись
history-hint-open = что изменится
history-changes = При возврате сюда отряд изменится так:
history-no-changes = Тогда отряд был точно таким же, как сейчас.
history-lets-go = Неоконченный бой «{ $fight }» останется в прошлом.
history-used = { $ability }, потрачено раз:
history-no-effects = без эффектов
history-go-back = Вернуться сюда
history-go-back-detail = листы и история останутся целы
history-read = Открыть бой
history-read-detail = чтобы прочесть журнал
key-history = история отряда: прочесть или вернуться назад

## The camp

camp-offer-loot = Устроить привал и раздать добычу
camp-loot = добыча из этого боя
camp-use = способность или зелье
camp-who-uses = Кто применяет?
camp-what-is-used = Что применяет { $who }?
camp-nothing-to-use = Этому герою нечего применить на привале.
camp-edit = новый уровень или герой
camp-fate = гибель, уход, возвращение
camp-note = заметка в историю
keywords-fate = смерть умер погиб отставка ушёл пропускает вернуть воскресить
loot-question = Добыча: { $item } ×{ $count }. Кому?
loot-split = Поровну на всех
loot-split-marked = Поровну на отмеченных
loot-nobody = Не брать
loot-has = уже есть: { $count }
loot-left = добыча не взята
loot-none = Неразданной добычи нет. Дать что-то другое — клавиша g.
loot-unclaimed = Добыча из боя «{ $fight }» не роздана: она ждёт на привале.
loot-hint-give = отдать
loot-hint-later = потом
fate-whose = Кто из героев?
fate-which = { $who }: что происходит?
fate-returns = Возвращается
fate-returns-detail = снова сражается вместе с отрядом
fate-returns-note = { $who } возвращается в отряд.
fate-sits-out = Пропускает бои
fate-sits-out-detail = остаётся на привале, а в боях не участвует
fate-sits-out-note = { $who } пропускает бои.
fate-dies = Погибает
fate-dies-detail = отдых и лечение не помогут; сумка сохранится
fate-dies-note = { $who } погибает.
fate-retires = Уходит из отряда
fate-retires-detail = с сумкой и ранами; может вернуться
fate-retires-note = { $who } уходит из отряда.
fate-is-active = в отряде
fate-is-sitting-out = пропускает бои
fate-is-dead = нет в живых
fate-is-retired = вне отряда

## The heroes' sheets

sheets-title = Листы героев
sheets-health = здоровье { $hp } из { $max }
sheets-domain = домен: { $domain }
sheets-level = уровень { $level }
sheets-file = герои
sheets-written = Записано, можно отправить в чат: { $path }
sheets-hint-write = записать в файл
sheets-hint-whose = один герой или все
key-sheets = листы героев, для чата группы
keywords-sheets = отряд персонаж отправить выгрузить

## Making a campaign

founding-title = Сделать папку «{ $folder }» кампанией?
founding-about = Кампания хранит в одной папке ваши файлы, бои, раны и сумки отряда. Копия этой папки — запасная копия всей игры.
founding-fights = Боёв сыграно здесь: { $count }. Они будут скопированы, а оригиналы останутся. Вот какой отряд нашёлся:
founding-no-hero = не входит в отряд
founding-which-sheet = { $name }: в файлах разные листы. Какой верный?
founding-hint-found = сделать
founding-hint-hero = герой или нет
founding-hint-other-fight = другой бой
founding-hint-decline = нет
founding-new-title = Кампания в новой папке
founding-new-help = Введите название кампании или полный путь к её папке.
founding-new-place = Её папка: { $path }
founding-name-in-use = Файл { $path } уже есть, и это не файл кампании, поэтому ничего не записано. Переименуйте его и повторите.
founding-manifest-comment = Эта папка — кампания. Её бои, раны и сумки отряда хранятся в папке «saves».
founding-include-comment = Всё, что описано в этих файлах, доступно каждому бою, где есть сторона с «party: true».
founding-heroes-comment = Отряд: имена существ из этих файлов.
founding-party-comment = Листы героев, их способности и предметы.
founding-bestiary-comment = Существа, с которыми сражается отряд.
founding-rules-comment = Домашние правила группы.
