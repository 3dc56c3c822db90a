// What the page knows: the project in one language, the chosen row, and the edits that are not saved yet.
import { isFault } from "report/measure.js";
import { getProject } from "./api.js";
import { siblingsOf, successorsOf } from "./successors.js";

/** @typedef {import("./api.js").Row} Row */
/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The text on disk when the edit began.
 * @property {string} language
 * @property {Row} row As it was, for if its sentence changes or goes.
 * @property {string[]} siblings The keys of the rows that stood with it then.
 */

const DRAFTS_ITEM = "xqpack-unsaved";
const address = new URLSearchParams(location.hash.slice(1));

/** @type {Map<string, Draft>} */
const drafts = new Map(JSON.parse(sessionStorage.getItem(DRAFTS_ITEM) ?? "[]"));
const keepDrafts = () => sessionStorage.setItem(DRAFTS_ITEM, JSON.stringify([...drafts]));

/** Sends "project" after a load, "row" when another row is chosen, and "draft" after an edit. */
export const changes = new EventTarget();

export let project = await getProject(address.get("language") ?? "");
export let row = project.rows.find(({ key }) => key === address.get("string")) ?? project.rows[1] ?? project.rows[0];
let wantedLanguage = project.language;
let latestLoad = Promise.resolve();

/**
 * @param {string} type
 * @param {Row} [detail] The row whose draft has changed.
 */
function announce(type, detail) {
  if (type !== "draft") {
    history.replaceState(null, "", `#${new URLSearchParams({ language: project.language, string: row.key })}`);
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
    next.rows.filter((of) => draftOf(of)?.text === of.text).forEach((of) => drafts.delete(draftName(of)));
    keepDrafts();
    announce("project");
  };
  latestLoad = latestLoad.then(fetchProject, fetchProject);
  return latestLoad;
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
/** @type {(tag: string) => string} */
export const nameOf = (tag) => project.languages.find((language) => language.tag === tag)?.name ?? tag;
export const hasDrafts = () => drafts.size > 0;
/** @type {(of: Row) => boolean} Whether the source no longer has its sentence. */
export const isGone = (of) => !project.rows.some(({ key }) => key === of.key);
/** This language's edits whose sentence has changed or gone. */
export const strays = () => [...drafts.values()].filter((draft) => draft.language === project.language && isGone(draft.row));

/**
 * @param {Row} of
 * @param {{text: string, base: string}} [edit] None, or one that changes nothing, drops the draft.
 * @param {string} [language]
 */
export function setDraft(of, edit, language = project.language) {
  if (!edit || edit.text === edit.base) {
    drafts.delete(draftName(of, language));
  } else {
    const siblings = draftOf(of, language)?.siblings ?? siblingsOf(of, project.rows);
    drafts.set(draftName(of, language), { ...edit, language, row: of, siblings });
  }
  keepDrafts();
  announce("draft", of);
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
