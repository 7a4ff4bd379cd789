// The browser's copy of the work: an entry for each file, shared by every tab and written at every keystroke.
// A shared link has a copy of its own, which lasts as long as its tab. So it cannot touch the reader's work.

// A browser offers this only over https, or to its own machine.
crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// Tells this page's writes from those of other tabs, and of earlier visits.
export const thisPage = crypto.randomUUID();
export const link = /^#share=(.*)/.exec(location.hash)?.[1];

/** The entries with a prefix, in one of the browser's stores. */
class Store {
  // What the browser would not take. It stays in use until the page is closed.
  unsaved = new Map();

  constructor(store, prefix) {
    Object.assign(this, { store, prefix });
  }

  getItem(key) {
    return this.unsaved.has(key) ? this.unsaved.get(key) : (this.store?.getItem(this.prefix + key) ?? null);
  }

  /** null removes the entry. */
  setItem(key, text) {
    this.unsaved.set(key, text);
    // Removing one entry may make room for the others.
    for (const [waiting, latest] of this.store ? [...this.unsaved].reverse() : []) {
      try {
        if (latest === null) this.store.removeItem(this.prefix + waiting);
        else this.store.setItem(this.prefix + waiting, latest);
        this.unsaved.delete(waiting);
      } catch (error) {
        if (error.name !== "QuotaExceededError") throw error;
      }
    }
  }

  clear() {
    for (const key of this.keys()) this.setItem(key, null);
  }

  keys() {
    const saved = Object.keys(this.store ?? {}).filter((key) => key.startsWith(this.prefix));
    const keys = new Set([...saved.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]);
    return [...keys].filter((key) => this.unsaved.get(key) !== null);
  }
}

function unlessBlocked(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}

const [lasting, ofThisTab] = ["localStorage", "sessionStorage"].map(unlessBlocked);
// Sites on one host share its storage. A link ends in its checksum.
const folder = new URL(".", location).pathname;
const site = folder === "/" ? "" : `${folder} `;
const scope = link === undefined ? site : `${site}#${link.slice(-24)} `;
const work = new Store(link === undefined ? lasting : ofThisTab, `${scope}centering-1/`);
// Whatever uses sessionStorage gets this page's part of it, and one that cannot fail.
Object.defineProperty(window, "sessionStorage", { value: new Store(ofThisTab, scope) });
/** Carries a shared link's work over to the reader's own. */
export const handover = new Store(ofThisTab, `${site}handover/`);

const parsed = new Map();

export function read(key) {
  const json = work.getItem(key);
  if (json !== parsed.get(key)?.json) parsed.set(key, { json, value: JSON.parse(json) });
  return parsed.get(key).value;
}

/** null removes the entry. */
export const write = (key, value) => work.setItem(key, value === null ? null : JSON.stringify(value));

/** The names of the entries that start with `kind/`. */
export function names(kind) {
  return work
    .keys()
    .filter((key) => key.startsWith(`${kind}/`))
    .map((key) => key.slice(kind.length + 1))
    .sort();
}

export const isBlocked = !work.store;
export const isFull = () => !isBlocked && work.unsaved.size > 0;

export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  // A page that the browser put to sleep has missed those events.
  addEventListener("pageshow", listener);
  addEventListener("focus", listener);
}

export function onAddedElsewhere(kind, listener) {
  addEventListener(
    "storage",
    ({ key, newValue }) => key?.startsWith(`${work.prefix}${kind}/`) && newValue && listener(),
  );
}

const isOnlyHere = () => isFull() || (isBlocked && ["discourses", "files"].some((kind) => names(kind).length));
addEventListener("beforeunload", (event) => isOnlyHere() && event.preventDefault());
