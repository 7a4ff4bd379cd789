// The pickers for the theory and its settings. Whatever overrides the rules stays in sight, in the bar.

import { OWN_RULES, choices, choose, onChange } from "./choices.js";
import { $, chip, element, fillPicker, redraw } from "./dom.js";
import { ruleFiles } from "./files.js";
import { notify } from "./messages.js";

/** Any file at the top of the rule set can be a theory, unless it is being added to one. */
export function theoryGroups() {
  const isTheory = (name) => /^[^/]+\.lp$/.test(name) && name !== OWN_RULES;
  return {
    Yours: ruleFiles.own.filter(isTheory).map((name) => [name, name]),
    Bundled: [...ruleFiles.stock.keys()]
      .filter(isTheory)
      .map((name) => [name, name.replace(/\.lp$/, "")])
      .sort(),
  };
}

export function override(name, value) {
  const others = Object.entries(choices.settings).filter(([other]) => other !== name);
  choose({ settings: Object.fromEntries(value === null ? others : [...others, [name, value]]) });
}

let declared = null;

/** `settings` are those that the present rules declare, or null if they cannot be read. */
export function showSettings(settings) {
  declared = settings;
  for (const [name, value] of Object.entries(settings ? choices.settings : {})) {
    if (settings[name]?.values.includes(value)) continue;
    override(name, null);
    notify(`The setting ${name} = ${value} was dropped: these rules do not have it.`);
  }
  showPickers();
}

function showPickers() {
  redraw($("#settings"), declared, () => Object.entries(declared ?? {}).map(picker));
  for (const select of $("#settings").querySelectorAll("select")) {
    select.value = choices.settings[select.name] ?? declared[select.name].default ?? "";
  }
  $("#settings-hint").textContent = declared
    ? "Any value but the rules’ own overrides them."
    : "The rules declare the settings, and cannot be read at the moment.";
}

function picker([name, { values, default: own }]) {
  const options = values.map((value) => new Option(value === own ? `${value} (as the rules say)` : value, value));
  if (own === null) options.unshift(new Option("not set", ""));
  const onchange = ({ target }) => override(name, target.value === (own ?? "") ? null : target.value);
  return element("label", {}, name, element("select", { name, onchange, ariaLabel: name }, ...options));
}

/** A theory starts with its own settings. The user's are one click away. */
export function chooseTheory(theory, settings = {}) {
  const before = choices.settings;
  const dropped = Object.entries(before).filter(([name]) => !Object.hasOwn(settings, name));
  choose({ theory, settings, added: choices.added.filter((name) => name !== theory) });
  if (!dropped.length) return;
  const what = dropped.map(([name, value]) => `${name} = ${value}`).join(", ");
  const keep = () => choose({ settings: { ...before, ...choices.settings } });
  notify(`This theory has its own settings, so yours were dropped: ${what}.`, { "Use mine": keep });
}

$("#theory").onchange = ({ target }) => chooseTheory(target.value);
onChange(() => {
  fillPicker($("#theory"), theoryGroups(), choices.theory);
  showPickers();
  const added = choices.added.filter((name) => name !== OWN_RULES);
  redraw($("#overrides"), [choices.settings, added], () => [
    ...Object.entries(choices.settings).map(([name, value]) => chip(`${name} = ${value}`, () => override(name, null))),
    ...added.map((name) => chip(`+ ${name}`, () => choose({ added: choices.added.filter((other) => other !== name) }))),
  ]);
});
