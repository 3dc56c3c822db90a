// Dialogue as a script: one chapter or lesson from top to bottom, with its source beside its translation.
import { changed, wanted } from "report/address.js";
import { linkToString, portraitOf, textCell, wording } from "report/cells.js";
import { groupOf, grouped, headingOf, inOrder, languageOf, languages, speakerOf, strings, usualLanguage } from "report/data.js";
import { el, make } from "report/dom.js";
import { longList } from "report/lazy.js";

/**
 * @import {Language} from "report/data.js"
 * @import {Child} from "report/dom.js"
 */

/** @type {(number: number, language: Language) => HTMLElement} */
function line(number, language) {
  const { speaker, face, source, note, heading } = strings[number];
  return el(speaker ? "div.line" : "div.line.narrated",
    el("div.who", portraitOf(number), el("strong", speaker ? speakerOf(number, language) : heading ? "Title" : "Narrator"), speaker && el("small", face)),
    el("div.original", wording(source, languages[0]), note && el("p.note", note)),
    textCell(number, language, [make("a", { href: linkToString(number, language) }, "On its screen")]));
}

/** @returns {Child[]} */
export function scriptView() {
  const language = languageOf(wanted("language")) ?? usualLanguage;
  // The story goes first.
  const scripts = [...grouped(inOrder, (number) => groupOf(strings[number])).values()]
    .filter((numbers) => numbers.some((number) => strings[number].heading) && numbers.some((number) => strings[number].role.endsWith("/line")))
    .sort((a, b) => Number(strings[b[0]].role.startsWith("chapter/")) - Number(strings[a[0]].role.startsWith("chapter/")));
  /** @type {(numbers: number[]) => string} */
  const nameOf = ([first]) => `${strings[first].role.split("/")[0]}.${strings[first].group}`;
  const shown = scripts.find((numbers) => nameOf(numbers) === wanted("chapter")) ?? scripts[0];
  if (!shown) {
    return [el("p.empty", "This project has no dialogue.")];
  }
  return [el("div.script",
    make("nav", { ariaLabel: "Chapters" }, ...scripts.map((numbers) =>
      make("a", { href: changed({ chapter: nameOf(numbers) }), ariaCurrent: numbers === shown ? "page" : null }, headingOf(strings[numbers[0]], language)))),
    el("article", el("h2", headingOf(strings[shown[0]], language)),
      el("div.line.columns", el("span"), el("strong", languages[0].name), el("strong", language.name)),
      longList("div", shown, (number, index) => {
        const { part } = strings[number];
        return el("div", part && part !== strings[shown[index - 1]]?.part && el("h3", part), line(number, language));
      })))];
}
