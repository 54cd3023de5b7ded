/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/**
 * @template T
 * @param {T[] | undefined} list
 * @param {T} item
 */
export function without(list, item) {
  return (list ?? []).filter((other) => other !== item);
}

/**
 * @template T
 * @param {T[] | undefined} list
 * @param {T} item
 */
export function toggled(list, item) {
  return list?.includes(item) ? without(list, item) : [...(list ?? []), item];
}

export function randomSeed() {
  return Math.floor(Math.random() * 2 ** 31);
}
