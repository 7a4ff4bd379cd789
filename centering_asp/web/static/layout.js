// Folding and resizing the panes.

import { choices, choose, onChange } from "./choices.js";
import { $, all } from "./dom.js";

const [LEAST, MOST, STEP] = [15, 85, 4];
const STEPS = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP };

function show() {
  $("main").classList.toggle("without-editors", !choices.showEditors);
  $("#show-editors").checked = choices.showEditors;
  $("#editors").dataset.folded = choices.folded ?? "";
  for (const pane of all(".pane")) pane.querySelector(".fold").ariaExpanded = pane.id !== choices.folded;
  $("main").style.setProperty("--width", `${choices.width}%`);
  $("main").style.setProperty("--height", `${choices.height}%`);
  $("#column-splitter").ariaValueNow = choices.width;
  $("#row-splitter").ariaValueNow = choices.height;
}

export function unfold(pane) {
  choose({ showEditors: true, folded: choices.folded === pane ? null : choices.folded });
  show();
}

/** `share(event, box)` says how far along its parent's box the pointer is. */
function resizeWith(splitter, key, share) {
  const resize = (percent) => choose({ [key]: Math.round(Math.min(MOST, Math.max(LEAST, percent))) });
  splitter.onpointerdown = (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  };
  splitter.onpointermove = (event) => {
    if (!splitter.hasPointerCapture(event.pointerId)) return;
    resize(100 * share(event, splitter.parentElement.getBoundingClientRect()));
  };
  splitter.onkeydown = ({ key: pressed }) => {
    if (pressed in STEPS) resize(choices[key] + STEPS[pressed]);
  };
}

resizeWith($("#column-splitter"), "width", ({ clientX }, { left, width }) => (clientX - left) / width);
resizeWith($("#row-splitter"), "height", ({ clientY }, { top, height }) => (clientY - top) / height);
for (const { id } of all(".pane")) {
  $(`#${id} .fold`).onclick = () => choose({ folded: choices.folded === id ? null : id });
}
$("#show-editors").onchange = ({ target }) => choose({ showEditors: target.checked });
onChange(show);
