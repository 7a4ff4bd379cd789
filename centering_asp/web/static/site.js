// A site has no server. Its page loads this first, and so asks a Web Worker that runs the same Python.

import { $, element } from "./dom.js";
import { answerWith } from "./server.js";

const JOB_SECONDS = 60;
const UNPROCESSABLE = 422;
const RETRY_MS = 5000;
const NO_SPACY = "Paste text needs spaCy, which cannot run in a browser. `centering serve` has it.";

const refusal = (message, hint = "") => JSON.stringify({ problems: [{ severity: "error", message, hint }] });
const TOO_LONG = refusal(`the work took longer than the limit of ${JOB_SECONDS} s in all`);
const CRASHED = refusal(
  "clingo crashed on these rules",
  "The usual causes are a term that nests too deeply, and running out of memory.",
);

const [words, bar] = [element("span"), element("progress", { ariaLabel: "Loading" })];
const loading = element("div", { id: "loading", role: "status" }, words, bar);

/** Without a `share`, the bar shows only that something goes on. */
function showProgress(text, share) {
  words.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  $("#results").before(loading);
}

/** Does one job at a time. clingo cannot be interrupted, so a job that overruns ends with its worker. */
class Solver {
  #waiting = [];
  #worker;
  #isReady;
  #job;
  #timers = {};

  constructor(onReady) {
    this.onReady = onReady;
    this.#start();
  }

  /** As `fetch`. */
  ask(route, { body, signal }) {
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#waiting.push({ route, body, signal, resolve });
      this.#next();
    });
  }

  #start() {
    showProgress("Starting Python and clingo…");
    this.#isReady = false;
    this.#worker = new Worker("site-worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#hear({ kind: "failed", message });
  }

  #hear(news) {
    switch (news.kind) {
      case "progress": {
        const megabytes = [news.loaded, news.total].map((bytes) => (bytes / 1e6).toFixed(1)).join(" of ");
        if (news.loaded === news.total) return showProgress("Starting Python and clingo…");
        return showProgress(`Loading Python and clingo: ${megabytes} MB`, news.loaded / news.total);
      }
      case "ready":
        loading.remove();
        this.#isReady = true;
        this.onReady();
        return this.#next();
      case "watch":
        return this.#limit("clingo", news.seconds, news.overrun);
      case "release":
        return clearTimeout(this.#timers.clingo);
      case "reply":
        return this.#finish(news.body, { status: news.status, headers: { "Content-Type": news.type } });
      case "failed":
        console.warn(news.message);
        if (this.#job) return this.#end(CRASHED);
        this.#stop();
        showProgress(`Python and clingo could not be loaded (${news.message ?? "no answer"}). Trying again…`);
        setTimeout(() => this.#start(), RETRY_MS);
    }
  }

  #next() {
    if (this.#job || !this.#isReady) return;
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (!(this.#job = this.#waiting.shift())) return;
    this.#limit("job", JOB_SECONDS, TOO_LONG);
    this.#worker.postMessage({ route: this.#job.route, body: new Blob([this.#job.body]) });
  }

  #limit(name, seconds, reply) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(() => this.#end(reply), seconds * 1000);
  }

  #stop() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#isReady = false;
  }

  #end(reply) {
    this.#stop();
    this.#start();
    this.#finish(reply, { status: UNPROCESSABLE });
  }

  #finish(body, details) {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#job.resolve(new Response(body, details));
    this.#job = null;
    this.#next();
  }
}

// By then the large files are in the cache, and are not fetched twice. Plain http has no service workers.
const keepForOffline = () =>
  navigator.serviceWorker?.register("site-offline.js", { updateViaCache: "none" }).catch(console.warn);

const solver = new Solver(() => queueMicrotask(keepForOffline));
answerWith((route, request) => solver.ask(route, request));
$("#results").replaceChildren();
$("#paste").after(element("p", { id: "no-spacy", className: "hint" }, NO_SPACY));
