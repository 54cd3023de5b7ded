// The shortest tour through points that the user puts down.

import { svg } from "../lib/dom.js";
import { range } from "../lib/lists.js";
import { t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";
import { fitting, HEIGHT, Sheet, WIDTH } from "../parts/sheet.js";
import { open } from "./list.js";

/** @import { Posed } from "../lib/api.js" */
/** @import { Point } from "../parts/sheet.js" */

const MOST_POINTS = 2000;
const MOST_LABELS = 40;
const SCATTERED = 10;

const EMPTY = {
  names: /** @type {string[]} */ ([]),
  coordinates: /** @type {Point[]} */ ([]),
  metric: "straight",
  /** Whether the points came with coordinates of their own, rather than the sheet's. */
  isFitted: false,
};

/** @param {Posed} posed */
export function stateFor({ problem, question: { cities, open: isOpen, quick: _, ...others } }) {
  const points = problem === "route.tsp" && cities.points;
  const isPlain = Object.values(others).every((value) => value === null);
  const fits = points && !points.heights && points.names.length <= MOST_POINTS && isPlain;
  return fits && { ...points, isFitted: true, open: isOpen };
}

/** @param {typeof EMPTY} state */
function projection({ isFitted, metric, coordinates }) {
  const flip = (/** @type {Point} */ [x, y]) => [x, HEIGHT - y];
  if (!isFitted || coordinates.length < 2) return { onto: flip, back: flip };
  const latitude = coordinates.reduce((sum, [, y]) => sum + y, 0) / coordinates.length;
  return fitting(coordinates, metric === "great-circle" ? Math.cos((latitude * Math.PI) / 180) : 1);
}

/** @param {import("../lib/address.js").Visit} visit */
export function build(visit) {
  const state = visit.open({ ...EMPTY, open: false });
  let map = projection(state);
  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const placed = (/** @type {Point} */ point) => map.back(point).map((it) => +it.toPrecision(6));
  const sheet = new Sheet(t("tourSheet"), {
    press: (point, index) =>
      index < 0
        ? add([point])
        : change({
            names: state.names.toSpliced(index, 1),
            coordinates: state.coordinates.toSpliced(index, 1),
          }),
    drag: (point, index, isDropped) => {
      state.coordinates = state.coordinates.with(index, placed(point));
      return isDropped ? change({}) : draw([]);
    },
  });

  /** @param {string[]} tour */
  function draw(tour) {
    const points = state.coordinates.map(map.onto);
    const spots = new Map(state.names.map((name, index) => [name, points[index]]));
    const isLabelled = points.length <= MOST_LABELS;
    const dot = (/** @type {Point} */ [cx, cy], /** @type {number} */ index) => [
      svg("circle", { class: "city", cx, cy, r: isLabelled ? 7 : 3.5 }),
      ...(isLabelled ? [svg("text", { x: cx, y: cy - 13 }, state.names[index])] : []),
    ];
    const way = { class: "way", points: tour.map((name) => spots.get(name)).join(" ") };
    sheet.draw(points, [svg(state.open ? "polyline" : "polygon", way), ...points.flatMap(dot)]);
  }

  function show() {
    const { names, coordinates, metric } = state;
    draw([]);
    status.textContent = t(names.length < 3 ? "needPoints" : "pointCount", { n: names.length });
    if (names.length < 3) return panel.clear();
    const question = { cities: { points: { names, coordinates, metric } }, open: state.open };
    panel.ask({ problem: "route.tsp", question }, ({ witness }) => draw(witness ?? []));
  }

  /** @param {Partial<typeof state>} changes */
  function change(changes, keepOld = false) {
    visit.save(Object.assign(state, changes), { keepOld });
    show();
  }

  /** @param {Point[]} points */
  function add(points) {
    const unused = range(state.names.length + points.length)
      .map((index) => String(index + 1))
      .filter((name) => !state.names.includes(name));
    change({
      names: [...state.names, ...unused.slice(0, points.length)],
      coordinates: [...state.coordinates, ...points.map(placed)],
    });
  }

  const anywhere = () =>
    [WIDTH, HEIGHT].map((side) => 30 + Math.round(Math.random() * (side - 60)));
  const clear = () => {
    map = projection(EMPTY);
    change(EMPTY, true);
  };
  show();
  return ui.stage(
    [sheet.element, status],
    [
      ui.row(
        ui.primary(t("scatter", { n: SCATTERED }), () => add(range(SCATTERED).map(anywhere))),
        ui.button(t("clear"), clear),
        ui.checkbox(t("noReturn"), state.open, (isOpen) => change({ open: isOpen })),
      ),
      ui.help(t("tourHelp")),
      panel.element,
      fileBox(visit, "route.tsp", t("dropTour"), open),
    ],
  );
}
