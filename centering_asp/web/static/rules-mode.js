// Colours and completion for rule files. CodeMirror has no mode for ASP, and a lexicon needs little of TOML.

import { StreamLanguage, syntaxTree } from "./codemirror/index.js";
import { start } from "./files.js";

const TOKENS = [
  [/%.*/, "comment"],
  [/"(\\.|[^"\\])*"?/, "string"],
  [/#[a-z]+|not\b|:-/, "keyword"],
  [/_*[A-Z][\w']*|_\b/, "typeName"],
  [/\d+/, "number"],
  [/[\w']+|[^]/, null],
];

function token(stream, state) {
  if (stream.match("%*")) state.depth++;
  else if (!state.depth) return TOKENS.find(([pattern]) => stream.match(pattern))[1];
  else if (stream.match("*%")) state.depth--;
  else stream.next();
  return "comment";
}

const predicates = start.notation.predicates.map(({ word, usage, meaning }) => ({
  label: word,
  detail: usage.slice(word.length),
  info: meaning,
}));

function complete(context) {
  const word = context.matchBefore(/[\w#']*/);
  const inside = syntaxTree(context.state).resolveInner(context.pos, -1).name;
  const wanted = context.explicit || /^[a-z]\w/.test(word.text);
  return wanted && !["comment", "string"].includes(inside) ? { from: word.from, options: predicates } : null;
}

const asp = StreamLanguage.define({
  token,
  startState: () => ({ depth: 0 }),
  languageData: { autocomplete: complete, closeBrackets: { brackets: ["(", "{"] }, commentTokens: { line: "%" } },
});

const LEXICON_TOKENS = [
  [/#.*/, "comment"],
  [/"(\\.|[^"\\])*"|'[^']*'/, "string"],
  [/(true|false)\b/, "keyword"],
  [/[\w-]+|[^]/, null],
];
const toml = StreamLanguage.define({
  token: (stream) => LEXICON_TOKENS.find(([pattern]) => stream.match(pattern))[1],
  languageData: { commentTokens: { line: "#" } },
});

export const rulesMode = (file) => (file.endsWith(".toml") ? toml : asp);
