// The list of strings: its filters, and the ways to move through it.
import { control, make, part } from "report/dom.js";
import { folded, searchable, withChips } from "report/message.js";
import { focusField } from "./editor.js";
import { STATES, changes, choose, countSentences, project, row, stateOf, textOf } from "./model.js";
import { notify, whileUnchanged } from "./notice.js";

/** @typedef {import("./api.js").Row} Row */

const JUMPS = ["untranslated", "faulty", "review"];
const GROUP_ROWS = 20;
const list = part("list");
/** @type {Row[]} Those that pass the filters. */
let shown = [];

/** @type {(of: Row) => HTMLElement | null} */
const itemOf = ({ key }) => document.getElementById(`row-${key}`);

/** @type {(item: HTMLElement, of: Row) => void} */
function showText(item, of) {
  item.dataset.state = stateOf(of);
  item.classList.toggle("empty", !textOf(of));
  item.title = item.dataset.state;
  item.children[0].replaceChildren(...withChips(textOf(of) || (project.isVariant ? "the same" : "not translated")));
}

/** @type {(of: Row) => HTMLElement} */
function makeItem(of) {
  const reference = of.reference || (project.isSource ? "" : of.source) || of.note;
  const item = make("div", { id: `row-${of.key}`, className: "row", role: "option" },
    make("span", { lang: project.language, dir: of.text ? project.direction : "auto" }), make("span", {}, ...withChips(reference)));
  if (of.box) {
    item.append(make("button", { tabIndex: -1, title: "Show in the game" }, "▶"));
  }
  showText(item, of);
  return item;
}

/**
 * The rows come in groups, which the browser passes over while they are out of view. Else each keystroke would wait
 * for the whole list.
 * @param {string} topic
 * @param {Row[]} rows
 */
function makeTopic(topic, rows) {
  const groups = Array.from({ length: Math.ceil(rows.length / GROUP_ROWS) }, (_, index) => {
    const items = rows.slice(index * GROUP_ROWS, (index + 1) * GROUP_ROWS).map(makeItem);
    const group = make("div", { className: "group", role: "group", ariaLabel: topic }, ...items);
    group.style.setProperty("--rows", String(items.length));
    return group;
  });
  return [make("h3", { role: "presentation" }, topic), ...groups];
}

function markChosen() {
  list.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected");
  itemOf(row)?.setAttribute("aria-selected", "true");
  itemOf(row)?.scrollIntoView({ block: "nearest" });
  list.setAttribute("aria-activedescendant", itemOf(row)?.id ?? "");
}

function showList() {
  const search = folded(control("search").value.trim());
  const passes = STATES[control("filter").value] ?? (() => true);
  shown = project.rows.filter((of) =>
    passes(of) && (!search || searchable([of.source, of.reference, textOf(of), of.note, of.box?.name, of.section]).includes(search)));
  const starts = [...shown.keys()].filter((i) => shown[i].section !== shown[i - 1]?.section);
  list.replaceChildren(...starts.flatMap((start, i) => makeTopic(shown[start].section, shown.slice(start, starts[i + 1]))));
  if (shown.length === 0) {
    list.append(make("h3", {}, "No string matches."));
  }
  for (const state of JUMPS) {
    const due = project.rows.filter(STATES[state]);
    control(`next-${state}`).disabled = due.length === 0;
    part(`next-${state}`).children[0].textContent = String(countSentences(due) || due.length);
  }
  markChosen();
}

/**
 * The first of the candidates that comes after the chosen row, or before it; it goes round at the ends.
 * @param {Row[]} candidates
 * @param {number} direction 1 or -1.
 */
function neighbour(candidates, direction) {
  const ordered = direction > 0 ? project.rows : [...project.rows].reverse();
  const start = ordered.indexOf(row) + 1;
  const among = new Set(candidates);
  return [...ordered.slice(start), ...ordered.slice(0, start)].find((of) => among.has(of));
}

/** @param {number} direction 1 or -1. */
export function step(direction) {
  choose(neighbour(shown, direction) ?? row);
}

/** @param {Row} chosen */
export function openRow(chosen) {
  choose(chosen);
  if (!shown.includes(chosen)) {
    control("search").value = "";
    control("filter").value = "";
    showList();
  }
  document.body.classList.remove("finding");
  focusField();
}

/** @param {string} state */
export function jumpTo(state) {
  const next = neighbour(project.rows.filter(STATES[state]), 1);
  if (next) {
    openRow(next);
  } else {
    notify("There is no such string.", { holds: whileUnchanged() });
  }
}

/** @param {() => void} play Shows the chosen row in the game. */
export function startList(play) {
  list.addEventListener("click", ({ target }) => {
    const item = target instanceof Element ? target.closest(".row") : null;
    const clicked = shown.find(({ key }) => `row-${key}` === item?.id);
    if (clicked) {
      openRow(clicked);
    }
    if (target instanceof HTMLButtonElement) {
      play();
    }
  });
  for (const id of ["list", "search"]) {
    part(id).addEventListener("keydown", (event) => {
      if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) {
        return;
      }
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        step(event.key === "ArrowDown" ? 1 : -1);
      } else if (event.key === "Enter" && shown.length > 0) {
        event.preventDefault();
        openRow(shown.includes(row) ? row : shown[0]);
      }
    });
  }
  for (const state of JUMPS) {
    part(`next-${state}`).addEventListener("click", () => jumpTo(state));
  }
  part("show-list").addEventListener("click", () => {
    document.body.classList.add("finding");
    markChosen();
    list.focus();
  });
  part("search").addEventListener("input", showList);
  part("filter").addEventListener("input", showList);
  changes.addEventListener("project", showList);
  changes.addEventListener("row", markChosen);
  changes.addEventListener("draft", (event) => {
    const edited = project.rows.find(({ key }) => key === /** @type {CustomEvent<Row>} */ (event).detail.key);
    const item = edited && itemOf(edited);
    if (item) {
      showText(item, edited);
    }
  });
  showList();
}
