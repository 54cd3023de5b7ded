## Судоку.

help-sudoku = Судоку: решить, сосчитать, объяснить и составить
help-sudoku-examples =
    igolka sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
    igolka sudoku solve .4........2..31. --picture solved.svg
help-sudoku-solve = Решение и его единственность либо противоречащие друг другу подсказки
help-sudoku-count = Сколько решений у задачи или сколько всего заполненных сеток
help-sudoku-count-examples =
    igolka sudoku count 12..............
    igolka sudoku count --empty 6 --classes
help-sudoku-explain = Решение по шагам, понятным человеку, и оценка сложности
help-sudoku-explain-examples =
    igolka sudoku explain .4........2..31. --hint
    igolka sudoku explain .4........2..31. --picture steps.svg
help-sudoku-generate = Новые задачи с единственным решением и листы для печати
help-sudoku-generate-examples =
    igolka sudoku generate --difficulty hard --symmetry half-turn --seed 7
    igolka sudoku generate --count 6 --size 6 --picture sheet.svg
help-sudoku-puzzle = Клетки по строкам, пустые — точкой или нулём; либо файл с одной задачей или многими
help-sudoku-diagonal = На двух больших диагоналях каждая цифра тоже стоит один раз
help-sudoku-box = Столбцы и строки блока, например 2x3 (по умолчанию — как нарисовано или лёжа)
help-sudoku-regions = Фигурные области: метка каждой клетки по строкам либо файл с ними
help-sudoku-symbols = Символы по порядку, например 0123456789ABCDEF (по умолчанию — судя по подсказкам)
help-sudoku-limit = Остановиться на этом числе; для проверки единственности хватит 2
help-sudoku-empty = Сосчитать все заполненные сетки этого размера: 4, 6, 8 или 9
help-sudoku-classes = Сосчитать и существенно различные сетки
help-sudoku-hint = Только следующий шаг
help-sudoku-how-many = Сколько задач (по умолчанию 1). С другим --seed выйдут другие
help-sudoku-difficulty = easy, medium, hard, expert или extreme (по умолчанию любая)
help-sudoku-symmetry = Симметрия подсказок: none, half-turn, quarter-turn, mirror, flip, diagonal или full
help-sudoku-size = Число строк, от 4 до 36 (по умолчанию 9)
help-sudoku-answers = Куда нарисовать ответы (по умолчанию рядом с рисунком, в ИМЯ-answers)
expected-box = столбцы и строки, например 3x2
example-inkala = Инкала, 2012: судоку, которое газеты назвали самым трудным
example-sudoku-grids = Фельгенхауэр и Джарвис, 2005: сколько всего сеток судоку?

sudoku-nothing = в нём нет задачи
sudoku-length = здесь { $given } { $given ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а в судоку их 81 или другой квадрат от 16 до 1296
sudoku-size = в судоку от { $least } до { $most } строк, а здесь их { $size }
sudoku-no-boxes = сетка размера { $size } не делится на блоки: задайте области в --regions
sudoku-region = клеток в области, где лежит { $cell }, — { $given }, а должно быть { $size }
sudoku-other-shape = размер задачи — { $size }, а блоки или области даны для размера { $regions }
sudoku-symbols = символы — это разные латинские буквы или цифры, и их должно быть { $size }
sudoku-stray = «{ $text }» в { $cell } — не цифра от { $first } до { $last } и не пустая клетка (. или 0)
sudoku-ragged = клеток в этой строке — { $given }, а в остальных — { $width }
sudoku-rows = сетка кончается здесь: строк в ней { $rows }, столбцов { $width }, а она должна быть квадратной. Если целая строка или столбец пусты, впишите туда 0
sudoku-margin = неясно, какие пустые строки или столбцы — поля, а какие входят в задачу: впишите 0 в её пустые углы
sudoku-no-such = «{ $text }» не подходит к этой сетке
sudoku-no-grid = этим областям не отвечает ни одна сетка
sudoku-limit = предел должен быть не меньше 1
sudoku-grids-size = заполненные сетки можно сосчитать для размеров 4, 6, 8 и 9
sudoku-how-many = за один раз можно составить от 1 до { $most } задач такого размера
sudoku-list-size = один ответ вмещает до { $most } задач 9×9. Без --json, --picture и --certificate длина списка любая
sudoku-file-size = он больше { $megabytes } МБ. Длиннее может быть лишь список по задаче в строке, и только без --json, --picture и --certificate
sudoku-same-sheet = для задач и ответов нужны разные файлы
sudoku-unread = не удалось прочесть { $count } { $count ->
    [one] задачу
    [few] задачи
   *[many] задач
}
sudoku-more-warnings = таких строк ещё { $count }
fault-sudoku-solution = решение нарушает правила либо расходится с подсказкой или со своей копией
fault-sudoku-step = шаг { $number } расходится с решением
fault-sudoku-rating = оценка или число подсказок не согласуются с остальным ответом
fault-sudoku-symmetry = у подсказок нет такой симметрии

sudoku-claim-solution = решение есть
sudoku-claim-unique = другого нет
sudoku-claim-second = есть и другое
sudoku-claim-none = решения нет
sudoku-claim-clash = у этих подсказок ({ $cells }) решения нет
sudoku-claim-smallest = у любого меньшего набора оно есть
sudoku-claim-steps = каждый шаг согласуется с решением
sudoku-claim-answers = каждый ответ решает свою задачу
sudoku-claim-made = других решений нет ни у одной задачи, и у { $minimal } из { $made } нет лишних подсказок

sudoku-unique = Решение единственно:
sudoku-not-unique = Решений больше одного. Вот два:
sudoku-some-solution = Решение; есть ли другие, неизвестно:
sudoku-impossible = Решения нет
sudoku-unknown = Решение не найдено, но и не доказано, что его нет
sudoku-repeat = Цифра повторяется { $place }: { $cells }
sudoku-clash-smallest = Эти подсказки ({ $count }) противоречат друг другу, и меньшего такого набора нет: { $cells }
sudoku-clash = Эти подсказки ({ $count }) противоречат друг другу: { $cells }. Более долгий поиск (--time-limit) может найти набор поменьше
sudoku-first = Одно решение
sudoku-second = Другое
sudoku-at-least = решений не меньше { $count }
sudoku-grids = { $count } { $count-form ->
    [one] заполненная сетка
    [few] заполненные сетки
   *[many] заполненных сеток
}
sudoku-classes = существенно различных — { $count }
sudoku-uncounted = Подсчёт не закончен
sudoku-puzzle = задача { $number }
sudoku-no-solution = решения нет
sudoku-several = решений больше одного
sudoku-unfinished = не закончено
sudoku-full = уже решена
sudoku-made-one = Задача с { $clues } { $clues ->
    [one] подсказкой
   *[other] подсказками
}, сложность { $rating }
sudoku-made = { $count } { $count ->
    [one] задача
    [few] задачи
   *[many] задач
}
sudoku-off-level = Этот уровень не достигнут. Задач ближайшего найденного уровня: { $count }.
sudoku-sheet-caption = № { $number }, { $level }
sudoku-explained = Сложность { $rating }. Шагов: { $steps }; вот самый трудный:
sudoku-partly-explained = Не закончено. Сделано шагов: { $steps }
sudoku-rating = { $rating }, { $level } ({ $technique })
sudoku-level = { $name ->
    [easy] лёгкая
    [medium] средняя
    [hard] трудная
    [expert] очень трудная
   *[extreme] предельная
}
sudoku-technique = { $name ->
    [hidden-single] Скрытая одиночка
    [naked-single] Открытая одиночка
    [locked-candidates] Запертые кандидаты
    [naked-pair] Открытая пара
    [hidden-pair] Скрытая пара
    [naked-triple] Открытая тройка
    [hidden-triple] Скрытая тройка
    [naked-quad] Открытая четвёрка
    [hidden-quad] Скрытая четвёрка
    [x-wing] X-крыло
    [swordfish] Рыба-меч
    [jellyfish] Медуза
    [xy-wing] XY-крыло
    [xyz-wing] XYZ-крыло
    [w-wing] W-крыло
    [unique-rectangle] Уникальный прямоугольник
    [colouring] Раскраска
    [x-chain] X-цепочка
    [xy-chain] XY-цепочка
    [chain] Чередующаяся цепочка
    [forcing-chain] Цепочка от противного
   *[forcing-cases] Разбор случаев
}
sudoku-in-unit = { $kind ->
    [box] в блоке { $number }
    [row] в строке { $number }
    [column] в столбце { $number }
   *[diagonal] на { $number ->
        [1] главной
       *[2] побочной
    } диагонали
}
sudoku-in-lines = в { $kind ->
    [row] строках
   *[column] столбцах
} { $numbers }

sudoku-numbered = { $number }. { $text }
sudoku-indented = { $indent }{ $text }
sudoku-step = { $technique }: { $reason }. Значит, { $result }
sudoku-hidden-single = { $place } для { $digit } есть только одно место
sudoku-naked-single = другие цифры в клетку не подходят
sudoku-locked = { $place } все места для { $digit } лежат ещё и { $other }, где такая цифра нужна одна
sudoku-naked = { $place } в клетки { $cells } подходят только { $digits }, и эти цифры уйдут туда
sudoku-hidden = { $place } цифры { $digits } подходят только в { $cells } и займут эти клетки
sudoku-fish = { $place } цифра { $digit } может стоять только { $other }, и больше она там не нужна
sudoku-wing = что бы ни стояло в { $pivot }, в одной из клеток { $cells } окажется { $digit }
sudoku-w-wing = если в обеих клетках { $cells } стоит { $other }, этой цифре нет места { $place }; в одной из них стоит { $digit }
sudoku-rectangle = если бы в { $cells } стояли только { $digits }, их можно было бы поменять местами, а решение единственно; верно хотя бы одно: { $extras }
sudoku-rectangle-unit = к тому же { $place } цифра { $digit } подходит только в { $cells }
sudoku-colouring = { $digit } стоит либо во всех клетках { $first }, либо во всех { $second }; { $kind ->
    [clash] две клетки первой группы видят друг друга
   *[trap] в клетке, которая видит обе группы, этой цифры нет
}
sudoku-chain = в ряду { $chain } каждое влечёт следующее; либо { $first }, либо { $last }
sudoku-by-cases = предположение ниже ведёт к противоречию во всех случаях (всего их { $cases })
sudoku-suppose = если { $supposed }, то { $forced ->
    [0] { $end }
   *[other] { $then }, и { $end }
}
sudoku-cell-empty = для { $cell } не остаётся цифр
sudoku-no-place = для { $digit } нет места { $place }
sudoku-cases-left = остаются такие случаи:
