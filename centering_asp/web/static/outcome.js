// Sends what is on the screen to the solver, and shows the answer. No answer to an older question is ever shown as new.

import { assume, assumptionsToSend, review } from "./assumptions.js";
import { choices, choose, currentRules, currentText, onChange } from "./choices.js";
import { $ } from "./dom.js";
import { reveal, showFindings } from "./editors.js";
import { discourses } from "./files.js";
import { notify, showProblems, showTrouble } from "./messages.js";
import { Asker, Refusal } from "./server.js";
import { showSettings } from "./theory.js";

// Keystrokes closer together than this are solved as one edit.
const PAUSE_MS = 80;
const UNREACHABLE = "The server does not answer. Your work is kept in this browser; start `centering serve` again.";

const results = $("#results");
const solver = new Asker("view", PAUSE_MS, (reachable) => showTrouble(UNREACHABLE, !reachable));
let asked = "";
// The question that the HTML on the screen answers, and the open mentions of its text.
let shown = null;

function question() {
  const { discourse: name, selected, revealed, possible, query, why, rivals } = choices;
  const tab = choices.tab === "help" ? "table" : choices.tab;
  const scored = choices.scoreAll && tab === "compare" ? discourses.own.filter((other) => other !== name) : [];
  const texts = { name, text: currentText(), rules: currentRules(), others: discourses.texts(scored) };
  return { ...texts, assumptions: assumptionsToSend(), tab, selected, revealed, possible, query, why, rivals };
}

/** For when the text is no longer an edit of the one that the analysis is of. */
export function clearAnalysis() {
  results.replaceChildren();
  [shown, asked] = [null, ""];
}

function solve() {
  const workspace = question();
  const subject = ({ name, tab, revealed }) => JSON.stringify([name, tab, revealed === null]);
  if (shown && subject(shown) !== subject(workspace)) clearAnalysis();
  if (asked === (asked = JSON.stringify(workspace))) return;
  setBusy(true);
  solver.ask(workspace, (view) => show(view, workspace));
}

function setBusy(busy) {
  results.ariaBusy = busy;
  $("#busy").hidden = !busy;
}

function show(view, workspace) {
  const failed = !view.html;
  setBusy(false);
  results.classList.toggle("stale", failed);
  showProblems(view.problems, failed && shown ? "The analysis above is the last that worked." : "", reveal);
  showFindings(view);
  showSettings(view.settings ?? null);
  // If its candidates are what passes a limit, there is no row to click that would close them.
  if (view instanceof Refusal && !shown && workspace.selected) choose({ selected: null });
  if (failed && !shown) results.replaceChildren();
  if (failed) return;
  const opened = shown?.selected !== workspace.selected;
  replaceResults(view.html, workspace.selected);
  if (opened) showCandidates();
  shown = { ...workspace, mentions: view.mentions };
  review(view);
}

/** The selected row stays where it is, though candidates close above it. So does the keyboard's focus. */
function replaceResults(html, selected) {
  const top = () => results.querySelector(`tr[data-label="${CSS.escape(selected)}"]`)?.getBoundingClientRect().top;
  const [before, focused] = [top(), results.contains(document.activeElement) && document.activeElement];
  const veil = [...results.querySelectorAll(".veil")].indexOf(focused);
  // The server's templates have escaped users' text.
  results.innerHTML = html;
  for (const candidate of results.querySelectorAll("[data-referents]")) {
    candidate.ariaPressed = candidate.dataset.referents === $("#candidates").dataset.assumed;
  }
  results.scrollTop += top() - before || 0;
  const next = veil < 0 ? focused?.id && document.getElementById(focused.id) : results.querySelectorAll(".veil")[veil];
  if (next) next.focus({ preventScroll: true });
}

function showCandidates() {
  $("#candidates")?.scrollIntoView({ block: "nearest" });
  $("tr.selected")?.scrollIntoView({ block: "nearest" });
}

const ACTIONS = {
  select: ({ label }) => choose({ selected: label === choices.selected ? null : label }),
  reveal: ({ cell }) => choose({ revealed: [...(choices.revealed ?? []), cell] }),
  rule: ({ file, line }) => reveal(file, Number(line)),
  why: ({ atom }) =>
    choose({ tab: "ask", why: atom, revealed: choices.revealed && [...choices.revealed, "tab ask"] }),
  assume({ label, referents }) {
    if (shown.text !== currentText()) return notify("This candidate is for an earlier text, so it cannot be assumed.");
    assume(
      shown.mentions.filter((mention) => mention.label === label),
      JSON.parse(referents),
    );
  },
};

results.onclick = ({ target }) => {
  const data = target.closest("[data-action]")?.dataset;
  const isCopying =
    !target.closest("button") && !getSelection().isCollapsed && results.contains(getSelection().anchorNode);
  if (data && !isCopying) ACTIONS[data.action](data);
};
onChange(solve);
