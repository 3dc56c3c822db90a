// The story view's list: one chapter, scene or deck from top to bottom, with each branch set in. Items can be dragged.
import { directionInWords } from "report/directions.js";
import { control, el, inWords, make, part } from "report/dom.js";
import { withChips } from "report/message.js";
import { focusField } from "./editor.js";
import { changes, project, row, stateOf, textOf } from "./model.js";
import { addAt, addBelow, chooseKey, chosenItem, inTurn, isSamePath, itemsOf, moveBy, moveTo, nextPlace, placeIn, remove, story, undo } from "./story.js";

/**
 * @import {Item, List, Work} from "./api.js"
 * @import {Found} from "./story.js"
 */

/** @type {Record<string, string | undefined>} */
const SCENES = { before: "Before", won: "After a win", lost: "After a loss" };
/** @type {Record<string, string>} */
const NOUNS = { lines: "line", answers: "answer", cards: "card" };
/** @type {Found | undefined} */
let dragged;
/** @type {Work | undefined} */
let shown;

/** @type {(key: string) => import("./api.js").Row | undefined} */
const rowOf = (key) => project.rows.find((of) => of.key === key);
/** @type {(key: string) => string} */
function wordsOf(key) {
  const of = rowOf(key);
  return of ? textOf(of) || of.source : "";
}

/** @type {(name: string) => HTMLElement | undefined} */
export const pictureOf = (name) => (story.art[name] ? make("img", { src: story.art[name], alt: "", draggable: false }) : undefined);

/** @type {(found: Found, owner: string) => HTMLElement[]} */
export function toolsOf(found, owner) {
  /** @type {(name: string, label: string, title: string, onclick: () => void, disabled?: boolean) => HTMLElement} */
  const tool = (name, label, title, onclick, disabled = false) => make("button", { id: `${owner}-${name}`, title, ariaLabel: title, onclick, disabled }, label);
  const noun = NOUNS[found.list.kind];
  return [
    tool("add", `+ ${inWords(noun)}`, `Add ${noun === "answer" ? "an" : "a"} ${noun} below`, () => addBelow(found)),
    tool("up", "↑", "Move up", () => moveBy(-1, found), !nextPlace(found, -1)),
    tool("down", "↓", "Move down", () => moveBy(1, found), !nextPlace(found, 1)),
    tool("remove", "Remove", "Remove", () => remove(found))];
}

/** @type {(element: HTMLElement, list: List, indexAt: (isLow: boolean) => number) => HTMLElement} */
function takingDrops(element, list, indexAt) {
  /** @param {DragEvent} event */
  const isLow = ({ clientY }) => clientY > element.getBoundingClientRect().top + element.offsetHeight / 2;
  element.addEventListener("dragover", (event) => {
    if (dragged?.list.kind === list.kind && !isSamePath(list.path.slice(0, dragged.item.path.length), dragged.item.path)) {
      event.preventDefault();
      element.dataset.drop = isLow(event) && indexAt(true) !== indexAt(false) ? "below" : "above";
    }
  });
  element.addEventListener("dragleave", () => delete element.dataset.drop);
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    delete element.dataset.drop;
    if (dragged) {
      moveTo(dragged, placeIn(list, indexAt(isLow(event))));
    }
  });
  return element;
}

/** @type {(key: string, className: string) => HTMLElement | false} */
function wordsButton(key, className) {
  const onclick = () => inTurn(() => {
    chooseKey(key);
    document.body.classList.remove("finding");
    focusField();
  });
  return Boolean(key) && make("button", { id: `words-${key}`, className: `words ${className}`, dir: "auto", lang: project.language, onclick, tabIndex: -1 });
}

/** @type {(found: Found) => HTMLElement} */
function makeItem(found) {
  const { work, list, item } = found;
  const face = item.kind === "card" ? pictureOf(item.picture) : pictureOf(`portrait-${item.speaker}-${item.face}`);
  const directions = item.directions.map((one) => directionInWords(one, inWords)).join(" ");
  const head = make("div", { className: `item is-${item.kind}`, draggable: true }, face ?? el("span.sign"),
    el("div", wordsButton(item.title, "title"), wordsButton(item.key, ""),
      item.kind === "condition" && el("strong", `If the story remembers “${item.mark}”`),
      directions && make("small", { title: directions }, directions),
      !item.key && el("div.tools", ...toolsOf(found, `tool-${item.path.join("-")}`))));
  head.addEventListener("click", ({ target }) => target instanceof Element && !target.closest("button") && document.getElementById(`words-${item.key}`)?.click());
  head.addEventListener("dragstart", ({ dataTransfer }) => {
    dragged = found;
    // Not as text, which the field would take in.
    dataTransfer?.setData("application/x-xqpack-item", "item");
  });
  head.addEventListener("dragend", () => (dragged = undefined));
  return el("li", takingDrops(head, list, (isLow) => list.items.indexOf(item) + Number(isLow)), ...item.lists.flatMap((inner) =>
    (inner.path.at(-1) !== "else" ? [makeList(work, inner)] : inner.items.length > 0 ? [el("p.otherwise", "Otherwise"), makeList(work, inner)] : [])));
}

/** @type {(work: Work, list: List) => HTMLElement} */
function makeList(work, list) {
  const isOpenEnded = list.kind !== "answers" && (list.items.length === 0 || work.lists.includes(list));
  const add = make("button", { className: "add", onclick: () => addAt(work, placeIn(list, list.items.length)) }, `+ Add a ${NOUNS[list.kind]}`);
  return el(`ol.${list.kind}`, ...list.items.map((item) => makeItem({ work, list, item })), isOpenEnded && el("li", takingDrops(add, list, () => list.items.length)));
}

/** @param {string} key */
function showWords(key) {
  const [button, of] = [document.getElementById(`words-${key}`), rowOf(key)];
  if (button && of) {
    button.replaceChildren(...withChips(wordsOf(key)));
    button.dataset.state = stateOf(of);
  }
}

/** The rows that the list shows, from top to bottom. */
export const keysOnBoard = () => (shown ? [shown.title, ...itemsOf(shown).flatMap(({ item }) => [item.title, item.key])].filter(Boolean) : []);

function markChosen() {
  for (const button of part("board").querySelectorAll("button")) {
    if (button.matches(".words")) {
      Object.assign(button, { ariaCurrent: button.id === `words-${row.key}` ? "true" : null, tabIndex: button.id === `words-${row.key}` ? 0 : -1 });
    }
  }
  part("board").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

const chosenWork = () => chosenItem()?.work ?? story.works.find(({ title }) => title === row.key);

function showBoard() {
  shown = chosenWork() ?? story.works.find(({ id }) => id === shown?.id) ?? story.works[0];
  const work = shown;
  const focused = part("board").contains(document.activeElement) && document.activeElement?.id;
  part("work").replaceChildren(...story.works.map((one) =>
    new Option(one.title ? rowOf(one.title)?.section : `${inWords(one.kind)}: ${one.id}`, "", false, one === work)));
  control("undo").disabled = !story.canUndo;
  part("board").replaceChildren(...(!work ? [el("h3", "This project has no scenes or cards.")] : [el("div.heading", wordsButton(work.title, "title")),
    ...work.lists.flatMap((list) => [el("h3", SCENES[list.path[1]] ?? inWords(list.kind)), makeList(work, list)])]));
  keysOnBoard().forEach(showWords);
  markChosen();
  if (focused) {
    document.getElementById(focused)?.focus();
  }
}

/** @param {Work | undefined} work */
export function openWork(work = chosenWork() ?? shown) {
  if (work && work !== chosenWork()) {
    chooseKey(itemsOf(work).map(({ item }) => item.title || item.key).find(Boolean));
  }
}

/** @param {number} direction 1 or -1. */
export function stepOnBoard(direction) {
  const keys = keysOnBoard();
  chooseKey(keys[keys.indexOf(row.key) + direction]);
}

export function startStoryboard() {
  part("work").addEventListener("change", () => {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (part("work"));
    inTurn(() => openWork(story.works[selectedIndex]));
  });
  part("undo").addEventListener("click", undo);
  part("board").addEventListener("keydown", (event) => {
    if ((event.key === "ArrowDown" || event.key === "ArrowUp") && !event.altKey) {
      event.preventDefault();
      inTurn(() => {
        stepOnBoard(event.key === "ArrowDown" ? 1 : -1);
        document.getElementById(`words-${row.key}`)?.focus();
      });
    }
  });
  changes.addEventListener("story", showBoard);
  changes.addEventListener("row", () => ((chosenWork() ?? shown) === shown ? markChosen() : showBoard()));
  changes.addEventListener("draft", (event) => showWords(/** @type {CustomEvent} */ (event).detail.key));
}
