// An Enigma to type on. Every keystroke is the server's answer for the text so far.

import { go } from "../lib/address.js";
import { fill, h, motion } from "../lib/dom.js";
import { choices, named, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";

/** @import { Posed } from "../lib/api.js" */

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const KEYBOARD = ["QWERTZUIO", "ASDFGHJK", "PYXCVBNML"];
const ROTORS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];
const DEFAULTS = {
  reflector: "B",
  rotors: "I,II,III",
  rings: "AAA",
  start: "AAA",
  plugs: "",
  text: "",
};

/** @param {Posed} posed */
export function stateFor({ problem, question }) {
  return problem === "enigma.run" && question;
}

/**
 * @param {string} letter
 * @param {number} by
 */
function turned(letter, by) {
  return LETTERS[(LETTERS.indexOf(letter) + by + LETTERS.length) % LETTERS.length];
}

/** @param {string[]} values */
function plainly(values) {
  return values.map((value) => /** @type {[string, string]} */ ([value, value]));
}

/** @param {import("../lib/address.js").Visit} visit */
export function build(visit) {
  const state = visit.open(DEFAULTS);
  const panel = new AnswerPanel(visit, { showsPicture: true });
  const bay = h("div", { class: "rotors" });
  const input = h("textarea", { rows: 2, spellcheck: "false" }, state.text);
  const output = h("output", { class: "tape", "aria-label": t("output") });
  const lamps = new Map(LETTERS.map((letter) => [letter, h("span", { class: "lamp" }, letter)]));
  /** @type {HTMLElement[]} */
  let drums = [];

  /**
   * @param {string} windows
   * @param {string} typed
   */
  function draw(windows, typed) {
    drums.forEach((drum, index) => {
      const [letter, old] = [windows[index], drum.dataset.letter];
      if (letter === old) return;
      drum.dataset.letter = letter;
      drum.ariaLabel = t("rotorShows", { n: index + 1, letter });
      const ring = h(
        "div",
        {},
        [-1, 0, 1].map((by) => h("span", {}, turned(letter, by))),
      );
      fill(drum, ring);
      const from = letter === turned(old ?? letter, -1) ? "-33%" : "33%";
      if (old) ring.animate({ translate: [`0 ${from}`, "0 0"] }, motion(160));
    });
    for (const [letter, lamp] of lamps) lamp.classList.toggle("lit", letter === typed.at(-1));
    output.textContent = typed.replace(/.{5}(?=.)/g, "$& ");
  }

  function show() {
    if (/\p{L}/u.test(state.text)) {
      return panel.ask({ problem: "enigma.run", question: state }, ({ end, value }) =>
        draw(end, value),
      );
    }
    panel.clear();
    draw(state.start, "");
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  function change(changes) {
    visit.save(Object.assign(state, changes));
    if (input.value !== state.text) input.value = state.text;
    return show();
  }

  /**
   * @param {string} name
   * @param {number} index
   * @param {string[]} all
   */
  function rotor(name, index, all) {
    const n = index + 1;
    const put = (/** @type {string} */ letters, /** @type {string} */ letter) =>
      [...letters].with(index, letter).join("");
    const turn = (/** @type {number} */ by) => () =>
      change({ start: put(state.start, turned(state.start[index], by)) });
    const names = all.length === 4 && index === 0 ? ["Beta", "Gamma"] : ROTORS;
    return h(
      "div",
      {},
      ui.select(t("rotor", { n }), plainly(names), name, (value) =>
        change({ rotors: state.rotors.split(",").with(index, value).join() }),
      ),
      ui.button("▲", turn(-1), { "aria-label": t("turnBack", { n }) }),
      drums[index],
      ui.button("▼", turn(1), { "aria-label": t("turnOn", { n }) }),
      ui.select(t("ring", { n }), plainly(LETTERS), state.rings[index], (letter) =>
        change({ rings: put(state.rings, letter) }),
      ),
    );
  }

  function layRotors() {
    const names = state.rotors.split(",");
    drums = names.map(() => h("div", { class: "drum", role: "img" }));
    fill(bay, names.map(rotor));
    draw(state.start, "");
  }

  /**
   * A thin reflector leaves room for a fourth rotor.
   * @param {string} reflector
   */
  function setReflector(reflector) {
    const [fourth, letter] = reflector.endsWith("thin") ? [["Beta"], "A"] : [[], ""];
    const rotors = [...fourth, ...state.rotors.split(",").slice(-3)].join();
    const [rings, start] = [state.rings, state.start].map((letters) => letter + letters.slice(-3));
    Object.assign(state, { rotors, rings, start });
    layRotors();
    return change({ reflector });
  }

  const rows = (/** @type {(letter: string) => HTMLElement | undefined} */ make) =>
    KEYBOARD.map((letters) => h("div", {}, [...letters].map(make)));
  const key = (/** @type {string} */ letter) =>
    ui.button(letter, () => change({ text: state.text + letter }));
  input.addEventListener("input", () => change({ text: input.value }));
  layRotors();
  show();
  const machine = h(
    "div",
    { class: "machine" },
    bay,
    h(
      "div",
      { class: "keys", "aria-hidden": "true" },
      rows((letter) => lamps.get(letter)),
    ),
    h("div", { class: "keys", role: "group", "aria-label": t("keyboard") }, rows(key)),
  );
  const reflectors = choices(["A", "B", "C", "B-thin", "C-thin"]);
  const attack = () =>
    go("form", { problem: "enigma.crack", question: { text: output.textContent } });
  return ui.stage(
    [machine],
    [
      ui.labelled(t("typeHere"), input),
      output,
      ui.row(
        ui.select(named("field", "reflector"), reflectors, state.reflector, setReflector),
        ui.text(t("plugs"), state.plugs, (plugs) => change({ plugs })),
      ),
      ui.row(
        ui.button(t("clear"), () => change({ text: "" })),
        ui.button(t("typeOutput"), () => change({ text: output.textContent ?? "" })),
        ui.button(t("breakWithoutKey"), attack),
      ),
      ui.help(t("enigmaHelp")),
      panel.element,
    ],
  );
}
