// The field with the chosen string's text, and saving.
import { control, part } from "report/dom.js";
import { postEdit, server } from "./api.js";
import { Field } from "./field.js";
import { changes, choose, draftOf, editOf, isGone, load, nameOf, project, row, savedField, setDraft, textOf } from "./model.js";
import { kindOf } from "./more.js";
import { causeOf, notify, whileUnchanged } from "./notice.js";
import { updatePreview } from "./preview.js";

export const field = new Field(part("field"), (text) => setDraft(row, { ...editOf(row), text }));
export const focusField = () => field.view.focus();
let inField = "";
let latestSave = Promise.resolve(true);

/** What the file now has, of each text that was changed both here and there. */
function clashes() {
  const { base, more } = editOf(row);
  return [...(base === row.text ? [] : [row.text]), ...Object.keys(more).filter((name) => more[name].base !== savedField(row, name)).map((name) => savedField(row, name))];
}

/** @param {boolean} takesTheirs Where the two clash. */
function rebase(takesTheirs) {
  /** @type {(mine: {text: string, base: string}, theirs: string) => {text: string, base: string}} */
  const settled = ({ text, base }, theirs) => ({ text: takesTheirs && base !== theirs ? theirs : text, base: theirs });
  const edit = editOf(row);
  setDraft(row, { ...settled(edit, row.text), more: Object.fromEntries(Object.entries(edit.more).map(([name, mine]) => [name, settled(mine, savedField(row, name))])) });
}

function showText() {
  const draft = draftOf(row);
  const name = `${project.language} ${row.key}`;
  // Starting anew would end an input method's composition, and move the caret.
  if (name !== inField || (!field.view.compositionStarted && field.text !== textOf(row))) {
    inField = name;
    field.start(textOf(row), { id: "text", lang: project.language, dir: project.direction, "aria-labelledby": "text-label", "aria-describedby": "room findings" });
  }
  part("text-label").textContent = `${nameOf(project.language)}${row.field === "text" ? "" : ` · ${kindOf(row.field).label}`}`;
  part("conflict").hidden = clashes().length === 0;
  part("conflict-text").textContent = clashes().join(" / ");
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
  const stateOnDisk = () => JSON.stringify([row.text, row.was, row.fields]);
  const saved = stateOnDisk();
  notify(draftOf(row) ? "" : words, { holds: () => !draftOf(row) && stateOnDisk() === saved });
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
  const sent = editOf(saved);
  if (!draftOf(saved) && !(reviewed && saved.was)) {
    return true;
  }
  if (allCopies === undefined && askAboutCopies()) {
    return false;
  }
  try {
    notify("Saving…");
    const { key } = await postEdit({ language, key: saved.key, ...sent, reviewed, allCopies });
    await load();
    // Whatever was typed during the save stays, as an edit of what is now on disk.
    const typed = draftOf(saved, language) ?? sent;
    const now = project.rows.find((of) => of.key === key) ?? saved;
    /** @type {(mine: {text: string, base: string}, written?: {text: string}) => {text: string, base: string}} */
    const since = (mine, written) => {
      const onDisk = written?.text.trim() ? written.text.replace(/\n+$/, "").normalize("NFC") : "";
      return !written ? mine : { text: mine.text === written.text || mine.text === mine.base ? onDisk : mine.text, base: onDisk };
    };
    const more = Object.fromEntries(Object.entries(typed.more).map(([name, mine]) => [name, since(mine, sent.more[name])]));
    const main = since(typed, sent);
    setDraft(now, { ...(main.text === main.base && project.language === language ? { text: now.text, base: now.text } : main), more }, language);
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
  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => part(id).addEventListener("click", () => {
    action();
    focusField();
  });
  onClick("discard", () => setDraft(row));
  onClick("take-theirs", () => rebase(true));
  onClick("keep-mine", () => rebase(false));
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
