// Says in a few words how a text stands: the worst of all its boxes, cases and findings.
import { counted, inWords } from "report/dom.js";

/**
 * @import {Case, Entry, Slot} from "report/glyphs.js"
 * @typedef {{severity: string, kind: string}} Judged
 * @typedef {{text: string, tone: "error" | "warning" | "fine" | "soft"}} Verdict
 */

/** @type {Record<string, string | undefined>} */
const FAULTS = {
  "missing-glyph": "The font lacks a letter",
  "overflow-height": "Too tall for its box",
  "overflow-lines": "A page too many",
  placeholder: "A placeholder is wrong",
  "plural-form": "A plural form is missing",
  markup: "A tag is wrong",
  "video-memory": "Too much text on its screen",
};
/** @type {Record<string, string | undefined>} */
const STEPS = { hyphenation: "hyphenated", narrow: "narrow font", "narrow-menu": "narrow font, with its menu", short: "short wording" };

/** @type {(finding: Judged) => boolean} In a draft language a fault is only a warning, so it goes by kind too. */
export const isFault = ({ severity, kind }) => severity === "error" || /^(overflow|missing-glyph|placeholder|plural-form|shaping|video-memory)/.test(kind);

/** @type {(entry: Entry) => string[]} What it took to make the text fit. */
export const stepsOf = ({ fitting = [] }) => fitting.map((step) => STEPS[step] ?? step);

/** @type {(entry: Entry, shown: Case) => number[]} Lines over, pixels over, lines, and the last one's width. */
function extentOf(entry, { pages }) {
  const lines = pages.flat();
  return [Math.max(0, ...pages.map((page) => page.length - entry.lines)), Math.max(0, ...lines.map((line) => line[2] - line[3])),
    lines.length, lines.at(-1)?.[2] ?? 0];
}

/** @type {(a: number[], b: number[]) => number} */
const compare = (a, b) => a.map((size, i) => size - b[i]).find(Boolean) ?? 0;

/** @type {(entry: Entry) => number} Its index. */
export function tightestCase(entry) {
  const extents = entry.cases.map((shown) => extentOf(entry, shown));
  return extents.reduce((worst, extent, i) => (compare(extent, extents[worst]) > 0 ? i : worst), 0);
}

/**
 * In the measure that its finding has: lines if there are too many, else pixels.
 * @param {Entry} entry
 * @param {Slot} box
 * @returns {Verdict & {rank: number[]}} The higher the rank, the tighter.
 */
export function measureOf(entry, box) {
  const shown = entry.cases[tightestCase(entry)];
  if (!shown) {
    return { text: "Cannot be laid out", tone: "error", rank: [Infinity, 0, 0] };
  }
  const [lines, pixels] = extentOf(entry, shown);
  const rank = [lines, pixels, box.pages ? -1e6 : -entry.spare];
  if (lines + pixels > 0) {
    return { text: lines > 0 ? `${counted(lines, "line")} over` : `${pixels} px over`, tone: "error", rank };
  }
  return { text: box.pages ? counted(shown.pages.length, "page") : `${entry.spare} px left`, tone: "fine", rank };
}

/**
 * @param {{entry: Entry, box: Slot}[]} uses The text in each of its boxes, of which the first is meant.
 * @param {Judged[]} findings
 * @returns {Verdict | undefined} None for a text with neither.
 */
export function verdictOf(uses, findings) {
  const measures = uses.map(({ entry, box }) => ({ ...measureOf(entry, box), box }));
  const tightest = measures.reduce((worst, next) => (compare(next.rank, worst.rank) > 0 ? next : worst), measures[0]);
  const room = tightest && `${tightest.text}${tightest.box.name === measures[0].box.name ? "" : ` in the box “${tightest.box.name}”`}`;
  const fault = findings.find(isFault);
  if (tightest?.tone === "error" && uses[0].entry.cases.length > 0) {
    return { text: room, tone: "error" };
  }
  if (fault || tightest?.tone === "error") {
    return { text: fault ? FAULTS[fault.kind] ?? inWords(fault.kind) : room, tone: "error" };
  }
  if (findings.length > 0) {
    return { text: [counted(findings.length, "warning"), room].filter(Boolean).join(", "), tone: "warning" };
  }
  return tightest && { text: room, tone: "fine" };
}
