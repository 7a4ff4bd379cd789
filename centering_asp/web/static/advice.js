// Underlines the places where a reader will stumble. It is asked for apart, so that the analysis never waits for it.

import { Decoration, ViewPlugin } from "./codemirror/index.js";
import { choices, currentRules, currentText, onChange } from "./choices.js";
import { layer } from "./editor.js";
import { Asker, Refusal } from "./server.js";

const PAUSE_MS = 700;

const adviser = new Asker("advice", PAUSE_MS);
const underlines = layer(false);
let editor = null;
let asked = "";

/** For the discourse's editor. */
export const adviceUnderlines = [underlines.field, ViewPlugin.define((view) => ((editor = view), {}))];

function marks(advice, doc) {
  return advice.map(({ line, column, length, kind, text }) => {
    const { from, text: typed } = doc.line(line);
    // The server counts characters, and the editor UTF-16 units.
    const offset = (characters) => from + [...typed].slice(0, characters).join("").length;
    const attributes = { title: text, "aria-description": text, "data-kind": kind };
    return Decoration.mark({ class: "stumble", attributes }).range(offset(column - 1), offset(column - 1 + length));
  });
}

onChange(() => {
  const { discourse: name, document, revealed } = choices;
  const tab = choices.tab === "exercise" ? "exercise" : "table";
  const question = { name, document, revealed, tab, text: currentText(), rules: currentRules() };
  if (asked === (asked = JSON.stringify(question))) return;
  // A change may come from the editor itself, which takes no other until it is done.
  queueMicrotask(() => editor?.dispatch({ effects: underlines.set([]) }));
  adviser.ask(question, (advice) => {
    if (!(advice instanceof Refusal)) editor.dispatch({ effects: underlines.set(marks(advice, editor.state.doc)) });
  });
});
