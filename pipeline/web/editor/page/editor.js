// The field with the chosen string's text, and saving.
import { control, part } from "report/dom.js";
import { postEdit, server } from "./api.js";
import { Field } from "./field.js";
import { changes, choose, draftOf, editOf, isGone, load, nameOf, project, row, savedField, setDraft, textOf } from "./model.js";
import { kindOf } from "./more.js";
import { causeOf, notify, whileUnchanged } from "./notice.js";
import { updatePreview } from "./preview.js";

/** @type {{text: string} | undefined} What has been typed for a line that is still being added. */
let ahead;
export const field = new Field(part("field"), (text) => (ahead ? (ahead.text = text) : setDraft(row, { ...editOf(row), text })));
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

/** @type {(of: import("./api.js").Row) => string} */
const fieldName = (of) => `${project.language} ${of.key}`;
/** @type {(text: string, lang: string, dir: string) => void} */
const startField = (text, lang, dir) => field.start(text, { id: "text", lang, dir, "aria-labelledby": "text-label", "aria-describedby": "room findings" });

/**
 * Empties the field for a line that is on its way, so that no letter lands on the one before it.
 * @returns {{end: (isChosen: boolean) => void}} `end` gives the words to the new line, if that is now the chosen one.
 */
export function typeAhead() {
  const own = (ahead = { text: "" });
  startField("", project.source, "auto");
  focusField();
  return {
    end(isChosen) {
      if (ahead === own) {
        ahead = undefined;
        inField = isChosen && own.text ? fieldName(row) : "";
      }
      if (own.text && isChosen) {
        setDraft(row, { ...editOf(row), text: own.text });
        return;
      }
      showText();
      if (own.text) {
        notify(`${part("notice").textContent} No line was added for “${own.text}”.`, { isError: true });
      } else if (isChosen && !ahead) {
        field.selectAll();
      }
    },
  };
}

function showText() {
  const draft = draftOf(row);
  // Starting anew would end an input method's composition, and move the caret.
  if (!ahead && (fieldName(row) !== inField || (!field.view.compositionStarted && field.text !== textOf(row)))) {
    inField = fieldName(row);
    startField(textOf(row), project.language, project.direction);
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
  // By its content, as each load makes the draft anew.
  const typed = () => JSON.stringify(editOf(row));
  const [isUnchanged, { answers }, refused] = [whileUnchanged(), server, typed()];
  notify(`Not saved: ${causeOf(error)}`, { isError: true, holds: () => isUnchanged() && server.answers === answers && typed() === refused });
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
      // The sentence has another key now, but the caret stays where it is.
      if (row.key === saved.key) {
        inField = fieldName(now);
        choose(now);
      }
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
