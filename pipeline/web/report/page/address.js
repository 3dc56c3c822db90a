// All that the report shows follows from its address, so that any view can be reloaded or sent.

/** @typedef {Record<string, string | undefined>} Changes An empty value removes its name. */

/** @type {(name: string) => string} */
export const wanted = (name) => new URLSearchParams(location.hash.slice(1)).get(name) ?? "";

/** @type {(changes: Changes, from?: string) => string} */
export function changed(changes, from = location.hash.slice(1)) {
  const address = new URLSearchParams(from);
  Object.entries(changes).forEach(([name, value]) => (value ? address.set(name, value) : address.delete(name)));
  return `#${address}`;
}

/** @type {(changes: Changes) => string} It keeps only the language and the zoom. */
export const linkTo = (changes) => changed({ language: wanted("language"), zoom: wanted("zoom"), ...changes }, "");
