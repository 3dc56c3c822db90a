// What a translator needs to know about the chosen string: its source, who says it and to whom, and its terms.
import { notesOf } from "report/directions.js";
import { el, inWords, make, part, present, withCode } from "report/dom.js";
import { withChips } from "report/message.js";
import { changes, nameOf, project, row, textOf } from "./model.js";

const SPACED_LETTER = /[\p{Ll}\p{Lu}]/u;

/** The glossary's terms in the sentence. The longest go first, since one may hold another. */
function termsInSource() {
  let rest = row.isTerm || project.isSource ? "" : row.source.toLowerCase();
  const terms = project.rows.filter(({ isTerm, text }) => isTerm && text).sort((a, b) => b.source.length - a.source.length);
  return terms.filter(({ source }) => {
    const between = rest.split(source.toLowerCase());
    rest = between.join(" ");
    // In a script with spaces, a term starts a word: "key" is not in "monkey".
    return between.slice(0, -1).some((before) => !(SPACED_LETTER.test(source[0]) && SPACED_LETTER.test(before.slice(-1))));
  });
}

/** In a dialogue, the line that this one answers. */
function lineBefore() {
  const before = row.follows >= 0 && project.rows.find(({ number }) => number === row.follows);
  if (!before) {
    return [];
  }
  const who = before.speaker ? inWords(before.speaker) : before.box?.pages ? "Narrator" : "The player";
  return [el("b", `${who}: `), make("bdi", {}, ...withChips(textOf(before) || before.reference || before.source))];
}

function showReference() {
  const { box, speaker, context, sourcePlace, place, section } = row;
  const facts = [speaker && `speaker: ${speaker.replaceAll("-", " ")}`, context && `context: ${context}`, box && `${box.name}, ${box.width}×${box.height} px`];
  part("section").textContent = section;
  part("place").textContent = place || sourcePlace;
  part("facts").replaceChildren(...present(facts.map((fact) => fact && el("span.badge", fact))));
  part("before").replaceChildren(...lineBefore());
  part("source").replaceChildren(...withChips(row.source || "The language's name"));
  part("source").lang = part("was-text").lang = project.source;
  part("reference").replaceChildren(...present(withChips(row.reference)));
  part("reference").lang = project.reference;
  part("reference").dataset.name = nameOf(project.reference);
  const [note, who = ""] = notesOf(row);
  part("note").replaceChildren(...present(withCode(note)));
  part("who").textContent = who;
  part("was").hidden = part("reviewed").hidden = !row.was;
  part("was-text").textContent = row.was;
  part("terms").replaceChildren(...termsInSource().map(({ source, text }) => el("span.badge", `${source} → ${text}`)));
}

export function startReference() {
  changes.addEventListener("project", showReference);
  changes.addEventListener("row", showReference);
  showReference();
}
