// Offers what the language has already made of similar sentences. A click only fills the field; nothing is saved.
import { getMemory } from "./api.js";
import { make, part } from "./dom.js";
import { changes, project, row } from "./model.js";

/** @param {import("./api.js").Suggestion} suggestion */
function makeOffer({ source, text, likeness }) {
  const onclick = () => {
    part("text").focus();
    // Unlike setting the value, this can be undone.
    document.execCommand("selectAll");
    document.execCommand("insertText", false, text);
  };
  return make("button", { onclick, title: "Start from this text" },
    make("span", { lang: project.language, dir: "auto" }, text), make("small", {}, `${likeness}% · ${source}`));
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
