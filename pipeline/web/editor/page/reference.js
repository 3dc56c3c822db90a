// What a translator needs to know about the chosen string: its source, who says it and to whom, and its terms.
import { el, inWords, make, part, present } from "report/dom.js";
import { withChips } from "report/message.js";
import { changes, project, row, textOf } from "./model.js";

/** The glossary's terms in the sentence. The longest go first, since 象棋 is not 象. */
function termsInSource() {
  let rest = row.isTerm || project.isSource ? "" : row.source;
  const terms = project.rows.filter(({ isTerm, text }) => isTerm && text).sort((a, b) => b.source.length - a.source.length);
  return terms.filter(({ source }) => {
    const isThere = rest.includes(source);
    rest = rest.replaceAll(source, " ");
    return isThere;
  });
}

/** In a dialogue, the line that this one answers. */
function lineBefore() {
  const before = project.rows[project.rows.indexOf(row) - 1];
  return row.isLine && before?.isLine && before.section === row.section
    ? [el("b", `${before.speaker ? inWords(before.speaker) : "Narrator"}: `), make("bdi", {}, ...withChips(textOf(before) || before.english || before.source))]
    : [];
}

function showReference() {
  const { box, speaker, context, sourcePlace, place, section } = row;
  const facts = [speaker && `said by the ${speaker.replaceAll("-", " ")}`, context && `context: ${context}`, box && `${box.name}, ${box.width}×${box.height} px`];
  part("section").textContent = section;
  part("place").textContent = place || sourcePlace;
  part("facts").replaceChildren(...present(facts.map((fact) => fact && el("span.badge", fact))));
  part("before").replaceChildren(...lineBefore());
  part("source").replaceChildren(...withChips(row.source || "The language's name"));
  part("english").replaceChildren(...present(withChips(row.english)));
  part("note").textContent = row.note;
  part("was").hidden = part("reviewed").hidden = !row.was;
  part("was-text").textContent = row.was;
  part("terms").replaceChildren(...termsInSource().map(({ source, text }) => el("span.badge", `${source} → ${text}`)));
}

export function startReference() {
  changes.addEventListener("project", showReference);
  changes.addEventListener("row", showReference);
  showReference();
}
