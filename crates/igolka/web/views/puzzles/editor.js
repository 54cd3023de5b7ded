// Setting a transfer or a swap by hand.

import { h } from "../../lib/dom.js";
import { toggled, without } from "../../lib/lists.js";
import { within } from "../../lib/squares.js";
import { choices, named, t } from "../../lib/words.js";
import * as ui from "../../parts/controls.js";
import { PIECES } from "../chessboard.js";

/** @import { Json } from "../../lib/api.js" */

const LONGEST_SIDE = 16;

/**
 * @param {import("../../parts/board.js").Board} board
 * @param {import("./kinds.js").Kind} kind
 * @param {Json} old
 * @param {(question: Json) => unknown} finish
 */
export function armiesEditor(board, { armies, tools, marks }, old, finish) {
  const question = { ...old };
  let tool = tools[0];
  const change = (/** @type {Json} */ changes) => {
    Object.assign(question, changes);
    for (const list of tools) question[list] = within(question[list], question.size);
    const pieces = Object.entries(armies).flatMap(([list, side]) =>
      question[list].map((/** @type {string} */ at) => ({ at, side, figure: question.piece })),
    );
    board.draw({ size: question.size, pieces, marks: marks(question) });
  };
  const press = (/** @type {string} */ square) => {
    // Only a goal can share its square, and only with a piece.
    const rivals = tools.filter((list) => [list, tool].sort().join() !== "from,to");
    const cleared = rivals.map((list) => [list, without(question[list], square)]);
    change({ ...Object.fromEntries(cleared), [tool]: toggled(question[tool], square) });
  };
  change({});
  const flag = (/** @type {string} */ name) =>
    ui.checkbox(named("field", name), question[name], (value) => change({ [name]: value }));
  const ways = choices(["orthogonal", "diagonal", "all"]);
  const element = h(
    "div",
    { class: "stack" },
    ui.segments(t("tool"), choices(tools), tool, (value) => {
      tool = value;
    }),
    ui.row(
      question.piece
        ? ui.select(t("piece"), choices(PIECES), question.piece, (piece) => change({ piece }))
        : ui.select(named("field", "directions"), ways, question.directions, (directions) =>
            change({ directions }),
          ),
      ui.sides(question.size, [1, LONGEST_SIDE], (size) => change({ size })),
    ),
    question.piece && ui.row(flag("alternate"), flag("no_attack")),
    ui.row(
      ui.primary(t("done"), () => finish(question)),
      ui.button(t("cancel"), () => finish(old)),
    ),
  );
  return { element, press };
}
