// The evaluation bar.

import { post, Refusal } from "../../lib/api.js";
import { h, styled } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @import { Json } from "../../lib/api.js" */

/** The engine's score for a game that is won. */
const WON = 100;
const DEPTH = 5;
const SECONDS = 0.3;

export class Gauge {
  #figure = h("span");
  element = h(
    "div",
    { class: "gauge", role: "meter", "aria-label": t("evaluation"), "aria-valuenow": 50 },
    this.#figure,
  );

  /**
   * @param {Json} game
   * @param {Json} now
   * @param {boolean} isFlipped
   * @param {AbortSignal} signal
   */
  async weigh(game, { ending, position }, isFlipped, signal) {
    this.element.classList.toggle("flipped", isFlipped);
    if (ending) {
      return this.#set(ending.verdict === "draw" ? 0 : ending.verdict === "white" ? WON : -WON);
    }
    const question = { ...game, depth: DEPTH, lines: 1 };
    try {
      const posed = { problem: "ugolki.best", question, time_limit: SECONDS };
      const { score } = await post("solve", posed, signal);
      if (typeof score === "number") this.#set(position.turn === "white" ? score : -score);
    } catch (error) {
      // A busy server should not spoil the game for the sake of its bar.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** @param {number} score In moves, for White. */
  #set(score) {
    const share = Math.round(50 + 50 * Math.tanh(score / 6));
    const lead = `${score > 0 ? "+" : ""}${score.toFixed(1)}`.replace("-", "−");
    const figure = Math.abs(score) < WON ? lead : score > 0 ? "1–0" : "0–1";
    this.#figure.textContent = figure;
    Object.assign(this.element, { ariaValueNow: share, ariaValueText: figure });
    styled(this.element, { share: `${share}%` });
  }
}
