## Enigma.

help-enigma = Run an Enigma machine, and break its keys
help-enigma-examples =
    igolka enigma run --rotors II,IV,V --rings BUL --start BLA --plugs "AV BS CG" --text "Guten Tag"
    igolka enigma keys --plugs 6
    igolka enigma rejewski indicators.txt --picture cycles.svg
    igolka enigma bombe message.txt --crib WETTERVORHERSAGEBISKAYA --at 1 --picture menu.svg
    igolka enigma crack message.txt --language de
help-enigma-run = Encipher or decipher on an Enigma I, M3 or M4
help-enigma-keys = Count the keys
help-enigma-rejewski = Find a day’s key from its doubled message keys
help-enigma-bombe = Find the key from words that the message holds
help-enigma-crack = Find the key from the ciphertext alone
help-enigma-file = A file with the text. Default: standard input
help-enigma-indicators = A file with six letters a line. Default: standard input
help-enigma-text = The text itself, in place of a file
help-enigma-reflector = A, B or C; with four rotors, B-thin or C-thin. Default: B
help-enigma-rotors = From left to right: three of I to VIII, perhaps after Beta or Gamma
help-enigma-rings = The ring settings, as letters or as numbers from 1 to 26
help-enigma-start = What the windows show before the first letter
help-enigma-plugs = The plugboard’s pairs, such as "AV BS CG"
help-enigma-known-plugs = Pairs that are known, such as "AV BS"; or the most that there are, as a number
help-enigma-pairs = How many pairs are plugged. Default: 10
help-enigma-box = Choose among the first N rotors. Default: 5, or 3 for rejewski
help-enigma-language = German, German as the army spelt it, or English. Default: try all
help-enigma-crib = Words that the plaintext holds: best 20 letters or more
help-enigma-at = The place of the crib’s first letter, from 1. Default: try all
example-barbarossa = The start of an Enigma message of 7 July 1941
example-enigma-keys = How many keys the army’s Enigma had

enigma-no-text = give a file, or the text itself with --text
enigma-no-letters = the text has no letters
enigma-foreign-letter = line { $line }: the machine has no key for “{ $letter }”, only A to Z
enigma-too-long = the text may have { $most } letters at most
enigma-too-many-lines = there may be { $most } indicators at most
enigma-unknown-rotor = there is no rotor “{ $text }”: there are I to VIII, Beta and Gamma
enigma-rotor-count = the machine takes three rotors or four, not { $count }
enigma-rotor-twice = rotor { $name } is named twice, but there is only one
enigma-fourth-rotor = of four rotors the leftmost is Beta or Gamma, and those two go nowhere else
enigma-unknown-reflector = there is no reflector “{ $text }”: there are A, B, C, B-thin and C-thin
enigma-thin-reflector = four rotors need a thin reflector (B-thin or C-thin), and three need A, B or C
enigma-bad-positions = --{ $flag } “{ $text }”: give { $count } letters from A to Z, or { $count } numbers from 1 to 26
enigma-bad-plugs = --plugs “{ $text }”: give pairs of letters from A to Z, such as "AV BS"
enigma-plugged-twice = the letter { $letter } is plugged twice
enigma-too-many-plugs = 26 letters make 13 pairs at most
enigma-bad-box = the box holds from 3 to 8 rotors
enigma-bad-language = there is no model of “{ $text }” for Enigma: there are de, army and en
enigma-crib-too-long = the crib has { $crib } letters, but the text only { $text }
enigma-bad-place = for the crib to fit the text, --at must be from 1 to { $most }
enigma-bad-indicator = line { $line }: an indicator is six letters from A to Z
enigma-indicators-clash = line { $line } and line { $other } cannot share a key: their letters { $first } and { $second } must both agree or both differ

enigma-key = Key: { $flags }
enigma-end = The windows end at { $windows }.
enigma-digits = Digits were left out: the machine has no keys for them.
enigma-plugboard = plugs
enigma-way = The first letter: with { $windows } in the windows, { $key } lights { $lamp }
enigma-keys = { $count } keys
enigma-orders = orders of 3 rotors out of { $rotors }
enigma-starts = starting positions
enigma-plugboards = plugboards with { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
}
enigma-no-rings = Ring settings are not counted.
enigma-places = Letters { $first } and { $second }
enigma-cycles = Cycle lengths: { $lengths }
enigma-other-keys = This key is not the only one; settings of the rotors that fit: { $count }. More indicators may tell.
enigma-message-keys = Message keys: { $keys }
enigma-no-day-key = No key fits these indicators. Try another --reflector, other --rings or a larger --box
enigma-not-found = No key was found
enigma-unread = The message was not broken. This is the best reading, and it is probably noise:
enigma-judged = Language: { $language ->
    [de] German
    [army] army German
   *[en] English
}. Confidence: { $percent }%.
enigma-same-rings = One message does not settle all the rings: others, with the start turned to match, read it alike.
enigma-short = The text is too short: it has { $count } letters, and ten plugs take 150 or more. Give a part of the key, or a crib to enigma bombe.
enigma-try-more = Try another --reflector, a larger --box or a long --time-limit, or give a crib to enigma bombe.
enigma-weak-crib = The crib may be wrong or too short, or the machine another one: see --reflector and --box.
enigma-itself = The crib cannot stand there: at place { $place }, { $letter } would be enciphered as itself
enigma-itself-everywhere = The crib cannot stand anywhere: some letter would be enciphered as itself
enigma-no-stop = No key of this machine gives the crib
enigma-stops = Places where the crib may stand: { $places }. Stops of the bombe: { $stops }.
enigma-placed = The crib over its ciphertext, from place { $place }. Loops in the menu: { $loops }
enigma-menu = The menu: a number is a place where one letter is enciphered as the other

enigma-claim-text = the key gives this text
enigma-claim-keys = there are that many keys
enigma-claim-no-key = no key fits
enigma-claim-doubled = the key reads each indicator as three letters twice
enigma-claim-settings = { $count ->
    [one] 1 setting of the rotors fits
   *[other] { $count } settings of the rotors fit
}
fault-enigma-text = the key does not give this text
fault-enigma-known = the key does not agree with what was given of it
fault-enigma-crib = the crib is not in its place
fault-enigma-cycles = the key has other cycles
fault-enigma-indicator = the key does not read line { $line } as three letters twice
