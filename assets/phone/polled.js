// Stands in for a WebSocket, by plain requests: one always waits for news, and others carry what the page says.

const LOST = 1006;
const MOST_AT_ONCE = 12;
const GAP_MS = 20; // Each request is a connection, and the game limits those.

export class PolledSocket {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  readyState = 1; // Open, as a WebSocket says it.
  #id = "";
  /** @type {string[]} */
  #unsent = [];
  #isSending = false;
  #isClosed = false;

  constructor() {
    queueMicrotask(() => this.onopen?.());
  }

  /** @param {string} text */
  send(text) {
    this.#unsent.push(text);
    if (!this.#isSending) this.#speak();
  }

  close() {
    this.#isClosed = true;
  }

  /** One request at a time, so that messages stay in order. The first opens the line. */
  async #speak() {
    this.#isSending = true;
    while (this.#unsent.length && !this.#isClosed) {
      const gap = new Promise((resolve) => setTimeout(resolve, GAP_MS));
      const { id } = await this.#ask(this.#unsent.splice(0, MOST_AT_ONCE));
      if (id && !this.#id) {
        this.#id = id;
        this.#listen();
      }
      await gap;
    }
    this.#isSending = false;
  }

  async #listen() {
    while (!this.#isClosed) await this.#ask([]);
  }

  /** @param {string[]} texts */
  async #ask(texts) {
    const query = new URLSearchParams([["id", this.#id], ...texts.map((text) => ["say", text])]);
    /** @type {{id?: string, messages: string[], closed: number}} */
    const answer = await fetch(`line?${query}`, { cache: "no-store" })
      .then((response) => response.json())
      .catch(() => ({ messages: [], closed: LOST }));
    for (const data of answer.messages) this.onmessage?.({ data });
    if (answer.closed) {
      this.close();
      this.onclose?.({ code: answer.closed });
    }
    return answer;
  }
}
