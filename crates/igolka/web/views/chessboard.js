// Placing chess pieces by hand, and asking the solver to finish, better or count the placement.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toggled, without } from "../lib/lists.js";
import { isDrawable, WIDEST, within } from "../lib/squares.js";
import { choices, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import { Board } from "../parts/board.js";
import * as ui from "../parts/controls.js";
import { Stepper } from "../parts/stepper.js";

/** @import { Json, Posed } from "../lib/api.js" */

export const PIECES = (
  "queen rook bishop knight king pawn amazon chancellor archbishop nightrider " +
  "camel zebra giraffe wazir ferz"
).split(" ");

const DEFAULTS = {
  goal: "independent",
  piece: "queen",
  size: [8, 8],
  torus: false,
  total: false,
  independent: false,
  holes: /** @type {string[]} */ ([]),
  with: /** @type {string[]} */ ([]),
  /** "finish", "best", "count" or nothing. */
  ask: "",
};

/** @param {Posed} posed */
export function stateFor({ problem, question: { count, classes: _, ...question } }) {
  const goal = problem.replace("board.", "");
  const isPlain = Object.keys(question).every((key) => key in DEFAULTS);
  const fits = ["independent", "dominate"].includes(goal) && isPlain && isDrawable(question.size);
  return fits && { goal, ...question, ask: count ? "count" : "finish" };
}

/** @param {typeof DEFAULTS} state */
function posed({ goal, ask, total, independent, ...board }) {
  const question = {
    ...board,
    ...(goal === "dominate" && { total, independent }),
    ...(ask === "best" && { with: [] }),
    ...(ask === "count" && { count: true, classes: true }),
  };
  return { problem: `board.${goal}`, question };
}

/**
 * @param {typeof DEFAULTS} state
 * @param {number} placed
 * @param {Json} attacks
 */
function summary({ goal, independent }, placed, { clashes, unguarded }) {
  const mindsClashes = goal === "independent" || independent;
  const clashing = mindsClashes ? new Set(clashes.flat()).size : 0;
  const free = t(goal === "independent" ? "freeSquares" : "unguarded", { n: unguarded.length });
  return `${t("placed", { n: placed })} ${clashing ? t("clashing", { n: clashing }) : free}`;
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  const state = visit.open(DEFAULTS);
  const [next, nextList] = [visit.latest(), visit.latest()];
  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  let tool = "piece";
  let listing = { placements: /** @type {string[][]} */ ([]), complete: true };

  const board = new Board(t("chessboard"), (square) =>
    tool === "piece"
      ? change({ with: toggled(state.with, square), holes: without(state.holes, square) })
      : change({ holes: toggled(state.holes, square), with: without(state.with, square) }),
  );
  const stepper = new Stepper(browse);

  /** @param {string[]} squares */
  async function draw(squares) {
    const { piece, size, holes, torus } = state;
    const attacks = await post(
      "rules/attacks",
      { piece, size, holes, torus, with: squares },
      next(),
    );
    const clashes = state.goal === "independent" || state.independent ? attacks.clashes : [];
    const own = state.ask === "best" ? [] : state.with;
    board.draw({
      size,
      pieces: squares.map((at) => ({
        at,
        figure: piece,
        side: own.includes(at) ? "black" : "white",
      })),
      marks: { hole: holes, attacked: attacks.attacked, clash: clashes.flat() },
      lines: torus ? [] : clashes,
    });
    status.textContent = summary(state, squares.length, attacks);
  }

  /** @param {number} at */
  function browse(at) {
    const { placements, complete } = listing;
    const values = { at: at + 1, all: placements.length };
    stepper.set(at, placements.length - 1, t(complete ? "solutionOf" : "solutionOfFirst", values));
    return draw(placements[at]);
  }

  /** @param {Json} answer */
  async function use(answer) {
    if (!answer.witness) return;
    const signal = nextList();
    await draw(answer.witness);
    if (state.ask !== "count" || answer.stats?.stopped) return;
    // With classes, only one placement of each would be listed.
    const question = { ...answer.question, classes: false };
    listing = await post("rules/placements", { ...answer, question }, signal);
    if (listing.placements.length > 0) await browse(0);
  }

  async function show() {
    nextList();
    stepper.hide();
    panel.clear();
    guarding.hidden = state.goal !== "dominate";
    await draw(state.with);
    if (state.ask) panel.ask(posed(state), use);
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function change(changes) {
    visit.save(Object.assign(state, { ask: "" }, changes));
    return show();
  }

  const resize = (/** @type {number[]} */ size) =>
    change({ size, holes: within(state.holes, size), with: within(state.with, size) });
  const guarding = ui.row(
    ui.checkbox(t("guardEachOther"), state.total, (total) => change({ total })),
    ui.checkbox(t("noAttacks"), state.independent, (independent) => change({ independent })),
  );
  const goals = ui.segments(
    t("goal"),
    [
      ["independent", t("goalIndependent")],
      ["dominate", t("goalDominate")],
    ],
    state.goal,
    (goal) => change({ goal }),
  );
  const tools = ui.segments(t("tool"), choices(["piece", "hole"]), tool, (value) => {
    tool = value;
  });
  await show();
  return ui.stage(
    [board.element, stepper.element, status],
    [
      goals,
      ui.row(
        ui.primary(t("finishIt"), () => change({ ask: "finish" })),
        ui.button(t("bestPossible"), () => change({ ask: "best" })),
        ui.button(t("howMany"), () => change({ ask: "count" })),
      ),
      ui.row(
        ui.select(t("piece"), choices(PIECES), state.piece, (piece) => change({ piece })),
        ui.sides(state.size, [1, WIDEST], resize),
        ui.checkbox(t("torus"), state.torus, (torus) => change({ torus })),
      ),
      guarding,
      ui.row(
        h("span", {}, t("tool")),
        tools,
        ui.button(t("clear"), () => change({ with: [], holes: [] })),
      ),
      ui.help(t("chessboardHelp")),
      panel.element,
    ],
  );
}
