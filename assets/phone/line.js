// A socket to the table that keeps itself open.

const PING_EVERY = 3000;
const SILENCE = 8000;
const FIRST_RETRY = 400;
const LONGEST_RETRY = 4000;
const GOING_AWAY = 1001;

/**
 * @typedef {object} LineListener
 * @property {() => void} opened
 * @property {(message: Message) => void} heard
 * @property {(failuresInARow: number, tableClosed: boolean) => void} lost
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #tableClosed = false;
  #stopped = false;
  #listener;

  /** @param {LineListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  start() {
    // A phone that has slept may hold a dead socket that still looks open.
    const wake = () => document.hidden || this.#stopped || this.#connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    setInterval(() => this.send({ type: "ping" }), PING_EVERY);
    this.#connect();
  }

  stop() {
    this.#stopped = true;
    this.#hangUp();
    clearTimeout(this.#timer);
  }

  /** @param {Act} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#hangUp();
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#listener.opened();
    this.#socket.onclose = ({ code }) => {
      this.#tableClosed ||= code === GOING_AWAY;
      this.#lose();
    };
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.#tableClosed = false;
      this.#after(SILENCE, () => this.#lose());
      this.#listener.heard(JSON.parse(event.data));
    };
    this.#after(SILENCE, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    this.#after(Math.min(FIRST_RETRY * 2 ** this.#failures, LONGEST_RETRY), () => this.#connect());
    this.#failures += 1;
    this.#listener.lost(this.#failures, this.#tableClosed);
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
