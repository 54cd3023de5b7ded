// What the browser keeps between visits. The number in a key is the version of its format.

const PREFIX = "igolka.1.";

/**
 * @param {string} key
 * @returns {import("./api.js").Json}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The storage is full or forbidden; the address still holds the state.
  }
}
