# Вопросы в JSON.

not-a-question = это не вопрос для igolka (строка { $line }, столбец { $column }: { $cause })
unknown-field = в вопросе задачи { $problem } нет поля «{ $field }»; есть поля { $known }
asks-nothing = эта команда не задаёт одного определённого вопроса
help-question = Вывести вопрос в JSON и не отвечать на него
help-solve = Ответить на вопрос любой задачи, записанный в JSON
help-solve-file = Сам JSON или файл с ним; «-» читает стандартный ввод. Годится и сохранённый ответ
help-solve-examples =
    igolka board dominate ферзь 8 --question > guards.json
    igolka solve guards.json --picture guards.svg

# Сервер страницы.

help-serve = Открыть страницу: играть, ставить задачи и смотреть ответы
help-serve-examples =
    igolka serve
    igolka serve --port 8080 --no-open --time-limit 1h
help-serve-port = Порт (по умолчанию 8426, а если он занят, любой свободный)
help-serve-no-open = Не открывать браузер
help-serve-host = Адрес сервера (по умолчанию 127.0.0.1, только этот компьютер); 0.0.0.0 открывает доступ из вашей сети
help-serve-allow-host = Имя, под которым другие обращаются к этому компьютеру; можно повторять
help-serve-solves = Сколько долгих поисков может идти одновременно (по умолчанию 4)
expected-port = порт от 0 до 65535
expected-address = IP-адрес, например 127.0.0.1
expected-solves = число от 1 до 256
serve-ready = Страница открыта по адресу { $address } (Ctrl-C останавливает сервер)
serve-exposed = любой, кому доступен этот компьютер, сможет пользоваться страницей, а значит, и его процессорами
serve-cannot-listen = не удаётся занять адрес { $address }: { $cause }
serve-unknown-host = этот сервер не отвечает на имя «{ $host }»; чтобы добавить имя, запустите его с --allow-host
serve-foreign-origin = страница другого сайта не может обращаться к этому серверу
serve-not-found = по этому адресу ничего нет
serve-wrong-method = по этому адресу такой метод не принимается
serve-bad-request = запрос не понят (строка { $line }, столбец { $column }: { $cause })
serve-bad-parameter = параметр «{ $name }» пропущен, неизвестен или неверен
serve-too-large = размер запроса не может превышать { $megabytes } МБ
serve-too-slow = запрос не пришёл вовремя
serve-busy = сервер занят другими запросами; повторите чуть позже
serve-no-seat = этому вопросу нужен долгий поиск, а на сервере их уже столько, сколько разрешено ({ $most }); повторите позже или остановите один из них
serve-time-too-long = предел времени должен быть больше 0 и не больше { $seconds } с; чтобы разрешить больше, запустите сервер с --time-limit
serve-overran = поиск не остановился вовремя и был прерван без ответа
serve-died = поиск закончился без ответа, скорее всего из-за нехватки памяти; чтобы разрешить больше, запустите сервер с --memory
serve-cannot-start = не удаётся начать поиск: { $cause }
serve-answer-too-large = ответ занимает больше { $megabytes } МБ; получите его командой
serve-names-file = ответ, в котором указан файл доказательства, проверяет команда igolka verify, а не страница
serve-board-too-large = страница работает с досками, в которых клеток не больше { $most }
