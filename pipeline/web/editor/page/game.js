// The browser player, beside the strings and the report.
import { frame, part } from "./dom.js";
import { changes, project } from "./model.js";

/** @typedef {{language: string, string: string}} Place */

const game = frame("game");
/** @type {Place | undefined} Where it starts, if not at the title. */
let start;
let shownVersion = "";

/** @param {string} address */
function showInFrame(address) {
  // Unlike setting `src`, this adds nothing to the browser's history.
  game.contentWindow?.location.replace(address);
  game.hidden = part("stop-game").hidden = address === "about:blank";
  part("game-off").hidden = !game.hidden;
}

/** @param {Place} [at] */
export function openGame(at) {
  start = at;
  shownVersion = project.version;
  showInFrame(at ? `/play?${new URLSearchParams(at)}` : "/play");
}

export const isGameOn = () => !game.hidden;

export function startGamePane() {
  part("play-title").addEventListener("click", () => {
    openGame();
    game.focus();
  });
  part("stop-game").addEventListener("click", () => showInFrame("about:blank"));
  changes.addEventListener("project", () => {
    if (isGameOn() && project.build.hasRom && project.version !== shownVersion) {
      openGame(project.rows.some(({ key }) => key === start?.string) ? start : undefined);
    }
  });
}
