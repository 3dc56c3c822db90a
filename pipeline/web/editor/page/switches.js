// What a translator switches on and off: silenced warnings, the words that the speller lacks, and the draft.
import { control, counted, make, part } from "report/dom.js";
import { isFault } from "report/measure.js";
import { postSwitch } from "./api.js";
import { focusField, notifyNotSaved, save } from "./editor.js";
import { changes, load, project, row } from "./model.js";

/** @type {(name: string, values: string[], on: boolean) => Promise<void>} It is about the text as it is typed, so that is saved first. */
async function turn(name, values, on) {
  const [{ language }, { key }] = [project, row];
  try {
    if (await save()) {
      await postSwitch({ name, language, key, values, on });
    }
    await load();
  } catch (error) {
    notifyNotSaved(error);
    showSwitches();
  }
  focusField();
}

/** @type {(finding: import("./api.js").Finding) => HTMLElement[]} Buttons for one who knows better than a warning. */
export function answersTo(finding) {
  const { kind, message } = finding;
  const words = kind === "spelling" ? [...message.matchAll(/"([^"]+)"/g)].map(([, word]) => word) : [];
  return [
    ...words.map((word) => make("button", { onclick: () => turn("words", [word], true) }, `“${word}” is a word`)),
    ...(isFault(finding) || row.fields.length === 0 ? [] : [make("button", { onclick: () => turn("allow", [kind], true) }, "It is right here")])];
}

/** @type {(name: string, value: string, label: string) => HTMLElement} */
const remover = (name, value, label) => make("button", { ariaLabel: label, title: label, onclick: () => turn(name, [value], false) }, `${value} ✕`);

function showSwitches() {
  part("silenced").replaceChildren(...row.allow.map((kind) => remover("allow", kind, `Warn of ${kind} again`)));
  part("settings").hidden = row !== project.rows[0];
  if (!part("settings").hidden) {
    control("draft").checked = project.isDraft;
    control("draft").disabled = project.isSource;
    part("words-count").textContent = `${counted(project.words.length, "word")} that the speller lacks`;
    part("words").replaceChildren(...project.words.map((word) => remover("words", word, `Remove ${word}`)));
  }
}

export function startSwitches() {
  part("draft").addEventListener("change", () => turn("draft", [], control("draft").checked));
  changes.addEventListener("project", showSwitches);
  changes.addEventListener("row", showSwitches);
  showSwitches();
}
