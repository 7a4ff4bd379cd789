// The strip under the analysis: mistakes in the files, lasting troubles, and notices of what the page has done.

import { choices, onChange } from "./choices.js";
import { $, all, button, element, redraw } from "./dom.js";

const MOST_NOTICES = 5;

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export function showProblems(problems, staleNote, reveal) {
  redraw($("#problems"), [problems, staleNote], () => [
    // The strip may have to be scrolled.
    problems.length > 1 && element("div", { className: "hint" }, `${problems.length} problems:`),
    ...problems.map((problem, index) => describe(problem, index ? "" : staleNote, reveal)),
  ]);
}

function describe({ severity, message, hint, file, line, column }, staleNote, reveal) {
  const place = [file, line, column].filter(Boolean).join(":");
  return element(
    "div",
    { className: `problem ${severity}` },
    capitalised(severity),
    file && " at ",
    file && button(place, () => reveal(file, line), { className: "link", title: "Go to the line" }),
    `: ${message}`,
    element("div", { className: "hint" }, [hint, staleNote].filter(Boolean).join(" ")),
  );
}

const troubles = new Map();

/** Shows a text for as long as something is wrong. */
export function showTrouble(text, holds) {
  troubles.set(text, holds);
  const present = [...troubles.keys()].filter((key) => troubles.get(key));
  redraw($("#troubles"), present, () => present.map((key) => element("div", { className: "problem warning" }, key)));
}

// A notice is old once the user has gone on to something else. It then gives way to a new one, or to another discourse.
// So its buttons must only be short cuts, unless its kind is "lasting".
const age = () => all("#notices > :not(.lasting)").forEach((notice) => notice.classList.add("old"));
const removeOld = () => all("#notices > .old").forEach((notice) => notice.remove());
for (const type of ["click", "change"]) addEventListener(type, age, { capture: true });
let discourse = choices.discourse;
onChange(() => {
  if (discourse !== choices.discourse) removeOld();
  discourse = choices.discourse;
});

export const clearNotices = () => all("#notices > :not(.lasting)").forEach((notice) => notice.remove());

/** `actions` has a function for each button's text. */
export function notify(text, actions = {}, kind = "notice") {
  removeOld();
  const buttons = Object.entries(actions).map(([name, act]) => button(name, () => (notice.remove(), act())));
  const dismiss = button("×", () => notice.remove(), { className: "dismiss", ariaLabel: "Dismiss" });
  const notice = element("div", { className: `problem ${kind}` }, dismiss, `${text} `, ...buttons);
  $("#notices").prepend(notice);
  $("#notices").children[MOST_NOTICES]?.remove();
}
