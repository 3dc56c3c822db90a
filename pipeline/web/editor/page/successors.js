// Guesses what became of a row whose sentence has changed. A guess only chooses what is shown, and never moves a text.

/** @typedef {import("./api.js").Row} Row */

/** @type {(a: Row, b: Row) => boolean} */
const standTogether = (a, b) => a.group === b.group && a.box?.name === b.box?.name;

/** @type {(of: Row, rows: Row[]) => string[]} */
export const siblingsOf = (of, rows) => rows.filter((other) => standTogether(of, other)).map(({ key }) => key);

/**
 * The rows that have its id, name it as their earlier wording, or are new where it stood. The likeliest comes first.
 * @param {Row} gone
 * @param {string[]} siblings The keys that stood with it.
 * @param {Row[]} rows
 */
export function successorsOf(gone, siblings, rows) {
  /** @type {(of: Row) => boolean} */
  const claimsIt = ({ id, was }) => (id !== "" && id === gone.id) || was === gone.source;
  /** @type {(of: Row) => number} */
  const likeness = (of) => Number(claimsIt(of)) + [...of.source].filter((letter) => gone.source.includes(letter)).length / of.source.length;
  return rows
    .filter((of) => claimsIt(of) || (standTogether(gone, of) && !siblings.includes(of.key)))
    .sort((a, b) => likeness(b) - likeness(a));
}
