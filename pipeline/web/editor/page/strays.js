// Unsaved texts whose sentence has changed or gone. They are shown until their writer moves or discards them.
import { control, make, part } from "report/dom.js";
import { openRow } from "./list.js";
import { changes, choose, draftOf, isGone, project, row, savedField, setDraft, strays } from "./model.js";
import { successorsOf } from "./successors.js";

/** @typedef {import("./api.js").Row} Row */

function showOthers() {
  part("strays").replaceChildren(...strays().filter((stray) => stray.row.key !== row.key).map((stray) => {
    const onclick = () => {
      choose(stray.row);
      part("successor").focus();
    };
    return make("div", { className: "callout error", role: "alert" },
      make("p", {}, "You typed ", make("q", {}, [stray, ...Object.values(stray.more)].filter(({ text, base }) => text !== base).map(({ text }) => text).join(" / ")), " for ", make("q", {}, stray.row.source), ", which has changed in the source or has gone."),
      make("button", { onclick }, "Choose where it goes"));
  }));
}

function showChoice() {
  const draft = isGone(row) ? draftOf(row) : undefined;
  part("gone").hidden = !draft;
  if (!draft) {
    return;
  }
  /** @type {(label: string, rows: Row[]) => HTMLElement} A row with an unsaved text of its own cannot take another. */
  const group = (label, rows) => make("optgroup", { label }, ...rows.map((of) =>
    make("option", { value: of.key, disabled: Boolean(draftOf(of)) }, [of.source, of.text].filter(Boolean).join(" → "))));
  const likely = successorsOf(draft.row, draft.siblings, project.rows);
  const select = control("successor");
  select.replaceChildren(group("Likely", likely), group("All strings", project.rows));
  select.value = likely.find((of) => !draftOf(of))?.key ?? "";
}

function moveText() {
  const [gone, draft] = [row, draftOf(row)];
  const target = project.rows.find(({ key }) => key === control("successor").value);
  if (draft && target) {
    setDraft(target, { text: draft.text === draft.base ? target.text : draft.text, base: target.text,
      more: Object.fromEntries(Object.entries(draft.more).map(([name, { text }]) => [name, { text, base: savedField(target, name) }])) });
    openRow(target);
    setDraft(gone);
  }
}

export function startStrays() {
  const show = () => {
    showOthers();
    showChoice();
  };
  changes.addEventListener("project", show);
  changes.addEventListener("row", show);
  changes.addEventListener("draft", showOthers);
  part("move-text").addEventListener("click", moveText);
  part("discard").addEventListener("click", () => isGone(row) && openRow(project.rows.find(({ key }) => key === control("successor").value) ?? project.rows[0]));
  show();
}
