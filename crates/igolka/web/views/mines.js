// Minesweeper: a game with the odds on show, or a position to study.

import { go } from "../lib/address.js";
import { t } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";
import { open } from "./list.js";
import { game } from "./mines/game.js";
import { study } from "./mines/study.js";

/** @import { Json, Posed } from "../lib/api.js" */

const LONGEST_SIDE = 60;

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  if (problem !== "mines.solve") return false;
  return Math.max(question.board.length, question.board[0].length) <= LONGEST_SIDE && { question };
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  /** @type {Json} */
  const state = visit.open({});
  const { field, controls } = await (state.question ? study : game)(visit, state);
  const blank = { board: ["??????", "??????", "??????", "??????"] };
  const modes = ui.segments(
    t("mines"),
    [
      ["game", t("play")],
      ["study", t("studyPosition")],
    ],
    state.question ? "study" : "game",
    (mode) => go("mines", mode === "study" ? { question: blank } : {}),
  );
  return ui.stage(field, [modes, ...controls, fileBox(visit, "mines.solve", t("dropMines"), open)]);
}
