// Labelled controls, and the layout that the views share.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

let groups = 0;

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  return h("button", { type: "button", onclick: () => act(), ...attributes }, label);
}

/**
 * The button that a view's user most likely wants.
 * @param {string} label
 * @param {() => unknown} act
 */
export function primary(label, act) {
  return button(label, act, { class: "primary" });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.ariaLabel = label;
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {[string, string][]} options Values with their names.
 * @param {string} value
 */
export function dropdown(options, value) {
  const isListed = options.some(([each]) => each === value);
  const all = isListed ? options : [...options, [value, value]];
  return h(
    "select",
    {},
    all.map(([each, name]) => h("option", { value: each, selected: each === value }, name)),
  );
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} set
 */
export function select(label, options, value, set) {
  const control = dropdown(options, value);
  control.addEventListener("change", () => set(control.value));
  return labelled(label, control);
}

/**
 * A whole number, which is kept within its limits.
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} limits
 * @param {(value: number) => unknown} set
 */
export function number(label, value, [min, max], set) {
  const control = h("input", { type: "number", value, min, max });
  control.addEventListener("change", () => {
    control.valueAsNumber = Math.min(max, Math.max(min, Math.round(control.valueAsNumber) || 0));
    return set(control.valueAsNumber);
  });
  return labelled(label, control);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} set
 */
export function text(label, value, set) {
  const control = h("input", { value, spellcheck: "false", autocomplete: "off" });
  control.addEventListener("change", () => set(control.value.trim()));
  return labelled(label, control);
}

/**
 * @param {string} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} set
 */
export function checkbox(label, checked, set) {
  const control = h("input", { type: "checkbox", checked });
  control.addEventListener("change", () => set(control.checked));
  return h("label", { class: "check" }, control, label);
}

/**
 * A few choices side by side.
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} set
 */
export function segments(label, options, value, set) {
  const name = `group-${++groups}`;
  const segment = (/** @type {[string, string]} */ [each, title]) => {
    const attributes = { type: "radio", name, checked: each === value, onchange: () => set(each) };
    return h("label", {}, h("input", attributes), h("span", {}, title));
  };
  const attributes = { class: "segments", role: "radiogroup", "aria-label": label };
  return h("div", attributes, options.map(segment));
}

/**
 * @param {number[]} size
 * @param {[number, number]} limits
 * @param {(size: number[]) => unknown} set
 */
export function sides(size, limits, set) {
  const current = [...size];
  return [t("width"), t("height")].map((label, axis) =>
    number(label, size[axis], limits, (side) => {
      current[axis] = side;
      return set([...current]);
    }),
  );
}

/** @param {...(Child | Child[])} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} words */
export function help(words) {
  return h("p", { class: "help" }, words);
}

/** A line that screen readers read out when it changes. */
export function statusLine() {
  return h("p", { class: "status", role: "status" });
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function folded(title, ...children) {
  return h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...children));
}

/**
 * Something wide that scrolls sideways, by keyboard too.
 * @param {string} label
 * @param {Child} child
 */
export function scrolling(label, child) {
  return h("div", { class: "scrolling", role: "group", "aria-label": label, tabindex: 0 }, child);
}

/**
 * The thing that is played with, and its controls beside or below it.
 * @param {Child[]} field
 * @param {Child[]} controls
 */
export function stage(field, controls) {
  const column = (/** @type {Child[]} */ children) => h("div", { class: "stack" }, children);
  return h("div", { class: "stage" }, column(field), column(controls));
}
