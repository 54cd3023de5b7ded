// Asks a question and shows the search, then the answer with its evidence.

import { go } from "../lib/address.js";
import { picture, post, Refusal, solveWatched } from "../lib/api.js";
import { download, fill, h } from "../lib/dom.js";
import { named, t } from "../lib/words.js";
import { button, folded, row, scrolling } from "./controls.js";

/** @import { Visit } from "../lib/address.js" */
/** @import { Json, Posed } from "../lib/api.js" */

const LONGER_SECONDS = 600;
const MOST_LINES = 300;
const OPEN_LINES = 8;

export class AnswerPanel {
  element = h("section", { class: "answer", "aria-label": t("answer") });
  #visit;
  #next;
  #showsPicture;
  #showsNotes;

  /**
   * @param {Visit} visit
   * @param {object} options
   * @param {boolean} [options.showsPicture] A view that draws the answer itself needs none.
   * @param {boolean} [options.showsNotes] Some answers' notes only explain a terminal's diagram.
   */
  constructor(visit, { showsPicture = false, showsNotes = true } = {}) {
    this.#visit = visit;
    this.#next = visit.latest();
    this.#showsPicture = showsPicture;
    this.#showsNotes = showsNotes;
  }

  /** Also ends a search that is running. */
  clear() {
    this.#next();
    this.element.ariaBusy = "false";
    fill(this.element);
  }

  /**
   * @param {Posed} posed
   * @param {(answer: Json) => unknown} use Called with the answer, unless another was asked since.
   */
  async ask(posed, use = () => {}) {
    const signal = this.#next();
    this.element.ariaBusy = "true";
    try {
      const text = await solveWatched(posed, signal, this.#watcher());
      const words = await post("explain", text, signal);
      const answer = JSON.parse(text);
      const canGoOn = answer.stats?.stopped === "time" && posed.time_limit !== LONGER_SECONDS;
      const longer = () => this.ask({ ...posed, time_limit: LONGER_SECONDS }, use);
      const figure = this.#showsPicture && words.drawable && (await drawn(text, words, signal));
      signal.throwIfAborted();
      fill(
        this.element,
        h("p", { class: `verdict ${answer.status}` }, named("status", answer.status)),
        words.headline && h("p", { class: "headline", role: "status" }, words.headline),
        words.stopped && row(words.stopped, canGoOn && button(t("searchLonger"), longer)),
        figure,
        details(this.#showsNotes ? words : { ...words, notes: [] }),
        h("h2", {}, t("howKnown")),
        h(
          "ul",
          { class: "evidence" },
          words.evidence.map((/** @type {Json} */ each) => h("li", {}, each.text)),
        ),
        this.#takeaways(text, posed, words),
      );
      await use(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.element, h("p", { class: "refusal", role: "alert" }, error.message));
    } finally {
      if (!signal.aborted) this.element.ariaBusy = "false";
    }
  }

  /** The last answer stays until a search proves long, so quick ones do not flicker. */
  #watcher() {
    let ticket = "";
    const line = h("p", { class: "progress" });
    const bar = h("progress", { "aria-label": t("searching") });
    const stop = button(t("stop"), () => post("stop", { ticket }).catch(() => {}));
    return (/** @type {Json} */ news) => {
      ticket = news.ticket ?? ticket;
      if (!news.progress) return;
      line.textContent = news.progress.text;
      if (typeof news.progress.done === "number") bar.value = news.progress.done;
      else bar.removeAttribute("value");
      if (!line.isConnected) fill(this.element, line, row(bar, stop));
    };
  }

  /**
   * @param {string} text
   * @param {Posed} posed
   * @param {Json} words
   */
  #takeaways(text, { problem, question }, words) {
    const name = problem.replace(".", "-");
    const save = (/** @type {"svg" | "png"} */ format) =>
      button(format.toUpperCase(), async () =>
        download(`${name}.${format}`, await picture(text, format, this.#visit.signal)),
      );
    const json = new Blob([text, "\n"], { type: "application/json" });
    const command = h("code", {}, words.command);
    const copy = () => {
      getSelection()?.selectAllChildren(command);
      return navigator.clipboard?.writeText(words.command).catch(() => {});
    };
    return [
      h("h2", {}, t("takeAway")),
      row(
        words.drawable && [save("svg"), save("png")],
        button("JSON", () => download(`${name}.json`, json)),
        button(t("copyCommand"), copy),
        this.#visit.view !== "form" && button(t("inForm"), () => go("form", { problem, question })),
      ),
      scrolling(t("command"), command),
    ];
  }
}

/**
 * @param {string} text
 * @param {Json} words
 * @param {AbortSignal} signal
 */
async function drawn(text, words, signal) {
  try {
    const src = URL.createObjectURL(await picture(text, "svg", signal));
    signal.addEventListener("abort", () => setTimeout(() => URL.revokeObjectURL(src), 5000));
    return h("img", { class: "picture", src, alt: words.headline || t("answer") });
  } catch (error) {
    // An answer with nothing to draw is still an answer.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {Json} words */
function details({ facts, table, notes, document: whole }) {
  const cut = (/** @type {Json[]} */ lines) => lines.slice(0, MOST_LINES);
  const paragraphs = (/** @type {string[]} */ lines) => {
    const all = cut(lines).map((line) => h("p", { class: "line" }, line));
    return lines.length > OPEN_LINES ? folded(t("details"), all) : all;
  };
  const cells = (/** @type {string[]} */ line, /** @type {number} */ index) =>
    h(
      "tr",
      {},
      line.map((cell) => h(index === 0 && cell ? "th" : "td", {}, cell)),
    );
  const lines = whole?.split("\n") ?? [];
  return h(
    "div",
    {},
    paragraphs(facts),
    table.length > 0 && scrolling(t("details"), h("table", {}, cut(table).map(cells))),
    whole && scrolling(t("details"), h("pre", {}, cut(lines).join("\n"))),
    paragraphs(notes),
    [facts, table, notes, lines].some((each) => each.length > MOST_LINES) && t("restInJson"),
  );
}
