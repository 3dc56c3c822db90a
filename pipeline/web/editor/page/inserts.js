// The source's tags and placeholders, which a click or a key puts into the field.
import { make, part } from "report/dom.js";
import { chipsOf, makeChip } from "report/message.js";
import { field } from "./editor.js";
import { changes, project, row } from "./model.js";

/** @typedef {{label: Node | string, name: string, before: string, after?: string, mark?: string}} Insert `mark` shows that a text has it. */

/** @type {Insert[]} */
let inserts = [];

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

/** @returns {Insert[]} */
function insertsOfSource() {
  const chips = chipsOf(row.source);
  const tags = [...new Map(chips.filter(({ code }) => /^<[^/]/.test(code)).map((chip) => [chip.code, chip])).values()];
  const names = [...new Set(chips.flatMap(({ code }) => /^\{\s*(\w+)/.exec(code)?.[1] ?? []))];
  return [
    ...names.flatMap((name) => [{ label: makeChip(chipsOf(`{${name}}`)[0]), name, before: `{${name}}`, mark: `{${name}` }, ...pluralOf(name)]),
    ...tags.map((chip) => ({ label: makeChip(chip), name: chip.label, before: chip.code, mark: chip.code,
      after: chip.code.endsWith("/>") ? "" : chip.code.replace("<", "</") })),
  ];
}

/** Inserts the first that the text lacks. */
export function insertNext() {
  const next = inserts.find(({ mark }) => mark && !field.text.includes(mark));
  if (next) {
    field.insert(next.before, next.after);
  }
}

export function startInserts() {
  const show = () => {
    inserts = insertsOfSource();
    part("inserts").replaceChildren(...inserts.map(({ label, name, before, after }) =>
      make("button", { ariaLabel: `Insert ${name}`, onclick: () => field.insert(before, after) }, label)));
    part("insert-key").hidden = inserts.length === 0;
  };
  part("as-code").addEventListener("click", () => {
    const asCode = part("as-code").ariaPressed !== "true";
    part("as-code").ariaPressed = String(asCode);
    field.showCode(asCode);
    field.view.focus();
  });
  changes.addEventListener("project", show);
  changes.addEventListener("row", show);
  show();
}
