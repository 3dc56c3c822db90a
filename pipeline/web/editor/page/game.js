// The browser player, which takes turns with the string's screens beside the editor.
import { part } from "report/dom.js";
import { changes, project } from "./model.js";
import { siblingsOf, successorsOf } from "./successors.js";

/** @typedef {{language: string, row: import("./api.js").Row, screen: string}} Place */

const game = /** @type {HTMLIFrameElement} */ (part("game"));
/** @type {(Place & {siblings: string[]}) | undefined} Where it starts, if not at the title. */
let start;
let shownVersion = "";

/** @param {"screens" | "game"} pane */
function showPane(pane) {
  document.body.dataset.pane = pane;
  part("show-screens").ariaPressed = String(pane === "screens");
  part("show-game").ariaPressed = String(pane === "game");
}

/** @param {Place} [at] */
function loadGame(at) {
  start = at && { ...at, siblings: siblingsOf(at.row, project.rows) };
  shownVersion = project.version;
  // Unlike setting `src`, this adds nothing to the browser's history.
  game.contentWindow?.location.replace(at ? `/play?${new URLSearchParams({ language: at.language, string: at.row.key, screen: at.screen })}` : "/play");
}

/** @param {Place} [at] */
export function openGame(at) {
  showPane("game");
  loadGame(at);
}

/** The game stays at its string, even where that has been reworded and so has another key. */
function followBuild() {
  if (shownVersion && project.build.hasRom && project.version !== shownVersion) {
    const row = start && (project.rows.find(({ key }) => key === start?.row.key) ?? successorsOf(start.row, start.siblings, project.rows)[0]);
    loadGame(start && row && { ...start, row });
  }
}

export function startGamePane() {
  part("show-screens").addEventListener("click", () => showPane("screens"));
  part("show-game").addEventListener("click", () => (shownVersion ? showPane("game") : openGame()));
  part("play-title").addEventListener("click", () => {
    openGame();
    game.focus();
  });
  part("stop-game").addEventListener("click", () => {
    shownVersion = "";
    game.contentWindow?.location.replace("about:blank");
    showPane("screens");
    part("show-screens").focus();
  });
  changes.addEventListener("project", followBuild);
  changes.addEventListener("row", () => showPane("screens"));
  part("editor").addEventListener("beforeinput", () => showPane("screens"));
}
