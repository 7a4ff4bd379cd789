// The utterance whose candidates are open. Its label may change with any edit, so it is anchored to its line.

import { anchorAt, followed, lineNumberAt, occurrences, refitted } from "./anchors.js";
import { choices, choose, currentText } from "./choices.js";

export const closeCandidates = () => choose({ selected: null, selectedAt: null });

/** An opening bracket outlasts more edits than a label does. */
export function openCandidates(label, lineNumber) {
  const text = currentText();
  const line = anchorAt(text, [-1, ...occurrences("\n", text)][lineNumber - 1] + 1);
  choose({ selected: label, selectedAt: anchorAt(text, line.at + Math.max(0, line.after.indexOf("["))) });
}

export function followSelection(changes, text) {
  if (choices.selected && choices.selectedAt) choose({ selectedAt: followed(choices.selectedAt, changes, text) });
}

/** As the server takes it. */
export function selectionToSend() {
  const { selected, selectedAt } = choices;
  if (!selected || !selectedAt) return { selected };
  const { at } = (choices.selectedAt = refitted(selectedAt, currentText()));
  return at === null ? { selected: null } : { selected, selected_line: lineNumberAt(currentText(), at) };
}
