import { h } from "../lib/dom.js";

/** Where a refusal that belongs to no answer is shown. */
export const notice = h("div", { class: "notice", role: "alert", onclick: () => notify("") });

/** @param {string} text */
export function notify(text) {
  notice.textContent = text;
}
