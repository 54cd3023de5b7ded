// Nim against a perfect player.

import { post, Refusal } from "../lib/api.js";
import { classes, fill, h, motion } from "../lib/dom.js";
import { range } from "../lib/lists.js";
import { t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";

/** @import { Posed } from "../lib/api.js" */

const MOST_HEAPS = 12;
const LARGEST_HEAP = 30;
const PAUSE_MILLISECONDS = 600;

const DEFAULTS = {
  heaps: [3, 5, 7],
  misere: false,
  engineBegins: false,
  /** Each move as a heap's index and what it leaves there. @type {number[][]} */
  moves: [],
};

/** @param {number[]} heaps */
function isPlayable(heaps) {
  const isHeap = (/** @type {number} */ heap) =>
    Number.isInteger(heap) && heap > 0 && heap <= LARGEST_HEAP;
  return heaps.length > 0 && heaps.length <= MOST_HEAPS && heaps.every(isHeap);
}

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  const heaps = problem === "game.nim" ? question.heaps.map(Number) : [];
  return isPlayable(heaps) && { heaps, misere: question.misere };
}

/** @param {string} move As in an answer. */
function readMove(move) {
  const [heap, left] = move.split(":").map(Number);
  return [heap - 1, left];
}

/** @param {import("../lib/address.js").Visit} visit */
export function build(visit) {
  const state = visit.open(DEFAULTS);
  if (!isPlayable(state.heaps)) throw new RangeError("not heaps to play with");
  const next = visit.latest();
  const panel = new AnswerPanel(visit, { showsNotes: false });
  const status = ui.statusLine();
  const table = h("div", { class: "heaps", tabindex: -1 });

  const left = () => state.moves.reduce((heaps, [at, size]) => heaps.with(at, size), state.heaps);
  const isEnginesTurn = () => (state.moves.length % 2 === 0) === state.engineBegins;
  const posed = () => ({
    problem: "game.nim",
    question: { heaps: left().map(String), misere: state.misere },
  });

  /** @param {number[]} advice */
  function draw(advice = []) {
    const hadFocus = table.contains(document.activeElement);
    const heap = (/** @type {number} */ size, /** @type {number} */ at) => {
      const match = (/** @type {number} */ index) =>
        index >= size
          ? h("span", { class: "match taken" })
          : ui.button(
              "",
              () => isEnginesTurn() || change({ moves: [...state.moves, [at, index]] }),
              {
                class: classes({ match: true, advised: at === advice[0] && index >= advice[1] }),
                "aria-label": t("take", { n: size - index, heap: at + 1 }),
              },
            );
      return h("div", {}, h("b", {}, size), range(state.heaps[at]).map(match));
    };
    fill(table, left().map(heap));
    if (hadFocus) table.focus();
  }

  async function show() {
    const [signal, heaps] = [next(), left()];
    panel.clear();
    draw();
    if (heaps.every((size) => size === 0)) {
      status.textContent = t(isEnginesTurn() === state.misere ? "youLose" : "youWin");
      return;
    }
    status.textContent = t(isEnginesTurn() ? "thinking" : "yourMove");
    if (!isEnginesTurn()) return;
    await new Promise((resolve) => setTimeout(resolve, motion(PAUSE_MILLISECONDS)));
    const [winning] = (await post("solve", posed(), signal)).moves ?? [];
    // With no way to win, the longest game gives the most room for a slip.
    const largest = Math.max(...heaps);
    const move = winning ? readMove(winning) : [heaps.indexOf(largest), largest - 1];
    await change({ moves: [...state.moves, move] });
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function change(changes) {
    visit.save(Object.assign(state, { moves: [] }, changes));
    return show();
  }

  /** @param {string} typed */
  function setHeaps(typed) {
    const heaps = typed.split(/[\s,;]+/).map(Number);
    if (isPlayable(heaps)) return change({ heaps });
    return Promise.reject(new Refusal(t("badHeaps", { heaps: MOST_HEAPS, size: LARGEST_HEAP })));
  }

  const hint = () => panel.ask(posed(), ({ moves }) => moves?.[0] && draw(readMove(moves[0])));
  const undo = () => change({ moves: state.moves.slice(0, isEnginesTurn() ? -1 : -2) });
  show();
  return ui.stage(
    [table, status],
    [
      ui.row(
        ui.primary(t("hint"), hint),
        ui.button(t("undo"), undo),
        ui.button(t("newGame"), () => change({})),
      ),
      ui.row(ui.text(t("heaps"), state.heaps.join(" "), setHeaps)),
      ui.checkbox(t("misere"), state.misere, (misere) => change({ misere })),
      ui.checkbox(t("engineBegins"), state.engineBegins, (engineBegins) =>
        change({ engineBegins }),
      ),
      ui.help(t("nimHelp")),
      panel.element,
    ],
  );
}
