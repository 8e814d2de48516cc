// The game as this phone knows it: the server's state, with the outbox laid over it.

import { pageData } from "./dom.js";
import { watch } from "./live.js";
import { keep, recall } from "./storage.js";

const page = pageData();
const api = `/api${page.url}`;

/** @param {Hand | null} [hand] */
const content = (hand) =>
  hand && { cards: hand.cards, total: hand.total, adjustment: hand.adjustment };

/** @type {(a?: Hand | null, b?: Hand | null) => boolean} */
export const same = (a, b) => JSON.stringify(content(a) ?? 0) === JSON.stringify(content(b) ?? 0);

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a.hole === b.hole && a.seat === b.seat;

class Table {
  /** @type {State} */
  state = page.state;
  /** @type {string} */
  url = page.url;
  group = `${page.group}`;
  name = `${page.group}:${page.state.id}`;
  online = true;
  /** The link has been replaced. Waiting hands are kept for the new one. */
  gone = false;
  onchange = () => {};
  /** @type {(write: Write, before: State) => void} */
  onsaved = () => {};
  #busy = false;
  #retry = 0;
  #etag = "";
  /** @type {number | null} The revision last heard of, or 0 to look regardless. */
  #wanted = null;

  start() {
    watch(`${api}/events`, (revision) => this.look(revision));
    this.#sync();
  }

  look(revision = 0) {
    this.#wanted = revision;
    this.#sync();
  }

  /** Read afresh each time, because another tab may be using it too. @returns {Write[]} */
  get outbox() {
    return (page.canEdit && recall(`outbox:${this.name}`)) || [];
  }

  set outbox(writes) {
    keep(`outbox:${this.name}`, writes);
  }

  /** In table order. */
  get players() {
    return [...this.state.players].sort((a, b) => a.order - b.order);
  }

  /** @param {number | null} [seat] */
  player(seat) {
    return this.state.players.find((player) => player.seat === seat);
  }

  /** @param {number} hole */
  playing(hole) {
    return this.players.filter((p) => p.first_hole <= hole && hole <= (p.last_hole ?? hole));
  }

  /** @param {number} hole */
  missing(hole) {
    const { outbox } = this;
    return this.playing(hole).filter(({ seat }) => !this.hand({ hole, seat }, outbox));
  }

  /** @param {Cell} cell */
  stored(cell) {
    return this.player(cell.seat)?.holes[cell.hole - 1] ?? null;
  }

  /** @param {Cell} cell */
  hand(cell, outbox = this.outbox) {
    const write = outbox
      .filter((w) => w.hand !== undefined && !w.trouble && sameCell(w, cell))
      .pop();
    return write ? (write.hand ?? null) : this.stored(cell);
  }

  /** A seat, 0 for nobody, or undefined if the table has not said. @param {number} hole */
  knocker(hole) {
    const write = this.outbox.filter((w) => w.knock && !w.trouble && w.hole === hole).pop();
    const stored = this.state.knockers[hole];
    return write?.seat ?? (stored === null ? 0 : stored);
  }

  /** @param {Omit<Write, "id">} write */
  send(write) {
    // `crypto.randomUUID` does not exist over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const hand = content(write.hand);
    this.outbox = [...this.outbox, { ...write, hand, id, trouble: undefined }];
    // It is safe in the outbox, so the card can be drawn first.
    requestAnimationFrame(() => setTimeout(() => this.#sync()));
  }

  /** @param {Write} write */
  forget(write) {
    this.outbox = this.outbox.filter(({ id }) => id !== write.id);
  }

  /**
   * Throws unless the app itself answered, and can do so again.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async call(method, path, body) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 8000);
    const response = await fetch(api + path, {
      method,
      body: JSON.stringify(body),
      headers: body ? { "Content-Type": "application/json" } : { "If-None-Match": this.#etag },
      cache: "no-store",
      signal: stop.signal,
    });
    const { status, ok } = response;
    const answer = status === 304 ? this.state : await response.json();
    this.gone = status === 404;
    if (this.gone || status === 429 || status >= 500) throw new Error(answer.error);
    return { status, ok, answer, etag: response.headers.get("ETag") ?? "" };
  }

  /** One request at a time, so that writes arrive in order and states are never out of order. */
  async #sync() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (;;) {
        const write = this.outbox.find(({ trouble }) => !trouble);
        if (write) await this.#deliver(write);
        else if (this.#wanted === null || (this.online && this.#wanted === this.state.revision))
          break;
        else {
          this.#wanted = null;
          this.#accept(await this.call("GET", ""));
        }
        this.online = true;
        this.onchange();
      }
      this.#wanted = null;
    } catch {
      this.online = false;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.look(), 2000);
    }
    this.#busy = false;
    this.onchange();
  }

  /** @param {Write} write */
  async #deliver(write) {
    const { hole, seat, hand, saw, to, by, id: change_id } = write;
    // The cell may hold what the person saw under a newer version: their own earlier write.
    const stored = this.stored(write);
    const version = write.knock ? undefined : (same(stored, saw) ? stored : saw)?.version;
    const path = `/holes/${hole}/seats/${seat}`;
    const body = { ...(hand ?? to), version, by, change_id };
    /** @type {[string, string, object?]} */
    let request = to ? ["POST", `${path}/swap`, body] : ["PUT", path, body];
    if (write.knock) request = ["PUT", `/holes/${hole}/knocker`, { ...body, seat: seat || null }];
    if (hand === null)
      request = ["DELETE", `${path}?${new URLSearchParams(JSON.parse(JSON.stringify(body)))}`];
    const reply = await this.call(...request);
    if (reply.ok) {
      const before = this.state;
      this.forget(write);
      this.#accept(reply);
      return this.onsaved(write, before);
    }
    const { error, hand: theirs } = reply.answer;
    this.#accept(await this.call("GET", ""));
    if (reply.status === 409 && same(theirs, saw) && theirs?.version !== version) return;
    // If the person has since corrected this hand, only the correction is worth asking about.
    const later = this.outbox.filter(
      (w) => w.knock === write.knock && !w.to === !to && sameCell(w, write),
    );
    if (later.pop()?.id !== write.id) return this.forget(write);
    this.outbox = this.outbox.map((w) =>
      w.id === write.id ? { ...w, trouble: { error, theirs } } : w,
    );
  }

  /** @param {{answer: State, etag: string}} reply */
  #accept({ answer, etag }) {
    if (!answer.players) throw new Error("Not the scorekeeper's answer");
    this.state = answer;
    this.#etag = etag;
  }
}

export const table = new Table();
