// A game of minesweeper.

import { post } from "../../lib/api.js";
import { randomSeed, toggled } from "../../lib/lists.js";
import { choices, t } from "../../lib/words.js";
import { AnswerPanel } from "../../parts/answer.js";
import * as ui from "../../parts/controls.js";
import { Grid } from "../../parts/grid.js";
import { paint } from "./field.js";

/** @import { Json } from "../../lib/api.js" */

/** @type {Record<string, { columns: number, rows: number, mines: number }>} */
const LEVELS = {
  beginner: { columns: 9, rows: 9, mines: 10 },
  intermediate: { columns: 16, rows: 16, mines: 40 },
  expert: { columns: 30, rows: 16, mines: 99 },
};

function deal() {
  return {
    seed: randomSeed(),
    opened: /** @type {number[]} */ ([]),
    flags: /** @type {number[]} */ ([]),
  };
}

/**
 * @param {import("../../lib/address.js").Visit} visit
 * @param {{}} saved
 */
export async function game(visit, saved) {
  const state = { level: LEVELS.beginner, showsOdds: true, ...deal(), ...saved };
  const next = visit.latest();
  let tool = "dig";
  /** @type {Json} */
  let now;
  const panel = new AnswerPanel(visit, { showsNotes: false });
  const status = ui.statusLine();
  const grid = new Grid(t("mines"), "minefield", (cell) => (tool === "flag" ? flag : dig)(cell));
  const isClosed = (/** @type {number} */ cell) => now.board.join("")[cell] === "?";

  async function show() {
    const { level, seed, opened } = state;
    const signal = next();
    panel.clear();
    now = await post("rules/mines", { level, seed, opened }, signal);
    const flags = state.flags.filter(isClosed);
    const look = { flags, mines: now.mines, blast: now.blast };
    paint(grid, now.board, look);
    const left = t("minesLeft", { n: level.mines - flags.length });
    status.textContent =
      now.state === "playing" ? left : t(now.state === "won" ? "swept" : "blownUp");
    if (!state.showsOdds || now.state !== "playing" || opened.length === 0) return;
    const question = { board: now.board, mines: level.mines };
    panel.ask({ problem: "mines.solve", question }, (odds) =>
      paint(grid, question.board, { ...look, odds }),
    );
  }

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    const keepOld = "seed" in changes && state.opened.length > 0;
    visit.save(Object.assign(state, changes), { keepOld });
    return show();
  }

  /** @param {number} cell */
  function flag(cell) {
    return (
      now.state === "playing" && isClosed(cell) && change({ flags: toggled(state.flags, cell) })
    );
  }

  /**
   * A number that has all its flags opens its other neighbours.
   * @param {number} cell
   */
  function dig(cell) {
    const { columns } = state.level;
    const isNear = (/** @type {number} */ other) =>
      Math.abs((other % columns) - (cell % columns)) <= 1 &&
      Math.abs(Math.floor(other / columns) - Math.floor(cell / columns)) <= 1;
    const near = isClosed(cell) ? [cell] : [...grid.cells.keys()].filter(isNear).filter(isClosed);
    const free = near.filter((each) => !state.flags.includes(each));
    const isSettled = isClosed(cell) || near.length - free.length === +now.board.join("")[cell];
    const opens = now.state === "playing" && isSettled && free.length > 0;
    return opens && change({ opened: [...state.opened, ...free] });
  }

  grid.element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    return flag(grid.indexOf(event.target));
  });
  grid.element.addEventListener("keydown", (event) => {
    return event.code === "KeyF" && !event.ctrlKey && !event.metaKey && flag(grid.current);
  });
  await show();
  const names = Object.keys(LEVELS);
  const level = names.find((name) => LEVELS[name].mines === state.level.mines) ?? t("custom");
  const tools = ui.segments(t("tool"), choices(["dig", "flag"]), tool, (value) => {
    tool = value;
  });
  return {
    field: [ui.scrolling(t("minefield"), grid.element), ui.row(tools, status)],
    controls: [
      ui.row(
        ui.select(t("difficulty"), choices(names), level, (name) =>
          change({ level: LEVELS[name] ?? state.level, ...deal() }),
        ),
        ui.primary(t("newGame"), () => change(deal())),
        ui.button(t("undo"), () => change({ opened: state.opened.slice(0, -1) })),
      ),
      ui.checkbox(t("showOdds"), state.showsOdds, (showsOdds) => change({ showsOdds })),
      ui.help(t("minesHelp")),
      panel.element,
    ],
  };
}
