## Упаковка: справка.

help-pack = Упаковка: загрузить машину, раскроить доски, собрать рюкзак
help-pack-fill = Самая полная загрузка при данной вместимости (сумма подмножества)
help-pack-bins = Наименьшее число досок, машин или контейнеров и план раскладки
help-pack-knapsack = Самый ценный набор, который помещается в рюкзак
help-pack-examples =
    igolka pack fill 150 16,27,37,42,52,59,65,95 --count
    igolka pack bins 4x1200,6x850,8x420 --capacity 3000 --kerf 3 --picture plan.svg
    igolka pack bins cutlist.xlsx --capacity 2,4
    igolka pack knapsack 12:4,2:2,1:2,1:1,4:10 --capacity 15
help-pack-items = Файл или размеры, например 16,27,3x42 (три по 42). Числа с десятичной запятой разделяйте пробелами
help-knapsack-items = Файл или пары «размер:ценность», например 12:4,3x2:5 (три предмета размера 2)
help-pack-capacity = Длина доски, вместимость машины или рюкзака (по умолчанию — из файла)
help-pack-kerf = Ширина пропила между двумя деталями
help-pack-column = Столбец таблицы, в котором записаны размеры
help-pack-instance = Название или номер задачи, если в файле их несколько
help-fill-capacity = Вместимость, которую нельзя превысить
help-fill-exact = Годится только загрузка, в точности равная вместимости
help-fill-count = Ещё и сосчитать самые полные загрузки
example-lorry = Как загрузить машину до последнего килограмма
example-paper-rolls = Раскрой рулонов бумаги из учебника Хватала

## Ответы.

fill-exact = Можно набрать ровно { $capacity }
fill-best = Самая полная загрузка — { $value } из { $capacity }
fill-found = Самая полная из найденных загрузок — { $value }; больше { $bound } не набрать
fill-none = Ровно { $capacity } набрать нельзя
fill-unknown = Набрать ровно { $capacity } не удалось, но это не исключено
fill-count = Для этого есть { $count } { $count-form ->
    [one] способ
    [few] способа
   *[many] способов
}
fill-claim-value = можно набрать { $value }
fill-claim-bound = больше { $bound } не набрать
fill-claim-none = ровно { $capacity } набрать нельзя
fill-claim-count = число способов — { $count }
knapsack-best = Наибольшая ценность — { $value }
knapsack-found = Наибольшая найденная ценность — { $value }; больше { $bound } не получить
knapsack-load = { $pieces } { $pieces ->
    [one] предмет занимает
    [few] предмета занимают
   *[many] предметов занимают
} { $size } из { $capacity }
knapsack-claim-value = помещается набор ценностью { $value }
knapsack-claim-bound = больше { $bound } не получить
bins-best = Самое меньшее — { $bins } { $bins ->
    [one] контейнер
    [few] контейнера
   *[many] контейнеров
} по { $capacity }
bins-found = В лучшем найденном плане { $bins } { $bins ->
    [one] контейнер
    [few] контейнера
   *[many] контейнеров
} по { $capacity }; нужно не меньше { $bound }
bins-none = Плана нет: { $piece } не помещается в { $capacity }
bins-unknown = План не найден
bins-totals = Предметов: { $pieces }, их общий размер: { $size }; остаток: { $left }
bins-group = { $times ->
    [1] № { $numbers }
   *[other] № { $numbers } ({ $times } шт.)
}: { $sum } = { $load }; остаток { $left }
bins-claim-value = хватает { $bins } { $bins ->
    [one] контейнера
   *[other] контейнеров
}
bins-claim-bound = нужно не меньше { $bins }
bins-claim-none = плана нет
pack-kerf = На каждый пропил уходит { $kerf }
pack-left = остаток { $left }
pack-named = { $name } ({ $size })
pack-unnamed = № { $number }
pack-times = { $number } × { $piece }
pack-plus = { $first } + { $second }
pack-equals = { $sum } = { $total }
pack-item = Предмет
pack-pieces = Штук
pack-size = Размер
pack-value = Ценность

## Отказы.

pack-the-capacity = вместимость
pack-the-kerf = ширина пропила
pack-no-capacity = вместимость неизвестна: укажите её в --capacity
pack-no-items = в списке нет ни одного предмета
pack-negative = число «{ $word }» отрицательно, а размер, ценность и количество не бывают меньше нуля
pack-too-large = число «{ $word }» слишком велико: всё, что больше { $most }, вызвало бы переполнение
pack-too-fine = в числе «{ $word }» больше { $most } знаков после запятой; округлите его
pack-too-many = предметов слишком много: их может быть не больше { $most }
pack-overflow = вместимость слишком велика: шагов по { $unit } в ней больше { $most }, и вышло бы переполнение
pack-values-overflow = ценности слишком велики: их сумма, { $total }, вызвала бы переполнение
pack-kerf-and-exact = пропил не сочетается с --exact и --count; прибавьте его к каждому размеру и к вместимости
pack-no-value = у «{ $word }» не указана ценность; запишите размер и ценность так: 12:4
pack-no-value-column = нет столбца с ценностью; назовите его «ценность», «прибыль» или «цена»
pack-no-column = столбца «{ $heading }» нет
pack-no-header = непонятно, что в каком столбце; добавьте заголовки, например «название; размер; ценность; количество»
pack-instances = выберите задачу в --instance: по названию, например «{ $first }», или по номеру от 1 до { $number }
pack-miscounted = в файле заявлено предметов: { $stated }, а записано: { $found }; если это просто список, укажите --capacity
pack-row-too-long = для одного предмета здесь слишком много чисел
pack-empty-cell = ячейка с размером или ценностью пуста
pack-ragged = ячеек в строке: { $found }, а заголовков: { $headings }; возьмите в кавычки названия и дроби, в которых есть разделитель
pack-mixed-units = единицы измерения разные («{ $first }» и «{ $other }»); приведите весь столбец к одной
pack-comma-or-columns = «{ $text }» может быть и десятичной дробью, и размером с количеством; добавьте заголовок «размер» или «размер,количество»
pack-comma-or-items = «{ $text }» может быть и десятичной дробью, и двумя размерами; разделите все размеры пробелами или точкой с запятой
pack-comma-or-thousands = знак в «{ $text }» может отделять и тысячи, и дробную часть; пишите тысячи слитно, а все дроби — с точкой
pack-no-formula = для задач упаковки igolka не строит LRAT-доказательств, поэтому утверждение держится только на переборе
pack-fault-item = предмета № { $number } нет или он уже израсходован
pack-fault-over = загрузка { $size } не помещается в { $capacity }
pack-fault-left = предмет № { $number } не попал ни в один контейнер
pack-dual-too-large = проверка двойственного решения заняла бы слишком много времени

## Предупреждения.

pack-quantity-first = «{ $word }» прочитано как { $quantity } шт.: количество пишется первым
pack-read-heading = первые числа прочитаны как заголовок: { $number } — число предметов, { $capacity } — вместимость
pack-read-column = размеры взяты из столбца «{ $heading }»; другой можно выбрать в --column
pack-read-unused = столбец «{ $heading }» пропущен; если в нём число штук, назовите его «количество»
pack-read-title = строка «{ $text }» пропущена: в ней нет размера
pack-read-size-quantity = столбцы прочитаны как размер и количество; другой порядок можно задать заголовками
pack-read-size-value = столбцы прочитаны как размер, ценность и, если есть, количество; другой порядок можно задать заголовками
pack-read-one = пустое количество прочитано как 1
