// Offers what the language has already made of similar sentences. A click only fills the field; nothing is saved.
import { make, part } from "report/dom.js";
import { withChips } from "report/message.js";
import { getMemory } from "./api.js";
import { field } from "./editor.js";
import { changes, project, row } from "./model.js";

/** @param {import("./api.js").Suggestion} suggestion */
function makeOffer({ source, text, likeness }) {
  return make("button", { onclick: () => field.replace(text), title: "Start from this text" },
    make("span", { lang: project.language, dir: project.direction }, ...withChips(text)), make("small", {}, `${likeness}% · ${source}`));
}

async function showOffers() {
  const asked = row;
  const offers = project.isSource ? [] : await getMemory(project.language, row.key).catch(() => []);
  if (asked === row) {
    part("memory").replaceChildren(...offers.filter(({ text }) => text !== row.text).map(makeOffer));
  }
}

export function startMemory() {
  changes.addEventListener("project", showOffers);
  changes.addEventListener("row", () => {
    part("memory").replaceChildren();
    showOffers();
  });
  showOffers();
}
