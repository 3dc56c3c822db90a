// One string on one screen: the picture, its own box outlined, a link on each text, and its other cases and pages.
import { el, make } from "report/dom.js";
import { drawPage, imageOf, newCanvas } from "report/glyphs.js";
import { tightestCase } from "report/measure.js";

/**
 * @import {Atlas, Entry, Slot} from "report/glyphs.js"
 * @import {Place, Staging, Words} from "report/staging.js"
 * @typedef {object} Subject
 * @property {Staging} staging
 * @property {Place} place
 * @property {string} language
 * @property {Words} words
 * @property {(string: number) => string} linkTo
 * @property {boolean} [isWhole] It is about the screen, and not about one of its strings.
 * @property {{label?: string, page?: number}} [chosen] The case and the page. It is kept up to date.
 */

const MOST_PAGES = 12;

/** @type {(element: HTMLElement, sizes: Record<string, number>) => HTMLElement} */
function sized(element, sizes) {
  Object.entries(sizes).forEach(([name, size]) => element.style.setProperty(`--${name}`, String(size)));
  return element;
}

/** @type {(subject: Subject) => HTMLElement[]} */
function makeLinks({ staging, place, language, words, linkTo, isWhole }) {
  return staging.textsOf(place).map(([slot, string]) => {
    const { x, y, width, height } = staging.geometry(language).slots[slot];
    const { text } = words(string).entry;
    const className = slot === place.slot && !isWhole ? "own" : "";
    // In a long list, each screen's texts would be too many stops for the keyboard.
    return sized(make("a", { href: linkTo(string), title: text, ariaLabel: text, className, tabIndex: isWhole ? 0 : -1 }),
      { x, y, w: width, h: height });
  });
}

/**
 * @param {Subject} subject
 * @returns {{element: HTMLElement, paint: () => Promise<void>}} It has its full size before it is painted.
 */
export function screenFigure(subject) {
  const { staging, place, language, words, isWhole, chosen = {} } = subject;
  const { entry } = words(place.string);
  const { width, height } = staging.data;
  const slot = staging.geometry(language).slots[place.slot];
  const canvas = make("canvas", { width: 0, height: 0, role: "img", ariaLabel: isWhole ? staging.titleOf(place) : entry.text });
  const strip = el("div.pages");
  const named = entry.cases.findIndex(({ label }) => label === chosen.label);
  const tightest = tightestCase(entry);
  let inCase = named >= 0 ? named : isWhole ? 0 : tightest;

  /** @type {HTMLCanvasElement[]} */
  let crops = [];
  function listPages() {
    const count = isWhole ? 1 : Math.min(entry.cases[inCase]?.pages.length ?? 1, MOST_PAGES);
    crops = Array.from({ length: count }, () => make("canvas", { width: 0, height: 0 }));
    strip.replaceChildren(...(count > 1 ? crops : []).map((crop, page) => sized(make("button", {
      ariaLabel: `Page ${page + 1}`,
      onclick: () => {
        chosen.page = page;
        paint();
      },
    }, crop), { w: slot.width, h: slot.height })));
  }

  async function paint() {
    const shown = Math.min(chosen.page ?? 0, crops.length - 1);
    await Promise.all(crops.map(async (crop, page) => {
      const screen = await staging.paint(place, language, words, { inCase, page });
      crop.parentElement?.setAttribute("aria-pressed", String(page === shown));
      if (crop.parentElement) {
        newCanvas(slot.width, slot.height, crop).drawImage(screen, -slot.x, -slot.y);
      }
      if (page === shown) {
        newCanvas(width, height, canvas).drawImage(screen, 0, 0);
      }
    }));
  }

  const cases = isWhole || entry.cases.length < 2 ? undefined : make("select", { ariaLabel: "Case" },
    ...entry.cases.map(({ label }, i) => new Option(i === tightest ? `${label} (tightest)` : label, "", false, i === inCase)));
  cases?.addEventListener("change", () => {
    inCase = cases.selectedIndex;
    chosen.label = entry.cases[inCase].label;
    listPages();
    paint();
  });
  listPages();
  return { element: sized(el("div.staged", el("div.screen", canvas, ...makeLinks(subject)), strip, cases), { width, height }), paint };
}

/** @type {(box: Slot, shown: {entry: Entry, atlas: Atlas}) => {element: HTMLElement, paint: () => Promise<void>}} For a box that no screen has. */
export function boxFigure(box, { entry, atlas }) {
  const pages = entry.cases[tightestCase(entry)]?.pages.slice(0, MOST_PAGES) ?? [];
  const canvases = pages.map(() => make("canvas", { role: "img", ariaLabel: entry.text }));
  const paint = async () => {
    const image = await imageOf(atlas);
    pages.forEach((lines, page) => {
      const context = newCanvas(box.width, box.height, canvases[page]);
      context.fillStyle = box.colours[0];
      context.fillRect(0, 0, box.width, box.height);
      drawPage(context, box, lines, { maxLines: entry.lines, glyphs: atlas.glyphs, image });
    });
  };
  return { element: sized(el("div.staged", ...canvases.map((canvas) => el("div.screen", canvas))), { width: box.width, height: box.height }), paint };
}
