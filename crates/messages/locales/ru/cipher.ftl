## Классические шифры.

help-cipher = Взлом и применение классических шифров. Настоящих тайн ни один из них не защитит
help-cipher-examples =
    igolka cipher crack --text "Лёсонг озйлх е фхсёз фзрг"
    igolka cipher crack substitution --crib harbour --text "Uppk up ik kwp svj wixqscx"
    igolka cipher encrypt vigenere --key ёлка --text "Выступаем на рассвете!"
    igolka cipher encrypt pad --text "Выступаем на рассвете!"
    igolka cipher stats --text "Лёсонг озйлх е фхсёз фзрг" --picture counts.svg
    igolka cipher forge --text ВЭФТЙФ --plain солома
    igolka cipher drag --text DNDQFPGMCTPRFM --other ZNQAYDVGEAZEXM --crib attack
help-cipher-crack = Найти шифр, язык, ключ и открытый текст
help-cipher-encrypt = Зашифровать текст
help-cipher-decrypt = Расшифровать текст ключом
help-cipher-stats = Сосчитать буквы, совпадения и повторы и определить период
help-cipher-forge = Показать, почему одноразовый блокнот не взломать: подобрать ключ под любой текст
help-cipher-drag = Прочесть две шифровки с общим блокнотом, протягивая вдоль них известное слово
help-cipher-learn = Построить модель другого языка для crack --model
help-cipher-learn-examples = igolka cipher learn fr novels.txt --spell É=E,È=E,Ê=E,À=A,Ç=C --output fr.model
help-cipher-kind = caesar (Цезарь), substitution (замена), vigenere (Виженер), beaufort (Бофор), periodic (периодическая замена), pad (блокнот), scytale (скитала), columnar (перестановка столбцов) или nomenclator (номенклатор)
help-cipher-kind-if-known = Если шифр известен: caesar, substitution, vigenere, beaufort, periodic, pad, scytale, columnar или nomenclator
help-cipher-file = Файл с текстом (по умолчанию стандартный ввод)
help-cipher-text = Сам текст вместо файла
help-cipher-key = Число для caesar и scytale; файл для nomenclator; слова через запятую для periodic; иначе слово. Без ключа encrypt pad создаёт новый блокнот
help-cipher-alphabet = Буквы шифра по порядку или ru32 — русский алфавит без Ё (по умолчанию — по письменности)
help-cipher-language = Язык открытого текста. При de умлауты и ß пишутся двумя буквами
help-cipher-crib = Слова, которые есть в открытом тексте
help-cipher-at = Номер буквы, с которой они начинаются, от 1 (по умолчанию любой)
help-cipher-pin = Знаки и буквы, которые они означают, например Ж=о,Ы=е
help-cipher-period = Длина ключа либо число алфавитов или столбцов, если они известны
help-cipher-effort = Во сколько раз дольше искать, прежде чем сдаться (по умолчанию 1)
help-cipher-model = Модель другого языка, построенная командой cipher learn
help-cipher-plain = Любой текст, в котором столько же букв, сколько в шифровке
help-cipher-other = Вторая шифровка
help-learn-name = Название языка
help-learn-corpus = Файл с прозой на нём. Хватит нескольких мегабайт
help-learn-output = Куда записать модель
help-learn-letters = Алфавит (по умолчанию частые буквы текста)
help-learn-spell = Как записывать остальные буквы
help-learn-army = Переписать немецкий текст так, как его набирали военные радисты, и оставить только короткие сочетания
example-caesar = Шифр Цезаря: распознать и взломать
example-vigenere = «Неразгадываемый шифр»: найти ключевое слово шифра Виженера
example-scytale = Спартанский жезл
example-one-time-pad = Почему одноразовый блокнот нельзя взломать

cipher-type-it = введите или вставьте текст и нажмите Ctrl-D
cipher-empty = текст пуст
cipher-long = знаков в тексте или ключе должно быть не больше { $most }
cipher-no-letters = в тексте нет букв
cipher-many-symbols = разных знаков в тексте должно быть не больше { $most }
cipher-language = языка «{ $text }» нет: выберите en, ru или de
cipher-no-language = текст, известные слова и закреплённые буквы не подходят ни к одному языку: см. --language, --alphabet и --model
cipher-kind = шифра «{ $text }» нет; есть { $choices }
cipher-alphabet-size = в алфавите должно быть от 2 до { $most } букв и не должно быть запятых
cipher-alphabet-repeat = в алфавите дважды встречается { $letter }
cipher-no-key = ключ пуст
cipher-key-letter = в ключе есть знак «{ $letter }», которого нет в алфавите { $alphabet }
cipher-key-repeat = в ключе дважды встречается { $text }
cipher-key-line = строка { $line } ключа: { $cause }
cipher-entry = «{ $text }»: нужны буква, слово или _, а за ними их знаки
cipher-other-script = в тексте нет ни одной буквы из алфавита ключа: { $alphabet }
cipher-shift = ключ «{ $text }» — не целое число и не одна буква
cipher-rows = ключ «{ $text }» — не число строк (от 1)
cipher-rank = «{ $text }» в ключе — не номер столбца
cipher-short-pad = ключ слишком короток для блокнота: букв в тексте { $needed }, а в ключе только { $given }
cipher-no-chance = система не даёт случайных чисел: { $cause }
cipher-no-symbol = в ключе нет знака для «{ $text }»
cipher-unknown-symbol = в ключе нет знака «{ $text }»
cipher-crib = в известных словах должно быть от 1 до { $most } букв
cipher-crib-long = известные слова длиннее текста: букв в них { $crib }, а в тексте { $letters }
cipher-at = известные слова помещаются, только если --at от 1 до { $most }
cipher-at-alone = для --at нужен --crib
cipher-period = период должен быть от 1 до { $most }
cipher-period-kind = период есть только у vigenere, beaufort, periodic и columnar
cipher-effort = --effort должен быть от 1 до { $most }
cipher-pin = «{ $text }»: нужны знак и его буква, например Ж=о
cipher-pin-absent = закреплённого знака «{ $text }» нет в тексте
cipher-pin-twice = знак «{ $text }» закреплён дважды
cipher-pin-kind = закреплять буквы можно только в caesar, substitution и nomenclator; укажите --crib
cipher-forge-length = букв в открытом тексте должно быть столько же, сколько в шифровке: { $needed }, а не { $given }
cipher-no-model = это не модель языка, построенная командой igolka cipher learn
cipher-model-name = название языка — одно короткое слово
cipher-script = в языке должно быть от 2 до 48 разных букв, а --spell записывает ими остальные, например É=E,Œ=OE
cipher-small-corpus = букв этого алфавита в тексте { $given }, а для модели нужно не меньше { $needed }
cipher-learnt = Записан файл { $path }. Прочитано букв: { $letters }. Алфавит: { $alphabet }

cipher-kind-name = { $kind ->
    [caesar] Шифр Цезаря
    [substitution] Простая замена
    [vigenere] Шифр Виженера
    [beaufort] Шифр Бофора
    [periodic] Периодическая замена
    [pad] Одноразовый блокнот
    [scytale] Скитала
    [columnar] Перестановка столбцов
   *[nomenclator] Номенклатор
}
cipher-language-name = { $name ->
    [en] английский
    [ru] русский
    [de] немецкий
   *[other] { $name }
}
cipher-summary = { $kind }, язык { $language }. Уверенность: { $confidence }%
cipher-key = Ключ: { $key }
cipher-without-yo = В алфавите нет Ё: --alphabet ru32
cipher-unused = Букв { $letters } в открытом тексте нет, поэтому их места в ключе неизвестны.
cipher-runners-up = Другие прочтения:
cipher-runner-up = {"  "}{ $text }  ({ $kind }, { $confidence }%)
cipher-too-short = Текст слишком короток, чтобы прочесть его наверняка; помог бы --crib. Лучшая догадка:
cipher-unconvincing = Убедительного прочтения не нашлось. Лучшая попытка, скорее всего неверная:
cipher-no-reading = Прочтения не нашлось
cipher-no-key-fits = Не нашлось ключа, который подходил бы к тексту и к тому, что о нём известно
cipher-pad-safe = Случайный блокнот, использованный один раз, взломать нельзя: для любого текста такой длины найдётся ключ
cipher-pad-see = Такой ключ даёт «cipher forge». Если блокнот использован дважды, «cipher drag» прочтёт его по известному слову.
cipher-forged = Этот ключ превращает шифровку в заданный текст. Свой ключ есть у каждого из { $size }^{ $length } текстов, и все ключи равновероятны.
cipher-dragged = Если известные слова стоят в тексте { $text } с буквы { $at }, то в другом на этом месте { $value }
cipher-drag-on = Угадайте, как продолжаются эти слова, и протяните новую догадку.
cipher-stretch = Текст { $text } с буквы { $at }, под ним ключ

cipher-stats-single = Букв: { $letters }. Частоты указывают на один алфавит: это замена или перестановка
cipher-stats-period = Букв: { $letters }. Частоты указывают на смену алфавитов с периодом { $period }
cipher-stats-flat = Букв: { $letters }. Периода не видно: текст короток или ключ длинен
cipher-commonest = Самые частые здесь: { $here }. В языке ({ $language }): { $usual }
cipher-coincidence = Индекс совпадений: { $here }. В языке ({ $language }): { $usual }. У случайных букв: { $flat }
cipher-chart-letters = Аль-Кинди: буквы шифровки по частоте
cipher-chart-usual = Буквы языка ({ $language })
cipher-chart-periods = Бэббидж: буквы, отстоящие на период, совпадают чаще
cipher-head-repeat = повтор
cipher-head-times = раз
cipher-head-gaps = расстояния
cipher-head-letter = буква
cipher-head-share = доля
cipher-head-period = период
cipher-head-coincidence = совпадения
cipher-head-divides = делит расстояний
cipher-head-pad = ключ
cipher-head-plain = открытый текст
cipher-head-other = другой текст
cipher-head-holder = слова в тексте
cipher-head-at = с буквы

cipher-claim-converts = ключ превращает один текст в другой
cipher-claim-reads = шифровка расшифровывается в этот текст
cipher-claim-drag = оба отрывка получены одним ключом
cipher-claim-counts = подсчёты верны
fault-cipher-crib = в открытом тексте нет известных слов
fault-cipher-pin = ключ не сохраняет закреплённый знак «{ $text }»
