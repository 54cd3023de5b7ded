// A workbench for a cryptogram: its frequencies, letters to pin, and the solver.

import { post, Refusal } from "../lib/api.js";
import { classes, fill, h, styled } from "../lib/dom.js";
import { choices, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";

/** @import { Json, Posed } from "../lib/api.js" */

const KINDS = "caesar scytale vigenere beaufort columnar substitution periodic nomenclator";
const MOST_SHOWN = 1500;

const DEFAULTS = {
  text:
    "Q LTEKTZ VKOZZTF OF Q LODHST EOHITK OL FTCTK LQYT YGK SGFU, WTEQXLT ZIT EGDDGFTLZ STZZTKL " +
    "GY ZIT SQFUXQUT LIGV ZIKGXUI ZIT ROLUXOLT QFR STQR Q HQZOTFZ KTQRTK ZG QSS ZIT KTLZ",
  kind: "",
  language: "",
  crib: "",
  /** Plain letters by the cipher's. @type {Record<string, string>} */
  pins: {},
  ask: false,
};

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  return (
    problem === "cipher.crack" && Object.keys(question).every((key) => key in DEFAULTS) && question
  );
}

/** @param {typeof DEFAULTS} state */
function posed({ text, kind, language, crib, pins }) {
  const given = Object.entries({ kind, language, crib }).filter(([, value]) => value);
  return { problem: "cipher.crack", question: { text, pins, ...Object.fromEntries(given) } };
}

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  const state = visit.open(DEFAULTS);
  const next = visit.latest();
  const panel = new AnswerPanel(visit);
  const status = ui.statusLine();
  const chart = h("div", { class: "frequencies", role: "group", "aria-label": t("frequencies") });
  const worksheet = h("p", { class: "worksheet" });
  const area = h("textarea", { rows: 4, spellcheck: "false" }, state.text);

  /** @param {string} reading The solver's plain letters, one for each of the cryptogram's. */
  function drawWorksheet(reading = "") {
    const letters = [...reading];
    let at = 0;
    const pair = (/** @type {string} */ sign) => {
      const isLetter = /\p{L}/u.test(sign);
      const solved = isLetter ? letters[at++] : sign;
      const pinned = state.pins[sign];
      const plain = h("b", { class: classes({ pinned }) }, solved ?? pinned ?? "·");
      return h("span", {}, plain, h("span", {}, sign));
    };
    const words = state.text.slice(0, MOST_SHOWN).toUpperCase().split(/\s+/);
    fill(
      worksheet,
      words.map((word) => h("span", {}, [...word].map(pair))),
    );
  }

  /**
   * @param {string} letter
   * @param {number} count
   * @param {number} most
   */
  function column(letter, count, most) {
    const label = t("pinLetter", { letter, n: count });
    const pin = h("input", { value: state.pins[letter], "aria-label": label, autocomplete: "off" });
    pin.addEventListener("input", () => {
      pin.value = [...pin.value.trim().toUpperCase()].at(-1) ?? "";
      const { [letter]: _, ...others } = state.pins;
      change({ pins: pin.value ? { ...others, [letter]: pin.value } : others });
    });
    const bar = styled(h("i"), { share: count / most });
    return h("div", {}, h("small", {}, count), bar, h("b", {}, letter), pin);
  }

  async function count() {
    const question = { text: state.text, language: state.language || undefined };
    try {
      const stats = await post("solve", { problem: "cipher.stats", question }, next());
      /** @type {[string, number][]} */
      const counts = Object.entries(stats.frequencies);
      const used = counts.filter(([, times]) => times > 0).sort((one, other) => other[1] - one[1]);
      fill(
        chart,
        used.map(([letter, times]) => column(letter, times, used[0][1])),
      );
      const coincidence = (stats.coincidence ?? 0).toFixed(4);
      status.textContent = t("cipherStats", {
        n: stats.letters,
        coincidence,
        period: stats.period ?? "?",
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(chart);
      status.textContent = error.message;
    }
  }

  /** @param {Json} answer */
  function use({ value }) {
    const [plain, given] = [value ?? "", state.text].map((text) => text.match(/\p{L}/gu) ?? []);
    drawWorksheet(plain.length === given.length ? plain.join("").toUpperCase() : "");
  }

  function show() {
    drawWorksheet();
    if (state.ask) panel.ask(posed(state), use);
    else panel.clear();
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function change(changes) {
    visit.save(Object.assign(state, { ask: false }, changes));
    show();
    if ("text" in changes || "language" in changes) state.text.trim() ? count() : fill(chart);
  }

  area.addEventListener("input", () => change({ text: area.value }));
  const load = (/** @type {Posed} */ { question }) => {
    area.value = question.text;
    change({ text: question.text, pins: {} });
  };
  /** @type {[string, string]} */
  const unknown = ["", t("findOut")];
  show();
  if (state.text.trim()) await count();
  return ui.stage(
    [ui.labelled(t("cryptogram"), area), status, chart, ui.help(t("cipherHelp")), worksheet],
    [
      ui.row(
        ui.select(t("cipher"), [unknown, ...choices(KINDS.split(" "))], state.kind, (kind) =>
          change({ kind }),
        ),
        ui.select(
          t("language"),
          [unknown, ...choices(["en", "ru", "de"])],
          state.language,
          (language) => change({ language }),
        ),
        ui.text(t("crib"), state.crib, (crib) => change({ crib })),
      ),
      ui.row(
        ui.primary(t("crack"), () => change({ ask: true })),
        ui.button(t("unpin"), () => change({ pins: {}, text: state.text })),
      ),
      panel.element,
      fileBox(visit, "cipher.stats", t("dropCipher"), load),
    ],
  );
}
