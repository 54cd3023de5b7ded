// Places for the vertices of a graph that came without any, by stress majorisation
// (Gansner, Koren and North, 2004): distances on the sheet imitate distances in the graph.

import { range } from "../../lib/lists.js";
import { distance, fitting } from "../../parts/sheet.js";

const ROUNDS = 200;

/**
 * @param {number} order
 * @param {{ from: number, to: number }[]} edges
 */
function stepsBetween(order, edges) {
  const all = range(order);
  // Vertices that no path joins stand this far apart.
  const apart = Math.ceil(Math.sqrt(order)) + 2;
  const steps = all.map(() => all.map(() => Infinity));
  for (const { from, to } of edges) [steps[from][to], steps[to][from]] = [1, 1];
  for (const via of all) {
    for (const row of steps) {
      for (const to of all) row[to] = Math.min(row[to], row[via] + steps[via][to]);
    }
  }
  return steps.map((row) => row.map((each) => (each === Infinity ? apart : each)));
}

/**
 * @param {number} order
 * @param {{ from: number, to: number }[]} edges
 */
export function layOut(order, edges) {
  const steps = stepsBetween(order, edges);
  const angle = (/** @type {number} */ index) => (2 * Math.PI * index) / order;
  const places = range(order).map((index) => [Math.cos(angle(index)), Math.sin(angle(index))]);
  for (const _ of range(order > 1 ? ROUNDS : 0)) {
    places.forEach((place, index) => {
      let [x, y, weights] = [0, 0, 0];
      places.forEach((other, to) => {
        if (to === index) return;
        const [weight, stretch] = [
          steps[index][to] ** -2,
          steps[index][to] / (distance(place, other) || 1),
        ];
        x += weight * (other[0] + stretch * (place[0] - other[0]));
        y += weight * (other[1] + stretch * (place[1] - other[1]));
        weights += weight;
      });
      places[index] = [x / weights, y / weights];
    });
  }
  const { onto } = fitting(places);
  return places.map((place) => onto(place).map(Math.round));
}
