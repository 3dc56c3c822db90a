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
 * @returns {Promise<HTMLElement[]>} Painted, so that the old ones give way without a flicker.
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
  return Promise.all([...preview.uses].sort((a, b) => Number(isOver(b)) - Number(isOver(a))).flatMap(({ string, key, box }) => {
    const places = staging.placesOf(string);
    return (places.length > 0 ? places : [undefined]).map(async (place) => {
      const { element, paint } = place
        ? screenFigure({ staging, place, language: language.tag, words, linkTo, chosen: (chosen.byPlace[`${string} ${place.nth}`] ??= {}) })
        : boxFigure(box, words(string));
      await paint();
      const isInScene = project.rows.some((of) => of.key === key && of.isInScene);
      return el("figure", place && el("figcaption", el("strong", staging.titleOf(place)),
        isInScene && playButton("▶ Play from this line", key, "scene"), playButton("▶ Open the game here", key, String(place.nth))), element);
    });
  }));
}

/** @param {(key: string, screen?: string) => void} play */
export function startScreens(play) {
  part("pictures").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".open-game")) {
      play(target.dataset.string ?? "", target.dataset.screen);
    }
  });
}
