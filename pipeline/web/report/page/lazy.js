// Rows are made, and screens painted, as they come into view. So 10,000 strings open as fast as 100.
import { el, make } from "report/dom.js";

const ROWS_AT_A_TIME = 6;
const AHEAD = { rootMargin: "500px" };

/** @type {WeakMap<Element, () => unknown>} */
const actions = new WeakMap();
/** @type {IntersectionObserver} */
const watcher = new IntersectionObserver((changes) => {
  for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    actions.get(target)?.();
  }
}, AHEAD);

/** @type {(element: HTMLElement, action: () => unknown) => HTMLElement} */
function whenNear(element, action) {
  actions.set(element, action);
  watcher.observe(element);
  return element;
}

/** For a new view. */
export const forgetRows = () => watcher.disconnect();

/** @type {(figure: {element: HTMLElement, paint: () => unknown}) => HTMLElement} */
export const paintedWhenNear = ({ element, paint }) => whenNear(element, paint);

/**
 * @template Item
 * @param {string} name As `el` takes it.
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} rowOf
 * @param {number} [first] With this, it shows as many, and more only on a click.
 */
export function longList(name, items, rowOf, first) {
  const list = el(name);
  const more = make("button", { className: first ? "more" : "more endless", onclick: () => show(ROWS_AT_A_TIME) });
  /** @param {number} count */
  function show(count) {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + count).map((item, i) => rowOf(item, shown + i)));
    const left = items.length - list.children.length;
    Object.assign(more, { textContent: `Show more (${left.toLocaleString("en")} left)`, hidden: left === 0 });
    if (!first && left > 0) {
      whenNear(more, () => show(ROWS_AT_A_TIME));
    }
  }
  show(first ?? ROWS_AT_A_TIME);
  return el("div", list, more);
}

/** @param {number} top Makes as many rows as it takes to get there. */
export function scrollDownTo(top) {
  const lacks = () => document.documentElement.scrollHeight < top + innerHeight;
  for (let more; lacks() && (more = [...document.querySelectorAll("button.more:not([hidden])")].at(-1));) {
    /** @type {HTMLElement} */ (more).click();
  }
  scrollTo(0, top);
}
