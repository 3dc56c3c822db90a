// What the page knows of the scenes and decks, and the edits that it can ask for.
import { getStory, postStory } from "./api.js";
import { field, focusField, save } from "./editor.js";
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
let latestEdit = Promise.resolve();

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

/**
 * Edits take turns. Each first saves what is typed, and then goes by the story as that has left it.
 * @param {() => Omit<StoryEdit, "file" | "digest"> & {work?: Work, said: string, then?: string} | undefined} plan
 *   `then` is the key of the row to choose, if that is not the item's.
 */
function editStory(plan) {
  const run = async () => {
    if (!(await save())) {
      return;
    }
    try {
      await loadStory();
      const planned = plan();
      if (!planned) {
        return;
      }
      const { work, said, then, ...edit } = planned;
      const isNew = edit.action === "add" || edit.action === "ask";
      const [wasTitle, focused] = [chosenItem()?.item.title === row.key, document.activeElement?.id ?? ""];
      notify("Saving…");
      const { item: path } = await postStory({ ...edit, file: work?.file, digest: work?.digest });
      await load(isNew ? project.source : undefined);
      await loadStory();
      const item = find((one, { file }) => file === work?.file && isSamePath(one.path, path))?.item;
      chooseKey(then ?? (((isNew || wasTitle) && item?.title) || item?.key));
      notify(said, { holds: whileUnchanged() });
      if (isNew) {
        field.selectAll();
      } else if (document.activeElement === document.body) {
        document.getElementById(focused)?.focus();
      }
    } catch (error) {
      await load().catch(() => {});
      notify(`Not changed: ${causeOf(error)}`, { isError: true, holds: whileUnchanged() });
    }
    if (document.activeElement === document.body) {
      focusField();
    }
  };
  latestEdit = latestEdit.then(run);
}

/**
 * @param {Found | undefined} shown As the page shows it now; none for the chosen row's.
 * @param {(found: Found) => ReturnType<Parameters<typeof editStory>[0]>} plan
 */
function editItem(shown, plan) {
  const isChosen = !shown || shown.item === chosenItem()?.item;
  editStory(() => {
    const found = isChosen ? chosenItem() : find((item, { file }) => (shown.item.key ? item.key === shown.item.key
      : file === shown.work.file && JSON.stringify([item.path, item.mark, item.directions]) === JSON.stringify([shown.item.path, shown.item.mark, shown.item.directions])));
    if (!found && shown) {
      throw new Error("the story has changed on disk meanwhile. Look at it again.");
    }
    const planned = found && plan(found);
    return planned && { work: found.work, item: found.item.path, ...planned };
  });
}

/** @type {(shown: Work) => Work} The same, if only our own save has changed it since. */
function current(shown) {
  /** @type {(work: Work) => string} */
  const shapeOf = (work) => JSON.stringify(itemsOf(work).map(({ item }) => [item.path, item.kind, item.speaker]));
  return story.works.find((work) => work.file === shown.file && work.id === shown.id && shapeOf(work) === shapeOf(shown)) ?? shown;
}

/** @type {(work: Work, place: string[]) => void} */
export const addAt = (work, place) => editStory(() => ({ work: current(work), action: "add", place, said: "Added. Now type its words." }));
/** @type {(shown?: Found) => void} */
export const addBelow = (shown) => editItem(shown, (found) =>
  ({ action: "add", place: placeBelow(found), value: found.item.speaker, said: "Added. Now type its words." }));
export const addChoice = () => editItem(undefined, () => ({ action: "ask", said: "Added two answers. Now type their words." }));
/** @type {(direction: number, shown?: Found) => void} */
export const moveBy = (direction, shown) => editItem(shown, (found) => {
  const place = nextPlace(found, direction);
  return place && { action: "move", place, said: "Moved." };
});
/** @type {(shown: Found, place: string[]) => void} */
export const moveTo = (shown, place) => editItem(shown, ({ item }) => ({ work: current(shown.work), item: item.path, action: "move", place, said: "Moved." }));
/** @type {(action: string, value: string) => void} */
export const pick = (action, value) => editItem(undefined, () => ({ action, value, said: "Saved." }));
export const undo = () => editStory(() => ({ action: "undo", said: "Undone.", then: row.key }));

/** @param {Found} [shown] */
export const remove = (shown) => editItem(shown, ({ work, item }) => {
  const all = itemsOf(work).map((found) => found.item);
  const above = all.slice(0, all.indexOf(item)).reverse().find(({ key }) => key);
  const within = itemsOf(work, item.lists).length;
  return { action: "remove", then: above?.key,
    said: `Removed${within > 0 ? `, with the ${within} below it` : ""}. Its translations are kept, and “Undo” brings it back.` };
});
