// An editor for each shape of value in a question.

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { choices, named, t } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { choicesOf, isScalar, typesOf, valueFrom } from "./schema.js";

/** @import { Json } from "../lib/api.js" */
/** @typedef {{ element: HTMLElement, read: () => Json }} Editor Reads `undefined` when blank. */

/** Lists whose items may hold spaces and commas. */
const ONE_TO_A_LINE = ["board", "indicators", "names", "texts", "vertices"];
/** A longer table is quicker to edit as text. */
const MOST_ROWS = 60;

/**
 * @param {string} label
 * @param {string} text
 * @param {boolean} isTall
 * @param {(text: string) => Json} parse
 * @returns {Editor}
 */
function textEditor(label, text, isTall, parse) {
  const rows = Math.min(10, Math.max(3, text.split("\n").length));
  const control = isTall ? h("textarea", { rows }) : h("input", { autocomplete: "off" });
  Object.assign(control, { value: text, spellcheck: false });
  const read = () => (control.value.trim() ? parse(control.value) : undefined);
  return { element: ui.labelled(label, control), read };
}

/**
 * @param {string} label
 * @param {Json} value
 */
export function jsonEditor(label, value) {
  return textEditor(`${label} (JSON)`, JSON.stringify(value) ?? "", true, (text) => {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new Refusal(t("badJson", { label, cause: String(error) }));
    }
  });
}

/**
 * @param {string} name
 * @param {Json} schema
 * @param {Json} value
 * @param {boolean} isRequired
 * @returns {Editor}
 */
function scalarEditor(name, schema, value, isRequired) {
  const [label, options] = [named("field", name), choicesOf(schema)];
  if (typesOf(schema).includes("boolean")) {
    const box = h("input", { type: "checkbox", checked: value === true });
    const read = () => box.checked || (isRequired ? false : undefined);
    return { element: h("label", { class: "check" }, box, label), read };
  }
  if (options.length > 0) {
    const all = choices(isRequired ? options : ["", ...options]);
    const control = ui.dropdown(all, value ?? all[0][0]);
    return { element: ui.labelled(label, control), read: () => control.value || undefined };
  }
  return textEditor(label, String(value ?? ""), name === "text", (text) => valueFrom(schema, text));
}

/**
 * @param {string} name
 * @param {Json} items
 * @param {Json[]} list
 */
function listEditor(name, items, list) {
  const label = named("field", name);
  const lines = (/** @type {string} */ text) => text.split("\n").filter((line) => line.trim());
  const words = (/** @type {Json} */ schema, /** @type {string} */ text) =>
    (text.match(/[^\s,;]+/g) ?? []).map((word) => valueFrom(schema, word));
  if (!isScalar(items)) {
    const rows = list.map((row) => row.map((/** @type {Json} */ cell) => cell ?? ".").join(" "));
    const parse = (/** @type {string} */ text) =>
      lines(text).map((line) => words(items.items, line));
    return textEditor(t("rowsOf", { label }), rows.join("\n"), true, parse);
  }
  if (ONE_TO_A_LINE.includes(name)) {
    return textEditor(t("linesOf", { label }), list.join("\n"), true, lines);
  }
  if (name !== "size")
    return textEditor(label, list.join(" "), false, (text) => words(items, text));
  return textEditor(label, list.join("×"), false, (text) => {
    const sides = words(items, text.replace(/[x×х*]/gi, " "));
    return sides.length === 1 ? [sides[0], sides[0]] : sides;
  });
}

/**
 * @param {string} name
 * @param {Json} items
 * @param {Json[]} list
 * @returns {Editor}
 */
function tableEditor(name, items, list) {
  /** @type {Set<Editor>} */
  const rows = new Set();
  const body = h("div", { class: "records" });
  const add = (/** @type {Json} */ value) => {
    const row = fieldsOf(items, value, {});
    const remove = () => {
      rows.delete(row);
      row.element.remove();
      body.dispatchEvent(new Event("change", { bubbles: true }));
    };
    row.element.append(ui.button("×", remove, { "aria-label": t("removeRow") }));
    rows.add(row);
    body.append(row.element);
  };
  list.forEach(add);
  const more = ui.row(ui.button(t("addRow"), () => add({})));
  const read = () => {
    const values = [...rows].map((row) => row.read()).filter(Boolean);
    return values.length > 0 ? values : undefined;
  };
  return { element: h("fieldset", {}, h("legend", {}, named("field", name)), body, more), read };
}

/**
 * @param {string} name
 * @param {Json} schema
 * @param {Json} value
 * @param {boolean} isRequired
 * @returns {Editor}
 */
function editorOf(name, schema, value, isRequired) {
  const { items } = schema;
  if (isScalar(schema)) return scalarEditor(name, schema, value, isRequired);
  if (items && (isScalar(items) || (items.items && isScalar(items.items)))) {
    return listEditor(name, items, value ?? []);
  }
  if (items?.properties && !(value?.length > MOST_ROWS))
    return tableEditor(name, items, value ?? []);
  // Of several forms of a value, the one that it has now is edited.
  const form = schema.oneOf?.find((/** @type {Json} */ it) => it.required?.[0] in (value ?? {}));
  if (!(form ?? schema).properties) return jsonEditor(named("field", name), value);
  const { element, read } = fieldsOf(form ?? schema, value ?? {}, {});
  const title = named("field", name);
  const box = value
    ? h("fieldset", {}, h("legend", {}, title), element)
    : ui.folded(title, element);
  return { element: box, read };
}

/**
 * An editor of an object, with what is required first.
 * @param {Json} schema
 * @param {Json} value
 * @param {Record<string, string>} help The command's help on each field.
 * @returns {Editor}
 */
export function fieldsOf({ properties, required = [] }, value, help) {
  const isFlag = (/** @type {string} */ name) => typesOf(properties[name]).includes("boolean");
  const others = Object.keys(properties).sort((one, other) => +isFlag(one) - +isFlag(other));
  const fields = [...new Set([...required, ...others])].map((name) => {
    const [schema, isRequired] = [properties[name], required.includes(name)];
    const editor = editorOf(name, schema, value[name], isRequired);
    // The help on a list tells how the command writes it, which is not how the form does.
    const words = isScalar(schema) && !isRequired && help[name];
    if (words) editor.element = h("div", { class: "explained" }, editor.element, ui.help(words));
    return { name, schema, isRequired, ...editor };
  });
  const read = () => {
    const values = fields.map((field) => field.read());
    const isTyped = (/** @type {Json} */ each, /** @type {number} */ index) =>
      each !== undefined && (fields.length === 1 || choicesOf(fields[index].schema).length === 0);
    if (!values.some(isTyped) && Object.keys(value).length === 0) return undefined;
    const blank = (/** @type {(typeof fields)[number]} */ { schema, isRequired }) =>
      isRequired ? (schema.items ? [] : schema.type === "string" ? "" : undefined) : undefined;
    return Object.fromEntries(fields.map((it, index) => [it.name, values[index] ?? blank(it)]));
  };
  const element = h(
    "div",
    { class: "fields" },
    fields.map((field) => field.element),
  );
  return { element, read };
}
