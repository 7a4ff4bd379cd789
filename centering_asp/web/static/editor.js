// A CodeMirror editor that shows problems at their lines. Each file has its own undo history.

import {
  Annotation,
  Decoration,
  EditorState,
  EditorView,
  StateEffect,
  StateField,
  WidgetType,
  basicSetup,
} from "./codemirror/index.js";
import { element } from "./dom.js";
import { capitalised } from "./messages.js";

const fromOutside = Annotation.define();

/** Decorations that move with the text until they are replaced. */
export function layer(lastsThroughEdits = true) {
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes }) {
      const fresh = effects.findLast((effect) => effect.is(replace));
      if (fresh) return Decoration.set(fresh.value, true);
      return lastsThroughEdits || changes.empty ? marks.map(changes) : Decoration.none;
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { field, set: (ranges) => replace.of(ranges) };
}

/** One change that makes `after` of `before`. Where it could lie in several places, it covers them all. */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [from, kept] = [Math.min(head, shorter - tail), Math.min(tail, shorter - head)];
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

class Note extends WidgetType {
  constructor({ severity, message }) {
    super();
    Object.assign(this, { severity, text: `${capitalised(severity)}: ${message}` });
  }

  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    return element("div", { className: `${this.severity}-note` }, this.text);
  }
}

const notes = layer();
const cited = layer(false);

export class Editor {
  #states = new Map();
  #text;

  /** `mode(file)` gives a file's extensions, and `onEdit(text, changes)` hears what the user types. */
  constructor(parent, label, mode, onEdit) {
    this.view = new EditorView({ parent });
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state, changes }) => {
      if (!docChanged) return;
      this.#text = state.doc.toString();
      if (!transactions.some((transaction) => transaction.annotation(fromOutside))) onEdit(this.#text, changes);
    });
    const attributes = EditorView.contentAttributes.of({ "aria-label": label });
    this.extensions = (file) => [
      basicSetup,
      EditorView.lineWrapping,
      mode(file),
      notes.field,
      cited.field,
      attributes,
      listener,
    ];
  }

  show(file, text) {
    if (file !== this.file) {
      this.#states.set(this.file, this.view.state);
      this.view.setState(
        this.#states.get(file) ?? EditorState.create({ doc: text, extensions: this.extensions(file) }),
      );
      [this.file, this.#text] = [file, this.view.state.doc.toString()];
      this.view.dispatch({ effects: [notes.set([]), EditorView.scrollIntoView(this.view.state.selection.main)] });
    }
    if (text !== this.#text) {
      this.view.dispatch({ changes: difference(this.#text, text), annotations: fromOutside.of(true) });
    }
  }

  showProblems(problems) {
    const { doc } = this.view.state;
    const here = problems.filter(({ file, line }) => file === this.file && line > 0 && line <= doc.lines);
    const marks = here.flatMap((problem) => [
      Decoration.line({ class: `${problem.severity}-line` }).range(doc.line(problem.line).from),
      Decoration.widget({ widget: new Note(problem), block: true, side: 1 }).range(doc.line(problem.line).to),
    ]);
    this.view.dispatch({ effects: notes.set(marks) });
  }

  /** Scrolls to a line, which stays marked until the text changes. */
  reveal(number) {
    const { doc } = this.view.state;
    const { from } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const mark = Decoration.line({ class: "cited-line" }).range(from);
    const effects = [cited.set([mark]), EditorView.scrollIntoView(from, { y: "center" })];
    this.view.dispatch({ selection: { anchor: from }, effects });
  }
}
