// Hide answers. The server leaves them out of the analysis; this covers them in the editor, and hides again whatever
// was revealed of an analysis that has changed.

import { Decoration, EditorView, ViewPlugin, WidgetType } from "./codemirror/index.js";
import { lineNumberAt, shared } from "./anchors.js";
import { choices, choose, currentRules, currentText, onChange } from "./choices.js";
import { $, all, element } from "./dom.js";
import { clearNotices } from "./messages.js";

// A comment, the values of an @expect, and the name in a ?NAME tag.
const ANSWERS = /(?<=^\s*(#|@expect\b)).+|(?<=\]\{([^{}]*[ ,])?\?)[^ ,{}[\]]+/giu;

export const isHiding = () => choices.revealed !== null;
export const HIDDEN = { revealed: [], selected: null };

class Cover extends WidgetType {
  eq = () => true;
  toDOM = () => element("span", { className: "cover", title: "Hidden with the answers" }, "•••");
}

const cover = Decoration.replace({ widget: new Cover() });

function coversIn({ state: { doc }, viewport }) {
  const ranges = [];
  for (let from = viewport.from; isHiding() && from <= viewport.to; from = doc.lineAt(from).to + 1) {
    const line = doc.lineAt(from);
    for (const { index, 0: text } of line.text.matchAll(ANSWERS)) {
      ranges.push(cover.range(line.from + index, line.from + index + text.length));
    }
  }
  return Decoration.set(ranges);
}

/** For the discourse's editor. It is drawn again at the editor's next update. */
export const coveredAnswers = ViewPlugin.define(
  (view) => ({
    covers: coversIn(view),
    update() {
      this.covers = coversIn(view);
    },
  }),
  {
    decorations: ({ covers }) => covers,
    provide: (plugin) => EditorView.atomicRanges.of((view) => view.plugin(plugin).covers),
  },
);

/** An edit of the text leaves the rows above it as they were. */
function cellsAbove(before, after) {
  const edited = lineNumberAt(after, shared(`${before}\n`, `${after}\n`));
  const labels = all("tr.utterance").flatMap(({ dataset }) => (dataset.line < edited ? dataset.label : []));
  return choices.revealed.filter((cell) => labels.includes(cell.slice(cell.indexOf(" ") + 1)));
}

let seen = null;

onChange(() => {
  $("#hide-answers").checked = isHiding();
  const assumed = choices.assumed?.list.map(({ entity }) => entity);
  const [before, text] = [seen, currentText()];
  seen = isHiding() ? { text, rules: JSON.stringify([currentRules(), assumed, choices.document]) } : null;
  if (!before || !choices.revealed?.length) return;
  if (before.rules !== seen.rules) choose(HIDDEN);
  else if (before.text !== text) choose({ revealed: cellsAbove(before.text, text) });
});

$("#hide-answers").onchange = ({ target }) => {
  clearNotices();
  const tab = target.checked || choices.tab === "exercise" ? "table" : choices.tab;
  choose(target.checked ? { ...HIDDEN, tab } : { revealed: null, tab });
};
