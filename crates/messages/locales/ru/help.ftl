## Тексты справки --help.

heading-usage = Вызов
heading-commands = Команды
heading-arguments = Аргументы
heading-options = Параметры
heading-shared = Параметры любой команды
heading-examples = Примеры

help-igolka = Точные ответы на классические задачи занимательной математики: с решением, рисунком и проверкой
help-igolka-examples =
    igolka board table 8
    igolka board dominate ферзь 8 --count --picture guards.svg
    igolka examples
help-json = Вывести один ответ в JSON и больше ничего
help-picture = Ещё и нарисовать ответ: .svg, .png или .tex (TikZ)
help-certificate = Ещё и доказать оценку или невозможность, записав файлы, имена которых начинаются с PATH
help-time-limit = Через это время вывести лучшее из найденного, как по Ctrl-C: 90s, 5m, 2h
help-threads = Число потоков (по умолчанию все ядра)
help-memory = Предел памяти: 500M, 4G (по умолчанию половина доступной)
help-seed = Зерно случайных чисел (по умолчанию постоянное)
help-lang = Язык сообщений (по умолчанию язык системы)
help-help = Показать эту справку
help-version = Показать версию

help-board = Шахматные фигуры на доске: независимость и доминирование
help-board-examples =
    igolka board table 8
    igolka board independent ферзь 8 --count --classes
    igolka board dominate конь 8x10 --holes a1,h10
help-independent = Наибольшее число фигур, не бьющих друг друга
help-independent-examples =
    igolka board independent ферзь 8 --count --classes
    igolka board independent ферзь 8 --with d4 --all
    igolka board independent амазонка 10 --picture amazons.png
    igolka board independent конь 1..12 --pieces 3 --count --bfile
help-dominate = Наименьшее число фигур, которые держат под боем все свободные поля
help-dominate-examples =
    igolka board dominate ферзь 8 --count --classes
    igolka board dominate конь 8 --total
    igolka board dominate ферзь 1..12 --independent
    igolka board dominate ферзь 25 --time-limit 10s
help-table = Оба вопроса для всех шести фигур, с числом способов
help-table-examples =
    igolka board table 8
    igolka board table 6 --torus --picture table.svg
help-graph = Граф фигуры для других программ
help-graph-examples =
    igolka board graph ферзь 8 --format dimacs
    igolka board graph конь 3x4 --format dot --picture knight.svg
help-piece = ферзь, ладья, слон, конь, король или пешка; буква; английское название; сказочная фигура (амазонка, верблюд, зебра, визирь, всадник, …); или нотация Бетцы (RN, fW3, "(1,4)")
help-size = 8 или вертикали на горизонтали: 8x10. Диапазон, 1..12 или 4x1..12, даёт последовательность
help-torus = Склеить противоположные края доски
help-holes = Вырезанные поля, например a1,h8. Линию они обрывают, прыжку не мешают
help-with = Поля, где такие фигуры уже стоят. Они входят в ответ
help-count = Сосчитать расстановки
help-classes = Сосчитать их и с точностью до поворотов и отражений
help-pieces = Поставить ровно P фигур, а не наилучшее число
help-all = Выводить расстановки по мере нахождения; с --classes — по одной из класса
help-bfile = Вывести b-файл для OEIS: число классов, число расстановок или значение
help-total = Занятые поля тоже должны быть под боем
help-also-independent = Фигуры не должны бить друг друга
help-format = dimacs (по умолчанию), graph6 или dot

help-verify = Проверить ответ в JSON по правилам, без перебора
help-verify-examples =
    igolka board independent конь 8 --json > answer.json
    igolka verify answer.json --strict
help-answer = Файл с ответом, можно сжатый gzip; «-» читает стандартный ввод
help-strict = Отвергать и ответ, в котором что-то держится только на переборе

help-examples = Перечислить знаменитые задачи или решить одну из них
help-examples-examples =
    igolka examples
    igolka examples eight-queens --picture queens.png
help-example-name = Какой пример запустить

help-completions = Вывести сценарий автодополнения для оболочки
help-completions-examples =
    igolka completions bash > ~/.local/share/bash-completion/completions/igolka
    igolka completions fish > ~/.config/fish/completions/igolka.fish
help-man = Записать в папку страницы man для всех команд
help-man-examples =
    igolka man ~/.local/share/man/ru/man1 --lang ru
    igolka man ~/.local/share/man/man1 --lang en
help-man-folder = Папка; если её нет, она будет создана
heading-name = Имя
help-schema = Вывести JSON Schema вопроса или ответа задачи
help-schema-examples =
    igolka schema
    igolka schema board.dominate
    igolka schema board.dominate --answer
help-schema-problem = Задача, как она названа в ответах. Без неё выводится список задач
help-schema-answer = Схема ответа, а не вопроса
flag-is-no-question = --{ $flag } не относится к самому вопросу и здесь не действует
help-shell = bash, zsh, fish, elvish или powershell
