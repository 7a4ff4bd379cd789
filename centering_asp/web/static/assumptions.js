// Each assumption in `choices.assumed.list` is anchored to the [ that opens its mention. No edit drops one: while it
// does not fit, it is idle, and says why.

import { anchorAt, followed, occurrences, refitted } from "./anchors.js";
import { choices, choose, currentText, onChange } from "./choices.js";
import { $, button, chip, redraw } from "./dom.js";

const list = () => choices.assumed?.list ?? [];
const brackets = () => occurrences("[", currentText());
const set = (assumptions) => choose({ assumed: assumptions.length ? { list: assumptions } : null });

export function followAssumptions(changes, text) {
  if (choices.assumed) set(list().map((one) => ({ ...one, ...followed(one, changes, text) })));
}

/** As the server takes them. */
export function assumptionsToSend() {
  for (const one of list()) Object.assign(one, refitted(one, currentText()));
  const [placed, places] = [list().filter(({ at }) => at !== null), choices.assumed && brackets()];
  return placed.map(({ at, words, entity }) => ({ bracket: places.indexOf(at), words, entity }));
}

function withReferents(mentions, referents) {
  const places = brackets();
  const made = mentions.map((mention, n) => ({
    ...mention,
    ...anchorAt(currentText(), places[mention.bracket]),
    entity: referents[n],
  }));
  return [made, list().filter(({ at }) => !made.some((assumption) => assumption.at === at))];
}

const inOrder = (assumptions) => assumptions.toSorted((a, b) => a.at - b.at);

/** `referents` has an entity for each of the `mentions`, which are as the server listed them for the present text. */
export function toggleCandidate(mentions, referents) {
  const [made, others] = withReferents(mentions, referents);
  const isRepeat = made.every(({ at, entity }) => list().some((old) => old.at === at && old.entity === entity));
  set(isRepeat ? others : inOrder([...others, ...made]));
}

/** The referent - is none, and an empty one leaves the mention to the theory. */
export function assumeReferent(mention, referent) {
  const [made, others] = withReferents([mention], [referent === "-" ? null : referent]);
  set(referent ? inOrder([...others, ...made]) : others);
}

/** Takes the server's word on which fit, and on what their utterances are now called. */
export function review({ mentions, misfits }) {
  if (!choices.assumed) return;
  const places = brackets();
  const reviewed = (one) => {
    const bracket = places.indexOf(one.at);
    const idle = one.at === null ? "its mention is gone" : misfits[bracket];
    return { ...one, ...(!idle && mentions.find((mention) => mention.bracket === bracket)), idle };
  };
  set(list().map(reviewed));
}

function assumptionChip({ label, words, entity, idle }, index) {
  const text = `(${label}) ${words || "∅"} = ${entity ?? "?"}${idle ? ` is idle: ${idle}` : ""}`;
  const made = chip(text, () => set(list().toSpliced(index, 1)));
  made.classList.toggle("idle", Boolean(idle));
  return made;
}

onChange(() => {
  const shown = list().map(({ label, words, entity, idle }) => ({ label, words, entity, idle }));
  const isHidden = choices.revealed !== null;
  redraw($("#assumptions"), [shown, isHidden], () => {
    const what = isHidden ? ["Your assumptions apply, and are hidden."] : ["Assuming", ...shown.map(assumptionChip)];
    return shown.length ? [...what, button("Stop assuming", () => set([]), { className: "link" })] : [];
  });
});
