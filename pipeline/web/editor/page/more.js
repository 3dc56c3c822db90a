// The entry's other fields: a short wording, one for the speaker or the context, a term's gender and forms, a comment.
import { el, inWords, make, part } from "report/dom.js";
import { Field } from "./field.js";
import { changes, draftOf, fieldOf, project, row, setField } from "./model.js";

/** @typedef {{label: string, offer: string, hint: string, isWording: boolean}} Kind */

const GENDERS = ["masculine", "feminine", "neuter"];
/** @type {Map<string, {element: HTMLElement, field: Field}>} By name: those that show. */
const shown = new Map();
let shownFor = "";
/** @type {Field | undefined} */
let latest;

/** The one of these fields that last had the focus, unless the main one has had it since. */
export const latestField = () => latest;

/** @type {(name: string) => Kind} */
export function kindOf(name) {
  const [group, own] = name.split(/\.(.*)/s);
  const short = { label: "Short wording", offer: "Short wording", hint: "shows only where the full one does not fit", isWording: true };
  /** @type {Record<string, Kind>} */
  const kinds = {
    text: { label: "General wording", offer: "General wording", hint: "for all other uses of this sentence", isWording: true },
    speakers: { label: `Only for the speaker “${own}”`, offer: "This speaker's own", hint: "other speakers keep the general wording", isWording: true },
    contexts: { label: `Only in the context “${own}”`, offer: "This context's own", hint: "other contexts keep the general wording", isWording: true },
    short,
    shorts: short,
    gender: { label: "Gender", offer: "Gender", hint: "sentences can choose their wording by it", isWording: false },
    forms: { label: `Form “${own}”`, offer: inWords(own ?? ""), hint: `a sentence asks for it with {…, form, ${own}}`, isWording: true },
    comments: { label: "Comment", offer: "Comment", hint: "for other translators; it never shows in the game", isWording: false },
  };
  return kinds[group];
}

/** Its own, those that other terms have, and any that is being typed. */
const namesOfRow = () => [...new Set([...row.fields.map(({ name }) => name).filter((name) => name !== row.field),
  ...(row.isTerm && row.fields.length > 0 ? project.forms.map((form) => `forms.${form}`) : []), ...Object.keys(draftOf(row)?.more ?? {})])];

/** @param {string} name */
function open(name) {
  const { label, hint, isWording } = kindOf(name);
  const parent = el("div.field");
  const field = new Field(parent, (text) => setField(row, name, text));
  const choices = name === "gender" ? [...new Set([...GENDERS, ...project.genders])] : [];
  const element = el("div.more", el("div.bar", el("strong", label), el("span.hint", hint)), parent,
    choices.length > 0 && el("div.bar.offers", ...choices.map((choice) => make("button", { onclick: () => field.replace(choice) }, choice))));
  element.addEventListener("focusin", () => (latest = isWording ? field : undefined));
  shown.set(name, { element, field });
  part("more").append(element);
  start(name, field);
  return field;
}

/** @type {(name: string, field: Field) => void} */
function start(name, field) {
  const { label, isWording } = kindOf(name);
  field.start(fieldOf(row, name), { "aria-label": label, ...(isWording ? { lang: project.language, dir: project.direction } : { dir: "auto" }) });
}

/** @param {string} name */
function openAndFocus(name) {
  (shown.get(name)?.field ?? open(name)).view.focus();
  showOffers();
}

function showOffers() {
  part("offers").replaceChildren(...namesOfRow().filter((name) => !shown.has(name)).map((name) =>
    make("button", { className: `offer-${name.split(".")[0]}`, title: kindOf(name).hint, onclick: () => openAndFocus(name) }, `+ ${kindOf(name).offer}`)));
  part("new-form").hidden = !row.isTerm || row.fields.length === 0;
}

/** A field stays while its row does, even if it is emptied. */
function showFields() {
  const name = `${project.language} ${row.key} ${row.field}`;
  if (name !== shownFor) {
    shownFor = name;
    latest = undefined;
    shown.forEach(({ field }) => field.view.destroy());
    shown.clear();
    part("more").replaceChildren();
    showOffers();
  }
  for (const [own, { field }] of shown) {
    if (!field.view.compositionStarted && field.text !== fieldOf(row, own)) {
      start(own, field);
    }
  }
  const due = namesOfRow().filter((own) => !shown.has(own) && (fieldOf(row, own) || draftOf(row)?.more[own]));
  if (due.length > 0) {
    due.forEach(open);
    showOffers();
  }
}

/** @param {boolean} asCode */
export const showMoreAsCode = (asCode) => shown.forEach(({ field }) => field.showCode(asCode));

export function startMore() {
  part("field").addEventListener("focusin", () => (latest = undefined));
  part("new-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (part("new-form"));
    openAndFocus(`forms.${String(new FormData(form).get("name")).normalize("NFC")}`);
    form.reset();
  });
  for (const type of ["project", "row", "draft"]) {
    changes.addEventListener(type, showFields);
  }
  changes.addEventListener("project", showOffers);
  showFields();
}
