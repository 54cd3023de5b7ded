// A rectangle of buttons that is one stop for Tab; the arrow keys move within it.

import { fill, h, styled } from "../lib/dom.js";
import { range } from "../lib/lists.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Grid {
  /** @type {HTMLButtonElement[]} */
  cells = [];
  columns = 0;
  /** The cell that has the focus, or had it last. */
  current = 0;

  /**
   * @param {string} label
   * @param {string} kind A class for the style sheets.
   * @param {(index: number) => unknown} press
   */
  constructor(label, kind, press) {
    this.element = h("div", {
      class: `grid ${kind}`,
      role: "group",
      "aria-label": label,
      onclick: (/** @type {Event} */ event) => {
        const index = this.indexOf(event.target);
        if (index < 0) return;
        // Safari does not focus a button that is clicked.
        this.cells[index].focus({ preventScroll: true });
        return press(index);
      },
      onfocusin: (/** @type {Event} */ event) => this.#settle(this.indexOf(event.target)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#walk(event),
    });
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    const cell = target instanceof Element && target.closest("button");
    return cell ? this.cells.indexOf(cell) : -1;
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  resize(columns, rows) {
    if (columns === this.columns && columns * rows === this.cells.length) return;
    if (!(columns * rows <= 10_000)) throw new RangeError("too many cells to show");
    this.columns = columns;
    this.cells = range(columns * rows).map(() => h("button", { type: "button", tabindex: -1 }));
    this.current = 0;
    this.#settle(0);
    fill(styled(this.element, { columns, rows }), this.cells);
  }

  /**
   * @param {number} index
   * @param {string} label
   * @param {string} className
   * @param {Child | Child[]} content
   */
  paint(index, label, className, content) {
    Object.assign(this.cells[index], { ariaLabel: label, className });
    fill(this.cells[index], content);
  }

  /** @param {number} index */
  #settle(index) {
    if (!this.cells[index]) return;
    this.cells[this.current].tabIndex = -1;
    this.cells[index].tabIndex = 0;
    this.current = index;
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const column = (this.current % this.columns) + across;
    if (column < 0 || column >= this.columns) return;
    this.cells[this.current + across + down * this.columns]?.focus();
  }
}

/**
 * A cell's name in answers, such as r1c2.
 * @param {number} index
 * @param {number} columns
 */
export function cellName(index, columns) {
  return `r${Math.floor(index / columns) + 1}c${(index % columns) + 1}`;
}
