// The story view's panel for the chosen line or card: its tools, and its speaker, face or picture, picked from pictures.
import { el, inWords, make, part, present } from "report/dom.js";
import { changes, project, textOf } from "./model.js";
import { addChoice, chosenItem, pick, story } from "./story.js";
import { pictureOf, toolsOf } from "./storyboard.js";

/** @typedef {{value: string, name: string, caption?: string, picture: string}} Choice */

/**
 * One stop for the Tab key. The arrows only move the focus, as each pick is written to the file.
 * @type {(field: string, choices: Choice[], chosen: string) => HTMLElement}
 */
function picker(field, choices, chosen) {
  const stop = choices.find(({ value }) => value === chosen) ?? choices[0];
  const buttons = choices.map((choice) => make("button", {
    id: `${field}-${choice.value}`, title: choice.name, ariaLabel: choice.name, ariaPressed: String(choice.value === chosen), tabIndex: choice === stop ? 0 : -1,
    onclick: () => choice.value !== chosen && pick(field, choice.value),
  }, pictureOf(choice.picture) ?? el("span.none", choice.name), choice.caption && el("small", choice.caption)));
  const group = make("div", { className: `picker ${field}`, role: "toolbar", ariaLabel: inWords(field) }, ...buttons);
  group.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (step) {
      event.preventDefault();
      buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
    }
  });
  return el("div", el("h3", inWords(field), " ", el("small", choices.find(({ value }) => value === chosen)?.name)), group);
}

/** @type {(item: import("./api.js").Item) => import("report/dom.js").Child[]} */
function pickersOf({ kind, speaker, face, picture, hasDiagram }) {
  if (kind === "card") {
    const pictures = story.pictures.map((name) => ({ value: name, name, picture: name }));
    return [hasDiagram ? el("p.hint", "This card shows a diagram, which is drawn in its file.")
      : picker("picture", [{ value: "", name: "None", picture: "" }, ...pictures], picture)];
  }
  const speakers = story.speakers.map(({ id, name }) => {
    const named = project.rows.find(({ number }) => number === name && name >= 0);
    const own = named && (textOf(named) || named.source);
    return { value: id, name: `${inWords(id)}${own && own !== inWords(id) ? ` (${own})` : ""}`, picture: `portrait-${id}-${story.faces[0]}` };
  });
  const faces = story.faces.map((one) => ({ value: one, name: one, caption: one, picture: `portrait-${speaker}-${one}` }));
  return kind !== "line" ? [] : [picker("speaker", [{ value: "", name: "Narrator", picture: "" }, ...speakers], speaker), speaker && picker("face", faces, face)];
}

function showCasting() {
  const found = chosenItem();
  const focused = part("editor").contains(document.activeElement) && document.activeElement?.id;
  const canAsk = found?.item.kind === "line" && found.item.lists.length === 0;
  const [add, ...others] = found ? toolsOf(found, "tool") : [];
  part("tools").replaceChildren(...present([add, canAsk && make("button", { id: "tool-ask", onclick: addChoice, title: "Let the player answer this line" }, "+ Choice"), ...others]));
  part("casting").replaceChildren(...present(found ? pickersOf(found.item) : []));
  if (focused && document.activeElement === document.body) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

export function startCasting() {
  changes.addEventListener("story", showCasting);
  changes.addEventListener("row", showCasting);
}
