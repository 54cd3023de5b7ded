## Minesweeper.

help-mines = Minesweeper: safe cells, exact probabilities and the best click
help-mines-examples =
    igolka mines solve "001?? / 012?? / 01???" --mines 3
    igolka mines solve "1?? / ?2? / ???" --mines 3 --picture heat.svg
    igolka mines play --level beginner --games 1000
help-mines-solve = Count the layouts, and give each cell’s chance of a mine and the best click
help-mines-file = The board: digits, ? for a closed cell and * for a flag. A file, - for standard input, or rows with / between them
help-mines-total = The mines on the whole board, flagged or not (default: as the file states, or as is usual for its size)
help-mines-quick = Name the safest cell, without looking ahead
help-mines-play = Play random games, and say how many are won
help-mines-level = beginner, intermediate, expert (the default), or columns, rows and mines, as in 30x20x130
help-mines-games = How many games (default: 1000)
help-mines-start = The first click is never a mine (safe, the default), or always opens an area
expected-mines-level = beginner, intermediate, expert, or columns, rows and mines, as in 30x20x130
example-one-two-one = Minesweeper’s best-known pattern: what lies behind 1, 2, 1?
example-minesweeper = How often can a beginner’s game of Minesweeper be won?

mines-size = a board has from 1 to { $most } cells
mines-ragged = this row has { $given } { $given ->
    [one] cell
   *[other] cells
}, where others have { $expected }
mines-symbol = “{ $text }” is no cell: write 0 to 8, ? for a closed cell, or * for a flag
mines-bad-cell = a cell is written as r3c7
mines-no-board = there is no board in it
mines-words-inside = there are words among the rows; a file holds one board
mines-other-size = the board is not of this size: it is { $columns }×{ $rows }
mines-too-many = { $mines } { $mines ->
    [one] mine does
   *[other] mines do
} not fit: there is room for { $most }
mines-games = the number of games must be from 1 to { $most }

mines-safe = { $count } { $count ->
    [one] cell is
   *[other] cells are
} safe: { $cells }
mines-guess = No cell is safe. Click { $cell }: the chance of a mine there is { $risk }
mines-why-endgame = The best play from there wins { $share } of the time ({ $wins } of the layouts), and no click does better.
mines-why-unavoidable = No number will ever tell it from its neighbour, so waiting gains nothing.
mines-why-look-ahead = It is the best by an estimate: its risk, and what each of its numbers would open.
mines-why-safest = No cell is safer.
mines-won = The game is won: every closed cell is a mine
mines-unknown = The position was not worked out
mines-clash = The position is impossible: { $count ->
    [one] the number at { $cells } has too few closed neighbours
   *[other] the numbers at { $cells } cannot all be right
}
mines-need-more = The position is impossible: the total of mines is { $mines }, but the numbers need at least { $least }
mines-need-fewer = The position is impossible: the total of mines is { $mines }, but the numbers allow at most { $most }
mines-need-other = The position is impossible: the numbers allow a total of { $least } or of { $most }, but not of { $mines }
mines-wrong-flags = { $count ->
    [one] This flag is
   *[other] These flags are
} wrong: { $cells }
mines-guessed-flags = { $count ->
    [one] This flag is only a guess
   *[other] These flags are only guesses
}: { $cells }
mines-mined = { $count } { $count ->
    [one] cell is
   *[other] cells are
} mined, and not yet flagged: { $cells }
mines-total = The board has { $mines } { $mines ->
    [one] mine
   *[other] mines
} in all.
mines-no-total = The total is not known, so layouts with any number of mines count alike. Give --mines for the true chances.
mines-legend = + is safe, × is a mine, F is a wrong flag; two digits are the chance of a mine, in per cent.

mines-record = The player won { $share }: { $won } of { $games } { $games ->
    [one] game
   *[other] games
}
mines-no-games = No game was finished
mines-setting = The board is { $columns }×{ $rows }, with { $mines } { $mines ->
    [one] mine
   *[other] mines
}. The first click { $start ->
    [opening] opens an area
   *[safe] is in a corner, and is never a mine
}.
mines-interval = With 95% confidence, it wins from { $low } to { $high } in the long run.
mines-head-guesses = guesses
mines-head-games = games
mines-head-won = won

mines-claim-fits = a layout fits
mines-claim-count = { $count } { $count-form ->
    [one] layout fits
   *[other] layouts fit
}
mines-claim-certain = all layouts agree on the safe cells ({ $safe }) and the mined ones ({ $mined })
mines-claim-endgame = the best play wins { $wins } of the layouts
mines-claim-clues = no layout fits { $clues ->
    [one] that number
   *[other] those { $clues } numbers
}
mines-claim-total = no layout fits the numbers and the total
mines-claim-won = { $won } won of { $games }
fault-mines-clue = the mines do not add up to the number at { $cell }
fault-mines-total = the mines do not add up to their total
fault-mines-lists = the cells, their probabilities and the layout do not fit one another
fault-mines-click = the click does not fit the probabilities
