// The line to the table. A phone that sleeps or roams often loses it without being told, so it is pinged.

import { plainHttp, webSocket } from "./transports.js";

const PING_MS = 1000;
const SILENT_MS = 2500;
const RETRY_MS = 400;
// An attempt into a dead network gets no refusal, so each of its steps is soon given up.
const ATTEMPT_MS = 1500;
const WAKING_MS = 700;
// A tap that has waited longer than this for the table is no longer what its player wants.
const COMMAND_MS = 5000;

export class Link {
  constructor(query, { onMessage, onOnline }) {
    Object.assign(this, { query, onMessage, onOnline });
    this.transports = [webSocket, plainHttp];
    this.isOnline = false;
    this.socket = this.attempt = null;
    this.pending = new Map();
    this.prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.count = 0;
    this.race = {};
  }

  open() {
    const check = () => !document.hidden && this.check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("offline", check);
    setInterval(() => this.isOnline && this.ping(), PING_MS);
    this.connect();
  }

  send(message) {
    this.socket?.send(JSON.stringify(message));
  }

  /** In a game with a buzzer, the table times the link. */
  ping() {
    this.send({ type: "ping", timed: this.race.number !== undefined });
  }

  /** Call as each view is shown, with its `race`. */
  noteRace(number) {
    if (number !== this.race.number) this.race = { number, shownMs: performance.now() };
  }

  /** It counts from when this screen showed the question, however slow the link is. */
  buzz(command, step) {
    return this.command(command, step, { after_ms: Math.max(0, performance.now() - this.race.shownMs) });
  }

  /** Resolves to `{refused}`, or `{isLost}`. It keeps its id when sent again, so the table counts it once. */
  command(command, step, more) {
    const message = { type: "do", id: `${this.prefix}-${++this.count}`, step, command, ...more };
    return new Promise((resolve) => {
      this.pending.set(message.id, { message, resolve, until: Date.now() + COMMAND_MS });
      setTimeout(() => this.settle(message.id, { isLost: true }), COMMAND_MS);
      if (this.isOnline) this.send(message);
    });
  }

  settle(id, outcome) {
    this.pending.get(id)?.resolve(outcome);
    this.pending.delete(id);
  }

  async connect() {
    const attempt = (this.attempt = new AbortController());
    this.expectWithin(ATTEMPT_MS);
    try {
      await fetch("/hello", { method: "POST", signal: attempt.signal });
    } catch {
      if (attempt === this.attempt) this.drop();
    }
    if (attempt !== this.attempt) return;
    this.expectWithin(ATTEMPT_MS);
    this.parts = {};
    this.socket = this.transports[0](
      this.query,
      (message) => this.hear(message.type === "parts" ? this.joined(message.parts) : message),
      () => this.drop(),
    );
  }

  /** The whole view, from the fields that have changed. Its clock is as of when that field last came. */
  joined(parts) {
    const { own_board: own, ...view } = Object.assign(this.parts, parts);
    const { me, ...board } = { ...view.board, ...own };
    if (me) board.players = board.players.map((row) => (row.name === me.name ? { ...row, ...me } : row));
    return { type: "view", view: { ...view, board }, hasOldClock: !("clock" in parts) };
  }

  hear(message) {
    // The timers of a hidden page run too seldom to judge by.
    if (document.hidden) clearTimeout(this.timer);
    else this.expectWithin(SILENT_MS);
    if (message.type === "done") this.settle(message.id, message);
    else if (message.type !== "pong") this.onMessage(message);
    else if (message.number) this.send({ type: "echo", number: message.number });
    if (this.isOnline || message.type !== "view") return;
    this.isOnline = true;
    // By the date, since a locked phone's timers stand still.
    for (const { message: again, until } of this.pending.values()) if (Date.now() < until) this.send(again);
    this.onOnline(true);
  }

  /** The phone has woken or its network has changed. */
  check() {
    if (!this.isOnline) return this.drop(0);
    this.send({ type: "ping" });
    this.expectWithin(WAKING_MS);
  }

  expectWithin(spanMs) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(0), spanMs);
  }

  drop(retryMs = RETRY_MS) {
    this.attempt?.abort();
    // The table said hello, yet no view came. Some Safaris hang every WebSocket to a numeric address so.
    if (this.socket && !this.isOnline) this.transports.reverse();
    this.socket?.close();
    this.socket = this.attempt = null;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), retryMs);
    this.isOnline = false;
    this.onOnline(false);
  }
}
