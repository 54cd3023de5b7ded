// The views, and which of them opens a question.

import { addressOf, go } from "../lib/address.js";
import * as chessboard from "./chessboard.js";
import * as cipher from "./cipher.js";
import * as enigma from "./enigma.js";
import * as form from "./form.js";
import * as front from "./front.js";
import * as graph from "./graph.js";
import * as league from "./league.js";
import * as mines from "./mines.js";
import * as nim from "./nim.js";
import * as problems from "./problems.js";
import * as puzzles from "./puzzles.js";
import * as sudoku from "./sudoku.js";
import * as tour from "./tour.js";
import * as ugolki from "./ugolki.js";

/** @import { Posed } from "../lib/api.js" */
/** @import { Phrase } from "../lib/words.js" */
/**
 * @typedef {object} View
 * @property {string} name Its place in the address.
 * @property {Phrase} title
 * @property {Phrase} [tab] Its name in the header.
 * @property {(visit: import("../lib/address.js").Visit) => Node | Promise<Node>} build
 * @property {(posed: Posed) => object | false} [stateFor] The state that shows a question.
 */

/** The first is the front page. @type {View[]} */
export const VIEWS = [
  { name: "front", title: "frontTitle", ...front },
  { name: "chessboard", title: "chessboard", tab: "chessboard", ...chessboard },
  { name: "ugolki", title: "ugolki", tab: "ugolki", ...ugolki },
  { name: "puzzles", title: "puzzlesTitle", tab: "puzzles", ...puzzles },
  { name: "sudoku", title: "sudoku", tab: "sudoku", ...sudoku },
  { name: "mines", title: "mines", tab: "mines", ...mines },
  { name: "nim", title: "nim", tab: "nim", ...nim },
  { name: "league", title: "leagueTitle", tab: "league", ...league },
  { name: "tour", title: "tourTitle", tab: "tour", ...tour },
  { name: "graph", title: "graph", tab: "graph", ...graph },
  { name: "cipher", title: "cipherTitle", tab: "cipher", ...cipher },
  { name: "enigma", title: "enigma", tab: "enigma", ...enigma },
  { name: "problems", title: "problems", tab: "problems", ...problems },
  { name: "form", title: "formTitle", ...form },
];

/**
 * @param {Posed} posed
 * @returns {[string, object]}
 */
function homeOf({ problem, question }) {
  for (const view of VIEWS) {
    const state = view.stateFor?.({ problem, question });
    if (state) return [view.name, state];
  }
  return ["form", { problem, question, ask: true }];
}

/** @param {Posed} posed */
export function linkTo(posed) {
  return addressOf(...homeOf(posed));
}

/** @param {Posed} posed */
export function open(posed) {
  go(...homeOf(posed));
}
