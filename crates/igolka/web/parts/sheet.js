// A sheet to put points on, by pointer or by a cursor that the arrow keys move.

import { fill, svg } from "../lib/dom.js";
import { ARROWS } from "./grid.js";

/** @typedef {number[]} Point */

export const WIDTH = 800;
export const HEIGHT = 600;
const STEP = 25;
const REACH = 22;

export class Sheet {
  /** @type {Point[]} */
  #points = [];
  #drawing = svg("g");
  #cursor = [WIDTH / 2, HEIGHT / 2];
  #cross = svg("path", { class: "cursor", d: "M-14 0H14M0-14V14" });
  /** @type {{ index: number, from: Point, isDragged: boolean } | null} */
  #held = null;

  /**
   * @param {string} label
   * @param {object} acts
   * @param {(point: Point, index: number) => unknown} acts.press The index is -1 away from points.
   * @param {(point: Point, index: number, isDropped: boolean) => unknown} acts.drag
   */
  constructor(label, { press, drag }) {
    const attributes = {
      class: "sheet",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "application",
      "aria-label": label,
      tabindex: 0,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button !== 0) return;
        const from = this.#pointOf(event);
        this.#held = { index: this.#nearest(from), from, isDragged: false };
        this.element.setPointerCapture(event.pointerId);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => {
        const [held, point] = [this.#held, this.#pointOf(event)];
        if (!held || held.index < 0) return;
        held.isDragged ||= distance(point, held.from) > REACH / 2;
        return held.isDragged && drag(point, held.index, false);
      },
      onpointerup: (/** @type {PointerEvent} */ event) => {
        const [held, point] = [this.#held, this.#pointOf(event)];
        this.#held = null;
        return held && (held.isDragged ? drag(point, held.index, true) : press(point, held.index));
      },
      onpointercancel: () => {
        this.#held = null;
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const isPress = event.key === "Enter" || event.key === " ";
        if (!isPress && (!(event.key in ARROWS) || event.altKey)) return;
        event.preventDefault();
        if (isPress) return press(this.#cursor, this.#nearest(this.#cursor));
        this.#aim(inside(ARROWS[event.key].map((way, axis) => this.#cursor[axis] + way * STEP)));
      },
    };
    /** @type {SVGSVGElement} */
    this.element = svg("svg", attributes, this.#drawing, this.#cross);
    this.#aim(this.#cursor);
  }

  /**
   * @param {Point[]} points Those that can be pressed and dragged.
   * @param {SVGElement[]} shapes
   */
  draw(points, shapes) {
    this.#points = points;
    fill(this.#drawing, shapes);
  }

  /** @param {Point} point */
  #aim(point) {
    this.#cursor = point;
    this.#cross.setAttribute("transform", `translate(${point})`);
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const toSheet = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSheet);
    return inside([Math.round(x), Math.round(y)]);
  }

  /** @param {Point} point */
  #nearest(point) {
    // A finger needs as much room on a phone's small sheet as on a large one.
    let [found, least] = [-1, Math.max(REACH, (16 * WIDTH) / this.element.clientWidth)];
    this.#points.forEach((other, index) => {
      if (distance(point, other) < least) [found, least] = [index, distance(point, other)];
    });
    return found;
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}

/** @param {Point} point */
function inside([x, y]) {
  return [Math.max(0, Math.min(WIDTH, x)), Math.max(0, Math.min(HEIGHT, y))];
}

/**
 * The map that fits points with y upwards into the sheet, and its inverse.
 * @param {Point[]} points
 * @param {number} squeeze How much shorter a unit of x is than a unit of y.
 */
export function fitting(points, squeeze = 1) {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  const span = Math.max(
    ((right - left) * squeeze) / (WIDTH - 140),
    (top - bottom) / (HEIGHT - 100),
  );
  const scales = [squeeze / (span || 1), -1 / (span || 1)];
  const middles = [(left + right) / 2, (bottom + top) / 2];
  const centre = [WIDTH / 2, HEIGHT / 2];
  return {
    onto: (/** @type {Point} */ point) =>
      centre.map((middle, axis) => middle + (point[axis] - middles[axis]) * scales[axis]),
    back: (/** @type {Point} */ point) =>
      middles.map((middle, axis) => middle + (point[axis] - centre[axis]) / scales[axis]),
  };
}
