// Each module draws its part of the page from the files (files.js) and this tab's choices (choices.js).

import "./editors.js";
import "./file-menu.js";
import "./legend.js";
import "./outcome.js";
import "./tabs.js";
import { changed, onChange } from "./choices.js";
import { showEarlierWork } from "./dialogs.js";
import { notify, showTrouble } from "./messages.js";
import { openArguments } from "./opening.js";
import { isFull, onAddedElsewhere } from "./storage.js";

const FULL = "The browser has no room to keep this. Download it, or delete something under File, Earlier work.";

onChange(() => showTrouble(FULL, isFull()));
onAddedElsewhere("earlier", () => {
  notify("Another tab has changed your files. What they held before is kept.", { "Earlier work": showEarlierWork });
});
openArguments();
changed();
