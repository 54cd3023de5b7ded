// First, back, forward and last, through solutions or moves.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./controls.js";

export class Stepper {
  #at = 0;
  #last = 0;
  #caption = h("span", { class: "caption", role: "status" });
  #buttons;

  /** @param {(at: number, isNext: boolean) => unknown} show */
  constructor(show) {
    /**
     * @param {string} sign
     * @param {import("../lib/words.js").Phrase} name
     * @param {() => number} target
     */
    const step = (sign, name, target) => {
      const act = () => {
        const at = Math.max(0, Math.min(this.#last, target()));
        const from = this.#at;
        this.#at = at;
        return at === from || show(at, at === from + 1);
      };
      return button(sign, act, { "aria-label": t(name), title: t(name) });
    };
    this.#buttons = [
      step("«", "first", () => 0),
      step("‹", "previous", () => this.#at - 1),
      step("›", "next", () => this.#at + 1),
      step("»", "last", () => this.#last),
    ];
    const [first, back, forward, last] = this.#buttons;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "ArrowLeft" && !event.altKey) back.click();
      if (event.key === "ArrowRight" && !event.altKey) forward.click();
    };
    const attributes = { class: "stepper", hidden: true, onkeydown };
    this.element = h("div", attributes, first, back, this.#caption, forward, last);
  }

  /**
   * @param {number} at
   * @param {number} last
   * @param {string} caption
   */
  set(at, last, caption) {
    this.#at = at;
    this.#last = last;
    this.#caption.textContent = caption;
    this.element.hidden = false;
    // A button that is really disabled would drop the keyboard's focus.
    this.#buttons.forEach((each, index) => {
      each.ariaDisabled = String(at === (index < 2 ? 0 : last));
    });
  }

  hide() {
    this.element.hidden = true;
  }
}
