// Playing Ugolki against the engine or a friend.

import { post, Refusal } from "../lib/api.js";
import { download, fill, h } from "../lib/dom.js";
import { randomSeed, range } from "../lib/lists.js";
import { isDrawable } from "../lib/squares.js";
import { choices, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import { Board } from "../parts/board.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";
import { Mover } from "../parts/mover.js";
import { Stepper } from "../parts/stepper.js";
import { open } from "./list.js";
import { positionEditor } from "./ugolki/editor.js";
import { Gauge } from "./ugolki/gauge.js";
import { ScoreSheet } from "./ugolki/moves.js";
import { pathOf, sceneOf } from "./ugolki/scene.js";

/** @import { Json, Posed } from "../lib/api.js" */

const LEVELS = 8;
const HINT_SECONDS = 1;
const DEFAULTS = {
  /** @type {Json} */
  rules: null,
  /** @type {Json} */
  start: undefined,
  after: /** @type {string[]} */ ([]),
  /** The engine's level; 0 is a game of two people. */
  level: 2,
  side: "white",
  seed: 1,
};

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  const { size, house, directions, holes, leave_by, start, after = [] } = question;
  const isGame = problem === "ugolki.replay" && !question.salta && !question.transfer;
  const rules = { size, house, directions, holes, leave_by };
  return isGame && isDrawable(size) && { rules, start, after, level: 0 };
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  /** @type {Json[]} */
  const presets = (await post("rules/presets", {}, visit.signal)).presets.filter(
    (/** @type {Json} */ preset) => !preset.rules.salta,
  );
  const state = visit.open({ ...DEFAULTS, rules: presets[0].rules, seed: randomSeed() });
  const next = visit.latest();
  /** How many moves of the game are on the board. */
  let shown = state.after.length;
  /** What the rules say of the position on the board. @type {Json} */
  let now;
  /** @type {ReturnType<typeof positionEditor> | null} */
  let editor = null;

  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const gauge = new Gauge();
  const board = new Board(t("ugolki"), (at) => (editor ? editor.press(at) : mover.press(at)));
  const mover = new Mover(board, ({ move }, isDragged) => play(move, !isDragged));
  const stepper = new Stepper(goTo);
  const sheet = new ScoreSheet(goTo);
  const pass = ui.button(t("pass"), () => play("pass", false), { hidden: true });
  const gameAt = (/** @type {number} */ length) => ({
    ...state.rules,
    start: state.start,
    after: state.after.slice(0, length),
  });
  const isEngines = (/** @type {string} */ side) => state.level > 0 && side !== state.side;
  const isFlipped = () => state.level > 0 && state.side === "black";

  /** @param {boolean} slides Whether the last move is animated. */
  async function show(slides) {
    const [signal, game] = [next(), gameAt(shown)];
    mover.offer([]);
    pass.hidden = true;
    const found = await post("rules/ugolki", game, signal);
    if (slides) await board.slide(pathOf(found.played.at(-1)));
    signal.throwIfAborted();
    now = found;
    const better = sheet.betterThan(shown);
    board.draw({ ...sceneOf(state.rules, now), flipped: isFlipped(), lines: [pathOf(better)] });
    sheet.draw(state.after, state.start?.turn === "black", shown);
    stepper.set(shown, state.after.length, t("moveNumber", { n: now.number }));
    gauge.weigh(game, now, isFlipped(), signal);
    const { turn } = now.position;
    const thinks = !now.ending && isEngines(turn) && shown === state.after.length;
    const prompt = turn === "white" ? "whiteToMove" : "blackToMove";
    status.textContent = now.ending?.text ?? t(thinks ? "thinking" : prompt);
    if (better) status.append(` ${t("betterWas", { move: better })}`);
    if (thinks) reply(game, signal);
    if (isEngines(turn)) return;
    pass.hidden = !now.moves.includes("pass");
    mover.offer(now.moves.map((/** @type {string} */ move) => ({ move, path: pathOf(move) })));
  }

  /**
   * @param {Json} game
   * @param {AbortSignal} signal
   */
  async function reply(game, signal) {
    const turn = { game, player: `level${state.level}`, seed: state.seed + shown };
    await play((await post("rules/reply", turn, signal)).move, true);
  }

  /**
   * @param {number} length
   * @param {boolean} slides
   */
  function goTo(length, slides = false) {
    shown = length;
    return show(slides);
  }

  /**
   * @param {Partial<typeof DEFAULTS>} changes
   * @param {{ keepOld?: boolean, slides?: boolean }} options
   */
  function change(changes, { keepOld = false, slides = false } = {}) {
    visit.save(Object.assign(state, changes), { keepOld });
    panel.clear();
    sheet.mistakes = [];
    return goTo(state.after.length, slides);
  }

  /**
   * @param {string} move
   * @param {boolean} slides
   */
  function play(move, slides) {
    const keepOld = shown < state.after.length;
    return change({ after: [...state.after.slice(0, shown), move] }, { keepOld, slides });
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function restart(changes) {
    const fresh = { after: [], start: undefined, seed: randomSeed() };
    return change({ ...fresh, ...changes }, { keepOld: state.after.length > 0 });
  }

  function undo() {
    const last = state.after.length - 1;
    const isWhites = (last % 2 === 0) === (state.start?.turn !== "black");
    const length = isEngines(isWhites ? "white" : "black") ? last - 1 : last;
    return change({ after: state.after.slice(0, Math.max(0, length)) });
  }

  function hint() {
    if (now.ending) throw new Refusal(now.ending.text);
    const [asked, question] = [now, { ...gameAt(shown), lines: 3 }];
    return panel.ask({ problem: "ugolki.best", question, time_limit: HINT_SECONDS }, (answer) => {
      if (asked === now && answer.value) board.trace([pathOf(answer.value)]);
    });
  }

  function review() {
    const question = { ...gameAt(state.after.length), review: true };
    return panel.ask({ problem: "ugolki.replay", question }, (answer) => {
      sheet.mistakes = answer.review?.mistakes ?? [];
      return show(false);
    });
  }

  async function saveGame() {
    const { record } = await post("rules/ugolki", gameAt(state.after.length), visit.signal);
    download("ugolki.pgn", new Blob([record], { type: "text/plain" }));
  }

  function edit() {
    next();
    mover.offer([]);
    stepper.hide();
    status.textContent = t("editingPosition");
    editor = positionEditor(board, state.rules, now, async (start) => {
      if (start) await post("rules/ugolki", { ...state.rules, start }, visit.signal);
      editor = null;
      fill(controls, playing);
      return start ? restart({ start }) : show(false);
    });
    fill(controls, editor.element);
  }

  const summary = (/** @type {Json} */ rules) =>
    String([rules.size, rules.house, rules.directions]);
  const preset = presets.find(({ rules }) => summary(rules) === summary(state.rules));
  /** @type {[string, string][]} */
  const levels = range(LEVELS + 1).map((n) => [String(n), n ? t("level", { n }) : t("friend")]);
  const playing = [
    ui.row(
      ui.primary(t("hint"), hint),
      ui.button(t("undo"), undo),
      ui.button(t("review"), review),
      pass,
    ),
    sheet.element,
    ui.row(
      ui.select(t("opponent"), levels, String(state.level), (level) => change({ level: +level })),
      ui.select(t("youPlay"), choices(["white", "black"]), state.side, (side) => change({ side })),
      ui.select(
        t("rules"),
        choices(presets.map(({ name }) => name)),
        preset?.name ?? t("custom"),
        (name) =>
          restart({ rules: presets.find((each) => each.name === name)?.rules ?? state.rules }),
      ),
    ),
    ui.row(
      ui.button(t("newGame"), () => restart({})),
      ui.button(t("editPosition"), edit),
      ui.button(t("saveGame"), saveGame),
    ),
    ui.help(t("ugolkiHelp")),
    panel.element,
    fileBox(visit, "ugolki.replay", t("dropGame"), open),
  ];
  const controls = h("div", { class: "stack" }, playing);
  await show(false);
  const table = h("div", { class: "gauged" }, board.element, gauge.element);
  return ui.stage([table, stepper.element, status], [controls]);
}
