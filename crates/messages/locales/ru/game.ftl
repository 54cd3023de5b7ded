## Игры: стратегия и случай.

help-game = Ним и родственные игры, «15 из трёх чисел», конверты, кости и «Монополия»
help-game-examples =
    igolka game nim 5 4 3
    igolka game take 13 --moves 1,2,3 --play
    igolka game dice 4к6вл3 --at-least 15
help-game-nim = Кто и как выигрывает в ним
help-game-nim-examples =
    igolka game nim 5 4 3
    igolka game nim 1 3 5 7 --misere --play --second
help-game-take = Игра на вычитание (Баше): за ход берут одно из заданных чисел фишек
help-game-take-examples =
    igolka game take 13 --moves 1,2,3
    igolka game take 10^100 77 --moves 2,4,7 --misere
    igolka game take 100 --moves 1..10 --play
help-game-octal = Восьмеричная игра: её период и победитель
help-game-octal-examples =
    igolka game octal 0.77
    igolka game octal dawson 10^20 15
    igolka game octal kayles 11 --play
help-game-pick15 = Числа от 1 до 9 берут по очереди; выигрывают три числа с суммой 15
help-game-pick15-examples =
    igolka game pick15 --after 5,2
    igolka game pick15 --play
help-game-envelopes = Задача о разборчивой невесте: на каком конверте остановиться
help-game-envelopes-examples =
    igolka game envelopes 20 --goal best --picture envelopes.svg
    igolka game envelopes 20 --goal score --skip 7
help-game-dice = Точная вероятность каждой суммы на костях
help-game-dice-examples =
    igolka game dice 2к6 --total 7
    igolka game dice 2к20вл1+5 --at-least 18
    igolka game dice "3*(d%-4dF)" --picture dice.png
help-game-monopoly = Доля бросков в «Монополии», которые кончаются на каждом поле
help-game-monopoly-examples =
    igolka game monopoly --picture board.svg
    igolka game monopoly --board us --jail long
help-game-heaps = Число фишек в каждой кучке: целые числа или степени вроде 10^100+1
help-game-misere = Мизер: сделавший последний ход проигрывает
help-game-moves = Сколько фишек можно взять за ход, например 1,3,4 или 1..10 (по умолчанию 1,2,3)
help-game-code = Код игры, например 0.77; или kayles, dawson, dawsons-kayles, treblecross, officers
help-game-after = Уже взятые числа, по порядку ходов
help-game-play = Сыграть против программы
help-game-second = Вместе с --play: первой ходит программа
help-game-count = Число конвертов
help-game-goal = score — наибольший средний балл (по умолчанию); best — наибольший шанс взять лучший конверт
help-game-skip = Оценить такое правило: пропустить K и взять первый, который лучше всех прежних
help-game-expression = Например 2d6, 2к6, d20+5, 4d6kh3, 2к20вх1, 4d6dl1, d%, 4dF или 2*(d8+1)
help-game-total = Вероятность ровно этой суммы
help-game-at-least = Вероятность суммы не меньше этой
help-game-at-most = Вероятность суммы не больше этой
help-game-board = Издание со своими карточками (по умолчанию london)
help-game-jail = short — сразу платить за выход (по умолчанию); long — трижды пытаться выбросить дубль
expected-amounts = числа и промежутки, например 1,3,4 или 1..10
expected-total = целое число
example-marienbad = Спички из фильма «В прошлом году в Мариенбаде»: почему начинающий проигрывает?
example-chilli = Тринадцать конфет и жгучий перец: сколько взять?
example-kayles = Гай и Смит, 1956: у кеглей Дьюдени есть период
example-pick15 = Три числа с суммой 15: игра, которую вы уже знаете
example-secretary = Двадцать конвертов: когда остановиться?
example-galileo = Галилей: почему на трёх костях 10 выпадает чаще, чем 9?
example-monopoly = На какие поля «Монополии» попадают чаще всего?

decimal = { $whole },{ $rest }
per-cent = { $number }%
almost = почти { $number }
exact-and-rounded = { $exact } ({ $rounded })
rounded-only = { $rounded } (точная дробь — в --json)
game-item = {"  "}{ $text }
game-claim-value = тот, чей ход, { $value ->
    [win] выигрывает
    [draw] добивается ничьей
   *[loss] проигрывает
}
bad-fraction = дробь должна быть строкой вида "1281/80"
fault-game-field = поле «{ $field }» не сходится с правилами

heaps-none = укажите хотя бы одну кучку
heaps-too-many = в этой игре может быть не больше { $most } кучек
heaps-too-large = в размере кучки может быть не больше { $most } цифр
heaps-not-a-heap = «{ $text }» — не кучка: напишите целое число от 0 или степень вроде 10^100+1
heaps-grouped = неясно, одна кучка в «{ $text }» или несколько: пишите большие числа без запятых
heaps-bad-move = ход записывается как 3:1, а с делением кучки — как 3:1+4
take-amounts = в --moves должно быть от 1 до { $most } чисел, каждое от 1 до { $largest }
octal-code = восьмеричный код — это 0 или 4, точка и от 1 до { $most } цифр от 0 до 7, например 0.77
heaps-claim-period = у ним-значений период { $period } начиная с кучки { $start }
heaps-nothing = 0
heaps-two = { $first } и { $second }
heaps-take = взять { $amount }, оставив { $left }
heaps-take-from = взять { $amount } из кучки № { $pile }, оставив { $left }
heaps-already-won = Тот, чей ход, уже выиграл: ходов нет, а последний ход проигрывает
heaps-win-by = Тот, чей ход, выигрывает: надо { $move }
heaps-win = Тот, чей ход, выигрывает. Выигрышных ходов: { $moves }
heaps-win-many = Тот, чей ход, выигрывает. Выигрышных ходов не меньше { $moves }
heaps-loss = Тот, чей ход, проигрывает при правильной игре соперника
heaps-more = … и другие, они перечислены в --json
heaps-unknown = Кто выигрывает, неизвестно: ним-значения вычислены не до всех кучек
heaps-period = Ним-значения повторяются с периодом { $period } начиная с кучки { $start }
heaps-no-period = Период не доказан; вычислены ним-значения всех кучек меньше { $searched }
heaps-nimber = Ним-значение кучки: { $nimber }
heaps-nimbers = Ним-значения кучек: { $nimbers }; их ним-сумма: { $sum }
heaps-caption = Ним-значение каждой кучки
heaps-why = Чтобы выиграть, оставляйте кучки с ним-суммой (исключающим «или») значений 0; если кучка одна — со значением 0.
heaps-why-misere = Чтобы выиграть, оставляйте ним-сумму (исключающее «или») значений 0, а если все они не больше 1 — сумму 1.
nim-caption = Кучки в двоичной записи и их ним-сумма: { $sum }
nim-places = показаны только разряды от 2^{ $high } до 2^{ $low }
nim-why-win = Выигрышный ход оставляет в каждом столбце чётное число единиц.
nim-why-loss = В каждом столбце чётное число единиц. Любой ход это нарушает, а ответный восстанавливает.
nim-why-misere = В мизере, как только можно не оставлять кучек больше 1, победитель оставляет нечётное число одиночных фишек.

pick15-range = «{ $text }» — не число от 1 до 9
pick15-over = игра кончилась раньше, чем взято число { $number }
pick15-taken = число { $number } уже взято
pick15-hand = { $sign }: { $numbers }
pick15-fifteen = { $a } + { $b } + { $c } = 15
pick15-exhausted = Все девять чисел взяты
pick15-ended = { $ending }: { $value ->
    [draw] ничья
   *[loss] игрок { $mover } проиграл
}
pick15-value = Игрок { $mover }, чей сейчас ход, { $value ->
    [win] выигрывает, взяв
    [draw] добивается ничьей, взяв
   *[loss] проигрывает, что бы ни взял из
} { $moves }
pick15-worse = { $value ->
    [draw] Лишь к ничьей ведут
   *[loss] Проигрывают
}: { $moves }
pick15-why = Три числа дают 15, только если стоят на одной линии этого магического квадрата: перед вами крестики-нолики.

envelopes-not-a-count = «{ $text }» — не число конвертов
envelopes-count = конвертов должно быть от 1 до { $most }
envelopes-skip = --skip не может быть больше { $most }: последний конверт придётся взять
fault-envelopes-better = одно из решений в правиле не лучшее
envelopes-claim-value = правило даёт именно столько
envelopes-claim-bound = лучшего правила нет
envelopes-chance = вероятность взять наибольшую сумму равна { $chance }
envelopes-score = средний балл из { $count } равен { $score }
envelopes-best = При лучшем правиле { $value }
envelopes-given = Если пропустить { $skip }, { $value }
envelopes-also = При этом правиле { $value }
envelopes-rule = Что делать с каждым конвертом:
envelopes-pass = { $numbers }: пропустить
envelopes-keep = { $numbers }: взять, если он { $top ->
    [1] лучший
   *[other] не ниже { $top }-го места
} среди открытых
envelopes-more = … и так далее, всё правило — в --json
envelopes-last = { $number }: взять
envelopes-axis-chance = вероятность наибольшей суммы
envelopes-axis-score = средний балл
envelopes-axis-passed = пропущено конвертов
envelopes-mark = пропустить { $skip }: { $value }
envelopes-level = лучшее правило: { $value }
envelopes-caption = Пропустить несколько из { $count } и взять первый, который лучше всех прежних

dice-expected = в записи броска не хватает { $what ->
    [sides] числа граней
    [bracket] закрывающей скобки
    [sign] знака +, - или *
   *[term] числа или костей вроде 2к6
} { $found }
dice-at = на месте { $place }, где стоит «{ $text }»
dice-at-end = в самом конце
dice-too-long = в записи броска может быть не больше { $most } знаков
dice-large-number = числа в записи броска не могут быть больше { $most }
dice-product = кости можно умножать на число, но не на другие кости
dice-none = для броска нужна хотя бы одна кость хотя бы с одной гранью
dice-too-many = костей может быть не больше { $most }
dice-kept = оставить можно от 1 до { $dice } костей
dice-too-wide = сумм от наименьшей до наибольшей может быть не больше { $most }
dice-too-long-answer = точные вероятности превысят предел в { $most } цифр: возьмите меньше костей или граней
dice-too-much-keeping = выбор лучших или худших костей превышает предел работы: оставляйте меньше костей или возьмите меньше граней
dice-empty-range = --at-least больше, чем --at-most
dice-claim = вероятность каждой суммы
dice-unknown = Вероятности не досчитаны
dice-exactly = { $total }
dice-between = от { $least } до { $most }
dice-or-more = { $total } или больше
dice-or-less = { $total } или меньше
dice-chance = Вероятность выбросить { $event } на { $dice } равна { $chance }
dice-tails = Столько или больше: { $more }. Столько или меньше: { $less }
dice-range = { $dice } даёт от { $least } до { $most }, в среднем { $mean }
dice-spread = Стандартное отклонение: { $deviation }. Вероятнее всего: { $totals }
dice-uniform = Стандартное отклонение: { $deviation }. Все суммы равновероятны
dice-head-total = сумма
dice-head-exact = точно
dice-head-chance = вероятность
dice-head-more = не меньше
dice-head-less = не больше

fault-monopoly-moves = бросок меняет веса, значит, это не предельные доли
monopoly-claim = доля каждого поля
monopoly-headline = Самый посещаемый участок — { $square } ({ $share } бросков), самая посещаемая цветная группа — { $group } ({ $total })
monopoly-setting = { $board ->
    [us] Американское
   *[london] Лондонское
} издание; { $jail ->
    [long] в тюрьме сидят до последнего
   *[short] за выход из тюрьмы платят сразу
}
monopoly-caption = Где кончаются броски. { $setting }
monopoly-head-square = поле
monopoly-head-share = броски
monopoly-head-group = группа
monopoly-head-each = на поле
monopoly-group = { $name ->
    [brown] коричневая
    [light-blue] голубая
    [pink] розовая
    [orange] оранжевая
    [red] красная
    [yellow] жёлтая
    [green] зелёная
    [dark-blue] синяя
    [stations] вокзалы
   *[utilities] предприятия
}
