// A minesweeper position that is set by hand, with its odds.

import { range } from "../../lib/lists.js";
import { t } from "../../lib/words.js";
import { AnswerPanel } from "../../parts/answer.js";
import * as ui from "../../parts/controls.js";
import { Grid } from "../../parts/grid.js";
import { paint } from "./field.js";

/**
 * @param {import("../../lib/address.js").Visit} visit
 * @param {{ question: { board: string[], mines?: number } }} state
 */
export async function study(visit, { question }) {
  const panel = new AnswerPanel(visit, { showsNotes: false });
  let sign = "1";
  const grid = new Grid(t("mines"), "minefield", (cell) =>
    put(cell, question.board.join("")[cell] === sign ? "?" : sign),
  );

  function show() {
    paint(grid, question.board, {});
    panel.ask({ problem: "mines.solve", question }, (odds) =>
      paint(grid, question.board, { odds }),
    );
  }

  /** @param {Partial<typeof question>} changes */
  function change(changes) {
    visit.save({ question: Object.assign(question, changes) });
    show();
  }

  /**
   * @param {number} cell
   * @param {string} value
   */
  function put(cell, value) {
    const [row, column] = [Math.floor(cell / grid.columns), cell % grid.columns];
    const old = question.board[row];
    change({
      board: question.board.with(row, old.slice(0, column) + value + old.slice(column + 1)),
    });
  }

  const resize = (/** @type {number[]} */ [columns, rows]) => {
    const cut = (/** @type {number} */ row) => (question.board[row] ?? "").slice(0, columns);
    change({ board: range(rows).map((row) => cut(row).padEnd(columns, "?")) });
  };
  grid.element.addEventListener("keydown", ({ key }) => {
    if (/^[0-8?]$/.test(key)) put(grid.current, key);
    if (key === "Backspace" || key === "Delete") put(grid.current, "?");
  });
  show();
  /** @type {[string, string][]} */
  const signs = [..."012345678?"].map((each) => [each, each]);
  const tools = ui.segments(t("tool"), signs, sign, (value) => {
    sign = value;
  });
  return {
    field: [ui.scrolling(t("minefield"), grid.element), tools],
    controls: [
      ui.row(
        ui.sides([question.board[0].length, question.board.length], [1, 60], resize),
        ui.number(t("minesInAll"), question.mines ?? 0, [0, 3600], (mines) =>
          change({ mines: mines || undefined }),
        ),
      ),
      ui.help(t("studyHelp")),
      panel.element,
    ],
  };
}
