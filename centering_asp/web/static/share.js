// Share: a link that holds what is on the screen. It is all in the fragment, which a browser sends to no host.

import { choices, choose, currentRules, currentText } from "./choices.js";
import { $, button, element } from "./dom.js";
import { discourses, start } from "./files.js";
import { notify } from "./messages.js";
import { open } from "./opening.js";
import * as storage from "./storage.js";

// Links are stored, so a later format must still read this one.
const FORMAT = 1;
const LONG_LINK = 8000;
const OPENED = "link opened";
const address = location.href.replace(/#.*/, "");

function snapshot() {
  const placed = (choices.assumed?.list ?? []).filter(({ at }) => at !== null);
  const assumptions = placed.map(({ at, label, words, entity }) => ({ at, label, words, entity }));
  const exercise = choices.tab === "exercise";
  const { discourse: name, document } = choices;
  return { format: FORMAT, name, document, text: currentText(), exercise, ...currentRules(), assumptions };
}

/** The rule edits that it displaces go to Earlier work. */
function takeIn({ name, document, text, exercise, theory, added, settings, files, originals, assumptions }, what) {
  const texts = { discourses: { [name]: text }, exercises: exercise ? [name] : [], files, originals };
  open({ ...texts, whole: true, theory, added, settings }, what);
  choose({ document: typeof document === "string" ? document : null });
  choose({ assumed: assumptions.length ? { list: assumptions } : null });
}

async function encode(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function decode(link) {
  // What follows is a full stop or a bracket of the message that it came in.
  const base64 = /^[\w-]*/.exec(link)[0].replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  let room = start.most_bytes;
  const transform = (chunk, stream) => ((room -= chunk.length) < 0 ? stream.error() : stream.enqueue(chunk));
  const json = packed
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TransformStream({ transform }));
  return new Response(json).json();
}

function isWellFormed({ format, name, text, theory, added, settings, files, originals, assumptions }) {
  const texts = [name, text, theory, ...added, ...[settings, files, originals].flatMap(Object.values)];
  const words = assumptions.flatMap(({ label, words, entity }) => [label, words, entity ?? ""]);
  const isPlaced = assumptions.every(({ at }) => text[at] === "[");
  return format === FORMAT && isPlaced && [...texts, ...words].every((one) => typeof one === "string");
}

async function showLink() {
  const link = `${address}#share=${await encode(snapshot())}`;
  const field = element("input", { value: link, readOnly: true, ariaLabel: "Link" });
  const notes = [
    "It holds this discourse with its comments and answers, your rule edits, the theory, settings and assumptions.",
    ["127.0.0.1", "localhost"].includes(location.hostname) &&
      "This address is your own machine's, so the link opens only where the workbench runs at the same one.",
    link.length > LONG_LINK && `It has ${link.length.toLocaleString()} characters, and some programs cut long links.`,
  ];
  const copy = button("Copy", () => navigator.clipboard.writeText(link).then(() => (copy.textContent = "Copied")));
  const dialog = element(
    "dialog",
    { id: "share-dialog", onclose: () => dialog.remove() },
    element("h2", {}, "Share"),
    field,
    element("p", { className: "hint" }, notes.filter(Boolean).join(" ")),
    element(
      "p",
      { className: "buttons" },
      navigator.clipboard && copy,
      " ",
      button("Close", () => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}

const isEdited = () => storage.read(OPENED) !== JSON.stringify([currentText(), currentRules().files]);
const warnOfLoss = (event) => isEdited() && event.preventDefault();

function keep() {
  storage.handover.setItem("shared", JSON.stringify(snapshot()));
  removeEventListener("beforeunload", warnOfLoss);
  location.assign(address);
}

export async function openLink() {
  const leave = button("Go to my work", () => location.assign(address));
  const say = (text, ...buttons) => $("main").before(element("div", { id: "shared" }, text, ...buttons, leave));
  if (!storage.read(OPENED)) {
    const shared = await decode(storage.link)
      .then((found) => isWellFormed(found) && found)
      .catch(() => null);
    if (!shared) return say("This link cannot be read, and what you see is not from it. It may have been cut short.");
    takeIn(shared, "Opened a link");
    storage.write(OPENED, JSON.stringify([currentText(), currentRules().files]));
  }
  const about = "This is a shared link. Your own work is untouched, and edits here last only as long as this tab.";
  say(about, !storage.isBlocked && button("Add to my work", keep));
  addEventListener("beforeunload", warnOfLoss);
}

/** After Add to my work. The discourse takes no other's place. */
export function takeOverLink() {
  const shared = JSON.parse(storage.handover.getItem("shared"));
  if (!shared) return;
  storage.handover.setItem("shared", null);
  let name = shared.name;
  for (let count = 2; (discourses.text(name) ?? shared.text) !== shared.text; count++) name = `${shared.name}-${count}`;
  takeIn({ ...shared, name }, "Added a shared link");
  if (name !== shared.name) notify(`The link's discourse is named ${name}, as you have a different ${shared.name}.`);
}

$("#overrides").after(button("Share", showLink, { id: "share" }));
document.head.append(element("link", { rel: "stylesheet", href: "site.css" }));
// Which work is open is settled as the page loads.
addEventListener("hashchange", () => location.reload());
