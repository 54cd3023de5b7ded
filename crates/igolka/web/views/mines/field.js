// Drawing a minefield.

import { classes, h, styled } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cellName } from "../../parts/grid.js";

/** @import { Json } from "../../lib/api.js" */

/**
 * Only certainty is shown as 0 or 100.
 * @param {Json} odds
 * @param {string} name
 */
function percent({ probability, safe, mined }, name) {
  if (safe?.includes(name)) return 0;
  if (mined?.includes(name)) return 100;
  const chance = probability?.[name];
  return chance === undefined ? null : Math.max(1, Math.min(99, Math.round(100 * chance)));
}

/**
 * @param {import("../../parts/grid.js").Grid} grid
 * @param {string[]} board Rows as in a question.
 * @param {{ flags?: number[], mines?: number[], blast?: number, odds?: Json }} look
 */
export function paint(grid, board, { flags = [], mines = [], blast, odds = {} }) {
  const columns = board[0].length;
  grid.resize(columns, board.length);
  [...board.join("")].forEach((sign, cell) => {
    const name = cellName(cell, columns);
    if (/\d/.test(sign)) {
      grid.paint(cell, `${name}, ${sign}`, `open near-${sign}`, sign !== "0" && sign);
      return;
    }
    const isFlagged = sign === "*" || flags.includes(cell);
    const isMine = mines.includes(cell);
    const chance = percent(odds, name);
    const className = classes({
      blast: cell === blast,
      safe: chance === 0,
      risky: chance,
      advised: odds.click?.cell === name,
    });
    const said = t(isMine ? "mine" : isFlagged ? "flag" : "closed");
    const label = `${name}, ${said}${chance === null ? "" : `, ${chance}%`}`;
    const figure = isMine ? "✹" : isFlagged ? "⚑" : chance !== null && h("small", {}, chance);
    grid.paint(cell, label, className, figure);
    styled(grid.cells[cell], { risk: `${chance ?? 0}%` });
  });
}
