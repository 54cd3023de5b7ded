// What a JSON Schema asks for, as far as a form needs to know.

/** @import { Json } from "../lib/api.js" */

/**
 * @param {Json} schema
 * @returns {string[]}
 */
export function typesOf(schema) {
  return [schema.type ?? []].flat();
}

/**
 * The names to choose from, or none if the value is not a choice.
 * @param {Json} schema
 * @returns {string[]}
 */
export function choicesOf(schema) {
  const values = schema.enum ?? [schema.const];
  const inner = (schema.oneOf ?? schema.anyOf ?? []).flatMap(choicesOf);
  return [...values, ...inner].filter((value) => typeof value === "string");
}

/** @param {Json} schema */
export function isScalar(schema) {
  const types = typesOf(schema);
  const isPlain = types.length > 0 && !types.includes("array") && !types.includes("object");
  return isPlain || choicesOf(schema).length > 0;
}

/**
 * A typed word as the value that the schema wants. A word that is no exact number stays text: the
 * server reads it as such where it can, and otherwise says what is wrong with it.
 * @param {Json} schema
 * @param {string} word
 */
export function valueFrom(schema, word) {
  const types = typesOf(schema);
  if (types.includes("null") && [".", "?", "_"].includes(word)) return null;
  if (!types.includes("integer") && !types.includes("number")) return word;
  const plain = word.trim().replace(",", ".");
  const isExact = /^-?\d*\.?\d+$/.test(plain) && (plain.length < 16 || !types.includes("string"));
  return isExact ? Number(plain) : word.trim();
}
