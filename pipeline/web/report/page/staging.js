// Puts a staged screen together from the art's pictures, as ScreenPainter does. staged_screens.cpp writes these types.
import { inWords } from "report/dom.js";
import { drawPage, imageOf, loadImage, newCanvas } from "report/glyphs.js";

/**
 * @import {Atlas, Entry, Slot} from "report/glyphs.js"
 * @typedef {[kind: string, art: string, left: number, top: number, right: number, bottom: number]} Layer
 * @typedef {{boxes: Slot[], slots: (Slot & {arrow: Layer, speaker: Layer})[], layers: Layer[][]}} Geometry
 * @typedef {{screen: string, moment: string, speech: number}} Stage
 * @typedef {{width: number, height: number, art: Record<string, string>, stages: Stage[], companies: [slot: number, string: number][][],
 *   places: [stage: number, company: number, slot: number, string: number, portrait: string][], geometries: Geometry[],
 *   geometryOf: Record<string, number>}} StagingData
 * @typedef {{stage: number, company: number, slot: number, string: number, portrait: string, nth: number}} Place
 *   `nth` counts its string's places.
 * @typedef {(string: number) => {entry: Entry, atlas: Atlas}} Words
 */

const TILE = 8;
const KEPT_GROUNDS = 100;

/** @type {Map<string, Promise<HTMLImageElement>>} By address, so that they outlast a rebuild. */
const loaded = new Map();

/** @type {(context: CanvasRenderingContext2D, image: HTMLImageElement, layer: Layer) => void} */
function drawWindow(context, image, [, , left, top, right, bottom]) {
  /** @type {(at: number, first: number, end: number) => number} */
  const within = (at, first, end) => (at === first ? 0 : at < end - TILE ? TILE : 2 * TILE);
  for (let y = top; y < bottom; y += TILE) {
    for (let x = left; x < right; x += TILE) {
      context.drawImage(image, within(x, left, right), within(y, top, bottom), TILE, TILE, x, y, TILE, TILE);
    }
  }
}

/** @type {(context: CanvasRenderingContext2D, layer: Layer, image?: HTMLImageElement, backdrop?: HTMLImageElement) => void} */
function drawLayer(context, layer, image, backdrop) {
  const [kind, , left, top, right, bottom] = layer;
  if (kind === "behind") {
    context.fillStyle = "#000";
    context.fillRect(left, top, right - left, bottom - top);
  }
  if (!image) {
    return;
  }
  if (kind === "behind") {
    context.drawImage(image, left, top, right - left, bottom - top, left, top, right - left, bottom - top);
  } else if (kind === "window") {
    drawWindow(context, image, layer);
  } else if (kind === "inset") {
    drawLayer(context, ["behind", "", left, top, left + image.width, top + image.height], backdrop);
    context.drawImage(image, left, top);
  } else {
    context.setTransform(kind === "mirrored" ? -1 : 1, 0, 0, 1, (left + right) >> 1, (top + bottom) >> 1);
    context.drawImage(image, -image.width / 2, -image.height / 2);
    context.resetTransform();
  }
}

export class Staging {
  /** @type {Map<Layer[], Promise<HTMLCanvasElement>>} */
  #grounds = new Map();
  /** @type {Place[][]} */
  #byString = [];

  /** @param {StagingData} data */
  constructor(data) {
    this.data = data;
    this.places = data.places.map(([stage, company, slot, string, portrait]) => {
      const own = (this.#byString[string] ??= []);
      own.push({ stage, company, slot, string, portrait, nth: own.length });
      return own[own.length - 1];
    });
  }

  /** @type {(string: number) => Place[]} */
  placesOf = (string) => this.#byString[string] ?? [];

  /** @type {(language: string) => Geometry} */
  geometry = (language) => this.data.geometries[this.data.geometryOf[language]];

  /** @type {(place: Place) => string} As an address names it. */
  screenOf = ({ stage }) => [this.data.stages[stage].screen, this.data.stages[stage].moment].filter(Boolean).join(".");

  /** @type {(place: Place) => string} */
  titleOf = (place) => inWords(this.screenOf(place)).replace(".", ": ");

  /** @type {(place: Place) => [slot: number, string: number][]} */
  textsOf = (place) => this.data.companies[place.company].map(([slot, string]) => [slot, slot === place.slot ? place.string : string]);

  /** @type {(name: string) => Promise<HTMLImageElement> | undefined} */
  #art(name) {
    const address = this.data.art[name];
    if (address && !loaded.has(address)) {
      loaded.set(address, loadImage(address));
    }
    return loaded.get(address);
  }

  /** @type {(layers: Layer[]) => Promise<HTMLCanvasElement>} */
  #ground(layers) {
    const ground = this.#grounds.get(layers) ?? Promise.all(layers.map(([, art]) => this.#art(art))).then((images) => {
      const context = newCanvas(this.data.width, this.data.height);
      layers.forEach((layer, i) => drawLayer(context, layer, images[i], images[0]));
      return context.canvas;
    });
    if (this.#grounds.size > KEPT_GROUNDS) {
      this.#grounds.clear();
    }
    this.#grounds.set(layers, ground);
    return ground;
  }

  /**
   * @param {Place} place
   * @param {string} language
   * @param {Words} words
   * @param {{inCase: number, page: number}} shown Of the place's own string. The others show their first.
   * @returns {Promise<HTMLCanvasElement>}
   */
  async paint(place, language, words, shown) {
    const { slots, layers } = this.geometry(language);
    const texts = this.textsOf(place).map(([slot, string]) => ({ slot, ...words(string) }));
    const [ground, portrait, arrow, ...images] = await Promise.all([
      this.#ground(layers[place.stage]), this.#art(place.portrait), this.#art(slots[place.slot].arrow[1]),
      ...texts.map(({ atlas }) => imageOf(atlas))]);
    const context = newCanvas(ground.width, ground.height);
    context.drawImage(ground, 0, 0);
    if (portrait) {
      drawLayer(context, slots[this.data.stages[place.stage].speech].speaker, portrait);
    }
    // Its own comes last, as it may overflow onto the others.
    const order = [...texts.keys()].sort((a, b) => Number(texts[a].slot === place.slot) - Number(texts[b].slot === place.slot));
    for (const i of order) {
      const { slot, entry, atlas } = texts[i];
      const { inCase, page } = slot === place.slot ? shown : { inCase: 0, page: 0 };
      const pages = entry.cases[inCase]?.pages ?? [];
      if (!this.data.art[layers[place.stage][0][1]]) {
        // Without the art, dark ink would stand on black.
        context.fillStyle = slots[slot].colours[0];
        context.fillRect(slots[slot].x, slots[slot].y, slots[slot].width, slots[slot].height);
      }
      if (slot === place.slot && page + 1 < pages.length) {
        drawLayer(context, slots[slot].arrow, arrow);
      }
      drawPage(context, slots[slot], pages[page] ?? [], { maxLines: entry.lines, glyphs: atlas.glyphs, image: images[i] });
    }
    return context.canvas;
  }
}
