// Assumptions are tied to the [ that opens their mention, and follow it through every edit.
// `choices.assumed` has them in a `list`, each `at` its place in the `text` that they were last fitted to.

import { ChangeSet, MapMode } from "./codemirror/index.js";
import { choices, choose, currentText, onChange } from "./choices.js";
import { $, button, chip, redraw } from "./dom.js";
import { difference } from "./editor.js";
import { notify } from "./messages.js";

const list = () => choices.assumed?.list ?? [];
const brackets = (text) => [...text.matchAll(/\[/g)].map((found) => found.index);
const describe = ({ words, entity }) => `${words || "∅"} = ${entity ?? "?"}`;

function set(assumptions, text = currentText()) {
  choose({ assumed: assumptions.length ? { list: assumptions, text } : null });
}

function drop(assumption, reason) {
  set(
    list().filter((other) => other !== assumption),
    choices.assumed.text,
  );
  notify(`The assumption ${describe(assumption)} was dropped: ${reason}.`);
}

export function follow(changes, text) {
  for (const assumption of list()) {
    const at = changes.mapPos(assumption.at, 1, MapMode.TrackAfter);
    if (at === null) drop(assumption, "its mention was replaced");
    else assumption.at = at;
  }
  if (choices.assumed) set(list(), text);
}

/** As the server takes them. If the text changed outside this editor, they first follow that change. */
export function assumptionsToSend() {
  if (!choices.assumed) return [];
  const [before, text] = [choices.assumed.text, currentText()];
  if (before !== text) follow(ChangeSet.of(difference(before, text), before.length), text);
  const places = brackets(text);
  return list().map(({ at, words, entity }) => ({ bracket: places.indexOf(at), words, entity }));
}

/** `referents` has an entity for each of the `mentions`, which are as the server listed them for the present text. */
export function assume(mentions, referents) {
  const places = brackets(currentText());
  const made = mentions.map((mention, n) => ({ ...mention, at: places[mention.bracket], entity: referents[n] }));
  const others = list().filter(({ at }) => !made.some((assumption) => assumption.at === at));
  const isRepeat = made.every(({ at, entity }) => list().some((old) => old.at === at && old.entity === entity));
  set(isRepeat ? others : [...others, ...made].sort((a, b) => a.at - b.at));
}

/** Takes the server's word on which still fit, and on what their utterances are now called. */
export function review({ mentions, misfits }) {
  if (!choices.assumed) return;
  const places = brackets(currentText());
  for (const assumption of list()) {
    const bracket = places.indexOf(assumption.at);
    if (misfits[bracket]) drop(assumption, misfits[bracket]);
    else
      Object.assign(
        assumption,
        mentions.find((mention) => mention.bracket === bracket),
      );
  }
  set(list());
}

/** As --assume takes them. */
export const assumeOptions = () => list().map(({ label, number, entity }) => `${label}.${number}=${entity ?? "-"}`);

onChange(() =>
  redraw(
    $("#assumptions"),
    list().map((one) => [one.label, describe(one)]),
    (shown) => {
      const chips = shown.map(([label, text], n) => chip(`(${label}) ${text}`, () => set(list().toSpliced(n, 1))));
      return chips.length ? ["Assuming", ...chips, button("Stop assuming", () => set([]), { className: "link" })] : [];
    },
  ),
);
