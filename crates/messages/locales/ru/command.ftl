## Командная строка: жалобы, строка хода работы и примеры.

usage-see-help = { $complaint }. См. --help.
usage-with-suggestion = { $complaint }. Может быть, { $nearest }?
usage-command = команды «{ $text }» нет
usage-argument = «{ $text }» здесь не ожидается
usage-missing = не хватает: { $what }
usage-conflict = { $a } и { $b } нельзя задать вместе
usage-no-value = после { $flag } нужно значение
usage-choice = «{ $text }» не подходит; можно: { $choices }
usage-not-text = один из аргументов записан не в UTF-8

bad-value = --{ $flag } не может быть «{ $text }». Ожидается: { $expected }
expected-number = целое число, не меньше 0
expected-threads = целое число от 1 до 1024
expected-time = время вроде 90s, 5m или 1h30m; число без единицы — секунды
expected-memory = объём вроде 500M или 4G

picture-format = непонятно, как рисовать { $path }: имя должно кончаться на .svg, .png или .tex
picture-of-nothing = этой команде нечего рисовать

cannot-read = не удаётся прочесть { $path }: { $cause }
cannot-write = не удаётся записать { $path }: { $cause }
cannot-print = не удаётся вывести ответ: { $cause }
io-cause = { $kind ->
    [missing] нет такого файла или папки
    [denied] нет прав доступа
    [folder] это не обычный файл
    [full] на диске нет места
   *[other] { $text }
}
file-too-large = он больше { $kilobytes } КБ и не поместится в разрешённую память
file-gzip = данные gzip повреждены или оборваны
file-workbook = это архив ZIP, но не исправная книга XLSX: сохраните его как XLSX или CSV
file-not-text = это не текст (см. байт { $offset })
file-empty = он пуст

verify-accepted = Принято. { $summary }
verify-refused = Отвергнуто: { $fault }.
verify-not-strict = --strict не допускает утверждений, которые держатся только на переборе, а здесь их { $searched }

progress-stage = { $stage ->
    [counting] Подсчёт
    [classifying] Подсчёт классов
    [listing] Перечисление
    [proving] Доказательство
    [checking] Проверка
    [building] Однократное построение базы
   *[solving] Поиск
} идёт { $time }
progress-best = лучшее { $best }
progress-bound = оценка { $bound }
progress-left = осталось примерно { $time }
progress-step-left = до новой оценки примерно { $time }
rough-time = { $unit ->
    [s] { $number } с
    [min] { $number } мин
    [h] { $number } ч
    [d] { $number } дн.
    [y] { $number } { $number ->
        [one] год
        [few] года
       *[many] лет
    }
   *[ages] 1000+ лет
}

examples-heading = Знаменитые задачи. Запуск: «igolka examples ИМЯ».
unknown-example = примера «{ $text }» нет. Может быть, «{ $nearest }»?
example-command = То же самое вручную: { $command }
example-table = Все шесть фигур на шахматной доске: сколько мирных и сколько часовых
example-eight-queens = Беццель, 1848: сколькими способами встают восемь мирных ферзей?
example-five-queens = Яниш, 1862: сколько ферзей нужно для охраны доски?
example-peaceful-guards = Ферзи, которые охраняют доску и не бьют друг друга
example-eleven-board = Пять ферзей охраняют даже доску 11×11. Сколькими способами?
example-eight-rooks = Сколько расстановок восьми ладей существенно различны?
example-fourteen-bishops = Наибольшее число слонов, не бьющих друг друга
example-knight-guards = Кони-часовые: число расстановок, которого нет в классических книгах
example-king-guards = Короли-часовые: второй вопросительный знак из книг
example-pawn-guards = Сколько пешек нужно для охраны доски?
example-torus-queens = Пойа, 1918: поместятся ли восемь ферзей на доске со склеенными краями?
example-amazons = Амазонка ходит как ферзь и как конь. Поместятся ли десять на доске 10×10?
example-n-queens = Задача об n ферзях для n до 14
example-thousand-queens = Тысяча ферзей и доказательство, что больше не поместится
