// Completes the entity in a tag such as =NAME or ?NAME, from the last text that could be read.

import { EditorState } from "./codemirror/index.js";

let entities = [];

export const offerEntities = (names) => (entities = names);

function complete(context) {
  if (!context.matchBefore(/\]\{([^{}[\]]*[ ,])?([=?]|not:|of:)[^ ,{}[\]]*/)) return null;
  const word = context.matchBefore(/[^ ,{=?:+]*/);
  // A half-typed =NAME makes an entity of its own.
  const options = entities.filter((name) => !word.text.startsWith(name)).map((label) => ({ label }));
  return { from: word.from, options };
}

const data = [{ autocomplete: complete }];

export const entityCompletion = EditorState.languageData.of(() => data);
