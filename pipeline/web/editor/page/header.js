// The choice of language, its progress, and how the latest build went.
import { control, counted, make, part, present, withCode } from "report/dom.js";
import { explain } from "./api.js";
import { STATES, changes, countSentences, load, project } from "./model.js";
import { causeOf } from "./notice.js";

let shownTrouble = "";

/** @returns {[words: string, link?: string]} An error in a string has its fix below that string's field. */
function troubleOfBuild() {
  const { failure, firstError } = project.build;
  if (failure || !firstError) {
    return [failure ? explain(failure) : ""];
  }
  const { place, message, language, key } = firstError;
  return key ? [`${place}: ${message}. `, `#${new URLSearchParams({ language, string: key })}`] : [`${place}: ${explain(firstError)}`];
}

/** @param {string} [text] None shows the build's own first trouble, if it had any. */
export function showTrouble(text) {
  const [words, href] = text ? [text] : troubleOfBuild();
  // An alert that is written again is read out again.
  if (shownTrouble !== `${words}${href}`) {
    shownTrouble = `${words}${href}`;
    part("trouble").replaceChildren(...present([...withCode(words), href && make("a", { href }, "Go to it")]));
    part("trouble").hidden = !words;
  }
}

function showHeader() {
  const { languages, language, rows, build } = project;
  const total = countSentences(rows);
  const translated = total - countSentences(rows.filter(STATES.untranslated));
  part("language").replaceChildren(...languages.map(({ tag, name }) => new Option(`${name} (${tag})`, tag, false, tag === language)));
  Object.assign(part("progress"), { max: total, value: translated });
  part("progress-text").textContent = `${translated} of ${total}`;
  part("verdict").className = `badge ${build.hasRom ? "fine" : "error"}`;
  part("verdict").textContent = build.hasRom
    ? `Built${build.warnings > 0 ? `, ${counted(build.warnings, "warning")}` : ""}`
    : `Not built${build.errors > 0 ? `: ${counted(build.errors, "error")}` : ""}`;
  showTrouble();
}

export function startHeader() {
  part("language").addEventListener("change", () => load(control("language").value).catch((error) => showTrouble(causeOf(error))));
  changes.addEventListener("project", showHeader);
  showHeader();
}
