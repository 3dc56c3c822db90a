// Draws laid-out pages from a language's glyph atlas, with the console's pixels.
/* exported loadAtlas, drawPage */

/** @typedef {[x: number, baseline: number, width: number, room: number, top: number, bottom: number, glyphs: string]} ReportLine */
/** @typedef {{name: string, width: number, height: number, pages: number, colours: string[]}} ReportBox */
/** @typedef {{image: HTMLImageElement, glyphs: number[][], tints: Map<string, HTMLCanvasElement>}} GlyphAtlas */

const FIRST_GLYPH_CODE = 0x100;
const OVERFLOW_PAPER = "#ff8a80";
const OVERFLOW_INK = "#7a0000";
// A text that is wildly over is shown only this far.
const LARGEST_CANVAS = 640;

/**
 * @param {string} address
 * @param {number[][]} glyphs
 * @returns {Promise<GlyphAtlas>}
 */
function loadAtlas(address, glyphs) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve({ image, glyphs, tints: new Map() });
    image.src = address;
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // In memory, since thousands of tiny canvases are slow on a graphics card.
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {GlyphAtlas} atlas
 * @param {string} colour
 * @returns {HTMLCanvasElement}
 */
function tinted(atlas, colour) {
  let canvas = atlas.tints.get(colour);
  if (!canvas) {
    const context = newCanvas(atlas.image.width, atlas.image.height);
    context.drawImage(atlas.image, 0, 0);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = colour;
    context.fillRect(0, 0, atlas.image.width, atlas.image.height);
    canvas = context.canvas;
    atlas.tints.set(colour, canvas);
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {GlyphAtlas} atlas
 * @param {ReportLine} line
 * @param {(pen: number, right: number) => string} colourOf
 */
function drawLine(context, atlas, line, colourOf) {
  let x = line[0];
  for (const code of line[6]) {
    const [atlasX, atlasY, width, height, left, top, advance, pen] = atlas.glyphs[code.charCodeAt(0) - FIRST_GLYPH_CODE];
    if (width > 0 && x < LARGEST_CANVAS) {
      const source = tinted(atlas, colourOf(pen, x + left + width));
      context.drawImage(source, atlasX, atlasY, width, height, x + left, line[1] + top, width, height);
    }
    x += advance;
  }
}

/**
 * Whatever lies outside the box, or on a line too many, stands on red.
 * @param {GlyphAtlas} atlas
 * @param {ReportBox} box
 * @param {ReportLine[]} lines
 * @param {number} maxLines
 * @param {number} arrowSize 0 for no next-page arrow
 * @returns {HTMLCanvasElement}
 */
function drawPage(atlas, box, lines, maxLines, arrowSize) {
  const width = Math.min(LARGEST_CANVAS, Math.max(box.width, ...lines.map((line) => line[2])));
  const height = Math.min(LARGEST_CANVAS, Math.max(box.height, ...lines.map((line) => line[5])));
  const context = newCanvas(width, height);
  context.fillStyle = OVERFLOW_PAPER;
  context.fillRect(0, 0, width, height);
  context.fillStyle = box.colours[0];
  context.fillRect(0, 0, box.width, lines.length > maxLines ? Math.min(box.height, lines[maxLines][4] - 1) : box.height);
  context.fillStyle = OVERFLOW_PAPER;
  for (const [, , lineWidth, room, top, bottom] of lines) {
    context.fillRect(room, top, Math.max(0, lineWidth - room), bottom - top);
  }
  lines.forEach((line, index) => {
    drawLine(context, atlas, line, (pen, right) => (index >= maxLines || right > line[3] ? OVERFLOW_INK : box.colours[pen]));
  });
  context.fillStyle = box.colours[2];
  for (let row = 0; 2 * row < arrowSize - 3; row++) {
    context.fillRect(box.width - arrowSize + 2 + row, box.height - arrowSize + 4 + row, arrowSize - 3 - 2 * row, 1);
  }
  context.canvas.style.setProperty("--width", String(width));
  return context.canvas;
}
