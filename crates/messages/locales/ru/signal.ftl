## Сигналы.

help-signal = Флажный семафор, телеграф Шаппа, флаги Попхэма и азбука Морзе
help-signal-examples =
    igolka signal encode semaphore --text Help --picture help.svg
    igolka signal encode popham --text "England expects"
    igolka signal decode morse --text "... --- ..."
help-signal-encode = Перевести текст в знаки и нарисовать их
help-signal-decode = Прочитать знаки: между ними пробелы, между словами /
help-signal-code = semaphore, chappe, popham или morse
help-signal-language = Читать азбуку Морзе латинскими или русскими буквами. По умолчанию en
example-peace-sign = Знак мира: N и D флажным семафором

signal-unknown-code = кода «{ $text }» нет: есть semaphore, chappe, popham и morse
signal-no-sign = строка { $line }: в этом коде нет знака для «{ $text }»
signal-unknown-sign = строка { $line }: знака «{ $text }» в этом коде нет
signal-only-morse = русские буквы здесь есть только в азбуке Морзе
signal-empty = в тексте нечего переводить
signal-too-long = символов в тексте может быть не больше { $most }

signal-semaphore = Флажный семафор, как его видит наблюдатель
signal-chappe = Телеграф Шаппа
signal-popham = Код Попхэма: флаги читаются сверху вниз. Их цвета условны
signal-morse = Азбука Морзе
signal-first = { $name }. Нарисованы только первые { $count } знаков
signal-claim = знаки и текст соответствуют друг другу
fault-signal = знаки и текст не соответствуют друг другу
