## The texts of --help.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-shared = Options of every command
heading-examples = Examples

help-igolka = Exact answers to the classic problems of recreational mathematics: solved, drawn and checked
help-igolka-examples =
    igolka board table 8
    igolka board dominate queen 8 --count --picture guards.svg
    igolka examples
help-json = Print one JSON answer and nothing else
help-picture = Also draw the answer: .svg, .png or .tex (TikZ)
help-certificate = Also prove the bound or the impossibility, into files that start with PATH
help-time-limit = Stop then and print the best so far, as Ctrl-C does: 90s, 5m, 2h
help-threads = How many threads to use (default: all cores)
help-memory = The memory to keep within: 500M, 4G (default: half of what there is)
help-seed = The seed of the random choices (default: fixed)
help-lang = The language of messages (default: from the locale)
help-help = Show this help
help-version = Show the version

help-board = Chess pieces on a board: independence and domination
help-board-examples =
    igolka board table 8
    igolka board independent queen 8 --count --classes
    igolka board dominate knight 8x10 --holes a1,h10
help-independent = The most pieces of which none attacks another
help-independent-examples =
    igolka board independent queen 8 --count --classes
    igolka board independent queen 8 --with d4 --all
    igolka board independent amazon 10 --picture amazons.png
    igolka board independent knight 1..12 --pieces 3 --count --bfile
help-dominate = The fewest pieces that attack every empty square
help-dominate-examples =
    igolka board dominate queen 8 --count --classes
    igolka board dominate knight 8 --total
    igolka board dominate queen 1..12 --independent
    igolka board dominate queen 25 --time-limit 10s
help-table = Both questions for all six pieces, with the number of ways
help-table-examples =
    igolka board table 8
    igolka board table 6 --torus --picture table.svg
help-graph = The piece’s graph, for other programs
help-graph-examples =
    igolka board graph queen 8 --format dimacs
    igolka board graph knight 3x4 --format dot --picture knight.svg
help-piece = queen, rook, bishop, knight, king or pawn; a letter; a Russian name; a fairy piece (amazon, camel, zebra, wazir, nightrider, …); or Betza notation (RN, fW3, "(1,4)")
help-size = 8, or files by ranks as in 8x10. A range, 1..12 or 4x1..12, gives a sequence
help-torus = Let every move wrap around the edges
help-holes = Missing squares, as in a1,h8. They stop a line; leapers jump them
help-with = Squares that already hold such a piece. They count in the answer
help-count = Count the placements
help-classes = Also count them up to rotation and reflection
help-pieces = Place exactly P pieces, rather than the best number
help-all = List every placement as it is found; with --classes, one of each class
help-bfile = Print an OEIS b-file of the classes, the count or else the value
help-total = Occupied squares must be attacked too
help-also-independent = No piece may attack another
help-format = dimacs (the default), graph6 or dot

help-verify = Check a JSON answer against the rules, without searching
help-verify-examples =
    igolka board independent knight 8 --json > answer.json
    igolka verify answer.json --strict
help-answer = The answer’s file, gzipped or not; - reads standard input
help-strict = Also refuse an answer with a claim that rests on search alone

help-examples = List the famous problems, or run one
help-examples-examples =
    igolka examples
    igolka examples eight-queens --picture queens.png
help-example-name = The example to run

help-completions = Print a completion script for a shell
help-completions-examples =
    igolka completions bash > ~/.local/share/bash-completion/completions/igolka
    igolka completions fish > ~/.config/fish/completions/igolka.fish
help-man = Write a man page for every command into a folder
help-man-examples =
    igolka man ~/.local/share/man/man1
    igolka man ~/.local/share/man/ru/man1 --lang ru
help-man-folder = The folder; it is made if it is missing
heading-name = Name
help-schema = Print the JSON Schema of a problem’s question or answer
help-schema-examples =
    igolka schema
    igolka schema board.dominate
    igolka schema board.dominate --answer
help-schema-problem = The problem, as its answers name it. Without one, list them all
help-schema-answer = The schema of the answer, and not of the question
flag-is-no-question = --{ $flag } is no part of the question, and has no effect here
help-shell = bash, zsh, fish, elvish or powershell
