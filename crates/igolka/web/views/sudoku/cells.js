// Drawing a sudoku's cells, with a hint over them.

import { classes, h, styled } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cellName } from "../../parts/grid.js";

/** @import { Json } from "../../lib/api.js" */
/** @typedef {{ cell: number, digit: number }} Candidate */

/**
 * @param {Json} step A step of `sudoku.explain`.
 * @param {number} size
 * @returns {{ place?: Candidate, removals: Candidate[], pattern: Candidate[] }}
 */
export function readStep({ place, remove = [], pattern = [] }, size) {
  const candidate = (/** @type {string} */ text) => {
    const [row, column, digit] = (text.match(/\d+/g) ?? []).map(Number);
    return { cell: (row - 1) * size + column - 1, digit };
  };
  return {
    place: place && candidate(place),
    removals: remove.map(candidate),
    pattern: pattern.map(candidate),
  };
}

/**
 * @param {import("../../parts/grid.js").Grid} grid
 * @param {Json} now What the rules say of the grid.
 * @param {object} look
 * @param {number[]} look.clues
 * @param {boolean} look.diagonal
 * @param {boolean} look.showsCandidates
 * @param {ReturnType<typeof readStep>} [look.step]
 * @param {number[]} [look.wrong]
 * @param {number[]} [look.solution]
 */
export function paint(grid, { symbols, digits, regions, candidates, clashes }, look) {
  const { clues, step, wrong = [], solution } = look;
  const size = symbols.length;
  grid.resize(size, size);
  styled(grid.element, { marks: Math.ceil(Math.sqrt(size)) });
  grid.cells.forEach((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const hinted = step?.place?.cell === cell ? step.place.digit : 0;
    const digit = solution?.[cell] ?? (digits[cell] || hinted);
    const here = (/** @type {Candidate[]} */ list = []) => list.filter((it) => it.cell === cell);
    const pencilled = (/** @type {string} */ symbol, /** @type {number} */ index) => {
      const isIn = (/** @type {Candidate[]} */ list = []) =>
        here(list).some((it) => it.digit === index + 1);
      const className = classes({ removed: isIn(step?.removals), used: isIn(step?.pattern) });
      return h("span", { class: className }, candidates[cell].includes(index + 1) && `${symbol} `);
    };
    const isWrong = !solution && (clashes.includes(cell) || wrong.includes(cell));
    const className = classes({
      clue: clues[cell],
      told: digit !== digits[cell],
      wrong: isWrong,
      hinted: hinted || here(step?.removals).length,
      pattern: here(step?.pattern).length,
      diagonal: look.diagonal && (row === column || row + column === size - 1),
      "wall-right": column < size - 1 && regions[cell] !== regions[cell + 1],
      "wall-below": row < size - 1 && regions[cell] !== regions[cell + size],
    });
    const left = look.showsCandidates
      ? candidates[cell].map((/** @type {number} */ it) => symbols[it - 1])
      : [];
    const said = symbols[digit - 1] ?? [t("empty"), ...left].join(" ");
    const label = [cellName(cell, size), said, isWrong && t("wrong")];
    const marks = look.showsCandidates && h("small", {}, symbols.map(pencilled));
    grid.paint(cell, label.filter(Boolean).join(", "), className, symbols[digit - 1] ?? marks);
  });
}
