## Sudoku.

help-sudoku = Sudoku: solve, count, explain and make puzzles
help-sudoku-examples =
    igolka sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
    igolka sudoku solve .4........2..31. --picture solved.svg
help-sudoku-solve = The solution and whether it is the only one, or the clues that clash
help-sudoku-count = How many solutions a puzzle has, or how many full grids there are
help-sudoku-count-examples =
    igolka sudoku count 12..............
    igolka sudoku count --empty 6 --classes
help-sudoku-explain = Steps that a person can follow, and a rating
help-sudoku-explain-examples =
    igolka sudoku explain .4........2..31. --hint
    igolka sudoku explain .4........2..31. --picture steps.svg
help-sudoku-generate = New puzzles with one solution, and sheets to print
help-sudoku-generate-examples =
    igolka sudoku generate --difficulty hard --symmetry half-turn --seed 7
    igolka sudoku generate --count 6 --size 6 --picture sheet.svg
help-sudoku-puzzle = The cells row by row, with . or 0 for an empty one; or a file of one puzzle or many
help-sudoku-diagonal = The two long diagonals must also hold each digit once
help-sudoku-box = A box’s columns and rows, such as 2x3 (default: as drawn, or lying flat)
help-sudoku-regions = Jigsaw regions: a label for each cell, row by row, or a file of them
help-sudoku-symbols = The symbols in order, such as 0123456789ABCDEF (default: told from the clues)
help-sudoku-limit = Stop at this many; 2 is enough to test for one solution
help-sudoku-empty = Count all the full grids of this size: 4, 6, 8 or 9
help-sudoku-classes = Also count the essentially different grids
help-sudoku-hint = Only the next step
help-sudoku-how-many = How many puzzles (default: 1). Another --seed gives others
help-sudoku-difficulty = easy, medium, hard, expert or extreme (default: any)
help-sudoku-symmetry = Of the clues: none, half-turn, quarter-turn, mirror, flip, diagonal or full
help-sudoku-size = The number of rows, from 4 to 36 (default: 9)
help-sudoku-answers = Where to draw the answers (default: beside the picture, as NAME-answers)
expected-box = columns and rows, such as 3x2
example-inkala = Inkala, 2012: the sudoku that newspapers called the hardest
example-sudoku-grids = Felgenhauer and Jarvis, 2005: how many sudoku grids are there?

sudoku-nothing = there is no puzzle in it
sudoku-length = { $given } { $given ->
    [one] cell does
   *[other] cells do
} not make a sudoku, which has 81, or another square from 16 to 1296
sudoku-size = a sudoku has from { $least } to { $most } rows, and this one has { $size }
sudoku-no-boxes = a grid of { $size } rows cannot be cut into boxes: give its --regions
sudoku-region = the region of { $cell } has { $given } cells, and must have { $size }
sudoku-other-shape = the puzzle has { $size } rows, but its boxes or regions are for { $regions }
sudoku-symbols = the symbols must be { $size } different Latin letters or figures
sudoku-stray = “{ $text }” in { $cell } is neither a digit from { $first } to { $last } nor an empty cell (. or 0)
sudoku-ragged = this row has { $given } cells, and the others have { $width }
sudoku-rows = the grid ends here at row { $rows }, but it is { $width } cells wide and it must be square. If a whole row or column is empty, write 0 in it
sudoku-margin = it is not clear which empty rows or columns are a margin, and which belong to the puzzle: write 0 in its empty corners
sudoku-no-such = “{ $text }” does not fit this grid
sudoku-no-grid = no grid at all fits these regions
sudoku-limit = the limit must be at least 1
sudoku-grids-size = full grids can be counted for sizes 4, 6, 8 and 9
sudoku-how-many = from 1 to { $most } puzzles of this size can be made at once
sudoku-list-size = one answer holds up to { $most } puzzles of 9×9. Without --json, --picture and --certificate a list may have any length
sudoku-file-size = it is over { $megabytes } MB. Only a list of one puzzle a line may be longer, and only without --json, --picture and --certificate
sudoku-same-sheet = the puzzles and the answers need different files
sudoku-unread = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
} could not be read
sudoku-more-warnings = and { $count } more such lines
fault-sudoku-solution = the solution breaks a rule, or differs from a clue or from its other copy
fault-sudoku-step = step { $number } does not agree with the solution
fault-sudoku-rating = the rating or the number of clues is not what the rest of the answer makes it
fault-sudoku-symmetry = the clues lack the symmetry

sudoku-claim-solution = there is a solution
sudoku-claim-unique = there is no other
sudoku-claim-second = there is another
sudoku-claim-none = there is no solution
sudoku-claim-clash = these { $cells } clues have no solution
sudoku-claim-smallest = any fewer have one
sudoku-claim-steps = every step agrees with the solution
sudoku-claim-answers = each answer solves its puzzle
sudoku-claim-made = no puzzle has another solution, and { $minimal } of { $made } can spare no clue

sudoku-unique = One solution, and no other:
sudoku-not-unique = More than one solution. Here are two:
sudoku-some-solution = A solution; whether there are others is not known:
sudoku-impossible = No solution
sudoku-unknown = No solution was found, nor shown not to exist
sudoku-repeat = A digit is repeated { $place }: { $cells }
sudoku-clash-smallest = These { $count } clues clash, and no fewer do: { $cells }
sudoku-clash = These { $count } clues clash: { $cells }. A longer search (--time-limit) might find fewer
sudoku-first = One solution
sudoku-second = Another
sudoku-at-least = { $count } or more solutions
sudoku-grids = { $count } full grids
sudoku-classes = { $count } essentially different
sudoku-uncounted = The count was not finished
sudoku-puzzle = puzzle { $number }
sudoku-no-solution = no solution
sudoku-several = more than one solution
sudoku-unfinished = not finished
sudoku-full = already solved
sudoku-made-one = A puzzle of { $clues } clues, rated { $rating }
sudoku-made = { $count } puzzles
sudoku-off-level = That level was not reached. Puzzles of the nearest level found: { $count }.
sudoku-sheet-caption = No. { $number }, { $level }
sudoku-explained = Rated { $rating }. { $steps ->
    [one] It takes 1 step:
   *[other] It takes { $steps } steps, of which this is the hardest:
}
sudoku-partly-explained = Not finished. Steps so far: { $steps }
sudoku-rating = { $rating }, { $level } ({ $technique })
sudoku-level = { $name ->
    [easy] easy
    [medium] medium
    [hard] hard
    [expert] expert
   *[extreme] extreme
}
sudoku-technique = { $name ->
    [hidden-single] Hidden single
    [naked-single] Naked single
    [locked-candidates] Locked candidates
    [naked-pair] Naked pair
    [hidden-pair] Hidden pair
    [naked-triple] Naked triple
    [hidden-triple] Hidden triple
    [naked-quad] Naked quad
    [hidden-quad] Hidden quad
    [x-wing] X-wing
    [swordfish] Swordfish
    [jellyfish] Jellyfish
    [xy-wing] XY-wing
    [xyz-wing] XYZ-wing
    [w-wing] W-wing
    [unique-rectangle] Unique rectangle
    [colouring] Colouring
    [x-chain] X-chain
    [xy-chain] XY-chain
    [chain] Alternating chain
    [forcing-chain] Forcing chain
   *[forcing-cases] Forcing chains by cases
}
sudoku-in-unit = { $kind ->
    [box] in box { $number }
    [row] in row { $number }
    [column] in column { $number }
   *[diagonal] on the { $number ->
        [1] falling
       *[2] rising
    } diagonal
}
sudoku-in-lines = in { $kind ->
    [row] rows
   *[column] columns
} { $numbers }

sudoku-numbered = { $number }. { $text }
sudoku-indented = { $indent }{ $text }
sudoku-step = { $technique }: { $reason }. So { $result }
sudoku-hidden-single = { $place }, { $digit } has only one place
sudoku-naked-single = no other digit fits the cell
sudoku-locked = { $place }, every place for { $digit } is also { $other }, which needs only one
sudoku-naked = { $place }, cells { $cells } take only { $digits }, and use them up
sudoku-hidden = { $place }, digits { $digits } fit only { $cells }, and fill them
sudoku-fish = { $place }, { $digit } fits only { $other }, which then need no more of it
sudoku-wing = whatever { $pivot } takes, one of { $cells } takes { $digit }
sudoku-w-wing = if both of { $cells } took { $other }, it would have no place { $place }; one of them takes { $digit }
sudoku-rectangle = if { $cells } held only { $digits }, those could change places, but the solution is unique; one of these is true: { $extras }
sudoku-rectangle-unit = and { $place }, { $digit } fits only { $cells }
sudoku-colouring = { $digit } is either in all of { $first } or in all of { $second }; { $kind ->
    [clash] two of the former see each other
   *[trap] a cell that sees both groups cannot have it
}
sudoku-chain = each of { $chain } forces the next; either { $first } or { $last }
sudoku-by-cases = the supposition below fails in every case ({ $cases } in all)
sudoku-suppose = if { $supposed }, then { $forced ->
    [0] { $end }
   *[other] { $then }, and { $end }
}
sudoku-cell-empty = { $cell } has no digit left
sudoku-no-place = { $digit } has no place { $place }
sudoku-cases-left = these cases are left:
