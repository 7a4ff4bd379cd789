// Each module draws its part of the page from the files (files.js) and this tab's choices (choices.js).

import "./editors.js";
import "./file-menu.js";
import "./legend.js";
import "./outcome.js";
import "./tabs.js";
import { DEFAULTS, changed, onChange } from "./choices.js";
import { showEarlierWork } from "./dialogs.js";
import { discourses } from "./files.js";
import { notify, showTrouble } from "./messages.js";
import { openArguments } from "./opening.js";
import { openLink, takeOverLink } from "./share.js";
import { isBlocked, isFull, link, onAddedElsewhere } from "./storage.js";

const FULL = "The browser has no room to keep this. Download it, or delete something under File, Earlier work.";
const BLOCKED = "The browser lets this page store nothing, so your work goes when it closes. Download it under File.";

// A site leaves out an example that would give one of its exercises away.
if (!discourses.stock.has(DEFAULTS.discourse)) [DEFAULTS.discourse] = discourses.stock.keys();
showTrouble(BLOCKED, isBlocked);
onChange(() => showTrouble(FULL, isFull()));
onAddedElsewhere("earlier", () => {
  notify("Another tab has changed your files. What they held before is kept.", { "Earlier work": showEarlierWork });
});
if (link === undefined) {
  openArguments();
  takeOverLink();
} else await openLink();
changed();
