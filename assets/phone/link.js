// The connection to the game. It comes back by itself, and loses or repeats no press.
/** @import { State, Welcome } from "./protocol.js" */
import { recall, remember } from "./dom.js";
import { PolledSocket } from "./polled.js";

const PING_MS = 2000;
const SILENCE_MS = 5000;
const OPENING_MS = 2500;
const RETRY_MS = [100, 500, 1000, 2000];
const OPEN = 1;
const NOT_FOUND = 404;
const BACK_LATER = 4003;
const FINAL_CODES = [4000, 4001, 4002, NOT_FOUND];

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(state: State) => void} told
 * @property {() => void} lost
 * @property {(code: number) => void} dismissed
 */

export class Link {
  token = recall("token");
  /** @type {WebSocket | PolledSocket | null} */
  #socket = null;
  /** @type {{n: number}[]} */
  #unacknowledged = [];
  #count = 0;
  #welcomed = false;
  #heardAt = 0;
  #failures = 0;
  #polls = false;
  #socketsHaveWorked = false;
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
    const socket = this.#open();
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = (/** @type {{data: string}} */ event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (/** @type {{code: number}} */ { code }) => this.#closed(code);
    setTimeout(() => this.#socket === socket && !this.#welcomed && !this.#polls && this.#closed(0), OPENING_MS);
  }

  #open() {
    try {
      if (!this.#polls) return new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
    } catch {
      this.#polls = true; // A locked-down browser has none.
    }
    return new PolledSocket();
  }

  /** Sent again after a drop, until the game has it. @param {object} intent */
  deliver(intent) {
    if (!this.#welcomed) return;
    this.send(intent);
    this.#unacknowledged.push({ ...intent, n: this.#count });
  }

  /** For motion, which is worthless when late. @param {object} intent */
  send(intent) {
    if (this.#welcomed) this.#write({ ...intent, n: ++this.#count });
  }

  /** A socket may be closing long before it says so. @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === OPEN) this.#socket.send(JSON.stringify(message));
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
      this.#count = 0;
      remember("token", this.token);
    }
    if (welcome.ack === 0) this.#unacknowledged = []; // A game that was started again cannot tell what it took.
    this.#count = Math.max(this.#count, welcome.ack);
    this.#welcomed = true;
    this.#socketsHaveWorked ||= !this.#polls;
    this.#failures = 0;
    for (const intent of this.#unacknowledged) this.#write(intent);
    this.#listener.welcomed(welcome);
  }

  /** A lost network closes nothing: it only goes quiet. */
  #check() {
    if (!this.#socket) return;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#closed(0);
    else if (this.#welcomed) this.#write({ do: "ping" });
  }

  /** @param {number} code */
  async #closed(code) {
    const wasRefused = !this.#welcomed && code < FINAL_CODES[0];
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
    const status = wasRefused ? await statusOfThePage() : 0;
    // Safari fails WebSockets to a local address now and then, while plain requests get through.
    this.#polls = status === 200 || (this.#polls && !this.#socketsHaveWorked);
    const why = status === NOT_FOUND ? NOT_FOUND : code; // Another party has another secret.
    if (FINAL_CODES.includes(why) || why === BACK_LATER) this.#listener.dismissed(why);
    else if (status !== 200 || this.#failures) this.#listener.lost();
    if (FINAL_CODES.includes(why)) return;
    setTimeout(() => this.connect(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
  }
}

/** 0 if the game does not answer. */
async function statusOfThePage() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), OPENING_MS);
  const response = await fetch(location.href, { cache: "no-store", signal: patience.signal }).catch(() => null);
  return response?.status ?? 0;
}
