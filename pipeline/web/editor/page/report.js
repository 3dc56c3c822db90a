// The build's own report, with buttons added that lead from each of its strings to the editor and the game.
import { make, part } from "report/dom.js";
import { changes, project, view } from "./model.js";

/** @typedef {(language: string, sourcePlace: string) => void} Action */

const report = /** @type {HTMLIFrameElement} */ (part("report"));
let shownVersion = "";

/** The report keeps its place through a reload. */
function refreshReport() {
  if (view === "report" && shownVersion !== project.version) {
    if (shownVersion) {
      report.contentWindow?.location.reload();
    } else {
      report.contentWindow?.location.replace(`/report#${new URLSearchParams({ language: project.language })}`);
    }
    shownVersion = project.version;
  }
}

/** @type {(edit: Action, play: Action) => void} */
function addButtons(edit, play) {
  const cells = report.contentDocument?.querySelectorAll(".cell[data-place]:not([data-served])") ?? [];
  for (const cell of /** @type {Iterable<HTMLElement>} */ (cells)) {
    const { language = "", place = "", box } = cell.dataset;
    /** @type {(label: string, action: Action) => HTMLElement} */
    const button = (label, action) => make("button", { onclick: () => action(language, place) }, label);
    cell.dataset.served = "";
    cell.querySelector("header")?.append(button("Edit", edit), box ? button("▶ Play", play) : "");
  }
}

/** @type {(edit: Action, play: Action) => void} */
export function startReportPane(edit, play) {
  report.addEventListener("load", () => {
    const body = report.contentDocument?.body;
    if (body) {
      // The report makes its rows as they come into view.
      new MutationObserver(() => addButtons(edit, play)).observe(body, { childList: true, subtree: true });
      addButtons(edit, play);
    }
  });
  changes.addEventListener("project", refreshReport);
  changes.addEventListener("view", refreshReport);
}
