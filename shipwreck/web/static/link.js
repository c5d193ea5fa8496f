// The link to the server. Calls go one at a time and are sent again until they get through.

/** @import { View } from "./types.js" */

const PATIENCE = 8000;
const RETRY = 1000;
/** The server speaks at least every 15 seconds. */
const SILENCE = 40000;

/**
 * One try. It throws if the server cannot be reached.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{status: number, data: any}>}
 */
export async function call(path, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const sending = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`/api/${path}`, { signal: abort.signal, ...sending });
    return { status: response.status, data: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

export class Link {
  /** Changes that the server has yet to acknowledge. */
  unsent = 0;
  connected = true;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {EventSource | undefined} */
  #stream;
  #timer = 0;
  #version = "";
  #seated = true;
  #tell;

  /**
   * @param {{view: (view: View) => void, refusal: (text: string) => void, status: () => void,
   *   unseated: (text: string) => void}} tell
   */
  constructor(tell) {
    this.#tell = tell;
    // A phone drops its stream without a word when it sleeps.
    const wake = () => document.hidden || this.#listen();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    this.#listen();
  }

  /**
   * Resolves to the server's reply, or to nothing if it refused.
   * @param {string} path
   * @param {object} [body]
   */
  send(path, body) {
    const changes = body ? 1 : 0;
    this.unsent += changes;
    const sent = this.#queue.then(async () => {
      const { status, data } = await this.#insist(path, body);
      this.unsent -= changes;
      if (status === 401) {
        this.#seated = false;
        this.#stream?.close();
        this.#tell.unseated(data.error);
      } else if (status !== 200) {
        this.#tell.refusal(data.error);
        if (body) this.send("view");
      } else if (data.version) {
        this.#version = data.version;
        this.#tell.view(data);
      }
      this.#tell.status();
      return status === 200 ? data : undefined;
    });
    this.#queue = sent.catch(() => {});
    this.#tell.status();
    return sent;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async #insist(path, body) {
    for (;;) {
      try {
        const reply = await call(path, body);
        this.connected = true;
        return reply;
      } catch {
        this.connected = false;
        this.#tell.status();
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /** @param {number} wait */
  #listenAgainIn(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#listen(), wait);
  }

  async #listen() {
    this.#stream?.close();
    clearTimeout(this.#timer);
    if (this.#seated) await Promise.resolve().then(() => this.send("view"));
    if (!this.#seated) return;
    this.#stream?.close();
    const stream = new EventSource("/api/events");
    this.#stream = stream;
    stream.addEventListener("alive", () => this.#listenAgainIn(SILENCE));
    stream.onerror = () => this.#listenAgainIn(RETRY);
    stream.onmessage = ({ data }) => {
      this.#listenAgainIn(SILENCE);
      this.#queue.then(() => data !== this.#version && this.send("view"));
    };
  }
}
