// The tabs above the analysis, and the controls that belong to each.

import { choices, choose, onChange } from "./choices.js";
import { $, all, chip, fillPicker, redraw } from "./dom.js";
import { start } from "./files.js";
import { theoryGroups } from "./theory.js";

const ALL = "all";
const bundled = start.all;

for (const tab of all("#tabs button")) tab.onclick = () => choose({ tab: tab.value });
for (const key of ["query", "why"]) $(`#${key}`).oninput = ({ target }) => choose({ [key]: target.value });
$("#preferred").onchange = $("#possible").onchange = () => choose({ possible: $("#possible").checked });
$("#score-all").onchange = ({ target }) => choose({ scoreAll: target.checked });
$("#add-rival").onchange = ({ target: { value } }) => {
  choose({ rivals: [...new Set([...choices.rivals, ...(value === ALL ? bundled : [value])])] });
};

function rivalChips(rivals) {
  const names = Object.fromEntries(Object.values(theoryGroups()).flat());
  const without = (files) => () => choose({ rivals: rivals.filter((other) => !files.includes(other)) });
  const chips = (files) => files.map((file) => chip(names[file], without([file])));
  if (!bundled.every((file) => rivals.includes(file))) return chips(rivals);
  return [chip("all bundled", without(bundled)), ...chips(rivals.filter((file) => !bundled.includes(file)))];
}

/** A hidden tab's question may hold an answer. */
function isShown({ dataset }) {
  const isHidden = choices.revealed && !choices.revealed.includes(`tab ${choices.tab}`);
  return dataset.tabs.split(" ").includes(choices.tab) && !(isHidden && "telling" in dataset);
}

onChange(() => {
  for (const tab of all("#tabs button")) tab.ariaPressed = tab.value === choices.tab;
  for (const part of all("[data-tabs]")) part.hidden = !isShown(part);
  for (const key of ["query", "why"]) if ($(`#${key}`).value !== choices[key]) $(`#${key}`).value = choices[key];
  $(choices.possible ? "#possible" : "#preferred").checked = true;
  $("#score-all").checked = choices.scoreAll;
  const offers = [
    ["", "Add a theory…"],
    [ALL, "All bundled theories"],
  ];
  fillPicker($("#add-rival"), { "": offers, ...theoryGroups() }, "");
  redraw($("#rivals"), choices.rivals, rivalChips);
});
