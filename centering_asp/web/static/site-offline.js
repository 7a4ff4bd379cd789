// The service worker. The host comes first, so that a changed site shows at once. Without it, the copy serves.

importScripts("site-contents.js", "site-cache.js");

const PATIENCE_MS = 3000;
const addresses = [...Object.keys(CONTENTS), "site-contents.js"].map(addressOf);
const isLarge = (address) => address.includes("?");
// Once the host has failed, the rest of a visit does not wait for it.
let hostIsDown = false;

/** All of the new files are kept, or none. */
async function keepCopy() {
  const cache = await openCache();
  const kept = (await cache.keys()).map(({ url }) => url);
  const wanted = addresses.filter((address) => !(isLarge(address) && kept.includes(address)));
  await cache.addAll(wanted.map((address) => new Request(address, { cache: "no-cache" })));
  await Promise.all(kept.filter((url) => !addresses.includes(url)).map((url) => cache.delete(url)));
  await skipWaiting();
}

async function fromHostOrCopy(address) {
  if (!hostIsDown) {
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fetch(address, { cache: "no-cache" }).catch(() => null), silence]);
    // A browser takes no page that came by a redirection, and some hosts redirect index.html.
    if (response?.ok) return new Response(response.body, response);
    hostIsDown = true;
  }
  const copy = await (await openCache()).match(address);
  return copy ? new Response(copy.body, copy) : fetch(address);
}

oninstall = (event) => event.waitUntil(keepCopy());
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => {
  const { url, mode } = event.request;
  if (mode === "navigate") hostIsDown = false;
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (addresses.includes(address)) event.respondWith(fromHostOrCopy(address));
};
