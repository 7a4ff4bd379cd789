// The two editors, and the pickers that say which file each shows.

import { adviceUnderlines } from "./advice.js";
import { followAssumptions } from "./assumptions.js";
import { OWN_RULES, changed, choices, choose, chooseDiscourse, currentText, onChange } from "./choices.js";
import { entityCompletion, offerEntities } from "./completion.js";
import { discourseMode } from "./discourse-mode.js";
import { $, button, fillPicker, redraw } from "./dom.js";
import { Editor } from "./editor.js";
import { discourses, isExercise, ruleFiles } from "./files.js";
import { coveredAnswers, isHiding } from "./hiding.js";
import { unfold } from "./layout.js";
import { rulesMode } from "./rules-mode.js";
import { followSelection } from "./selection.js";
import { override } from "./theory.js";

const withEntities = (file) => [discourseMode(file), entityCompletion, coveredAnswers, adviceUnderlines];
const discourseEditor = new Editor($("#discourse .editor"), "Discourse", withEntities, (text, changes) => {
  discourses.type(choices.discourse, text);
  followAssumptions(changes, text);
  followSelection(changes, text);
  changed();
});
const rulesEditor = new Editor($("#rules .editor"), "Rules", rulesMode, (text) => {
  ruleFiles.type(choices.ruleFile, text);
  changed();
});
// The latest view that could be worked out, and the problems of the very latest.
let known = { files: [], documents: [], settings: {} };
let problems = [];
let wasHiding = isHiding();

export function showFindings(view) {
  known = view.html ? view : known;
  problems = view.problems;
  offerEntities(known.entities ?? []);
  showPickers();
  showIdleEdit();
  for (const editor of [discourseEditor, rulesEditor]) editor.showProblems(problems);
}

/** Says so if an edit of the file in view changes nothing, and offers the setting that would load it. */
function showIdleEdit() {
  const file = choices.ruleFile;
  const isIdle = known.html && ruleFiles.written.includes(file) && !known.files.includes(file);
  const loading = Object.entries(known.settings).flatMap(([name, { modules }]) =>
    Object.keys(modules).flatMap((value) => (`/${modules[value]}`.endsWith(`/${file}`) ? [[name, value]] : [])),
  );
  redraw($("#idle-edit"), [isIdle, loading], () => {
    const offers = loading.map(([name, value]) => button(`Use ${name} = ${value}`, () => override(name, value)));
    return isIdle ? ["This file is not in force, so it has no effect. ", ...offers] : [];
  });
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
  if (wasHiding !== (wasHiding = isHiding())) discourseEditor.showProblems([]);
  const isAnother = rulesEditor.file !== choices.ruleFile;
  rulesEditor.show(choices.ruleFile, ruleFiles.text(choices.ruleFile));
  if (!isAnother) return;
  rulesEditor.showProblems(problems);
  showIdleEdit();
}

function entries(shelf, names) {
  const edited = shelf.written.filter((name) => shelf.stock.has(name));
  return names.map((name) => [name, edited.includes(name) ? `${name} (edited)` : name]);
}

function showPickers() {
  const listed = (names) =>
    entries(
      discourses,
      names.filter((name) => !isExercise(name)),
    );
  const texts = {
    Exercises: entries(discourses, [...discourses.own, ...discourses.stock.keys()].filter(isExercise)),
    Yours: listed(discourses.own),
    Examples: listed([...discourses.stock.keys()]),
  };
  fillPicker($("#discourse-name"), texts, choices.discourse);
  const { documents } = known;
  const document = documents.includes(choices.document) ? choices.document : documents[0];
  fillPicker($("#document"), { "": documents.map((id) => [id, id]) }, document);
  $("#document").hidden = documents.length < 2;

  const own = [OWN_RULES, ...ruleFiles.own];
  const bundled = [...ruleFiles.stock.keys()].filter((name) => name !== OWN_RULES);
  const isUsed = (name) => known.files.includes(name) && !name.startsWith("solving/");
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
$("#document").onchange = ({ target }) => choose({ document: target.value, selected: null });
$("#rule-file").onchange = ({ target }) => choose({ ruleFile: target.value });
$("#added").onchange = ({ target }) => {
  const others = choices.added.filter((name) => name !== choices.ruleFile);
  choose({ added: target.checked ? [...others, choices.ruleFile] : others });
};
onChange(showFiles);
onChange(showPickers);
