// Transfers, Guarini's knights and the fifteen: tried by hand, then stepped through at their best.

import { go } from "../lib/address.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { isDrawable } from "../lib/squares.js";
import { t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import { Board } from "../parts/board.js";
import * as ui from "../parts/controls.js";
import { Mover } from "../parts/mover.js";
import { Stepper } from "../parts/stepper.js";
import { armiesEditor } from "./puzzles/editor.js";
import { KINDS } from "./puzzles/kinds.js";
import { trayControls } from "./puzzles/tray.js";

/** @import { Json, Posed } from "../lib/api.js" */

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  const kind = Object.keys(KINDS).find((name) => KINDS[name].problem === problem);
  return kind !== undefined && isDrawable(question.size) && { kind, question };
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  const state = visit.open({
    kind: "transfer",
    question: /** @type {Json} */ (null),
    after: /** @type {Json[]} */ ([]),
    ask: false,
  });
  const kind = KINDS[state.kind];
  state.question ??= kind.classic;
  const isTray = state.kind === "fifteen";
  const next = visit.latest();
  /** @type {Json[]} */
  let optimum = [];
  /** @type {ReturnType<typeof armiesEditor> | null} */
  let editor = null;

  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const board = new Board(t(kind.title), (square) =>
    editor ? editor.press(square) : mover.press(square, { atOnce: isTray }),
  );
  const mover = new Mover(board, ({ move }, isDragged) =>
    change({ after: [...state.after, move] }, !isDragged),
  );
  const stepper = new Stepper(step);

  /**
   * @param {Json[]} after
   * @param {boolean} slides
   */
  async function draw(after, slides) {
    const [signal, { question }] = [next(), state];
    mover.offer([]);
    const now = await post(`rules/${state.kind}`, { question, after }, signal);
    const last = now.played.at(-1)?.path ?? [];
    if (slides) await board.slide(last);
    signal.throwIfAborted();
    board.draw({
      size: question.size,
      pieces: now.pieces.map((/** @type {Json} */ piece) => ({ ...piece, figure: question.piece })),
      marks: isTray ? {} : { ...kind.marks(question), last },
    });
    status.textContent = t(now.solved ? "solvedIn" : "movesMade", { n: after.length });
    return now;
  }

  /**
   * @param {number} at
   * @param {boolean} slides
   */
  function step(at, slides) {
    stepper.set(at, optimum.length, t("stepOf", { at, all: optimum.length }));
    return draw(optimum.slice(0, at), slides);
  }

  /** @param {boolean} slides */
  async function show(slides) {
    stepper.hide();
    panel.clear();
    const now = await draw(state.after, slides);
    mover.offer(now.solved ? [] : now.moves);
    if (!state.ask) return;
    panel.ask({ problem: kind.problem, question: state.question }, (answer) => {
      optimum = answer.witness ?? [];
      return optimum.length > 0 && step(0, false);
    });
  }

  /**
   * @param {Partial<typeof state>} changes
   * @param {boolean} slides
   */
  function change(changes, slides = false) {
    visit.save(Object.assign(state, { ask: false }, changes), { keepOld: "question" in changes });
    return show(slides);
  }

  /** @param {Json} question */
  async function pose(question) {
    await post(`rules/${state.kind}`, { question }, visit.signal);
    editor = null;
    if (!isTray) fill(controls, playing);
    return change({ question, after: [] });
  }

  function edit() {
    next();
    panel.clear();
    stepper.hide();
    mover.offer([]);
    status.textContent = t("editingPosition");
    editor = armiesEditor(board, kind, state.question, pose);
    fill(controls, editor.element);
  }

  const playing = [
    ui.row(
      ui.primary(t("showOptimum"), () => change({ ask: true })),
      ui.button(t("undo"), () => change({ after: state.after.slice(0, -1) })),
      ui.button(t("startAgain"), () => change({ after: [] })),
    ),
    isTray ? trayControls(state.question, pose) : ui.row(ui.button(t("changePuzzle"), edit)),
    ui.help(t(kind.help)),
  ];
  const controls = h("div", { class: "stack" }, playing);
  /** @type {[string, string][]} */
  const names = Object.entries(KINDS).map(([name, { title }]) => [name, t(title)]);
  const kinds = ui.segments(t("puzzles"), names, state.kind, (name) =>
    go("puzzles", { kind: name }),
  );
  await show(false);
  return ui.stage([board.element, stepper.element, status], [kinds, controls, panel.element]);
}
