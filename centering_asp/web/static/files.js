// The discourses and the rule files: what the server ships, overlaid by what the user has written.

import * as storage from "./storage.js";

const MOST_COPIES = 20;

export const start = await (await fetch("start")).json();

class Shelf {
  constructor(kind, stock, suffix) {
    Object.assign(this, { kind, suffix, stock: new Map(Object.entries(stock)) });
  }

  /** The names of the files that are new, or differ from the stock. */
  get written() {
    return storage.names(this.kind);
  }

  get own() {
    return this.written.filter((name) => !this.stock.has(name));
  }

  has(name) {
    return this.text(name) !== undefined;
  }

  text(name) {
    return storage.read(`${this.kind}/${name}`)?.text ?? this.stock.get(name);
  }

  texts(names = this.written) {
    return Object.fromEntries(names.map((name) => [name, this.text(name)]));
  }

  /** The stock text that each was made from, where that is known. A later release may ship another. */
  originals(names = this.written) {
    const pairs = names.map((name) => [name, storage.read(`${this.kind}/${name}`)?.original]);
    return Object.fromEntries(pairs.filter(([, original]) => original !== undefined));
  }

  /** No text means the stock one, or no file. */
  put(name, text = this.stock.get(name), original = undefined) {
    const entry = text === this.stock.get(name) ? null : { text, original, by: storage.thisPage };
    storage.write(`${this.kind}/${name}`, entry);
  }

  /** Before typing over what another page wrote, this keeps a copy of it. */
  type(name, text) {
    const before = storage.read(`${this.kind}/${name}`);
    this.put(name, text, before ? before.original : this.stock.get(name));
    if (!before || before.by === storage.thisPage) return;
    const title = `${name}${this.suffix}, as another tab or visit left it`;
    const copies = earlierWork().filter((entry) => entry.title === title);
    const isNeedless = (copy, age) => age + 1 >= MOST_COPIES || grewInto(copy.opening[this.kind][name], before.text);
    copies.filter(isNeedless).forEach(forget);
    keep({ title, opening: { [this.kind]: { [name]: before.text }, originals: { [name]: before.original } } });
  }
}

/** Whether nothing of the older text has been deleted since. */
function grewInto(older, newer) {
  let found = 0;
  for (let index = 0; index < newer.length; index++) if (newer[index] === older[found]) found++;
  return found === older.length;
}

// These are named as the fields of an opening are.
export const discourses = new Shelf("discourses", start.examples, ".ctr");
export const ruleFiles = new Shelf("files", start.rules, "");

/** Whether a discourse came as an exercise, from a lecturer's site or from a link. */
export const isExercise = (name) => start.opening.exercises.includes(name) || storage.names("exercises").includes(name);

/** Newest first. Each has the `opening` that brings it back. */
export function earlierWork() {
  return storage
    .names("earlier")
    .map((id) => ({ id, ...storage.read(`earlier/${id}`) }))
    .sort((a, b) => b.time - a.time);
}

export function keep({ title, opening }) {
  const json = JSON.stringify(opening);
  if (earlierWork().some((entry) => JSON.stringify(entry.opening) === json)) return;
  storage.write(`earlier/${crypto.randomUUID()}`, { title, opening, time: Date.now() });
}

export const forget = (entry) => storage.write(`earlier/${entry.id}`, null);
