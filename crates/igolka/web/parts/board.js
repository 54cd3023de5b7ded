// A chequered board with pieces on it.

import { classes, fill, h, motion, styled, svg } from "../lib/dom.js";
import { isDrawable, placeOf, squareAt } from "../lib/squares.js";
import { named } from "../lib/words.js";
import { Grid } from "./grid.js";

/** @typedef {{ at: string, side?: string, figure?: string, tile?: number }} Piece */
/**
 * @typedef {object} Scene
 * @property {number[]} size
 * @property {Piece[]} pieces
 * @property {Record<string, string[] | undefined>} marks Squares by the class that they get.
 * @property {string[][]} [lines] Paths to draw over the board.
 * @property {boolean} [flipped]
 */

const HOP_MILLISECONDS = 170;

export class Board {
  /** @type {Scene} */
  #scene = { size: [0, 0], pieces: [], marks: {} };
  /** Marks of a move that is being chosen. @type {Scene["marks"]} */
  #choice = {};
  /** @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  #layer = h("div", { class: "pieces", "aria-hidden": "true" });
  #lines = svg("svg", { class: "lines", "aria-hidden": "true" });

  /**
   * @param {string} label
   * @param {(square: string) => unknown} press
   */
  constructor(label, press) {
    this.grid = new Grid(label, "squares", (index) => press(this.squareOf(index)));
    this.element = h("div", { class: "board" }, this.grid.element, this.#layer, this.#lines);
  }

  /** @param {number} index */
  squareOf(index) {
    const [files, ranks] = this.#scene.size;
    const cell = this.#scene.flipped ? files * ranks - 1 - index : index;
    return squareAt(cell % files, ranks - 1 - Math.floor(cell / files));
  }

  /** @param {string} square */
  pieceAt(square) {
    return this.#pieces.get(square);
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (!isDrawable(scene.size)) throw new RangeError("the board is too large to show");
    this.#scene = scene;
    const [columns, rows] = scene.size;
    this.grid.resize(columns, rows);
    styled(this.element, { columns, rows });
    this.element.classList.toggle(
      "tray",
      scene.pieces.some((piece) => piece.tile),
    );
    const placed = (/** @type {Piece} */ piece) => styled(figure(piece), this.#spot(piece.at));
    this.#pieces = new Map(scene.pieces.map((piece) => [piece.at, placed(piece)]));
    fill(this.#layer, [...this.#pieces.values()]);
    this.trace(scene.lines ?? []);
    this.#paint();
  }

  /** @param {string[][]} paths */
  trace(paths) {
    this.#lines.setAttribute("viewBox", `-0.5 -0.5 ${this.#scene.size.join(" ")}`);
    const drawn = (/** @type {string[]} */ path) => {
      const spots = path.map((square) => this.#spot(square));
      const { x, y } = spots[spots.length - 1];
      const points = spots.map((spot) => `${spot.x},${spot.y}`).join(" ");
      return [svg("polyline", { points }), svg("circle", { cx: x, cy: y, r: 0.13 })];
    };
    fill(this.#lines, paths.filter((path) => path.length > 1).flatMap(drawn));
  }

  /** @param {Scene["marks"]} marks */
  markChoice(marks) {
    this.#choice = marks;
    this.#paint();
  }

  /**
   * Carries the piece at the start of a path along it, hop by hop.
   * @param {string[]} path
   */
  async slide(path) {
    const piece = this.#pieces.get(path[0]);
    if (!piece || path.length < 2) return;
    const frames = path.map((square) => {
      const { x, y } = this.#spot(square);
      return { translate: `${x * 100}% ${y * 100}%`, zIndex: 1, easing: "ease-in-out" };
    });
    const duration = motion(HOP_MILLISECONDS * (path.length - 1));
    piece.animate(frames, { duration, fill: "forwards" });
    // An animation never finishes in a hidden tab, and the game must go on there too.
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** @param {string} square */
  #spot(square) {
    const { file, rank } = placeOf(square);
    const [files, ranks] = this.#scene.size;
    return this.#scene.flipped
      ? { x: files - 1 - file, y: rank }
      : { x: file, y: ranks - 1 - rank };
  }

  #paint() {
    const { size, pieces, marks } = this.#scene;
    const sets = Object.entries({ ...marks, ...this.#choice }).map(([name, squares]) => ({
      name,
      squares: new Set(squares),
    }));
    const standing = new Map(pieces.map((piece) => [piece.at, describe(piece)]));
    this.grid.cells.forEach((cell, index) => {
      const square = this.squareOf(index);
      const { file, rank } = placeOf(square);
      const names = sets.filter((set) => set.squares.has(square)).map((set) => set.name);
      const spoken = names.filter((name) => name !== "movable").map((name) => named("mark", name));
      const label = [square, standing.get(square), ...spoken].filter(Boolean).join(", ");
      const shade = classes({ dark: (file + rank) % 2 === 0 });
      this.grid.paint(index, label, [shade, ...names].join(" "), null);
      cell.dataset.square = square;
      cell.dataset.rank = index % size[0] === 0 ? square.slice(1) : "";
      cell.dataset.file = index >= size[0] * (size[1] - 1) ? square[0] : "";
    });
  }
}

/** @param {Piece} piece */
function describe({ side = "white", figure: name, tile }) {
  return String(
    tile ?? (name ? `${named("choice", name)} (${named("mark", side)})` : named("mark", side)),
  );
}

/** @param {Piece} piece */
function figure({ side = "white", figure: name, tile }) {
  if (tile) return h("div", { class: "piece" }, h("span", { class: "tile" }, tile));
  if (!name) return h("div", { class: "piece" }, h("span", { class: `man ${side}` }));
  const src = `/api/pieces/${side}/${encodeURIComponent(name)}`;
  return h("div", { class: "piece" }, h("img", { src, alt: "" }));
}
