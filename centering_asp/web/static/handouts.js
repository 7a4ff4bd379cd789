// The dialog that saves what is on the screen, in any format.

import { choices } from "./choices.js";
import { $, download } from "./dom.js";
import { isHiding } from "./hiding.js";
import { question } from "./outcome.js";
import { describeFailure, post } from "./server.js";

// The tabs that are saved as they are. Any other stands for the table.
const OWN_HANDOUTS = ["grid", "readings", "compare"];
const WITHOUT_PICTURE = ["grid", "compare"];

const dialog = $("#handout-dialog");
const { form, blank, candidates, save } = dialog.querySelector("form").elements;
const status = dialog.querySelector("[role=status]");

const subject = () => (blank.checked ? "blank" : OWN_HANDOUTS.find((tab) => tab === choices.tab));

function offer() {
  candidates.disabled = Boolean(subject());
  form.querySelector("[value=svg]").disabled = WITHOUT_PICTURE.includes(subject());
  if (form.selectedOptions[0].disabled) form.value = "html";
}

export function askForHandout() {
  [status.textContent, blank.checked] = ["", isHiding()];
  offer();
  dialog.showModal();
}

dialog.onchange = offer;
dialog.onsubmit = async (event) => {
  event.preventDefault();
  const order = { workspace: question(), form: form.value, blank: blank.checked, candidates: candidates.checked };
  const name = [choices.discourse, subject()].filter(Boolean).join("-") + form.selectedOptions[0].dataset.suffix;
  [status.textContent, save.disabled] = ["Writing…", true];
  try {
    download(name, await (await post("handout", order)).blob());
    dialog.close();
  } catch (error) {
    status.textContent = describeFailure(error);
  }
  save.disabled = false;
};
