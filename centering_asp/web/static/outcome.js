// Sends what is on the screen to the solver, and shows the answer. No answer to an older question is ever shown as new.

import { assumeReferent, assumptionsToSend, review, toggleCandidate } from "./assumptions.js";
import { choices, choose, currentRules, currentText, onChange } from "./choices.js";
import { $ } from "./dom.js";
import { reveal, showFindings } from "./editors.js";
import { answersToSend, connectExercise, showAnswers } from "./exercise.js";
import { discourses } from "./files.js";
import { notify, showProblems, showTrouble } from "./messages.js";
import { closeCandidates, openCandidates, selectionToSend } from "./selection.js";
import { Asker, Refusal } from "./server.js";
import { showSettings } from "./theory.js";

// Keystrokes closer together than this are solved as one edit.
const PAUSE_MS = 80;
const UNREACHABLE = "The server does not answer. Your work is kept in this browser; start the workbench again.";

const results = $("#results");
const solver = new Asker("view", PAUSE_MS, (reachable) => showTrouble(UNREACHABLE, !reachable));
let asked = "";
// The question that the HTML on the screen answers, and the open mentions of its text.
let shown = null;

export function question() {
  const { discourse: name, document, revealed, possible, query, why, rivals } = choices;
  const tab = choices.tab === "help" ? "table" : choices.tab;
  const scored = choices.scoreAll && tab === "compare" ? discourses.own.filter((other) => other !== name) : [];
  const texts = { name, document, text: currentText(), rules: currentRules(), others: discourses.texts(scored) };
  const isExercise = tab === "exercise";
  const marked = isExercise ? { answers: answersToSend() } : { assumptions: assumptionsToSend(), ...selectionToSend() };
  return { ...texts, ...marked, tab, revealed, possible, query, why, rivals };
}

/** For when the text is no longer an edit of the one that the analysis is of. */
export function clearAnalysis() {
  results.replaceChildren();
  [shown, asked] = [null, ""];
}

function solve() {
  const workspace = question();
  const subject = ({ name, document, tab, revealed }) => JSON.stringify([name, document, tab, revealed === null]);
  if (shown && subject(shown) !== subject(workspace)) clearAnalysis();
  if (asked === (asked = JSON.stringify(workspace))) return;
  setBusy(true);
  solver.ask(workspace, (view) => show(view, workspace));
}

function setBusy(busy) {
  results.ariaBusy = busy;
  $("#busy").hidden = !busy;
}

function show(view, workspace, pending = Infinity) {
  const failed = !view.html;
  setBusy(false);
  results.classList.toggle("stale", failed);
  showProblems(view.problems, failed && shown ? "The analysis above is the last that worked." : "", reveal);
  showFindings(view);
  showSettings(view.settings ?? null);
  // If its candidates are what passes a limit, there is no row to click that would close them.
  if (view instanceof Refusal && !shown && workspace.selected) closeCandidates();
  if (failed && !shown) results.replaceChildren();
  if (failed) return;
  const opened = shown?.selected !== workspace.selected;
  replaceResults(view.html, opened && workspace.selected);
  if (opened) showCandidates();
  shown = { ...workspace, mentions: view.mentions };
  if (workspace.assumptions) review(view);
  // Many theories come a few at a time, for as long as each answer has more of them.
  const left = Number($("#pending")?.dataset.count ?? 0);
  if (left && left < pending) solver.ask(workspace, (next) => show(next, workspace, left));
}

/** The selected row stays where it is, though candidates close above it. So does the keyboard's focus. */
function replaceResults(html, opened) {
  const row = opened ? `tr[data-label="${CSS.escape(opened)}"]` : "tr.selected";
  const top = () => results.querySelector(row)?.getBoundingClientRect().top;
  const [before, focused] = [top(), results.contains(document.activeElement) && document.activeElement];
  const veil = [...results.querySelectorAll(".veil")].indexOf(focused);
  // The server's templates have escaped users' text.
  results.innerHTML = html;
  showAnswers();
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

/** The open mentions of an utterance, unless the analysis on the screen is of an earlier text. */
function mentionsOf(label) {
  if (shown.text === currentText()) return shown.mentions.filter((mention) => mention.label === label);
  notify("This analysis is of an earlier text, so nothing in it can be assumed.");
  return [];
}

const ACTIONS = {
  select: ({ label, line }) =>
    label === $("tr.selected")?.dataset.label ? closeCandidates() : openCandidates(label, Number(line)),
  close: closeCandidates,
  reveal: ({ cell }) => choose({ revealed: [...(choices.revealed ?? []), cell] }),
  rule: ({ file, line }) => reveal(file, Number(line)),
  why: ({ atom }) => choose({ tab: "ask", why: atom }),
  assume: ({ label, referents }) => toggleCandidate(mentionsOf(label), JSON.parse(referents)),
};

results.onclick = ({ target }) => {
  const data = target.closest("[data-action]")?.dataset;
  const isCopying =
    !target.closest("button") && !getSelection().isCollapsed && results.contains(getSelection().anchorNode);
  if (data && !isCopying) ACTIONS[data.action](data);
};
results.onchange = ({ target }) => {
  if (!target.matches(".any-referent select")) return;
  const mention = mentionsOf(target.dataset.label)[target.dataset.number - 1];
  if (mention) assumeReferent(mention, target.value);
};
connectExercise(question);
onChange(solve);
