// What the page knows: the project in one language, the chosen row, and the edits that are not saved yet.
import { isFault } from "report/measure.js";
import { getProject } from "./api.js";
import { siblingsOf, successorsOf } from "./successors.js";

/** @typedef {import("./api.js").Row} Row */
/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The text on disk when the edit began.
 * @property {Record<string, {text: string, base: string}>} more The same for the entry's other fields.
 * @property {string} language
 * @property {Row} row As it was, for if its sentence changes or goes.
 * @property {string[]} siblings The keys of the rows that stood with it then.
 */

const DRAFTS_ITEM = "xqpack-unsaved";
const address = new URLSearchParams(location.hash.slice(1));

/** @type {Map<string, Draft>} */
const drafts = new Map(JSON.parse(sessionStorage.getItem(DRAFTS_ITEM) ?? "[]"));
drafts.forEach((draft) => (draft.more ??= {}));
const keepDrafts = () => sessionStorage.setItem(DRAFTS_ITEM, JSON.stringify([...drafts]));

/** Sends "project" after a load, "row" when another row is chosen, "draft" after an edit, and "view" for another view. */
export const changes = new EventTarget();

export let project = await getProject(address.get("language") ?? "");
export let row = project.rows.find(({ key }) => key === address.get("string")) ?? project.rows[1] ?? project.rows[0];
export let view = address.get("view") ?? "strings";
let wantedLanguage = project.language;
let latestLoad = Promise.resolve();

/**
 * @param {string} type
 * @param {Row} [detail] The row whose draft has changed.
 */
function announce(type, detail) {
  if (type !== "draft") {
    history.replaceState(null, "", `#${new URLSearchParams({ language: project.language, string: row.key, ...(view !== "strings" && { view }) })}`);
  }
  changes.dispatchEvent(new CustomEvent(type, { detail }));
}

/**
 * Loads take turns, so that a slow answer never replaces a newer one.
 * @param {string} [language]
 */
export function load(language = wantedLanguage) {
  wantedLanguage = language;
  const fetchProject = async () => {
    const next = await getProject(wantedLanguage);
    const successor = () => successorsOf(row, siblingsOf(row, project.rows), next.rows)[0]
      ?? next.rows[Math.max(0, Math.min(project.rows.indexOf(row), next.rows.length - 1))];
    // A row that is being typed in stays chosen even if its sentence has gone, so that no letter lands on another.
    row = next.rows.find(({ key }) => key === row.key) ?? (draftOf(row, next.language) ? row : successor());
    project = next;
    next.rows.forEach(dropSaved);
    keepDrafts();
    announce("project");
  };
  latestLoad = latestLoad.then(fetchProject, fetchProject);
  return latestLoad;
}

/** @param {string} name "strings", "story" or "report". */
export function setView(name) {
  view = name;
  announce("view");
}

/** @param {Row} chosen */
export function choose(chosen) {
  row = chosen;
  announce("row");
}

/** @type {(of: Row, language?: string) => string} */
const draftName = (of, language = project.language) => `${language} ${of.key}`;
/** @type {(of: Row, language?: string) => Draft | undefined} */
export const draftOf = (of, language) => drafts.get(draftName(of, language));
/** @type {(of: Row) => string} */
export const textOf = (of) => draftOf(of)?.text ?? of.text;
/** @type {(of: Row, name: string) => string} */
export const savedField = (of, name) => of.fields.find((field) => field.name === name)?.text ?? "";
/** @type {(of: Row, name: string) => string} */
export const fieldOf = (of, name) => draftOf(of)?.more[name]?.text ?? savedField(of, name);
/** @type {(of: Row) => Pick<Draft, "text" | "base" | "more">} */
export function editOf(of) {
  const { text, base, more } = draftOf(of) ?? { text: of.text, base: of.text, more: {} };
  return { text, base, more };
}
/** @type {(tag: string) => string} */
export const nameOf = (tag) => project.languages.find((language) => language.tag === tag)?.name ?? tag;
/** @type {(rows: Row[]) => number} A sentence that stands in several places is translated once. */
export const countSentences = (rows) => new Set(rows.map(({ source }) => source).filter(Boolean)).size;
export const hasDrafts = () => drafts.size > 0;
/** @type {(of: Row) => boolean} Whether the source no longer has its sentence. */
export const isGone = (of) => !project.rows.some(({ key }) => key === of.key);
/** This language's edits whose sentence has changed or gone. */
export const strays = () => [...drafts.values()].filter((draft) => draft.language === project.language && isGone(draft.row));

/** @type {(of: Row, edit: Pick<Draft, "text" | "base" | "more">, language: string) => void} Keeps only what changes something. */
function putDraft(of, edit, language) {
  const more = Object.fromEntries(Object.entries(edit.more).filter(([, { text, base }]) => text !== base));
  if (edit.text === edit.base && Object.keys(more).length === 0) {
    drafts.delete(draftName(of, language));
  } else {
    const siblings = draftOf(of, language)?.siblings ?? siblingsOf(of, project.rows);
    drafts.set(draftName(of, language), { text: edit.text, base: edit.base, more, language, row: of, siblings });
  }
}

/** @param {Row} of What the file now has is no edit any more, and a text that was left alone follows the file. */
function dropSaved(of) {
  const draft = draftOf(of);
  if (draft) {
    const more = Object.fromEntries(Object.entries(draft.more).filter(([name, { text }]) => text !== savedField(of, name)));
    const follows = draft.text === of.text || draft.text === draft.base;
    putDraft(of, follows ? { text: of.text, base: of.text, more } : { ...draft, more }, project.language);
  }
}

/**
 * @param {Row} of
 * @param {Pick<Draft, "text" | "base" | "more">} [edit] None, or one that changes nothing, drops the draft.
 * @param {string} [language]
 */
export function setDraft(of, edit = { text: "", base: "", more: {} }, language = project.language) {
  putDraft(of, edit, language);
  keepDrafts();
  announce("draft", of);
}

/** @type {(of: Row, name: string, text: string) => void} */
export function setField(of, name, text) {
  const edit = editOf(of);
  setDraft(of, { ...edit, more: { ...edit.more, [name]: { text, base: edit.more[name]?.base ?? savedField(of, name) } } });
}

/**
 * Its findings, but for those that the page shows in its own way.
 * @param {Row} of
 */
export const remarksOn = ({ findings }) => findings.filter(({ kind }) => !/^(missing-translation|needs-review|conflict)$/.test(kind));

/**
 * In the order in which they matter.
 * @type {Record<string, (of: Row) => boolean>}
 */
export const STATES = {
  unsaved: (of) => Boolean(draftOf(of)),
  faulty: ({ findings }) => findings.some(isFault),
  untranslated: ({ text }) => !text && !project.isVariant,
  review: ({ was, conflicts }) => Boolean(was) || conflicts.length > 0,
  warning: (of) => remarksOn(of).length > 0,
};

/** @type {(of: Row) => string} */
export const stateOf = (of) => Object.keys(STATES).find((state) => STATES[state](of)) ?? "done";
