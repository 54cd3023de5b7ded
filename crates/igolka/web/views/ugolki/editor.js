// Setting up a position by hand.

import { h } from "../../lib/dom.js";
import { toggled, without } from "../../lib/lists.js";
import { choices, t } from "../../lib/words.js";
import * as ui from "../../parts/controls.js";
import { sceneOf } from "./scene.js";

/** @import { Json } from "../../lib/api.js" */

/**
 * @param {import("../../parts/board.js").Board} board
 * @param {Json} rules
 * @param {Json} now
 * @param {(start: Json) => unknown} finish Gets the position, or nothing if it is given up.
 */
export function positionEditor(board, rules, { position: old, houses }, finish) {
  const position = { ...old };
  let side = "white";
  const change = (/** @type {Json} */ changes) => {
    Object.assign(position, changes);
    board.draw(sceneOf(rules, { position, houses, played: [] }));
  };
  change({});
  const sides = choices(["white", "black"]);
  const element = h(
    "div",
    { class: "stack" },
    ui.segments(t("tool"), sides, side, (value) => {
      side = value;
    }),
    ui.row(ui.select(t("toMove"), sides, position.turn, (turn) => change({ turn }))),
    ui.row(
      ui.primary(t("playFromHere"), () => finish(position)),
      ui.button(t("clear"), () => change({ white: [], black: [] })),
      ui.button(t("cancel"), () => finish(null)),
    ),
    ui.help(t("editorHelp")),
  );
  const press = (/** @type {string} */ square) => {
    const other = side === "white" ? "black" : "white";
    change({ [side]: toggled(position[side], square), [other]: without(position[other], square) });
  };
  return { element, press };
}
