// Building the page's elements. Text only ever becomes a text node, so users' words cannot become markup.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (text, onclick, properties = {}) => element("button", { onclick, ...properties }, text);

/** A choice that a click takes back. */
export const chip = (text, remove) => button(`${text} ×`, remove, { className: "chip", title: "Remove" });

const drawnFrom = new WeakMap();

/** Draws only if the data has changed, since drawing again closes an open picker and takes the focus. */
export function redraw(frame, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(frame) === key) return;
  drawnFrom.set(frame, key);
  frame.replaceChildren(...draw(data).filter(Boolean));
}

/** `groups` has a list of [value, text] for each heading. */
export function fillPicker(select, groups, value) {
  redraw(select, groups, () =>
    Object.entries(groups).flatMap(([label, entries]) => {
      const options = entries.map(([value, text]) => new Option(text, value));
      return label && options.length ? element("optgroup", { label }, ...options) : options;
    }),
  );
  if (select.value !== value) select.value = value;
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
