// Where a browser keeps a site. Its two workers share this, and a service worker cannot be a module everywhere.

self.openCache = async () => caches.open(`centering ${new URL(".", location).pathname}`);

/** The address of a large file changes with its content, so a copy of it is never out of date. */
self.addressOf = (name) => new URL(name.endsWith(".bin") ? `${name}?${CONTENTS[name].digest}` : name, location).href;
