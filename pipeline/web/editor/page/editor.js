// The field with the chosen string's text, and saving.
import { control, part } from "report/dom.js";
import { postEdit, server } from "./api.js";
import { Field } from "./field.js";
import { changes, choose, draftOf, isGone, load, nameOf, project, row, setDraft, textOf } from "./model.js";
import { causeOf, notify, whileUnchanged } from "./notice.js";
import { updatePreview } from "./preview.js";

export const field = new Field(part("field"), (text) => setDraft(row, { text, base: draftOf(row)?.base ?? row.text }));
export const focusField = () => field.view.focus();
let inField = "";
let latestSave = Promise.resolve(true);

function showText() {
  const draft = draftOf(row);
  const name = `${project.language} ${row.key}`;
  // Starting anew would end an input method's composition, and move the caret.
  if (name !== inField || (!field.view.compositionStarted && field.text !== textOf(row))) {
    inField = name;
    field.start(textOf(row), { id: "text", lang: project.language, dir: project.direction, "aria-labelledby": "text-label", "aria-describedby": "room findings" });
    part("text-label").textContent = nameOf(project.language);
  }
  part("conflict").hidden = !draft || draft.base === row.text;
  part("conflict-text").textContent = row.text;
  part("discard").hidden = !draft;
  part("copies").hidden ||= !draft;
  control("save").disabled = !draft || isGone(row);
  updatePreview();
}

/** @param {unknown} error Says so, for as long as both the edit and the cause remain. */
export function notifyNotSaved(error) {
  const [isUnchanged, { answers }, draft] = [whileUnchanged(), server, draftOf(row)];
  notify(`Not saved: ${causeOf(error)}`, { isError: true, holds: () => isUnchanged() && server.answers === answers && draftOf(row) === draft });
}

/** @param {string} words They stand until the string changes again, here or on disk. */
export function notifySaved(words) {
  const { text, was } = row;
  notify(draftOf(row) ? "" : words, { holds: () => !draftOf(row) && row.text === text && row.was === was });
}

/** @typedef {{reviewed?: boolean, allCopies?: boolean}} Options */

/** @returns {boolean} Whether the chosen sentence of the source stands in several places, so that we had to ask. */
function askAboutCopies() {
  const count = project.isSource ? project.rows.filter(({ source }) => source === row.source).length : 1;
  part("copies").hidden = count < 2;
  if (count > 1) {
    part("copies-count").textContent = String(count);
    part("this-copy").focus();
  }
  return count > 1;
}

/** @param {Options} options */
async function saveNow({ reviewed, allCopies }) {
  const [saved, { language }] = [row, project];
  const { text, base } = draftOf(saved) ?? { text: saved.text, base: saved.text };
  if (text === base && !(reviewed && saved.was)) {
    return true;
  }
  if (allCopies === undefined && askAboutCopies()) {
    return false;
  }
  try {
    notify("Saving…");
    const { key } = await postEdit({ language, key: saved.key, text, base, reviewed, allCopies });
    await load();
    // Whatever was typed during the save stays, as an edit of what is now on disk.
    const typed = draftOf(saved, language)?.text ?? text;
    const onDisk = text.replace(/\n+$/, "").normalize("NFC");
    const now = project.rows.find((of) => of.key === key) ?? saved;
    setDraft(now, { text: typed === text ? onDisk : typed, base: onDisk }, language);
    if (key !== saved.key) {
      choose(row.key === saved.key ? now : row);
      setDraft(saved, undefined, language);
    }
    if (row.key === key && project.language === language) {
      notifySaved(reviewed ? "Marked as reviewed." : "Saved.");
    }
    return true;
  } catch (error) {
    await load().catch(() => {});
    notifyNotSaved(error);
    return false;
  }
}

/**
 * Saves the chosen row if it was edited, after any save that is under way.
 * @param {Options} [options]
 * @returns {Promise<boolean>} Whether the file now has it.
 */
export function save(options = {}) {
  latestSave = latestSave.then(() => saveNow(options));
  return latestSave;
}

export function startEditor() {
  /** @type {(id: string, text: () => string) => void} */
  const restartFrom = (id, text) => part(id).addEventListener("click", () => {
    setDraft(row, { text: text(), base: row.text });
    focusField();
  });
  restartFrom("discard", () => row.text);
  restartFrom("take-theirs", () => row.text);
  restartFrom("keep-mine", () => textOf(row));
  for (const id of ["this-copy", "all-copies"]) {
    part(id).addEventListener("click", () => {
      focusField();
      save({ allCopies: id === "all-copies" });
    });
  }

  changes.addEventListener("draft", showText);
  changes.addEventListener("project", showText);
  changes.addEventListener("row", () => {
    part("copies").hidden = true;
    showText();
  });
  showText();
  focusField();
}
