## Ugolki: small games solved outright.

help-ugolki-solve = Who wins a small game with perfect play, and by which moves
help-ugolki-solve-examples =
    igolka ugolki solve --house a1
    igolka ugolki solve --size 5 --house a1,b1,a2 --leave-by 6 --after "a1-c1"
solve-value = { $value ->
    [white] White wins
    [black] Black wins
   *[draw] A draw
} with perfect play
solve-over = The game is over: { $value ->
    [white] White has won
    [black] Black has won
   *[draw] it is a draw
}
solve-unknown = It is not known who wins
solve-winning = { $side ->
    [white] White’s
   *[black] Black’s
} winning moves: { $moves }
solve-drawing = { $side ->
    [white] White’s
   *[black] Black’s
} drawing moves: { $moves }
solve-losing = Losing moves: { $moves }
solve-all-lose = Every move of { $side ->
    [white] White’s
   *[black] Black’s
} loses.
solve-claim = { $value ->
    [white] White wins
    [black] Black wins
   *[draw] the game is a draw
}, and just these moves keep that value
solve-claim-over = the game has ended in { $value ->
    [white] a win for White
    [black] a win for Black
   *[draw] a draw
}
solve-scientific = { $whole }.{ $tenths }×10^{ $power }
solve-too-big = this game is too big to solve: its { $positions } positions need { $needed } MB, and --memory allows { $allowed } MB. Try a smaller --house or --size
solve-salta = Salta is too big to solve, whatever --memory allows: its { $positions } positions need { $needed } MB
solve-no-certificate = the value of a game has no certificate: it rests on a search of all its positions
fault-solve-moves = the value and the moves that keep it do not fit the legal moves
fault-solve-mirror = White cannot win, since Black can copy every move

help-ugolki-table = Keep the values of all positions in FILE: it is made if it is missing, and then reused
table-foreign = it is not a table of Ugolki
table-damaged = the table is damaged; delete it to have it made again
table-format = the table has format { $format }, but this igolka reads only format { $known }
table-other-rules = the table is for other rules: { $flags }
table-busy = another program is filling this table
table-unfinished = the work so far is saved in { $path }; the same command goes on from there
help-ugolki-play-table = Play against the perfect moves of a small game’s table, which is made if it is missing
table-rival = a table of perfect moves
table-hint = Try { $text }. { $value }.

example-first-move = Ugolki: what the engine makes of the first move
example-lone-piece = Ugolki with one piece each: a draw, but only along the edges
example-white-loses = Ugolki with four pieces each on 4×4: the side that starts loses
