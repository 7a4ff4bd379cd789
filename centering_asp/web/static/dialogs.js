// The dialogs of the File menu.

import { changed } from "./choices.js";
import { $, all, button, element } from "./dom.js";
import { earlierWork, forget } from "./files.js";
import { open } from "./opening.js";
import { describeFailure, post } from "./server.js";

const NAME = /^([\p{L}\p{M}\p{N}_ -]{1,60}\/){0,4}[\p{L}\p{M}\p{N}_ -]{1,60}$/u;

for (const cancel of all("dialog .cancel")) cancel.onclick = () => cancel.closest("dialog").close();

/** `create` gets a name that is not taken, without its suffix. */
export function askForName(suggestion, suffix, isTaken, create) {
  const [dialog, input] = [$("#name-dialog"), $("#name-dialog input")];
  const stem = () =>
    input.value
      .normalize()
      .trim()
      .replace(new RegExp(`\\${suffix}$`), "");
  input.value = suggestion + suffix;
  input.oninput = () => {
    const fault = NAME.test(stem()) ? isTaken(stem()) && "That name is taken." : "Use letters, digits, - and _.";
    input.setCustomValidity(fault || "");
  };
  input.oninput();
  dialog.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    create(stem());
  };
  dialog.showModal();
  input.select();
}

/** Closing the dialog, by Cancel or by Esc, ends the parsing. */
export function askForProse(addDraft) {
  const [dialog, status, submit] = ["", "[role=status]", "button"].map((part) => $(`#paste-dialog ${part}`));
  const parsing = new AbortController();
  dialog.onclose = () => parsing.abort();
  [status.textContent, submit.disabled] = ["", false];
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    [status.textContent, submit.disabled] = ["Parsing…", true];
    try {
      const response = await post("annotate", { text: $("#paste-dialog textarea").value }, parsing.signal);
      addDraft(await response.json());
      dialog.close();
    } catch (error) {
      if (!parsing.signal.aborted) [status.textContent, submit.disabled] = [describeFailure(error), false];
    }
  };
  dialog.showModal();
}

export function showEarlierWork() {
  const dialog = $("#earlier-dialog");
  const items = earlierWork().map((entry) => {
    const bringBack = () => {
      dialog.close();
      open(entry.opening, "Brought back earlier work");
    };
    const remove = () => {
      if (!confirm(`Delete this for good?\n${entry.title}`)) return;
      forget(entry);
      changed();
      showEarlierWork();
    };
    const time = element("span", { className: "hint" }, ` ${new Date(entry.time).toLocaleString()}`);
    const about = element("span", {}, entry.title, time);
    return element("li", {}, about, button("Bring back", bringBack), button("Delete", remove));
  });
  dialog.querySelector("ul").replaceChildren(...(items.length ? items : [element("li", {}, "Nothing yet.")]));
  dialog.showModal();
}
