// Putting other texts in place of the page's. What they replace is kept first, under Earlier work.
// An opening has the fields of `Opening` in web/opening.py, all optional. A null text restores or deletes its file.

import { DEFAULTS, OWN_RULES, choices, choose, chooseDiscourse, currentRules } from "./choices.js";
import { startExercise } from "./exercise.js";
import { discourses, isExercise, keep, ruleFiles, start } from "./files.js";
import { notify } from "./messages.js";
import { clearAnalysis } from "./outcome.js";
import * as storage from "./storage.js";
import { chooseTheory } from "./theory.js";

/** `what` says what happened, in a few words. */
export function open(opening, what) {
  const undo = whatItReplaces(opening);
  if (undo) keep({ title: `${contents(undo)}, before: ${what}`, opening: undo });
  apply(opening);
  if (opening.notes?.length) notify(opening.notes.join(" "));
  if (opening.refusals?.length) notify(opening.refusals.join(" "), {}, "error");
  if (undo) notify(`${what}. What it replaced is under Earlier work.`, { Undo: () => open(undo, "Undo") });
}

function whatItReplaces(opening) {
  const isLost = (shelf, texts) =>
    shelf.written.filter((name) => Object.hasOwn(texts, name) && texts[name] !== shelf.text(name));
  const undo = {
    discourses: discourses.texts(isLost(discourses, opening.discourses ?? {})),
    files: ruleFiles.texts(isLost(ruleFiles, newFiles(opening))),
  };
  undo.originals = ruleFiles.originals(Object.keys(undo.files));
  undo.added = choices.added.filter((name) => name in undo.files);
  if (choices.theory in undo.files) Object.assign(undo, currentRules(), { files: undo.files });
  if (opening.whole && Object.keys(undo.files).length) Object.assign(undo, currentRules(), { whole: true });
  return contents(undo) ? undo : null;
}

function contents(opening) {
  const names = [...Object.keys(opening.discourses).map((name) => `${name}.ctr`), ...Object.keys(opening.files)];
  return names.length > 3 ? `${names.length} files` : names.join(", ");
}

function newFiles({ files, whole }) {
  return { ...Object.fromEntries((whole ? ruleFiles.written : []).map((name) => [name, null])), ...files };
}

function apply(opening) {
  const texts = Object.entries(opening.discourses ?? {});
  for (const [name, text] of texts) discourses.put(name, text ?? undefined);
  for (const name of opening.exercises ?? []) storage.write(`exercises/${name}`, true);
  if (texts.length) {
    chooseDiscourse(texts[0][0]);
    if (isExercise(choices.discourse)) startExercise();
    clearAnalysis();
  }
  for (const [name, text] of Object.entries(newFiles(opening))) {
    ruleFiles.put(name, text ?? undefined, opening.originals?.[name]);
  }
  const { whole, theory, settings, added = [], files = {} } = opening;
  const [ruleFile] = [...added.toReversed(), theory, ...Object.keys(files)].filter((name) =>
    ruleFiles.written.includes(name),
  );
  const kept = whole ? [] : theory ? [OWN_RULES] : choices.added;
  const left = choices.added.filter((name) => ![...kept, ...added, OWN_RULES, theory].includes(name));
  if (!whole && left.length) notify(`No longer added to the theory: ${left.join(", ")}.`);
  choose({ added: [...new Set([...kept, ...added])], ruleFile: ruleFile ?? choices.ruleFile });
  chooseTheory(theory ?? choices.theory, settings ?? choices.settings);
}

export function resetRules() {
  const theory = ruleFiles.stock.has(choices.theory) ? choices.theory : DEFAULTS.theory;
  open({ whole: true, theory, added: DEFAULTS.added }, "Reset rules");
}

/** Takes in what was named to `centering serve`, once for each tab. Edits of a file stay until it changes on disk. */
export function openArguments() {
  const given = JSON.stringify(start.opening);
  if (sessionStorage.getItem("arguments") === fingerprint(given)) return;
  sessionStorage.setItem("arguments", fingerprint(given));
  const opening = { ...start.opening, discourses: {}, files: {} };
  const edited = [];
  for (const shelf of [discourses, ruleFiles]) {
    for (const [name, text] of Object.entries(start.opening[shelf.kind])) {
      const key = `given/${shelf.kind}/${name}`;
      const isEdited =
        storage.read(key) === fingerprint(text) && shelf.written.includes(name) && shelf.text(name) !== text;
      if (isEdited) edited.push(name + shelf.suffix);
      opening[shelf.kind][name] = isEdited ? shelf.text(name) : text;
      storage.write(key, fingerprint(text));
    }
  }
  const what = "Opened the files that the workbench was started with";
  open(opening, what);
  if (!edited.length) return;
  const actions = { "Use the original": () => open(start.opening, what) };
  notify(`${edited.join(", ")}: these are your edits from this browser.`, actions, "lasting");
}

/** Tells texts apart without the room that they take. */
function fingerprint(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}
