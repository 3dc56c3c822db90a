// The build's own report, with buttons added that lead from each of its strings to the editor and the game.
import { frame, make, part } from "./dom.js";
import { changes, project } from "./model.js";

/** @typedef {(language: string, number: number) => void} Action */

const report = frame("report");
const KEPT_FILTERS = ["language", "file", "kind", "search", "zoom"];
const BUTTON_STYLE = "padding: 0 8px; border: 1px solid #c8b48c; border-radius: 99px; background: none; cursor: pointer";
let shownVersion = "";
let restoreView = () => {};

/** @type {(id: string) => HTMLInputElement | null | undefined} */
const filter = (id) => /** @type {HTMLInputElement | null | undefined} */ (report.contentDocument?.getElementById(id));

/** A new report opens with the filters and the scroll position of the old one. */
function rememberView() {
  const values = KEPT_FILTERS.map((id) => filter(id)?.value);
  const top = report.contentWindow?.scrollY ?? 0;
  restoreView = () => {
    restoreView = () => {};
    KEPT_FILTERS.forEach((id, index) => {
      const [input, value] = [filter(id), values[index]];
      if (input && value) {
        input.value = value;
        input.dispatchEvent(new Event("input"));
      }
    });
    report.contentWindow?.scrollTo(0, top);
  };
}

function refreshReport() {
  if (!report.hidden && shownVersion !== project.version) {
    shownVersion = project.version;
    rememberView();
    report.contentWindow?.location.replace("/report");
  }
}

/** @param {Record<string, Action>} actions By their buttons' labels. */
function addButtons(actions) {
  const cells = report.contentDocument?.querySelectorAll(".cell[data-string]:not([data-served])") ?? [];
  for (const cell of /** @type {Iterable<HTMLElement>} */ (cells)) {
    cell.dataset.served = "";
    for (const [label, action] of Object.entries(actions)) {
      const button = make("button", { onclick: () => action(cell.dataset.language ?? "", Number(cell.dataset.string)) }, label);
      button.style.cssText = BUTTON_STYLE;
      cell.querySelector("figcaption")?.append(button);
    }
  }
  if (report.contentDocument?.querySelector(".row")) {
    restoreView();
  }
}

/** @param {boolean} shown */
export function showReport(shown) {
  report.hidden = !shown;
  part("strings-view").hidden = shown;
  part("show-report").setAttribute("aria-pressed", String(shown));
  part("show-strings").setAttribute("aria-pressed", String(!shown));
  refreshReport();
}

/** @param {Record<string, Action>} actions */
export function startReportPane(actions) {
  report.addEventListener("load", () => {
    const body = report.contentDocument?.body;
    if (body) {
      // The report makes its rows as they come into view.
      new MutationObserver(() => addButtons(actions)).observe(body, { childList: true, subtree: true });
      addButtons(actions);
    }
  });
  changes.addEventListener("project", refreshReport);
}
