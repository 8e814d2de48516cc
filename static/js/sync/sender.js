// Talking to the server: one request at a time, so that commands arrive in order and a stale
// copy of a game never follows a newer one.

import { HAS_SERVER } from "../edition.js";
import { isDropped, matchSeats } from "../golf/succession.js";
import { LANGUAGE } from "../language.js";
import { pythonReady } from "../phone-edition/python.js";
import { apiPath, ROOT } from "./addresses.js";
import { claimant, keyOf } from "./groups.js";
import { gamesToCarryOver } from "./upgrade.js";

/** @typedef {{key: string, game: string | null}} Link */

// The phone's own Python may have to start again first.
const PATIENCE_MS = HAS_SERVER ? 8000 : 60_000;

class Unreachable extends Error {}

export class Sender {
  online = true;
  /** What the server last said of the open group. @type {Bootstrap | null} */
  bootstrap = null;
  /** What it last said of a finished game. @type {Boasts | null} */
  boasts = null;
  #games;
  #send;
  #onChange;
  /** Paths that gave a 404: a replaced link, or an erased group. @type {Set<string>} */
  #gone = new Set();
  /** Reads that are due, by path. They wait until every command is sent. @type {Map<string, () => Promise<void>>} */
  #reads = new Map();
  /** @type {Promise<void> | null} */
  #running = null;

  /**
   * @param {import("./games.js").Games} games
   * @param {Send} send
   * @param {() => void} onChange
   */
  constructor(games, send, onChange) {
    this.#games = games;
    this.#send = send;
    this.#onChange = onChange;
  }

  /** @param {Link} link */
  isGone({ key, game }) {
    if (this.#games.isGroupUnsent(this.#games.groups.openedBy(key)?.id)) return false;
    return this.#gone.has(apiPath(key, null)) || this.#gone.has(apiPath(key, game));
  }

  /** Fetch a game, unless the phone has that revision in its language. @type {(ref: GameRef, key: string, revision?: number) => void} */
  queueFetch(ref, key, revision) {
    this.#reads.set(apiPath(key, ref.game), async () => {
      const held = this.#games.stored(ref);
      const isCurrent = held && held.revision === revision && !isForeign(held) && this.online;
      // Revision 0 is a game that the server does not have yet.
      if (held?.revision !== 0 && !isCurrent) await this.#fetch(ref, key);
    });
  }

  /** Fetch the group's players and rules, and tell the server whose phone this is. @param {Link} link */
  queueBootstrap(link) {
    const known = () => Boolean(this.#games.groups.openedBy(link.key));
    const knownThen = known();
    this.#reads.set(apiPath(link.key, null), () =>
      this.#fetchBootstrap(link, () => knownThen && !known()),
    );
  }

  /** @param {Link} link */
  queueBoasts({ key, game }) {
    const path = `${apiPath(key, game)}/boasts`;
    this.#reads.set(path, async () => {
      const reply = await this.#call(path, "GET", path);
      if (reply.status === 200) this.boasts = reply.body;
    });
  }

  /** For a request that failed elsewhere. The phone is offline until the server answers. @param {Link} link */
  markOffline(link) {
    this.online = false;
    this.queueBootstrap(link);
  }

  /**
   * Fetch the games that an earlier release left writes for, and all that is in another language.
   * Returns whether anything is.
   */
  queueOutdated() {
    const games = this.#games;
    const foreign = games.list().filter((ref) => isForeign(games.stored(ref)));
    const groups = games.groups.list().filter(({ ruleSets }) => ruleSets.some(isForeign));
    for (const ref of [...gamesToCarryOver(games), ...foreign])
      this.queueFetch(ref, this.#keyFor(ref));
    for (const { id } of groups) this.#reads.set(`rules ${id}`, () => this.#fetchRuleSets(id));
    return foreign.length + groups.length > 0;
  }

  /** @param {Bootstrap} bootstrap */
  receiveBootstrap(bootstrap) {
    const { group, players, rule_sets } = bootstrap;
    this.#games.groups.learn(group);
    this.#games.groups.update(group.id, { players, ruleSets: rule_sets });
    this.bootstrap = bootstrap;
  }

  /** Send the outbox, then the queued reads, until none is left or the server is out of reach. */
  run() {
    this.#running ??= Promise.resolve().then(() => this.#work());
    return this.#running;
  }

  async #work() {
    try {
      for (let job = this.#nextJob(); job; job = this.#nextJob()) {
        await job();
        this.#onChange();
      }
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.online = false;
      this.#onChange();
    } finally {
      this.#running = null;
    }
  }

  /** @returns {(() => Promise<void>) | null} */
  #nextJob() {
    const waiting = this.#games.outbox
      .list()
      .find(
        (one) =>
          !one.refusal &&
          !this.#games.isHeld(one) &&
          !this.isGone({ key: this.#keyFor(one), game: this.#games.resolve(one).game }),
      );
    if (waiting) return () => this.#deliver(waiting);
    const [due] = this.#reads;
    if (!due) return null;
    const [path, read] = due;
    return async () => {
      await read();
      // The same path may have been queued again meanwhile.
      if (this.#reads.get(path) === read) this.#reads.delete(path);
    };
  }

  /** @param {Waiting} next */
  async #deliver(next) {
    // A tab that had not yet heard of a merge may have added this.
    if (this.#games.forward(next)) return;
    const waiting = this.#games.outbox.fold(next);
    if (!waiting) return;
    const { command, id, by } = waiting;
    if (command.kind === "start") return this.#start({ ...waiting, command });
    const path = apiPath(this.#keyFor(waiting), waiting.game);
    const reply = await this.#call(path, "POST", `${path}/commands`, {
      command,
      change_id: id,
      by,
      knows_next: waiting.knowsNext,
    });
    if (reply.status === 404) return;
    if (reply.status === 200) this.#accept(waiting, reply);
    else await this.#fetch(waiting, this.#keyFor(waiting));
    const game = this.#games.stored(waiting);
    if ([400, 409].includes(reply.status) && game && isDropped(game))
      this.#games.startAgain(waiting);
    else this.#games.outbox.recordReply(waiting, refusalIn(reply), game);
  }

  /** @param {WaitingStart} queued */
  async #start(queued) {
    const games = this.#games;
    const group = this.#keyFor(queued);
    const before = games.before(queued);
    const lookBack = () => games.stored(before)?.revision && this.#fetch(before, group);
    // A player may have been renamed there, which changes this command.
    await lookBack();
    const waiting = games.outbox.list(queued).find(({ id }) => id === queued.id);
    const mine = games.stored(queued);
    if (waiting?.command.kind !== "start") return;
    const { kind, tables, makesGroup, ...start } = waiting.command;
    const place = {
      group,
      new_group: makesGroup ? waiting.group : undefined,
      id: waiting.game,
      started_at: mine?.started_at,
      follows: before.game || undefined,
    };
    const saw_next = start.saw_next && games.resolve({ ...before, game: start.saw_next }).game;
    const given_up = games.outbox.list(waiting).length === 1 && Boolean(games.next(waiting));
    const body = { ...start, ...place, saw_next, given_up, by_player: true };
    const reply = await this.#call(apiPath(group, null), "POST", `${ROOT}/api/games`, body);
    if (reply.status === 404 && !makesGroup) return;
    // Fetching the bootstrap also puts the new group on this browser's front page.
    if (makesGroup && !this.#reads.has(apiPath(group, null)))
      this.queueBootstrap({ key: group, game: waiting.game });
    // The server may answer with the game that another phone began.
    const other = { ...waiting, game: reply.body.id };
    const fetched = other.game ? await this.#fetch(other, group) : reply;
    await lookBack();
    const refusal = refusalIn(reply) ?? refusalIn(fetched);
    const theirs = games.stored(other);
    if (refusal || !mine || !theirs || other.game === waiting.game)
      return games.outbox.recordReply(waiting, refusal);
    const seats = matchSeats(mine, theirs);
    if (mine.seats.every(({ number }) => seats[number])) games.merge(waiting, other.game, seats);
    else games.outbox.recordReply(waiting, { clash: true, error: "", other: other.game });
  }

  /** @type {(ref: GameRef, key: string) => Promise<Reply>} */
  async #fetch(ref, key) {
    const path = apiPath(key, ref.game);
    const reply = await this.#call(path, "GET", path, undefined, this.#games.stored(ref)?.etag);
    if (reply.status === 200) this.#accept(ref, reply);
    return reply;
  }

  /** @param {string} id A group's, which need not be the open one. */
  async #fetchRuleSets(id) {
    const group = this.#games.groups.get(id);
    if (!group?.ruleSets.some(isForeign)) return;
    const path = apiPath(keyOf(group), null);
    const reply = await this.#call(path, "GET", `${path}/phone`);
    if (reply.status === 200) this.#games.groups.update(id, { ruleSets: reply.body.rule_sets });
  }

  /** @type {(link: Link, isForgotten: () => boolean) => Promise<void>} */
  async #fetchBootstrap({ key, game }, isForgotten) {
    if (isForgotten()) return;
    const { groups } = this.#games;
    const path = apiPath(key, null);
    const reply = await this.#call(path, "GET", `${path}/phone${game ? `?game=${game}` : ""}`);
    if (reply.status !== 200 || isForgotten()) return;
    /** @type {Bootstrap} */
    const bootstrap = reply.body;
    const { id, can_edit } = bootstrap.group;
    this.receiveBootstrap(bootstrap);
    const stored = game && can_edit && this.#games.stored({ group: id, game });
    const claim = groups.get(id)?.claim;
    const me = claim && stored && stored.revision > 0 ? claimant(claim, stored) : undefined;
    const seat = me?.number ?? 0;
    if (me === undefined || seat === bootstrap.claimed) return;
    await this.#call(apiPath(key, game), "PUT", `${apiPath(key, game)}/claim`, { seat });
  }

  /** @type {(target: string, ...request: Parameters<Send>) => Promise<Reply>} */
  async #call(target, ...request) {
    const reply = await this.#send(...request).catch(() => Promise.reject(new Unreachable()));
    // A 500 on a write is shown as a refusal. On a read, it counts as being offline.
    this.online = reply.status < 500 || request[0] !== "GET";
    if (reply.status === 404) this.#gone.add(target);
    else this.#gone.delete(target);
    return reply;
  }

  /** @type {(ref: GameRef, reply: Reply) => void} */
  #accept(ref, { body, etag }) {
    this.#games.receive(ref.group, { ...body.game, etag });
  }

  /** @param {GameRef} ref */
  #keyFor(ref) {
    const group = this.#games.groups.get(ref.group);
    return group ? keyOf(group) : "";
  }
}

/** @param {{tables: CompiledRules} | null} worded */
const isForeign = (worded) => (worded?.tables.language ?? "en") !== LANGUAGE;

/** @type {(reply: Reply) => Waiting["refusal"]} */
const refusalIn = ({ status, body }) =>
  status < 400 ? undefined : { clash: status === 409, error: body.error, other: body.id };

/** @type {Send} */
export async function sendOverHttp(method, path, body, etag) {
  if (!HAS_SERVER) await pythonReady();
  const response = await fetch(path, {
    method,
    body: JSON.stringify(body),
    headers: {
      "Golf-Language": LANGUAGE,
      ...(body ? { "Content-Type": "application/json" } : { "If-None-Match": etag ?? "" }),
    },
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { status, headers } = response;
  // A proxy's error page or a hotel's login page is not an answer, and neither is a 503.
  if (!headers.has("Golf-Release") || status > 500) throw new Error(`${status}`);
  const answer = status === 304 ? null : await response.json();
  return { status, body: answer, etag: headers.get("ETag") ?? "" };
}
