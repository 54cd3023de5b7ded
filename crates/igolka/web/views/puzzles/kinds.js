// What differs between the three puzzles. Each is named as the server's rules name it.

/** @import { Json } from "../../lib/api.js" */
/** @import { Phrase } from "../../lib/words.js" */
/**
 * @typedef {object} Kind
 * @property {string} problem
 * @property {Phrase} title
 * @property {Phrase} help
 * @property {Json} classic The question to start from.
 * @property {Record<string, string>} armies The question's lists of pieces, with their colours.
 * @property {string[]} tools Its lists of squares that can be edited.
 * @property {(question: Json) => Record<string, string[]>} marks
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  transfer: {
    problem: "ugolki.transfer",
    title: "transfer",
    help: "transferHelp",
    classic: {
      size: [8, 8],
      directions: "orthogonal",
      from: ["a1", "a2", "b1", "b2"],
      to: ["g7", "g8", "h7", "h8"],
    },
    armies: { from: "white" },
    tools: ["from", "to", "holes"],
    marks: ({ to, holes }) => ({ home: to, hole: holes }),
  },
  swap: {
    problem: "board.swap",
    title: "guarini",
    help: "guariniHelp",
    classic: { piece: "knight", size: [3, 3], white: ["a1", "c1"], black: ["a3", "c3"] },
    armies: { white: "white", black: "black" },
    tools: ["white", "black", "holes"],
    marks: ({ white, black, holes }) => ({ "for-white": black, "for-black": white, hole: holes }),
  },
  fifteen: {
    problem: "fifteen.solve",
    title: "fifteen",
    help: "fifteenHelp",
    classic: {
      size: [4, 4],
      tiles: [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12],
      goal: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0],
    },
    armies: {},
    tools: [],
    marks: () => ({}),
  },
};
