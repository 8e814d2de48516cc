// JSON in `localStorage`. A value that the browser refuses to store is kept in memory instead.

import { ROOT } from "./addresses.js";

// Two servers under different paths of one host share the browser's storage.
const PREFIX = `golf${ROOT}:`;
// More than a whole game of waiting hands, so that the warning comes while there is still room.
const SPARE_ROOM = 100_000;

export class Store {
  /** @type {Map<string, unknown>} */
  #read = new Map();
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #retired = new Set();
  /** @type {string[] | null} */
  #names = null;
  #backend;
  #cramped = false;

  /** @param {Storage | null} backend null if the browser blocks storage altogether. */
  constructor(backend) {
    this.#backend = backend;
  }

  /** Whether closing the page would lose something. */
  get losing() {
    return this.#unsaved.size > 0;
  }

  /** Whether storage has failed, or is nearly full. */
  get atRisk() {
    return this.#cramped || this.losing;
  }

  /** Whether there is room to spare. */
  checkRoom() {
    this.#cramped = !this.#write("spare", "x".repeat(SPARE_ROOM));
    this.remove("spare");
    return !this.#cramped;
  }

  /** Call this when another tab may have written. */
  refresh() {
    this.#read.clear();
    this.#names = null;
  }

  /**
   * Returns the same object each time, until the value changes.
   * @template T
   * @param {string} name
   * @returns {T | null}
   */
  get(name) {
    if (this.#retired.has(name)) return null;
    if (this.#unsaved.has(name)) return /** @type {T} */ (this.#unsaved.get(name));
    if (!this.#read.has(name)) this.#read.set(name, parse(this.#backend?.getItem(PREFIX + name)));
    return /** @type {T | null} */ (this.#read.get(name));
  }

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    if (!this.names(name).includes(name)) this.#names?.push(name);
    this.#unsaved.set(name, value);
    // Earlier failures are tried again, since there may be room by now.
    for (const [key, unsaved] of this.#unsaved) {
      if (!this.#write(key, JSON.stringify(unsaved))) continue;
      this.#read.set(key, unsaved);
      this.#unsaved.delete(key);
    }
    this.#removeRetired();
  }

  /** Hide a key at once, but delete it only when whatever replaces it has been stored. @param {string} name */
  retire(name) {
    this.#retired.add(name);
    this.#removeRetired();
  }

  #removeRetired() {
    if (!this.losing) for (const name of this.#retired) this.remove(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#backend?.removeItem(PREFIX + name);
    this.#read.delete(name);
    this.#unsaved.delete(name);
    this.#retired.delete(name);
    this.#names &&= this.#names.filter((other) => other !== name);
  }

  /** @param {string} start */
  names(start) {
    if (!this.#names) {
      const keys = Object.keys(this.#backend ?? {}).filter((key) => key.startsWith(PREFIX));
      const stored = keys.map((key) => key.slice(PREFIX.length));
      this.#names = [...new Set([...stored, ...this.#unsaved.keys()])];
    }
    return this.#names.filter((name) => name.startsWith(start));
  }

  /**
   * @template T
   * @param {string} start
   * @returns {T[]}
   */
  all(start) {
    return this.names(start).flatMap((name) => /** @type {T | null} */ (this.get(name)) ?? []);
  }

  /** @type {(name: string, text: string) => boolean} */
  #write(name, text) {
    try {
      this.#backend?.setItem(PREFIX + name, text);
      return Boolean(this.#backend);
    } catch {
      return false;
    }
  }
}

/** @param {string | null | undefined} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Merely naming `localStorage` throws where the browser blocks it. */
export function browserStore() {
  try {
    return new Store(localStorage);
  } catch {
    return new Store(null);
  }
}

/** Where a tab tells the others that a language was chosen. */
export const languageChannel = () => new BroadcastChannel(`${PREFIX}language`);
