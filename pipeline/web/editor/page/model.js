// What the page knows: the project in one language, the chosen row, and the edits that are not saved yet.
import { getProject } from "./api.js";

/** @typedef {import("./api.js").Row} Row */
/** @typedef {{text: string, base: string}} Draft `base` is the text on disk when the edit began. */

const DRAFTS_ITEM = "xqpack-drafts";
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

/** @param {string} type */
function announce(type) {
  if (type !== "draft") {
    history.replaceState(null, "", `#${new URLSearchParams({ language: project.language, string: row.key })}`);
  }
  changes.dispatchEvent(new Event(type));
}

/**
 * Loads take turns, so that a slow answer never replaces a newer one.
 * @param {string} [language]
 */
export function load(language = wantedLanguage) {
  wantedLanguage = language;
  const fetchProject = async () => {
    const next = await getProject(wantedLanguage);
    const place = Math.min(project.rows.indexOf(row), next.rows.length - 1);
    const same = next.rows.find(({ key }) => key === row.key);
    const draft = draftOf(row);
    const successor = next.rows[place];
    // If the sentence was edited in the source, what was being typed for it moves along. If its file is only broken
    // for a while, the draft waits for the row to come back.
    if (!same && draft && next.rows.length === project.rows.length && !draftOf(successor)) {
      drafts.set(draftName(successor), draft);
      drafts.delete(draftName(row));
    }
    row = same ?? successor;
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
export const hasDrafts = () => project.languages.some(({ tag }) => project.rows.some((of) => draftOf(of, tag)));

/**
 * @param {Row} of
 * @param {Draft} draft One that changes nothing is dropped.
 * @param {string} [language]
 */
export function setDraft(of, draft, language) {
  if (draft.text === draft.base) {
    drafts.delete(draftName(of, language));
  } else {
    drafts.set(draftName(of, language), draft);
  }
  keepDrafts();
  announce("draft");
}

/**
 * Its findings, but for the two that the page shows in its own way.
 * @param {Row} of
 */
export const remarksOn = ({ findings }) => findings.filter(({ kind }) => kind !== "missing-translation" && kind !== "needs-review");

/**
 * In the order in which they matter. In a draft language a fault is only a warning, so it goes by kind too.
 * @type {Record<string, (of: Row) => boolean>}
 */
export const STATES = {
  unsaved: (of) => Boolean(draftOf(of)),
  faulty: ({ findings }) =>
    findings.some(({ severity, kind }) => severity === "error" || /^(overflow|missing-glyph|placeholder|video-memory)/.test(kind)),
  untranslated: ({ text }) => !text,
  review: ({ was }) => Boolean(was),
  warning: (of) => remarksOn(of).length > 0,
};

/** @type {(of: Row) => string} */
export const stateOf = (of) => Object.keys(STATES).find((state) => STATES[state](of)) ?? "done";
