// Joins the parts of the page, gives them their keys, and follows the builds.
import { getVersion } from "./api.js";
import { startConflicts } from "./conflicts.js";
import { causeOf, notify, part } from "./dom.js";
import { save, startEditor } from "./editor.js";
import { isGameOn, openGame, startGamePane } from "./game.js";
import { showTrouble, startHeader } from "./header.js";
import { jumpTo, openRow, startList, step } from "./list.js";
import { startMemory } from "./memory.js";
import { STATES, hasDrafts, load, project, row } from "./model.js";
import { showReport, startReportPane } from "./report.js";
import { startStrays } from "./strays.js";

const WATCH_EVERY_MS = 250;

async function playChosen() {
  if (!row.box || !(await save())) {
    return;
  }
  if (project.build.hasRom) {
    openGame({ language: project.language, string: row.key });
  } else {
    notify("The game cannot show this until the cartridge builds. Correct the error above first.", true);
  }
}

/** It stays on a text that does not fit. */
async function saveAndStep() {
  const place = project.rows.indexOf(row);
  if ((await save()) && project.rows.indexOf(row) === place && !STATES.faulty(row)) {
    step(1);
    part("text").focus();
  }
}

/** @type {(language: string, number: number) => Promise<void>} */
async function chooseFromReport(language, number) {
  await load(language);
  openRow(project.rows.find((of) => of.number === number) ?? row);
}

/**
 * Function keys, because Alt and a letter types a character on many keyboards.
 * @type {Record<string, (() => unknown) | undefined>}
 */
const SHORTCUTS = {
  "Control+s": save,
  "Control+Enter": saveAndStep,
  "Alt+ArrowDown": () => step(1),
  "Alt+ArrowUp": () => step(-1),
  F2: playChosen,
  F4: () => save({ reviewed: true }),
  "Shift+F4": () => jumpTo("review"),
  F8: () => jumpTo("untranslated"),
  F9: () => jumpTo("faulty"),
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
    action();
  }
}

async function watchBuilds() {
  try {
    if ((await getVersion()).version !== project.version) {
      await load();
    }
    showTrouble();
  } catch (error) {
    showTrouble(causeOf(error));
  }
  setTimeout(watchBuilds, WATCH_EVERY_MS);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  save,
  "save-next": saveAndStep,
  reviewed: () => save({ reviewed: true }).then(() => part("text").focus()),
  play: playChosen,
  "show-strings": () => showReport(false),
  "show-report": () => {
    showReport(true);
    if (!isGameOn()) {
      openGame();
    }
  },
};

startHeader();
startList(playChosen);
startEditor();
startStrays();
startConflicts();
startMemory();
startGamePane();
startReportPane({
  Edit: (language, number) => {
    showReport(false);
    chooseFromReport(language, number);
  },
  "▶ Play": async (language, number) => {
    await chooseFromReport(language, number);
    playChosen();
  },
});
for (const [id, action] of Object.entries(BUTTONS)) {
  part(id).addEventListener("click", () => action());
}
addEventListener("keydown", followShortcut);
addEventListener("beforeunload", (event) => hasDrafts() && event.preventDefault());
watchBuilds();
