// Calls the server. messages.cpp and story_messages.cpp write these types.

/**
 * @import {Atlas, Entry, Slot} from "report/glyphs.js"
 * @typedef {{message: string, fix: string}} Failure
 * @typedef {Failure & {severity: string, kind: string, place: string}} Finding
 * @typedef {{name: string, width: number, height: number, pages: boolean}} Box
 * @typedef {{key: string, field: string, imported: string, current: string}} Conflict
 * @typedef {{source: string, text: string, likeness: number}} Suggestion
 * @typedef {{key: string, id: string, group: string, section: string, conflicts: Conflict[], number: number, isTerm: boolean,
 *   isInScene: boolean, follows: number, source: string, sourcePlace: string, context: string, note: string, speaker: string, box: Box | null,
 *   reference: string, text: string, place: string, was: string, findings: Finding[], field: string,
 *   fields: {name: string, text: string}[], allow: string[]}} Row `field` names the one of its `fields` that `text` comes from.
 * @typedef {{hasRom: boolean, errors: number, warnings: number, firstError: Finding & {language: string, key: string} | null,
 *   failure: Failure | null}} Build
 * @typedef {{version: string, language: string, source: string, reference: string, isSource: boolean, isVariant: boolean,
 *   direction: string, languages: {tag: string, name: string}[],
 *   numbers: {name: string, min: number, max: number}[], genders: string[], forms: string[], words: string[], isDraft: boolean,
 *   build: Build, rows: Row[]}} Project
 * @typedef {{string: number, key: string, box: Slot, entry: Entry}} Use
 * @typedef {Atlas & {uses: Use[], neighbours: Use[], findings: Finding[]}} Preview
 * @typedef {{staging: import("report/staging.js").StagingData, language: Atlas & {tag: string, entries: Entry[]}}} Screens
 * @typedef {{language: string, key: string, text: string, base: string, reviewed?: boolean, allCopies?: boolean,
 *   conflict?: string, more?: Record<string, {text: string, base: string}>}} Edit
 * @typedef {{name: string, language: string, key: string, values: string[], on: boolean}} Switch
 * @typedef {{kind: string, path: string[], key: string, title: string, speaker: string, face: string, picture: string,
 *   hasDiagram: boolean, mark: string, directions: string[][], lists: List[]}} Item `key` and `title` are keys of rows, or empty.
 * @typedef {{kind: string, path: string[], items: Item[]}} List
 * @typedef {{file: string, digest: string, kind: string, id: string, title: string, lists: List[]}} Work
 * @typedef {{canUndo: boolean, speakers: {id: string, name: number}[], faces: string[], pictures: string[], works: Work[]}} Story
 * @typedef {{action: string, file?: string, digest?: string, item?: string[], place?: string[], value?: string}} StoryEdit
 */

export const server = { answers: true };

/** @param {Failure} failure */
export const explain = ({ message, fix }) => (fix ? `${message}. Fix: ${fix}.` : `${message}.`);

/**
 * @param {string} path
 * @param {Edit | Switch | StoryEdit} [edit]
 */
async function call(path, edit) {
  const options = edit && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(edit) };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    server.answers = false;
    throw new Error("xqpack serve does not answer. Start it again: this page keeps your unsaved edits.");
  });
  server.answers = true;
  if (!response.ok) {
    throw new Error(explain(await response.json().catch(() => ({ message: response.statusText }))));
  }
  return response.json();
}

/** @type {() => Promise<{version: string}>} */
export const getVersion = () => call("version");
/** @type {(language: string) => Promise<Project>} */
export const getProject = (language) => call(`project?${new URLSearchParams({ language })}`);
/** @type {(edit: Edit) => Promise<Preview>} */
export const getPreview = (edit) => call("preview", edit);
/** @type {(edit: Edit) => Promise<Finding[]>} */
export const getReview = (edit) => call("review", edit);
/** @type {(language: string) => Promise<Screens>} */
export const getScreens = (language) => call(`screens?${new URLSearchParams({ language })}`);
/** @type {(language: string, string: string) => Promise<Suggestion[]>} */
export const getMemory = (language, string) => call(`memory?${new URLSearchParams({ language, string })}`);
/** @type {(edit: Edit) => Promise<{key: string}>} Gives the row's key, which an edit of the source changes. */
export const postEdit = (edit) => call("save", edit);
/** @type {(wanted: Switch) => Promise<unknown>} */
export const postSwitch = (wanted) => call("switch", wanted);
/** @type {() => Promise<Story>} */
export const getStory = () => call("story");
/** @type {(edit: StoryEdit) => Promise<{item: string[]}>} Gives the path that the item now has. */
export const postStory = (edit) => call("story", edit);
