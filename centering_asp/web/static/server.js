// Calls to the server. Each carries whole texts, so one that is lost can simply be made again.

const ANSWER_MS = 150_000;
const RETRY_MS = 1000;

/** The server has answered, and the answer is no. */
export class Refusal extends Error {
  constructor(problems) {
    super(problems.map(({ file, message, hint }) => `${file ? `${file}: ` : ""}${message}. ${hint ?? ""}`).join("\n"));
    this.problems = problems;
  }
}

let send = (route, { signal, ...request }) =>
  fetch(route, { ...request, signal: AbortSignal.any([AbortSignal.timeout(ANSWER_MS), signal].filter(Boolean)) });

/** Puts something else in the server's place. It is called as `fetch` is. */
export const answerWith = (other) => (send = other);

/** `body` is a file, or else is sent as JSON. */
export async function post(route, body, signal) {
  const isFile = body instanceof Blob;
  const response = await send(route, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  const { problems } = await response.json().catch(() => ({}));
  throw new Refusal(problems ?? [{ severity: "error", message: `the server failed, with status ${response.status}` }]);
}

export const describeFailure = (error) => (error instanceof Refusal ? error.message : "The server does not answer.");

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Asks until it is answered. A new question ends the one before, whose answer is then never delivered. */
export class Asker {
  #current = new AbortController();

  constructor(route, pauseMs, onReachable = () => {}) {
    Object.assign(this, { route, pauseMs, onReachable });
  }

  async ask(question, deliver) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    await pause(this.pauseMs);
    while (!signal.aborted) {
      const answer = await post(this.route, question, signal)
        .then((response) => response.json())
        .catch((error) => (error instanceof Refusal ? error : null));
      if (signal.aborted) return;
      this.onReachable(answer !== null);
      if (answer) return deliver(answer);
      await pause(RETRY_MS);
    }
  }
}
