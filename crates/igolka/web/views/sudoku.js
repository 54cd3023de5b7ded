// Filling in a sudoku, with hints one step at a time.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { randomSeed } from "../lib/lists.js";
import { choices, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";
import { cellName, Grid } from "../parts/grid.js";
import { paint, readStep } from "./sudoku/cells.js";

/** @import { Json, Posed } from "../lib/api.js" */

const DEFAULTS = {
  /** The clues and the shape, as in a question. @type {Json} */
  puzzle: {
    grid: "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    size: 9,
  },
  /** The user's digits, by the cell's number. @type {Record<number, number>} */
  entries: {},
  /** The candidates that hints have left, by the cell's name. @type {Record<string, number[]>} */
  marks: {},
  showsCandidates: false,
  /** "hint", "solve" or nothing. */
  ask: "",
};

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  return problem === "sudoku.solve" && { puzzle: question };
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  const state = visit.open(DEFAULTS);
  const next = visit.latest();
  /** What the rules say of the clues, and of the grid with the entries. @type {Json} */
  let [clues, now] = [await post("rules/sudoku", state.puzzle, visit.signal), null];
  let setsClues = false;
  let difficulty = "medium";
  /** @type {ReturnType<typeof readStep> | undefined} */
  let step;

  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const grid = new Grid(t("sudoku"), "digits", () => {});
  const pad = h("div", { class: "pad", role: "group", "aria-label": t("digits") });
  const apply = ui.button(t("applyHint"), applyStep, { hidden: true });

  /** @param {number[]} digits */
  function written(digits) {
    const separator = clues.symbols.some((/** @type {string} */ each) => each.length > 1)
      ? " "
      : "";
    return digits.map((digit) => clues.symbols[digit - 1] ?? ".").join(separator);
  }

  function filledIn() {
    /** @type {number[]} */
    const digits = clues.digits.map(
      (/** @type {number} */ clue, /** @type {number} */ cell) => clue || state.entries[cell] || 0,
    );
    const marks = { ...state.puzzle.marks, ...state.marks };
    digits.forEach((digit, cell) => {
      if (digit) delete marks[cellName(cell, clues.symbols.length)];
    });
    return { ...state.puzzle, grid: written(digits), marks };
  }

  /** @param {Partial<Parameters<typeof paint>[2]>} extras */
  function draw(extras = {}) {
    const showsCandidates = state.showsCandidates || Boolean(step?.removals.length);
    const { diagonal } = state.puzzle;
    paint(grid, now, { clues: clues.digits, diagonal, showsCandidates, step, ...extras });
    apply.hidden = !step;
  }

  async function hint() {
    const signal = next();
    const solved = await post("solve", { problem: "sudoku.solve", question: state.puzzle }, signal);
    const solution = solved.unique ? solved.witness.flat() : now.digits;
    const wrong = Object.keys(state.entries)
      .map(Number)
      .filter((cell) => now.digits[cell] !== solution[cell]);
    if (wrong.length > 0) {
      status.textContent = t("wrongEntries", { n: wrong.length });
      return draw({ wrong });
    }
    const question = { ...filledIn(), hint: true };
    return panel.ask({ problem: "sudoku.explain", question }, ({ steps }) => {
      step = steps?.[0] && readStep(steps[0], clues.symbols.length);
      draw();
    });
  }

  function applyStep() {
    if (!step) return;
    const marks = { ...state.marks };
    for (const { cell, digit } of step.removals) {
      const name = cellName(cell, clues.symbols.length);
      /** @type {number[]} */
      const left = now.candidates[cell].filter((/** @type {number} */ each) => each !== digit);
      marks[name] = left.filter((each) => marks[name]?.includes(each) ?? true);
    }
    const placed = step.place && { [step.place.cell]: step.place.digit };
    return change({ marks, entries: { ...state.entries, ...placed }, ask: "hint" });
  }

  async function show() {
    panel.clear();
    step = undefined;
    now = await post("rules/sudoku", filledIn(), next());
    draw();
    const empty = now.digits.filter((/** @type {number} */ digit) => digit === 0).length;
    const progress = now.clashes.length > 0 ? t("digitsClash") : t("emptyCells", { n: empty });
    status.textContent = now.solved ? t("solved") : progress;
    if (state.ask === "hint" && !now.solved) hint();
    if (state.ask !== "solve") return;
    panel.ask({ problem: "sudoku.solve", question: state.puzzle }, ({ witness }) =>
      draw({ solution: witness?.flat() }),
    );
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function change(changes, keepOld = false) {
    visit.save(Object.assign(state, { ask: "" }, changes), { keepOld });
    return show();
  }

  /** @param {number} digit 0 erases. */
  function enter(digit) {
    const { [grid.current]: _, ...entries } = state.entries;
    if (setsClues) {
      clues.digits[grid.current] = digit;
      const puzzle = { ...state.puzzle, grid: written(clues.digits) };
      return change({ puzzle, entries, marks: {} });
    }
    if (clues.digits[grid.current]) return;
    return change({ entries: digit ? { ...entries, [grid.current]: digit } : entries });
  }

  function layPad() {
    const key = (/** @type {string} */ symbol, /** @type {number} */ index) =>
      ui.button(symbol, () => enter(index + 1));
    const erase = ui.button("⌫", () => enter(0), { "aria-label": t("erase") });
    fill(pad, clues.symbols.map(key), erase);
  }

  /** @param {Json} puzzle */
  async function load(puzzle) {
    clues = await post("rules/sudoku", puzzle, next());
    layPad();
    return change({ puzzle, entries: {}, marks: {} }, true);
  }

  function generate() {
    const question = { count: 1, size: 9, difficulty, symmetry: "half-turn" };
    return panel.ask(
      { problem: "sudoku.generate", question, seed: randomSeed() },
      ({ puzzles }) => puzzles?.[0] && load({ grid: puzzles[0].grid, size: 9 }),
    );
  }

  grid.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = clues.symbols.indexOf(event.key.toUpperCase()) + 1;
    return (digit > 0 || ["Backspace", "Delete", "0", "."].includes(event.key)) && enter(digit);
  });
  layPad();
  await show();
  const levels = choices(["easy", "medium", "hard", "expert", "extreme"]);
  return ui.stage(
    [grid.element, pad, status],
    [
      ui.row(
        ui.primary(t("hint"), () => change({ ask: "hint" })),
        apply,
        ui.button(t("solve"), () => change({ ask: "solve" })),
        ui.button(t("startAgain"), () => change({ entries: {}, marks: {} }, true)),
      ),
      ui.row(
        ui.checkbox(t("candidates"), state.showsCandidates, (showsCandidates) =>
          change({ showsCandidates }),
        ),
        ui.checkbox(t("setClues"), false, (value) => {
          setsClues = value;
        }),
      ),
      panel.element,
      ui.row(
        ui.select(t("difficulty"), levels, difficulty, (value) => {
          difficulty = value;
        }),
        ui.button(t("newPuzzle"), generate),
        ui.button(t("emptyGrid"), () => load({ grid: ".".repeat(81), size: 9 })),
      ),
      ui.help(t("sudokuHelp")),
      fileBox(visit, "sudoku.solve", t("dropSudoku"), ({ question }) =>
        load(question.puzzles?.[0] ?? question),
      ),
    ],
  );
}
