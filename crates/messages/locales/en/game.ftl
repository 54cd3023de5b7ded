## Games of strategy and of chance.

help-game = Nim and its kin, pick-15, the envelopes, dice and Monopoly
help-game-examples =
    igolka game nim 5 4 3
    igolka game take 13 --moves 1,2,3 --play
    igolka game dice 4d6kh3 --at-least 15
help-game-nim = Who wins a position of Nim, and how
help-game-nim-examples =
    igolka game nim 5 4 3
    igolka game nim 1 3 5 7 --misere --play --second
help-game-take = A subtraction game: each move takes one of some fixed amounts
help-game-take-examples =
    igolka game take 13 --moves 1,2,3
    igolka game take 10^100 77 --moves 2,4,7 --misere
    igolka game take 100 --moves 1..10 --play
help-game-octal = An octal game: its period, and who wins
help-game-octal-examples =
    igolka game octal 0.77
    igolka game octal dawson 10^20 15
    igolka game octal kayles 11 --play
help-game-pick15 = Pick the numbers 1 to 9 in turn: three that add up to 15 win
help-game-pick15-examples =
    igolka game pick15 --after 5,2
    igolka game pick15 --play
help-game-envelopes = The secretary problem: when to stop opening envelopes
help-game-envelopes-examples =
    igolka game envelopes 20 --goal best --picture envelopes.svg
    igolka game envelopes 20 --goal score --skip 7
help-game-dice = The exact chance of each total of some dice
help-game-dice-examples =
    igolka game dice 2d6 --total 7
    igolka game dice 2d20kh1+5 --at-least 18
    igolka game dice "3*(d%-4dF)" --picture dice.png
help-game-monopoly = The share of Monopoly rolls that end on each square
help-game-monopoly-examples =
    igolka game monopoly --picture board.svg
    igolka game monopoly --board us --jail long
help-game-heaps = The counters in each heap: whole numbers, or powers such as 10^100+1
help-game-misere = The player who makes the last move loses
help-game-moves = The amounts that a move may take, such as 1,3,4 or 1..10 (default: 1,2,3)
help-game-code = The game’s code, such as 0.77; or kayles, dawson, dawsons-kayles, treblecross or officers
help-game-after = The numbers picked so far, in turn
help-game-play = Play against the program
help-game-second = With --play, let the program move first
help-game-count = How many envelopes there are
help-game-goal = score: the highest expected rank (the default); best: the best chance of the largest sum
help-game-skip = Rate this rule instead: pass K, then keep the first that beats all before it
help-game-expression = Such as 2d6, d20+5, 4d6kh3, 2d20kl1, 4d6dl1, d%, 4dF or 2*(d8+1)
help-game-total = The chance of just this total
help-game-at-least = The chance of this total or more
help-game-at-most = The chance of this total or less
help-game-board = The edition, with its own cards (default: london)
help-game-jail = short: pay at once (the default); long: try for a double three times
expected-amounts = numbers and ranges, such as 1,3,4 or 1..10
expected-total = a whole number
example-marienbad = The match game of “Last Year at Marienbad”: why does the first player lose?
example-chilli = Thirteen chocolates and a chilli: how many should you take?
example-kayles = Guy and Smith, 1956: Dudeney’s skittles become periodic
example-pick15 = Three numbers that make 15: a game that you already know
example-secretary = Twenty envelopes: when should you stop?
example-galileo = Galileo: why do three dice make 10 more often than 9?
example-monopoly = Which Monopoly squares are visited most?

decimal = { $whole }.{ $rest }
per-cent = { $number }%
almost = almost { $number }
exact-and-rounded = { $exact } ({ $rounded })
rounded-only = { $rounded } (--json has the fraction)
game-item = {"  "}{ $text }
game-claim-value = the player to move { $value ->
    [win] wins
    [draw] draws
   *[loss] loses
}
bad-fraction = a fraction must be a string such as "1281/80"
fault-game-field = “{ $field }” is not what the rules make it

heaps-none = give at least one heap
heaps-too-many = this game takes at most { $most } heaps
heaps-too-large = a heap may have at most { $most } digits
heaps-not-a-heap = “{ $text }” is not a heap: write a whole number, 0 or more, or a power such as 10^100+1
heaps-grouped = “{ $text }” could be one heap or several: write large numbers without commas
heaps-bad-move = a move must be written as 3:1, or 3:1+4 for a split
take-amounts = --moves must hold from 1 to { $most } amounts, each from 1 to { $largest }
octal-code = an octal code is 0 or 4, a point, and from 1 to { $most } digits from 0 to 7, as in 0.77
heaps-claim-period = the nim-values have period { $period } from heap { $start }
heaps-nothing = nothing
heaps-two = { $first } and { $second }
heaps-take = take { $amount }, leaving { $left }
heaps-take-from = take { $amount } from heap { $pile }, leaving { $left }
heaps-already-won = The player to move has won: there is no move, and the last move loses
heaps-win-by = The player to move wins: { $move }
heaps-win = The player to move wins, by any of { $moves } moves
heaps-win-many = The player to move wins, by any of at least { $moves } moves
heaps-loss = The player to move loses against best play
heaps-more = … and more, which --json lists
heaps-unknown = It is not known who wins: a heap is beyond the nim-values that were computed
heaps-period = The nim-values repeat with period { $period } from heap { $start } on
heaps-no-period = No period is proved by the nim-values of the first { $searched } heaps
heaps-nimber = The heap’s nim-value is { $nimber }
heaps-nimbers = The heaps’ nim-values are { $nimbers }, and their nim-sum is { $sum }
heaps-caption = The nim-value of each heap
heaps-why = To win, leave heaps whose nim-values have the nim-sum (exclusive or) 0: if there is one heap, a value of 0.
heaps-why-misere = To win, leave nim-values whose nim-sum (exclusive or) is 0; but 1 if none of them is above 1.
nim-caption = The heaps in binary, and their nim-sum: { $sum }
nim-places = only the places from 2^{ $high } to 2^{ $low } are shown
nim-why-win = A winning move leaves an even number of ones in every column.
nim-why-loss = Every column has an even number of ones. Any move spoils that, and the reply restores it.
nim-why-misere = In misère play, once no heap need stay above 1, the winner leaves an odd number of single counters.

pick15-range = “{ $text }” is not a number from 1 to 9
pick15-over = the game is over before { $number } is picked
pick15-taken = { $number } is already taken
pick15-hand = { $sign }: { $numbers }
pick15-fifteen = { $a } + { $b } + { $c } = 15
pick15-exhausted = All nine numbers are taken
pick15-ended = { $ending }: { $value ->
    [draw] it is a draw
   *[loss] player { $mover } has lost
}
pick15-value = Player { $mover }, who is to move, { $value ->
    [win] wins by picking
    [draw] draws by picking
   *[loss] loses after any of
} { $moves }
pick15-worse = { $value ->
    [draw] These only draw
   *[loss] These lose
}: { $moves }
pick15-why = Three numbers add up to 15 just when they are in a line of this magic square: the game is noughts and crosses.

envelopes-not-a-count = “{ $text }” is not a number of envelopes
envelopes-count = there must be from 1 to { $most } envelopes
envelopes-skip = --skip can be at most { $most }, as the last envelope must be kept
fault-envelopes-better = some choice of the rule is not the better one
envelopes-claim-value = the rule is worth that much
envelopes-claim-bound = no rule does better
envelopes-chance = the chance of the largest sum is { $chance }
envelopes-score = the expected score out of { $count } is { $score }
envelopes-best = With the best rule, { $value }
envelopes-given = If you pass { $skip }, { $value }
envelopes-also = With this rule, { $value }
envelopes-rule = What to do with each envelope:
envelopes-pass = { $numbers }: pass
envelopes-keep = { $numbers }: keep it if it is { $top ->
    [1] the best
   *[other] among the best { $top }
} so far
envelopes-more = … and so on, as --json lists
envelopes-last = { $number }: keep it
envelopes-axis-chance = chance of the largest sum
envelopes-axis-score = expected score
envelopes-axis-passed = envelopes passed
envelopes-mark = pass { $skip }: { $value }
envelopes-level = the best rule: { $value }
envelopes-caption = Of { $count }, pass some, then keep the first that beats all before it

dice-expected = the dice expression needs { $what ->
    [sides] the number of sides
    [bracket] a closing bracket
    [sign] +, - or *
   *[term] a number or dice such as 2d6
} { $found }
dice-at = at character { $place }, where it has “{ $text }”
dice-at-end = where it ends
dice-too-long = a dice expression may have at most { $most } characters
dice-large-number = a number in a dice expression may be at most { $most }
dice-product = dice can be multiplied by a number, but not by other dice
dice-none = a roll needs at least one die, with at least one side
dice-too-many = the limit is { $most } dice
dice-kept = the number of dice kept must be from 1 to { $dice }
dice-too-wide = the limit is { $most } totals from the least to the greatest
dice-too-long-answer = the exact chances would pass the limit of { $most } digits: use fewer dice or fewer sides
dice-too-much-keeping = the dice that are kept or dropped are past the limit of work: keep fewer, or use fewer sides
dice-empty-range = --at-least is above --at-most
dice-claim = the chance of each total
dice-unknown = The chances were not counted to the end
dice-exactly = { $total }
dice-between = from { $least } to { $most }
dice-or-more = { $total } or more
dice-or-less = { $total } or less
dice-chance = The chance that { $dice } makes { $event } is { $chance }
dice-tails = That or more: { $more }. That or less: { $less }
dice-range = { $dice } makes from { $least } to { $most }, with the mean { $mean }
dice-spread = Standard deviation: { $deviation }. Most likely: { $totals }
dice-uniform = Standard deviation: { $deviation }. All totals are equally likely
dice-head-total = total
dice-head-exact = exactly
dice-head-chance = chance
dice-head-more = at least
dice-head-less = at most

fault-monopoly-moves = a roll changes the weights, so they are not the long-run shares
monopoly-claim = the share of each square
monopoly-headline = The most visited property is { $square } ({ $share } of rolls), and the most visited colour is { $group } ({ $total })
monopoly-setting = { $board ->
    [us] US
   *[london] London
} board, { $jail ->
    [long] staying in jail as long as possible
   *[short] paying to leave jail at once
}
monopoly-caption = Where rolls end: { $setting }
monopoly-head-square = square
monopoly-head-share = rolls
monopoly-head-group = group
monopoly-head-each = a square
monopoly-group = { $name ->
    [light-blue] light blue
    [dark-blue] dark blue
   *[other] { $name }
}
