// The pieces from which the report's views are made.
import { linkTo } from "report/address.js";
import { boxOf, findingsOn, languageOf, languages, speakerOf, staging, strings, usualLanguage, wordsIn } from "report/data.js";
import { el, make, withCode } from "report/dom.js";
import { boxFigure, screenFigure } from "report/figure.js";
import { paintedWhenNear } from "report/lazy.js";
import { stepsOf, verdictOf } from "report/measure.js";
import { withChips } from "report/message.js";

/**
 * @import {Finding, Language} from "report/data.js"
 * @import {Place} from "report/staging.js"
 */

/** @type {(number: number, language?: Language) => string} */
export const linkToString = (number, language) => linkTo({ string: strings[number].key, ...(language && { language: language.tag }) });

/** @type {(text: string, language: Language) => HTMLElement} */
export const wording = (text, { tag, direction }) => make("p", { className: "wording", lang: tag, dir: direction }, ...withChips(text));

/** @type {(text: string, count: number) => HTMLElement} */
export const heading = (text, count) => el("h2", text, " ", el("small", count.toLocaleString("en")));

/** @type {(place: Place, language: Language, isWhole?: boolean) => HTMLElement} */
export const screenOf = (place, language, isWhole) => paintedWhenNear(screenFigure({
  staging, place, language: language.tag, words: wordsIn(language), linkTo: (string) => linkToString(string, language), isWhole }));

/** @type {(name: string, className: string) => HTMLElement | undefined} */
export function artOf(name, className) {
  const src = staging.data.art[name];
  return src ? make("img", { className, src, alt: "" }) : undefined;
}

/** @type {(number: number) => HTMLElement | undefined} */
export const portraitOf = (number) => artOf(`portrait-${strings[number].speaker}-${strings[number].face}`, "portrait");

/** @type {(number: number, language: Language) => HTMLElement[]} */
export function badgesOf(number, language) {
  const [entry, box] = [language.entries[number], boxOf(number, language)];
  if (entry.fallback) {
    return [language.variant ? el("span.badge", `As in ${entry.fallback}`) : el("span.badge.warning", `Not translated: shows ${entry.fallback}`)];
  }
  const verdict = verdictOf(box ? [{ entry, box }] : [], findingsOn(number, language));
  return [...(verdict ? [el(`span.badge.${verdict.tone}`, verdict.text)] : []), ...stepsOf(entry).map((step) => el("span.badge.step", step))];
}

/**
 * `xqpack serve` puts its buttons into the header of such a cell.
 * @type {(number: number, language: Language, header: (HTMLElement | false)[], ...rest: (HTMLElement | undefined)[]) => HTMLElement}
 */
export function textCell(number, language, header, ...rest) {
  const { text, fallback } = language.entries[number];
  const cell = el("div.cell", wording(text, languageOf(fallback ?? null) ?? language), el("header", ...header, ...badgesOf(number, language)), ...rest);
  Object.assign(cell.dataset, { place: strings[number].place, language: language.tag, box: boxOf(number, language)?.name ?? "" });
  return cell;
}

/** @type {(number: number, language: Language) => HTMLElement} The translation, and each screen that shows it. */
export function languageCell(number, language) {
  const box = boxOf(number, language);
  const screens = staging.placesOf(number).map((place) => el("figure", screenOf(place, language),
    el("figcaption", make("a", { href: linkTo({ view: "screens", screen: staging.screenOf(place), language: "", with: strings[number].key }) }, staging.titleOf(place)))));
  const pictures = screens.length > 0 || !box ? screens : [paintedWhenNear(boxFigure(box, wordsIn(language)(number)))];
  return textCell(number, language, [make("strong", { lang: language.tag }, language.name)],
    el("p.place", language.entries[number].place), box && el("div.screens", ...pictures));
}

/** @type {(number: number, language?: Language) => HTMLElement} */
export function sourceCell(number, language = usualLanguage) {
  const string = strings[number];
  const box = boxOf(number, language);
  return el("div.about",
    string.speaker && el("p.speaker", portraitOf(number), el("span", el("strong", speakerOf(number, language)), ` ${string.speaker.replaceAll("-", " ")}, ${string.face}`)),
    wording(string.source || "The language's name", languages[0]),
    string.context && el("p.note", `Context: ${string.context}`),
    string.note && el("p.note", string.note),
    el("p.place", make("a", { href: linkToString(number), title: "A link to this string" }, `${string.file}:${string.line}`)),
    el("p.place", box ? `${box.name}, ${box.width}×${box.height} px` : string.group ? "A term, which shows within other strings" : "On the web page"));
}

/** @type {(finding: Finding) => HTMLElement} */
export const findingNote = ({ severity, kind, key, place, message, fix }) => el(`div.finding.${severity}`,
  el("p", make("a", { className: `badge ${severity}`, href: linkTo({ finding: key }), title: "A link to this finding" }, `${severity}: ${kind}`), " ", el("span.place", place)),
  el("p", ...withCode(message)), fix && el("p.fix", el("strong", "Fix: "), ...withCode(fix)));
