// The two editors, and the pickers that say which file each shows.

import { follow } from "./assumptions.js";
import { OWN_RULES, changed, choices, choose, chooseDiscourse, currentText, onChange } from "./choices.js";
import { discourseMode } from "./discourse-mode.js";
import { $, fillPicker } from "./dom.js";
import { Editor } from "./editor.js";
import { discourses, ruleFiles } from "./files.js";
import { unfold } from "./layout.js";
import { rulesMode } from "./rules-mode.js";

const discourseEditor = new Editor($("#discourse .editor"), "Discourse", discourseMode, (text, changes) => {
  discourses.type(choices.discourse, text);
  follow(changes, text);
  changed();
});
const rulesEditor = new Editor($("#rules .editor"), "Rules", rulesMode, (text) => {
  ruleFiles.type(choices.ruleFile, text);
  changed();
});
let inUse = [];
let problems = [];

/** What the server found: the rule files that the theory loads, if it got that far, and the problems. */
export function showFindings(view) {
  inUse = view.files?.length ? view.files : inUse;
  problems = view.problems;
  showPickers();
  for (const editor of [discourseEditor, rulesEditor]) editor.showProblems(problems);
}

export function reveal(file, line) {
  const ruleFile = ruleFiles.has(file) ? file : file.replace(/^rules\//, "");
  if (file === discourseEditor.file) {
    unfold("discourse");
    discourseEditor.reveal(line);
  } else if (ruleFiles.has(ruleFile)) {
    unfold("rules");
    choose({ ruleFile });
    showFiles();
    rulesEditor.reveal(line);
  }
}

function showFiles() {
  discourseEditor.show(`${choices.discourse}.ctr`, currentText());
  const isAnother = rulesEditor.file !== choices.ruleFile;
  rulesEditor.show(choices.ruleFile, ruleFiles.text(choices.ruleFile));
  if (isAnother) rulesEditor.showProblems(problems);
}

function entries(shelf, names) {
  const edited = shelf.written.filter((name) => shelf.stock.has(name));
  return names.map((name) => [name, edited.includes(name) ? `${name} (edited)` : name]);
}

function showPickers() {
  const examples = entries(discourses, [...discourses.stock.keys()]);
  fillPicker(
    $("#discourse-name"),
    { Yours: entries(discourses, discourses.own), Examples: examples },
    choices.discourse,
  );

  const own = [OWN_RULES, ...ruleFiles.own];
  const bundled = [...ruleFiles.stock.keys()].filter((name) => name !== OWN_RULES);
  const isUsed = (name) => inUse.includes(name) || name.startsWith("lexicon/");
  const groups = {
    Yours: entries(ruleFiles, own),
    "In this theory": entries(ruleFiles, bundled.filter(isUsed)),
    Others: entries(
      ruleFiles,
      bundled.filter((name) => !isUsed(name)),
    ),
  };
  fillPicker($("#rule-file"), groups, choices.ruleFile);
  const canBeAdded = own.includes(choices.ruleFile) && choices.ruleFile.endsWith(".lp");
  $("#added").parentElement.hidden = !canBeAdded || choices.ruleFile === choices.theory;
  $("#added").checked = choices.added.includes(choices.ruleFile);
}

$("#discourse-name").onchange = ({ target }) => chooseDiscourse(target.value);
$("#rule-file").onchange = ({ target }) => choose({ ruleFile: target.value });
$("#added").onchange = ({ target }) => {
  const others = choices.added.filter((name) => name !== choices.ruleFile);
  choose({ added: target.checked ? [...others, choices.ruleFile] : others });
};
onChange(showFiles);
onChange(showPickers);
