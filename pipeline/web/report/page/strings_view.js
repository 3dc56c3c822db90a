// The problems, the near misses and all strings; or one string or finding by itself.
import { linkTo, wanted } from "report/address.js";
import { findingNote, heading, languageCell, sourceCell, wording } from "report/cells.js";
import { boxOf, findings, findingsOn, groupOf, headingOf, inOrder, languageOf, languages, speakerOf, staging, strings, topicOf, usualLanguage } from "report/data.js";
import { el, make } from "report/dom.js";
import { longList } from "report/lazy.js";
import { stepsOf } from "report/measure.js";
import { folded, searchable } from "report/message.js";

/**
 * @import {Finding, Language} from "report/data.js"
 * @import {Child} from "report/dom.js"
 * @typedef {{file: string, search: string}} Filter
 */

export const NEAR_MISS = "near misses";
export const FITTED = "made to fit";
const NEAR_MISS_PIXELS = 6;

/** @type {(item: object & {found?: string}, search: string, texts: () => (string | undefined)[]) => boolean} Keeps them for the next keystroke. */
const holds = (item, search, texts) => !search || (item.found ??= searchable(texts())).includes(search);

/** @type {(number: number, shown: Language[], filter: Filter) => boolean} */
function stringMatches(number, shown, { file, search }) {
  const string = strings[number];
  return (!file || topicOf(string.file) === file) && (
    holds(string, search, () => [string.source, string.note, string.context, string.id, string.group, string.part, string.speaker, string.place,
      string.speaker.replaceAll("-", " "), boxOf(number, usualLanguage)?.name, ...staging.placesOf(number).map(staging.titleOf)]) ||
    shown.some((language) => {
      const entry = language.entries[number];
      return holds(entry, search, () => [entry.text, entry.place, ...stepsOf(entry), ...entry.cases.map(({ text }) => text),
        string.group && headingOf(string, language), string.speaker && speakerOf(number, language)]);
    }));
}

/** @type {(finding: Finding, filter: Filter) => boolean} */
function findingMatches(finding, filter) {
  const { severity, kind, language, message, fix, source, place, string, file } = finding;
  return ((!filter.file || topicOf(file) === filter.file) && holds(finding, filter.search, () => [`${severity}: ${kind}`, message, fix, `${message} ${fix}`.replaceAll("`", ""), source, place])) ||
    (string >= 0 && stringMatches(string, languages.filter(({ tag }) => tag === language), filter));
}

/** @type {(finding: Finding) => HTMLElement} */
function problemRow(finding) {
  const { string, source, file, severity } = finding;
  const language = languageOf(finding.language);
  return el(`article.row.${severity}`,
    string >= 0 ? sourceCell(string) : el("div.about", wording(source || topicOf(file), languages[0])),
    el("div.problem", findingNote(finding), string >= 0 && language && languageCell(string, language)));
}

/** @type {(number: number, shown: Language[]) => HTMLElement} */
const stringRow = (number, shown) =>
  el("article.row", sourceCell(number, shown.length === 1 ? shown[0] : undefined), el("div.cells", ...shown.map((language) => languageCell(number, language))));

/** @type {(numbers: number[], shown: Language[]) => HTMLElement} */
const stringList = (numbers, shown) => longList("div", numbers, (number, index) => {
  const [string, above] = [strings[number], strings[numbers[index - 1]]];
  const starts = !above || groupOf(above) !== groupOf(string);
  return el("div",
    starts && el("h3", headingOf(string, shown.length === 1 ? shown[0] : usualLanguage), " ", el("small", topicOf(string.file))),
    string.part && (starts || above.part !== string.part) && el("h4", string.part),
    stringRow(number, shown));
});

/** @type {(number: number, language: Language) => boolean} */
function isNearMiss(number, language) {
  const { spare, fallback, cases } = language.entries[number];
  return spare >= 0 && spare <= NEAR_MISS_PIXELS && cases.length > 0 && !fallback && !boxOf(number, language)?.pages;
}

/** @type {(id: string, title: string, count: number, list: () => HTMLElement) => Child} */
const section = (id, title, count, list) => count > 0 && make("section", { id }, heading(title, count), list());

/** @type {(shown: Language[]) => Child[]} */
function everything(shown) {
  const [filter, kind] = [{ file: wanted("file"), search: folded(wanted("search")) }, wanted("kind")];
  const numbers = inOrder.filter((number) => stringMatches(number, shown, filter));
  const problems = findings.filter((finding) => (!kind || finding.kind === kind) &&
    (!finding.language || shown.some(({ tag }) => tag === finding.language)) && findingMatches(finding, filter));
  /** @type {(id: string, title: string, test: typeof isNearMiss) => Child} */
  const tight = (id, title, test) => {
    const texts = shown.flatMap((language) => numbers.filter((number) => test(number, language)).map((number) => ({ number, language })))
      .sort((a, b) => a.language.entries[a.number].spare - b.language.entries[b.number].spare);
    if (!kind && texts.length > 0) {
      return make("a", { className: "pointer", href: `${location.hash || "#"}&${new URLSearchParams({ kind: id })}` }, `${title}: ${texts.length}`);
    }
    return kind === id && section("tight", title, texts.length, () => longList("div", texts, ({ number, language }) => stringRow(number, [language])));
  };
  const tights = [tight(NEAR_MISS, `Near misses, with ${NEAR_MISS_PIXELS} px or less to spare`, isNearMiss),
    tight(FITTED, "Made to fit", (number, { entries }) => Boolean(entries[number].fitting))];
  const parts = [
    section("problems", "Problems", problems.length, () => longList("div", problems, problemRow, kind ? undefined : 5)),
    tights.some(Boolean) && el(kind ? "div" : "p.pointers", ...tights),
    !kind && section("strings", "Strings", numbers.length, () => stringList(numbers, shown))];
  return parts.some(Boolean) ? parts : [el("p.empty", "Nothing matches these filters.")];
}

/** @type {(shown: Language[]) => Child[]} */
export function stringsView(shown) {
  if (!wanted("string") && !wanted("finding")) {
    return everything(shown);
  }
  const back = make("a", { className: "back", href: linkTo({}) }, "← All strings");
  const finding = findings.find(({ key }) => key === wanted("finding"));
  const number = strings.findIndex(({ key }) => key === wanted("string"));
  if (!finding && number < 0) {
    return [back, el("p.empty", wanted("finding") ? "This finding is gone: it has been mended, or has changed." : "This string has changed, or is gone.")];
  }
  return [back, ...(finding ? [problemRow(finding)] : [stringList([number], shown), ...shown.flatMap((language) => findingsOn(number, language)).map(findingNote)])];
}
