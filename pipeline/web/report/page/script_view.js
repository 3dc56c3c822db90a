// Dialogue as a script: one chapter, scene or lesson from top to bottom, with its source beside its translation, and
// beside both the screen of the line that is being read.
import { changed, wanted } from "report/address.js";
import { artOf, linkToString, portraitOf, screenOf, textCell, wording } from "report/cells.js";
import { groupOf, grouped, headingOf, inOrder, languageOf, languages, report, speakerOf, staging, strings, usualLanguage } from "report/data.js";
import { directionInWords, notesOf } from "report/directions.js";
import { el, inWords, make, part } from "report/dom.js";
import { longList } from "report/lazy.js";

/**
 * @import {Cue, Language} from "report/data.js"
 * @import {Child} from "report/dom.js"
 * @typedef {Cue & {names: Record<string, number>, part: string}} Passage
 */

/** @type {(passage: Passage, language: Language) => Child} */
function directionsOf({ kind, directions, names }, language) {
  /** @type {(speaker: string) => string | undefined} */
  const nameOf = (speaker) => language.entries[names[speaker]]?.text;
  /** @type {(speaker: string) => string} By id, where two have one name. */
  const who = (speaker) => (Object.keys(names).filter((other) => nameOf(other) === nameOf(speaker)).length === 1 && nameOf(speaker)) || inWords(speaker);
  const said = kind === "stop" ? [["stop"]] : directions;
  return said.length > 0 && el("p.directions", ...said.flatMap(([verb, name]) =>
    [["backdrop", "picture"].includes(verb) && artOf(name, ""), el("span", directionInWords([verb, name], who))]));
}

/** @type {(passage: Passage, language: Language) => HTMLElement} */
function line(passage, language) {
  const { kind, string: number, mark } = passage;
  if (kind === "if" || kind === "else") {
    return el("p.condition", `${kind === "if" ? "If" : "Unless"} the story remembers “${mark}”`);
  }
  if (number < 0) {
    return el("div.line", directionsOf(passage, language));
  }
  const { speaker, face, source, heading } = strings[number];
  const who = speaker ? speakerOf(number, language) : kind === "answer" ? "▸ Answer" : heading ? "Title" : "Narrator";
  const note = kind !== "answer" && notesOf(strings[number])[0];
  const row = el(`div.line.${kind === "answer" ? "answer" : speaker ? "spoken" : "narrated"}`, directionsOf(passage, language),
    el("div.who", portraitOf(number), el("span", el("strong", who), speaker && el("small", face))),
    el("div.original", wording(source, languages[0]), note && el("p.note", note)),
    textCell(number, language, [make("a", { href: linkToString(number, language) }, "On its screen")]));
  row.style.setProperty("--depth", String(Math.min(passage.depth, 3)));
  row.dataset.string = String(number);
  return row;
}

/** @type {(numbers: number[]) => Passage[]} The strings of one group, with its scenes in the place of their lines. */
function passagesOf(numbers) {
  const sceneOf = new Map(report.scenes.flatMap((scene) => scene.cues.filter(({ string }) => string >= 0).map(({ string }) => [string, scene])));
  return numbers.flatMap((number, i) => {
    const [scene, { part }] = [sceneOf.get(number), strings[number]];
    if (!scene) {
      return { kind: "line", depth: 0, string: number, mark: "", directions: [], names: {}, part };
    }
    return scene === sceneOf.get(numbers[i - 1]) ? [] : scene.cues.map((cue) => ({ ...cue, names: scene.names, part }));
  });
}

/** @type {(numbers: number[], language: Language) => HTMLElement} */
const castOf = (numbers, language) => el("div.cast", ...[...grouped(numbers.filter((number) => strings[number].speaker), (number) => strings[number].speaker).values()]
  .map(([first]) => el("p.speaker", portraitOf(first), el("span", el("strong", speakerOf(first, language)), notesOf(strings[first])[1]))));

/** @type {(row: Element | null | undefined, language: Language) => void} */
function showOnStage(row, language) {
  if (row instanceof HTMLElement && !row.matches(".shown")) {
    document.querySelector(".line.shown")?.classList.remove("shown");
    row.classList.add("shown");
    part("stage").replaceChildren(...staging.placesOf(Number(row.dataset.string)).slice(0, 1).map((place) => screenOf(place, language)));
  }
}

/** For want of a choice, a translation. */
const shownLanguage = () => languageOf(wanted("language")) ?? (usualLanguage === languages[0] ? languages[1] : undefined) ?? usualLanguage;

function followScroll() {
  const rows = [...document.querySelectorAll(".line[data-string]")];
  const isInSight = (/** @type {Element} */ row) => row.getBoundingClientRect().top > part("filters").offsetHeight && row.getBoundingClientRect().top < innerHeight;
  showOnStage(rows.find((row) => row.matches(":hover, :focus-within") && isInSight(row)) ?? rows.find(isInSight), shownLanguage());
}

addEventListener("scroll", followScroll);
for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, ({ target }) => target instanceof Element && showOnStage(target.closest(".line[data-string]"), shownLanguage()));
}

/** @returns {Child[]} */
export function scriptView() {
  const language = shownLanguage();
  /** @type {(numbers: number[]) => number} */
  const rankOf = ([first]) => ["lesson", "scene", "chapter"].findIndex((kind) => strings[first].role.includes(`${kind}/`));
  const scripts = [...grouped(inOrder, (number) => groupOf(strings[number])).values()]
    .filter((numbers) => numbers.some((number) => strings[number].role.endsWith("/line")))
    .sort((a, b) => rankOf(b) - rankOf(a));
  /** @type {(numbers: number[]) => string} */
  const nameOf = ([first]) => `${strings[first].role.split("/")[0]}.${strings[first].group}`;
  const shown = scripts.find((numbers) => nameOf(numbers) === wanted("chapter")) ?? scripts[0];
  if (!shown) {
    return [el("p.empty", "This project has no dialogue.")];
  }
  const passages = passagesOf(shown);
  requestAnimationFrame(followScroll);
  return [el(language === languages[0] ? "div.script.source-only" : "div.script",
    make("nav", { ariaLabel: "Scripts" }, ...scripts.map((numbers) =>
      make("a", { id: nameOf(numbers), href: changed({ chapter: nameOf(numbers) }), ariaCurrent: numbers === shown ? "page" : null }, headingOf(strings[numbers[0]], language)))),
    el("article", el("h2", headingOf(strings[shown[0]], language)),
      el("div.line.columns", el("span"), ...[...new Set([languages[0], language])].map(({ name }) => el("strong", name))),
      longList("div", passages, (passage, index) => el("div", passage.part && passage.part !== passages[index - 1]?.part && el("h3", passage.part),
        Array.from({ length: passage.depth }).reduce((/** @type {HTMLElement} */ inner) => el("div.set-in", inner), line(passage, language))))),
    make("aside", { ariaLabel: "The stage and the cast" }, make("div", { id: "stage" }), castOf(shown, language)))];
}
