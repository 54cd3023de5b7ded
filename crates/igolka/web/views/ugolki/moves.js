// The list of a game's moves, with the mistakes that a review found.

import { fill, h } from "../../lib/dom.js";
import { range } from "../../lib/lists.js";
import { t } from "../../lib/words.js";
import { button } from "../../parts/controls.js";

export class ScoreSheet {
  element = h("ol", { class: "score", "aria-label": t("moves") });
  /** @type {{ number: number, side: string, better: string, decisive: boolean }[]} */
  mistakes = [];
  /** 1 if Black moved first. */
  #offset = 0;
  #goTo;

  /** @param {(length: number) => unknown} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {number} index */
  #mistakeAt(index) {
    const ply = index + this.#offset;
    return this.mistakes.find(
      ({ number, side }) => 2 * number - (side === "white" ? 2 : 1) === ply,
    );
  }

  /**
   * What should have been played instead of the move that follows the first `length`.
   * @param {number} length
   */
  betterThan(length) {
    return this.#mistakeAt(length)?.better;
  }

  /**
   * @param {string[]} moves
   * @param {boolean} blackBegan
   * @param {number} shown
   */
  draw(moves, blackBegan, shown) {
    this.#offset = Number(blackBegan);
    const hadFocus = this.element.contains(document.activeElement);
    const buttons = moves.map((move, index) => {
      const mistake = this.#mistakeAt(index);
      const squares = move.split("-");
      const short = move === "pass" ? t("pass") : `${squares[0]}–${squares.at(-1)}`;
      const sign = mistake ? (mistake.decisive ? " ??" : " ?") : "";
      // A mistake opens just before it was made, where the better move can be drawn.
      return button(short + sign, () => this.#goTo(mistake ? index : index + 1), {
        class: mistake && "mistake",
        title: move,
        "aria-current": index + 1 === shown && "step",
      });
    });
    const plies = [...(blackBegan ? [h("span", {}, "…")] : []), ...buttons];
    const pairs = range(Math.ceil(plies.length / 2));
    fill(
      this.element,
      pairs.map((pair) => h("li", {}, plies.slice(2 * pair, 2 * pair + 2))),
    );
    const current = buttons[Math.max(0, shown - 1)];
    this.element.scrollTop = (current?.offsetTop ?? 0) - this.element.clientHeight / 2;
    if (hadFocus) current?.focus({ preventScroll: true });
  }
}
