// Draws laid-out pages from a glyph atlas, with the console's pixels. language_part.cpp writes these types.

/**
 * @typedef {[x: number, baseline: number, width: number, room: number, top: number, bottom: number, glyphs: string]} Line
 * @typedef {{label: string, text?: string, pages: Line[][]}} Case
 * @typedef {{text: string, place: string, lines: number, spare: number, fitting?: string[], fallback?: string, cases: Case[]}} Entry
 * @typedef {{atlas: string, glyphs: number[][]}} Atlas
 * @typedef {{name: string, x: number, y: number, width: number, height: number, pages: number, colours: string[]}} Slot
 */

const FIRST_GLYPH_CODE = 0x100;
const MISSING = 0;
const FAULT_PAPER = "#ff8a80";
const FAULT_INK = "#7a0000";

/** @type {WeakMap<Atlas, Promise<HTMLImageElement>>} */
const images = new WeakMap();
/** @type {WeakMap<HTMLImageElement, Record<string, HTMLCanvasElement>>} */
const tints = new WeakMap();

/** @type {(address: string) => Promise<HTMLImageElement>} */
export const loadImage = (address) => new Promise((resolve) => {
  const image = Object.assign(new Image(), { src: address, onload: () => resolve(image) });
});

/** @type {(atlas: Atlas) => Promise<HTMLImageElement>} */
export function imageOf(atlas) {
  const image = images.get(atlas) ?? loadImage(atlas.atlas);
  images.set(atlas, image);
  return image;
}

/** @type {(width: number, height: number, canvas?: HTMLCanvasElement) => CanvasRenderingContext2D} */
export function newCanvas(width, height, canvas = document.createElement("canvas")) {
  // In memory, since hundreds of small canvases are slow on a graphics card.
  const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingEnabled = false;
  return context;
}

/** @type {(image: HTMLImageElement, colour: string) => HTMLCanvasElement} */
function tinted(image, colour) {
  const known = tints.get(image) ?? {};
  tints.set(image, known);
  if (!known[colour]) {
    const context = newCanvas(image.width, image.height);
    context.drawImage(image, 0, 0);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = colour;
    context.fillRect(0, 0, image.width, image.height);
    known[colour] = context.canvas;
  }
  return known[colour];
}

/**
 * A glyph that no font has, or that lies outside its box or on a line too many, stands on red.
 * @param {CanvasRenderingContext2D} context
 * @param {Slot} slot
 * @param {Line[]} lines
 * @param {{maxLines: number, glyphs: number[][], image: HTMLImageElement}} from
 */
export function drawPage(context, slot, lines, { maxLines, glyphs, image }) {
  context.fillStyle = FAULT_PAPER;
  lines.forEach(([start, baseline, lineWidth, room, inkTop, inkBottom, codes], index) => {
    const marks = [];
    let x = start;
    for (const code of codes) {
      const [fromX, fromY, width, height, left, top, advance, pen] = glyphs[code.charCodeAt(0) - FIRST_GLYPH_CODE];
      const isOutside = (lineWidth > room && (x + left < 0 || x + left + width > room)) || baseline + top + height > slot.height;
      const isFault = pen === MISSING || isOutside || index >= maxLines;
      if (isFault) {
        context.fillRect(slot.x + x - 1, slot.y + inkTop - 1, advance + 1, inkBottom - inkTop + 2);
      }
      if (width > 0 && slot.x + x < context.canvas.width) {
        const source = tinted(image, isFault ? FAULT_INK : slot.colours[pen]);
        const [toX, toY] = [slot.x + x + left, slot.y + baseline + top];
        marks.push(() => context.drawImage(source, fromX, fromY, width, height, toX, toY, width, height));
      }
      x += advance;
    }
    marks.forEach((draw) => draw());
  });
}
