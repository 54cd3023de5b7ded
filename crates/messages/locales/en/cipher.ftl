## Classical ciphers.

help-cipher = Break and use classical ciphers. None of them protects real secrets
help-cipher-examples =
    igolka cipher crack --text "Wkh qhhgoh lv lq wkh kdbvwdfn"
    igolka cipher crack substitution --crib harbour --text "Uppk up ik kwp svj wixqscx"
    igolka cipher encrypt vigenere --key lemon --text "Attack at dawn!"
    igolka cipher encrypt pad --text "Attack at dawn!"
    igolka cipher stats --text "Lxfopv ef rnhr!" --picture counts.svg
    igolka cipher forge --text EQNVZ --plain later
    igolka cipher drag --text DNDQFPGMCTPRFM --other ZNQAYDVGEAZEXM --crib attack
help-cipher-crack = Find the cipher, the language, the key and the plaintext
help-cipher-encrypt = Encipher a text
help-cipher-decrypt = Decipher a text with its key
help-cipher-stats = Count the letters, their coincidences and repeats, and tell the period
help-cipher-forge = Show why a one-time pad is unbreakable: give the pad that yields any text
help-cipher-drag = Read two cryptograms that share a pad, by dragging a crib along them
help-cipher-learn = Make a model of another language, for crack --model
help-cipher-learn-examples = igolka cipher learn fr novels.txt --spell É=E,È=E,Ê=E,À=A,Ç=C --output fr.model
help-cipher-kind = caesar, substitution, vigenere, beaufort, periodic, pad, scytale, columnar or nomenclator
help-cipher-kind-if-known = If it is known: caesar, substitution, vigenere, beaufort, periodic, pad, scytale, columnar or nomenclator
help-cipher-file = The file with the text (default: standard input)
help-cipher-text = The text itself, in place of a file
help-cipher-key = A number for caesar and scytale; a file for nomenclator; words joined by commas for periodic; otherwise a word. Without one, encrypt pad draws a new pad
help-cipher-alphabet = The cipher’s letters in order, or ru32 for Russian without Ё (default: by the script)
help-cipher-language = The language of the plaintext. With de, umlauts and ß are spelt out
help-cipher-crib = Words that the plaintext holds
help-cipher-at = The letter at which the crib starts, from 1 (default: anywhere)
help-cipher-pin = Symbols and the letters that they stand for, as in X=e,Q=t
help-cipher-period = The length of the key, or the number of alphabets or columns, if it is known
help-cipher-effort = Search this many times longer before giving up (default: 1)
help-cipher-model = A model of another language, made by cipher learn
help-cipher-plain = Any text with as many letters as the cryptogram
help-cipher-other = The second cryptogram
help-learn-name = What to call the language
help-learn-corpus = A file of its prose. A few megabytes are enough
help-learn-output = Where to write the model
help-learn-letters = Its alphabet (default: the common letters of the text)
help-learn-spell = How to spell other letters
help-learn-army = Rewrite German as wartime operators keyed it, and keep only short grams
example-caesar = Caesar’s cipher, told and broken
example-vigenere = “The indecipherable cipher”: find the key word of a Vigenère
example-scytale = The Spartan rod
example-one-time-pad = Why a one-time pad cannot be broken

cipher-type-it = type or paste the text, and end it with Ctrl-D
cipher-empty = the text is empty
cipher-long = a text or a key has at most { $most } characters
cipher-no-letters = the text has no letters
cipher-many-symbols = a text has at most { $most } different symbols
cipher-language = there is no language “{ $text }”: choose en, ru or de
cipher-no-language = the text, the crib and the pinned letters do not fit one language: see --language, --alphabet and --model
cipher-kind = there is no cipher “{ $text }”: choose from { $choices }
cipher-alphabet-size = an alphabet has from 2 to { $most } letters, and no commas
cipher-alphabet-repeat = the alphabet has { $letter } twice
cipher-no-key = the key is empty
cipher-key-letter = the key has “{ $letter }”, which is not in the alphabet { $alphabet }
cipher-key-repeat = the key has { $text } twice
cipher-key-line = line { $line } of the key: { $cause }
cipher-entry = “{ $text }” is not a letter, a word or _, followed by its symbols
cipher-other-script = the text has no letter of the key’s alphabet, { $alphabet }
cipher-shift = the key “{ $text }” is neither a whole number nor one letter
cipher-rows = the key “{ $text }” is not a number of rows, from 1
cipher-rank = the key has “{ $text }”, which is not a column’s rank
cipher-short-pad = the key is too short for a pad: the text has { $needed } letters, and the key only { $given }
cipher-no-chance = the system gives no random numbers: { $cause }
cipher-no-symbol = the key has no symbol for “{ $text }”
cipher-unknown-symbol = the key does not have the symbol “{ $text }”
cipher-crib = a crib has from 1 to { $most } letters
cipher-crib-long = the crib is longer than the text: { $crib } letters against { $letters }
cipher-at = the crib fits only if --at is from 1 to { $most }
cipher-at-alone = --at needs a --crib
cipher-period = the period must be from 1 to { $most }
cipher-period-kind = only vigenere, beaufort, periodic and columnar have a period
cipher-effort = the effort must be from 1 to { $most }
cipher-pin = “{ $text }” is not a symbol and its letter, as in X=e
cipher-pin-absent = the pinned symbol “{ $text }” is not in the text
cipher-pin-twice = “{ $text }” is pinned twice
cipher-pin-kind = pins suit only caesar, substitution and nomenclator: give a --crib instead
cipher-forge-length = the plaintext needs as many letters as the cryptogram: { $needed }, not { $given }
cipher-no-model = it is not a language model from igolka cipher learn
cipher-model-name = a language’s name is one short word
cipher-script = a language has from 2 to 48 different letters, and --spell writes others in them, as in É=E,Œ=OE
cipher-small-corpus = the text has { $given } letters of that alphabet, and a model needs at least { $needed }
cipher-learnt = Wrote { $path }. Letters read: { $letters }. Alphabet: { $alphabet }

cipher-kind-name = { $kind ->
    [caesar] Caesar’s cipher
    [substitution] Simple substitution
    [vigenere] Vigenère’s cipher
    [beaufort] Beaufort’s cipher
    [periodic] Periodic substitution
    [pad] One-time pad
    [scytale] Scytale
    [columnar] Columnar transposition
   *[nomenclator] Nomenclator
}
cipher-language-name = { $name ->
    [en] English
    [ru] Russian
    [de] German
   *[other] { $name }
}
cipher-summary = { $kind }, in { $language }. Confidence: { $confidence }%
cipher-key = Key: { $key }
cipher-without-yo = The alphabet has no Ё: --alphabet ru32
cipher-unused = The plaintext has none of { $letters }, so their places in the key are unknown.
cipher-runners-up = Runners-up:
cipher-runner-up = {"  "}{ $text }  ({ $kind }, { $confidence }%)
cipher-too-short = The text is too short to be sure of any reading; a --crib would help. The best guess:
cipher-unconvincing = No convincing reading was found. The best try, which is probably wrong:
cipher-no-reading = No reading was found
cipher-no-key-fits = No key was found that fits the text and what is known of it
cipher-pad-safe = A pad that is random and used once cannot be broken: some key yields every text of this length
cipher-pad-see = “cipher forge” gives that key. If the pad was used twice, “cipher drag” reads it by a crib.
cipher-forged = This pad turns the cryptogram into that text. Each of the { $size }^{ $length } texts has such a pad, and all pads are equally likely.
cipher-dragged = If text { $text } has the crib at letter { $at }, the other says { $value } there
cipher-drag-on = Guess how those words go on, and drag the longer guess in its turn.
cipher-stretch = Text { $text } from letter { $at }, over the pad

cipher-stats-single = Letters: { $letters }. The counts are those of one alphabet: a substitution or a transposition
cipher-stats-period = Letters: { $letters }. The counts are those of { $period } alphabets in turn
cipher-stats-flat = Letters: { $letters }. The counts show no period: the text is short, or its key long
cipher-commonest = The commonest here: { $here }. In { $language }: { $usual }
cipher-coincidence = Index of coincidence: { $here }. In { $language }: { $usual }. At random: { $flat }
cipher-chart-letters = Al-Kindi: the cryptogram’s letters by frequency
cipher-chart-usual = The letters of { $language }
cipher-chart-periods = Babbage: letters that are a period apart match more often
cipher-head-repeat = repeat
cipher-head-times = times
cipher-head-gaps = gaps
cipher-head-letter = letter
cipher-head-share = share
cipher-head-period = period
cipher-head-coincidence = coincidence
cipher-head-divides = gaps it divides
cipher-head-pad = pad
cipher-head-plain = plaintext
cipher-head-other = the other text
cipher-head-holder = crib in text
cipher-head-at = at letter

cipher-claim-converts = the key turns one text into the other
cipher-claim-reads = the cryptogram decrypts to this text
cipher-claim-drag = one pad yields both stretches
cipher-claim-counts = the counts are right
fault-cipher-crib = the plaintext does not have the crib
fault-cipher-pin = the key does not keep the pin of “{ $text }”
