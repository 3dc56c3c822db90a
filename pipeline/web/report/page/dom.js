// Small helpers for elements. Children that are strings become text nodes, so that no user's text is ever read as HTML.

/** @typedef {Node | string | false | 0 | null | undefined} Child A falsy one is left out. */

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLInputElement} */
export const control = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @type {(children: Child[]) => (Node | string)[]} */
export const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

/**
 * @param {string} name A tag and its classes, as "p.note".
 * @param {...Child} children
 */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  return make(/** @type {"div"} */ (tag), { className: classes.join(" ") }, ...children);
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(id: string) => string} "wide-card" gives "Wide card". */
export const inWords = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** @type {(message: string) => Child[]} A finding's words, with `these` set as code. */
export const withCode = (message) => message.split(/`([^`]+)`/).map((text, i) => (i % 2 === 1 ? el("code", text) : text));
