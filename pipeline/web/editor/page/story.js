// What the page knows of the scenes and decks, and the edits that it can ask for.
import { getStory, postStory } from "./api.js";
import { focusField, save, typeAhead } from "./editor.js";
import { changes, choose, load, project, row } from "./model.js";
import { causeOf, notify, whileUnchanged } from "./notice.js";
import { builtArt } from "./screens.js";

/**
 * @import {Item, List, Story, StoryEdit, Work} from "./api.js"
 * @typedef {{work: Work, list: List, item: Item}} Found
 */

/** @type {Story & {art: Record<string, string>}} */
export let story = { canUndo: false, speakers: [], faces: [], pictures: [], works: [], art: {} };
/** @type {{of: unknown, loaded: Promise<void>} | undefined} */
let latest;
/** @type {Promise<unknown>} */
let latestTurn = Promise.resolve();
let turnsLeft = 0;

/**
 * An edit goes by the chosen line, and takes a build. So whatever would choose another waits for those before it.
 * @param {() => unknown} action
 */
export function inTurn(action) {
  if (turnsLeft > 0) {
    takeTurn(action);
  } else {
    action();
  }
}

/** @param {() => unknown} action */
function takeTurn(action) {
  turnsLeft++;
  latestTurn = latestTurn.then(action).catch(reportError).finally(() => turnsLeft--);
}

/**
 * Sends "story" when it has the one that goes with the project.
 * @returns {Promise<void>}
 */
export function loadStory() {
  if (latest?.of !== project) {
    const of = project;
    const loaded = Promise.all([getStory(), builtArt()]).then(([next, art]) => {
      if (of !== project) {
        return loadStory();
      }
      story = { ...next, art };
      changes.dispatchEvent(new Event("story"));
    });
    latest = { of, loaded };
    loaded.catch(() => (latest = undefined));
  }
  return latest.loaded;
}

/** @type {(work: Work, lists?: List[]) => Found[]} From top to bottom. */
export const itemsOf = (work, lists = work.lists) =>
  lists.flatMap((list) => list.items.flatMap((item) => [{ work, list, item }, ...itemsOf(work, item.lists)]));
/** @type {(isWanted: (item: Item, work: Work) => boolean) => Found | undefined} */
const find = (isWanted) => story.works.flatMap((work) => itemsOf(work)).find(({ item, work }) => isWanted(item, work));
/** The line, answer or card of the chosen row. */
export const chosenItem = () => find(({ key, title }) => key === row.key || title === row.key);
/** @type {(a: string[], b: string[]) => boolean} */
export const isSamePath = (a, b) => a.join("/") === b.join("/");
/** @type {(list: List, index: number) => string[]} */
export const placeIn = (list, index) => [...list.path, String(index)];
/** @type {(found: Found) => string[]} */
export const placeBelow = ({ list, item }) => placeIn(list, list.items.indexOf(item) + 1);

/** @type {(found: Found, direction: number) => string[] | undefined} The next gap up or down, in whichever branch or scene. */
export function nextPlace({ work, list: own, item }, direction) {
  /** @type {(lists: List[]) => (string[] | undefined)[]} The item stands for the two gaps beside it. */
  const gapsOf = (lists) => lists.flatMap((list) => {
    const gap = (/** @type {number} */ index) => (list === own || (list.kind === own.kind && own.kind !== "answers") ? [placeIn(list, index)] : []);
    return [...list.items.flatMap((other, index) => (other === item ? [undefined] : [...(list.items[index - 1] === item ? [] : gap(index)), ...gapsOf(other.lists)])),
      ...(list.items.at(-1) === item ? [] : gap(list.items.length))];
  });
  const gaps = gapsOf(work.lists);
  return gaps[gaps.indexOf(undefined) + direction];
}

/** @type {(key?: string) => void} */
export const chooseKey = (key) => choose(project.rows.find((of) => of.key === key) ?? row);

/** @typedef {Omit<StoryEdit, "file" | "digest"> & {work?: Work, said: string, then?: string}} Plan `then` is the key of the row to choose, if that is not the item's. */

/** @type {(plan: Plan, isNew: boolean) => Promise<void>} */
async function carryOut({ work, said, then, ...edit }, isNew) {
  const wasTitle = chosenItem()?.item.title === row.key;
  notify(isNew ? "Adding… You can type already." : "Saving…");
  const { item: path } = await postStory({ ...edit, file: work?.file, digest: work?.digest });
  await load(isNew ? project.source : undefined);
  await loadStory();
  const item = find((one, { file }) => file === work?.file && isSamePath(one.path, path))?.item;
  chooseKey(then ?? (((isNew || wasTitle) && item?.title) || item?.key));
  notify(said, { holds: whileUnchanged() });
}

/**
 * First saves what is typed, and then goes by the story as that has left it.
 * @param {() => Plan | undefined} plan
 * @param {boolean} [isNew] Whether it adds words, for which the field is then ready at once.
 */
function editStory(plan, isNew = false) {
  const ahead = isNew ? typeAhead() : undefined;
  const focused = document.activeElement?.id ?? "";
  takeTurn(async () => {
    let isDone = false;
    try {
      const planned = (await save()) && (await loadStory(), plan());
      if (planned) {
        await carryOut(planned, isNew);
        isDone = true;
      }
    } catch (error) {
      await load().catch(() => {});
      notify(`Not changed: ${causeOf(error)}`, { isError: true, holds: whileUnchanged() });
    }
    ahead?.end(isDone);
    if (document.activeElement === document.body) {
      document.getElementById(focused)?.focus();
    }
    if (document.activeElement === document.body) {
      focusField();
    }
  });
}

/**
 * @param {Found | undefined} shown As the page shows it now; none for the chosen row's.
 * @param {(found: Found) => Plan | undefined} plan
 * @param {boolean} [isNew]
 */
function editItem(shown, plan, isNew) {
  const isChosen = !shown || shown.item === chosenItem()?.item;
  editStory(() => {
    const found = isChosen ? chosenItem() : find((item, { file }) => (shown.item.key ? item.key === shown.item.key
      : file === shown.work.file && JSON.stringify([item.path, item.mark, item.directions]) === JSON.stringify([shown.item.path, shown.item.mark, shown.item.directions])));
    if (!found && shown) {
      throw new Error("the story has changed on disk meanwhile. Look at it again.");
    }
    const planned = found && plan(found);
    return planned && { work: found.work, item: found.item.path, ...planned };
  }, isNew);
}

/** @type {(shown: Work) => Work} The same, if only our own save has changed it since. */
function current(shown) {
  /** @type {(work: Work) => string} */
  const shapeOf = (work) => JSON.stringify(itemsOf(work).map(({ item }) => [item.path, item.kind, item.speaker]));
  return story.works.find((work) => work.file === shown.file && work.id === shown.id && shapeOf(work) === shapeOf(shown)) ?? shown;
}

/** @type {(work: Work, place: string[]) => void} */
export const addAt = (work, place) => editStory(() => ({ work: current(work), action: "add", place, said: "Added." }), true);
/** @type {(shown?: Found) => void} */
export const addBelow = (shown) => editItem(shown, (found) =>
  ({ action: "add", place: placeBelow(found), value: found.item.speaker, said: "Added." }), true);
export const addChoice = () => editItem(undefined, () => ({ action: "ask", said: "Added two answers." }), true);
/** @type {(direction: number, shown?: Found) => void} */
export const moveBy = (direction, shown) => editItem(shown, (found) => {
  const place = nextPlace(found, direction);
  return place && { action: "move", place, said: "Moved." };
});
/** @type {(shown: Found, place: string[]) => void} */
export const moveTo = (shown, place) => editItem(shown, ({ item }) => ({ work: current(shown.work), item: item.path, action: "move", place, said: "Moved." }));
/** @type {(action: string, value: string) => void} */
export const pick = (action, value) => editItem(undefined, () => ({ action, value, said: `Changed the ${action}.` }));
export const undo = () => editStory(() => ({ action: "undo", said: "Undone.", then: row.key }));

/** @param {Found} [shown] */
export const remove = (shown) => editItem(shown, ({ work, item }) => {
  const all = itemsOf(work).map((found) => found.item);
  const above = all.slice(0, all.indexOf(item)).reverse().find(({ key }) => key);
  const within = itemsOf(work, item.lists).length;
  return { action: "remove", then: above?.key,
    said: `Removed${within > 0 ? `, with the ${within} below it` : ""}. Its translations are kept, and “Undo” brings it back.` };
});
