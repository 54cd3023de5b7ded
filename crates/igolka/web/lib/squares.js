// The names of squares, on boards whose files have one letter.

export const WIDEST = 26;

/**
 * @param {number} file
 * @param {number} rank
 */
export function squareAt(file, rank) {
  return String.fromCharCode(97 + file) + (rank + 1);
}

/** @param {string} square */
export function placeOf(square) {
  return { file: square.charCodeAt(0) - 97, rank: Number(square.slice(1)) - 1 };
}

/** @param {unknown} size */
export function isDrawable(size) {
  return Array.isArray(size) && size.length === 2 && size.every((side) => side <= WIDEST);
}

/**
 * @param {string[] | undefined} squares
 * @param {number[]} size
 */
export function within(squares, [files, ranks]) {
  return (squares ?? []).filter((at) => placeOf(at).file < files && placeOf(at).rank < ranks);
}
