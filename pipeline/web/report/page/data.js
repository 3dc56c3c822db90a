// What the build put into the report, and ways to look it up. report.cpp writes these types.
import { inWords, part } from "report/dom.js";
import { Staging } from "report/staging.js";

/**
 * @import {Atlas, Entry} from "report/glyphs.js"
 * @import {StagingData, Words} from "report/staging.js"
 * @typedef {Atlas & {tag: string, name: string, direction: string, draft: number, variant: number, total: number, translated: number, review: number,
 *   glyphCount: number, textBytes: number, fontBytes: number, entries: Entry[]}} Language
 * @typedef {{source: string, context: string, note: string, id: string, group: string, role: string, heading: string, part: string,
 *   box: number, file: string, line: number, column: number, place: string, speaker: string, face: string, key: string}} Source
 * @typedef {{severity: string, kind: string, language: string, string: number, file: string, place: string, source: string,
 *   message: string, fix: string, key: string}} Finding
 * @typedef {{kind: string, depth: number, string: number, mark: string, directions: [verb: string, name: string][]}} Cue
 * @typedef {{names: Record<string, number>, cues: Cue[]}} Scene
 */

/** @type {{bankSize: number, reference: string, strings: Source[], findings: Finding[], scenes: Scene[], languages: Language[], staging: StagingData}} */
export const report = JSON.parse(part("report-data").textContent ?? "");
export const { strings, findings, languages } = report;
for (const string of strings) {
  for (const field of /** @type {const} */ (["context", "note", "id", "group", "role", "heading", "part", "speaker", "face"])) {
    string[field] ??= "";
  }
  string.place = `${string.file}:${string.line}:${string.column}`;
}
export const staging = new Staging(report.staging);

/**
 * Gives each item a key for its link, which stays the same while other items come and go.
 * @template {{key: string}} Item
 * @param {Item[]} items
 * @param {(item: Item) => string} identity
 */
function giveKeys(items, identity) {
  const repeats = new Map();
  for (const item of items) {
    let hash = 0x811c9dc5; // FNV-1a
    for (let text = identity(item), i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    }
    repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
    item.key = `${(hash >>> 0).toString(36)}${repeats.get(hash) > 1 ? `-${repeats.get(hash)}` : ""}`;
  }
}
giveKeys(strings, ({ id, source, context, group, speaker }) => id || [source, context, group, speaker].join("\n"));
giveKeys(findings, ({ kind, language, file, source, message }) => [kind, language, file, source || message].join("\n"));

/**
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => string} keyOf
 * @returns {Map<string, Item[]>}
 */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  }
  return groups;
}

/** The strings' numbers, as they stand in the source. */
export const inOrder = [...strings.keys()].sort((a, b) =>
  (strings[a].file === strings[b].file ? strings[a].line - strings[b].line : strings[a].file < strings[b].file ? -1 : 1));

const bySentence = grouped(findings, ({ language, source }) => `${language} ${source}`);
/** @type {(number: number, language: Language) => Finding[]} */
export const findingsOn = (number, { tag }) =>
  (bySentence.get(`${tag} ${strings[number].source}`) ?? []).filter(({ string, source }) => string === number || (string < 0 && source));

/** @type {(tag: string | null) => Language | undefined} */
export const languageOf = (tag) => languages.find((language) => language.tag === tag);
/** For a view that shows one, if none is chosen. */
export const usualLanguage = languageOf(report.reference) ?? languages[0];

/** @type {(language: Language) => Words} */
export const wordsIn = (language) => (string) => ({ entry: language.entries[string], atlas: language });
/** @type {(number: number, language: Language) => import("report/glyphs.js").Slot | undefined} */
export const boxOf = (number, { tag }) => staging.geometry(tag).boxes[strings[number].box];

/** @type {(file: string) => string} */
export const topicOf = (file) => file.slice(file.lastIndexOf("/") + 1);
/** @type {(string: Source) => string} */
export const groupOf = ({ file, group }) => `${file} ${group}`;
const titles = new Map(inOrder.filter((number) => strings[number].heading).map((number) => [groupOf(strings[number]), number]));

/** @type {(string: Source, language: Language) => string} "Chapter 1: The Big Hat", or a group's id in words. */
export function headingOf(string, language) {
  const title = titles.get(groupOf(string));
  return title === undefined ? inWords(string.group) : `${strings[title].heading}: ${language.entries[title].text}`;
}

const ownNames = new Map(strings.flatMap(({ id, role, speaker, box }, number) =>
  (role.endsWith("/name") ? [[speaker, number]] : id && box >= 0 ? [[id, number]] : [])));

/** @type {(number: number, language: Language) => string} As the string's screen gives it, if that has a plate for it. */
export function speakerOf(number, language) {
  const { speaker } = strings[number];
  const [place] = staging.placesOf(number);
  const plate = place && staging.textsOf(place).find(([, other]) =>
    other !== number && strings[other].speaker === speaker && strings[other].box === strings[ownNames.get(speaker) ?? number].box);
  const name = plate?.[1] ?? ownNames.get(speaker);
  return name === undefined ? inWords(speaker) : language.entries[name].text;
}
