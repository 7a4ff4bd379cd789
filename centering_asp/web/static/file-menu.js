// The File menu.

import { choices, currentRules, currentText, onChange } from "./choices.js";
import { askForName, askForProse, showEarlierWork } from "./dialogs.js";
import { $, download } from "./dom.js";
import { discourses, ruleFiles, start } from "./files.js";
import { askForHandout } from "./handouts.js";
import { unfold } from "./layout.js";
import { notify } from "./messages.js";
import { open, resetRules } from "./opening.js";
import { Refusal, describeFailure, post } from "./server.js";

const NEW_DISCOURSE = "# One utterance a line, as in: (a) [Ann]{subj fem} met [Bo]{obj masc}.\n";
const isDiscourse = (name) => discourses.has(name);
const report = (error) => notify(describeFailure(error), {}, "error");

/** One byte past the limit is enough for the server to refuse a file. */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal([{ file: file.name, message: "the browser cannot read the file" }]));
    reader.readAsDataURL(file.slice(0, start.most_bytes + 1));
  });
}

async function openFiles(files) {
  const uploads = await Promise.all(files.map(async (file) => [file.name, await inBase64(file)]));
  const opening = await (await post("open", uploads)).json();
  open(opening, `Opened ${files.length > 1 ? `${files.length} files` : files[0].name}`);
}

function addDiscourse(name, text) {
  open({ discourses: { [name]: text } }, "New discourse");
  unfold("discourse");
}

function freeName(stem, isTaken) {
  let number = 1;
  while (isTaken(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function newDiscourse() {
  askForName(freeName("story", isDiscourse), ".ctr", isDiscourse, (name) => addDiscourse(name, NEW_DISCOURSE));
}

function newRuleFile() {
  // Download rules writes a workbench.lp of its own.
  const isTaken = (stem) => ruleFiles.has(`${stem}.lp`) || stem === "workbench";
  askForName(freeName("rules", isTaken), ".lp", isTaken, (stem) => {
    open({ files: { [`${stem}.lp`]: "" }, added: [`${stem}.lp`] }, "New rule file");
    unfold("rules");
  });
}

async function downloadRules() {
  download("my-rules.zip", await (await post("archive", currentRules())).blob());
}

const restoring = (shelf, name) => `${shelf.stock.has(name) ? "Restored" : "Deleted"} ${name}${shelf.suffix}`;

const COMMANDS = {
  open: () => $("#upload").click(),
  earlier: showEarlierWork,
  "new-discourse": newDiscourse,
  paste: () => askForProse((text) => addDiscourse(freeName("pasted", isDiscourse), text)),
  "restore-discourse": () =>
    open({ discourses: { [choices.discourse]: null } }, restoring(discourses, choices.discourse)),
  "download-discourse": () => download(`${choices.discourse}.ctr`, currentText()),
  handout: askForHandout,
  print: () => print(),
  "new-rules": newRuleFile,
  "restore-rule-file": () => open({ files: { [choices.ruleFile]: null } }, restoring(ruleFiles, choices.ruleFile)),
  "reset-rules": resetRules,
  "download-rule-file": () => download(choices.ruleFile.split("/").at(-1), ruleFiles.text(choices.ruleFile)),
  "download-rules": () => downloadRules().catch(report),
};

for (const [id, command] of Object.entries(COMMANDS)) {
  $(`#${id}`).onclick = () => {
    $("#file-menu").hidePopover();
    command();
  };
}
$("#paste").hidden = !start.annotates;
$("#upload").onchange = ({ target }) => {
  if (target.files.length) openFiles([...target.files]).catch(report);
  target.value = "";
};

onChange(() => {
  const { discourse, ruleFile } = choices;
  $("#restore-discourse").textContent = discourses.stock.has(discourse) ? "Restore example" : "Delete this discourse";
  $("#restore-discourse").disabled = !discourses.written.includes(discourse);
  $("#restore-rule-file").textContent = `${ruleFiles.stock.has(ruleFile) ? "Restore" : "Delete"} this rule file`;
  $("#restore-rule-file").disabled = !ruleFiles.written.includes(ruleFile);
  $("#reset-rules").disabled = !ruleFiles.written.length;
});
