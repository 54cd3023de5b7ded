// The front page: a title and two sentences for each example, in the order shown.

export const cardsEn = {
  "eight-queens": [
    "Eight queens",
    "Put eight queens on the board so that none attacks another. Max Bezzel asked in 1848, and Gauss tried to count the ways.",
  ],
  "first-move": [
    "Ugolki",
    "Race your pieces to the far corner, jumping over friend and foe. Play one of eight levels, then see where you went wrong.",
  ],
  inkala: [
    "The hardest sudoku",
    "Newspapers gave that name to Arto Inkala’s puzzle of 2012. Try it, and ask for one step at a time when you are stuck.",
  ],
  salesman: [
    "The travelling salesman",
    "What is the shortest way round twenty capitals of Europe? Add a town of your own and watch the tour change.",
  ],
  "five-queens": [
    "Five queens",
    "How few queens can guard every square? Jaenisch studied the question in 1862.",
  ],
  guarini: [
    "Guarini’s knights",
    "Two white and two black knights must change places on nine squares. The puzzle is five centuries old.",
  ],
  map: [
    "Colouring a map",
    "Neighbours must differ in colour. Are three colours enough for South America?",
  ],
  barbarossa: [
    "Enigma",
    "This is the start of a German message of July 1941, with its key. Type on the machine and watch the rotors turn.",
  ],
  "eight-puzzle": [
    "Sliding tiles",
    "No position of eight tiles takes longer to put in order than this one. Try it, then shuffle a tray of fifteen.",
  ],
  "one-two-one": [
    "Minesweeper",
    "What lies behind the numbers 1, 2, 1? See the exact chance of a mine in every cell, here or in a whole game.",
  ],
  marienbad: [
    "Nim at Marienbad",
    "In the film, the stranger always loses this game of matches. Can you do better?",
  ],
  koenigsberg: [
    "The bridges of Königsberg",
    "Can one walk cross each of the seven bridges just once? Euler’s answer began the theory of graphs.",
  ],
  vigenere: [
    "The indecipherable cipher",
    "Vigenère’s cipher kept that name for centuries. Count its letters, or let the solver read it without the key.",
  ],
  "bartenev-square": [
    "Corner to corner",
    "Four pieces cross the board by steps and jumps. How few moves do they need?",
  ],
  "hidden-loser": [
    "Level, and yet out",
    "A team can share the lead and have no chance left. Drop in your own league to see who can still win.",
  ],
  "knight-guards": [
    "Knights on guard",
    "Every free square must be a knight’s move from a knight. The fewest can do it in just one way and its mirror image.",
  ],
  "peaceable-queens": [
    "Peaceable armies",
    "White and black queens share a board, and no queen attacks an enemy. How large can the two equal armies be?",
  ],
  "nine-colours": [
    "Queens of many colours",
    "Fill the board with queens so that no two of a colour attack each other. Eight colours look enough, but are they?",
  ],
  "eight-pieces": [
    "One side’s eight pieces",
    "Can a king, a queen, two rooks, two bishops and two knights attack all 64 squares? It depends on the bishops’ colours.",
  ],
  "torus-queens": [
    "Queens on a doughnut",
    "Join the board’s opposite edges, and diagonals run round and round. Do eight queens still fit?",
  ],
  duerer: [
    "Dürer’s magic square",
    "The square in “Melencolia I” has its year, 1514, in the bottom row. See what else adds up to 34.",
  ],
  "euler-spoiler": [
    "Euler’s mistake",
    "Euler thought that no Graeco-Latin square has ten rows. One was found in 1959, and here is another.",
  ],
  lorry: [
    "Loading a lorry",
    "Eight crates wait, and the lorry takes only so much. Which of them fill it best?",
  ],
  "peace-sign": [
    "The peace sign",
    "It is two letters of the flag semaphore, one over the other. Spell your own name in flags or in Morse.",
  ],
};
