## Турниры.

help-league = Турниры: может ли моя команда ещё стать первой и какие места ей доступны?
help-league-examples =
    igolka league table сезон.xlsx --top 4 --bottom 2 --picture places.svg
    igolka league can сезон.csv Спартак --as-of 14.04.2024
    igolka league can "Дуб 10; Вяз 10; Клён 9; Вяз - Клён" Дуб
help-league-table = Лучшее и худшее место, на котором может закончить каждая команда
help-league-can = Результаты, которые выводят команду на место, или почему таких нет
help-league-file = Матчи сезона либо таблица и календарь: CSV, XLSX, JSON или текст. Файл, - для стандартного ввода или строки через ;
help-league-team = Название или его часть
help-league-place = Это место или выше (по умолчанию 1)
help-league-as-of = Считать матчи после этого дня несыгранными, например 14.04.2024
help-league-points = Очки за победу, ничью и поражение (по умолчанию 3,1,0). Два числа — без ничьих, четыре — с овертаймом: 3,2,1,0
help-league-deduct = Снять очки с команды, например Ростов=6. Можно повторять
help-league-fixtures = Второй файл, с оставшимися матчами
help-league-rounds = Число кругов: добавить матчи, которых нет в файле
help-league-repeats = Разрешить команде принимать соперника несколько раз
help-league-dates = Что стоит первым в 03/04/2024: день (dmy) или месяц (mdy)
help-league-top = Ещё и сказать, кто обеспечил себе первые K мест и кто на них не попадёт
help-league-bottom = То же для последних K мест
example-hidden-loser = Вровень с лидерами, но уже без шансов

league-size = в турнире может быть от 2 до { $teams } команд и до { $fixtures } несыгранных матчей
league-bad-team = в названии команды может быть до { $letters } букв, а очков у неё — до { $points }
league-bad-points = укажите от двух до четырёх целых чисел не больше { $most }, от победы к поражению, например 3,1,0
league-bad-place = место должно быть от 1 до { $teams }
league-bad-step = шаг доказательства записывается как t3, h3/2, m12, p0 или -
league-bad-deduction = «{ $text }» — не команда с числом очков вроде Ростов=6
league-no-such-team = команды «{ $team }» нет
league-unknown-team = команды «{ $team }» нет; ближе всего «{ $nearest }»
league-which-team = под «{ $team }» подходят несколько команд: { $teams }
league-stray-team = у команды «{ $team }» всего { $count } { $count ->
    [one] матч
    [few] матча
   *[other] матчей
}, намного меньше, чем у других. Может быть, это «{ $nearest }»?
league-team-twice = команда «{ $team }» стоит в таблице дважды
league-plays-itself = команда «{ $team }» не может играть сама с собой
league-line = строка { $number }
league-entry = матч { $number }
league-match-twice = матч { $home } — { $away } указан дважды (первый раз — { $first }). Если он и играется дважды, добавьте --repeats
league-no-team = не хватает названия команды
league-bad-score = «{ $text }» — не счёт. Пишите его как 2:1, а у несыгранного матча не пишите
league-two-results = счёт и исход не совпадают
league-bad-number = «{ $text }» — не целое число
league-bad-date = «{ $text }» — не дата. Пишите её как 14.04.2024
league-two-ways = «{ $text }» — это либо { $first }, либо { $second }. Запишите дату так или добавьте --dates dmy либо --dates mdy
league-no-date = у этого матча нет даты, а для --as-of она нужна
league-no-draws = матч закончился вничью, а при очках { $points } ничьих нет
league-bad-json = ошибка в JSON: строка { $line }, столбец { $column }
league-bad-line = «{ $text }» — не матч. Пишите его так: Дуб - Вяз 2:1
league-no-heading = эта строка — не матч. Поставьте над столбцами заголовки, например Дата, Хозяева, Гости, Счёт
league-two-divisions = здесь начинается другой дивизион или сезон, а в файле должен быть один
league-nothing = не найдено ни одного матча. Нужны столбцы вроде Хозяева, Гости, Счёт или строки вроде Дуб - Вяз 2:1
league-no-fixtures = таблица есть, а оставшихся матчей нет. Перечислите их под таблицей или укажите --fixtures FILE
league-standings-are-fixed = для --as-of и --rounds нужны сыгранные матчи, а не таблица
league-results-and-standings = строка команды «{ $team }» в таблице не сходится с её результатами, и неясно, какие из них уже учтены. Вместе с таблицей указывайте только оставшиеся матчи

league-champion = { $team } — чемпион при любых результатах
league-all-can-win = Первой ещё может стать любая команда
league-race = На первое место { $count ->
    [one] претендует { $count } команда
    [few] претендуют { $count } команды
   *[other] претендуют { $count } команд
}: { $teams }
league-sure-of-top = Обеспечили себе место не ниже { $places }-го: { $teams }
league-out-of-top = Не поднимутся до { $places }-го места: { $teams }
league-sure-of-bottom = { $places ->
    [1] Последнего места не избежать
   *[other] Не выберутся из { $places } последних
}: { $teams }
league-out-of-bottom = { $places ->
    [1] Не станут последними
   *[other] Не окажутся среди { $places } последних
}: { $teams }
league-head-team = команда
league-head-points = очки
league-head-left = осталось игр
league-head-most = максимум
league-head-best = лучшее место
league-head-worst = худшее
league-head-match = матч
league-head-winner = победитель
league-axis-place = возможные итоговые места
league-axis-final = очки в итоге
league-axis-hoped = очки, если команда выиграет всё, а соперники — ничего
league-left = { $count ->
    [one] Остался { $count } матч
    [few] Осталось { $count } матча
   *[other] Осталось { $count } матчей
}; очки: { $points }.
league-left-after = После { $day } { $count ->
    [one] остался { $count } матч
    [few] осталось { $count } матча
   *[other] осталось { $count } матчей
}; очки: { $points }.
league-ties = Места определяются только по очкам. Для лучшего места равенство решается в пользу команды, для худшего — против неё.
league-ties-for = Места определяются только по очкам; равенство решается в пользу команды.
league-supplied = Из них { $count } нет в файле: они добавлены по круговой системе. С --rounds 0 их не будет.
league-deducted = Учтены снятые очки: { $teams }.
league-uneven = Число матчей у команд разное. Если в файле есть не все, их добавит --rounds 2.

league-yes = Да: { $team } ещё может занять { $place ->
    [1] первое место
   *[other] { $place }-е место или выше
}
league-no = Нет: { $team } уже не поднимется до { $place ->
    [1] первого
   *[other] { $place }-го
} места
league-undecided = Не выяснено, может ли { $team } подняться до { $place }-го места
league-most = { $team }: очков — { $points }, осталось игр — { $left }; больше { $most } не набрать.
league-scenario = При этих результатах у команды { $place }-е место{ $level ->
    [0] {""}
    [one] , и столько же очков ещё у { $level } команды
   *[other] , и столько же очков ещё у { $level } команд
}:
league-fixture = { $home } — { $away }
league-result = { $kind ->
    [draw] ничья
    [overtime] { $team } в овертайме
   *[win] { $team }
}
league-why-ahead = Уже не догнать { $count } { $count ->
    [one] команду
    [few] команды
   *[other] команд
}: { $teams }.
league-why-group = { $teams } сыграют между собой ещё { $games } { $games ->
    [one] матч
    [few] матча
   *[other] матчей
}, так что сумма их очков будет не меньше { $total }. Это больше, чем { $count } × { $most }: кто-то из них окажется выше.
league-why-cases = { $teams } сыграют между собой ещё { $games } { $games ->
    [one] матч
    [few] матча
   *[other] матчей
}. При любых результатах хотя бы { $count } из них { $count ->
    [one] наберёт
   *[other] наберут
} больше { $most }.

league-claim-can = { $team } может подняться до { $place }-го места
league-claim-reached = каждая команда может занять и лучшее своё место, и худшее
league-claim-no-higher = { $team } не будет выше { $place }-го места
league-claim-no-lower = { $team } не будет ниже { $place }-го места
fault-league-results = результаты должны содержать по одной букве на каждый матч
fault-league-range = результаты для команды { $team } не дают её мест
