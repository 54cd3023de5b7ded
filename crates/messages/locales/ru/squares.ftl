## Магические и латинские квадраты.

help-magic = Магические квадраты: проверка, построение, заполнение и подсчёт
help-magic-check = Магический ли квадрат, какие линии не сходятся и какого он вида
help-magic-make = Магический квадрат из чисел от 1 любого порядка, кроме 2
help-magic-complete = Заполнить пустые клетки магического квадрата или доказать, что это невозможно
help-magic-count = Сколько существует магических квадратов, до порядка 5
help-magic-examples =
    igolka magic check "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1"
    igolka magic make 10 --picture ten.svg
    igolka magic complete puzzle.csv --sum 60
    igolka magic count 5
help-magic-file = Файл, где каждая строка квадрата записана отдельно, или сами строки через /
help-magic-sum = Сумма каждой линии (по умолчанию — как у чисел от 1, если заданные числа из их ряда)
help-magic-numbers = Какие числа можно вписывать, например 0..15
help-magic-repeats = Разрешить числам повторяться
help-latin = Латинские квадраты: ортогональные, заполнение и подсчёт
help-latin-orthogonal = Греко-латинский квадрат или несколько попарно ортогональных квадратов
help-latin-complete = Заполнить пустые клетки латинского квадрата или доказать, что это невозможно
help-latin-count = Сколько существует латинских квадратов, до порядка 10
help-latin-examples =
    igolka latin orthogonal 10 --picture ten.svg
    igolka latin orthogonal 5 --squares 3 --shuffle --seed 7 --csv
    igolka latin complete "А . . / . В . / . . ."
    igolka latin count 7
help-latin-squares = Сколько квадратов (по умолчанию 2)
help-latin-shuffle = Перемешать строки, столбцы и символы; порядок задаёт --seed
help-latin-plan = Вывести план эксперимента в CSV: строка, столбец и по фактору на квадрат
help-squares-order = Число строк
help-squares-partial = Файл с квадратом или сами строки через /. Пустая клетка — точка или пустая ячейка
help-squares-csv = Вывести только квадрат, в CSV
example-duerer = Квадрат с гравюры Дюрера «Меланхолия I»
example-sagrada = Квадрат храма Святого Семейства с суммой 33
example-frenicle = Магические квадраты Френикля порядка 4
example-magic-five = Все магические квадраты порядка 5
example-officers = Задача Эйлера о 36 офицерах
example-euler-spoiler = Греко-латинский квадрат порядка 10, который Эйлер считал невозможным
example-latin-squares = Все латинские квадраты порядка 7

squares-bad-order = «{ $text }» — не порядок: напишите число строк, например 5
squares-order = порядок должен быть от 1 до { $most }
squares-nothing = в нём нет квадрата
squares-ragged = в строке { $given } { $given ->
    [one] клетка
    [few] клетки
   *[other] клеток
}, а в остальных по { $width }
squares-oblong = это не квадрат: в нём { $rows } { $rows ->
    [one] строка
    [few] строки
   *[other] строк
} и { $columns } { $columns ->
    [one] столбец
    [few] столбца
   *[other] столбцов
}
squares-no-formula = для этого вопроса нет формулы, которую можно опровергнуть
magic-not-a-number = «{ $text }» — не целое число
magic-has-blank = есть пустая клетка: их заполняет «igolka magic complete»
magic-too-long = цифр в числе может быть не больше { $most }
magic-too-large = в квадрате для заполнения числа должны лежать между −{ $most } и { $most }
magic-empty-range = диапазон чисел кончается раньше, чем начинается
magic-expected-range = диапазон, например 0..15
magic-bad-line = линия записывается как r1, c1 и так далее, diagonal или antidiagonal
latin-too-many = при таком порядке число квадратов должно быть от 1 до { $most }
latin-bad-symbols = символами должны быть числа от 1 до { $order }; имена, если они есть, нужны всем, разные и не длиннее { $most } знаков
latin-extra-symbol = «{ $text }» не подходит к символам этого квадрата: их должно быть { $order }. Пустую клетку обозначьте точкой

fault-not-square = строк и столбцов в квадрате должно быть по { $order }
fault-given-changed = заданная клетка изменена
fault-not-normal = в квадрате не все числа от 1 стоят ровно по разу
fault-magic-survey = квадрат не таков, как сказано в ответе
fault-magic-numbers = в квадрате есть недопустимое или повторное число
fault-not-latin = в строке или столбце не все числа стоят ровно по разу
fault-not-orthogonal = в квадратах { $first } и { $second } какая-то пара чисел встречается дважды

squares-row = строка { $number }
squares-column = столбец { $number }
magic-diagonal = главная диагональ
magic-antidiagonal = побочная диагональ

squares-claim-none = такого квадрата нет
squares-claim-count = { $count } { $count-form ->
    [one] квадрат
    [few] квадрата
   *[other] квадратов
}
magic-claim-sum = сумма каждой линии равна { $sum }
magic-claim-not = суммы линий различны
magic-claim-classes = { $count } с точностью до поворотов и отражений
latin-claim-orthogonal = { $squares ->
    [1] квадрат латинский
   *[other] квадраты латинские и ортогональные, всего их { $squares }
}
latin-claim-no-set = ортогональных квадратов меньше { $squares }
latin-claim-completed = квадрат латинский, заданные клетки сохранены
latin-claim-reduced = приведённых — { $count }

squares-unknown = Неизвестно, можно ли заполнить квадрат
squares-not-counted = Подсчёт не закончен
squares-see-csv = Все числа выводит --csv.
magic-square = Магический квадрат порядка { $order }: сумма в каждой строке, столбце и диагонали равна { $sum }
magic-not = Квадрат не магический
magic-semimagic = Квадрат не магический, а лишь полумагический: сходятся строки и столбцы
magic-line-fails = { "  " }{ $line }: сумма { $sum } вместо { $expected }
magic-more-fail = { "  " }и ещё { $count }
magic-normal = Он нормальный: в нём все числа от 1 до { $last }
magic-not-normal = Он не является нормальным: из чисел от 1 до { $last } в нём нет { $numbers }
magic-repeated = Повторы: { $numbers }
magic-associative = Он ассоциативный: у любых двух клеток, симметричных относительно центра, одна и та же сумма
magic-pandiagonal = Он пандиагональный: у разломанных диагоналей та же сумма
magic-none = Магического квадрата порядка { $order } из разных чисел не существует
magic-terms = разными числами от { $least } до { $most }
magic-terms-repeats = числами от { $least } до { $most }, даже с повторами
magic-no-completion = Квадрат нельзя заполнить { $terms }
magic-other-terms = Другие числа разрешают --sum, --numbers и --repeats.
magic-count = { $count } { $count-form ->
    [one] магический квадрат
    [few] магических квадрата
   *[other] магических квадратов
} порядка { $order }
latin-orthogonal = { $squares ->
    [1] Латинский квадрат порядка { $order }
    [2] 2 ортогональных латинских квадрата порядка { $order }: каждая буква встречается с каждым числом один раз
    [one] { $squares } попарно ортогональный латинский квадрат порядка { $order }
    [few] { $squares } попарно ортогональных латинских квадрата порядка { $order }
   *[other] { $squares } попарно ортогональных латинских квадратов порядка { $order }
}
latin-complete-set = Набор полный: большего при этом порядке не бывает
latin-no-set = Не существует { $squares } { $squares ->
    [one] ортогонального латинского квадрата
   *[other] ортогональных латинских квадратов
} порядка { $order }
latin-open = igolka не может ни построить, ни исключить набор из { $squares } { $squares ->
    [one] ортогонального латинского квадрата
   *[other] ортогональных латинских квадратов
} порядка { $order }
latin-reach = Её построения дают { $squares }. Для одних порядков известны наборы больше, для других вопрос открыт
latin-completed = Латинский квадрат порядка { $order } с заданными клетками
latin-no-completion = Квадрат нельзя заполнить
latin-clash = Символ «{ $symbol }» задан дважды: { $line }
latin-count = { $count } { $count-form ->
    [one] латинский квадрат
    [few] латинских квадрата
   *[other] латинских квадратов
} порядка { $order }
latin-reduced = Приведённых, у которых первая строка и первый столбец идут по порядку, — { $count }
