// The games on this phone: the server's last copy of each, with the waiting commands laid over it.

import { apply } from "../golf/commands.js";
import { canonical, holesOf, newGame } from "../golf/game.js";
import { Groups } from "./groups.js";
import { newId, Outbox, sameGame } from "./outbox.js";
import { carryOver, formatOneNames } from "./upgrade.js";

// Besides any that have something waiting.
const GAMES_KEPT = 10;

/** @type {(ref: GameRef) => string} */
const storedName = ({ group, game }) => `${group}:${game}`;

/** All that decides whether a hand can be stored. @param {Game} game */
const terms = ({ rules, length, playoffs, seats, removed }) =>
  canonical([rules, length, playoffs, seats, removed]);

export class Games {
  /** @param {import("./storage.js").Store} store */
  constructor(store) {
    this.store = store;
    this.groups = new Groups(store);
    this.outbox = new Outbox(store);
  }

  /** Every game here, the one opened last first. @returns {GameRef[]} */
  list() {
    const kept = this.store.names("2:game:").map((name) => name.slice("2:game:".length));
    const opened = this.#opened().filter((name) => kept.includes(name));
    return [...new Set([...opened, ...kept])].map((name) => {
      const [group, game] = name.split(":");
      return { group, game };
    });
  }

  /** The server's copy. @type {(ref: GameRef) => Game | null} */
  stored(ref) {
    return this.store.get(`2:game:${storedName(ref)}`);
  }

  /** The game as this phone sees it. @param {GameRef} ref */
  seen(ref) {
    const stored = this.stored(ref);
    const commands = this.outbox.list(ref).flatMap((one) => (one.refusal ? [] : one.command));
    return stored && commands.reduce(apply, stored);
  }

  /** This phone's own version, for a file: with the held hands too, and long enough for them. @param {GameRef} ref */
  own(ref) {
    const [stored, waiting] = [this.stored(ref), this.outbox.list(ref)];
    if (!stored) return null;
    const hands = waiting.flatMap(({ command }) => (command.kind === "hand" ? command : []));
    const last = Math.max(...hands.map(({ hole }) => hole));
    const length = last > holesOf(stored) ? last : stored.length;
    // A held change of length could clear the other phones' hands.
    const wanted = waiting.filter(
      ({ command, refusal }) => !(refusal && command.kind === "length"),
    );
    return wanted
      .map(({ command }) => command)
      .reduce(apply, { ...stored, length, removed: false });
  }

  /** @type {(group: string, game: Game) => void} */
  receive(group, game) {
    // The group may have been forgotten while the request was on its way.
    if (!this.groups.get(group)) return;
    const ref = { group, game: game.id };
    const before = this.stored(ref);
    this.store.set(`2:game:${storedName(ref)}`, game);
    if (before?.revision && terms(before) !== terms(game)) this.outbox.retry(ref);
    carryOver(this, ref, game);
  }

  /** @type {(group: string, command: StartCommand) => string} Returns the new game's id. */
  start(group, command) {
    const game = newGame(command, newId(), new Date().toISOString());
    this.outbox.add({ group, game: game.id }, command, null);
    this.receive(group, game);
    return game.id;
  }

  /** The id of the game that comes after this one. @param {GameRef} ref */
  next(ref) {
    const started = this.outbox
      .list()
      .reverse()
      .find(({ command }) => command.kind === "start" && command.follows === ref.game);
    return started?.game ?? this.stored(ref)?.rematch ?? null;
  }

  /**
   * Another phone began the same game, so this one's commands go to that.
   * @type {(ref: GameRef, id: string) => void}
   */
  merge(ref, id) {
    const into = { ...ref, game: id };
    for (const waiting of this.outbox.list(ref)) this.outbox.put({ ...waiting, game: id });
    const entry = this.entry(ref);
    if (entry) this.keepEntry(into, entry);
    this.discard(ref, id);
  }

  /** Give up a game that only this phone has. Links to it lead to another. @type {(ref: GameRef, id: string) => void} */
  discard(ref, id) {
    this.store.set(`2:moved:${storedName(ref)}`, id);
    for (const waiting of this.outbox.list(ref)) this.outbox.drop(waiting.id);
    this.#remove(ref);
  }

  /** @type {(ref: GameRef) => GameRef} */
  resolve(ref) {
    return { ...ref, game: this.store.get(`2:moved:${storedName(ref)}`) ?? ref.game };
  }

  /** Where entry stood. @type {(ref: GameRef) => Progress | null} */
  entry(ref) {
    return this.store.get(`2:entry:${storedName(ref)}`);
  }

  /** @type {(ref: GameRef, progress: Progress) => void} */
  keepEntry(ref, progress) {
    const name = `2:entry:${storedName(ref)}`;
    if (JSON.stringify(progress) !== JSON.stringify(this.entry(ref)))
      this.store.set(name, progress);
  }

  /** @param {GameRef} ref */
  markOpened(ref) {
    const opened = [...new Set([storedName(ref), ...this.#opened()])];
    this.store.set("2:opened", opened.slice(0, GAMES_KEPT));
    this.prune(GAMES_KEPT);
  }

  /** Drop all but the latest games. One that has anything unsent stays. @param {number} count */
  prune(count) {
    const waiting = this.outbox.list();
    for (const ref of this.list().slice(count)) {
      if (!waiting.some((one) => sameGame(one, ref))) this.#remove(ref);
    }
  }

  /** Remove every trace of a group, whether or not it has been sent. @param {string} group */
  forget(group) {
    for (const one of this.outbox.list()) if (one.group === group) this.outbox.drop(one.id);
    const names = this.store.names("2:").filter((name) => name.split(":")[2] === group);
    for (const name of [...names, ...formatOneNames(this.store, group)]) this.store.remove(name);
    const others = this.#opened().filter((name) => !name.startsWith(`${group}:`));
    this.store.set("2:opened", others);
    this.store.set("2:forgot", [...this.forgotten(), group]);
  }

  /** The ids of groups that were forgotten, and not opened since. */
  forgotten() {
    const ids = /** @type {string[] | null} */ (this.store.get("2:forgot")) ?? [];
    return [...new Set(ids)].filter((id) => !this.groups.get(id));
  }

  /** @returns {string[]} */
  #opened() {
    return this.store.get("2:opened") ?? [];
  }

  /** @param {GameRef} ref */
  #remove(ref) {
    for (const kind of ["game", "entry"]) this.store.remove(`2:${kind}:${storedName(ref)}`);
  }
}
