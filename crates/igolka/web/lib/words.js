// The page's own words, in the user's language.

import { en } from "../words/en.js";
import { namesEn } from "../words/names-en.js";
import { namesRu } from "../words/names-ru.js";
import { ru } from "../words/ru.js";
import { recall, remember } from "./store.js";

/** @typedef {keyof typeof en} Phrase */

let isRussian = (recall("language") ?? navigator.language).startsWith("ru");

/** @returns {"en" | "ru"} */
export function language() {
  return isRussian ? "ru" : "en";
}

export function switchLanguage() {
  isRussian = !isRussian;
  remember("language", language());
}

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} values
 */
export function t(phrase, values = {}) {
  return (isRussian ? ru : en)[phrase].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * What to call a name from the API: a field of a question, or one of its values.
 * @param {keyof typeof namesEn} group
 * @param {string} name
 */
export function named(group, name) {
  /** @type {Record<string, string>} */
  const names = (isRussian ? namesRu : namesEn)[group];
  const plain = name.replaceAll("_", " ");
  return Object.hasOwn(names, name) ? names[name] : plain.charAt(0).toUpperCase() + plain.slice(1);
}

/**
 * @param {string[]} names
 * @returns {[string, string][]}
 */
export function choices(names) {
  return names.map((name) => [name, named("choice", name)]);
}
