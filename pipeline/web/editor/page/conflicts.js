// Wordings that an import brought for texts which had changed here too. They are shown until someone chooses.
import { make, part } from "report/dom.js";
import { postEdit } from "./api.js";
import { focusField, notifyNotSaved, notifySaved } from "./editor.js";
import { changes, load, project, row } from "./model.js";

/** @typedef {import("./api.js").Conflict} Conflict */

/** @type {(conflict: Conflict, text: string) => Promise<void>} */
async function settle({ key, current }, text) {
  try {
    await postEdit({ language: project.language, key: row.key, text, base: current, conflict: key });
    await load();
    notifySaved("Saved.");
  } catch (error) {
    notifyNotSaved(error);
  }
  focusField();
}

/** @param {Conflict} conflict */
function makeChoice(conflict) {
  /** @type {(text: string, label: string) => HTMLElement} */
  const option = (text, label) => make("div", {},
    make("q", { lang: project.language, dir: "auto" }, text), make("button", { onclick: () => settle(conflict, text) }, label));
  const what = conflict.field === "text" ? "this text" : conflict.field;
  return make("div", { className: "callout" },
    make("p", {}, `An import changed ${what}, and so did someone here. Which one stays?`),
    option(conflict.current, "Keep the project's"), option(conflict.imported, "Use the imported one"));
}

export function startConflicts() {
  const show = () => part("imports").replaceChildren(...row.conflicts.map(makeChoice));
  changes.addEventListener("project", show);
  changes.addEventListener("row", show);
  show();
}
