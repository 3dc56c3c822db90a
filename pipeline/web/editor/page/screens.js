// Shows a preview's text on each screen that uses it, among its neighbours as the latest build laid them out.
import { el, make, part } from "report/dom.js";
import { boxFigure, screenFigure } from "report/figure.js";
import { measureOf } from "report/measure.js";
import { Staging } from "report/staging.js";
import { getScreens } from "./api.js";
import { project, row } from "./model.js";

/**
 * @import {Preview} from "./api.js"
 * @import {Words} from "report/staging.js"
 */

/** @type {{of: unknown, built: ReturnType<typeof fetchBuilt>} | undefined} */
let latest;
/** @type {{of: string, byPlace: Record<string, {}>}} The case and the page that each screen shows. */
let chosen = { of: "", byPlace: {} };

/** The figures that are in sight, by their order. Only these are painted at each keystroke. */
const inSight = new Set([0]);
/** @type {WeakMap<Element, {index: number, paint?: () => unknown}>} */
const figures = new WeakMap();
const watcher = new IntersectionObserver((changes) => changes.forEach(({ target, isIntersecting }) => {
  const figure = figures.get(target);
  if (figure && target.isConnected && isIntersecting) {
    inSight.add(figure.index);
    figure.paint?.();
    figure.paint = undefined;
  } else if (figure && target.isConnected && figure.index > 0) {
    inSight.delete(figure.index);
  }
}));

async function fetchBuilt() {
  const { staging, language } = await getScreens(project.language);
  return { staging: new Staging(staging), language };
}

function built() {
  if (latest?.of !== project) {
    latest = { of: project, built: fetchBuilt() };
    latest.built.catch(() => (latest = undefined));
  }
  return latest.built;
}

export const builtArt = async () => (await built()).staging.data.art;

/** @type {(use: Preview["uses"][0]) => boolean} */
const isOver = ({ entry, box }) => measureOf(entry, box).tone === "error";

/** @type {(label: string, string: string, screen: string) => HTMLElement} */
function playButton(label, string, screen) {
  const button = make("button", { className: "open-game" }, label);
  Object.assign(button.dataset, { string, screen });
  return button;
}

/**
 * Those on which the text is over come first.
 * @param {Preview} preview
 * @returns {Promise<HTMLElement[]>} Painted if in sight, so that the old ones give way without a flicker.
 */
export async function paintScreens(preview) {
  const { staging, language } = await built();
  chosen = chosen.of === row.key ? chosen : { of: row.key, byPlace: {} };
  /** @type {Words} */
  const words = (number) => {
    const typed = [...preview.uses, ...preview.neighbours].find(({ string }) => string === number);
    return typed ? { entry: typed.entry, atlas: preview } : { entry: language.entries[number], atlas: language };
  };
  /** @type {(number: number) => string} */
  const linkTo = (number) => `#${new URLSearchParams({ language: language.tag, string: project.rows.find((of) => of.number === number)?.key ?? "" })}`;
  const shown = [...preview.uses].sort((a, b) => Number(isOver(b)) - Number(isOver(a)))
    .flatMap((use) => (staging.placesOf(use.string).length > 0 ? staging.placesOf(use.string) : [undefined]).map((place) => ({ ...use, place })));
  return Promise.all(shown.map(async ({ string, key, box, place }, index) => {
    const { element, paint } = place
      ? screenFigure({ staging, place, language: language.tag, words, linkTo, chosen: (chosen.byPlace[`${string} ${place.nth}`] ??= {}) })
      : boxFigure(box, words(string));
    const isInScene = project.rows.some((of) => of.key === key && of.isInScene);
    const figure = el("figure", place && el("figcaption", el("strong", staging.titleOf(place)),
      isInScene && playButton("▶ Play from this line", key, "scene"), playButton("▶ Open the game here", key, String(place.nth))), element);
    const isDue = inSight.has(index);
    figures.set(figure, { index, paint: isDue ? undefined : paint });
    await (isDue && paint());
    return figure;
  }));
}

/** @param {HTMLElement[]} painted */
export function showScreens(painted) {
  watcher.disconnect();
  part("pictures").replaceChildren(...painted);
  painted.forEach((figure) => watcher.observe(figure));
}

/** @param {(key: string, screen?: string) => void} play */
export function startScreens(play) {
  part("pictures").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".open-game")) {
      play(target.dataset.string ?? "", target.dataset.screen);
    }
  });
}
