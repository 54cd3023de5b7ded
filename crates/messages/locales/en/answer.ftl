## Any answer: how it is known, and why one is refused.

plain = { $text }
labelled = { $label }: { $text }
both = { $first }; { $second }

how-known = How it is known:
by-witness = { $claim }: { $method }, replayed by the rules
by-theorem = { $claim }: { $method }; the premises are checked
by-dual = { $claim }: { $method }; checked
by-lrat = { $claim }: the LRAT proof in { $file }; checked
by-search = { $claim }: by search alone ({ $method })
method = { $name ->
    [construction] a construction
    [greedy] a greedy placement
    [search] found by search
    [matching] a maximum matching
    [lines] that many lines hold all the squares
    [cliques] that many groups of squares in mutual attack hold them all
    [far-apart] no piece guards two of that many squares
    [weights] weights on the squares, of which a piece guards only so much
    [counting] one piece guards only so many squares
    [free-lines] fewer rooks leave a whole file and a whole rank empty
    [yaglom] the Yagloms’ theorem on bishops
    [raghavan-venkatesan] Raghavan and Venkatesan’s theorem
    [finozhenok-weakley] Finozhenok and Weakley’s theorem
    [polya-monsky] Pólya’s and Monsky’s theorems on the torus
    [no-room] that number does not fit the squares and the given pieces
    [attacked-and-not] a piece cannot be both attacked and left alone
    [unreachable-square] some square is out of every piece’s reach
    [branch-and-bound] branch and bound
    [frontier-sweep] dynamic programming over a frontier
    [components] the board’s separate parts, one by one
    [line-by-line] dynamic programming, line by line
    [queens-kernel] vectorised backtracking
    [formula] the rooks’ formula: one to each file, or one to each rank
    [burnside] Burnside’s lemma
    [whole-board] the board has no more squares
    [squares-in-reach] no piece can attack the other squares
    [too-few-of-a-colour] a colour has too few squares for the bishops
    [spare-squares] the other pieces leave no more squares
    [one-kind-too-many] one kind does not fit even by itself
    [half-the-squares] the armies share no square
    [split-lines] the armies share no file and no rank
    [greedy-set] a greedy choice
    [greedy-colouring] a greedy colouring
    [linear-colouring] a pattern that is linear in the file and the rank
    [class-size] the size of the largest independent set limits each colour
    [clique-cover] that many cliques hold all the vertices
    [colouring] a colouring with that many colours
    [manhattan] a move takes one tile one step
    [linear-conflicts] the tiles’ steps, and their detours to pass one another
    [pattern-databases] IDA* with pattern databases
    [backtracking] backtracking
    [repeated-digit] a digit stands twice in one unit
    [hitting-sets] a search by hitting sets
    [band-classes] a sum over classes of bands
    [techniques] the steps
    [tile-parity] every move keeps the parity
    [one-line] tiles in one line keep their order
    [line-sums] the sums of the lines
    [order-two] the top row and the left column share a corner, so two cells would be equal
    [siamese] de la Loubère’s method
    [crossed-diagonals] counting backwards on the diagonals of 4×4 blocks
    [lux] Conway’s LUX method
    [repeated-given] a number is given twice
    [too-few-numbers] there are more blanks than numbers
    [full-lines] the full lines, the sum and the total of the numbers do not agree
    [line-equations] backtracking on the equations of the lines
    [row-and-column-partitions] pairing partitions into rows with partitions into columns
    [eight-images] a square of several different numbers has eight images
    [fewer-than-order] there are fewer such squares than rows
    [bruck-ryser] the Bruck–Ryser theorem, with Bruck’s on completing a set
    [finite-field] lines over a finite field
    [macneish] MacNeish’s product
    [wilson] Wilson’s construction
    [difference-matrix] a search for a quasi-difference matrix
    [transversals] the transversals of every reduced square
    [given-twice] a line has a symbol twice
    [line-matchings] matchings in rows, columns and symbols
    [one-factorisations] splitting bipartite graphs into matchings
    [reduced-squares] each is one reduced square with its rows and columns reordered
    [clique] a clique of that size
    [attacking-squares] that many squares are a move apart from one another
    [vertex-weights] weights on the vertices, of which one dominates only so much
    [isolated-vertex] a vertex has no neighbour
    [odd-cycle] a cycle of odd length
    [reductions] reduction rules, and a bound on what they leave
    [tree-decomposition] dynamic programming over a tree decomposition
    [cores] core-guided search with a SAT solver
    [tabu-search] tabu search
    [sat] a SAT solver
    [move-list] the whole list
    [every-sequence] playing out every sequence
    [record] the record
    [mirror-parity] jumps keep the parities of the file and the rank, and a half turn changes both
    [mirror-colours] the two armies keep to squares of different colours
    [breadth-first] breadth-first search
    [two-way-search] breadth-first search from both ends
    [each-must-move] each piece that is off its goal must move
    [separate-regions] a part of the board that no move leaves has more pieces than goals, or fewer
    [goal-attacked] in the final position the colours attack each other
    [engine] the engine’s choice, which is an estimate
    [games] the games
    [game] the moves of the game
    [capacity] that is the capacity
    [all-pieces] that is all the pieces that fit
    [common-divisor] every load is a multiple of the sizes’ common divisor
    [table-of-sums] dynamic programming over the sums
    [schroeppel-shamir] Schroeppel and Shamir’s meeting in the middle
    [expanding-core] Pisinger’s expanding core
    [dantzig] cutting the pieces would bring no more (Dantzig’s bound)
    [toll] Dantzig’s bound, with a limit on the number of pieces
    [total-size] the total size needs that many
    [large-pieces] that many pieces are each over half a bin
    [martello-toth] Martello and Toth’s bound
    [pattern-weights] weights on the pieces, of which a bin holds only so much
    [branch-and-price] branch and price
    [oversize] a piece is larger than a bin
    [cipher-key] the key
    [recount] a second count
    [bouton] Bouton’s theorem
    [sprague-grundy] the Sprague–Grundy theorem
    [ferguson] Ferguson’s theorem on misère subtraction games
    [guy-smith] Guy and Smith’s theorem
    [repeated-window] the values repeat for longer than the largest move
    [nim-values] the nim-values, heap by heap
    [backward-induction] backward induction
    [stopping-rule] the rule for stopping
    [convolution] the product of the dice’s polynomials
    [stationary] exact weights that a roll leaves unchanged
    [euler] Euler’s theorem
    [hierholzer] Hierholzer’s walk
    [moats] prices of the vertices, dual to the cheapest edges to walk again
    [pieces] no edge joins the pieces
    [one-way] one-way edges lead no walk from one vertex to another
    [one-trees] Held and Karp’s trees
    [only-tour] there is no other tour
    [branch-and-cut] branch and cut, with each bound worked out in integers
    [timetable-search] A* over the day’s trains
    [retrograde] retrograde analysis
    [exact-cover] an exact cover by whole colours
    [keystrokes] typed on the machine
    [product-rule] the product of the choices
    [cycle-catalogue] Rejewski’s catalogue of cycles
    [never-itself] a reflector never returns a letter to itself
    [bombe] the bombe, at every setting
    [code-table] the code’s table
    [points-gap] the gaps in points
    [flow-cuts] cuts in the flow of points
    [priced-cases] an argument by cases, with prices on results
   *[other] { $name }
}
evidence-summary = { $checked ->
    [one] 1 claim is
   *[other] { $checked } claims are
} checked by the rules{ $searched ->
    [0] , and none rests on search alone.
    [one] ; 1 rests on exhaustive search alone.
   *[other] ; { $searched } rest on exhaustive search alone.
}
claim-count = { $count } { $count-form ->
    [one] solution
   *[other] solutions
}
no-diagram = (Too large to show here: --picture FILE draws it.)

stopped-time = The time limit was reached, so the answer is not complete.
stopped-interrupt = Interrupted, so the answer is not complete.
stopped-memory = Going further needs more memory than --memory allows, so the answer is not complete.
stopped-size = No exact method here reaches a problem this large, so the answer is not complete.

too-little-memory = this question needs about { $megabytes } MB, which is more than --memory allows
picture-too-large = the picture would be too large: this format draws { $most } squares at most
internal-error = the checker refused igolka’s own answer ({ $fault }). This is a bug: please report it, with the command that you ran

not-an-answer = not an igolka answer (line { $line }, column { $column }: { $cause })
unknown-format = the answer has format { $format }, but this igolka reads only format { $known }
unknown-problem = this igolka knows no problem called “{ $name }”
bad-count = a count must be a string of at most { $most } digits

fault-envelope = the format or the problem’s name does not fit the question
fault-status = the status, the value, the bound and the counts do not fit one another
fault-stray-evidence = the evidence for “{ $claim }” belongs to no claim of this answer
fault-no-evidence = a claim comes without evidence
fault-unproved = the evidence does not prove “{ $claim }”
fault-other-question = this is an answer to another question
fault-counts = the counts cannot be right
fault-solution = solution { $number }: { $fault }
fault-repeated = it repeats an earlier one
fault-list-length = the list holds { $listed } solutions, which does not fit the count
