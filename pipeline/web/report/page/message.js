// Finds the tags, placeholders and plural forms of a message, so that each can be shown as one whole chip.
import { make } from "report/dom.js";

/**
 * @typedef {object} Chip
 * @property {number} from
 * @property {number} to
 * @property {string} code As it is written.
 * @property {string} label
 * @property {"tag" | "button" | "blank" | "branch"} kind
 */

const TAG = /<(\/?)([a-z][\w-]*)\s*(\/?)>/y;
const ENTITY = /&(nbsp|shy);|[\u00a0\u00ad]/y;
const BLANK = /\{\s*(\w+\s*(?:,[^{}]*)?)\}/y;
const FIRST_BRANCH = /\{\s*(\w+)\s*,\s*(plural|selectordinal|select)\s*,\s*([=\w-]+)\s*\{/y;
const NEXT_BRANCH = /\}\s*([=\w-]+)\s*\{/y;
const LAST_BRANCH = /\}\s*\}/y;
/** @type {Record<string, string | undefined>} */
const LABELS = { em: "stress", br: "new line", page: "new page", nbsp: "␣", "\u00a0": "␣", shy: "‐", "\u00ad": "‐" };

/** @type {(text: string) => Chip[]} */
export function chipsOf(text) {
  /** @type {Chip[]} */
  const chips = [];
  /** @type {{name: string, counts: boolean}[]} The plurals and selects that are open. */
  const open = [];
  for (let at = 0; at < text.length; at++) {
    /** @type {(pattern: RegExp) => RegExpExecArray | null} */
    const match = (pattern) => Object.assign(pattern, { lastIndex: at }).exec(text);
    /** @type {(code: string, label: string, kind: Chip["kind"]) => void} */
    const add = (code, label, kind) => {
      chips.push({ from: at, to: at + code.length, code, label, kind });
      at += code.length - 1;
    };
    const inner = open.at(-1);
    const counter = open.filter(({ counts }) => counts).at(-1);
    let found;
    if ((found = match(TAG))) {
      const [code, ends, name, isEmpty] = found;
      const isButton = Boolean(isEmpty) && !LABELS[name];
      add(code, isButton ? name.toUpperCase() : `${ends && "end "}${LABELS[name] ?? name}`, isButton ? "button" : "tag");
    } else if ((found = match(ENTITY))) {
      add(found[0], LABELS[found[1] ?? found[0]] ?? "", "tag");
    } else if ((found = match(FIRST_BRANCH))) {
      open.push({ name: found[1], counts: found[2] !== "select" });
      add(found[0], `${found[1]}: ${found[3]}`, "branch");
    } else if ((found = match(BLANK))) {
      add(found[0], found[1].trim(), "blank");
    } else if (inner && (found = match(NEXT_BRANCH))) {
      add(found[0], `${inner.name}: ${found[1]}`, "branch");
    } else if (inner && (found = match(LAST_BRANCH))) {
      open.pop();
      add(found[0], `end ${inner.name}`, "branch");
    } else if (counter && text[at] === "#") {
      add("#", counter.name, "blank");
    }
  }
  return chips;
}

/** @type {(code: string) => HTMLElement} So that a copied text is the message as it is written. */
const unseen = (code) => make("span", { className: "unseen" }, code);

/** @type {(chip: Chip) => HTMLElement} It runs from left to right in any language. */
export function makeChip({ code, label, kind }) {
  const chip = make("span", { className: `chip ${kind}`, dir: "ltr", title: code, lang: "en" }, unseen(code));
  chip.dataset.label = label;
  return chip;
}

/** @type {(text: string) => (Node | string)[]} For reading, so stress is a colour, as it is on the screen. */
export function withChips(text) {
  const pieces = [];
  let at = 0;
  let isStressed = false;
  for (const chip of [...chipsOf(text), undefined]) {
    const words = text.slice(at, chip?.from);
    pieces.push(isStressed ? make("em", { className: "stressed" }, words) : words);
    if (chip) {
      /** @type {boolean} */
      const turnsStress = chip.code === (isStressed ? "</em>" : "<em>");
      isStressed = isStressed !== turnsStress;
      pieces.push(turnsStress ? unseen(chip.code) : makeChip(chip));
      at = chip.to;
    }
  }
  return pieces;
}

/** @type {(text: string) => string} For comparing: where a line breaks, and in which case, does not count. */
export const folded = (text) => text.normalize("NFC").toLowerCase().replace(/[\s\u00ad]/g, "");

/** @type {(texts: (string | undefined)[]) => string} Each both as it is written and as it reads. */
export const searchable = (texts) => texts.flatMap((text = "") => {
  const read = text.replace(/<[^<>]*>|&(shy|nbsp);/g, "");
  return read === text ? folded(text) : [folded(text), folded(read)];
}).join("\n");
