// An anchor holds on to one character of the discourse through every edit. It has the character's place, `at`, and the
// parts of its line `before` and from there `after`. If the character is deleted, `at` is null until a like line is put
// back, as when lines are moved, cut and pasted, or typed again.

import { MapMode } from "./codemirror/index.js";

const MOST = 2 / 3;

export function anchorAt(text, at) {
  const end = text.indexOf("\n", at);
  const start = at && text.lastIndexOf("\n", at - 1) + 1;
  return { at, before: text.slice(start, at), after: text.slice(at, end < 0 ? undefined : end) };
}

/** The anchor after an edit in the editor. Only inserted text can take up a lost one, so it never jumps to a twin. */
export function followed(anchor, changes, text) {
  const at = anchor.at === null ? null : changes.mapPos(anchor.at, 1, MapMode.TrackAfter);
  if (at !== null) return anchorAt(text, at);
  const inserted = [];
  changes.iterChangedRanges((_from, _to, from, to) => inserted.push([from, to]));
  return foundIn(anchor, text, inserted);
}

/** The anchor in a text that may have been changed in another tab. */
export function refitted(anchor, text) {
  if (anchor.at === null) return anchor;
  const here = anchorAt(text, anchor.at);
  const isIntact = anchor.after === undefined || (here.before === anchor.before && here.after === anchor.after);
  return isIntact ? here : foundIn(anchor, text, [[0, text.length]]);
}

/** The likest line wins, and of twins the nearest. One half of it must be the same, or most of both. */
function foundIn({ before = "", after = "[", at }, text, ranges) {
  const places = ranges.flatMap(([from, to]) => occurrences(after[0], text, from, to));
  const size = plain(before).length + plain(after).length;
  const likeness = (other) => alike(plain(before), plain(other.before)) + alike(plain(after), plain(other.after));
  const isLike = (other) =>
    other.after === after || (before && other.before === before) || likeness(other) > MOST * size;
  const distance = (other) => Math.abs(other.at - at);
  const found = places.map((place) => anchorAt(text, place)).filter(isLike);
  found.sort((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b));
  return found[0] ?? { at: null, before, after };
}

const plain = (words) => words.replace(/\{.*?\}/g, "").toLowerCase();
const reversed = (text) => text.split("").reverse();
const alike = (one, other) => Math.min(one.length, shared(one, other) + shared(reversed(one), reversed(other)));

export function occurrences(character, text, from = 0, to = text.length) {
  const places = [];
  for (let place = from; place < to; place++) if (text[place] === character) places.push(place);
  return places;
}

export const lineNumberAt = (text, at) => occurrences("\n", text, 0, at).length + 1;

/** How many characters two texts start with alike. */
export function shared(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
