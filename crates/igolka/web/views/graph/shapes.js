// A graph on the sheet, with an answer drawn into it.

import { classes, svg } from "../../lib/dom.js";
import { distance } from "../../parts/sheet.js";

/** @import { Json } from "../../lib/api.js" */
/** @import { Point } from "../../parts/sheet.js" */

const COLOURS = 8;
const BOW = 70;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow How far the edge bends, so that parallel ones stay apart.
 */
function curve(from, to, bow) {
  const length = distance(from, to) || 1;
  const aside = [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  const off = (/** @type {number} */ by) =>
    aside.map((way, axis) => (from[axis] + to[axis]) / 2 + way * by);
  return { d: `M${from}Q${off(bow)} ${to}`, middle: off(bow / 2) };
}

/**
 * @param {{ vertices: string[], edges: import("../graph.js").Edge[], places: Point[] }} graph
 * @param {number} selected
 * @param {Json} answer
 */
export function shapes({ vertices, edges, places }, selected, answer) {
  /** @type {number[]} */
  const walk = answer?.edges ?? [];
  const isColouring = answer?.problem === "graph.colour";
  /** @type {string[][]} */
  const colours = (isColouring && answer.witness) || [];
  /** @type {string[]} */
  const chosen = (answer?.question.network ? answer.odd : !isColouring && answer?.witness) || [];
  const ends = edges.map(({ from, to }) => [Math.min(from, to), Math.max(from, to)]);
  const keys = ends.map(String);
  const lines = ends.flatMap(([from, to], index) => {
    const twins = [...keys.keys()].filter((other) => keys[other] === keys[index]);
    const bow = (twins.indexOf(index) - (twins.length - 1) / 2) * BOW;
    const { d, middle } = curve(places[from], places[to], bow);
    const turns = [...walk.keys()].filter((turn) => walk[turn] === index).map((turn) => turn + 1);
    return [
      svg("path", { d, class: turns.length > 0 ? "way" : "edge" }),
      svg("text", { x: middle[0], y: middle[1] + 6 }, turns.join(", ")),
    ];
  });
  const dots = vertices.flatMap((name, index) => {
    const [cx, cy] = places[index];
    const colour = colours.findIndex((names) => names.includes(name));
    const className = classes({
      vertex: true,
      selected: index === selected,
      chosen: chosen.includes(name),
      [`colour-${colour % COLOURS}`]: colour >= 0,
    });
    return [
      svg("circle", { class: className, cx, cy, r: 16 }),
      // The number tells colours apart for those who cannot, and past the palette's end.
      svg("text", { class: "inside", x: cx, y: cy + 6 }, colour >= 0 && colour + 1),
      svg("text", { x: cx, y: cy - 23 }, name),
    ];
  });
  return [...lines, ...dots];
}
