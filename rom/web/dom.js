// Finds the page's elements, and the files that the build put into it.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`index.html has no ${type.name} #${id}`);
  }
  return found;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function elements(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = letters.charCodeAt(i);
  }
  return bytes;
}

/** @param {string} name */
export function embeddedFile(name) {
  const address = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (!address) {
    throw new Error(`the page holds no file ${name}`);
  }
  return new Blob([fromBase64(address.slice(address.indexOf(",") + 1))], { type: "application/octet-stream" });
}
