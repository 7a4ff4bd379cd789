// The tabs above the analysis, and the controls that belong to each.

import { choices, choose, onChange } from "./choices.js";
import { $, all, chip, fillPicker, redraw } from "./dom.js";
import { theoryGroups } from "./theory.js";

for (const tab of all("#tabs button")) tab.onclick = () => choose({ tab: tab.value });
for (const key of ["query", "why"]) $(`#${key}`).oninput = ({ target }) => choose({ [key]: target.value });
$("#preferred").onchange = $("#possible").onchange = () => choose({ possible: $("#possible").checked });
$("#score-all").onchange = ({ target }) => choose({ scoreAll: target.checked });
$("#add-rival").onchange = ({ target }) => choose({ rivals: [...new Set([...choices.rivals, target.value])] });
$("#hide-answers").onchange = ({ target }) => {
  choose(target.checked ? { revealed: [], selected: null, tab: "table" } : { revealed: null });
};

onChange(() => {
  for (const tab of all("#tabs button")) tab.ariaPressed = tab.value === choices.tab;
  for (const part of all("[data-tabs]")) part.hidden = !part.dataset.tabs.split(" ").includes(choices.tab);
  for (const key of ["query", "why"]) if ($(`#${key}`).value !== choices[key]) $(`#${key}`).value = choices[key];
  $(choices.possible ? "#possible" : "#preferred").checked = true;
  $("#score-all").checked = choices.scoreAll;
  $("#hide-answers").checked = choices.revealed !== null;
  fillPicker($("#add-rival"), { "": [["", "Add a theory…"]], ...theoryGroups() }, "");
  const names = Object.fromEntries(Object.values(theoryGroups()).flat());
  redraw($("#rivals"), choices.rivals, (rivals) =>
    rivals.map((file) => chip(names[file], () => choose({ rivals: rivals.filter((other) => other !== file) }))),
  );
});
