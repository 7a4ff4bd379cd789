// The browser's copy of the work: an entry for each file, shared by every tab and written at every keystroke.

const PREFIX = "centering-1/";
// Tells this page's writes from those of other tabs, and of earlier visits.
export const thisPage = crypto.randomUUID();

// What the browser had no room for. It stays in use until the page is closed.
const unsaved = new Map();
const parsed = new Map();

export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  const json = localStorage.getItem(PREFIX + key);
  if (json !== parsed.get(key)?.json) parsed.set(key, { json, value: JSON.parse(json) });
  return parsed.get(key).value;
}

/** null removes the entry. */
export function write(key, value) {
  unsaved.set(key, value);
  // Removing one entry may make room for the others.
  for (const [waiting, latest] of [...unsaved].reverse()) {
    try {
      if (latest === null) localStorage.removeItem(PREFIX + waiting);
      else localStorage.setItem(PREFIX + waiting, JSON.stringify(latest));
      unsaved.delete(waiting);
    } catch (error) {
      if (error.name !== "QuotaExceededError") throw error;
    }
  }
}

/** The names of the entries that start with `kind/`. */
export function names(kind) {
  const keys = new Set([...Object.keys(localStorage), ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = `${PREFIX}${kind}/`;
  return [...keys]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length))
    .sort();
}

export const isFull = () => unsaved.size > 0;

export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  // A page that the browser put to sleep has missed those events.
  addEventListener("pageshow", listener);
  addEventListener("focus", listener);
}

export function onAddedElsewhere(kind, listener) {
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(`${PREFIX}${kind}/`) && newValue && listener());
}

addEventListener("beforeunload", (event) => isFull() && event.preventDefault());
