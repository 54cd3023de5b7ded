## Уголки: точное решение небольших игр.

help-ugolki-solve = Кто выигрывает небольшую игру, если никто не ошибается, и какими ходами
help-ugolki-solve-examples =
    igolka ugolki solve --house a1
    igolka ugolki solve --size 5 --house a1,b1,a2 --leave-by 6 --after "a1-c1"
solve-value = При безошибочной игре { $value ->
    [white] выигрывают белые
    [black] выигрывают чёрные
   *[draw] будет ничья
}
solve-over = Партия окончена: { $value ->
    [white] выиграли белые
    [black] выиграли чёрные
   *[draw] ничья
}
solve-unknown = Исход игры неизвестен
solve-winning = Выигрывающие ходы { $side ->
    [white] белых
   *[black] чёрных
}: { $moves }
solve-drawing = Ходы { $side ->
    [white] белых
   *[black] чёрных
}, сохраняющие ничью: { $moves }
solve-losing = Проигрывающие ходы: { $moves }
solve-all-lose = Любой ход { $side ->
    [white] белых
   *[black] чёрных
} проигрывает.
solve-claim = { $value ->
    [white] выигрывают белые
    [black] выигрывают чёрные
   *[draw] игра ничейная
}, и этот исход сохраняют только эти ходы
solve-claim-over = партия закончилась { $value ->
    [white] победой белых
    [black] победой чёрных
   *[draw] вничью
}
solve-scientific = { $whole },{ $tenths }×10^{ $power }
solve-too-big = игра слишком велика, чтобы её решить: позиций в ней { $positions }, для них нужно { $needed } МБ, а --memory разрешает { $allowed } МБ. Уменьшите --house или --size
solve-salta = сальту не решить ни при каком --memory: позиций в ней { $positions }, и для них нужно { $needed } МБ
solve-no-certificate = для исхода игры сертификата нет: он опирается на перебор всех её позиций
fault-solve-moves = исход и сохраняющие его ходы не согласуются с возможными ходами
fault-solve-mirror = белые не могут выиграть: чёрные могут повторять каждый их ход

help-ugolki-table = Хранить исходы всех позиций в файле: если его нет, он создаётся, а потом берётся готовым
table-foreign = это не таблица уголков
table-damaged = таблица повреждена; удалите её, и она будет построена заново
table-format = у таблицы формат { $format }, а эта версия igolka читает только формат { $known }
table-other-rules = таблица построена для других правил: { $flags }
table-busy = эту таблицу сейчас заполняет другая программа
table-unfinished = сделанное сохранено в { $path }; та же команда продолжит с этого места
help-ugolki-play-table = Играть в небольшую игру против таблицы безошибочных ходов; если файла нет, он создаётся
table-rival = таблица безошибочных ходов
table-hint = Попробуйте { $text }. { $value }.

example-first-move = Уголки: какой первый ход выбирает движок
example-lone-piece = Уголки с одной шашкой у каждого: ничья, но только если идти по краю
example-white-loses = Уголки с четырьмя шашками на доске 4×4: начинающий проигрывает
