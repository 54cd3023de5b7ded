// Setting a tray of sliding tiles: shuffled, or typed in.

import { read } from "../../lib/api.js";
import { range } from "../../lib/lists.js";
import { t } from "../../lib/words.js";
import * as ui from "../../parts/controls.js";

/** @import { Json } from "../../lib/api.js" */

const SLIDES = 50;

/**
 * Slides tiles at random from the goal, so that the way back exists.
 * @param {number[]} size
 */
function shuffled(size) {
  const [columns, area] = [size[0], size[0] * size[1]];
  const goal = range(area).map((cell) => (cell + 1) % area);
  const tiles = [...goal];
  let [gap, before] = [area - 1, -1];
  for (const _ of range(SLIDES)) {
    const beside = [gap % columns > 0 ? gap - 1 : -1, (gap + 1) % columns > 0 ? gap + 1 : -1];
    const cells = [...beside, gap - columns, gap + columns];
    const open = cells.filter((cell) => cell >= 0 && cell < area && cell !== before);
    [before, gap] = [gap, open[Math.floor(Math.random() * open.length)]];
    [tiles[before], tiles[gap]] = [tiles[gap], 0];
  }
  return { size, tiles, goal };
}

/**
 * @param {Json} question
 * @param {(question: Json) => unknown} pose
 */
export function trayControls(question, pose) {
  let { size } = question;
  const typed = async (/** @type {string} */ tiles) => {
    const posed = await read("fifteen.solve", new Blob([tiles]), {}, AbortSignal.timeout(30_000));
    return pose(posed.question.puzzles?.[0] ?? posed.question);
  };
  return ui.row(
    ui.sides(size, [2, 5], (value) => {
      size = value;
      return pose(shuffled(size));
    }),
    ui.button(t("shuffle"), () => pose(shuffled(size))),
    ui.text(t("typeTiles"), "", (tiles) => tiles && typed(tiles)),
  );
}
