// Lets the user make one of the legal moves on a board: by two presses, or by dragging.

/** @import { Board } from "./board.js" */
/** @import { Json } from "../lib/api.js" */
/** @typedef {{ move: Json, path: string[] }} Legal */

const DRAG_PIXELS = 6;

export class Mover {
  /** @type {Legal[]} */
  #moves = [];
  #from = "";
  #board;
  #play;

  /**
   * @param {Board} board
   * @param {(move: Legal, isDragged: boolean) => unknown} play
   */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
    board.grid.element.addEventListener("pointerdown", (event) => this.#grab(event));
    board.grid.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#select("");
    });
  }

  /** @param {Legal[]} moves */
  offer(moves) {
    this.#moves = moves;
    this.#select("");
  }

  /**
   * @param {string} square
   * @param {{ atOnce?: boolean }} options `atOnce` plays a piece's move without asking where to.
   */
  press(square, { atOnce = false } = {}) {
    const move = atOnce ? this.#startingAt(square)[0] : this.#between(this.#from, square);
    if (move) return this.#make(move, false);
    this.#select(square !== this.#from && this.#startingAt(square).length > 0 ? square : "");
  }

  /** @param {string} square */
  #startingAt(square) {
    return this.#moves.filter(({ path }) => path[0] === square);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #between(from, to) {
    return this.#startingAt(from).find(({ path }) => path.at(-1) === to);
  }

  /**
   * @param {Legal} move
   * @param {boolean} isDragged
   */
  #make(move, isDragged) {
    this.offer([]);
    return this.#play(move, isDragged);
  }

  /** @param {string} square */
  #select(square) {
    this.#from = square;
    this.#board.markChoice({
      movable: this.#moves.map(({ path }) => path[0]),
      selected: [square],
      target: this.#startingAt(square).map(({ path }) => path[path.length - 1]),
    });
  }

  /** @param {PointerEvent} down */
  #grab(down) {
    const { grid } = this.#board;
    const from = this.#board.squareOf(grid.indexOf(down.target));
    const piece = this.#board.pieceAt(from);
    if (down.button !== 0 || !piece || this.#startingAt(from).length === 0) return;
    const holding = new AbortController();
    const { signal } = holding;
    const drag = (/** @type {PointerEvent} */ event) => {
      const [across, below] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!piece.classList.contains("held")) {
        if (Math.hypot(across, below) < DRAG_PIXELS) return;
        piece.classList.add("held");
        this.#select(from);
      }
      piece.style.transform = `translate(${across}px, ${below}px)`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      holding.abort();
      if (!piece.classList.contains("held")) return;
      const index = grid.indexOf(document.elementFromPoint(event.clientX, event.clientY));
      const isDropped = event.type === "pointerup" && index >= 0;
      const move = isDropped && this.#between(from, this.#board.squareOf(index));
      if (move) return this.#make(move, true);
      piece.classList.remove("held");
      piece.style.transform = "";
      this.#select("");
    };
    addEventListener("pointermove", drag, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }
}
