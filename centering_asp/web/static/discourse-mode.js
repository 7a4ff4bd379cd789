// Colours and completion for the DSL. The tokens are those of grammars/discourse.lark, found by the server.

import { Decoration, EditorState, ViewPlugin } from "./codemirror/index.js";
import { layer } from "./editor.js";
import { start } from "./files.js";
import { Asker, Refusal } from "./server.js";

const PAUSE_MS = 15;
const LONGEST_LINE = 20_000;
const colours = layer();

/** Colours the lines in view. While it waits for the server, the old colours move with the text. */
const highlighter = ViewPlugin.define((view) => {
  const asker = new Asker("tokens", PAUSE_MS);
  let alive = true;

  function colour() {
    const { doc } = view.state;
    const [first, last] = [view.viewport.from, view.viewport.to].map((place) => doc.lineAt(place).number);
    const lines = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
    asker.ask(
      lines.map(({ text }) => text.slice(0, LONGEST_LINE)),
      (tokens) => {
        if (!alive || tokens instanceof Refusal) return;
        view.dispatch({ effects: colours.set(lines.flatMap((line, index) => marks(line, tokens[index]))) });
      },
    );
  }

  colour();
  return {
    update: ({ docChanged, viewportChanged }) => (docChanged || viewportChanged) && colour(),
    destroy: () => (alive = false),
  };
});

function marks(line, tokens) {
  let end = line.from;
  return tokens.flatMap(([type, text]) => {
    const from = end;
    end += text.length;
    return end <= line.to && type !== "TEXT" ? Decoration.mark({ class: `token-${type}` }).range(from, end) : [];
  });
}

const options = (entries) => entries.map(({ word, meaning }) => ({ label: word, detail: meaning }));
const tags = options(start.notation.tags);
const directives = options(start.notation.directives);

function complete(context) {
  const directive = context.matchBefore(/^ *@\w*/);
  if (directive) return { from: directive.from + directive.text.indexOf("@"), options: directives };
  if (!context.matchBefore(/\]\{[^{}[\]]*|^ *@entity +\S+ .*/)) return null;
  const word = context.matchBefore(/[^ ,{/]*/);
  return word.text || context.explicit ? { from: word.from, options: tags } : null;
}

const data = [{ autocomplete: complete, closeBrackets: { brackets: ["[", "{"] }, commentTokens: { line: "#" } }];

export const discourseMode = () => [colours.field, highlighter, EditorState.languageData.of(() => data)];
