## Маршруты: справка.

help-route = Маршруты: коммивояжёр, почтальон, все станции метро
help-route-examples =
    igolka route tsp example:capitals --picture tour.svg
    igolka route tsp towns.csv --from Тверь --to Казань --output trip.gpx
    igolka route postman example:koenigsberg
    igolka route stations metro.zip --timetable 2026-03-04 --change 3m
help-euler = Обход всех рёбер по одному разу, как в задаче о кёнигсбергских мостах
help-euler-examples =
    igolka graph euler example:koenigsberg --picture bridges.svg
    igolka graph euler friends.csv --directed
help-tsp = Кратчайший объезд всех городов
help-postman = Кратчайший замкнутый обход всех улиц
help-stations = Самая быстрая поездка через все станции
help-route-network = Список рёбер с длинами или названиями, матрица, DOT или DIMACS; - читает стандартный ввод
help-tsp-file = TSPLIB или таблица: x и y, широта и долгота, расстояния либо дороги
help-stations-file = Список перегонов с линиями и минутами или расписание GTFS (папка или zip)
help-route-directed = Каждое ребро списка ведёт в одну сторону, от первого конца
help-route-column = Столбец таблицы, в котором записаны длины
help-route-output = Ещё и сохранить маршрут: .tour, .geojson, .gpx или .csv
help-tsp-within = Только узнать, есть ли маршрут не длиннее этого
help-tsp-quick = Найти хороший маршрут и оценку, но не доказывать
help-tsp-open = Не возвращаться в начало
help-tsp-from = Начать здесь
help-tsp-to = Закончить здесь и не возвращаться
help-stations-change = Время на пересадку, например 3m или 90s
help-stations-timetable = Ехать настоящими поездами этого дня, например 2026-03-04
example-koenigsberg = Семь мостов Эйлера: пройти по каждому ровно один раз нельзя
example-postman = Кратчайшая прогулка по всем семи мостам с возвращением
example-salesman = Кратчайший облёт двадцати столиц Европы
example-koenigsberg-file =
    откуда,куда,мост
    Кнайпхоф,Северный берег,Лавочный
    Кнайпхоф,Северный берег,Кузнечный
    Кнайпхоф,Южный берег,Зелёный
    Кнайпхоф,Южный берег,Потроховый
    Кнайпхоф,Ломзе,Медовый
    Ломзе,Северный берег,Деревянный
    Ломзе,Южный берег,Высокий
example-capitals-file =
    город,широта,долгота
    Лондон,51.51,-0.13
    Париж,48.86,2.35
    Мадрид,40.42,-3.70
    Лиссабон,38.72,-9.14
    Рим,41.90,12.50
    Берлин,52.52,13.40
    Вена,48.21,16.37
    Прага,50.08,14.44
    Варшава,52.23,21.01
    Будапешт,47.50,19.04
    Афины,37.98,23.73
    Бухарест,44.43,26.10
    Киев,50.45,30.52
    Москва,55.76,37.62
    Хельсинки,60.17,24.94
    Стокгольм,59.33,18.07
    Осло,59.91,10.75
    Амстердам,52.37,4.90
    Дублин,53.35,-6.26
    Берн,46.95,7.45

## Ответы.

route-shortest = { $kind ->
    [postman] Кратчайший обход всех рёбер — { $value }
    [path] Кратчайший путь через все города — { $value }
    [stations] Самая быстрая поездка через все станции занимает { $value }
   *[tour] Кратчайший маршрут — { $value }
}
route-found = { $kind ->
    [path] Кратчайший из найденных путей — { $value }
    [stations] Самая быстрая из найденных поездок занимает { $value }
   *[tour] Кратчайший из найденных маршрутов — { $value }
}
route-none = { $kind ->
    [postman] Обойти все рёбра и вернуться нельзя
    [stations] Проехать через все станции нельзя
   *[tour] Объехать все города нельзя
}
route-unknown = Маршрут не найден, но он не исключён
route-gap = Нижняя оценка: { $bound }. Зазор: { $gap }%.
route-bound = Нижняя оценка: { $bound }.
route-km = { $length } км
route-pieces = Сеть распадается на { $count } { $count ->
    [one] часть
    [few] части
   *[many] частей
}:
route-piece = { $number }. { $names } (всего { $size })
route-one-way = Из «{ $from }» в «{ $to }» пути нет.
route-too-long-to-print = (Маршрут слишком длинный, чтобы печатать его здесь: целиком он есть в --json.)
euler-circuit = Можно пройти по каждому ребру ровно один раз и вернуться в начало
euler-path = Можно пройти по каждому ребру ровно один раз, от «{ $from }» до «{ $to }»
euler-none = Пройти по каждому ребру ровно один раз нельзя
euler-odd = { $directed ->
    [yes] Вершин, у которых входов и выходов не поровну, — { $count }: { $names }.
   *[no] Вершин нечётной степени — { $count }: { $names }.
}
euler-add = Чтобы обход появился, нужно добавить { $count } { $count ->
    [one] ребро
    [few] ребра
   *[many] рёбер
}: { $edges }.
postman-again = { $count ->
    [0] Дважды проходить ничего не нужно.
   *[other] Повторных проходов — { $count }, их длина — { $length }: { $edges }.
}
tsp-within-yes = Да: есть маршрут длиной { $value }, а это не больше { $within }
tsp-within-no = Маршрута не длиннее { $within } нет
tsp-within-unknown = Маршрут не длиннее { $within } не найден, но он не исключён
tsp-twice = Через некоторые города он проходит не один раз: { $names }.
stations-minutes = { $minutes } мин
stations-hours = { $minutes } мин ({ $hours } ч { $rest } мин)
stations-summary = Станций — { $count }, от «{ $from }» до «{ $to }», { $changes ->
    [0] без пересадок
    [one] { $changes } пересадка
    [few] { $changes } пересадки
   *[many] { $changes } пересадок
}.
stations-row = { $time }  { $stretch }
stations-stretch = { $from } → { $to } ({ $stops } { $stops ->
    [one] перегон
    [few] перегона
   *[many] перегонов
})
euler-claim = есть обход всех рёбер по одному разу
euler-claim-open = вернуться в начало при этом нельзя
euler-claim-impossible = обхода всех рёбер по одному разу нет
euler-claim-add = новых рёбер нужно { $edges }, и столько хватит
route-claim-value = { $kind ->
    [stations] есть поездка за { $value } мин
    [postman] есть обход длиной { $value }
    [path] есть путь длиной { $value }
   *[tour] есть маршрут длиной { $value }
}
route-claim-bound = { $kind ->
    [stations] быстрее { $bound } мин не проехать
   *[other] короче { $bound } не бывает
}
route-claim-impossible = { $kind ->
    [stations] такой поездки нет
   *[other] такого маршрута нет
}

## Ошибки ввода.

route-negative = длина не может быть отрицательной, а указано { $text }
route-too-long = длина { $text } больше предела в десять миллиардов
route-no-edges = в нём нет рёбер; проще всего писать в строке два названия и длину, например «А, Б, 5»
route-network-size = в сети может быть не больше { $most } вершин и столько же рёбер
route-places = координаты не соответствуют названиям
route-name-twice = название «{ $name }» встречается дважды
route-unknown-name = названия «{ $name }» нет; может быть, «{ $nearest }»?
route-read-not-network = в нём перечислены города, а не рёбра между ними; такой файл читает route tsp
route-read-number = «{ $text }» — не число
route-read-columns = столбцов слишком много, чтобы угадывать; озаглавьте их, например: откуда, куда, длина
route-read-no-column = столбца «{ $title }» нет
route-read-length-column = длины взяты из столбца «{ $title }»; другой столбец выбирает --column
route-read-one-end = у ребра только один конец
route-read-no-length = у ребра нет длины, и она принята за 1
route-read-lone = «{ $name }» стоит в строке без пары и считается вершиной без рёбер
route-read-square = городов в таблице { $size }, поэтому и строк, и расстояний в строке должно быть { $size }
route-read-order = эта строка относится к «{ $name }», а столбец с тем же номером — к «{ $heading }»
route-read-counts = числа в матрице должны показывать, сколько рёбер соединяет две вершины
route-read-one-axis = столбец широты есть, а столбца с заголовком «долгота» или lon нет
route-read-no-coordinate = у «{ $name }» не хватает координаты
route-read-as-points = у столбцов нет заголовков, и они прочитаны как x и y; если это не так, озаглавьте их: широта,долгота или откуда,куда
route-read-name-twice = название «{ $name }» носят несколько городов; они пронумерованы
route-output-format = по имени { $path } не понять формат: оно должно кончаться на .tour, .geojson, .gpx или .csv
route-output-places = для GeoJSON и GPX нужны широта и долгота, а здесь их нет; для .tour и .csv они не нужны
route-output-none = маршрута нет, поэтому файл не записан
tsplib-unknown = igolka не читает { $key } «{ $text }»
tsplib-missing = в нём нет { $key }
tsplib-count = при DIMENSION { $size } записей в { $key } должно быть { $wanted }, а их { $found }
tsp-size = городов должно быть от 1 до { $most }
tsp-far-point = координаты «{ $name }» выходят за допустимые пределы
tsp-fixed = обязательные переезды должны быть парами городов без развилок и колец, а маршрут — замкнутым
tsp-ends = конец есть только у незамкнутого маршрута, и он должен отличаться от начала
tsp-within = предельная длина должна быть от 0 до 10¹⁷
tsp-expected-length = длина, например 7542 или 12,5
stations-size = станций в сети может быть не больше { $most }
stations-change = пересадка должна занимать от 0 до 24 часов
stations-expected-change = время вроде 3m или 90s; число без единицы — минуты
stations-time = «{ $text }» — не время вида 08:05:00
stations-many-calls = остановок у всех поездов за день может быть не больше { $most }
stations-bad-trip = у рейса { $number } должно быть не меньше двух известных станций, а время не должно идти вспять
stations-no-feed = для --timetable нужно расписание GTFS: папка или zip с файлами stops.txt и stop_times.txt
stations-unlisted = в таблице станций нет «{ $name }», поэтому карта будет без координат
gtfs-missing = в расписании GTFS нет файла { $name }
gtfs-damaged = архив повреждён или зашифрован
gtfs-unknown = «{ $id }» нет в { $name }
gtfs-date = «{ $text }» — не дата вида 2026-03-04
gtfs-no-trains = { $date } поезда не ходят; календарь охватывает дни с { $first } по { $last }
gtfs-bad-times = stop_times.txt: у рейса «{ $id }» нет первого или последнего времени либо время идёт вспять
gtfs-name-twice = название «{ $name }» носят несколько остановок без общей parent_station, и каждая считается станцией
gtfs-unserved = станции без поездов в этот день пропущены: их { $count }, например «{ $name }»

## Ложные ответы.

fault-walk-edges = вершины обхода не соответствуют его рёбрам или поездам
fault-walk-step = шаг { $number } идёт не по своему ребру
fault-walk-ends = маршрут начинается или кончается не там, где нужно
fault-not-visited = маршрут не проходит через «{ $name }»
fault-each-edge = обход проходит рёбра не так, как требуется
fault-each-city = в маршруте не каждый город назван ровно один раз
fault-fixed-leg = в маршруте нет обязательного переезда
fault-length = на самом деле длина маршрута — { $length }
fault-odd = нечётные вершины не эти
fault-pieces = сеть делится не так, как указано
fault-added-edges = новые рёбра — не наименьший набор, дающий обход
fault-moats = цены не доказывают оценку
fault-ride = поезд { $number } так не ходит, или на него не успеть
