// The connection to the game. It comes back by itself, and loses or repeats no press.
/** @import { State, Welcome } from "./protocol.js" */

const PING_MS = 2000;
const SILENCE_MS = 5000;
const RETRY_MS = [100, 500, 1000, 2000];
const NOT_FOUND = 404;
const FINAL_CODES = [4000, 4001, 4002, NOT_FOUND];

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(state: State) => void} told
 * @property {() => void} lost
 * @property {(code: number) => void} dismissed
 */

export class Link {
  token = storedToken();
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{n: number}[]} */
  #unacknowledged = [];
  #count = 0;
  #welcomed = false;
  #heardAt = 0;
  #failures = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#check(), PING_MS);
    // Timers stand still while a phone is locked.
    document.addEventListener("visibilitychange", () => this.#check());
    addEventListener("online", () => this.#check());
  }

  connect() {
    if (this.#socket) return;
    const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = async ({ code }) => {
      const stale = !this.#welcomed && (await linkIsStale());
      if (this.#socket === socket) this.#closed(stale ? NOT_FOUND : code);
    };
  }

  /** Sent again after a drop, until the game has it. @param {object} intent */
  deliver(intent) {
    if (!this.#welcomed) return;
    this.send(intent);
    this.#unacknowledged.push({ ...intent, n: this.#count });
  }

  /** For motion, which is worthless when late. @param {object} intent */
  send(intent) {
    if (this.#welcomed) this.#socket?.send(JSON.stringify({ ...intent, n: ++this.#count }));
  }

  /** @param {State | Welcome | {type: "pong"}} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "pong") return;
    this.#unacknowledged = this.#unacknowledged.filter(({ n }) => n > message.ack);
    if (message.type === "state") this.#listener.told(message);
    else this.#resume(message);
  }

  /** @param {Welcome} welcome */
  #resume(welcome) {
    if (welcome.token !== this.token) {
      this.token = welcome.token;
      this.#unacknowledged = [];
      this.#count = 0;
      storeToken(this.token);
    }
    this.#count = Math.max(this.#count, welcome.ack);
    this.#welcomed = true;
    this.#failures = 0;
    for (const intent of this.#unacknowledged) this.#socket?.send(JSON.stringify(intent));
    this.#listener.welcomed(welcome);
  }

  /** A lost network closes nothing: it only goes quiet. */
  #check() {
    if (!this.#socket) return;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#closed(0);
    else if (this.#welcomed) this.#socket.send(JSON.stringify({ do: "ping" }));
  }

  /** @param {number} code */
  #closed(code) {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
    if (FINAL_CODES.includes(code)) {
      this.#listener.dismissed(code);
    } else {
      this.#listener.lost();
      setTimeout(() => this.connect(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    }
  }
}

/** A game that was started again has a new secret. Trying on would be of no use. */
async function linkIsStale() {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  return response?.status === NOT_FOUND;
}

// A browser that blocks cookies throws at any use of storage. The seat then lasts until a reload.
function storedToken() {
  try {
    return localStorage.getItem(location.pathname) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} token */
function storeToken(token) {
  try {
    localStorage.setItem(location.pathname, token);
  } catch {}
}
