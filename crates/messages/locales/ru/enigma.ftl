## «Энигма».

help-enigma = Шифровать на «Энигме» и вскрывать её ключи
help-enigma-examples =
    igolka enigma run --rotors II,IV,V --rings BUL --start BLA --plugs "AV BS CG" --text "Guten Tag"
    igolka enigma keys --plugs 6
    igolka enigma rejewski indicators.txt --picture cycles.svg
    igolka enigma bombe message.txt --crib WETTERVORHERSAGEBISKAYA --at 1 --picture menu.svg
    igolka enigma crack message.txt --language de
help-enigma-run = Зашифровать или расшифровать на «Энигме» I, M3 или M4
help-enigma-keys = Сосчитать ключи
help-enigma-rejewski = Найти суточный ключ по удвоенным ключам сообщений
help-enigma-bombe = Найти ключ по словам, которые есть в сообщении
help-enigma-crack = Найти ключ по одному шифртексту
help-enigma-file = Файл с текстом. По умолчанию — стандартный ввод
help-enigma-indicators = Файл по шесть букв в строке. По умолчанию — стандартный ввод
help-enigma-text = Сам текст вместо файла
help-enigma-reflector = A, B или C; при четырёх роторах — B-thin или C-thin. По умолчанию B
help-enigma-rotors = Слева направо: три из I–VIII, перед ними может стоять Beta или Gamma
help-enigma-rings = Положения колец: буквы или числа от 1 до 26
help-enigma-start = Буквы в окошках перед началом текста
help-enigma-plugs = Пары коммутационной панели, например "AV BS CG"
help-enigma-known-plugs = Известные пары, например "AV BS", или число: сколько их самое большее
help-enigma-pairs = Сколько пар соединено. По умолчанию 10
help-enigma-box = Выбирать из первых N роторов. По умолчанию 5, для rejewski — 3
help-enigma-language = Немецкий, немецкий в армейской записи или английский. По умолчанию — все
help-enigma-crib = Слова из открытого текста: лучше 20 букв или больше
help-enigma-at = Место первой буквы подсказки, считая с 1. По умолчанию — все места
example-barbarossa = Начало шифровки «Энигмы» от 7 июля 1941 года
example-enigma-keys = Сколько ключей было у армейской «Энигмы»

enigma-no-text = укажите файл или сам текст в --text
enigma-no-letters = в тексте нет букв
enigma-foreign-letter = строка { $line }: у машины нет клавиши «{ $letter }», есть только A–Z
enigma-too-long = букв в тексте может быть не больше { $most }
enigma-too-many-lines = индикаторов может быть не больше { $most }
enigma-unknown-rotor = ротора «{ $text }» нет: есть I–VIII, Beta и Gamma
enigma-rotor-count = в машине три ротора или четыре, а не { $count }
enigma-rotor-twice = ротор { $name } назван дважды, а он один
enigma-fourth-rotor = левый из четырёх роторов — Beta или Gamma, а на другие места они не ставятся
enigma-unknown-reflector = отражателя «{ $text }» нет: есть A, B, C, B-thin и C-thin
enigma-thin-reflector = четырём роторам нужен тонкий отражатель (B-thin или C-thin), а трём — A, B или C
enigma-bad-positions = --{ $flag } «{ $text }»: нужны { $count } буквы от A до Z или { $count } числа от 1 до 26
enigma-bad-plugs = --plugs «{ $text }»: нужны пары букв от A до Z, например "AV BS"
enigma-plugged-twice = буква { $letter } подключена дважды
enigma-too-many-plugs = из 26 букв получается не больше 13 пар
enigma-bad-box = роторов в наборе от 3 до 8
enigma-bad-language = для «Энигмы» нет модели языка «{ $text }»: есть de, army и en
enigma-crib-too-long = букв в подсказке (--crib) { $crib }, а в тексте только { $text }
enigma-bad-place = чтобы подсказка уместилась в тексте, --at должно быть от 1 до { $most }
enigma-bad-indicator = строка { $line }: индикатор — это шесть букв от A до Z
enigma-indicators-clash = у строк { $line } и { $other } не может быть общего ключа: их { $first }-е и { $second }-е буквы должны либо обе совпадать, либо обе различаться

enigma-key = Ключ: { $flags }
enigma-end = В конце в окошках { $windows }.
enigma-digits = Цифры пропущены: у машины нет для них клавиш.
enigma-plugboard = панель
enigma-way = Первая буква: в окошках { $windows }, и { $key } зажигает { $lamp }
enigma-keys = Ключей: { $count }
enigma-orders = порядки 3 роторов из { $rotors }
enigma-starts = начальные положения
enigma-plugboards = панели с { $pairs } { $pairs ->
    [one] парой
   *[other] парами
}
enigma-no-rings = Положения колец не учитываются.
enigma-places = Буквы { $first } и { $second }
enigma-cycles = Длины циклов: { $lengths }
enigma-other-keys = Этот ключ не единственный; подходящих установок роторов: { $count }. Нужно больше индикаторов.
enigma-message-keys = Ключи сообщений: { $keys }
enigma-no-day-key = Ни один ключ не подходит к этим индикаторам. Попробуйте другие --reflector, --rings или --box
enigma-not-found = Ключ не найден
enigma-unread = Сообщение не вскрыто. Вот лучшее прочтение, и оно, скорее всего, случайно:
enigma-judged = Язык: { $language ->
    [de] немецкий
    [army] армейский немецкий
   *[en] английский
}. Уверенность: { $percent }%.
enigma-same-rings = Одно сообщение не определяет всех колец: другие кольца с соответственно сдвинутым началом читают его так же.
enigma-short = Текст слишком короток: букв в нём { $count }, а при десяти парах нужно не меньше 150. Задайте часть ключа или дайте подсказку команде enigma bombe.
enigma-try-more = Попробуйте другой --reflector, больший --box или долгий --time-limit либо дайте подсказку команде enigma bombe.
enigma-weak-crib = Возможно, подсказка неверна или коротка, или машина другая: см. --reflector и --box.
enigma-itself = Подсказка не может стоять здесь: на месте { $place } буква { $letter } перешла бы сама в себя
enigma-itself-everywhere = Подсказка не может стоять нигде: какая-то буква перешла бы сама в себя
enigma-no-stop = Ни один ключ этой машины не даёт подсказки
enigma-stops = Возможных мест подсказки: { $places }. Остановок «бомбы»: { $stops }.
enigma-placed = Подсказка над шифртекстом, с места { $place }. Петель в меню: { $loops }
enigma-menu = Меню: число — это место, где одна буква переходит в другую

enigma-claim-text = ключ даёт этот текст
enigma-claim-keys = ключей именно столько
enigma-claim-no-key = ни один ключ не подходит
enigma-claim-doubled = ключ читает каждый индикатор как дважды повторённые три буквы
enigma-claim-settings = подходящих установок роторов: { $count }
fault-enigma-text = ключ не даёт этого текста
fault-enigma-known = ключ не согласуется с его заданной частью
fault-enigma-crib = подсказки нет на её месте
fault-enigma-cycles = у ключа другие циклы
fault-enigma-indicator = ключ не читает строку { $line } как дважды повторённые три буквы
