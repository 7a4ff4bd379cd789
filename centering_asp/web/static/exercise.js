// The Exercise tab. The browser keeps each discourse's answers, and the server marks those that were there when Check
// was last pressed. So typing asks nothing, and gives nothing away.

import { changed, choices, choose, onChange } from "./choices.js";
import { $, all, download } from "./dom.js";
import { isExercise } from "./files.js";
import { HIDDEN, isHiding } from "./hiding.js";
import { notify } from "./messages.js";
import { describeFailure, post } from "./server.js";
import * as storage from "./storage.js";

const key = () => `answers/${choices.discourse}`;
const answers = () => storage.read(key()) ?? {};
let checked = {};

export const answersToSend = () => checked;

/** After the table is drawn, and whenever an answer changes. */
export function showAnswers() {
  const boxes = all(".exercise input");
  const isChecked = ({ value, dataset }) => value.trim() !== "" && value === dataset.checked;
  for (const box of boxes) {
    if (box.value !== (answers()[box.id] ?? "")) box.value = answers()[box.id] ?? "";
    box.parentElement.classList.toggle("checked", isChecked(box));
    box.ariaInvalid = box.matches(".checked.wrong > *");
  }
  for (const miss of all(".exercise .miss")) miss.hidden = !isChecked(document.getElementById(miss.dataset.box));
  const counts = {
    right: all(".box.checked.right").length,
    wrong: all(".box.checked.wrong").length,
    "not checked": boxes.filter((box) => box.value.trim() && !isChecked(box)).length,
    empty: boxes.filter((box) => !box.value.trim()).length,
  };
  const tally = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  $("#tally").textContent = tally.join(", ");
}

function check() {
  checked = answers();
  changed();
}

export function startExercise() {
  choose({ ...HIDDEN, tab: "exercise", folded: "rules" });
}

/** `question` gives the workspace. */
export function connectExercise(question) {
  $("#download-answers").onclick = async () => {
    const student = $("#student").value.trim();
    try {
      const response = await post("answers", { ...question(), answers: answers() });
      download(`${choices.discourse}-${student || "answers"}.csv`, await response.blob());
    } catch (error) {
      notify(describeFailure(error), {}, "error");
    }
  };
}

$("#results").addEventListener("input", ({ target }) => {
  if (!target.matches(".exercise input")) return;
  storage.write(key(), { ...answers(), [target.id]: target.value });
  changed();
});
$("#results").addEventListener("keydown", ({ target, key }) => key === "Enter" && target.matches("input") && check());
$("#check").onclick = check;
$("#clear-answers").onclick = () => {
  if (!confirm("Delete your answers to this exercise?")) return;
  storage.write(key(), null);
  check();
};
$("#student").value = storage.read("student") ?? "";
$("#student").oninput = ({ target }) => storage.write("student", target.value);

let discourse = choices.discourse;
onChange(() => {
  if (discourse !== (discourse = choices.discourse)) {
    checked = {};
    if (isExercise(discourse)) startExercise();
  }
  // The editor and the other tabs would give the answers away.
  if (choices.tab === "exercise" && !isHiding()) choose(HIDDEN);
  showAnswers();
});
