## Any text or table.

read-at-line = line { $line }: { $cause }
read-open-quote = a quotation mark is never closed
read-number-missing = a number is missing at the end of the line
read-not-whole = “{ $word }” stands where a whole number, 0 or more, should be
read-not-number = “{ $word }” stands where a number should be

## Graph files that cannot be read.

read-no-graph = it holds no edges in any known format; the simplest is two names to a line, such as “Anna, Boris”
read-no-memory = the graph does not fit the memory limit
read-several-graphs = a second graph starts here; give one graph at a time
read-vertex-beyond = there is no vertex { $vertex }: the header declares { $size }
read-both-bases = both 0 and { $size } are used as vertices, but the header declares only { $size }; number them from 1 or from 0
read-dimacs-no-header = an edge comes before the line “p edge VERTICES EDGES”
read-dimacs-other = “p { $kind }” starts a problem that is not a plain graph
read-dimacs-line = “{ $text }” is neither an edge nor a comment
read-binary-length = binary DIMACS has { $found } bytes after its preamble, where a graph of order { $size } needs { $needed }
read-graph6-character = graph6 and sparse6 have no character “{ $character }”
read-graph6-length = read as graph6, this is a graph of order { $size }, whose edges should take a length of { $needed }, not { $found }
read-market-banner = the banner must say “matrix coordinate” or “matrix array”
read-market-surplus = there are more values than the matrix has places
read-market-short = the file ends before the value in row { $row }, column { $column }
read-as-metis = { $cause } (it is read as METIS because its lines differ in length; write a list of edges with two vertices to a line, or lists of neighbours as “1: 2 3 4”)
read-metis-surplus = there are more lines than vertices, of which the header declares { $size }
read-metis-short = the file ends after vertex { $found } of { $size }
read-metis-one-way = vertex { $a } lists { $b } as a neighbour, but { $b } does not list { $a }
read-ragged = this row has { $found } cells and line { $other } has { $expected }, so it is unclear what is joined; quote names that hold a separator, and write lists of neighbours as “A: B, C”
read-third-name = the vertex “{ $name }” stands after the two ends of an edge; write lists of neighbours as “A: B, C”, or add the header “from, to, note” to have it passed over
read-counts-or-edge = “{ $size } { $edges }” may be an edge, or the counts of vertices and edges; for counts write “p edge { $size } { $edges }”, and for an edge put the header “from to” above it
read-matrix-or-edges = this may be a { $size }×{ $size } matrix or a list of edges with weights; name the rows and columns of a matrix, or put the header “from, to, weight” above a list
read-not-square = the matrix is { $rows }×{ $columns }, but that of a graph is square
read-matrix-row = the matrix has a row “{ $name }” but no such column
read-matrix-width = the matrix has { $size } columns, but this row has { $found }
read-matrix-entry = “{ $word }” is no entry of a matrix; write 1 for an edge and 0 for none
read-list-line = “{ $text }” is not written like the other lines, with one “{ $mark }” after the vertex
read-list-spaces = “{ $name }” may be one neighbour or two; put commas between the neighbours
read-dot-opening = DOT must start with “graph NAME {"{"}”, with the name in quotes if it is more than a word
read-dot-unexpected = DOT does not allow “{ $text }” here; put quotes round a name that has spaces or signs
read-dot-unclosed = the file ends before the closing “{ $sign }”
read-dot-comment = a comment is never closed
read-dot-deep = subgraphs are nested more than { $depth } deep
read-foreign = it looks like { $format }, which is not supported; save the graph as a list of edges in CSV
read-no-name = a vertex has no name

## Warnings about graph files.

read-edge-count = the header gives the number of edges as { $claimed }, but the file has { $found }
read-from-zero = the vertices are numbered from 0, not from 1
read-directed = the graph is directed; each arc is read as an edge
read-vertex-weights = the weights of the vertices are ignored
read-counts = this is read as a header that gives the number of vertices as { $size }
read-title = “{ $text }” is read as a title; if it is a vertex, move it below the edges
read-edge-or-header = “{ $a }” and “{ $b }” are read as an edge; if they are a header, call the columns “from” and “to”
read-gaps = { $missing ->
    [one] 1 number below { $greatest } is in no edge and is
   *[other] { $missing } numbers below { $greatest } are in no edge and are
} left out; to keep such a vertex, write it on a line by itself
read-near-twins = “{ $a }” and “{ $b }” are read as two vertices
read-dot-labels = the vertices are named by their labels, not by their numbers
read-stray-word = “{ $name }” is read as a vertex, though most of them are numbers
read-comma = “{ $text }” is read as { $read }; to leave no doubt, write decimals with a point and thousands with no mark
