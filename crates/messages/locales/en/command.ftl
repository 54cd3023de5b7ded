## The command line: its complaints, its progress line and its examples.

usage-see-help = { $complaint }. See --help.
usage-with-suggestion = { $complaint }. Did you mean { $nearest }?
usage-command = there is no command “{ $text }”
usage-argument = “{ $text }” is not expected here
usage-missing = something is missing: { $what }
usage-conflict = { $a } and { $b } cannot be used together
usage-no-value = { $flag } needs a value
usage-choice = “{ $text }” is none of: { $choices }
usage-not-text = an argument is not valid UTF-8

bad-value = --{ $flag } cannot be “{ $text }”. Expected: { $expected }
expected-number = a whole number, 0 or more
expected-threads = a whole number from 1 to 1024
expected-time = a time such as 90s, 5m or 1h30m; a bare number is seconds
expected-memory = an amount such as 500M or 4G

picture-format = cannot tell how to draw { $path }: the name must end in .svg, .png or .tex
picture-of-nothing = this command has nothing to draw

cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-print = cannot write the output: { $cause }
io-cause = { $kind ->
    [missing] there is no such file or folder
    [denied] permission is denied
    [folder] it is not an ordinary file
    [full] the disk is full
   *[other] { $text }
}
file-too-large = it is over { $kilobytes } KB, which is the most that fits the memory limit
file-gzip = its gzip data is damaged or cut short
file-workbook = it is a ZIP archive, but not a sound XLSX workbook: save it as XLSX or CSV
file-not-text = it is not text (see byte { $offset })
file-empty = it is empty

verify-accepted = Accepted. { $summary }
verify-refused = Refused: { $fault }.
verify-not-strict = --strict allows no claim that rests on search alone, and this answer has { $searched }

progress-stage = { $stage ->
    [counting] Counting
    [classifying] Counting classes
    [listing] Listing
    [proving] Proving
    [checking] Checking
    [building] Building a database, just once,
   *[solving] Solving
} for { $time }
progress-best = best { $best }
progress-bound = bound { $bound }
progress-left = about { $time } left
progress-step-left = about { $time } to the next bound
rough-time = { $unit ->
    [s] { $number } s
    [min] { $number } min
    [h] { $number } h
    [d] { $number } days
    [y] { $number } years
   *[ages] 1000+ years
}

examples-heading = Famous problems. Run one with “igolka examples NAME”.
unknown-example = there is no example “{ $text }”. Did you mean “{ $nearest }”?
example-command = The same by hand: { $command }
example-table = All six pieces on the chessboard: the most at peace, the fewest on guard
example-eight-queens = Bezzel, 1848: in how many ways do eight queens leave one another alone?
example-five-queens = Jaenisch, 1862: how few queens guard the board?
example-peaceful-guards = Queens that guard the board and leave one another alone
example-eleven-board = Five queens guard even 11×11. In how many ways?
example-eight-rooks = How many placements of eight rooks are really different?
example-fourteen-bishops = The most bishops that leave one another alone
example-knight-guards = Knights guarding the board: a count that the classic books leave open
example-king-guards = Kings guarding the board: the books’ other question mark
example-pawn-guards = How few pawns guard the board?
example-torus-queens = Pólya, 1918: do eight queens fit a board whose edges are joined?
example-amazons = Amazons move as queen and knight. Do ten fit 10×10?
example-n-queens = The n-queens numbers up to 14
example-thousand-queens = A thousand queens, with a proof that no more fit
