// Everything that follows from a game's hands: scores, totals, places and whose deal it is.

import { handOf, holesOf, knockerOf, playersOf, plays, upTo } from "./game.js";
import { scoreCards, sum } from "./grid.js";

/** @type {(hand: Hand, tables: Tables) => ScoredHand} */
export function scoreHand(hand, tables) {
  const score = hand.cards ? scoreCards(hand.cards, tables) : null;
  const own = score?.total ?? hand.total ?? 0;
  return { hand, score, own, knock: null, total: own + (hand.adjustment?.points ?? 0) };
}

/** @type {(knock: Rules["knock"], own: number, others: number[]) => ScoredHand["knock"]} */
function judgeKnock(knock, own, others) {
  const lowest = Math.min(...others);
  const beaten = lowest < own || (lowest === own && knock.tie_fails);
  let score = (knock.win_scores_zero ? Math.min(own, 0) : own) + knock.win_add;
  if (beaten) {
    score = knock.fail_takes_highest ? Math.max(own, ...others) : own;
    score = (score > 0 ? score * knock.fail_multiply : score) + knock.fail_add;
  }
  return score === own ? null : { beaten, lowest, points: score - own };
}

export class Scorecard {
  /** @type {Map<number, ScoredHand>[]} By hole, then by seat. */
  #holes;

  /** @param {Game} game */
  constructor(game) {
    const holes = upTo(holesOf(game));
    this.game = game;
    this.players = playersOf(game);
    this.#holes = [0, ...holes].map(() => new Map());
    for (const placed of game.hands) {
      const hand = /** @type {Hand} */ (handOf(placed));
      this.#holes[placed.hole].set(placed.seat, scoreHand(hand, game.tables));
    }
    this.complete = holes.filter((hole) => !this.missing(hole).length);
    for (const hole of this.complete) this.#applyKnock(hole);
    /** The last hole with any hand, or 0. */
    this.entered = Math.max(0, ...game.hands.map((hand) => hand.hole));
    /** The hole on which the game ends, as things stand. */
    this.lastHole = this.#reachedTarget() ? this.entered : holes.length;
    /** The last complete hole, or 0. */
    this.played = this.complete.at(-1) ?? 0;
    this.hole = Math.min(this.played + 1, this.lastHole);
    this.finished = this.complete.length === this.lastHole;
    /** Holes that play has moved on from with a hand still missing. */
    this.skipped = upTo(this.played).filter((hole) => this.missing(hole).length);
    /** Complete holes whose scores wait for the table to say who knocked. */
    this.provisional = this.complete.filter(
      (hole) => game.tables.asks_knock && knockerOf(game, hole) === null,
    );
    this.dealers = this.#dealers(holes);
    this.standings = this.#standings();
    this.ranking = [...this.standings].sort((a, b) => (a.place ?? 99) - (b.place ?? 99));
    this.leaders = this.standings.filter(({ place }) => place === 1);
  }

  /** @param {Cell} cell */
  hand({ hole, seat }) {
    return this.#holes[hole]?.get(seat) ?? null;
  }

  /** @param {number} hole */
  hands(hole) {
    return [...(this.#holes[hole]?.values() ?? [])];
  }

  /** @param {number} hole */
  playing(hole) {
    return this.players.filter((seat) => plays(seat, hole));
  }

  /** @param {number} hole */
  missing(hole) {
    return this.playing(hole).filter((seat) => !this.#holes[hole]?.has(seat.number));
  }

  /** @type {(seat: Seat, holes: number[]) => number} */
  subtotal(seat, holes) {
    return sum(holes.map((hole) => this.#holes[hole].get(seat.number)?.total ?? 0));
  }

  /** @type {(seat: Seat, hole: number) => number} */
  totalAfter(seat, hole) {
    return seat.start + this.subtotal(seat, upTo(hole));
  }

  /** Everyone who played to the end, with the first deal moved on. @returns {StartCommand} */
  rematch() {
    const { game, players } = this;
    const staying = this.playing(this.lastHole);
    const after = players.indexOf(this.dealers[0]) + 1;
    const [dealer] = [...players.slice(after), ...players].filter((seat) => staying.includes(seat));
    return {
      kind: "start",
      players: staying.map((seat) => seat.name),
      rules: game.next_rules ?? game.rules,
      tables: game.next_tables ?? game.tables,
      first_dealer: staying.indexOf(dealer) + 1,
      follows: game.id,
      insist: false,
    };
  }

  /** @param {number} hole */
  #applyKnock(hole) {
    const knocker = this.hand({ hole, seat: knockerOf(this.game, hole) ?? 0 });
    if (!knocker) return;
    const others = this.hands(hole).flatMap((hand) => (hand === knocker ? [] : hand.own));
    knocker.knock = judgeKnock(this.game.rules.knock, knocker.own, others);
    knocker.total += knocker.knock?.points ?? 0;
  }

  #reachedTarget() {
    const { target } = this.game.rules;
    if (target === null || this.game.length) return false;
    return this.complete.some((hole) =>
      this.playing(hole).some((seat) => this.totalAfter(seat, hole) >= target),
    );
  }

  /** The deal moves one place, past anyone who is not playing. @param {number[]} holes */
  #dealers(holes) {
    const { players, game } = this;
    const first = players.findIndex((seat) => seat.number === game.first_dealer);
    let next = Math.max(first, 0);
    return holes.map((hole) => {
      const round = [...players.slice(next), ...players];
      const dealer = round.find((seat) => plays(seat, hole)) ?? round[0];
      next = players.indexOf(dealer) + 1;
      return dealer;
    });
  }

  /** Places count complete holes only, so nobody leads by being slow. @returns {Standing[]} */
  #standings() {
    const contenders = this.played ? this.playing(this.lastHole) : [];
    const settled = contenders.map((seat) => seat.start + this.subtotal(seat, this.complete));
    return this.players.map((seat) => {
      const total = this.totalAfter(seat, this.entered);
      const own = settled[contenders.indexOf(seat)];
      if (own === undefined) return { seat, total, place: null, gap: null };
      const place = 1 + settled.filter((other) => other < own).length;
      return { seat, total, place, gap: own - Math.min(...settled) };
    });
  }
}
