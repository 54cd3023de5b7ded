## Signals.

help-signal = Flag semaphore, Chappe’s telegraph, Popham’s flags and Morse code
help-signal-examples =
    igolka signal encode semaphore --text Help --picture help.svg
    igolka signal encode popham --text "England expects"
    igolka signal decode morse --text "... --- ..."
help-signal-encode = Turn a text into signs, and draw them
help-signal-decode = Read signs, with spaces between them and / between words
help-signal-code = semaphore, chappe, popham or morse
help-signal-language = Read Morse code as Latin or as Russian letters. Default: en
example-peace-sign = The peace sign: N and D in semaphore

signal-unknown-code = there is no code “{ $text }”: there are semaphore, chappe, popham and morse
signal-no-sign = line { $line }: this code has no sign for “{ $text }”
signal-unknown-sign = line { $line }: “{ $text }” is not a sign of this code
signal-only-morse = only Morse code has Russian letters here
signal-empty = the text holds nothing to translate
signal-too-long = the text may have { $most } characters at most

signal-semaphore = Flag semaphore, as the watcher sees it
signal-chappe = Chappe’s telegraph
signal-popham = Popham’s code: read each hoist downwards. The flags’ colours are schematic
signal-morse = Morse code
signal-first = { $name }. Only the first { $count } signs are drawn
signal-claim = the signs and the text agree
fault-signal = the signs and the text do not agree
