// Shows each changed string before and after, on its screen. diff_page.cpp writes these types.
import { control, el, make, part, present } from "report/dom.js";
import { boxFigure, screenFigure } from "report/figure.js";
import { forgetRows, longList, paintedWhenNear } from "report/lazy.js";
import { withChips } from "report/message.js";
import { Staging } from "report/staging.js";

/**
 * @import {Language} from "report/data.js"
 * @import {StagingData} from "report/staging.js"
 * @typedef {{language: string, before: number, after: number, source?: string, context?: string, screen?: string, label?: string,
 *   page?: number}} Subject
 * @typedef {Subject & {cause: string}} Change
 * @typedef {Subject & {severity: string, kind: string, place: string, message: string, fix: string}} Finding
 * @typedef {{staging: StagingData, boxes: number[], languages: Language[]}} Version
 */

const FIRST_FINDINGS = 5;
/** @type {Record<string, string>} */
const CAUSES = { text: "Translation", source: "Source", box: "Box", font: "Font or spacing" };

/**
 * @type {{oldName: string, summary: string, sourceLanguage: string, changes: Change[], found: Finding[], mended: Finding[],
 *   bankSize: number, banks: [tag: string, ...bytes: number[]][], before: Version, after: Version}}
 */
const diff = JSON.parse(part("diff-data").textContent ?? "");
const stagings = { before: new Staging(diff.before.staging), after: new Staging(diff.after.staging) };
const names = new Map([...diff.before.languages, ...diff.after.languages].map(({ tag, name }) => [tag, name]));

/** @type {(when: "before" | "after", subject: Subject) => (HTMLElement | undefined)[]} */
function pictureOf(when, subject) {
  const string = subject[when];
  const language = diff[when].languages.find(({ tag }) => tag === subject.language);
  if (!language || string < 0) {
    return [el("p.absent", when === "before" ? "Not there yet" : "Removed")];
  }
  const staging = stagings[when];
  /** @type {import("report/staging.js").Words} */
  const words = (number) => ({ entry: language.entries[number], atlas: language });
  const places = staging.placesOf(string);
  const place = places.find(({ stage }) => staging.data.stages[stage].screen === subject.screen) ?? places[0];
  const box = staging.geometry(language.tag).boxes[diff[when].boxes[string]];
  const chosen = { label: subject.label, page: subject.page };
  const figure = place ? screenFigure({ staging, place, language: language.tag, words, linkTo: () => location.hash, chosen })
    : box && boxFigure(box, words(string));
  const { text, place: written } = language.entries[string];
  return [figure && paintedWhenNear(figure), make("p", { className: "wording", lang: language.tag, dir: "auto" }, ...withChips(text)), el("p.place", written)];
}

/** @type {(subject: Subject) => HTMLElement | false} */
const sidesOf = (subject) => names.has(subject.language) && subject.source !== undefined && el("div.sides",
  el("div.side", el("h3", "Before"), ...pictureOf("before", subject)), el("div.side", el("h3", "After"), ...pictureOf("after", subject)));

/** @type {(subject: Subject, badge: HTMLElement) => HTMLElement} */
const headerOf = ({ language, source, context }, badge) => el("header", badge,
  names.has(language) && make("strong", { lang: language }, names.get(language)),
  source && make("span", { className: "wording", lang: diff.sourceLanguage, dir: "auto" }, ...withChips(source)), context && el("span.note", context));

/** @type {(change: Change) => HTMLElement} */
const changeCard = (change) => el("article.change", headerOf(change, el("span.badge.step", CAUSES[change.cause])), sidesOf(change));

/** @type {(finding: Finding, isMended: boolean) => HTMLElement} */
function findingCard(finding, isMended) {
  const tone = isMended ? "fine" : finding.severity;
  return el(`article.change.${tone}`, headerOf(finding, el(`span.badge.${tone}`, `${isMended ? "mended" : finding.severity}: ${finding.kind}`)),
    el("p", el("span.place", finding.place), " ", finding.message), !isMended && finding.fix && el("p.note", `Fix: ${finding.fix}`), sidesOf(finding));
}

/** @type {(before: number, after: number) => HTMLElement} */
const useOf = (before, after) => el("td", `${Math.round(100 * after / diff.bankSize)}% full`,
  el("span.badge", `${(after - before).toLocaleString("en", { signDisplay: "exceptZero" })} bytes`));

/** @type {(banks: typeof diff.banks) => HTMLElement} */
const bankTable = (banks) => el("table", el("thead", el("tr", ...["Language", "Text bank", "Font bank"].map((name) => el("th", name)))),
  el("tbody", ...banks.map(([tag, ...bytes]) => el("tr", el("th", names.get(tag) ?? tag), useOf(bytes[0], bytes[1]), useOf(bytes[2], bytes[3])))));

/** @type {<Item>(title: string, items: Item[], content: (items: Item[]) => HTMLElement) => HTMLElement | false} */
const section = (title, items, content) => items.length > 0 && el("section", el("h2", title, " ", el("small", items.length.toLocaleString("en"))), content(items));

function show() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [language, cause] = ["language", "cause"].map((name) => (control(name).value = address.get(name) ?? ""));
  /** @type {(subject: Subject) => boolean} */
  const isInLanguage = (subject) => !language || subject.language === language;
  forgetRows();
  const sections = present([
    section("New findings", diff.found.filter(isInLanguage), (all) => longList("div", all, (one) => findingCard(one, false), FIRST_FINDINGS)),
    section("Mended findings", diff.mended.filter(isInLanguage), (all) => longList("div", all, (one) => findingCard(one, true), FIRST_FINDINGS)),
    section("Banks", diff.banks.filter(([tag]) => !language || tag === language), bankTable),
    section("Strings", diff.changes.filter((change) => isInLanguage(change) && (!cause || change.cause === cause)), (all) => longList("div", all, changeCard))]);
  part("view").replaceChildren(...(sections.length > 0 ? sections : [el("p.empty", "Nothing has changed on the screens.")]));
  scrollTo(0, 0);
}

/** @type {(name: "language" | "cause", labelOf: (value: string) => string | undefined, values: Iterable<string>) => void} */
function offer(name, labelOf, values) {
  for (const value of values) {
    control(name).append(new Option(`${labelOf(value)} (${diff.changes.filter((change) => change[name] === value).length})`, value));
  }
}

offer("language", (tag) => names.get(tag), names.keys());
offer("cause", (cause) => CAUSES[cause], new Set(diff.changes.map(({ cause }) => cause)));
document.title = part("title").textContent = `What changed since ${diff.oldName}`;
const hasErrors = diff.found.some(({ severity }) => severity === "error");
Object.assign(part("verdict"), { textContent: diff.summary, className: `badge ${hasErrors ? "error" : diff.found.length > 0 ? "warning" : "fine"}` });
part("filters").hidden = names.size === 0;
part("filters").addEventListener("change", () => {
  location.hash = String(new URLSearchParams({ language: control("language").value, cause: control("cause").value }));
});
addEventListener("hashchange", show);
show();
