// The chosen string: what a translator needs to know about it, the text field, and saving.
import { postEdit } from "./api.js";
import { causeOf, control, make, notify, part } from "./dom.js";
import { changes, choose, draftOf, isGone, load, project, row, setDraft, textOf } from "./model.js";
import { updatePreview } from "./preview.js";

const field = control("text");
let isComposing = false;
let latestSave = Promise.resolve(true);

/** The glossary's terms in the sentence. The longest go first, since 象棋 is not 象. */
function termsInSource() {
  let rest = row.isTerm || project.isSource ? "" : row.source;
  const terms = project.rows.filter(({ isTerm, text }) => isTerm && text).sort((a, b) => b.source.length - a.source.length);
  return terms.filter(({ source }) => {
    const isThere = rest.includes(source);
    rest = rest.replaceAll(source, " ");
    return isThere;
  });
}

/** @param {string} piece A placeholder or a tag. */
function insertButton(piece) {
  const onclick = () => {
    field.focus();
    // Unlike setRangeText, this can be undone.
    document.execCommand("insertText", false, piece);
  };
  return make("button", { onclick, title: "Insert", tabIndex: -1 }, piece);
}

function showReference() {
  const { box, speaker, context, sourcePlace, place } = row;
  const facts = [
    box && `${box.name}, ${box.width}×${box.height} px`,
    speaker && `said by the ${speaker.replace("-", " ")}`,
    context && `context: ${context}`,
    place || sourcePlace,
  ];
  part("facts").replaceChildren(...facts.flatMap((fact) => (fact ? make("span", {}, fact) : [])));
  part("source").textContent = row.source;
  part("english").textContent = row.english;
  part("note").textContent = row.note;
  part("was").hidden = part("reviewed").hidden = !row.was;
  part("was-text").textContent = row.was;
  part("terms").replaceChildren(...termsInSource().map(({ source, text }) => make("span", {}, `${source} → ${text}`)));
  part("inserts").replaceChildren(...[...new Set(row.source.match(/\{[\w-]+\}|<\/?[a-z]+\/?>/g))].map(insertButton));
  part("text-label").textContent = project.languages.find(({ tag }) => tag === project.language)?.name ?? "";
  control("play").disabled = !box || isGone(row);
  field.lang = project.language;
  field.dir = project.direction;
}

function showText() {
  const draft = draftOf(row);
  // Setting the value would end an input method's composition, and move the caret.
  if (!isComposing && field.value !== textOf(row)) {
    field.value = textOf(row);
  }
  part("conflict").hidden = !draft || draft.base === row.text;
  part("conflict-text").textContent = row.text;
  part("discard").hidden = !draft;
  part("copies").hidden ||= !draft;
  control("save").disabled = !draft || isGone(row);
  updatePreview();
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
    notify(reviewed ? "Marked as reviewed." : "Saved.");
    return true;
  } catch (error) {
    await load().catch(() => {});
    notify(`Not saved: ${causeOf(error)}`, true);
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
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => (isComposing = false));
  field.addEventListener("input", () => {
    notify("");
    setDraft(row, { text: field.value, base: draftOf(row)?.base ?? row.text });
  });
  /** @type {(id: string, text: () => string) => void} */
  const restartFrom = (id, text) => part(id).addEventListener("click", () => {
    notify("");
    setDraft(row, { text: text(), base: row.text });
    field.focus();
  });
  restartFrom("discard", () => row.text);
  restartFrom("take-theirs", () => row.text);
  restartFrom("keep-mine", () => textOf(row));
  for (const id of ["this-copy", "all-copies"]) {
    part(id).addEventListener("click", () => {
      field.focus();
      save({ allCopies: id === "all-copies" });
    });
  }

  const showRow = () => {
    showReference();
    showText();
  };
  changes.addEventListener("draft", showText);
  changes.addEventListener("project", showRow);
  changes.addEventListener("row", () => {
    isComposing = false;
    part("copies").hidden = true;
    notify("");
    showRow();
  });
  addEventListener("resize", updatePreview);
  showRow();
  field.focus();
}
