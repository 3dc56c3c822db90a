// Joins the parts of the page, gives them their keys, and follows the builds.
import { part } from "report/dom.js";
import { getVersion, server } from "./api.js";
import { startCasting } from "./casting.js";
import { startConflicts } from "./conflicts.js";
import { focusField, save, startEditor } from "./editor.js";
import { openGame, startGamePane } from "./game.js";
import { showTrouble, startHeader } from "./header.js";
import { insertNext, startInserts } from "./inserts.js";
import { jumpTo, openRow, startList, step as stepInList } from "./list.js";
import { startMemory } from "./memory.js";
import { STATES, changes, hasDrafts, load, project, row, setView, view } from "./model.js";
import { startMore } from "./more.js";
import { causeOf, checkNotice, notify } from "./notice.js";
import { startReference } from "./reference.js";
import { startReportPane } from "./report.js";
import { startScreens } from "./screens.js";
import { addBelow, inTurn, loadStory, moveBy } from "./story.js";
import { keysOnBoard, openWork, startStoryboard, stepOnBoard } from "./storyboard.js";
import { startStrays } from "./strays.js";
import { startSwitches } from "./switches.js";

/** @import {Row} from "./api.js" */

const WATCH_EVERY_MS = 250;
const VIEWS = ["strings", "story", "report"];

/** @param {number} direction 1 or -1. */
const step = (direction) => (view === "story" ? stepOnBoard : stepInList)(direction);
/** @type {(action: () => unknown) => () => void} */
const later = (action) => () => inTurn(action);
/** @type {(action: () => void) => () => unknown} */
const inStory = (action) => () => view === "story" && action();

async function followView() {
  document.body.dataset.view = view;
  document.body.classList.toggle("in-source", project.isSource);
  VIEWS.forEach((name) => (part(`show-${name}`).ariaPressed = String(name === view)));
  part("report").hidden = view !== "report";
  part("strings-view").hidden = view === "report";
  if (view === "story") {
    // The header says why.
    await loadStory().catch(() => {});
  }
}

/** An author writes the source. */
async function openStory() {
  setView("story");
  await load(project.source);
  await loadStory();
  openWork();
  focusField();
}

/**
 * @param {string} [key] Another row that shows the chosen one's text.
 * @param {string} [screen] Its number among the row's own; or "scene", to play on from there.
 */
async function playChosen(key, screen = "0") {
  if (!(await save())) {
    return;
  }
  const shown = project.rows.find((of) => of.key === key) ?? row;
  if (!project.build.hasRom) {
    notify("The game cannot show this until the cartridge builds. Correct the error above first.", { isError: true, holds: () => !project.build.hasRom });
  } else if (shown.box) {
    openGame({ language: project.language, row: shown, screen });
  }
}

/** It stays on a text that does not fit. */
async function saveAndStep() {
  const place = project.rows.indexOf(row);
  if ((await save()) && project.rows.indexOf(row) === place && !STATES.faulty(row)) {
    step(1);
    focusField();
  }
}

/** @type {(language: string, isWanted: (of: Row) => boolean) => Promise<void>} */
async function goTo(language, isWanted) {
  if (language !== project.language) {
    await load(language);
  }
  openRow(project.rows.find(isWanted) ?? row);
}

/**
 * Function keys, because Alt and a letter types a character on many keyboards.
 * @type {Record<string, (() => unknown) | undefined>}
 */
const SHORTCUTS = {
  "Control+s": later(save),
  "Control+Enter": later(saveAndStep),
  "Alt+ArrowDown": later(() => step(1)),
  "Alt+ArrowUp": later(() => step(-1)),
  "Alt+Shift+ArrowDown": inStory(() => moveBy(1)),
  "Alt+Shift+ArrowUp": inStory(() => moveBy(-1)),
  "Control+Shift+Enter": inStory(() => addBelow()),
  F2: later(playChosen),
  "Shift+F2": later(() => playChosen(undefined, row.isInScene ? "scene" : "0")),
  F4: later(() => save({ reviewed: true })),
  "Shift+F4": later(() => jumpTo("review")),
  F7: insertNext,
  F8: later(() => jumpTo("untranslated")),
  F9: later(() => jumpTo("faulty")),
};

/** @param {KeyboardEvent} event */
function followShortcut(event) {
  // On a Cyrillic or Thai keyboard, Ctrl+S is the key in the place of S.
  const isS = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "s" : event.code === "KeyS";
  const held = [(event.ctrlKey || event.metaKey) && "Control", event.altKey && "Alt", event.shiftKey && "Shift"];
  const action = SHORTCUTS[[...held.filter(Boolean), isS ? "s" : event.key].join("+")];
  // During a composition the keys are the input method's: Japanese ones convert with F8 and F9.
  if (action && !event.isComposing && !part("strings-view").hidden) {
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}

async function watchBuilds() {
  try {
    const wasAway = !server.answers;
    if ((await getVersion()).version !== project.version || wasAway) {
      await load();
    }
    showTrouble();
  } catch (error) {
    showTrouble(causeOf(error));
  }
  checkNotice();
  setTimeout(watchBuilds, WATCH_EVERY_MS);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  save,
  "save-next": saveAndStep,
  reviewed: () => save({ reviewed: true }).then(focusField),
  "show-strings": () => setView("strings"),
  "show-story": () => openStory().catch((error) => showTrouble(causeOf(error))),
  "show-report": () => setView("report"),
  skip: focusField,
};

startHeader();
startList(playChosen);
startReference();
startEditor();
startMore();
startSwitches();
startInserts();
startStoryboard();
startCasting();
startScreens((key, screen) => inTurn(() => playChosen(key, screen)));
startStrays();
startConflicts();
startMemory();
startGamePane();
startReportPane((language, place) => {
  setView("strings");
  goTo(language, ({ sourcePlace }) => sourcePlace === place);
}, async (language, place) => {
  await goTo(language, ({ sourcePlace }) => sourcePlace === place);
  playChosen();
});
for (const [id, action] of Object.entries(BUTTONS)) {
  part(id).addEventListener("click", later(action));
}
addEventListener("hashchange", () => {
  const address = new URLSearchParams(location.hash.slice(1));
  // A text in a screen beside the story may be none of its lines.
  setView(address.get("view") ?? (view === "story" && keysOnBoard().includes(address.get("string") ?? "") ? view : "strings"));
  goTo(address.get("language") ?? project.language, ({ key }) => key === address.get("string"));
});
// Ahead of the field, which has uses of its own for some of these keys.
addEventListener("keydown", followShortcut, { capture: true });
changes.addEventListener("view", followView);
changes.addEventListener("project", followView);
setView(VIEWS.includes(view) ? view : "strings");
if (view === "story") {
  loadStory().then(() => openWork(), () => {});
}
addEventListener("beforeunload", (event) => hasDrafts() && event.preventDefault());
watchBuilds();
