## Playing Nim, its kin and pick-15 against the program.

heaps-cannot-play = no period is proved, so the program can play only with heaps below { $searched }
duel-nim = A move takes any number of counters from one heap.
duel-amounts = A move may take: { $amounts }.
duel-removal = A move that takes { $amount } must leave { $digit ->
    [1] nothing of the heap
    [2] one heap
    [3] one heap or nothing
    [4] two heaps
    [5] two heaps or nothing
    [6] one heap or two
   *[7] two heaps at most
}.
duel-normal = Whoever makes the last move wins.
duel-misere = Whoever makes the last move loses.
duel-how-one = Type how many you take.
duel-how-many = Type the heap’s number and how many you take, such as 1 2.
duel-how-split = Type the heap’s number and how many you take, such as 1 2. To split the rest, add the size of one part: 1 2 3.
duel-pick15 = Pick the numbers 1 to 9 in turn. The first to hold three that add up to 15 wins. Type a number.
duel-orders = You can also type hint, undo, help or quit.
duel-prompt = Your move
duel-unread = “{ $text }” is not a move. { $how }
duel-no-heap = The heaps are numbered from 1 to { $heaps }.
duel-too-many = Heap { $pile } has only { $size }.
duel-take-some = A move must take at least one counter.
duel-no-split = In Nim a heap cannot be split.
duel-refused = That cannot be played: { $fault }.
duel-no-undo = You have made no move to take back.
duel-hands = You are { $own }; I am { $other }
duel-pick = pick { $number }
duel-program = I { $move }.
duel-hint = { $value ->
    [win] You can win
    [draw] You can draw
   *[loss] I can win whatever you do
}. Try: { $typed }
duel-no-move = No move is left
duel-over = { $ending }. { $value ->
    [win] You win!
    [draw] It is a draw.
   *[loss] I win.
}
duel-left = The game is left unfinished.
