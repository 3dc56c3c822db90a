// The source's tags and placeholders, which a click or a key puts into the field.
import { make, part } from "report/dom.js";
import { chipsOf, makeChip } from "report/message.js";
import { field as mainField } from "./editor.js";
import { changes, project, row } from "./model.js";
import { latestField, showMoreAsCode } from "./more.js";

/** @typedef {{label: Node | string, name: string, before: string, after?: string, mark?: string}} Insert `mark` shows that a text has it. */

/** @type {Insert[]} */
let inserts = [];
const field = () => latestField() ?? mainField;

/** @type {(name: string) => Insert[]} With the forms that the language has for the number's range, if it has several. */
function pluralOf(name) {
  const number = project.numbers.find((one) => one.name === name);
  if (!number) {
    return [];
  }
  const rules = new Intl.PluralRules(project.language);
  const used = new Set(Array.from({ length: number.max - number.min + 1 }, (_, i) => rules.select(number.min + i)));
  const forms = [...["zero", "one", "two", "few", "many"].filter((form) => used.has(/** @type {"one"} */ (form))), "other"];
  const label = `${name}: ${forms.join(", ")}`;
  return forms.length < 2 ? [] : [{ label: makeChip({ from: 0, to: 0, code: "", label, kind: "branch" }), name: `plural forms of ${name}`,
    before: `{${name}, plural, ${forms[0]} {#`, after: `${forms.slice(1).map((form) => `} ${form} {#`).join("")}}}` }];
}

/** @type {(name: string) => Insert[]} For a term's name: each form that the language's terms have, and a choice by their genders. */
function grammarOf(name) {
  if (project.numbers.some((one) => one.name === name)) {
    return [];
  }
  const forms = project.forms.map((form) => `{${name}, form, ${form}}`).filter((code) => chipsOf(code).length > 0)
    .map((code) => ({ label: makeChip(chipsOf(code)[0]), name: code.slice(1, -1), before: code }));
  const [first, ...others] = [...project.genders, "other"];
  return others.length === 0 ? forms : [...forms, { label: makeChip({ from: 0, to: 0, code: "", label: `${name}: by gender`, kind: "branch" }),
    name: `wordings by the gender of ${name}`, before: `{${name}, select, ${first} {`, after: `${others.map((gender) => `} ${gender} {`).join("")}}}` }];
}

/** @returns {Insert[]} */
function insertsOfSource() {
  const chips = chipsOf(row.source);
  const tags = [...new Map(chips.filter(({ code }) => /^<[^/]/.test(code)).map((chip) => [chip.code, chip])).values()];
  const names = [...new Set(chips.flatMap(({ code }) => /^\{\s*(\w+)/.exec(code)?.[1] ?? []))];
  return [
    ...names.flatMap((name) => [{ label: makeChip(chipsOf(`{${name}}`)[0]), name, before: `{${name}}`, mark: `{${name}` }, ...pluralOf(name), ...grammarOf(name)]),
    ...tags.map((chip) => ({ label: makeChip(chip), name: chip.label, before: chip.code, mark: chip.code,
      after: chip.code.endsWith("/>") ? "" : chip.code.replace("<", "</") })),
  ];
}

/** Inserts the first that the text lacks. */
export function insertNext() {
  const next = inserts.find(({ mark }) => mark && !field().text.includes(mark));
  if (next) {
    field().insert(next.before, next.after);
  }
}

export function startInserts() {
  const show = () => {
    inserts = insertsOfSource();
    part("inserts").replaceChildren(...inserts.map(({ label, name, before, after }) =>
      make("button", { ariaLabel: `Insert ${name}`, onclick: () => field().insert(before, after) }, label)));
    part("insert-key").hidden = inserts.length === 0;
  };
  part("as-code").addEventListener("click", () => {
    const asCode = part("as-code").ariaPressed !== "true";
    part("as-code").ariaPressed = String(asCode);
    mainField.showCode(asCode);
    showMoreAsCode(asCode);
    field().view.focus();
  });
  changes.addEventListener("project", show);
  changes.addEventListener("row", show);
  show();
}
