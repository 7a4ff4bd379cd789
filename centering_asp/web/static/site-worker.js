// Runs this package's Python under Pyodide, and answers the page's requests (web/in_browser.py).

import { loadPyodide } from "./runtime/pyodide.js";
import "./site-contents.js";
import "./site-cache.js";

const ARCHIVES = ["runtime/python.bin", "runtime/stdlib.bin", "runtime/libraries.bin", "package.bin"];
const PROGRESS_STEP = 100_000;

const tell = (kind, news = {}) => postMessage({ kind, ...news });
const total = ARCHIVES.reduce((sum, name) => sum + CONTENTS[name].bytes, 0);
let [loaded, told] = [0, 0];

function count(chunk, stream) {
  loaded += chunk.length;
  if (loaded - told > PROGRESS_STEP || loaded === total) tell("progress", { loaded: (told = loaded), total });
  stream.enqueue(chunk);
}

/** An archive is kept only once it has proved whole. */
async function load(name) {
  const cache = await openCache().catch(() => null);
  const kept = await cache?.match(addressOf(name));
  const response = kept ?? (await fetch(addressOf(name)));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const packed = await new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).arrayBuffer();
  const unpacking = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(unpacking).arrayBuffer();
  if (!kept) await cache?.put(addressOf(name), new Response(packed)).catch(console.warn);
  return content;
}

async function startPython() {
  const [python, stdlib, ...packages] = await Promise.all(ARCHIVES.map(load));
  // Pyodide would fetch these itself: without progress, and from a host that may not compress them.
  const ready = { "pyodide.asm.wasm": python, "python_stdlib.zip": stdlib };
  const fromHost = fetch;
  self.fetch = async (address, options) => {
    const content = ready[String(address).split("/").at(-1)];
    return content
      ? new Response(content, { headers: { "Content-Type": "application/wasm" } })
      : fromHost(address, options);
  };
  const pyodide = await loadPyodide({ indexURL: new URL("runtime/", location).href });
  const [extractDir] = pyodide.runPython("import site; site.getsitepackages()").toJs();
  for (const archive of packages) pyodide.unpackArchive(archive, "zip", { extractDir });
  return pyodide;
}

async function serve() {
  const pyodide = await startPython();
  const python = pyodide.pyimport("centering_asp.web.in_browser");
  python.start(
    (seconds, overrun) => tell("watch", { seconds, overrun }),
    () => tell("release"),
  );
  const replyTo = python.reply_to;
  onmessage = ({ data }) => {
    try {
      const reply = replyTo(data.route, new Uint8Array(new FileReaderSync().readAsArrayBuffer(data.body)));
      const { body, status, media_type: type } = reply;
      tell("reply", { body: body.toJs(), status, type });
      [body, reply].forEach((proxy) => proxy.destroy());
    } catch (error) {
      fail(error);
    }
  };
  tell("ready");
}

const fail = (error) =>
  tell("failed", {
    message: String(error.message ?? error)
      .trim()
      .split("\n")
      .at(-1),
  });
serve().catch(fail);
