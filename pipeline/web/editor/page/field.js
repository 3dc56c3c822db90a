// A text field in which tags, placeholders and plural forms are whole chips. What it holds is the message as it is written.
import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, StateField } from "@codemirror/state";
import { Decoration, Direction, EditorView, WidgetType, keymap } from "@codemirror/view";
import { chipsOf, makeChip } from "report/message.js";

/** @import {Chip} from "report/message.js" */

class ChipWidget extends WidgetType {
  /** @param {Chip} chip */
  constructor(chip) {
    super();
    this.chip = chip;
  }

  /** @param {ChipWidget} other */
  eq = ({ chip }) => chip.code === this.chip.code && chip.label === this.chip.label;
  toDOM = () => makeChip(this.chip);
  ignoreEvent = () => false;
}

/** @type {(decorate: (chip: Chip) => Decoration) => StateField<import("@codemirror/view").DecorationSet>} */
function onChips(decorate) {
  /** @param {EditorState} state */
  const create = (state) => Decoration.set(chipsOf(state.doc.toString()).map((chip) => decorate(chip).range(chip.from, chip.to)));
  return StateField.define({ create, update: (known, { docChanged, state }) => (docChanged ? create(state) : known) });
}

const widgets = onChips((chip) => Decoration.replace({ widget: new ChipWidget(chip) }));
const isolates = onChips(() => Decoration.mark({ bidiIsolate: Direction.LTR, class: "code" }));
const AS_CHIPS = [widgets, EditorView.decorations.from(widgets), EditorView.atomicRanges.of(({ state }) => state.field(widgets))];
const AS_CODE = EditorView.decorations.from(isolates);
const look = new Compartment();

export class Field {
  #asCode = false;
  #onInput;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onInput
   */
  constructor(parent, onInput) {
    this.#onInput = onInput;
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Begins anew, with nothing to undo.
   * @param {string} text
   * @param {Record<string, string>} attributes
   */
  start(text, attributes) {
    const extensions = [
      history(),
      keymap.of([{ key: "Enter", run: insertNewline }, ...standardKeymap, ...historyKeymap]),
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll("\r\n", "\n")),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ spellcheck: "true", ...attributes }),
      isolates,
      EditorView.bidiIsolatedRanges.from(isolates),
      look.of(this.#asCode ? AS_CODE : AS_CHIPS),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onInput(this.text)),
    ];
    this.view.setState(EditorState.create({ doc: text, selection: { anchor: text.length }, extensions }));
  }

  /** @param {boolean} asCode */
  showCode(asCode) {
    this.#asCode = asCode;
    this.view.dispatch({ effects: look.reconfigure(asCode ? AS_CODE : AS_CHIPS) });
  }

  selectAll() {
    this.view.dispatch({ selection: { anchor: 0, head: this.view.state.doc.length } });
    this.view.focus();
  }

  /** @param {string} text In place of all. It can be undone. */
  replace(text) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, selection: { anchor: text.length } });
    this.view.focus();
  }

  /**
   * Puts `before` in place of the selection; or, with `after`, the two round it.
   * @param {string} before
   * @param {string} [after]
   */
  insert(before, after = "") {
    const { from, to } = this.view.state.selection.main;
    const kept = after ? this.view.state.sliceDoc(from, to) : "";
    const anchor = from + before.length + (kept ? kept.length + after.length : 0);
    this.view.dispatch({ changes: { from, to, insert: before + kept + after }, selection: { anchor } });
    this.view.focus();
  }
}
