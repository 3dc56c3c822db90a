// The line that says how the latest action went. It goes as soon as it stops being true.
import { part } from "report/dom.js";
import { changes, project, row } from "./model.js";

/** @type {() => unknown} */
let isTrue = () => true;

/**
 * @param {string} text
 * @param {{isError?: boolean, holds?: () => unknown}} [how] It is about the chosen row, and lasts while it `holds`.
 */
export function notify(text, { isError = false, holds = () => true } = {}) {
  const [{ key }, { language }] = [row, project];
  isTrue = () => row.key === key && project.language === language && holds();
  Object.assign(part("notice"), { textContent: text, className: isError ? "error" : "" });
}

export function checkNotice() {
  if (!isTrue()) {
    notify("");
  }
}

/** @returns {() => boolean} Whether the files are still as they are now. */
export function whileUnchanged() {
  const { version } = project;
  return () => project.version === version;
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

for (const type of ["project", "row", "draft"]) {
  changes.addEventListener(type, checkNotice);
}
