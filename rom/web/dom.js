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

/** @param {string} name */
export async function embeddedFile(name) {
  const address = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (!address) {
    throw new Error(`the page holds no file ${name}`);
  }
  return (await fetch(address)).blob();
}
