## Magic and Latin squares.

help-magic = Magic squares: check, make, complete and count them
help-magic-check = Whether a square is magic, which lines fail, and what kind it is
help-magic-make = A magic square of the numbers from 1, of any order but 2
help-magic-complete = Fill the blanks of a magic square, or prove that nothing can
help-magic-count = How many magic squares there are, up to order 5
help-magic-examples =
    igolka magic check "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1"
    igolka magic make 10 --picture ten.svg
    igolka magic complete puzzle.csv --sum 60
    igolka magic count 5
help-magic-file = A file with a row to a line, or the rows themselves with / between them
help-magic-sum = The sum of each line (default: that of the numbers from 1, if the givens are among them)
help-magic-numbers = The numbers that may fill the blanks, such as 0..15
help-magic-repeats = Let a number stand more than once
help-latin = Latin squares: orthogonal ones, completing and counting
help-latin-orthogonal = A Graeco-Latin square, or more squares of which any two make one
help-latin-complete = Fill the blanks of a Latin square, or prove that nothing can
help-latin-count = How many Latin squares there are, up to order 10
help-latin-examples =
    igolka latin orthogonal 10 --picture ten.svg
    igolka latin orthogonal 5 --squares 3 --shuffle --seed 7 --csv
    igolka latin complete "A . . / . C . / . . ."
    igolka latin count 7
help-latin-squares = How many squares (default: 2)
help-latin-shuffle = Put rows, columns and symbols in a random order, by --seed
help-latin-plan = Print the plan of an experiment as CSV: row, column and a factor for each square
help-squares-order = The number of rows
help-squares-partial = A file with a row to a line, or the rows with / between them. A blank is a dot or an empty cell
help-squares-csv = Print only the square, as CSV
example-duerer = The square in Dürer’s Melencolia I
example-sagrada = The square of the Sagrada Família, whose lines add up to 33
example-frenicle = Frénicle’s magic squares of order 4
example-magic-five = All the magic squares of order 5
example-officers = Euler’s 36 officers
example-euler-spoiler = A Graeco-Latin square of order 10, which Euler thought impossible
example-latin-squares = All the Latin squares of order 7

squares-bad-order = “{ $text }” is not an order: write the number of rows, such as 5
squares-order = the order must be from 1 to { $most }
squares-nothing = there is no square in it
squares-ragged = the row has { $given } { $given ->
    [one] cell
   *[other] cells
}, and the others have { $width }
squares-oblong = this is not a square: it has { $rows } { $rows ->
    [one] row
   *[other] rows
} and { $columns } { $columns ->
    [one] column
   *[other] columns
}
squares-no-formula = this question has no formula to refute
magic-not-a-number = “{ $text }” is not a whole number
magic-has-blank = a cell is blank: “igolka magic complete” fills blanks
magic-too-long = a number may have at most { $most } digits
magic-too-large = in a square to be completed, numbers must lie between −{ $most } and { $most }
magic-empty-range = the range of numbers ends before it starts
magic-expected-range = a range such as 0..15
magic-bad-line = a line must be r1, c1 and so on, diagonal or antidiagonal
latin-too-many = at this order the number of squares must be from 1 to { $most }
latin-bad-symbols = the symbols must be the numbers from 1 to { $order }, with a different name of up to { $most } characters for each or for none
latin-extra-symbol = “{ $text }” does not fit among the { $order } symbols of this square. Write a blank as a dot

fault-not-square = the square must have { $order } rows and as many columns
fault-given-changed = a given cell has been changed
fault-not-normal = the square does not hold each number from 1 once
fault-magic-survey = the square is not what the answer says of it
fault-magic-numbers = the square holds a number that is not allowed, or holds one twice
fault-not-latin = a row or a column does not hold each number once
fault-not-orthogonal = squares { $first } and { $second } show some pair of numbers twice

squares-row = row { $number }
squares-column = column { $number }
magic-diagonal = the diagonal from the top left
magic-antidiagonal = the diagonal from the top right

squares-claim-none = there is no such square
squares-claim-count = { $count } { $count-form ->
    [one] square
   *[other] squares
}
magic-claim-sum = every line adds up to { $sum }
magic-claim-not = the lines have different sums
magic-claim-classes = { $count } up to rotation and reflection
latin-claim-orthogonal = { $squares ->
    [one] the square is Latin
   *[other] { $squares } squares are Latin and orthogonal
}
latin-claim-no-set = no { $squares } squares are orthogonal
latin-claim-completed = the square is Latin and keeps the givens
latin-claim-reduced = { $count } reduced

squares-unknown = It is not known whether the square can be completed
squares-not-counted = The count was not finished
squares-see-csv = --csv prints all the numbers.
magic-square = A magic square of order { $order }: every row, column and diagonal adds up to { $sum }
magic-not = Not a magic square
magic-semimagic = Not a magic square, only a semi-magic one: its rows and columns agree
magic-line-fails = { "  " }{ $line } adds up to { $sum }, not { $expected }
magic-more-fail = { "  " }and { $count } more
magic-normal = It is normal: it holds each number from 1 to { $last }
magic-not-normal = It is not normal: of the numbers from 1 to { $last } it lacks { $numbers }
magic-repeated = It repeats { $numbers }
magic-associative = It is associative: any two cells opposite about the centre have the same sum
magic-pandiagonal = It is pandiagonal: the broken diagonals have the magic sum too
magic-none = There is no magic square of order { $order } with different numbers
magic-terms = different numbers from { $least } to { $most }
magic-terms-repeats = numbers from { $least } to { $most }, even with repeats
magic-no-completion = The square cannot be completed with { $terms }
magic-other-terms = --sum, --numbers and --repeats allow other numbers.
magic-count = { $count } { $count-form ->
    [one] magic square
   *[other] magic squares
} of order { $order }
latin-orthogonal = { $squares ->
    [1] A Latin square of order { $order }
    [2] 2 orthogonal Latin squares of order { $order }: each letter meets each number once
   *[other] { $squares } mutually orthogonal Latin squares of order { $order }
}
latin-complete-set = The set is complete: this order has no larger one
latin-no-set = There are no { $squares } orthogonal Latin squares of order { $order }
latin-open = igolka can neither build { $squares } orthogonal Latin squares of order { $order } nor rule them out
latin-reach = Its constructions give { $squares }. Larger sets are known for some orders, and for others the question is open
latin-completed = A Latin square of order { $order } that keeps the givens
latin-no-completion = The square cannot be completed
latin-clash = “{ $symbol }” is given twice: see { $line }
latin-count = { $count } { $count-form ->
    [one] Latin square
   *[other] Latin squares
} of order { $order }
latin-reduced = { $count } reduced, with the first row and the first column in order
