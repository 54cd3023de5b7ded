## Контрольные точки и оценки времени.

help-checkpoint = Сохранять долгий поиск в FILE по ходу работы; та же команда продолжит с этого места
help-estimate = Оценить время поиска и не решать задачу
cannot-resume = поиск «{ $problem }» нельзя ни сохранить, ни разделить; это возможно для досок, графов, переправ, таблиц уголков, подсчёта магических квадратов и «Энигмы»
table-is-checkpoint = таблица сама служит контрольной точкой; укажите либо --table, либо --checkpoint
checkpoint-foreign = { $path } — контрольная точка другого вопроса ({ $command }); файл не изменён
checkpoint-saved = поиск сохранён в { $path }; та же команда продолжит его
checkpoint-will-retry = { $cause }. Прошлое сохранение цело; поиск продолжается и попробует сохраниться снова
sealed-damaged = файл { $path } повреждён или не является { $kind ->
    [job] заданием
    [shard] частью задания
   *[checkpoint] контрольной точкой
} igolka
sealed-newer = файл { $path } записан в формате { $format }; для него нужна более новая igolka
estimate-about = Примерно { $time } на { $threads } { $threads ->
    [one] потоке
   *[other] потоках
}
estimate-at-least = Больше { $time }
estimate-timed = Поиск оказался коротким и был выполнен целиком.
estimate-sampled = Оценка получена по выборке. Если найдётся решение лучше известного, поиск может закончиться раньше.
estimate-extrapolated = Для этого метода выборка невозможна; оценка сделана по первым шагам и может сильно ошибаться.
estimate-unknown = Ни один метод не приблизился к концу. Чтобы наблюдать дольше, увеличьте --time-limit.

## Задания для кластера.

help-job = Распределить один долгий поиск по многим машинам
help-job-examples =
    igolka job split queens --shards 100 -- board independent ферзь 18 --count
    igolka job run queens --shard 0
    igolka job status queens
    igolka job run queens
    igolka job merge queens
help-job-split = Создать папку с независимыми частями и сценарием для Slurm
help-job-run = Выполнить одну часть или все оставшиеся
help-job-status = Показать, сколько сделано и сколько времени осталось
help-job-merge = Собрать ответ из результатов частей
help-job-check = Пересчитать несколько готовых частей и сравнить
help-job-folder = Папка задания
help-job-command = После -- команда, поиск которой нужно разделить
help-job-shards = На сколько частей делить
help-job-from = Вместо команды: разделить то, что осталось от этой контрольной точки или задания
help-job-shard = Только эту часть; нумерация с нуля
help-job-missing = Вывести только номера невыполненных частей, по одному в строке
help-job-sample = Сколько частей выбрать случайно (по умолчанию 3)
help-job-check-shard = Проверить эту часть
expected-shards = число от 1 до { $most }
expected-shard = номер части от 0 до { $last }
job-needs-question = укажите либо команду после --, либо --from с контрольной точкой или заданием
job-folder-taken = { $path } уже существует, и это не пустая папка
job-does-not-split = эта задача решается методом, который не делится на части, или недоступна ни одному методу; попробуйте --checkpoint или увеличьте --time-limit для разбиения
job-hopeless = этот поиск занял бы у одного ядра больше миллиона лет
job-split = Частей в { $path }: { $shards }. На одном ядре примерно { $each } на каждую и { $all } на все.
job-split-short = Поиск оказался таким коротким, что уже выполнен, и части в { $path } пусты. Запустите и соберите их как обычно.
job-not-found = в { $path } нет задания; его создаёт команда «igolka job split»
job-file-missing = нет файла { $path }
job-foreign = файл { $path } чужой: он относится к другому заданию
job-wrong-stage = файл { $path } должен лежать в папке «{ $folder }»
job-repeated = файл { $path } — повторная или переименованная копия части { $shard }
job-missing = не выполнено частей: { $count } ({ $shards }); оставшееся выполняет команда «igolka job run»
job-set-aside = { $fault }; он перенесён в { $path }, а часть выполняется заново
job-shard-stopped = часть не выполнена. { $why }
job-ran = Выполнено частей: { $done }. Не закончено: { $left }.
job-progress = Выполнено частей: { $done } из { $shards }. Начато: { $begun }.
job-spent = Уже затрачено: { $time } работы одного ядра.
job-left = Осталось примерно { $time } работы одного ядра; части: { $shards }.
job-ready = Ответ выдаст команда «igolka job merge».
job-nothing-to-check = нет готовых частей, которые можно было бы проверить
job-unchecked = Проверка остановлена раньше, чем была пересчитана хотя бы одна часть.
job-agrees = При пересчёте совпали части: { $shards }
job-differs = При пересчёте не совпали части: { $shards }
