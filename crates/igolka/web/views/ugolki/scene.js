/** @import { Json } from "../../lib/api.js" */

/** @param {string | undefined} move */
export function pathOf(move) {
  return !move || move === "pass" ? [] : move.split("-");
}

/**
 * @param {Json} rules
 * @param {Json} now What the server says of a position.
 * @returns {import("../../parts/board.js").Scene}
 */
export function sceneOf({ size, holes }, { position, houses, played }) {
  const army = (/** @type {string} */ side) =>
    position[side].map((/** @type {string} */ at) => ({ at, side }));
  return {
    size,
    pieces: [...army("white"), ...army("black")],
    marks: { hole: holes, home: [...houses.white, ...houses.black], last: pathOf(played.at(-1)) },
  };
}
