// Small helpers for the page's elements.

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLInputElement} */
export const control = (id) => /** @type {HTMLInputElement} */ (part(id));
/** @type {(id: string) => HTMLIFrameElement} */
export const frame = (id) => /** @type {HTMLIFrameElement} */ (part(id));

/**
 * Children that are strings become text nodes, so that no user's text is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {string} text
 * @param {boolean} [isError]
 */
export function notify(text, isError = false) {
  part("notice").textContent = text;
  part("notice").className = isError ? "error" : "";
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
