// Drawing a graph, and asking about its colours, sets and walks.

import { h } from "../lib/dom.js";
import { range } from "../lib/lists.js";
import { choices, named, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";
import { Sheet } from "../parts/sheet.js";
import { layOut } from "./graph/layout.js";
import { shapes } from "./graph/shapes.js";
import { open } from "./list.js";

/** @import { Json, Posed } from "../lib/api.js" */
/** @import { Point } from "../parts/sheet.js" */
/** @typedef {{ from: number, to: number, length: number }} Edge */

const SETS = ["graph.colour", "graph.clique", "graph.independent", "graph.dominate"];
const WALKS = ["graph.euler", "route.postman"];
const MOST_VERTICES = 80;
const MOST_EDGES = 600;

const EMPTY = {
  vertices: /** @type {string[]} */ ([]),
  edges: /** @type {Edge[]} */ ([]),
  /** Where the vertices are on the sheet. @type {Point[]} */
  places: [],
  /** The name of a problem, or nothing. */
  ask: "",
};

/** @param {Posed} posed */
export function stateFor({ problem, question: { graph, network, ...options } }) {
  const given = graph ?? network;
  if (![...SETS, ...WALKS].includes(problem) || Object.keys(options).length > 0) return false;
  const fits = given.vertices.length <= MOST_VERTICES && given.edges.length <= MOST_EDGES;
  const edges =
    network?.edges ??
    graph.edges.map((/** @type {number[]} */ [from, to]) => ({ from, to, length: 1 }));
  return fits && !given.directed && { vertices: given.vertices, edges, ask: problem };
}

/** @param {typeof EMPTY} state */
function posed({ vertices, edges, ask: problem }) {
  if (WALKS.includes(problem)) return { problem, question: { network: { vertices, edges } } };
  const pairs = edges.map(({ from, to }) => [Math.min(from, to), Math.max(from, to)]);
  const distinct = [...new Map(pairs.map((pair) => [String(pair), pair])).values()];
  return { problem, question: { graph: { vertices, edges: distinct } } };
}

/** @param {string[]} taken */
function freshName(taken) {
  const name = (/** @type {number} */ index) =>
    String.fromCharCode(65 + (index % 26)) + (Math.floor(index / 26) || "");
  return (
    range(taken.length + 1)
      .map(name)
      .find((each) => !taken.includes(each)) ?? ""
  );
}

/** @param {import("../lib/address.js").Visit} visit */
export function build(visit) {
  const state = visit.open(EMPTY);
  if (state.places.length !== state.vertices.length) {
    if (state.vertices.length > MOST_VERTICES) throw new RangeError("too many vertices to lay out");
    state.places = layOut(state.vertices.length, state.edges);
  }
  let tool = "draw";
  let selected = -1;
  /** @type {Json} */
  let answer = null;
  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const sheet = new Sheet(t("graphSheet"), {
    press,
    drag: (point, index, isDropped) => {
      state.places = state.places.with(index, point);
      draw();
      if (isDropped) visit.save(state);
    },
  });

  function draw() {
    sheet.draw(state.places, shapes(state, selected, answer));
    const size = t("graphSize", { vertices: state.vertices.length, edges: state.edges.length });
    status.textContent = selected < 0 ? size : t("joinTo", { name: state.vertices[selected] });
  }

  function show() {
    [selected, answer] = [-1, null];
    draw();
    if (!state.ask || state.vertices.length === 0) return panel.clear();
    panel.ask(posed(state), (found) => {
      answer = found;
      draw();
    });
  }

  /** @param {Partial<typeof EMPTY>} changes */
  function change(changes) {
    visit.save(Object.assign(state, changes), { keepOld: true });
    show();
  }

  /**
   * @param {Point} point
   * @param {number} index
   */
  function press(point, index) {
    if (tool === "erase") return index >= 0 && remove(index);
    const edge = { from: selected, to: index < 0 ? state.vertices.length : index, length: 1 };
    if (index < 0) {
      return change({
        vertices: [...state.vertices, freshName(state.vertices)],
        places: [...state.places, point],
        edges: selected < 0 ? state.edges : [...state.edges, edge],
      });
    }
    if (selected < 0 || selected === index) {
      selected = selected < 0 ? index : -1;
      return draw();
    }
    const old = state.edges.findLastIndex(({ from, to }) =>
      [selected, index].every((end) => end === from || end === to),
    );
    return change({ edges: old < 0 ? [...state.edges, edge] : state.edges.toSpliced(old, 1) });
  }

  /** @param {number} index */
  function remove(index) {
    const moved = (/** @type {number} */ end) => end - Number(end > index);
    change({
      vertices: state.vertices.toSpliced(index, 1),
      places: state.places.toSpliced(index, 1),
      edges: state.edges
        .filter(({ from, to }) => from !== index && to !== index)
        .map((edge) => ({ ...edge, from: moved(edge.from), to: moved(edge.to) })),
    });
  }

  show();
  const questions = [...SETS, ...WALKS].map((ask) =>
    ui.button(named("choice", ask), () => change({ ask })),
  );
  const tools = ui.segments(t("tool"), choices(["draw", "erase"]), tool, (value) => {
    tool = value;
  });
  return ui.stage(
    [sheet.element, status],
    [
      ui.row(questions),
      ui.row(
        h("span", {}, t("tool")),
        tools,
        ui.button(t("clear"), () => change(EMPTY)),
      ),
      ui.help(t("graphHelp")),
      panel.element,
      fileBox(visit, "graph.colour", t("dropGraph"), open),
    ],
  );
}
