// Fills the Help tab's lists from the vocabulary that the server sent.

import { $, element } from "./dom.js";
import { start } from "./files.js";

const { tags, directives, predicates } = start.notation;
const code = (text) => element("code", {}, text);

function fill(list, pairs) {
  $(list).append(...pairs.flatMap(([term, meaning]) => [element("dt", {}, term), element("dd", {}, meaning)]));
}

const groups = [...Map.groupBy(tags, ({ meaning }) => meaning)];
fill(
  "#legend-tags",
  groups.map(([meaning, entries]) => [code(entries.map(({ usage }) => usage).join(" ")), meaning]),
);
fill(
  "#legend-directives",
  directives.map(({ usage, meaning }) => [code(usage), meaning]),
);
fill(
  "#legend-predicates",
  predicates.map(({ usage, meaning }) => [code(usage), meaning]),
);
