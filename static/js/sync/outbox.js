// Commands that the server has not confirmed. Each is stored alone, so two tabs cannot lose one.

import { sameCell, sameHand } from "../golf/game.js";

/** 64 random bits in hexadecimal. `crypto.randomUUID` does not exist over plain HTTP. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @type {(a: GameRef, b: GameRef) => boolean} */
export const sameGame = (a, b) => a.group === b.group && a.game === b.game;

export class Outbox {
  #store;

  /** @param {import("./storage.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Oldest first, for one game or for all. @param {GameRef} [ref] */
  list(ref) {
    /** @type {Waiting[]} */
    const all = this.#store.all("2:command:");
    return all.filter((one) => !ref || sameGame(one, ref)).sort((a, b) => a.order - b.order);
  }

  /** @type {(ref: GameRef, command: Command, by: number | null, id?: string) => Waiting} */
  add({ group, game }, command, by, id = newId()) {
    const order = (this.list().at(-1)?.order ?? 0) + 1;
    return this.put({ id, group, game, order, by, command });
  }

  /** @param {Waiting} waiting */
  put(waiting) {
    this.#store.set(`2:command:${waiting.id}`, waiting);
    return waiting;
  }

  /** @param {string} id */
  drop(id) {
    this.#store.remove(`2:command:${id}`);
  }

  /**
   * Record the server's answer. If the command corrected one that is held, only the correction
   * is worth asking about, and if it took that one back, neither is.
   * @type {(waiting: Waiting, refusal?: Waiting["refusal"]) => void}
   */
  settle(waiting, refusal) {
    const all = this.list(waiting);
    // Another tab may have dealt with it meanwhile.
    if (!all.some(({ id }) => id === waiting.id)) return;
    const { command } = waiting;
    const earlier = all.find((held) => held.refusal && corrects(command, held.command));
    if (!refusal || (earlier && corrects(earlier.command, command))) this.drop(waiting.id);
    else this.put({ ...waiting, refusal });
    if (earlier) this.drop(earlier.id);
  }
}

/** Whether one command replaces what another wrote. @type {(later: Command, earlier: Command) => boolean} */
function corrects(later, earlier) {
  if (later.kind === "hand" && earlier.kind === "hand") {
    return sameCell(later, earlier) && sameHand(later.saw, earlier.hand);
  }
  if (later.kind === "knock" && earlier.kind === "knock") {
    return later.hole === earlier.hole && later.saw === earlier.seat;
  }
  return later.kind === "length" && earlier.kind === "length" && later.saw === earlier.length;
}
