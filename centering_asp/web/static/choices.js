// What this tab is looking at. Tabs share the files, but each has its own choices. A new tab takes the latest.

import { discourses, ruleFiles } from "./files.js";
import * as storage from "./storage.js";

export const OWN_RULES = "my-rules.lp";
export const DEFAULTS = {
  discourse: "bakery",
  theory: "bfp.lp",
  added: [OWN_RULES],
  settings: {},
  ruleFile: OWN_RULES,
  assumed: null,
  tab: "table",
  document: null,
  selected: null,
  selectedAt: null,
  revealed: null,
  possible: false,
  query: "",
  why: "",
  rivals: [],
  scoreAll: false,
  showEditors: true,
  folded: null,
  width: 42,
  height: 50,
};

export const choices = { ...DEFAULTS, ...(JSON.parse(sessionStorage.getItem("choices")) ?? storage.read("choices")) };
const listeners = [];
let scheduled = false;

export const onChange = (listener) => listeners.push(listener);

/** Tells every part of the page, once the present event has been dealt with. */
export function changed() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    leaveDeletedFiles();
    listeners.forEach((listener) => listener());
  });
}

export function choose(changes) {
  Object.assign(choices, changes);
  storage.write("choices", { ...choices, assumed: null });
  changed();
  sessionStorage.setItem("choices", JSON.stringify(choices));
}

export function chooseDiscourse(discourse) {
  choose({ discourse, document: null, assumed: null, selected: null, revealed: choices.revealed && [] });
}

function leaveDeletedFiles() {
  if (!discourses.has(choices.discourse)) chooseDiscourse(DEFAULTS.discourse);
  for (const key of ["theory", "ruleFile"]) if (!ruleFiles.has(choices[key])) choices[key] = DEFAULTS[key];
  for (const key of ["added", "rivals"]) choices[key] = choices[key].filter((name) => ruleFiles.has(name));
}

export const currentText = () => discourses.text(choices.discourse);

export function currentRules() {
  const { theory, added, settings } = choices;
  return { theory, added, settings, files: ruleFiles.texts(), originals: ruleFiles.originals() };
}

storage.onChangeElsewhere(changed);
